import math
import re

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.settings.saving import load_settings, settings_path

BRIEF = "--rounds", "2e5", "--seed", 3


def test_the_figures_agree_with_their_definitions():
    sim = cutcard_json("sim", "--rounds", "2e6", "--seed", 1, "--bankroll", 20000, "--rounds-per-hour", 64)
    mean, sd = sim["ev_per_round"], sim["sd_per_round"]
    assert sim["score"] == pytest.approx(1e6 * (mean / sd) ** 2) and sim["n0"] == pytest.approx((sd / mean) ** 2)
    assert (sim["ev_per_hour"], sim["sd_per_hour"]) == pytest.approx((64 * mean, 8 * sd))
    assert sim["risk_of_ruin"] == pytest.approx(math.exp(-2 * mean * 800 / sd**2))
    assert sim["standard_error"] == pytest.approx(sd / 2e6**0.5, rel=0.2)
    assert sum(sim["true_counts"].values()) == pytest.approx(1) and sim["rounds_per_second"] > 0


def test_a_ramp_is_in_plain_units_unless_limits_are_given():
    assert cutcard_json("sim", *BRIEF, "--ramp", "0:100")["average_bet"] == 100
    assert cutcard_json("sim", *BRIEF, "--ramp", "0:100", "--limits", "25-500")["average_bet"] == 20


def test_a_back_counter_plays_the_rounds_at_the_count():
    sim = cutcard_json("sim", *BRIEF, "--back-count", "2")
    assert sim["share_played"] == pytest.approx(sum(s for count, s in sim["true_counts"].items() if int(count) >= 2))
    assert cutcard_json("sim", *BRIEF, "--back-count", "2:0")["share_played"] > sim["share_played"]
    assert "No round was played" in cutcard("sim", *BRIEF, "--back-count", "200").out


def test_people_get_errors_risk_and_plots():
    game = "--rules", "6D H17 DAS 6:5", "--ramp", "0:1", "--indices", "none"
    out = cutcard("sim", *BRIEF, "--rounds", "1e6", *game, "--bankroll", 10000).out
    assert re.search(r"Win an hour +-\$[\d.]+ ± \$[\d.]+", out) and re.search("Risk of ruin +100%", out)
    assert "loses money" in out and "█│" in out and "│█" in out
    assert max(map(len, out.splitlines())) <= 80


def test_a_suggested_ramp_is_saved_only_when_adopted():
    flags = "sim", *BRIEF, "--suggest", "--spread", 6, "--bankroll", 50000, "--limits", "10-300"
    suggested = cutcard_json(*flags)
    assert not settings_path().exists() and suggested["seed"] == 3
    assert cutcard(*flags, "--adopt").status == 0
    game = load_settings().game()
    assert (str(game.ramp), game.bet, load_settings().bankroll) == (suggested["ramp"], suggested["bet"], 50000)
    assert game.limits.minimum == 10 and max(units for _, units in game.ramp.steps) <= 6


def test_back_counting_is_adopted_and_then_shown_on_every_figure(tmp_path, few_trips):
    assert "goes with back-counting at 2:0" in cutcard("sim", *BRIEF, "--back-count", "2:0", "--adopt").err
    assert cutcard_json("sim", *BRIEF)["back_counting"] == {"entry": 2, "exit": 0}
    cutcard("sim", *BRIEF, "--hours", 1, "--html", trip := tmp_path / "trip.html")
    cutcard("report", *BRIEF, "--html", report := tmp_path / "report.html")
    cutcard("indices", "--html", cards := tmp_path / "cards.html")
    assert all("Back-count" in page.read_text("utf-8") for page in (trip, report, cards))
    cutcard("sim", *BRIEF, "--back-count", "no", "--adopt")
    assert load_settings().game().back_count is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sim --rounds 0", "rounds"),
        ("sim --rounds lots", "lots"),
        ("sim --seats 8", "seats"),
        ("sim --ramp 1", "ramp"),
        ("sim --bankroll 0", "bankroll"),
        ("sim --back-count 0:2", "leave below"),
        ("sim --spread 8", "--suggest"),
        ("sim --suggest", "--bankroll"),
        ("sim --suggest --bankroll 20000 --shuffling-machine", "cannot be counted"),
        ("sim --suggest --risk 0%", "risk"),
        ("sim --suggest --ramp 0:1", "leave out --ramp"),
        ("sim --system zen --adopt", "change them first"),
        ("report --seats 0", "seats"),
        ("report --rounds-per-hour 0", "rounds_per_hour"),
    ],
)
def test_bad_input_is_refused(arguments, cause):
    assert cause in refusal(*arguments.split())


def test_a_new_user_is_told_what_a_verdict_needs(tmp_path):
    report = cutcard_json("report", "--html", tmp_path / "ready.html")
    assert (report["verdict"], report["you"]) == ("not-enough-data", None)
    assert {need["lesson"] for need in report["needs"]} <= {lesson["id"] for lesson in cutcard_json("lessons")}
    assert "whole-chart" in cutcard("report").out and "whole-chart" in (tmp_path / "ready.html").read_text("utf-8")
