"""A scripted player with known habits, who sits the real lessons and tables and leaves a real history.

`Habits(slip=0.01)` always slips. `PERFECT.but(When(minutes=30), slip=0.05)` tires, and `When` has the other conditions:
the seats, the bet that is out, a split. `Habits(lose=0.1, leave_lost=1)` leaves when the count is lost.
"""

import time
from contextlib import contextmanager
from fractions import Fraction
from unittest.mock import patch

from tests.scripted_habits import PERFECT, TIMID, Habits, When
from tests.scripted_mind import AtTable, Mind
from trainer.history.recorder import Recorder
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.kinds.registry import session_class
from trainer.practice.kinds.table.shoes import TableSession
from trainer.practice.lessons.cues import Announce, Ask, Deal, Flashes, Form, Page, Topic, Verdict, Work
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.questions import Reply
from trainer.runner.runner import Runner
from trainer.settings.saving import load_settings

__all__ = ["ENOUGH", "PERFECT", "TIMID", "Habits", "When", "play", "play_rounds", "practise", "record", "sit"]

DAY = 86_400
PAGE_SECONDS, CORRECTION_SECONDS, FLASH_SECONDS = 15, 5, 0.5  # What the player takes where the cue sets no time.
MINUTES_BETWEEN_BREAKS, MINUTES_THAT_REFRESH = 10, 15
# The least that gives a verdict, by lesson and number of sittings.
ENOUGH = {
    "whole-chart": 2, "casino-pace": 3, "reading-the-tray": 1, "true-count-halves": 2, "ramp-from-memory": 2,
    "illustrious-18": 2, "insurance": 1,
}  # fmt: skip


@contextmanager
def nothing_in_advance():
    """Nobody here reads the warning about bets, which may take a simulation, or minds waiting for an error's price."""
    with (
        patch("trainer.practice.kinds.table.lesson.bet_warning", return_value=""),
        patch("trainer.practice.kinds.table.prices.start_removal_effects", lambda _: None),
        patch("trainer.practice.kinds.table.shoes.start_solver", lambda _: None),
    ):
        yield


class AtTheEnd(Recorder):
    """Times each answer as it is given, and commits them all at once."""

    def _commit(self, scorecard):
        return scorecard and super()._commit(scorecard)


class Sitting:
    """One session through the real runner, on a clock that moves only as the cues and the answers take time.

    `seconds` is the time of an answer, or its range. At a table, the player gives the count and leaves after
    `leave_after` rounds, and takes `breaks` of so many minutes each.
    """

    def __init__(self, session, mind, started, *, seconds=1.0, leave_after=None, breaks=()):
        self.session, self.mind, self.now = session, mind, 0.0
        self._seconds, self._leave_after, self._breaks = seconds, leave_after, list(breaks)
        self._last_break = self._last_rest = 0.0
        self._is_leaving = False
        self.table = AtTable(session, mind) if isinstance(session, TableSession) else None
        self.runner = Runner(session, started=started, clock=lambda: self.now)

    def play(self):
        while cue := self.runner.cue:
            if isinstance(cue, Ask):
                self._face(cue)
                continue
            if self.table:
                self.table.take(cue)
            elif isinstance(cue, Work):
                cue.do(lambda _: None)
            self._reply(None, _seconds_of(cue))
        assert not self.runner.status.unsaved
        return self

    def _reply(self, given, seconds):
        self.now += seconds
        self.runner.reply(Reply(given, seconds))

    def _face(self, ask):
        mind, table = self.mind, self.table
        if table and not self._is_leaving and self._gets_up(ask):
            return
        mind.is_unsure = False
        given = table.take(ask).given if table else mind.answer(self.session.question, self.session.game)
        if given is None and (ask.allowed is None or self._is_leaving):  # There is nothing for it but to guess.
            given, mind.is_unsure = table.running if table else Fraction(0), True
        if (given is None and mind.luck("leave_lost")) or (mind.is_unsure and mind.luck("leave_unsure")):
            self.runner.leave()
        elif given is None or (mind.is_unsure and ask.allowed is not None and mind.luck("time_out")):
            self._reply(None, ask.allowed)
        else:
            self._reply("" if ask.form is Form.TEXT else given, mind.takes(self._seconds))

    def _gets_up(self, ask):
        """Between hands the player may take a break, or leave. Returns whether they left or asked to."""
        table = self.table
        if ask.topic is Topic.BET:
            self._take_a_break()
            table.minutes = (self.now - self._last_rest) / 60
        gives_up = ask.topic in (Topic.BET, Topic.COUNT) and table.lost and self.mind.luck("leave_lost")
        if gives_up and not self.mind.luck("guess"):
            self.runner.leave()
        elif gives_up or (ask.topic is Topic.BET and len(self.session.rounds) == self._leave_after):
            self._is_leaving = True
            self.runner.ask_to_leave()
            if isinstance(doubt := self.runner.cue, Ask) and doubt.topic is None:  # "Leave?"
                self._reply(doubt.choices[-1].answer, 1.0)
        return self._is_leaving or gives_up

    def _take_a_break(self):
        if self._breaks and self.now - self._last_break >= 60 * MINUTES_BETWEEN_BREAKS:
            self.runner.pause()
            minutes = self._breaks.pop(0)
            self._last_break = self.now = self.now + 60 * minutes
            if minutes >= MINUTES_THAT_REFRESH:
                self._last_rest, self.table.rounds = self.now, 0


