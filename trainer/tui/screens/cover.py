"""What cover costs, beside what it hides."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app.simulation.cover import HEADINGS, KEY, CoverPrices, price_cover, with_cover
from trainer.app.simulation.running import SimRequest
from trainer.display.plots import draw_plot
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.listing import Listing


class CoverScreen(WorkingScreen):
    TITLE = "The price of cover"
    GUIDE = "\n\n".join(["Enter  simulate the chosen set; A there adopts it\nTab    turn to the other plot", *KEY])
    DEFAULT_CSS = """
    CoverScreen #plot { height: 1fr; margin: 0 1; max-width: 110; }
    CoverScreen DataTable { height: 1fr; margin: 0 1; }
    CoverScreen #status { min-height: 3; }
    """
    BINDINGS = [
        Binding("tab", "turn", "Other plot", priority=True),
    ]

    def __init__(self, request: SimRequest, on_chosen: Callable[[SimRequest], None]) -> None:
        super().__init__()
        self._request, self._on_chosen, self._plot = request, on_chosen, 0
        self._prices: CoverPrices | None = None

    def compose_body(self) -> ComposeResult:
        yield from (Canvas(id="plot"), Listing(HEADINGS), Static(id="status"))

    def on_mount(self) -> None:
        self.work("Pricing every set of rules", partial(price_cover, self._request), self._show)

    def _show(self, prices: CoverPrices) -> None:
        self._prices, self.sub_title = prices, prices.game.heading
        self.query_one(Listing).fill(map(Text, line.cells) for line in prices.lines)
        self.query_one("#plot", Canvas).show(partial(draw_plot, prices.plots[self._plot], look=self.look))

    def on_data_table_row_highlighted(self, event: Listing.RowHighlighted) -> None:
        assert self._prices
        self.say(f"{self._prices.lines[event.cursor_row].words.capitalize()}. Enter simulates it.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return True if self._prices or action == "leave" else None

    def action_turn(self) -> None:
        assert self._prices
        self._plot = (self._plot + 1) % len(self._prices.plots)
        self._show(self._prices)

    def on_data_table_row_selected(self) -> None:
        assert self._prices
        chosen = with_cover(self._prices.request, self._prices.lines[self.query_one(Listing).cursor_row].cover)
        self.app.leave()
        self._on_chosen(chosen)
