"""The kernel in the browser's own WebAssembly, beside the Python that Pyodide runs there."""

from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np
from js import Object, Reflect, Uint8Array, WebAssembly
from numpy.typing import NDArray
from pyodide.ffi import to_js


@cache
def load_module() -> Any:
    return WebAssembly.Module.new(to_js((Path(__file__).parents[1] / "kernel.wasm").read_bytes()))


class Machine:
    def __init__(self) -> None:
        self._exports = WebAssembly.Instance.new(load_module()).exports
        self._bytes = Uint8Array.new(self._exports.memory.buffer)

    def names(self) -> list[str]:
        return list(Object.keys(self._exports))

    def call(self, name: str, *arguments: int) -> int:
        return cast(int, Reflect.get(self._exports, name)(*arguments))

    def grow(self, pages: int) -> int:
        before: int = self._exports.memory.grow(pages)
        self._bytes = Uint8Array.new(self._exports.memory.buffer)
        return before

    def write(self, address: int, content: NDArray[np.uint8]) -> None:
        self._bytes.subarray(address, address + content.size).assign(content)

    def read(self, address: int, size: int) -> NDArray[np.uint8]:
        self._bytes.subarray(address, address + size).assign_to(content := np.empty(size, np.uint8))
        return content
