"""A table session from history, card by card, with the right count beside it."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from trainer.app import CutcardError
from trainer.app.play.replay import Replay, open_replay
from trainer.app.spelling import format_money
from trainer.display.pictures import Picture
from trainer.display.scenes import draw_message
from trainer.display.table import draw_table
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.review import ReviewScreen
from trainer.tui.widgets.canvas import Canvas, spread
from trainer.tui.widgets.felt import FeltCanvas


class ReplayScreen(BaseScreen):
    TITLE = "Replay"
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
        self._session_id, self._place = session_id, 0
        self._replay: Replay | None = None

    def compose_body(self) -> ComposeResult:
        yield from (Canvas(id="count"), FeltCanvas(), Canvas(id="answer"))

    def on_mount(self) -> None:
        try:
            self._replay = replay = open_replay(self._session_id)
        except CutcardError as error:
            words = f"{str(error)[0].upper()}{str(error)[1:]}."
            self.query_one(FeltCanvas).show(partial(draw_message, words))
        else:
            self.title, self.sub_title = f"Replay · {replay.title}", replay.game
            self._go_to(0)

    def _go_to(self, place: int) -> None:
        if not (replay := self._replay):
            return
        self._place = min(max(place, 0), replay.frames - 1)
        frame, look = replay.frame(self._place), self.look
        self.query_one(FeltCanvas).show(partial(draw_table, frame.felt, replay.sign, look=look))
        count = Text(frame.counts, f"bold {look.accent}")
        self.query_one("#count", Canvas).show(lambda width, _: Picture([spread(count, Text(frame.where), width)]))
        errors = frame.error or f"Errors in this session: {len(replay.errors) or 'none'}"
        tags = Text("   ").join(Text.assemble(look.chip(card), f" {tag}") for card, tag in frame.tags)
        lines = (
            look.verdict(bool(frame.verdict.correct), frame.verdict.words) if frame.verdict else tags,
            Text(frame.note),
            Text(f"Chips {format_money(frame.felt.bankroll)} · {errors}", look.muted),
        )
        answer = self.query_one("#answer", Canvas)
        answer.show(lambda width, _: Picture([spread(each, Text(), width) for each in lines]))

    def on_canvas_clicked(self) -> None:
        self.action_step(1)

    def action_step(self, frames: int) -> None:
        self._go_to(self._place + frames)

    def action_round(self, direction: int) -> None:
        if self._replay:
            self._go_to(self._nearest(self._replay.rounds, direction, self._place))

    def action_error(self, direction: int) -> None:
        """Past the last error it starts again from the first."""
        if self._replay and (errors := self._replay.errors):
            self._go_to(self._nearest(errors, direction, errors[0 if direction > 0 else -1]))
        else:
            self.notify("There were no errors in this session.")

    def _nearest(self, places: Sequence[int], direction: int, otherwise: int) -> int:
        return next((place for place in places[::direction] if (place - self._place) * direction > 0), otherwise)

    def action_explain(self) -> None:
        if self._replay and (review := self._replay.frame(self._place).review):
            self.app.push_screen(ReviewScreen(self._replay.title, [lambda: review]))
