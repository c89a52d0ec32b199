import pytest

from trainer.app import InputError
from trainer.app.lookups.indices import (
    choose_index_set,
    choose_top,
    index_checklist,
    toggle_play,
    toggle_splitting_tens,
)
from trainer.settings.saved_games import save_game
from trainer.settings.saving import change_settings, load_settings


def left_out(checklist):
    return [line.cells[0] for line in checklist.lines if not line.is_ticked]


def test_a_play_is_left_out_of_one_saved_game_and_taken_back():
    save_game("Other", load_settings())
    change_settings(bet="50")
    insurance, first, *_ = index_checklist("Other").lines
    toggle_play("Other", insurance.id)
    assert left_out(toggle_play("Other", first.id)) == ["insurance", first.cells[0]]
    assert left_out(index_checklist("")) == []
    assert left_out(toggle_play("Other", first.id)) == ["insurance"]


def test_ticking_a_split_of_tens_takes_them_all_back():
    tens = [line for line in toggle_splitting_tens("").lines if not line.is_ticked]
    assert [line.cells[2] for line in tens] == ["split", "split"]  # The Illustrious 18 has them against 5 and 6.
    assert left_out(toggle_play("", tens[0].id)) == []


def test_a_set_that_cannot_be_used_is_not_saved():
    change_settings(system="zen")
    with pytest.raises(InputError, match="not zen"):
        choose_index_set("", "illustrious-18")
    assert load_settings().indices is None


def test_a_play_below_the_top_ones_cannot_be_ticked():
    below = [line for line in choose_top("", "3").lines if not line.is_ticked]
    after = toggle_play("", below[0].id)
    assert after.ticked.startswith("4 of") and "not among the top" in after.remark
