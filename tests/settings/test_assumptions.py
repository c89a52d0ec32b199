"""What the user never gave stays assumed, through flags, edits, saved games and the upgrade from format 1."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from tests.driving import cutcard
from trainer.app.user import settings_for
from trainer.errors import InputError
from trainer.settings.assumptions import assumed, describe_assumed, unknown_rules
from trainer.settings.model import Settings, pace_at
from trainer.settings.saved_games import game_in_use, save_game, use_game, with_game
from trainer.settings.saving import change_settings, load_settings, settings_path

RELEASED = Path(__file__).parents[1] / "released"
EVERYTHING = ["rules", "penetration", "seats", "bet", "bankroll"]
DEFAULTS = {"rules": "6D H17 DAS", "penetration": "75%", "seats": "1", "bet": "25", "bankroll": "50000"}
GUESSES = {"rules": "6D H17 DAS", "bet": 25, "guessed": {"rules": "6D H17 DAS", "unknown": ["surrender"], "bet": 25}}


def write(values):
    settings_path().write_text("".join(f"{key}: {value}\n" for key, value in values.items()), encoding="utf-8")
    return load_settings()


def format_1(**values):
    """As format 1 wrote a new user's file, and then with these values."""
    usual = {"format": 1, "seats": 1, "bankroll": 50000, "rounds_per_hour": 100, "daily_minutes": 10}
    return write(usual | {"start_at": "rules", "theme": "dark", "suits": "symbols", "welcomed": "true"} | values)


def table(settings):
    return settings.game().penetration, settings.seats, settings.bankroll


def test_an_empty_home_keeps_the_documented_table_and_has_no_bankroll():
    for settings in (load_settings(), change_settings(theme="light"), load_settings()):
        assert (table(settings), assumed(settings)) == ((Fraction(3, 4), 1, None), EVERYTHING)
    assert describe_assumed(settings) == "Assumed: 6D H17 DAS, 75% dealt, 1 seat, a $25 unit, no bankroll."


@pytest.mark.parametrize("before", [{}, GUESSES])
@pytest.mark.parametrize("key", EVERYTHING)
def test_a_value_equal_to_the_default_is_given(key, before):
    change_settings(**before)
    others = [each for each in EVERYTHING if each != key]
    assert assumed(settings_for({key: DEFAULTS[key]})) == others
    change_settings(**{key: DEFAULTS[key]})
    assert assumed(load_settings()) == others
    change_settings(**{key: None})
    assert assumed(load_settings()) == EVERYTHING


@pytest.mark.parametrize("header", [{}, {"format": 1}, {"format": 2}])
def test_a_file_written_by_hand_is_all_given(header):
    assert assumed(write(header | DEFAULTS)) == []


def test_editing_a_guess_in_the_file_gives_it():
    change_settings(**GUESSES)
    text = settings_path().read_text(encoding="utf-8").replace("\nrules: 6D H17 DAS", "\nrules: 6D H17 DAS LS")
    settings_path().write_text(text.replace("\nbet: 25", "\nbet: 10").replace("# seats:", "seats: 1"), encoding="utf-8")
    assert assumed(load_settings()) == ["penetration", "bankroll"]


def test_the_poor_end_follows_the_decks():
    assert table(change_settings(cautious=True)) == (Fraction(2, 3), 4, None)
    assert table(settings_for({"rules": "1D H17"})) == (Fraction(1, 2), 4, None)
    assert "penetration" not in assumed(change_settings(shuffling_machine=True))


def test_saving_and_using_a_game_gives_nothing():
    change_settings(**GUESSES)
    save_game("Guessed")
    save_game("Known", settings_for(DEFAULTS | {"seats": "3", "shuffling_machine": "yes"}))
    assert (assumed(use_game("Known")), load_settings().shuffling_machine) == (["bankroll"], True)
    assert (assumed(use_game("Guessed")), load_settings().shuffling_machine) == (EVERYTHING, False)
    assert unknown_rules(load_settings()) == ("surrender",)


def test_pace():
    assert [pace_at(seats, Settings()) for seats in range(1, 8)] == [209, 139, 105, 84, 70, 60, 52]
    for rounds in (99, 100, 101):
        change_settings(rounds_per_hour=rounds)
        assert pace_at(7, load_settings()) == rounds
    assert cutcard("settings", "rounds_per_hour", "Auto").out == "rounds_per_hour: auto\n"
    for bad in ("0", "fast", "1001"):
        with pytest.raises(InputError, match="use auto, or 1 to 1,000"):
            change_settings(rounds_per_hour=bad)


