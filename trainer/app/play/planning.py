"""Making a session of whatever the user has asked to play."""

from trainer.app.documents import Document
from trainer.app.play import starts
from trainer.app.play.starts import Start
from trainer.app.user import current_settings
from trainer.blackjack.strategy.chart import Cell
from trainer.coach.offers import mode_to_offer
from trainer.errors import InputError
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Mode, Page
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.sessions import Session
from trainer.settings.model import Settings


def plan_session(start: Start) -> tuple[Session, Start]:
    """The session, and how to play it again with new cards. The coach is loaded only where it chooses what is asked."""
    settings = current_settings()
    match start:
        case starts.PlayLesson(lesson, seed, mode):
            return plan_session(starts.PlayPrepared(find_lesson(lesson), seed, mode))[0], starts.PlayLesson(lesson)
        case starts.PlayPrepared(entry, seed, mode):
            offer = Mode(mode) if mode else mode_to_offer(entry, settings)
            return entry.start(settings, seed, offer), starts.PlayPrepared(entry, mode=None)
        case starts.PlayToday():
            return _plan_today(start), start._replace(seed=None)
        case starts.PlayChanges(changed):
            from trainer.coach.carrying import changes_session
            from trainer.coach.course import changed_answers, read_course

            changed = changed or changed_answers(read_course(settings)[0])
            return changes_session(changed, settings), starts.PlayChanges(changed)
        case starts.PlayCell(cell, game):
            from trainer.coach.reviews import cell_session

            return cell_session(Cell.parse(cell), game or settings.game()), start
        case starts.PlayMisses(results):
            return DrillSession.of_misses(results), start
        case starts.PlayAsTest(learnt):
            session, again = plan_session(learnt)
            if Mode.TEST in session.modes:
                session.mode = Mode.TEST
            return session, again


def lesson_to_drill(name: str, seed: int | None, *, learn: bool) -> Start:
    """By its id or its path. What cannot be played is refused here, before any screen opens."""
    entry = find_lesson(name)
    entry.lesson.check_suitable(current_settings())
    if learn and entry.lesson.is_placement:
        raise InputError("a placement test finds what you know already, so it cannot be learnt")
    if learn and getattr(entry.lesson, "rehearsal", False):
        raise InputError("a rehearsal is sat with no help, so it cannot be learnt; try `cutcard drill fifty-rounds`")
    return starts.PlayPrepared(entry, seed, Mode.LEARN if learn else Mode.TEST)


def today_to_play(seed: int | None, minutes: str | None) -> starts.PlayToday:
    """Minutes that cannot be used are refused here, before any screen opens."""
    _settings_today(minutes)
    return starts.PlayToday(seed, minutes)


def preview_today(start: starts.PlayToday) -> tuple[Page, list[Document]]:
    """What would be asked and why: as a page, and for scripts."""
    session = _plan_today(start)
    parts = [{"title": part.title, "questions": part.planned, "reason": part.reason} for part in session.parts]
    return session.first_page(), parts


def _plan_today(start: starts.PlayToday) -> DrillSession:
    from trainer.coach.today import plan_today

    return plan_today(_settings_today(start.minutes), seed=start.seed)


def _settings_today(minutes: str | None) -> Settings:
    return current_settings() if minutes is None else current_settings().changed(daily_minutes=minutes)
