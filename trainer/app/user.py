"""The settings that the app's functions work from. Front ends never hold them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from trainer.app.calls import Access, page_call
from trainer.errors import CutcardError, InputError
from trainer.game.index_files import keep_index_set, load_index_set
from trainer.game.linked_choices import spell_out
from trainer.options import GameChoices
from trainer.settings.model import Settings
from trainer.settings.saved_games import with_choices, with_game
from trainer.settings.saving import change_settings, load_settings, settings_path
from trainer.text.models import from_values

# Settings as they were typed, by key, for one call and never saved. The key `game` names a saved game to start from.
Choices = Mapping[str, Any]
# Under this key are values as a form leaves them. They are put in first, and reset no others as a flag does.
EDITED = "edited"


class _Held:
    """A long-lived front end goes on with the last sound settings while the file is faulty, or cannot be written."""

    settings: Settings | None = None
    stamp: tuple[int, ...] | None = None


def _stamp() -> tuple[int, ...] | None:
    with suppress(OSError):
        status = settings_path().stat()
        return status.st_mtime_ns, status.st_ino, status.st_size  # Some disks keep the time only to the second.
    return None


def hold_settings(settings: Settings | None) -> None:
    """Use these until the file changes. With None, the file is read for every call."""
    _Held.settings, _Held.stamp = settings, _stamp()


def notice_edits() -> None:
    """Take up what another program has changed. A fault in the file is raised once."""
    if _Held.settings is None or (stamp := _stamp()) == _Held.stamp:
        return
    _Held.stamp = stamp
    _Held.settings = load_settings()


def current_settings() -> Settings:
    if _Held.settings is None:
        return load_settings()
    if (stamp := _stamp()) != _Held.stamp:
        with suppress(CutcardError):  # It is left for `notice_edits` to tell.
            _Held.settings, _Held.stamp = load_settings(), stamp
    return _Held.settings


def take_up(saved: Settings) -> Settings:
    """Settings that were just saved replace any that are held, even if the file had no need to change."""
    if _Held.settings:
        hold_settings(saved)
    return saved


def hold_unsaved(values: Choices) -> None:
    """In a long-lived front end, values that could not be saved still hold until it ends."""
    if _Held.settings:
        hold_settings(_Held.settings.changed(**values))


def save_settings(**values: Any) -> None:
    """None returns a setting to its default."""
    try:
        if values:
            take_up(change_settings(**values))
    except CutcardError:
        hold_unsaved(values)
        raise


def at_game(name: str) -> Choices:
    return {"game": name} if name else {}


def game_settings(name: str) -> Settings:
    """With this saved game in use. The name "" stands for the game that is in use already."""
    return with_game(current_settings(), name) if name else current_settings()


def settings_with(choices: Choices | None) -> Settings:
    """With no choices, the settings are taken as they are."""
    return settings_for(choices) if choices else current_settings()


def settings_with_minutes(typed: str | None) -> Settings:
    """With these minutes a day. A refusal says "minutes", as the flag and the field do."""
    if typed is None:
        return current_settings()
    try:
        return current_settings().changed(daily_minutes=typed)
    except InputError as error:
        raise InputError(str(error).replace("daily_minutes", "minutes a day")) from None


def describe_game(choices: Choices | None = None) -> str:
    return settings_with(choices).describe()


def settings_for(choices: Choices) -> Settings:
    """The user's settings, or those of a saved game, with the choices laid over them. `indices` may be a full path."""
    given = dict(choices)
    settings = with_game(current_settings(), given.pop("game")) if "game" in given else current_settings()
    if edited := given.pop(EDITED, None):
        settings = settings.changed(**edited)
    if others := {name: given.pop(name) for name in list(given) if name not in GameChoices.model_fields}:
        settings = settings.changed(**others)
    index_file = given.pop("indices") if _is_index_file(given.get("indices", "")) else None
    below = settings.game()
    chosen = from_values(GameChoices, spell_out(given, below.rules, below.system))
    settings = with_choices(settings, chosen.model_copy(update={"indices": index_file}) if index_file else chosen)
    settings.game().check_wong_out()
    if chosen.ace_side_count and (reason := settings.game().system.refuses_side_count()):
        raise InputError(reason)
    return settings


def _is_index_file(name: str) -> bool:
    return name == "-" or Path(name).is_absolute()


class Appearance(NamedTuple):
    theme: str  # "dark" or "light".
    suits: str  # "symbols" or "letters".


@page_call(Access.ALWAYS)
def appearance() -> Appearance:
    settings = current_settings()
    return Appearance(settings.theme, settings.suits)


@page_call(Access.ALWAYS)
def is_welcomed() -> bool:
    return current_settings().welcomed


def kept_indices(settings: Settings) -> Settings:
    """A file given to `--indices` is copied to the user's shelf before it is saved, so that backups carry it."""
    if not _is_index_file(name := settings.indices or ""):
        return settings
    game = settings.game()
    game.index_choice()  # This refuses a set for another system.
    indices, _ = load_index_set(Path(name), game.rules, game.system)
    return settings.model_copy(update={"indices": keep_index_set(indices, Path(name).stem)})
