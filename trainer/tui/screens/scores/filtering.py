"""The dialog that narrows the dashboard to some of the history."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Input, Label, Static

from trainer.app.scores.filtering import Wanted, describe_filter, filter_menus
from trainer.tui.screens.dialogs import BUTTONS_CSS, TypedDialog
from trainer.tui.widgets.settings_form import BETWEEN_FIELDS, Menu


class FilterScreen(TypedDialog[Wanted]):
    TITLE, SUB_TITLE = "Show only", "↑ ↓ move · Enter chooses · Esc cancels"
    DEFAULT_CSS = f"""
    .field {{ height: 1; margin-top: 1; }}
    .field > Label {{ width: 9; }}
    .field:focus-within > Label {{ color: $accent; text-style: bold; }}
    .field > Input, .field > Select {{ width: 1fr; }}
    #meaning {{ margin-top: 1; height: 2; }}
    {BUTTONS_CSS}
    """
    BINDINGS = BETWEEN_FIELDS

    def __init__(self, wanted: Wanted) -> None:
        super().__init__()
        self._values, self._menus = wanted, filter_menus()

    def compose_body(self) -> ComposeResult:
        for name, known in self._menus.items():
            value = self._values.get(name, "")
            options = [(Text(each or "any"), each) for each in dict.fromkeys(["", *known, value])]
            menu = Menu(options, value=value, allow_blank=False, compact=True, id=name)
            yield Horizontal(Label(name.capitalize()), menu, classes="field")
        for name, hint in (("since", "2026-03-14, yesterday, 30d or 2w"), ("until", "today")):
            field = Input(self._values.get(name, ""), hint, compact=True, id=name, max_length=40)
            yield Horizontal(Label(name.capitalize()), field, classes="field")
        yield Static(id="meaning")
        apply = Button("Apply", "primary", compact=True)
        yield Horizontal(apply, Button("Show all", id="all", compact=True), classes="buttons")

    def read(self) -> tuple[Wanted, str]:
        values = {menu.id: str(menu.value) for menu in self.query(Menu)}
        values |= {field.id: field.value.strip() for field in self.query(Input)}
        wanted = {name: value for name, value in values.items() if name and value}
        return wanted, describe_filter(wanted) or "Everything"

    def on_select_changed(self) -> None:
        self.on_input_changed()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "all":
            self.dismiss({})
        else:
            self.on_input_submitted()