def _seconds_of(cue):
    match cue:
        case Flashes():
            seconds = sum(flash.seconds or FLASH_SECONDS for flash in cue.flashes)
            return seconds if cue.allowed is None else min(seconds, cue.allowed)
        case Deal() | Announce() | Verdict():
            return CORRECTION_SECONDS if cue.seconds is None else cue.seconds
    return PAGE_SECONDS if isinstance(cue, Page) else 0.0


def play(name, habits=PERFECT, *, seed=0, started=None, days_ago=0, keys=None, **how):
    """One session at the saved settings, through the runner. `how` is for `Sitting`.

    The rehearsal takes no seed, so `seed` stands in for its chance.
    """
    with patch("trainer.practice.kinds.table.rehearsal.fresh_seed", return_value=10**9 + seed):
        lesson = _lesson(name, keys)
        session = session_class(lesson).of(name, lesson, load_settings(), seed)
        return Sitting(session, Mind(habits, f"{name} {seed}"), _start(started, days_ago), **how).play()


def sit(
    name, habits=PERFECT, *, seed=0, started=None, days_ago=0, seconds=1.0, answer=None, leave_after=None, breaks=(),
    **keys,
):  # fmt: skip
    """As `play`, but quicker, and it returns the session. A drill has no runner, and a table is stored as it ends.

    `answer`, if given, answers a drill's questions in the player's place.
    """
    lesson, started = _lesson(name, keys), _start(started, days_ago)
    if session_class(lesson) is not DrillSession:
        how = {"seconds": seconds, "leave_after": leave_after, "breaks": breaks}
        with patch("trainer.runner.runner.Recorder", AtTheEnd), nothing_in_advance():
            return play(name, habits, seed=seed, started=started, keys=keys, **how).session
    session, mind = DrillSession.of(name, lesson, load_settings(), seed), Mind(habits, f"{name} {seed}")
    for question in iter(session.next_question, None):
        session.answer(question, (answer or mind.answer)(question, session.part.game), mind.takes(seconds))
    record(session, started)
    return session


def _lesson(name, keys):
    """A shipped lesson by its id, or else a drill of that kind with these keys."""
    return validate_lesson({"title": name, "drill": name, **keys}) if keys else find_lesson(name).lesson


def _start(started, days_ago):
    return time.time() - days_ago * DAY if started is None else started


def record(session, started=None):
    recorder = Recorder(session, started=started)
    recorder.save(session.scorecard(finished=True))
    recorder.close()
    assert not recorder.problem


def practise(habits=PERFECT, lessons=ENOUGH, *, seed=0, **how):
    for name, sittings in lessons.items():
        for number in range(sittings):
            sit(name, habits, seed=1000 * seed + number, **how)


def play_rounds(habits=PERFECT, rounds=150, *, seed=0, lessons=("fifty-rounds",), **how):
    """Sit these table lessons in turn until at least that many rounds have been played."""
    number = 0
    while rounds > 0:
        rounds -= len(sit(lessons[number % len(lessons)], habits, seed=1000 * seed + number, **how).rounds)
        number += 1
