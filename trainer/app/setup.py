"""The first questions about the user's table, and the settings that the page can change."""

from trainer.app.calls import Access, Caller, page_call
from trainer.app.documents import Document
from trainer.errors import InputError, quoted
from trainer.game.systems import all_systems
from trainer.settings.assumptions import describe_assumed
from trainer.settings.saved_games import list_games, use_game
from trainer.settings.saving import change_settings, load_settings
from trainer.setup.answers import answered, has_a_game, next_step, replaced, save_answers
from trainer.setup.game_changes import HEADING, GameChanges, game_changes, preview
from trainer.setup.settings_help import SETTINGS_HELP, describe_blank
from trainer.setup.worth import describe_table, game_worth

# Not the index set, which may be given as a path.
_CHANGEABLE = (
    "rules", "penetration", "seats", "shuffling_machine", "system", "bet", "ramp", "limits", "bankroll",
    "currency", "rounds_per_hour", "daily_minutes", "theme",
)  # fmt: skip


@page_call(Access.ALWAYS)
def theme(_: Caller) -> str:
    return load_settings().theme


@page_call()
def setup_step(_: Caller, answers: dict[str, str], settling: bool = False) -> Document:
    """The next question or, when there is none, the table that the answers describe."""
    settings = load_settings()
    if not (step := next_step(answers, settings, settling=settling)):
        changes = _listed(GameChanges(replaced(answers, settings), goes_further=False))
        return {"question": None, "table": describe_table(answered(answers, settings)), "changes": changes}
    question = step.question._asdict() | {"choices": [choice._asdict() for choice in step.question.choices]}
    return step._asdict() | {"question": question}


@page_call()
def setup_worth(caller: Caller, answers: dict[str, str]) -> Document:
    return game_worth(answered(answers, load_settings()), caller.progress)._asdict()


@page_call()
def save_setup(_: Caller, answers: dict[str, str], settling: bool = False, leaving: bool = False) -> None:
    """`leaving` is by Esc or "Not now", which replaces no game."""
    save_answers({} if leaving and (settling or has_a_game(load_settings())) else answers, settling=settling)


@page_call()
def settings_form(_: Caller) -> Document:
    settings = load_settings()
    game, chosen, menus = settings.game(), settings.model_dump(mode="json"), _menus()
    in_use = chosen | game.model_dump(mode="json") | {"system": game.system.id}
    in_use["shuffling_machine"] = "yes" if settings.shuffling_machine else "no"
    blanks = {name: describe_blank(name, str(in_use[name]), settings) for name in _CHANGEABLE}
    fields = [
        {
            "name": name,
            "label": "Rules" if name == "rules" else SETTINGS_HELP[name].label,
            "help": f"In use: {game.rules.describe()}." if name == "rules" else SETTINGS_HELP[name].words,
            "value": "" if blanks[name] else str(in_use[name]),
            "in_use": blanks[name] or str(in_use[name]),
            "menu": list(menus.get(name, {}).items()),
        }
        for name in _CHANGEABLE
    ]
    games = [
        {
            "name": saved.name,
            "in_use": saved.in_use,
            "words": saved.settings.describe() if saved.settings else saved.fault,
        }
        for saved in list_games(settings, with_previous=True)
    ]
    return {"theme": settings.theme, "fields": fields, "games": games, "assumed": describe_assumed(settings)}


@page_call()
def use_saved_game(caller: Caller, name: str) -> Document:
    changes = game_changes(load_settings(), use_game(name))
    return settings_form(caller) | {"changes": _listed(changes)}


@page_call()
def preview_settings(_: Caller, changes: dict[str, str]) -> Document:
    return _listed(preview(load_settings(), _values(changes)))


@page_call()
def save_settings(caller: Caller, changes: dict[str, str]) -> Document:
    values = _values(changes)
    made = game_changes(load_settings(), change_settings(**values), values)
    return settings_form(caller) | {"changes": _listed(made)}


def _listed(changes: GameChanges) -> Document:
    return {"heading": HEADING, **changes._asdict()}


def _values(changes: dict[str, str]) -> dict[str, str | None]:
    """A blank value goes back to its default."""
    menus = _menus()
    for name, value in changes.items():
        if name not in _CHANGEABLE or (name in menus and value not in menus[name]):
            raise InputError(f"the browser cannot set {quoted(name)} to {quoted(value)}")
    return {name: value.strip() or None for name, value in changes.items()}


def _menus() -> dict[str, dict[str, str]]:
    """Labels by value."""
    return {
        "system": {system.id: system.name for system in all_systems()[0]},
        "shuffling_machine": {"no": "No", "yes": "Yes"},
        "theme": {"dark": "Dark", "light": "Light"},
    }
