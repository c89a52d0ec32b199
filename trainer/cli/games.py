"""The user's settings, and the games that they keep by name."""

from typing import Any

import click

from trainer.blackjack.strategy.overrides import format_overrides
from trainer.cli.options import PROFESSIONAL_KEYS, chosen_settings, game_options, json_option, seats_option
from trainer.cli.output import grid, progress_bar, show, show_json, warn
from trainer.cli.sheet_flags import sheet_flags
from trainer.cli.sheets import kept_indices, sheet_setting
from trainer.errors import InputError
from trainer.options import GameChoices
from trainer.settings.assumptions import TABLE_KEYS, assumed, describe_assumed
from trainer.settings.model import AUTO_PACE, PREVIOUS, Settings, parse_game_name
from trainer.settings.saved_games import (
    SAVED_FIELDS,
    delete_game,
    find_game,
    game_in_use,
    is_in_use,
    is_saved,
    list_games,
    save_game,
    use_game,
)
from trainer.settings.saving import change_settings, load_settings, settings_locked, settings_path
from trainer.setup.game_changes import HEADING, GameChanges, game_changes
from trainer.setup.settings_help import describe_blank
from trainer.text.spellings import fold, format_money, parse_name

_KEPT_BY_GAMES = ("games", "previous_game")
_INDEX_KEYS = ("indices", "top_indices", "never", "risk_averse", "overrides")


def _values(own: Settings) -> dict[str, Any]:
    """Every setting as it applies, with the defaults filled in."""
    game = own.game()
    in_force = game.model_dump(mode="json", include=set(GameChoices.model_fields)) | {"system": game.system.id}
    stored = own.model_dump(mode="json", exclude={"games", "previous_game", "guessed"})
    return stored | in_force | {"rounds_per_hour": own.rounds_per_hour or AUTO_PACE, "games": list(own.games)}


def _spelt(key: str, value: Any) -> str:
    """As it could be typed back."""
    if key == "overrides":
        return format_overrides(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, list) else "default" if value is None else str(value)


@click.command(context_settings={"ignore_unknown_options": True})  # A ramp may start with a minus sign.
@click.argument("key", required=False)
@click.argument("value", nargs=-1)
@sheet_flags()
@json_option
def settings(key: str | None, value: tuple[str, ...], as_json: bool) -> None:
    """Show your settings, or change one.

    The value "default" returns a setting to its default. The ramp and the indices may be given as a file.

    \b
    Examples:
      cutcard settings
      cutcard settings rules "6 decks, H17, DAS, late surrender"
      cutcard settings never "split tens"
      cutcard settings ramp my-ramp.csv
    """
    name = (
        parse_name(key, [each for each in Settings.file_keys() if each != "guessed"], "setting")
        if key is not None
        else None
    )
    before = _values(own := load_settings())
    changes = None
    if name and value:
        own, changes = _change(own, name, " ".join(value))
    values = _values(own) | ({"previous_game": own.model_dump(mode="json")[name]} if name == "previous_game" else {})
    # One change can bring others, as a ramp in money brings its unit.
    shown = {each: now for each, now in values.items() if name in (None, each) or now != before[each]}
    if as_json:
        show_json(shown)
    elif name and not value:
        click.echo(_spelt(name, shown[name]))
    elif name:
        click.echo("\n".join(f"{each}: {_spelt(each, now)}" for each, now in shown.items()))
    else:
        _list_settings(own, shown)
    if changes:
        _tell_changes(changes)


def _tell_changes(changes: GameChanges) -> None:
    """Apart from the values, which a script may be reading."""
    if changes.lines:
        warn("\n  ".join([f"{HEADING}:", *changes.lines]))


def _list_settings(own: Settings, values: dict[str, Any]) -> None:
    words = {key: _spelt(key, value) for key, value in values.items() if key != "unconfirmed_bankroll"}
    words |= {key: describe_blank(key, words[key], own) for key in assumed(own)}
    show(grid(["Setting", "Value"], words.items()), "")
    if assumed(own):
        click.echo("To settle what is assumed, use `cutcard settings KEY VALUE`, or press A on the home screen.")
    click.echo(f"The settings are kept in {settings_path()}")


