"""Simulating a game as the user plays it."""

from pathlib import Path
from typing import Any

import click

from trainer.app.saving import check_page_path, save_file
from trainer.cli.options import PATH, WHOLE, command, force_option, game_options, json_option, seed_option
from trainer.cli.output import look, progress_bar, show, show_json, warn
from trainer.cli.simulation import request_of, threads_option


@command("cutcard report", "cutcard report --bankroll 25000 --html ready.html")
@game_options("goal", "bankroll", "rounds_per_hour", "seats")
@click.option("--rounds", type=WHOLE, help="How many to simulate; more narrows the simulation's own error.")
@click.option("--html", type=PATH, help="Write a printable page to this file.")
@force_option
@seed_option
@threads_option
@json_option
def report(html: Path | None, force: bool, as_json: bool, **flags: Any) -> None:
    """Am I ready? Simulate your own game, mistakes included.

    Your recent answers give your rates of mistakes. That player is simulated beside a perfect one at your table.
    "Ready" is earned at the dress rehearsal, `cutcard drill rehearsal`, and lasts 30 days.
    """
    from trainer.app.report.reading import report_document, report_for, report_page  # Too slow for --help.
    from trainer.display.readiness import draw_report

    if html:
        check_page_path(html, force=force)
    with progress_bar("Simulating") as progress:
        found = report_for(request_of(**flags), progress)
    warn(found.notice)
    if html:
        with progress_bar("Playing trips") as progress:
            page = report_page(progress)
        save_file(page, html, force=force)
    if as_json:
        show_json(report_document())
    elif html:
        click.echo(f"Wrote {html}")
    else:
        show(*draw_report(found, look()))
        if found.has_assumptions:
            show("To give your table and bankroll, run cutcard and open “Am I ready?”.")
        if any(standard.lesson and not standard.met for standard in found.standards):
            show("Start one with: cutcard drill LESSON")
        elif found.leaks and not found.leaks[0].is_clean:
            show(f"To mend the first leak: cutcard drill {found.leaks[0].lesson}")
        if found.leaks:
            show(found.caveat)
