"""Today, as a scripted player goes through it."""

import time
from unittest.mock import patch

from tests.scripted_mind import Mind
from tests.scripted_player import DAY, PERFECT, AtTheEnd, Sitting, nothing_in_advance
from trainer.coach.learner import Learner
from trainer.coach.today import Today
from trainer.runner.today import summarise_today
from trainer.settings.saving import load_settings


def learner(**settings):
    return Learner(load_settings().changed(**settings), time.time())


def preview(days_on=0, **settings):
    """Its first page, what that lists, and its review."""
    return Today(load_settings().changed(**settings), lambda: time.time() + days_on * DAY, seed=1).preview()


def review(**how):
    return preview(**how)[2]


def play_today(habits=PERFECT, *, seconds=1.5, **settings):
    """The sessions in which anything was answered, each with its minutes; and what the summary says."""
    now, played = time.time(), []
    today = Today(load_settings().changed(**settings), lambda: now, seed=1)
    session = today.opening()
    with patch("trainer.runner.runner.Recorder", AtTheEnd), nothing_in_advance():
        while session:
            taken = Sitting(session, Mind(habits, len(played)), now, seconds=seconds).play().now
            now += taken
            played += [(session, taken / 60)] if session.results else []
            session = today.after(session)
    return played, " ".join(summarise_today(today, [], finished=True).remarks)
