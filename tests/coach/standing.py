"""Where a scripted player stands with the report, short of simulating them."""

from tests import scripted_player
from tests.scripted_player import PERFECT
from trainer.bankroll.scenario import Scenario
from trainer.history.database import open_history
from trainer.readiness.player import read_player
from trainer.settings.saving import change_settings, load_settings


def give_table(**changes):
    """The game of the true wins: it makes $22.45 in 100 rounds."""
    table = {"rules": "6D H17 DAS", "penetration": "75%", "seats": 1, "bet": 25, "rounds_per_hour": 100}
    return change_settings(**table | {"bankroll": 100_000} | changes)


def sit(name, habits=PERFECT, **how):
    """With a seed of its own, since a repeated seed is no evidence."""
    with open_history() as database:
        sessions = database.execute("SELECT count(*) FROM sessions").fetchone()[0]
    return scripted_player.sit(name, habits, **{"seed": 500 + sessions} | how)


def player():
    return read_player(Scenario.of(load_settings()))


def finding(skill):
    return next(each for each in player().findings if each.skill.id == skill)


def unmet():
    return {each.name: each.showing.value for each in player().standards if not each.met}


def standard(name):
    return next(each for each in player().standards if each.name == name)
