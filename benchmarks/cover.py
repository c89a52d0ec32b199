"""Cover and the bet table, against full runs: python -m benchmarks.cover [ROUNDS]"""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace

from trainer.app.simulation import bet_table
from trainer.app.simulation.running import SimRequest, scenario_of
from trainer.bankroll.cover_prices import price_covers
from trainer.blackjack.counting.cover import COMMON_COVER, Cover, CoverRule

SETS = (
    "no-cut-after-win", "no-raise-after-loss", "double-at-most halve-at-most hold-at-shuffle", str(COMMON_COVER),
    f"{COMMON_COVER} double-at-most", f"{COMMON_COVER} double-at-most hold-at-shuffle", " ".join(CoverRule),
)  # fmt: skip
GAME = {"rules": "6D H17 DAS", "penetration": "75%", "seats": 1, "bankroll": 20_000}


def speeds() -> None:
    runs = {cover: [] for cover in ("none", str(COMMON_COVER), SETS[-1])}
    for _ in range(5):
        for cover, found in runs.items():
            request = SimRequest(GAME | {"cover": cover}, rounds=20_000_000, threads=1)
            found.append(scenario_of(request).run().simulation.rounds_per_second / 1e6)
    for cover, found in runs.items():
        speed = statistics.median(found)
        print(f"{speed:.1f} million rounds a second, {speed / statistics.median(runs['none']):.0%}: {cover}")


def prices(rounds: int) -> None:
    usual = scenario_of(SimRequest(GAME))
    quick = {price.cover: price for price in price_covers(usual)[1]}
    bare = replace(usual, rounds=rounds, seed=2).run().simulation
    print("Shares of the win, and at equal risk: the quick price, and then a full run's")
    for cover in map(Cover.parse, SETS):
        full = (
            replace(usual, game=usual.game.model_copy(update={"cover": cover}), rounds=rounds, seed=2).run().simulation
        )
        print(
            f"{quick[cover].win:.3f} {full.total.mean / bare.total.mean:.3f}   "
            f"{quick[cover].at_equal_risk:.3f} {full.score.value / bare.score.value:.3f}   "
            f"win {full.total.mean:.5f} SD {full.sd_per_round.value:.3f} bet {full.average_bet.value:.3f}   {cover}"
        )


def changes() -> None:
    table, times = bet_table.open_bet_table(SimRequest(GAME)), []
    for turn in range(300):
        started = time.perf_counter()
        if turn % 3 == 0:
            table = bet_table.set_bet(table, table.rows[turn // 3 % len(table.rows)].at, str(turn % 7 + 1))
        elif turn % 3 == 1:
            table = bet_table.set_unit(table, str(5 + turn % 40))
        else:
            table = bet_table.set_bankroll(table, str(10_000 + turn))
        times.append(1000 * (time.perf_counter() - started))
    p99 = statistics.quantiles(times, n=100)[98]
    print(f"A change in the bet table: median {statistics.median(times):.0f} ms, p99 {p99:.0f} ms")
    rerun = bet_table.rerun_bets(table)
    print(f"Its figures {'are' if rerun.figures == table.figures else 'ARE NOT'} those of a full run")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        speeds()
        changes()
        prices(int(float(sys.argv[1])) if sys.argv[1:] else 400_000_000)
