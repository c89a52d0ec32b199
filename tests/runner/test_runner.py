"""The rules of a session, with a fake clock."""

import json
import re
from fractions import Fraction

import pytest

from tests.driving import cutcard_json
from tests.front_end import FrontEnd
from trainer.app.documents import as_document
from trainer.errors import InputError
from trainer.practice.catalogue.catalogue import find_lesson, load_catalogue
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.kinds.registry import session_class
from trainer.practice.lessons.cues import Announce, Ask, Deal, Flashes, Form, Page, Remark, Topic, Verdict, Work
from trainer.practice.lessons.drills import DrillSession
from trainer.settings.saving import load_settings


def session_of(drill, **keys):
    lesson = validate_lesson({"title": "Test", "drill": drill, **keys})
    return session_class(lesson).of("test", lesson, load_settings(), 4)


def start(drill, **keys):
    """A front end, and the key to the questions that it will be asked."""
    twin = session_of(drill, **keys)
    key = [each.answer for each in iter(twin.next_question, None)] if isinstance(twin, DrillSession) else []
    return FrontEnd(session_of(drill, **keys)), key


def stored():
    return [(each["given"], each["seconds"]) for each in cutcard_json("scores", 1)["answers"]]


def test_an_answer_is_stored_before_its_verdict_is_shown():
    user, key = start("true-count", questions=2)
    user.answer(key[0] + 1, 2.5)
    assert isinstance(user.runner.cue, Verdict) and stored() == [(key[0] + 1, 2.5)]


def test_a_right_verdict_passes_by_itself_and_a_wrong_one_waits():
    user, key = start("true-count", questions=2)
    user.answer(key[0])
    user.answer(key[1] + 1)
    assert user.go_to() is None
    assert [(each.correct, each.seconds, bool(each.blocks)) for each in user.shown(Verdict)] == [
        (True, 0.35, False),
        (False, None, True),
    ]


def test_a_late_answer_is_a_time_out_even_if_it_is_right():
    user, key = start("true-count", questions=2, answer_time="5s")
    user.answer(key[0], 5.1)
    user.answer(key[1], 5.0)
    assert stored() == [(None, 5), (key[1], 5)]


def test_the_time_limit_ignores_reading_cuts_the_last_question_short_and_counts_the_rest_as_missed():
    user, key = start("true-count", questions=10, answer_time="4s", time_limit="10s")
    for number in range(3):
        user.answer(key[number], 3)
    assert user.go_to().allowed == 1
    user.answer(None, 1)
    assert user.go_to() is None
    summary = user.runner.summary
    assert (summary.outcome, summary.remarks) == (("Not passed", False), ["To pass at 90% takes 6 more right."])


def test_the_time_limit_can_end_a_drill_in_the_middle_of_the_cards():
    user, _ = start("running-count", pace="1s", cards_per_question=10, time_limit="4s")
    assert user.go_to() is None
    assert (user.shown(Flashes)[0].allowed, user.runner.summary, cutcard_json("scores")) == (4, None, [])


def test_the_pace_is_what_the_cards_really_took_less_the_lulls():
    user, key = start("running-count", pace="1s", cards_per_question=60, irregular="yes", questions=1)
    lulls = [flash.seconds for flash in user.go_to(Flashes).flashes if not flash.cards]
    user.reply(None, 90 + sum(lulls))
    user.answer(key[0])
    assert lulls and user.runner.session.results[0].pace == pytest.approx(1.5)


def test_a_countdown_is_graded_by_its_stopwatch():
    user, key = start("countdown", questions=1, **{"pass": {"speed": "30s"}})
    assert user.go_to(Announce).seconds is None
    assert user.go_to(Flashes).on_stopwatch
    user.reply(None, 31)
    user.answer(key[0], 2)
    assert user.go_to() is None and stored() == [(key[0], 31)] and not user.runner.summary.scorecard.passed


def test_held_back_cards_are_asked_for_until_they_can_be_read_and_off_the_clock():
    user, _ = start("countdown", questions=1, real_deck="yes", withhold=2, time_limit="10s")
    user.answer(Fraction(2))
    user.answer("k", 99)
    again = user.go_to()
    assert (again.form, again.typed, again.allowed) == (Form.TEXT, "k", None) and "all 2 cards" in again.note
    user.answer("k a", 99)
    assert user.go_to() is None and user.runner.summary.scorecard.passed


