"""The game's words and their meanings."""

from typing import NamedTuple

from trainer.app.calls import page_call
from trainer.practice.lessons.glossary import look_up, matching


class Definition(NamedTuple):
    term: str
    also: str  # Its other names.
    meaning: str


@page_call()
def glossary(words: str = "") -> list[Definition]:
    return [Definition(entry.term, ", ".join(entry.also), entry.meaning) for entry in matching(words)]


def define(words: str) -> tuple[list[Definition], list[dict[str, str]]]:
    """With a document for scripts. A word that is not there is refused, with a suggestion."""
    return glossary(words), [{"term": entry.term, "meaning": entry.meaning} for entry in look_up(words)]
