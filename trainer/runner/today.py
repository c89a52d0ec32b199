"""How Today ends: with what was passed, what improved and what is next."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.coach.advice import distance
from trainer.coach.steps import Action, next_step
from trainer.coach.today import Today
from trainer.practice.lessons.scorecard import Scorecard
from trainer.runner.summary import Figure, Outcome, Summary
from trainer.text.spellings import counted


@dataclass(frozen=True)
class TodaySummary(Summary):
    minutes: int = 0
    passes: int = 0

    @property
    def outcome(self) -> Outcome:
        return (
            Outcome("Done for today", True) if self.scorecard.finished else Outcome("Stopped, with your answers kept")
        )

    @property
    def figures(self) -> list[Figure]:
        card = self.scorecard
        right = Figure(
            "Right, with aids" if self.was_learning else "Right, with no aids", f"{card.correct}/{card.asked}"
        )
        return [Figure("Practised", counted(self.minutes, "minute")), right, Figure("Passed", str(self.passes))]


def summarise_today(today: Today, problems: Sequence[str], *, finished: bool) -> Summary | None:
    """None if nothing was answered. `problems` say why any of it was not saved."""
    news = today.news
    if not (results := [each for each in news.results if not each.is_learning] or news.results):
        return None
    # Someone who leaves is not kept waiting.
    plan = today.read_plan(at_once=not finished)
    passed, improved, step = news.passed(), list(news.improved()), next_step(plan)
    notes = [f"UNSAVED: {problem}" for problem in dict.fromkeys(problems)]
    notes.append(
        f"✓ Passed: {', '.join(passed)}." if passed else "Nothing new was passed, which is usual on some days."
    )
    notes.append(f"Improved: {'; '.join(improved)}." if improved else "")
    if plan.learner.is_whole:
        coming = plan.coming() or "a review"
        notes.append(f"Next: {coming if step.action is Action.TODAY else step.title}. {distance(plan)}.")
    card, minutes = Scorecard(results, len(results), finished), max(round(today.minutes_spent), 1)
    return TodaySummary("Today", card, None, None, True, [*notes, *news.notices], minutes=minutes, passes=len(passed))
