"""From keys to an answer. Every number in every drill is typed the same way, and every key shows an effect."""

from fractions import Fraction

from trainer.app import InputError
from trainer.app.play.answers import LONGEST_ANSWER, TOO_LONG, Given, answer_keys, only_choice, read_answer
from trainer.app.play.cues import Ask, Form, Topic
from trainer.app.spelling import format_money
from trainer.tui.timing import BACKSPACE, ENTER


class Answering:
    """One question being answered. `typed` is None where a single key answers."""

    def __init__(self, ask: Ask) -> None:
        self._ask, self._keys = ask, answer_keys(ask)
        self.typed = None if ask.form is Form.CHOICE else ask.typed
        self.complaint = ask.note if ask.form is Form.TEXT else ""
        self.ended_without_enter = False

    @property
    def buttons(self) -> list[tuple[str, str, str]]:
        """For each choice: its key, any words beside that, and what a click on it types."""
        labels = [choice.label for choice in self._ask.choices]
        if self._ask.form is Form.CHOICE:
            return [(keys[0].upper(), label, keys[0]) for label, keys in zip(labels, self._keys, strict=True)]
        return [(label, "", label + ENTER) for label in labels]

    @property
    def hint(self) -> str:
        ask = self._ask
        if ask.form is Form.TEXT:
            return f"Type them {ask.hint}, then Enter"
        hint = "Type a number, then Enter"
        if ask.topic is Topic.BET and isinstance(ask.default, Fraction):
            hint = f"Type a bet, or Enter alone for {format_money(ask.default)}"
        return f"{hint} · {ask.hint}" if ask.hint else hint

    def press(self, character: str) -> Given | None:
        """The answer, once this key completes one."""
        ask, self.complaint = self._ask, ""
        if character == ENTER and not self.typed:
            return None if ask.default is None else Given(takes_default=True)
        choice = None if self.typed else next((n for n, keys in enumerate(self._keys) if character in keys), None)
        if choice is not None:
            return self._choose(choice)
        if self.typed is None:
            self.complaint = f"{character.upper()} is not one of the choices" if character.isprintable() else ""
        elif character == ENTER:
            try:
                read_answer(ask, Given(typed=self.typed))
                return Given(typed=self.typed)
            except InputError as error:
                self.complaint = str(error)
        elif character == BACKSPACE:
            self.typed = self.typed[:-1]
        elif len(self.typed) > LONGEST_ANSWER[ask.form]:
            self.complaint = TOO_LONG
        elif character not in "←→":
            self.typed += character
            if (choice := only_choice(ask, self.typed)) is not None:
                return self._choose(choice)
        return None

    def _choose(self, choice: int) -> Given:
        self.ended_without_enter = self._ask.form is Form.NUMBER
        return Given(choice)
