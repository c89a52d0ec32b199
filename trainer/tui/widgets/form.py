"""A form over the settings, explained and checked as it is filled in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Label, Select, Static

from trainer.app.game_changes import GameChanges, game_changes
from trainer.blackjack.counting.true_count import Resolution, Rounding
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.display.look import Look
from trainer.errors import InputError, quoted
from trainer.game.systems import all_systems
from trainer.settings.model import STAGES, Settings, stage_name
from trainer.setup.answers import changes_from, with_rule
from trainer.setup.settings_help import RULE_HELP, SETTINGS_HELP, describe_blank

_PAYOUTS = ("3:2", "6:5", "1:1")
_LONGEST_VALUE = 4000


def _menus() -> Mapping[str, Sequence[tuple[str, str]]]:
    return {
        "system": [(system.name, system.id) for system in all_systems()[0]],
        "rounding": [(f"{way}: {way.describe()}", way.value) for way in Rounding],
        "resolution": [(f"{step}: {step.describe()}", step.value) for step in Resolution],
        "risk_averse": [(word, word) for word in ("no", "yes")],
        "ace_side_count": [(word, word) for word in ("no", "yes")],
        "shuffling_machine": [(word, word) for word in ("no", "yes")],
        "dealing": [
            (f"{way}: face down with one or two decks" if way is Dealing.AUTO else way.value, way.value)
            for way in Dealing
        ],
        "start_at": [(stage_name(stage), stage) for stage in STAGES],
        "theme": [(name, name) for name in ("dark", "light")],
        "suits": [("symbols: ♠ ♥ ♦ ♣", "symbols"), ("letters: s h d c", "letters")],
    }


def _rule_menu(name: str, rules: Rules) -> list[tuple[Text, str]]:
    if name in RULE_GROUPS:
        return [(Text(words), token) for token, (_, words) in sorted(RULE_GROUPS[name].items())]
    return [(Text(token.replace(":", " to ")), token) for token in dict.fromkeys((*_PAYOUTS, rules.token(name)))]


def _as_typed(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {each}" for key, each in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)


def _read_overrides(text: str) -> dict[str, str]:
    overrides = {}
    for entry in filter(str.strip, re.split(r";|,\s", text)):
        cell, _, play = map(str.strip, entry.partition(":"))
        if not play or cell in overrides:
            raise InputError(f"overrides: give {quoted(cell)} one play, as in H11 v A: hit")
        overrides[cell] = play
    return overrides


class Menu(Select[str], inherit_bindings=False):
    """Leaves the up and down arrows to move between fields."""

    BINDINGS = [Binding("enter,space,right", "show_overlay", show=False)]


class _Fields(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It scrolls to follow the focus, and leaves the arrows to move that."""


