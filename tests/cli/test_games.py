import math
import shutil

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.history.recording import record
from trainer.cli.commands import COMMANDS
from trainer.settings.model import Settings
from trainer.settings.saved_games import change_game, game_in_use, save_game, use_game
from trainer.settings.saving import load_settings, settings_path

BRIEF = "--rounds", "2e5", "--seed", 3
PITCH = "--rules", "2D H17 DAS", "--penetration", "0.8 cut", "--ramp", "0:$50 2:$200", "--seats", 3, "--indices", "none"


@pytest.fixture
def two_games():
    assert cutcard("games", "save", "Shoe").status == cutcard("games", "save", "Table #2", *PITCH).status == 0


def test_help_lists_every_command_under_a_heading():
    out = cutcard("--help").out
    assert (
        all(f"\n  {command} " in out for command in COMMANDS)
        and "Your game:" in out
        and "..." not in out.partition("\n")[2]
    )


def test_every_setting_can_be_read_and_typed_back():
    cutcard("settings", "overrides", "11 v A: hit, A,7 v 2: stand")
    cutcard("settings", "never", "split tens, 10,10 v 4")
    before = cutcard_json("settings")
    assert set(before) == set(Settings.model_fields) - {"previous_game", "guessed"}
    for key in set(before) - {"games"}:
        assert cutcard("settings", key, cutcard("settings", key).out.strip()).status == 0, key
    assert cutcard_json("settings") == before


def test_the_lists_mark_what_is_assumed(two_games):
    cutcard("settings", "bet", "25")
    rows = {" ".join(line.split()) for line in cutcard("settings").out.splitlines()}
    assert {"penetration 75% (assumed)", "seats 1 (assumed)", "bankroll not given", "bet 25"} <= rows
    assert cutcard("games").out.count("Assumed:") == 1  # All of the other game was given.


def test_a_setting_is_checked_and_changed_in_place(home):
    settings_path().write_text("# Mine\nrules: 6D  # the usual\n")
    assert cutcard("settings", "Ramp", "-1:0 1:2").out == "ramp: -1:0 1:2\n"
    assert cutcard_json("settings", "ramp", "0:$10 2:$40") == {"ramp": "0:1 2:4", "bet": 10, "limits": "10-400"}
    assert cutcard("settings", "rules", "2", "decks,", "H17").status == 0
    text = settings_path().read_text()
    assert "# Mine" in text and "rules: 2D H17 NDAS  # the usual" in text
    for arguments, cause in [
        (("burn", "99"), "use 0 to 10"),
        (("rulse",), "did you mean rules"),
        (("games", "x"), "games save"),
    ]:
        assert cause in refusal("settings", *arguments)
    assert settings_path().read_text() == text
    assert cutcard_json("settings", "rules", "default")["rules"] == "6D H17 DAS"


def test_an_index_file_is_copied_to_the_shelf_and_replaces_nothing(home, tmp_path):
    for index, kept in ((5, "my-list"), (5, "my-list"), (6, "my-list-2")):
        (tmp_path / "My list.txt").write_text(f"12 v 2 +{index}")
        assert cutcard_json("settings", "indices", tmp_path / "My list.txt") == {"indices": kept}
    (tmp_path / "My list.txt").unlink()
    assert cutcard_json("indices")["indices"][0]["index"] == 6
    assert "for hi-lo, not zen" in refusal("indices", "--system", "zen", "--indices", "my-list")
    assert cutcard_json("indices", "--indices", "auto")["name"].startswith("Illustrious")


def test_games_are_listed_and_switched(two_games):
    listed = cutcard_json("games")
    assert [(each["name"], each["rules"], each["in_use"]) for each in listed] == [
        ("Shoe", "6D H17 DAS", True),
        ("Table #2", "2D H17 DAS", False),
    ]
    cutcard("settings", "rounding", "truncate")
    cutcard("games", "use", "table#2")
    now = cutcard_json("settings")
    assert [now[key] for key in ("penetration", "ramp", "bet", "seats", "rounding")] == [
        "60%",
        "0:1 2:4",
        50,
        3,
        "truncate",
    ]
    cutcard("games", "use", "shoe")
    now = cutcard_json("settings")
    assert [now[key] for key in ("penetration", "bet", "seats", "indices")] == ["75%", 25, 1, "auto"]
    assert "did you mean Shoe" in refusal("games", "use", "Shoo")
    cutcard("games", "delete", "Shoe")
    assert [each["name"] for each in cutcard_json("games")] == ["Table #2"]
    assert settings_path().read_text().count("#2") == 1


def test_switching_loses_no_unsaved_game(two_games):
    cutcard("settings", "ramp", "0:1 3:7")
    assert "previous" in cutcard("games", "use", "Table #2").out
    cutcard("games", "use", "Shoe")
    cutcard("games", "use", "previous")
    assert str(load_settings().ramp) == "0:1 3:7"


