"""The games that the user keeps by name. The name "" stands for the game in use, saved or not."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from trainer.app.calls import Access, page_call
from trainer.app.output import Facts, Output, Part, Phrase, Table, Tone, Words
from trainer.app.settings.forms import Edits, Fields, TypedField, edited_choices, edited_values, form_fields, read_field
from trainer.app.settings.game_changes import GameChanges, game_changes
from trainer.app.settings.options import SAVED_KEYS
from trainer.app.user import (
    EDITED,
    Choices,
    at_game,
    current_settings,
    game_settings,
    kept_indices,
    settings_for,
    take_up,
)
from trainer.errors import InputError
from trainer.progress import Progress
from trainer.settings import saved_games
from trainer.settings.assumptions import TABLE_KEYS, assumed_phrases, describe_assumed
from trainer.settings.model import PREVIOUS, parse_game_name
from trainer.settings.saved_games import ListedGame, find_game, game_in_use, is_in_use, is_saved, list_games
from trainer.settings.saving import settings_locked
from trainer.text.spellings import counted, format_money

NAME_FIELD = TypedField("name", "Name", "", "such as the casino's")


class GameRow(NamedTuple):
    """A game that cannot be used has only its `fault`."""

    name: str
    label: str
    in_use: bool
    fault: str = ""
    words: str = ""
    rules: str = ""
    dealt: str = ""
    system: str = ""
    unit: str = ""


class GameNews(NamedTuple):
    """What became of the game that is saved as `name`, and how that `changes` the game in use."""

    name: str
    sentence: str
    changes: GameChanges
    warning: str = ""


def name_in_use() -> str:
    """It is "" if the game in use is not saved."""
    return game_in_use(current_settings())


@page_call()
def game_rows() -> list[GameRow]:
    """The saved games, after the game in use if it is none of them."""
    settings = current_settings()
    listed = list_games(settings, with_previous=True)
    unsaved = [] if any(each.in_use for each in listed) else [ListedGame("", settings, in_use=True)]
    return list(map(_row, [*unsaved, *listed]))


def _row(listed: ListedGame) -> GameRow:
    name, settings, in_use, fault = listed
    if not settings:
        return GameRow(name, name, in_use, fault)
    game = settings.game()
    dealt = "machine" if settings.shuffling_machine else f"{float(game.penetration):.0%}"
    about = settings.describe(), str(game.rules), dealt, game.system.name, format_money(game.bet)
    return GameRow(name, name or "(not saved)", in_use, fault, *about)


def names_to_compare(marked: set[str]) -> list[str]:
    """The marked games, or all if fewer than two are marked."""
    names = [row.name for row in game_rows() if not row.fault]
    chosen = [name for name in names if name in marked]
    return chosen if len(chosen) > 1 else [name for name in names if name != PREVIOUS]


@page_call()
def game_facts(name: str, progress: Progress | None = None, *, name_indices: bool = True) -> Facts:
    """To name its index set may be to compute it."""
    from trainer.app.figures import ramp_rows  # These are kept out of start-up.
    from trainer.bankroll.scenario import Scenario

    settings = game_settings(name)
    game, seats = settings.game(), settings.seats
    facts: dict[str, Phrase] = {
        "Rules": game.rules.describe(),
        "Table": f"{game.limits}, {'playing alone' if seats == 1 else f'{seats} players'}",
        "Assumed": ", ".join(assumed_phrases(settings, TABLE_KEYS)),
        "Bets": " · ".join(f"{span}: {money}" for span, _, money in ramp_rows(game)),
        "Methods": Scenario.of(settings, 1).describe_methods(),
        "Indices": game.index_choice(progress).name if name_indices else game.indices,
        "Chart": f"{counted(len(game.overrides), 'cell')} played your own way" if game.overrides else "",
        "": game.limits_notice() and Words(game.limits_notice(), Tone.WARNING),
    }
    return Facts([(label, words) for label, words in facts.items() if words])


def games_listing() -> Output:
    settings, rows = current_settings(), []
    for each in list_games(settings, with_previous=True):
        words = each.fault
        if each.settings:
            game = each.settings.game()
            bets = f"{game.ramp} × {format_money(game.bet)}, indices {game.indices}"
            bets = ", ".join([bets, *game.methods.values()])
            words = f"{each.settings.describe()}\n{bets}\n{describe_assumed(each.settings, TABLE_KEYS)}".rstrip()
        rows.append(("✓" if each.in_use else "", each.name, words))
    table: list[Part] = [Table(["", "Name", "Game"], rows), ""] if rows else []
    unsaved = f"The game in use, {settings.describe()}, is not saved. To keep it: cutcard games save NAME"
    documents = []
    for each in list_games(settings):
        values = each.settings.in_force() if each.settings else settings.games[each.name].stated()
        about = {"name": each.name, **{key: values.get(key) for key in SAVED_KEYS}}
        documents.append(about | {"in_use": each.in_use, "fault": each.fault or None})
    return Output([*table, Words("✓ is the game in use." if any(row[0] for row in rows) else unsaved)], documents)


def check_game_name(text: str) -> str:
    return parse_game_name(text)


@page_call()
def describe_saving_as(name: str) -> str:
    return f"{'Replaces the game' if is_saved(current_settings(), name) else 'Saves it as'} {name}."


@page_call()
def save_game_as(name: str, choices: Choices) -> GameNews:
    name = parse_game_name(name)
    # A sheet can be slow to read, and other programs are not kept waiting for that.
    with_kept_indices = kept_indices(settings_for(choices)) if "indices" in choices else None
    with settings_locked():
        before, saved = current_settings(), with_kept_indices or settings_for(choices)
        after = take_up(saved_games.save_game(name, saved))
    name = find_game(after, name)
    sentence = f"{'Replaced' if is_saved(before, name) else 'Saved'} {name}: {saved.describe()}."
    if is_in_use(before, name):
        sentence += " It is the game in use, so every lesson now follows it."
    return GameNews(name, sentence, game_changes(before, after), saved.game().limits_notice())


def start_of_new_game(model: str) -> Choices:
    return {**at_game(model), EDITED: {"overrides": None}}  # They were chosen for one table's rules.


def add_game(model: str, texts: Mapping[str, str], choices: Choices) -> GameNews:
    """Save a game under a new name. Its `changes` are from the game that it was modelled on."""
    name = read_field(NAME_FIELD.key, texts[NAME_FIELD.key], _parse_new_name, NAME_FIELD.label)
    differences = game_changes(game_settings(model), settings_for(choices))
    return save_game_as(name, choices)._replace(changes=differences._replace(heading="How the new game differs"))


@page_call()
def game_fields(name: str, is_new: bool) -> Fields:
    """To edit a game, or to model a new one on it."""
    return Fields([NAME_FIELD] * is_new, form_fields(SAVED_KEYS, start_of_new_game(name) if is_new else at_game(name)))


@page_call(Access.CHANGES)
def add_edited_game(model: str, texts: Mapping[str, str], edits: Edits) -> GameNews:
    return add_game(model, texts, edited_choices(edits, start_of_new_game(model)))


def _parse_new_name(text: str) -> str:
    if is_saved(current_settings(), name := parse_game_name(text)):
        raise InputError(f"you already have a game called {name}")
    return name


def change_saved_game(name: str, values: Mapping[str, Any]) -> GameChanges:
    """The changes are to that game, in use or not."""
    before = game_settings(name)
    take_up(saved_games.change_game(name, **values))
    return game_changes(before, game_settings(name), values)


@page_call()
def edit_game(name: str, edits: Edits) -> GameNews:
    before = current_settings()
    change_saved_game(name, edited_values(edits, game_settings(name)))
    return GameNews(name, "Saved.", game_changes(before, current_settings()))


@page_call()
def use_saved_game(name: str) -> GameNews:
    with settings_locked():
        before = current_settings()
        name, after = find_game(before, name), take_up(saved_games.use_game(name))
    sentence = f"Now playing {name}: {after.describe()}."
    if not game_in_use(before):
        sentence += f" The game that you left was not saved; `cutcard games use {PREVIOUS}` brings it back."
    return GameNews(name, sentence, game_changes(before, after))


@page_call()
def question_before_deleting(name: str) -> str:
    if not name:
        raise InputError("This game is not saved, so there is nothing to delete.")
    return f"Delete the saved game {name}? Your history and the game in use stay as they are."


@page_call(Access.CHANGES)
def delete_saved_game(name: str) -> GameNews:
    name = find_game(current_settings(), name)
    take_up(saved_games.delete_game(name))
    return GameNews(name, f"Deleted {name}.", GameChanges([], goes_further=False))
