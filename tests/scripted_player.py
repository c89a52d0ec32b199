"""A scripted player with known rates of mistakes, who sits the real lessons and leaves a real history."""

import random
from fractions import Fraction

from trainer.counting.true_count import decks_left
from trainer.engine.hands import Hand
from trainer.engine.plays import Play
from trainer.history.recorder import Recorder
from trainer.practice.reading import validate_lesson
from trainer.practice.session import Session
from trainer.settings import load_settings
from trainer.simulation import Flaws
from trainer.strategy.key import right_play

ENOUGH = {
    "basic-strategy": 120, "running-count": 30, "deck-estimation": 20, "true-count": 20, "betting": 20,
    "deviations": 90, "insurance": 12,
}  # fmt: skip


def answer_with(flaws, seed=0):
    """A function that answers a question as a player with these flaws would."""
    chance = random.Random(seed)

    def play(question, table):
        key = question.answer
        if question.kind == "deviations":
            if not question.cell:
                other = Play.DECLINE if key is Play.INSURE else Play.INSURE
                return other if chance.random() < flaws.insurance_rate else key
            if chance.random() < flaws.index_rate:
                key = right_play(table.chart(), Hand(question.hand), question.up, question.legal).play
        luck, legal = chance.random(), [choice.answer for choice in question.choices(table)]
        for wrong, rate in flaws.misplays.get(question.cell, {}).items():
            if 0 <= luck < rate and wrong in legal:
                return wrong
            luck -= rate
        return key

    def answer(question, table):
        match question.kind:
            case "running-count":
                slips = [chance.choice(flaws.slip_sizes) for _ in question.cards if chance.random() < flaws.slip_rate]
                return question.answer + sum(slips)
            case "deck-estimation":
                seen = question.unseen + round(52 * chance.gauss(flaws.deck_bias, flaws.deck_spread))
                return decks_left(seen, table.resolution)
            case "true-count":
                return question.answer + chance.choice((-1, 1)) * (chance.random() < flaws.division_rate)
            case "betting":
                bets = [table.bet_at(count) for count, _ in table.ramp.steps]
                near = [bet for place, bet in enumerate(bets) if abs(place - bets.index(question.answer)) == 1]
                return Fraction(chance.choice(near)) if chance.random() < flaws.bet_rate else question.answer
        return play(question, table)

    return answer


def sit(drill, questions, answer, *, seed=0, started=None, **keys):
    """One session of a drill, at the saved settings."""
    if drill == "insurance":
        drill, keys = "deviations", {"top": 0, "surrenders": 0, "decoys": "0", **keys}
    lesson = validate_lesson({"title": drill, "drill": drill, "questions": questions, **keys})
    session = Session.of(drill, lesson, load_settings(), seed)
    for question in iter(session.next_question, None):
        session.answer(question, answer(question, session.part.table), 1.0)
    record(session, started)


def record(sitting, started=None):
    recorder = Recorder(sitting, started=started)
    recorder.save(sitting.scorecard(finished=True))
    recorder.close()
    assert not recorder.problem


def practise(flaws=None, questions=ENOUGH, seed=0):
    """Sit each drill once. Returns every question with the answer given."""
    scripted, given = answer_with(flaws or Flaws(), seed), []

    def answer(question, table):
        given.append((question, scripted(question, table)))
        return given[-1][1]

    for drill, number in questions.items():
        sit(drill, number, answer, seed=seed)
    return given
