"""What a screen needs to run against the clock: painting, waiting and pausing."""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.display.scenes import draw_message
from trainer.tui.screens.base import BaseScreen
from trainer.tui.timing import ENTER, Keyboard, Press, Stopwatch, character_of
from trainer.tui.widgets.canvas import Canvas, Draw
from trainer.tui.widgets.felt import FeltCanvas
from trainer.tui.widgets.prompt_bar import PromptBar

TICK = 0.1
_WIDEST_PAGE = 170
_LONGEST_PASTE = 100


class TimedScreen(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("space", "pause", "Pause"),
        Binding("down,pagedown", "read_on(1)", show=False),
        Binding("up,pageup", "read_on(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.keyboard, self.clock = Keyboard(), Stopwatch()
        self.felt, self.prompt_bar, self._page_text = FeltCanvas(), PromptBar(), Static()
        self.page = VerticalScroll(self._page_text, classes="page", can_focus=False)
        self.felt.display = False
        self.paused = self.takes_spaces = False
        self.commands = ""  # The keys that bindings have just now, and that are no part of an answer.
        self.felt_picture: Draw | None = None
        self._on_page: Callable[[int, int], Text] = lambda *_: Text()

    def on_mount(self) -> None:
        self.app.app_suspend_signal.subscribe(self, lambda _: self.set_paused(True), immediate=True)

    # Showing

    def show(self, draw: Draw | None) -> None:
        """Put a picture on the felt, and clear away any page or explanation."""
        self.felt_picture = draw
        self.turn_to(page=False)
        if not self.paused:
            self.felt.show(draw)

    def show_words(self, words: str) -> None:
        self.show(partial(draw_message, words))

    def show_page(self, draw: Callable[[int, int], Text]) -> None:
        """`draw` is told the page's width and height."""
        self._on_page = draw
        self.on_resize()
        self.page.scroll_home(immediate=True)
        self.turn_to(page=True)

    def on_resize(self) -> None:
        text = self._on_page(min(self.app.size.width - 5, _WIDEST_PAGE), self.app.size.height)
        # Columns are wrapped already, and may be wider than prose should run.
        self._page_text.set_class(bool(text.no_wrap), "-columns").update(text)

    def turn_to(self, *, page: bool) -> None:
        if page != self.page.display:
            self.felt.display, self.page.display = not page, page
            self.prompt_bar.set_class(page, "-short")

    async def paint(self) -> float:
        """Wait until what was just shown is on the screen. Earlier keys no longer count. Returns the clock."""
        while self.paused:
            await asyncio.sleep(TICK / 2)
        # The wait can outlast the frame by a few more, and a key pressed in between was a real answer.
        self.app.first_paint = None
        await self.felt.wait_for_refresh()
        self.keyboard.painted(self.app.first_paint)
        return self.clock.read(self.app.first_paint)

    # Waiting

    async def next_press(self, until: float = math.inf, *, wary: bool = True) -> Press | None:
        """The next key that counts, or None once `clock` reads `until`."""
        while (left := until - self.clock.read()) > 0 or self.paused:
            if press := await self.keyboard.next(TICK if self.paused else min(left, TICK), wary=wary):
                return press
        return None

    async def sleep_until(self, until: float) -> None:
        while (left := until - self.clock.read()) > 0 or self.paused:
            await asyncio.sleep(TICK if self.paused else min(left, TICK))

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
        return character in self.commands and not self.takes_spaces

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

    @property
    def is_reading(self) -> bool:
        """A page or an explanation waits for Enter anyway, and has no cards to hide."""
        return self.page.display or self.felt.is_explaining

    def set_paused(self, paused: bool) -> None:
        if self.is_reading:
            return
        self.paused = paused
        self.clock.pause(paused)
        self.prompt_bar.visible = not paused
        self.felt.show(partial(draw_message, "Paused\n\nSpace to go on") if paused else self.felt_picture)
