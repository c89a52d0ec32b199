"""Listing lessons and counting systems, and starting a lesson file."""

import click

from trainer.app.lessons import kind_names, list_lessons, schema_text, spell_kind, write_starter_lesson
from trainer.app.lookups.figures import list_systems
from trainer.cli.options import Spelt, json_option
from trainer.cli.output import show_output

_KIND = Spelt("kind", spell_kind)


@click.command()
@json_option
def lessons(as_json: bool) -> None:
    """List the lessons, shipped and your own.

    \b
    Example:
      cutcard lessons
    """
    show_output(list_lessons(), as_json)


@click.command()
@click.argument("name", default="my-lesson")
@click.option("--drill", "kind", type=_KIND, default="running-count", help=f"One of {', '.join(kind_names())}.")
def new(name: str, kind: str) -> None:
    """Write a commented starter lesson.

    NAME is an id, which goes in your lessons folder, or a path that ends in .yaml.

    \b
    Example:
      cutcard new soft-hands --drill basic-strategy
    """
    click.echo(write_starter_lesson(name, kind))


@click.command()
def schema() -> None:
    """Print the JSON Schema of lesson files, for an editor.

    \b
    Example:
      cutcard schema > lesson.schema.json
    """
    click.echo(schema_text())


@click.command()
@click.option("--ace-side-count", is_flag=True, help="Count the aces on the side, in the systems that are made for it.")
@json_option
def systems(ace_side_count: bool, as_json: bool) -> None:
    """List the counting systems, with computed correlations.

    \b
    Example:
      cutcard systems
    """
    show_output(list_systems(ace_side_count=ace_side_count), as_json)
