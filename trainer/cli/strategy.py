"""The strategy chart, the indices, the house edge and the counting systems."""

from pathlib import Path
from typing import Any

import click
from rich.columns import Columns
from rich.text import Text

from trainer.app import InputError
from trainer.app.lookups.chart import chart_with_differences, spell_rules
from trainer.app.lookups.figures import edge_and_effects, list_systems
from trainer.app.lookups.indices import export_indices, list_indices
from trainer.app.lookups.printed import cards_page, chart_page
from trainer.app.saving import check_page_path, save_file
from trainer.cli.options import PATH, Spelt, chosen, command, force_option, game_options, json_option, sheet_flags
from trainer.cli.output import console, look, progress_bar, show, show_json, show_output, show_parts, warn
from trainer.display.charts import draw_code, draw_legend, draw_sections
from trainer.display.pictures import beside, stacked


@command(
    'cutcard chart --rules "2D S17 DAS"',
    'cutcard chart --compare "6D S17 DAS" --html chart.html',
    "cutcard chart --against my-chart.csv",
)
@game_options("rules")
@click.option("--compare", type=Spelt("rules", spell_rules), help="Mark the cells that differ under these rules.")
@click.option("--against", type=PATH, help="Price each cell in which your own chart differs.")
@click.option("--adopt", is_flag=True, help="With --against: save the differences as your overrides.")
@click.option("--drill", is_flag=True, help="With --against: drill the best play in the cells that differ.")
@click.option("--html", type=PATH, help="Write the chart, an index card and a ramp card to print.")
@sheet_flags()
@force_option
@json_option
def chart(
    compare: str | None,
    against: Path | None,
    adopt: bool,
    drill: bool,
    html: Path | None,
    force: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Print the basic-strategy chart, or check your own against it.

    Your chart may be CSV, .xlsx or pasted text, with the upcards across the top. The file - is standard input.
    """
    if (adopt or drill) and not against:
        raise InputError("--adopt and --drill go with --against")
    if against and (compare or html or (drill and (adopt or as_json))):
        raise InputError("--against takes either --drill, or --adopt and --json; leave out the other flags")
    choices = chosen(flags)
    if against:
        from trainer.cli.checking import check_own_chart  # Slow to import.

        check_own_chart(against, choices, adopt=adopt, drill=drill, as_json=as_json)
        return
    with progress_bar("Solving") as progress:
        solved, differences, document = chart_with_differences(choices, compare or "", progress)
    if html:
        with progress_bar("Computing indices") as progress:
            save_file(chart_page(choices, compare or "", progress), html, force=force)
    if as_json:
        show_json(document)
    elif html:
        click.echo(f"Wrote {html}")
    else:
        entries = solved.entries
        hard, *others = draw_sections(lambda cell: draw_code(entries[cell].code, flagged=entries[cell].differs), look())
        wide = beside([hard, stacked(others, gap=1)], gap=3, down=0)
        picture = wide if wide.width <= console().width else stacked([hard, *others], gap=1)
        show(Text(solved.rules, "bold"), f"{solved.about}.\n", picture.text(), "")
        show(Columns(draw_legend(solved.legend), padding=(0, 3)), *differences)


@command('cutcard edge --rules "1D H17 6:5"')
@game_options("rules")
@click.option("--removal", is_flag=True, help="Also show the effect of removing one card of each rank.")
@click.option("--dealer", is_flag=True, help="Also show how the dealer's hand ends from each upcard.")
@json_option
def edge(removal: bool, dealer: bool, as_json: bool, **flags: Any) -> None:
    """Show the house edge, and what each rule costs or gives."""
    with progress_bar("Solving") as progress:
        output = edge_and_effects(chosen(flags), removal=removal, dealer=dealer, progress=progress)
    show_output(output, as_json)


@command("cutcard systems")
@click.option("--ace-side-count", is_flag=True, help="Count the aces on the side, in the systems that are made for it.")
@json_option
def systems(ace_side_count: bool, as_json: bool) -> None:
    """List the counting systems, with computed correlations."""
    show_output(list_systems(ace_side_count=ace_side_count), as_json)


@command(
    "cutcard indices",
    'cutcard indices --system zen --rules "2D H17 DAS" --generate',
    'cutcard indices --top 10 --never "split tens" --html cards.html',
)
@game_options("system", "rules", "penetration", "indices", "rounding", "resolution")
@click.option("--generate", is_flag=True, help="Compute them for this table, ranked by what each gains.")
@click.option("--csv", "as_csv", is_flag=True, help="Print them as CSV, which --indices reads back.")
@click.option("--html", type=PATH, help="Write an index card and a ramp card to this file.")
@force_option
@json_option
def indices(generate: bool, as_csv: bool, html: Path | None, force: bool, as_json: bool, **flags: Any) -> None:
    """List the counts at which a play departs from the chart."""
    if as_csv and as_json:
        raise InputError("choose one of --csv and --json")
    if html:
        check_page_path(html, force=force)  # Any refusal comes before the wait.
    choices = chosen(flags | {"indices": "computed"} if generate else flags)
    with progress_bar("Computing indices") as progress:
        listing = list_indices(choices, progress)
    warn(*listing.notices)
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
