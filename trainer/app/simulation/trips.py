"""What a trip can bring: its figures, and its range of outcomes over time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from trainer.app.calls import page_call
from trainer.app.figures import format_risk, rounded
from trainer.app.handles import held
from trainer.app.output import Tone, Words
from trainer.app.plots import Ink, Plot, Point, Tick, money_plot
from trainer.app.printing import fill_page
from trainer.app.saving import TextFile
from trainer.app.simulation.running import Figures, SimRequest, Simulated, Terms, scenario_of, simulate
from trainer.bankroll.trips import Itinerary, Leg, Trip, TripTerms
from trainer.blackjack.simulation.risk import round_up
from trainer.progress import Progress, in_parts
from trainer.text.spellings import counted, format_money, format_number, format_share

PERFECT_PLAY = "This is perfect play. Mistakes make every figure worse."
_LOW, _HIGH = 0.05, 0.95
_LABEL_HEIGHT = 0.04  # Of a printed plot's.


@held
@dataclass(frozen=True)
class TripOutlook:
    """The plot's line is the usual losing trip, if any lost. `levels` label its axis with whole amounts, for print."""

    title: str
    figures: Figures
    plot: Plot
    levels: list[Tick]
    about: list[str]  # The games of a trip over several, and their bets.
    remarks: list[str]  # Bad news.
    _trip: Trip
    caveat: str = PERFECT_PLAY

    @classmethod
    def of(cls, trip: Trip, games: Sequence[Simulated] = ()) -> "TripOutlook":
        """`games` are those of its legs."""
        hours, plot = trip.terms.hours, _plot(trip)
        title = f"A trip of {format_number(round(hours, 2))} hour{'' if hours == 1 else 's'}"
        bottom, top = plot.bottom.value, plot.top.value
        levels = [0, *(amount for amount in (top, bottom) if abs(amount) > _LABEL_HEIGHT * (top - bottom))]
        legs = list(zip(trip.legs, games, strict=False))
        about = [_describe_leg(leg, simulated) for leg, simulated in legs if leg.game]
        remarks = [f"{leg.game}: {words}" if leg.game else words for leg, each in legs for words in each.remarks]
        ticks = [Tick(amount, _money(amount)) for amount in levels]
        return cls(title, _figures(trip), plot, ticks, about, [*_against_expenses(trip), *dict.fromkeys(remarks)], trip)


def check_trip(terms: Terms) -> None:
    """So that a refusal comes before the wait."""
    TripTerms(**terms)


def plan_trip(simulated: Simulated, terms: Terms, progress: Progress | None = None) -> TripOutlook:
    """With an `itinerary` among the terms, its games are played in place of this one, from the same bankroll."""
    if not terms.get("itinerary"):
        return TripOutlook.of(Trip.of(simulated._outcome, TripTerms(**terms), progress), [simulated])
    bankroll = simulated._outcome.scenario.bankroll
    request = replace(simulated.request, choices={"bankroll": bankroll} if bankroll else {})
    return plan_itinerary(request, terms, progress)[1]


def plan_itinerary(
    request: SimRequest, terms: Terms, progress: Progress | None = None
) -> tuple[Simulated, TripOutlook]:
    """The first game, and the trip. The request's choices are laid over each game."""
    stays: Itinerary = terms["itinerary"]
    requests = {name: request.with_choices(game=name) for name, _ in stays}
    for each in requests.values():
        scenario_of(each)  # Any refusal comes before the wait.
    *steps, for_trips = in_parts(progress, len(requests) + 1)
    games = {name: simulate(requests[name], step) for name, step in zip(requests, steps, strict=True)}
    trip = Trip.over([(name, hours, games[name]._outcome) for name, hours in stays], TripTerms(**terms), for_trips)
    return games[stays[0][0]], TripOutlook.of(trip, [games[name] for name, _ in stays])


@page_call()
def trip_page(simulated: Simulated, trip: TripOutlook) -> TextFile:
    return fill_page("trip", simulated=simulated, trip=trip, caveat=PERFECT_PLAY)


def _money(amount: float) -> str:
    return format_money(rounded(amount), signed=True)


def _chance(share: float) -> str:
    return ">99%" if share == 1 else format_risk(share)


def _describe_leg(leg: Leg, simulated: Simulated) -> str:
    game = simulated.game
    words = (
        f"{leg.game}, {format_number(round(leg.hours, 2))} h: {_money(leg.win)}",
        game.table,
        game.ramp,
        game.methods,
    )
    return f"{' · '.join(filter(None, words))}. {game.assumed}".strip()


def _against_expenses(trip: Trip) -> list[str]:
    if not trip.terms.expenses or trip.net > 0:
        return []
    words = f"This trip does not pay: its expenses are {format_money(trip.terms.expenses)}, and"
    if trip.win <= 0:
        return [f"{words} its play is expected to lose as well."]
    hours = round_up(trip.terms.hours * float(trip.terms.expenses) / trip.win)
    return [f"{words} it would take about {counted(hours, 'hour')} of such play to win them back."]


def _figures(trip: Trip) -> Figures:
    low, high = (_money(trip.played.course_at(share)[-1]) for share in (_LOW, _HIGH))
    rows = [
        ("Expected win", _money(trip.win)),
        ("Nine trips in ten end between", f"{low} and {high}"),
        ("Chance of coming home behind", _chance(trip.played.chance_of_loss)),
        (f"Cash to bring, for a {format_share(trip.terms.risk)} risk", format_money(round_up(trip.cash_needed))),
    ]
    if trip.bankroll is not None and trip.risk is not None:
        rows.append((f"Risk of losing {format_money(trip.bankroll)} on the way", _chance(trip.risk)))
    if expenses := trip.terms.expenses:
        behind = _chance(trip.played.chance_below(float(expenses)))
        rows.append(
            (f"After {format_money(expenses)} of expenses", f"{_money(trip.net)}; {behind} of trips end behind")
        )
    return [(label, Words(figure, Tone.STRONG)) for label, figure in rows]


def _plot(trip: Trip) -> Plot:
    moments = trip.played.moments.tolist()
    loser = [Point(*point) for point in zip(moments, trip.played.usual_loser(), strict=False)]
    reach = zip(moments, trip.played.course_at(_LOW), trip.played.course_at(_HIGH), strict=True)
    band = [Point(moment, trip.win_by(moment), low, high) for moment, low, high in reach]
    title = [("A normal losing trip", Ink.LINE), (". ", Ink.PLAIN)] if loser else []
    title += [("Expectation", Ink.DASHES), (" and, shaded, nine trips in ten", Ink.PLAIN)]
    return money_plot(title, loser, band, trip.terms.hours)
