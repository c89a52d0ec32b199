"""Charts, hand values and the house edge."""

from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import click
from rich.columns import Columns
from rich.text import Text

from trainer.blackjack.engine.cards import Card, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import ROWS, UPCARDS
from trainer.blackjack.strategy.key import right_play, should_insure
from trainer.blackjack.strategy.pricing import insurance_value, value_hand
from trainer.cli.options import Spelt, chosen_game, chosen_settings, force_option, game_options, json_option
from trainer.cli.output import console, grid, look, progress_bar, show, show_json, warn
from trainer.cli.sheet_flags import sheet_flags
from trainer.display.charts import SECTIONS, draw_code, draw_legend, draw_section
from trainer.display.explanations import draw_values
from trainer.display.pages import chart_page, is_page, pocket_cards
from trainer.display.pictures import beside, stacked
from trainer.errors import InputError
from trainer.game.edge import chart_edge, dealer_chances, house_edge, removal_effects, rule_effects
from trainer.game.index_choice import IndexChoice
from trainer.game.solutions import load_chart
from trainer.progress import in_parts
from trainer.settings.model import Settings
from trainer.settings.saved_games import change_game
from trainer.storage.writing import write_text
from trainer.text.spellings import format_count, format_money, parse_number


@click.command()
@game_options("rules")
@click.option("--compare", type=Spelt("rules", Rules.parse), help="Mark the cells that differ under these rules.")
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
    compare: Rules | None,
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
    if against:
        _check_own_chart(against, chosen_settings(flags), flags["game"], adopt=adopt, drill=drill, as_json=as_json)
        return
    game = chosen_game(flags)
    with progress_bar("Solving") as progress:
        steps = in_parts(progress, 2 if compare else 1)
        solved, other = game.chart(steps[0]), load_chart(compare or game.rules, steps[-1])
    differing = {cell: code for cell, code in other.codes.items() if code != solved.codes[cell]}
    flag_words = f"* differs under {compare}." if compare else "* is your own override." if differing else ""
    if html:
        with progress_bar("Computing indices") as progress:
            choice = game.index_choice(progress)
        write_text(
            html, chart_page(solved, differing, flag_words, pocket_cards(game, choice)), force=force, is_ours=is_page
        )
    if as_json:
        rows = {row: dict(zip(UPCARDS, solved.row(row), strict=True)) for row in ROWS}
        show_json({"rules": game.rules, "chart": rows, "differing": {str(c): code for c, code in differing.items()}})
    elif html:
        click.echo(f"Wrote {html}")
    else:
        style = look()
        hard, *others = (
            draw_section(title, lambda cell: draw_code(solved.codes[cell], flagged=cell in differing), style)
            for title in SECTIONS
        )
        wide = beside([hard, stacked(others, gap=1)], gap=3, down=0)
        picture = wide if wide.width <= console().width else stacked([hard, *others], gap=1)
        show(Text(str(game.rules), "bold"), f"{game.rules.describe()}.\n", picture.text(), "")
        show(Columns(draw_legend([solved]), padding=(0, 3)))
        if flag_words:
            show(
                f"\n{flag_words}",
                *(f"  {c.describe()}: {solved.codes[c]}, not {code}" for c, code in differing.items()),
            )


def _check_own_chart(
    path: Path, settings: Settings, name: str | None, *, adopt: bool, drill: bool, as_json: bool
) -> None:
    from trainer.cli.checking import import_document
    from trainer.cli.sheets import accepted, read_settled
    from trainer.cli.terminal import run_app
    from trainer.display.imports import draw_reading
    from trainer.importing.strategy.charts import Comparison
    from trainer.importing.strategy.imports import differences_lesson, import_chart, override_values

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


