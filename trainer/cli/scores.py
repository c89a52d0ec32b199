"""Reviewing and exporting scores."""

import sys
from pathlib import Path

import click

from trainer.app import InputError
from trainer.app.scores.exporting import save_answers, write_answers, write_session_csv, write_sessions
from trainer.app.scores.progress import overview
from trainer.app.scores.sessions import session_answers
from trainer.app.spelling import parse_past_day
from trainer.cli.options import WHOLE, Spelt, check_one_format, command, completing, json_option, together
from trainer.cli.output import show_output, warn

LISTED = 20
_DAY = Spelt("date", lambda text: str(parse_past_day(text)))

_csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
_filter_options = together(
    click.option("--lesson", shell_complete=completing("lessons"), help="Only this lesson; today for Today."),
    click.option("--kind", help="Only this kind of drill, such as running-count."),
    click.option("--system", shell_complete=completing("systems"), help="Only this counting system."),
    click.option("--since", type=_DAY, help="From this day on: 2026-03-14, yesterday, 30d or 2w."),
    click.option("--until", type=_DAY, help="Up to and including this day."),
)


@command("cutcard scores", "cutcard scores --kind running-count --since 2w", "cutcard scores 12 --csv")
@click.argument("session_id", metavar="[ID]", type=WHOLE, required=False)
@_filter_options
@click.option("--limit", type=WHOLE, help=f"List this many sessions. The table has {LISTED}; CSV and JSON have all.")
@_csv_option
@json_option
def scores(session_id: int | None, limit: int | None, as_csv: bool, as_json: bool, **wanted: str) -> None:
    """Show your trends and sessions, or one session's answers."""
    check_one_format(as_csv, as_json)
    if limit is not None and not 1 <= limit <= sys.maxsize:
        raise InputError("--limit must be 1 or more")
    if session_id is None and (as_csv or as_json):
        write_sessions(sys.stdout, wanted, limit, as_json=as_json)
    elif session_id is None:
        show_output(overview(wanted, limit or LISTED))
    elif limit or any(wanted.values()):
        raise InputError("filters choose among sessions, so they do not go with a session's id")
    elif as_csv:
        write_session_csv(sys.stdout, session_id)
    else:
        show_output(session_answers(session_id), as_json)


@command("cutcard export answers.csv", "cutcard export --json --kind true-count --since 30d")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@_filter_options
@_csv_option
@json_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: Path | None, as_csv: bool, as_json: bool, force: bool, **wanted: str) -> None:
    """Write every answer as CSV or JSON, to FILE or to stdout.

    The format is CSV, unless --json is given or FILE ends in .json.
    """
    check_one_format(as_csv, as_json)
    if file is None or str(file) == "-":
        write_answers(sys.stdout, wanted, as_json=as_json)
    else:
        save_answers(file, wanted, as_json=as_json or (not as_csv and file.suffix.lower() == ".json"), force=force)
        warn(f"Wrote {file}")
