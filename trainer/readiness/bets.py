"""The finding about bets: what the user bet, by what their ramp asked."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain, pairwise, product
from typing import Any, NamedTuple

from trainer.blackjack.counting.ramps import Wager
from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.simulation.flaws import Adjustment, Division, Flaws, Odds, WrongBoxes, chances_at
from trainer.blackjack.simulation.seating import Table
from trainer.game.game import Game
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.betting import boxes_played, last_round_in
from trainer.practice.kinds.table.rehearsal_marks import plays_round
from trainer.readiness.evidence import Evidence, not_outdated
from trainer.readiness.findings import JudgedSkill, ReplayedFinding
from trainer.readiness.table_records import TableRecord, place_of
from trainer.readiness.tallies import DOUBT, Mistakes, believed, grouped, summed, topped_up
from trainer.simulator.expectation import Expectations
from trainer.text.spellings import format_count

_LATEST = 300
_FEWEST_IN_A_STEP = 3
_BIG_BETS_NEEDED = 3
_BETS_TO_A_SPLURGE = 500
_LOWEST_STEP = 0.8  # About this share of rounds is played at a ramp's lowest step.
_LARGEST_BET = 1000  # In units.


class BetMade(NamedTuple):
    """In units, on all boxes together. `wrong_boxes` is the number played, if it was not the ramp's.

    `asked` is the ramp's bet, before any cover. A bet that `breaks_cover` is an error, but is simulated as if it had
    kept to it: the win that it would add is no gain to someone who chose to hide.
    """

    asked: float
    made: float
    wrong_boxes: int = 0
    breaks_cover: bool = False

    @property
    def is_wrong(self) -> bool:
        return self.made != self.asked or bool(self.wrong_boxes) or self.breaks_cover

    @property
    def is_splurge(self) -> bool:
        """Three times the ramp's bet or more. A few of these undo a win, however many bets are right."""
        return self.made >= 3 * max(self.asked, 1)

    def scaled_to(self, step: float) -> "BetMade":
        return self._replace(asked=step, made=step * (self.made / self.asked))

    @property
    def outcome(self) -> float | WrongBoxes:
        return WrongBoxes(self.made, self.wrong_boxes) if self.wrong_boxes else self.made


class JudgedBet(NamedTuple):
    """A bet that was made with a known running count. `explained` holds the chance of each bet, had the
    user followed their ramp from their own deck estimate, division and allowance for the aces."""

    answer: StoredAnswer
    bet: BetMade
    explained: Odds[BetMade]


@dataclass(frozen=True)
class BetErrors(ReplayedFinding[BetMade]):
    skill = JudgedSkill("betting", "Bets", 20, 0.95, "ramp-from-memory")
    game: Game
    steps: Sequence[float]

    @property
    def accuracy(self) -> float:
        """Of bets as they come up at a table: drills ask every step of a ramp alike."""
        lowest = Mistakes.among(self.seen, lambda bet: bet.is_wrong, lambda bet: bet.asked <= self.steps[0])
        raised = Mistakes.among(self.seen, lambda bet: bet.is_wrong, lambda bet: bet.asked > self.steps[0])
        return 1 - _LOWEST_STEP * lowest.rate - (1 - _LOWEST_STEP) * raised.rate

    @property
    def fault(self) -> str:
        wild = Mistakes.among(self.seen, lambda bet: bet.is_splurge)
        if wild.wrong >= 2 and wild.rate > 1 / _BETS_TO_A_SPLURGE:
            return f"{wild.wrong:.0f} bets were triple your ramp's or more; at most 1 in {_BETS_TO_A_SPLURGE} may be"
        return super().fault

    def flaws(self) -> dict[str, Any]:
        if not any(bet.is_wrong for bet in self.seen):
            return {}
        bets, seen, steps = {}, self.seen, self.steps
        for step in steps:
            own = summed((bet.outcome, weight) for bet, weight in seen.items() if bet.asked == step)
            # A raised step that was seldom asked is taken to go as the nearest ones do.
            for other in sorted(steps[1:] if step > steps[0] else [], key=lambda other: abs(math.log(other / step))):
                like = summed((bet.scaled_to(step).outcome, times) for bet, times in seen.items() if bet.asked == other)
                own = topped_up(own, like, min(_FEWEST_IN_A_STEP, sum(own.values()) + sum(like.values())))
            bets[step] = own or {step: 1.0}
        return {"bets": bets}

    def unseen(self) -> Mapping[BetMade, float]:
        below = {BetMade(step, lower): DOUBT / len(self.steps) for lower, step in pairwise(self.steps)}
        return below | {BetMade(bet.made, bet.asked): weight for bet, weight in below.items()}

    def figures(self) -> dict[str, Any]:
        bets = [{**bet._asdict(), "times": times} for bet, times in sorted(self.seen.items())]
        return {"bet_rate": 1 - self.accuracy, "bets": bets}

    @cached_property
    def _gains(self) -> dict[int, float]:
        return Expectations(self.game, Table(), seed=1).gains()

    def in_words(self) -> list[str]:
        """The costliest first."""
        steps, gains, harms = self.steps, self._gains, {}
        first_count = {_units_at(self.game, count): count for count, _ in reversed(self.game.ramp.steps)}
        worth = summed((_units_at(self.game, count), gain) for count, gain in gains.items())
        times_asked = summed((bet.asked, times) for bet, times in self.seen.items())

        def harm_of(wrong: Mapping[BetMade, float]) -> float:
            return sum(
                abs((bet.made - bet.asked) * worth.get(bet.asked, 0)) * times / times_asked[bet.asked]
                for bet, times in wrong.items()
            )

        for boxes, words in ((1, "one box where your ramp plays two"), (2, "two boxes where your ramp plays one")):
            if wrong := {bet: times for bet, times in self.seen.items() if bet.wrong_boxes == boxes}:
                other_steps = {bet.asked for bet in wrong} | {
                    step for step, count in first_count.items() if self.game.ramp.boxes(count) != boxes
                }
                rate = sum(wrong.values()) / sum(times_asked.get(step, 0) for step in other_steps)
                harms[f"you play {words}, {rate:.0%} of the time"] = harm_of(wrong)
        if lapses := sum(times for bet, times in self.seen.items() if bet.breaks_cover):
            harms[f"you break your cover in {lapses / sum(self.seen.values()):.0%} of your bets"] = 0
        missized = (bet for bet in self.seen if bet.made != bet.asked and not bet.wrong_boxes)
        by_direction = grouped(missized, lambda bet: (bet.asked > steps[0], bet.made > bet.asked))
        for is_raised, is_more in ((False, True), (True, False), (True, True), (False, False)):
            if not (wrong := {bet: self.seen[bet] for bet in by_direction.get((is_raised, is_more), ())}):
                continue
            rates = summed((bet.asked, times / times_asked[bet.asked]) for bet, times in wrong.items())
            # A stray error lower down the ramp is not where the habit begins.
            first = min(step for step, rate in rates.items() if rate >= max(rates.values()) / 3)
            within = [step for step in times_asked if step >= first] if is_raised else [first]
            rate = sum(wrong[bet] for bet in wrong if bet.asked in within) / sum(map(times_asked.__getitem__, within))
            above, below = format_count(first_count[first] - 1), format_count(first_count[steps[1]])
            where = f"above {above}" if is_raised else f"below {below}"
            often = "" if rate > 0.95 else f", {rate:.0%} of the time"
            harms[f"{where} you bet {'more' if is_more else 'less'} than your ramp{often}"] = harm_of(wrong)
        return sorted(harms, key=harms.__getitem__, reverse=True)


