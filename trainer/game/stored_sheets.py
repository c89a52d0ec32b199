"""Sheets that are read where nobody can be asked: a ramp in a setting or a lesson, and an index list named by one.

What is already in the user's files must open. There a doubt is passed over, and the user is told of it.
"""

import warnings
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.solution import Solution
from trainer.errors import CutcardWarning, FileError, Problem
from trainer.game.systems import all_systems
from trainer.importing.account import IGNORE, Account
from trainer.importing.doubts import COLUMN, NO_ANSWERS, SKIP_LINE, WORKSHEET, Answers, Doubt, Option, UnsettledError
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.index_lists import WrittenIndices, read_index_sheet
from trainer.importing.strategy.ramps import WrittenRamp, read_ramp

T = TypeVar("T")

_HOW_TO_ANSWER = "to settle it, use `cutcard settings {} FILE`, or P on the screen Your games"


def typed_ramp(text: str, rules: Rules | None, system: System | None, unit: Fraction | None) -> WrittenRamp:
    try:
        return read_ramp(Account(Sheet(text)), rules, system, all_systems()[0], unit)
    except UnsettledError as unsettled:
        raise _refusal(unsettled, "ramp") from None


def stored_ramp(text: str, system: System | None, unit: Fraction | None) -> WrittenRamp:
    written, doubts = _past_doubts(
        lambda answers: read_ramp(Account(Sheet(text, answers=answers)), None, system, all_systems()[0], unit), "ramp"
    )
    if doubts:
        warnings.warn(_notice("a ramp in your settings or a lesson", doubts[0], "ramp"), CutcardWarning, stacklevel=1)
    return written


def index_list(
    content: bytes, path: Path, solution: Solution, system: System, *, is_stored: bool
) -> tuple[WrittenIndices, str]:
    """The list, and what the user should be told of it."""

    def read(answers: Answers) -> WrittenIndices:
        return read_index_sheet(Account(Sheet.decode(content, str(path), answers)), solution, system, all_systems()[0])

    try:
        written, doubts = _past_doubts(read, "indices") if is_stored else (read(NO_ANSWERS), [])
    except UnsettledError as unsettled:
        raise _refusal(unsettled, "indices") from None
    return written, _notice(str(path), doubts[0], "indices") if doubts else ""


def _refusal(unsettled: UnsettledError, key: str) -> FileError:
    name, remedy = unsettled.problems[0].file, _HOW_TO_ANSWER.format(key)
    return FileError(Problem(name, each.line, f"{each.cause}; {remedy}") for each in unsettled.doubts[:1])


def _notice(name: str, doubt: Doubt, key: str) -> str:
    return f"Cutcard may have misread {name}. On its line {doubt.line}, {doubt.cause}; {_HOW_TO_ANSWER.format(key)}."


def _past_doubts(read: Callable[[Answers], T], key: str) -> tuple[T, list[Doubt]]:
    answers = NO_ANSWERS
    doubts: list[Doubt] = []
    while True:
        try:
            return read(answers), doubts
        except UnsettledError as unsettled:
            options = [_as_it_stands(doubt) for doubt in unsettled.doubts]
            fresh = [each for each in options if each and (each.flag, each.value) not in answers.given]
            if None in options or not fresh:
                raise _refusal(unsettled, key) from None
            doubts += unsettled.doubts
            for option in fresh:
                answers = answers.plus(option)


def _as_it_stands(doubt: Doubt) -> Option | None:
    """The answer that reads what is plain and passes over the rest. There is none to the question of which column."""
    options = [each for each in doubt.options if not (each.flag == SKIP_LINE and "-" in each.value)]
    is_one_column = len({each.value.rpartition("=")[0] for each in options}) == len(options[:1]) < len(options)
    if options[0].flag == COLUMN and not is_one_column:
        return next((each for each in options if each.value.endswith(f"={IGNORE}")), None)
    return None if options[0].flag == WORKSHEET else options[0]
