"""Learn mode and free play, through the runner."""

import time
from fractions import Fraction

import pytest

from tests.coach.days import review
from tests.driving import cutcard_json
from tests.front_end import FrontEnd
from tests.history.recording import days_ago, record, wrong_answer
from tests.kinds.table.players import Player, Scripted
from tests.scripted_player import record as record_table
from trainer.coach.course import read_course
from trainer.coach.offers import mode_to_offer
from trainer.history.database import open_history
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.kinds.registry import KINDS
from trainer.practice.kinds.table.shoes import TableSession
from trainer.practice.lessons.cues import Flashes, Mode, Page, Topic
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.felt import Do
from trainer.practice.lessons.scenes import ChartRules
from trainer.readiness.evidence import Evidence
from trainer.settings.model import Settings
from trainer.settings.saving import load_settings

DRILL_KINDS = [lesson.kind for lesson in KINDS if lesson.kind != "table"]


class Learner(FrontEnd):
    """Knows each question as it is asked, as someone reading the aid would."""

    def __init__(self, session, mode=Mode.LEARN):
        deal = session.next_question
        session.next_question = lambda: setattr(self, "question", deal()) or self.question
        super().__init__(session, started=days_ago(0))
        self.session, self.aids = session, []
        self.go_to(Page)
        self.reply(mode)

    def learn(self, misses=()):
        while self.go_to():
            self.aids.append(self.runner.status.aid)
            is_miss = len(self.aids) - 1 in misses
            self.reply(wrong_answer(self.question, self.session.game) if is_miss else self.question.answer, 99)
        return self


def lesson_of(drill, **keys):
    lesson = validate_lesson({"title": "T", "drill": drill, "answer_time": "1s", "time_limit": "2s", **keys})
    return DrillSession.of("test", lesson, load_settings(), 1)


@pytest.mark.parametrize("drill", DRILL_KINDS)
def test_every_kind_is_learnt_with_the_same_questions_help_in_view_and_no_clock(drill):
    test = lesson_of(drill, questions="3")
    test.prepare()
    learner = Learner(lesson_of(drill, questions="3"))
    ask = learner.go_to()
    assert learner.runner.status.aid or ask.view.tray.marked_every
    learner.runner.hint()
    assert learner.runner.status.aid
    results = learner.learn().session.results
    assert [result.grade.correct for result in results] == [True] * test.planned
    asked = (result.question for result in results), iter(test.next_question, None)
    assert len({tuple(sorted(question.model_dump_json() for question in each)) for each in asked}) == 1
    assert not any(flash.seconds for cue in learner.shown(Flashes) for flash in cue.flashes)


def test_the_aid_fades_as_answers_come_right_and_a_miss_brings_it_and_the_question_back():
    learner = Learner(lesson_of("basic-strategy", cells="H12 v 3", questions="7")).learn(misses=[5])
    seen = ["full" if aid and isinstance(aid[0], ChartRules) else "light" if aid else "none" for aid in learner.aids]
    assert seen == ["full", "full", "light", "light", "none", "none", "full", "full"]
    assert learner.session.results[-1].question == learner.session.results[5].question


def test_an_answer_that_needed_a_hint_does_not_fade_the_aid():
    learner = Learner(lesson_of("basic-strategy", cells="H12 v 3"))
    for _ in range(5):
        learner.go_to()
        assert isinstance(learner.runner.status.aid[0], ChartRules)
        learner.runner.hint()
        learner.reply(learner.question.answer)


def test_new_items_come_three_at_a_time():
    ranks = [
        result.question.item for result in Learner(lesson_of("card-values", questions="60")).learn().session.results
    ]
    first, second, third = list(dict.fromkeys(ranks))[:3]
    before_a_fourth = next(place for place, rank in enumerate(ranks) if rank not in (first, second, third))
    assert before_a_fourth >= 6 and len(set(ranks)) == 10


