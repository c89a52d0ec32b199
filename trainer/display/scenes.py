"""Laying a scene out on the felt, as large as there is room for."""

import random
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rich.text import Text

from trainer.app.play.cues import Card, Flash, Group, Scene
from trainer.display.cards import Size, draw_card, draw_hole_card, draw_tray
from trainer.display.lettering import can_letter, large
from trainer.display.look import ON_FELT, ON_FELT_GOLD, ON_FELT_MUTED, Look
from trainer.display.pictures import Picture, beside, stacked

_TALLEST_TRAY = 26
_GROUPS_KEPT = 16  # An explanation leaves less room, and has the same hands laid out again.


def _draw_words(words: str, width: int, style: str) -> Picture:
    """Wrapped, and each line centred."""
    lines = [line for part in words.split("\n") for line in textwrap.wrap(part, max(min(width - 4, 76), 10)) or [" "]]
    return stacked(Picture.of([line], style) for line in lines) if words else Picture()


def draw_message(words: str, width: int, height: int) -> Picture:
    return _draw_words(words, width, f"bold {ON_FELT}").placed(width, height)


def draw_scene(scene: Scene, width: int, height: int, look: Look) -> Picture:
    """What is shown with the prompt."""
    if scene.words:
        return _draw_options(scene, width).placed(width, height)
    note = _draw_words(scene.note, width, ON_FELT_MUTED)
    room = height - note.height
    layouts = _layouts(scene, room, look)
    picture = next(layouts)
    while not picture.fits(width - 2, room) and (smaller := next(layouts, None)):
        picture = smaller
    return stacked([picture, note], gap=int(picture.height < room)).placed(width, height)


def _draw_options(scene: Scene, width: int) -> Picture:
    across = max(min(width - 8, 72), 10)
    lines = [Text.assemble((line, f"bold {ON_FELT}")) for line in textwrap.wrap(scene.words, across + 4)] + [Text()]
    for number, option in enumerate(scene.options, start=1):
        for place, line in enumerate(textwrap.wrap(option, across)):
            key = (f" {number} ", f"bold reverse {ON_FELT_GOLD}") if not place else "   "
            lines.append(Text.assemble(key, " ", (line, ON_FELT), meta={"key": str(number)}))
    return Picture(lines)


def _layouts(scene: Scene, height: int, look: Look) -> Iterator[Picture]:
    """From the largest to the smallest."""
    tray = draw_tray(scene.tray, min(height - (height > 8), _TALLEST_TRAY)) if scene.tray else Picture()
    tray = tray.placed(tray.width, tray.height + (height > 8), down=1) if scene.tray else tray  # So that its top shows.
    for size in Size:
        if size is not Size.SMALL and size.value[1] + 2 > height:
            continue
        dealer = _draw_group(scene.dealer, size, look) if scene.dealer else Picture()
        hands = beside((_draw_group(group, size, look) for group in scene.hands), gap=3)
        scale = {Size.HUGE: 2, Size.PIPPED: 1, Size.LARGE: 1}.get(size, 0)
        figures = [_draw_figure(label, value, scale) for label, value in scene.figures]
        if not (dealer.lines or hands.lines):
            yield beside([*figures, tray], gap=10)
            continue
        if dealer.height + hands.height <= height:
            yield beside([stacked([dealer, hands]), stacked(figures, gap=1)], gap=6)
        yield beside([dealer, hands, stacked(figures)], gap=6)
        yield beside([dealer, hands, stacked(figures)], gap=2)


@lru_cache(maxsize=_GROUPS_KEPT)
def _draw_group(group: Group, size: Size, look: Look) -> Picture:
    faces = [draw_card(card, size, look) for card in group.cards]
    cards = beside([*faces, *[draw_hole_card(size, look)] * group.face_down])
    return stacked([Picture.of([group.label] if group.label else [], ON_FELT_MUTED), cards])


def _draw_figure(label: str, value: str, scale: int) -> Picture:
    caption = beside([Picture.of([label], ON_FELT_MUTED), Picture.of([value], f"bold {ON_FELT_GOLD}")], gap=1)
    if not (scale and can_letter(value)):
        return caption
    return stacked([caption, Picture.of(large(value, scale), ON_FELT)], gap=scale - 1)


def draw_flash(flash: Flash, number: int, scattered: bool, width: int, height: int, look: Look) -> Picture:
    if flash.side:
        half = draw_flash(replace(flash, side=""), number, scattered, width // 2 - 1, height - 1, look)
        tables = [
            stacked([Picture.of([f"Table on the {side}"], ON_FELT_MUTED), half if side == flash.side else Picture()])
            for side in ("left", "right")
        ]
        halves = (table.placed(width // 2 - 1, height, down=0) for table in tables)
        return beside([next(halves), Picture.of(["│"] * height, ON_FELT_MUTED), next(halves)])
    caption = _draw_words(flash.caption, width, f"bold {ON_FELT_GOLD}")
    cards = _draw_flashed_cards(flash.cards, number, scattered, width, height - caption.height, look)
    return stacked([cards, caption]).placed(width, height) if flash.caption else cards


def _draw_flashed_cards(
    cards: tuple[Card, ...], number: int, scattered: bool, width: int, height: int, look: Look
) -> Picture:
    """Each flash lands in another place than the last, so that two equal cards in a row look like two."""
    if not cards:
        return Picture()
    spare = 3 if scattered else 0
    fitting = (s for s in Size if (s.value[0] + 3) * len(cards) + 4 <= width and s.value[1] + 2 + spare <= height)
    size = next(fitting, Size.SMALL)
    pictures = [draw_card(card, size, look) for card in cards]
    if not scattered:
        row = beside(pictures, gap=1)
        return row.placed(row.width + 4, row.height, across=number % 2).placed(width, height)
    chance, lane = random.Random(number), width // len(cards)
    # Odd and even flashes keep to their own halves of a lane.
    return beside(p.placed(lane, height, (number % 2 + chance.random() * 0.8) / 1.8, chance.random()) for p in pictures)
