"""Scripted players: a perfect one is never charged, and one with a single fault is charged for that alone."""

import math
import random
from fractions import Fraction

import pytest

from tests.kinds.table.players import Player, Scripted, sit
from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.plays import Play
from trainer.practice.catalogue.catalogue import find_lesson, load_catalogue
from trainer.practice.kinds.table.questions import Cause
from trainer.practice.kinds.table.scoring import cause_of
from trainer.settings.model import Settings

KO_INDICES = """
name: KO for tests
source: Made up, to have running-count indices without computing a set.
system: ko
rules: 6D
insurance: +3
plays:
  - {cell: H16 v T, index: -4, at_or_above: stand, below: hit}
  - {cell: H12 v 4, index: -20, at_or_above: stand, below: hit}
"""


@pytest.fixture(autouse=True)
def ko_indices(home):
    (home / "indices").mkdir()
    (home / "indices" / "ko.yaml").write_text(KO_INDICES, encoding="utf-8")


def assert_flawless(player):
    assert player.card.passed
    assert not any(cause_of(result) or result.grade.close_call or result.grade.cost for result in player.card.results)


@pytest.mark.parametrize("seed", range(2))
def test_a_perfect_player_passes_the_final_exam(seed):
    """benchmarks/exams.py tries many more seeds."""
    player = Player(sit(find_lesson("final-exam").lesson, seed)).play()
    assert_flawless(player)
    assert player.session.rounds[-1].opening.shoe == 6


@pytest.mark.parametrize(
    "keys",
    [
        {"rules": "6D S17 DAS LS", "seats": 7, "seat": 1, "boxes": 2},
        {"rules": "1D H17 6:5", "indices": "illustrious-18", "seats": 7, "others": "bad", "penetration": "100%"},
        {"rules": "8D S17 DAS ES ENHC RSA", "indices": "illustrious-18", "seats": 3, "help": "coached"},
        {"rules": "2D H17 D10 OBO INSAT", "indices": "illustrious-18", "help": "practice", "interruptions": "50%"},
        {"system": "ko"},
        {"system": "red-7", "indices": "none", "dealing": "face-down"},
        {"system": "wong-halves", "indices": "none", "ramp": "-1:0 0:1 2:4", "seats": 1},
    ],
    ids=lambda keys: keys.get("rules") or keys["system"],
)
def test_a_perfect_player_is_flawless_at_other_tables(keys):
    assert_flawless(Player(sit(seed=0, shoes=2, **keys)).play())


def test_every_shipped_table_lesson_can_be_played_and_the_exam_and_rehearsal_come_last():
    entries = [entry for entry in load_catalogue().entries if entry.lesson.drill == "table" and entry.lesson.stage]
    assert len(entries) >= 5
    assert [entry.id for entry in entries[-2:]] == ["final-exam", "rehearsal"]
    for entry in entries[:-1]:
        assert entry.lesson.teach
        if entry.lesson.rules is None:
            settings = Settings().changed(system="hi-opt-1", indices="none") if entry.lesson.ace_side_count else None
            assert Player(sit(entry.lesson, settings=settings)).play().card.finished


class CountsSevens(Player):
    def tag(self, card):
        return super().tag(card) + (card.rank == "7")


class DropsCards(Player):
    def __init__(self, session):
        super().__init__(session)
        self.chance = random.Random(5)

    def tag(self, card):
        return 0 if self.chance.random() < 0.04 else super().tag(card)


class SeesTooManyDecks(Player):
    def decks(self):
        return super().decks() + Fraction(3, 2)


class DividesOneHigh(Player):
    def divide(self):
        return super().divide() + 1


class RoundsUp(Player):
    def divide(self):
        return Fraction(math.ceil(self.running / self.decks()))


class IgnoresIndices(Player):
    def choose(self, legal):
        return self.chart.play(*self.hand(), legal)


class NeverDoublesSoftHands(Player):
    def choose(self, legal):
        return super().choose([play for play in legal if not (play is Play.DOUBLE and self.hand()[0].is_soft)])


class AlwaysInsures(Player):
    def insure(self, legal):
        return legal[0]


class BetsFlat(Player):
    def bet(self):
        return Fraction(25)


@pytest.mark.parametrize(
    ("faulty", "kind"),
    [
        (CountsSevens, "table-count"),
        (DropsCards, "table-count"),
        (SeesTooManyDecks, "table-decks"),
        (DividesOneHigh, "table-true-count"),
        (RoundsUp, "table-true-count"),
        (IgnoresIndices, "table-index"),
        (NeverDoublesSoftHands, "table-play"),
        (AlwaysInsures, "table-insurance"),
        (BetsFlat, "table-bet"),
    ],
)
@pytest.mark.parametrize("help_", ["silent", "practice", "coached"])
def test_a_planted_fault_is_charged_and_no_other(faulty, kind, help_):
    is_rare = faulty in (IgnoresIndices, NeverDoublesSoftHands, AlwaysInsures, BetsFlat)
    player = faulty(sit(seed=4, shoes=3 if is_rare else 1, seats=2, help=help_)).play()
    assert set(player.charged) == {kind}


