"""Drawing a simulation's figures, a trip's, and a comparison of games."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from trainer.app.figures import SimulatedGame
from trainer.app.simulation.comparing import GameComparison
from trainer.app.simulation.running import Figures, Simulated
from trainer.app.simulation.trips import TripOutlook
from trainer.display.look import Look
from trainer.display.output import draw_part, draw_phrase
from trainer.display.pictures import Picture, beside

_GAP = 3


def draw_bets(game: SimulatedGame) -> Text:
    return Text.assemble((game.ramp, "bold"), f" · {game.funds}", f"\n{game.methods}" if game.methods else "")


def draw_remarks(remarks: list[str], footnote: str, look: Look) -> Text:
    warnings = [Text(remark, f"bold {look.wrong}") for remark in remarks]
    return Text("\n").join([*warnings, Text(footnote, look.muted)])


def _column(figures: Figures, gap: int, look: Look) -> Picture:
    room = max(len(label) for label, _ in figures) + gap
    return Picture([Text.assemble((label.ljust(room), look.muted), draw_phrase(each, look)) for label, each in figures])


def draw_figures(simulated: Simulated, width: int, look: Look) -> Picture:
    """In two columns where they fit."""
    wide = beside([_column(simulated.hourly, 1, look), _column(simulated.per_round, 1, look)], _GAP, down=0)
    return wide if wide.width <= width else _column(simulated.hourly + simulated.per_round, 1, look)


def draw_trip_figures(trip: TripOutlook, look: Look) -> Text:
    return _column(trip.figures, 2, look).text()


def draw_comparison(comparison: GameComparison, look: Look) -> Iterator[RenderableType]:
    yield from (draw_part(part, look) for part in comparison.ranking)
    for name, heading, facts in comparison.ranked:
        yield Text.assemble("\n", (name, "bold"), f": {heading}")
        yield from (Padding.indent(draw_phrase(fact, look), 2) for fact in facts)
    yield Text(f"\n{comparison.run}", look.muted)
