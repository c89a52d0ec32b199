"""Making a session of whatever the user has asked to play."""

from datetime import date

from trainer.app.starts import (
    PlayAsTest,
    PlayCell,
    PlayChanges,
    PlayLesson,
    PlayMisses,
    PlayNext,
    PlayPrepared,
    PlayToday,
    Start,
)
from trainer.app.user import current_settings
from trainer.blackjack.strategy.chart import Cell
from trainer.coach.offers import mode_to_offer
from trainer.errors import InputError
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.sessions import Session


def plan_session(start: Start) -> tuple[Session, Start]:
    """The session, and how to play it again with new cards. The coach is loaded only where it chooses what is asked."""
    settings = current_settings()
    match start:
        case PlayLesson(lesson, seed, mode):
            entry = find_lesson(lesson)
            return entry.start(settings, seed, mode or mode_to_offer(entry, settings)), PlayLesson(lesson)
        case PlayPrepared(entry, seed, mode):
            return entry.start(settings, seed, mode or mode_to_offer(entry, settings)), PlayPrepared(entry, mode=None)
        case PlayToday(seed, minutes):
            from trainer.coach.today import plan_today

            settings = settings if minutes is None else settings.changed(daily_minutes=minutes)
            return plan_today(settings, seed=seed), PlayToday(minutes=minutes)
        case PlayChanges(changed):
            from trainer.coach.carrying import changes_session
            from trainer.coach.course import changed_answers, read_course

            changed = changed or changed_answers(read_course(settings)[0])
            return changes_session(changed, settings), PlayChanges(changed)
        case PlayCell(cell, game):
            from trainer.coach.reviews import cell_session

            return cell_session(Cell.parse(cell), game or settings.game()), start
        case PlayMisses(results):
            return DrillSession.of_misses(results), start
        case PlayNext(after):
            from trainer.coach.course import lesson_after, read_course
            from trainer.coach.plan import next_lessons

            course = read_course(settings, at_once=True)[0]
            if not (listed := lesson_after(after, course, next_lessons(course, settings, date.today()))):
                raise InputError("no other lesson is left to pass")
            return plan_session(PlayLesson(listed.id))
        case PlayAsTest(learnt):
            session, again = plan_session(learnt)
            if Mode.TEST in session.modes:
                session.mode = Mode.TEST
            return session, again
