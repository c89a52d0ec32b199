"""The review that opens Today: what is due, and the costliest weak spots, in short runs of one skill after another."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace

from trainer.coach.reviews import Review, review_part, spaced
from trainer.coach.selection import Item, Why, choose, describe_spot
from trainer.coach.weak_spots import explain_choice
from trainer.game.game import Game
from trainer.practice.kinds.registry import skills
from trainer.practice.lessons.cues import Page
from trainer.practice.lessons.drills import DrillSession, Part
from trainer.practice.lessons.scenes import AgendaItem
from trainer.progress import Progress

TODAY = "today"
_IN_A_RUN = 6  # Questions of one skill. With fewer, the keys to press would keep changing.
_MOST_REVIEWS = 2


@dataclass(kw_only=True)
class WarmUp(DrillSession):
    """`page` is the one that Today opens on."""

    agenda: list[AgendaItem]
    weak: list[Item]
    page: Page | None = None

    @classmethod
    def chosen_from(cls, reviews: Mapping[Item, Review], seconds: float, game: Game, seed: int) -> "WarmUp | None":
        """What is known, and not yet due, is left alone."""
        chosen = choose([item for item in reviews if item.why is not Why.UPKEEP], seconds, _MOST_REVIEWS)
        chance, agenda = random.Random(seed), []
        runs: list[tuple[float, Part]] = []
        for skill, facts in skills().items():
            if not (items := [item for item in chosen if item.skill == skill]):
                continue
            order = list(spaced({reviews[item]: chosen[item] for item in items}, chance))
            agenda.append(AgendaItem(facts.name, len(order), explain_choice(items)))
            for first in range(0, len(order), _IN_A_RUN):
                part = review_part(skill, order[first : first + _IN_A_RUN], game, f"{seed}/{skill}/{first}", "")
                runs.append(((first + _IN_A_RUN * chance.random()) / len(order), replace(part, title="")))
        if not runs:
            return None
        parts = [part for _, part in sorted(runs, key=lambda run: run[0])]
        weak = [item for item in chosen if item.is_weak]
        return cls.of_parts(TODAY, "Today's review", parts, seed, agenda=agenda, weak=weak)

    def first_page(self, progress: Progress | None = None) -> Page:
        return self.page or super().first_page(progress)

    def put_right(self) -> list[str]:
        """The weak spots that were asked and never missed, the costliest first."""
        marks: dict[tuple[str, str], list[bool]] = {}
        for result in self.results:
            marks.setdefault((result.question.skill, result.question.item), []).append(result.grade.correct)
        mended = (item for item in self.weak if all(marks.get((item.skill, item.name), [False])))
        named = (item for item in mended if item.skill != "quiz")  # Its name would be the whole question.
        return [describe_spot(item)[0] for item in sorted(named, key=lambda item: -item.loss)]
