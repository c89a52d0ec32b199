"""The live bet table: a row for each count, and figures that follow every change to a bet, the unit or the bankroll."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from trainer.app.calls import page_call
from trainer.app.figures import SimulatedGame
from trainer.app.handles import held
from trainer.app.settings.forms import read_field
from trainer.app.simulation.adopting import adopt_shown
from trainer.app.simulation.counts import counts_between, pooled
from trainer.app.simulation.running import (
    Figures,
    SimRequest,
    Simulated,
    described,
    hourly_figures,
    remarks_on,
    scenario_of,
)
from trainer.app.user import settings_for
from trainer.bankroll.scenario import Outcome, Scenario
from trainer.blackjack.counting.ramps import MAX_COUNT, MAX_UNITS, Ramp
from trainer.errors import InputError, quoted
from trainer.options import Goal
from trainer.progress import Progress
from trainer.text.spellings import format_count, format_money, parse_money

_LOW_TAIL, _HIGH_TAIL = 0.15, 0.005  # The shares of rounds that are pooled in the first row and the last.
_MONEY_KEYS = ("ramp", "bet", "bankroll", "limits")


class BetRow(NamedTuple):
    """`units` is as a ramp writes it: 4, 2x4 or 0."""

    at: int
    label: str
    frequency: str
    advantage: str
    units: str
    money: str


@held
@dataclass(frozen=True)
class BetTable:
    """While it `needs_rerun` it has no `figures`, and `remarks` say why."""

    game: SimulatedGame
    headings: tuple[str, ...]
    rows: list[BetRow]
    unit: str
    bankroll: str
    figures: Figures
    remarks: list[str]
    needs_rerun: bool
    _request: SimRequest
    _scenario: Scenario
    _played: Outcome
    _outcome: Outcome | None


@page_call()
def open_bet_table(request: SimRequest, progress: Progress | None = None) -> BetTable:
    request = replace(request.with_choices(goal=Goal.COUNT), has_limits=True)
    return _table(request, scenario_of(request).run(progress), [])


def bet_table_for(request: SimRequest, progress: Progress | None = None) -> BetTable:
    """For a command, whose flags change the bets of a game that has most likely been simulated. It may need a rerun."""
    game_alone = {key: value for key, value in request.choices.items() if key not in _MONEY_KEYS}
    own = open_bet_table(replace(request, choices=game_alone), progress)
    return _table(own._request.with_choices(**{**request.choices, "goal": Goal.COUNT}), own._played, [])


@page_call()
def set_bet(table: BetTable, at: int, units: str) -> BetTable:
    """`units` may also be money, with its sign."""
    if not table.rows[0].at <= at <= table.rows[-1].at:
        raise InputError(f"the rows go from {table.rows[0].label} to {table.rows[-1].label}, so choose one of those")
    unit = table._scenario.game.bet
    spelt = {row.at: row.units for row in table.rows} | {at: read_field("bet", units, partial(_parse_units, unit))}
    steps = [next(run) for _, run in groupby(sorted(spelt.items()), key=lambda step: step[1])]
    # The lowest step extends downward, so it is written just below the next.
    steps[0] = steps[1][0] - 1 if len(steps) > 1 else 0, steps[0][1]
    return _changed(table, ramp=Ramp.parse(" ".join(f"{count}:{bet}" for count, bet in steps)))


@page_call()
def step_bet(table: BetTable, at: int, by: int) -> BetTable:
    """By whole units, on each box."""
    ramp = table._scenario.game.ramp
    units = min(max(ramp.units(at) + by, Fraction(0)), Fraction(MAX_UNITS))
    return set_bet(table, at, f"{ramp.boxes(at)}x{float(units):g}")


@page_call()
def set_unit(table: BetTable, unit: str) -> BetTable:
    """Limits that the user gave stay, since they are the table's."""
    limits = settings_for(table._request.choices).limits
    return _changed(table, bet=read_field("unit", unit, parse_money), **({"limits": limits} if limits else {}))


