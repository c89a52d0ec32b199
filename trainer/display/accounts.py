"""What became of a sheet's columns and lines."""

from collections.abc import Iterator

from rich.text import Text

from trainer.importing.account import Account, Column
from trainer.text.spellings import counted

COLUMN_HEADINGS = ("Column", "Read as", "Such as")
_MOST_LINES_NAMED = 5


def column_cells(column: Column) -> list[Text]:
    role = (column.role or "?") + (f" ({column.remark})" if column.remark else "")
    examples = " · ".join(dict.fromkeys(column.values[:3]))
    return [Text(column.name[:22]), Text(role, "" if column.role else "bold"), Text(examples[:24])]


def describe_lines_passed_over(account: Account) -> Iterator[str]:
    for reason in dict.fromkeys(account.passed_over.values()):
        lines = sorted(line for line, each in account.passed_over.items() if each == reason)
        if len(lines) > _MOST_LINES_NAMED:
            yield f"Passed over {counted(len(lines), 'line')}, each {reason}."
        else:
            yield f"Passed over line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}: {reason}."
