"""Past answers, each shown again as it was asked, with its explanation."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from trainer.app.play.summary import Review
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.felt import FeltCanvas


class ReviewScreen(BaseScreen):
    GUIDE = "← →  the answer before, or after\n↑ ↓  scroll a long explanation"
    BINDINGS = [
        Binding("left", "move(-1)", "Previous"),
        Binding("right,enter", "move(1)", "Next"),
        Binding("down", "read_on(1)", show=False),
        Binding("up", "read_on(-1)", show=False),
    ]

    def __init__(self, title: str, reviews: Sequence[Callable[[], Review]], place: int = 0) -> None:
        """Each review is worked out when it is shown."""
        super().__init__()
        self._title, self._reviews, self._place = title, reviews, place

    def compose_body(self) -> ComposeResult:
        yield FeltCanvas()

    def on_mount(self) -> None:
        self.action_move(0)

    def action_move(self, step: int) -> None:
        self._place = (self._place + step) % len(self._reviews)
        review, look = self._reviews[self._place](), self.look
        self.title, self.sub_title = f"{self._place + 1} of {len(self._reviews)} · {self._title}", review.game
        verdict = Text.assemble(review.prompt, " ", look.verdict(review.correct, review.words), "  ", review.seconds)
        self.query_one(FeltCanvas).explain(verdict, review.blocks, review.scene)

    def action_read_on(self, direction: int) -> None:
        self.query_one(FeltCanvas).read_on(4 * direction)
