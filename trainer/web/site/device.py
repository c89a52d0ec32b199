"""What runs in the browser's worker. It answers the page's calls one at a time, as `sockets.py` does for a server."""

import gc
import json
import time
from collections.abc import Callable
from importlib import import_module

from trainer.app import AbandonedError
from trainer.app.calls import Caller
from trainer.app.page import Message, answer_to
from trainer.app.play.room import Room

_PROGRESS_SECONDS = 0.12
_room = Room()


def answer(text: str, module: str, report: Callable[[float], bool]) -> str | None:
    """`module` has the call, and is all of the app that need be loaded. `report` says whether it is still wanted."""
    told_at = time.monotonic()

    def tell_progress(share: float) -> None:
        nonlocal told_at
        if time.monotonic() - told_at > _PROGRESS_SECONDS:
            told_at = time.monotonic()
            if not report(share):
                raise AbandonedError

    import_module(module)
    document = answer_to(Message.model_validate_json(text), _room, Caller("device", tell_progress))
    return json.dumps(document) if document else None


# At Python's usual rate, searching what has been imported takes a tenth of the start and holds up some verdicts.
gc.set_threshold(50_000, 20, 100)
