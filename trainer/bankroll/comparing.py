"""Comparing games, and adopting the bets that were simulated."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from trainer.bankroll.scenario import Outcome, RampTerms, Scenario
from trainer.errors import InputError
from trainer.progress import Progress, in_parts
from trainer.settings.model import PREVIOUS, Settings, parse_game_name
from trainer.settings.saved_games import change_game, is_saved, save_game, with_game
from trainer.settings.saving import load_settings, settings_locked

MAX_COMPARED = 10


def check_compared(games: int) -> None:
    if not 2 <= games <= MAX_COMPARED:
        raise InputError(f"compare 2 to {MAX_COMPARED} different games at a time")


def compare_scenarios(
    scenarios: Mapping[str, Scenario], terms: RampTerms | None = None, progress: Progress | None = None
) -> dict[str, Outcome]:
    """Each game by name, played from one seed. With `terms`, each is bet by the ramp suggested for it."""
    check_compared(len(scenarios))
    fresh, outcomes = secrets.randbelow(10**9), {}
    for (name, scenario), step in zip(scenarios.items(), in_parts(progress, len(scenarios)), strict=True):
        seeded = replace(scenario, seed=fresh if scenario.seed is None else scenario.seed)
        outcomes[name] = seeded.suggest(terms, step) if terms else seeded.run(step)
    return outcomes


def _is_new(name: str) -> bool:
    return name not in ("", PREVIOUS) and not is_saved(load_settings(), name)


def check_adoptable(scenario: Scenario, name: str = "") -> None:
    """Bets can be adopted only for the rules and system that they were made for. A new name takes the whole game."""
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


@settings_locked()
def adopt_bets(scenario: Scenario, at_game: Settings, name: str = "") -> Settings:
    """Save the bets to the settings, or to a saved game. `at_game` is the game that was simulated, for a new name."""
    check_adoptable(scenario, name)
    if _is_new(name):
        return save_game(name, at_game.changed(**scenario.bets, seats=scenario.seats))
    return change_game(name, **scenario.bets)
