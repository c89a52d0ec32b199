"""Past answers, each shown again as it was asked, with its explanation."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from trainer.display.scenes import draw_scene
from trainer.practice.lessons.questions import Result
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

    def __init__(self, title: str, results: Sequence[Result], place: int = 0) -> None:
        super().__init__()
        self._title, self._results, self._place = title, results, place

    def compose(self) -> ComposeResult:
        yield from (TitleBar(""), FeltCanvas(self.look), KeyBar())

    def on_mount(self) -> None:
        self.action_move(0)

    def action_move(self, step: int) -> None:
        self._place = (self._place + step) % len(self._results)
        result = self._results[self._place]
        scene = result.question.scene(result.game)
        self.query_one(TitleBar).set(
            f"{self._place + 1} of {len(self._results)} · {self._title}", result.game.describe()
        )
        felt = self.query_one(FeltCanvas)
        felt.show(partial(draw_scene, scene, look=self.look))
        verdict = Text.assemble(
            f"{result.question.prompt} ",
            self.look.verdict(result.grade.correct, result.verdict),
            f"  {result.seconds:.1f}s",
        )
        felt.explain(verdict, result.explain(), keep_felt=not scene.flashes)

    def action_read_on(self, direction: int) -> None:
        self.query_one(FeltCanvas).read_on(4 * direction)
