"""The strategy chart, with each cell's values and the user's own record in it."""

from contextlib import suppress

from trainer.app.calls import Caller, page_call
from trainer.app.documents import Document
from trainer.app.wording import UPCARD_NAMES, for_page
from trainer.blackjack.strategy.chart import CODES, UPCARDS, Cell, describe_row
from trainer.coach.dashboard import read_chart_practice
from trainer.display.charts import SECTIONS
from trainer.display.progress import likely
from trainer.errors import StorageError
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.history.filters import EVERYTHING
from trainer.history.items import Practice, summed
from trainer.history.trends import Tally
from trainer.practice.lessons.scenes import PlayValues
from trainer.settings.saving import load_settings
from trainer.text.spellings import format_money


@page_call()
def chart(caller: Caller) -> Document:
    game = load_settings().game()
    solution, codes, practice = load_solution(game.rules, caller.progress), game.chart().codes, _practice(game)

    def entry(cell: Cell) -> Document:
        seen = practice.get(str(cell))
        return {"name": str(cell), "heading": cell.heading(), "code": codes[cell], "missed": seen.missed if seen else 0}

    def section(title: str) -> Document:
        rows = [
            {"hands": describe_row(row), "cells": [entry(Cell(row, up)) for up in UPCARDS]} for row in SECTIONS[title]
        ]
        return {"title": title, "rows": rows}

    return {
        "rules": f"{game.rules.describe().capitalize()}. The house edge is {solution.edge.chart_pct:.2f}%.",
        "upcards": UPCARD_NAMES,
        "sections": list(map(section, SECTIONS)),
        "legend": {code: words for code, words in CODES.items() if code in codes.values()},
    }


@page_call()
def chart_cell(caller: Caller, name: str) -> Document:
    game, cell = load_settings().game(), Cell.parse(name)
    solution, code = load_solution(game.rules, caller.progress), game.chart().codes[cell]
    values, frequency = solution.cell_values(cell), solution.frequency(cell)
    notes = [
        f"The average win for each play, in bets and at {format_money(game.bet)}.",
        f"It comes up once in {1 / frequency:,.0f} hands." if frequency else "It never has to be decided.",
    ]
    if seen := _practice(game).get(str(cell)):
        interval = likely(Tally(seen.asked, seen.correct))
        notes.append(f"Lately you have had {seen.correct} of {seen.asked} right, which is likely {interval}.")
    best = max(values, key=lambda play: values[play], default=None)
    return {
        "heading": cell.heading(),
        "play": CODES[code].capitalize() + ("" if code == solution.chart.codes[cell] else " (your override)"),
        "blocks": for_page([*([PlayValues(values, game.bet, best, None)] if best else []), " ".join(notes)]),
    }


def _practice(game: Game) -> dict[str, Practice]:
    """By cell, at this game alone. The chart is still shown if the history cannot be read."""
    with suppress(StorageError):
        games, days = read_chart_practice(EVERYTHING, game, game)
        if games and games[0] is game:
            return {cell: summed(each) for cell, each in days.items()}
    return {}
