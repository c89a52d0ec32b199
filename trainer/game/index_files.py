"""Index sets in files: reading any sort, finding them by name, and keeping one on the user's shelf."""

import csv
import io
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.plays import LETTERS, Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import PAIR_ROWS, describe_rank, describe_row
from trainer.blackjack.strategy.indices import AUTO, COMPUTED, NONE, IndexSet
from trainer.errors import InputError, quoted, suggestion
from trainer.game.solutions import load_solution
from trainer.game.systems import SystemId
from trainer.progress import Progress
from trainer.storage.folders import check_file_name, data_folder, sheet_files
from trainer.storage.locking import locked
from trainer.storage.reading import read_limited
from trainer.storage.shelf import read_once, shelf
from trainer.storage.writing import write_text
from trainer.text.document import is_yaml
from trainer.text.models import read_yaml
from trainer.text.spellings import fold

CSV_HEADER = ("Hand", "Dealer", "Index", "At or above", "Below", "Gain", "System", "Rules")

# Sets whose ids differ only in such an ending are one family, and the one that fits the table is used.
_MEMBER = re.compile(r"-(?:[sh]17|[1-8]d|pitch|shoe)$", re.IGNORECASE)


def family_of(id_: str) -> str:
    return _MEMBER.sub("", id_)


def index_shelf() -> dict[str, Path]:
    """Every set by its id. A list hides no other set: where its name is taken, it goes by the file's whole name."""
    paths = shelf("indices")
    taken = {fold(name) for id_ in paths for name in (id_, family_of(id_))} | {AUTO, COMPUTED, NONE}
    for path in sheet_files(data_folder() / "indices"):
        id_ = path.name if {fold(path.stem), fold(family_of(path.stem))} & taken else path.stem
        paths[id_] = path
        taken.add(fold(id_))
    return paths


def parse_index_name(name: str) -> str:
    """`auto`, `computed`, `none`, a set's id, or a family: `illustrious-18` for its -s17 and -h17 sets."""
    paths = index_shelf()
    names = [AUTO, COMPUTED, NONE, *paths, *map(family_of, paths)]
    for known in names:
        if fold(known) == fold(name):
            return known
    for id_, path in paths.items():
        if path.name == name:
            return id_
    hint = suggestion(name, dict.fromkeys(names))
    if "mean" not in hint:
        hint = f"; choose from {', '.join([AUTO, COMPUTED, NONE, *list(dict.fromkeys(map(family_of, paths)))[:12]])}"
    raise InputError(f"unknown index set {quoted(name)}{hint}")


def paths_named(name: str) -> list[Path]:
    """The files of a set or a family. A flag may also give a file's own path."""
    if Path(name).is_absolute() or name == "-":
        return [Path(name)]
    paths = index_shelf()
    members = {id_: path for id_, path in paths.items() if fold(name) in (fold(id_), fold(family_of(id_)))}
    # A set that has this very name is not mixed with others that only begin with it.
    ids = {fold(name), fold(f"{name}-s17"), fold(f"{name}-h17")}
    is_a_set = fold(name) in map(fold, paths)
    found = [path for id_, path in members.items() if fold(id_) in ids or not is_a_set]
    if not found:
        raise InputError(f"unknown index set {quoted(name)}")
    return found


def load_index_set(
    path: Path, rules: Rules, system: System, progress: Progress | None = None
) -> tuple[IndexSet, list[str]]:
    """A set, and what the user should be told of how it was read. A sheet is read for these rules and this system."""
    content = read_once(read_limited, path)
    if is_yaml(path, content):
        return _read_yaml(content, str(path)), []
    from trainer.game.stored_sheets import index_list  # Kept out of start-up.

    is_stored = path.parent == data_folder() / "indices"
    written, doubt = index_list(content, path, load_solution(rules, progress), system, is_stored=is_stored)
    notices = [doubt]
    if not written.names_system and system.id != "hi-lo":
        notices.append(f"{written.indices.name} names no system, so its numbers are taken to be {system.name}'s.")
    return written.indices, notices


class _IndexFile(IndexSet):
    """A file may spell its system in any way, but must name one that is on the shelf."""

    system: SystemId


def parse_index_set(document: Any) -> IndexSet:
    checked = _IndexFile.model_validate(document)
    return IndexSet.model_construct(checked.model_fields_set, **dict(checked))


@lru_cache(maxsize=32)
def _read_yaml(content: bytes, name: str) -> IndexSet:
    return read_yaml(content, name, parse_index_set)


def index_yaml(indices: IndexSet) -> str:
    """As a file that is used only where it is chosen."""
    document = indices.model_copy(update={"automatic": False}).model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200)


def keep_index_set(indices: IndexSet, name: str) -> str:
    """Write a set to the user's shelf. Returns its id, and replaces no file."""
    text = index_yaml(indices)
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].strip("-") or "my-indices"
    if family_of(stem) != stem:  # Such an ending would make it one of a family, perhaps a published one.
        stem += "-mine"
    with locked(data_folder() / "indices"):  # Or two programs could both find a name free.
        taken = {fold(id_): path for id_, path in index_shelf().items()}
        reserved = {AUTO, COMPUTED, NONE, *(fold(family_of(id_)) for id_ in index_shelf() if family_of(id_) != id_)}
        for number in range(1, 1000):
            id_ = stem if number == 1 else f"{stem}-{number}"
            if path := taken.get(fold(id_)):
                if path.is_file() and path.read_bytes().splitlines() == text.encode().splitlines():
                    return path.stem
            elif fold(id_) not in reserved:
                check_file_name(id_)
                write_text(data_folder() / "indices" / f"{id_}.yaml", text)
                return id_
    raise InputError(f"there are too many index sets called {stem}; delete some from {data_folder() / 'indices'}")


def index_rows(indices: IndexSet) -> list[dict[str, Any]]:
    """As `indices --json` lists them, insurance first."""
    rows: list[dict[str, Any]] = []
    if indices.insurance:
        offer = {"index": indices.insurance.to_json(), "at_or_above": Play.INSURE, "below": Play.DECLINE}
        rows.append({"row": "insurance", "up": "A", **offer, "gain": None})
    for index in indices.plays:
        sides = {"at_or_above": LETTERS[index.at_or_above], "below": LETTERS[index.below]}
        rows.append({**index.cell._asdict(), "index": index.index.to_json(), **sides, "gain": index.gain})
    return rows


def index_csv(indices: IndexSet) -> str:
    """Hands are in words, since a spreadsheet would take 10,10 for a number."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    # A system's id is a file's name, and must not start a formula.
    about = indices.system if indices.system[:1].isalpha() else f"'{indices.system}", indices.rules
    writer.writerow(CSV_HEADER)
    if indices.insurance:
        writer.writerow(["insurance", "A", indices.insurance.to_json(), Play.INSURE, Play.DECLINE, "", *about])
    for index in indices.plays:
        row, up = index.cell
        hand = f"pair of {describe_rank(row[1])}s" if row in PAIR_ROWS else describe_row(row)
        gain = "" if index.gain is None else f"{float(index.gain):.4f}"
        writer.writerow([hand, describe_rank(up), index.index.to_json(), *index.plays, gain, *about])
    return out.getvalue()


def is_index_csv(head: bytes) -> bool:
    """Whether a file that begins so was written by `index_csv`."""
    return head.startswith(",".join(CSV_HEADER).encode())
