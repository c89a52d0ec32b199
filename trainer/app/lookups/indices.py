"""Listing the indices in force, and choosing which to learn: the set, how many of its plays, and those never made.

`game_name` is a saved game's, or "" for the one in use.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from trainer.app.calls import Access, page_call
from trainer.app.output import Output, Part, Table, Tone, Words
from trainer.app.saving import TextFile
from trainer.app.settings.game_changes import GameChanges
from trainer.app.settings.games import change_saved_game
from trainer.app.sheets.previews import SheetPreview, preview_index_set
from trainer.app.user import Choices, game_settings, settings_for
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.indices import AUTO, COMPUTED, NONE, Index, IndexSet
from trainer.blackjack.strategy.trimming import ALL, Never, dump_top, is_offered, parse_top
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.game.generation import GAIN_UNIT
from trainer.game.index_choice import IndexChoice
from trainer.game.index_files import family_of, index_csv, index_rows, index_shelf, load_index_set
from trainer.progress import Progress
from trainer.storage.shelf import is_shipped
from trainer.text.spellings import counted

INDEX_HEADINGS = ("Hand", ">Index", "At or above", "Below", ">Gain")

_INSURANCE = "insurance"
_SETS = {
    AUTO: "a set that fits the game, of the course's size",
    COMPUTED: "every index that is computed for the game",
    NONE: "the chart alone, and never insurance",
}


class IndexLine(NamedTuple):
    id: str
    cells: list[str]  # Under INDEX_HEADINGS.
    is_ticked: bool


class IndexChecklist(NamedTuple):
    """The whole set, with the plays in force ticked. `top` is as it would be typed.

    After a change, `changes` tells of all that changed, or `remark` says why nothing did.
    """

    name: str
    ticked: str
    notice: str
    lines: list[IndexLine]
    has_indices: bool
    top: str
    never_splits_tens: bool = False
    is_risk_averse: bool = False
    changes: GameChanges | None = None
    remark: str = ""


def _in_force(game: Game, progress: Progress | None) -> tuple[IndexChoice, IndexSet]:
    choice = game.index_choice(progress)
    if not choice.indices:
        raise InputError("the index set is none; add --indices auto or --generate")
    return choice, choice.indices


def list_indices(choices: Choices, progress: Progress | None = None) -> Output:
    game = settings_for(choices).game()
    choice, indices = _in_force(game, progress)
    has_gains = any(index.gain is not None for index in indices.plays)
    shown = slice(None if has_gains else -1)
    lines = [*_insurance_cells(indices), *map(_cells, indices.plays)]
    parts: list[Part] = [
        Words(choice.name, Tone.STRONG),
        f"By {game.count_name}. Source: {indices.source}\n",
        Table(INDEX_HEADINGS[shown], [cells[shown] for cells in lines]),
        *([f"\nGain is in {GAIN_UNIT}."] if has_gains else []),
    ]
    document = indices.model_dump(mode="json", include={"name", "source", "system", "rules", "computed"})
    document |= {"count": game.count_name, "notice": choice.notice or None, "indices": index_rows(indices)}
    return Output(parts, document, [choice.notice])


@page_call()
def export_indices(choices: Choices, progress: Progress | None = None) -> TextFile:
    return TextFile("cutcard-indices.csv", index_csv(_in_force(settings_for(choices).game(), progress)[1]))


@page_call()
def check_indices(game_name: str, progress: Progress | None = None) -> SheetPreview:
    """Each index in force, beside the computed one."""
    settings = game_settings(game_name)
    return preview_index_set(_in_force(settings.game(), progress)[1], settings, progress)


def _cells(index: Index) -> list[str]:
    gain = "" if index.gain is None else f"{float(index.gain):.4f}"
    return [index.cell.describe(), str(index.index), *index.plays, gain]


def _insurance_cells(indices: IndexSet) -> list[list[str]]:
    return [[_INSURANCE, str(indices.insurance), Play.INSURE, Play.DECLINE, ""]] if indices.insurance else []


def _id(index: Index) -> str:
    return f"{index.cell} {'/'.join(index.plays)}"


def _whole_set(game: Game, progress: Progress | None) -> IndexSet | None:
    return game.model_copy(update={"top_indices": ALL, "never": Never()}).index_choice(progress).indices


@page_call()
def index_checklist(game_name: str, progress: Progress | None = None, **values: Any) -> IndexChecklist:
    """Any values are saved only once they are known to give a set that can be used."""
    settings = game_settings(game_name).changed(**values)
    game, lines = settings.game(), []
    choice, whole = game.index_choice(progress), _whole_set(game, progress)
    if whole and (chosen := choice.indices):
        lines += [IndexLine(_INSURANCE, cells, bool(chosen.insurance)) for cells in _insurance_cells(whole)]
        offered = (index for index in whole.plays if is_offered(index, game.rules))
        lines += [IndexLine(_id(index), _cells(index), index in chosen.plays) for index in offered]
    if progress:
        progress(1.0)  # The last chance to stop.
    changes = change_saved_game(game_name, values) if values else None
    ticked = f"{sum(line.is_ticked for line in lines)} of {len(lines)} ticked"
    top = "" if settings.top_indices is None else str(dump_top(settings.top_indices))
    choices = top, game.never.split_tens, game.risk_averse
    return IndexChecklist(choice.name, ticked, choice.notice, lines, bool(choice.indices), *choices, changes)


def _change_never(game_name: str, progress: Progress | None, **changes: Any) -> IndexChecklist:
    never = replace(game_settings(game_name).game().never, **changes)
    return index_checklist(game_name, progress, never=None if never == Never() else str(never))


@page_call(Access.CHANGES)
def toggle_play(game_name: str, line_id: str, progress: Progress | None = None) -> IndexChecklist:
    """Leave a play out, or take it back."""
    game = game_settings(game_name).game()
    never, whole = game.never, _whole_set(game, progress)
    if line_id == _INSURANCE:
        return _change_never(game_name, progress, insure=not never.insure)
    if index := next((each for each in whole.plays if _id(each) == line_id), None) if whole else None:
        if index.cell in never.cells or index in _in_force(game, progress)[1].plays:
            return _change_never(game_name, progress, cells=never.cells ^ {index.cell})
        if never.rules_out(index):
            return _change_never(game_name, progress, split_tens=False)
    return index_checklist(game_name, progress)._replace(remark="This play is not among the top ones that you learn.")


@page_call(Access.CHANGES)
def toggle_splitting_tens(game_name: str, progress: Progress | None = None) -> IndexChecklist:
    return _change_never(game_name, progress, split_tens=not game_settings(game_name).game().never.split_tens)


@page_call(Access.CHANGES)
def toggle_risk_averse(game_name: str, progress: Progress | None = None) -> IndexChecklist:
    return index_checklist(game_name, progress, risk_averse=None if game_settings(game_name).risk_averse else True)


@page_call()
def index_sets(game_name: str) -> dict[str, str]:
    """Each name that the game could use, with a few words on it. Choosing a faulty file says what is wrong with it."""
    game, sets = game_settings(game_name).game(), dict(_SETS)
    for id_, path in index_shelf().items():
        if not is_shipped(path):
            sets[id_] = "your own"
        elif load_index_set(path, game.rules, game.system)[0].system == game.system.id:
            sets[family_of(id_)] = f"published for {game.system.name}"
    return sets


@page_call()
def choose_index_set(game_name: str, name: str, progress: Progress | None = None) -> IndexChecklist:
    return index_checklist(game_name, progress, indices=name)


def describe_top(text: str) -> str:
    if not text.strip():
        return "The set as it comes. Type a number, or all."
    top = parse_top(text)
    return "Every play of the set." if top == ALL else f"Insurance, and the {counted(top, 'play')} that gain most."


@page_call()
def choose_top(game_name: str, text: str, progress: Progress | None = None) -> IndexChecklist:
    return index_checklist(game_name, progress, top_indices=parse_top(text) if text.strip() else None)
