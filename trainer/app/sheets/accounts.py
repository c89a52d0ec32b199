"""Opening a sheet, and telling what became of its lines and columns."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from trainer.app.output import Part, Phrase, Table, Tone, Words
from trainer.app.sheets import questions
from trainer.app.sheets.questions import SheetAnswer, SheetAnswers, SheetColumn, SheetQuestion, Stopped, Upload
from trainer.errors import FileError, InputError
from trainer.history.headers import recall_roles
from trainer.importing.account import IGNORE, Account, Column
from trainer.importing.doubts import Answers, Option, UnsettledError
from trainer.importing.sheets import USUAL_LIMITS, Limits, Sheet
from trainer.text.spellings import counted

T = TypeVar("T")

_MOST_LINES_NAMED, _MOST_FAULTS = 5, 4


def read_sheet(
    upload: Upload,
    answers: SheetAnswers,
    read: Callable[[Account], T],
    limits: Limits = USUAL_LIMITS,
    first_roles: Sequence[str] = (IGNORE,),
) -> T | Stopped:
    """What `read` makes of the sheet, or why it was stopped."""
    name, content = upload
    given, account = Answers(tuple((each.flag, each.value) for each in answers)), None
    try:
        account = Account(Sheet.decode(content, name, given, limits), recall_roles)
        return read(account)
    except InputError as error:
        columns = columns_of(account, first_roles) if account else []
        if not isinstance(error, FileError):
            return Stopped([str(error)], (), None, columns)
        doubts = error.doubts if isinstance(error, UnsettledError) else ()
        found = (doubts or error.problems)[:_MOST_FAULTS]
        faults = [f"Line {each.line}: {each.cause}{'' if each.cause.endswith('?') else '.'}" for each in found]
        return Stopped(faults, error.problems, _question(faults[0], doubts[0].options) if doubts else None, columns)


def _question(text: str, options: Sequence[Option]) -> SheetQuestion:
    return SheetQuestion(text, [SheetAnswer(each.flag, each.value, each.label) for each in options])


def columns_of(account: Account, first_roles: Sequence[str] = (IGNORE,)) -> list[SheetColumn]:
    """`first_roles` are offered before the others."""
    columns = []
    for column in account.columns:
        question = _question(f"What does {column.name} hold?", account.options_for(column, first_roles))
        columns.append(SheetColumn(column.name, column.role or "?", _cells(column), question))
    return columns


def _cells(column: Column) -> list[Phrase]:
    role = (column.role or "?") + (f" ({column.remark})" if column.remark else "")
    examples = " · ".join(dict.fromkeys(column.values[:3]))
    return [column.name[:22], role if column.role else Words(role, Tone.STRONG), examples[:24]]


def describe_account(account: Account) -> list[Part]:
    table = Table(questions.COLUMN_HEADINGS, list(map(_cells, account.columns)))
    columns: list[Part] = [table, ""] if account.columns else []
    return [*columns, *(Words(sentence, Tone.MUTED) for sentence in describe_lines_passed_over(account))]


def describe_lines_passed_over(account: Account) -> Iterator[str]:
    for reason in dict.fromkeys(account.passed_over.values()):
        lines = sorted(line for line, each in account.passed_over.items() if each == reason)
        if len(lines) > _MOST_LINES_NAMED:
            yield f"Passed over {counted(len(lines), 'line')}, each {reason}."
        else:
            yield f"Passed over line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}: {reason}."