@pytest.mark.parametrize(("written", "meant"), [(99, 99), (100, 52), (101, 101)])
def test_format_1_keeps_its_pace(written, meant):
    assert pace_at(7, format_1(rounds_per_hour=written)) == meant
    change_settings(theme="light")
    assert pace_at(7, load_settings()) == meant
    change_settings(rounds_per_hour=100)
    assert pace_at(7, load_settings()) == 100


def test_a_pace_of_100_written_by_hand_is_100():
    assert pace_at(7, write({"rounds_per_hour": 100})) == 100


@pytest.mark.parametrize("bankroll", [10_000, 50_000])
def test_what_format_1_may_have_made_up_is_assumed_and_kept(bankroll):
    settings = format_1(rules="1D S17 DAS", bet=25, bankroll=bankroll)
    assert (table(settings), assumed(settings)) == ((Fraction(1, 2), 4, None), EVERYTHING)
    assert unknown_rules(settings) == ("natural_pays", "surrender", "double_on", "double_after_split", "hole_card")
    change_settings(seats=1)
    assert (load_settings().unconfirmed_bankroll, table(load_settings())) == (bankroll, (Fraction(1, 2), 1, None))
    change_settings(bankroll=bankroll)
    assert (load_settings().unconfirmed_bankroll, load_settings().bankroll) == (None, bankroll)


@pytest.mark.parametrize("edited", [{"rounds_per_hour": "auto"}, {"bankroll": ""}])
def test_editing_one_line_of_format_1_confirms_no_other(edited):
    assert assumed(format_1(**edited)) == EVERYTHING


def test_what_format_1_could_not_have_made_up_is_given():
    assert assumed(format_1(rules="6D H17 DAS RSA", penetration="75%", seats=2, bet=10, bankroll=25_000)) == []


def test_an_old_home_of_scripts_keeps_the_documented_table():
    settings = format_1(rules="6D H17 DAS", welcomed="false")
    assert (table(settings), assumed(settings)) == ((Fraction(3, 4), 1, None), EVERYTHING[1:])


def test_one_deck_written_by_hand_is_not_dealt_to_75_percent():
    assert write({"rules": "1D H17"}).game().penetration == Fraction(1, 2)


@pytest.mark.parametrize(
    ("release", "keys", "pace"), [("1", ["seats"], 80), ("2", ["rules", "penetration", "bet", "bankroll"], 105)]
)
def test_released_settings_mean_the_same_once_rewritten(release, keys, pace):
    shutil.copy(RELEASED / release / "settings.yaml", settings_path())
    before = load_settings()
    assert (assumed(before), pace_at(before.seats, before)) == (keys, pace)
    change_settings(daily_minutes=before.daily_minutes)
    text = settings_path().read_text(encoding="utf-8")
    assert "\nformat: 2\n" in text and "Left at 100" not in text and "# This file's version." in text
    assert load_settings().stated() == before.stated()


def test_a_restored_backup_is_upgraded(home):
    assert cutcard("restore", shutil.copy(RELEASED / "2/backup.db", home.parent)).status == 0
    settings = load_settings()
    assert (settings.rounds_per_hour, settings.bankroll, settings.unconfirmed_bankroll) == (None, None, 50_000)
    assert (game_in_use(settings), assumed(with_game(settings, "Shoe"))) == ("Pitch", EVERYTHING)


def test_released_format_2_keeps_what_was_given_and_what_was_assumed():
    shutil.copy(RELEASED / "settings-2/settings.yaml", settings_path())
    settings = load_settings()
    assert (str(settings.rules), table(settings)) == ("2D S17 NDAS", (Fraction(1, 2), 4, None))
    assert (assumed(settings), unknown_rules(settings)) == (EVERYTHING, ("double_after_split", "surrender"))
    assert (settings.game().bet, pace_at(7, settings), settings.unconfirmed_bankroll) == (15, 100, 50_000)
    machine = with_game(settings, "Machine")
    assert (machine.shuffling_machine, machine.seats, assumed(machine)) == (True, 1, ["bankroll"])
    assert unknown_rules(with_game(settings, "Pitch")) == unknown_rules(settings)


@pytest.mark.parametrize("given", [{}, {"rules": "6D H17 DAS", "penetration": "75%"}])
def test_a_pitch_game_is_half_dealt_until_its_own_cut_is_given(given):
    change_settings(**given)
    cutcard("games", "save", "Pitch", "--rules", "2D H17 DAS")
    for settings in (
        settings_for({"rules": "1D H17"}),
        with_game(load_settings(), "Pitch"),
        change_settings(rules="1D H17"),
    ):
        assert settings.game().penetration == 0.5 and "penetration" in assumed(settings)
    assert change_settings(rules="1D S17", penetration="75%").changed(rules="1D H17").game().penetration == 0.75
