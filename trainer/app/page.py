"""The page's calls: it names a function, gives its arguments as JSON, and gets the result as a document.

It gives a held value by its handle, and `choices` as the name of a saved game, so it can never name a file. It gives no
`room`, `caller` or `progress`, and no argument that is keyword-only and has a default.
"""

import inspect
import json
import pkgutil
from functools import cache
from importlib import import_module
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from trainer import app
from trainer.app.calls import CALLS, Access, Call, Caller
from trainer.app.documents import Document, as_document
from trainer.app.handles import HELD, held_as
from trainer.app.play.room import ElsewhereError, Room, StillOpenError
from trainer.app.user import at_game
from trainer.errors import AbandonedError, CutcardError, InputError, quoted
from trainer.text.spellings import money_sign

_STRICT = ConfigDict(strict=True, allow_inf_nan=False, extra="forbid")
_SUPPLIED = ("self", "room", "caller", "progress")


class Message(BaseModel):
    """The answer carries the same `id`."""

    model_config = _STRICT

    id: int
    call: str
    arguments: Document = {}


@cache
def page_calls() -> dict[str, Call]:
    for module in pkgutil.walk_packages(app.__path__, f"{app.__name__}."):
        import_module(module.name)
    return dict(sorted(CALLS.items()))


def _call_named(name: str) -> Call | None:
    """The whole app is imported only for a call that is not known yet."""
    return CALLS.get(name) or page_calls().get(name)


def access_of(name: str) -> Access | None:
    return call.access if (call := _call_named(name)) else None


@cache
def _hints_of(name: str) -> dict[str, Any]:
    return get_type_hints(CALLS[name].function, include_extras=True)


@cache
def arguments_of(name: str) -> type[BaseModel]:
    """What the page must send, from the function's annotations."""
    fields: dict[str, Any] = {}
    for each in inspect.signature(CALLS[name].function).parameters.values():
        is_needed = each.default is each.empty
        if (
            each.name in _SUPPLIED
            or each.kind is each.VAR_KEYWORD
            or (each.kind is each.KEYWORD_ONLY and not is_needed)
        ):
            continue
        is_named = each.name == "choices" or _hints_of(name)[each.name] in HELD
        fields[each.name] = str if is_named else _hints_of(name)[each.name], ... if is_needed else each.default
    return create_model(name, __config__=_STRICT, **fields)


def _given(message: Message) -> dict[str, Any]:
    try:
        given = dict(arguments_of(message.call).model_validate_json(json.dumps(message.arguments)))
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{message.call}: {quoted(next(iter(fault['loc']), ''))}: {fault['msg'].lower()}") from None
    for name, value in given.items():
        if name == "choices":
            given[name] = at_game(value)
        elif (hint := _hints_of(message.call)[name]) in HELD:
            given[name] = held_as(hint, value)
    return given


def make_call(message: Message, room: Room, caller: Caller) -> Any:
    if not (call := _call_named(message.call)):
        raise InputError(f"there is no call named {quoted(message.call)}")
    if call.access in (Access.LOOKS, Access.CHANGES):
        room.check_help_is_allowed()
    supplied = zip(_SUPPLIED, (room, room, caller, caller.progress), strict=True)
    wanted = inspect.signature(call.function).parameters
    return as_document(call.function(**_given(message), **{name: value for name, value in supplied if name in wanted}))


def answer_to(message: Message, room: Room, caller: Caller) -> Document | None:
    """All that the page is sent back, however it is served. None if it stopped waiting."""
    answer: Document
    try:
        answer = {"result": make_call(message, room, caller)}
    except AbandonedError:
        return None
    except CutcardError as error:
        answer = {
            "error": str(error),
            "is_elsewhere": isinstance(error, ElsewhereError),
            "is_still_open": isinstance(error, StillOpenError),
        }
    except Exception:
        import logging

        logging.exception("cutcard: the call %r failed", message.call)
        answer = {"error": "something went wrong in Cutcard. Its terminal, or else the browser's console, says what"}
    # With every answer, so that the page never prints money in a currency that has since been changed.
    return {"id": message.id, "money_sign": money_sign(), **answer}
