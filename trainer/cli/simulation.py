"""Simulating a game that is played perfectly."""

import math
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import click

from trainer.bankroll.comparing import adopt_bets, check_adoptable, compare_scenarios
from trainer.bankroll.scenario import USUAL_RISK, USUAL_SEED, USUAL_SPREAD, Outcome, RampTerms, Scenario
from trainer.bankroll.suggestion import USUAL_STEPS
from trainer.bankroll.trips import Trip, TripTerms
from trainer.blackjack.counting.back_counting import parse_back_counting
from trainer.blackjack.simulation.results import Estimate
from trainer.cli.options import (
    PROFESSIONAL_KEYS,
    WHOLE,
    Spelt,
    chosen_settings,
    force_option,
    game_options,
    json_option,
    seats_option,
    seed_option,
)
from trainer.cli.scenarios import bankroll_option, game_document, pace_option, threads_option
from trainer.cli.sheets import kept_indices
from trainer.errors import InputError
from trainer.settings.saved_games import find_game
from trainer.settings.saving import load_settings
from trainer.text.hours import parse_hours
from trainer.text.spellings import format_share, parse_money, parse_share

_COUNT_ROWS = 17
_RUN_FLAGS = ("rounds", "seed", "threads", "back_counting")
_RAMP_FLAGS = ("spread", "risk", "sit_out", "steps", "chip", "boxes")


