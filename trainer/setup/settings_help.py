"""Each setting's name on a screen, and what it means to someone who has never counted."""

from typing import NamedTuple

from trainer.settings.assumptions import assumed
from trainer.settings.model import AUTO_PACE, Settings
from trainer.setup.questions import QUESTIONS
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.spellings import format_money


class SettingHelp(NamedTuple):
    label: str
    words: str


_ASKED = {question.name: SettingHelp(question.label, question.how_to_tell) for question in QUESTIONS}

# Each is one field of the rules, which the shorthand holds together.
RULE_HELP = {
    name: _ASKED[name]
    for name in ("decks", "hit_soft_17", "natural_pays", "hole_card", "double_on", "surrender", "double_after_split")
}
SETTINGS_HELP = {
    "rules": SettingHelp(
        "All the rules", "In shorthand or in words, rarer rules too. The help in Settings lists them."
    ),
    "penetration": SettingHelp(
        "Penetration",
        "How much is dealt before the shuffle, such as 75%. Watch where the dealer puts the coloured cut card: "
        "the cards behind it are not dealt. Deeper is better.",
    ),
    "burn": SettingHelp("Burn cards", "Cards that the dealer discards unseen after a shuffle. It is usually one."),
    "system": SettingHelp("Counting system", "The tags that you give the cards. If in doubt keep Hi-Lo, as most do."),
    "ace_side_count": SettingHelp(
        "Ace side count",
        "For Hi-Opt I, Hi-Opt II and Omega II: you also count the aces, and raise your bets when more are to come. "
        "With any other system it changes nothing.",
    ),
    "rounding": SettingHelp(
        "Rounding", "How you make a true count whole. Follow the book that your indices come from, or keep floor."
    ),
    "resolution": SettingHelp("Deck resolution", "How finely you judge the decks left. Half decks suit most people."),
    "indices": SettingHelp(
        "Index set", "The plays that you change by the count: auto for the usual set, none, computed, or a set's name."
    ),
    "top_indices": SettingHelp(
        "Indices to learn",
        "How many of the set you play, the most valuable first. Leave it blank for the usual number.",
    ),
    "never": SettingHelp("Never", "Index plays that you will not make at any count, such as: split tens"),
    "risk_averse": SettingHelp(
        "Risk-averse", "Computed indices then wait a little longer before a double or a split, which lowers the swings."
    ),
    "overrides": SettingHelp(
        "Overrides",
        "Hands that you play your own way, to follow a book. Write them like H11 v A: hit; S19 v 6: stand",
    ),
    "bet": SettingHelp("Betting unit", f"Your smallest bet, usually the table's own. {_ASKED['bet'].words}"),
    "ramp": SettingHelp(
        "Bet ramp",
        "Units to bet at each count: 1:1 2:2 3:4 is one unit at +1 or less, two at +2, and four from +3. "
        "3:2x4 is two boxes of four units each.",
    ),
    "limits": SettingHelp("Table limits", "The smallest and the largest bet on the table's sign, such as 25-1000."),
    "seats": SettingHelp("Seats", "The players at your table, you included. More players mean fewer rounds an hour."),
    "shuffling_machine": SettingHelp(
        "Shuffling machine", "Whether the used cards go back in after every round or two. That cannot be counted."
    ),
    "dealing": SettingHelp(
        "Dealing", "Face down, the simulated player cannot count the others' cards until they are turned over."
    ),
    "wong_out": SettingHelp(
        "Wong out at",
        "The count, such as -2, at or below which you leave a shoe for a fresh one. Blank plays them all.",
    ),
    "wong_minutes": SettingHelp("Minutes to move", "How long it takes to find a fresh shoe when you wong out."),
    "bankroll": _ASKED["bankroll"],
    "currency": SettingHelp(
        "Currency", "The code of your money, such as USD, EUR or CHF. Every amount takes its sign; none is converted."
    ),
    "rounds_per_hour": SettingHelp(
        "Rounds an hour", "Your own number, or auto to go by the seats: 209 alone, 84 with four and 52 with seven."
    ),
    "daily_minutes": SettingHelp("Minutes a day", "How long Today's practice lasts."),
    "start_at": SettingHelp("Course starts at", "The stage that Next begins from. The placement test sets it."),
    "theme": SettingHelp("Theme", "Dark or light."),
    "suits": SettingHelp("Suits", "Choose letters if your font draws the suits badly."),
}


def describe_blank(name: str, in_use: str, settings: Settings) -> str:
    """What a form's field stands for while it is blank, or "" if the field holds the user's own value.

    An assumed value's field is blank, so that typing the same value gives it.
    """
    if name == "bankroll" and settings.bankroll is None:
        earlier = settings.unconfirmed_bankroll
        return f"not given ({format_money(earlier)} was never confirmed)" if earlier else "not given"
    if name in assumed(settings) or (name == "penetration" and settings.penetration is None):
        return f"{in_use} (assumed)"
    if name == "rounds_per_hour" and settings.rounds_per_hour is None:
        return AUTO_PACE
    if name == "currency" and settings.currency is None:
        return USUAL_CURRENCY
    # These go on following the system and the bet.
    return in_use if name in ("ramp", "limits") and getattr(settings, name) is None else ""
