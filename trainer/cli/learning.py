"""The lessons, a lesson file of one's own, the glossary, and a plan to the day of a trip."""

import click

from trainer.app.course.lessons import kind_names, list_lessons, schema_text, spell_kind, write_starter_lesson
from trainer.app.course.plan import plan_with_document, save_plan
from trainer.app.lookups.glossary import define
from trainer.app.spelling import parse_coming_day
from trainer.cli.options import Spelt, command, json_option
from trainer.cli.output import look, show, show_json, show_output
from trainer.display.glossary import draw_definitions
from trainer.display.plan import draw_schedule

_DAY = Spelt("date", lambda text: str(parse_coming_day(text)))
_KIND = Spelt("kind", spell_kind)


@command("cutcard glossary", "cutcard glossary true count")
@click.argument("word", nargs=-1)
@json_option
def glossary(word: tuple[str, ...], as_json: bool) -> None:
    """Explain the game's words, or one of them."""
    definitions, document = define(" ".join(word))
    if as_json:
        show_json(document)
    else:
        show(draw_definitions(definitions))


@command('cutcard plan --by "4 weeks" --minutes 30', 'cutcard plan --by "4 weeks" --minutes 30 --save')
@click.option("--by", "trip", type=_DAY, help="The day of the trip, or 30d or 4 weeks.")
@click.option("--minutes", help="Practice a day. The settings hold the usual length.")
@click.option("--save", is_flag=True, help="Keep the date and the minutes, so that Today follows the plan.")
@json_option
def plan(trip: str | None, minutes: str | None, save: bool, as_json: bool) -> None:
    """Plan what to master each day before a trip."""
    schedule, document = plan_with_document(trip, minutes)
    if save:
        save_plan(trip, minutes)
    if as_json:
        show_json(document)
    else:
        show(draw_schedule(schedule, look()), *(["\nSaved: Today now follows this plan."] if save else []))


@command("cutcard lessons")
@json_option
def lessons(as_json: bool) -> None:
    """List the lessons, shipped and your own."""
    show_output(list_lessons(), as_json)


@command("cutcard new soft-hands --drill basic-strategy")
@click.argument("name", default="my-lesson")
@click.option("--drill", "kind", type=_KIND, default="running-count", help=f"One of {', '.join(kind_names())}.")
def new(name: str, kind: str) -> None:
    """Write a commented starter lesson.

    NAME is an id, which goes in your lessons folder, or a path that ends in .yaml.
    """
    click.echo(write_starter_lesson(name, kind))


@command("cutcard schema > lesson.schema.json")
def schema() -> None:
    """Print the JSON Schema of lesson files, for an editor."""
    click.echo(schema_text())
