"""Deleting a session without flattering the report: play that went badly still counts against an earlier pass."""

from datetime import timedelta

from trainer.history import deletions
from trainer.history import evidence as stored
from trainer.history.database import History, open_history, transaction
from trainer.history.evidence import RecentSession
from trainer.history.queries import stored_games
from trainer.practice.lessons.trials import PASS_DAYS
from trainer.readiness.table_records import TableRecord, errors_in


def _passes_ended(database: History, session_id: int) -> list[RecentSession]:
    """Those that the session speaks against. It is judged by itself, so that no change of settings can excuse it."""
    session = next((each for each in stored.recent_sessions(database, 0) if each.id == session_id), None)
    if not (session and session.drill == "table"):
        return []
    conditions = session.conditions
    answers = TableRecord.read(database, session, stored_games(database)).answers
    is_failure = conditions.rehearsal and answers and not session.passed
    misses_the_marks = any(errors.made > errors.allowed for errors in errors_in(answers))
    if not (is_failure or (misses_the_marks and not (conditions.coached or conditions.learning))):
        return []
    earlier = (
        each for each in stored.rehearsals(database, session.goal) if each.passed and each.position < session.position
    )
    return [each for each in earlier if session.day < each.day + timedelta(PASS_DAYS)]


def cost_of_deleting(session_id: int) -> str:
    """A sentence for the user to read first, or ""."""
    with open_history() as database:
        passes = _passes_ended(database, session_id)
    if not passes:
        return ""
    return f"It missed the rehearsal's marks, so with it gone your pass of {passes[0].day:%d %b} cannot stand."


def delete_session(session_id: int) -> None:
    with open_history() as database:
        with transaction(database):
            for passed in _passes_ended(database, session_id):
                stored.end_pass(database, passed)
        deletions.delete_session(database, session_id)
