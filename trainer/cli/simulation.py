"""Simulating a game: played perfectly, or as the user plays it."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import click
from rich.text import Text

from trainer.app import InputError
from trainer.app.saving import check_page_path, save_file
from trainer.app.settings.options import FIGURE_KEYS
from trainer.app.simulation import adopting
from trainer.app.simulation.comparing import Requests, compare, saved_names
from trainer.app.simulation.documents import sim_document
from trainer.app.simulation.forms import ramp_fields
from trainer.app.simulation.running import (
    SimRequest,
    Simulated,
    Terms,
    describe_bankroll_needed,
    has_bankroll,
    simulate,
)
from trainer.app.simulation.trips import PERFECT_PLAY, TripOutlook, check_trip, plan_trip, trip_page
from trainer.app.spelling import parse_hours, parse_money, parse_share
from trainer.cli.options import (
    PATH,
    WHOLE,
    Spelt,
    chosen,
    command,
    force_option,
    game_options,
    json_option,
    seed_option,
)
from trainer.cli.output import console, look, progress_bar, show, show_json, warn
from trainer.display.count_plots import draw_count_plots
from trainer.display.plots import draw_plot
from trainer.display.simulation import draw_bets, draw_comparison, draw_figures, draw_trip_figures

_PLOT_LINES, _WIDEST = 17, 110
_USUAL = {field.key: field.text for field in ramp_fields({})}  # Its keys are the flags that shape a suggested ramp.
_NO_BANKROLL = "--suggest sizes the bets for a bankroll, and you have given none; add --bankroll 20000, say"
_SHARE, _MONEY = Spelt("share", parse_share), Spelt("money", parse_money)

threads_option = click.option("--threads", type=WHOLE, help="One for each core unless given. No result depends on it.")


def _or_usual(key: str, help_: str) -> str:
    return f"{help_}; {_USUAL[key]} unless given."


def _request_of(rounds: int | None, seed: int | None, threads: int | None, **flags: Any) -> SimRequest:
    return SimRequest(chosen(flags), rounds, SimRequest.seed if seed is None else seed, threads)


@command(
    'cutcard sim --rules "6D S17 DAS LS" --ramp "0:1 1:2 2:4 3:8"',
    "cutcard sim --back-count 2:0 --seats 4",
    "cutcard sim --suggest --bankroll 20000 --spread 10 --chip 25",
    'cutcard sim --ramp "1:1 2:2 3:2x3 4:2x6" --wong-out -2',
    "cutcard sim --hours 20 --trip-bankroll 4000",
    "cutcard sim --game Riverside --game Downtown",
)
@game_options(*FIGURE_KEYS, several=True)
@click.option("--rounds", type=WHOLE, help="How many to play; 1e8 unless given.")
@click.option("--suggest", is_flag=True, help="Find a ramp and a unit for the bankroll and the limits.")
@click.option("--spread", type=WHOLE, help=_or_usual("spread", "The suggested ramp's largest bet in units"))
@click.option("--risk", type=_SHARE, help=_or_usual("risk", "The risk to size a ramp, a bankroll or a trip's cash for"))
@click.option("--steps", type=WHOLE, help=_or_usual("steps", "The most different bets that it may have"))
@click.option("--chip", type=_MONEY, help="Make each of its bets a whole number of these chips.")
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
@click.option("--trip-bankroll", type=_MONEY, help="The money taken on it; all, unless given.")
@click.option("--html", type=PATH, help="Write the trip as a printable page to this file.")
@force_option
@seed_option
@threads_option
@json_option
def sim(games: tuple[str, ...], adopt: str | None, html: Path | None, force: bool, as_json: bool, **flags: Any) -> None:
    """Simulate perfect play: win rate, swings and risk of ruin.

    What the flags leave out comes from your settings. A --ramp is bet in plain units, whatever the table's
    limits, unless --limits is given too.
    """
    risk = flags["risk"]
    ramp_terms, trip_terms = _take_ramp_terms(flags), _take_trip_terms(flags, risk, html)
    if html:
        check_page_path(html, force=force)
    has_limits = flags["ramp"] is None or flags["limits"] is not None or adopt is not None

    def request_at(game: str | None) -> SimRequest:
        request = replace(_request_of(**flags, game=game), has_limits=has_limits, suggest=ramp_terms)
        if ramp_terms is not None and not has_bankroll(request):
            raise InputError(_NO_BANKROLL)
        return request

    names = saved_names(games)
    if len(games) > 1:
        if adopt is not None or html:
            raise InputError("--adopt and --html are for one game, so give one --game")
        _compare({name: request_at(name) for name in names}, risk, trip_terms, as_json)
        return
    request, adopter = request_at(next(iter(names), None)), adopt or next(iter(names), "")
    if adopt is not None:
        adopting.check_adoptable(request, adopter)
    with progress_bar("Simulating") as progress:
        simulated = simulate(request, progress)
    warn(simulated.notice)
    if adopt is not None:
        warn(adopting.adopt(simulated, adopter))
    trip = _play_trips(simulated, trip_terms)
    if html and trip:
        save_file(trip_page(simulated, trip), html, force=force)
        warn(f"Wrote {html}")
    if as_json:
        show_json(sim_document(simulated, risk, trip))
    else:
        _show(simulated, risk, trip)


def _take_ramp_terms(flags: dict[str, Any]) -> Terms | None:
    suggest = flags.pop("suggest")
    terms = {name: value for name in _USUAL if (value := flags.pop(name)) is not None}
    if terms.keys() - {"risk"} and not suggest:
        raise InputError("--spread, --steps, --chip, --boxes and --sit-out go with --suggest")
    if "risk" in terms and not 0 < terms["risk"] < 1:
        raise InputError("a risk must be more than 0% and less than 100%")
    if suggest and flags["ramp"]:
        raise InputError("--suggest chooses the bets, so leave out --ramp")
    return terms if suggest else None


def _take_trip_terms(flags: dict[str, Any], risk: Fraction | None, html: Path | None) -> Terms | None:
    hours, bankroll = flags.pop("hours"), flags.pop("trip_bankroll")
    if hours is None:
        if bankroll is not None or html:
            raise InputError("--trip-bankroll and --html go with --hours")
        return None
    check_trip(terms := {"hours": hours, "bankroll": bankroll} | ({"risk": risk} if risk else {}))
    return terms


def _play_trips(simulated: Simulated, terms: Terms | None) -> TripOutlook | None:
    with progress_bar("Playing trips") as progress:
        return plan_trip(simulated, terms, progress) if terms else None


def _show(simulated: Simulated, risk: Fraction | None, trip: TripOutlook | None) -> None:
    width, style, game = min(console().width, _WIDEST), look(), simulated.game
    show(game.heading, simulated.indices, draw_bets(game), *filter(None, [game.assumed, simulated.simplicity]), "")
    show(draw_figures(simulated, width, style).text(), "")
    if trip:
        show(trip.title, draw_trip_figures(trip, style), "")
        show(draw_plot(trip.plot, width, _PLOT_LINES, style).text(), "", PERFECT_PLAY)
    else:
        show(draw_count_plots(simulated, width, _PLOT_LINES, style).text(), "")
    show(*describe_bankroll_needed(simulated, risk), *simulated.remarks, simulated.run)


def _compare(requests: Requests, risk: Fraction | None, trip_terms: Terms | None, as_json: bool) -> None:
    with progress_bar("Simulating") as progress:
        comparison = compare(requests, progress)
    games = [(name, each, _play_trips(each, trip_terms)) for name, each in comparison.games.items()]
    for name, simulated, _ in games:
        warn(simulated.notice and f"{name}: {simulated.notice}")
    if as_json:
        show_json([{"name": name, **sim_document(simulated, risk, trip)} for name, simulated, trip in games])
        return
    show(*draw_comparison(comparison, look()))
    for name, simulated, trip in games:
        if trip:
            show("", Text(f"{trip.title} at {name}", "bold"), draw_trip_figures(trip, look()))
        show(*(f"{name}: {words}" for words in describe_bankroll_needed(simulated, risk)))


@command("cutcard report", "cutcard report --bankroll 25000 --html ready.html")
@game_options("goal", "bankroll", "rounds_per_hour", "seats")
@click.option("--rounds", type=WHOLE, help="How many to simulate; more narrows the simulation's own error.")
@click.option("--html", type=PATH, help="Write a printable page to this file.")
@force_option
@seed_option
@threads_option
@json_option
def report(html: Path | None, force: bool, as_json: bool, **flags: Any) -> None:
    """Am I ready? Simulate your own game, mistakes included.

    Your recent answers give your rates of mistakes. That player is simulated beside a perfect one at your table.
    "Ready" is earned at the dress rehearsal, `cutcard drill rehearsal`, and lasts 30 days.
    """
    from trainer.app.report.reading import report_document, report_for, report_page  # Slow to import.
    from trainer.display.readiness import draw_report

    if html:
        check_page_path(html, force=force)
    with progress_bar("Simulating") as progress:
        found = report_for(_request_of(**flags), progress)
    warn(found.notice)
    if html:
        with progress_bar("Playing trips") as progress:
            page = report_page(progress)
        save_file(page, html, force=force)
    if as_json:
        show_json(report_document())
    elif html:
        click.echo(f"Wrote {html}")
    else:
        show(*draw_report(found, look()))
        if found.has_assumptions:
            show("To give your table and bankroll, run cutcard and open “Am I ready?”.")
        if any(standard.lesson and not standard.met for standard in found.standards):
            show("Start one with: cutcard drill LESSON")
        elif found.leaks and not found.leaks[0].is_clean:
            show(f"To mend the first leak: cutcard drill {found.leaks[0].lesson}")
        if found.leaks:
            show(found.caveat)
