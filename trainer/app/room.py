"""The one session in play, the tab that holds it, and the calls that start and play it."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any

from pydantic import Field

from trainer.app.calls import Access, Caller, page_call
from trainer.app.documents import Document
from trainer.app.live import Given, LiveSession
from trainer.app.planning import plan_session
from trainer.app.starts import Start
from trainer.blackjack.strategy.chart import Cell
from trainer.coach.carrying import changes_session
from trainer.coach.course import changed_answers, lesson_after, read_course
from trainer.coach.offers import mode_to_offer
from trainer.coach.plan import next_lessons
from trainer.coach.reviews import cell_session
from trainer.coach.today import plan_today
from trainer.errors import CutcardError, InputError, quoted, suggestion
from trainer.practice.catalogue.catalogue import LessonFile, find_lesson
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.sessions import Session
from trainer.runner.summary import Summary, summarise_stored
from trainer.settings.saving import load_settings
from trainer.storage.shelf import shelf
from trainer.text.spellings import parse_name, parse_whole

Plan = Callable[[], Session]
Seconds = Annotated[float, Field(ge=0, le=10**6)]


class ElsewhereError(CutcardError):
    """Only one tab plays at a time, or its clock could run out on a question that is being answered in another."""

    title = "Open in another tab"


class StillOpenError(CutcardError):
    """The session in play stands in the way. The page offers to go back to it."""

    title = "A session is still open"


def shelved_lesson(lesson_id: str) -> LessonFile:
    """By its id alone: unlike a command, the page may name no path."""
    lessons = shelf("lessons")
    if lesson_id not in lessons:
        raise InputError(f"no lesson is called {quoted(lesson_id)}{suggestion(lesson_id, lessons)}")
    return find_lesson(lesson_id)


class Room:
    """Its calls are made one at a time. Each that plays returns the update that the page shows next."""

    def __init__(self) -> None:
        self.tab = ""
        self._live: LiveSession | None = None
        self._again: Plan | None = None
        self.last_report: Any = None
        self.last_currency: str | None = None
        self.opened_replay: Any = None

    @page_call(Access.PLAYS)
    def playing(self, _: Caller) -> str:
        """The title of a session that has begun and is not over, or ""."""
        return session.title if (session := self._in_play) else ""

    @property
    def _in_play(self) -> Session | None:
        runner = self._live and self._live.runner
        return runner.session if runner and runner.cue and runner.has_begun else None

    def check_help_is_allowed(self) -> None:
        if (session := self._in_play) and session.is_closed_book:
            raise StillOpenError(f"{session.title} is still open, and allows no help. Finish it or leave it first.")

    def summary_of(self, session_id: int | None) -> Summary:
        """A stored session's or, with None, that of the one just played."""
        if session_id is not None:
            return summarise_stored(session_id)
        if not (self._live and self._live.runner.summary):
            raise InputError("no session has just ended; earlier ones are under Progress")
        return self._live.runner.summary

    def close(self) -> None:
        """Keeps the round in hand too."""
        if self._live:
            self._live.runner.leave()

    # Starting

    def begin(self, caller: Caller, plan: Plan, again: Plan | None = None) -> Document:
        """To go again is to plan afresh, unless `again` says otherwise. A plan that fails disturbs nothing."""
        if (playing := self._in_play) and playing.cost_of_leaving:
            raise StillOpenError(f"{playing.title} is still open. {playing.cost_of_leaving}")
        session = plan()
        self.close()
        self._live, self._again, self.tab = LiveSession(session), again or plan, caller.tab
        return self._live.update(caller.progress)

    def start(self, caller: Caller, start: Start) -> Document:
        return self.begin(caller, lambda: plan_session(start)[0])

    @page_call(Access.PLAYS)
    def give_up(self, _: Caller) -> None:
        """The user has heard what leaving costs, and would still start something else."""
        self.close()

    @page_call(Access.PLAYS)
    def start_lesson(self, caller: Caller, lesson: str, seed: str = "", mode: str = "") -> Document:
        """`mode` is the one to offer first."""
        entry = shelved_lesson(lesson)

        def plan(seed: int | None = None, offer: Mode | None = None) -> Session:
            settings = load_settings()
            return entry.start(settings, seed, offer or mode_to_offer(entry, settings))

        chosen = parse_whole(seed) if seed else None, parse_name(mode, Mode, "mode") if mode else None
        return self.begin(caller, lambda: plan(*chosen), again=plan)

    @page_call(Access.PLAYS)
    def start_today(self, caller: Caller, seed: str = "") -> Document:
        fixed = parse_whole(seed) if seed else None
        return self.begin(caller, lambda: plan_today(load_settings(), seed=fixed), lambda: plan_today(load_settings()))

    @page_call(Access.PLAYS)
    def start_changes(self, caller: Caller) -> Document:
        settings = load_settings()
        changes = changed_answers(read_course(settings)[0])
        return self.begin(caller, lambda: changes_session(changes, settings))

    @page_call(Access.PLAYS)
    def start_cell(self, caller: Caller, cell: str) -> Document:
        return self.begin(caller, lambda: cell_session(Cell.parse(cell), load_settings().game()))

    @page_call(Access.PLAYS)
    def start_again(self, caller: Caller, as_test: bool = False) -> Document:
        if not (again := self._again):
            raise InputError("nothing has been played yet")

        def plan() -> Session:
            fresh = again()
            if as_test and Mode.TEST in fresh.modes:
                fresh.mode = Mode.TEST
            return fresh

        return self.begin(caller, plan, again)

    @page_call(Access.PLAYS)
    def start_misses(self, caller: Caller, session: int | None = None) -> Document:
        results = self.summary_of(session).scorecard.results
        return self.begin(caller, lambda: DrillSession.of_misses(results))

    @page_call(Access.PLAYS)
    def start_next(self, caller: Caller) -> Document:
        settings, stored = load_settings(), self.summary_of(None).stored
        course = read_course(settings, at_once=True)[0]
        ahead = next_lessons(course, settings, date.today())
        if not (lesson := lesson_after(stored.lesson if stored else None, course, ahead)):
            raise InputError("no other lesson is left to pass")
        return self.start_lesson(caller, lesson.id)

    # Playing

    @page_call(Access.PLAYS)
    def join(self, caller: Caller) -> Document | None:
        """Take the session over, after a reload or from another tab."""
        self.tab = caller.tab
        return self._live.update(caller.progress) if self._live else None

    @page_call(Access.PLAYS)
    def reply(
        self,
        caller: Caller,
        cue: str,
        seconds: Seconds,
        choice: int | None = None,
        typed: str | None = None,
        takes_default: bool = False,
    ) -> Document:
        """A reply that was sent again after a dropped connection, and has counted already, is passed over."""
        live = self._held_by(caller)
        if cue == live.cue_id and live.runner.cue:
            live.reply(Given(choice, typed, takes_default), seconds)
        return live.update(caller.progress)

    @page_call(Access.PLAYS)
    def pause(self, _: Caller, cue: str, seconds: Seconds, flashes: Annotated[int, Field(ge=0)]) -> None:
        """So that whichever tab goes on gains no time, and shows no card twice."""
        if self._live and cue == self._live.cue_id:
            self._live.pause(seconds, flashes)

    @page_call(Access.PLAYS)
    def hint(self, caller: Caller) -> Document:
        live = self._held_by(caller)
        live.hint()
        return live.update(caller.progress)

    @page_call(Access.PLAYS)
    def switch(self, caller: Caller, name: str) -> Document:
        live = self._held_by(caller)
        live.runner.switch(name)
        return live.update(caller.progress)

    @page_call(Access.PLAYS)
    def leave(self, caller: Caller, cue: str = "", seconds: Seconds = 0) -> Document:
        """The page was so many seconds into this cue. The update holds a cue if the session has a last question."""
        live = self._held_by(caller)
        live.ask_to_leave(seconds if cue == live.cue_id else 0)
        return live.update(caller.progress)

    def _held_by(self, caller: Caller) -> LiveSession:
        if not self._live:
            raise InputError("this session ended when Cutcard was stopped; its answers are under Progress")
        if caller.tab != self.tab:
            raise ElsewhereError("this session has gone on in another tab")
        return self._live
