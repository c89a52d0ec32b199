"""What the figures depend on that the user never gave, and how a screen says so."""

from collections.abc import Iterable, Sequence

from trainer.blackjack.engine.rules import Rules
from trainer.options import OFF, OPTIONS, Goal
from trainer.settings.model import RULE_NAMES, Settings
from trainer.text.spellings import counted, format_money

TABLE_KEYS = ("rules", "penetration", "seats", "bet")  # Those that a saved game holds.


def assumed(settings: Settings) -> list[str]:
    """The keys of those settings. A value that the user gave is never among them, even if it is the default."""
    counts = settings.goal is Goal.COUNT  # A flat bet loses much the same at any cut, and no bankroll outlasts that.
    is_assumed = {
        "rules": bool(unknown_rules(settings)),
        "penetration": counts and settings.penetration is None and not settings.shuffling_machine,
        "seats": "seats" not in settings.model_fields_set,
        "bet": settings.bet is None or (settings.guessed is not None and settings.guessed.bet == settings.bet),
        "bankroll": counts and settings.bankroll is None,
    }
    return [key for key, is_so in is_assumed.items() if is_so]


def unknown_rules(settings: Settings) -> tuple[str, ...]:
    """The fields of `Rules` that are guesses."""
    if settings.rules is None:
        return RULE_NAMES
    if settings.guessed and settings.guessed.rules == settings.rules:
        return settings.guessed.unknown or RULE_NAMES
    return ()


def assumed_phrases(settings: Settings, keys: Iterable[str] | None = None) -> list[str]:
    """Each assumed value in a few words, such as "50% dealt". `keys` narrows them to those that a figure uses."""
    game = settings.game()
    phrases = {
        "rules": _rules_phrase(game.rules, unknown_rules(settings)),
        "penetration": f"{float(game.penetration):.0%} dealt",
        "seats": counted(settings.seats, "seat"),
        "bet": f"a {format_money(game.bet)} unit",
        "bankroll": "no bankroll",
    }
    wanted = set(phrases if keys is None else keys)
    return [phrases[key] for key in assumed(settings) if key in wanted]


def _rules_phrase(rules: Rules, unknown: tuple[str, ...]) -> str:
    if unknown == RULE_NAMES:
        return str(rules)
    if len(unknown) == 1:
        return rules.words(unknown[0])
    if "natural_pays" in unknown:  # It matters more than all the others.
        return f"{rules.token('natural_pays')} and {counted(len(unknown) - 1, 'more rule')}"
    return f"{len(unknown)} of the rules"


def describe_assumed(settings: Settings, keys: Iterable[str] | None = None) -> str:
    """One short line, such as "Assumed: 50% dealt, 4 seats, no bankroll.", or "" if the user gave everything."""
    return say_assumed(assumed_phrases(settings, keys))


def say_assumed(phrases: Sequence[str]) -> str:
    return f"Assumed: {', '.join(phrases)}." if phrases else ""


def describe_blank(key: str, in_use: str, settings: Settings) -> str:
    """What a form's field stands for while it is blank, or "" if the field holds the user's own value.

    An assumed value's field is blank, so that typing the same value gives it.
    """
    option, is_left_out = OPTIONS[key], getattr(settings, key) in (None, OFF)
    if key == "bankroll" and is_left_out and (earlier := settings.unconfirmed_bankroll):
        return f"{option.blank} ({format_money(earlier)} was never confirmed)"
    if is_left_out and option.blank:
        return str(option.blank)
    if key in assumed(settings) or (key == "penetration" and is_left_out):
        return f"{in_use} (assumed)"
    return in_use if is_left_out and callable(option.default) else ""  # It goes on following other settings.
