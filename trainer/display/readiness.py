"""Drawing the readiness report."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from trainer.app.report.record import LEAK_HEADINGS, STANDARD_HEADINGS, ReadinessReport
from trainer.display.look import Look
from trainer.display.output import draw_phrase
from trainer.display.simulation import draw_bets

_LEAKS_DETAILED, _DETAILS_SHOWN = 2, 5


def draw_verdict(report: ReadinessReport, look: Look) -> Text:
    return Text.assemble(draw_phrase(report.headline, look), "\n", report.reasoning)


def draw_rows(headings: Sequence[str], rows: Iterable[Sequence[str]], look: Look, words: int = -1) -> Grid:
    """Only the column of `words` wraps. Those between it and the first hold figures."""
    grid = Grid(box=None, pad_edge=False, header_style=f"not bold {look.muted}")
    words %= len(headings)
    for place, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if 0 < place < words else "left", no_wrap=place != words)
    for row in rows:
        grid.add_row(*map(Text, row[: len(headings)]))
    return grid


def draw_report(report: ReadinessReport, look: Look) -> Iterator[RenderableType]:
    yield from (report.game.heading, draw_bets(report.game))
    yield from filter(None, [report.game.assumed])
    yield from ("", draw_verdict(report, look), "")
    if report.leaks:
        yield from (draw_rows(report.prospects.headings, report.prospects.rows, look), "")
        leaks = [(leak.name, leak.cost, leak.interval, leak.habit) for leak in report.leaks]
        yield draw_rows(LEAK_HEADINGS, leaks, look)
        yield from (*report.footnotes, "")
        for leak in report.leaks[:_LEAKS_DETAILED]:
            if leak.details:
                yield "\n  ".join([f"{leak.name}:", *leak.details[:_DETAILS_SHOWN]]) + "\n"
    headings = STANDARD_HEADINGS[:-1] if all(each.met for each in report.standards) else STANDARD_HEADINGS
    standards = [(f"{each.sign} {each.name}", each.detail, each.next_step) for each in report.standards]
    yield from (draw_rows(headings, standards, look, words=1), "")
