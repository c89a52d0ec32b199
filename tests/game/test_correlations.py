import pytest

from trainer.blackjack.counting.systems import System
from trainer.game.correlations import betting_correlation, insurance_correlation
from trainer.game.systems import find_system

# QFIT's table of counting systems, as reprinted: tags for A to T, then the betting and insurance correlations.
PUBLISHED = [
    ("Hi-Lo", "-1 1 1 1 1 1 0 0 0 -1", 0.97, 0.76),
    ("KO", "-1 1 1 1 1 1 1 0 0 -1", 0.98, 0.78),
    ("Red 7", "-1 1 1 1 1 1 0.5 0 0 -1", 0.98, 0.78),
    ("Hi-Opt I", "0 0 1 1 1 1 0 0 0 -1", 0.88, 0.85),
    ("Hi-Opt II", "0 1 1 2 2 1 1 0 0 -2", 0.91, 0.91),
    ("Omega II", "0 1 1 2 2 2 1 0 -1 -2", 0.92, 0.85),
    ("Zen", "-1 1 1 2 2 2 1 0 0 -2", 0.96, 0.85),
    ("Wong Halves", "-1 0.5 1 1 1.5 1 0.5 0 -0.5 -1", 0.99, 0.72),
    ("Uston APC", "0 1 2 2 3 2 2 1 -1 -3", 0.91, 0.90),
    ("Canfield Expert", "0 0 1 1 1 1 1 0 -1 -1", 0.87, 0.76),
    ("Canfield Master", "0 1 1 2 2 2 1 0 -1 -2", 0.92, 0.85),
    ("KISS 2", "0 0.5 1 1 1 1 0 0 0 -1", 0.90, 0.87),
    ("KISS 3", "-1 0.5 1 1 1 1 1 0 0 -1", 0.98, 0.78),
    ("Revere Adv. Plus-Minus", "0 1 1 1 1 1 0 0 -1 -1", 0.89, 0.76),
    ("Revere Point Count", "-2 1 2 2 2 2 1 0 0 -2", 0.99, 0.78),
    ("Revere RAPC", "-4 2 3 3 4 3 2 0 -1 -3", 1.00, 0.71),
    ("Revere 14 Count", "0 2 2 3 4 2 1 0 -2 -3", 0.92, 0.82),
    ("Silver Fox", "-1 1 1 1 1 1 1 0 -1 -1", 0.96, 0.69),
    ("UBZ 2", "-1 1 2 2 2 2 1 0 0 -2", 0.97, 0.84),
    ("Uston Adv. Plus-Minus", "-1 0 1 1 1 1 1 0 0 -1", 0.95, 0.76),
    ("Uston SS", "-2 2 2 2 3 2 1 0 -1 -2", 0.99, 0.73),
]


@pytest.mark.parametrize(("name", "tags", "betting", "insurance"), PUBLISHED)
def test_correlations_match_the_published_table(name, tags, betting, insurance):
    system = System.model_validate({"name": name, "tags": dict(zip("A23456789T", tags.split(), strict=True))})
    assert betting_correlation(system) == pytest.approx(betting, abs=0.015)
    assert insurance_correlation(system) == pytest.approx(insurance, abs=0.015)


def test_a_rank_tagged_by_colour_counts_as_its_mean():
    assert betting_correlation(find_system("red-7")) == pytest.approx(0.98, abs=0.01)
