"""Writing the site. All but its front page and its service worker is in folders that are named by their contents, so
neither a browser's cache nor a half-finished upload can mix two releases."""

import hashlib
import json
import re
import shutil
from pathlib import Path

from trainer.app import InputError, StorageError
from trainer.app.calls import Caller
from trainer.app.page import Message, answer_to, page_calls
from trainer.app.play.room import Room
from trainer.app.program import as_a_newcomer, cause_of
from trainer.web.files import TYPES, own_files
from trainer.web.guards import PAGE_POLICY
from trainer.web.site import packing

_OWN = Path(__file__).with_name("static")
_SERVICE_WORKER = "service-worker.js"
_SIGNATURE = "// Written by `cutcard site`."
_OWN_FOLDER = re.compile(r"(cutcard|python)-[0-9a-f]{12}")
_TYPES = TYPES | {".wasm": "application/wasm", ".png": "image/png", ".webmanifest": "application/manifest+json"}
# A page cannot forbid being framed from within itself, so the service worker adds that.
_POLICY = PAGE_POLICY | {"worker-src": "'self'", "manifest-src": "'self'", "trusted-types": "cutcard"}
_WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:"
# What the first screens ask for, which the page can then draw before Python has started.
_FIRST_CALLS: dict[str, dict[str, object]] = {
    "appearance": {}, "playing": {}, "days_in_a_row": {}, "home": {"at_once": True},
    "setup_step": {"answers": {}, "settling": False},
}  # fmt: skip

Files = dict[str, bytes]


def write_site(folder: Path, *, force: bool) -> int:
    """Returns its size in bytes. Another program's files are left, unless they have a name that it needs."""
    try:
        if not force and folder.exists() and any(folder.iterdir()) and not _is_ours(folder):
            raise InputError(f"{folder} has other files in it; choose another folder, or add --force")
        files = _site()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        present = {name.partition("/")[0] for name in files}
        for old in folder.iterdir():
            if _OWN_FOLDER.fullmatch(old.name) and old.name not in present:
                shutil.rmtree(old)
    except OSError as error:
        raise StorageError(f"cannot write {error.filename or folder}: {cause_of(error)}") from None
    return sum(map(len, files.values()))


def _is_ours(folder: Path) -> bool:
    script = folder / _SERVICE_WORKER
    is_signed = script.is_file() and script.read_bytes().startswith(_SIGNATURE.encode())
    return is_signed or all(_OWN_FOLDER.fullmatch(each.name) for each in folder.iterdir())


def _site() -> Files:
    """The two files that name the others come last."""
    pyodide = packing.runtime_and_libraries()
    python = {new: (pyodide / name).read_bytes() for name, new in packing.RUNTIME.items()}
    python |= {name: (pyodide / name).read_bytes() for name in (packing.STANDARD_LIBRARY, packing.LIBRARIES)}
    cutcard = {name: file.path.read_bytes() for name, file in own_files().items() if name}
    cutcard |= {path.name: path.read_bytes() for path in sorted(_OWN.iterdir())}
    page, script = (cutcard.pop(name).decode() for name in ("index.html", _SERVICE_WORKER))
    cutcard["cutcard.pack"] = packing.packed_cutcard(pyodide)
    folders = {"python": _folder_for("python", python), "cutcard": _folder_for("cutcard", cutcard)}
    files = {f"{folders['python']}/{name}": content for name, content in python.items()}
    files |= {f"{folders['cutcard']}/{name}": content for name, content in cutcard.items()}
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    page = _front_page(page, folders["cutcard"], {**folders, "lock": lock})
    release = {
        "name": _folder_for("release", files | {"page": page.encode()}),
        "page": page,
        "policies": {"page": _spelt(_POLICY), "worker": _WORKER_POLICY},
        "files": {
            name: [hashlib.sha256(content).hexdigest(), len(content), _TYPES.get(Path(name).suffix, "")]
            for name, content in files.items()
        },
    }
    script = f"{_SIGNATURE}\nconst RELEASE = {json.dumps(release)};\n\n{script}"
    return files | {"index.html": page.encode(), _SERVICE_WORKER: script.encode()}


def _folder_for(stem: str, files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    return f"{stem}-{digest.hexdigest()[:12]}"


def _spelt(policy: dict[str, str]) -> str:
    return "; ".join(f"{name} {value}" for name, value in policy.items())


def _front_page(page: str, folder: str, about: dict[str, object]) -> str:
    about["modules"] = {name: call.function.__module__ for name, call in page_calls().items()}
    with as_a_newcomer():
        messages = (Message(id=0, call=name, arguments=arguments) for name, arguments in _FIRST_CALLS.items())
        about["firstAnswers"] = {
            each.call: {"arguments": each.arguments, "answer": answer_to(each, Room(), Caller("", lambda _: None))}
            for each in messages
        }
    policy = _spelt({name: value for name, value in _POLICY.items() if name != "frame-ancestors"})
    data = json.dumps(about).replace("<", "\\u003c")
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="referrer" content="no-referrer">
    <link rel="manifest" href="app.webmanifest">
    <link rel="apple-touch-icon" href="icon.png">
    <title>"""
    page = re.sub(r'(href|src)="', rf'\1="{folder}/', page.replace("<title>", head))
    return page.replace("</head>", f'  <script type="application/json" id="site">{data}</script>\n  </head>')
