"""The user's settings, and the games that they keep by name."""

from typing import Any

import click

from trainer.app.output import Output
from trainer.app.settings.editing import change_setting, list_settings, may_be_sheet, setting_named, show_setting
from trainer.app.settings.games import check_game_name, delete_saved_game, games_listing, save_game_as, use_saved_game
from trainer.app.settings.options import SAVED_KEYS
from trainer.cli.options import chosen, game_options, given_answers, json_option, sheet_flags
from trainer.cli.output import progress_bar, show_json, show_output, show_parts, warn
from trainer.cli.sheets import read_setting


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
    if key is None:
        _print(list_settings(), as_json)
    elif not value:
        _print(show_setting(setting_named(key)), as_json)
    else:
        key, text = setting_named(key), " ".join(value)
        read, once_saved = read_setting(key, text, given_answers()) if may_be_sheet(key, text) else (text, lambda: None)
        with progress_bar("Working out the indices") as progress:
            output = change_setting(key, read, progress)
        once_saved()
        _print(output, as_json)


def _print(output: Output, as_json: bool) -> None:
    """Lines are not wrapped, since a script may be reading a value."""
    if as_json:
        show_json(output.document)
    else:
        for part in output.parts:
            (click.echo if isinstance(part, str) else show_parts)(part)
    warn(*output.notices)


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
    if context.invoked_subcommand is None:
        show_output(games_listing(), as_json)


def _tell(sentence: str, as_json: bool, notice: str = "") -> None:
    _print(Output([sentence], games_listing().document if as_json else None, [notice]), as_json)


@games.command()
@click.argument("name")
@game_options(*SAVED_KEYS)
@json_option
def save(name: str, as_json: bool, **flags: Any) -> None:
    """Save the game in use, changed by any flags."""
    news = save_game_as(check_game_name(name), chosen(flags))
    _tell(news.sentence, as_json, news.warning)


@games.command()
@click.argument("name")
@json_option
def use(name: str, as_json: bool) -> None:
    """Switch to a saved game. Your history stays as it is."""
    news = use_saved_game(name)
    _tell(news.sentence, as_json, news.changes.as_notice())


@games.command()
@click.argument("name")
@json_option
def delete(name: str, as_json: bool) -> None:
    """Forget a saved game. Your settings and history stay as they are."""
    _tell(delete_saved_game(name).sentence, as_json)
