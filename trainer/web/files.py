"""The files that are served. They are listed once, and a request only ever picks from the list."""

from pathlib import Path
from typing import NamedTuple

STATIC = Path(__file__).parent / "static"
_CLIPS = Path(__file__).parents[1] / "practice" / "audio" / "clips"
# Not left to `mimetypes`, which on Windows may call a script plain text.
_PAGE_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}
_CLIP_TYPES = {".wav": "audio/wav"}
TYPES = _PAGE_TYPES | _CLIP_TYPES


class OwnFile(NamedTuple):
    path: Path
    content_type: str


def own_files() -> dict[str, OwnFile]:
    """By the path that asks for each."""
    files = {
        prefix + path.relative_to(folder).as_posix(): OwnFile(path, types[path.suffix])
        for prefix, folder, types in (("", STATIC, _PAGE_TYPES), ("clips/", _CLIPS, _CLIP_TYPES))
        for path in folder.rglob("*")
        if path.suffix in types
    }
    return files | {"": files["index.html"]}
