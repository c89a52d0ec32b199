"""What each set of cover rules costs, and what it hides.

Every set is dealt the same shoes, and each bet is credited with the advantage that a long run found at its count. Some
sixty sets then take as long as one short simulation, with little luck in their differences.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from trainer.bankroll.scenario import NOT_COUNTABLE, Outcome, Scenario
from trainer.blackjack.counting.cover import Cover, CoverRule
from trainer.blackjack.simulation.visibility import Visibility
from trainer.errors import InputError
from trainer.progress import Progress, in_parts
from trainer.simulator.answer_key import COUNTS
from trainer.simulator.inputs import cover_inputs
from trainer.simulator.instance import Instance
from trainer.simulator.running import job_of

_ROUNDS = 400_000
_LEAST_KEPT = 0.5  # Of the win at equal risk, by a set that is worth its price.
_OWN_CHUNK = -2  # So that no shoe is one of the simulation's.


class CoverPrice(NamedTuple):
    """`win` and `at_equal_risk` are shares of the win with no cover."""

    cover: Cover
    win: float
    at_equal_risk: float
    visibility: Visibility


def visibility_of(outcome: Outcome) -> Visibility:
    job = job_of(outcome.scenario.game, outcome.scenario.table, outcome.simulation.seed)
    instance = Instance(job.inputs)
    instance.begin(job.seed, _OWN_CHUNK)
    log = instance.play_logged(1, 2 * _ROUNDS)[0]
    return Visibility.of(log["count"], log["bet"])


def price_covers(scenario: Scenario, progress: Progress | None = None) -> tuple[Outcome, list[CoverPrice]]:
    """The game with no cover, and the price of every set of rules. No cover comes first."""
    game = scenario.game.model_copy(update={"cover": Cover()})
    if scenario.counts_in_vain:
        raise InputError(f"{NOT_COUNTABLE} So there is no count to hide")
    if not game.varies_bets:
        raise InputError("these bets are flat, so there is nothing for cover to hide")
    for_run, for_prices = in_parts(progress, 2)
    bare = replace(scenario, game=game).run(for_run)
    if bare.hourly_win.interval[0] <= 0:
        raise InputError("these bets do not plainly win even with no cover, so there is no win to price it against")
    advantages = np.zeros(len(COUNTS))
    for row in bare.simulation.by_count:
        advantages[COUNTS.index(row.deciding)] = row.advantage.value
    job, covers = job_of(game, scenario.table, bare.simulation.seed), list(_every_cover())
    instance, found = Instance(job.inputs), []
    for done, cover in enumerate(covers):
        for_prices(done / len(covers))
        instance.set(cover_inputs(game.model_copy(update={"cover": cover}), scenario.table))
        instance.begin(job.seed, _OWN_CHUNK)
        log = instance.play_logged(1, _ROUNDS)[0]
        counts, bets = np.ascontiguousarray(log["count"]), np.ascontiguousarray(log["bet"])
        win = float(np.mean(bets * advantages.take(counts.astype(int) - COUNTS[0], mode="clip")))
        found.append((win, max(win, 0) ** 2 / float(np.var(log["net"])), Visibility.of(counts, bets)))
    bare_win, bare_score, _ = found[0]
    if bare_win <= 0:
        raise InputError("these bets win too little with no cover for its price to be told")
    return bare, [
        CoverPrice(cover, win / bare_win, score / bare_score, seen)
        for cover, (win, score, seen) in zip(covers, found, strict=True)
    ]


def _every_cover() -> Iterator[Cover]:
    """The fewest rules first. Holding at the shuffle does nothing by itself."""
    for size in range(len(CoverRule) + 1):
        yield from (Cover(rules) for rules in combinations(CoverRule, size) if rules != (CoverRule.SHUFFLE,))


def worth_their_price(prices: Sequence[CoverPrice], shown: Callable[[CoverPrice], float]) -> list[CoverPrice]:
    """From no cover on, each is the set that hides more of what is `shown` at the least cost for what it adds."""
    path, least_step = [prices[0]], shown(prices[0]) / 25  # A smaller gain is not worth learning another rule for.
    affordable = [each for each in prices if each.at_equal_risk >= _LEAST_KEPT]
    while further := [each for each in affordable if shown(path[-1]) - shown(each) > least_step]:
        last = path[-1]
        path.append(
            min(further, key=lambda each: (last.at_equal_risk - each.at_equal_risk) / (shown(last) - shown(each)))
        )
    return path[1:]
