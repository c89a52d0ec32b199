"""The readiness report on one printed sheet, with a trip on its back."""

from collections.abc import Iterable, Sequence
from datetime import date
from html import escape

from trainer.bankroll.trips import Trip, TripTerms
from trainer.display import readiness
from trainer.display.pages import page, paragraphs
from trainer.display.simulation import describe_bets
from trainer.display.trips import TRIP_STYLE, trip_html, trip_title
from trainer.progress import Progress
from trainer.readiness.evidence import DRILL_DAYS
from trainer.readiness.report import Range, Report

_STYLE = """
h2 { font-size: 12pt; margin: 1.1em 0 0 }
th, td { border-width: 0 0 1px; border-color: #c9c9c9; text-align: right; white-space: nowrap }
tr > :first-child, .words tr > *, .leaks tr > :last-child { text-align: left }
.leaks tr > :first-child, .leaks tr > :last-child, .words tr > :nth-child(2) { white-space: normal }
.leaks, .words { font-size: 9.5pt; line-height: 1.15 }
.verdict { border-left: 4px solid #14503c; background: #f1f5f2; padding: .6em .9em; margin: .9em 0 }
.verdict b { display: block; font-size: 13pt }
.small { font-size: 9pt; color: #444 }
svg { display: block; width: 24mm; height: 4mm; overflow: visible }
ul { margin: .3em 0 }
"""


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "") -> str:
    """`rows` hold HTML."""
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    return f'<table class="{kind}">\n<tr>{head}</tr>\n{body}</table>\n'


def _escaped(rows: Iterable[Sequence[str]]) -> list[list[str]]:
    return [list(map(escape, row)) for row in rows]


def _bars(ranges: Sequence[Range]) -> list[str]:
    """A bar for each value with a line across its interval, all to one scale."""
    least, most = min(0, *(each.low for each in ranges)), max(0, *(each.high for each in ranges))

    def across(amount: float) -> float:
        return round(100 * (amount - least) / (most - least or 1), 1)

    return [
        '<svg viewBox="0 0 100 12" preserveAspectRatio="none" aria-hidden="true">'
        f'<path d="M{across(0)} 6H{across(value)}" stroke="#8fc2ab" stroke-width="10"/>'
        f'<path d="M{across(low)} 6H{across(high)}M{across(0)} 0V12" stroke="#16161a"/></svg>'
        for value, low, high in ranges
    ]


def _findings(report: Report) -> str:
    rows, bars = _escaped(readiness.leak_rows(report)), _bars([leak.at_equal_risk for leak in report.leaks])
    leaks = [
        [f'{row[0]}<div class="small">{escape(leak.finding.lesson)}</div>', *row[1:3], bar, row[3]]
        for row, bar, leak in zip(rows, bars, report.leaks, strict=True)
    ]
    headings = "Leak, and its lesson", *readiness.LEAK_HEADINGS[1:3], "", readiness.LEAK_HEADINGS[3]
    cells = "".join(f"<li>{escape(line)}</li>" for leak in report.leaks for line in readiness.leak_details(leak, 2))
    method = (
        f"From {sum(each.answers for each in report.player.findings):,} answers of the last {DRILL_DAYS} days, and "
        f"{report.scenario.rounds:,} simulated rounds ({report.scenario.describe_seating()}). "
        "Your intervals include the doubt about your mistakes. They are for the long-run average: a single hour "
        "swings by the SD. The risk of ruin is that of ever losing the whole bankroll without resizing the bets. Each "
        "leak is priced alone, so they need not add up to the gap between the players."
    )
    prospects = _table(readiness.prospect_headings(report), _escaped(readiness.prospect_rows(report)))
    return (
        f"<h2>An hour at your table</h2>\n{prospects}"
        f"<h2>Where the money goes</h2>\n{_table(headings, leaks, 'leaks')}"
        + (f'<ul class="small">{cells}</ul>\n' if cells else "")
        + paragraphs([*readiness.footnotes(report), method, report.notice], "small")
    )


def _trip(report: Report, progress: Progress | None) -> str:
    if not report.you:
        return ""
    trip = Trip.with_flaws(report.scenario, report.you.total, report.player.flaws, TripTerms(), progress)
    return f'<h2 style="break-before: page">{escape(trip_title(trip))}, as you play today</h2>\n{trip_html(trip)}'


def report_page(report: Report, progress: Progress | None = None) -> str:
    """It plays the user's trips, which takes a few seconds."""
    game = report.scenario.game
    about = f"{date.today():%d %B %Y} · {game.describe()}", f"{game.rules.describe()}."
    checklist = _table(readiness.STANDARD_HEADINGS, _escaped(readiness.standard_rows(report)), "words")
    verdict = f"<b>{escape(readiness.headline(report))}</b>{escape(readiness.reasoning(report))}"
    body = (
        paragraphs([*about, describe_bets(report.scenario).plain, report.scenario.assumed_line])
        + f'<div class="verdict">{verdict}</div>\n'
        + (_findings(report) if report.leaks else "")
        + f"<h2>Before you play</h2>\n{checklist}{paragraphs([readiness.CAVEAT])}"
        + _trip(report, progress)
    )
    return page("Am I ready?", body, _STYLE + TRIP_STYLE)
