"""The user's course as a plain list. It is cached, since reading every lesson adds a third of a second to start-up."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from trainer.settings.model import Settings
from trainer.storage.cache import cached_document
from trainer.storage.folders import SHELVES, data_folder, shipped_folder, yaml_files

_USUAL_TIME_TO_MASTER = 20 * 60


class Listed(NamedTuple):
    id: str
    title: str
    description: str
    stage: str | None
    terms: list[str]
    variant: str
    variants_before: list[str]  # From before each key that made it harder, the oldest first.
    priority: str
    minutes: float  # That it takes a newcomer to master.
    drill: str
    sitting: float  # Minutes.
    skips: str | None
    fits_in_today: bool


class CourseList(NamedTuple):
    """The lessons that make sense for the user's system and game, and what is wrong with any files."""

    lessons: list[Listed]
    problems: list[str]


def load_listing(settings: Settings) -> CourseList:
    def compute() -> list[Any]:
        from trainer.practice.catalogue.catalogue import load_catalogue

        catalogue = load_catalogue()
        lessons = [
            Listed(
                id=entry.id,
                title=lesson.title,
                description=lesson.description,
                stage=lesson.stage,
                terms=lesson.terms(),
                variant=lesson.variant(settings),
                variants_before=[earlier.variant(settings) for earlier in lesson.earlier_forms()],
                priority=lesson.priority,
                minutes=(lesson.time_to_master or _USUAL_TIME_TO_MASTER) / 60,
                drill=lesson.drill,
                sitting=lesson.usual_seconds(lesson.steps()[0].game(settings)) / 60,
                skips=lesson.skips,
                fits_in_today=lesson.fits_in_today,
            )
            for entry in catalogue.entries
            if not (lesson := entry.lesson).left_out(settings)
        ]
        return [lessons, list(map(str, catalogue.problems))]

    lessons, problems = cached_document("lessons", compute, ascii([settings.model_dump_json(), _stamps()]))
    return CourseList([Listed(*row) for row in lessons], problems)


def _stamps() -> list[tuple[str, int, int, int]]:
    """Changes with any file that the listing could depend on, the program's own included."""
    own = (path for kind in SHELVES for path in yaml_files(data_folder() / kind))
    code = sorted(Path(__file__).parents[1].rglob("*.py"))
    stamps = []
    for path in (*own, *yaml_files(shipped_folder()), *code):
        with suppress(OSError):
            status = path.stat()
            stamps.append((str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return stamps
