"""The lists that open onto a session's answers: all sessions, and personal bests."""

from collections.abc import Iterable, Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widgets import DataTable, Static

from trainer.coach.dashboard import read_bests, read_sessions
from trainer.display import progress
from trainer.errors import CutcardError
from trainer.history.filters import EVERYTHING, Filter
from trainer.history.sessions import StoredSession
from trainer.history.trends import Best, Tally
from trainer.practice.catalogue.listing import load_listing
from trainer.readiness.deleting import cost_of_deleting, delete_session
from trainer.storage.shelf import shelf
from trainer.tui.screens.scores.view import View, clipped
from trainer.tui.widgets.listing import Listing

PAGE = 100


class _Sessions(Listing):
    BINDINGS = [Binding("enter", "select_cursor", "Answers")]


class SessionsView(View):
    EMPTY = "Every session will be listed here, and opens onto its answers.\n\nT starts Today's practice."
    BINDINGS = [Binding("x,X,delete", "delete", "Delete")]

    class Deleted(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._only = EVERYTHING
        self._sessions: list[StoredSession] = []

    def compose(self) -> ComposeResult:
        yield _Sessions(progress.SESSION_HEADINGS[1:])

    def on_mount(self) -> None:
        self.watch(self.query_one(Listing), "scroll_y", self._read_on, init=False)

    def load(self, only: Filter) -> bool:
        wanted = max(len(self._sessions), PAGE) if only == self._only else PAGE
        self._only, self._sessions = only, read_sessions(only, most=wanted)
        self.query_one(Listing).fill(self._rows(self._sessions))
        return bool(self._sessions)

    def _rows(self, sessions: Iterable[StoredSession]) -> Iterator[list[Text]]:
        room = self.app.size.width - 61
        return (progress.session_cells(each, clipped(each.title, room), self.look)[1:] for each in sessions)

    def _read_on(self) -> None:
        """Older sessions are read as the list nears its end, so a long history opens as fast as a short one."""
        listing, known = self.query_one(Listing), len(self._sessions)
        if known >= PAGE and listing.scroll_y + listing.size.height > known - 10:
            try:
                more = read_sessions(self._only, skip=known, most=PAGE)
            except CutcardError as error:
                self.cutcard.complain(error)
            else:
                self._sessions += more
                listing.extend(self._rows(more))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.open_session(self._sessions[event.cursor_row].id)

    def action_delete(self) -> None:
        from trainer.tui.screens.scores.dialogs import ConfirmScreen

        session = self._sessions[self.query_one(Listing).cursor_row]

        def delete(confirmed: bool | None) -> None:
            if confirmed:
                try:
                    delete_session(session.id)
                except CutcardError as error:
                    self.cutcard.complain(error)
                self.post_message(self.Deleted())

        question = f"Delete {progress.describe_session(session)}? It cannot be undone. {cost_of_deleting(session.id)}"
        self.app.push_screen(ConfirmScreen("Delete", question), delete)


class BestsView(View):
    EMPTY = "Finish a lesson, and your best at it will be here.\n\nBests are compared only under like settings."

    def __init__(self) -> None:
        super().__init__()
        self._bests: list[Best] = []

    def compose(self) -> ComposeResult:
        yield _Sessions(("Lesson", ">Best", ">Likely", ">Speed", ">Tries", "Set on"))
        yield Static(classes="note")

    def load(self, only: Filter) -> bool:
        self._bests = read_bests(only)
        variants = {lesson.id: lesson.variant for lesson in load_listing(self.cutcard.settings).lessons}
        on_the_shelf = shelf("lessons")
        order = {id_: number for number, id_ in enumerate(variants)}

        def is_current(best: Best) -> bool:
            """A lesson that the settings now leave out of the course was taken under others."""
            if best.session.lesson in variants:
                return variants[best.session.lesson] == best.session.variant
            return best.session.lesson not in on_the_shelf

        self._bests.sort(key=lambda best: (order.get(best.session.lesson, len(order)), not is_current(best)))
        self.query_one(Listing).fill(self._row(best, is_current(best)) for best in self._bests)
        return bool(self._bests)

    def _row(self, best: Best, is_current: bool) -> list[Text]:
        session = best.session
        title = clipped(session.title, self.app.size.width - 54) + ("" if is_current else " *")
        return [
            Text(title, "" if is_current else self.look.muted),
            self.look.verdict(session.passed, f"{session.correct}/{session.out_of}".rjust(5)),
            Text(progress.likely(Tally(session.out_of, session.correct))),
            Text(progress.seconds(session.speed)),
            Text(f"{best.tries:,}"),
            Text(f"{session.started:%Y-%m-%d}"),
        ]

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        if event.cursor_row < len(self._bests):
            best = self._bests[event.cursor_row]
            key = "✓ passed. * under settings other than your present ones, so compared apart."
            words = f"Set at {best.rules}, {best.session.system}.\n"
            self.query_one(Static).update(Text.assemble(words, (key, self.look.muted)))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.open_session(self._bests[event.cursor_row].session.id)
