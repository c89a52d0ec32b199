"""A chart, an index list or a ramp that the user brings: telling which it is, reading it, and putting it to use."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.blackjack.game import Game, Progress
from trainer.blackjack.strategy.cache import load_solution
from trainer.blackjack.strategy.indices import IndexSet
from trainer.blackjack.strategy.overrides import format_overrides
from trainer.catalogue.catalogue import LessonFile
from trainer.errors import InputError
from trainer.files.models import read_yaml
from trainer.files.spellings import counted, tidy
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.charts import Comparison, compare_chart, read_chart
from trainer.importing.strategy.grids import has_grid, read_grid
from trainer.importing.strategy.index_lists import has_index_header, read_index_sheet
from trainer.importing.strategy.ramps import WrittenRamp, has_ramp_header, read_ramp
from trainer.kinds.basic_strategy import NO_CHOICE, BasicStrategyLesson
from trainer.settings import Settings

if TYPE_CHECKING:
    from trainer.blackjack.strategy.index_review import IndexReview

_FEWEST_QUESTIONS, _MOST_QUESTIONS = 12, 60
_TIMES_EACH_CELL = 3


@dataclass(frozen=True)
class ReviewedIndices:
    """A set beside the computed indices of `game`, which is the user's own if the set fits it."""

    indices: IndexSet
    game: Game
    reviews: list["IndexReview"]
    notes: list[str]


@dataclass(frozen=True)
class ImportedRamp:
    """`values` are the settings that hold the ramp, and `game` is the game with them put in."""

    values: dict[str, Any]
    game: Game


Imported = Comparison | ReviewedIndices | ImportedRamp


def read_import(sheet: Sheet, settings: Settings, progress: Progress | None = None) -> Imported:
    """Whichever of the three the sheet holds, read for the game that the settings describe."""
    game = settings.game()
    if re.search(r'(?im)^\W{0,9}(?:plays\s*:\s*(?:$|\[)|indices"\s*:)', sheet.text):
        return review(read_yaml(sheet.text.encode(), sheet.name, IndexSet.model_validate), settings, [], progress)
    if has_grid(sheet):
        if not any(re.search("[0-9]", square.text) for square in read_grid(sheet).squares):
            return import_chart(sheet, game, progress)
    elif not has_index_header(sheet) and (has_ramp_header(sheet) or not _names_hands(sheet)):
        return import_ramp(sheet, settings)
    written = read_index_sheet(sheet, load_solution(game.rules, progress), game.system)
    return review(written.indices, settings, written.notes, progress)


def _names_hands(sheet: Sheet) -> bool:
    """A list of indices has insurance, a hand against an upcard, or a play. A ramp has none of them."""
    pattern = (
        r"\bins(?:ur|\b)|[0-9at] ?(?:vs?\.?|versus|against) ?[0-9atx]|\b(?:stand|hit|double|split|surrender)\b(?! deck)"
    )
    return bool(re.search(pattern, tidy(sheet.text)))


def import_chart(sheet: Sheet, game: Game, progress: Progress | None = None) -> Comparison:
    solution = load_solution(game.rules, progress)
    return compare_chart(read_chart(sheet, solution), solution, progress)


def import_ramp(sheet: Sheet, settings: Settings) -> ImportedRamp:
    with sheet.reading(sheet.first_line):
        written: WrittenRamp = read_ramp(sheet, settings.game().system)
        changed = settings.changed(ramp=sheet.text)
    sheet.check()
    names = {"ramp", "bet", "limits"} if written.unit else {"ramp"}
    return ImportedRamp(changed.model_dump(mode="json", include=names), changed.game())


def review(
    indices: IndexSet, settings: Settings, notes: list[str], progress: Progress | None = None
) -> ReviewedIndices:
    from trainer.blackjack.strategy.index_review import review_indices  # Brings in NumPy.

    game = _game_for(indices, settings)
    return ReviewedIndices(indices, game, review_indices(indices, game.index_terms, progress), notes)


def _game_for(indices: IndexSet, settings: Settings) -> Game:
    """The user's game, changed as little as it must be for the set to fit."""
    own = settings.game().rules
    tokens = []
    for field in RULE_GROUPS:
        allowed = indices.allowed(field)
        tokens.append(own.token(field) if not allowed or own.token(field) in allowed else allowed[0])
    rules = Rules.parse(" ".join([*tokens, own.token("natural_pays")]))
    return settings.model_copy(update={"rules": rules, "system": indices.system}).game()


def override_values(comparison: Comparison, game: Game) -> dict[str, Any]:
    """The setting that makes every drill follow the user's chart."""
    overrides = comparison.overrides(game.overrides)
    return {"overrides": format_overrides(overrides) if overrides else None}


def differences_lesson(comparison: Comparison) -> LessonFile:
    """A drill of the best play in each cell where the user's chart differs."""
    cells = [each.cell for each in comparison.differences if each.cell.row not in NO_CHOICE]
    if not cells:
        raise InputError("there is nothing to drill: your chart differs in no cell that a hand is asked in")
    lesson = BasicStrategyLesson.with_keys(
        title="Where your chart differs",
        teach=f"Your chart differs from the best one for these rules in {counted(len(cells), 'cell')}. "
        "This drill asks only those, and the best play is the right answer.",
        rules=comparison.best.rules,
        overrides={},
        cells=cells,
        questions=min(max(_TIMES_EACH_CELL * len(cells), _FEWEST_QUESTIONS), _MOST_QUESTIONS),
    )
    return LessonFile(Path("chart-differences"), lesson)
