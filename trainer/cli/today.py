"""Starting Today's practice from the command line."""

import click

from trainer.cli.options import json_option, seed_option
from trainer.cli.terminal import run_app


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
    from trainer.app.planning import preview_today, today_to_play
    from trainer.cli.output import console, look, show, show_json
    from trainer.display.explanations import draw_page

    start = today_to_play(seed, minutes)
    if as_json:
        show_json(preview_today(start)[1])
    elif plan:
        show(draw_page(preview_today(start)[0], console().width, look()))
    else:
        run_app(lambda app: app.start(start))
