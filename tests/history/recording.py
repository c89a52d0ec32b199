"""Putting real sessions into the history, on chosen days and with chosen misses."""

from datetime import date, datetime, time, timedelta
from types import SimpleNamespace

from trainer.history.recorder import Recorder
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.lessons.drills import DrillSession
from trainer.settings.saving import load_settings


def days_ago(days, hour=12):
    return datetime.combine(date.today() - timedelta(days), time(hour)).timestamp()


def wrong_answer(question, game):
    others = [choice.answer for choice in question.choices(game) if choice.answer != question.answer]
    return others[0] if others else question.answer + 1


def answer_all(session, misses=(), seconds=1.5, pace=None):
    """`misses` holds the numbers, from 0, or the items that are answered wrongly. Yields after each answer."""
    while question := session.next_question():
        miss = len(session.results) in misses or question.item in misses
        yield session.answer(
            question, wrong_answer(question, session.part.game) if miss else question.answer, seconds, pace
        )


def sit(session, started=None, path=None, rounds=(), minutes=0, **answering):
    """Returns the stored session's id."""
    session.prepare()
    clock = iter([0, 60 * minutes])
    recorder = Recorder(session, path=path, started=started, clock=lambda: next(clock))
    list(answer_all(session, **answering))
    session.rounds += [SimpleNamespace(to_json=lambda text=text: text) for text in rounds]
    recorder.save(session.scorecard(finished=True))
    recorder.close()
    assert not recorder.problem
    return recorder.session_id


def lesson_session(drill="true-count", lesson_id=None, seed=1, **keys):
    lesson = validate_lesson({"title": drill.capitalize(), "drill": drill, "questions": "10", **keys})
    return DrillSession.of(lesson_id or drill, lesson, load_settings(), seed)


def record(drill="true-count", ago=0, keys=None, lesson_id=None, seed=1, **sitting):
    sitting.setdefault("started", days_ago(ago))
    return sit(lesson_session(drill, lesson_id, seed, **(keys or {})), **sitting)


def record_cell(cell, ago=0, questions=1, right=True, rules=None, **sitting):
    keys = {"cells": cell, "questions": str(questions), **({"rules": rules} if rules else {})}
    return record("basic-strategy", ago, keys, misses=() if right else (cell,), **sitting)
