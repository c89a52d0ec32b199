import subprocess
import sys
from dataclasses import replace

import pytest

from tests.games import game_of
from trainer.blackjack.counting.systems import System
from trainer.blackjack.counting.true_count import Rounding
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import LETTERS, Play
from trainer.blackjack.engine.rules import Insurance, Rules
from trainer.blackjack.strategy import crossings
from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.indices import IndexSet, count_of
from trainer.blackjack.strategy.key import right_play
from trainer.game.generation import generate_indices
from trainer.game.solutions import load_chart
from trainer.game.systems import find_system

SHOE = Rules.parse("6D H17 DAS LS")
# With no splitting to value, this one is quick to solve.
EUROPEAN = Rules.parse("2D S17 D10 ES ENHC SP1")

# Don Schlesinger's Illustrious 18 and Fab 4 for H17 shoes: the plays, and the lowest and highest reprinted index.
PUBLISHED = [
    ("H16 v T", "SH", 0, 0),
    ("H15 v T", "SH", 4, 4),
    ("PT v 5", "PS", 5, 5),
    ("PT v 6", "PS", 4, 4),
    ("H10 v T", "DH", 4, 4),
    ("H12 v 3", "SH", 1, 2),
    ("H12 v 2", "SH", 3, 3),
    ("H11 v A", "DH", -1, 0),
    ("H9 v 2", "DH", 1, 1),
    ("H10 v A", "DH", 3, 3),
    ("H9 v 7", "DH", 3, 3),
    ("H16 v 9", "SH", 4, 5),
    ("H13 v 2", "SH", -1, -1),
    ("H12 v 4", "SH", 0, 0),
    ("H12 v 5", "SH", -2, -2),
    ("H12 v 6", "SH", -3, -3),
    ("H13 v 3", "SH", -2, -2),
    ("H14 v T", "RH", 3, 3),
    ("H15 v T", "RH", 0, 0),
    ("H15 v 9", "RH", 2, 2),
    ("H15 v A", "RH", -1, -1),
]


def generate(rules=SHOE, system="hi-lo", rounding=Rounding.FLOOR, progress=None):
    system = find_system(system) if isinstance(system, str) else system
    game = game_of(rounding=rounding, resolution="half", penetration="75%")
    return generate_indices(game.model_copy(update={"rules": rules, "system": system}), progress)


def index_of(indices, cell, letters):
    (found,) = (i for i in indices.for_cell(Cell.parse(cell)) if "".join(map(LETTERS.get, i.plays)) == letters)
    return found.index.count


def test_hi_lo_lands_within_one_of_the_published_indices():
    indices = generate()
    found = {(cell, letters): index_of(indices, cell, letters) for cell, letters, _, _ in PUBLISHED}
    assert not [
        (cell, at) for cell, play, low, high in PUBLISHED if not low - 1 <= (at := found[cell, play]) <= high + 1
    ]
    assert indices.insurance.count == 3


def test_the_famous_plays_rank_first():
    plays = generate().plays
    assert [index.gain for index in plays] == sorted((index.gain for index in plays), reverse=True)
    assert {str(index.cell) for index in plays[:8]} <= {cell for cell, *_ in PUBLISHED}


@pytest.mark.parametrize(
    ("hand", "up", "count", "play"),
    [
        ("T 6", "T", 1, Play.SURRENDER),
        ("T 6", "T", -8, Play.HIT),
        ("T 4 2", "T", 1, Play.STAND),
        ("8 8", "T", -1, Play.SPLIT),
        ("8 8", "T", 4, Play.SURRENDER),
        ("T 7", "A", 0, Play.SURRENDER),
        ("T 7", "A", 5, Play.STAND),
        ("A 8", "5", 3, Play.DOUBLE),
        ("A 4 4", "5", 3, Play.STAND),
        ("5 5", "T", 6, Play.DOUBLE),
        ("K Q", "6", 6, Play.SPLIT),
    ],
)
def test_the_key_plays_them_as_the_books_do(hand, up, count, play):
    key = right_play(load_chart(SHOE), Hand.parse(hand), Card(up), None, generate(), count_of(count))
    assert key.play is play


def test_the_set_is_marked_as_computed_and_is_a_valid_file():
    indices = generate()
    assert indices.computed
    assert "Computed" in indices.source
    assert not indices.misfits(SHOE, find_system("hi-lo"))
    assert IndexSet.model_validate(indices.model_dump(mode="json")).plays == indices.plays


def test_there_is_no_insurance_index_where_none_is_offered():
    assert generate(replace(SHOE, insurance=Insurance.NEVER)).insurance is None


def test_an_unbalanced_system_gets_running_counts_for_its_own_rules():
    shares = []
    indices = generate(EUROPEAN, "ko", progress=shares.append)
    # KO insures at +3. Its key count, +1 with two decks, is where the shoe turns slightly rich.
    assert indices.insurance.count == pytest.approx(3, abs=1)
    assert index_of(indices, "H16 v T", "SH") == pytest.approx(1, abs=1)
    assert {index.cell.row for index in indices.plays if Play.DOUBLE in index.plays} == {"H10", "H11"}
    assert not any(Play.SPLIT in index.plays for index in indices.plays)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_one_bar_covers_the_chart_and_every_shoe(indices_against_an_ace, monkeypatch):
    monkeypatch.setattr("trainer.game.solutions._solutions", {})
    shares = []
    generate(EUROPEAN, progress=shares.append)
    assert shares == sorted(shares)
    assert shares.count(1) == 1
    assert len(set(shares)) > 20


def test_an_index_is_stated_for_the_rounding(monkeypatch, tmp_path):
    """Truncating names a negative count one higher than flooring does, and a positive one the same."""
    monkeypatch.setenv("CUTCARD_HOME", str(tmp_path))
    monkeypatch.setattr(crossings, "UPCARDS", ("3",))
    floored, truncated = (generate(EUROPEAN, rounding=each) for each in (Rounding.FLOOR, Rounding.TRUNCATE))
    assert index_of(truncated, "H12 v 3", "SH") == index_of(floored, "H12 v 3", "SH") > 0
    assert index_of(truncated, "H13 v 3", "SH") == index_of(floored, "H13 v 3", "SH") + 1 < 0


def test_the_cache_follows_the_tags_and_mends_itself(monkeypatch, tmp_path):
    monkeypatch.setenv("CUTCARD_HOME", str(tmp_path))
    monkeypatch.setattr(crossings, "UPCARDS", ("A",))
    first, shares = generate(EUROPEAN), []
    assert generate(EUROPEAN, progress=shares.append) == first
    assert not shares

    (path,) = tmp_path.glob("cache/indices-*")
    path.write_bytes(path.read_bytes().replace(b"stand", b"split"))
    assert generate(EUROPEAN, progress=shares.append) == first
    assert shares

    doubled = {"2-6": "2", "7-9": "0", "T": "-2", "A": "-2"}
    edited = generate(EUROPEAN, System.model_validate({"id": "hi-lo", "name": "Hi-Lo", "tags": doubled}))
    assert edited.insurance.count == pytest.approx(2 * first.insurance.count, abs=1)


def test_a_cache_hit_needs_no_numpy():
    generate()
    script = (
        "import sys; from trainer.options import GameChoices, game_of;"
        f"table = game_of(GameChoices(rules='{SHOE}', indices='computed'));"
        "assert table.index_choice().indices.plays; assert 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
