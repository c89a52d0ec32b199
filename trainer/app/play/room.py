"""The one session that the page has in play, the tab that holds it, and the calls that start, play and review it."""

from typing import Annotated

from pydantic import Field

from trainer.app.calls import Access, Caller, page_call
from trainer.app.play.answers import Given
from trainer.app.play.live import LiveSession, Update
from trainer.app.play.replay import Replay, ReplayFrame, open_replay
from trainer.app.play.starts import PlayAsTest, PlayCell, PlayChanges, PlayLesson, PlayToday, Start
from trainer.app.play.summary import Review, SessionSummary, stored_summary
from trainer.errors import CutcardError, InputError, quoted, suggestion
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.sessions import Session
from trainer.storage.shelf import shelf
from trainer.text.spellings import parse_name, parse_whole

Seconds = Annotated[float, Field(ge=0, le=10**6)]


class ElsewhereError(CutcardError):
    """Only one tab plays at a time, or its clock could run out on a question that is being answered in another."""

    title = "Open in another tab"


class StillOpenError(CutcardError):
    """The session in play stands in the way. The page offers to go back to it."""

    title = "A session is still open"


class Room:
    """Its calls that play are made one at a time, and each returns the update that the page shows next."""

    def __init__(self) -> None:
        self.tab = ""
        self._live: LiveSession | None = None
        self._replay: Replay | None = None  # The last that was opened, since its frames are asked for one by one.

    @page_call(Access.PLAYS)
    def playing(self) -> str:
        """The title of a session that has begun and is not over, or ""."""
        return session.title if (session := self._in_play) else ""

    @property
    def _in_play(self) -> Session | None:
        return self._live.session if self._live and self._live.is_in_play else None

    def check_help_is_allowed(self) -> None:
        if (session := self._in_play) and session.is_closed_book:
            raise StillOpenError(f"{session.title} is still open, and allows no help. Finish it or leave it first.")

    @page_call(Access.PLAYS)
    def close(self) -> None:
        """The page calls it once the user has heard what leaving costs, and would still start something else."""
        if self._live:
            self._live.leave()

    # Starting

    def start(self, caller: Caller, start: Start) -> Update:
        """A start that fails disturbs nothing."""
        if (playing := self._in_play) and playing.cost_of_leaving:
            raise StillOpenError(f"{playing.title} is still open. {playing.cost_of_leaving}")
        live = LiveSession(start)
        self.close()
        self._live, self.tab = live, caller.tab
        return live.do_work(caller.progress)

    @page_call(Access.PLAYS)
    def start_lesson(self, caller: Caller, lesson: str, seed: str = "", mode: str = "", game: str = "") -> Update:
        """By its id alone: unlike a command, the page may name no path. `mode` is the one to offer first."""
        if lesson not in (lessons := shelf("lessons")):
            raise InputError(f"no lesson is called {quoted(lesson)}{suggestion(lesson, lessons)}")
        offer = parse_name(mode, Mode, "mode") if mode else None
        return self.start(caller, PlayLesson(lesson, parse_whole(seed) if seed else None, offer, game))

    @page_call(Access.PLAYS)
    def start_today(self, caller: Caller, seed: str = "") -> Update:
        return self.start(caller, PlayToday(parse_whole(seed) if seed else None))

    @page_call(Access.PLAYS)
    def start_changes(self, caller: Caller) -> Update:
        return self.start(caller, PlayChanges())

    @page_call(Access.PLAYS)
    def start_cell(self, caller: Caller, cell: str) -> Update:
        return self.start(caller, PlayCell(cell))

    @page_call(Access.PLAYS)
    def start_again(self, caller: Caller, as_test: bool = False) -> Update:
        if not self._live:
            raise InputError("nothing has been played yet")
        return self.start(caller, PlayAsTest(self._live.again) if as_test else self._live.again)

    @page_call(Access.PLAYS)
    def start_misses(self, caller: Caller, session: int | None = None) -> Update:
        return self.start(caller, self.summary(session).drill_misses())

    @page_call(Access.PLAYS)
    def start_next(self, caller: Caller) -> Update:
        if not (start := self.summary().next_lesson()):
            raise InputError("you have passed every other lesson, the rehearsals aside")
        return self.start(caller, start)

    # Playing

    @page_call(Access.PLAYS)
    def join(self, caller: Caller) -> Update | None:
        """Take the session over, after a reload or from another tab."""
        self.tab = caller.tab
        return self._live.do_work(caller.progress) if self._live else None

    @page_call(Access.PLAYS)
    def reply(
        self,
        caller: Caller,
        cue: str,
        seconds: Seconds,
        choice: int | None = None,
        typed: str | None = None,
        takes_default: bool = False,
    ) -> Update:
        """A reply that was sent again after a dropped connection, and has counted already, is passed over."""
        live = self._held_by(caller)
        if cue == live.cue_id and not live.work:
            live.reply(Given(choice, typed, takes_default), seconds)
        return live.do_work(caller.progress)

    @page_call(Access.PLAYS)
    def pause(self, cue: str, seconds: Seconds, flashes: Annotated[int, Field(ge=0)]) -> None:
        """So that whichever tab goes on gains no time, and shows no card twice."""
        if self._live and cue == self._live.cue_id:
            self._live.pause(seconds, flashes)

    @page_call(Access.PLAYS)
    def hint(self, caller: Caller) -> Update:
        (live := self._held_by(caller)).hint()
        return live.do_work(caller.progress)

    @page_call(Access.PLAYS)
    def switch(self, caller: Caller, name: str) -> Update:
        (live := self._held_by(caller)).switch(name)
        return live.do_work(caller.progress)

    @page_call(Access.PLAYS)
    def leave(self, caller: Caller, cue: str = "", seconds: Seconds = 0) -> Update:
        """The page was so many seconds into this cue. The update holds a cue if the session has a last question."""
        live = self._held_by(caller)
        live.ask_to_leave(seconds if cue == live.cue_id else 0)
        return live.do_work(caller.progress)

    def _held_by(self, caller: Caller) -> LiveSession:
        if not self._live:
            raise InputError("this session ended when Cutcard was stopped; its answers are under Progress")
        if caller.tab != self.tab:
            raise ElsewhereError("this session has gone on in another tab")
        return self._live

    # Looking back

    @page_call()
    def summary(self, session: int | None = None) -> SessionSummary:
        """A stored session's or, with None, that of the one just played."""
        if session is not None:
            return stored_summary(session)
        if not (summary := self._live.summary() if self._live else None):
            raise InputError("no session has just ended; earlier ones are under Progress")
        return summary

    @page_call()
    def review(self, place: int, session: int | None = None) -> Review:
        return self.summary(session).review(place)

    @page_call()
    def replay(self, session: int) -> Replay:
        self._replay = replay = open_replay(session)
        return replay

    @page_call()
    def frame(self, session: int, place: int) -> ReplayFrame:
        opened = self._replay
        return (opened if opened and opened.session == session else self.replay(session)).frame(place)
