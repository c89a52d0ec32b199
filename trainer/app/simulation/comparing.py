"""Several games simulated side by side, the best at equal risk first."""

import math
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from trainer.app.calls import page_call
from trainer.app.figures import cents, format_risk, plus_minus
from trainer.app.output import Part, Phrase, Table, Tone, Words
from trainer.app.settings.games import names_to_compare
from trainer.app.simulation.running import SimRequest, Simulated, scenario_of, simulate
from trainer.app.user import current_settings
from trainer.bankroll.scenario import Outcome
from trainer.blackjack.simulation.results import Estimate
from trainer.blackjack.simulation.risk import SAFE_RISK
from trainer.errors import InputError
from trainer.progress import Progress, in_parts
from trainer.settings.saved_games import find_game, list_games
from trainer.text.spellings import format_money

MAX_COMPARED = 10
Requests = Mapping[str, SimRequest]  # By the name under which each is shown.


class ComparedGame(NamedTuple):
    name: str
    heading: str
    facts: list[Words]


class GameComparison(NamedTuple):
    """`ranked` says what each game of the `ranking` was played with. `games` are in the order asked for."""

    ranking: list[Part]
    ranked: list[ComparedGame]
    run: str
    games: dict[str, Simulated]


def saved_names(typed: Iterable[str]) -> list[str]:
    """As they were saved, and each once."""
    return list(dict.fromkeys(find_game(current_settings(), name) for name in typed))


def saved_games(names: Iterable[str]) -> Requests:
    """The name "" is the game in use, where that is not saved."""
    return _checked({name or "(not saved)": SimRequest({"game": name} if name else {}) for name in names})


def beside_saved_games(shown: Simulated) -> Requests:
    """All are played for as long as the game shown, and with its bankroll."""
    scenario = shown._outcome.scenario
    saved = {
        each.name: SimRequest({"game": each.name, "bankroll": scenario.bankroll}, scenario.rounds, scenario.seed)
        for each in list_games(current_settings())[: MAX_COMPARED - 1]
        if each.settings
    }
    requests = saved if scenario in map(scenario_of, saved.values()) else {"(shown here)": shown.request, **saved}
    if len(requests) < 2:
        raise InputError("there is no other game to compare with; save the one shown first")
    return requests


def _checked(requests: Requests) -> Requests:
    if not 2 <= len(requests) <= MAX_COMPARED:
        raise InputError(f"compare 2 to {MAX_COMPARED} different games at a time")
    return requests


def compare(requests: Requests, progress: Progress | None = None) -> GameComparison:
    """Every game is played from one seed."""
    fresh = secrets.randbelow(10**9)
    seeded = {name: replace(each, seed=fresh) if each.seed is None else each for name, each in requests.items()}
    for request in _checked(seeded).values():
        scenario_of(request)  # Any refusal comes before the wait.
    games = {
        name: simulate(seeded[name], step) for name, step in zip(seeded, in_parts(progress, len(seeded)), strict=True)
    }
    outcomes = {name: each._outcome for name, each in games.items()}
    names = sorted(games, key=lambda name: (-_hourly_score(outcomes[name]).value, -outcomes[name].hourly_win.value))
    ranking = _ranking({name: outcomes[name] for name in names})
    return GameComparison(ranking, [_about(name, games[name]) for name in names], f"Each: {games[names[0]].run}", games)


@page_call()
def compare_saved(names: list[str], progress: Progress | None = None) -> GameComparison:
    """All of them, if fewer than two are named."""
    return compare(saved_games(names_to_compare(set(names))), progress)


@page_call()
def compare_shown(simulated: Simulated, progress: Progress | None = None) -> GameComparison:
    return compare(beside_saved_games(simulated), progress)


def _hourly_score(outcome: Outcome) -> Estimate:
    """At equal risk on any one bankroll, the win an hour is in proportion to this."""
    return outcome.simulation.score.times(outcome.rounds_per_hour)


def _ranking(outcomes: Mapping[str, Outcome]) -> list[Part]:
    best, second, *_ = outcomes
    if (bankroll := outcomes[best].scenario.bankroll) is None:
        headings = ["Game", ">Win an hour", ">SCORE", ">Bankroll needed"]
        key = (
            f"The best at equal risk is first. The bankroll needed runs a {SAFE_RISK:.0%} risk of ruin. "
            "Give your own bankroll to see its risk, and what each game wins at equal risk."
        )
    else:
        headings = ["Game", ">Win an hour", ">Risk", ">SCORE", ">At equal risk"]
        key = (
            "At equal risk is the win an hour with each unit resized, whatever the table's limits, to risk "
            f"{SAFE_RISK:.0%} on your bankroll of {format_money(bankroll)}."
        )
    parts: list[Part] = [Table(headings, [_row(*each) for each in outcomes.items()]), "", Words(key, Tone.MUTED)]
    lead, next_best = _hourly_score(outcomes[best]), _hourly_score(outcomes[second])
    if lead.value and Estimate(lead.value - next_best.value, math.hypot(lead.error, next_best.error)).interval[0] <= 0:
        parts.append(f"{best} and {second} are too close to rank; more rounds would narrow it.")
    return parts


def _row(name: str, outcome: Outcome) -> list[Phrase]:
    def money(estimate: Estimate) -> str:
        return f"{cents(estimate.value, signed=True)} ± {estimate.error:,.2f}"

    label, win, score = Words(name, Tone.STRONG), money(outcome.hourly_win), plus_minus(outcome.simulation.score, ".1f")
    if outcome.risk_of_ruin and outcome.win_at_equal_risk:
        equal = money(outcome.win_at_equal_risk) if outcome.simulation.n0 else "loses"
        return [label, win, format_risk(outcome.risk_of_ruin.value), score, Words(equal, Tone.CHIEF)]
    needed = outcome.bankroll_shown()
    return [label, win, score, Words(format_money(needed) if needed else "loses", Tone.CHIEF)]


def _about(name: str, simulated: Simulated) -> ComparedGame:
    game, scenario = simulated.game, simulated._outcome.scenario
    bets = f"Ramp {scenario.game.ramp} × {format_money(scenario.game.bet)} · {scenario.rounds_per_hour} rounds/h"
    lines = bets, game.assumed, game.methods, simulated.indices, simulated.simplicity
    facts = [Words(line, Tone.MUTED) for line in lines if line]
    return ComparedGame(name, game.heading, facts + [Words(remark, Tone.WARNING) for remark in simulated.remarks])
