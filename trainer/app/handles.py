"""Results that stay here while the page works with them, such as a simulation. It names each by a handle."""

import secrets
from typing import Any, TypeVar

from trainer.background import Lock
from trainer.errors import InputError

T = TypeVar("T")

HELD: dict[type[Any], bool] = {}  # Whether the page is sent the fields of each class, beside its handle.
_MOST = 32
_held: dict[str, object] = {}  # The one that was used longest ago is first.
_lock = Lock()


def held(kind: type[T]) -> type[T]:
    HELD[kind] = True
    return kind


def held_unseen(kind: type[T]) -> type[T]:
    HELD[kind] = False
    return kind


def hold(value: object) -> str:
    with _lock:
        handle = next((handle for handle, each in _held.items() if each is value), secrets.token_hex(8))
        _held[handle] = _held.pop(handle, value)
        if len(_held) > _MOST:
            del _held[next(iter(_held))]
        return handle


def held_as(kind: type[T], handle: str) -> T:
    if not isinstance(value := _held.get(handle), kind):
        raise InputError("that is no longer in hand; open the screen again")
    hold(value)
    return value


def let_go(value: object) -> None:
    """For one that is large."""
    handle = hold(value)
    with _lock:
        _held.pop(handle, None)
