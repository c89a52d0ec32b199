"""A form over some settings, explained and checked as it is filled in."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Static

from trainer.app import InputError
from trainer.app.settings.forms import FormReading, SettingField, edited_choices, form_fields, read_form
from trainer.app.user import Choices
from trainer.tui.shell import InShell

_LONGEST_VALUE = 4000
BETWEEN_FIELDS: list[BindingType] = [
    Binding("down", "app.focus_next", show=False),
    Binding("up", "app.focus_previous", show=False),
]


class Menu(Select[str], inherit_bindings=False):
    """Leaves the up and down arrows to move between fields."""

    BINDINGS = [Binding("enter,space,right", "show_overlay", show=False)]


class _Fields(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It scrolls to follow the focus, and leaves the arrows to move that."""


def _options(field: SettingField) -> list[tuple[Text, str]]:
    return [(Text(item.label), item.value) for item in field.menu]


class SettingsForm(Vertical, InShell):
    DEFAULT_CSS = """
    SettingsForm { height: auto; max-width: 96; }
    SettingsForm Horizontal { height: 1; }
    SettingsForm _Fields > Horizontal > Label { width: 18; }
    SettingsForm .-focused > Label { color: $accent; text-style: bold; }
    SettingsForm _Fields { height: auto; }
    SettingsForm Input, SettingsForm Select { width: 1fr; }
    SettingsForm #meaning { margin-top: 1; min-height: 4; }
    """
    BINDINGS = BETWEEN_FIELDS

    def __init__(self, keys: Sequence[str], choices: Choices) -> None:
        super().__init__()
        self._start = choices
        self._fields = {field.key: field for field in form_fields(keys, choices)}
        self._shown = {key: field.value for key, field in self._fields.items()}
        self._reading: FormReading | InputError = read_form({}, choices)
        self.edits: dict[str, str] = {}

    def compose(self) -> ComposeResult:
        with _Fields():
            for key, field in self._fields.items():
                if field.menu:
                    entry: Widget = Menu(_options(field), value=field.value, allow_blank=False, compact=True, id=key)
                else:
                    entry = Input(field.value, field.blank, compact=True, id=key, max_length=_LONGEST_VALUE)
                yield Horizontal(Label(field.label), entry)
        yield Static(id="meaning")

    def choices(self) -> Choices:
        """Raises InputError."""
        return edited_choices(self.edits, self._start)

    def read(self) -> FormReading:
        """Raises InputError."""
        return read_form(self.edits, self._start)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._edit(event.input.id or "", event.input.value.strip())

    def on_select_changed(self, event: Select.Changed) -> None:
        self._edit(event.select.id or "", str(event.select.value))

    def _edit(self, key: str, text: str) -> None:
        if text == self._shown[key]:  # The form itself put it there.
            return
        field = self._fields[key]
        self._shown[key] = self.edits[key] = text
        if text == field.value and not field.is_rule:
            del self.edits[key]
        if key == "rules":  # Rules that are typed replace those that were picked.
            self.edits = {other: text for other, text in self.edits.items() if not self._fields[other].is_rule}
        try:
            self._reading = self.read()
        except InputError as error:
            self._reading = error
        else:
            self._follow(self._reading, was_picked=field.is_rule)
        self._explain()

    def _follow(self, reading: FormReading, *, was_picked: bool) -> None:
        if was_picked:
            self._shown["rules"] = self.query_one("#rules", Input).value = reading.shorthand
        for rule in reading.rule_menus:
            if self._shown.get(rule.key, rule.value) != rule.value:
                menu = self.query_one(f"#{rule.key}", Menu)
                menu.set_options(_options(rule))
                self._shown[rule.key] = menu.value = rule.value
        for field in self.query(Input):
            field.placeholder = reading.following.get(field.id or "", field.placeholder)

    def on_descendant_focus(self) -> None:
        self._explain()

    def _explain(self) -> None:
        key = next((node.id for node in self.query("Input:focus, Select:focus-within")), None)
        for row in self.query("_Fields > Horizontal"):
            row.set_class(row.has_focus_within, "-focused")
        help_ = Text(self._fields[key].help if key else "")
        if isinstance(reading := self._reading, InputError):
            lines = [self.look.verdict(False, str(reading)), help_]
        else:
            lines = [help_, Text(reading.tags if key == "system" else reading.rules_in_words, self.look.muted)]
        self.write("meaning", Text("\n").join(lines))