def test_learning_is_no_pass_best_review_or_evidence():
    for lesson_id in ("running-count-steady", "true-count-halves", "hard-totals"):
        summary = Learner(find_lesson(lesson_id).start(load_settings(), 1)).learn().runner.summary
        assert (summary.outcome, summary.best) == (("Learning done", True), None)
    record_table(Player(find_lesson("with-company").start(load_settings(), 1, Mode.LEARN)).play().session)
    assert not any(each.passed or each.best for each in read_course(load_settings())[0])
    assert review(days_on=30) is None
    with open_history() as database:
        evidence = Evidence(database, load_settings().game(), time.time())
        assert evidence.in_drills("true-count", 99) == evidence.in_drills("basic-strategy", 99) == []
        assert evidence.table_tiers == [[], [], [], []]
    assert len(cutcard_json("scores")) == 4


def test_learning_is_offered_first_when_never_tried_and_after_a_bad_fail():
    entry, settings = find_lesson("true-count-halves"), load_settings()
    offers = [mode_to_offer(entry, settings), mode_to_offer(entry, settings.changed(start_at="betting"))]
    Learner(entry.start(settings, 1)).learn()
    offers.append(mode_to_offer(entry, settings))
    for misses in (range(2), range(5)):
        record(lesson_id=entry.id, misses=misses)
        offers.append(mode_to_offer(entry, settings))
    assert offers == ["learn", "test", "test", "test", "learn"]


def test_either_mode_can_be_chosen_whichever_is_offered():
    learner = Learner(find_lesson("true-count-halves").start(load_settings(), 1, Mode.LEARN), Mode.TEST)
    assert (learner.shown(Page)[0].modes, learner.go_to().allowed) == (["learn", "test"], 8)


def test_free_play_shows_what_a_perfect_player_would_do_and_never_stops_the_game():
    session = find_lesson("free-play").start(Settings(), 3)

    class Reader(Scripted):
        def answer(self, ask):
            shown = {switch.name: switch.words for switch in session.aid()[0].switches}
            assert Fraction(shown["count"].split()[2].strip(",")) == self.running
            assert ask.topic is Topic.BET or Player.answer(self, ask).replace("-", " ") in shown["advice"]
            return super().answer(ask)

    player = Reader(session, bet=[500, 25], play=["stand"] * 8).play(until=lambda _: len(session.rounds) > 12)
    assert {ask.topic for ask in player.asked} <= {Topic.BET, Topic.PLAY, Topic.INSURANCE}
    assert player.corrected_at == [] and not all(result.grade.correct for result in session.results)


def test_each_aid_of_free_play_can_be_switched_off():
    front = FrontEnd(find_lesson("free-play").start(Settings(), 3))
    front.answer(Fraction(25))
    felt = front.go_to().view
    assert felt.shows_totals
    for name in ("totals", "count", "advice"):
        front.runner.switch(name)
    assert not felt.shows_totals
    assert [(each.is_on, each.words) for each in front.runner.status.aid[0].switches] == [(False, "")] * 3


@pytest.mark.parametrize(
    ("lesson_id", "topics"),
    [
        ("strategy-in-play", {"play"}),
        ("count-in-play", {"play", "count"}),
        ("true-count-in-play", {"play", "count", "decks", "true count"}),
        ("bets-in-play", {"play", "count", "decks", "true count", "bet"}),
    ],
)
def test_a_table_asks_only_for_the_skills_taught_so_far(lesson_id, topics):
    player = Player(find_lesson(lesson_id).start(Settings(), 1)).play()
    assert {ask.topic for ask in player.asked} - {"insurance"} == topics
    assert player.card.passed and player.indices is None and player.session.conditions.coached


@pytest.mark.parametrize(("level", "words"), [("practice", "20 beats 19"), ("silent", "")])
def test_a_result_is_said_in_words_where_help_is_on(level, words):
    lesson = validate_lesson(
        {"title": "T", "drill": "table", "seats": "1", "rounds": "1", "stack": "T 9 K Q", "help": level}
    )
    player = Player(TableSession.of("test", lesson, Settings(), 1)).play()
    assert [step.words for step in player.shown if step.do is Do.PAY] == [words]
