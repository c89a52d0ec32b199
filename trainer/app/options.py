"""The settings as a command or a form offers them: in groups, as flags, and as they are typed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from trainer.app.user import current_settings
from trainer.options import OPTIONS, Shown, TableChoices, is_yes_or_no
from trainer.settings import saved_games
from trainer.storage.shelf import shelf

# What a saved game holds. The rare settings come last, where a dialog must be scrolled to reach them.
SAVED_KEYS = tuple(sorted(saved_games.SAVED_KEYS, key=lambda key: OPTIONS[key].shown is Shown.RARE))
# All that the figures for a game depend on.
FIGURE_KEYS = (*TableChoices.model_fields, "bankroll", "rounds_per_hour")
SHEET_KEYS = ("ramp", "indices")  # A command may be given these as a file.


class SettingFlag(NamedTuple):
    key: str
    name: str  # A yes or no has both of its names: --risk-averse/--no-risk-averse.
    metavar: str | None
    help: str
    repeats: bool


def flags_for(keys: Iterable[str]) -> list[SettingFlag]:
    """Each setting's flag, and those that go with it."""
    wanted = [other for key in keys for other, option in OPTIONS.items() if key in (other, option.goes_with)]
    return list(map(_flag, dict.fromkeys(wanted)))


def _flag(key: str) -> SettingFlag:
    option = OPTIONS[key]
    name = option.flag or key.replace("_", "-")
    names = f"--{name}/--no-{name}" if is_yes_or_no(key) else f"--{name}"
    help_ = f"{option.help} It may also be pasted columns, or a file." if key in SHEET_KEYS else option.help
    return SettingFlag(key, names, option.metavar, help_, option.repeats)


def as_typed(value: Any) -> str:
    """A setting's JSON value, as it could be typed back."""
    if isinstance(value, dict):
        value = [f"{key}: {each}" for key, each in value.items()]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)


def complete_name(kind: str, start: str) -> list[str]:
    """For a shell. `kind` is `games`, or a folder such as `lessons` or `systems`."""
    names = current_settings().games if kind == "games" else shelf(kind)
    return [name for name in names if name.lower().startswith(start.lower())]
