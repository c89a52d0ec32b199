"""The lists that open onto a session's answers: all sessions, and personal bests."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widgets import DataTable, Static

from trainer.app.scores.filtering import Wanted
from trainer.app.scores.sessions import ListedSession, PersonalBest, before_deleting, bests, delete_session, sessions
from trainer.display.output import draw_phrase
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.listing import Listing

PAGE = 100


def _clipped(words: str, width: int) -> str:
    text = Text(words)
    text.truncate(width, overflow="ellipsis")
    return text.plain


class _Sessions(Listing):
    BINDINGS = [Binding("enter", "select_cursor", "Answers")]


class SessionsView(View):
    EMPTY = "Every session will be listed here, and opens onto its answers.\n\nT starts Today's practice."
    BINDINGS = [Binding("x,X,delete", "delete", "Delete")]

    class Deleted(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._wanted: Wanted = {}
        self._sessions: list[ListedSession] = []

    def compose(self) -> ComposeResult:
        yield _Sessions(("Started", "Lesson", ">Right", ">Likely", ">Speed", "Result"))

    def on_mount(self) -> None:
        self.watch(self.query_one(Listing), "scroll_y", self._read_on, init=False)

    def load(self, wanted: Wanted) -> bool:
        most = max(len(self._sessions), PAGE) if wanted == self._wanted else PAGE
        self._wanted, self._sessions = wanted, sessions(wanted, most)
        self.query_one(Listing).fill(map(self._row, self._sessions))
        return bool(self._sessions)

    def _row(self, session: ListedSession) -> list[Text]:
        title = _clipped(session.title, self.app.size.width - 61)
        cells = session.started, title, session.right, session.likely, session.speed, session.outcome
        return [draw_phrase(cell, self.look) for cell in cells]

    def _read_on(self) -> None:
        """Older sessions are read as the list nears its end, so a long history opens as fast as a short one."""
        listing, known = self.query_one(Listing), len(self._sessions)
        if known >= PAGE and listing.scroll_y + listing.size.height > known - 10:
            with self.cutcard.complaining():
                more = sessions(self._wanted, PAGE, skip=known)
                self._sessions += more
                listing.extend(map(self._row, more))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.cutcard.open_summary(self._sessions[event.cursor_row].id)

    def action_delete(self) -> None:
        from trainer.tui.screens.scores.dialogs import ConfirmScreen

        session = self._sessions[self.query_one(Listing).cursor_row]

        def delete(confirmed: bool | None) -> None:
            if confirmed:
                with self.cutcard.complaining():
                    delete_session(session.id)
                self.post_message(self.Deleted())

        with self.cutcard.complaining():
            words, cost = before_deleting(session.id)
            self.app.push_screen(ConfirmScreen("Delete", f"Delete {words}? It cannot be undone. {cost}"), delete)


class BestsView(View):
    EMPTY = "Finish a lesson, and your best at it will be here.\n\nBests are compared only under like settings."

    def __init__(self) -> None:
        super().__init__()
        self._bests: list[PersonalBest] = []

    def compose(self) -> ComposeResult:
        yield _Sessions(("Lesson", ">Best", ">Likely", ">Speed", ">Tries", "Set on"))
        yield Static(classes="note")

    def load(self, wanted: Wanted) -> bool:
        self._bests = bests(wanted)
        self.query_one(Listing).fill(map(self._row, self._bests))
        return bool(self._bests)

    def _row(self, best: PersonalBest) -> list[Text]:
        session = best.session
        title = _clipped(session.title, self.app.size.width - 54)
        return [
            Text(title) if best.is_current else Text(f"{title} *", self.look.muted),
            self.look.verdict(best.passed, session.right.rjust(5)),
            *map(Text, (session.likely, session.speed, best.tries, session.day)),
        ]

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        if event.cursor_row < len(self._bests):
            key = "✓ passed. * under settings other than your present ones, so compared apart."
            words = f"{self._bests[event.cursor_row].conditions}\n"
            self.query_one(Static).update(Text.assemble(words, (key, self.look.muted)))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.cutcard.open_summary(self._bests[event.cursor_row].session.id)
