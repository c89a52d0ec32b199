"""The colours and suit signs in use. Right is blue and wrong is orange, and each always has a sign or word too."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.text import Text

from trainer.app.spelling import SUIT_SYMBOLS, describe_rank
from trainer.app.user import appearance

if TYPE_CHECKING:  # The home screen does not wait for the cues to load.
    from trainer.app.play.cues import Card

FELT = "#14503c"
ON_FELT, ON_FELT_MUTED, ON_FELT_GOLD = "#f4f1e6", "#a9cdbd", "#f2cc60"
FACE, BACK, RED, BLACK = "#fbf8ef", "#2d4f8f", "#c1121f", "#16161a"

# By a chart entry's first letter, from Okabe and Ito's colour-blind-safe set.
PLAY_COLOURS = {"H": "#e9e6dc", "S": "#f0e442", "D": "#56b4e9", "P": "#2fbf94", "R": "#d98fb8"}


@dataclass(frozen=True)
class Look:
    letters: bool = False
    right: str = "#6cc4f5"
    wrong: str = "#ffab57"
    accent: str = "#f2cc60"
    muted: str = "#93a39c"
    band: str = "#2b302e"  # Behind the likely range in a plot.

    @classmethod
    def chosen(cls) -> Look:
        theme, suits = appearance()
        colours = ("#00619b", "#a84300", "#7a5b00", "#5b6862", "#dadad6") if theme == "light" else ()
        return cls(suits == "letters", *colours)

    def suit(self, card: Card) -> str:
        return card.suit if self.letters else SUIT_SYMBOLS.get(card.suit, "")

    def name(self, card: Card) -> str:
        return describe_rank(card.rank) + self.suit(card)

    def chip(self, card: Card, width: int = 0) -> Text:
        """A card on one line."""
        return Text.assemble((self.name(card).center(width), face_style(card)))

    def chips(self, cards: tuple[Card, ...]) -> Text:
        return Text(" ").join(map(self.chip, cards))

    def verdict(self, correct: bool, words: str = "") -> Text:
        sign, colour = ("✓", self.right) if correct else ("✗", self.wrong)
        return Text.assemble((f"{sign} {words}".rstrip(), f"bold {colour}"))


def face_style(card: Card) -> str:
    return f"bold {RED if card.is_red else BLACK} on {FACE}"
