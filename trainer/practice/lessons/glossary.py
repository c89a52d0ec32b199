"""The game's words and their meanings, from drills/glossary.yaml."""

from functools import cache
from typing import Annotated

from trainer.errors import InputError, quoted, suggestion
from trainer.storage.folders import shipped_folder
from trainer.storage.reading import read_file
from trainer.text.models import Line, Model, listed
from trainer.text.spellings import fold


class Entry(Model):
    """`lesson` is the one in the course that explains the term. No lesson before it may use the term."""

    term: Line
    meaning: Line
    also: Annotated[tuple[Line, ...], listed()] = ()
    lesson: Line | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return self.term, *self.also


class _Glossary(Model):
    terms: tuple[Entry, ...]


@cache
def read_glossary() -> list[Entry]:
    entries = read_file(shipped_folder() / "glossary.yaml", _Glossary.model_validate).terms
    return sorted(entries, key=lambda entry: entry.term.lower())


def matching(words: str) -> list[Entry]:
    """The entries with this very name if there are any, or else with it in a name, or else in the meaning."""
    wanted, entries = fold(words), read_glossary()
    return (
        [entry for entry in entries if {wanted, wanted.removesuffix("s")} & set(map(fold, entry.names))]
        or [entry for entry in entries if any(wanted in fold(name) for name in entry.names)]
        or [entry for entry in entries if words.strip().lower() in entry.meaning.lower()]
    )


def look_up(words: str) -> list[Entry]:
    if found := matching(words):
        return found
    names = [name for entry in read_glossary() for name in entry.names]
    raise InputError(f"the glossary has no {quoted(words)}{suggestion(words, names)}")
