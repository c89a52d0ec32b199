"""Choosing which indices to learn: the set, how many of its plays, and those never to be made."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import DataTable, OptionList, Static
from textual.widgets.option_list import Option

from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.indices import AUTO, COMPUTED, NONE, Index
from trainer.blackjack.strategy.trimming import ALL, Never, dump_top, is_offered, parse_top
from trainer.display.pages import cards_page
from trainer.errors import CutcardError
from trainer.game.game import Game
from trainer.game.index_choice import IndexChoice
from trainer.game.index_files import family_of, index_csv, index_shelf, is_index_csv, load_index_set
from trainer.importing.strategy.imports import Reading, ReviewedIndices, review
from trainer.progress import Progress
from trainer.storage.shelf import is_shipped
from trainer.text.spellings import counted
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.game_screen import OneGameScreen
from trainer.tui.screens.imports import ImportedScreen
from trainer.tui.screens.saving import ask_to_save, ask_to_save_page
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.title_bar import TitleBar

_SETS = {
    AUTO: "a set that fits the game, of the course's size",
    COMPUTED: "every index that is computed for the game",
    NONE: "the chart alone, and never insurance",
}


class _Found(NamedTuple):
    """The indices in force, and the whole set that they were taken from. `values` are yet to be saved."""

    chosen: IndexChoice
    whole: IndexChoice
    values: dict[str, Any]


def _find(game: Game, values: dict[str, Any], progress: Progress) -> _Found:
    whole = game.model_copy(update={"top_indices": ALL, "never": Never()})
    return _Found(game.index_choice(progress), whole.index_choice(progress), values)


def _sets_for(game: Game) -> dict[str, str]:
    """Each name that the game could use, with a few words on it. Choosing a faulty file says what is wrong with it."""
    sets = dict(_SETS)
    for id_, path in index_shelf().items():
        if not is_shipped(path):
            sets[id_] = "your own"
        elif load_index_set(path, game.rules, game.system)[0].system == game.system.id:
            sets[family_of(id_)] = f"published for {game.system.name}"
    return sets


class _SetPicker(ModalScreen[str | None]):
    BINDINGS = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, sets: dict[str, str]) -> None:
        super().__init__()
        self._sets = sets

    def compose(self) -> ComposeResult:
        options = (Option(Text.assemble(f"{name:<16} ", (words, "dim")), id=name) for name, words in self._sets.items())
        picker = OptionList(*options)
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "The index set", "Enter chooses · Esc cancels"
            yield picker

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option.id)


class IndicesScreen(OneGameScreen):
    GUIDE = """\
Space  leave this play out, or take it back
T      learn only the top so many, by what each gains
N      never split tens, or split them again
S      choose the set: published, computed or your own
R      risk-averse indices, which are always computed
C      set each index beside the computed one
X      export the ticked ones as CSV
P      print an index card and a ramp card

