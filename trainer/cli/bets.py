"""Choosing bets: the table of them by count, and the price of cover."""

from typing import Any

import click

from trainer.app.output import Facts, Table
from trainer.app.settings.options import FIGURE_KEYS
from trainer.app.simulation.bet_table import adopt_bets, as_simulated, bet_table_for, rerun_bets, set_bet
from trainer.app.simulation.cover import cover_document, price_cover
from trainer.app.simulation.documents import sim_document
from trainer.cli.options import command, game_options, json_option, seed_option
from trainer.cli.output import console, look, progress_bar, show, show_json, show_parts, warn
from trainer.cli.simulation import request_of, rounds_option
from trainer.display.plots import draw_plot
from trainer.display.simulation import draw_bets

_PLOT_LINES, _WIDEST = 12, 90


@command("cutcard bets", "cutcard bets --at 3 6 --at 4 2x6 --bet 15 --bankroll 12000 --adopt")
@game_options(*FIGURE_KEYS)
@click.option("--at", type=(int, str), multiple=True, metavar="COUNT UNITS", help="Change the bet in one row.")
@click.option("--adopt", is_flag=True, help="Make these bets yours.")
@rounds_option
@seed_option
@json_option
def bets(at: tuple[tuple[int, str], ...], adopt: bool, as_json: bool, **flags: Any) -> None:
    """Your bet at each count, and what changing one does.

    Other bets, units and bankrolls come at once from your game's last simulation, unless they change the cards or
    there is cover.
    """
    with progress_bar("Simulating") as progress:
        table = bet_table_for(request_of(threads=None, **flags), progress)
        for count, units in at:
            table = set_bet(table, count, units)
        table = rerun_bets(table, progress) if table.needs_rerun else table
    if adopt:
        warn(adopt_bets(table))
    if as_json:
        show_json(sim_document(as_simulated(table)))
        return
    show(table.game.heading, draw_bets(table.game), *filter(None, [table.game.assumed]), "")
    show_parts(Table(table.headings, [row[1:] for row in table.rows]), "", Facts(table.figures), *table.remarks)


@command("cutcard cover", "cutcard cover --game Riverside --json")
@game_options(*FIGURE_KEYS)
@rounds_option
@seed_option
@json_option
def cover(as_json: bool, **flags: Any) -> None:
    """What cover costs, beside what it hides.

    Take up a set with `cutcard settings cover RULES`.
    """
    with progress_bar("Pricing cover") as progress:
        prices = price_cover(request_of(threads=None, **flags), progress)
    if as_json:
        show_json(cover_document(prices))
        return
    show(prices.game.heading, draw_bets(prices.game), *filter(None, [prices.game.assumed]), "")
    show_parts(Table(prices.headings, [line.cells for line in prices.lines]), "", Facts(prices.rules), "")
    for plot in prices.plots:
        show(draw_plot(plot, min(console().width, _WIDEST), _PLOT_LINES, look()).text(), "")
    show(*prices.key)
