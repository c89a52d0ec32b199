"""Two boxes, the ace side count and wonging out, on the command line."""

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.settings.saving import change_settings, load_settings

HI_OPT = "--system", "hi-opt-2", "--rules", "2D"


def test_count_adds_the_betting_count():
    flags = *HI_OPT, "--running-count", 4, "--cards-left", 52, "--ace-side-count"
    counted = cutcard_json("count", "A A", *flags)
    assert (counted["true_count"], counted["aces_seen"], counted["betting_count"]) == (4, 2, 8)
    assert cutcard_json("count", "A", "--aces-seen", 5, *flags)["betting_count"] == 0
    assert "betting_count" not in cutcard_json("count", "A A", *HI_OPT)


def test_a_side_count_raises_the_betting_correlation_of_the_systems_made_for_one():
    plain, aided = (
        {system["id"]: system["betting_correlation"] for system in cutcard_json("systems", *flags)}
        for flags in ([], ["--ace-side-count"])
    )
    assert {name for name in plain if aided[name] != plain[name]} == {"hi-opt-1", "hi-opt-2", "omega-2"}
    assert aided["hi-opt-2"] == pytest.approx(0.98, abs=0.01)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("count A --ace-side-count", "Hi-Lo has no use for an ace side count"),
        ("count A --aces-seen 2", "goes with --ace-side-count"),
        ("count A --system hi-opt-2 --rules 1D --ace-side-count --aces-seen 4", "0 to 3 in 1 deck"),
        ("sim --ramp 3:3x4", "one box or two, not 3"),
        ("sim --ramp 3:2x", "not a number"),
        ("sim --ramp 3:2x4 --seats 7", "no second box"),
        ("sim --suggest --bankroll 20000 --boxes 3", "one box or two, not 3"),
        ("sim --boxes 2", "go with --suggest"),
        ("sim --wong-out 0", "leave every shoe at once"),
        ("sim --wong-minutes 90", "wong_minutes"),
        ("settings wong_out 1", "leave every shoe at once"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, cause):
    assert cause in refusal(*words.split())


def test_a_saved_game_keeps_them_all_and_its_card_prints_them(tmp_path):
    flags = "--ramp", "0:$10 4:2x$40", "--ace-side-count", "--wong-out", -3, "--wong-minutes", 2, "--indices", "none"
    cutcard("games", "save", "Pitch", *HI_OPT, *flags, "--dealing", "face-up")
    cutcard("games", "use", "Pitch")
    own = load_settings()
    assert (str(own.ramp), own.ace_side_count, own.wong_out, own.wong_minutes, own.dealing) == (
        "0:1 4:2x4", True, -3, 2, "face-up",
    )  # fmt: skip
    cutcard("chart", "--html", page := tmp_path / "cards.html")
    card = page.read_text(encoding="utf-8")
    assert "2 × $40" in card and "add 2 for each surplus ace" in card
    assert "Leave the shoe at a betting count of -3 or less" in card


def test_a_run_says_whether_it_keeps_the_side_count():
    flags = "--system", "hi-opt-2", "--indices", "none", "--rounds", 1000
    assert "Without an ace side count" in cutcard("sim", *flags).out
    assert "without its ace side count" in cutcard_json("sim", *flags)["warnings"][-1]
    assert "With an ace side count" in cutcard("sim", *flags, "--ace-side-count").out


def test_wonging_out_comes_from_the_settings_and_a_flag_turns_it_off():
    change_settings(wong_out="-2", wong_minutes="6")
    flags = "--rounds", 100_000, "--seed", 1
    wonging, staying = cutcard_json("sim", *flags), cutcard_json("sim", *flags, "--wong-out", "no")
    assert (min(map(int, wonging["true_counts"])), staying["share_walking"]) == (-1, 0)
    assert sum(wonging["true_counts"].values()) + wonging["share_walking"] == pytest.approx(1)
    assert "Wongs out at -2, losing 6 min" in (shown := cutcard("sim", *flags).out) and "Share of rounds" in shown