def _change(own: Settings, name: str, text: str) -> tuple[Settings, GameChanges]:
    if name in _KEPT_BY_GAMES:
        raise InputError("saved games are changed with `cutcard games save`, `use` and `delete`")
    value, once_saved = None if fold(text) in ("default", "") else text, None
    if name in ("ramp", "indices") and (value or text == "-"):  # Folded, the name of standard input is blank.
        value, once_saved = sheet_setting(own, name, text)
    after = own.changed(**{name: value}).game()
    if name in _INDEX_KEYS and after.indices != "none" and (name != "overrides" or after.overrides):
        with progress_bar("Working out the indices") as progress:
            choice = after.index_choice(progress)  # A set that cannot be used is refused before it is saved.
        warn(f"Index plays: {choice.name}. {choice.notice}".strip())
    changed = change_settings(**{name: value})
    if once_saved:
        once_saved()
    if name in ("ace_side_count", "system"):
        warn(after.system.refuses_side_count() if changed.ace_side_count else after.side_count_notice())
    return changed, game_changes(own, changed, {name: value})


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def games(context: click.Context, as_json: bool) -> None:
    """Keep the games that you play, and switch between them.

    A game is its rules, penetration, limits, seats, system, indices, ramp and unit. With no command, they are listed.

    \b
    Examples:
      cutcard games save "Riverside 2D" --rules "2D H17 DAS" --penetration "0.8 cut"
      cutcard games use "Riverside 2D"
      cutcard sim --game "Riverside 2D" --game Downtown
    """
    if context.invoked_subcommand is not None:
        return
    own = load_settings()
    if as_json:
        show_json(_documents(own))
        return
    listed = list_games(own, with_previous=True)
    rows = []
    for each in listed:
        if each.settings:
            game = each.settings.game()
            words = f"{each.settings.describe()}\n{game.ramp} × {format_money(game.bet)}, indices {game.indices}"
            words = f"{words}\n{describe_assumed(each.settings, TABLE_KEYS)}".rstrip()
        else:
            words = each.fault
        rows.append(("✓" if each.in_use else "", each.name, words))
    if rows:
        show(grid(["", "Name", "Game"], rows), "")
    if not any(each.in_use for each in listed):
        show(f"The game in use, {own.describe()}, is not saved. To keep it: cutcard games save NAME")
    else:
        show("✓ is the game in use.")


def _documents(own: Settings) -> list[dict[str, Any]]:
    documents = []
    for each in list_games(own):
        values = _values(each.settings) if each.settings else own.games[each.name].model_dump(mode="json")
        about = {"name": each.name, **{key: values[key] for key in SAVED_FIELDS}}
        documents.append(about | {"in_use": each.in_use, "fault": each.fault or None})
    return documents


def _tell(own: Settings, as_json: bool, *sentences: str) -> None:
    if as_json:
        show_json(_documents(own))
    else:
        click.echo(" ".join(filter(None, sentences)))


@games.command()
@click.argument("name")
@game_options("rules", "penetration", "burn", "system", "indices", "ramp", "bet", "limits", *PROFESSIONAL_KEYS)
@seats_option
@json_option
def save(name: str, as_json: bool, **flags: Any) -> None:
    """Save the game in use, changed by any flags."""
    name = parse_game_name(name)
    # A sheet can be slow to read, and may be asked about. Other programs are not kept waiting for that.
    from_sheets = kept_indices(chosen_settings(flags)) if flags["ramp"] or flags["indices"] else None
    with settings_locked():
        before, at_game = load_settings(), from_sheets or chosen_settings(flags)
        own = save_game(name, at_game)
    verb = "Replaced" if is_saved(before, name) else "Saved"
    applies = "It is the game in use, so every lesson now follows it." if is_in_use(before, name) else ""
    warn(at_game.game().limits_notice())
    _tell(own, as_json, f"{verb} {find_game(own, name)}: {at_game.describe()}.", applies)


@games.command()
@click.argument("name")
@json_option
def use(name: str, as_json: bool) -> None:
    """Switch to a saved game. Your history stays as it is."""
    with settings_locked():
        before = load_settings()
        name, own = find_game(before, name), use_game(name)
    unsaved = f"The game that you left was not saved; `cutcard games use {PREVIOUS}` brings it back."
    _tell(own, as_json, f"Now playing {name}: {own.describe()}.", "" if game_in_use(before) else unsaved)
    _tell_changes(game_changes(before, own))


@games.command()
@click.argument("name")
@json_option
def delete(name: str, as_json: bool) -> None:
    """Forget a saved game. Your settings and history stay as they are."""
    name = find_game(load_settings(), name)
    _tell(delete_game(name), as_json, f"Deleted {name}.")
