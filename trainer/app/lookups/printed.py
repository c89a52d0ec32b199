"""The strategy chart and the pocket cards, to print."""

from typing import NamedTuple

from trainer.app.calls import page_call
from trainer.app.figures import ramp_rows
from trainer.app.lookups.chart import chart_with_differences
from trainer.app.printing import fill_page
from trainer.app.saving import TextFile
from trainer.app.user import Choices, settings_for
from trainer.blackjack.strategy.chart import ROWS, UPCARDS, describe_rank, describe_row
from trainer.blackjack.strategy.indices import Index
from trainer.blackjack.strategy.trimming import is_offered
from trainer.game.game import Game
from trainer.game.index_choice import IndexChoice
from trainer.progress import Progress, in_parts
from trainer.text.spellings import format_count


class _Card(NamedTuple):
    title: str
    note: str
    lines: list[tuple[str, str]]


@page_call()
def chart_page(choices: Choices, compare: str = "", progress: Progress | None = None) -> TextFile:
    """With the pocket cards. It stars the cells that differ under the rules `compare`, or else the user's own."""
    game, steps = settings_for(choices).game(), in_parts(progress, 2)
    chart, differences, _ = chart_with_differences(choices, compare, steps[0])
    star, indices = differences[0].strip() if differences else "", _index_card(game, game.index_choice(steps[1]))
    return fill_page("chart", chart=chart, star=star, indices=indices, ramp=_ramp_card(game))


@page_call()
def cards_page(choices: Choices, progress: Progress | None = None) -> TextFile:
    """An index card and a ramp card, to cut out."""
    game = settings_for(choices).game()
    choice = game.index_choice(progress)
    source = choice.indices.source if choice.indices else None
    return fill_page("cards", game=game, indices=_index_card(game, choice), ramp=_ramp_card(game), source=source)


def _index_card(game: Game, choice: IndexChoice) -> _Card:
    """In the chart's order, so that an index is quick to find."""
    if not (indices := choice.indices):
        return _Card(choice.name, "Play by the chart at every count, and never insure.", [])
    plays = [index for index in indices.plays if is_offered(index, game.rules)]
    plays.sort(key=lambda index: (ROWS.index(index.cell.row), UPCARDS.index(index.cell.up)))
    insurance = f"take at {indices.insurance}" if indices.insurance and game.rules.offers_insurance(1) else "never"
    note = f"Make the first play at that {game.count_name} or more. Surrender, where it is right, comes first."
    if any(index.index.sign for index in plays):
        note += " 0+ means a running count above 0, and 0- one of 0 or more."
    return _Card(choice.name, note, [("insurance", insurance), *map(_index_line, plays)])


def _index_line(index: Index) -> tuple[str, str]:
    hand = f"{describe_row(index.cell.row)} v {describe_rank(index.cell.up)}"
    return hand, f"{index.at_or_above} at {index.index}, else {index.below}"


def _ramp_card(game: Game) -> _Card:
    if game.system.is_balanced:
        note = f"True count, {game.rounding.describe()}."
    else:
        note = f"Running count, from {format_count(game.system.start(game.rules.decks))} at the shuffle."
    if game.ramp.two_box_steps:
        note += " 2 × is two boxes, with that bet on each."
    note = " ".join([note, *game.instructions.values()])
    return _Card(f"Bets for {game.system.name}", note, [(span, money) for span, _, money in ramp_rows(game)])
