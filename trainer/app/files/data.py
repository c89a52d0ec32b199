"""Looking after the user's data: backups, imports, and the profiles on this computer."""

import os
from pathlib import Path

from trainer.app.output import Output, Table, verdict
from trainer.app.user import current_settings
from trainer.coach.team import read_team
from trainer.history import backups
from trainer.ledger.results import describe_visit
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.storage.folders import profile_folder, profile_name, profile_names
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.spellings import counted, currency_in_use

_DAMAGE_LISTED = 20


def _sessions_and_visits(done: backups.BackedUp | backups.Restored) -> str:
    return f"{counted(done.sessions, 'session')} and {counted(done.visits, 'visit')}"


def back_up(path: Path | None = None) -> tuple[str, str]:
    """Says what was done, and warns of any damaged records. A folder gets a dated file."""
    if path is None or os.path.isdir(path):  # noqa: PTH112  Path.is_dir raises for a name that is too long.
        path = backups.dated_path(path or profile_folder() / "backups", "history")
    done, warning = backups.back_up(path), ""
    words = f"Backed up {_sessions_and_visits(done)} to {path}"
    if done.files:
        words += f"\nIt also holds {counted(done.files, 'file')}: your settings, lessons, systems and index sets."
    if done.damaged:
        listed = "; ".join(done.damaged[:_DAMAGE_LISTED]) + ("; and more" if done.damaged[_DAMAGE_LISTED:] else "")
        warning = f"{counted(len(done.damaged), 'damaged record')} cannot be read, but went in too: {listed}."
    return words, warning


def restore_backup(path: Path) -> str:
    done = backups.restore(path)
    lines, unpacked = [f"Restored {_sessions_and_visits(done)} from {path}"], done.unpacked
    if done.undeleted:
        lines.append(f"That brings back {counted(done.undeleted, 'session')} that you had deleted.")
    if unpacked.files:
        lines.append(f"Restored {counted(unpacked.files, 'file')} of settings, lessons, systems and index sets")
    if unpacked.kept:
        lines.append(f"The files that they replaced are kept in {unpacked.kept}")
    if done.kept:
        lines.append(f"The history that it replaced is kept at {done.kept}")
    return "\n".join(lines)


def merge_backup(path: Path) -> str:
    currency, merged = current_settings().currency or USUAL_CURRENCY, backups.merge(path)
    completed = f", completed {merged.completed:,}" if merged.completed else ""
    deleted = f"; {merged.deleted:,} left out as deleted" if merged.deleted else ""
    lines = [f"Added {counted(merged.added, 'session')}{completed}; {merged.known:,} already here{deleted}."]
    added, replaced, left_out, disputed = merged.visits
    if added:
        lines.append(f"Added {counted(added, 'visit')} to the ledger.")
    if replaced:
        lines.append(f"Took out {counted(replaced, 'visit')} that had been corrected there.")
    if left_out:
        lines.append(f"Left out {counted(left_out, 'visit')} that you had deleted.")
    for visit in disputed:
        lines.append(f"Kept your own correction of a visit that the other history has as {describe_visit(visit)}.")
    if path.is_file() and (games := backups.take_games_of(path)):
        lines.append(f"Added {counted(len(games), 'saved game')}: {', '.join(games)}.")
    if currency_in_use() != currency:
        lines.append(f"Your currency is now {currency_in_use()}, as in that ledger.")
    return "\n".join(lines)


def list_profiles() -> Output:
    folders, own = {name: profile_folder(name) for name in profile_names()}, profile_name()
    rows = [(name, "in use" if name == own else "", str(folder)) for name, folder in folders.items()]
    document = [{"name": name, "in_use": name == own, "folder": folder} for name, folder in folders.items()]
    return Output([Table(["Profile", "", "Folder"], rows)], document)


def team_results(lesson: str) -> Output:
    """Each profile's best at a lesson, with any difference in the conditions that they had."""
    entry = find_lesson(lesson)
    team, problems = read_team(entry)
    if not team:
        hint = f"No profile has taken {entry.id} yet. Start one with `cutcard --profile NAME drill {entry.id}`."
        return Output([hint], [], problems)
    rows, document = [], []
    for each in team:
        best = each.best
        outcome, day = verdict(best.passed, best.outcome), f"{best.started:%Y-%m-%d}"
        rows.append((each.profile, outcome, f"{best.correct}/{best.out_of}", str(each.tries), day))
        score = {"passed": best.passed, "asked": best.asked, "correct": best.correct, "out_of": best.out_of}
        document.append({"profile": each.profile, **score, "tries": each.tries, "differences": each.differences})
    flags = [f"! {each.profile} had {words}" for each in team for words in each.differences]
    table = Table(["Profile", "Best", ">Right", ">Tries", "Day"], rows)
    return Output([entry.lesson.title, table, "", *(flags or ["All had the same conditions."])], document, problems)
