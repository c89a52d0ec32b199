"""A session's questions on paper, with the key after them."""

import textwrap
from collections.abc import Iterator

from rich.columns import Columns
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from trainer.app.course.worksheets import Worksheet
from trainer.app.play.cues import Flash, Scene
from trainer.display.cards import draw_tray
from trainer.display.look import Look

_TRAY_HEIGHT = 10


def _flash_in_words(flash: Flash, look: Look) -> str:
    cards = " ".join(map(look.name, flash.cards))
    return f"[{flash.side}: {cards}]" if flash.side else cards


def _scene_in_words(scene: Scene, look: Look) -> str:
    groups = [group for group in (*scene.hands, scene.dealer) if group]
    parts = [
        scene.announcement.split("\n")[0],
        " ".join(_flash_in_words(flash, look) for flash in scene.flashes if flash.cards),
        *(": ".join(filter(None, [group.label, " ".join(map(look.name, group.cards))])) for group in groups),
        *(f"{label}: {value}" for label, value in scene.figures),
        scene.note,
        scene.words,
        *(f"({number}) {option}" for number, option in enumerate(scene.options, start=1)),
    ]
    return "   ".join(filter(None, parts))


def draw_worksheet(sheet: Worksheet, width: int, look: Look) -> Iterator[RenderableType]:
    yield Text(sheet.title, "bold")
    yield Text(f"{sheet.about}\n")
    for number, (scene, prompt, _) in enumerate(sheet.questions, start=1):
        if scene.tray:
            yield Padding(Text(draw_tray(scene.tray, _TRAY_HEIGHT).text().plain), (0, 5), expand=False)
        words = f"{_scene_in_words(scene, look)}   {prompt} ______".strip()
        yield Text(textwrap.fill(words, width, initial_indent=f"{number:>3}. ", subsequent_indent=" " * 5))
    yield Text("\nKey", "bold")
    key = [Text(f"{number:>3}. {question.key}") for number, question in enumerate(sheet.questions, start=1)]
    yield Columns(key, equal=True, column_first=True)
