"""The base of the screens that run against the clock: painting, waiting and pausing.

A subclass writes one coroutine, `run`, from the steps here.
"""

import asyncio
import math
from collections.abc import Callable, Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.app import CutcardError
from trainer.app.cues import Block
from trainer.display.pictures import Picture
from trainer.display.scenes import draw_words
from trainer.tui.screens.base import BaseScreen
from trainer.tui.timing import ENTER, Keyboard, Press, Stopwatch, character_of
from trainer.tui.widgets.canvas import Canvas, Draw
from trainer.tui.widgets.felt import FeltCanvas
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.prompt_bar import PromptBar
from trainer.tui.widgets.title_bar import TitleBar

_TICK = 0.1
_WIDEST_PAGE = 170
_LONGEST_PASTE = 100


class TimedScreen(BaseScreen):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    TimedScreen #status { height: 1; padding: 0 1; }
    TimedScreen PromptBar.-short { height: 1; }
    """
    BINDINGS = [
        Binding("space", "pause", "Pause"),
        Binding("escape", "leave", "Leave"),
        Binding("down,pagedown", "read_on(1)", show=False),
        Binding("up,pageup", "read_on(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.keyboard = Keyboard()
        self.clock = Stopwatch()
        self.paused = self.has_begun = False
        self.felt = FeltCanvas(self.look)
        self.status = Canvas(lambda width, _: Picture([self.draw_status(width)] if self.has_begun else []), id="status")
        self._page_text = Static()
        self.page = VerticalScroll(self._page_text, classes="page", can_focus=False)
        self.prompt_bar = PromptBar(self.look)
        self._on_felt: Draw | None = None
        self.asked: tuple[float, float | None] | None = None  # When a timed question went up, and its seconds.
        self.takes_spaces = False
        self._on_page: Callable[[int, int], Text] = lambda *_: Text()

    def compose(self) -> ComposeResult:
        self.felt.display = False
        self.prompt_bar.add_class("-short")
        yield from (TitleBar(""), self.status, self.page, self.felt, self.prompt_bar, KeyBar())

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)
        self.app.app_suspend_signal.subscribe(self, lambda _: self.set_paused(True), immediate=True)
        self.run_worker(self._run())

    async def run(self) -> None:
        raise NotImplementedError

    def draw_status(self, width: int) -> Text:
        raise NotImplementedError

    def restart(self) -> None:
        """Run again, after the last run was cancelled wherever it stood."""
        self.asked, self.takes_spaces = None, False
        self.show(self._on_felt)
        self.set_paused(False)
        self.run_worker(self._run())

    async def _run(self) -> None:
        try:
            await self.run()
        except CutcardError as error:
            words = Text.assemble((f"{error.title}\n\n", "bold"), str(error))
            self.show_page(lambda *_: words)
            await self.wait_for_enter("Enter to go back")
            self.action_leave()

    # Showing

    def show(self, draw: Draw | None) -> None:
        """Put a picture on the felt, and clear away any page or explanation."""
        self._on_felt = draw
        self._turn_to(page=False)
        if not self.paused:
            self.felt.show(draw)

    def show_words(self, words: str) -> None:
        self.show(lambda width, height: draw_words(words, width).placed(width, height))

    def show_page(self, draw: Callable[[int, int], Text]) -> None:
        """`draw` is told the page's width and height."""
        self._on_page = draw
        self.on_resize()
        self.page.scroll_home(immediate=True)
        self._turn_to(page=True)

    def on_resize(self) -> None:
        text = self._on_page(min(self.app.size.width - 5, _WIDEST_PAGE), self.app.size.height)
        # Columns are wrapped already, and may be wider than prose should run.
        self._page_text.set_class(bool(text.no_wrap), "-columns").update(text)

    def explain(self, verdict: Text, blocks: Sequence[Block], *, keep_felt: bool = True) -> None:
        self._turn_to(page=False)
        self.felt.explain(verdict, blocks, keep_felt=keep_felt)

    def _turn_to(self, *, page: bool) -> None:
        if page != self.page.display:
            self.felt.display, self.page.display = not page, page
            self.prompt_bar.set_class(page, "-short")

    async def paint(self) -> float:
        """Wait until what was just shown is on the screen. Earlier keys no longer count. Returns the clock."""
        while self.paused:
            await asyncio.sleep(_TICK / 2)
        # The wait can outlast the frame by a few more, and a key pressed in between was a real answer.
        self.cutcard.first_paint = None
        await self.felt.wait_for_refresh()
        self.keyboard.painted(self.cutcard.first_paint)
        return self.clock.read(self.cutcard.first_paint)

    def _tick(self) -> None:
        if self.has_begun and [self.draw_status(self.status.size.width)] != self.status.picture.lines:
            self.status.redraw()
        if self.asked and not self.paused:
            self.prompt_bar.clock = self.clock.read() - self.asked[0], self.asked[1]
            self.prompt_bar.redraw()

    # Waiting

    async def next_press(self, until: float = math.inf, *, wary: bool = True) -> Press | None:
        """The next key that counts, or None once `clock` reads `until`."""
        while (left := until - self.clock.read()) > 0 or self.paused:
            if press := await self.keyboard.next(_TICK if self.paused else min(left, _TICK), wary=wary):
                self.keyboard.use(press)
                return press
        return None

    async def sleep_until(self, until: float) -> None:
        while (left := until - self.clock.read()) > 0 or self.paused:
            await asyncio.sleep(_TICK if self.paused else min(left, _TICK))

    async def wait_for_enter(self, hint: str = "Enter to go on", other_keys: str = "") -> str:
        """Returns the key that was pressed."""
        self.prompt_bar.ask(hint=hint)
        await self.paint()
        if self.page.max_scroll_y if self.page.display else self.felt.has_more:
            self.prompt_bar.ask(hint=f"{hint} · ↓ for more")
        while (press := await self.next_press()) and press.character not in ENTER + other_keys:
            pass
        self.prompt_bar.ask()
        return press.character if press else ENTER

    # Keys

    def on_key(self, event: events.Key) -> None:
        if event.key == "space" and self.takes_spaces and not self.paused:
            event.stop()
        elif event.key in ("space", "question_mark"):
            return
        if (character := character_of(event)) and not (self.paused or self.is_command(character)):
            self.keyboard.press(character, event.time)

    def is_command(self, character: str) -> bool:
        """Whether a binding has this key, so that it is no part of an answer."""
        return False

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if self.paused:
            self.set_paused(False)
        else:
            for character in message.meta.get("key", ENTER):
                self.keyboard.press(character, message.time, may_repeat=False)

    def on_paste(self, event: events.Paste) -> None:
        """Pasted text goes into an answer that is being typed. It never picks a play."""
        if self.paused or not self.prompt_bar.is_typing:
            return
        for character in " ".join(event.text.lower().split())[:_LONGEST_PASTE]:
            if character.isprintable():
                self.keyboard.press(character, event.time, may_repeat=False)

    def action_read_on(self, direction: int) -> None:
        self.page.scroll_relative(y=4 * direction, immediate=True)
        self.felt.read_on(4 * direction)

    # Pausing

    def action_pause(self) -> None:
        self.set_paused(not self.paused)

    def on_screen_suspend(self) -> None:
        self.set_paused(True)

    def on_paused(self) -> None:
        pass

    def set_paused(self, paused: bool) -> None:
        # A page or an explanation waits for Enter anyway, and has no cards to hide.
        if self.page.display or self.felt.is_explaining:
            return
        if paused:
            self.on_paused()
        self.paused = paused
        self.clock.pause(paused)
        self.prompt_bar.visible = not paused
        words = "Paused\n\nSpace to go on"
        self.felt.show((lambda w, h: draw_words(words, w).placed(w, h)) if paused else self._on_felt)
