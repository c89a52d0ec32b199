"""What the coach assumes about each skill. These are round figures for ranking and timing, and never shown as money."""

from typing import NamedTuple

STRATEGY, DEVIATIONS, RUNNING_COUNT = "basic-strategy", "deviations", "running-count"


class Skill(NamedTuple):
    name: str
    slow: float  # Seconds beyond which a right answer is not yet fluent.
    frequency: float  # Uses in a round of play, shared among the skill's items. Chart cells have their own.
    cost: float  # In bets, of a miss that has no price of its own.
    batch: int  # Questions that make one review. A fact needs one; a procedure needs a few.


SKILLS = {
    "hand-reading": Skill("Reading hands", 6, 1, 0.005, 2),
    STRATEGY: Skill("Basic strategy", 3, 1, 0.05, 1),
    "card-values": Skill("Card values", 2, 5, 0.002, 2),
    RUNNING_COUNT: Skill("Running count", 4, 1, 0.01, 2),
    "countdown": Skill("Countdown", 40, 0.1, 0.01, 1),
    "deck-estimation": Skill("Deck estimation", 5, 1, 0.003, 2),
    "true-count": Skill("True count", 5, 1, 0.005, 3),
    "betting": Skill("Betting", 4, 1, 0.01, 1),
    DEVIATIONS: Skill("Deviations", 4, 0.2, 0.05, 2),
}


def skill_name(skill: str) -> str:
    return SKILLS[skill].name if skill in SKILLS else skill.replace("-", " ").capitalize()
