"""One running copy of the kernel, with memory of its own."""

import hashlib
import math
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from trainer.background import IN_BROWSER
from trainer.blackjack.simulation.results import Sums
from trainer.simulator.layout import COUNT_SLOTS

if TYPE_CHECKING or not IN_BROWSER:
    from trainer.simulator.runtimes.desktop import Machine
    from trainer.simulator.runtimes.desktop import load_module as load_module
else:
    from trainer.simulator.runtimes.browser import Machine
    from trainer.simulator.runtimes.browser import load_module as load_module

Floats = NDArray[np.float64]
Inputs = Mapping[str, Any]  # Numbers and arrays, by the names that the kernel's files declare.

# What is kept of a round, as `Logged` in tallies.h. `end` is the place in the shoe after its last card.
LOGGED = np.dtype([(name, "<f8") for name in ("count", "bet", "net", "end", "staked")])

_ITEMS = {"bool": "?", "byte": "u1", "int": "<i4", "int64_t": "<i8", "double": "<f8"}
_PAGE_BYTES = 2**16


class _Slot(NamedTuple):
    """Where an input goes. That of an array of any length holds its address."""

    address: int
    size: int
    item: str
    is_pointer: bool


@cache
def _slots() -> dict[str, _Slot]:
    """They are the same in every instance."""
    kernel, slots = Machine(), {}
    for export in kernel.names():
        if export.startswith("input "):
            _, name, kind = export.split()
            size, address = divmod(int(kernel.call(export)), 2**32)
            slots[name] = _Slot(address, size, _ITEMS[kind.rstrip("*")], kind.endswith("*"))
    return slots


def start_of(seed: int, chunk: int, shoe: int = 0) -> Inputs:
    """A chunk is a run of shoes that depends only on the seed and its own number."""
    digest = hashlib.sha256(f"{seed:x} {chunk}".encode()).digest()
    shuffles, mistakes = (int.from_bytes(digest[at : at + 8], "big", signed=True) for at in (0, 8))
    return {"shuffle_key": shuffles, "mistake_key": mistakes, "shoe_number": shoe}


class Instance:
    """For one thread at a time."""

    def __init__(self, inputs: Inputs) -> None:
        self._machine = Machine()
        self._call = self._machine.call
        self._rooms: dict[str, tuple[int, int]] = {}  # By array, its address and its size.
        self._tally = self._call("tally")
        self.set(inputs)

    def set(self, inputs: Inputs) -> None:
        for name, value in inputs.items():
            address, size, item, is_pointer = _slots()[name]
            content = np.ascontiguousarray(value, item).ravel().view("u1")
            if is_pointer:
                room = self._room_for(name, content.size)
                self._machine.write(address, np.array([room], "<u4").view("u1"))
                address, size = room, content.size
            if content.size > size:
                raise ValueError(f"the input {name} is too long")
            self._machine.write(address, content)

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
        return self._read(address, LOGGED, stretches * rounds).reshape(stretches, rounds)

    def tally(self) -> Floats:
        """`Sums` by count. A last row has the rounds spent finding a fresh shoe, and the sums that have no count."""
        shape = COUNT_SLOTS + 1, len(Sums._fields)
        return self._read(self._tally, "<f8", math.prod(shape)).reshape(shape)

    def cards(self, count: int) -> NDArray[np.int32]:
        """The first cards of the last shoe, with any discards that were shuffled in after its pack."""
        return self._read(self._call("cards"), "<i4", count)

    def _room_for(self, name: str, size: int) -> int:
        if name not in self._rooms or self._rooms[name][1] < size:
            pages = size // _PAGE_BYTES + 1
            self._rooms[name] = self._machine.grow(pages) * _PAGE_BYTES, pages * _PAGE_BYTES
        return self._rooms[name][0]

    def _read(self, address: int, item: DTypeLike, count: int) -> NDArray[Any]:
        return self._machine.read(address, count * np.dtype(item).itemsize).view(item)
