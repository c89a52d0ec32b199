"""Cutcard, a blackjack card-counting trainer.

The names in `__all__` are the Python API, described in docs/python.md. Every submodule is internal.
"""

from typing import TYPE_CHECKING, Any

from trainer.errors import CutcardError

if TYPE_CHECKING:
    from trainer.api import basic_strategy, hand_values, house_edge, right_play, running_count, true_count

__version__ = "0.2.0"
__all__ = [
    "CutcardError",
    "basic_strategy",
    "hand_values",
    "house_edge",
    "right_play",
    "running_count",
    "true_count",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line does not pay for it at start-up.
    if name not in __all__:
        raise AttributeError(f"module 'trainer' has no attribute {name!r}")
    from trainer import api

    return getattr(api, name)
