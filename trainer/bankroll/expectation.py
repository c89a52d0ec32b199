"""What many slightly different players' bets are worth, quickly and with almost no luck in it.

Each is dealt the same few shoes, and every bet wins the estimated edge at its count instead of what the cards give.
That leaves out their plays, so it serves to compare like players and not to judge one.
"""

import math
from collections.abc import Callable, Sequence

from trainer.bankroll.simulator import job_of
from trainer.blackjack.simulation.edge_by_count import EdgeByCount
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Sums
from trainer.blackjack.simulation.seating import Table
from trainer.game.edge import house_edge
from trainer.game.game import Game

_ROUNDS = 25_000


def expected_results(
    game: Game, table: Table, players: Sequence[Flaws], *, seed: int, between: Callable[[], None]
) -> list[tuple[float, float]]:
    """Each player's win and SD in a round, in units. `between` is called before each, and may raise to stop."""
    from trainer.blackjack.simulation import arrays
    from trainer.blackjack.simulation.error_arrays import edges_of, errors_of

    run = job_of(game, table, seed)
    shoe = arrays.new_shoe(run.dealing)
    edges = edges_of(game, EdgeByCount.of(game, house_edge(game.rules).chart_pct))
    results: list[tuple[float, float]] = []
    for flaws in players:
        between()
        tally = arrays.new_tally()
        job = run._replace(errors=errors_of(flaws, game, run.player, edges))
        if not results:
            job.compile()
        job.play_shoes(shoe, 0, 0, _ROUNDS, tally)
        sums = Sums(*tally.sum(axis=0).tolist())
        results.append((sums.mean, math.sqrt(sums.variance)))
    return results
