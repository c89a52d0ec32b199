"""YAML as plain text values, with the line of each.

YAML's own typing reads `3:2` as 182 and `no` as false, so every scalar stays text and the models convert it.
The tree is built from the parser's events, which is where size, depth and aliases can be bounded.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from trainer.errors import FileError, Problem, quoted
from trainer.text.spellings import fold, tidy

MAX_BYTES = 256 * 1024
YAML_ENDINGS = (".yaml", ".yml")
MAX_DEPTH = 16
MAX_VALUES = 20_000  # With every alias expanded.

# Terminal escapes, the marks that reorder text, and halves of surrogate pairs.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_HINTS = {
    "mapping values": "put quotes around text that holds ': ', and check the indentation",
    "cannot start any token": "put quotes around text that starts with a symbol",
    "expected ':'": "write key: value, with a space after the colon",
    "expected <block end>": "check the indentation, and quote text that starts with a symbol",
}
# Faults that the eye cannot see, or that the parser blames on another line.
_PASTING_FAULTS = {
    rb"^(?:\xef\xbb\xbf)?```": "remove the ``` lines around the text",
    rb"^(?: *|[^#\n:]*:)\xc2\xa0": "this line has a no-break space, as pasted from a web page; retype its spaces",
    rb"^ *\t[ \t]*[^\s#]": "indent with spaces, not tabs",
}
_NOT_TEXT = "this cannot be read as text; save it as UTF-8"
_OWN_KEY = re.compile(rb"(?im)\A\W{0,9}\{|^[^\w\n#]{0,9}(?:drill|tags|plays|overrides|bankroll|format) *:")
_NULLS = ("", "~", "null", "Null", "NULL")


class Located(str):
    """Text that knows its line."""

    line: int

    @classmethod
    def at(cls, text: str, line: int) -> "Located":
        located = cls(text)
        located.line = line
        return located


Node = Located | list["Node"] | dict[Located, "Node"] | None


def has_control_characters(text: str) -> bool:
    return bool(_CONTROL.search(text))


def as_text(content: bytes) -> str:
    """UTF-8 or UTF-16, with a byte-order mark or none. Raises UnicodeDecodeError."""
    return content.decode(json.detect_encoding(content))


def is_yaml(path: Path, content: bytes) -> bool:
    """Whether a file is YAML or JSON and not a sheet: by its name, or else by a key that only Cutcard's files have."""
    if path.suffix.lower() in (*YAML_ENDINGS, ".csv", ".tsv", ".xlsx"):
        return path.suffix.lower() in YAML_ENDINGS
    return bool(_OWN_KEY.search(content.replace(b"\0", b"")))  # Less its zero bytes, UTF-16 reads as ASCII.


def events_of(text: str) -> Iterator[yaml.Event]:
    """From the loader that every PyYAML has. It refuses tabs that YAML allows, so all but indents become spaces."""
    spaced = re.sub(r"(?m)(^[ \t]+(?=[^\s#]))|\t", lambda found: found[1] or " ", text)
    return iter(yaml.parse(spaced, Loader=yaml.BaseLoader))


def read_content(content: bytes, name: str) -> tuple[dict[Located, Node], list[Problem]]:
    """A file's top mapping, and the faults that do not stop it being read. Others raise FileError."""
    builder = _Builder(name)
    try:
        text = as_text(content)
        return builder.build(text), builder.problems
    except UnicodeDecodeError as error:
        raise builder.fatal(content.count(b"\n", 0, error.start) + 1, _NOT_TEXT) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise builder.fatal(line, f"control characters are not allowed; {_NOT_TEXT}") from None
    except yaml.MarkedYAMLError as error:
        line, cause = _syntax_fault(content, error)
        raise builder.fatal(line, f"not valid YAML: {cause}") from None


def _syntax_fault(content: bytes, error: yaml.MarkedYAMLError) -> tuple[int, str]:
    for pattern, cause in _PASTING_FAULTS.items():
        if found := re.search(pattern, content, re.MULTILINE):
            return content.count(b"\n", 0, found.start()) + 1, cause
    mark, problem = error.problem_mark, error.problem or "bad syntax"
    if error.context_mark and re.search("simple key|quoted|flow", error.context or ""):
        mark = error.context_mark  # Where the unfinished thing began, not where that was noticed.
    hint = next((f"; {hint}" for key, hint in _HINTS.items() if key in problem), "")
    return mark.line + 1 if mark else 1, problem + hint


@dataclass
class _Builder:
    file: str
    problems: list[Problem] = field(default_factory=list)
    anchors: dict[str, tuple[Node, int, int]] = field(default_factory=dict)
    values: int = 0
    deepest: int = 0

    def fatal(self, line: int, cause: str) -> FileError:
        return FileError([*self.problems, Problem(self.file, line, cause)])

    def build(self, text: str) -> dict[Located, Node]:
        self.events = events_of(text)
        top: Node = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), depth=1)
                if top is not None and node is not None:
                    raise self.fatal(_line(event), "a second document starts here; keep one to a file")
                top = top if node is None else node
        if top is None:
            raise self.fatal(1, "the file is empty")
        if not isinstance(top, dict):
            raise self.fatal(1, "expected lines of key: value, with a space after each colon")
        return top

    def node(self, event: yaml.Event, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.fatal(_line(event), f"the alias *{event.anchor} has no anchor that ends before it")
            node, values, height = self.anchors[event.anchor]
            self.count(event, values, depth + height)
            return node
        values_before, deepest_before, self.deepest = self.values, self.deepest, depth
        self.count(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.append(self.node(item, depth + 1))
        else:
            node = self.mapping(depth)
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self.anchors[event.anchor] = node, self.values - values_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def count(self, event: yaml.Event, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.fatal(_line(event), f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self.values > MAX_VALUES:
            raise self.fatal(_line(event), f"more than the limit of {MAX_VALUES:,} values, with aliases expanded")

    def scalar(self, event: yaml.ScalarEvent) -> Located | None:
        if not event.style and event.value in _NULLS:
            return None
        if has_control_characters(event.value):
            self.problems.append(Problem(self.file, _line(event), f"control characters in {quoted(event.value)}"))
        return Located.at(unicodedata.normalize("NFC", event.value.strip()), _line(event))

    def mapping(self, depth: int) -> dict[Located, Node]:
        own: dict[str, tuple[Located, Node]] = {}
        merged: dict[str, tuple[Located, Node]] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.node(event, depth + 1), self.node(next(self.events), depth + 1)
            if not isinstance(key, Located):
                raise self.fatal(_line(event), "a key must be plain text")
            name = _key_name(key)
            if key == "<<":
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise self.fatal(key.line, "<< must merge keys and values")
                    merged = {_key_name(k): (k, v) for k, v in source.items()} | merged
            elif name in own:
                cause = f"{quoted(key)} is given twice; it is also on line {own[name][0].line}"
                self.problems.append(Problem(self.file, key.line, cause))
            else:
                own[name] = key, value
        return dict((merged | own).values())


def _key_name(key: str) -> str:
    """Equal for two spellings of one key. In a number the hyphen is a sign: the counts -1 and 1 are two keys."""
    return tidy(key).removeprefix("+") if re.match(r"[-+]?[0-9]", tidy(key)) else fold(key)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
