"""Choosing which indices to learn: the set, how many of its plays, and those never to be made."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app.lookups import indices
from trainer.app.lookups.indices import IndexChecklist
from trainer.app.lookups.printed import cards_page
from trainer.app.sheets.previews import SheetPreview
from trainer.app.user import Choices, describe_game
from trainer.tui.screens.dialogs import AskScreen, PickScreen, ask_where_to_save, tell
from trainer.tui.screens.imports import ImportedScreen
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.listing import Listing


class IndicesScreen(WorkingScreen):
    TITLE = "Your indices"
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
        super().__init__()
        self._game_name, self.sub_title = game_name, game_name or describe_game()
        self._choices: Choices = {"game": game_name} if game_name else {}
        self._shown = IndexChecklist("", "", "", [], False, "")

    def compose_body(self) -> ComposeResult:
        yield Static(id="choice")
        yield Listing(["", *indices.INDEX_HEADINGS])
        yield Static(id="status")
        yield Static("R risk-averse · C check against the computed ones · X export as CSV", id="keys")

    def on_mount(self) -> None:
        self._try(indices.index_checklist)

    def _try(self, call: Callable[..., IndexChecklist], *arguments: str) -> None:
        self.work("Working out the indices", partial(call, self._game_name, *arguments), self._show)

    def _show(self, shown: IndexChecklist) -> None:
        self._shown, look = shown, self.look
        self.app.notice_edits()
        if shown.changes and shown.changes.goes_further:
            tell(shown.changes, self.app)
        self.query_one(Listing).fill(
            [Text("✓" if is_in else " ", look.right), *(Text(cell, "" if is_in else look.muted) for cell in cells)]
            for _, cells, is_in in shown.lines
        )
        heading = Text.assemble((shown.name, f"bold {look.accent}"), f" · {shown.ticked}")
        notice = [Text(shown.notice, look.muted)] if shown.notice else []
        self.write("choice", Text("\n").join([heading, *notice]))
        self.say(shown.remark and f"{shown.remark} T takes more of them.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        needs_indices = action in ("toggle_play", "check", "export", "print")
        return None if needs_indices and (self.is_working or not self._shown.has_indices) else True

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("toggle_play")

    def action_toggle_play(self) -> None:
        if lines := self._shown.lines:
            self._try(indices.toggle_play, lines[self.query_one(Listing).cursor_row].id)

    def action_tens(self) -> None:
        self._try(indices.toggle_splitting_tens)

    def action_risk_averse(self) -> None:
        self._try(indices.toggle_risk_averse)

    def action_pick_set(self) -> None:
        sets = indices.index_sets(self._game_name)
        options = [(Text.assemble(f"{name:<16} ", (words, "dim")), name) for name, words in sets.items()]
        PickScreen(options, title="The index set").open(partial(self._try, indices.choose_index_set))

    def action_top(self) -> None:
        dialog = AskScreen("How many plays to learn", self._shown.top, str, indices.describe_top)
        dialog.open(partial(self._try, indices.choose_top))

    def action_check(self) -> None:
        def show(preview: SheetPreview) -> None:
            self.app.push_screen(ImportedScreen(preview, self._game_name))

        self.work("Pricing each index", partial(indices.check_indices, self._game_name), show)

    def action_export(self) -> None:
        ask_where_to_save(indices.export_indices(self._choices))

    def action_print(self) -> None:
        ask_where_to_save(cards_page(self._choices))
