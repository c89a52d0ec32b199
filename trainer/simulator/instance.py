"""One running copy of the kernel, with memory of its own. This is all that knows what runs WebAssembly."""

import hashlib
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np
import wasmtime
from numpy.typing import DTypeLike, NDArray

from trainer.blackjack.simulation.results import Sums
from trainer.simulator.layout import COUNT_SLOTS

Floats = NDArray[np.float64]
Inputs = Mapping[str, Any]  # Numbers and arrays, by the names that the kernel's files declare.

# What is kept of a round, as `Logged` in tallies.h. `end` is the place in the shoe after its last card.
LOGGED = np.dtype([(name, "<f8") for name in ("count", "bet", "net", "end", "staked")])

_ITEMS = {"bool": "?", "byte": "u1", "int": "<i4", "int64_t": "<i8", "double": "<f8"}
_PAGE_BYTES = 2**16


@cache
def load_module() -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    return engine, wasmtime.Module(engine, Path(__file__).with_name("kernel.wasm").read_bytes())


class _Slot(NamedTuple):
    """Where an input goes. That of an array of any length holds its address."""

    address: int
    size: int
    item: str
    is_pointer: bool


@cache
def _slots() -> dict[str, _Slot]:
    """They are the same in every instance."""
    kernel, slots = Instance({}), {}
    for export in load_module()[1].exports:
        if export.name.startswith("input "):
            _, name, kind = export.name.split()
            size, address = divmod(kernel._call(export.name), 2**32)
            slots[name] = _Slot(address, size, _ITEMS[kind.rstrip("*")], kind.endswith("*"))
    return slots


def start_of(seed: int, chunk: int, shoe: int = 0) -> Inputs:
    """A chunk is a run of shoes that depends only on the seed and its own number."""
    digest = hashlib.sha256(f"{seed:x} {chunk}".encode()).digest()
    shuffles, mistakes = (int.from_bytes(digest[at : at + 8], "big", signed=True) for at in (0, 8))
    return {"shuffle_key": shuffles, "mistake_key": mistakes, "shoe_number": shoe}


class Instance:
    """For one thread at a time. Python's other threads go on while it plays."""

    def __init__(self, inputs: Inputs) -> None:
        engine, module = load_module()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast(wasmtime.Memory, self._exports["memory"])
        self._bytes = self._all_memory()
        self._rooms: dict[str, tuple[int, int]] = {}  # By array, its address and its size.
        self._tally = self._call("tally")
        self.set(inputs)

    def set(self, inputs: Inputs) -> None:
        for name, value in inputs.items():
            address, size, item, is_pointer = _slots()[name]
            content = np.ascontiguousarray(value, item).ravel().view("u1")
            if is_pointer:
                room = self._room_for(name, content.size)
                self._view(address, "<u4", 1)[0] = room
                address, size = room, content.size
            self._bytes[address : address + size][: content.size] = content  # NumPy refuses one that is too long.

    def begin(self, seed: int, chunk: int, shoe: int = 0) -> None:
        """Empty the tally, and go to a shoe."""
        self.set(start_of(seed, chunk, shoe))
        self._call("begin")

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
        return self._view(self._tally, "<f8", math.prod(shape)).reshape(shape).copy()

    def cards(self, count: int) -> NDArray[np.int32]:
        """The first cards of the last shoe, with any discards that were shuffled in after its pack."""
        return self._view(self._call("cards"), "<i4", count).copy()

    def _call(self, name: str, *arguments: float) -> int:
        return cast(int, cast(wasmtime.Func, self._exports[name])(self._store, *arguments))

    def _room_for(self, name: str, size: int) -> int:
        if name not in self._rooms or self._rooms[name][1] < size:
            pages = size // _PAGE_BYTES + 1
            self._rooms[name] = self._memory.grow(self._store, pages) * _PAGE_BYTES, pages * _PAGE_BYTES
            self._bytes = self._all_memory()
        return self._rooms[name][0]

    def _all_memory(self) -> NDArray[np.uint8]:
        """It must not outlive this instance, or the next growth of its memory."""
        return np.frombuffer(memoryview(self._memory.get_buffer_ptr(self._store)), np.uint8)

    def _view(self, address: int, item: DTypeLike, count: int) -> NDArray[Any]:
        return np.frombuffer(self._bytes, item, count, address)
