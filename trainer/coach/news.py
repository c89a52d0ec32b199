"""What Today has to tell: how each session went, and at the end what was passed and what improved."""

from collections.abc import Iterator

from trainer.coach.checklist import Checklist
from trainer.coach.course import RUSH_LESSON
from trainer.coach.plan import Plan
from trainer.coach.warm_up import WarmUp
from trainer.options import stage_name
from trainer.practice.lessons.marks import RUSH
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.scorecard import Scorecard
from trainer.practice.lessons.sessions import Session

_NAMED = 4


def how_it_went(session: Session, card: Scorecard) -> str:
    """One line, for the top of the next session's page."""
    score = f"{card.correct} of {card.asked} right"
    if session.is_learning:
        return f"You have learnt “{session.title}”, with {score}."
    if session.drill == RUSH:
        return f"Rush: {card.correct} right."
    if not session.variant:
        return f"{session.title}: {score}."
    if card.passed:
        return f"✓ You passed “{session.title}”, with {score}."
    return f"“{session.title}” is not passed yet, with {score}. {card.shortfalls[0]}"


class News:
    def __init__(self) -> None:
        self.results: list[Result] = []
        self.notices: list[str] = []
        self._first: Plan | None = None
        self._last: Plan | None = None
        self._checklist: Checklist | None = None
        self._put_right: list[str] = []
        self._passed: dict[str, str] = {}  # Titles, by id.
        self._scores: dict[str, list[float]] = {}  # Of each lesson's tests.

    def see(self, plan: Plan) -> None:
        if not self._first:
            self._checklist = plan.learner.checklist(plan.path.goal)  # Now, before any practice changes it.
        self._first, self._last = self._first or plan, plan

    def note(self, session: Session, card: Scorecard) -> None:
        self.results += session.results
        if isinstance(session, WarmUp):
            self._put_right = session.put_right()
        if session.variant and card.finished and session.drill != RUSH:
            self._scores.setdefault(session.lesson_id, []).append(card.correct / max(card.out_of, 1))
            if card.passed:
                self._passed[session.lesson_id] = session.title

    def passed(self) -> list[str]:
        """Lessons that were not passed before, and stages that can now be skipped."""
        if not (self._first and self._last):
            return []
        before, after = self._first.learner.standings, self._last.learner.standings
        new = [each.lesson for name, each in after.items() if each.passed or name in self._passed]
        new = [each for each in new if each.id != RUSH_LESSON and not (each.id in before and before[each.id].passed)]
        new.sort(key=lambda each: [*self._passed, each.id].index(each.id))
        return [f"all of “{stage_name(each.skips)}”" if each.skips else each.title for each in new]

    def improved(self) -> Iterator[str]:
        if not (self._first and self._last):
            return
        before, after = self._first.learner, self._last.learner
        for name, scores in self._scores.items():
            if standing := before.standings.get(name):
                was = standing.best.score if standing.best else scores[0]
                if round(100 * max(scores)) > round(100 * was):
                    yield f"{standing.lesson.title}, from {was:.0%} to {max(scores):.0%}"
        if (
            (old := before.standings.get(RUSH_LESSON))
            and (best := after.standings[RUSH_LESSON].best) != old.best
            and best
        ):
            yield f"your best rush, now {best.brief_score}"
        if (was_met := self._checklist) and (now_met := after.checklist(self._first.path.goal)):
            yield from (f"the standard “{name}” is now met" for name in now_met.met if name not in was_met.met)
        if spots := self._put_right:
            more = f" and {len(spots) - _NAMED} more" * (len(spots) > _NAMED)
            yield f"weak spots that you got right ({', '.join(spots[:_NAMED])}{more})"
