"""The pages that are read before a lesson or a part of one."""

from collections.abc import Iterator, Sequence

from trainer.game.game import Game
from trainer.practice.lessons.cues import Mode, Page
from trainer.practice.lessons.lesson import Lesson
from trainer.practice.lessons.scenes import Block, Fact
from trainer.progress import Progress
from trainer.settings.model import Settings


def paragraphs(prose: str) -> Iterator[str]:
    """Lines run on, so that they wrap to the window, except indented lines and list items."""
    for paragraph in filter(str.strip, prose.split("\n\n")):
        first, *rest = paragraph.strip("\n").splitlines()
        yield first + "".join(("\n" if line.startswith((" ", "- ")) else " ") + line for line in rest)


def teaching(
    lesson: Lesson, game: Game, settings: Settings | None = None, progress: Progress | None = None
) -> list[Block]:
    """The pictures come after the first paragraph, so that they are in view as the page opens. They may be slow."""
    prose = list(paragraphs(lesson.teach or lesson.description))
    named = [block for picture in lesson.pictures for block in picture.draw(game, settings, progress)]
    pictures = named if lesson.pictures else lesson.usual_pictures(game)
    return [*prose[:1], *pictures, *prose[1:], *map(Fact, lesson.reference(game))]


def lesson_page(
    lesson: Lesson, game: Game, notices: Sequence[str], modes: Sequence[Mode] = (),
    settings: Settings | None = None, progress: Progress | None = None,
) -> Page:  # fmt: skip
    blocks = teaching(lesson, game, settings, progress)
    return Page(lesson.title, blocks, lesson.terms(), notices, is_first=True, modes=modes)
