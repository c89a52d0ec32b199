"""Ranks written as words: Ace, Two, Jacks."""

import re

from trainer.blackjack.engine.cards import RANKS
from trainer.text.spellings import tidy

_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_LETTERS = dict(zip(_NAMES, RANKS.lower(), strict=True)) | {"deuce": "2", "trey": "3"}


def with_rank_letters(text: str, *, plural: str = "") -> str:
    """The text in lower case, with each rank's name as its letter or digit: `Red Sevens` becomes `red 7`.

    `plural` follows a rank that was named in the plural, for where `tens` is a pair and `ten` is not.
    """
    names = rf"(?<![a-z])({'|'.join(_LETTERS)})(e?s)?(?![a-z])"
    return re.sub(names, lambda name: _LETTERS[name[1]] + (plural if name[2] else ""), tidy(text))
