"""What using a sheet would change in the user's game, in sentences."""

from collections.abc import Sequence

from trainer.blackjack.strategy.indices import IndexSet
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.importing.strategy.charts import Comparison
from trainer.progress import Progress
from trainer.text.spellings import counted, format_money

_MOST_NAMED = 6


def ramp_changes(before: Game, after: Game) -> list[str]:
    then, now = (
        {"ramp": str(game.ramp), "unit": format_money(game.bet), "table limits": str(game.limits)}
        for game in (before, after)
    )
    changes = [f"Changes the {name} from {then[name]} to {now[name]}." for name in now if now[name] != then[name]]
    return changes or ["This is the ramp in use already."]


def index_changes(indices: IndexSet, game: Game, progress: Progress | None = None) -> list[str]:
    try:
        choice = game.index_choice(progress)
    except InputError:  # A set that no longer opens is one reason to bring another.
        return [f"Takes the place of the index set {game.indices}."]
    then, now = _by_name(choice.indices), _by_name(indices)
    changed = [f"{name} from {then[name]} to {now[name]}" for name in now if then.get(name, now[name]) != now[name]]
    sentences = [
        f"Takes the place of: {choice.name}.",
        _listed("Changes", changed),
        _listed("Adds", [name for name in now if name not in then]),
        _listed("Drops", [name for name in then if name not in now]),
    ]
    return list(filter(None, sentences)) if then != now else ["These are the indices in use already."]


def _by_name(indices: IndexSet | None) -> dict[str, str]:
    if not indices:
        return {}
    insurance = {"insurance": str(indices.insurance)} if indices.insurance else {}
    return insurance | {f"{index.cell} {index.at_or_above}": str(index.index) for index in indices.plays}


def chart_changes(comparison: Comparison, game: Game) -> list[str]:
    then, now = game.chart().codes, comparison.best.overridden(comparison.overrides(game.overrides)).codes
    changed = [f"{cell} from {then[cell]} to {code}" for cell, code in now.items() if code != then[cell]]
    return [_listed(f"As your answer key, it would change {counted(len(changed), 'cell')}", changed)] if changed else []


def _listed(verb: str, names: Sequence[str]) -> str:
    more = f", and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return f"{verb}: {', '.join(names[:_MOST_NAMED])}{more}." if names else ""
