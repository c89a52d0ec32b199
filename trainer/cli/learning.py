"""The lessons, a lesson file of one's own, the glossary, a plan to the day of a trip, and what a bankroll can do."""

import click
from rich.text import Text

from trainer.app import InputError
from trainer.app.course.lessons import kind_names, list_lessons, schema_text, spell_kind, write_starter_lesson
from trainer.app.course.plan import plan_with_document, save_plan
from trainer.app.lookups.glossary import define
from trainer.app.spelling import parse_coming_day
from trainer.cli.options import WHOLE, Spelt, command, json_option
from trainer.cli.output import look, progress_bar, show, show_json, show_output, warn
from trainer.display.glossary import draw_definitions
from trainer.display.plan import draw_schedule, draw_way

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
    with progress_bar("Planning") as progress:
        if save:
            plan_with_document(trip, minutes, progress)  # It refuses a plan with no day.
            warn(save_plan(trip, minutes, progress))
        schedule, document = plan_with_document(trip, minutes, progress)
    if as_json:
        show_json(document)
    else:
        show(draw_schedule(schedule, look()), *(["\nSaved: Today now follows this plan."] if save else []))
        if schedule.has_ways:
            show("", "To see the other ways, run: cutcard bankroll")


@command("cutcard bankroll", "cutcard bankroll --adopt 2")
@click.option("--adopt", type=WHOLE, help="Make the way with this number your own.")
def bankroll(adopt: int | None) -> None:
    """Show which tables and bets your bankroll can carry."""
    from trainer.app.course.ways import adopt_way, bankroll_ways  # It loads the simulator.

    with progress_bar("Simulating") as progress:
        view = bankroll_ways(progress)
    if adopt is not None:
        if not 1 <= adopt <= len(view.ways):
            raise InputError(f"there is no way {adopt}; `cutcard bankroll` lists them")
        show(adopt_way(view.ways[adopt - 1].name))
    else:
        show(Text(view.heading, "bold"), view.words, "")
        show(*(draw_way(number, way, look()) for number, way in enumerate(view.ways, start=1)), "", view.footnote)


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
