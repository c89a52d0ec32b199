"""One running copy of the kernel, with memory of its own. This is all that knows what runs WebAssembly."""

import hashlib
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np
import wasmtime
from numpy.typing import NDArray

from trainer.blackjack.simulation.results import Sums
from trainer.simulator.layout import COUNT_SLOTS

Floats = NDArray[np.float64]
Inputs = Mapping[str, Any]  # Numbers and arrays, by the names that the kernel's files declare.

# What is kept of a round, as `Logged` in tallies.h. `end` is the place in the shoe after its last card.
LOGGED = np.dtype([(name, "<f8") for name in ("count", "bet", "net", "end", "staked")])

_ITEMS = {"byte[]": "u1", "int[]": "<i4", "int64_t[]": "<i8", "double[]": "<f8"}
_PAGE_BYTES = 2**16


@cache
def load_module() -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    return engine, wasmtime.Module(engine, Path(__file__).with_name("kernel.wasm").read_bytes())


def keys_of(seed: int, chunk: int) -> list[int]:
    """One for the chunk's shuffles, and one for its mistakes."""
    digest = hashlib.sha256(f"{seed:x} {chunk}".encode()).digest()
    return [int.from_bytes(digest[at : at + 8], "big", signed=True) for at in (0, 8)]


class Instance:
    """For one thread at a time. Python's other threads go on while it plays."""

    def __init__(self, inputs: Inputs) -> None:
        engine, module = load_module()
        self._store = wasmtime.Store(engine)
        self._exports = dict(wasmtime.Instance(self._store, module, []).exports(self._store).items())
        self._memory = cast(wasmtime.Memory, self._exports["memory"])
        self._types = {name.split()[1]: name.split()[2] for name in self._exports if name.startswith("set ")}
        self._rooms: dict[str, tuple[int, int]] = {}  # By array, its address and its size.
        self._inputs: dict[str, Any] = {}
        self._tally = self._call("tally")
        self.set(inputs)

    def set(self, inputs: Inputs) -> None:
        """Each call into the kernel takes as long as a thousand rounds, so what has not changed is passed over."""
        for name, value in inputs.items():
            if name in self._inputs and np.array_equal(value, self._inputs[name]):
                continue
            kind, self._inputs[name] = self._types[name], value
            if kind in _ITEMS:
                items = np.ascontiguousarray(value, _ITEMS[kind]).ravel()
                address = self._room_for(name, items.nbytes)
                self._view(address, items.dtype, items.size)[:] = items
                self._call(f"set {name} {kind}", address, items.size)
            else:
                self._call(f"set {name} {kind}", float(value) if kind == "double" else int(value))

    def begin(self, seed: int, chunk: int, shoe: int = 0) -> None:
        """Empty the tally, and go to a shoe. A chunk is a run of shoes that depends only on these two numbers."""
        self._call("begin", *keys_of(seed, chunk), shoe)

    def play(self, rounds: int) -> int:
        """Play whole shoes until so many rounds are done. Gives the rounds played."""
        return self._call("play", rounds)

    def play_logged(self, stretches: int, rounds: int) -> NDArray[np.void]:
        """[stretch, round], as `LOGGED`. Each stretch begins with a fresh shoe."""
        address = self._room_for("log", stretches * rounds * LOGGED.itemsize)
        self._call("play_logged", stretches, rounds, address)
        return self._view(address, LOGGED, stretches * rounds).reshape(stretches, rounds).copy()

    def tally(self) -> Floats:
        """`Sums` by count. A last row has the rounds spent finding a fresh shoe, and the sums that have no count."""
        shape = COUNT_SLOTS + 1, len(Sums._fields)
        return self._view(self._tally, np.dtype("<f8"), math.prod(shape)).reshape(shape).copy()

    def cards(self, count: int) -> NDArray[np.int32]:
        """The first cards of the last shoe, with any discards that were shuffled in after its pack."""
        return self._view(self._call("cards"), np.dtype("<i4"), count).copy()

    def _call(self, name: str, *arguments: float) -> int:
        return cast(int, cast(wasmtime.Func, self._exports[name])(self._store, *arguments))

    def _room_for(self, name: str, size: int) -> int:
        if name not in self._rooms or self._rooms[name][1] < size:
            pages = size // _PAGE_BYTES + 1
            self._rooms[name] = self._memory.grow(self._store, pages) * _PAGE_BYTES, pages * _PAGE_BYTES
        return self._rooms[name][0]

    def _view(self, address: int, items: np.dtype[Any], count: int) -> NDArray[Any]:
        """It must not outlive this instance, or the next growth of its memory."""
        buffer = self._memory.get_buffer_ptr(self._store, count * items.itemsize, address)
        return np.frombuffer(memoryview(buffer), items)
