"""The glossary, and a plan to the day of a trip."""

import click

from trainer.app.glossary import define
from trainer.app.plan import plan_with_document, save_plan, spell_trip
from trainer.cli.options import Spelt, json_option
from trainer.cli.output import look, show, show_json
from trainer.display.glossary import draw_definitions
from trainer.display.plan import draw_schedule


@click.command()
@click.argument("word", nargs=-1)
@json_option
def glossary(word: tuple[str, ...], as_json: bool) -> None:
    """Explain the game's words, or one of them.

    \b
    Examples:
      cutcard glossary
      cutcard glossary true count
    """
    definitions, document = define(" ".join(word))
    if as_json:
        show_json(document)
    else:
        show(draw_definitions(definitions))


@click.command()
@click.option("--by", "trip", type=Spelt("date", spell_trip), help="The day of the trip, or 30d or 4 weeks.")
@click.option("--minutes", help="Practice a day. The settings hold the usual length.")
@click.option("--save", is_flag=True, help="Keep the date and the minutes, so that Today follows the plan.")
@json_option
def plan(trip: str | None, minutes: str | None, save: bool, as_json: bool) -> None:
    """Plan what to master each day before a trip.

    \b
    Examples:
      cutcard plan --by "4 weeks" --minutes 30
      cutcard plan --by "4 weeks" --minutes 30 --save
    """
    schedule, document = plan_with_document(trip, minutes)
    if save:
        save_plan(trip, minutes)
    if as_json:
        show_json(document)
    else:
        show(draw_schedule(schedule, look()), *(["\nSaved: Today now follows this plan."] if save else []))
