"""The dashboard's dialogs: the filter, and a yes or no before deleting."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label, Static

from trainer.app import CutcardError
from trainer.app.scores.filtering import Wanted, describe_filter, filter_menus
from trainer.tui.widgets.settings_form import Menu

_BUTTONS_CSS = ".buttons { height: 1; margin: 1 0; align-horizontal: right; } .buttons > Button { margin-left: 2; }"


class FilterScreen(ModalScreen[Wanted | None]):
    DEFAULT_CSS = f"""
    .field {{ height: 1; margin-top: 1; }}
    .field > Label {{ width: 9; }}
    .field:focus-within > Label {{ color: $accent; text-style: bold; }}
    .field > Input, .field > Select {{ width: 1fr; }}
    #meaning {{ margin-top: 1; height: 2; }}
    {_BUTTONS_CSS}
    """
    BINDINGS = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(self, wanted: Wanted) -> None:
        super().__init__()
        self._values, self._menus = wanted, filter_menus()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "Show only", "↑ ↓ move · Enter chooses · Esc cancels"
            for name, known in self._menus.items():
                value = self._values.get(name, "")
                options = [(Text(each or "any"), each) for each in dict.fromkeys(["", *known, value])]
                menu = Menu(options, value=value, allow_blank=False, compact=True, id=name)
                yield Horizontal(Label(name.capitalize()), menu, classes="field")
            for name, hint in (("since", "2026-03-14, yesterday, 30d or 2w"), ("until", "today")):
                field = Input(self._values.get(name, ""), hint, compact=True, id=name, max_length=40)
                yield Horizontal(Label(name.capitalize()), field, classes="field")
            yield Static(id="meaning")
            with Horizontal(classes="buttons"):
                yield Button("Apply", "primary", id="apply", compact=True)
                yield Button("Show all", id="all", compact=True)

    def _read(self) -> Wanted:
        values = {menu.id: str(menu.value) for menu in self.query(Menu)}
        values |= {field.id: field.value.strip() for field in self.query(Input)}
        return {name: value for name, value in values.items() if name and value}

    def _explain(self) -> bool:
        """Whether the filter makes sense."""
        meaning = self.query_one("#meaning", Static)
        try:
            meaning.update(Text(describe_filter(self._read()) or "Everything"))
        except CutcardError as error:
            meaning.update(Text(f"✗ {error}"))
            return False
        return True

    def on_input_changed(self) -> None:
        self._explain()

    def on_select_changed(self) -> None:
        self._explain()

    def on_input_submitted(self) -> None:
        if self._explain():
            self.dismiss(self._read())
        else:
            self.app.bell()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "all":
            self.dismiss({})
        else:
            self.on_input_submitted()


class ConfirmScreen(ModalScreen[bool]):
    """Only Y or its button agrees; Enter alone does not."""

    DEFAULT_CSS = f"Static {{ margin-top: 1; }} {_BUTTONS_CSS}"
    BINDINGS = [Binding("y,Y", "dismiss(True)", "Yes"), Binding("n,N,escape", "dismiss(False)", "No")]

    def __init__(self, verb: str, question: str) -> None:
        super().__init__()
        self._verb, self._question = verb, question

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = self._verb
            yield Static(Text(self._question))
            with Horizontal(classes="buttons"):
                yield Button("N Keep it", compact=True)
                yield Button(f"Y {self._verb}", "error", id="yes", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")
