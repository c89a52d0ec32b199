"""The keys that answer a question, which are the same in the terminal and in the browser."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.blackjack.engine.plays import LETTERS, Play
from trainer.practice.lessons.cues import Form
from trainer.practice.lessons.questions import Choice
from trainer.text.spellings import money_sign, parse_amount, parse_money

LONGEST_ANSWER = {Form.NUMBER: 12, Form.TEXT: 80}
_PLAY_KEYS = {**LETTERS, Play.INSURE: "Y", Play.EVEN_MONEY: "Y", Play.DECLINE: "N"}
# One touch for a tag: the letter below a digit is its negative. Halves have no digit, so they take the home row.
_BELOW_THE_DIGITS, _HOME_ROW = "qwerty", "asdfgh"


def keys_of(choice: Choice) -> str:
    """The first is the one shown."""
    if isinstance(choice.answer, Play):
        return _PLAY_KEYS[choice.answer].lower()
    if isinstance(choice.answer, Fraction):
        return str(choice.answer)
    return choice.label[0].lower() + (choice.answer[0] if choice.answer in (Play.HIT, Play.STAND) else "")


def number_shortcuts(choices: Sequence[Choice]) -> dict[str, Fraction]:
    numbers = [Fraction(choice.answer) for choice in choices]
    step = Fraction(1, max((number.denominator for number in numbers), default=1))
    below = {_BELOW_THE_DIGITS[int(-number / step) - 1]: number for number in numbers if number < 0}
    return below | {_HOME_ROW[int(number / step) - 1]: number for number in numbers if number > 0 and step < 1}


def parse_typed_number(typed: str) -> Fraction:
    return parse_money(typed) if "$" in typed or money_sign().strip().lower() in typed.lower() else parse_amount(typed)
