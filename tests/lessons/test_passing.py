"""Who passes a lesson. `python -m benchmarks.lessons` runs these players through the whole course."""

from fractions import Fraction

import pytest
from pydantic import ValidationError

from benchmarks.lessons import lessons_for, settings_at, trials
from tests.history.recording import answer_all
from tests.lesson_players import FAULTLESS, FAULTS, Sitter, Style
from trainer.history.recorder import Recorder
from trainer.practice.catalogue.catalogue import find_lesson, load_catalogue
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.lessons.marks import Marks
from trainer.practice.lessons.subskills import Subskill
from trainer.settings.model import Settings


@pytest.fixture(autouse=True)
def saved_only_at_the_end(monkeypatch):
    """Saving after every answer is nearly half of a sitting's time, and is tested with the runner."""
    save = Recorder.save
    monkeypatch.setattr(Recorder, "save", lambda self, scorecard=None: scorecard and save(self, scorecard))


@pytest.mark.parametrize(
    ("lesson", "game"),
    [
        ("hand-totals", "six-decks"),
        ("dealer-rules", "six-decks"),
        ("payouts", "six-decks"),
        ("why-counting-works", "six-decks"),
        ("soft-totals", "six-decks"),
        ("card-tags", "ko"),
        ("countdown-45", "six-decks"),
        ("reading-the-tray", "one-deck"),
        ("quarter-decks", "one-deck"),
        ("true-count-tray", "two-decks"),
        ("true-count-basics", "six-decks"),
        ("insurance", "six-decks"),
        ("two-tables", "six-decks"),
        ("strategy-in-play", "six-decks"),
        ("indices-in-play", "six-decks"),
        ("full-table", "six-decks"),
        ("casino-night", "six-decks"),
    ],
)
def test_the_faultless_player_passes_and_no_fixed_answer_or_missing_skill_does(lesson, game):
    sat = list(trials(find_lesson(lesson), settings_at(game), seed=1, with_human=False))
    assert [trial.card.passed for trial in sat] == [True] + [False] * (len(sat) - 1)


@pytest.mark.parametrize(
    ("lesson", "game"),
    [
        ("soft-totals", {"rules": "6D H17 D10"}),  # No soft hand may be doubled.
        ("two-boxes", {"rules": "8D H17 DAS", "penetration": "50%", "resolution": "full"}),  # High counts are rare.
    ],
)
def test_a_faultless_player_passes_where_the_game_seldom_or_never_calls_for_a_skill(lesson, game):
    assert Sitter(find_lesson(lesson), Settings().changed(indices="none", **game), 102, FAULTLESS).play().passed


def test_never_hitting_a_stiff_hand_fails_even_where_few_are_dealt():
    style = next(fault.style for fault in FAULTS if fault.style.name == "never hits a stiff hand")
    card = Sitter(find_lesson("multi-card-hands"), Settings(), 3, style).play()
    assert card.shortfalls[-1].startswith("Hitting stiff hands:")


def test_never_dividing_fails_at_two_decks_where_most_counts_need_no_dividing():
    style = next(fault.style for fault in FAULTS if fault.style.name == "never divides")
    settings = settings_at("two-decks").changed(indices="none")
    card = Sitter(find_lesson("one-shoe-exam"), settings, 1, style).play()
    assert any(shortfall.startswith("Dividing:") for shortfall in card.shortfalls)


def test_every_lesson_that_names_a_skill_meets_a_player_who_lacks_one():
    faulted = {lesson for fault in FAULTS for lesson in fault.lessons.split()}
    assert faulted <= {entry.id for entry in load_catalogue().entries}
    assert {entry.id for entry in lessons_for(settings_at("hi-opt-2")) if entry.lesson.marks.skills} <= faulted


@pytest.mark.parametrize("guess", ["0.25", "0.5", "0.75", "1"])
def test_no_guess_passes_the_one_deck_tray(guess):
    entry, style = find_lesson("reading-the-tray"), Style(guess, lambda _: Fraction(guess))
    assert not any(Sitter(entry, settings_at("one-deck"), seed, style).play().passed for seed in range(5))


@pytest.mark.parametrize(("habit", "missing"), [("accepts", "Challenging:"), ("challenges", "Accepting:")])
def test_one_answer_to_every_payout_fails_casino_night_by_a_mark_of_its_own(habit, missing):
    style = next(fault.style for fault in FAULTS if fault.style.name == f"{habit} every payout")
    card = Sitter(find_lesson("casino-night"), Settings(), 2, style).play()
    assert card.shortfalls[-1].startswith(missing)


@pytest.mark.parametrize(("asked", "allowed"), [(2, 1), (3, 1), (7, 1), (8, 2), (20, 5)])
def test_a_skill_may_be_missed_a_quarter_of_the_time_and_always_once(asked, allowed):
    assert Marks.model_construct().misses_allowed(Subskill.SPLITTING, asked) == allowed


def test_a_lesson_cannot_name_a_skill_that_it_never_asks():
    with pytest.raises(ValidationError, match="cannot be made to ask for challenging"):
        validate_lesson({"title": "A", "drill": "table", "pass": {"skills": "challenging"}})


class TestRunningOver:
    """With seed 1, `soft-totals` calls for a stand fewer than three times in its 30 questions."""

    def played(self, session, misses=()):
        session.prepare()
        return list(answer_all(session, misses))

    def test_a_test_goes_on_until_each_skill_has_come_up(self):
        session = find_lesson("soft-totals").start(Settings(), 1)
        keys = [result.question.answer for result in self.played(session)]
        assert keys[:30].count("stand") < keys.count("stand") == 3
        assert session.scorecard(finished=True).passed

    def test_one_that_is_already_failed_does_not(self):
        assert len(self.played(find_lesson("soft-totals").start(Settings(), 1), misses=range(4))) == 30


def test_a_table_that_is_arranged_keeps_every_count_true():
    """The player counts only the cards that it is shown."""
    sitter = Sitter(find_lesson("one-shoe-exam"), Settings(), 4, FAULTLESS)
    card = sitter.play()
    shown = [skill for result in card.results for skill in result.question.subskills(result.game)]
    assert shown.count(Subskill.INSURING) >= 2 and shown.count(Subskill.SPLITTING) >= 3
    assert card.correct == card.asked and card.passed


def test_the_rehearsal_names_no_skill_so_its_shoes_are_never_arranged():
    assert find_lesson("rehearsal").start(Settings(), 1).lesson.marks.skills == ()
