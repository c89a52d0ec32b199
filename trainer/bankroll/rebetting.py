"""The same simulation with other bets. Where the bets change no card, that is only arithmetic on its tallies."""

from array import array
from dataclasses import replace

import numpy as np

from trainer.bankroll.scenario import Outcome, Scenario
from trainer.blackjack.simulation.results import Sums

_BET, _NET, _NET_SQUARED = map(Sums._fields.index, ("bet", "net", "net_squared"))


def rebet(played: Outcome, scenario: Scenario) -> Outcome | None:
    """Just what a run of `scenario` would give, if it differs from the one played only in its money. Or else None.

    Its kurtosis is not known, since that is tallied by the shoe.
    """
    simulation, old, new = played.simulation, played.scenario.game, scenario.game
    factors = {}
    for count in simulation.chunks_by_count:
        before, after = old.wager_at(count), new.wager_at(count)
        if (before.boxes, bool(before.bet)) != (after.boxes, bool(after.bet)):
            return None
        if before.bet and (ratio := after.bet / new.bet / (before.bet / old.bet)) != 1:
            factors[count] = float(ratio)
    if (factors and new.last_round_methods) or scenario.seats_taken != played.scenario.seats_taken:
        return None
    chunks, by_count = np.array(simulation.chunks), dict(simulation.chunks_by_count)
    for count, factor in factors.items():
        sums = np.array(by_count[count]).reshape(chunks.shape)
        scaled = sums.copy()
        scaled[:, [_BET, _NET, _NET_SQUARED]] *= factor, factor, factor**2
        chunks += scaled - sums
        by_count[count] = array("d", scaled.tobytes())
    rescaled = [Sums(*chunk)._replace(shoe_net_fourth=0.0) for chunk in chunks.tolist()]
    return Outcome(scenario, replace(simulation, chunks=rescaled, chunks_by_count=by_count))
