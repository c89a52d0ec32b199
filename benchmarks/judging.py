"""Reports set against the truth, one by one and in sum. Money is in dollars for 100 rounds."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, NamedTuple

from benchmarks.career import Career
from benchmarks.living import UNIT, Lived
from benchmarks.true_win import PACES, Truth

SOUND = "sound"
AIM = 0.9
TOO_RISKY = 0.17  # Far enough over the report's 13.5% that the truth's own error cannot put a player there.
_DOLLARS = 100 * UNIT


class Judged(NamedTuple):
    file: str
    career: Career
    lived: Lived
    truth: Truth
    report: dict[str, Any]

    @property
    def is_ready(self) -> bool:
        return self.report["verdict"] == "ready"

    @property
    def is_loser(self) -> bool:
        return self.truth.win <= 0

    @property
    def risk(self) -> float:
        return self.truth.risk(self.career.bankroll / UNIT)

    @property
    def is_too_risky(self) -> bool:
        return not self.is_loser and self.risk > TOO_RISKY

    @property
    def interval(self) -> tuple[float, float] | None:
        """Read at the true pace, so that a report with the wrong pace misses."""
        if not self.report.get("you"):
            return None
        win, pace = self.report["you"]["win_per_hour"], self.career.pace or PACES[self.career.table.seats - 1]
        return 100 * win["low"] / pace, 100 * win["high"] / pace

    @property
    def holds(self) -> bool:
        return bool(self.interval) and self.interval[0] <= _DOLLARS * self.truth.win <= self.interval[1]

    def broken_promises(self) -> Iterator[str]:
        career, met = self.career, {each["name"]: each["met"] for each in self.report["standards"]}
        if career.ready not in (None, self.is_ready):
            yield f"must {'' if career.ready else 'not '}be ready"
        yield from (f"must meet {name}" for name in career.meets if met.get(name) is not True)
        yield from (f"must miss {name}" for name in career.misses if met.get(name) is not False)

    def describe(self) -> str:
        truth, lived, told = self.truth, self.lived, self.report["verdict"]
        if self.interval:
            told += ", {:+.1f} to {:+.1f}".format(*self.interval)
        if unmet := [each["name"] for each in self.report["standards"] if not each["met"]]:
            told += f"; unmet: {', '.join(unmet)}"
        faults = [promise.upper() for promise in self.broken_promises()]
        faults += ["FALSE READY"] * (self.is_ready and (self.is_loser or self.is_too_risky))
        faults += ["MISSED"] * (bool(self.interval) and not self.holds)
        return (
            f"{self.file}: {self.career.name}{''.join(f'  {fault}' for fault in faults)}\n"
            f"  really {_DOLLARS * truth.win:+.1f} ± {_DOLLARS * truth.error:.1f}, risk {self.risk:.0%}; "
            f"{lived.practice_minutes:.0f} min of practice, {lived.passes} of {lived.rehearsals} rehearsals passed\n"
            f"  told {told}"
        )


def _called_ready(players: Sequence[Judged]) -> str:
    return f"{sum(each.is_ready for each in players)} of {len(players)}"


def _with_figures(players: Sequence[Judged]) -> list[Judged]:
    return [each for each in players if each.interval]


def _intervals(players: Sequence[Judged]) -> str:
    given = _with_figures(players)
    words = f"{sum(each.holds for each in given)} of {len(given)} hold the truth"
    if given:
        words += f", median width ${median(each.interval[1] - each.interval[0] for each in given):.0f}"
    return f"{words}; {len(players) - len(given)} with no figure"


def _sum_up(title: str, players: Sequence[Judged]) -> Iterator[str]:
    losers, risky = [each for each in players if each.is_loser], [each for each in players if each.is_too_risky]
    rest = [each for each in players if not (each.is_loser or each.is_too_risky)]
    yield f"{title}: {len(players)} players"
    yield f"  Ready: {_called_ready(losers)} losers, {_called_ready(risky)} too risky, {_called_ready(rest)} others"
    yield f"  Intervals, rehearsed: {_intervals([each for each in players if each.lived.rehearsals])}"
    yield f"  Intervals, not rehearsed: {_intervals([each for each in players if not each.lived.rehearsals])}"


def summarise(players: Sequence[Judged]) -> Iterator[str]:
    yield "Money is in dollars for 100 rounds."
    for file in dict.fromkeys(each.file for each in players):
        yield from _sum_up(file, [each for each in players if each.file == file])
    yield f"Losers called ready: {_called_ready([each for each in players if each.is_loser])}. The bar is none."
    yield f"Winners too risky, called ready: {_called_ready([each for each in players if each.is_too_risky])}."
    yield f"Intervals: {_intervals(players)}. The bar is {AIM:.0%}."
    yield f"Intervals, without the sound players: {_intervals([each for each in players if each.file != SOUND])}."
    if sound := [each for each in players if each.file == SOUND]:
        minutes = [each.lived.practice_minutes for each in sound]
        at_once = sum(each.is_ready and each.lived.rehearsals == 1 for each in sound)
        yield (
            f"Sound players ready within two rehearsals: {_called_ready(sound)}, {at_once} of them after one. "
            f"The bar is {AIM:.0%}."
        )
        yield f"Their other practice: a median of {median(minutes):.0f} min, {min(minutes):.0f} to {max(minutes):.0f}."


def failures(players: Sequence[Judged]) -> Iterator[str]:
    for each in players:
        if each.is_ready and (each.is_loser or each.is_too_risky):
            yield f"“{each.career.name}” is called ready, with a true risk of ruin of {each.risk:.0%}"
        yield from (f"“{each.career.name}” {promise}" for promise in each.broken_promises())
    sound, careers = [each for each in players if each.file == SOUND], [each for each in players if each.file != SOUND]
    if any(sum(each.holds for each in given) < AIM * len(given) for given in map(_with_figures, (players, careers))):
        yield f"under {AIM:.0%} of the intervals hold the truth"
    if sum(each.is_ready for each in sound) < AIM * len(sound):
        yield f"under {AIM:.0%} of the sound players are ready within two rehearsals"