def find_bet_errors(evidence: Evidence, earlier: Flaws) -> BetErrors:
    """`earlier` holds the errors in working out the count, which are not charged again to the bets they spoil."""
    game = evidence.game
    in_drills = evidence.in_drills("betting", _LATEST, without="show_ramp", fields=["system", "ramp"])
    judged = [[each for table in tier for each in judge_table_bets(table, earlier)] for tier in evidence.table_tiers]
    current = set(map(id, chain(*not_outdated([[each.answer for each in tier] for tier in judged], in_drills))))
    judged = [[each for each in tier if id(each.answer) in current] for tier in judged]
    in_sums = Flaws(divisions=earlier.divisions, adjustments=earlier.adjustments)
    judged.append([_judge(each, 0, 0, in_sums) for each in in_drills if each.given is not None])
    if game.ramp.two_box_steps:
        # A bet for which the boxes were not asked cannot show that they would have been right.
        judged = [[each for each in tier if each.answer.shown.get("boxes_missed") is not None] for tier in judged]
    tiers, steps, big = [_own_bets(tier, game) for tier in judged], ramp_steps(game), big_bet(game)
    # The lowest bets, the big ones and those between are weighed apart.
    seen, only_at_table = believed(tiers, lambda bet: bet.is_wrong, lambda bet: bisect([steps[1], big], bet.asked))
    big_bets = sum(round(sum(times for bet, times in tier.items() if bet.asked >= big)) for tier in tiers)
    wanted = _BIG_BETS_NEEDED - big_bets, "at the top of your ramp"
    return BetErrors(sum(map(len, judged)), seen, game, steps, wanted=wanted, only_at_table=only_at_table)


def judge_table_bets(session: TableRecord, earlier: Flaws) -> Iterator[JudgedBet]:
    """The bets between two checks that agree on the user's running count, and on any side count.

    Elsewhere a wrong bet may be a wrong count, so the right bets there are left out as well as the wrong ones.
    """
    waiting: list[StoredAnswer] = []
    is_lost, unseen, last_bet = False, 0, None
    aces_checks = {place_of(answer): answer for answer in session.of_kind("table-aces")}
    for answer in sorted(session.of_kind("table-bet", "table-count"), key=place_of):
        if answer.kind == "table-bet":
            is_lost &= answer.shown["unseen"] <= unseen  # A shuffle gives the count back.
            unseen = answer.shown["unseen"]
            # When time runs out the last bet stands, which is an error only if the ramp has moved.
            last_bet = last_bet if answer.given is None else answer.given
            if last_bet is not None and not is_lost and _shows_the_ramp(answer):
                waiting.append(answer._replace(given=last_bet))
            continue
        is_lost |= answer.given is None
        aces = aces_checks.get(place_of(answer))
        if not is_lost and _is_steady(answer) and (not aces or _is_steady(aces)):
            offset, aces_offset = (check.shown.get("offset", 0) if check else 0 for check in (answer, aces))
            yield from (_judge(bet, offset, aces_offset, earlier) for bet in waiting)
        waiting = []


