"""Marking the app's functions that the page may call. `page.py` makes the calls."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from trainer.progress import Progress

Function = TypeVar("Function", bound=Callable[..., Any])


class Access(Enum):
    LOOKS = auto()  # It may give an answer away, so it is refused during a session that allows no help.
    CHANGES = auto()  # The same, and it must not be made twice when a dropped connection sends it again.
    ALWAYS = auto()  # It gives no help.
    PLAYS = auto()  # It starts or plays a session. Such calls are made one at a time, in order.


class Caller(NamedTuple):
    """`tab` tells one open page from another. `progress` raises once the page has stopped waiting."""

    tab: str
    progress: Progress


class Call(NamedTuple):
    function: Callable[..., Any]
    access: Access


CALLS: dict[str, Call] = {}


def page_call(access: Access = Access.LOOKS) -> Callable[[Function], Function]:
    """The page calls the function by its name. `page.py` says how it gives the arguments."""

    def register(function: Function) -> Function:
        assert function.__name__ not in CALLS, f"two calls are named {function.__name__}"
        CALLS[function.__name__] = Call(function, access)
        return function

    return register
