"""Simulating a game that is played perfectly."""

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
from trainer.app.simulation.itineraries import parse_itinerary
from trainer.app.simulation.running import (
    SimRequest,
    Simulated,
    Terms,
    describe_bankroll_needed,
    has_bankroll,
    simulate,
)
from trainer.app.simulation.targets import TargetOutlook, chase_target, check_typed_target
from trainer.app.simulation.trips import PERFECT_PLAY, TripOutlook, check_trip, plan_itinerary, plan_trip, trip_page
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

rounds_option = click.option("--rounds", type=WHOLE, help="How many to play; 1e8 unless given.")
threads_option = click.option("--threads", type=WHOLE, help="One for each core unless given. No result depends on it.")


def _or_usual(key: str, help_: str) -> str:
    return f"{help_}; {_USUAL[key]} unless given."


def request_of(rounds: int | None, seed: int | None, threads: int | None, **flags: Any) -> SimRequest:
    return SimRequest(chosen(flags), rounds, SimRequest.seed if seed is None else seed, threads)


@command(
    'cutcard sim --rules "6D S17 DAS LS" --ramp "0:1 1:2 2:4 3:8"',
    "cutcard sim --back-count 2:0 --seats 4",
    "cutcard sim --suggest --bankroll 20000 --spread 10 --chip 25",
    'cutcard sim --ramp "1:1 2:2 3:2x3 4:2x6" --wong-out -2',
    "cutcard sim --hours 20 --trip-bankroll 4000",
    'cutcard sim --itinerary "Shoe 12h, Pitch 8h" --expenses 600',
    "cutcard sim --cover no-raise-after-loss --bankroll 10000 --target 20000",
    "cutcard sim --game Riverside --game Downtown",
)
@game_options(*FIGURE_KEYS, several=True)
@rounds_option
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
@click.option("--itinerary", metavar="STAYS", help="Plan a trip over saved games: Shoe 12h, Pitch 8h.")
@click.option("--expenses", type=_MONEY, help="What the trip costs, to set against its win.")
@click.option("--trip-bankroll", type=_MONEY, help="The money taken on it; all, unless given.")
@click.option("--html", type=PATH, help="Write the trip as a printable page to this file.")
@click.option("--target", metavar="MONEY", help="Give the chance of the bankroll reaching this before it is lost.")
@force_option
@seed_option
@threads_option
@json_option
def sim(games: tuple[str, ...], adopt: str | None, html: Path | None, force: bool, as_json: bool, **flags: Any) -> None:
    """Simulate perfect play: win rate, swings and risk of ruin.

    What the flags leave out comes from your settings. A --ramp is bet in plain units, whatever the table's
    limits, unless --limits is given too.
    """
    risk, target = flags["risk"], flags.pop("target")
    ramp_terms, trip_terms = _take_ramp_terms(flags), _take_trip_terms(flags, risk, html)
    if html:
        check_page_path(html, force=force)
    has_limits = flags["ramp"] is None or flags["limits"] is not None or adopt is not None

    def request_at(game: str | None) -> SimRequest:
        request = replace(request_of(**flags, game=game), has_limits=has_limits, suggest=ramp_terms)
        if ramp_terms is not None and not has_bankroll(request):
            raise InputError(_NO_BANKROLL)
        if target is not None:
            check_typed_target(request, target)
        return request

    names = saved_names(games)
    if trip_terms and "itinerary" in trip_terms:
        if games or adopt is not None or target is not None:
            raise InputError("--itinerary names its own games, so leave out --game, --adopt and --target")
        _travel(request_at(None), risk, trip_terms, html, force, as_json)
        return
    if len(games) > 1:
        if adopt is not None or html or target is not None:
            raise InputError("--adopt, --html and --target are for one game, so give one --game")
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
        _print(simulated, trip, html, force)
    with progress_bar("Playing for the target") as progress:
        chased = None if target is None else chase_target(simulated, target, progress)
    if as_json:
        show_json(sim_document(simulated, risk, trip, chased))
    else:
        _show(simulated, risk, trip, chased)


def _print(simulated: Simulated, trip: TripOutlook, html: Path, force: bool) -> None:
    save_file(trip_page(simulated, trip), html, force=force)
    warn(f"Wrote {html}")


def _travel(
    request: SimRequest, risk: Fraction | None, terms: Terms, html: Path | None, force: bool, as_json: bool
) -> None:
    with progress_bar("Simulating") as progress:
        first, trip = plan_itinerary(request, terms, progress)
    if html:
        _print(first, trip, html, force)
    if as_json:
        show_json(sim_document(first, risk, trip))
    else:
        show(*trip.about, "")
        _show_trip(trip)
        show(*trip.remarks)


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
    hours, itinerary, bankroll, expenses = map(flags.pop, ("hours", "itinerary", "trip_bankroll", "expenses"))
    if hours is None and itinerary is None:
        if bankroll is not None or expenses is not None or html:
            raise InputError("--trip-bankroll, --expenses and --html go with --hours or --itinerary")
        return None
    if hours is not None and itinerary is not None:
        raise InputError("--itinerary gives the hours at each game, so leave out --hours")
    length = {"hours": hours} if itinerary is None else {"itinerary": parse_itinerary(itinerary)}
    check_trip(terms := {**length, "bankroll": bankroll, "expenses": expenses} | ({"risk": risk} if risk else {}))
    return terms


def _play_trips(simulated: Simulated, terms: Terms | None) -> TripOutlook | None:
    with progress_bar("Playing trips") as progress:
        return plan_trip(simulated, terms, progress) if terms else None


def _show_trip(trip: TripOutlook) -> None:
    show(trip.title, draw_trip_figures(trip, look()), "")
    show(draw_plot(trip.plot, min(console().width, _WIDEST), _PLOT_LINES, look()).text(), "", PERFECT_PLAY)


def _show(simulated: Simulated, risk: Fraction | None, trip: TripOutlook | None, target: TargetOutlook | None) -> None:
    width, style, game = min(console().width, _WIDEST), look(), simulated.game
    show(game.heading, simulated.indices, draw_bets(game), *filter(None, [game.assumed, simulated.simplicity]), "")
    show(draw_figures(simulated, width, style).text(), "")
    if trip:
        _show_trip(trip)
    else:
        show(draw_count_plots(simulated, width, _PLOT_LINES, style).text(), "")
    if target:
        show(target.words)
    show(*describe_bankroll_needed(simulated, risk), *(trip or simulated).remarks, simulated.run)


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
            show(*(words for words in trip.remarks if words not in simulated.remarks))
        show(*(f"{name}: {words}" for words in describe_bankroll_needed(simulated, risk)))
