"""Dialogs over a game: one to simulate, one to save, and the terms for a suggested ramp."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Label, Static

from trainer.bankroll.scenario import RampTerms, Scenario
from trainer.bankroll.simulator import MAX_ROUNDS
from trainer.bankroll.suggestion import MAX_STEPS
from trainer.bankroll.trips import TripTerms
from trainer.blackjack.counting.back_counting import parse_back_counting
from trainer.blackjack.counting.ramps import MAX_BOXES, MAX_UNITS
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.display.look import Look
from trainer.errors import InputError
from trainer.settings.model import Settings
from trainer.text.hours import parse_hours
from trainer.text.spellings import fold, format_money, format_share, parse_flag, parse_money, parse_share, parse_whole
from trainer.tui.screens.game_changes import agree_to
from trainer.tui.screens.settings import LABELS
from trainer.tui.widgets.form import SettingsForm

_GAME = (
    "rules", "penetration", "burn", "system", "ace_side_count", "rounding", "resolution", "indices", "bet", "ramp",
    "limits", "dealing", "shuffling_machine", "wong_out", "wong_minutes", "bankroll", "rounds_per_hour",
)  # fmt: skip

_SAVED_GAME = (
    "rules", "penetration", "seats", "shuffling_machine", "burn", "system", "ace_side_count", "indices", "bet", "ramp",
    "limits", "dealing", "wong_out",
)  # fmt: skip


class TypedField(NamedTuple):
    """A typed field that is no setting."""

    label: str
    text: str
    parse: Callable[[str], Any]
    hint: str


class Filled(NamedTuple):
    settings: Settings
    values: dict[str, Any]


def _whole_to(most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not 1 <= (number := parse_whole(text)) <= most:
            raise InputError(f"use 1 to {most:,}")
        return number

    return parse


def _optional(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda text: None if fold(text) in ("", "no", "off") else parse(text)


class SimForm(ModalScreen[Filled | None]):
    """Some typed fields above some settings. The form itself saves nothing."""

    DEFAULT_CSS = """
    SimForm .dialog { width: 78; }
    SimForm .entry { height: 1; }
    SimForm .entry > Label { width: 18; }
    SimForm .entry:focus-within > Label { color: $accent; text-style: bold; }
    SimForm .entry > Input { width: 18; }
    SimForm .hint { width: 1fr; padding-left: 1; color: $text-muted; }
    SimForm SettingsForm _Fields { max-height: 11; }
    SimForm SettingsForm #meaning { min-height: 3; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        title: str,
        entries: Mapping[str, TypedField],
        settings: Settings,
        names: tuple[str, ...],
        look: Look,
        verb: str = "runs",
        changes_a_game: bool = False,
    ) -> None:
        super().__init__()
        self._title, self._entries, self._verb = title, entries, verb
        self._changes_a_game = changes_a_game
        self._settings, self._has_settings = settings, bool(names)
        self._form = SettingsForm(settings, {name: LABELS[name] for name in names}, look)

    @classmethod
    def for_game(cls, scenario: Scenario, settings: Settings, look: Look) -> "SimForm":
        counts = "{}:{}".format(*scenario.back_counting) if scenario.back_counting else "no"
        seed = "" if scenario.seed is None else str(scenario.seed)
        entries = {
            "seats": TypedField("Seats", str(scenario.seats), _whole_to(MAX_SEATS), "you sit last"),
            "back_counting": TypedField(
                "Back-count", counts, _optional(parse_back_counting), "2:0 is in at +2, out below 0"
            ),
            "rounds": TypedField(
                "Rounds", f"{scenario.rounds:,}".replace(",", " "), _whole_to(MAX_ROUNDS), "more give smaller errors"
            ),
            "seed": TypedField("Seed", seed, _optional(parse_whole), "blank for fresh shoes"),
        }
        return cls("The game to simulate; your settings stay as they are", entries, settings, _GAME, look)

    @classmethod
    def for_saved_game(
        cls, title: str, settings: Settings, look: Look, parse_name: Callable[[str], str] | None = None
    ) -> "SimForm":
        """With `parse_name` it also asks for a name."""
        entries = {"name": TypedField("Name", "", parse_name, "such as the casino's")} if parse_name else {}
        return cls(title, entries, settings, _SAVED_GAME, look, verb="saves", changes_a_game=not parse_name)

    @classmethod
    def for_ramp(cls, terms: RampTerms, settings: Settings, look: Look) -> "SimForm":
        entries = {
            "spread": TypedField("Spread", str(terms.spread), _whole_to(MAX_UNITS), "the largest bet, in units"),
            "risk": TypedField("Risk of ruin", format_share(terms.risk), parse_share, "the most that you accept"),
            "steps": TypedField("Steps", str(terms.steps), _whole_to(MAX_STEPS), "the most different bets"),
            "chip": TypedField(
                "Chip", format_money(terms.chip) if terms.chip else "", _optional(parse_money), "bets are made of these"
            ),
            "boxes": TypedField("Boxes", str(terms.boxes), _whole_to(MAX_BOXES), "2 allows a second box"),
            "sit_out": TypedField(
                "Sit out", "yes" if terms.sit_out else "no", parse_flag, "bet nothing without an edge"
            ),
        }
        return cls("Suggest a ramp", entries, settings, ("bankroll", "limits", "wong_out"), look)

    @classmethod
    def for_trip(cls, terms: TripTerms, settings: Settings, look: Look) -> "SimForm":
        def checked(name: str, parse: Callable[[str], Any]) -> Callable[[str], Any]:
            return lambda text: getattr(replace(terms, **{name: parse(text)}), name)

        money = format_money(terms.bankroll) if terms.bankroll else ""
        entries = {
            "hours": TypedField("Hours", f"{terms.hours:g}", parse_hours, "of play, in all"),
            "bankroll": TypedField(
                "Money taken", money, checked("bankroll", _optional(parse_money)), "blank for your whole bankroll"
            ),
            "risk": TypedField(
                "Risk", format_share(terms.risk), checked("risk", parse_share), "of running out of cash"
            ),
        }
        return cls("The trip", entries, settings, (), look)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = self._title, f"Enter {self._verb} it · Esc cancels"
            for name, entry in self._entries.items():
                field = Input(entry.text, compact=True, id=name, max_length=40)
                yield Horizontal(Label(entry.label), field, Static(Text(entry.hint), classes="hint"), classes="entry")
            if self._has_settings:
                yield self._form

    def _value(self, name: str) -> Any:
        field, entry = self.query_one(f"#{name}", Input), self._entries[name]
        try:
            return entry.parse(field.value)
        except InputError as error:
            field.focus()
            raise InputError(f"{entry.label}: {error}") from None

    def on_input_submitted(self) -> None:
        try:
            settings = self._form.read() if self._has_settings else self._settings
            filled = Filled(settings, {name: self._value(name) for name in self._entries})
        except InputError as error:
            self.notify(str(error), title=error.title, severity="error", markup=False)
            return
        if self._changes_a_game:
            agree_to(self._form.game_changes(), self.app, lambda: self.dismiss(filled))
        else:
            self.dismiss(filled)
