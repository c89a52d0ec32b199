"""Listing the lessons, and starting a lesson file of one's own."""

import json
from pathlib import Path

from trainer.app.output import Output, Table
from trainer.app.user import current_settings
from trainer.errors import InputError, quoted
from trainer.practice.catalogue.authoring import lesson_schema, starter_lesson
from trainer.practice.catalogue.catalogue import load_catalogue
from trainer.practice.catalogue.reading import lesson_classes
from trainer.storage.folders import check_file_name, data_folder
from trainer.storage.writing import write_text
from trainer.text.document import has_control_characters
from trainer.text.spellings import parse_name


def list_lessons() -> Output:
    catalogue, settings = load_catalogue(), current_settings()
    rows, document, reasons = [], [], {}
    for entry in catalogue.entries:
        lesson, reason = entry.lesson, entry.lesson.left_out(settings)
        rows.append((entry.id, f"{lesson.title} *" if reason else lesson.title, lesson.drill))
        facts = {"id": entry.id, "title": lesson.title, "drill": lesson.drill, "stage": lesson.stage}
        document.append(facts | {"unsuitable": reason or None})
        if reason:
            reasons[reason] = f"* Left out of your course. {reason}"
    folder = f"\nYour own lessons go in {data_folder() / 'lessons'}"
    problems = list(map(str, catalogue.problems))
    return Output([Table(["Id", "Title", "Drill"], rows), *reasons.values(), folder], document, problems)


def kind_names() -> list[str]:
    return list(lesson_classes())


def spell_kind(text: str) -> str:
    return parse_name(text, lesson_classes(), "drill")


def schema_text() -> str:
    return json.dumps(lesson_schema(), indent=2)


def write_starter_lesson(name: str, kind: str) -> str:
    """`name` is an id or a path. Says what to do next."""
    path = Path(name)
    if has_control_characters(name) or not path.stem.strip() or path.stem.startswith(".") or len(path.name) > 100:
        raise InputError(f"{quoted(name)} cannot be a lesson's name")
    check_file_name(path.name)
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = Path(f"{name}.yaml") if len(path.parts) > 1 else data_folder() / "lessons" / f"{name}.yaml"
    if path.exists():
        raise InputError(f"{path} already exists, and has been left as it is")
    schema_path = data_folder().absolute() / "lesson.schema.json"
    write_text(schema_path, schema_text(), force=True)
    write_text(path, starter_lesson(path.stem.replace("-", " ").capitalize(), kind, schema_path.as_uri()))
    return f"Wrote {path}\nEdit it, then run `cutcard check` and `cutcard drill` on it."
