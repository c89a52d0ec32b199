"""Printable HTML pages. Everything that goes in is escaped here or by the caller, with `html.escape`."""

from collections.abc import Iterable
from html import escape
from itertools import pairwise

from trainer.blackjack.strategy.chart import ROWS, UPCARDS, describe_rank, describe_row
from trainer.blackjack.strategy.indices import Index
from trainer.blackjack.strategy.trimming import is_offered
from trainer.game.game import Game
from trainer.game.index_choice import IndexChoice
from trainer.text.spellings import format_count

_STYLE = """
@page { margin: 12mm }
body { font: 10.5pt/1.35 system-ui, sans-serif; color: #16161a; max-width: 186mm; margin: 1em auto;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 17pt; margin: 0 }
p { margin: .4em 0 }
table { border-collapse: collapse; width: 100%; margin: .8em 0; break-inside: avoid }
th, td { border: 1px solid #8a8a8a; padding: .22em .4em }
"""
_CARD_STYLE = """
.cards { display: grid; grid-template-columns: 1fr 48mm; gap: 4mm; align-items: start; margin-top: .6em }
.card { border: 1px dashed #555; border-radius: 2mm; padding: 2mm 3mm; font-size: 8.5pt; line-height: 1.3 }
.card h2 { font-size: 10pt; margin: 0; overflow-wrap: anywhere }
.card p { margin: .1em 0 .4em; color: #444; overflow-wrap: anywhere }
.card ul { list-style: none; margin: 0; padding: 0; column-gap: 5mm }
.card li { display: flex; justify-content: space-between; gap: .6em; border-top: 1px solid #ccc; break-inside: avoid }
.indices ul { columns: 2 }
"""


def page(title: str, body: str, style: str = "") -> str:
    """A whole page around `body`, which is HTML."""
    return (
        f'<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f'<meta name="generator" content="Cutcard">\n<title>{escape(title)}</title>\n'
        f"<style>{_STYLE}{style}</style>\n<h1>{escape(title)}</h1>\n{body}\n</html>\n"
    )


def paragraphs(texts: Iterable[str], kind: str = "") -> str:
    return "".join(f'<p class="{kind}">{escape(text)}</p>\n' for text in texts if text)


def is_page(head: bytes) -> bool:
    """Whether a file that begins so is one of these pages, from this release or an earlier one."""
    return head.startswith(b"<!DOCTYPE html>") and b"@page { margin: 12mm }" in head


def ramp_rows(game: Game) -> list[tuple[str, str, str]]:
    """Each step's counts, its units, and the money that is bet within the table's limits."""
    starts = [count for count, _ in game.ramp.steps]
    spans = [
        format_count(low) + (f" to {format_count(high - 1)}" if high - low > 1 else "")
        for low, high in pairwise(starts)
    ]
    spans.append(f"{format_count(starts[-1])} or more")
    spans[0] = f"{format_count(starts[1] - 1)} or less" if len(starts) > 1 else "any"
    return [
        (span, game.ramp.spell(count), str(game.wager_at(count)) if units else "sit out")
        for span, (count, units) in zip(spans, game.ramp.steps, strict=True)
    ]


def _card(kind: str, title: str, note: str, lines: list[tuple[str, str]]) -> str:
    items = "".join(f"<li><span>{escape(left)}</span><b>{escape(right)}</b></li>\n" for left, right in lines)
    return f'<section class="card {kind}"><h2>{escape(title)}</h2><p>{escape(note)}</p><ul>{items}</ul></section>\n'


def _index_line(index: Index) -> tuple[str, str]:
    hand = f"{describe_row(index.cell.row)} v {describe_rank(index.cell.up)}"
    return hand, f"{index.at_or_above} at {index.index}, else {index.below}"


def pocket_cards(game: Game, choice: IndexChoice) -> str:
    """An index card and a ramp card, to cut out. The indices are in the chart's order, so that one is quick to find."""
    indices, note = choice.indices, "Play by the chart at every count, and never insure."
    lines = []
    if indices:
        plays = [index for index in indices.plays if is_offered(index, game.rules)]
        plays.sort(key=lambda index: (ROWS.index(index.cell.row), UPCARDS.index(index.cell.up)))
        insures = indices.insurance and game.rules.offers_insurance(1)
        lines = [("insurance", f"take at {indices.insurance}" if insures else "never"), *map(_index_line, plays)]
        note = f"Make the first play at that {game.count_name} or more. Surrender, where it is right, comes first."
        if any(index.index.sign for index in plays):
            note += " 0+ means a running count above 0, and 0- one of 0 or more."
    if game.system.is_balanced:
        counting = f"True count, {game.rounding.describe()}."
    else:
        counting = f"Running count, from {format_count(game.system.start(game.rules.decks))} at the shuffle."
    if game.ace_side_count:
        counting += f" Before dividing, add {game.ace_weight} for each surplus ace, and take it off for each ace short."
    if game.ramp.two_box_steps:
        counting += " 2 × is two boxes, with that bet on each."
    if game.wong_out is not None:
        counting += f" Leave the shoe at {game.describe_leaving()}."
    bets = [(span, money) for span, _, money in ramp_rows(game)]
    ramp = _card("ramp", f"Bets for {game.system.name}", counting, bets)
    return f'<div class="cards">{_card("indices", choice.name, note, lines)}{ramp}</div>'


def cards_page(game: Game, choice: IndexChoice) -> str:
    source = f"<p>Source: {escape(choice.indices.source)}</p>" if choice.indices else ""
    body = f"<p>{escape(game.describe())}</p>\n{pocket_cards(game, choice)}\n{source}"
    return page(f"Indices and bets for {game.rules}", body, _CARD_STYLE)
