"""The finding about the running count: its slips, their drift and bursts, and how often it is lost."""

import math
import statistics
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from trainer.blackjack.engine.cards import DECK_SIZE, Card
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.simulation.flaws import COUNT_STATES, CountState, Stretch
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.table.rehearsal_marks import slips_at_the_mark
from trainer.readiness.bets import big_bet
from trainer.readiness.evidence import BRISK_PACE, SLOWEST_PACE, Evidence, not_outdated
from trainer.readiness.findings import TABLE_LESSON, JudgedSkill, ReplayedFinding
from trainer.readiness.table_records import TableRecord
from trainer.readiness.tallies import BY_CHANCE, DOUBT, Mistakes, believable, summed, topped_up

_LARGEST_SLIP = 20
_LATEST = 300
_CARDS_A_HAND = 2.7
_DEALERS_BEST = 0.4  # Seconds a card.
_FEWEST_IN_A_STATE = 8
_DOUBT_OF_LOSING = 0.1
_TELLING = 0.02  # A pattern is put into words if chance would give it less often than this.
# What may upset a count: the field of `Check` that counts it, the field of `Flaws`, and the words.
_UPSETS = {"splits": ("after_split", "after you split"), "big_bets": ("after_big_bet", "with a big bet out")}


class Check(NamedTuple):
    """One asking of the count. `error` is what it newly went wrong by, and None if the count was lost.

    `at_risk` is the number of simulated cards that stand for this check in the chance of losing the count. `splits`
    and `big_bets` count the rounds since the last check that held one.
    """

    state: CountState
    cards: int
    at_risk: int
    error: float | None
    splits: int = 0
    big_bets: int = 0


@dataclass(frozen=True)
class CountErrors(ReplayedFinding[Check]):
    """`paced` holds every answer that was read, for the searches for habits.

    `upset` is the event after which the count goes wrong more than at other times, or "".
    """

    skill = JudgedSkill("running-count", "Running count", 30, 0.8, "casino-pace")
    paced: Sequence[StoredAnswer]
    big_bet: float
    upset: str

    def _tally(self, **state: bool) -> Mistakes:
        """Slips against cards, in the checks that were made in such a state."""
        return _slip_tally({each: n for each, n in self.seen.items() if state.items() <= each.state._asdict().items()})

    @property
    def slips(self) -> list[float]:
        return [check.error for check, times in self.seen.items() if check.error for _ in range(round(times))]

    @property
    def lost(self) -> Mistakes:
        return Mistakes.among(self.seen, lambda check: check.error is None)

    @property
    def accuracy(self) -> float:
        given = self.lost.asked - self.lost.wrong
        return 1 - len(self.slips) / given if given else 0.0

    @property
    def standing(self) -> str:
        """By the card, since a check at seven seats covers four times as many as one at an empty table."""
        slips = self._tally()
        if not slips.wrong:
            return f"no slip in {slips.asked:,.0f} cards"
        return f"{slips.wrong:,.0f} of {self.lost.asked:,.0f} checks slipped; at most {self._slips_allowed} may"

    @property
    def _slips_allowed(self) -> int:
        given = (check for check, times in self.seen.items() for _ in range(round(times)) if check.error is not None)
        return max(math.floor(slips_at_the_mark(check.cards for check in given)), 1)

    @property
    def fault(self) -> str:
        if len(self.slips) > self._slips_allowed:
            return self.standing
        return self.describe() if self.upset and _luck_after(self.upset, self.seen) < BY_CHANCE else ""

    @property
    def lesson(self) -> str:
        if self.upset:
            return TABLE_LESSON
        return "negative-counts" if self._is_worse("below_zero") and not self.only_at_table else super().lesson

    def flaws(self) -> dict[str, Any]:
        if not self.upset:
            return _flaws_by_the_card(self.seen)
        after, usual = _split_by(self.upset, self.seen)
        # What one event does to the count: the errors in the checks after it, less those that any cards would bring.
        tally = _wrong_tally(after)
        own = max(1 - _wrong_tally(usual).rate * tally.asked / tally.wrong, 0)
        odds = summed((check.error, own * weight) for check, weight in after.items() if check.error != 0)
        events = sum(getattr(check, self.upset) * weight for check, weight in after.items())
        odds[0] = max(events - sum(odds.values()), 0)
        return _flaws_by_the_card(usual) | {_UPSETS[self.upset][0]: odds, "big_bet": self.big_bet}

    def unseen(self) -> Mapping[Check, float]:
        usual = max(self.seen, key=lambda check: check.cards * self.seen[check])._replace(splits=0, big_bets=0)
        states = CountState(False, False), CountState(True, False)
        slips = {usual._replace(state=state, error=error): DOUBT / 4 for state in states for error in (-1, 1)}
        return slips | {usual._replace(error=None): _DOUBT_OF_LOSING}

    def figures(self) -> dict[str, Any]:
        slips = self._tally()
        return {"slip_rate": slips.rate, "cards": round(slips.asked), "slips": self.slips, "lost_rate": self.lost.rate}

    def _is_worse(self, when: str) -> bool:
        return self._tally(**{when: True}).chance_if_no_worse_than(self._tally(**{when: False})) < _TELLING

    def in_words(self) -> Iterator[str]:
        slips, lost = self.slips, self.lost
        losing = f"you lose the count at {lost.rate:.0%} of checks"
        if self.upset:
            yield f"your count goes wrong {_UPSETS[self.upset][1]}"
        # Losing the count costs about as much as four slips.
        if 4 * lost.wrong >= len(slips):
            yield losing
        if abs(sum(slips)) > 2 * math.hypot(*slips):
            drift = sum(slips) / self._tally().asked * DECK_SIZE
            yield f"your count drifts {'high' if drift > 0 else 'low'}, by {abs(drift):.1f} a deck"
        if slips:
            when = ", most below zero" if self._is_worse("below_zero") else ""
            when = when or (", in bursts" if self._is_worse("after_slip") else "")
            yield f"your count slips at {1 - self.accuracy:.0%} of checks{when}"
        if 0 < 4 * lost.wrong < len(slips):
            yield losing


