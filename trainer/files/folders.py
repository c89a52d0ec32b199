"""Where the user's files live, and how they are written safely."""

import os
import tempfile
from importlib import resources
from pathlib import Path

import platformdirs

_APP = "cutcard"


def _home() -> Path | None:
    home = os.environ.get("CUTCARD_HOME")
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    """Settings, history and the user's own content, together so that one copy keeps them all."""
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def profile_folder() -> Path:
    """One person's settings and history."""
    return data_folder()


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)


def shipped_folder() -> Path:
    return Path(str(resources.files("drills")))


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in and below a folder, less hidden ones such as editors' lock files."""
    return sorted(
        path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
    )


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file so that a crash or a full disk leaves the old one whole. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
