"""Compile the kernel into kernel.wasm. Install the `kernel` extra, then run: python -m trainer.simulator.build

With --check it writes nothing, and fails if the module that ships is not what the source gives.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from trainer.simulator import layout

_FOLDER = Path(__file__).parent
_FLAGS = (
    "--target=wasm32-freestanding",
    "-mcpu=mvp+bulk_memory+nontrapping_fptoint+sign_ext",  # Every browser has had these since 2021.
    "-std=c17", "-O2", "-s", "-Wl,--no-entry",
    "-ffp-contract=off",  # So that every machine rounds alike.
    "-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers",
)  # fmt: skip


def compile_kernel() -> bytes:
    numbers = [f"-D{name}={value}" for name, value in vars(layout).items() if name.isupper()]
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "kernel.wasm")
        compiler = [sys.executable, "-m", "ziglang", "cc", *_FLAGS, *numbers]
        subprocess.run([*compiler, "kernel.c", "-o", str(module)], cwd=_FOLDER / "kernel", check=True)
        return module.read_bytes()


if __name__ == "__main__":
    shipped = _FOLDER / "kernel.wasm"
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    if not sys.argv[1:]:
        shipped.write_bytes(compile_kernel())
    elif shipped.read_bytes() != compile_kernel():
        sys.exit("kernel.wasm is stale; run python -m trainer.simulator.build")
