"""The one runner. A front end shows `cue`, calls `reply`, and goes on until there is no cue."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from trainer.errors import InputError, StorageError
from trainer.history.recorder import Recorder
from trainer.practice.lessons.cues import Ask, Cue, Cues, Deal, Flashes, Form, Page, Remark, Work
from trainer.practice.lessons.questions import Reply
from trainer.practice.lessons.scenes import Block
from trainer.practice.lessons.sessions import Session
from trainer.runner.leaving import LEAVE, doubt
from trainer.runner.summary import Summary, summarise_played
from trainer.settings.saving import change_settings

_GONE_ON = Reply(None)
_LONGEST_LAG = 5  # Seconds by which a cue may outlast its reply before the user is taken to have been away.


@dataclass(frozen=True)
class Status:
    """How the session stands as the present cue begins. Its clock runs during that cue if `is_running`."""

    title: str
    game: str
    figures: Sequence[tuple[str, str]]
    progress: float | None
    penetration: float | None
    seconds: float
    time_limit: float | None
    is_running: bool
    has_clock: bool  # False while learning, when no time is shown.
    gives_hints: bool
    why_no_pause: str  # If the user may not stop the clock just now.
    is_asking_to_leave: bool
    is_closed_book: bool
    is_table: bool
    aid: Sequence[Block]
    unsaved: str  # Why the answers are not being saved, if they are not.


class Runner:
    """Time passes only as replies report it. `started` (Unix time) and `clock` serve to date what is stored.

    Breaks are timed by `wall_clock`, since a monotonic clock stops while the computer sleeps.

    A cue's time starts from `spent`, and the seconds of its reply include that, so no interruption gives any back.
    """

    def __init__(
        self, session: Session, *, started: float, clock: Callable[[], float],
        wall_clock: Callable[[], float] | None = None,
    ) -> None:  # fmt: skip
        self.session = session
        self.has_begun = False
        self.is_finished = False  # Whether it was played to its end.
        self.summary: Summary | None = None  # Set at the end, unless nothing was answered.
        self._recorder = Recorder(session, started=started, clock=clock)
        self._seconds = 0.0
        self._saved = 0, 0
        self._wall_clock = wall_clock or clock
        self._cue_began, self._cue_was_paused = self._wall_clock(), False
        self._is_parting = False
        self.spent = 0.0
        # The cue to go back to and its `spent`, while the user is asked if they mean to leave.
        self._interrupted: tuple[Cue, float] | None = None
        self._owed = 0.0  # Seconds for which that was asked, and that no question has paid for yet.
        self._cues = session.play()
        session.time_left = session.time_limit or math.inf
        self.cue: Cue | None = next(self._cues)

    @property
    def status(self) -> Status:
        session = self.session
        return Status(
            title=session.title,
            game=session.game.describe(),
            figures=session.figures(),
            progress=session.progress,
            penetration=session.penetration,
            seconds=self._seconds + self._owed + (self._interrupted[1] if self._interrupted else 0),
            time_limit=session.time_limit,
            is_running=_is_on_the_clock(self.cue),
            has_clock=session.has_clock,
            gives_hints=session.gives_hints,
            why_no_pause="" if self._cue_was_paused else session.why_no_pause,
            is_asking_to_leave=self._interrupted is not None,
            is_closed_book=session.is_closed_book and self.has_begun,
            is_table=session.drill == "table",
            aid=session.aid() if self.has_begun else (),
            unsaved=self._recorder.problem,
        )

    def reply(self, reply: Reply = _GONE_ON) -> None:
        """Move on to the next cue. An answer that the question does not take raises InputError and changes nothing."""
        if not self.cue:
            return None  # It is over, and how it ended must stand.
        if isinstance(self.cue, Ask):
            reply = _checked(self.cue, reply)
        if self._interrupted:
            return self._part() if reply.given == LEAVE.answer else self._play_on(reply.seconds)
        if isinstance(self.cue, Page) and self.cue.is_first:
            self.has_begun = True
            self._recorder.restart_clock()
        if _is_on_the_clock(self.cue):
            self._seconds += reply.seconds
            self.session.time_left -= reply.seconds
            if (away := self._wall_clock() - self._cue_began - reply.seconds) > _LONGEST_LAG:
                self.session.breaks.seconds += away
        self._cue_began, self._cue_was_paused, self.spent = self._wall_clock(), False, 0.0
        try:
            self.cue = self._as_shown(self._cues.send(reply))
        except StopIteration as end:
            self._finish(finished=end.value)
        else:
            self._pay_what_is_owed()
            # Whatever the user is shown next, their answers are safe first.
            if not isinstance(self.cue, Work):
                self._save_news()

    def hint(self) -> Remark | None:
        """What a coach would say now, in a session that has one."""
        return self.session.hint() if self.has_begun and self.cue and self.session.gives_hints else None

    def switch(self, name: str) -> None:
        """Turn one of the aid's switches on or off."""
        self.session.switch(name)

    def pause(self, seconds: float = 0.0) -> None:
        """The clock has stopped, so far into the cue. A front end may say so more than once for one cue."""
        self.spent = max(self.spent, seconds)
        if self.has_begun and not self._cue_was_paused:
            self._cue_was_paused = True
            self.session.breaks.taken += 1

    def ask_to_leave(self, seconds: float = 0.0) -> None:
        """Leave, so far into the cue, after any last question. Asked again, it skips that question.

        Where leaving has a cost the user is first asked if they mean it, and asking again takes the request back.
        """
        self.spent = max(self.spent, seconds)
        if not self.cue or self._is_parting:
            self.leave()
        elif self._interrupted:
            self._play_on(self.spent)
        elif cost := self.session.cost_of_leaving:
            self._interrupted = self.cue, self.spent
            self.cue, self.spent = doubt(cost, self._seconds_to_answer), 0.0
        else:
            self._part()

    @property
    def _seconds_to_answer(self) -> float:
        allowed = self.cue.allowed if isinstance(self.cue, Ask) else None
        return math.inf if allowed is None else max(allowed - self.spent, 0)

    def _play_on(self, seconds: float) -> None:
        assert self._interrupted
        (self.cue, self.spent), self._interrupted = self._interrupted, None
        self._owed += seconds
        self._cue_began += seconds  # The user was not away.
        self._pay_what_is_owed()

    def _pay_what_is_owed(self) -> None:
        """The open question pays, or else the next, so that stopping the dealer gives no time to think."""
        if self._seconds_to_answer < math.inf:
            paid = min(self._owed, self._seconds_to_answer)
            self._owed, self.spent, self._cue_began = self._owed - paid, self.spent + paid, self._cue_began - paid

    def _part(self) -> None:
        self._interrupted, self.spent = None, 0.0
        if parting := self.session.parting():
            self._is_parting, self._cues = True, _unfinished(parting)
            self.cue = next(self._cues)
        else:
            self.leave()

    def leave(self) -> None:
        """Stop where the session is, keeping every answer."""
        if self.cue:
            self._finish(finished=False)

    def _as_shown(self, cue: Cue) -> Cue:
        """With any news, and within the time that is left."""
        if isinstance(cue, Page) and cue.is_first:
            return replace(cue, news=self.session.news)
        left = max(self.session.time_left, 0)
        if isinstance(cue, Ask | Flashes) and _is_on_the_clock(cue) and self.session.stops_at_the_limit:
            return replace(cue, allowed=left) if left < (cue.allowed or math.inf) else cue
        return cue

    def _save_news(self) -> None:
        if (news := (len(self.session.results), len(self.session.rounds))) != self._saved:
            self._saved = news
            self._recorder.save()

    def _finish(self, *, finished: bool) -> None:
        self.cue = self._interrupted = None
        self.is_finished = finished
        self.session.leave()
        if self.session.results:
            scorecard = self.session.scorecard(finished=finished)
            self._recorder.save(scorecard)
            stage, problem = self.session.placed_stage() if finished else None, self._recorder.problem
            try:
                if stage:
                    change_settings(start_at=stage)
            except (InputError, StorageError) as error:
                problem = problem or str(error)
            self.summary = summarise_played(self.session, scorecard, self._recorder.session_id, problem, stage)
        self._recorder.close()


def _unfinished(parting: Cues[None]) -> Cues[bool]:
    yield from parting
    return False


def _is_on_the_clock(cue: Cue | None) -> bool:
    """The clock stops while there is something to read, and while held-back cards are typed in."""
    return isinstance(cue, Flashes | Deal) or (isinstance(cue, Ask) and cue.form is not Form.TEXT)


def _checked(ask: Ask, reply: Reply) -> Reply:
    """A late answer is a time-out, and an answer among choices is that choice's own value."""
    if ask.allowed is not None and (reply.given is None or reply.seconds > ask.allowed):
        return Reply(None, ask.allowed)
    if ask.form is Form.CHOICE:
        for choice in ask.choices:
            if choice.answer == reply.given:
                return reply._replace(given=choice.answer)
    elif isinstance(reply.given, Fraction if ask.form is Form.NUMBER else str):
        return reply
    raise InputError(f"that is no answer to “{ask.prompt}”")
