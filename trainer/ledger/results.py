"""What real visits were expected to bring, and whether the gap from that is only luck."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from trainer.bankroll.luck import USUAL_HOURLY_KURTOSIS, Luck
from trainer.bankroll.scenario import NOT_COUNTABLE, Scenario
from trainer.blackjack.simulation.risk import round_up
from trainer.history.database import open_history
from trainer.history.ledger import list_visits
from trainer.importing.visits.visit import LONGEST, Visit
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.text.spellings import counted, format_money

ORDINARY = 2  # Standard deviations. Luck goes further about one time in twenty.


class Expectation(NamedTuple):
    """Money an hour, for perfect play. `notes` are what to say as it is given to a visit."""

    game: str
    win: float
    luck: Luck
    notes: str = ""

    @classmethod
    def of(cls, settings: Settings, progress: Progress | None = None) -> "Expectation":
        outcome = Scenario.of(settings).run(progress)
        scenario = outcome.scenario
        pace = f"{scenario.describe_seating()} · {scenario.rounds_per_hour} rounds/h"
        name = f"{scenario.describe_table()} · {pace} · {scenario.describe_bets()}"
        notes = f"{scenario.assumed_line} {NOT_COUNTABLE if scenario.counts_in_vain else ''}".strip()
        return cls(name[: LONGEST["game"]], outcome.hourly_win.value, outcome.hourly_luck, notes)

    def describe(self) -> str:
        return f"{self.game}. {self.notes}".rstrip()

    def given_to(self, visit: Visit) -> Visit:
        sd, kurtosis = self.luck.over(visit.hours)
        return replace(visit, game=self.game, expected=self.win * visit.hours, sd=sd, kurtosis=kurtosis)


def table_of(visit: Visit) -> str:
    """The start of its game, as `Expectation.of` spells that. It leaves out the seats and bets, which often change."""
    return re.split(" · (?:one seat|last of )", visit.game)[0]


def luck_of(visit: Visit) -> Luck:
    return Luck(visit.sd, USUAL_HOURLY_KURTOSIS / visit.hours if visit.kurtosis is None else visit.kurtosis)


def describe_visit(visit: Visit) -> str:
    where = f" at {visit.casino}" if visit.casino else ""
    result = f"{format_money(visit.result, signed=True)} in {describe_hours(visit.hours)}"
    return f"{result} on {visit.day}{where}" + (f" (with {costs})" if (costs := describe_costs(*visit.costs)) else "")


def describe_costs(expenses: Fraction, tips: Fraction) -> str:
    costs = {"expenses": expenses, "tips": tips}
    return " and ".join(f"{format_money(amount)} of {name}" for name, amount in costs.items() if amount)


def describe_hours(hours: float) -> str:
    return "1 hour" if round(hours, 2) == 1 else f"{hours:,.2f}".rstrip("0").rstrip(".") + " hours"


@dataclass(frozen=True)
class Ledger:
    visits: Sequence[Visit]

    @classmethod
    def read(cls) -> "Ledger":
        with open_history() as database:
            return cls(list_visits(database))

    @property
    def hours(self) -> float:
        return sum(visit.hours for visit in self.visits)

    @property
    def actual(self) -> Fraction:
        return sum((visit.result for visit in self.visits), Fraction(0))

    @property
    def expenses(self) -> Fraction:
        return sum((visit.expenses for visit in self.visits), Fraction(0))

    @property
    def tips(self) -> Fraction:
        return sum((visit.tips for visit in self.visits), Fraction(0))

    @property
    def net(self) -> Fraction:
        return self.actual - self.expenses - self.tips

    def by(self, name_of: Callable[[Visit], str]) -> dict[str, "Ledger"]:
        """The most hours first. Names that differ only in case are one, spelt as it last was."""
        groups: dict[str, list[Visit]] = {}
        for visit in self.visits:
            groups.setdefault(name_of(visit).casefold(), []).append(visit)
        ledgers = sorted(map(Ledger, groups.values()), key=lambda ledger: -ledger.hours)
        return {name_of(ledger.visits[-1]): ledger for ledger in ledgers}

    @property
    def expected(self) -> float:
        return sum(visit.expected for visit in self.visits)

    @property
    def luck(self) -> Luck:
        return Luck.of_all(list(map(luck_of, self.visits)))

    @property
    def sd(self) -> float:
        return self.luck.sd

    @property
    def gap(self) -> float:
        """From expectation, in standard deviations."""
        return (float(self.actual) - self.expected) / self.sd if self.sd else 0.0

    @property
    def hours_to_tell(self) -> int | None:
        """In all, before a gap that kept to its present rate would be beyond ordinary luck. None for no gap."""
        return round_up(self.hours * (ORDINARY / self.gap) ** 2) if abs(self.gap) > 0.01 else None

    def judgement(self) -> str:
        gap, side = format_money(round(abs(float(self.actual) - self.expected))), "above" if self.gap > 0 else "below"
        chance = self.luck.chance_beyond(self.gap * self.sd)
        opening = f"You are {gap} {side} expectation."
        if abs(self.gap) > ORDINARY:
            odds = f"about one time in {round(1 / chance)}" if chance > 0.001 else "less than one time in 1,000"
            remedy = "Do not count on it going on." if self.gap > 0 else "Test your play before you stake more."
            return (
                f"{opening} That is more than ordinary luck, which goes so far {odds}. "
                f"Check that the game and bets here are those that you played. {remedy}"
            )
        words = [opening, f"That is ordinary luck: a gap this large comes {min(chance, 0.99):.0%} of the time."]
        if self.hours_to_tell:
            words.append(f"At this rate it would take about {counted(self.hours_to_tell, 'hour')} in all to tell.")
        if self.expected > 0:
            proof = counted(round_up(self.hours * (ORDINARY * self.sd / self.expected) ** 2), "hour")
            words.append(f"Results cannot tell your edge from none in under about {proof}.")
        return " ".join(words)