def _shows_the_ramp(bet: StoredAnswer) -> bool:
    """Whether a back-counter plays at all is a skill of its own. What they bet when they do is held to the ramp."""
    seated, has_reason = bet.shown.get("seated"), bet.shown.get("reason")
    if seated is None:
        return not has_reason
    return plays_round(seated, bet.given) and not (has_reason and bet.expected)


def _is_steady(check: StoredAnswer) -> bool:
    """Whether the count was given, and was off by just as much as at the last check."""
    return check.given is not None and check.given - check.expected == check.shown.get("offset", 0)


def _judge(answer: StoredAnswer, offset: float, aces_offset: float, earlier: Flaws) -> JudgedBet:
    game, shown = answer.game, answer.shown
    running_count = Fraction(shown["running_count"] + offset)
    aces_seen = Fraction((shown.get("aces_seen") or 0) + aces_offset)
    earlier = earlier if shown.get("divide") else Flaws()

    def count_with(misjudged: int, ace_factor: int) -> int:
        if not shown.get("divide"):
            return math.floor(float(shown["count"]) + offset)
        decks = decks_left(shown["unseen"] + misjudged, game.resolution)
        adjustment = game.betting_count_with(running_count, decks, aces_seen).running - running_count
        return int(game.count_with(running_count + ace_factor * adjustment, decks).deciding)

    last = last_round_in(shown)
    asked, key = game.wager_at(count_with(0, 1)), game.wager_after(count_with(0, 1), last).wager

    def against_ramp(made: Wager) -> BetMade:
        if abs(made.bet - key.bet) < 0.01:  # A ramp in part units can ask for part of a cent.
            made = made._replace(bet=key.bet)
        total, breaks_cover = made.total, key != asked and made != key
        if key != asked:  # Only what lies outside the two counts against the ramp.
            low, high = sorted([asked.total, key.total])
            total = asked.total * total / min(max(total, low), high)
        wrong_boxes = made.boxes if made.bet and made.boxes not in (asked.boxes, key.boxes) else 0
        units = min(max(float(total / game.bet), 0), _LARGEST_BET)
        return BetMade(float(asked.total / game.bet), units, wrong_boxes, breaks_cover)

    explained = []
    adjustments = {0: earlier.adjustments} if earlier.adjustments and game.ace_side_count else {}
    for (misjudged, chance), (adjustment, share) in product(
        chances_at(earlier.deck_errors, shown["unseen"], 0), chances_at(adjustments, 0, Adjustment())
    ):
        count = count_with(misjudged, adjustment.factor)
        for (factor, shift), further in chances_at(earlier.divisions, count, Division()):
            wager = game.wager_after(factor * count + shift + adjustment.shift, last).wager
            explained.append((against_ramp(wager), chance * share * further))
    boxes = key.boxes if shown.get("boxes_missed") is None else boxes_played(shown["boxes"], shown["boxes_missed"])
    return JudgedBet(answer, against_ramp(Wager(boxes, Fraction(str(answer.given)))), summed(explained))


def _own_bets(judged: Sequence[JudgedBet], game: Game) -> dict[BetMade, float]:
    """How often each bet was made on the present ramp, with as many put right as earlier errors account for."""
    expected = summed(item for each in judged for item in each.explained.items())
    own: list[tuple[BetMade, float]] = []
    for bet, times in Counter(each.bet for each in judged).items():
        explained = expected.get(bet, 0)
        excess = times - explained if times > explained + 1.5 * math.sqrt(explained) else 0
        own += [(bet, excess), (BetMade(bet.asked, bet.asked), times - excess)]
    steps = ramp_steps(game)
    if not game.ramp.two_box_steps:
        own = [(bet._replace(wrong_boxes=0), times) for bet, times in own]
    return summed((_on_ramp(bet, steps), times) for bet, times in own if times and (bet.asked or not steps[0]))


def _on_ramp(bet: BetMade, steps: Sequence[float]) -> BetMade:
    """A habit outlives a change of ramp, so a bet is moved to the nearest step, in proportion."""
    if bet.asked in steps:
        return bet
    step = min((step for step in steps if step), key=lambda step: abs(math.log(step / bet.asked)))
    return bet.scaled_to(step)


def _units_at(game: Game, count: int) -> float:
    return float(game.wager_at(count).total / game.bet)


def ramp_steps(game: Game) -> list[float]:
    return sorted({_units_at(game, count) for count, _ in game.ramp.steps})


def big_bet(game: Game) -> float:
    """In units, the first step in the top half of the ramp."""
    steps = ramp_steps(game)
    return min((step for step in steps[1:] if step > steps[-1] / 2), default=math.inf)
