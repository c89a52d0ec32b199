"""A table marks the user only by plays that they were taught, chose, or are shown before it starts."""

from tests.front_end import FrontEnd
from tests.lesson_players import FAULTLESS, Sitter
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Page
from trainer.practice.lessons.scenes import ChartRules, Rows
from trainer.settings.model import Settings


def first_page(lesson, **settings):
    return FrontEnd(find_lesson(lesson).start(Settings().changed(**settings), 1)).go_to(Page)


def test_the_pitch_game_accepts_the_plays_of_the_users_own_six_deck_game():
    settings = Settings().changed(rules="6D H17 DAS")
    cards = [Sitter(find_lesson("pitch-game"), settings, seed, FAULTLESS).play() for seed in (10, 19, 20)]
    assert all(card.correct == card.asked for card in cards)
    assert all(any("Right at your own game" in result.grade.note for result in card.results) for card in cards)


def test_it_says_so_only_where_the_games_differ():
    def says_so(**settings):
        return any(
            "accepted here" in block for block in first_page("pitch-game", **settings).blocks if type(block) is str
        )

    assert says_so(rules="6D H17 DAS")
    assert not says_so(rules="2D H17 DAS", penetration="65%")


def test_an_exam_with_fixed_conventions_shows_the_plays_that_are_not_the_users():
    blocks = first_page("team-test-out", rules="6D S17 DAS", indices="none").blocks
    assert any(isinstance(block, ChartRules) for block in blocks)
    indices = next(block for block in blocks if isinstance(block, Rows))
    assert ("Insurance", "+3", "insure", "decline") in indices.rows
