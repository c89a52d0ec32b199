"""What passes between a front end and the reader of a sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.app.handles import held_unseen
from trainer.app.output import Phrase
from trainer.errors import Problem

PASTED = "pasted text"  # The name of a sheet that is in no file.
COLUMN_HEADINGS = ("Column", "Read as", "Such as")


@held_unseen
class Upload(NamedTuple):
    """A file's bytes, or pasted text. Messages call it by its `name`."""

    name: str
    content: bytes | str


class SheetAnswer(NamedTuple):
    """An answer on a screen is the same thing as a script's `--flag value`."""

    flag: str
    value: str
    label: str = ""


SheetAnswers = Sequence[SheetAnswer]  # Oldest first. A later one outranks an earlier.


class SheetQuestion(NamedTuple):
    text: str
    options: list[SheetAnswer]


class SheetColumn(NamedTuple):
    """`cells` go under COLUMN_HEADINGS. The answer to `question` gives the column another role."""

    name: str
    role: str
    cells: list[Phrase]
    question: SheetQuestion


class Stopped(NamedTuple):
    """A sheet that was not read. If there is a `question`, send the sheet again with the answer.

    `faults` are for a screen. `problems` are for a script, and name the flag that settles each doubt. There are none
    where the fault is on no line, as with an answer that makes no sense.
    """

    faults: list[str]
    problems: Sequence[Problem]
    question: SheetQuestion | None
    columns: list[SheetColumn]
