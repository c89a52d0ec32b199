"""The user's games: switching, saving, comparing, and the way to their ramps, charts and indices."""

from functools import partial

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app import InputError
from trainer.app.output import Facts
from trainer.app.settings import games
from trainer.app.settings.games import GameNews, GameRow
from trainer.app.settings.options import SAVED_KEYS
from trainer.app.simulation.comparing import saved_games
from trainer.app.user import at_game
from trainer.display.output import draw_part
from trainer.tui.screens.comparison import ComparisonScreen
from trainer.tui.screens.dialogs import AskScreen, ConfirmScreen, tell
from trainer.tui.screens.form_dialog import FormDialog
from trainer.tui.screens.imports import PasteScreen
from trainer.tui.screens.indices import IndicesScreen
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import clipped
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.settings_form import SettingsForm

_NEED_A_GAME = ("edit", "new", "save", "paste", "indices", "mark")


class GamesScreen(WorkingScreen):
    TITLE = "Your games"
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
        self._games: list[GameRow] = []
        self._marked: set[str] = set()

    def compose_body(self) -> ComposeResult:
        yield Listing(["", "Name", "Rules", ">Dealt", "System", ">Unit"])
        yield Static(id="detail")
        yield Static(id="status")
        yield Static("P paste a chart, indices or a ramp · I choose indices · C compare games", id="keys")

    def on_screen_resume(self) -> None:
        self.app.notice_edits()
        self._fill()

    def on_screen_suspend(self) -> None:
        if self.is_in_use and self.is_working:  # Indices being computed would take the processor from a drill.
            self.stop_work()

    def _fill(self, go_to: str | None = None) -> None:
        listing = self.query_one(Listing)
        go_to = self._current.name if go_to is None and self._games else go_to
        self._games = games.game_rows()
        listing.fill(map(self._row, self._games))
        wanted = [place for place, each in enumerate(self._games) if each.name == go_to]
        in_use = [place for place, each in enumerate(self._games) if each.in_use]
        listing.move_cursor(row=(wanted or in_use)[0])
        self._describe()

    def _row(self, game: GameRow) -> list[Text]:
        marks = Text.assemble(("✓" if game.in_use else " ", self.look.right), "•" if game.name in self._marked else " ")
        name = clipped(Text(game.label, "bold" if game.in_use else ""), 22)
        rules = Text("cannot be used", self.look.wrong) if game.fault else Text(game.rules)
        room = max(self.app.size.width - 58, 20)
        return [marks, name, clipped(rules, room), *map(Text, (game.dealt, game.system, game.unit))]

    @property
    def _current(self) -> GameRow:
        return self._games[min(self.query_one(Listing).cursor_row, len(self._games) - 1)]

    def on_data_table_row_highlighted(self) -> None:
        if self._games and self.is_in_use:
            self._describe()

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("use")

    def _describe(self) -> None:
        game = self._current
        hint = "" if game.name else "S saves this game under a name, so that you can switch back to it."

        def write(facts: Facts) -> None:
            self.write("detail", Group(draw_part(facts, self.look), Text(hint, self.look.accent)))

        if game.fault:
            self.write("detail", self.look.verdict(False, game.fault))
            self.stop_work()
            return
        with self.app.complaining():  # Another program may have deleted it.
            write(games.game_facts(game.name, name_indices=False))
            self.work("Working out its indices", partial(games.game_facts, game.name), write)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in (*_NEED_A_GAME, "use", "delete", "compare") and not self._games:
            return None
        return None if action in _NEED_A_GAME and self._current.fault else True

    def _show(self, news: GameNews) -> None:
        tell(news.changes, self.app)
        self._fill(news.name)

    def action_use(self) -> None:
        if not self._current.in_use:
            self._show(games.use_saved_game(self._current.name))

    def action_save(self) -> None:
        choices = at_game(self._current.name)
        dialog = AskScreen("Name this game", "", games.check_game_name, games.describe_saving_as)
        dialog.open(lambda name: self._show(games.save_game_as(name, choices)))

    def action_new(self) -> None:
        model = self._current.name

        def save(texts: dict[str, str], form: SettingsForm) -> GameNews:
            return games.add_game(model, texts, form.choices())

        start = games.start_of_new_game(model)
        FormDialog("A new game", save, [games.NAME_FIELD], SAVED_KEYS, start, "saves").open(self._show)

    def action_edit(self) -> None:
        name = self._current.name

        def save(_texts: dict[str, str], form: SettingsForm) -> GameNews:
            return games.edit_game(name, form.edits)

        start = at_game(name)
        FormDialog("Edit this game", save, (), SAVED_KEYS, start, "saves", changes_a_game=True).open(self._show)

    def action_delete(self) -> None:
        name = self._current.name
        dialog = ConfirmScreen("Delete", games.question_before_deleting(name))
        dialog.open(lambda _: self._show(games.delete_saved_game(name)))

    def action_paste(self) -> None:
        self.app.push_screen(PasteScreen(self._current.name))

    def action_indices(self) -> None:
        self.app.push_screen(IndicesScreen(self._current.name))

    def action_mark(self) -> None:
        self._marked ^= {self._current.name}
        self._fill()

    def action_compare(self) -> None:
        try:
            compared = saved_games(games.names_to_compare(self._marked))
        except InputError as error:
            raise InputError(f"{error}; N makes another, and Space marks those to compare") from None
        self.app.push_screen(ComparisonScreen(compared))