def test_misrounding_is_not_blamed_on_the_bet_when_the_check_divides_evenly():
    for seed in range(8):
        assert set(RoundsUp(sit(seed=seed, shoes=1, seats=3)).play().charged) == {"table-true-count"}


def test_an_unbalanced_count_that_slips_is_a_count_error():
    player = DropsCards(sit(shoes=2, seats=2, system="ko", swings=True)).play()
    assert set(player.charged) == {"table-count"}
    assert not player.results("table-decks")
    assert any(cause_of(result) is Cause.COUNT for result in player.results("table-bet"))


def test_each_price_is_borne_once_and_by_its_root():
    player = CountsSevens(sit(seed=3, shoes=2)).play()
    followed = [result for result in player.results("table-bet") if cause_of(result) is Cause.COUNT]
    assert followed
    assert all(result.grade.excused and not result.grade.correct and result.grade.cost == 0 for result in followed)
    losses = [getattr(result.question, "loss", None) or 0 for result in player.card.results]
    assert sum(result.grade.cost or 0 for result in player.card.results) == pytest.approx(sum(losses))
    assert sum(result.grade.cost or 0 for result in player.results("table-count")) > 0


def test_a_bet_on_the_edge_of_a_fair_estimate_is_a_close_call():
    class RoundsDecksDown(Player):
        def count(self):
            decks = Fraction(max(self.unseen // 26, 1), 2)
            return Count(self.running, Fraction(math.floor(self.running / decks)))

    player = RoundsDecksDown(sit(seed=3, shoes=6)).play()
    assert not player.charged
    assert any(result.grade.close_call for result in player.results("table-bet"))


@pytest.mark.parametrize(
    ("slips", "shortfalls"),
    [
        ({2: 1}, []),
        ({2: 1, 8: -1}, []),
        ({2: 1, 8: -1, 14: 1}, ["3 count errors; the mark allows 2."]),
        ({2: 2}, ["The running count was off by 2; the mark allows 1."]),
    ],
)
def test_the_exam_allows_two_slips_of_one(slips, shortfalls):
    class Slips(Player):
        def answer(self, ask):
            if ask.topic == "count":
                self.running += slips.get(len(self.results("table-count")), 0)
            return super().answer(ask)

    card = Slips(sit(find_lesson("final-exam").lesson)).play().card
    assert (card.shortfalls, card.passed) == (shortfalls, not shortfalls)


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        (NeverDoublesSoftHands, "basic-strategy error"),
        (AlwaysInsures, "insurance error"),
        (SeesTooManyDecks, "deck-estimate errors"),
        (DividesOneHigh, "bet or index errors; the mark allows 2"),
        (BetsFlat, "bet or index errors; the mark allows 2"),
    ],
)
def test_the_exam_names_the_mark_that_was_missed(faulty, words):
    card = faulty(sit(find_lesson("final-exam").lesson, seed=3)).play().card
    assert not card.passed
    assert [words in shortfall for shortfall in card.shortfalls] == [True]


class NeverRaisesMuch(Player):
    def bet(self):
        return min(super().bet(), Fraction(100))


class DropsTheMinus(Player):
    def divide(self):
        return abs(super().divide())


@pytest.mark.parametrize(("exam", "seeds"), [("one-shoe-exam", 3), ("final-exam", 1)])
@pytest.mark.parametrize("faulty", [NeverRaisesMuch, DropsTheMinus])
def test_a_timid_or_careless_bettor_never_passes_by_luck(exam, seeds, faulty):
    assert not any(faulty(sit(find_lesson(exam).lesson, seed)).play().card.passed for seed in range(seeds))


def test_the_exams_have_a_clock():
    assert [find_lesson(exam).lesson.answer_time for exam in ("one-shoe-exam", "final-exam")] == [10, 10]


def test_a_play_that_is_better_for_the_cards_unseen_is_no_error():
    # The six other seats take twelve small cards from two decks.
    def soft_17_against(up, rules):
        player = Scripted(
            sit(
                rules=rules,
                indices="none",
                seats=7,
                come_and_go="no",
                rounds=1,
                dealing="face-up",
                stack=f"5 5 5 5 4 4 A {up} 4 4 6 6 6 3 6 T",
            ),
            play=["double"],
        ).play()
        return player.results("table-play")[0]

    better, worse = soft_17_against(2, "2D H17"), soft_17_against(9, "2D H17")
    assert (better.question.answer, better.grade.correct, better.grade.close_call) == (Play.HIT, True, True)
    assert not worse.grade.correct
