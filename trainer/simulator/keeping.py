"""Simulations kept on disk, so that a game is valued once."""

import hashlib
from array import array
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

from trainer.blackjack.simulation.results import Simulation, Sums
from trainer.game.solutions import SOLVER_VERSION
from trainer.storage.cache import cached_document, prune_cache, recall_document

# Raise this with any change to the figures that a seed gives, or to the form in which they are kept.
SIMULATOR_VERSION = 3
_MOST_BYTES = 40_000_000  # Some twenty usual runs. The phone app reads them all as it starts.


def kept_simulation(key: str, play: Callable[[], Simulation]) -> Simulation:
    """`key` must spell out all that decides the result."""
    document = cached_document(_name(key), lambda: _document(play()), key)
    prune_cache("simulation-", _name(key), _MOST_BYTES)
    return _simulation(document)


def recall_simulation(key: str) -> Simulation | None:
    document = recall_document(_name(key), key)
    return _simulation(document) if document else None


def _name(key: str) -> str:
    return f"simulation-v{SIMULATOR_VERSION}.{SOLVER_VERSION}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"


def _document(simulation: Simulation) -> dict[str, Any]:
    # There are some 200,000 figures by count, which would be slow to read back from decimals.
    by_count = [(count, b64encode(array("d", each)).decode()) for count, each in simulation.chunks_by_count.items()]
    return {
        "seed": simulation.seed, "chunks": simulation.chunks, "by_count": by_count,
        "seconds": simulation.seconds, "notice": simulation.notice, "index_set": simulation.index_set,
    }  # fmt: skip


def _simulation(document: dict[str, Any]) -> Simulation:
    chunks = [Sums(*chunk) for chunk in document["chunks"]]
    by_count = {count: array("d", b64decode(packed)) for count, packed in document["by_count"]}
    return Simulation(
        document["seed"], chunks, by_count, document["seconds"], document["notice"], document["index_set"]
    )
