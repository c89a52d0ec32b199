"""A clock that can be paused, and keys that were really meant for what is on the screen."""

import asyncio
from collections import deque
from dataclasses import dataclass

from textual import events
from textual.message import Message

ENTER, BACKSPACE = "\n", "\b"
# Keyboards repeat a held key after 0.25 to 0.7 s, and then at least ten times a second.
REPEAT_DELAY, REPEAT_GAP = 0.75, 0.1
_MOMENT, _LONGEST_BEGINNING = 1.0, 12
_NAMED_KEYS = {"enter": ENTER, "ctrl+j": ENTER, "backspace": BACKSPACE, "right": "→", "left": "←"}
# What keypads send under the Kitty protocol, with no character.
_KEYPAD = {"add": "+", "subtract": "-", "decimal": ".", "separator": ","}


def now() -> float:
    """The monotonic clock that Textual stamps key events with."""
    return Message().time


class Stopwatch:
    """Seconds since it was made, less those for which it was paused."""

    def __init__(self) -> None:
        self._banked, self._since, self._paused = 0.0, now(), False

    def read(self, at: float | None = None) -> float:
        return self._banked + (0 if self._paused else max((at or now()) - self._since, 0))

    def pause(self, paused: bool) -> None:
        self._banked, self._since, self._paused = self.read(), now(), paused


@dataclass(frozen=True)
class Press:
    """`held_since` is when this key went down, if it has been repeating since. `doubtful` is a press that comes
    when the first repeat of the last key would."""

    character: str
    time: float
    held_since: float
    doubtful: bool = False


def character_of(event: events.Key) -> str:
    """Lower case, and "" for a key that means nothing, such as a lone Shift."""
    printable = event.character.lower() if event.is_printable and event.character else ""
    return _NAMED_KEYS.get(event.key) or printable or _KEYPAD.get(event.key, "")


class Keyboard:
    """A queue of presses, less those made before the latest paint and the repeats of a key held since before it."""

    def __init__(self) -> None:
        self._presses: asyncio.Queue[Press] = asyncio.Queue()
        self._last = Press("", 0, 0)
        self._painted = self.no_enter_until = 0.0
        self._unused: deque[Press] = deque(maxlen=_LONGEST_BEGINNING)

    def press(self, character: str, time: float, *, may_repeat: bool = True) -> None:
        if character == ENTER and time < self.no_enter_until:
            self.no_enter_until = 0
            return
        gap = time - self._last.time if character == self._last.character and may_repeat else REPEAT_DELAY
        held_since = self._last.held_since if gap < REPEAT_GAP else time
        doubtful = REPEAT_GAP <= gap < REPEAT_DELAY and self._last.time < self._painted
        self._last = Press(character, time, held_since, doubtful)
        self._presses.put_nowait(self._last)
        if character == ENTER:
            self._unused.clear()
        elif held_since == time:
            self._unused.append(self._last)

    def number_begun(self) -> str:
        """What was typed of a number in the moment before the latest paint, and not ended with Enter."""
        early = (press for press in self._unused if self._painted - _MOMENT < press.time < self._painted)
        return "".join(press.character for press in early if press.character in "0123456789+-−.,")

    def painted(self, at: float | None = None) -> None:
        self._painted = at or now()

    async def next(self, seconds: float, *, wary: bool) -> Press | None:
        """The next press, or None if `seconds` pass or it does not count.

        If `wary`, a doubtful press is held back for a moment to see whether repeats follow it.
        """
        try:
            async with asyncio.timeout(seconds):
                press = await self._presses.get()
        except TimeoutError:
            return None
        if press.held_since < self._painted:
            return None
        if wary and press.doubtful:
            await asyncio.sleep(press.time + REPEAT_GAP - now())
            if self._last is not press and self._last.held_since == press.held_since:
                self._painted = now()
                return None
        while self._unused and self._unused[0].time <= press.time:  # It has its effect, as have those before it.
            self._unused.popleft()
        return press
