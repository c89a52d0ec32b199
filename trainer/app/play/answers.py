"""How an answer is given and read, which is the same in the terminal and in the browser."""

from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.engine.plays import LETTERS, Play
from trainer.errors import InputError
from trainer.practice.lessons.cues import Ask, Cue, Form, Page
from trainer.practice.lessons.questions import Answer, Choice
from trainer.text.spellings import format_count, money_sign, parse_amount, parse_money, tidy

LONGEST_ANSWER = {Form.NUMBER: 12, Form.TEXT: 80}
TOO_LONG = "That is too long; Backspace takes some back"
_PLAY_KEYS = {**LETTERS, Play.INSURE: "Y", Play.EVEN_MONEY: "Y", Play.DECLINE: "N"}
# One touch for a tag: the letter below a digit is its negative. Halves have no digit, so they take the home row.
_BELOW_THE_DIGITS, _HOME_ROW = "qwerty", "asdfgh"


class Given(NamedTuple):
    """An answer as a front end takes it. With none of these, time ran out or the cue asked nothing."""

    choice: int | None = None  # A place among an Ask's choices, or among a Page's modes.
    typed: str | None = None
    takes_default: bool = False


def read_answer(cue: Cue | None, given: Given) -> Answer | None:
    match cue:
        case Page(modes=modes) if given.choice in range(len(modes)):
            return modes[given.choice or 0]
        case Ask(choices=choices) if given.choice in range(len(choices)):
            return choices[given.choice or 0].answer
        case Ask(default=default) if given.takes_default and default is not None:
            return default
        case Ask(form=form) if given.typed is not None and form in LONGEST_ANSWER:
            if len(given.typed) > LONGEST_ANSWER[form]:
                raise InputError(TOO_LONG)
            if form is Form.TEXT:
                return given.typed
            is_money = "$" in given.typed or money_sign().strip().lower() in given.typed.lower()
            return parse_money(given.typed) if is_money else parse_amount(given.typed)
    if given != Given():
        raise InputError("that answers nothing that was asked")
    return None


def only_choice(ask: Ask, typed: str) -> int | None:
    """Where all the numbers are listed, one that could be the start of no other needs no Enter. Returns its place."""
    typed = tidy(typed).replace(",", ".").removeprefix("+")
    spelt = [format_count(Fraction(choice.answer)).removeprefix("+") for choice in ask.choices]
    return spelt.index(typed) if [each for each in spelt if each.startswith(typed)] == [typed] else None


def answer_keys(ask: Ask) -> list[str]:
    """For each choice, the keys that give it at one touch. The first is the one shown."""
    if ask.form is Form.CHOICE:
        return list(map(_choice_keys, ask.choices))
    numbers = [Fraction(choice.answer) for choice in ask.choices]
    step = Fraction(1, max((number.denominator for number in numbers), default=1))
    return [_number_key(number, step) for number in numbers]


def _choice_keys(choice: Choice) -> str:
    if isinstance(choice.answer, Play):
        return _PLAY_KEYS[choice.answer].lower()
    if isinstance(choice.answer, Fraction):
        return str(choice.answer)
    return choice.label[0].lower() + (choice.answer[0] if choice.answer in (Play.HIT, Play.STAND) else "")


def _number_key(number: Fraction, step: Fraction) -> str:
    place = int(abs(number) / step) - 1
    if number < 0:
        return _BELOW_THE_DIGITS[place]
    return _HOME_ROW[place] if number > 0 and step < 1 else ""
