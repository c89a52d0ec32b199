"""What the app's functions return, as data that can be written as JSON."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from fractions import Fraction
from functools import cache
from inspect import getmembers
from typing import Any

from trainer.app.handles import HELD, hold
from trainer.blackjack.engine.cards import Card
from trainer.text.spellings import json_number

Document = dict[str, Any]


@cache
def members_of(kind: type[Any]) -> list[str]:
    """A record's fields and properties, less those whose names start with an underscore. Other classes have none."""
    if HELD.get(kind) is False:
        return []
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", [])
    properties = [name for name, member in getmembers(kind) if isinstance(member, property)] if names else []
    return [name for name in (*names, *properties) if not name.startswith("_")]


def as_document(value: Any) -> Any:
    """A record becomes an object whose `type` is the name of its class."""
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
            return {str(key): as_document(each) for key, each in value.items()}
    kind = value.__class__
    if (members := members_of(kind)) or kind in HELD:
        handle = {"handle": hold(value)} if kind in HELD else {}
        return {"type": kind.__name__, **handle, **{name: as_document(getattr(value, name)) for name in members}}
    return list(map(as_document, value))
