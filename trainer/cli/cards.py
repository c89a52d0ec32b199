"""Counting some cards, replaying a round and valuing a hand."""

from fractions import Fraction
from typing import Any

import click
from rich.text import Text

from trainer.app.lookups.cards import Worked, count_cards, parse_bets, replay_round, value_plays
from trainer.app.play.cues import Card, Play
from trainer.app.spelling import parse_number
from trainer.cli.options import WHOLE, Spelt, chosen, command, game_options, json_option
from trainer.cli.output import console, look, progress_bar, show, show_json, warn
from trainer.display.explanations import draw_blocks


def _show(worked: Worked, as_json: bool) -> None:
    warn(worked.notice)
    if as_json:
        show_json(worked.document)
        return
    colours = look()
    for line in worked.lines:
        if isinstance(line, list):
            show(Text.assemble(*(each if isinstance(each, str) else colours.chips(each) for each in line)))
        else:
            show(draw_blocks([line], console().width, colours))


@command(
    'cutcard count "K 5 5 7h A"',
    "cutcard count --running-count -3 --cards-left 104",
    'cutcard count "A 4 5 A" --system hi-opt-2 --rules 2D --ace-side-count',
)
@click.argument("cards", nargs=-1)
@click.option("--running-count", type=Spelt("n", parse_number), help="The count before these cards.")
@click.option("--cards-left", type=WHOLE, help="Cards still unseen after these. Otherwise, the shoe less these.")
@click.option("--aces-seen", type=WHOLE, help="With an ace side count, the aces before these cards.")
@game_options("system", "rules", "resolution", "rounding", "ace_side_count")
@json_option
def count(
    cards: tuple[str, ...],
    running_count: Fraction | None,
    cards_left: int | None,
    aces_seen: int | None,
    as_json: bool,
    **flags: str | None,
) -> None:
    """Work out the running count and the true count."""
    _show(count_cards(chosen(flags), " ".join(cards), running_count, cards_left, aces_seen), as_json)


@command('cutcard deal --cards "8 6 8 T 3 K 9 7" --plays "split double stand"')
@click.option("--cards", required=True, help="The shoe, first card first.")
@click.option("--plays", default="", help=f"In order, from {', '.join(Play)}.")
@click.option("--bets", default="10", type=Spelt("bets", parse_bets), help="One for each seat. [default: 10]")
@game_options("rules", "system")
@json_option
def deal(cards: str, plays: str, bets: list[Fraction], as_json: bool, **flags: str | None) -> None:
    """Replay one round from given cards and plays.

    Cards go one to each seat, the upcard, a second to each seat, then the hole card.
    """
    _show(replay_round(chosen(flags), cards, plays, bets), as_json)


@command('cutcard hand "T 2" --up 4 --rules 1D', 'cutcard hand "T 6" --up T --true-count 1')
@click.argument("cards", nargs=-1, required=True)
@click.option("--up", required=True, type=Spelt("card", Card.parse), help="The dealer's upcard.")
@click.option("--removed", default="", help="Other cards that are out of the shoe.")
@click.option("--true-count", type=Spelt("n", parse_number), help="Play by the indices. Unbalanced: the running count.")
@game_options("rules", "penetration", "system", "indices")
@json_option
def hand(
    cards: tuple[str, ...], up: Card, removed: str, true_count: Fraction | None, as_json: bool, **flags: Any
) -> None:
    """Value every play of one hand, exactly."""
    choices = chosen(flags)
    with progress_bar("Solving") as progress:
        worked = value_plays(choices, " ".join(cards), up, removed, true_count, progress)
    _show(worked, as_json)
