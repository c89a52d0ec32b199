"""Forms over the settings, the saved games, and set-up, as both the terminal and the page use them."""

import pytest

from trainer.app import InputError, StorageError
from trainer.app.settings import games
from trainer.app.settings.editing import preview_settings, save_form, settings_form
from trainer.app.settings.forms import FieldError, edited_choices, form_fields
from trainer.app.settings.setup import save_setup, setup_step
from trainer.app.user import current_settings, hold_settings, save_settings, settings_for
from trainer.settings.assumptions import assumed, describe_assumed, unknown_rules
from trainer.settings.saved_games import change_game, save_game, with_game
from trainer.settings.saving import change_settings, load_settings, settings_path

TYPED = {"way": "type", "goal": "count", "rules": "8D H17 DAS 75%", "seats": "1", "bet": "25", "bankroll": ""}


def test_an_assumed_value_has_a_blank_field_and_typing_it_gives_it():
    assert [(each.value, each.blank) for each in form_fields(["penetration"], {})] == [("", "75% (assumed)")]
    save_form({"penetration": "75%"})
    assert assumed(load_settings()) == ["rules", "seats", "bet", "bankroll"]
    save_form({"penetration": " "})
    assert "penetration" in assumed(load_settings())


def test_a_rule_that_is_picked_settles_no_other():
    save_form({"surrender": "LS", "overrides": "11 v A: hit; A,7 v 2: stand"})
    own = load_settings()
    assert (str(own.rules), own.game().chart().code("H11", "A")) == ("6D H17 DAS LS", "H")
    assert {"natural_pays", "surrender"} & set(unknown_rules(own)) == {"natural_pays"}


def test_a_rule_that_is_picked_is_laid_over_those_that_are_typed():
    change_settings(rules="6D H17 DAS LS")
    assert not preview_settings({"surrender": "NS"}).changes.goes_further
    edits = {"rules": "8D S17 LS 80%", "natural_pays": "6:5"}
    assert (
        "Rules: double after split → no double after split (you left it out)" in preview_settings(edits).changes.lines
    )
    save_form(edits)
    assert (load_settings().describe(), unknown_rules(load_settings())) == (
        "8D S17 NDAS LS 6:5 · 80% dealt · Hi-Lo",
        (),
    )


def test_a_form_can_name_no_file_and_set_nothing_but_a_setting(tmp_path):
    for name, text in ("ramp.txt", "1:1 2:5"), ("plays.txt", "12 v 2 +5"):
        (tmp_path / name).write_text(text)
    files = [{key: str(tmp_path / name)} for key in ("ramp", "indices", "system") for name in ("ramp.txt", "plays.txt")]
    for edits in [*files, {"indices": "-"}, {"format": "1"}, {"games": ""}, {"decks": "H17"}]:
        for call in preview_settings, save_form:
            with pytest.raises(InputError):
                call(edits)
    assert not settings_path().exists()


def test_edits_over_choices_keep_what_the_form_shows_and_save_nothing():
    save_game("Shoe", load_settings().changed(ramp="1:1 3:9", burn=4))
    before = settings_path().read_text()
    once = edited_choices({"system": "zen", "burn": ""}, {"game": "Shoe", "bankroll": "900"})
    twice = settings_for({**edited_choices({"seats": "3"}, once), "bet": "10"})
    game = twice.game()
    assert (game.system.id, str(game.ramp), game.burn, game.bet) == ("zen", "1:1 3:9", 1, 10)
    assert (once["game"], twice.bankroll, twice.seats, assumed(twice)) == ("Shoe", 900, 3, ["rules", "penetration"])
    assert settings_path().read_text() == before


