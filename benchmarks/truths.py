"""True wins, kept between runs, and their check against another simulator: python -m benchmarks.truths

The exit status is 1 if a win is more than three standard errors from the other simulator's, or a risk more than three
points from it.
"""

import hashlib
import json
import math
import os
import sys
from pathlib import Path

from benchmarks.true_win import ROOT, Table, Truth, batches, true_win
from tests.scripted_habits import PERFECT, TIMID, Habits

FOLDER = ROOT / ".truths_cache"
WITHIN = 0.0002  # The standard error, in units a round. It is 50 cents in 100 rounds.
DOLLARS = 2500  # In 100 rounds at $25, for each unit a round.

# From a simulator that shares no code with this one or with Cutcard's. One seat, and 75% dealt.
KNOWN_WINS = {
    "faultless": (PERFECT, 22.45),
    "loses the count in a tenth of the rounds": (Habits(lose=0.1), -14.50),
    "never doubles or splits with 8 units out": (TIMID, -12.20),
}
KNOWN_ERROR = 0.25
MISSES_HIGH_CARDS = Habits(skip_high=0.1)
KNOWN_RISKS = {100_000: 0.19, 50_000: 0.43}  # Of that player, by bankroll.


def kept_truth(habits: Habits, table: Table = Table(), pace: int | None = None, folder: Path = FOLDER) -> Truth:  # noqa: B008
    """The key is how the first half million rounds went, so a change to the simulator leaves no stale truth in use."""
    opening = next(batches(habits, table, pace))
    path = folder / f"{hashlib.sha256(opening.tobytes() + repr(WITHIN).encode()).hexdigest()[:16]}.json"
    if not path.exists():
        truth, draft = true_win(habits, table, pace=pace, within=WITHIN), path.with_suffix(f".{os.getpid()}")
        folder.mkdir(exist_ok=True)
        draft.write_text(json.dumps(truth))
        draft.replace(path)  # Another worker may be reading it.
    return Truth(*json.loads(path.read_text()))


def main() -> int:
    strays = 0
    for name, (habits, known) in KNOWN_WINS.items():
        truth = kept_truth(habits)
        win, error = DOLLARS * truth.win, DOLLARS * truth.error
        strays += abs(win - known) > 3 * math.hypot(error, KNOWN_ERROR)
        print(f"{name}: {win:+.2f} ± {error:.2f} dollars in 100 rounds, against {known:+.2f}")
    for bankroll, known in KNOWN_RISKS.items():
        risk = kept_truth(MISSES_HIGH_CARDS).risk(bankroll / 25)
        strays += abs(risk - known) > 0.03
        print(f"misses one high card in ten, with ${bankroll:,}: a risk of {risk:.1%}, against {known:.0%}")
    return int(bool(strays))


if __name__ == "__main__":
    sys.exit(main())
