"""Cover in the drills, at the table, at the rehearsal and in the report."""

from collections import Counter
from fractions import Fraction
from itertools import islice

import pytest

from tests.driving import cutcard, cutcard_json
from tests.kinds.table.players import Player, sit
from tests.readiness import standing
from tests.scripted_player import practise, record
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Topic
from trainer.practice.lessons.felt import Do
from trainer.settings.saving import change_settings, load_settings

COVER = "double-at-most no-raise-after-loss no-cut-after-win hold-after-push"


def by_the_rules(wanted, last, net):
    if last is None:
        return wanted
    wanted = min(wanted, 2 * last)
    return last if net == 0 else min(wanted, last) if net < 0 else max(wanted, last)


class Covered(Player):
    """It goes by what the felt showed."""

    last = net = None

    def restart(self):
        super().restart()
        if "hold-at-shuffle" not in str(self.game.cover):
            self.last = None

    def bet(self):
        steps = [step for record in self.session.rounds[-1:] for step in record.steps]
        paid = [step.amount for step in steps if step.do is Do.PAY and step.seat in self.session.lesson.your_seats]
        self.last = by_the_rules(super().bet(), self.last, paid[-1] if paid else None)
        return self.last


@pytest.mark.parametrize("cover", [COVER, f"{COVER} hold-at-shuffle"])
def test_the_table_marks_covered_bets_right_and_the_ramps_own_wrong(cover):
    def session():
        return sit(settings=change_settings(cover=cover), shoes=3, seats=2, swings=True, seed=4)

    covered, bare = Covered(session()).play(), Player(session()).play()
    assert not covered.charged and set(bare.charged) == {"table-bet"}
    assert not any("your cover" in words for words in covered.card.shortfalls)
    assert any(ask.hint.startswith("Last: $") for ask in covered.asked if ask.topic is Topic.BET)
    miss = next(result for result in bare.results("table-bet") if not result.grade.correct)
    assert "so your cover makes it" in " ".join(map(str, miss.explain()))
    seen, plain = (next(note for note in each.card.notes if note.startswith("Visible")) for each in (covered, bare))
    assert "correlation with the count was 0." in seen and "$25 to $300" in plain and "barred" not in seen


def test_the_lesson_shows_the_last_round_and_neither_the_ramp_nor_the_last_bet_passes_it():
    lesson = find_lesson("cover").lesson
    game, kinds = lesson.game(change_settings(cover=COVER)), Counter()
    for question in islice(lesson.deal(game, "1"), 100):
        ramp, last = game.bet_at(question.count), None if question.after_shuffle else question.last_bet
        assert question.answer == by_the_rules(ramp, last, {"won": 1, "lost": -1, "pushed": 0}[question.last_ending])
        label, figure = question.scene(game).figures[-1]
        assert label.startswith(f"Last bet: {question.last_ending}") and figure == f"${question.last_bet}"
        kinds.update(ramp=question.answer == ramp, last=question.answer == question.last_bet)
    assert max(kinds.values()) < 75
    assert "hold-after-push" in str(lesson.game(change_settings(cover=None)).cover)


def test_the_report_holds_a_player_to_their_cover_and_gives_no_credit_for_breaking_it():
    standing.give_table()
    standing.begin_with(practise)
    change_settings(cover=COVER)

    def sit_table(kind, seed):
        record(kind(sit(settings=load_settings(), shoes=4, seed=seed, swings=True, check_every=2)).play().session)
        return standing.finding("betting")

    assert sit_table(Covered, 1).accuracy == 1
    broken = sit_table(Player, 2)
    assert broken.accuracy < 1 and broken.describe().startswith("you break your cover in")
    assert all(set(odds) == {Fraction(step)} for step, odds in broken.flaws()["bets"].items())
    report, sim = cutcard_json("report", "--rounds", "5e5"), cutcard_json("sim", "--rounds", "5e5")
    assert report["perfect"]["ev_per_round"] == sim["ev_per_round"] and sim["sd_per_round"] < 2.8


def test_a_rehearsal_is_failed_by_ignoring_cover_and_a_pass_holds_only_for_its_own():
    standing.give_table()
    standing.sit("rehearsal")
    assert standing.standard("Rehearsal").met
    change_settings(cover=COVER)
    assert "it was without cover, and you play with cover: " in standing.standard("Rehearsal").detail
    standing.sit("rehearsal")
    assert "failures to keep to your cover" in standing.standard("Rehearsal").detail


def test_a_worksheet_names_its_cover_and_asks_no_boxes_for_a_round_that_is_sat_out():
    change_settings(ramp="-1:0 0:1 2:2x3", cover="hold-after-push")
    assert "cover: hold-after-push" in " ".join(cutcard("worksheet", "cover").out.split())
    asked = [(each["kind"], each["count"] < 0) for each in cutcard_json("worksheet", "cover", "--seed", 1)["questions"]]
    assert ("betting", True) in asked and ("boxes", True) not in asked
