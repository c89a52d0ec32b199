"""Looking for a counting habit across the user's sessions."""

from fractions import Fraction

from trainer.history.database import History
from trainer.history.queries import recent_results
from trainer.practice.kinds.common.habits import find_habit
from trainer.practice.kinds.running_count import RunningCountQuestion

CHECKPOINTS = 200


def counting_habit(database: History, system_id: str) -> str:
    """A sentence about the last 200 checkpoints, or "" when they show no habit."""
    return find_habit(
        [
            (result.question.run(result.game), result.given - result.question.answer)
            for result in recent_results(database, RunningCountQuestion.kind, system_id, CHECKPOINTS)
            if isinstance(result.question, RunningCountQuestion) and isinstance(result.given, Fraction)
        ]
    )
