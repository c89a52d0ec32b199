"""Cover in the simulator, and its price. The figures are those of a simulator that shares no code with Cutcard."""

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.app.simulation.cover import cover_document, price_cover
from trainer.app.simulation.running import SimRequest
from trainer.settings.saving import change_settings, load_settings

THREE = "no-raise-after-loss no-cut-after-win hold-after-push"
FOUR = f"double-at-most {THREE}"
FIGURES = {
    THREE: (0.00715, 2.972, 1.582),
    FOUR: (0.00520, 2.680, 1.493),
    f"{FOUR} hold-at-shuffle": (0.00496, 2.787, 1.535),
}


@pytest.mark.parametrize("cover", FIGURES)
def test_the_simulator_agrees_with_a_separate_one(cover):
    found, (win, sd, bet) = cutcard_json("sim", "--cover", cover, "--rounds", "3e6"), FIGURES[cover]
    assert found["ev_per_round"] == pytest.approx(win, abs=3 * found["standard_error"]) and found["cover"] == cover
    assert (found["sd_per_round"], found["average_bet"]) == pytest.approx((sd, bet), rel=0.012)


def test_each_set_is_priced_beside_what_it_hides(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.cover_prices._ROUNDS", 100_000)
    change_settings(cover=FOUR)
    prices = price_cover(SimRequest())
    found = {each["cover"]: each for each in cover_document(prices)}
    for cover, (win, sd, _) in FIGURES.items():
        share = win / 0.00898
        assert found[cover]["share_of_win"] == pytest.approx(share, abs=0.08)
        assert found[cover]["share_at_equal_risk"] == pytest.approx((share * 3.139 / sd) ** 2, abs=0.1)
        assert found[cover]["bet_correlation"] < found["none"]["bet_correlation"] - 0.03
    assert found["double-at-most halve-at-most hold-at-shuffle"]["jumps"] == 0 < found["none"]["jumps"]
    for measure in "bet_correlation", "jumps":
        marked = [each for each in found.values() if measure in each["worth_for"]]
        assert min(each["share_at_equal_risk"] for each in marked) >= 0.5
        assert not [
            other
            for each in marked
            for other in found.values()
            if other[measure] < each[measure] and other["share_at_equal_risk"] > each["share_at_equal_risk"]
        ]
    assert [line.cover for line in prices.lines if line.is_own] == [FOUR]
    assert [len(plot.dots) for plot in prices.plots] == [63, 63]


def test_the_correlation_is_that_of_the_bets_by_count():
    found = cutcard_json("sim", "--rounds", "1e6")
    rows = [(row["frequency"], row["count"], row["average_bet"]) for row in found["by_count"]]

    def mean(figure):
        return sum(share * figure(count, bet) for share, count, bet in rows)

    count_mean, bet_mean = mean(lambda count, _: count), mean(lambda _, bet: bet)
    spreads = mean(lambda count, _: (count - count_mean) ** 2) * mean(lambda _, bet: (bet - bet_mean) ** 2)
    by_table = mean(lambda count, bet: (count - count_mean) * (bet - bet_mean)) / spreads**0.5
    assert found["bet_correlation"] == pytest.approx(by_table, abs=0.015)


def test_a_suggested_ramp_keeps_to_its_risk_under_cover_and_is_adopted_with_it():
    change_settings(rules="2D S17 DAS", penetration="75%", indices="none", bankroll=100_000, limits="5-5000")
    cover = f"{FOUR} hold-at-shuffle"

    def risk_under_cover(*flags):
        """On the shoes that the ramp was chosen from, so that luck has no part."""
        cutcard("sim", "--suggest", "--rounds", "2e6", "--adopt", *flags)
        return cutcard_json("sim", "--rounds", "2e6", "--cover", cover)["risk_of_ruin"]

    assert risk_under_cover() > 0.06 > risk_under_cover("--cover", cover) > 0.03
    assert str(load_settings().cover) == cover


def test_it_goes_with_a_saved_game_and_into_the_ledger(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    change_settings(cover=FOUR)
    cutcard("games", "save", "Watched")
    change_settings(cover="none")
    cutcard("ledger", "add", "--hours", 1, "--result", 0, "--game", "Watched")
    there, here = cutcard_json("sim", "--game", "Watched"), cutcard_json("sim")
    assert cutcard_json("ledger")["sd"] == pytest.approx(25 * there["sd_per_hour"])
    assert there["sd_per_hour"] < 0.9 * here["sd_per_hour"]


def test_there_is_no_price_where_there_is_nothing_to_hide_or_to_win():
    assert "bets are flat" in refusal("cover", "--ramp", "0:1")
    assert "do not plainly win" in refusal("cover", "--ramp", "0:1 9:2", "--rounds", "1e5")
    assert "not a rule of cover" in refusal("sim", "--cover", "wear-a-hat")
