"""All that there is to a setting follows from its declaration."""

import json
import subprocess
import sys

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.app.settings.editing import preview_settings, save_form, settings_form
from trainer.app.settings.forms import FieldError, edited_choices, read_form
from trainer.app.simulation.forms import read_ramp
from trainer.app.simulation.running import SimRequest
from trainer.app.user import settings_for
from trainer.blackjack.conventions import Conventions
from trainer.errors import InputError
from trainer.options import OPTIONS, GameChoices
from trainer.practice.catalogue.authoring import lesson_schema
from trainer.practice.catalogue.reading import validate_lesson
from trainer.settings.saved_games import game_in_use, with_game
from trainer.settings.saving import change_settings, load_settings, settings_path

# Runs Cutcard with one more line in GameChoices, and reports where the new setting turns up.
WITH_A_NEW_SETTING = """
import importlib.util, json, sys
spec = importlib.util.find_spec("trainer.options")
line = '    tip: Whole | None = Option("Tip", "What you leave the dealer.", blank="no", reset_by="bet").layered()\\n'
source = spec.loader.get_source(spec.name).replace("    back_count: ", line + "    back_count: ")
exec(source, vars(sys.modules.setdefault(spec.name, importlib.util.module_from_spec(spec))))

from trainer.app.settings.editing import preview_settings, settings_form
from trainer.app.user import settings_for
from trainer.cli.games import games, save
from trainer.practice.catalogue.authoring import lesson_schema
from trainer.practice.catalogue.reading import validate_lesson
from trainer.settings.saving import load_settings

found = {"form": [(field.label, field.help, field.blank) for field in settings_form().fields if field.key == "tip"]}
games(["save", "Generous", "--tip", "20"], standalone_mode=False)
print(json.dumps(found | {
    "flag": [flag.help for flag in save.params if flag.opts == ["--tip"]],
    "saved game": load_settings().games["Generous"].tip,
    "in use": [settings_for(choices).in_force()["tip"] for choices in ({}, {"game": "Generous"})],
    "reset": settings_for({"game": "Generous", "bet": "10"}).in_force()["tip"],
    "lesson": validate_lesson({"title": "T", "drill": "table", "tip": "7"}).tip,
    "schema": lesson_schema()["$defs"]["table"]["properties"]["tip"]["description"],
    "told": preview_settings({"tip": "6"}).changes.lines,
}))
"""


def test_a_setting_that_is_declared_in_one_place_is_found_in_every_other():
    ran = subprocess.run([sys.executable, "-c", WITH_A_NEW_SETTING], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    words = "What you leave the dealer."
    assert json.loads(ran.stdout.splitlines()[-1]) == {
        "form": [["Tip", words, "no"]],
        "flag": [words],
        "saved game": 20,
        "in use": [None, 20],
        "reset": None,
        "lesson": 7,
        "schema": words,
        "told": ["Tip: no → 6"],
    }


@pytest.mark.parametrize("key", GameChoices.model_fields)
def test_what_a_lesson_may_set_reaches_the_game_and_has_one_default(key):
    assert Conventions.model_fields[key].is_required() == (OPTIONS[key].default is not None)


def lesson(**keys):
    return validate_lesson({"title": "T", "drill": "card-values", **keys})


def test_back_count_is_a_flag_a_lesson_key_part_of_a_saved_game_in_the_schema_and_in_the_form():
    assert cutcard_json("games", "save", "Watch", "--back-count", "2:0")[0]["back_count"] == "2:0"
    assert with_game(load_settings(), "Watch").game().back_count == (2, 0)
    assert lesson(back_count="3:1").game(load_settings()).back_count == (3, 1)
    assert lesson_schema()["$defs"]["table"]["properties"]["back_count"]["description"] == OPTIONS["back_count"].help
    assert [(each.label, each.blank) for each in settings_form().fields if each.key == "back_count"] == [
        ("Back-count", "no")
    ]
    assert save_form({"back_count": "2:0"}).lines == ["Back-count: no → 2:0"]
    assert game_in_use(load_settings()) == "Watch"
    assert "is no higher, as in 2:0" in refusal("settings", "back_count", "0:2")


@pytest.mark.parametrize(("key", "value"), [("back_count", "2:0"), ("wong_out", "-2")])
def test_no_turns_it_off_in_every_layer(key, value):
    own = change_settings(**{key: value})
    chain = validate_lesson({"title": "T", "drill": "chain", key: "no", "parts": [{"drill": "card-values"}]})
    games = [
        lesson(**{key: "no"}).game(own),
        chain.steps()[0].game(own),
        settings_for({key: "No"}).game(),
        settings_for(edited_choices({key: "no"}, {})).game(),
    ]
    assert [getattr(game, key) for game in games] == [None] * 4
    assert str(getattr(lesson().game(own), key)) == value
    assert preview_settings({key: "off"}).changes.lines == [f"{OPTIONS[key].label}: {value} → no"]
    assert cutcard("settings", key, "no").out == f"{key}: no\n"
    settings_path().write_text(f"{key}: no\ngames:\n  Shoe:\n    {key}: no\n  Plain:\n    burn: 1\n")
    assert cutcard_json("settings")[key] is None
    assert [each["in_use"] for each in cutcard_json("games")] == [True, True]


def test_counts_that_were_chosen_for_one_system_are_dropped_by_a_lesson_and_questioned_by_a_form():
    own = change_settings(back_count="2:0", wong_out="-2")
    assert own.game(GameChoices(rules="2D")).back_count == (2, 0)
    for game in (
        own.game(GameChoices(system="zen")),
        own.changed(system="ko", wong_out=-30).game(GameChoices(rules="2D")),
    ):
        assert (game.back_count, game.wong_out) == (None, None)
    cautions = preview_settings({"system": "zen"}).changes.lines[-2:]
    assert [line.partition(" was chosen")[0] for line in cautions] == ["Back-count 2:0", "Wong out at -2"]


def test_every_item_of_every_menu_can_be_used():
    for field in settings_form().fields:
        assert not field.menu or field.value in dict(field.menu), field.key
        for item in field.menu if field.key != "decks" else field.menu[:1]:
            edited_choices({field.key: item.value}, {})


def test_a_form_names_a_faulty_setting_by_its_label():
    with pytest.raises(InputError, match=r"^Back-count: the count"):
        read_form({"back_count": "0:2"}, {})


def test_the_form_for_a_ramp_asks_for_the_bankroll_that_it_lacks():
    with pytest.raises(FieldError, match="Bankroll"):
        read_ramp(SimRequest(), {}, {})
