"""The question that is put before a costly session is left. It is no break: its time is taken from the play."""

import math

from trainer.practice.lessons.cues import Ask, Form
from trainer.practice.lessons.questions import Choice
from trainer.practice.lessons.scenes import Scene

STAY, LEAVE = Choice("No, play on", "stay"), Choice("Yes, leave", "leave")
_SHORTEST_LOOK, _LONGEST_LOOK = 3.0, 6.0
_KEPT_TO_ANSWER = 3.0


def doubt(cost: str, seconds_to_answer: float = math.inf) -> Ask:
    """It covers the cards. Left alone it gives way to the play, if it can while there is still time to answer."""
    allowed = min(max(seconds_to_answer - _KEPT_TO_ANSWER, _SHORTEST_LOOK), _LONGEST_LOOK)
    scene = Scene(words=f"{cost} This is no break: the clocks are running.")
    return Ask("Leave?", Form.CHOICE, scene, (STAY, LEAVE), allowed, default=STAY.answer)
