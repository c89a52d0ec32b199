"""A session in play, for the terminal or the page. A page that reloads or loses its connection finds it as it was."""

import secrets
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from trainer.app.play.answers import LONGEST_ANSWER, Given, answer_keys, read_answer
from trainer.app.play.planning import plan_session, plan_today
from trainer.app.play.signs import Sign, table_sign
from trainer.app.play.speech import speech_for
from trainer.app.play.starts import PlayToday, Start
from trainer.app.play.summary import SessionSummary, present_summary
from trainer.app.user import hold_unsaved
from trainer.errors import CutcardError
from trainer.practice.lessons.cues import Announce, Ask, Deal, Flashes, Page, Remark, Verdict, Work
from trainer.practice.lessons.questions import Reply
from trainer.practice.lessons.sessions import Session
from trainer.progress import Progress
from trainer.runner.runner import Runner, Status
from trainer.runner.summary import Summary

if TYPE_CHECKING:
    from trainer.coach.today import Today

Shown = Page | Announce | Flashes | Deal | Ask | Verdict


class Spent(NamedTuple):
    """How much of the present cue had gone by when it was interrupted."""

    seconds: float
    flashes: int


class Update(NamedTuple):
    """All that shows how a session stands. It has no `cue` while there is work to do, or once it is over."""

    id: str  # The page's reply names it, so that no reply can count twice.
    status: Status
    cue: Shown | None
    keys: Sequence[str]  # For each of a question's choices.
    longest: int  # Characters that may be typed.
    speech: Sequence[Sequence[str]]
    remark: Remark | None
    spent: Spent
    sign: Sign
    cards: int  # In the whole shoe.
    has_begun: bool
    has_summary: bool


class LiveSession:
    """One session, or all of Today's in turn.

    A front end does any `work`, shows the cue of `update`, and calls `reply`, until the session `is_over`.
    """

    def __init__(self, start: Start) -> None:
        self._today: Today | None = None
        self._summary: Summary | None = None
        self._unsaved: list[str] = []
        if isinstance(start, PlayToday):
            self._today = plan_today(start)
            self._begin(self._today.opening())
            self.again: Start = start._replace(seed=None)
        else:
            session, self.again = plan_session(start)
            self._begin(session)
        self._flashes = 0  # That had been shown of the present cue, when it was last paused.
        self._name, self._replies = secrets.token_hex(4), 0
        self._remark: Remark | None = None
        self._replied_at = time.time()

    def _begin(self, session: Session) -> None:
        self.session = session
        self._runner = Runner(session, started=time.time(), clock=time.monotonic, wall_clock=time.time)

    def _go_on_or_end(self) -> None:
        """Today goes on to its next session, and has one summary for them all."""
        runner, today = self._runner, self._today
        if runner.cue or not today:
            self._summary = self._summary or runner.summary
            return
        self._unsaved += filter(None, [runner.status.unsaved])
        if not runner.is_finished:
            today.note(self.session, finished=False)
        elif session := today.after(self.session):
            self._begin(session)
            self._remark = None
            return
        from trainer.runner.today import summarise_today

        self._today, self._summary = None, summarise_today(today, self._unsaved, finished=runner.is_finished)

    @property
    def cue_id(self) -> str:
        return f"{self._name}/{self._replies}"

    @property
    def is_over(self) -> bool:
        return self._runner.cue is None

    @property
    def is_in_play(self) -> bool:
        return not self.is_over and (self._runner.has_begun or bool(self._today and self._today.news.results))

    @property
    def work(self) -> Work | None:
        """Slow work that comes before the next cue. Reply once it is done."""
        return cue if isinstance(cue := self._runner.cue, Work) else None

    def do_work(self, progress: Progress) -> Update:
        """Does any work first, for a front end that is off its screen's thread. Work that fails ends the session."""
        try:
            while work := self.work:
                work.do(progress if work.title else lambda _: None)  # Only work with a title is waited for.
                self.reply(Given())
        except CutcardError:
            self.leave()
            raise
        return self.update()

    def update(self) -> Update:
        runner, cue, game = self._runner, self._runner.cue, self.session.game
        return Update(
            id=self.cue_id,
            status=runner.status,
            cue=cue if isinstance(cue, Shown) else None,
            keys=answer_keys(cue) if isinstance(cue, Ask) else (),
            longest=LONGEST_ANSWER.get(cue.form, 0) if isinstance(cue, Ask) else 0,
            speech=speech_for(cue, self.session),
            remark=self._remark if self._remark and self._remark.words else None,
            spent=Spent(max(runner.spent, self._seconds_with_real_cards()), self._flashes),
            sign=table_sign(game),
            cards=game.cards,
            has_begun=runner.has_begun,
            has_summary=self._summary is not None,
        )

    def summary(self) -> SessionSummary | None:
        """Once the session is over, unless nothing was answered."""
        return present_summary(self._summary, self.again) if self._summary else None

    def reply(self, given: Given, seconds: float = 0.0) -> None:
        """An answer that cannot be read raises InputError and changes nothing."""
        cue = self._runner.cue
        self._runner.reply(Reply(read_answer(cue, given), max(seconds, self._seconds_with_real_cards())))
        self._replied_at = time.time()
        if isinstance(cue, Ask | Page | Verdict):
            self._remark = None
        self._move_on()

    def _seconds_with_real_cards(self) -> float:
        """Real cards go on while the page is reloaded or the device sleeps, so their time is kept here too."""
        cue = self._runner.cue
        return time.time() - self._replied_at if isinstance(cue, Flashes) and cue.real_cards else 0.0

    def _move_on(self) -> None:
        """Past the cues that take no time on the screen."""
        self._replies, self._flashes = self._replies + 1, 0
        while True:
            cue = self._runner.cue
            if isinstance(cue, Deal) and cue.step.cards and self._remark and self._remark.running_count is not None:
                self._remark = None  # The count that it gave is stale.
            if isinstance(cue, Remark):
                self._remark = cue
            elif not isinstance(cue, Deal) or cue.seconds:
                break
            self._runner.reply()
        self._go_on_or_end()
        if self._summary and (stage := self._summary.placed_stage):
            hold_unsaved({"start_at": stage})  # In case the settings could not be written.

    def may_pause(self) -> bool:
        """If not, the next update's remark says why."""
        if why := self._runner.status.why_no_pause:
            self._remark = Remark(why)
        return not why

    def pause(self, seconds: float = 0.0, flashes: int = 0) -> None:
        self._runner.pause(seconds)
        self._flashes = max(self._flashes, flashes)

    def hint(self) -> None:
        self._remark = self._runner.hint() or self._remark

    def switch(self, name: str) -> None:
        self._runner.switch(name)

    def ask_to_leave(self, seconds: float) -> None:
        """So many seconds into the cue. The session may have a last question."""
        self._runner.ask_to_leave(seconds)
        self._move_on()

    def leave(self) -> None:
        """Keeps every answer, and the round in hand too."""
        self._runner.leave()
        self._go_on_or_end()
