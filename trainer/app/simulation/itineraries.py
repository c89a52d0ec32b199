"""A trip over several saved games, as it is typed: `Shoe 12h, Pitch 8h`."""

import re
from itertools import pairwise

from trainer.app.user import current_settings
from trainer.bankroll.trips import Itinerary
from trainer.errors import InputError, quoted
from trainer.settings.saved_games import find_game, is_saved
from trainer.text.hours import parse_hours
from trainer.text.spellings import format_number

MOST_STAYS = 10
_LONGEST = 1000
# A comma between two figures is a decimal one, and one that follows no length is part of a name.
_BETWEEN_STAYS = re.compile(r"(?<=\d)\s*(?:h|hrs?|hours?|m|mins?|minutes?)?\s*(?:;|,(?!(?<=\d,)\d))", re.IGNORECASE)


def parse_itinerary(text: str) -> Itinerary:
    ends = [0, *(found.end() for found in _BETWEEN_STAYS.finditer(text[:_LONGEST])), len(text)]
    stays = [stay for start, end in pairwise(ends) if (stay := text[start:end].strip(" ,;"))]
    if not 1 <= len(stays) <= MOST_STAYS or len(text) > _LONGEST:
        raise InputError(
            f"an itinerary is 1 to {MOST_STAYS} saved games, each with its hours, as in Shoe 12h, Pitch 8h"
        )
    return tuple(map(_parse_stay, stays))


def spell_itinerary(stays: Itinerary) -> str:
    return ", ".join(f"{name} {format_number(round(hours, 2))}h" for name, hours in stays)


def _parse_stay(text: str) -> tuple[str, float]:
    """A name may end in a figure, so the longest that is saved is taken."""
    settings, words = current_settings(), text.split()
    splits = [
        (" ".join(words[:at]).rstrip(":"), " ".join(words[at:]))
        for at in range(1, len(words))
        if re.match(r"\W?\d", words[at])
    ]
    if not splits or is_saved(settings, text):
        raise InputError(f"{quoted(text)} is not a saved game and its hours, such as Shoe 12h")
    name, hours = next((each for each in reversed(splits) if is_saved(settings, each[0])), splits[0])
    return find_game(settings, name), parse_hours(hours)
