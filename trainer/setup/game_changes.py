"""What a change to the settings does to the user's game, in the words that every front end shows."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from trainer.blackjack.engine.rules import RULE_GROUPS, Rules, rule_terms
from trainer.blackjack.strategy.indices import AUTO, COMPUTED, NONE
from trainer.blackjack.strategy.overrides import format_overrides
from trainer.game.game import Game
from trainer.game.index_choice import automatic_set
from trainer.game.linked_choices import spell_out
from trainer.settings.model import RULE_NAMES, Settings, pace_at
from trainer.setup.settings_help import SETTINGS_HELP
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.spellings import format_money, format_number, printing_in

HEADING = "This changes your game"
_MOST_RULES_IN_WORDS = 3  # Beyond that, a game that was chosen whole is clearer in shorthand.
_UNNAMED = " (you left it out)"
_INDEX_SET_GOES_BY = ("rules", "system", "risk_averse", "indices")


class GameChanges(NamedTuple):
    """A line for each value that moves, and then any cautions. It `goes_further` if one moves that was not given."""

    lines: list[str]
    goes_further: bool

    def __str__(self) -> str:
        return "\n".join(self.lines)


def preview(settings: Settings, values: Mapping[str, Any]) -> GameChanges:
    """What these values, as typed, would do. Raises InputError."""
    return game_changes(settings, settings.changed(**values), values)


def game_changes(before: Settings, after: Settings, given: Mapping[str, Any] | None = None) -> GameChanges:
    """`given` holds what the user typed. With none, they chose the new game whole."""
    old, new = before.game(), after.game()
    named = _rules_named(given)
    rules = [name for name in RULE_NAMES if old.rules.token(name) != new.rules.token(name)]
    lines = [
        f"Rules: {old.rules.words(name)} → {new.rules.words(name)}{'' if name in named else _UNNAMED}" for name in rules
    ]
    if given is None and len(rules) > _MOST_RULES_IN_WORDS:
        lines = [f"Rules: {old.rules} → {new.rules}"]
    with printing_in(after.currency or USUAL_CURRENCY):  # Both in one currency, or every amount would seem to move.
        was, now = _in_force(before), _in_force(after)
        cautions = list(filter(None, _cautions(old, new, after)))
    if was["currency"] != now["currency"]:
        cautions.append("No amount is converted: your bets, bankroll and history keep their figures.")
    if any(getattr(old, name) != getattr(new, name) for name in _INDEX_SET_GOES_BY):  # It reads files.
        was["indices"], now["indices"] = _index_set(old), _index_set(new)
    moved = [name for name in SETTINGS_HELP if was.get(name) != now.get(name)]
    lines += [f"{SETTINGS_HELP[name].label}: {was[name]} → {now[name]}" for name in moved]
    goes_further = given is not None and not (set(rules) <= named and set(moved) <= set(given))
    return GameChanges([*lines, *cautions], goes_further)


def rules_named(typed: str) -> set[str]:
    """The fields of `Rules` that a line names. Any penetration among them is passed over."""
    tokens = {term.token for term in rule_terms(str(spell_out({"rules": typed}, None)["rules"]))}
    named = {name for name, group in RULE_GROUPS.items() if tokens & group.keys()}
    return named | ({"natural_pays"} if any(":" in token for token in tokens) else set())


def _rules_named(given: Mapping[str, Any] | None) -> set[str]:
    """Rules that come ready-made were all chosen, and a field that was cleared names none."""
    if given is None or isinstance(given.get("rules"), Rules):
        return set(RULE_NAMES)
    return rules_named(given.get("rules") or "")


def _in_force(settings: Settings) -> dict[str, str]:
    """Each value but the rules, with whatever is left to follow another worked out."""
    game = settings.game()
    values = game.model_dump(mode="json", exclude={"rules"}) | {
        "penetration": f"{format_number(round(game.penetration * 100, 1))}%",
        "system": game.system.name,
        "top_indices": game.model_dump(mode="json")["top_indices"] or "the usual number",
        "overrides": format_overrides(game.overrides),
        "bet": format_money(game.bet),
        "limits": game.limits,
        "seats": settings.seats,
        "shuffling_machine": settings.shuffling_machine,
        "dealing": "face down" if settings.dealing.is_face_down(game.rules.decks) else "face up",
        "wong_minutes": format_number(settings.wong_minutes),
        "bankroll": settings.bankroll and format_money(settings.bankroll),
        "currency": settings.currency or USUAL_CURRENCY,
        "rounds_per_hour": pace_at(settings.seats, settings),
    }
    return {name: _spelt(value) for name, value in values.items()}


def _spelt(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "") else str(value)


def _index_set(game: Game) -> str:
    if game.indices != AUTO:
        return game.indices
    found = automatic_set(game.index_terms)
    return found.name if found else "computed for this game"


def _cautions(old: Game, new: Game, after: Settings) -> Iterator[str]:
    """About what stays as it was, and may no longer suit."""
    if new.limits_notice() != old.limits_notice():
        yield new.limits_notice()
    kept_ramp = after.ramp is not None and new.ramp == old.ramp
    kept_indices = new.indices == old.indices and new.indices not in (AUTO, COMPUTED, NONE)
    if new.system.id != old.system.id and (kept_ramp or kept_indices):
        yield f"Your ramp and index set were chosen for {old.system.name}; check that they suit {new.system.name}."
    if new.rules != old.rules and new.overrides and new.overrides == old.overrides:
        yield f"Your overrides were chosen for {old.rules}; check that they suit {new.rules}."
