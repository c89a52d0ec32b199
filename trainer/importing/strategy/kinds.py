"""Telling a chart, an index list and a ramp apart."""

import re
from collections.abc import Sequence

from trainer.blackjack.counting.systems import System
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.chart_lists import find_chart_list, has_counts
from trainer.importing.strategy.grids import grid_has_numbers, has_grid
from trainer.importing.strategy.index_lists import has_index_header
from trainer.importing.strategy.ramps import find_ramp_table
from trainer.importing.strategy.vocabulary import CHART, INDICES, RAMP
from trainer.text.spellings import tidy


def kind_of(sheet: Sheet, systems: Sequence[System]) -> str:
    if has_grid(sheet):
        return INDICES if grid_has_numbers(sheet, systems) else CHART
    if table := find_chart_list(sheet):
        return INDICES if has_index_header(sheet) or has_counts(table) else CHART
    table = find_ramp_table(sheet)  # Its header comes first, since a note beside a ramp may speak of insurance.
    if table and not _names_hands(" ".join(row.text for row in table.rows[:1])):
        return RAMP
    return INDICES if _names_hands(sheet.text) else RAMP


def _names_hands(text: str) -> bool:
    """A list of indices has insurance, a hand against an upcard, or a play. A ramp has none of them."""
    pattern = (
        r"\bins(?:ur|\b)|[0-9at] ?(?:vs?\.?|versus|against) ?[0-9atx]|\b(?:stand|hit|double|split|surrender)\b(?! deck)"
    )
    return bool(re.search(pattern, tidy(text)))
