"""Words and silences laid end to end, and the WAV file that holds them."""

import struct
from collections.abc import Iterable
from pathlib import Path

from trainer.errors import InputError
from trainer.practice.audio.vocabulary import RATE, SILENCE, clip
from trainer.storage.writing import writing

MAX_MINUTES = 60
WORD_GAP = 0.04  # Seconds.


def _chunk(name: bytes, content: bytes) -> bytes:
    return name + struct.pack("<I", len(content)) + content + b"\0" * (len(content) % 2)


# The `wave` module cannot name the program that wrote a file, which is how a drill is known again.
_PCM_FORMAT = _chunk(b"fmt ", struct.pack("<HHIIHH", 1, 1, RATE, RATE, 1, 8))
_HEADER = b"WAVE" + _PCM_FORMAT + _chunk(b"LIST", b"INFO" + _chunk(b"ISFT", b"Cutcard\0"))


def is_track(head: bytes) -> bool:
    return head.startswith(b"RIFF") and head.startswith(_HEADER, 8)


def check_length(seconds: float) -> None:
    if seconds > MAX_MINUTES * 60:
        raise InputError(f"a spoken drill lasts {MAX_MINUTES} minutes at most; give this lesson fewer questions")


class Track:
    def __init__(self) -> None:
        self._samples = bytearray()

    @property
    def seconds(self) -> float:
        return len(self._samples) / RATE

    def say(self, words: Iterable[str]) -> None:
        for word in words:
            self._samples += clip(word)
            self.wait(WORD_GAP)

    def wait(self, seconds: float) -> None:
        check_length(self.seconds + seconds)
        self._samples += bytes([SILENCE]) * round(seconds * RATE)

    def write(self, path: Path, *, force: bool) -> None:
        with writing(path, force=force, is_ours=is_track) as draft:
            draft.write_bytes(_chunk(b"RIFF", _HEADER + _chunk(b"data", bytes(self._samples))))
