"""A trip's figures and its range of outcomes, for the screen and for a printed page."""

from collections.abc import Sequence
from html import escape

from rich.text import Text

from trainer.bankroll.scenario import Outcome
from trainer.bankroll.trips import Trip
from trainer.blackjack.simulation.risk import round_up
from trainer.display.look import Look
from trainer.display.pages import page, paragraphs
from trainer.display.plots import Plot, Point, money_plot
from trainer.display.simulation import describe_bets, describe_game, describe_indices, format_risk, remarks
from trainer.text.spellings import format_money, format_number, format_share

CAVEAT = "This is perfect play. Mistakes make every figure worse."
_LOW, _HIGH = 0.05, 0.95
TRIP_STYLE = """
.trip { break-inside: avoid }
.trip th { font-weight: normal; width: 55% }
.trip th, .trip td { text-align: left; border-width: 0 0 1px; border-color: #c9c9c9 }
.trip td { font-weight: bold }
.trip svg { display: block; width: 100%; height: auto; margin: 1em 0; font-size: 11px; overflow: visible }
"""
_WIDTH, _HEIGHT, _MARGIN = 620, 300, 64


def _money(amount: float) -> str:
    """To two figures, or three from 10,000 up: finer would only show the luck of the trips played."""
    return format_money(round(float(f"{amount:.{3 if abs(amount) >= 1e4 else 2}g}")), signed=True)


def _chance(share: float) -> str:
    return ">99%" if share == 1 else format_risk(share)


def trip_title(trip: Trip) -> str:
    return f"A trip of {format_number(round(trip.terms.hours, 2))} hour{'' if trip.terms.hours == 1 else 's'}"


def trip_rows(trip: Trip) -> list[tuple[str, str]]:
    rows = [
        ("Expected win", _money(trip.win)),
        (
            "Nine trips in ten end between",
            f"{_money(trip.course_at(_LOW)[-1])} and {_money(trip.course_at(_HIGH)[-1])}",
        ),
        ("Chance of coming home behind", _chance(trip.played.chance_of_loss)),
        (f"Cash to bring, for a {format_share(trip.terms.risk)} risk", format_money(round_up(trip.cash_needed))),
    ]
    if trip.bankroll is not None and trip.risk is not None:
        rows.append((f"Risk of losing {format_money(trip.bankroll)} on the way", _chance(trip.risk)))
    return rows


def draw_trip_figures(trip: Trip, look: Look) -> Text:
    rows = trip_rows(trip)
    room = max(len(label) for label, _ in rows) + 2
    return Text("\n").join(Text.assemble((label.ljust(room), look.muted), (figure, "bold")) for label, figure in rows)


def _lines(trip: Trip) -> tuple[list[Point], list[Point]]:
    """The usual losing trip, and the expectation with its band."""
    moments = trip.played.moments.tolist()
    loser = [Point(*point) for point in zip(moments, trip.usual_loser(), strict=False)]
    band = zip(moments, trip.course_at(_LOW), trip.course_at(_HIGH), strict=True)
    return loser, [Point(moment, moment * trip.win, low, high) for moment, low, high in band]


def trip_plot(trip: Trip, look: Look) -> Plot:
    loser, band = _lines(trip)
    title = Text.assemble(("Expectation", look.accent), " and, shaded, nine trips in ten")
    if loser:
        title = Text.assemble(("A normal losing trip", f"bold {look.right}"), ". ", title)
    return money_plot(title, loser, band, trip.terms.hours)


def _drawing(trip: Trip) -> str:
    loser, band = _lines(trip)
    lows, highs = ([Point(point.across, point[edge] or 0) for point in band] for edge in (2, 3))
    amounts = [point.value for point in (*loser, *band, *lows, *highs)]
    bottom, top = min(amounts), max(*amounts, min(amounts) + 1)

    def down(amount: float) -> float:
        return round(_HEIGHT * (top - amount) / (top - bottom), 1)

    def path(points: Sequence[Point], style: str) -> str:
        places = " ".join(f"{_MARGIN + across * _WIDTH:.1f},{down(value)}" for across, value, *_ in points)
        return f'<polyline points="{places}" {style}/>'

    def label(across: float, below: float, words: str, anchor: str = "end") -> str:
        return f'<text x="{across}" y="{below + 4}" text-anchor="{anchor}">{escape(words)}</text>'

    marked = [0.0, *(amount for amount in (top, bottom) if abs(down(amount) - down(0)) > 12)]
    parts = [
        path([*lows, *reversed(highs)], 'fill="#dcebe3"'),
        path([Point(0, 0), Point(1, 0)], 'stroke="#8a8a8a"'),
        path(band, 'fill="none" stroke="#14503c" stroke-width="2" stroke-dasharray="6 4"'),
        path(loser, 'fill="none" stroke="#b3261e" stroke-width="2"'),
        *(label(_MARGIN - 6, down(amount), _money(amount)) for amount in marked),
        label(_MARGIN, _HEIGHT + 14, "0", "start"),
        label(_MARGIN + _WIDTH, _HEIGHT + 14, f"{format_number(round(trip.terms.hours, 2))} hours"),
    ]
    size = f"0 0 {_MARGIN + _WIDTH} {_HEIGHT + 20}"
    return f'<svg viewBox="{size}" role="img" aria-label="Winnings over the trip">{"".join(parts)}</svg>\n'


def trip_html(trip: Trip) -> str:
    """The figures and the picture, for a page that has `TRIP_STYLE`."""
    key = "The dashed line is the expected win. At any hour, nine trips in ten are within the shaded band."
    if trip.usual_loser():
        key += " The solid line is a normal losing trip: half of those that lose end worse."
    rows = "".join(f"<tr><th>{escape(label)}</th><td>{escape(figure)}</td></tr>\n" for label, figure in trip_rows(trip))
    return f'<div class="trip"><table>\n{rows}</table>\n{_drawing(trip)}{paragraphs([key])}</div>\n'


def trip_page(trip: Trip, outcome: Outcome) -> str:
    about = describe_game(trip.scenario), describe_bets(trip.scenario).plain, describe_indices(outcome)
    body = (
        paragraphs([*about, *filter(None, [trip.scenario.assumed_line])])
        + trip_html(trip)
        + paragraphs([*remarks(outcome), CAVEAT])
    )
    return page(trip_title(trip), body, TRIP_STYLE)