def find_count_errors(evidence: Evidence, seats: int) -> CountErrors:
    at_tables = [evidence.at_tables(tier, "running-count", "table-count") for tier in evidence.table_tiers[:3]]
    in_drills = partial(evidence.in_drills, "running-count", _LATEST)
    brisk_drills, steady_drills = in_drills(pace=(0, BRISK_PACE)), in_drills(pace=(BRISK_PACE, SLOWEST_PACE))
    # Only drills that are no faster than a dealer can show that the tables are out of date.
    rehearsed, brisk, steady = not_outdated(at_tables, in_drills(pace=(_DEALERS_BEST, SLOWEST_PACE)))
    tiers = [rehearsed, brisk, brisk_drills, steady, steady_drills]
    big = big_bet(evidence.game)
    events = {table.session.id: _upsetting_rounds(table, big) for table in evidence.real_tables}
    checks = [Counter(_checks(tier, _CARDS_A_HAND * (seats + 1), events)) for tier in tiers]
    # Slips and lost counts are weighed apart, since a drill may flatter in one and not in the other.
    kept = believable(believable(checks, _slip_tally), _lost_tally)
    only_at_table = any(drills and not any(tier is drills for tier in kept) for drills in (checks[2], checks[4]))
    seen, paced = sum(kept, Counter()), [answer for tier in tiers for answer in tier]
    event = min(_UPSETS, key=lambda event: _luck_after(event, seen))
    upset = event if _luck_after(event, seen) < _TELLING else ""
    return CountErrors(len(paced), seen, paced, big, upset, only_at_table=only_at_table)


def _upsetting_rounds(table: TableRecord, big: float) -> list[set[int]]:
    """The numbers of the rounds that held a split, and of those that held a big bet."""
    splits = {play.shown["round"] for play in table.of_kind("table-play", "table-index") if play.given == Play.SPLIT}
    return [splits, {number for number, units in table.units_by_round().items() if units >= big}]


def _split_by(event: str, seen: Mapping[Check, float]) -> list[dict[Check, float]]:
    """The checks that came after the event, and the others."""
    return [{check: n for check, n in seen.items() if bool(getattr(check, event)) == held} for held in (True, False)]


