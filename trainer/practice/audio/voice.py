"""The recorded words. Each is a WAV file of one channel, with one unsigned byte for each sample."""

import wave
from functools import cache
from pathlib import Path

from trainer.practice.audio.vocabulary import file_name

FOLDER = Path(__file__).parent / "clips"
RATE = 16_000  # Any lower would lose the hiss that tells "ace" from "eight".
SILENCE = 128


@cache
def clip(word: str) -> bytes:
    with wave.open(str(FOLDER / file_name(word))) as file:
        return bytes(file.readframes(file.getnframes()))
