"""Penetration and risk aversion, against small calculations that share no code with the generator."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb, log

import pytest

from tests.games import game_of
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy import crossings
from trainer.blackjack.strategy.chart import Cell
from trainer.errors import InputError
from trainer.game.generation import generate_indices

RULES = Rules.parse("8D S17 LS SP1")


def generate(system, **options):
    return generate_indices(game_of(rules=RULES, system=system, rounding="floor", resolution="exact", **options))


@cache
def ko_insurance_index(penetration):
    """From the exact chance of each mix of low, neutral and high cards seen, besides the dealer's ace."""
    lows, neutrals, highs, tens = 192, 64, 159, 128
    lead, ways_to_pick = Counter(), cache(lambda cards, taken: float(comb(cards, taken)))
    for seen in range(4, int(416 * penetration), 24):
        for low in range(min(seen, lows) + 1):
            for high in range(max(seen - low - neutrals, 0), min(seen - low, highs) + 1):
                ways = ways_to_pick(lows, low) * ways_to_pick(highs, high) * ways_to_pick(neutrals, seen - low - high)
                ten_in_the_hole = (highs - high) * tens / highs / (415 - seen)
                lead[-28 + low - high - 1] += ways / ways_to_pick(415, seen) * (3 * ten_in_the_hole - 1)
    return max(range(-20, 20), key=lambda index: sum(gain for count, gain in lead.items() if count >= index))


@pytest.mark.usefixtures("indices_against_an_ace")
def test_a_running_count_index_follows_the_penetration():
    shallow, deep = Fraction(2, 5), Fraction(9, 10)
    assert ko_insurance_index(deep) - ko_insurance_index(shallow) >= 3
    for penetration in (shallow, deep):
        indices = generate("ko", penetration=penetration)
        assert indices.insurance.count == pytest.approx(ko_insurance_index(penetration), abs=1)
        assert f"{100 * penetration}% dealt" in indices.source


@pytest.mark.usefixtures("indices_against_an_ace")
def test_a_shoe_can_be_dealt_to_its_end_and_no_further():
    assert generate("hi-lo", penetration=Fraction(1)).insurance.count == 3
    with pytest.raises(InputError, match="100%"):
        generate("hi-lo", penetration=Fraction(101, 100))


def results_against_a_ten(hard_total, true_count):
    """Each play's results and their chances after the peek, drawing from an endless shoe at this Hi-Lo count."""
    lean = true_count / 40
    cards = {card: (1 - lean if 2 <= card <= 6 else 1 if 7 <= card <= 9 else 1 + lean) / 13 for card in range(1, 11)}
    cards[10] *= 4

    def mix(parts):
        mixed = Counter()
        for weight, part in parts:
            mixed.update({result: weight * chance for result, chance in part.items()})
        return mixed

    def total(hard, ace):
        return hard + 10 if ace and hard <= 11 else hard

    @cache
    def dealer(hard):
        return {hard: 1} if hard >= 17 else mix((cards[card], dealer(hard + card)) for card in cards)

    ends = mix((cards[hole] / (1 - cards[1]), dealer(10 + hole)) for hole in range(2, 11))

    def stand(points, stake=1):
        def net(end):
            return -1 if points > 21 or points < end <= 21 else 0 if points == end else 1

        return mix((chance, {stake * net(end): 1}) for end, chance in ends.items())

    @cache
    def best(hard, ace):
        plays = [stand(total(hard, ace)), hit(hard, ace)] if hard < 21 else [stand(hard)]
        return max(plays, key=lambda results: sum(net * chance for net, chance in results.items()))

    def hit(hard, ace):
        return mix((cards[card], best(hard + card, ace or card == 1)) for card in cards)

    return {
        Play.HIT: hit(hard_total, False),
        Play.DOUBLE: mix((cards[card], stand(total(hard_total + card, card == 1), 2)) for card in cards),
        Play.SURRENDER: {-0.5: 1},
    }


def first_count_to_beat_hitting(hard_total, play, bankroll):
    """By the expected logarithm of the bankroll, which is in units of a ramp of 1 to 12."""
    for count in range(15):
        share = {0: 1, 1: 1, 2: 2, 3: 4, 4: 8}.get(count, 12) / bankroll
        growth = {
            each: sum(chance * log(1 + share * net) for net, chance in results.items())
            for each, results in results_against_a_ten(hard_total, count + 0.5).items()
        }
        if growth[play] > growth[Play.HIT]:
            return count
    return None


def test_risk_averse_indices_make_a_bankroll_grow_fastest(home, monkeypatch):
    (home / "cache").unlink()
    monkeypatch.setattr(crossings, "UPCARDS", ("T",))
    plain, averse = generate("hi-lo"), generate("hi-lo", risk_averse=True)

    def index(indices, total, play):
        (found,) = (each for each in indices.for_cell(Cell(f"H{total}", "T")) if each.plays == (play, Play.HIT))
        return found.index.count

    for total, play in ((10, Play.DOUBLE), (14, Play.SURRENDER), (13, Play.SURRENDER)):
        assert index(plain, total, play) == pytest.approx(first_count_to_beat_hitting(total, play, 10**9), abs=1)
        assert index(averse, total, play) == pytest.approx(first_count_to_beat_hitting(total, play, 800), abs=1)
    assert index(averse, 10, Play.DOUBLE) >= index(plain, 10, Play.DOUBLE) + 2
    assert index(averse, 13, Play.SURRENDER) < index(plain, 13, Play.SURRENDER)
    assert "risk-averse" in averse.name
