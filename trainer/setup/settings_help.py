"""For the simulator's dialog, until it uses `app/forms.py`."""

from typing import NamedTuple

from trainer.options import OPTIONS
from trainer.settings.assumptions import describe_blank as describe_blank


class SettingHelp(NamedTuple):
    label: str
    words: str


RULE_HELP: dict[str, SettingHelp] = {}
SETTINGS_HELP = {key: SettingHelp(option.label, option.help) for key, option in OPTIONS.items()}