def _luck_after(event: str, seen: Mapping[Check, float]) -> float:
    after, usual = map(_wrong_tally, _split_by(event, seen))
    return after.luck_against(usual)


def _flaws_by_the_card(seen: Mapping[Check, float]) -> dict[str, Any]:
    def stretches(states: Collection[CountState]) -> dict[Stretch, float]:
        given = (check for check in seen if check.error is not None and check.state in states)
        return summed((Stretch(check.cards, check.error or 0), seen[check]) for check in given)

    lost, at_risk = _lost_tally(seen)
    # A count is lost, on average, half-way through the cards of the check that finds it gone.
    at_risk -= sum(check.at_risk * weight for check, weight in seen.items() if check.error is None) / 2
    flaws: dict[str, Any] = {"lost_rate": min(lost / at_risk, 0.5) if lost else 0.0}
    if any(check.error for check in seen):
        every, flaws["stretches"] = stretches(COUNT_STATES), {}
        for state in COUNT_STATES:
            same_sign = stretches([each for each in COUNT_STATES if each.below_zero == state.below_zero])
            wider = topped_up(same_sign, every, _FEWEST_IN_A_STATE)
            flaws["stretches"][state] = topped_up(stretches([state]), wider, _FEWEST_IN_A_STATE)
    return flaws


def _wrong_tally(checks: Mapping[Check, float]) -> Mistakes:
    """Slips and losses together, against cards."""
    wrong = sum(times for check, times in checks.items() if check.error != 0)
    return Mistakes(wrong, sum(check.cards * times for check, times in checks.items()))


def _slip_tally(checks: Mapping[Check, float]) -> Mistakes:
    return _wrong_tally({check: times for check, times in checks.items() if check.error is not None})


def _lost_tally(checks: Mapping[Check, float]) -> Mistakes:
    lost = sum(times for check, times in checks.items() if check.error is None)
    return Mistakes(lost, sum(check.at_risk * times for check, times in checks.items()))


def new_slip(answer: StoredAnswer) -> float:
    """What a count went wrong by since it was last known. One that has come right again is no second slip."""
    return 0 if answer.given == answer.expected else answer.given - answer.expected - answer.shown.get("offset", 0)


def _checks(
    newest_first: Sequence[StoredAnswer], cards_a_round: float, events: Mapping[int, list[set[int]]]
) -> Iterator[Check]:
    for session, answers in groupby(reversed(newest_first), lambda answer: answer.session):
        last: StoredAnswer | None = None
        for answer in answers:
            shown, previous, last = answer.shown, last, answer
            cards = at_risk = len(shown["cards"])
            held = [0, 0]
            if answer.kind == "table-count":
                if previous and previous.given is None and _is_same_run(previous, answer):
                    continue  # Nobody gave the count after the last time-out, so it was still lost.
                # A full table shows more cards in a round than the simulated one, but no more chances to be put off.
                rounds = range(previous.shown["round"] + 1 if previous else 1, shown["round"] + 1)
                usual_cards = round(max(len(rounds), 1) * cards_a_round)
                cards = cards or usual_cards * (answer.given is None)  # Those of a shoe that was left are not stored.
                at_risk = min(cards, usual_cards)
                held = [len(numbers.intersection(rounds)) for numbers in events[session]]
            if cards:
                after_slip = bool(previous and previous.given is not None and new_slip(previous))
                error = None if answer.given is None else min(max(new_slip(answer), -_LARGEST_SLIP), _LARGEST_SLIP)
                yield Check(CountState(_is_mostly_negative(answer), after_slip), cards, at_risk, error, *held)


def _is_mostly_negative(answer: StoredAnswer) -> bool:
    tags = (float(answer.game.system.tag(Card.parse(card))) for card in answer.shown["cards"][:-1])
    return statistics.median_high(accumulate(tags, initial=float(answer.shown["start"]))) < 0


def _is_same_run(earlier: StoredAnswer, later: StoredAnswer) -> bool:
    cards = earlier.shown["cards"]
    return bool(cards) and later.shown["cards"][: len(cards)] in (cards, [])
