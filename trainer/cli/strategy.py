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
from trainer.cli.cards import hand as hand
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
        from trainer.app.user import settings_for

        _check_own_chart(against, settings_for(choices), flags["game"], adopt=adopt, drill=drill, as_json=as_json)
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


def _check_own_chart(path: Path, settings: Any, name: str | None, *, adopt: bool, drill: bool, as_json: bool) -> None:
    from functools import partial

    from trainer.cli.checking import import_document
    from trainer.cli.options import chosen_game
    from trainer.cli.output import warn
    from trainer.cli.sheets import accepted, read_settled
    from trainer.cli.terminal import run_app
    from trainer.display.imports import draw_reading
    from trainer.importing.strategy.charts import Comparison
    from trainer.importing.strategy.imports import differences_lesson, import_chart, override_values
    from trainer.settings.saved_games import change_game

    game = settings.game()
    if adopt and game.rules != (own := chosen_game({"game": name}).rules):
        raise InputError(f"these differences are from the chart for {game.rules}, and your game's rules are {own}")
    read = partial(import_chart, settings)
    reading = accepted(path, read, game) if adopt else read_settled(path, read)[0]
    comparison = reading.found
    assert isinstance(comparison, Comparison)
    if drill:
        lesson = differences_lesson(comparison)
        run_app(lambda app: app.start_lesson(lesson))
    if adopt:
        change_game(name or "", **override_values(comparison, game))
        reading.remember_roles()
        warn("Your chart is now the answer key. `cutcard settings overrides default` undoes this.")
    if as_json:
        show_json(import_document(reading))
    elif not adopt:
        show(*draw_reading(reading, game, look()))
        if comparison.differences:
            show("\nAdd --drill to learn the best plays, or --adopt to be graded by your own.")
