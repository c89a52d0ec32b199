"""Telling a chart, an index list and a ramp apart."""

import re
from collections.abc import Sequence

from trainer.blackjack.counting.systems import System
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.charts import has_counts, is_chart_header
from trainer.importing.strategy.grids import find_grid, grid_has_numbers
from trainer.importing.strategy.index_lists import is_index_header
from trainer.importing.strategy.ramps import find_ramp_table
from trainer.importing.strategy.vocabulary import CHART, INDICES, RAMP
from trainer.text.spellings import tidy


def kind_of(sheet: Sheet, systems: Sequence[System]) -> str:
    if grid := find_grid(sheet):
        return INDICES if grid_has_numbers(sheet, grid, systems) else CHART
    if table := sheet.table(is_chart_header):
        return INDICES if sheet.table(is_index_header) or has_counts(table) else CHART
    table = find_ramp_table(sheet)  # Its header comes first, since a note beside a ramp may speak of insurance.
    if table and not _names_hands(" ".join(row.text for row in table.rows[:1])):
        return RAMP
    return INDICES if _names_hands(sheet.text) else RAMP


def _names_hands(text: str) -> bool:
    """A list of indices has insurance, a hand against an upcard, or a play. A ramp has none of them."""
    hand, play = r"[0-9at] ?(?:vs?\.?|versus|against) ?[0-9atx]", r"\b(?:stand|hit|double|split|surrender)\b(?! deck)"
    return bool(re.search(rf"\bins(?:ur|\b)|{hand}|{play}", tidy(text)))