def test_the_flag_stands_for_the_games_flags_and_saves_nothing(two_games):
    before = settings_path().read_text()
    assert cutcard_json("chart", "--game", "Table #2")["chart"]["P6"]["7"] == "P"
    assert cutcard_json("count", "5", "--game", "Table #2")["unseen"] == 103
    assert cutcard_json("count", "5", "--game", "Table #2", "--rules", "1D")["unseen"] == 51
    assert cutcard_json("report", "--game", "Table #2")["seats"] == 3
    assert settings_path().read_text() == before


def test_a_change_to_a_saved_game_reaches_the_settings_only_while_it_is_in_use(two_games):
    assert change_game("Table #2", top_indices=4).top_indices is None
    assert use_game("Table #2").top_indices == 4
    own = change_game("Table #2", bet=100)
    assert (own.bet, game_in_use(own)) == (100, "Table #2")


def test_a_game_whose_file_is_gone_stops_nothing_else(home, tmp_path):
    (tmp_path / "mine.txt").write_text("16 v 10 0")
    cutcard("games", "save", "Mine", "--indices", tmp_path / "mine.txt")
    shutil.rmtree(home / "indices")
    assert "unknown index set" in cutcard_json("games")[0]["fault"]
    assert "cannot be used" in refusal("games", "use", "Mine")
    assert cutcard("games", "delete", "Mine").status == 0


@pytest.mark.parametrize("name", ["null", "no", "3:2", "[/] a: b", "Café ♠", "'x' \"y\""])
def test_any_name_reads_back(name):
    save_game(name)
    assert list(save_game("Other").games) == list(load_settings().games) == [name, "Other"]


@pytest.mark.parametrize("name", ["", "<<", "x" * 41, "a\x1b[2J", "Previous"])
def test_a_bad_name_changes_nothing(name):
    assert "name" in refusal("games", "save", name) and not settings_path().exists()


def test_a_backup_carries_the_games(two_games, tmp_path):
    record("basic-strategy")
    cutcard("backup", tmp_path / "copy.db")
    settings_path().unlink()
    assert cutcard("restore", tmp_path / "copy.db").status == 0
    assert len(cutcard_json("games")) == 2


def test_games_are_compared_as_each_would_be_run_alone(two_games):
    compared = cutcard_json("sim", *BRIEF, "--game", "shoe", "--game", "Table #2", "--bankroll", 30000)
    for name, each in zip(("Shoe", "Table #2"), compared, strict=True):
        alone = cutcard_json("sim", *BRIEF, "--game", name)
        assert (each["name"], each["ev_per_round"], each["bankroll"]) == (name, alone["ev_per_round"], 30000)
        mean, variance = max(each["ev_per_round"], 0), each["sd_per_round"] ** 2
        unit = 2 * mean * 30000 / variance / math.log(20)  # The one with a risk of ruin of 5%.
        assert each["win_at_equal_risk"] == pytest.approx(mean * unit * each["rounds_per_hour"])
    assert compared[1]["rounds_per_hour"] < compared[0]["rounds_per_hour"]
    out = cutcard("sim", *BRIEF, "--game", "shoe", "--game", "Table #2").out
    assert "No index plays" in out and "Illustrious" in out and max(map(len, out.splitlines())) <= 80
    assert "one --game" in refusal("sim", "--game", "shoe", "--game", "Table #2", "--adopt")


def test_bets_are_adopted_by_a_named_game(two_games):
    before = load_settings().game()
    suggested = cutcard_json("sim", *BRIEF, "--game", "Table #2", "--suggest", "--adopt", "--bankroll", 50_000)
    cutcard("sim", *BRIEF, "--rules", "8D", "--ramp", "0:1 4:9", "--adopt", "Eight")
    _, pitch, eight = cutcard_json("games")
    assert (pitch["ramp"], pitch["bet"], pitch["seats"]) == (suggested["ramp"], suggested["bet"], 3)
    assert (eight["rules"], eight["ramp"]) == ("8D S17 NDAS", "0:1 4:9")
    assert load_settings().game() == before
    assert "the saved game Eight has" in refusal("sim", "--adopt", "Eight")


def test_a_suggested_ramp_can_be_bet():
    flags = (
        "sim",
        "--rounds",
        "1e6",
        "--seed",
        1,
        "--suggest",
        "--limits",
        "10-2000",
        "--bankroll",
        60000,
        "--spread",
        20,
    )
    usual, simple = cutcard_json(*flags), cutcard_json(*flags, "--steps", 2, "--chip", 25)
    assert len(usual["ramp"].split()) <= 5 and len(simple["ramp"].split()) == 2 and simple["bet"] % 25 == 0
    assert simple["suggestion"]["cost_of_simplicity"] > usual["suggestion"]["cost_of_simplicity"] >= 0
    assert "chips" in refusal(*flags, "--chip", 5000) and "steps" in refusal(*flags, "--steps", 1)
