"""Looking after the user's data: backups, imports, deleting and profiles."""

import os
import sys
from pathlib import Path

import click

from trainer.cli.options import WHOLE, json_option
from trainer.cli.output import grid, show, show_json, warn
from trainer.display.progress import describe_session
from trainer.errors import InputError
from trainer.history import backups
from trainer.history.database import open_history
from trainer.history.sessions import find_session
from trainer.ledger.results import describe_visit
from trainer.readiness import deleting
from trainer.settings.saving import load_settings
from trainer.storage.folders import profile_folder, profile_name, profile_names
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.spellings import counted, currency_in_use

_DAMAGE_LISTED = 20
_PATH = click.Path(path_type=Path)


def _sessions_and_visits(done: backups.BackedUp | backups.Restored) -> str:
    return f"{counted(done.sessions, 'session')} and {counted(done.visits, 'visit')}"


@click.command()
@click.argument("file", type=_PATH, required=False)
def backup(file: Path | None) -> None:
    """Copy your history, settings and lessons to one file.

    FILE may be a folder, which gets a dated file. With no FILE, the folder is
    `backups` beside the history. No file is ever replaced.

    \b
    Examples:
      cutcard backup
      cutcard backup scores-march.db
    """
    if file is None or os.path.isdir(file):  # noqa: PTH112  Path.is_dir raises for a name that is too long.
        file = backups.dated_path(file or profile_folder() / "backups", "history")
    done = backups.back_up(file)
    click.echo(f"Backed up {_sessions_and_visits(done)} to {file}")
    if done.files:
        click.echo(f"It also holds {counted(done.files, 'file')}: your settings, lessons, systems and index sets.")
    if done.damaged:
        listed = "; ".join(done.damaged[:_DAMAGE_LISTED]) + ("; and more" if done.damaged[_DAMAGE_LISTED:] else "")
        warn(f"cutcard: {counted(len(done.damaged), 'damaged record')} cannot be read, but went in too: {listed}.")


@click.command()
@click.argument("file", metavar="BACKUP", type=_PATH)
def restore(file: Path) -> None:
    """Put a backup in place, keeping whatever it replaces.

    \b
    Example:
      cutcard restore scores-march.db
    """
    done = backups.restore(file)
    kept, unpacked = done.kept, done.unpacked
    click.echo(f"Restored {_sessions_and_visits(done)} from {file}")
    if done.undeleted:
        click.echo(f"That brings back {counted(done.undeleted, 'session')} that you had deleted.")
    if unpacked.files:
        click.echo(f"Restored {counted(unpacked.files, 'file')} of settings, lessons, systems and index sets")
    if unpacked.kept:
        click.echo(f"The files that they replaced are kept in {unpacked.kept}")
    if kept:
        click.echo(f"The history that it replaced is kept at {kept}")


@click.command("import")
@click.argument("file", type=_PATH)
def import_(file: Path) -> None:
    """Merge in a backup from another machine, with no duplicates.

    \b
    Example:
      cutcard import laptop.db
    """
    currency, merged = load_settings().currency or USUAL_CURRENCY, backups.merge(file)
    completed = f", completed {merged.completed:,}" if merged.completed else ""
    deleted = f"; {merged.deleted:,} left out as deleted" if merged.deleted else ""
    click.echo(f"Added {counted(merged.added, 'session')}{completed}; {merged.known:,} already here{deleted}.")
    added, replaced, left_out, disputed = merged.visits
    if added:
        click.echo(f"Added {counted(added, 'visit')} to the ledger.")
    if replaced:
        click.echo(f"Took out {counted(replaced, 'visit')} that had been corrected there.")
    if left_out:
        click.echo(f"Left out {counted(left_out, 'visit')} that you had deleted.")
    for visit in disputed:
        click.echo(f"Kept your own correction of a visit that the other history has as {describe_visit(visit)}.")
    if currency_in_use() != currency:
        click.echo(f"Your currency is now {currency_in_use()}, as in that ledger.")


@click.command()
@click.argument("session_id", metavar="ID", type=WHOLE)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(session_id: int, yes: bool) -> None:
    """Delete one session and its answers, after asking.

    \b
    Example:
      cutcard delete 12
    """
    with open_history() as database:
        words = describe_session(find_session(database, session_id))
    if not yes and not (sys.stdin and sys.stdin.isatty()):
        raise InputError(f"there is no terminal to ask on; add --yes to delete {words}")
    if cost := deleting.cost_of_deleting(session_id):
        click.echo(cost)
    if yes or click.confirm(f"Delete {words}?"):
        deleting.delete_session(session_id)
        click.echo(f"Deleted {words}.")
    else:
        click.echo("Nothing was deleted.")


@click.command()
@json_option
def profiles(as_json: bool) -> None:
    """List the profiles on this computer, and their folders.

    Each has its own settings and history. Using a new name starts one.

    \b
    Examples:
      cutcard profiles
      cutcard --profile sam
    """
    rows = [
        {"name": name, "in_use": name == profile_name(), "folder": profile_folder(name)} for name in profile_names()
    ]
    if as_json:
        show_json(rows)
    else:
        show(grid(["Profile", "", "Folder"], ((r["name"], "in use" if r["in_use"] else "", r["folder"]) for r in rows)))
