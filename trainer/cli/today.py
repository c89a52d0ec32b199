"""Starting Today's practice from the command line."""

import click

from trainer.cli.options import json_option, seed_option
from trainer.cli.terminal import run_app
from trainer.settings.saving import load_settings


@click.command()
@click.option("--minutes", help="How long it lasts this once. The settings hold the usual length.")
@click.option("--plan", is_flag=True, help="Print what would be asked and why, and do not start.")
@seed_option
@json_option
def today(minutes: str | None, plan: bool, seed: int | None, as_json: bool) -> None:
    """Practise what is due, your weak spots and the next lesson.

    \b
    Examples:
      cutcard today
      cutcard today --minutes 5
      cutcard today --plan
    """
    from trainer.cli.output import console, look, show, show_json
    from trainer.coach.today import plan_today
    from trainer.display.explanations import draw_page

    settings = load_settings() if minutes is None else load_settings().changed(daily_minutes=minutes)
    if as_json:
        parts = plan_today(settings, seed=seed).parts
        show_json([{"title": part.title, "questions": part.planned, "reason": part.reason} for part in parts])
    elif plan:
        show(draw_page(plan_today(settings, seed=seed).first_page(), console().width, look()))
    else:
        run_app(lambda app: app.start_session(lambda: plan_today(settings, seed=seed)))
