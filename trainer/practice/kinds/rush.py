"""A rush: levels that get harder, until the time or the misses run out."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.practice.lessons.cues import Page
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.marks import RUSH
from trainer.practice.lessons.scenes import Agenda
from trainer.practice.lessons.scorecard import Scorecard
from trainer.progress import Progress


class RushSession(DrillSession):
    introduces_parts = False

    def prepare(self, progress: Progress | None = None) -> None:
        super().prepare(progress)
        self.drill = RUSH

    def first_page(self, progress: Progress | None = None) -> Page:
        page = super().first_page(progress)
        return replace(page, blocks=[block for block in page.blocks if not isinstance(block, Agenda)])

    @property
    def planned(self) -> int:
        return len(self.results)

    @property
    def progress(self) -> None:
        return None

    def figures(self) -> Sequence[tuple[str, str]]:
        level = next(number for number, part in enumerate(self.parts, start=1) if part is self.part)
        most = self.lesson and self.lesson.stop_at_misses
        misses = f"{self.misses}/{most}" if most else str(self.misses)
        return ("Level", str(level)), ("Right", str(len(self.results) - self.misses)), ("Misses", misses)

    def scorecard(self, *, finished: bool) -> Scorecard:
        """There is no mark to miss."""
        return Scorecard(self.results, self.planned, finished)
