import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.app.course.home import Action, home
from trainer.app.course.ways import adopt_way, bankroll_ways
from trainer.bankroll.flat_trips import FlatTrip
from trainer.errors import InputError
from trainer.settings.assumptions import assumed
from trainer.settings.saving import change_settings, load_settings

pytestmark = pytest.mark.long


def at_a_quarter_table(bankroll):
    change_settings(rules="6D H17 DAS", penetration="75%", seats=1, bet=25, bankroll=bankroll)
    return {way.name: way for way in bankroll_ways().ways}


def test_a_bankroll_that_carries_nothing_is_told_how_much_to_save_and_can_only_bet_flat():
    ways = at_a_quarter_table(500)
    assert [name for name, way in ways.items() if way.can_be_adopted] == ["basic"]
    assert "more first" in bankroll_ways().words and "more first" in ways["lower_minimum"].figures
    with pytest.raises(InputError, match="cannot carry"):
        adopt_way("back_counting")
    assert "cannot carry" in refusal("bankroll", "--adopt", 1)
    assert cutcard("bankroll", "--adopt", len(ways)).status == 0
    assert (load_settings().goal, load_settings().counts_later, home().step.action) == ("basic", True, Action.TODAY)


@pytest.mark.parametrize("name", ["lower_minimum", "better_game"])
def test_a_way_that_is_adopted_is_safe_by_the_simulator_and_its_table_is_still_to_confirm(name):
    assert at_a_quarter_table(8000)[name].can_be_adopted and home().step.action is Action.WAYS
    adopt_way(name)
    found = cutcard_json("sim")
    assert found["ev_per_round"] > 0 and found["risk_of_ruin"] < 0.05
    assert {"bet", "rules"} & set(assumed(load_settings())) and home().step.action is Action.TODAY
    assert cutcard("games", "use", "previous").status == 0 and load_settings().bet == 25


def test_a_flat_trips_risk_by_formula_is_that_of_trips_that_are_played(few_trips):
    change_settings(goal="basic", bet=25, rounds_per_hour=100, bankroll=1500)
    trip = cutcard_json("sim", "--hours", 20)["trip"]
    assert FlatTrip(trip["win"], trip["sd"]).risk(1500) == pytest.approx(trip["risk"], abs=0.04)
