"""The strategy chart and the house edge."""

from pathlib import Path
from typing import Any

import click
from rich.columns import Columns
from rich.text import Text

from trainer.app import InputError
from trainer.app.chart import chart_with_differences, spell_rules
from trainer.app.lookups.figures import edge_and_effects
from trainer.app.printing.strategy import chart_page
from trainer.app.saving import save_file
from trainer.cli.options import Spelt, chosen, force_option, game_options, json_option
from trainer.cli.output import console, look, progress_bar, show, show_json, show_output
from trainer.cli.sheet_flags import sheet_flags
from trainer.display.charts import draw_code, draw_legend, draw_sections
from trainer.display.pictures import beside, stacked


@click.command()
@game_options("rules")
@click.option("--compare", type=Spelt("rules", spell_rules), help="Mark the cells that differ under these rules.")
@click.option("--against", type=click.Path(path_type=Path), help="Price each cell in which your own chart differs.")
@click.option("--adopt", is_flag=True, help="With --against: save the differences as your overrides.")
@click.option("--drill", is_flag=True, help="With --against: drill the best play in the cells that differ.")
@click.option(
    "--html", type=click.Path(path_type=Path), help="Write the chart, an index card and a ramp card to print."
)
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

    \b
    Examples:
      cutcard chart --rules "2D S17 DAS"
      cutcard chart --compare "6D S17 DAS" --html chart.html
      cutcard chart --against my-chart.csv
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


@click.command()
@game_options("rules")
@click.option("--removal", is_flag=True, help="Also show the effect of removing one card of each rank.")
@click.option("--dealer", is_flag=True, help="Also show how the dealer's hand ends from each upcard.")
@json_option
def edge(removal: bool, dealer: bool, as_json: bool, **flags: Any) -> None:
    """Show the house edge, and what each rule costs or gives.

    \b
    Example:
      cutcard edge --rules "1D H17 6:5"
    """
    with progress_bar("Solving") as progress:
        output = edge_and_effects(chosen(flags), removal=removal, dealer=dealer, progress=progress)
    show_output(output, as_json)
