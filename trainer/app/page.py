"""The page's calls: it names a function, gives its arguments as JSON, and gets the result as a document."""

import inspect
import pkgutil
from functools import cache
from importlib import import_module
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from trainer import app
from trainer.app.calls import CALLS, Access, Call, Caller
from trainer.app.documents import Document, as_document
from trainer.app.play.room import Room
from trainer.errors import InputError, quoted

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


@cache
def arguments_of(name: str) -> type[BaseModel]:
    """What the page must send, from the function's annotations."""
    function = page_calls()[name].function
    hints = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {
        each.name: (hints[each.name], ... if each.default is each.empty else each.default)
        for each in inspect.signature(function).parameters.values()
        if each.name not in _SUPPLIED
    }
    return create_model(name, __config__=_STRICT, **fields)


def is_play(name: str) -> bool:
    return name in page_calls() and page_calls()[name].access is Access.PLAYS


def make_call(message: Message, room: Room, caller: Caller) -> Any:
    if message.call not in page_calls():
        raise InputError(f"there is no call named {quoted(message.call)}")
    function, access = page_calls()[message.call]
    if access is Access.LOOKS:
        room.check_help_is_allowed()
    try:
        given = dict(arguments_of(message.call).model_validate(message.arguments))
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{message.call}: {quoted(fault['loc'][0])}: {fault['msg'].lower()}") from None
    supplied = zip(_SUPPLIED, (room, room, caller, caller.progress), strict=True)
    wanted = inspect.signature(function).parameters
    return as_document(function(**given, **{name: value for name, value in supplied if name in wanted}))
