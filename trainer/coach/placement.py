"""Reading a placement test."""

from trainer.practice.scorecard import Scorecard
from trainer.practice.session import Session
from trainer.settings import STAGES


def placed_stage(session: Session) -> str:
    """The stage of the first part that missed the mark, or the one after the last."""
    stage = STAGES[0]
    for part in session.parts:
        stage = (part.lesson and part.lesson.stage) or stage
        if not Scorecard.of(part.results, part.planned, session.marks, finished=True).passed:
            return stage
    return STAGES[min(STAGES.index(stage) + 1, len(STAGES) - 1)]
