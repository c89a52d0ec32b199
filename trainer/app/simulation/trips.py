"""What a trip can bring: its figures, and its range of outcomes over time."""

from dataclasses import dataclass

from trainer.app.calls import page_call
from trainer.app.figures import format_risk, rounded
from trainer.app.handles import held
from trainer.app.output import Tone, Words
from trainer.app.plots import Ink, Plot, Point, Tick, money_plot
from trainer.app.printing import fill_page
from trainer.app.saving import TextFile
from trainer.app.simulation.running import Figures, Simulated, Terms
from trainer.bankroll.trips import Trip, TripTerms
from trainer.blackjack.simulation.risk import round_up
from trainer.progress import Progress
from trainer.text.spellings import format_money, format_number, format_share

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
    _trip: Trip
    caveat: str = PERFECT_PLAY

    @classmethod
    def of(cls, trip: Trip) -> "TripOutlook":
        hours, plot = trip.terms.hours, _plot(trip)
        title = f"A trip of {format_number(round(hours, 2))} hour{'' if hours == 1 else 's'}"
        bottom, top = plot.bottom.value, plot.top.value
        levels = [0, *(amount for amount in (top, bottom) if abs(amount) > _LABEL_HEIGHT * (top - bottom))]
        return cls(title, _figures(trip), plot, [Tick(amount, _money(amount)) for amount in levels], trip)


def check_trip(terms: Terms) -> None:
    """So that a refusal comes before the wait."""
    TripTerms(**terms)


def plan_trip(simulated: Simulated, terms: Terms, progress: Progress | None = None) -> TripOutlook:
    return TripOutlook.of(Trip.of(simulated._outcome, TripTerms(**terms), progress))


@page_call()
def trip_page(simulated: Simulated, trip: TripOutlook) -> TextFile:
    return fill_page("trip", simulated=simulated, trip=trip, caveat=PERFECT_PLAY)


def _money(amount: float) -> str:
    return format_money(rounded(amount), signed=True)


def _chance(share: float) -> str:
    return ">99%" if share == 1 else format_risk(share)


def _figures(trip: Trip) -> Figures:
    low, high = (_money(trip.course_at(share)[-1]) for share in (_LOW, _HIGH))
    rows = [
        ("Expected win", _money(trip.win)),
        ("Nine trips in ten end between", f"{low} and {high}"),
        ("Chance of coming home behind", _chance(trip.played.chance_of_loss)),
        (f"Cash to bring, for a {format_share(trip.terms.risk)} risk", format_money(round_up(trip.cash_needed))),
    ]
    if trip.bankroll is not None and trip.risk is not None:
        rows.append((f"Risk of losing {format_money(trip.bankroll)} on the way", _chance(trip.risk)))
    return [(label, Words(figure, Tone.STRONG)) for label, figure in rows]


def _plot(trip: Trip) -> Plot:
    moments = trip.played.moments.tolist()
    loser = [Point(*point) for point in zip(moments, trip.usual_loser(), strict=False)]
    reach = zip(moments, trip.course_at(_LOW), trip.course_at(_HIGH), strict=True)
    band = [Point(moment, moment * trip.win, low, high) for moment, low, high in reach]
    title = [("A normal losing trip", Ink.LINE), (". ", Ink.PLAIN)] if loser else []
    title += [("Expectation", Ink.DASHES), (" and, shaded, nine trips in ten", Ink.PLAIN)]
    return money_plot(title, loser, band, trip.terms.hours)
