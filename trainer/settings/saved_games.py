"""The games that the user keeps by name. They live in the settings file, so backups carry them.

The game in use is always the one that the settings describe. A saved game is "in use" while it is the same.
Each function that writes starts from what is on disk, under the settings' lock, and returns the new settings.
"""

from typing import Any, NamedTuple

from trainer.errors import InputError, quoted, suggestion
from trainer.options import OPTIONS, GameChoices, TableChoices, choices_of
from trainer.settings.model import PREVIOUS, Settings, parse_game_name
from trainer.settings.saving import change_settings, load_settings, settings_locked
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.spellings import fold

SAVED_KEYS = tuple(key for key in TableChoices.model_fields if not OPTIONS[key].personal)
_STORED_FIELDS = (*SAVED_KEYS, "guessed")


class ListedGame(NamedTuple):
    """`settings` are the user's with this game in use. They are None, and `fault` says why, if it cannot be used."""

    name: str
    settings: Settings | None
    in_use: bool
    fault: str = ""


def list_games(settings: Settings, *, with_previous: bool = False) -> list[ListedGame]:
    """In the order in which they were saved."""
    listed = []
    for name in [*settings.games, *([PREVIOUS] if with_previous and settings.previous_game else [])]:
        try:
            at_game = with_game(settings, name)
        except InputError as error:
            listed.append(ListedGame(name, None, False, str(error)))
        else:
            listed.append(ListedGame(name, at_game, _essence(at_game) == _essence(settings)))
    return listed


def game_in_use(settings: Settings) -> str:
    """The name of the saved game that the settings describe, or "" if there is none."""
    return next((game.name for game in list_games(settings) if game.in_use), "")


def find_game(settings: Settings, name: str) -> str:
    """A saved game's name as it was saved, whatever case and spacing are typed."""
    if found := _saved_as(settings, name):
        return found
    if fold(name) == PREVIOUS and settings.previous_game:
        return PREVIOUS
    hint = suggestion(name, settings.games) or "; `cutcard games` lists them"
    raise InputError(f"no saved game is called {quoted(name)}{hint}")


def is_saved(settings: Settings, name: str) -> bool:
    return bool(_saved_as(settings, name))


def is_in_use(settings: Settings, name: str) -> bool:
    """False too for a game that is not saved, or cannot be used."""
    try:
        return _essence(with_game(settings, name)) == _essence(settings)
    except InputError:
        return False


def with_game(settings: Settings, name: str) -> Settings:
    """The settings as they would be with this game in use. Nothing is written."""
    name = find_game(settings, name)
    try:
        return settings.changed(**_values_of(settings, name))
    except InputError as error:
        raise InputError(f"the saved game {quoted(name)} cannot be used: {error}") from None


def with_choices(settings: Settings, choices: GameChoices) -> Settings:
    """The settings with these choices laid over them as a lesson's are, less what was chosen for something else."""
    kept = choices_of(settings, choices) | {"rules": choices.rules or settings.rules}
    if choices.penetration is None and settings.has_another_games_cut(choices.rules):
        kept["penetration"] = None
    guessed = settings.guessed and settings.guessed.without([name for name, value in choices if value is not None])
    values = {name: kept.get(name) for name in GameChoices.model_fields}
    return settings.model_copy(update=values | {"guessed": guessed})


@settings_locked()
def save_game(name: str, at_game: Settings | None = None) -> Settings:
    """Keep the game in use, or that of `at_game`, under this name.

    A game of that name is replaced. If it was in use, the new one is.
    """
    settings, name = load_settings(), parse_game_name(name)
    name, at_game = _saved_as(settings, name) or name, at_game or settings
    applied = dict.fromkeys(_STORED_FIELDS) | _as_saved(at_game) if is_in_use(settings, name) else {}
    return change_settings(**applied, games=settings.stated()["games"] | {name: _as_saved(at_game)})


@settings_locked()
def join_games(other: Settings) -> list[str]:
    """Save the games of `other` whose names are new here, and give those names."""
    settings = load_settings()
    if (other.currency or USUAL_CURRENCY) != (settings.currency or USUAL_CURRENCY):
        return []
    if new := {name: game for name, game in other.stated()["games"].items() if not is_saved(settings, name)}:
        change_settings(games=settings.stated()["games"] | new)
    return list(new)


@settings_locked()
def use_game(name: str) -> Settings:
    """Switch to a saved game. A game that was never saved is not lost: it can be used again as `previous`."""
    settings = load_settings()
    with_game(settings, name)
    values = _values_of(settings, find_game(settings, name))
    if not game_in_use(settings):
        values["previous_game"] = _as_saved(settings)
    return change_settings(**values)


@settings_locked()
def move_to_game(**values: Any) -> Settings:
    """Change the settings to another table. As with `use_game`, the one that is left is not lost."""
    settings = load_settings()
    return change_settings(**values, **({} if game_in_use(settings) else {"previous_game": _as_saved(settings)}))


@settings_locked()
def change_game(name: str, **values: Any) -> Settings:
    """Change a saved game, and the settings too if it is in use. With no name, change only the settings."""
    settings = load_settings()
    if not name:
        return change_settings(**values)
    name, before = find_game(settings, name), with_game(settings, name)
    saved = _as_saved(before.changed(**values))
    kept = {"previous_game": saved} if name == PREVIOUS else {"games": settings.stated()["games"] | {name: saved}}
    return change_settings(**(values if _essence(before) == _essence(settings) else {}), **kept)


@settings_locked()
def delete_game(name: str) -> Settings:
    """The settings keep describing the game if it is in use, and its history stays."""
    settings = load_settings()
    if (name := find_game(settings, name)) == PREVIOUS:
        return change_settings(previous_game=None)
    return change_settings(games={other: game.stated() for other, game in settings.games.items() if other != name})


def _saved_as(settings: Settings, name: str) -> str:
    return next((saved for saved in settings.games if fold(saved) == fold(name)), "")


def _as_saved(settings: Settings) -> dict[str, Any]:
    return {name: value for name, value in settings.stated().items() if name in _STORED_FIELDS}


def _values_of(settings: Settings, name: str) -> dict[str, Any]:
    """What a saved game leaves out is None, which returns that setting to its default."""
    saved = settings.previous_game if name == PREVIOUS else settings.games[name]
    assert saved  # `find_game` has checked.
    return dict.fromkeys(_STORED_FIELDS) | saved.stated()


def _essence(settings: Settings) -> dict[str, Any]:
    """Equal for settings that come to the same game, whether a value is spelt out or left to its default."""
    return {key: value for key, value in settings.in_force().items() if key in TableChoices.model_fields}
