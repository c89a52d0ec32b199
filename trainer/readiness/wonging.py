"""The findings about which rounds to play: leaving a bad shoe, and a back-counter's sitting down and getting up."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from trainer.blackjack.simulation.flaws import BEYOND, FAR_SHORT, JUST_SHORT, ON_INDEX, IndexErrors
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.table.questions import LEAVE
from trainer.practice.kinds.table.rehearsal_marks import plays_round
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import JudgedSkill, ReplayedFinding
from trainer.readiness.tallies import DOUBT, Mistakes, commonest_first

_BAD_SHOES_NEEDED = 5
_CHANGES_NEEDED = 4  # Chances to sit down, and as many to leave.
_ROUNDS_TO_A_CHANGE = 50  # A sitting of its lesson is sure of only one.
_FEWEST_AT_THE_LINE = 2  # Mistakes there, before they are judged apart from the easy rounds.
_DOUBTS = {ON_INDEX: DOUBT / 4, BEYOND: DOUBT / 20, JUST_SHORT: DOUBT / 4, FAR_SHORT: DOUBT / 20}
# The side that is next to the deciding count comes first.
_TO_PLAY, _TO_WATCH = (ON_INDEX, BEYOND), (JUST_SHORT, FAR_SHORT)
_HABITS = {
    (True, _TO_WATCH): "you keep your seat {:.0%} of the times that you should leave it",
    (False, _TO_WATCH): "you sit down too early, {:.0%} of the times that you could",
    (False, _TO_PLAY): "you go on watching {:.0%} of the times that you should sit down",
    (True, _TO_PLAY): "you leave your seat too early, {:.0%} of the times that you could",
}


class Stayed(NamedTuple):
    """One choice between rounds."""

    should_leave: bool
    is_wrong: bool


@dataclass(frozen=True)
class WongingErrors(ReplayedFinding[Stayed]):
    skill = JudgedSkill("wonging", "Wonging out", 30, 0.8, "wonging-out")

    @property
    def accuracy(self) -> float:
        return 1 - max(self.figures().values())

    def flaws(self) -> dict[str, Any]:
        stays = Mistakes.among(self.seen, lambda choice: choice.is_wrong, lambda choice: choice.should_leave)
        leaves = Mistakes.among(self.seen, lambda choice: choice.is_wrong, lambda choice: not choice.should_leave)
        return {"stay_rate": stays.rate, "leave_rate": leaves.rate}

    def unseen(self) -> Mapping[Stayed, float]:
        return {Stayed(True, True): DOUBT, Stayed(False, True): DOUBT}

    def figures(self) -> dict[str, float]:
        return self.flaws()

    def in_words(self) -> Iterator[str]:
        stays, leaves = self.figures().values()
        if stays:
            yield f"you stay {stays:.0%} of the times that you should leave"
        if leaves:
            yield f"you leave {leaves:.0%} of the times that you should stay"


def find_wonging_errors(evidence: Evidence) -> WongingErrors:
    """A close call is left out: counted as right, it would credit someone who never leaves with leaving."""
    answers = evidence.at_tables(evidence.real_tables, "running-count", "table-wonging")
    clear = [answer for answer in answers if not answer.correct or answer.given == answer.expected]
    choices = [Stayed(each.expected == LEAVE, (each.given == LEAVE) != (each.expected == LEAVE)) for each in clear]
    lacking = _BAD_SHOES_NEEDED - sum(choice.should_leave for choice in choices)
    return WongingErrors(len(choices), Counter(choices), wanted=(lacking, "in a shoe that you should leave"))


class SeatChoice(NamedTuple):
    """Most rounds are easy, so `side` files each by where its count stood against the lowest at which to play."""

    seated: bool
    side: int
    is_wrong: bool


@dataclass(frozen=True)
class SeatErrors(ReplayedFinding[SeatChoice]):
    skill = JudgedSkill("back-counting", "Back-counting", 30, 0.8, "back-counting", "seat_rate")

    @property
    def _rates(self) -> dict[str, float]:
        rates = {}
        for (seated, sides), words in _HABITS.items():
            near, every = _wrong(self.seen, seated, sides[:1]), _wrong(self.seen, seated, sides)
            rates[words] = max(every.rate, near.rate if near.wrong >= _FEWEST_AT_THE_LINE else 0)
        return rates

    @property
    def accuracy(self) -> float:
        return 1 - max(self._rates.values())

    @property
    def to_go(self) -> int:
        return max(super().to_go, self.wanted[0] * _ROUNDS_TO_A_CHANGE)

    def flaws(self) -> dict[str, Any]:
        def rates(seated: bool) -> IndexErrors:
            # A side that seldom came up is taken to go as its neighbour does.
            wider = {side: _wrong(self.seen, seated, sides).rate for sides in (_TO_PLAY, _TO_WATCH) for side in sides}
            return IndexErrors(*(_wrong(self.seen, seated, [side]).leaning(rate, 1) for side, rate in wider.items()))

        return {"seat_errors": (rates(seated=False), rates(seated=True))}

    def unseen(self) -> Mapping[SeatChoice, float]:
        return {SeatChoice(seated, side, True): _DOUBTS[side] for seated in (False, True) for side in _DOUBTS}

    def in_words(self) -> list[str]:
        return commonest_first(self._rates)


def find_seat_errors(evidence: Evidence) -> SeatErrors:
    """From real tables that were played by the user's present counts."""
    bets = evidence.at_tables(evidence.real_tables, "running-count", "table-bet")
    seen = Counter(filter(None, (_choice(bet) for bet in bets if bet.game.back_count == evidence.game.back_count)))
    shown = {
        "where you should sit down": _wrong(seen, False, _TO_PLAY).asked,
        "where you should leave your seat": _wrong(seen, True, _TO_WATCH).asked,
    }
    rarer = min(shown, key=shown.__getitem__)
    return SeatErrors(seen.total(), seen, wanted=(_CHANGES_NEEDED - round(shown[rarer]), rarer))


def _choice(bet: StoredAnswer) -> SeatChoice | None:
    """None where it is the ramp that sits out, and for a close call, which would credit a choice not made."""
    seated, counts, step = bet.shown.get("seated"), bet.game.back_count, bet.game.count_step
    if seated is None or not counts:
        return None
    lead = float(bet.shown["count"]) - counts[seated]
    is_wrong = plays_round(seated, bet.given) != bool(bet.expected)
    if (is_wrong and bet.correct) or (lead >= 0 and not bet.expected):
        return None
    if bet.expected:
        return SeatChoice(seated, ON_INDEX if lead < step else BEYOND, is_wrong)
    return SeatChoice(seated, JUST_SHORT if lead >= -step else FAR_SHORT, is_wrong)


def _wrong(seen: Mapping[SeatChoice, float], seated: bool, sides: Collection[int]) -> Mistakes:
    return Mistakes.among(seen, lambda each: each.is_wrong, lambda each: each.seated == seated and each.side in sides)
