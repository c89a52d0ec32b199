"""Making a session of whatever the user has asked to play."""

import time
from datetime import date
from typing import TYPE_CHECKING

from trainer.app.documents import Document
from trainer.app.play import starts
from trainer.app.play.starts import Start
from trainer.app.user import current_settings, settings_with_minutes
from trainer.blackjack.strategy.chart import Cell
from trainer.coach.offers import mode_to_offer
from trainer.errors import InputError, quoted
from trainer.practice.catalogue.catalogue import LessonFile, find_lesson
from trainer.practice.lessons.cues import Mode, Page
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.sessions import Session
from trainer.progress import Progress
from trainer.settings.saved_games import find_game

if TYPE_CHECKING:
    from trainer.coach.today import Today


def plan_session(start: Start) -> tuple[Session, Start]:
    """The session, and how to play it again with new cards. The coach is loaded only where it chooses what is asked."""
    settings = current_settings()
    match start:
        case starts.PlayLesson(lesson, seed, mode, game):
            prepared = starts.PlayPrepared(_lesson_at(lesson, game), seed, mode)
            return plan_session(prepared)[0], starts.PlayLesson(lesson, game=game)
        case starts.PlayPrepared(entry, seed, mode):
            session = entry.start(settings, seed, Mode(mode) if mode else mode_to_offer(entry, settings))
            if session.conditions.weak_spots:
                from trainer.coach.weak_spots import aim_at_weak_spots

                aim_at_weak_spots(session, date.today())
            return session, starts.PlayPrepared(entry, mode=None)
        case starts.PlayToday():
            raise InputError("Today is no single lesson")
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


def _lesson_at(name: str, game: str) -> LessonFile:
    return find_lesson(name).at_game(game and find_game(current_settings(), game))


def lesson_to_drill(name: str, seed: int | None, *, learn: bool, game: str = "") -> Start:
    """By its id or its path. What cannot be played is refused here, before any screen opens."""
    entry = _lesson_at(name, game)
    entry.lesson.check_suitable(current_settings())
    if learn and getattr(entry.lesson, "rehearsal", False):
        raise InputError("a rehearsal is sat with no help, so it cannot be learnt; try `cutcard drill fifty-rounds`")
    if learn and not entry.lesson.can_be_learnt:
        raise InputError(f"{quoted(entry.lesson.title)} finds what you know already, so it cannot be learnt")
    return starts.PlayPrepared(entry, seed, Mode.LEARN if learn else Mode.TEST)


def today_to_play(seed: int | None, minutes: str | None) -> starts.PlayToday:
    """Minutes that cannot be used are refused here, before any screen opens."""
    settings_with_minutes(minutes)
    return starts.PlayToday(seed, minutes)


def plan_today(start: starts.PlayToday) -> "Today":
    from trainer.coach.today import Today

    return Today(
        current_settings(), time.time, minutes=settings_with_minutes(start.minutes).daily_minutes, seed=start.seed
    )


def preview_today(start: starts.PlayToday, progress: Progress | None = None) -> tuple[Page, list[Document]]:
    """What is likely to be asked and why: as a page, and for scripts."""
    page, items, _ = plan_today(start).preview(progress)
    parts = [
        {"title": item.title, "questions": item.questions, "reason": item.reason, "lesson": lesson or None}
        for item, lesson in items
    ]
    return page, parts
