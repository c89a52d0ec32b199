"""Whether a lesson opens by offering to teach, or to test."""

from contextlib import suppress

from trainer.coach.learner import BAD_FAIL
from trainer.errors import StorageError
from trainer.history.database import open_history
from trainer.history.sessions import StoredSession, cleared_variants, latest_session, was_taught
from trainer.options import STAGES
from trainer.practice.catalogue.catalogue import LessonFile
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.marks import RUSH
from trainer.practice.lessons.trials import REHEARSALS
from trainer.settings.model import Settings


def is_bad_fail(session: StoredSession) -> bool:
    """Whether to learn the lesson before trying it again. The rehearsal has nothing to learn."""
    is_test = bool(session.variant) and session.lesson not in REHEARSALS and session.drill != RUSH
    return is_test and session.finished and not session.passed and session.score < BAD_FAIL


def mode_to_offer(entry: LessonFile, settings: Settings) -> Mode:
    """Learning for a lesson never tried, for one whose learning was left half way, and after a bad fail."""
    is_known = entry.lesson.stage in STAGES[: STAGES.index(settings.start_at)]
    with suppress(StorageError), open_history() as database:
        if last := latest_session(database, entry.id):
            return Mode.LEARN if is_bad_fail(last) or not (last.variant or last.finished) else Mode.TEST
        is_known |= was_taught(database, entry.id) or entry.lesson.variant(settings) in cleared_variants(database)
    return Mode.TEST if is_known else Mode.LEARN
