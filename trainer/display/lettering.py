"""Large ranks and figures, drawn in half blocks."""

from functools import cache

_DRAWN = "A23456789JQK01+-."
_PIXELS = """
.###. .###. ####. #...# ##### .###. ##### .###. .###. ..### .###. #...# .###. .#. ..... .... .
#...# #...# ....# #...# #.... #.... ....# #...# #...# ....# #...# #..#. #...# ##. ..#.. .... .
#...# ....# ....# #...# ####. #.... ...#. #...# #...# ....# #...# #.#.. #...# .#. ..#.. .... .
##### ..##. .###. ##### ....# ####. ..#.. .###. .#### ....# #...# ##... #...# .#. ##### #### .
#...# .#... ....# ....# ....# #...# ..#.. #...# ....# ....# #.#.# #.#.. #...# .#. ..#.. .... .
#...# #.... ....# ....# #...# #...# ..#.. #...# ....# #...# #..#. #..#. #...# .#. ..#.. .... .
#...# ##### ####. ....# .###. .###. ..#.. .###. .###. .###. .##.# #...# .###. ### ..... .... #
"""
_GLYPHS = dict(zip(_DRAWN, zip(*(line.split() for line in _PIXELS.strip().splitlines()), strict=True), strict=True))
# A ten must fit the same card as a king.
_GLYPHS["T"] = ("#..##.", *["#.#..#"] * 5, "#..##.")
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def can_letter(text: str) -> bool:
    return all(character in _GLYPHS for character in text)


@cache
def large(text: str, scale: int = 1) -> tuple[str, ...]:
    """Four lines, or seven at scale 2."""
    rows = [".".join(parts) for parts in zip(*(_GLYPHS[character] for character in text), strict=True)]
    rows = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
    if len(rows) % 2:
        rows.insert(0, "." * len(rows[0]))
    return tuple(
        "".join(_BLOCKS[upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=True)
    )
