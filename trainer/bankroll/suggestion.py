"""Suggests the bets that win the most for a bankroll without taking more than a given risk."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from trainer.blackjack.conventions import LAST_ROUND_KEYS, MAX_UNIT
from trainer.blackjack.counting.ramps import MAX_BOXES, MAX_UNITS, Ramp
from trainer.blackjack.simulation.plans import Plan, best_plan, safety_of, smallest_unit
from trainer.blackjack.simulation.results import CountRow, Simulation
from trainer.blackjack.simulation.seating import Table, second_box_delay
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.progress import Progress, part_of
from trainer.simulator.running import simulate
from trainer.text.spellings import format_money

USUAL_STEPS = 5
MAX_STEPS = 50

_SECOND_SURVEY = 1 / 5  # Of the rounds. It measures only frequencies and swings, which settle quickly.
_TRIALS = 2  # Of bets that depend on the last round, which no survey by count can value.


class RampSuggestion(NamedTuple):
    """`game` has the suggested `ramp` and `bet`; `simulation` played them on fresh shoes."""

    game: Game
    simulation: Simulation
    bankroll_units: float
    affordable: bool  # False if no ramp wins within the risk at the smallest bet. This one is then the least bad.
    forgone: float  # What the chip and the limit on steps cost, in money a round, against the best ramp without them.


def suggest_ramp(
    game: Game,
    table: Table,
    *,
    bankroll: Fraction | int,
    spread: int,
    risk: float = 0.05,
    sit_out: bool = False,
    steps: int = USUAL_STEPS,
    chip: Fraction | None = None,
    boxes: int = 1,
    rounds: int = 50_000_000,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> RampSuggestion:
    """A ramp of 1 to at most `spread` whole units a box, and the unit, within the table's limits.

    `bankroll` is in money. With `sit_out` the ramp bets nothing at a disadvantage. It has at most `steps` different
    bets, each a whole number of `chip`s. It takes two simulations of `rounds` each: one to choose the ramp and one to
    judge it. Bets that depend on the last round take up to two more. If `boxes` is 2, the raised bets go on two boxes
    where that wins more at the same risk.
    """
    if not game.limits.minimum <= bankroll < 10**15:
        raise InputError(f"the bankroll must cover the smallest bet, {format_money(game.limits.minimum)}")
    if not 1 <= spread <= MAX_UNITS:
        raise InputError(f"a spread goes from 1 to {MAX_UNITS}")
    if not 0 < risk < 1:
        raise InputError("the risk of ruin must be above 0% and below 100%")
    if not 2 <= steps <= MAX_STEPS:
        raise InputError(f"a ramp has 2 to {MAX_STEPS} steps")
    if chip is not None and not (
        chip > 0 and smallest_unit(game.limits, chip) <= min(game.limits.maximum, Fraction(MAX_UNIT))
    ):
        raise InputError(f"no bet within the table's limits of {game.limits} can be made of {format_money(chip)} chips")

    if not 1 <= boxes <= MAX_BOXES:
        raise InputError(f"a ramp plays one box or two, not {boxes}")
    if boxes > 1:
        table.check_second_box()
    surveys = 1 + (_SECOND_SURVEY if boxes > 1 else 0)
    trials = _TRIALS if game.last_round_methods else 0
    planned = surveys + trials + 1

    def run(game: Game, seed: int | None, done: float, part: float = 1) -> Simulation:
        report = part_of(progress, done / planned, (done + part) / planned)
        return simulate(game, table, rounds=max(round(part * rounds), 1), seed=seed, threads=threads, progress=report)

    def search(rows: list[CountRow], two_boxes_from: int | None = None, share: float = 1) -> tuple[Plan, Plan]:
        """For a share of the bankroll: the best plan within the terms, and the best with any steps and chips."""
        find = partial(best_plan, rows, game.limits, share * float(bankroll), spread, risk, sit_out)
        return find(steps, chip, two_boxes_from), find(two_boxes_from=two_boxes_from)

    flat = game.without(*LAST_ROUND_KEYS).model_copy(update={"ramp": Ramp.flat()})
    survey = run(flat, seed, done=0)
    rows = rows_played(survey.by_count)
    (plan, finest), two_boxes_from = search(rows), None
    if boxes > 1 and len(plan.ramp.steps) > 1:
        first = plan.ramp.steps[1][0]
        two_boxes = Ramp(((first - 1, Fraction(1)), (first, Fraction(1))), frozenset({first}))
        second_survey = run(flat.model_copy(update={"ramp": two_boxes}), survey.seed, done=1, part=_SECOND_SURVEY)
        spread_rows = _with_advantages(rows_played(second_survey.by_count), rows)
        spread_plan, spread_finest = search(spread_rows, first)
        on_two_boxes = sum(row.frequency.value for row in spread_rows if row.deciding >= first)
        slowing = on_two_boxes * second_box_delay(table.seats_taken(flat))
        if spread_plan._replace(win=spread_plan.win / (1 + slowing)).merit(risk) > plan.merit(risk):
            plan, finest, rows, two_boxes_from = spread_plan, spread_finest, spread_rows, first
    # Straying from the ramp raises its risk just as a smaller bankroll would. So the search is run for that bankroll.
    for trial in range(trials if plan.win > 0 else 0):
        tried = plan.ramp
        total = run(game.model_copy(update={"ramp": tried, "bet": plan.bet}), survey.seed, surveys + trial).total
        if total.mean <= 0:
            plan = plan._replace(risk=1.0)
            break
        plan, finest = search(rows, two_boxes_from, total.mean / total.variance / safety_of(rows, tried))
        if plan.ramp == tried:
            break
    suggested = game.model_copy(update={"ramp": plan.ramp, "bet": plan.bet})
    judged = run(suggested, survey.seed + 1, done=planned - 1)
    forgone = max(finest.win - plan.win, 0.0)
    return RampSuggestion(suggested, judged, float(bankroll / plan.bet), plan.risk <= risk, forgone)


def rows_played(rows: list[CountRow]) -> list[CountRow]:
    """Less the rounds that a back-counter only watches."""
    played = [row._replace(frequency=row.frequency.times(row.share_played)) for row in rows if row.share_played]
    if not played:
        raise InputError("the count never reached the one to enter at, so there is no bet to suggest")
    return played


def _with_advantages(rows: list[CountRow], surveyed: list[CountRow]) -> list[CountRow]:
    """A second box leaves the advantage at a count as it was. With one survey's, luck cannot favour either plan."""
    known = {row.deciding: row for row in surveyed}
    return [
        known[row.deciding]._replace(frequency=row.frequency, mean_square=row.mean_square)
        for row in rows
        if row.deciding in known
    ]