The ticked plays are what every drill, the table, the exam,
the simulator and the report go by. Each change is saved."""
    DEFAULT_CSS = """
    IndicesScreen #choice { padding: 0 2; margin: 1 0; }
    IndicesScreen Listing { height: 1fr; margin: 0 1; }
    IndicesScreen #keys { padding: 0 2; color: $text-muted; }
    """
    BINDINGS = [
        Binding("space", "toggle_play", "In/out"),
        Binding("t,T", "top", "Top"),
        Binding("n,N", "tens", "Tens"),
        Binding("s,S", "pick_set", "Set"),
        Binding("p,P", "print", "Print"),
        Binding("r,R", "risk_averse", show=False),
        Binding("c,C", "check", show=False),
        Binding("x,X", "export", show=False),
    ]

    def __init__(self, game_name: str = "") -> None:
        super().__init__(game_name)
        self._chosen = IndexChoice(None)
        self._rows: list[Index | None] = []  # None is insurance.

    def compose(self) -> ComposeResult:
        yield TitleBar("Your indices", self.game_title)
        yield Static(id="choice")
        yield Listing(["", "Hand", ">Index", "At or above", "Below", ">Gain"])
        yield Static(id="status")
        yield Static("R risk-averse · C check against the computed ones · X export as CSV", id="keys")
        yield KeyBar()

    def on_mount(self) -> None:
        self._try()

    def _try(self, **values: Any) -> None:
        """The values are saved only once they are known to give a set that can be used."""
        try:
            game = self.settings.changed(**values).game()
        except CutcardError as error:
            self.cutcard.complain(error)
        else:
            self.work("Working out the indices", partial(_find, game, values), self._show)

    def _show(self, found: _Found) -> None:
        if found.values and not self.change(**found.values):
            return
        self._chosen, game, look = found.chosen, self.settings.game(), self.look
        whole, chosen = found.whole.indices, found.chosen.indices
        plays = [index for index in whole.plays if is_offered(index, game.rules)] if whole else []
        self._rows = [*([None] if whole and whole.insurance else []), *plays]
        rows = []
        for index in self._rows:
            assert whole and chosen
            cells: tuple[object, ...]
            if index:
                gain = "" if index.gain is None else f"{float(index.gain):.4f}"
                cells, is_in = (index.cell.describe(), index.index, *index.plays, gain), index in chosen.plays
            else:
                cells, is_in = ("insurance", whole.insurance, Play.INSURE, Play.DECLINE, ""), bool(chosen.insurance)
            rows.append(
                [Text("✓" if is_in else " ", look.right), *(Text(str(c), "" if is_in else look.muted) for c in cells)]
            )
        self.query_one(Listing).fill(rows)
        ticked = sum(row[0].plain == "✓" for row in rows)
        heading = Text.assemble((found.chosen.name, f"bold {look.accent}"), f" · {ticked} of {len(rows)} ticked")
        notice = [Text(found.chosen.notice, look.muted)] if found.chosen.notice else []
        self.query_one("#choice", Static).update(Text("\n").join([heading, *notice]))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        needs_indices = action in ("toggle_play", "check", "export", "print")
        return None if needs_indices and (self.is_working or not self._chosen.indices) else True

    def _never(self, **changes: Any) -> None:
        never = replace(self.settings.game().never, **changes)
        self._try(never=None if never == Never() else str(never))

    def on_data_table_row_selected(self, _: DataTable.RowSelected) -> None:
        if self.check_action("toggle_play", ()):
            self.action_toggle_play()

    def action_toggle_play(self) -> None:
        if not (self._rows and self._chosen.indices):
            return
        index, never = self._rows[self.query_one(Listing).cursor_row], self.settings.game().never
        if index is None:
            self._never(insure=not never.insure)
        elif index.cell in never.cells or index in self._chosen.indices.plays:
            self._never(cells=never.cells ^ {index.cell})
        elif never.rules_out(index):
            self._never(split_tens=False)
        else:
            self.say("This play is not among the top ones that you learn. T takes more of them.")

    def action_tens(self) -> None:
        self._never(split_tens=not self.settings.game().never.split_tens)

    def action_risk_averse(self) -> None:
        self._try(risk_averse=None if self.settings.risk_averse else True)

    def action_pick_set(self) -> None:
        self.app.push_screen(
            _SetPicker(_sets_for(self.settings.game())), lambda name: self._try(indices=name) if name else None
        )

    def action_top(self) -> None:
        def parse(text: str) -> dict[str, Any]:
            return {"top_indices": parse_top(text) if text.strip() else None}

        def describe(values: dict[str, Any]) -> str:
            if (top := values["top_indices"]) is None:
                return "The set as it comes. Type a number, or all."
            return (
                "Every play of the set." if top == ALL else f"Insurance, and the {counted(top, 'play')} that gain most."
            )

        top = self.settings.top_indices
        dialog = AskScreen("How many plays to learn", "" if top is None else str(dump_top(top)), parse, describe)
        self.app.push_screen(dialog, lambda values: self._try(**values) if values else None)

    def action_check(self) -> None:
        assert self._chosen.indices
        job = partial(review, self._chosen.indices, self.settings, [])
        self.work("Pricing each index", job, self._open_review)

    def _open_review(self, reviewed: ReviewedIndices) -> None:
        self.app.push_screen(ImportedScreen(Reading(reviewed), self.game_name))

    def action_export(self) -> None:
        assert self._chosen.indices
        advice = "Edit {} in a spreadsheet, and paste it back to use it."
        ask_to_save(self.cutcard, "~/cutcard-indices.csv", index_csv(self._chosen.indices), is_index_csv, advice)

    def action_print(self) -> None:
        page = cards_page(self.settings.game(), self._chosen)
        ask_to_save_page(self.cutcard, "cards", page)
