"""Passes from before the user changed their game. A pass stands if the change touches none of the lesson's answers."""

import random
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from trainer.coach.reviews import Review, review_part, spaced
from trainer.coach.selection import CELLS
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.history.damage import or_none
from trainer.history.database import History
from trainer.history.queries import settings_of, stored_games
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.practice.kinds.deviations import DeviationsLesson
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.lesson import Lesson, task_of
from trainer.practice.lessons.sessions import new_seed
from trainer.settings.model import Settings
from trainer.text.spellings import counted

_TIMES_ASKED = 2

# An answer that differs: the number of the lesson's step, and the item, or "" for a change that is no single item.
Change = tuple[int, str]


def _changes(lesson: Lesson, then: Settings, now: Settings) -> list[Change]:
    changes = []
    for number, step in enumerate(lesson.steps()):
        if not step.unsuitable(game := step.game(now)):
            before = {} if step.unsuitable(step.game(then)) else step.answer_key(step.game(then))
            changes += [(number, item) for item, answer in step.answer_key(game).items() if before.get(item) != answer]
    return changes


def passes_elsewhere(
    database: History, lesson_ids: Iterable[str], passed: Collection[str], settings: Settings
) -> dict[str, tuple[str, list[Change]]]:
    """For each lesson that was passed in another game, the nearest such game and the answers that differ from it.

    `passed` holds the variants that the user has passed. It may have to solve charts, so it can take seconds.
    """
    games = [(game.describe(), settings_of(game)) for game in stored_games(database).values()]
    # A game whose penetration was assumed has the variants of one with none given.
    games += [(name, then.model_copy(update={"penetration": None})) for name, then in games]
    tasks = [or_none(partial(task_of, variant)) for variant in passed]
    found = {}
    for lesson_id in lesson_ids:
        lesson = find_lesson(lesson_id).lesson
        forms = [form for form in (lesson, *lesson.earlier_forms()) if form.task() in tasks]
        candidates: dict[str, tuple[str, list[Change]]] = {}
        for (name, then), form in product(games, forms):
            with suppress(InputError):  # That game's system or index set may be gone.
                if (variant := form.variant(then)) in passed and variant not in candidates:
                    candidates[variant] = name, _changes(lesson, then, settings)
        if candidates:
            found[lesson_id] = min(candidates.values(), key=lambda candidate: len(candidate[1]))
    return found


@dataclass(kw_only=True)
class ChangesSession(DrillSession):
    """`clears` holds, by variant, the skills and items that a lesson needs right for its pass to carry over."""

    clears: Mapping[str, set[tuple[str, str]]] = field(default_factory=dict)

    def cleared(self) -> list[str]:
        if len(self.results) < self.planned:
            return []
        missed = {(each.question.skill, each.question.item) for each in self.results if not each.grade.correct}
        return [variant for variant, items in self.clears.items() if not items & missed]


def changes_session(changed: Mapping[str, Iterable[Change]], settings: Settings) -> DrillSession:
    """A short drill of only the cells and indices that differ. `changed` is by lesson id."""
    groups: dict[tuple[str, str], tuple[Game, dict[str, None]]] = {}
    clears = {}
    for lesson_id, changes in changed.items():
        lesson, items = find_lesson(lesson_id).lesson, set()
        for number, item in changes:
            step = lesson.steps()[number]
            skill = DeviationsLesson.kind if isinstance(step, DeviationsLesson) else BasicStrategyLesson.kind
            items.add((skill, item))
            if item in CELLS or (item and skill == DeviationsLesson.kind):
                game = step.game(settings)
                groups.setdefault((skill, str(game.rules)), (game, {}))[1][item] = None
        # A table lesson tests every skill at once, which a few cells cannot stand in for.
        if lesson.drill != "table" and all(item for _, item in items):
            clears[lesson.variant(settings)] = items
    seed, parts = new_seed(), []
    for (skill, rules), (game, asked) in groups.items():
        order = list(spaced({Review(item): _TIMES_ASKED for item in asked}, random.Random(seed)))
        reason = f"{counted(len(asked), 'answer')} changed at {rules}: {', '.join(asked)}."
        parts.append(review_part(skill, order, game, f"{seed}/{skill}", reason))
    return ChangesSession.of_parts("changes", "What changed in your game", parts, seed, clears=clears)
