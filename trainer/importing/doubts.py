"""What a sheet leaves in doubt, and the user's answers. An answer on a screen is the same thing as a script's flag."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from trainer.errors import FileError, InputError, Problem, either, quoted

# The flags that every kind of sheet has.
COLUMN, SKIP_LINE, KEEP_LINE, WORKSHEET = "column", "skip-line", "keep-line", "worksheet"
ALL = "all"

_MOST_FLAGS_SPELT_OUT = 3


class Option(NamedTuple):
    """One way to settle a doubt: in words, and as `--flag value`."""

    label: str
    flag: str
    value: str


class Doubt(NamedTuple):
    """`cause` says what could be read in more than one way."""

    line: int
    cause: str
    options: tuple[Option, ...]

    def remedy(self) -> str:
        """For a script. Many values of one `NAME=` are listed after the first."""
        first, *others = self.options
        name = first.value.rpartition("=")[0]
        is_one_name = all((each.flag, each.value.rpartition("=")[0]) == (first.flag, name) for each in others)
        if len(self.options) > _MOST_FLAGS_SPELT_OUT and name and is_one_name:
            values = either(each.value.rpartition("=")[2] for each in others)
            return f"add {_as_flag(first)}, or in place of its last word {values}"
        return f"add {either(map(_as_flag, self.options))}"


def _as_flag(option: Option) -> str:
    return f"--{option.flag} {shlex.quote(option.value)}"


class UnsettledError(FileError):
    """A sheet that can be read once the user has answered. A front end asks the first doubt, and reads it again."""

    title = "A sheet needs an answer"

    def __init__(self, name: str, doubts: Iterable[Doubt]) -> None:
        self.doubts = tuple(doubts)
        super().__init__(Problem(name, each.line, f"{each.cause}; {each.remedy()}") for each in self.doubts)


@dataclass(frozen=True)
class Answers:
    """Flags and their values, oldest first. A later one outranks an earlier."""

    given: tuple[tuple[str, str], ...] = ()

    def plus(self, option: Option) -> "Answers":
        return Answers((*self.given, (option.flag, option.value)))

    def chosen(self, flag: str) -> str | None:
        return next((value for name, value in reversed(self.given) if name == flag), None)

    def pairs(self, flag: str) -> list[tuple[str, str]]:
        """The values of a flag that is written `NAME=VALUE`."""
        values = [value for name, value in self.given if name == flag]
        if bare := [value for value in values if "=" not in value]:
            raise InputError(f"--{flag} takes NAME=VALUE, not {quoted(bare[0])}")
        return [(name.strip(), value.strip()) for name, _, value in (each.rpartition("=") for each in values)]

    def skips(self, line: int) -> bool:
        return (SKIP_LINE, str(line)) in self.given or any(line in each for each in self._skipped_ranges)

    @cached_property
    def _skipped_ranges(self) -> list[range]:
        """From such as `--skip-line 5-12`."""
        ends = (re.fullmatch("([0-9]{1,9})-([0-9]{1,9})", value) for flag, value in self.given if flag == SKIP_LINE)
        return [range(int(each[1]), int(each[2]) + 1) for each in ends if each]

    def keeps(self, line: int) -> bool:
        """Whether the user has said that this line is right as it stands."""
        return self.keeps_by_number(line) or (KEEP_LINE, ALL) in self.given

    def keeps_by_number(self, line: int) -> bool:
        return (KEEP_LINE, str(line)) in self.given


NO_ANSWERS = Answers()


def skip_line(line: int) -> Option:
    return Option("Leave this line out", SKIP_LINE, str(line))


def keep_line(line: int, label: str) -> Option:
    return Option(label, KEEP_LINE, str(line))
