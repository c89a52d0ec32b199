"""From keys to an answer. Every number in every drill is typed the same way, and every key shows an effect."""

from fractions import Fraction
from typing import NamedTuple

from trainer.display.answer_keys import LONGEST_ANSWER, keys_of, number_shortcuts, parse_typed_number
from trainer.errors import InputError
from trainer.practice.lessons.cues import Ask, Form, Topic
from trainer.practice.lessons.questions import Answer
from trainer.text.spellings import format_count, format_money, tidy
from trainer.tui.timing import BACKSPACE, ENTER


class Button(NamedTuple):
    """`shown` is the key to show, if any, and `typed` is what a click on it types."""

    shown: str
    label: str
    typed: str


class Answering:
    """One question being answered. `typed` is None where a single key answers."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self.typed = None if ask.form is Form.CHOICE else ask.typed
        self.complaint = ask.note if ask.form is Form.TEXT else ""
        self.ended_without_enter = False

    @property
    def buttons(self) -> list[Button]:
        if self._ask.form is Form.CHOICE:
            return [Button(keys_of(each)[0].upper(), each.label, keys_of(each)[0]) for each in self._ask.choices]
        return [Button("", each.label, each.label + ENTER) for each in self._ask.choices]

    @property
    def hint(self) -> str:
        ask = self._ask
        if ask.form is Form.TEXT:
            return f"Type them {ask.hint}, then Enter"
        hint = "Type a number, then Enter"
        if ask.topic is Topic.BET and isinstance(ask.default, Fraction):
            hint = f"Type a bet, or Enter alone for {format_money(ask.default)}"
        return f"{hint} · {ask.hint}" if ask.hint else hint

    def press(self, character: str) -> Answer | None:
        """The answer, once this key completes one."""
        ask, self.complaint = self._ask, ""
        if character == ENTER and not self.typed:
            return ask.default
        if self.typed is None:
            chosen = next((choice.answer for choice in ask.choices if character in keys_of(choice)), None)
            if chosen is None and character.isprintable():
                self.complaint = f"{character.upper()} is not one of the choices"
            return chosen
        if character == ENTER:
            return self._read()
        if character == BACKSPACE:
            self.typed = self.typed[:-1]
        elif not self.typed and character in number_shortcuts(ask.choices):
            self.ended_without_enter = True
            return number_shortcuts(ask.choices)[character]
        elif len(self.typed) > LONGEST_ANSWER[ask.form]:
            self.complaint = "That is too long; Backspace takes some back"
        elif character not in "←→":
            self.typed += character
            return self._only_number()
        return None

    def _read(self) -> Answer | None:
        typed, form = self.typed or "", self._ask.form
        try:
            if len(typed) > LONGEST_ANSWER[form]:
                raise InputError("That is too long; Backspace takes some back")
            return typed if form is Form.TEXT else parse_typed_number(typed)
        except InputError as error:
            self.complaint = str(error)
            return None

    def _only_number(self) -> Answer | None:
        """Where all the answers are listed, one that could be the start of no other needs no Enter."""
        typed = tidy(self.typed or "").replace(",", ".").removeprefix("+")
        spelt = {format_count(Fraction(choice.answer)).removeprefix("+"): choice.answer for choice in self._ask.choices}
        self.ended_without_enter = [each for each in spelt if each.startswith(typed)] == [typed]
        return spelt[typed] if self.ended_without_enter else None
