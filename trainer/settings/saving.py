"""Reading and changing the settings file, which the user may also edit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from trainer.errors import StorageError
from trainer.options import AUTO_PACE
from trainer.settings.model import FORMAT, Settings
from trainer.settings.upgrades import upgrades, with_true_comments
from trainer.storage.folders import profile_folder
from trainer.storage.locking import locked
from trainer.storage.reading import read_file
from trainer.storage.writing import cause_of, write_atomically
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.document import MAX_BYTES, as_text, read_content
from trainer.text.editing import with_value
from trainer.text.models import from_values
from trainer.text.spellings import use_currency

# A file may give the penetration as decks cut off, or the ramp in money. Such values move with others, so an edit may
# not read back as it should. These keys are then spelt out too: the first of these choices that mends it.
_LINKED, _GAMES = ("rules", "penetration", "system", "ramp", "bet", "limits"), ("games", "previous_game")
_SPELT_OUT = ((), _GAMES, _LINKED, (*_LINKED, "format"), (*_LINKED, "format", *_GAMES))


def settings_path() -> Path:
    return profile_folder() / "settings.yaml"


def _upgraded(document: Any) -> Settings:
    written = Settings.model_validate(document)
    changes = upgrades(written.model_dump(mode="json", exclude_unset=True, exclude_none=True))
    return from_values(Settings, written.stated() | changes | {"format": FORMAT}) if changes else written


def read_settings(path: Path) -> Settings:
    """An older format is upgraded as it is read. The file itself is upgraded by the next change."""
    return read_file(path, _upgraded)


def load_settings() -> Settings:
    """A faulty file is an error, never the defaults: drills would then teach another game's answers."""
    if settings_path().exists():
        return _in_use(read_settings(settings_path()))
    return _in_use(Settings.model_construct(welcomed=False))


def _in_use(settings: Settings) -> Settings:
    use_currency(settings.currency or USUAL_CURRENCY)
    return settings


@contextmanager
def settings_locked() -> Iterator[None]:
    """Hold this from reading the settings to saving what was worked out from them. Keep slow work outside it."""
    with locked(settings_path()):
        yield


@settings_locked()
def change_settings(**values: Any) -> Settings:
    """Save these values on top of what is on disk now, and return the result. The user's comments stay."""
    after = load_settings().changed(**values)
    if not settings_path().exists():
        _write(_whole_file(after))
        return _in_use(after)
    original = as_text(settings_path().read_bytes())
    text = with_true_comments(original)
    old, new = _as_written(read_file(settings_path(), Settings.model_validate)), _as_written(after)
    edited = _with_values(text, new, [name for name in new if new[name] != old[name]], old)
    if edited == original and _reads_as(original, after):
        return after
    for names in _SPELT_OUT:
        if _reads_as(text := _with_values(edited, new, names, {}), after):
            _write(text)
            return _in_use(after)
    raise StorageError(f"{settings_path()} is laid out in a way that Cutcard cannot edit; change it by hand")


def _with_values(text: str, values: dict[str, Any], names: Iterable[str], before: dict[str, Any]) -> str:
    for name in names:
        text = with_value(text, name, values[name], Settings.model_fields[name].description or "", before.get(name))
    return text


def _as_written(settings: Settings) -> dict[str, Any]:
    """Every key, with None for one that is left out. A saved game holds only the keys that it sets."""
    values = dict.fromkeys(Settings.model_fields) | settings.stated()
    return values | {"games": values["games"] or None, "rounds_per_hour": settings.rounds_per_hour or AUTO_PACE}


def _reads_as(text: str, settings: Settings) -> bool:
    try:
        return _upgraded(read_content(text.encode(), "settings")[0]).stated() == settings.stated()
    except ValueError:
        return False


def _whole_file(settings: Settings) -> str:
    entries = []
    for name, value in _as_written(settings).items():
        entry = f"# {name}:\n" if value is None else yaml.safe_dump({name: value}, allow_unicode=True, sort_keys=False)
        entries.append(f"# {Settings.model_fields[name].description}\n{entry}")
    return "\n".join(entries)


def _write(text: str) -> None:
    if len(text.encode()) > MAX_BYTES:
        raise StorageError(
            f"the settings would be larger than the limit of {MAX_BYTES // 1024} KB; delete a saved game"
        )
    try:
        write_atomically(settings_path(), text.encode())
    except OSError as error:
        raise StorageError(f"settings were not saved to {settings_path()}: {cause_of(error)}") from None
