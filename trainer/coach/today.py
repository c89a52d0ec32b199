"""Today's practice: what is due, the costliest weak spots and the next lesson, fitted to the user's minutes."""

import random
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta

from trainer.coach.course import Standing, standings
from trainer.coach.offers import mode_to_offer
from trainer.coach.plan import current_plan, next_lessons
from trainer.coach.reviews import Review, review_part, spaced
from trainer.coach.selection import Item, Why, chart_items, choose, describe_spot, miss_cost
from trainer.errors import InputError, StorageError
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.history.database import History, open_history
from trainer.history.filters import Filter
from trainer.history.items import Practice, item_days, like_games, summed
from trainer.history.queries import latest_result
from trainer.practice.catalogue.catalogue import LessonFile, find_lesson
from trainer.practice.catalogue.listing import load_listing
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.practice.kinds.registry import lesson_class, skills
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.drills import DrillSession, Part
from trainer.practice.lessons.lesson import Lesson
from trainer.practice.lessons.questions import Question
from trainer.practice.lessons.scorecard import Scorecard
from trainer.practice.lessons.sessions import new_seed
from trainer.progress import Progress, in_parts, part_of
from trainer.settings.model import Settings

TODAY = "today"
LESSON_SHARE = 0.5  # The most of the time that the next lesson takes while there are reviews to do.
_NEARLY_FITS = 1.25
FEEDBACK_SECONDS, MISS_SECONDS, PAGE_SECONDS = 0.6, 5.0, 20.0
CELLS_BEFORE_NEW = 60  # Unseen cells are left to the lessons until the user knows this much of the chart.


@dataclass(kw_only=True)
class TodaySession(DrillSession):
    """`whole_lessons` holds the parts of each lesson that is asked in full, by its variant.

    `learnt` holds the parts that teach a new lesson, by its id.
    """

    whole_lessons: dict[str, tuple[Lesson, list[Part]]] = field(default_factory=dict)
    learnt: dict[str, list[Part]] = field(default_factory=dict)

    def prepare(self, progress: Progress | None = None) -> None:
        """A lesson that turns out to have nothing to ask in this game is left out, and does not stop the rest."""
        for part, step in zip(list(self.parts), in_parts(progress, len(self.parts)), strict=True):
            try:
                if part.lesson:
                    part.lesson.prepare(part.game, step)
            except InputError as error:
                if len(self.parts) == 1:
                    raise
                self.parts = [each for each in self.parts if each is not part]
                self.notices.append(f"{part.title} is left out. {error}")
        self.part = self.parts[0]
        super().prepare(part_of(progress, 1, 1))  # Only the warnings are left, and they can still be stopped.

    def test_with(self, part: Part) -> tuple[Lesson, Sequence[Part]] | None:
        return next((test for test in self.whole_lessons.values() if any(each is part for each in test[1])), None)

    def taught(self) -> list[str]:
        return [lesson_id for lesson_id, parts in self.learnt.items() if any(part.results for part in parts)]

    def cleared(self) -> list[str]:
        return [
            variant
            for variant, (lesson, parts) in self.whole_lessons.items()
            if len(results := [result for part in parts for result in part.results]) == sum(p.planned for p in parts)
            and Scorecard.of(results, len(results), lesson.marks_at(parts[0].game), finished=True).passed
        ]


