"""A timed screen that asks questions, saves their answers and ends on a summary."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from trainer.errors import InputError, StorageError
from trainer.files.spellings import parse_amount
from trainer.history.recorder import Recorder
from trainer.practice.questions import Answer, Choice, Reply
from trainer.practice.session import Sitting
from trainer.tui.screens.summary import SummaryScreen
from trainer.tui.screens.timed import TimedScreen
from trainer.tui.timing import BACKSPACE, ENTER

T = TypeVar("T")
_NUMBER_KEYS = "0123456789+-−.,"


class QuizScreen(TimedScreen):
    def __init__(self, again: Callable[[], None] | None) -> None:
        super().__init__()
        self.again = again
        self.recorder: Recorder | None = None  # Set by `begin`.

    def on_unmount(self) -> None:
        if self.recorder:
            self.recorder.close()

    # Asking

    async def ask(
        self,
        prompt: str,
        choices: Sequence[Choice] = (),
        allowed: float | None = None,
        *,
        hint: str = "Type a number, then Enter",
        default: Answer | None = None,
    ) -> Reply:
        """One key among `choices` or, with none, a typed number; Enter alone gives any `default`."""
        self.prompt_bar.ask(prompt, choices, None if choices else "", "" if choices else hint)
        self.prompt_bar.clock = 0, allowed
        asked = await self.paint()
        self._asked = asked, allowed
        try:
            while press := await self.next_press(
                math.inf if allowed is None else asked + allowed, wary=bool(choices) or default is not None
            ):
                given: Answer | None
                if default is not None and press.character == ENTER and not self.prompt_bar.typed:
                    given = default
                elif choices:
                    given = next((choice.answer for choice in choices if press.character in choice.keys), None)
                else:
                    given = self._type(press.character, _NUMBER_KEYS, parse_amount)
                if given is not None:
                    return Reply(given, max(self.clock.read(press.time) - asked, 0))
            return Reply(None, allowed or 0)
        finally:
            self._asked = None
            self.prompt_bar.ask()

    async def ask_text(self, prompt: str, parse: Callable[[str], T]) -> T:
        """A typed line that `parse` accepts, off the drill's clock."""
        self.prompt_bar.ask(prompt, typed="", hint="Type them with spaces, then Enter")
        self.drill_clock.hold("reading")
        await self.paint()
        self._takes_spaces, parsed = True, None
        while parsed is None and (press := await self.next_press(wary=False)):
            parsed = self._type(press.character, None, parse)
        self._takes_spaces = False
        self.drill_clock.hold("reading", False)
        self.prompt_bar.ask()
        assert parsed is not None
        return parsed

    def _type(self, character: str, keys: str | None, parse: Callable[[str], T]) -> T | None:
        bar = self.prompt_bar
        typed = bar.typed or ""
        if character == ENTER and typed:
            try:
                return parse(typed)
            except InputError as error:
                bar.hint = str(error)
        elif character == BACKSPACE:
            bar.typed = typed[:-1]
        elif character != ENTER and (keys is None or character in keys) and len(typed) < (9 if keys else 60):
            bar.typed = typed + character
        bar.redraw()
        return None

    # Saving and leaving

    def begin(self, sitting: Sitting) -> None:
        self.recorder, self.has_begun = Recorder(sitting), True

    def save(self) -> None:
        """Commit the new results. Call it before showing their feedback."""
        assert self.recorder
        was_saving = not self.recorder.problem
        self.recorder.save()
        self.status.redraw()
        if was_saving and self.recorder.problem:
            self.cutcard.complain(StorageError(f"This drill is not being saved: {self.recorder.problem}"))

    def finish(self, *, finished: bool) -> None:
        """Go to the summary, or straight back if nothing was answered."""
        if self._left:
            return
        self._left = True
        self.workers.cancel_node(self)
        if not (self.recorder and self.recorder.sitting.results):
            self.cutcard.leave()
            return
        scorecard = self.recorder.sitting.scorecard(finished=finished)
        self.recorder.save(scorecard)
        self.app.switch_screen(SummaryScreen.just_played(self.recorder, scorecard, self.again))

    def action_leave(self) -> None:
        self.finish(finished=False)
