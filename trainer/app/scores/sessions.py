"""The list of sessions, personal bests, one session's answers, and deleting one."""

import sys
from typing import Annotated, NamedTuple

from pydantic import Field

from trainer.app.calls import Access, page_call
from trainer.app.output import Output, Table, Tone, Words, verdict
from trainer.app.scores.filtering import Wanted, read_filter
from trainer.app.scores.wording import likely, seconds
from trainer.app.user import current_settings
from trainer.history import exports
from trainer.history.database import open_history
from trainer.history.queries import session_results
from trainer.history.sessions import StoredSession, find_session, list_sessions
from trainer.history.trends import Best, personal_bests
from trainer.practice.catalogue.listing import load_listing
from trainer.storage.shelf import shelf
from trainer.text.spellings import counted

_Count = Annotated[int, Field(ge=0, le=sys.maxsize)]


class ListedSession(NamedTuple):
    id: int
    lesson: str
    title: str
    started: str
    day: str
    right: str
    likely: str
    speed: str
    outcome: Words
    caption: str  # Goes under its title.
    brief: str  # Stands alone.


class PersonalBest(NamedTuple):
    session: ListedSession
    passed: bool
    tries: str
    is_current: bool  # Whether it was set under the user's present settings.
    conditions: str


@page_call()
def sessions(wanted: Wanted, most: _Count, skip: _Count = 0) -> list[ListedSession]:
    """Newest first."""
    only = read_filter(wanted)
    with open_history() as history:
        return list(map(_listed, list_sessions(history, only, skip=skip, most=most)))


def _listed(session: StoredSession) -> ListedSession:
    right, outcome = f"{session.correct}/{session.out_of}", session.outcome
    return ListedSession(
        id=session.id,
        lesson=session.lesson,
        title=session.title,
        started=f"{session.started:%Y-%m-%d %H:%M}",
        day=f"{session.started:%Y-%m-%d}",
        right=right,
        likely=likely(session.correct, session.out_of),
        speed=seconds(session.speed),
        outcome=verdict(outcome != "not passed", outcome) if session.finished else Words(f"· {outcome}", Tone.MUTED),
        caption=f"{session.started:%a %d %b, %H:%M} · {outcome}",
        brief=f"{session.title}, {session.started:%a %d %b}, {right}, {outcome}",
    )


@page_call()
def bests(wanted: Wanted) -> list[PersonalBest]:
    """In the order of the course."""
    only = read_filter(wanted)
    with open_history() as history:
        found = personal_bests(history, only)
    variants = {lesson.id: lesson.variant for lesson in load_listing(current_settings()).lessons}
    on_the_shelf, order = shelf("lessons"), {id_: number for number, id_ in enumerate(variants)}

    def describe(best: Best) -> PersonalBest:
        session = best.session
        if session.lesson in variants:
            is_current = variants[session.lesson] == session.variant
        else:  # A lesson that the settings now leave out of the course was taken under others.
            is_current = session.lesson not in on_the_shelf
        conditions = f"Set at {best.rules}, {session.system}."
        return PersonalBest(_listed(session), session.passed, f"{best.tries:,}", is_current, conditions)

    listed = map(describe, found)
    return sorted(listed, key=lambda best: (order.get(best.session.lesson, len(order)), not best.is_current))


def session_answers(session_id: int) -> Output:
    with open_history() as history:
        session = find_session(history, session_id)
        results = session_results(history, session.id)
    rows = [
        (verdict(r.grade.correct), r.question.describe(), r.expected_text, r.given_text, seconds(r.seconds))
        for r in results
    ]
    heading = f"{session.title}, {session.started:%Y-%m-%d %H:%M}: {session.outcome}"
    score = f"{session.correct} of {session.out_of} right, likely {likely(session.correct, session.out_of)}\n"
    document = exports.session_row(session) | {"answers": list(map(exports.result_row, results))}
    return Output([heading, score, Table(["", "Question", "Answer", "Given", ">Time"], rows)], document)


@page_call()
def before_deleting(session_id: _Count) -> tuple[str, str]:
    """The session in a few words, and a warning of any pass that would go with it."""
    from trainer.readiness import deleting  # It brings NumPy.

    with open_history() as history:
        session = find_session(history, session_id)
    facts = f"{session.title}, {session.started:%Y-%m-%d %H:%M}, {counted(session.asked, 'answer')}"
    return f"session {session.id} ({facts})", deleting.cost_of_deleting(session_id)


@page_call(Access.CHANGES)
def delete_session(session_id: _Count) -> None:
    from trainer.readiness import deleting

    deleting.delete_session(session_id)
