"""Redraws docs/pictures from the real app, played from fixed seeds.

python -m docs.pictures
"""

import asyncio
import os
import re
import tempfile
from html import escape
from pathlib import Path

from tests.driving import see
from trainer.app.play.starts import PlayLesson
from trainer.settings.saving import change_settings
from trainer.tui.app import CutcardApp

FOLDER = Path(__file__).parent / "pictures"
WIDTH, HEIGHT = 10, 20  # Of one character.
# Fonts leave seams between block characters, so these are drawn as rectangles: left, top, right, bottom.
BLOCKS = {
    "▀": (0, 0, 1, 0.5), "▌": (0, 0, 0.5, 1), "▐": (0.5, 0, 1, 1), "▗": (0.5, 0.5, 1, 1), "▖": (0, 0.5, 0.5, 1),
    "▝": (0.5, 0, 1, 0.5), "▘": (0, 0, 0.5, 0.5), "▔": (0, 0, 1, 0.125), "▕": (0.875, 0, 1, 1), "▏": (0, 0, 0.125, 1),
    **{block: (0, 1 - eighths / 8, 1, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇█", start=1)},
}  # fmt: skip


def save(app, name):
    shapes, words = {}, []

    def fill(layer, colour, left, top, right, bottom):
        path = f"M{left * WIDTH:g} {top * HEIGHT:g}H{right * WIDTH:g}V{bottom * HEIGHT:g}H{left * WIDTH:g}z"
        shapes.setdefault((layer, colour), []).append(path)

    for y, strip in enumerate(app.screen._compositor.render_strips()):
        x = 0
        for text, style, _ in strip.simplify():
            ink, paper = (
                colour.get_truecolor().hex if colour else "#e8e6dc" for colour in (style.color, style.bgcolor)
            )
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            fill(0, paper, x, y, x + len(text), y + 1)
            for n, letter in enumerate(text):
                if letter in BLOCKS:
                    left, top, right, bottom = BLOCKS[letter]
                    fill(1, ink, x + n + left, y + top, x + n + right, y + bottom)
            # Word by word, because some viewers place only the first letter of each text.
            for word in re.finditer(f"[^ {''.join(BLOCKS)}]+", text):
                places = " ".join(str((x + n) * WIDTH) for n in range(*word.span()))
                look = f'fill="{ink}" font-weight="bold"' if style.bold else f'fill="{ink}"'
                words.append(f'<text x="{places}" y="{y * HEIGHT + 15}" {look}>{escape(word[0])}</text>\n')
            x += len(text)
    paths = "".join(f'<path fill="{colour}" d="{"".join(d)}"/>\n' for (_, colour), d in sorted(shapes.items()))
    (FOLDER / f"{name}.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {app.size.width * WIDTH} {app.size.height * HEIGHT}" '
        f'width="{app.size.width * WIDTH}" shape-rendering="crispEdges" font-size="16" '
        f'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">\n{paths}{"".join(words)}</svg>\n',
        encoding="utf-8",
    )


async def picture(name, lesson, seed, *steps):
    """`steps` alternate words to wait for and keys to press."""
    app = CutcardApp(lesson and (lambda app: app.start(PlayLesson(lesson, seed, "test"))))
    async with app.run_test(size=(80, 24)) as pilot:
        for words, keys in zip(steps[::2], (*steps[1::2], ""), strict=True):
            await see(app, words)
            await pilot.press(*keys.split())
        save(app, name)


async def main():
    start = "Press Enter to start", "t"
    await picture("home", None, 0, "hours of practice to go")
    await picture("miss", "tricky-cells", 26, *start, "Your play?", "s", "per $25 hand")
    await picture("table", "full-table", 2, *start, "boxes", "1", "Your bet", "2 5 enter", "Your play?")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        change_settings(welcomed=True, rules="6D H17 DAS", penetration="75%", seats=4, bet=25, bankroll=50_000)
        asyncio.run(main())
