"""Set the instant estimate of a game's win beside the simulator's: python -m benchmarks.outlook

The exit status is 1 if an estimate strays beyond its stated margin and two of the simulator's standard errors.
"""

import sys

from trainer.bankroll.outlook import estimate_outlook
from trainer.bankroll.scenario import Scenario
from trainer.settings.model import Settings

ROUNDS = 100_000_000
GAMES = [
    {"rules": "6D H17 DAS"},
    {"rules": "6D H17 DAS", "indices": "none"},
    {"rules": "6D H17 DAS 6:5"},
    {"rules": "6D H17 DAS", "ramp": "1:1 2:2 3:4"},
    {"rules": "6D H17 DAS", "ramp": "0:0 1:1 2:2 3:4 4:8"},
    {"rules": "6D H17 DAS", "penetration": "50%"},
    {"rules": "6D S17 DAS LS RSA", "penetration": "85%"},
    {"rules": "6D S17 DAS LS RSA", "penetration": "85%", "indices": "none"},
    {"rules": "8D H17 NDAS", "penetration": "70%"},
    {"rules": "6D H17 DAS", "system": "ko"},
    {"rules": "6D H17 DAS", "system": "zen", "indices": "none"},
    {"rules": "6D H17 DAS", "system": "hi-opt-2"},
    {"rules": "2D H17 DAS", "penetration": "65%"},
    {"rules": "2D H17 DAS", "penetration": "65%", "indices": "none"},
    {"rules": "2D H17 NDAS", "penetration": "50%", "system": "red-7"},
    {"rules": "1D S17 DAS", "penetration": "60%"},
    {"rules": "1D H17 NDAS", "penetration": "60%", "indices": "none"},
    {"rules": "1D H17 NDAS 6:5", "penetration": "50%"},
    {"rules": "6D H17 DAS", "seats": "7"},
    {"rules": "6D H17 DAS", "seats": "5", "wong_out": "-2"},
    {"rules": "2D H17 DAS", "seats": "6", "penetration": "50%"},
]


def main() -> int:
    strays, widest = 0, 0.0
    for choices in GAMES:
        scenario = Scenario.of(Settings().changed(**choices), ROUNDS)
        estimate = estimate_outlook(scenario.game, walk=scenario.table.walk, seats=scenario.seats_taken)
        simulated = scenario.run().simulation
        win, error = simulated.ev_per_round
        gap = (estimate.win - win) / estimate.average_bet
        strays += abs(estimate.win - win) > estimate.margin + 2 * error
        widest = max(widest, abs(gap))
        print(
            f"{' '.join(choices.values()):<42} win {estimate.win:+.4f} against {win:+.4f} ({gap:+.2%} of the bet), "
            f"SD {estimate.variance**0.5:.2f} against {simulated.sd_per_round.value:.2f}"
        )
    print(f"widest gap: {widest:.2%} of the average bet")
    return int(bool(strays))


if __name__ == "__main__":
    sys.exit(main())
