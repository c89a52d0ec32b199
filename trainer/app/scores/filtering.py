"""Narrowing the scores, by names and days as people type them."""

from collections.abc import Mapping

from trainer.app.calls import page_call
from trainer.history.database import open_history
from trainer.history.filters import Filter
from trainer.history.sessions import session_values
from trainer.practice.catalogue.reading import lesson_classes
from trainer.storage.shelf import shelf
from trainer.text.dates import parse_past_day
from trainer.text.spellings import parse_name

# Any of lesson, kind, system, since and until. What is missing or empty lets everything through.
Wanted = Mapping[str, str]


def read_filter(wanted: Wanted) -> Filter:
    """A misspelt name is an error, not an empty list. A lesson or system whose file is gone is still known."""

    def known(column: str, *others: str) -> str:
        text = wanted.get(column, "")
        if not text or text in (shelved := [*shelf(f"{column}s"), *others]):
            return text
        with open_history() as history:
            names = dict.fromkeys([*session_values(history, column), *shelved])
        return text if text in names else parse_name(text, names, column)

    kind = parse_name(wanted["kind"], lesson_classes(), "kind") if wanted.get("kind") else ""
    since, until = (parse_past_day(wanted[end]) if wanted.get(end) else None for end in ("since", "until"))
    return Filter(known("lesson", "today"), kind, known("system"), since, until)


def describe_filter(wanted: Wanted) -> str:
    return read_filter(wanted).describe()


@page_call()
def filter_menus() -> dict[str, list[str]]:
    """The lessons and systems that some session has, and every kind."""
    with open_history() as history:
        lessons, systems = session_values(history, "lesson"), session_values(history, "system")
    return {"lesson": lessons, "kind": list(lesson_classes()), "system": systems}
