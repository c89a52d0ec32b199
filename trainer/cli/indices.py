"""Listing, exporting and printing the indices in force."""

from pathlib import Path
from typing import Any

import click

from trainer.app import InputError
from trainer.app.indices import export_indices, list_indices
from trainer.app.printing.strategy import cards_page
from trainer.app.saving import check_page_path, save_file
from trainer.cli.options import chosen, force_option, game_options, json_option
from trainer.cli.output import progress_bar, show_json, show_parts, warn


@click.command()
@game_options("system", "rules", "penetration", "indices", "rounding", "resolution")
@click.option("--generate", is_flag=True, help="Compute them for this table, ranked by what each gains.")
@click.option("--csv", "as_csv", is_flag=True, help="Print them as CSV, which --indices reads back.")
@click.option("--html", type=click.Path(path_type=Path), help="Write an index card and a ramp card to this file.")
@force_option
@json_option
def indices(generate: bool, as_csv: bool, html: Path | None, force: bool, as_json: bool, **flags: Any) -> None:
    """List the counts at which a play departs from the chart.

    \b
    Examples:
      cutcard indices
      cutcard indices --system zen --rules "2D H17 DAS" --generate
      cutcard indices --top 10 --never "split tens" --html cards.html
    """
    if as_csv and as_json:
        raise InputError("choose one of --csv and --json")
    if html:
        check_page_path(html, force=force)  # Any refusal comes before the wait.
    choices = chosen(flags | {"indices": "computed"} if generate else flags)
    with progress_bar("Computing indices") as progress:
        listing = list_indices(choices, progress)
    warn("\n".join(listing.notices))
    if html:
        save_file(cards_page(choices), html, force=force)
    if as_json:
        show_json(listing.document)
    elif as_csv:
        click.echo(export_indices(choices).content, nl=False)
    elif html:
        click.echo(f"Wrote {html}")
    else:
        show_parts(*listing.parts)
