"""Reading a user's file, up to a limit."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any, TypeVar

from trainer.errors import FileError, Problem
from trainer.text.document import MAX_BYTES
from trainer.text.models import read_yaml

T = TypeVar("T")


def read_limited(path: Path, most: int = MAX_BYTES) -> bytes:
    """A file's bytes. The path `-` is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" and sys.stdin else path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise FileError([Problem(str(path), 1, f"cannot be read: {error.strerror}")]) from None
    if len(content) > most:
        raise FileError([Problem(str(path), 1, f"the file is larger than the limit of {most // 1024:,} KB")])
    return content


def read_file(path: Path, validate: Callable[[Any], T]) -> T:
    """Read one YAML file into a model, or raise FileError with all that is wrong in it."""
    return read_yaml(read_limited(path), str(path), validate)
