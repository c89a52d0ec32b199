"""A table session from history, card by card, with the right count beside it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from trainer.display.pictures import Picture
from trainer.display.scenes import draw_words
from trainer.display.table import draw_table
from trainer.errors import CutcardError
from trainer.practice.kinds.table.questions import Decided
from trainer.practice.kinds.table.replay import Frame, describe_count
from trainer.practice.kinds.table.scoring import is_error, table_verdict
from trainer.runner.summary import read_replay
from trainer.text.spellings import format_count, format_money
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.review import ReviewScreen
from trainer.tui.widgets.canvas import Canvas, spread
from trainer.tui.widgets.felt import FeltCanvas
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar


class ReplayScreen(BaseScreen):
    GUIDE = """\
← →       the card before, or after
↑ ↓       the round before, or after
E B       the next error, or back to the last
Home End  the start, or the end
Enter     explain the answer that is shown

The count is a perfect counter's, after the cards shown."""
    DEFAULT_CSS = "ReplayScreen #count { height: 1; padding: 0 1; } ReplayScreen #answer { height: 3; padding: 0 1; }"
    BINDINGS = [
        Binding("left", "step(-1)", "Back", show=False),
        Binding("right,space", "step(1)", "Card", key_display="← →"),
        Binding("up", "round(-1)", show=False),
        Binding("down", "round(1)", "Round", key_display="↑ ↓"),
        Binding("e,E", "error(1)", "Next error"),
        Binding("b,B", "error(-1)", show=False),
        Binding("home", "step(-1000000000)", show=False),
        Binding("end", "step(1000000000)", show=False),
        Binding("enter", "explain", "Explain"),
    ]

    def __init__(self, session_id: int) -> None:
        super().__init__()
        self._session_id, self._title, self._place = session_id, "", 0
        self._frames: list[Frame] = []
        self._errors: list[int] = []

    def compose(self) -> ComposeResult:
        yield from (TitleBar("Replay"), Canvas(id="count"), FeltCanvas(self.look), Canvas(id="answer"))
        yield KeyBar()

    def on_mount(self) -> None:
        try:
            self._load()
        except CutcardError as error:
            words = f"{str(error)[0].upper()}{str(error)[1:]}."
            self.query_one(FeltCanvas).show(lambda width, height: draw_words(words, width).placed(width, height))
        self._go_to(0)

    def _load(self) -> None:
        self._title, self._frames = read_replay(self._session_id)
        self._errors = [n for n, frame in enumerate(self._frames) if frame.result and is_error(frame.result)]
        self.query_one(TitleBar).set(f"Replay · {self._title}", self._frames[0].game.describe())

    def _go_to(self, place: int) -> None:
        if not self._frames:
            return
        self._place = min(max(place, 0), len(self._frames) - 1)
        frame, look = self._frames[self._place], self.look
        felt, opening = frame.felt(), frame.record.opening
        self.query_one(FeltCanvas).show(lambda width, height: draw_table(felt, frame.game, width, height, look))
        where = Text(f"Shoe {opening.shoe} · round {opening.number}")
        count = Text(
            describe_count(frame.running_count, frame.unseen, frame.aces_seen, frame.game), f"bold {look.accent}"
        )
        self.query_one("#count", Canvas).show(lambda width, _: Picture([spread(count, where, width)]))
        if self._place in self._errors:
            errors = f"Error {self._errors.index(self._place) + 1} of {len(self._errors)}"
        else:
            errors = f"Errors in this session: {len(self._errors) or 'none'}"
        foot = Text(f"Chips {format_money(felt.bankroll)} · {errors}", look.muted)
        lines = [*self._describe(frame), foot]
        self.query_one("#answer", Canvas).show(
            lambda width, _: Picture([spread(line, Text(), width) for line in lines])
        )

    def _describe(self, frame: Frame) -> tuple[Text, Text]:
        if frame.result:
            question = frame.result.question
            verdict = self.look.verdict(not is_error(frame.result), table_verdict(frame.result))
            return verdict, Text(question.finding if isinstance(question, Decided) else "")
        cards = frame.record.steps[frame.steps - 1].cards
        tags = (Text.assemble(self.look.chip(c), f" {format_count(frame.game.system.tag(c))}") for c in cards)
        left = frame is self._frames[-1] and not frame.record.finished
        return Text("   ").join(tags), Text("You left here, and the round was called off." if left else "")

    def on_canvas_clicked(self) -> None:
        self.action_step(1)

    def action_step(self, frames: int) -> None:
        self._go_to(self._place + frames)

    def action_round(self, direction: int) -> None:
        frames = self._frames
        starts = [n for n, frame in enumerate(frames) if not n or frame.record is not frames[n - 1].record]
        self._go_to(self._nearest(starts, direction, self._place))

    def action_error(self, direction: int) -> None:
        """Past the last error it starts again from the first."""
        if self._errors:
            self._go_to(self._nearest(self._errors, direction, self._errors[0 if direction > 0 else -1]))
        else:
            self.notify("There were no errors in this session.")

    def _nearest(self, places: list[int], direction: int, otherwise: int) -> int:
        return next((place for place in places[::direction] if (place - self._place) * direction > 0), otherwise)

    def action_explain(self) -> None:
        if self._frames and (result := self._frames[self._place].result):
            self.app.push_screen(ReviewScreen(self._title, [result]))
