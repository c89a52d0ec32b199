"""A chart, an index list or a ramp that the user brings: telling which it is, reading it, and putting it to use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.blackjack.strategy.indices import IndexSet
from trainer.blackjack.strategy.overrides import format_overrides
from trainer.errors import FileError, InputError
from trainer.game.game import Game
from trainer.game.index_files import keep_index_set, parse_index_set
from trainer.game.solutions import load_solution
from trainer.history.headers import recall_roles, remember_roles
from trainer.importing.account import Account
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.changes import chart_changes, index_changes, ramp_changes
from trainer.importing.strategy.chart_lists import find_chart_list, has_counts
from trainer.importing.strategy.charts import Comparison, compare_chart, read_chart
from trainer.importing.strategy.grids import grid_has_numbers, has_grid
from trainer.importing.strategy.index_lists import has_index_header, read_index_sheet
from trainer.importing.strategy.ramps import find_ramp_table, read_ramp
from trainer.importing.strategy.vocabulary import CHART, INDICES, RAMP
from trainer.practice.catalogue.catalogue import LessonFile
from trainer.practice.kinds.basic_strategy import NO_CHOICE, BasicStrategyLesson
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.storage.folders import history_path
from trainer.text.models import read_yaml
from trainer.text.spellings import counted, tidy

if TYPE_CHECKING:
    from trainer.game.index_review import IndexReview

_FEWEST_QUESTIONS, _MOST_QUESTIONS = 12, 60
_TIMES_EACH_CELL = 3


@dataclass(frozen=True)
class ReviewedIndices:
    """A set beside the computed indices of `game`, which is the user's own if the set fits it."""

    indices: IndexSet
    game: Game
    reviews: list["IndexReview"]
    notes: list[str]

    def keep_for(self, game: Game) -> str:
        """Copy the set to the user's shelf, and give its id there."""
        if self.indices.system != game.system.id:
            raise InputError(
                f"these indices are for {self.game.system.name}, and this game counts with {game.system.name}"
            )
        return keep_index_set(self.indices, self.indices.name)


@dataclass(frozen=True)
class ImportedRamp:
    """`values` are the settings that hold the ramp, and `game` is the game with them put in."""

    values: dict[str, Any]
    game: Game
    spelt: str


Imported = Comparison | ReviewedIndices | ImportedRamp


@dataclass(frozen=True)
class Reading:
    """What a file holds, what using it would change, and for a sheet what became of its lines and columns."""

    found: Imported
    changes: Sequence[str] = ()
    account: Account | None = None

    def remember_roles(self) -> None:
        """Call this once the sheet has been put to use."""
        if self.account:
            remember_roles(self.account.key, self.account.choices)


def open_account(sheet: Sheet) -> Account:
    # Only looking at a sheet makes no history.
    return Account(sheet, recall_roles) if history_path().exists() else Account(sheet)


def read_import(settings: Settings, account: Account, progress: Progress | None = None) -> Reading:
    """Whichever of the three the sheet holds, read for the game that the settings describe."""
    sheet = account.sheet
    if re.search(r'(?im)^\W{0,9}(?:plays\s*:\s*(?:$|\[)|indices"\s*:)', sheet.text):
        indices = read_yaml(sheet.text.encode(), sheet.name, parse_index_set)
        return Reading(review(indices, settings, [], progress), index_changes(indices, settings.game(), progress))
    return {CHART: import_chart, INDICES: import_indices, RAMP: import_ramp}[kind_of(sheet)](
        settings, account, progress
    )


def kind_of(sheet: Sheet) -> str:
    if has_grid(sheet):
        return INDICES if grid_has_numbers(sheet) else CHART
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


def import_chart(settings: Settings, account: Account, progress: Progress | None = None) -> Reading:
    solution = load_solution((game := settings.game()).rules, progress)
    comparison = compare_chart(read_chart(account, solution), solution, progress)
    return Reading(comparison, chart_changes(comparison, game), account)


def import_indices(settings: Settings, account: Account, progress: Progress | None = None) -> Reading:
    game = settings.game()
    written = read_index_sheet(account, load_solution(game.rules, progress), game.system)
    changes = index_changes(written.indices, game, progress)
    return Reading(review(written.indices, settings, written.notes, progress), changes, account)


def import_ramp(settings: Settings, account: Account, _progress: Progress | None = None) -> Reading:
    sheet, game = account.sheet, settings.game()
    try:
        written = read_ramp(account, game.rules, game.system)
        changed = settings.changed(ramp=written.spelt())
    except FileError:
        raise
    except InputError as error:
        raise sheet.fault(1, str(error)) from None
    values = changed.model_dump(mode="json", include={"ramp", "bet", "limits"} if written.unit else {"ramp"})
    return Reading(ImportedRamp(values, changed.game(), written.spelt()), ramp_changes(game, changed.game()), account)


def review(
    indices: IndexSet, settings: Settings, notes: list[str], progress: Progress | None = None
) -> ReviewedIndices:
    from trainer.game.index_review import review_indices  # Brings in NumPy.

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