@page_call()
def set_bankroll(table: BetTable, bankroll: str) -> BetTable:
    return _changed(table, bankroll=read_field("bankroll", bankroll, parse_money))


@page_call()
def rerun_bets(table: BetTable, progress: Progress | None = None) -> BetTable:
    return _table(table._request, scenario_of(table._request).run(progress), table.rows)


@page_call()
def adopt_bets(table: BetTable) -> str:
    return adopt_shown(as_simulated(table), table._request.choices.get("game"))


def as_simulated(table: BetTable) -> Simulated:
    if not table._outcome:
        raise InputError("these bets are still being simulated; wait for their figures")
    return described(table._request, table._outcome)


def _parse_units(unit: Fraction, text: str) -> str:
    boxes, times, each = text.lower().replace("×", "x").replace("*", "x").strip().rpartition("x")
    try:
        is_money = not each.replace(".", "").replace(",", "").strip().isdigit()
        units = f"{float(parse_money(each) / unit):g}" if is_money else each
        return Ramp.parse(f"0:{boxes}{times}{units} 1:1").spell(0)
    except InputError:
        forms = f"4, 2x4 or {format_money(4 * unit)}"
        raise InputError(
            f"{quoted(text)} is not a bet; write up to {MAX_UNITS:,} units, such as {forms}, or 0 to sit out"
        ) from None


def _changed(table: BetTable, **choices: Any) -> BetTable:
    return _table(table._request.with_choices(**choices), table._played, table.rows, is_same_run=True)


def _table(request: SimRequest, played: Outcome, rows: list[BetRow], *, is_same_run: bool = False) -> BetTable:
    """`rows` are those on show, whose counts stay. With `is_same_run` so do their frequencies and advantages."""
    from trainer.bankroll.rebetting import rebet  # It brings NumPy.

    scenario = scenario_of(request)
    game, outcome = scenario.game, rebet(played, scenario)
    if game.ramp.two_box_steps:
        scenario.table.check_second_box()
    if not is_same_run:
        rows = _counts(played, game.ramp, rows)
    why = "depend on the last round" if game.last_round_methods else "change which cards are dealt"
    count_name = "Count" if game.ace_side_count else game.count_name.capitalize()
    return BetTable(
        SimulatedGame.of(scenario),
        (count_name, ">Rounds", ">Edge", ">Units", ">Bet"),
        [
            row._replace(units=game.ramp.spell(row.at), money=str(wager) if wager.bet else "sit out")
            for row, wager in zip(rows, (game.wager_at(row.at) for row in rows), strict=True)
        ],
        format_money(game.bet),
        format_money(scenario.bankroll) if scenario.bankroll else "",
        hourly_figures(outcome) if outcome else [],
        [*remarks_on(outcome), *filter(None, [game.limits_notice()])]
        if outcome
        else [f"These bets {why}, so they are simulated again."],
        not outcome,
        request,
        scenario,
        played,
        outcome,
    )


def _counts(played: Outcome, ramp: Ramp, shown: list[BetRow]) -> list[BetRow]:
    """No row pools two of the ramp's steps."""
    starts = [count for count, _ in ramp.steps[1:]]
    ends = (shown[0].at, shown[-1].at) if shown else counts_between(played.simulation, _LOW_TAIL, 1 - _HIGH_TAIL)
    low, high = (
        max(min([ends[0], *(count - 1 for count in starts)]), -MAX_COUNT),
        min(max(*ends, *starts), MAX_COUNT),
    )
    found = pooled(played.simulation, lambda count: min(max(count, low), high))
    signs: Mapping[int, str] = {low: "≤ ", high: "≥ "}

    def row(count: int) -> BetRow:
        each = found.get(count)
        # An advantage that is mostly luck would tempt a bet.
        advantage = f"{each.advantage.value:+.1%}" if each and each.advantage.error < 0.01 else "?"
        frequency = f"{each.frequency.value if each else 0:.1%}"
        return BetRow(count, signs.get(count, "") + format_count(count), frequency, advantage, "", "")

    return list(map(row, range(low, high + 1)))
