"""A simulation as scripts read it."""

import math
from fractions import Fraction
from typing import Any

from trainer.app.simulation.running import Simulated
from trainer.app.simulation.targets import TargetOutlook
from trainer.app.simulation.trips import TripOutlook
from trainer.bankroll.scenario import USUAL_RISK, Scenario
from trainer.blackjack.simulation.results import Estimate
from trainer.options import values_of


def game_document(scenario: Scenario) -> dict[str, Any]:
    return values_of(scenario.game) | {
        "goal": scenario.goal, "seats": scenario.seats_taken, "bankroll": scenario.bankroll,
        "rounds_per_hour": scenario.rounds_per_hour, "wong_minutes": scenario.wong_minutes,
        "shuffling_machine": scenario.shuffling_machine, "assumed": list(scenario.assumed),
        "face_down": scenario.dealing.is_face_down(scenario.game.rules.decks),
    }  # fmt: skip


def sim_document(
    simulated: Simulated,
    risk: Fraction | None = None,
    trip: TripOutlook | None = None,
    target: TargetOutlook | None = None,
) -> dict[str, Any]:
    """`risk` is the one that `bankroll_needed` runs."""
    from trainer.bankroll.cover_prices import visibility_of  # It brings NumPy.

    outcome, seen = simulated._outcome, visibility_of(simulated._outcome)
    scenario, result = outcome.scenario, outcome.simulation
    found = {"affordable": outcome.affordable, "cost_of_simplicity": outcome.simplicity_cost}
    hourly = result.per_hour(outcome.rounds_per_hour)
    return {
        **game_document(scenario),
        "back_counting": scenario.back_counting._asdict() if scenario.back_counting else None,
        "suggestion": vars(outcome.terms) | found if outcome.terms else None,
        "index_set": result.index_set,
        "warnings": [*simulated.remarks, *filter(None, [scenario.game.side_count_notice()])],
        "seed": outcome.seed,
        "rounds": result.rounds,
        "rounds_dealt_per_hour": outcome.rounds_per_hour,
        "rounds_per_second": result.rounds_per_second,
        "ev_per_round": result.ev_per_round.value,
        "standard_error": result.ev_per_round.error,
        **_with_errors(
            sd_per_round=result.sd_per_round, ev_per_hour=hourly.win, sd_per_hour=hourly.sd,
            average_bet=result.average_bet, advantage=result.advantage, share_played=result.share_played,
            score=result.score, n0=result.n0, risk_of_ruin=outcome.risk_of_ruin,
            win_at_equal_risk=outcome.win_at_equal_risk,
        ),
        "risk_of_ruin_interval": outcome.risk_interval,
        "share_walking": result.share_walking,
        "bet_correlation": seen.correlation,
        "jumps": seen.jumps,
        "true_counts": result.true_counts,
        "by_count": [
            {"count": row.deciding, "rounds": row.rounds, "average_bet": row.average_bet}
            | _with_errors(frequency=row.frequency, advantage=row.advantage)
            for row in result.by_count
        ],
        "bankroll_needed": outcome.bankroll_needed(float(risk or USUAL_RISK)),
        "trip": trip._trip.document() if trip else None,
        "target": target._target.money if target else None,
        **_with_errors(chance_of_target=target._target.chance if target else None),
        "hours_to_target": target._target.hours if target else None,
    }  # fmt: skip


def _with_errors(**estimates: Estimate | None) -> dict[str, float | None]:
    """Each figure, and beside it its standard error."""
    return {
        name + ending: estimate[place] if estimate and math.isfinite(estimate[place]) else None
        for name, estimate in estimates.items()
        for place, ending in enumerate(("", "_error"))
    }
