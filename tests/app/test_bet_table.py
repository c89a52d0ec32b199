import pytest

from tests.driving import cutcard_json
from trainer.app import InputError
from trainer.app.simulation import bet_table
from trainer.app.simulation.bet_table import set_bankroll, set_bet, set_unit, step_bet
from trainer.app.simulation.running import SimRequest
from trainer.settings.saving import change_settings, load_settings


@pytest.fixture(autouse=True)
def few_rounds(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 300_000)


def opened(**settings):
    change_settings(**settings)
    return bet_table.open_bet_table(SimRequest())


@pytest.mark.parametrize(
    "settings",
    [
        {"limits": "10-250"},
        {"back_count": "1:0", "seats": 3},
        {"ramp": "-1:0 0:1 2:2x2 4:2x6", "wong_out": -3},
        {"system": "ko", "indices": "none"},
    ],
)
def test_instant_figures_are_those_of_a_full_run(settings):
    table = opened(**settings)
    before = table.figures
    table = step_bet(step_bet(table, table.rows[-1].at, 5), table.rows[-4].at, 1)
    table = set_bankroll(set_unit(table, "15"), "9000")
    assert not table.needs_rerun and before != table.figures == bet_table.rerun_bets(table).figures


@pytest.mark.parametrize(("settings", "bet"), [({}, "2x4"), ({}, "0"), ({"cover": "double-at-most"}, "5")])
def test_bets_that_change_the_cards_or_follow_the_last_round_are_played_again(settings, bet):
    table = set_bet(opened(**settings), 3, bet)
    assert table.needs_rerun and not table.figures and "simulated again" in table.remarks[0]
    with pytest.raises(InputError, match="still being simulated"):
        bet_table.adopt_bets(table)
    table = set_unit(bet_table.rerun_bets(table), "50")
    assert table.figures and not table.needs_rerun


def test_the_adopted_bets_are_the_ones_shown_and_sim_then_agrees():
    table = set_bankroll(set_bet(set_bet(opened(), 1, "$50"), 5, "8"), "30000")
    assert [row.money for row in table.rows if 0 <= row.at <= 6] == [
        "$25",
        "$50",
        "$50",
        "$100",
        "$200",
        "$200",
        "$300",
    ]
    bet_table.adopt_bets(table)
    assert (str(load_settings().ramp), load_settings().bankroll) == ("0:1 1:2 3:4 4:8 6:12", 30_000)
    assert f"{abs(25 * cutcard_json('sim')['ev_per_hour']):.2f} ±" in table.figures[0][1].text
    changed, played = (
        cutcard_json("bets", "--at", 0, 2, "--bet", 10),
        cutcard_json("sim", "--ramp", "-1:1 0:2 3:4 4:8 6:12"),
    )
    assert changed["ev_per_round"] == pytest.approx(played["ev_per_round"]) and changed["bet"] == 10


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda table: set_bet(table, 3, "-2"), "is not a bet"),
        (lambda table: set_bet(table, 3, "3x4"), "is not a bet"),
        (lambda table: set_bet(table, 99, "4"), "the rows go from"),
        (lambda table: set_unit(table, "0"), "bet"),
        (lambda table: set_bankroll(table, "lots"), "lots"),
    ],
)
def test_what_is_impossible_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        change(opened())
