"""Write the page's types from the annotations of the app's calls, as `trainer.app.documents` sends their results."""

import json
import sys
from collections.abc import Mapping
from datetime import date
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from trainer.app.documents import members_of
from trainer.app.handles import HELD
from trainer.app.page import arguments_of, page_calls
from trainer.blackjack.engine.cards import Card

_SCALARS = {
    **dict.fromkeys((int, float, Fraction), "number"),
    **dict.fromkeys((str, Card, date), "string"),
    **{None: "null", NoneType: "null", bool: "boolean", Any: "unknown"},
}
# The page gives a record without its `type`, and may leave out a field that has a default.
_GIVEN = """  type Given<T> = T extends { type: string } ? Partial<Omit<T, "type">>
    : T extends Array<infer Item> ? Given<Item>[] : T;"""


class Types:
    def __init__(self):
        self.records = {}
        self._classes = {}

    def of(self, hint):
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.of(arguments[0])
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.of, arguments)))
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(map(self.of, arguments))}]"
        if origin and issubclass(origin, Mapping):
            return f"Record<string, {self.of(arguments[1])}>"
        if origin:
            return f"Array<{self.of(arguments[0])}>"
        if hint in _SCALARS:
            return _SCALARS[hint]
        if issubclass(hint, Enum):
            return " | ".join(json.dumps(member.value) for member in hint)
        return self._record(hint)

    def _record(self, record):
        name = record.__name__
        if not (keys := members_of(record)) and record not in HELD:
            raise TypeError(f"{record} is not plain data")
        if self._classes.setdefault(name, record) is not record:
            raise TypeError(f"{record} and {self._classes[name]} reach the page under one name")
        if name not in self.records:
            self.records[name] = ""  # A record may hold its own kind.
            hints = get_type_hints(record) | {"handle": str}
            hints |= {key: get_type_hints(getattr(record, key).fget)["return"] for key in keys if key not in hints}
            members = [
                f'type: "{name}"',
                *(f"{key}: {self.of(hints[key])}" for key in [*keys, *["handle"] * (record in HELD)]),
            ]
            self.records[name] = f"{{ {'; '.join(members)} }}"
        return name


def page_types():
    types, calls = Types(), []
    for name, call in page_calls().items():
        arguments = "; ".join(
            f"{key}{'' if field.is_required() else '?'}: Given<{types.of(field.annotation)}>"
            for key, field in arguments_of(name).model_fields.items()
        )
        given = f"{{ {arguments} }}" if arguments else "Record<string, never>"
        calls.append(
            f"    {name}: {{ arguments: {given}; result: {types.of(get_type_hints(call.function)['return'])} }};"
        )
    records = (f"  type {name} = {members};" for name, members in sorted(types.records.items()))
    heading = "// biome-ignore-all format: written by .ci/page_types.py from trainer/app. Change those, not this."
    return "\n".join(
        [heading, "declare namespace App {", _GIVEN, *records, "  interface Calls {", *calls, "  }", "}", ""]
    )


if __name__ == "__main__":
    sys.stdout.write(page_types())
