"""Glossary entries as text."""

from collections.abc import Iterable

from rich.text import Text

from trainer.practice.lessons.glossary import Entry


def draw_entries(entries: Iterable[Entry]) -> Text:
    return Text("\n\n").join(
        Text.assemble((entry.term, "bold"), f" ({', '.join(entry.also)})" if entry.also else "", f"\n{entry.meaning}")
        for entry in entries
    )
