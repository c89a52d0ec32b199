"""What a change to the settings does to the user's game, in the words that every front end shows."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from trainer.app.settings.options import FIGURE_KEYS, as_typed
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.indices import AUTO, COMPUTED, NONE
from trainer.game.game import Game
from trainer.game.index_choice import automatic_set
from trainer.options import OPTIONS
from trainer.settings.model import RULE_NAMES, Settings, pace_at
from trainer.setup.answers import rules_named
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.spellings import format_money, format_number, printing_in

_MOST_RULES_IN_WORDS = 3  # Beyond that, a game that was chosen whole is clearer in shorthand.
_UNNAMED = " (you left it out)"
_INDEX_SET_GOES_BY = ("rules", "system", "risk_averse", "indices")
_TOLD = tuple(key for key in OPTIONS if key in (*FIGURE_KEYS, "currency") and key != "rules")


class GameChanges(NamedTuple):
    """A line for each value that moves, and then any cautions. It `goes_further` if one moves that was not given."""

    lines: list[str]
    goes_further: bool
    heading: str = "This changes your game"

    def __str__(self) -> str:
        return "\n".join(self.lines)

    def as_notice(self) -> str:
        """For a command to print. It is "" if nothing changes."""
        return "\n  ".join([f"{self.heading}:", *self.lines]) if self.lines else ""


def game_changes(before: Settings, after: Settings, given: Mapping[str, Any] | None = None) -> GameChanges:
    """`given` holds what the user typed. With none, they chose the new game whole."""
    old, new = before.game(), after.game()
    named = _rules_named(given)
    rules = [name for name in RULE_NAMES if old.rules.token(name) != new.rules.token(name)]
    lines = [f"Rules: {old.rules.words(key)} → {new.rules.words(key)}{_UNNAMED * (key not in named)}" for key in rules]
    if given is None and len(rules) > _MOST_RULES_IN_WORDS:
        lines = [f"Rules: {old.rules} → {new.rules}"]
    with printing_in(after.currency or USUAL_CURRENCY):  # Both in one currency, or every amount would seem to move.
        was, now = _in_force(before), _in_force(after)
        cautions = list(filter(None, _cautions(old, new, after)))
    if was["currency"] != now["currency"]:
        cautions.append("No amount is converted: your bets, bankroll and history keep their figures.")
    if any(getattr(old, name) != getattr(new, name) for name in _INDEX_SET_GOES_BY):  # It reads files.
        was["indices"], now["indices"] = _index_set(old), _index_set(new)
    moved = [name for name in _TOLD if was[name] != now[name]]
    lines += [f"{OPTIONS[name].label}: {was[name]} → {now[name]}" for name in moved]
    goes_further = given is not None and not (set(rules) <= named and set(moved) <= set(given))
    return GameChanges([*lines, *cautions], goes_further)


def _rules_named(given: Mapping[str, Any] | None) -> set[str]:
    """Rules that come ready-made were all chosen, and a field that was cleared names none."""
    if given is None or isinstance(given.get("rules"), Rules):
        return set(RULE_NAMES)
    return rules_named(given.get("rules") or "") | (given.keys() & RULE_NAMES)


def _in_force(settings: Settings) -> dict[str, str]:
    """Each value in words, with whatever is left to follow another worked out."""
    game, values = settings.game(), settings.in_force()
    values |= {
        "penetration": f"{format_number(round(game.penetration * 100, 1))}%",
        "system": game.system.name,
        "top_indices": "the usual number" if game.top_indices is None else values["top_indices"],
        "bet": format_money(game.bet),
        "limits": str(game.limits),
        "dealing": "face down" if settings.dealing.is_face_down(game.rules.decks) else "face up",
        "bankroll": format_money(settings.bankroll) if settings.bankroll else "none",
        "rounds_per_hour": pace_at(settings.seats, settings),
    }
    return {key: as_typed(values[key]) or OPTIONS[key].blank or "none" for key in _TOLD}


def _index_set(game: Game) -> str:
    if game.indices != AUTO:
        return game.indices
    found = automatic_set(game)
    return found.name if found else "computed for this game"


def _cautions(old: Game, new: Game, after: Settings) -> Iterator[str]:
    """About what stays as it was, and may no longer suit."""
    if new.limits_notice() != old.limits_notice():
        yield new.limits_notice()
    kept_ramp = after.ramp is not None and new.ramp == old.ramp
    kept_indices = new.indices == old.indices and new.indices not in (AUTO, COMPUTED, NONE)
    system_changes = new.system.id != old.system.id
    if system_changes and (kept_ramp or kept_indices):
        yield f"Your ramp and index set were chosen for {old.system.name}; check that they suit {new.system.name}."
    counts_change = system_changes or (new.rules.decks != old.rules.decks and not new.system.is_balanced)
    for key in ("back_count", "wong_out"):
        if counts_change and getattr(old, key) == getattr(new, key) is not None:
            yield f"{OPTIONS[key].label} {getattr(new, key)} was chosen for other counts; check that it still suits."
    if new.rules != old.rules and new.overrides and new.overrides == old.overrides:
        yield f"Your overrides were chosen for {old.rules}; check that they suit {new.rules}."
