"""The recorded words. Each is a WAV file of one channel, with one unsigned byte for each sample.

After a change to the vocabulary, make the clips again with `python -m docs.clips`.
"""

import wave
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "clips"
RATE = 16_000  # Any lower would lose the hiss that tells "ace" from "eight".
SILENCE = 128

UNITS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
QUARTERS = ("a quarter", "a half", "three quarters")
RANK_WORDS = dict(zip("A23456789TJQK", ("ace", *UNITS[2:11], "jack", "queen", "king"), strict=True))
HOW_TO_SWIPE = (
    "to give the count", "swipe up to add one", "and down to take one away", "right and left add or take five",
    "tap twice to answer",
)  # fmt: skip
HOW_TO_ADD_A_HALF = "two fingers add a half"

VOCABULARY = (
    *UNITS, *TENS, *QUARTERS, "hundred", "thousand", "and", "plus", "minus",
    "ace", "jack", "queen", "king", "red", "black",
    "shuffle", "start at", "running count", "true count", "decks left", "cards left", "aces seen",
    "against", "early", "hit", "stand", "double", "split", "surrender",
    "answer", "the end", "correct", "wrong", "out of", "passed", "not passed", "paused", "tap twice to go on",
    *HOW_TO_SWIPE, HOW_TO_ADD_A_HALF,
)  # fmt: skip


def file_name(word: str) -> str:
    return f"{word.replace(' ', '-')}.wav"


@cache
def clip(word: str) -> bytes:
    with wave.open(str(FOLDER / file_name(word))) as file:
        return bytes(file.readframes(file.getnframes()))
