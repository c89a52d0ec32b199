"""Listing, exporting and printing the indices in force."""

from pathlib import Path
from typing import Any

import click
from rich.text import Text

from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.indices import COMPUTED
from trainer.cli.options import chosen_game, force_option, game_options, json_option
from trainer.cli.output import grid, progress_bar, show, show_json, warn
from trainer.display.pages import cards_page, is_page
from trainer.errors import InputError
from trainer.game.generation import GAIN_UNIT
from trainer.game.index_files import index_csv, index_rows
from trainer.storage.writing import check_writable, write_text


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
        check_writable(html, force=force, is_ours=is_page)  # Any refusal comes before the wait.
    game = chosen_game(flags | {"indices": COMPUTED} if generate else flags)
    with progress_bar("Computing indices") as progress:
        choice = game.index_choice(progress)
    if not (index_set := choice.indices):
        raise InputError("the index set is none; add --indices auto or --generate")
    warn(choice.notice)
    if html:
        write_text(html, cards_page(game, choice), force=force, is_ours=is_page)
    if as_json:
        about = index_set.model_dump(mode="json", include={"name", "source", "system", "rules", "computed"})
        show_json(about | {"count": game.count_name, "notice": choice.notice or None, "indices": index_rows(index_set)})
    elif as_csv:
        click.echo(index_csv(index_set), nl=False)
    elif html:
        click.echo(f"Wrote {html}")
    else:
        has_gains = any(index.gain is not None for index in index_set.plays)
        lines = [(i.cell.describe(), i.index, *i.plays, f"{float(i.gain or 0):.4f}") for i in index_set.plays]
        if index_set.insurance:
            lines.insert(0, ("insurance", index_set.insurance, Play.INSURE, Play.DECLINE, ""))
        headings = ["Hand", ">Index", "At or above", "Below", *([">Gain"] if has_gains else [])]
        show(Text(choice.name, "bold"), f"By {game.count_name}. Source: {index_set.source}\n")
        show(grid(headings, (line[: len(headings)] for line in lines)))
        if has_gains:
            show(f"\nGain is in {GAIN_UNIT}.")
