"""What a bankroll can really do: at the user's table, at a cheaper or a better one, or by back-counting."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from trainer.bankroll.flat_trips import FlatTrip
from trainer.bankroll.scenario import USUAL_SPREAD, Scenario, usual_rounds
from trainer.bankroll.suggestion import USUAL_STEPS, rows_played
from trainer.blackjack.conventions import LAST_ROUND_KEYS
from trainer.blackjack.counting.back_counting import BackCounting
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.engine.rules import Rules, Surrender
from trainer.blackjack.simulation.plans import Plan, best_plan
from trainer.blackjack.simulation.results import CountRow
from trainer.blackjack.simulation.risk import round_up
from trainer.errors import InputError
from trainer.options import Goal
from trainer.progress import Progress, in_parts
from trainer.settings.model import Settings

# For perfect play. A sound player keeps only a part of that win, and "ready" asks them for at most 13.5%.
WAY_RISK = 0.01
_SURVEY_SHARE = 0.3  # Of the usual run.
_MINIMUMS = tuple(map(Fraction, (100, 50, 25, 15, 10, 5)))  # Those that casinos post.
_BACK_COUNTERS_SPREAD = 4
_OFTEN_BETTER = ("natural_pays", "hit_soft_17", "double_after_split", "double_on", "hole_card", "surrender")


class Way(NamedTuple):
    """The best bets at one table. `needed` is the bankroll that they take, if that is more than the user has."""

    settings: Settings  # With that table's rules and way of playing, and any bets.
    limits: Limits
    plan: Plan
    hourly_win: float
    needed: int | None

    @property
    def can_be_played(self) -> bool:
        return self.hourly_win > 0 and self.needed is None

    def changes_from(self, own: Settings) -> dict[str, Any]:
        """A table that is yet to be found is marked as guessed, so that the user is asked to confirm it."""
        game, guessed = self.settings.game(), own.stated().get("guessed", {})
        changes: dict[str, Any] = {
            "ramp": self.plan.ramp, "bet": self.plan.bet, "limits": self.limits, "back_count": game.back_count,
            "goal": Goal.COUNT, **dict.fromkeys(LAST_ROUND_KEYS),
        }  # fmt: skip
        if self.limits != own.game().limits:
            guessed["bet"] = self.plan.bet
        if game.rules != own.game().rules or own.shuffling_machine:
            changes |= {"rules": game.rules, "overrides": None, "shuffling_machine": None}
            changes["penetration"] = self.settings.penetration
            guessed |= {"rules": game.rules, "unknown": _OFTEN_BETTER[1:]}
        return changes | {"guessed": guessed or None}


class Ways(NamedTuple):
    """Each is None where there is no such table to look for."""

    other_bets: Way | None
    back_counting: Way | None
    lower_minimum: Way | None
    better_game: Way | None


class _Survey(NamedTuple):
    """The edge at each count, from flat bets. It serves for any bets and any bankroll."""

    settings: Settings
    rows: Sequence[CountRow]
    rounds_per_hour: int

    @classmethod
    def of(cls, settings: Settings, progress: Progress | None) -> "_Survey":
        flat = {"ramp": Ramp.flat(), "bet": Fraction(1), "limits": Limits(Fraction(1), Fraction(2))}
        rounds = round(usual_rounds(shuffling_machine=False) * _SURVEY_SHARE)
        scenario = Scenario.of(settings, rounds, game=settings.game().model_copy(update=flat))
        simulation = scenario.run(progress, keep=True).simulation
        return cls(settings, rows_played(simulation.by_count), scenario.rounds_per_hour)

    def way(self, limits: Limits, bankroll: float) -> Way:
        spread = _BACK_COUNTERS_SPREAD if self.settings.game().back_count else USUAL_SPREAD
        plan = best_plan(self.rows, limits, bankroll, spread, WAY_RISK, sit_out=False, steps=USUAL_STEPS)
        is_short = WAY_RISK < plan.risk < 1
        needed = round_up(bankroll * math.log(WAY_RISK) / math.log(plan.risk)) if is_short else None
        return Way(self.settings, limits, plan, plan.win * self.rounds_per_hour, needed)


def find_ways(settings: Settings, progress: Progress | None = None) -> Ways:
    if settings.bankroll is None:
        raise InputError("what you can do depends on your bankroll, and you have given none; give one in the settings")
    bankroll, limits = float(settings.bankroll), settings.game().limits
    # Bets that do not follow the count alone cost more than a thin bankroll can spare.
    settings = settings.model_copy(update=dict.fromkeys(LAST_ROUND_KEYS))
    cheaper = _cheaper_than(limits)
    for_own, for_better = in_parts(progress, 2)

    def nearest(surveys: Sequence[_Survey], tables: Sequence[Limits]) -> Way | None:
        """The first that can be played, or failing that the one that takes the least saving."""
        ways = [survey.way(table, bankroll) for table in tables for survey in surveys]
        return min(ways, key=lambda way: 0 if way.can_be_played else way.needed or math.inf, default=None)

    own = [] if settings.shuffling_machine else _surveys(settings, for_own)
    better = _surveys(table, for_better) if (table := _with_better_rules(settings)) else []
    return Ways(
        other_bets=nearest(own[:1], [limits]),
        back_counting=nearest(own[1:], [limits]),
        lower_minimum=nearest(own, cheaper),
        better_game=nearest(better, [limits, *cheaper]),
    )


class FlatWay(NamedTuple):
    bet: Fraction
    limits: Limits
    trip: FlatTrip


def find_flat_way(settings: Settings, progress: Progress | None = None) -> FlatWay:
    """The user's own bet if their bankroll carries it. Failing that, the largest minimum that it does, or the least."""
    game, outcome = settings.game(), Scenario.of(settings.toward(Goal.BASIC)).run(progress)
    trip = FlatTrip.of(outcome.hourly_win.value, outcome.hourly_sd.value)
    tables = [(game.bet, game.limits), *((each.minimum, each) for each in (game.limits, *_cheaper_than(game.limits)))]
    ways = [FlatWay(bet, limits, trip.times(float(bet / game.bet))) for bet, limits in tables]
    return next((way for way in ways if way.trip.needed <= (settings.bankroll or math.inf)), ways[-1])


def _cheaper_than(limits: Limits) -> list[Limits]:
    return [Limits(least, min(limits.maximum, 100 * least)) for least in _MINIMUMS if least < limits.minimum]


def _surveys(settings: Settings, progress: Progress | None) -> list[_Survey]:
    """Playing every round, and back-counting from the count at which the usual ramp first rises."""
    game = settings.game()
    entry = Ramp.usual(game.system, game.rules.decks).steps[1][0]
    counts = None, game.back_count or BackCounting(entry, entry - 1)
    tables = (settings.model_copy(update={"back_count": each}) for each in counts)
    return list(map(_Survey.of, tables, in_parts(progress, len(counts))))


def _with_better_rules(settings: Settings) -> Settings | None:
    """The best rules that are not rare, with the user's own decks and cut."""
    own = settings.game().rules
    best = Rules.parse("S17 DAS LS" if own.decks > 2 else "S17 DAS")
    rules = replace(own, **{name: getattr(best, name) for name in _OFTEN_BETTER})
    if own.surrender is not Surrender.NONE:
        rules = replace(rules, surrender=own.surrender)
    if rules == own and not settings.shuffling_machine:
        return None
    return settings.model_copy(update={"rules": rules, "overrides": None, "shuffling_machine": False})