@click.command()
@game_options(
    "rules", "penetration", "burn", "system", "indices", "rounding", "resolution", "ramp", "bet", "limits",
    *PROFESSIONAL_KEYS, several_games=True,
)  # fmt: skip
@bankroll_option
@pace_option
@click.option("--rounds", type=WHOLE, help="How many to play; 1e8 unless given.")
@seats_option
@click.option(
    "--back-count",
    "back_counting",
    type=Spelt("in:out", parse_back_counting),
    help="Watch until the count reaches IN, then play until it falls below OUT.",
)
@click.option("--suggest", is_flag=True, help="Find a ramp and a unit for the bankroll and the limits.")
@click.option("--spread", type=WHOLE, help=f"The suggested ramp's largest bet in units; {USUAL_SPREAD} unless given.")
@click.option(
    "--risk",
    type=Spelt("share", parse_share),
    help=f"The risk to size a ramp, a bankroll or a trip's cash for; {format_share(USUAL_RISK)} unless given.",
)
@click.option("--steps", type=WHOLE, help=f"The most different bets that it may have; {USUAL_STEPS} unless given.")
@click.option("--chip", type=Spelt("money", parse_money), help="Make each of its bets a whole number of these chips.")
@click.option("--boxes", type=WHOLE, help="2 lets it spread to two boxes, where that wins more at the same risk.")
@click.option("--sit-out", is_flag=True, default=None, help="Let it bet nothing while the house has the edge.")
@click.option(
    "--adopt",
    is_flag=False,
    flag_value="",
    metavar="[NAME]",
    help="Save the ramp, unit and limits: to the game NAME, to that of --game, or else to your settings.",
)
@click.option("--hours", type=Spelt("hours", parse_hours), help="Plan a trip with this many hours of play.")
@click.option("--trip-bankroll", type=Spelt("money", parse_money), help="The money taken on it; all, unless given.")
@click.option("--html", type=click.Path(path_type=Path), help="Write the trip as a printable page to this file.")
@force_option
@seed_option
@threads_option
@json_option
def sim(
    games: tuple[str, ...],
    suggest: bool,
    adopt: str | None,
    html: Path | None,
    force: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Simulate perfect play: win rate, swings and risk of ruin.

    What the flags leave out comes from your settings. A --ramp is bet in plain units, whatever the table's
    limits, unless --limits is given too.

    \b
    Examples:
      cutcard sim --rules "6D S17 DAS LS" --ramp "0:1 1:2 2:4 3:8"
      cutcard sim --back-count 2:0 --seats 4
      cutcard sim --suggest --bankroll 20000 --spread 10 --chip 25
      cutcard sim --ramp "1:1 2:2 3:2x3 4:2x6" --wong-out -2
      cutcard sim --hours 20 --trip-bankroll 4000
      cutcard sim --game Riverside --game Downtown
    """
    from trainer.cli.output import progress_bar, warn
    from trainer.display.pages import is_page
    from trainer.display.simulation import describe_adoption
    from trainer.display.trips import trip_page
    from trainer.storage.writing import check_writable, write_text

    run = {name: flags.pop(name) for name in _RUN_FLAGS}
    run["seed"] = USUAL_SEED if run["seed"] is None else run["seed"]
    asked = {name: value for name in _RAMP_FLAGS if (value := flags.pop(name)) is not None}
    risk = asked.get("risk")
    if asked.keys() - {"risk"} and not suggest:
        raise InputError("--spread, --steps, --chip, --boxes and --sit-out go with --suggest")
    if risk is not None and not 0 < risk < 1:
        raise InputError("a risk must be more than 0% and less than 100%")
    trip_terms = _trip_terms(flags.pop("hours"), flags.pop("trip_bankroll"), risk, html)
    if html:
        check_writable(html, force=force, is_ours=is_page)  # Any refusal comes before the wait.
    if suggest and flags["ramp"]:
        raise InputError("--suggest chooses the bets, so leave out --ramp")
    if suggest and flags["bankroll"] is None and load_settings().bankroll is None:
        raise InputError("--suggest sizes the bets for a bankroll, and you have given none; add --bankroll 20000, say")
    terms = RampTerms(**asked) if suggest else None
    run["limits"] = flags["ramp"] is None or flags["limits"] is not None or adopt is not None
    names = list(dict.fromkeys(find_game(load_settings(), name) for name in games))
    if len(games) > 1:
        if adopt is not None or html:
            raise InputError("--adopt and --html are for one game, so give one --game")
        scenarios = {name: Scenario.of(chosen_settings(flags | {"game": name}), **run) for name in names}
        with progress_bar("Simulating") as progress:
            outcomes = compare_scenarios(scenarios, terms, progress)
        _show_comparison({name: _Answer.of(each, risk, trip_terms) for name, each in outcomes.items()}, as_json)
        return
    settings = chosen_settings(flags | {"game": next(iter(names), None)})
    scenario, target = Scenario.of(settings, **run), adopt or next(iter(names), "")
    if adopt is not None:
        check_adoptable(scenario, target)  # Any refusal comes before the wait.
    with progress_bar("Simulating") as progress:
        outcome = scenario.suggest(terms, progress) if terms else scenario.run(progress)
    warn(outcome.simulation.notice)
    if adopt is not None:
        adopt_bets(outcome.scenario, kept_indices(settings) if adopt else settings, target)
        warn(describe_adoption(outcome.scenario, target))
    answer = _Answer.of(outcome, risk, trip_terms)
    if html and answer.trip:
        write_text(html, trip_page(answer.trip, outcome), force=force, is_ours=is_page)
        click.echo(f"Wrote {html}", err=True)
    _show_answer(answer, as_json)


def _trip_terms(
    hours: float | None, bankroll: Fraction | None, risk: Fraction | None, html: Path | None
) -> TripTerms | None:
    if hours is None and (bankroll is not None or html):
        raise InputError("--trip-bankroll and --html go with --hours")
    return None if hours is None else TripTerms(hours, bankroll, risk or USUAL_RISK)


class _Answer(NamedTuple):
    """An outcome, with the risk and the trip that were asked about."""

    outcome: Outcome
    risk: Fraction | None
    trip: Trip | None

    @classmethod
    def of(cls, outcome: Outcome, risk: Fraction | None, terms: TripTerms | None) -> "_Answer":
        from trainer.cli.output import progress_bar

        if not terms:
            return cls(outcome, risk, None)
        with progress_bar("Playing trips") as progress:
            return cls(outcome, risk, Trip.of(outcome, terms, progress))

    def document(self) -> dict[str, Any]:
        return _sim_document(self.outcome) | {
            "bankroll_needed": self.outcome.bankroll_needed(float(self.risk or USUAL_RISK)),
            "trip": self.trip.document() if self.trip else None,
        }

    def describe_bankroll(self) -> list[str]:
        from trainer.display.simulation import describe_bankroll_needed

        return [describe_bankroll_needed(self.outcome, self.risk)] if self.risk and not self.outcome.terms else []


def _show_answer(answer: _Answer, as_json: bool) -> None:
    from trainer.cli.output import console, look, show, show_json
    from trainer.display import simulation, trips
    from trainer.display.count_plots import draw_count_plots

    if as_json:
        show_json(answer.document())
        return
    outcome, trip = answer.outcome, answer.trip
    width, style, scenario = min(console().width, 110), look(), outcome.scenario
    show(simulation.describe_game(scenario), simulation.describe_indices(outcome))
    show(simulation.describe_bets(scenario, suggested=bool(outcome.terms)))
    show(*filter(None, [scenario.assumed_line, simulation.describe_simplicity(outcome)]), "")
    show(simulation.draw_figures(outcome, width, style).text(), "")
    if trip:
        show(trips.trip_title(trip), trips.draw_trip_figures(trip, style), "")
        show(trips.trip_plot(trip, style).draw(width, _COUNT_ROWS, style).text(), "", trips.CAVEAT)
    else:
        show(draw_count_plots(outcome, width, _COUNT_ROWS, style).text(), "")
    show(*answer.describe_bankroll(), *simulation.remarks(outcome), simulation.describe_run(outcome))


def _show_comparison(answers: dict[str, _Answer], as_json: bool) -> None:
    from rich.text import Text

    from trainer.cli.output import look, show, show_json, warn
    from trainer.display.simulation import draw_comparison
    from trainer.display.trips import draw_trip_figures, trip_title

    for name, (outcome, _, _) in answers.items():
        warn(outcome.simulation.notice and f"{name}: {outcome.simulation.notice}")
    if as_json:
        show_json([{"name": name, **answer.document()} for name, answer in answers.items()])
        return
    show(*draw_comparison({name: answer.outcome for name, answer in answers.items()}, look()))
    for name, answer in answers.items():
        if answer.trip:
            show("", Text(f"{trip_title(answer.trip)} at {name}", "bold"), draw_trip_figures(answer.trip, look()))
        show(*(f"{name}: {words}" for words in answer.describe_bankroll()))


def _finite(number: float) -> float | None:
    return number if math.isfinite(number) else None


def _with_errors(**estimates: Estimate | None) -> dict[str, float | None]:
    """Each figure, and beside it its standard error."""
    return {
        name + ending: _finite(estimate[place]) if estimate else None
        for name, estimate in estimates.items()
        for place, ending in enumerate(("", "_error"))
    }


def _sim_document(outcome: Outcome) -> dict[str, Any]:
    from trainer.display.simulation import remarks

    scenario, result = outcome.scenario, outcome.simulation
    found = {"affordable": outcome.affordable, "cost_of_simplicity": outcome.simplicity_cost}
    hourly = result.per_hour(outcome.rounds_per_hour)
    return {
        **game_document(scenario),
        "back_counting": scenario.back_counting._asdict() if scenario.back_counting else None,
        "suggestion": vars(outcome.terms) | found if outcome.terms else None,
        "index_set": result.index_set,
        "warnings": [*remarks(outcome), *filter(None, [scenario.game.side_count_notice()])],
        "seed": outcome.seed,
        "rounds": result.rounds,
        "rounds_dealt_per_hour": outcome.rounds_per_hour,
        "rounds_per_second": result.rounds_per_second,
        "ev_per_round": result.ev_per_round.value,
        "standard_error": result.ev_per_round.error,
        **_with_errors(
            sd_per_round=result.sd_per_round, ev_per_hour=hourly.win, sd_per_hour=hourly.sd,
            average_bet=result.average_bet, advantage=result.advantage, share_played=result.share_played,
            score=result.score, n0=result.n0, risk_of_ruin=outcome.risk_of_ruin,
            win_at_equal_risk=outcome.win_at_equal_risk,
        ),
        "risk_of_ruin_interval": outcome.risk_interval,
        "share_walking": result.share_walking,
        "true_counts": result.true_counts,
        "by_count": [
            {"count": row.deciding, "rounds": row.rounds, "average_bet": row.average_bet}
            | _with_errors(frequency=row.frequency, advantage=row.advantage)
            for row in result.by_count
        ],
    }  # fmt: skip
