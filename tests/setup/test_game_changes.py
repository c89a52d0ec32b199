import pytest

from tests.driving import cutcard
from trainer.app.settings.game_changes import game_changes
from trainer.blackjack.engine.rules import RULE_GROUPS
from trainer.settings.saved_games import SAVED_KEYS
from trainer.settings.saving import change_settings

SENTENCE = "two decks, dealer stands on soft 17"
OTHER_VALUES = {
    "cover": "hold-after-push",
    "rules": "8D H17 DAS", "penetration": "80%", "burn": "3", "system": "zen", "indices": "none", "top_indices": "5",
    "never": "split tens", "risk_averse": "yes", "ramp": "1:1 3:5", "bet": "10", "limits": "5-500", "seats": "2",
    "overrides": {"H11 v A": "hit"}, "ace_side_count": "yes", "wong_out": "-2", "shuffling_machine": "yes",
    "dealing": "face-down", "wong_minutes": "9", "rounding": "round", "resolution": "full", "bankroll": "900",
    "rounds_per_hour": "90", "back_count": "2:0",
}  # fmt: skip


def preview(settings, values):
    return game_changes(settings, settings.changed(**values), values)


def test_all_that_moves_with_a_sentence_of_rules_is_told():
    changes = preview(change_settings(rules="6D H17 DAS", cautious=True), {"rules": SENTENCE})
    assert changes.lines == [
        "Rules: 6 decks → 2 decks",
        "Rules: dealer hits soft 17 → dealer stands on soft 17",
        "Rules: double after split → no double after split (you left it out)",
        "Penetration: 66.7% → 50%",
        "Index set: Illustrious 18 and Fab 4 (H17) → computed for this game",
        "Bet ramp: 1:1 2:2 3:4 4:8 5:12 → 1:1 2:2 3:4 4:6",
        "Dealing: face up → face down",
    ]
    assert changes.goes_further


@pytest.mark.parametrize(
    ("values", "goes_further"),
    [
        ({"rules": "6D H17 DAS LS"}, False),
        ({"rules": "6D H17 LS"}, True),
        ({"rules": "6D H17 DAS 80%"}, True),
        ({"penetration": "80%"}, False),
        ({"bet": "10"}, True),
        ({"ramp": "0:$10 2:$40"}, True),
    ],
)
def test_a_change_goes_further_if_anything_moves_that_was_not_given(values, goes_further):
    assert preview(change_settings(rules="6D H17 DAS"), values).goes_further is goes_further


def test_no_setting_of_a_game_and_no_rule_changes_untold():
    before = change_settings(rules="6D S17", system="omega-2")
    assert set(SAVED_KEYS) <= set(OTHER_VALUES)
    for name, value in OTHER_VALUES.items():
        assert preview(before, {name: value}).lines, name
    for token, (_, words) in (each for group in RULE_GROUPS.values() for each in list(group.items())[1:]):
        assert any(line.endswith(words) for line in preview(before, {"rules": token}).lines), token


def test_clearing_the_rules_goes_further_than_was_typed():
    assert preview(change_settings(rules="6D H17 DAS LS"), {"rules": None}).goes_further


def test_a_preference_or_the_same_game_in_other_words_is_no_change():
    before = change_settings(rules="6D H17 DAS")
    assert preview(before, {"theme": "light", "rules": "six decks, h17, ds", "penetration": "1.5 cut"}).lines == []


def test_the_commands_tell_it_too():
    dropped = "double after split → no double after split"
    cutcard("games", "save", "Shoe")
    ran = cutcard("settings", "rules", SENTENCE)
    assert dropped in ran.err and ran.out.startswith("rules: 2D S17 NDAS\n")
    assert "2 decks → 6 decks" in cutcard("games", "use", "Shoe").err
    assert cutcard("settings", "theme", "light").err == ""
