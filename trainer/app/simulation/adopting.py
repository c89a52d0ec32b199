"""Making the bets that were simulated the user's own. With no `name` they go to the settings, else to a saved game."""

from trainer.app.calls import page_call
from trainer.app.simulation.running import SimRequest, Simulated, scenario_of
from trainer.app.user import kept_indices, settings_for, take_up
from trainer.bankroll.scenario import Scenario
from trainer.errors import InputError
from trainer.options import Goal
from trainer.settings.model import PREVIOUS, parse_game_name
from trainer.settings.saved_games import change_game, game_in_use, is_saved, save_game, with_game
from trainer.settings.saving import load_settings, settings_locked
from trainer.text.spellings import format_money


def check_adoptable(request: SimRequest, name: str = "") -> None:
    """So that a refusal comes before the wait."""
    _check(scenario_of(request), name)


def parse_adopter(request: SimRequest, text: str) -> str:
    """The name of a game that can take these bets."""
    check_adoptable(request, name := parse_game_name(text))
    return name


@page_call()
def describe_adopter(name: str) -> str:
    return f"Saves a new game, {name}." if _is_new(name) else f"Gives {name} these bets."


@settings_locked()
def adopt(simulated: Simulated, name: str = "") -> str:
    """A new name takes the whole game. Returns what was saved, in words."""
    scenario = simulated._outcome.scenario
    _check(scenario, name)
    if _is_new(name):
        at_game = kept_indices(settings_for(simulated.request.choices))
        take_up(save_game(name, at_game.changed(**scenario.bets, seats=scenario.seats)))
    else:
        take_up(change_game(name, **scenario.bets))
    game = scenario.game
    bets = f"{game.ramp} × {format_money(game.bet)}, with limits of {game.limits}"
    bankroll = "" if scenario.bankroll is None else f" and a bankroll of {format_money(scenario.bankroll)}"
    sentences = [f"The ramp of the saved game {name} is now {bets}." if name else f"Your ramp is now {bets}{bankroll}."]
    sentences += (f"It goes with {words}." for words in game.methods.values())
    if load_settings().goal is Goal.BASIC:
        sentences.append("Your figures stay those of a flat bettor until you make counting your goal.")
    return " ".join(sentences)


@page_call()
def adopt_shown(simulated: Simulated, name: str | None = None) -> str:
    """With no name, a saved game that is in use takes the bets too, so that switching away and back keeps them."""
    return adopt(simulated, game_in_use(load_settings()) if name is None else parse_adopter(simulated.request, name))


def _is_new(name: str) -> bool:
    return name not in ("", PREVIOUS) and not is_saved(load_settings(), name)


def _check(scenario: Scenario, name: str) -> None:
    """Bets can be adopted only for the rules and system that they were made for."""
    if scenario.goal is Goal.BASIC:
        raise InputError(
            "these are the flat bets of your basic goal, so there is no ramp to adopt; give or suggest one"
        )
    if _is_new(name):
        parse_game_name(name)
        return
    game, own = scenario.game, (with_game(load_settings(), name) if name else load_settings()).game()
    if (game.rules, game.system.id) != (own.rules, own.system.id):
        holder = f"the saved game {name} has" if name else "your settings say"
        raise InputError(
            f"this ramp is for {game.system.name} at {game.rules}, and {holder} {own.system.name} at {own.rules}; "
            "change them first, or save it as a new game"
        )
