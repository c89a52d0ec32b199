"""How often the readiness report is right about scripted players: python -m benchmarks.verdicts [--seed N]

Each player sits the shipped lessons and tables, and `benchmarks.true_win` says what they really win. The exit status
is 1 if a loser is called ready, or if under 90% of the intervals hold the truth or of the planted leaks rank first.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks.true_win import true_win
from tests.scripted_player import ENOUGH, PERFECT, Habits, play_rounds, practise
from trainer.coach.readiness.player import read_player
from trainer.coach.readiness.report import ROUNDS, SEED, Readiness, assess
from trainer.files.cache import cached_document
from trainer.scenario import Scenario
from trainer.settings import change_settings, load_settings

TRUE_ROUNDS = 120_000_000
MONEY_AN_HOUR = 25 * 100
TABLES = ("fifty-rounds", "with-company", "final-exam", "full-table")
COUNT, DECKS, DIVISION, BETS, PLAYS = "running-count", "deck-estimation", "true-count", "betting", "basic-strategy"
SMALL_ERRORS = {"slip": 0.001, "tray_noise": 0.15, "divide_high": 0.02, "divide_low": 0.02, "miss_double": 0.01}


class Script(NamedTuple):
    """`leak` is the skill of the planted habit, if there is one."""

    sort: str
    leak: str | None
    habits: dict[str, float]


def scripts(sort: str, *planted: tuple[str | None, dict[str, float]], beside: dict[str, float] | None = None):
    return [Script(sort, leak, (beside or {}) | habits) for leak, habits in planted]


SCRIPTS = [
    *scripts("sound", (None, {}), (None, SMALL_ERRORS), (None, {"slip": 0.001}), (None, {"tray_noise": 0.2})),
    *scripts(
        "one-sided",
        (DIVISION, {"drop_minus": 0.5}),
        (DIVISION, {"drop_minus": 0.2}),
        (DIVISION, {"drop_minus": 1}),
        (DIVISION, {"divide_low": 0.9}),
        (BETS, {"top_bet": 4}),
        (BETS, {"top_bet": 2}),
        (BETS, {"halve_raises": 0.9}),
        (BETS, {"chase": 0.1}),
        (BETS, {"chase": 0.04}),
        (BETS, {"chase_loss": 0.2}),
        (COUNT, {"lose": 0.13}),
        (COUNT, {"lose": 0.02}),
        (COUNT, {"slip": 0.04, "slip_up": 0}),
        (COUNT, {"slip": 0.05, "slip_up": 1}),
        (COUNT, {"slip_below_zero": 0.1, "slip_up": 0.9}),
        (COUNT, {"skip_ace": 0.7}),
        (DECKS, {"tray_bias": 0.5}),
        ("indices", {"indices_known": 0}),
        ("insurance", {"always_insure": 1}),
        ("insurance", {"never_insure": 1}),
        (PLAYS, {"miss_double": 0.6}),
        (PLAYS, {"stand_stiff": 0.8}),
        (PLAYS, {"miss_split": 1}),
    ),
    *scripts(
        "bursty",
        (COUNT, {"burst": 0.01}),
        (COUNT, {"burst": 0.03}),
        (COUNT, {"burst": 0.008, "slip_up": 0}),
        (COUNT, {"burst": 0.01, "slip_up": 1}),
        (COUNT, {"burst": 0.005, "slip_up": 0.1, "lose": 0.01}),
    ),
    # These are faultless in every drill but the count at a casino's pace, and practise four times as much.
    *scripts(
        "pace-dependent",
        (COUNT, {"slip": 0.06, "slip_up": 0.2}),
        (COUNT, {"lose": 0.05}),
        (DIVISION, {"drop_minus": 0.5}),
        (BETS, {"top_bet": 4}),
        (BETS, {"chase": 0.1}),
        (PLAYS, {"miss_double": 0.7}),
        (DECKS, {"tray_bias": 0.6}),
        ("insurance", {"always_insure": 1}),
    ),
    *scripts(
        "mixed",
        (DIVISION, {"drop_minus": 0.4, "indices_known": 6}),
        (BETS, {"top_bet": 4, "tray_bias": 0.1}),
        (BETS, {"chase": 0.1, "slip": 0.005}),
        (COUNT, {"lose": 0.06, "top_bet": 8}),
        (COUNT, {"slip": 0.04, "slip_up": 0.1, "never_insure": 0.5}),
        (PLAYS, {"miss_double": 0.6, "stand_stiff": 0.3, "drop_minus": 0.05}),
        ("insurance", {"always_insure": 1, "indices_known": 10}),
        (DECKS, {"tray_bias": 0.7, "tray_noise": 0.3}),
        beside=SMALL_ERRORS,
    ),
]


def use_home(home: Path) -> None:
    os.environ["CUTCARD_HOME"] = str(home)


def leave_history(script: Script, home: Path, cache: Path, seed: int) -> None:
    """From the least evidence that gives a verdict to three times as much."""
    home.mkdir()
    (home / "cache").symlink_to(cache)
    use_home(home)
    change_settings(bankroll="40000")
    habits, effort = Habits(**script.habits), random.Random(seed).choice((1, 2, 3))
    lessons = {name: effort * sittings for name, sittings in ENOUGH.items()}
    play_rounds(habits, 150 * effort, seed=seed, lessons=TABLES)
    if script.sort == "pace-dependent":
        practise(habits, {"casino-pace": lessons.pop("casino-pace")}, seed=seed)
        lessons |= {"running-count-basics": 5, "running-count-steady": 5}
        practise(PERFECT, {name: 4 * sittings for name, sittings in lessons.items()}, seed=seed)
    else:
        practise(habits, lessons | {"negative-counts": effort, "count-to-bet": effort}, seed=seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="fixes the players' luck in their lessons")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="that the report plays")
    parser.add_argument("--keep", type=Path, help="a folder in which true wins and histories are kept between runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        (folder / "cache").mkdir(parents=True, exist_ok=True)
        homes = [folder / f"{arguments.seed}-{number}" for number in range(len(SCRIPTS))]
        with ProcessPoolExecutor() as pool:
            jobs = [
                pool.submit(leave_history, script, home, folder / "cache", 100 * arguments.seed + number)
                for number, (script, home) in enumerate(zip(SCRIPTS, homes, strict=True))
                if not home.exists()
            ]
            for job in jobs:
                job.result()
        return judge(homes, arguments.rounds)


def judge(homes: list[Path], rounds: int) -> int:
    losers = false_ready = covered = judged = planted = first = sound_ready = 0
    slowest = 0.0
    for number, (script, home) in enumerate(zip(SCRIPTS, homes, strict=True)):
        use_home(home)
        habits, own = Habits(**script.habits), load_settings()
        truth, error, _ = cached_document(f"true-{number}", lambda h=habits: true_win(h, TRUE_ROUNDS), repr(habits))
        truth, started = truth * MONEY_AN_HOUR, time.perf_counter()
        report = assess(read_player(own.game()), Scenario(own.game(), own.bankroll, 100, rounds, seed=SEED))
        slowest = max(slowest, time.perf_counter() - started) if number > 1 else 0  # The first two compile.
        is_ready = report.verdict is Readiness.READY
        losers, false_ready = losers + (truth <= 0), false_ready + (is_ready and truth <= 0)
        sound_ready += is_ready and not script.leak
        planted += bool(script.leak)
        print(f"{script.sort} {script.habits}\n  really {truth:+.1f} ± {error * MONEY_AN_HOUR:.1f}; {report.verdict}")
        if not report.you:
            continue
        win, top = report.you.win, report.leaks[0].finding
        holds, ranks = win.low <= truth <= win.high, top.skill.id == script.leak
        judged, covered, first = judged + 1, covered + holds, first + ranks
        print(f"  reported {win.value:+.1f} ({win.low:+.1f} to {win.high:+.1f}){'' if holds else '  MISSED'}")
        if not top.is_clean:
            cost, wrong = report.leaks[0].at_equal_risk.value, "" if ranks or not script.leak else "  NOT THE PLANTED"
            print(f"  first leak, {cost:.1f}: {top.describe()}{wrong}", flush=True)
    print(
        f"{len(SCRIPTS)} players, {judged} with figures. Losers called ready: {false_ready} of {losers}. "
        f"Sound players called ready: {sound_ready} of {len(SCRIPTS) - planted}.\n"
        f"Intervals that hold the truth: {covered} of {len(SCRIPTS)}. Planted leak first: {first} of {planted}. "
        f"Slowest report: {slowest:.0f} s."
    )
    return int(bool(false_ready) or covered < 0.9 * len(SCRIPTS) or first < 0.9 * planted)


if __name__ == "__main__":
    sys.exit(main())
