"""The user's games: switching, saving, comparing, and the way to their ramps, charts and indices."""

from collections.abc import Callable
from functools import partial

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, Static

from trainer.bankroll.comparing import check_compared
from trainer.bankroll.scenario import Scenario
from trainer.display.pages import ramp_rows
from trainer.errors import CutcardError, InputError
from trainer.game.index_choice import IndexChoice
from trainer.settings.assumptions import TABLE_KEYS, assumed_phrases
from trainer.settings.model import PREVIOUS, Settings, parse_game_name
from trainer.settings.saved_games import (
    ListedGame,
    change_game,
    changed_values,
    delete_game,
    is_saved,
    list_games,
    save_game,
    use_game,
)
from trainer.setup.game_changes import HEADING, game_changes
from trainer.text.spellings import counted, format_money
from trainer.tui.screens import comparison
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.imports import PasteScreen
from trainer.tui.screens.indices import IndicesScreen
from trainer.tui.screens.scores.dialogs import ConfirmScreen
from trainer.tui.screens.sim_forms import Filled, SimForm
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.title_bar import TitleBar

_READING_SECONDS = 12
_UNSAVED = "(not saved)"
_NEED_A_GAME = ("edit", "new", "save", "paste", "indices", "mark")


class GamesScreen(WorkingScreen):
    GUIDE = """\
Enter  switch to this game. Your history stays as it is.
N      a new game, starting from this one
E      edit its rules, limits, seats and bets
S      save it under a name
D      delete it
P      paste or import your own chart, indices or ramp
I      choose which indices to learn, and print them
Space  mark it for comparing
C      simulate the marked games side by side, or all

✓ is the game in use, which every lesson follows. If you
switch from a game that is not saved, it stays in the list
as "previous"."""
    DEFAULT_CSS = """
    GamesScreen Listing { height: auto; max-height: 40%; margin: 1 1 0 1; }
    GamesScreen #detail { height: 1fr; padding: 1 2 0 2; max-width: 110; }
    GamesScreen #keys { padding: 0 2; color: $text-muted; }
    """
    BINDINGS = [
        Binding("enter", "use", "Use", priority=True),
        Binding("n,N", "new", "New"),
        Binding("e,E", "edit", "Edit"),
        Binding("s,S", "save", "Save as"),
        Binding("d,D,delete", "delete", "Delete", key_display="d"),
        Binding("p,P", "paste", show=False),
        Binding("i,I", "indices", show=False),
        Binding("c,C", "compare", show=False),
        Binding("space", "mark", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games: list[ListedGame] = []
        self._marked: set[str] = set()

    def compose(self) -> ComposeResult:
        yield TitleBar("Your games")
        yield Listing(["", "Name", "Rules", ">Dealt", "System", ">Unit"])
        yield Static(id="detail")
        yield Static(id="status")
        yield Static("P paste a chart, indices or a ramp · I choose indices · C compare games", id="keys")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self.cutcard.notice_edits()
        self._fill()

    def on_screen_suspend(self) -> None:
        if self.is_in_use and self.is_working:  # Indices being computed would take the processor from a drill.
            self.stop_work()

    def _fill(self, go_to: str | None = None) -> None:
        own, listing = self.cutcard.settings, self.query_one(Listing)
        go_to = self._current.name if go_to is None and self._games else go_to
        self._games = list_games(own, with_previous=True)
        if not any(each.in_use for each in self._games):
            self._games.insert(0, ListedGame("", own, in_use=True))
        listing.fill(map(self._row, self._games))
        wanted = [place for place, each in enumerate(self._games) if each.name == go_to]
        in_use = [place for place, each in enumerate(self._games) if each.in_use]
        listing.move_cursor(row=(wanted or in_use)[0])
        self._describe()

    def _row(self, listed: ListedGame) -> list[Text]:
        marks = Text.assemble(
            ("✓" if listed.in_use else " ", self.look.right), "•" if listed.name in self._marked else " "
        )
        name = Text(listed.name or _UNSAVED, "bold" if listed.in_use else "")
        name.truncate(22, overflow="ellipsis")
        if not listed.settings:
            return [marks, name, Text("cannot be used", self.look.wrong), Text(), Text(), Text()]
        game = listed.settings.game()
        rules = Text(str(game.rules))
        rules.truncate(max(self.app.size.width - 58, 20), overflow="ellipsis")
        dealt = "machine" if listed.settings.shuffling_machine else f"{float(game.penetration):.0%}"
        return [marks, name, rules, *map(Text, (dealt, game.system.name, format_money(game.bet)))]

    @property
    def _current(self) -> ListedGame:
        return self._games[min(self.query_one(Listing).cursor_row, len(self._games) - 1)]

    def on_data_table_row_highlighted(self) -> None:
        if self._games and self.is_in_use:
            self._describe()

    def on_data_table_row_selected(self, _: DataTable.RowSelected) -> None:
        self.action_use()

    def _describe(self) -> None:
        listed = self._current
        self._write_detail(listed, None)
        if listed.settings:
            self.work(
                "Working out its indices", listed.settings.game().index_choice, partial(self._write_detail, listed)
            )
        else:
            self.stop_work()

    def _write_detail(self, listed: ListedGame, choice: IndexChoice | None) -> None:
        detail = self.query_one("#detail", Static)
        if not listed.settings:
            detail.update(self.look.verdict(False, listed.fault))
            return
        game, seats = listed.settings.game(), listed.settings.seats
        facts = {
            "Rules": game.rules.describe(),
            "Table": f"{game.limits}, {'playing alone' if seats == 1 else f'{seats} players'}",
            "Assumed": ", ".join(assumed_phrases(listed.settings, TABLE_KEYS)),
            "Bets": " · ".join(f"{span}: {money}" for span, _, money in ramp_rows(game)),
            "Methods": Scenario.of(listed.settings, 1).describe_methods(),
            "Indices": choice.name if choice else game.indices,
            "Chart": f"{counted(len(game.overrides), 'cell')} played your own way" if game.overrides else "",
        }
        rows = Table.grid(padding=(0, 2))
        for label, words in facts.items():
            if words:
                rows.add_row(Text(label, self.look.muted), Text(words))
        if notice := game.limits_notice():
            rows.add_row("", Text(notice, self.look.wrong))
        if not listed.name:
            rows.add_row(
                "", Text("S saves this game under a name, so that you can switch back to it.", self.look.accent)
            )
        detail.update(rows)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in (*_NEED_A_GAME, "use", "delete", "compare") and not self._games:
            return None
        if action in _NEED_A_GAME and not self._current.settings:
            return None
        return True

    def _save(self, write: Callable[[], Settings], go_to: str | None = None) -> None:
        """Whatever that changes in the game in use is told."""
        before = self.cutcard.settings
        try:
            self.cutcard.use(write())
        except CutcardError as error:
            self.cutcard.complain(error)
            return
        if changes := str(game_changes(before, self.cutcard.settings)):
            self.notify(changes, title=HEADING, timeout=_READING_SECONDS, markup=False)
        self._fill(go_to)

    def action_use(self) -> None:
        listed = self._current
        if not listed.in_use:
            self._save(partial(use_game, listed.name), listed.name)

    def _parse_new_name(self, text: str) -> str:
        if is_saved(self.cutcard.settings, name := parse_game_name(text)):
            raise InputError(f"you already have a game called {name}")
        return name

    def action_save(self) -> None:
        at_game = self._current.settings

        def describe(name: str) -> str:
            return f"{'Replaces the game' if is_saved(self.cutcard.settings, name) else 'Saves it as'} {name}."

        def save(name: str | None) -> None:
            if name:
                self._save(partial(save_game, name, at_game), name)

        self.app.push_screen(AskScreen("Name this game", "", parse_game_name, describe), save)

    def action_new(self) -> None:
        def save(filled: Filled | None) -> None:
            if filled:
                name = filled.values["name"]
                self._save(partial(save_game, name, filled.settings), name)
                if changes := str(game_changes(model, filled.settings)):
                    self.notify(changes, title="How the new game differs", timeout=_READING_SECONDS, markup=False)

        assert self._current.settings
        model = self._current.settings
        # Overrides were chosen for one table's rules.
        start = model.changed(overrides=None)
        self.app.push_screen(SimForm.for_saved_game("A new game", start, self.look, self._parse_new_name), save)

    def action_edit(self) -> None:
        listed = self._current

        def save(filled: Filled | None) -> None:
            if filled and listed.settings:
                self._save(partial(change_game, listed.name, **changed_values(listed.settings, filled.settings)))

        assert listed.settings
        self.app.push_screen(SimForm.for_saved_game("Edit this game", listed.settings, self.look), save)

    def action_delete(self) -> None:
        if not (name := self._current.name):
            self.notify("This game is not saved, so there is nothing to delete.")
            return

        def delete(agreed: bool | None) -> None:
            if agreed:
                self._save(partial(delete_game, name))

        question = f"Delete the saved game {name}? Your history and the game in use stay as they are."
        self.app.push_screen(ConfirmScreen("Delete", question), delete)

    def action_paste(self) -> None:
        self.app.push_screen(PasteScreen(self._current.name))

    def action_indices(self) -> None:
        self.app.push_screen(IndicesScreen(self._current.name))

    def action_mark(self) -> None:
        self._marked ^= {self._current.name}
        self._fill()

    def action_compare(self) -> None:
        marked = [each for each in self._games if each.name in self._marked]
        chosen = marked if len(marked) > 1 else [each for each in self._games if each.name != PREVIOUS]
        scenarios = {each.name or _UNSAVED: Scenario.of(each.settings) for each in chosen if each.settings}
        try:
            check_compared(len(scenarios))
        except InputError as error:
            self.cutcard.complain(InputError(f"{error}; N makes another, and Space marks those to compare"))
        else:
            self.app.push_screen(comparison.ComparisonScreen(scenarios))
