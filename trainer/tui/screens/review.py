"""Past answers, each shown again as it was asked, with its explanation."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from trainer.app.summary import Review
from trainer.display.scenes import draw_scene
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.felt import FeltCanvas
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar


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

    def compose(self) -> ComposeResult:
        yield from (TitleBar(""), FeltCanvas(self.look), KeyBar())

    def on_mount(self) -> None:
        self.action_move(0)

    def action_move(self, step: int) -> None:
        self._place = (self._place + step) % len(self._reviews)
        review, felt = self._reviews[self._place](), self.query_one(FeltCanvas)
        self.query_one(TitleBar).set(f"{self._place + 1} of {len(self._reviews)} · {self._title}", review.game)
        felt.show(partial(draw_scene, review.scene, look=self.look) if review.scene else None)
        verdict = Text.assemble(
            review.prompt, " ", self.look.verdict(review.correct, review.words), "  ", review.seconds
        )
        felt.explain(verdict, review.blocks, keep_felt=review.scene is not None)

    def action_read_on(self, direction: int) -> None:
        self.query_one(FeltCanvas).read_on(4 * direction)
