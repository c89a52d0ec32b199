"""Sheets that are read where nobody can be asked: a ramp in a setting or a lesson, and an index list named by one.

What is already in the user's files must open. There a doubt is passed over, and the user is told of it.
"""

import warnings
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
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


def ramp_in(
    text: str, rules: Rules | None, system: System | None, unit: Fraction | None, *, is_stored: bool
) -> WrittenRamp:
    def read(answers: Answers) -> WrittenRamp:
        return read_ramp(Account(Sheet(text, answers=answers)), rules, system, all_systems()[0], unit)

    written, notice = _read(read, "a ramp in your settings or a lesson", "ramp", is_stored=is_stored)
    if notice:
        warnings.warn(notice, CutcardWarning, stacklevel=1)
    return written


def index_list(
    content: bytes, path: Path, solution: Solution, system: System, *, is_stored: bool
) -> tuple[WrittenIndices, str]:
    def read(answers: Answers) -> WrittenIndices:
        return read_index_sheet(Account(Sheet.decode(content, str(path), answers)), solution, system, all_systems()[0])

    return _read(read, str(path), "indices", is_stored=is_stored)


def _read(read: Callable[[Answers], T], name: str, setting: str, *, is_stored: bool) -> tuple[T, str]:
    """What is read, and what the user should be told of the first doubt that was passed over."""
    remedy = f"to settle it, use `cutcard settings {setting} FILE`, or P on the screen Your games"
    answers, notice = NO_ANSWERS, ""
    while True:
        try:
            return read(answers), notice
        except UnsettledError as unsettled:
            first = unsettled.doubts[0]
            options = [_as_it_stands(doubt) for doubt in unsettled.doubts] if is_stored else []
            fresh = [each for each in options if each and (each.flag, each.value) not in answers.given]
            if None in options or not fresh:
                raise FileError([Problem(unsettled.problems[0].file, first.line, f"{first.cause}; {remedy}")]) from None
            notice = notice or f"Cutcard may have misread {name}. On its line {first.line}, {first.cause}; {remedy}."
            answers = reduce(Answers.plus, fresh, answers)


def _as_it_stands(doubt: Doubt) -> Option | None:
    """The answer that reads what is plain and passes over the rest. There is none to the question of which column."""
    options = [each for each in doubt.options if not (each.flag == SKIP_LINE and "-" in each.value)]
    is_one_column = len({each.value.rpartition("=")[0] for each in options}) == len(options[:1]) < len(options)
    if options[0].flag == COLUMN and not is_one_column:
        return next((each for each in options if each.value.endswith(f"={IGNORE}")), None)
    return None if options[0].flag == WORKSHEET else options[0]
