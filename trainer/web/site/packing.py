"""Python's files as the phone app loads them: compiled ahead, since compiling would take it seconds at every start."""

import gzip
import hashlib
import io
import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from trainer.app.program import parts_folder, program_folders
from trainer.web.site.fetching import PINNED, PYODIDE, fetch_pyodide, fetch_wheels, program, run

# A static host may not know that .mjs is a script.
RUNTIME = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js", "pyodide.asm.wasm": "pyodide.asm.wasm"}
STANDARD_LIBRARY, LIBRARIES = "standard.pack", "libraries.pack"

_COMPILER = Path(__file__).with_name("compile.mjs")
_UNUSED_IN_LIBRARIES = re.compile(
    r".*/(tests|testing|f2py|_pyinstaller|include|_examples|v1)/.*|.*(\.pyi|\.pxd|\.a|-darwin\.so|/RECORD|/METADATA)"
    r"|(numpy/fft|numpy/polynomial|babel/messages)/.*"
    r"|babel/locale-data/(?!(root|en|en_US|en_001|en_IN|de|de_DE)\.dat|LICENSE).*"
)
_UNUSED_IN_PYTHON = re.compile(
    r"(multiprocessing|_pyrepl|unittest|xmlrpc|wsgiref|tomllib|dbm)/.*"
    r"|(pdb|bdb|pydoc|doctest|mailbox|imaplib|smtplib|poplib|ftplib|pickletools|optparse|plistlib|pstats|trace)\.py"
)
_UNUSED_IN_CUTCARD = re.compile(
    r".*(__pycache__|\.wav).*|trainer/(cli|tui|display|simulator/kernel)/.*"
    r"|trainer/web/(?!(site/)?__init__\.py|site/device\.py).*"
)


def runtime_and_libraries() -> Path:
    """A folder with Pyodide's own files, `STANDARD_LIBRARY` and `LIBRARIES`. It is kept, for the next build."""
    recipe = b"".join(path.read_bytes() for path in (PINNED, _COMPILER, Path(__file__)))
    kept = parts_folder() / f"{PYODIDE}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if kept.is_dir():
        return kept
    shutil.rmtree(kept.parent, ignore_errors=True)
    kept.parent.mkdir(parents=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as name:
        work = Path(name)
        pyodide, standard, libraries = fetch_pyodide(work), work / "standard", work / "libraries"
        for wheel in fetch_wheels(work):
            _unzip(wheel, libraries, _UNUSED_IN_LIBRARIES)
        _unzip(pyodide / "python_stdlib.zip", standard, _UNUSED_IN_PYTHON)
        _compile(pyodide, standard, libraries)
        (pyodide / STANDARD_LIBRARY).write_bytes(_zipped(standard))
        (pyodide / LIBRARIES).write_bytes(_packed(libraries))
        pyodide.rename(kept)
    return kept


def packed_cutcard(pyodide: Path) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        for folder in program_folders():
            for path, content in _files_in(folder, folder.parent).items():
                if not _UNUSED_IN_CUTCARD.fullmatch(path):
                    (copy := Path(name, path)).parent.mkdir(parents=True, exist_ok=True)
                    copy.write_bytes(content)
        _compile(pyodide, Path(name))
        return _packed(Path(name))


def _unzip(path: Path, folder: Path, unused: re.Pattern[str]) -> None:
    with zipfile.ZipFile(path) as archive:
        archive.extractall(folder, (name for name in archive.namelist() if not unused.fullmatch(name)))


def _compile(pyodide: Path, *folders: Path) -> None:
    """Only Pyodide's own Python writes the bytecode that it reads."""
    run("Node.js could not run Pyodide", program("node"), _COMPILER, pyodide, *folders)


def _files_in(folder: Path, root: Path | None = None) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(root or folder).as_posix(): path.read_bytes() for path in paths}


def _zipped(folder: Path) -> bytes:
    """Compressed as a whole, which is smaller and quicker to import from. With no dates, each build is the same."""
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in _files_in(folder).items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return gzip.compress(stream.getvalue(), mtime=0)


def _packed(folder: Path) -> bytes:
    """A line of JSON with each file's size, and then the files. A browser unpacks that without Python's slow help."""
    files = _files_in(folder)
    sizes = json.dumps({name: len(content) for name, content in files.items()}).encode()
    return gzip.compress(b"".join([sizes, b"\n", *files.values()]), mtime=0)
