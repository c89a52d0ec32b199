"""What the user has practised and is weak at, for a review or for a table to deal."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from trainer.coach.reviews import Review
from trainer.coach.selection import CELLS, Item, Why, chart_items, describe_spot, miss_cost, without_plain_repeats
from trainer.errors import InputError, StorageError
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.history.database import History, open_history
from trainer.history.filters import Filter
from trainer.history.items import Practice, item_days, like_games, summed
from trainer.history.queries import latest_result
from trainer.options import Goal
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.practice.kinds.betting import first_raise
from trainer.practice.kinds.registry import lesson_class, skills
from trainer.practice.kinds.table.state import TableState
from trainer.practice.kinds.table.weak_spots import WeakSpots
from trainer.practice.lessons.lesson import FEEDBACK_SECONDS, MISS_SECONDS
from trainer.practice.lessons.questions import Question
from trainer.practice.lessons.sessions import Session
from trainer.text.spellings import parse_number

_MOST_CELLS = 8
_BASIC_SKILLS = ("hand-reading", "basic-strategy", "quiz")
CELLS_BEFORE_NEW = 60  # Unseen cells are left to the lessons until the user knows this much of the chart.


def learnt_items(database: History, game: Game, today: date, goal: Goal = Goal.COUNT) -> dict[Item, Review]:
    """All that the user has practised in games like this one, and can be asked again."""
    # Tomorrow may be a flight west. An answer dated later is a wrong clock's, and would never fall due.
    so_far = Filter(until=today + timedelta(1))
    reviews: dict[Item, Review] = {}
    for skill, facts in skills().items():
        kind = lesson_class(skill)
        if kind.needs_balanced_count and not game.system.is_balanced:
            continue
        if goal is Goal.BASIC and skill not in _BASIC_SKILLS:
            continue
        games = like_games(database, skill, game)
        if not (days := item_days(database, skill, games, so_far)):
            continue
        total = summed(day for each in days.values() for day in each)
        if skill == BasicStrategyLesson.kind:
            # Answers at these rules mean that the chart has been solved, so it is only read here.
            solution = load_solution(game.rules)
            items = chart_items(solution, days, today, _question_seconds(skill, total))
            items = without_plain_repeats(items, solution)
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


def aim_at_weak_spots(session: Session, today: date) -> None:
    """For a table whose lesson asks for that. With no history to read, its shoes are the usual ones."""
    if not (isinstance(session, TableState) and session.lesson.weak_spots):
        return
    goal, items = session.lesson.goal, []
    with suppress(StorageError), open_history() as database:
        items = list(learnt_items(database, session.game, today, goal))
    weak = sorted((item for item in items if item.is_weak), key=lambda item: -item.loss)
    names = [item.name for item in weak]
    bets = [math.floor(parse_number(name.removeprefix("count "))) for name in names if name.startswith("count ")]
    top = session.game.ramp.steps[-1][0]
    session.weak_spots = WeakSpots(
        cells=[CELLS[name] for name in dict.fromkeys(names) if name in CELLS][:_MOST_CELLS],
        # A flat bettor must be seen to decline it, and is seldom offered it.
        insurance=goal is Goal.BASIC or "insurance" in names,
        high_count=max((count for count in bets if first_raise(session.game) <= count <= top), default=None),
        negative_counts="negative counts" in names,
    )
