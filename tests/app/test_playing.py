"""Starting, playing and summing up a session, as every front end does it."""

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.web.lessons import SEED, SHORT, as_sent, rehearse, shelve, stored_sessions
from trainer.app import InputError
from trainer.app.play.answers import Given
from trainer.app.play.cues import Ask, Deal, Mode
from trainer.app.play.live import LiveSession
from trainer.app.play.planning import lesson_to_drill
from trainer.app.play.replay import open_replay
from trainer.app.play.starts import PlayCell, PlayLesson, PlayToday
from trainer.app.play.summary import stored_summary
from trainer.practice.catalogue.reading import lesson_classes


def go_to(live, wanted=Ask):
    """The next cue of this class, or None once the session is over."""
    while True:
        if (cue := live.do_work(lambda _: None).cue) is None or isinstance(cue, wanted):
            return cue
        live.reply(Given())


def answer(live, given):
    choices = [as_sent(choice.answer) for choice in go_to(live).choices]
    live.reply(Given(choices.index(given)) if choices else Given(typed=str(given)), 1.0)


def played(*answers, mode="test", **keys):
    shelve(**keys)
    live = LiveSession(PlayLesson("short", SEED, mode))
    for given in answers:
        answer(live, given)
    go_to(live)
    return live


STANDS = {"drill": "basic-strategy", "cells": ["H17 v 2"], "questions": 2}
TABLE = {"drill": "table", "seats": 1, "rounds": 1, "help": "coached", "stack": "5h 6s 6d Tc Ks 9c"}


def test_no_kind_is_left_out():
    assert set(SHORT) == set(lesson_classes()) - {"chain"}


@pytest.mark.parametrize("kind", SHORT)
def test_a_session_is_stored_just_as_the_runner_alone_stores_it(kind):
    shelve(drill=kind, **SHORT[kind])
    summary = played(*(given for _, given in rehearse()), drill=kind, **SHORT[kind]).summary()
    rehearsed, stored = stored_sessions()
    assert stored == rehearsed and stored["finished"]
    assert summary.outcome == ("Not passed", False)
    assert summary.misses and not any(summary.review(place).correct for place in summary.misses)


def test_going_again_deals_new_cards_and_keeps_the_minutes():
    assert played(**STANDS).again == PlayLesson("short", None, None)
    assert LiveSession(PlayToday(seed=1, minutes="3")).again == PlayToday(None, "3")


def test_a_reply_after_the_end_does_not_undo_a_pass():
    live = played(**STANDS | {"questions": 1})
    answer(live, "stand")
    assert go_to(live) is None
    live.reply(Given())
    assert live.summary().outcome == ("Passed", True)


def test_after_learning_the_test_is_offered_first():
    summary = played("stand", "stand", mode="learn", **STANDS).summary()
    assert (summary.outcome, summary.can_be_tested, summary.goes_on) == (("Learning done", True), True, False)
    assert LiveSession(summary.again(as_test=True)).session.mode is Mode.TEST


def test_a_bad_fail_offers_learning_and_a_drill_of_the_misses():
    summary = played("stand", "hit", **STANDS).summary()
    assert (summary.failed_badly, summary.misses, summary.answers[1].expected) == (True, [1], "stand")
    assert LiveSession(summary.again()).session.mode is Mode.LEARN
    assert LiveSession(summary.drill_misses()).session.title == "Your misses"
    later = stored_summary(cutcard_json("scores")[0]["id"])
    assert (later.answers, later.is_fresh, later.again()) == (summary.answers, False, PlayLesson("short"))
    with pytest.raises(InputError, match="nothing at place -1"):
        later.review(-1)


def test_a_cell_is_drilled_among_its_row():
    assert "5 hands of hard 16" in LiveSession(PlayCell("H16 v T")).session.parts[0].reason


def test_a_hint_of_the_count_goes_with_the_next_card():
    live = played(**TABLE)
    answer(live, 25)
    while not go_to(live, Deal).step.cards:
        live.reply(Given())
    live.hint()
    assert live.update().remark.words.startswith("Running count +1")
    live.reply(Given())
    assert go_to(live, Deal).step.cards and not live.update().remark


def test_a_replay_names_its_errors_and_where_it_was_left():
    live = played(25, "hit", **TABLE | {"stack": "5h 6s 6d Tc 2s 9c"})
    live.leave()
    replay = open_replay(live.summary().replay)
    (error,) = map(replay.frame, replay.errors)
    assert (error.error, error.verdict.correct, error.counts[:16]) == ("Error 1 of 1", False, "Running count +3")
    last = replay.frame(replay.frames - 1)
    assert [(str(card), tag) for card, tag in last.tags] == [("2s", "+1")]
    assert last.note == "You left here, and the round was called off."


def test_any_lesson_can_be_run_at_a_saved_game_for_that_session_only(home):
    assert cutcard("games", "save", "Downtown", "--rules", "2D S17", "--seats", 3).status == 0
    (home / "lessons").mkdir(exist_ok=True)
    (home / "lessons/away.yaml").write_text("title: Away\ndrill: basic-strategy\ngame: downtown\n")
    starts = lesson_to_drill("rehearsal", 1, learn=False, game="Downtown"), PlayLesson("away"), PlayLesson("pairs")
    assert [LiveSession(start).session.game.rules.decks for start in starts] == [2, 2, 6]
    assert "Downtown" in refusal("drill", "pairs", "--game", "Downton")
