"""Clocks that can be held, and keys that were really meant for what is on the screen."""

import asyncio
from dataclasses import dataclass

from textual import events
from textual.message import Message

ENTER, BACKSPACE = "\n", "\b"
# Keyboards repeat a held key after 0.25 to 0.7 s, and then at least ten times a second.
REPEAT_DELAY, REPEAT_GAP = 0.75, 0.1
_NAMED_KEYS = {"enter": ENTER, "ctrl+j": ENTER, "backspace": BACKSPACE, "right": "→", "left": "←"}
# What keypads send under the Kitty protocol, with no character.
_KEYPAD = {"add": "+", "subtract": "-", "decimal": ".", "separator": ","}


def now() -> float:
    """The monotonic clock that Textual stamps key events with."""
    return Message().time


class Stopwatch:
    """Runs whenever nothing holds it."""

    def __init__(self, *holds: str) -> None:
        self._holds = set(holds)
        self._banked, self._since = 0.0, now()

    def read(self, at: float | None = None) -> float:
        return self._banked + (0 if self._holds else max((at or now()) - self._since, 0))

    def hold(self, reason: str, held: bool = True) -> None:
        self._banked, self._since = self.read(), now()
        self._holds = self._holds | {reason} if held else self._holds - {reason}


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
        self._painted = 0.0

    def press(self, character: str, time: float) -> None:
        gap = time - self._last.time if character == self._last.character else REPEAT_DELAY
        held_since = self._last.held_since if gap < REPEAT_GAP else time
        doubtful = REPEAT_GAP <= gap < REPEAT_DELAY and self._last.time < self._painted
        self._last = Press(character, time, held_since, doubtful)
        self._presses.put_nowait(self._last)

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
        return press
