"""Help for writing lessons: a commented starter file and a JSON Schema, both made from the models."""

import textwrap
from typing import Any

import yaml

from trainer.options import GameChoices, game_of, values_of
from trainer.practice.catalogue.reading import lesson_classes, validate_lesson
from trainer.practice.lessons.lesson import Lesson

# Values to show where the default is "none".
_EXAMPLES: dict[str, Any] = {
    "time_limit": "3:00",
    "answer_time": "5s",
    "start": "-12 to -5",
    "focus": ["soft", "pairs"],
    "cells": ["H16 v T", "S18 v 9"],
    "description": "One line about this lesson.",
    "teach": "What to read before starting.",
    "stage": "running-count",
    "order": 50,
    "ramp": "1:1 2:2 3:4 4:8",
    "wong_out": -2,
    "back_count": "2:0",
    "overrides": {"H11 v A": "hit"},
}
_STARTER_PARTS = [{"drill": "card-values", "questions": 20}, {"drill": "running-count", "questions": 5}]


def starter_lesson(title: str, kind: str, schema_path: str) -> str:
    """A lesson that runs as it is, with every other key of its kind explained and commented out."""
    given: dict[str, Any] = {"title": title, "drill": kind} | ({"parts": _STARTER_PARTS} if kind == "chain" else {})
    values = validate_lesson(given).model_dump(mode="json", by_alias=True, exclude_none=True)
    examples = values | values_of(game_of()) | _EXAMPLES
    fields = {field.alias or name: field for name, field in lesson_classes()[kind].model_fields.items()}
    own = [key for key in fields if key not in Lesson.file_keys()]
    common = [key for key in Lesson.file_keys() if key not in GameChoices.model_fields and key not in given]
    sections = (
        ("Take the # off a key to use it.", [*given, *(key for key in own if key not in given), *common]),
        ("Whatever is left out below comes from your settings.", list(GameChoices.model_fields)),
    )
    lines = [f"# yaml-language-server: $schema={schema_path}"]
    for heading, keys in sections:
        lines += ["", f"## {heading}"]
        for key in keys:
            value = given.get(key, examples.get(key))
            entry = yaml.safe_dump({key: value}, allow_unicode=True, sort_keys=False, width=1000).rstrip()
            about = textwrap.fill(fields[key].description or key, 100, initial_indent="## ", subsequent_indent="## ")
            lines += ["", about, entry if key in given else textwrap.indent(entry, "# ")]
    return "\n".join(lines) + "\n"


def lesson_schema() -> dict[str, Any]:
    """One schema for every kind: `drill` chooses which keys an editor offers."""
    definitions: dict[str, Any] = {}
    branches = []
    kinds = list(lesson_classes())
    for kind, lesson in lesson_classes().items():
        schema = lesson.model_json_schema()
        schema["properties"]["drill"] = {"description": Lesson.model_fields["drill"].description, "enum": kinds}
        definitions |= schema.pop("$defs", {})
        definitions[kind] = {**schema, "required": [key for key in schema["required"] if key != "title"]}
        branches.append({"if": {"properties": {"drill": {"const": kind}}}, "then": {"$ref": f"#/$defs/{kind}"}})
    # A chain's part is any lesson, with its title optional.
    definitions["Lesson"] = {"required": ["drill"], "properties": {"drill": {"enum": kinds}}, "allOf": branches}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Cutcard lesson",
        "type": "object",
        "required": ["title"],
        "allOf": [{"$ref": "#/$defs/Lesson"}],
        "$defs": definitions,
    }
