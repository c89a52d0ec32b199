"""Taking turns at a file that is read, changed and written, among any number of programs and threads."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.background import IN_BROWSER
from trainer.errors import StorageError
from trainer.storage.privacy import PRIVATE_FILE
from trainer.storage.writing import cause_of, make_folder

WAIT_SECONDS = 30


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The thread that holds it may take it again. Readers need no lock, since a file is replaced whole."""
    if IN_BROWSER:  # One thread of one tab has the files.
        yield
        return
    from filelock import FileLock, Timeout  # It is slow to import, and most runs change nothing.

    real = Path(os.path.realpath(path))  # Two profiles may link to one file.
    lock = FileLock(real.with_name(f".{real.name}.lock"), mode=PRIVATE_FILE, is_singleton=True)
    try:
        make_folder(real.parent)
        held = lock.acquire(timeout=WAIT_SECONDS)
    except Timeout:
        raise StorageError(f"another program is changing {path}; nothing has been changed. Try again") from None
    except OSError as error:
        raise StorageError(f"cannot change {path}: {cause_of(error)}") from None
    with held:
        yield