def plan_today(settings: Settings, today: date | None = None, seed: int | None = None) -> DrillSession:
    today, seed = today or date.today(), new_seed() if seed is None else seed
    game, course = settings.game(), load_listing(settings).lessons
    notices = []
    try:
        with open_history() as database:
            reviews = learnt_items(database, game, today)
            standing = standings(database, course, settings, at_once=True)
    except StorageError as error:
        reviews, standing = {}, list(map(Standing, course))
        notices.append(f"There are no reviews, since {error}")
    ahead = [find_lesson(listed.id) for listed in next_lessons(standing, settings, today)]
    plan = current_plan(standing, settings, today)
    first_reason = f"Next in your plan for {settings.trip:%d %b}." if plan else "Your next lesson."
    if plan and not plan.fits:
        notices.append("There is too little time before your trip to count well, so your plan aims at basic strategy.")
    if ahead and ahead[0].lesson.drill == "table":
        notices.append(f"Your next lesson, {ahead[0].lesson.title}, is played at the table: start it from home.")
    ahead = [entry for entry in ahead if entry.lesson.fits_in_today]

    seconds = 60.0 * settings.daily_minutes
    kept = min(_lesson_seconds(ahead[0].lesson), LESSON_SHARE * seconds) if ahead else 0
    chosen = choose(list(reviews), seconds - kept, most_reviews=3 + settings.daily_minutes // 10)
    parts, chance = [], random.Random(seed)
    for skill in skills():
        if items := [item for item in chosen if item.skill == skill]:
            order = list(spaced({reviews[item]: chosen[item] for item in items}, chance))
            parts.append(review_part(skill, order, game, f"{seed}/{skill}", explain_choice(items)))
    seconds -= sum(item.seconds * count for item, count in chosen.items())

    whole_lessons, learnt = {}, {}
    for number, entry in enumerate(ahead):
        lesson, needed = entry.lesson, _lesson_seconds(entry.lesson)
        if number and seconds < needed / 2:
            break
        reason = "There is time for this one too." if number else first_reason
        if mode_to_offer(entry, settings) is Mode.LEARN:
            share = min(seconds / needed, 1)
            learnt[entry.id] = _parts_of(entry, settings, seed + number + len(ahead), share)
            for part in learnt[entry.id]:
                part.is_learning = True
            learnt[entry.id][0].reason = f"{reason} Learn it first, with no clock."
            parts, seconds, reason = parts + learnt[entry.id], seconds - needed * share, "Now the test."
            if needed > _NEARLY_FITS * seconds:
                break
        # A lesson that nearly fits is asked whole, so that it can be cleared.
        share = 1 if needed <= _NEARLY_FITS * seconds or number else seconds / needed
        own = _parts_of(entry, settings, seed + number, share)
        own[0].reason = reason if share == 1 else "A taste of your next lesson, which is too long for today."
        if share == 1:
            whole_lessons[lesson.variant(settings)] = lesson, own
        parts, seconds = parts + own, seconds - needed * share
    return TodaySession.of_parts(
        TODAY, "Today", parts, seed, settings=settings, notices=notices, whole_lessons=whole_lessons, learnt=learnt
    )


def _parts_of(entry: LessonFile, settings: Settings, seed: int, share: float) -> list[Part]:
    parts = DrillSession.of(entry.id, entry.lesson, settings, seed).parts
    for part in parts:
        part.planned = max(round(part.planned * share), 1)
    return parts


def learnt_items(database: History, game: Game, today: date) -> dict[Item, Review]:
    """All that the user has practised in games like this one, and can be asked again."""
    # Tomorrow may be a flight west. An answer dated later is a wrong clock's, and would never fall due.
    so_far = Filter(until=today + timedelta(1))
    reviews: dict[Item, Review] = {}
    for skill, facts in skills().items():
        kind = lesson_class(skill)
        if kind.needs_balanced_count and not game.system.is_balanced:
            continue
        games = like_games(database, skill, game)
        if not (days := item_days(database, skill, games, so_far)):
            continue
        total = summed(day for each in days.values() for day in each)
        if skill == BasicStrategyLesson.kind:
            # Answers at these rules mean that the chart has been solved, so it is only read here.
            items = chart_items(load_solution(game.rules), days, today, _question_seconds(skill, total))
            reviews |= {item: Review(item.name) for item in items if item.days or len(days) >= CELLS_BEFORE_NEW}
            continue
        for name, seen in days.items():
            last = latest_result(database, skill, name, games)
            if last and _can_come_back(last.question):
                flashes = 0.0
                with suppress(InputError):
                    flashes = kind.with_keys(**kind.review_keys(name, last)).seconds_shown
                usual_cost = facts.cost * float(last.question.bet_out(game) / game.bet)
                cost, seconds = miss_cost(seen, usual_cost), _question_seconds(skill, total, flashes)
                reviews[Item(skill, name, seen, today, facts.frequency / len(days), cost, seconds)] = Review(name, last)
    return reviews


def _can_come_back(question: Question) -> bool:
    """Not so a side count or a challenge, which names no topic and cannot be asked out of its place."""
    standalone = question.standalone()
    return question.item != question.kind or (standalone is not None and standalone.item == question.item)


def _question_seconds(skill: str, total: Practice, flashes: float = 0) -> float:
    """At the user's own speed, allowing for misses to be read and asked again."""
    slow = skills()[skill].slow
    once = flashes + min(max(total.speed or slow, slow / 4), 2 * slow) + FEEDBACK_SECONDS
    return once + total.missed / total.asked * (MISS_SECONDS + once)


def _lesson_seconds(lesson: Lesson) -> float:
    """For someone new to it, who answers slowly and misses one in ten."""
    seconds = PAGE_SECONDS
    for step in lesson.steps():
        once = step.seconds_shown + (step.skill.slow if step.skill else 5) + FEEDBACK_SECONDS
        seconds += step.planned * (once + (MISS_SECONDS + once) / 10)
    return seconds


def explain_choice(items: Sequence[Item]) -> str:
    """One line, which names the worst spot. Upkeep is only worth a mention where there is no better reason."""
    counts = Counter(item.why for item in items)
    reasons = {Why.DUE: "due for review", Why.NEW: "new", **({} if counts[Why.WEAK] else {Why.UPKEEP: "to keep sharp"})}
    sentences = [", ".join(f"{counts[why]} {words}" for why, words in reasons.items() if counts[why])]
    if counts[Why.WEAK]:
        name, record = describe_spot(max((item for item in items if item.is_weak), key=lambda item: item.loss))
        more = f" and {counts[Why.WEAK] - 1} more" if counts[Why.WEAK] > 1 else ""
        sentences.insert(0, f"Weak: {name} ({record}){more}")
    return " ".join(f"{sentence}." for sentence in sentences if sentence)
