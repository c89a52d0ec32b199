"""Fetching Pyodide and the libraries' wheels, through the user's own npm and pip. Each is pinned by its hash."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from trainer.app import CutcardError

PYODIDE = "314.0.8"
PINNED = Path(__file__).with_name("pinned.txt")
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_TARGET = "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=macosx_11_0_arm64"
_LINES_SHOWN = 4


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise CutcardError(f"building the site needs Node.js 20 or later, with npm, and {name} is not on the PATH")
    return path


def run(what_failed: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL)
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if line.strip()]
        errors = [line for line in said if line.lower().startswith(("error", "npm error"))][:_LINES_SHOWN]
        raise CutcardError("\n".join([f"{what_failed}:", *(errors or said[-_LINES_SHOWN:])]))


def fetch_pyodide(folder: Path) -> Path:
    """Gives the folder that it is unpacked in."""
    name = f"pyodide@{PYODIDE}"
    run(f"npm could not fetch {name}", program("npm"), "pack", name, "--ignore-scripts", "--pack-destination", folder)
    archive = folder / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha256(archive.read_bytes()).hexdigest() != _PYODIDE_SHA256:
        raise CutcardError(f"the {name} that npm fetched is not the one that Cutcard was tested with")
    shutil.unpack_archive(archive, folder)
    return folder / "package"


def fetch_wheels(folder: Path) -> list[Path]:
    pip = sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--require-hashes", *_TARGET
    run("pip could not fetch a library", *pip, "--requirement", PINNED, "--dest", folder)
    return sorted(folder.glob("*.whl"))