@click.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--up", required=True, type=Spelt("card", Card.parse), help="The dealer's upcard.")
@click.option("--removed", default="", help="Other cards that are out of the shoe.")
@click.option("--true-count", type=Spelt("n", parse_number), help="Play by the indices. Unbalanced: the running count.")
@game_options("rules", "penetration", "system", "indices")
@json_option
def hand(
    cards: tuple[str, ...], up: Card, removed: str, true_count: Fraction | None, as_json: bool, **flags: Any
) -> None:
    """Value every play of one hand, exactly.

    \b
    Examples:
      cutcard hand "T 2" --up 4 --rules 1D
      cutcard hand "T 6" --up T --true-count 1
    """
    game, held, gone = chosen_game(flags), Hand.parse(" ".join(cards)), parse_cards(removed)
    valuation = value_hand(held, up, game.rules, gone)
    with progress_bar("Solving") as progress:
        choice = IndexChoice(None) if true_count is None else game.index_choice(progress)
        solved = game.chart(progress)
    warn(choice.notice)
    index_set = choice.indices
    count = None if true_count is None else game.count_at(true_count)
    key = right_play(solved, held, up, None, index_set, count)
    document: dict[str, Any] = {
        "total": held.total, "soft": held.is_soft, "ev": valuation.values, "best": valuation.best, "play": key.play,
        "dealer_busts": valuation.dealer_busts, "next_card_busts": valuation.next_card_busts,
    }  # fmt: skip
    if count:
        document["index_set"] = choice.name
    if game.rules.offers_insurance(up.value) and len(held.cards) == 2:
        worth = document["insurance_ev"] = insurance_value(game.rules, up, [*gone, *held.cards, up])
        insure = should_insure(up, index_set, count) if count else worth > 0
        document["insurance"] = Play.INSURE if insure else Play.DECLINE
    if as_json:
        show_json(document)
        return
    style = look()
    show(style.chips(held.cards) + f"  {held.describe()} against " + style.chip(up) + f"  at {game.rules}\n")
    show(draw_values(valuation.values, game.bet, style, valuation.best))
    shoe = f"{len(gone)} other cards gone" if gone else "the rest of the shoe full"
    show(
        f"\nPer unit bet and per {format_money(game.bet)}, with {shoe}.",
        f"The dealer busts {valuation.dealer_busts:.1%} of the time; the next card busts you "
        f"{valuation.next_card_busts:.1%}.",
        f"Best for these exact cards: {valuation.best}.",
        f"At {game.count_name} {format_count(count.deciding)}: {key.play}" if count else f"By the chart: {key.play}.",
    )
    if key.index:
        show(f"  ({key.index.describe()})")
    if count:
        show(f"Indices: {choice.name}.")
    if "insurance" in document:
        show(f"Insurance: {document['insurance']} (worth {document['insurance_ev']:+.3f} of the bet in this shoe).")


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
    game = chosen_game(flags)
    with progress_bar("Solving") as progress:
        steps = in_parts(progress, 2 if removal else 1)
        effects = rule_effects(game.rules, steps[0])
        removals = removal_effects(game.rules, steps[-1]) if removal else {}
    endings = dealer_chances(game.rules) if dealer else {}
    by_chart, by_cards = chart_edge(game.chart()), house_edge(game.rules).composition_pct
    if as_json:
        document = {"rules": game.rules, "house_edge_pct": by_chart, "composition_edge_pct": by_cards}
        extra = {name: part for name, part in (("removal_effects_pct", removals), ("dealer", endings)) if part}
        show_json(document | {"rule_effects": [effect._asdict() for effect in effects]} | extra)
        return
    per_100 = format_money(-by_chart * float(game.bet), signed=True)
    show(
        Text(str(game.rules), "bold"),
        f"House edge by the chart: {by_chart:.3f}% ({per_100} to you per 100 hands of {format_money(game.bet)})",
        f"Playing the exact cards: {by_cards:.3f}%",
        "Both are for the first round of a fresh shoe.\n",
        grid(
            ["Rule", "", "Instead of", ">To you"],
            ((effect.token, effect.words, effect.compared_with, f"{effect.points:+.3f}%") for effect in effects),
        ),
    )
    if dealer:
        rows = ((up, *(f"{chance:.1%}" for chance in ends.values())) for up, ends in endings.items())
        show("", grid(["Upcard", *(f">{end}" for end in endings["A"])], rows))
    if removal:
        show("", grid(["Card removed", ">To you"], ((rank, f"{points:+.4f}%") for rank, points in removals.items())))
