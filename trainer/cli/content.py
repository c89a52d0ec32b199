"""Listing lessons and counting systems, and starting a lesson file."""

import json
from pathlib import Path

import click

from trainer.cli.options import Spelt, json_option
from trainer.cli.output import grid, show, show_json, warn
from trainer.errors import InputError, quoted
from trainer.game.systems import all_systems
from trainer.practice.catalogue.authoring import lesson_schema, starter_lesson
from trainer.practice.catalogue.catalogue import load_catalogue
from trainer.practice.catalogue.reading import lesson_classes
from trainer.settings.saving import load_settings
from trainer.storage.folders import check_file_name, data_folder
from trainer.storage.writing import write_text
from trainer.text.document import has_control_characters
from trainer.text.spellings import format_count, parse_name


@click.command()
@json_option
def lessons(as_json: bool) -> None:
    """List the lessons, shipped and your own.

    \b
    Example:
      cutcard lessons
    """
    catalogue, settings = load_catalogue(), load_settings()
    warn("\n".join(map(str, catalogue.problems)))
    rows = [
        {
            "id": entry.id, "title": entry.lesson.title, "drill": entry.lesson.drill, "stage": entry.lesson.stage,
            "unsuitable": entry.lesson.left_out(settings) or None,
        }
        for entry in catalogue.entries
    ]  # fmt: skip
    if as_json:
        show_json(rows)
        return
    lines = ((row["id"], f"{row['title']} *" if row["unsuitable"] else row["title"], row["drill"]) for row in rows)
    show(grid(["Id", "Title", "Drill"], lines))
    for reason in dict.fromkeys(row["unsuitable"] for row in rows if row["unsuitable"]):
        show(f"* Left out of your course. {reason}")
    show(f"\nYour own lessons go in {data_folder() / 'lessons'}")


@click.command()
@click.argument("name", default="my-lesson")
@click.option(
    "--drill", "kind", default="running-count", help=f"One of {', '.join(lesson_classes())}.",
    type=Spelt("kind", lambda text: parse_name(text, lesson_classes(), "drill")),
)  # fmt: skip
def new(name: str, kind: str) -> None:
    """Write a commented starter lesson.

    NAME is an id, which goes in your lessons folder, or a path that ends in .yaml.

    \b
    Example:
      cutcard new soft-hands --drill basic-strategy
    """
    path = Path(name)
    if has_control_characters(name) or not path.stem.strip() or path.stem.startswith(".") or len(path.name) > 100:
        raise InputError(f"{quoted(name)} cannot be a lesson's name")
    check_file_name(path.name)
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = Path(f"{name}.yaml") if len(path.parts) > 1 else data_folder() / "lessons" / f"{name}.yaml"
    if path.exists():
        raise InputError(f"{path} already exists, and has been left as it is")
    schema_path = data_folder().absolute() / "lesson.schema.json"
    write_text(schema_path, json.dumps(lesson_schema(), indent=2), force=True)
    write_text(path, starter_lesson(path.stem.replace("-", " ").capitalize(), kind, schema_path.as_uri()))
    click.echo(f"Wrote {path}\nEdit it, then run `cutcard check` and `cutcard drill` on it.")


@click.command()
def schema() -> None:
    """Print the JSON Schema of lesson files, for an editor.

    \b
    Example:
      cutcard schema > lesson.schema.json
    """
    show_json(lesson_schema())


@click.command()
@click.option("--ace-side-count", is_flag=True, help="Count the aces on the side, in the systems that are made for it.")
@json_option
def systems(ace_side_count: bool, as_json: bool) -> None:
    """List the counting systems, with computed correlations.

    \b
    Example:
      cutcard systems
    """
    from trainer.game.correlations import betting_correlation, insurance_correlation

    known, errors = all_systems()
    warn("\n".join(map(str, errors)))
    decks = load_settings().game().rules.decks
    figures = [
        (system, betting_correlation(system, ace_side_count=ace_side_count), insurance_correlation(system))
        for system in known
    ]
    if as_json:
        show_json(
            [
                system.model_dump(mode="json")
                | {"balanced": system.is_balanced, "betting_correlation": betting, "insurance_correlation": insurance}
                for system, betting, insurance in figures
            ]
        )
        return
    values = (*range(2, 11), 1)
    rows = (
        (system.id, *(f"{float(system.mean_tag(value)):g}" for value in values), f"{betting:.2f}", f"{insurance:.2f}")
        for system, betting, insurance in figures
    )
    show(grid(["System", *(f">{rank}" for rank in (*range(2, 11), "A")), ">BC", ">IC"], rows))
    show("\nBC and IC: correlation with the betting advantage, and with insurance's.")
    for system in known:
        notes = [f"{name} is {format_count(tag)}" for name, tag in system.tags.items() if " " in name]
        if not system.is_balanced:
            marks = {"start": system.start(decks), "key count": system.key_counts.get(decks), "pivot": system.pivot}
            landmarks = ", ".join(f"{name} {format_count(at)}" for name, at in marks.items() if at is not None)
            notes.append(f"unbalanced; at {decks}D, {landmarks}")
        if system.ace_weight:
            kept = "BC is with its ace side count" if ace_side_count else "BC is without its ace side count"
            notes.append(f"{kept}, which adds {system.ace_weight} for each surplus ace")
        if notes:
            show(f"{system.name}: {'; '.join(notes)}. {system.start_notice(decks)}".strip())