class SettingsForm(Vertical):
    DEFAULT_CSS = """
    SettingsForm { height: auto; max-width: 96; }
    SettingsForm Horizontal { height: 1; }
    SettingsForm _Fields > Horizontal > Label { width: 18; }
    SettingsForm .-focused > Label { color: $accent; text-style: bold; }
    SettingsForm _Fields { height: auto; }
    SettingsForm Input, SettingsForm Select { width: 1fr; }
    SettingsForm #meaning { margin-top: 1; min-height: 4; }
    """
    BINDINGS = [Binding("down", "app.focus_next", show=False), Binding("up", "app.focus_previous", show=False)]

    def __init__(self, settings: Settings, labels: Mapping[str, str], look: Look, *, rule_menus: bool = False) -> None:
        """`labels` names the settings to show. `rule_menus` puts a menu for each of the main rules above them."""
        super().__init__()
        self._settings, self._labels, self._look = settings, labels, look
        self._rules_with_menus = RULE_HELP if rule_menus else {}
        self._shown: dict[str, str] = {}
        self._picked: dict[str, str] = {}  # The rules chosen from menus, while no shorthand has been typed.
        self._picked_shorthand = ""

    def compose(self) -> ComposeResult:
        yield _Fields(*self._rule_rows(), *self._setting_rows())
        yield Static(id="meaning")

    def _rule_rows(self) -> Iterator[Horizontal]:
        rules = self._settings.game().rules
        for name, (label, _) in self._rules_with_menus.items():
            menu = Menu(_rule_menu(name, rules), value=rules.token(name), allow_blank=False, compact=True, id=name)
            yield Horizontal(Label(label), menu)

    def _setting_rows(self) -> Iterator[Horizontal]:
        chosen, menus, game = self._settings.model_dump(mode="json"), _menus(), self._settings.game()
        in_use = game.model_dump(mode="json") | {"system": game.system.id}
        for name, label in self._labels.items():
            value = _as_typed(in_use.get(name, chosen[name]))
            blank = describe_blank(name, value, self._settings)
            self._shown[name] = "" if blank else value
            if name in menus:
                options = [(Text(words), option) for words, option in menus[name]]
                yield Horizontal(Label(label), Menu(options, value=value, allow_blank=False, compact=True, id=name))
            else:
                field = Input(self._shown[name], blank or value, compact=True, id=name, max_length=_LONGEST_VALUE)
                yield Horizontal(Label(label), field)

    def changes(self) -> dict[str, Any]:
        """Only the fields that the user has changed. A blank one goes back to its default. Raises InputError."""
        fields = [*self.query(Input), *self.query(Menu)]
        typed = {field.id or "": str(field.value).strip() for field in fields if field.id in self._shown}
        changes: dict[str, Any] = {name: text or None for name, text in typed.items() if text != self._shown[name]}
        if changes.get("overrides"):
            changes["overrides"] = _read_overrides(changes["overrides"])
        if changes.get("rules") == self._picked_shorthand:  # A menu gives its own rule, and settles no other.
            answers = self._picked | ({"bet": changes["bet"]} if changes.get("bet") else {})
            changes["guessed"] = changes_from(answers, self._settings)["guessed"]
        return changes

    def read(self) -> Settings:
        """Raises InputError."""
        return self._settings.changed(**self.changes())

    def game_changes(self) -> GameChanges:
        """Raises InputError."""
        given = self.changes()
        if given.get("rules") == self._picked_shorthand:  # The menus have kept every other rule.
            given["rules"] = self.read().rules
        return game_changes(self._settings, self.read(), given)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input.id == "rules":
            with suppress(InputError):
                typed = event.input.value.strip()
                shown = self._settings.changed(rules=typed or None) if typed != self._shown["rules"] else self._settings
                self._show_in_menus(shown.game().rules)
        self._explain()

    def _show_in_menus(self, rules: Rules) -> None:
        for name in self._rules_with_menus:
            menu = self.query_one(f"#{name}", Menu)
            if menu.value != rules.token(name):
                with menu.prevent(Select.Changed):
                    menu.set_options(_rule_menu(name, rules))
                    menu.value = rules.token(name)

    def on_select_changed(self, event: Select.Changed) -> None:
        if (name := event.select.id) in RULE_HELP:
            shorthand, rules = self.query_one("#rules", Input), self._settings.game().rules
            with suppress(InputError):
                rules = Rules.parse(shorthand.value) if shorthand.value.strip() else rules
            if rules.token(name) != event.value:
                picked = str(with_rule(rules, name, str(event.value)))
                if shorthand.value in ("", self._picked_shorthand):
                    self._picked = (self._picked if shorthand.value else {}) | {name: str(event.value)}
                    self._picked_shorthand = picked
                shorthand.value = picked
        self._explain()

    def on_descendant_focus(self, _: events.DescendantFocus) -> None:
        self._explain()

    def _explain(self) -> None:
        name = next((node.id for node in self.query("Input:focus, Select:focus-within")), None)
        for row in self.query("_Fields > Horizontal"):
            row.set_class(row.has_focus_within, "-focused")
        explained = (RULE_HELP | SETTINGS_HELP).get(name or "")
        lines = [Text(explained.words if explained else "")]
        try:
            game = self.read().game()
        except InputError as error:
            lines.insert(0, self._look.verdict(False, str(error)))
        else:
            in_use = game.system.describe_tags() if name == "system" else f"{game.rules.describe()}."
            lines.append(Text(in_use, self._look.muted))
            for field in self.query("#ramp, #limits").results(Input):
                field.placeholder = str(game.model_dump(mode="json")[field.id or ""])
        self.query_one("#meaning", Static).update(Text("\n").join(lines))
