"""Changing one top-level value of a YAML file, and leaving every other character as the user wrote it."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from trainer.text.document import events_of
from trainer.text.spellings import fold

_LINE_END = re.compile(r"[\r\n]")


class _Entry(NamedTuple):
    """`start` and `end` bound the value in the text, with the colon before it. A block mapping has `entries`."""

    key: str
    key_start: int
    indent: str
    start: int
    end: int
    entries: list["_Entry"]


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def with_value(text: str, key: str, value: Any, comment: str = "", before: Any = None) -> str:
    """A key that is not there yet takes the place of its commented-out line, or goes last under `comment`.

    A mapping is changed entry by entry. Those that are the same in `before` keep their spelling.
    """
    events, newline = events_of(text), _newline(text)
    first = next(event for event in events if isinstance(event, yaml.MappingStartEvent))
    assert first.start_mark and first.end_mark
    entries, _ = _read_mapping(text, events)
    if entry := next((each for each in entries if fold(each.key) == fold(key)), None):
        for edit in reversed(list(_edits(text, entry, before, value, in_flow=bool(first.flow_style)))):
            text = text[: edit.start] + edit.text + text[edit.end :]
        return text
    if value is None:
        return text
    if first.flow_style:
        return f"{text[: first.end_mark.index]}{key}: {_one_line(value)}, {text[first.end_mark.index :]}"
    indent = " " * first.start_mark.column
    spelt = _block(value, newline + indent + "  ") if _is_nested(value) else f" {_one_line(value)}"
    if placeholder := re.search(rf"^# {key}:(?=\r?$)", text, re.MULTILINE):
        return f"{text[: placeholder.start()]}{indent}{key}:{spelt}{text[placeholder.end() :]}"
    ending = re.search(r"^(?:\.\.\.|---)", text[entries[-1].end :], re.MULTILINE)
    place = entries[-1].end + ending.start() if ending else len(text)
    lines = [text[:place].rstrip("\r\n"), "", *([f"# {comment}"] if comment else []), f"{indent}{key}:{spelt}"]
    return newline.join([*lines, text[place:]])


def _edits(text: str, entry: _Entry, before: Any, value: Any, *, in_flow: bool = False) -> Iterator[_Edit]:
    """In the order of the text."""
    if entry.entries and (value is None or (value and isinstance(value, dict))):
        yield from _mapping_edits(text, entry.entries, before if isinstance(before, dict) else {}, value or {})
        return
    # The comments inside a list or mapping are kept, though its old items go.
    notes = "".join(f"  {text[start:end]}" for start, end in _comments(text, entry.start, entry.end))
    if _is_nested(value) and not in_flow:
        yield _Edit(entry.start, entry.end, f":{notes}")
        yield _insertion(text, entry.end, entry.indent + "  ", value)
    else:
        yield _Edit(entry.start, entry.end, f":{'' if value is None else ' ' + _one_line(value)}{notes}")


def _mapping_edits(text: str, entries: list[_Entry], before: dict[str, Any], value: dict[str, Any]) -> Iterator[_Edit]:
    unwritten = dict(value)
    for entry in entries:
        spellings = (name for name in unwritten if fold(name) == fold(entry.key))
        name = entry.key if entry.key in unwritten else next(spellings, None)
        if name is None:
            yield _removal(text, entry)
        elif unwritten.pop(name) != before.get(name):
            yield from _edits(text, entry, before.get(name), value[name])
    if unwritten:
        yield _insertion(text, entries[-1].end, entries[-1].indent, unwritten)


def _removal(text: str, entry: _Entry) -> _Edit:
    """An entry's lines go, but for their comments."""
    end, kept = _line_end(text, entry.end), ""
    for start, stop in _comments(text, entry.key_start, end):
        line = text[text.rfind("\n", 0, start) + 1 : start]
        kept += _newline(text) + " " * (len(line) - len(line.lstrip())) + text[start:stop]
    return _Edit(len(text[: entry.key_start].rstrip(" ").removesuffix("\n").removesuffix("\r")), end, kept)


def _insertion(text: str, after: int, indent: str, entries: dict[str, Any]) -> _Edit:
    """New entries go below the comments that close their mapping, which are about what is above them."""
    closing = re.compile(rf"(?:\s*\n{indent}[ \t]*#[^\r\n]*)*").match(text, _line_end(text, after))
    assert closing
    return _Edit(closing.end(), closing.end(), _block(entries, _newline(text) + indent))


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _line_end(text: str, place: int) -> int:
    return ending.start() if (ending := _LINE_END.search(text, place)) else len(text)


def _is_nested(value: Any) -> bool:
    return isinstance(value, dict) and any(isinstance(item, dict) for item in value.values())


def _block(value: Any, line_start: str) -> str:
    lines = yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=10_000).splitlines()
    return "".join(line_start + line for line in lines)


def _comments(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Where those in a stretch of the text are. A # inside quotes, as in the name "Table #2", starts none."""
    if "#" not in text[start:end]:
        return []
    letters = list(text)
    for event in events_of(text):
        if isinstance(event, yaml.ScalarEvent) and event.style in ("'", '"') and event.start_mark and event.end_mark:
            opens, closes = event.start_mark.index, event.end_mark.index
            letters[opens:closes] = "x" * (closes - opens)
    return [mark.span() for mark in re.compile(r"(?<=\s)#[^\r\n]*").finditer("".join(letters), start, end)]


def _one_line(value: Any) -> str:
    if isinstance(value, str) and re.fullmatch(r"[\w$][\w %$./+-]*(?::\S[\w %$./+-]*)*", value) and value != "null":
        return value
    return json.dumps(value, ensure_ascii=False)  # JSON is YAML too.


def _read_mapping(text: str, events: Iterator[yaml.Event]) -> tuple[list[_Entry], int]:
    """The entries of a mapping that has just begun, and where its text ends."""
    entries: list[_Entry] = []
    while not isinstance(key := next(events), yaml.MappingEndEvent):
        assert key.start_mark and key.end_mark
        inner, end = _read_value(text, next(events), events)
        name, start = getattr(key, "value", ""), text.index(":", key.end_mark.index)
        end = max(end, start + 1)  # An empty value has no text of its own.
        entries.append(_Entry(name, key.start_mark.index, " " * key.start_mark.column, start, end, inner))
    return entries, _end_of(text, key) or entries[-1].end


def _read_value(text: str, first: yaml.Event, events: Iterator[yaml.Event]) -> tuple[list[_Entry], int]:
    if isinstance(first, yaml.MappingStartEvent):
        entries, end = _read_mapping(text, events)
        return [] if first.flow_style else entries, end
    end = _end_of(text, first)
    if isinstance(first, yaml.SequenceStartEvent):
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            end = max(end, _read_value(text, item, events)[1])
        end = max(end, _end_of(text, item))
    return [], end


def _end_of(text: str, event: yaml.Event) -> int:
    """0 for an event with no text, such as a block's end, which is marked at whatever follows it."""
    assert event.start_mark and event.end_mark
    return len(text[: event.end_mark.index].rstrip()) if event.end_mark.index > event.start_mark.index else 0
