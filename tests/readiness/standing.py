"""Where a scripted player stands with the report, short of simulating them."""

import hashlib
import shutil

from filelock import FileLock

from tests import scripted_player
from tests.scripted_player import PERFECT, play_rounds, practise
from trainer.bankroll.scenario import Scenario
from trainer.history.database import open_history
from trainer.readiness.player import read_player
from trainer.settings.saving import change_settings, load_settings
from trainer.storage.folders import history_path

_last_read = [None, None]


def give_table(**changes):
    """The game of the true wins: it makes $22.45 in 100 rounds."""
    table = {"rules": "6D H17 DAS", "penetration": "75%", "seats": 1, "bet": 25, "rounds_per_hour": 100}
    return change_settings(**table | {"bankroll": 100_000} | changes)


def sit(name, habits=PERFECT, **how):
    """With a seed of its own, since a repeated seed is no evidence."""
    with open_history() as database:
        sessions = database.execute("SELECT count(*) FROM sessions").fetchone()[0]
    return scripted_player.sit(name, habits, **{"seed": 500 + sessions} | how)


def begin_with(practice, *args, **how):
    """Start an empty history as this call would. It is made once, and shared among the tests and the workers."""
    history = history_path()
    assert not history.exists()
    key = hashlib.sha256(repr((practice.__name__, args, how, load_settings())).encode()).hexdigest()
    kept = (history.parent / "cache").resolve().with_name(f"career-{key}")
    with FileLock(f"{kept}.lock"):
        if kept.exists():
            shutil.copyfile(kept, history)
        else:
            practice(*args, **how)
            shutil.copyfile(history, kept)


def earn_all_but_the_rehearsal():
    practise(days_ago=10)
    play_rounds(days_ago=10)


def earn_ready():
    begin_with(earn_all_but_the_rehearsal)
    sit("rehearsal", days_ago=9)


def player():
    """It is read again only when the settings or the history have changed."""
    scenario, history = Scenario.of(load_settings()), history_path()
    state = history, history.exists() and history.read_bytes(), scenario, scenario.assumed
    if state != _last_read[0]:
        _last_read[:] = state, read_player(scenario)
    return _last_read[1]


def finding(skill):
    return next(each for each in player().findings if each.skill.id == skill)


def unmet():
    return {each.name: each.showing.value for each in player().standards if not each.met}


def standard(name):
    return next(each for each in player().standards if each.name == name)
