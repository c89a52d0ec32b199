"""A session's summary, each of its answers again, and a table session's replay."""

from collections.abc import Sequence
from typing import TypeVar

from trainer.app.calls import Caller, page_call
from trainer.app.documents import Document
from trainer.app.room import Room
from trainer.app.wording import for_page, table_sign
from trainer.coach.offers import is_bad_fail
from trainer.errors import InputError
from trainer.practice.kinds.table.questions import Decided
from trainer.practice.kinds.table.replay import describe_count
from trainer.practice.kinds.table.scoring import is_error, table_verdict
from trainer.practice.lessons.questions import Result
from trainer.runner.summary import Summary, read_replay
from trainer.text.spellings import format_count, format_money

T = TypeVar("T")


@page_call()
def summary(room: Room, _: Caller, session: int | None = None) -> Document:
    summary, is_fresh = room.summary_of(session), session is None
    card, stored = summary.scorecard, summary.stored
    places = {id(result): place for place, result in enumerate(card.results)}
    can_be_tested = is_fresh and summary.is_learning and summary.has_a_test
    return {
        "title": summary.title,
        "when": f"{stored.started:%a %d %b %Y, %H:%M}" if stored else "",
        "outcome": summary.outcome,
        "figures": for_page(summary.figures),
        "remarks": [*summary.remarks, *_advice(summary, is_fresh)],
        "answers": list(map(_answer, card.results)),
        "misses": [places[id(miss)] for miss in card.misses],
        "lesson": stored.lesson if stored and stored.variant else "",
        "replay": stored.id if stored and stored.drill == "table" else None,
        "is_rehearsal": summary.is_rehearsal,
        "can_be_tested": can_be_tested,
        "can_drill_misses": any(miss.question.standalone() for miss in card.misses),
        "goes_on": bool(summary.placed_stage) or (card.passed and not can_be_tested),
    }


@page_call()
def review(room: Room, _: Caller, place: int, session: int | None = None) -> Document:
    return _review(_at(room.summary_of(session).scorecard.results, place))


@page_call()
def replay(room: Room, _: Caller, session: int) -> Document:
    title, frames = read_replay(session)
    room.opened_replay = session, frames
    places = range(len(frames))
    return {
        "title": title,
        "game": frames[0].game.describe(),
        "sign": table_sign(frames[0].game),
        "frames": len(frames),
        "rounds": [place for place in places if not place or frames[place].record is not frames[place - 1].record],
        "errors": [place for place in places if (result := frames[place].result) and is_error(result)],
    }


@page_call()
def frame(room: Room, _: Caller, session: int, place: int) -> Document:
    opened = room.opened_replay
    frames = opened[1] if opened and opened[0] == session else read_replay(session)[1]
    frame = _at(frames, place)
    document = {
        "felt": for_page(frame.felt()),
        "count": describe_count(frame.running_count, frame.unseen, frame.aces_seen, frame.game),
        "where": f"Shoe {frame.record.opening.shoe} · round {frame.record.opening.number}",
    }
    if result := frame.result:
        finding = result.question.finding if isinstance(result.question, Decided) else ""
        verdict = {"correct": not is_error(result), "words": table_verdict(result)}
        return document | {"verdict": verdict, "note": finding, "tags": [], "review": _review(result)}
    cards = frame.record.steps[frame.steps - 1].cards
    tags = [(str(card), format_count(frame.game.system.tag(card))) for card in cards]
    has_left = frame is frames[-1] and not frame.record.finished
    note = "You left here, and the round was called off." if has_left else ""
    return document | {"verdict": None, "note": note, "tags": tags, "review": None}


def _at(items: Sequence[T], place: int) -> T:
    if place not in range(len(items)):
        raise InputError(f"this session has nothing at place {place}")
    return items[place]


def _advice(summary: Summary, is_fresh: bool) -> list[str]:
    if is_fresh and summary.stored and is_bad_fail(summary.stored):
        return ["That was a long way off. Go again to learn it first, with aids and no clock."]
    return []


def _answer(result: Result) -> Document:
    return {
        "correct": result.grade.correct,
        "asked": result.question.describe(),
        "given": result.given_text,
        "expected": result.expected_text,
        "seconds": f"{result.seconds:.1f}s",
        "cost": format_money(result.money_lost) if result.money_lost else "",
    }


def _review(result: Result) -> Document:
    return {
        "prompt": result.question.prompt,
        "correct": result.grade.correct,
        "words": result.verdict,
        "scene": for_page(result.scene_again),
        "blocks": for_page(result.explain()),
    }
