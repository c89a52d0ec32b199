"""The simulator's typed fields that are no settings: those of a run, a suggested ramp and a trip."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from trainer.app.settings.forms import FieldError, TypedField, read_field
from trainer.app.settings.options import FIGURE_KEYS
from trainer.app.simulation.itineraries import parse_itinerary, spell_itinerary
from trainer.app.simulation.running import SimRequest, Terms, scenario_of
from trainer.app.user import Choices, settings_for
from trainer.bankroll.scenario import RampTerms
from trainer.bankroll.suggestion import MAX_STEPS
from trainer.bankroll.trips import TripTerms
from trainer.blackjack.conventions import METHOD_KEYS
from trainer.blackjack.counting.ramps import MAX_BOXES, MAX_UNITS
from trainer.errors import InputError
from trainer.simulator.running import MAX_ROUNDS
from trainer.text.hours import parse_hours
from trainer.text.spellings import fold, format_money, format_share, parse_flag, parse_money, parse_share, parse_whole

# The settings on each form. A small screen shows only the first few, so those most often tried are first.
RUN_KEYS = tuple(dict.fromkeys(("seats", "back_count", "rules", "penetration", "bet", "ramp", "limits", *FIGURE_KEYS)))
RAMP_KEYS = ("bankroll", "limits", *METHOD_KEYS)
_ITINERARY_HINT = "or games: Shoe 12h, Pitch 8h"
Parse = Callable[[str], Any]


def run_fields(request: SimRequest) -> list[TypedField]:
    rounds = f"{scenario_of(request).rounds:,}".replace(",", " ")
    return [
        TypedField("rounds", "Rounds", rounds, "more give smaller errors"),
        TypedField("seed", "Seed", "" if request.seed is None else str(request.seed), "blank for fresh shoes"),
    ]


def read_run(texts: Mapping[str, str], choices: Choices) -> SimRequest:
    fields = run_fields(SimRequest(choices))  # This refuses a game that cannot be simulated.
    run = _read(fields, texts, rounds=_whole_to(MAX_ROUNDS), seed=_optional(parse_whole))
    return SimRequest(choices, **run)


def ramp_fields(terms: Terms) -> list[TypedField]:
    ramp = RampTerms(**terms)
    return [
        TypedField("spread", "Spread", str(ramp.spread), "the largest bet, in units"),
        TypedField("risk", "Risk of ruin", format_share(ramp.risk), "the most that you accept"),
        TypedField("steps", "Steps", str(ramp.steps), "the most different bets"),
        TypedField("chip", "Chip", format_money(ramp.chip) if ramp.chip else "", "bets are made of these"),
        TypedField("boxes", "Boxes", str(ramp.boxes), "2 allows a second box"),
        TypedField("sit_out", "Sit out", "yes" if ramp.sit_out else "no", "bet nothing without an edge"),
    ]


def read_ramp(last: SimRequest, texts: Mapping[str, str], choices: Choices) -> SimRequest:
    if settings_for(choices).bankroll is None:  # Refused here, while the form can still mend it.
        raise FieldError("bankroll", "Bankroll: a ramp is sized for one, so give yours")
    counts = {"spread": _whole_to(MAX_UNITS), "steps": _whole_to(MAX_STEPS), "boxes": _whole_to(MAX_BOXES)}
    terms = _read(ramp_fields({}), texts, risk=parse_share, chip=_optional(parse_money), sit_out=parse_flag, **counts)
    return replace(last, choices=choices, suggest=terms)


def trip_fields(terms: Terms) -> list[TypedField]:
    trip = TripTerms(**terms)
    money, expenses = (format_money(each) if each else "" for each in (trip.bankroll, trip.expenses))
    return [
        TypedField("hours", "Hours", f"{trip.hours:g}", "of play, in all"),
        TypedField("bankroll", "Money taken", money, "blank for your whole bankroll"),
        TypedField("risk", "Risk", format_share(trip.risk), "of running out of cash"),
        TypedField("expenses", "Expenses", expenses, "travel, rooms, food and tips"),
        TypedField("itinerary", "Itinerary", spell_itinerary(trip.itinerary or ()), _ITINERARY_HINT),
    ]


def read_trip(texts: Mapping[str, str]) -> Terms:
    def checked(key: str, parse: Parse) -> Parse:
        return lambda text: getattr(TripTerms(**{key: parse(text)}), key)

    money = {key: _optional(checked(key, parse_money)) for key in ("bankroll", "expenses")}
    parsers = {"hours": parse_hours, "risk": checked("risk", parse_share), "itinerary": _optional(parse_itinerary)}
    return _read(trip_fields({}), texts, **money, **parsers)


def _read(fields: list[TypedField], texts: Mapping[str, str], **parsers: Parse) -> Terms:
    return {key: read_field(key, texts[key], parsers[key], label) for key, label, *_ in fields}


def _whole_to(most: int) -> Parse:
    def parse(text: str) -> int:
        if not 1 <= (number := parse_whole(text)) <= most:
            raise InputError(f"use 1 to {most:,}")
        return number

    return parse


def _optional(parse: Parse) -> Parse:
    return lambda text: None if fold(text) in ("", "no", "off") else parse(text)
