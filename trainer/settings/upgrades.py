"""What a settings file from before format 2 meant. Format 1 wrote Cutcard's guesses as if they were the user's."""

from dataclasses import replace
from typing import Any

from trainer.blackjack.conventions import USUAL_RULES
from trainer.blackjack.engine.rules import Rules
from trainer.options import OPTIONS

_FALLING_PACE_COMMENT = "How many rounds you play in an hour. Left at 100, it falls as the table fills."
_FALLING_PACE = 100
_MADE_UP_BANKROLLS = (10_000, 50_000)
_MADE_UP_BET = 25
# A file that Cutcard made has all of these. In any other, whatever is written is the author's own.
_ALWAYS_WRITTEN = {"daily_minutes", "start_at", "theme", "suits"}
# Set-up asked about these rules, and took the usual one for "I don't know". It left the others as they usually are.
_ASKED_RULES = ("decks", "hit_soft_17", "natural_pays", "surrender")
_UNASKED_RULES = ("double_on", "double_after_split", "hole_card")


def with_true_comments(text: str) -> str:
    """Format 1 wrote a comment that is false once the file is upgraded."""
    return text.replace(_FALLING_PACE_COMMENT, OPTIONS["rounds_per_hour"].help)


def upgrades(written: dict[str, Any]) -> dict[str, Any]:
    """The values to change, given those that a sound file holds. None takes one out."""
    if "format" not in written or written["format"] > 1:  # With none it was written by hand, so a pace of 100 is meant.
        return {}
    pace = written.get("rounds_per_hour")
    changes = {"rounds_per_hour": None if pace == _FALLING_PACE else pace}
    return changes | (_made_by_cutcard(written) if written.keys() >= _ALWAYS_WRITTEN else {})


def _made_by_cutcard(written: dict[str, Any]) -> dict[str, Any]:
    was_set_up = written.get("welcomed") is True
    changes = _table(written, was_set_up)
    # A home that has never shown a screen belongs to scripts, which rely on the documented defaults.
    changes["cautious"] = written.get("welcomed", True)
    if written.get("bankroll") in _MADE_UP_BANKROLLS:
        changes |= {"bankroll": None, "unconfirmed_bankroll": written["bankroll"]}
    changes["games"] = {name: game | _table(game, was_set_up) for name, game in written.get("games", {}).items()}
    if previous := written.get("previous_game"):
        changes["previous_game"] = previous | _table(previous, was_set_up)
    return changes


def _table(game: dict[str, Any], was_set_up: bool) -> dict[str, Any]:
    """The changes to the game in use, or to a saved one."""
    guessed: dict[str, Any] = {}
    if was_set_up and "rules" in game and (unknown := _rules_maybe_guessed(Rules.parse(game["rules"]))):
        guessed |= {"rules": game["rules"], "unknown": unknown}
    if was_set_up and game.get("bet") == _MADE_UP_BET:
        guessed["bet"] = _MADE_UP_BET
    return {"seats": None if game.get("seats") == 1 else game.get("seats"), "guessed": guessed or None}


def _rules_maybe_guessed(rules: Rules) -> list[str]:
    """There are none in rules that set-up could not have written."""
    if replace(USUAL_RULES, **{name: getattr(rules, name) for name in _ASKED_RULES}) != rules:
        return []
    return [name for name in (*_ASKED_RULES, *_UNASKED_RULES) if getattr(rules, name) == getattr(USUAL_RULES, name)]
