"""The settings as a command or a form offers them: in groups, as flags, and as they are typed."""

from collections.abc import Iterable, Iterator
from typing import Any

from trainer.app.user import current_settings
from trainer.options import OPTIONS, Shown, TableChoices, is_yes_or_no
from trainer.settings import saved_games
from trainer.storage.shelf import shelf

# What a saved game holds. The rare settings come last, where a dialog must be scrolled to reach them.
SAVED_KEYS = tuple(sorted(saved_games.SAVED_KEYS, key=lambda key: OPTIONS[key].shown is Shown.RARE))
# All that the figures for a game depend on.
FIGURE_KEYS = (*TableChoices.model_fields, "bankroll", "rounds_per_hour", "goal")
SHEET_KEYS = ("ramp", "indices")  # A command may be given these as a file.


def flags_for(keys: Iterable[str]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """For each setting, and those that go with it: its key, its flag, and how the flag is described."""
    wanted = (other for key in keys for other, option in OPTIONS.items() if key in (other, option.goes_with))
    for key in dict.fromkeys(wanted):
        option = OPTIONS[key]
        name = option.flag or key.replace("_", "-")
        flag = f"--{name}/--no-{name}" if is_yes_or_no(key) else f"--{name}"
        help_ = f"{option.help} It may also be pasted columns, or a file." if key in SHEET_KEYS else option.help
        yield key, flag, {"metavar": option.metavar, "help": help_, "multiple": option.repeats}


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
