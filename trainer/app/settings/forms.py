"""Forms over the settings: their fields, and what the user's edits come to. Nothing is saved here."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from trainer.app.calls import page_call
from trainer.app.settings.game_changes import GameChanges, game_changes
from trainer.app.settings.options import FIGURE_KEYS, as_typed
from trainer.app.user import EDITED, Choices, settings_with
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.errors import InputError, quoted
from trainer.game.linked_choices import spell_out
from trainer.options import OPTIONS, Shown, is_yes_or_no
from trainer.settings.assumptions import describe_blank
from trainer.settings.model import Settings
from trainer.setup.answers import changes_from, rules_named
from trainer.setup.questions import QUESTIONS

T = TypeVar("T")
# The text of each field that the user has changed, by key. A blank one returns its setting to the default.
Edits = Mapping[str, str]
# A form may also have a menu for each of the main rules. What is picked there is laid over the rules that are typed.
RULE_KEYS = ("decks", "hit_soft_17", "natural_pays", "hole_card", "double_on", "surrender", "double_after_split")
_PAYOUTS = ("3:2", "6:5", "1:1")


class MenuItem(NamedTuple):
    value: str
    label: str


class SettingField(NamedTuple):
    """It is typed into unless it has a `menu`. `blank` is what it stands for while it is empty."""

    key: str
    label: str
    help: str
    value: str
    blank: str
    menu: list[MenuItem]
    is_rare: bool = False
    is_rule: bool = False


class FormReading(NamedTuple):
    """The game as the edits would leave it. `following` has the values that follow from others while they are blank."""

    shorthand: str
    rules_in_words: str
    tags: str
    rule_menus: list[SettingField]
    following: dict[str, str]
    changes: GameChanges


class FieldError(InputError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class TypedField(NamedTuple):
    """A form's field that is no setting."""

    key: str
    label: str
    text: str
    hint: str


class Fields(NamedTuple):
    typed: list[TypedField]
    settings: list[SettingField]


def read_field(key: str, text: str, parse: Callable[[str], T], label: str = "") -> T:
    try:
        return parse(text)
    except InputError as error:
        raise FieldError(key, f"{label}: {error}" if label else str(error)) from None


def form_fields(keys: Iterable[str], choices: Choices) -> list[SettingField]:
    settings = settings_with(choices)
    in_force, rules = settings.in_force(), settings.game().rules
    return [_rule_menu(key, rules) if key in RULE_KEYS else _field(key, in_force[key], settings) for key in keys]


def _field(key: str, in_force: Any, settings: Settings) -> SettingField:
    option, value = OPTIONS[key], as_typed(in_force)
    labels = {"no": "no", "yes": "yes"} if is_yes_or_no(key) else option.menu() if option.menu else {}
    menu = [MenuItem(str(item), str(label)) for item, label in labels.items()]
    blank = "" if menu else describe_blank(key, value, settings)
    is_rare = option.shown is Shown.RARE
    return SettingField(key, option.label, option.help, "" if blank else value, blank or value, menu, is_rare)


def _rule_menu(key: str, rules: Rules) -> SettingField:
    question, token = next(each for each in QUESTIONS if each.name == key), rules.token(key)
    if key in RULE_GROUPS:
        menu = [MenuItem(item, words) for item, (_, words) in sorted(RULE_GROUPS[key].items())]
    else:
        menu = [MenuItem(item, item.replace(":", " to ")) for item in dict.fromkeys((*_PAYOUTS, token))]
    return SettingField(key, question.label, question.how_to_tell, token, token, menu, is_rule=True)


def edited_values(edits: Edits, settings: Settings) -> dict[str, Any]:
    """The values for `Settings.changed`. None of them is ever read as the name of a file."""
    for key, text in edits.items():
        if not (rules_named(text) == {key} if key in RULE_KEYS else key in OPTIONS):
            raise InputError(f"a form cannot set {quoted(key)} to {quoted(text)}")
    values: dict[str, Any] = {key: text.strip() or None for key, text in edits.items() if key in OPTIONS}
    if not (picked := {key: text for key, text in edits.items() if key in RULE_KEYS}):
        return values
    # A menu gives its own rule, and settles no other.
    typed: dict[str, Any] = {key: values[key] for key in ("rules", "bet") if key in values}
    return values | spell_out(typed, None) | changes_from(picked, settings.changed(**typed))


@page_call()
def read_form(edits: Edits, choices: Choices) -> FormReading:
    """Raises InputError if the edits cannot be used."""
    before = settings_with(choices)
    try:
        after = before.changed(**edited_values(edits, before))
    except InputError as error:  # A form shows each setting's label, and not its key.
        key, _, cause = str(error).partition(": ")
        raise (InputError(f"{OPTIONS[key].label}: {cause}") if key in OPTIONS else error) from None
    game, in_force = after.game(), after.in_force()
    return FormReading(
        shorthand=str(game.rules),
        rules_in_words=f"{game.rules.describe()}.",
        tags=game.system.describe_tags(),
        rule_menus=[_rule_menu(key, game.rules) for key in RULE_KEYS],
        following={key: _field(key, in_force[key], after).blank for key in OPTIONS if callable(OPTIONS[key].default)},
        changes=game_changes(before, after, edits),
    )


def edited_choices(edits: Edits, choices: Choices) -> Choices:
    """The choices with the edits made. Raises InputError."""
    before = settings_with(choices)
    values = edited_values(edits, before)
    stated = before.changed(**values).stated()
    game = {"game": choices["game"]} if "game" in choices else {}
    keys = {*FIGURE_KEYS, "guessed", *values, *choices.get(EDITED, ()), *(OPTIONS.keys() & choices)}
    return game | {EDITED: {key: stated.get(key) for key in sorted(keys)}} if edits else choices
