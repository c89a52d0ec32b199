"""Reviewing and exporting scores."""

import json
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TextIO

import click

from trainer.cli.options import WHOLE, Command, Spelt, completing, json_option
from trainer.cli.output import grid, look, show, show_json, warn
from trainer.coach.filtering import read_filter
from trainer.display import progress
from trainer.errors import InputError, StorageError
from trainer.history import exports
from trainer.history.damage import or_none
from trainer.history.database import open_history, snapshot
from trainer.history.filters import Filter
from trainer.history.queries import session_results
from trainer.history.sessions import find_session, list_sessions
from trainer.history.trends import Tally, practice_days, skill_trend, streaks
from trainer.practice.kinds.registry import skills
from trainer.storage.writing import cause_of, writing
from trainer.text.dates import parse_past_day

LISTED = 20

_csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")


def _filter_options(command: Command) -> Command:
    day = Spelt("date", parse_past_day)
    options: list[Callable[[Command], Command]] = [
        click.option("--lesson", shell_complete=completing("lessons"), help="Only this lesson; today for Today."),
        click.option("--kind", help="Only this kind of drill, such as running-count."),
        click.option("--system", shell_complete=completing("systems"), help="Only this counting system."),
        click.option("--since", type=day, help="From this day on: 2026-03-14, yesterday, 30d or 2w."),
        click.option("--until", type=day, help="Up to and including this day."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _check_one_format(as_csv: bool, as_json: bool) -> None:
    if as_csv and as_json:
        raise InputError("choose --csv or --json, not both")


@contextmanager
def _exporting() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(f"the export could not be written: {cause_of(error)}") from None


def _write(file: TextIO, fields: Sequence[str], rows: Iterable[exports.Row], as_json: bool) -> None:
    with _exporting():
        if as_json:
            exports.write_json(file, rows)
        else:
            exports.write_csv(file, fields, rows)


@click.command()
@click.argument("session_id", metavar="[ID]", type=WHOLE, required=False)
@_filter_options
@click.option("--limit", type=WHOLE, help=f"List this many sessions. The table has {LISTED}; CSV and JSON have all.")
@_csv_option
@json_option
def scores(session_id: int | None, limit: int | None, as_csv: bool, as_json: bool, **wanted: Any) -> None:
    """Show your trends and sessions, or one session's answers.

    \b
    Examples:
      cutcard scores
      cutcard scores --kind running-count --since 2w
      cutcard scores 12 --csv
    """
    _check_one_format(as_csv, as_json)
    if limit is not None and not 1 <= limit <= sys.maxsize:
        raise InputError("--limit must be 1 or more")
    if session_id is not None and (limit or any(wanted.values())):
        raise InputError("filters choose among sessions, so they do not go with a session's id")
    with open_history() as database:
        only = read_filter(database, **wanted)
        if session_id is not None:
            _show_session(database, session_id, as_csv, as_json)
        elif as_csv or as_json:
            rows = map(exports.session_row, list_sessions(database, only, most=limit))
            _write(sys.stdout, exports.SESSION_FIELDS, rows, as_json)
        else:
            _show_overview(database, only, limit or LISTED)


def _show_overview(database: sqlite3.Connection, only: Filter, limit: int) -> None:
    if not (days := practice_days(database, only)):
        show(f"No session matches {only.describe()}." if only else "No scores yet. `cutcard today` starts a session.")
        return
    colours = look()
    trends = (progress.trend_row(trend, colours) for skill in skills() if (trend := skill_trend(database, skill, only)))
    sessions = (progress.session_cells(s, s.lesson, colours) for s in list_sessions(database, only, most=limit))
    heading = only.describe() if only else progress.describe_streaks(streaks(days, date.today()))
    show(f"{progress.describe_totals(days)}. {heading}.", "")
    show(grid(progress.TREND_HEADINGS, trends), "", grid(progress.SESSION_HEADINGS, sessions), "")
    if (more := sum(day.sessions for day in days) - limit) > 0:
        show(f"{more:,} earlier not shown; --limit lists more.")
    show("Likely is where the true accuracy lies (95%). `cutcard scores ID` opens one.")


def _show_session(database: sqlite3.Connection, session_id: int, as_csv: bool, as_json: bool) -> None:
    session = find_session(database, session_id)
    results = session_results(database, session.id)
    if as_json:
        show_json(exports.session_row(session) | {"answers": list(map(exports.result_row, results))})
    elif as_csv:
        exports.write_csv(sys.stdout, exports.RESULT_FIELDS, map(exports.result_row, results))
    else:
        verdict, likely = look().verdict, progress.likely(Tally(session.out_of, session.correct))
        answers = (
            (
                verdict(r.grade.correct),
                r.question.describe(),
                r.expected_text,
                r.given_text,
                progress.seconds(r.seconds),
            )
            for r in results
        )
        show(
            f"{session.title}, {session.started:%Y-%m-%d %H:%M}: {session.outcome}",
            f"{session.correct} of {session.out_of} right, likely {likely}\n",
            grid(["", "Question", "Answer", "Given", ">Time"], answers),
        )


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@_filter_options
@_csv_option
@json_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: Path | None, as_csv: bool, as_json: bool, force: bool, **wanted: Any) -> None:
    """Write every answer as CSV or JSON, to FILE or to stdout.

    The format is CSV, unless --json is given or FILE ends in .json.

    \b
    Examples:
      cutcard export answers.csv
      cutcard export --json --kind true-count --since 30d
    """
    _check_one_format(as_csv, as_json)
    as_json = as_json or (not as_csv and file is not None and file.suffix.lower() == ".json")
    with open_history() as database, snapshot(database):
        write = partial(_write_answers, database, read_filter(database, **wanted), as_json)
        if file is None or str(file) == "-":
            write(sys.stdout)
            return
        if file.suffix.lower() == ".db":
            raise InputError("an export is CSV or JSON; `cutcard backup` writes a .db file")
        # Without the byte-order mark, Excel reads a CSV file in the system's legacy encoding.
        encoding = "utf-8" if as_json else "utf-8-sig"
        with writing(file, force=force) as draft, draft.open("w", encoding=encoding, newline="") as stream:
            write(stream)
    warn(f"Wrote {file}")


def _write_answers(database: sqlite3.Connection, only: Filter, as_json: bool, file: TextIO) -> None:
    with _exporting():
        if as_json:
            rows = exports.answer_rows(database, only)
            exports.write_json(file, (row | {"shown": or_none(partial(json.loads, row["shown"]))} for row in rows))
        else:
            exports.write_answers_csv(file, database, only)