@pytest.mark.parametrize(("drill", "given"), [("basic-strategy", "dance"), ("true-count", "3"), ("true-count", None)])
def test_a_reply_that_is_no_answer_is_refused_and_changes_nothing(drill, given):
    user, _ = start(drill)
    ask = user.go_to()
    with pytest.raises(InputError):
        user.reply(given, 1)
    assert (user.runner.cue, user.runner.session.results) == (ask, [])


def test_leaving_keeps_the_answers_and_a_failure_is_no_personal_best():
    user, key = start("true-count", questions=2)
    user.answer(key[0])
    user.runner.leave()
    assert user.runner.summary.outcome == ("Left unfinished", None) and not cutcard_json("scores")[0]["finished"]
    user, key = start("true-count", questions=1)
    user.answer(key[0] + 1)
    user.go_to()
    assert "★" not in str(user.runner.summary.figures)


def test_each_part_of_a_chain_has_its_page():
    user, key = start("chain", questions=1, parts=[{"drill": "true-count"}, {"drill": "betting"}])
    for answer in key:
        user.answer(answer)
    assert [page.title for page in user.shown(Page)] == ["Test", "True count", "Betting"]


def test_a_finished_placement_test_sets_where_the_course_starts():
    twin, session = (find_lesson("placement").start(load_settings(), 1) for _ in range(2))
    user = FrontEnd(session)
    for number, question in enumerate(iter(twin.next_question, None)):
        user.answer(question.answer if number < 15 else None, 1 if number < 15 else 99)
    assert load_settings().start_at == "rules"
    user.go_to()
    assert load_settings().start_at == user.runner.summary.placed_stage == "running-count"


def play_a_round(user):
    """Bet, stand on 20, and answer the check wrongly."""
    for given in (Fraction(25), "stand", Fraction(9), Fraction(6), Fraction(1)):
        user.answer(given, 2)


TABLE = {"seats": 1, "stack": "Th 7s Td Tc", "pace": "0.5s", "check_every": 1}


def test_the_table_deals_at_its_pace_and_finishes_the_round_in_which_time_runs_out():
    user, _ = start("table", **TABLE, time_limit="1s", answer_time="5s")
    play_a_round(user)
    assert user.go_to() is None and user.runner.summary.scorecard.finished
    assert {deal.seconds for deal in user.shown(Deal) if deal.step.do == "deal"} == {0.5}
    assert {ask.allowed for ask in user.shown(Ask)} == {5}


def test_small_talk_at_the_table_is_not_timed():
    user, _ = start("table", **TABLE, answer_time="5s", interruptions="100%")
    user.answer(Fraction(25))
    assert (user.go_to().topic, user.go_to().allowed) == (Topic.INTERRUPTION, None)


@pytest.mark.parametrize(("help_", "told"), [("practice", True), ("silent", False)])
def test_only_a_table_with_help_gives_the_count_after_a_check(help_, told):
    user, _ = start("table", **TABLE, rounds=1, help=help_)
    play_a_round(user)
    user.go_to()
    assert (-3 in [remark.running_count for remark in user.shown(Remark)]) == told


def test_the_coach_gives_the_count_but_not_during_a_check():
    user, _ = start("table", **TABLE, help="coached")
    user.answer(Fraction(25))
    user.go_to()
    assert user.runner.hint().running_count == -2
    user.answer("stand")
    assert user.go_to().topic is Topic.COUNT and user.runner.hint().running_count is None


def test_no_cue_holds_a_card_that_is_face_down():
    user, _ = start("table", **TABLE)
    user.answer(Fraction(25))
    sent = json.dumps(as_document(user.go_to()))
    assert "Td" in sent and "Tc" not in sent


def test_no_shipped_lesson_speaks_of_keys_in_its_cues(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)  # Only the words matter here.
    for entry in load_catalogue().entries:
        if not entry.lesson.rules:
            counts_aces = {"system": "hi-opt-1", "indices": "none"} if entry.lesson.ace_side_count else {}
            user = FrontEnd(entry.start(load_settings().changed(**counts_aces), 1))
            user.go_to()
            sent = json.dumps(as_document(cue for cue in user.cues if not isinstance(cue, Work)))
            assert not re.search(r"\b(Enter|Esc|Space|[Pp]ress(es)?|keys?)\b", sent), entry.id
