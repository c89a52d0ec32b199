"""The readiness report."""

from pathlib import Path
from typing import Any

import click

from trainer.cli.options import (
    WHOLE,
    chosen_settings,
    force_option,
    game_option,
    json_option,
    seats_option,
    seed_option,
)
from trainer.cli.scenarios import bankroll_option, game_document, pace_option, threads_option


@click.command()
@game_option
@bankroll_option
@pace_option
@click.option("--rounds", type=WHOLE, help="How many to simulate; more narrows the simulation's own error.")
@seats_option
@click.option("--html", type=click.Path(path_type=Path), help="Write a printable page to this file.")
@force_option
@seed_option
@threads_option
@json_option
def report(
    rounds: int | None,
    html: Path | None,
    force: bool,
    seed: int | None,
    threads: int | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Am I ready? Simulate your own game, mistakes included.

    Your recent answers give your rates of mistakes. That player is simulated beside a perfect one at your table.
    "Ready" is earned at the dress rehearsal, `cutcard drill rehearsal`, and lasts 30 days.

    \b
    Examples:
      cutcard report
      cutcard report --bankroll 25000 --html ready.html
    """
    from trainer.bankroll.scenario import USUAL_SEED, Scenario
    from trainer.cli.output import look, progress_bar, show, show_json, warn
    from trainer.display.pages import is_page
    from trainer.display.readiness import draw_report
    from trainer.display.readiness_page import report_page
    from trainer.readiness.player import read_player
    from trainer.readiness.report import assess
    from trainer.storage.writing import check_writable, write_text

    if html:
        check_writable(html, force=force, is_ours=is_page)  # Any refusal comes before the wait.
    scenario = Scenario.of(chosen_settings(flags), rounds, seed=USUAL_SEED if seed is None else seed, threads=threads)
    with progress_bar("Simulating") as progress:
        found = assess(read_player(scenario, progress), scenario, progress)
    warn(found.notice)
    if html:
        with progress_bar("Playing trips") as progress:
            printable = report_page(found, progress)
        write_text(html, printable, force=force, is_ours=is_page)
    if as_json:
        show_json(game_document(scenario) | found.document())
    elif html:
        click.echo(f"Wrote {html}")
    else:
        show(*draw_report(found, look()))
