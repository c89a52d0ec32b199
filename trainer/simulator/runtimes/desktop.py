"""The kernel under wasmtime."""

from functools import cache
from pathlib import Path
from typing import cast

import numpy as np
import wasmtime
from numpy.typing import NDArray


@cache
def load_module() -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    return engine, wasmtime.Module(engine, (Path(__file__).parents[1] / "kernel.wasm").read_bytes())


class Machine:
    """Python's other threads go on while it is called."""

    def __init__(self) -> None:
        engine, module = load_module()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast(wasmtime.Memory, self._exports["memory"])
        self._bytes = self._all_memory()

    def names(self) -> list[str]:
        return list(self._exports)

    def call(self, name: str, *arguments: int) -> int:
        return cast(int, cast(wasmtime.Func, self._exports[name])(self._store, *arguments))

    def grow(self, pages: int) -> int:
        """Gives the pages that it had."""
        before = self._memory.grow(self._store, pages)
        self._bytes = self._all_memory()
        return before

    def write(self, address: int, content: NDArray[np.uint8]) -> None:
        self._bytes[address : address + content.size] = content

    def read(self, address: int, size: int) -> NDArray[np.uint8]:
        return self._bytes[address : address + size].copy()

    def _all_memory(self) -> NDArray[np.uint8]:
        """It must not outlive this machine, or the next growth of its memory."""
        return np.frombuffer(memoryview(self._memory.get_buffer_ptr(self._store)), np.uint8)
