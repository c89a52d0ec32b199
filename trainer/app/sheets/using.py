"""Putting a chart, an index list or a ramp to use, once the user has seen its preview."""

from pathlib import Path
from typing import Any

from trainer.app.calls import Access, Caller, page_call
from trainer.app.play.live import Update
from trainer.app.play.room import Room
from trainer.app.play.starts import PlayPrepared, Start
from trainer.app.settings.game_changes import GameChanges
from trainer.app.settings.games import change_saved_game
from trainer.app.sheets.previews import OwnRamp, SheetPreview
from trainer.app.user import Choices, game_settings, settings_for
from trainer.blackjack.strategy.indices import IndexSet
from trainer.blackjack.strategy.overrides import format_overrides
from trainer.errors import InputError
from trainer.game.chart_review import Comparison
from trainer.game.game import Game
from trainer.game.index_files import index_shelf, keep_index_set
from trainer.game.systems import find_system
from trainer.history.headers import remember_roles
from trainer.practice.catalogue.catalogue import LessonFile
from trainer.practice.kinds.basic_strategy import NO_CHOICE, BasicStrategyLesson
from trainer.text.spellings import counted

_FEWEST_QUESTIONS, _MOST_QUESTIONS = 12, 60
_TIMES_EACH_CELL = 3


@page_call()
def use_sheet(preview: SheetPreview, game_name: str) -> tuple[str, GameChanges]:
    """Save it to a saved game, or to the one in use. A chart becomes the overrides that make it the answer key."""
    game = game_settings(game_name).game()
    values: dict[str, Any]
    match found := preview._found:
        case OwnRamp():
            values, sentence = found.values, f"This game now bets {preview.summary}."
        case IndexSet():
            values = {"indices": _keep(found, game)}
            sentence = f"This game now plays by your index set, which is kept as {values['indices']}."
        case Comparison():
            overrides = found.overrides(game.overrides)
            values = {"overrides": format_overrides(overrides) if overrides else None}
            sentence = "Your chart is now the answer key for this game."
    changes = change_saved_game(game_name, values)
    remember_columns(preview)
    return sentence, changes


def check_adoptable(choices: Choices) -> None:
    """A chart that is compared under other rules cannot become the game's answer key."""
    rules, own = settings_for(choices).game().rules, game_settings(choices.get("game", "")).game().rules
    if rules != own:
        raise InputError(f"these differences are from the chart for {rules}, and your game's rules are {own}")


def setting_value(preview: SheetPreview) -> str:
    """For the setting `ramp` or `indices`. Once that is saved, call `remember_columns`."""
    found, account = preview._found, preview._account
    if isinstance(found, OwnRamp):
        return found.spelt
    assert isinstance(found, IndexSet) and account
    on_shelf = next((id_ for id_, path in index_shelf().items() if str(path) == account.sheet.name), None)
    # A list on the shelf is used itself, so that editing it takes effect.
    return on_shelf if on_shelf and not account.was_answered else _keep(found, game_settings("").game())


def remember_columns(preview: SheetPreview) -> None:
    """The roles that the user chose are kept for the next sheet with this header."""
    if account := preview._account:
        remember_roles(account.key, account.choices)


def _keep(indices: IndexSet, game: Game) -> str:
    """Copy the set to the user's shelf, and give its id there."""
    if indices.system != game.system.id:
        theirs = find_system(indices.system).name
        raise InputError(f"these indices are for {theirs}, and this game counts with {game.system.name}")
    return keep_index_set(indices, indices.name)


def drill_differences(preview: SheetPreview) -> Start:
    """A drill of the best play in each cell where the user's chart differs."""
    comparison = preview._found
    assert isinstance(comparison, Comparison)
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
    return PlayPrepared(LessonFile(Path("chart-differences"), lesson))


@page_call(Access.PLAYS)
def start_differences(room: Room, caller: Caller, preview: SheetPreview) -> Update:
    if not preview.chart:
        raise InputError("only a chart has cells to drill")
    return room.start(caller, drill_differences(preview))
