"""Cues, and whatever else the runner hands out, as data that can be written as JSON."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from fractions import Fraction
from typing import Any

from trainer.blackjack.engine.cards import Card
from trainer.practice.lessons.cues import Work
from trainer.practice.lessons.felt import Felt
from trainer.text.spellings import json_number

Document = dict[str, Any]


def as_document(value: Any, extras: Callable[[Any], Document] = lambda _: {}) -> Any:
    """A record becomes an object whose `type` is the name of its class. `extras` gives any record further fields."""
    match value:
        case None | bool() | int() | float():
            return value
        case str() | Card():
            return str(value)
        case date():
            return value.isoformat()
        case Fraction():
            return json_number(value)
        case Mapping():
            return {str(key): as_document(each, extras) for key, each in value.items()}
        case Work():
            parts: Document = {"title": value.title}
        case Felt():
            parts = vars(value)
        case _ if is_dataclass(value):
            parts = {field.name: getattr(value, field.name) for field in fields(value) if field.name[0] != "_"}
        case tuple() if hasattr(value, "_asdict"):
            parts = value._asdict()
        case _:
            return [as_document(each, extras) for each in value]
    return {"type": type(value).__name__, **as_document(parts | extras(value), extras)}
