"""The Settings screens, and `cutcard settings`."""

from typing import Any, NamedTuple

from trainer.app.calls import page_call
from trainer.app.output import Output, Part, Table
from trainer.app.settings.forms import RULE_KEYS, FormReading, SettingField, edited_values, form_fields, read_form
from trainer.app.settings.game_changes import GameChanges, game_changes
from trainer.app.settings.options import SHEET_KEYS, as_typed
from trainer.app.user import current_settings, save_settings
from trainer.blackjack.engine.rules import RULE_GROUPS
from trainer.errors import InputError
from trainer.options import OFF, OPTIONS, Shown
from trainer.progress import Progress
from trainer.settings.assumptions import assumed, describe_assumed, describe_blank
from trainer.settings.model import Settings
from trainer.settings.saving import settings_path
from trainer.text.spellings import fold, parse_name

SCREEN_KEYS = (*RULE_KEYS, *(key for key, option in OPTIONS.items() if option.shown is not Shown.ELSEWHERE))
_KEPT_BY_GAMES = ("games", "previous_game")
_INDEX_KEYS = ("indices", "top_indices", "never", "risk_averse", "overrides")


class SettingsView(NamedTuple):
    note: str
    fields: list[SettingField]
    assumed: str
    theme: str


@page_call()
def settings_form() -> SettingsView:
    note, settings = "Lessons use these unless they say otherwise", current_settings()
    return SettingsView(note, form_fields(SCREEN_KEYS, {}), describe_assumed(settings), settings.theme)


@page_call()
def preview_settings(edits: dict[str, str]) -> FormReading:
    return read_form(edits, {})


@page_call()
def save_form(edits: dict[str, str]) -> GameChanges:
    """Only the edits are saved, so that no other program's change is undone."""
    before = current_settings()
    save_settings(**edited_values(edits, before))
    return game_changes(before, current_settings(), edits)


def rule_shorthand() -> list[tuple[str, str]]:
    """Each token but those for the decks, with its meaning. The first of each group is the default."""
    groups = (group for name, group in RULE_GROUPS.items() if name != "decks")
    return [(token, words) for group in groups for token, (_, words) in group.items()]


def setting_named(text: str) -> str:
    return parse_name(text, [key for key in Settings.file_keys() if key != "guessed"], "setting")


def may_be_sheet(key: str, text: str) -> bool:
    return key in SHEET_KEYS and not _is_default(text)


def list_settings() -> Output:
    settings = current_settings()
    values = _values(settings)
    words = {key: _spelt(key, value) for key, value in values.items() if key != "unconfirmed_bankroll"}
    words |= {key: describe_blank(key, words[key], settings) for key in assumed(settings)}
    parts: list[Part] = [Table(["Setting", "Value"], list(words.items())), ""]
    if assumed(settings):
        parts.append("To settle what is assumed, use `cutcard settings KEY VALUE`, or press A on the home screen.")
    return Output([*parts, f"The settings are kept in {settings_path()}"], values)


def show_setting(key: str) -> Output:
    settings = current_settings()
    value = settings.stated().get(key) if key == "previous_game" else _values(settings)[key]
    return Output([_spelt(key, value)], {key: value})


def change_setting(key: str, text: str | None, progress: Progress | None = None) -> Output:
    """The output has the other values that moved too, as a ramp in money brings its unit."""
    if key in _KEPT_BY_GAMES:
        raise InputError("saved games are changed with `cutcard games save`, `use` and `delete`")
    given = {key: None if text is None or _is_default(text) else text}
    before, notices = current_settings(), []
    game = before.changed(**given).game()
    if key in _INDEX_KEYS and game.indices != "none" and (key != "overrides" or game.overrides):
        choice = game.index_choice(progress)  # A set that cannot be used is refused before it is saved.
        notices.append(f"Index plays: {choice.name}. {choice.notice}".strip())
    save_settings(**given)
    after = current_settings()
    if key in ("ace_side_count", "system"):
        notices.append(game.system.refuses_side_count() if after.ace_side_count else game.side_count_notice())
    was = _values(before)
    moved = {each: value for each, value in _values(after).items() if each == key or value != was[each]}
    lines = [f"{each}: {_spelt(each, value)}" for each, value in moved.items()]
    return Output(lines, moved, [*notices, game_changes(before, after, given).as_notice()])


def _is_default(text: str) -> bool:
    return fold(text) in ("default", "") and text != "-"  # Folded, the name of standard input is blank.


def _values(settings: Settings) -> dict[str, Any]:
    notes = settings.model_dump(mode="json", exclude={*OPTIONS, *_KEPT_BY_GAMES, "guessed"})
    return settings.in_force() | notes | {"games": list(settings.games)}


def _spelt(key: str, value: Any) -> str:
    if value is None:
        return OFF if key in OPTIONS and OPTIONS[key].blank is OFF else "default"
    return "none" if value == {} else as_typed(value)
