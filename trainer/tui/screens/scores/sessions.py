"""The lists that open onto a session's answers: all sessions, and personal bests."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widgets import DataTable, Static

from trainer.app.scores.filtering import Wanted
from trainer.app.scores.sessions import ListedSession, PersonalBest, before_deleting, bests, delete_session, sessions
from trainer.display.output import draw_phrase
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import clipped
from trainer.tui.widgets.listing import Listing

PAGE = 100


class _Sessions(Listing):
    BINDINGS = [Binding("enter", "select_cursor", "Answers")]


class _SessionList(View):
    _sessions: Sequence[ListedSession] = ()

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        from trainer.app.play.summary import stored_summary  # The dashboard opens without waiting for these.
        from trainer.tui.screens.summary import SummaryScreen

        with self.app.complaining():
            self.app.push_screen(SummaryScreen(stored_summary(self._sessions[event.cursor_row].id)))


class SessionsView(_SessionList):
    EMPTY = "Every session will be listed here, and opens onto its answers.\n\nT starts Today's practice."
    BINDINGS = [Binding("x,X,delete", "delete", "Delete")]

    class Deleted(Message):
        pass

    _wanted: Wanted = {}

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
        title = clipped(Text(session.title), self.app.size.width - 61).plain
        cells = session.started, title, session.right, session.likely, session.speed, session.outcome
        return [draw_phrase(cell, self.look) for cell in cells]

    def _read_on(self) -> None:
        """Older sessions are read as the list nears its end, so a long history opens as fast as a short one."""
        listing, known = self.query_one(Listing), len(self._sessions)
        if known >= PAGE and listing.scroll_y + listing.size.height > known - 10:
            with self.app.complaining():
                more = sessions(self._wanted, PAGE, skip=known)
                self._sessions = [*self._sessions, *more]
                listing.extend(map(self._row, more))

    def action_delete(self) -> None:
        from trainer.tui.screens.dialogs import ConfirmScreen

        def delete(_: bool) -> None:
            self.post_message(self.Deleted())  # The list is read again even if it was gone already.
            delete_session(session.id)

        session = self._sessions[self.query_one(Listing).cursor_row]
        words, cost = before_deleting(session.id)
        ConfirmScreen("Delete", f"Delete {words}? It cannot be undone. {cost}").open(delete)


class BestsView(_SessionList):
    EMPTY = "Finish a lesson, and your best at it will be here.\n\nBests are compared only under like settings."

    _bests: Sequence[PersonalBest] = ()

    def compose(self) -> ComposeResult:
        yield _Sessions(("Lesson", ">Best", ">Likely", ">Speed", ">Tries", "Set on"))
        yield Static(classes="note")

    def load(self, wanted: Wanted) -> bool:
        self._bests = bests(wanted)
        self._sessions = [best.session for best in self._bests]
        self.query_one(Listing).fill(map(self._row, self._bests))
        return bool(self._bests)

    def _row(self, best: PersonalBest) -> list[Text]:
        session = best.session
        title = clipped(Text(session.title), self.app.size.width - 54).plain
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
