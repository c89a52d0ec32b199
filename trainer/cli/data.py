"""Looking after the user's data: backups, imports, deleting, and the profiles with their results."""

import sys
from pathlib import Path

import click

from trainer.app import InputError
from trainer.app.files.data import back_up, list_profiles, merge_backup, restore_backup, team_results
from trainer.app.scores.sessions import before_deleting, delete_session
from trainer.cli.options import PATH, WHOLE, command, completing, json_option
from trainer.cli.output import show_output, warn


@command("cutcard backup", "cutcard backup scores-march.db")
@click.argument("file", type=PATH, required=False)
def backup(file: Path | None) -> None:
    """Copy your history, settings and lessons to one file.

    FILE may be a folder, which gets a dated file. With no FILE, the folder is
    `backups` beside the history. No file is ever replaced.
    """
    words, warning = back_up(file)
    click.echo(words)
    warn(warning and f"cutcard: {warning}")


@command("cutcard restore scores-march.db")
@click.argument("file", metavar="BACKUP", type=PATH)
def restore(file: Path) -> None:
    """Put a backup in place, keeping whatever it replaces."""
    click.echo(restore_backup(file))


@command("cutcard import laptop.db")
@click.argument("file", type=PATH)
def import_(file: Path) -> None:
    """Merge in a backup from another machine, with no duplicates."""
    click.echo(merge_backup(file))


@command("cutcard delete 12")
@click.argument("session_id", metavar="ID", type=WHOLE)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(session_id: int, yes: bool) -> None:
    """Delete one session and its answers, after asking."""
    words, cost = before_deleting(session_id)
    if not yes and not (sys.stdin and sys.stdin.isatty()):
        raise InputError(f"there is no terminal to ask on; add --yes to delete {words}")
    if cost:
        click.echo(cost)
    if yes or click.confirm(f"Delete {words}?"):
        delete_session(session_id)
        click.echo(f"Deleted {words}.")
    else:
        click.echo("Nothing was deleted.")


@command("cutcard profiles", "cutcard --profile sam")
@json_option
def profiles(as_json: bool) -> None:
    """List the profiles on this computer, and their folders.

    Each has its own settings and history. Using a new name starts one.
    """
    show_output(list_profiles(), as_json)


@command("cutcard team team-test-out")
@click.argument("lesson", shell_complete=completing("lessons"))
@json_option
def team(lesson: str, as_json: bool) -> None:
    """Compare the profiles' best results at a lesson.

    Any difference in their conventions is flagged. A lesson with `fixed: yes` has none.
    """
    show_output(team_results(lesson), as_json)
