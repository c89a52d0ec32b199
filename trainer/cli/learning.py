"""The glossary, and a plan to the day of a trip."""

from datetime import date

import click

from trainer.cli.options import Spelt, json_option
from trainer.cli.output import look, show, show_json
from trainer.errors import InputError
from trainer.settings.saving import change_settings, load_settings
from trainer.text.dates import parse_coming_day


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
    from trainer.display.glossary import draw_entries
    from trainer.practice.lessons.glossary import look_up

    entries = look_up(" ".join(word))
    if as_json:
        show_json([{"term": entry.term, "meaning": entry.meaning} for entry in entries])
    else:
        show(draw_entries(entries))


@click.command()
@click.option("--by", "trip", type=Spelt("date", parse_coming_day), help="The day of the trip, or 30d or 4 weeks.")
@click.option("--minutes", help="Practice a day. The settings hold the usual length.")
@click.option("--save", is_flag=True, help="Keep the date and the minutes, so that Today follows the plan.")
@json_option
def plan(trip: date | None, minutes: str | None, save: bool, as_json: bool) -> None:
    """Plan what to master each day before a trip.

    \b
    Examples:
      cutcard plan --by "4 weeks" --minutes 30
      cutcard plan --by "4 weeks" --minutes 30 --save
    """
    from trainer.coach.course import read_course
    from trainer.coach.plan import make_plan
    from trainer.display.plan import draw_plan

    changes = {name: value for name, value in (("trip", trip), ("daily_minutes", minutes)) if value is not None}
    settings = load_settings().changed(**changes)
    if not settings.trip:
        raise InputError("give the day of your trip, as in --by 2027-03-14 or --by 30d")
    made = make_plan(read_course(settings)[0], settings, settings.trip, date.today())
    if save:
        change_settings(**changes)
    if as_json:
        days = [{"date": str(day.date), "lessons": [lesson.id for lesson in day.lessons]} for day in made.days]
        skipped = [lesson.id for lesson in made.skipped]
        show_json({"days": days, "fits": made.fits, "advice": made.advice, "skipped": skipped})
    else:
        show(draw_plan(made, look()), *(["\nSaved: Today now follows this plan."] if save else []))