def test_what_cannot_be_saved_holds_only_in_a_long_lived_front_end(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    change_settings(bet=10)
    monkeypatch.setattr("trainer.settings.saving.write_atomically", refuse)
    for held, bet in (None, 10), (load_settings(), 15):
        hold_settings(held)
        with pytest.raises(StorageError):
            save_settings(bet=15)
        assert current_settings().bet == bet
    with pytest.raises(StorageError):
        save_setup(TYPED)
    assert current_settings().rules.decks == 8
    save_settings(bet=10)  # The file has it already.
    assert current_settings().bet == 10


@pytest.mark.parametrize(("name", "typed"), [("Shoe", {"seats": "4"}), ("New", {"seats": "4"}), ("Shoe", {})])
def test_a_games_form_gives_only_what_is_typed(name, typed):
    change_settings(cautious=True, rules="6D H17 DAS", guessed={"rules": "6D H17 DAS", "unknown": ["natural_pays"]})
    save_game("Shoe")
    assert ("Assumed", "blackjack pays 3:2, 67% dealt, 4 seats, a $25 unit") in games.game_facts("Shoe").rows
    edits = typed | {"burn": "2"}
    if name == "Shoe":
        games.edit_game(name, edits)
    else:
        games.add_game("Shoe", {"name": name}, edited_choices(edits, games.start_of_new_game("Shoe")))
    saved = with_game(load_settings(), name)
    left = [each for each in ("rules", "penetration", "seats", "bet", "bankroll") if each not in typed]
    assert (assumed(saved), saved.burn) == (left, 2)


def test_a_new_game_has_a_new_name_and_none_of_its_models_overrides():
    change_settings(overrides="11 v A: hit")
    save_game("Shoe")
    start = games.start_of_new_game("Shoe")
    with pytest.raises(FieldError, match="Name: you already have a game called shoe"):
        games.add_game("Shoe", {"name": "shoe"}, start)
    assert games.add_game("Shoe", {"name": "New"}, start).changes.lines == ["Overrides: H11 v A: H → none"]
    assert [(row.name, row.in_use) for row in games.game_rows()] == [("Shoe", True), ("New", False)]


def test_editing_a_game_keeps_another_programs_change():
    hold_settings(save_game("Shoe"))
    change_game("Shoe", bet=50)
    assert games.edit_game("Shoe", {"seats": "4"}).changes.lines[0] == "Seats: 1 → 4"
    own = load_settings()
    assert (own.bet, own.seats) == (own.games["Shoe"].bet, own.games["Shoe"].seats) == (50, 4)


def test_all_games_are_compared_unless_two_are_marked():
    for name, rules in ("A", "8D"), ("B", "4D"):
        games.save_game_as(name, {"rules": rules})
    assert games.names_to_compare({"A"}) == ["", "A", "B"]
    games.use_saved_game("A")
    assert (games.names_to_compare(set()), games.names_to_compare({"B", "previous"})) == (["A", "B"], ["B", "previous"])


def test_set_up_is_offered_three_ways():
    ways = [setup_step({"way": each.answer}) for each in setup_step({}).answers]
    assert [step and (step.name, step.place) for step in ways] == [("goal", "1 of 13"), ("rules", ""), None]


@pytest.mark.parametrize("answers", [{"way": "skip"}, {"way": "ask", "decks": "1D", "shuffling_machine": "yes"}])
def test_leaving_the_first_set_up_half_way_saves_no_table_and_it_is_not_asked_again(answers):
    save_setup(answers, leaving=True)
    assert load_settings().welcomed and not load_settings().shuffling_machine
    assert settings_form().assumed == "Assumed: 6D H17 DAS, 67% dealt, 4 seats, a $25 unit, no bankroll."


def test_leaving_the_first_set_up_at_its_end_keeps_the_answers():
    assert setup_step(TYPED).changes.lines == []
    save_setup(TYPED, leaving=True)
    assert describe_assumed(load_settings()) == "Assumed: no bankroll."


def test_setting_up_again_shows_what_it_would_replace_and_leaving_replaces_nothing():
    before = change_settings(rules="6D H17 DAS", welcomed=False)
    assert setup_step(TYPED).changes.lines == ["Rules: 6 decks → 8 decks"]
    save_setup(TYPED, leaving=True)
    save_setup({"seats": "2"}, settling=True, leaving=True)
    assert load_settings().stated() == before.stated() | {"welcomed": True}
    save_setup(TYPED)
    assert load_settings().rules.decks == 8
