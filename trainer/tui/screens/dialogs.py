"""The small dialogs that many screens open: type a value, pick one of several, or say yes or no."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Button, Input, OptionList, Static

from trainer.app import CutcardError
from trainer.app.saving import TextFile, describe_destination, parse_destination, save_file
from trainer.app.settings.game_changes import GameChanges
from trainer.tui.screens.base import Dialog

T = TypeVar("T")
_READING_SECONDS = 12
BUTTONS_CSS = ".buttons { height: 1; margin: 1 0; align-horizontal: right; } .buttons > Button { margin-left: 2; }"


class TypedDialog(Dialog[T]):
    """As the user types, its `#meaning` says how that is understood. Enter accepts only what is."""

    def read(self) -> tuple[T, str]:
        """The answer and its meaning. Raises CutcardError."""
        raise NotImplementedError

    def on_input_changed(self) -> None:
        try:
            _, meaning = self.read()
        except CutcardError as error:
            meaning = f"✗ {error}"
        self.write("meaning", Text(meaning))

    def on_input_submitted(self) -> None:
        try:
            self.dismiss(self.read()[0])
        except CutcardError:
            self.app.bell()


class AskScreen(TypedDialog[T]):
    DEFAULT_CSS = "AskScreen Static { min-height: 3; padding: 0 1; }"
    SUB_TITLE = "Enter accepts · Esc cancels"

    def __init__(self, title: str, text: str, parse: Callable[[str], T], describe: Callable[[T], str]) -> None:
        super().__init__()
        self.title, self._text, self._parse, self._describe = title, text, parse, describe

    def compose_body(self) -> ComposeResult:
        yield from (Input(self._text, max_length=200), Static(id="meaning"))

    def read(self) -> tuple[T, str]:
        value = self._parse(self.query_one(Input).value)
        return value, self._describe(value)


def ask_where_to_save(file: TextFile) -> None:
    dialog = AskScreen("Save as", f"~/{file.name}", partial(parse_destination, file), describe_destination)
    dialog.open(lambda path: dialog.app.notify(save_file(file, path), title="Saved", markup=False))


class PickScreen(Dialog[T]):
    """Its options are labels, each with the answer that it stands for."""

    DEFAULT_CSS = """
    PickScreen Static { margin-top: 1; }
    PickScreen OptionList { height: auto; max-height: 10; margin: 1 0; }
    """
    SUB_TITLE = "↑ ↓ move · Enter chooses · Esc cancels"

    def __init__(self, options: Iterable[tuple[Text, T]], question: str = "", title: str = "Which is it?") -> None:
        super().__init__()
        self.title, self._question, self._options = title, question, list(options)

    def compose_body(self) -> ComposeResult:
        if self._question:
            yield Static(Text(self._question))
        yield OptionList(*(label for label, _ in self._options), compact=True)

    def on_mount(self) -> None:
        if self._question:  # With no option marked, a stray Enter answers nothing.
            self.query_one(OptionList).highlighted = None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._options[event.option_index][1])


class ConfirmScreen(Dialog[bool]):
    """Only Y or its button agrees; Enter alone does not."""

    DEFAULT_CSS = f"Static {{ margin-top: 1; }} {BUTTONS_CSS}"
    BINDINGS = [Binding("y,Y", "dismiss(True)"), Binding("n,N", "dismiss")]

    def __init__(self, verb: str, question: str) -> None:
        super().__init__()
        self.title, self._question = verb, question

    def compose_body(self) -> ComposeResult:
        yes = Button(f"Y {self.title}", "error", id="yes", compact=True)
        yield Static(Text(self._question))
        yield Horizontal(Button("N Keep it", compact=True), yes, classes="buttons")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(True if event.button.id == "yes" else None)


class _ChangesScreen(ConfirmScreen):
    DEFAULT_CSS = "_ChangesScreen .dialog { overflow-y: auto; }"
    AUTO_FOCUS = ""  # Focus on a button would scroll the first lines of a long list away.
    BINDINGS = [Binding("down", "scroll_by('.dialog', 1)"), Binding("up", "scroll_by('.dialog', -1)")]


def tell(changes: GameChanges, app: App[Any]) -> None:
    if changes.lines:
        app.notify(str(changes), title=changes.heading, timeout=_READING_SECONDS, markup=False)


def agree_to(changes: GameChanges, save: Callable[[], object]) -> None:
    """Ask before a form changes more of a game than was typed into it. To decline is to go back to the form."""
    if changes.goes_further:
        question = f"{changes.heading}. Y saves it, and N goes back.\n\n{changes}"
        _ChangesScreen("Change it", question).open(lambda _: save())
    else:
        save()
