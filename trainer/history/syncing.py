"""Getting committed answers onto the disk, without the screen waiting for it.

With `synchronous = NORMAL`, SQLite syncs its log only at a checkpoint. A checkpoint on a timer would not do: it syncs
nothing while a reader holds the log, and after one the next commit waits for a sync of its own. So the log itself is
synced, which is all that `FULL` adds. SQLite holds no lock on that file, so closing it here drops none.
"""

import os
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from trainer.background import workers
from trainer.storage.writing import sync_file


class LogSyncer:
    def __init__(self, history: Path) -> None:
        self._log = Path(f"{os.path.realpath(history)}-wal")
        self._thread = workers(1, "syncing")
        self._latest: Future[None] | None = None

    def sync_soon(self) -> None:
        """Raises OSError if the last sync failed."""
        # One that has not begun gives way to this one, so a slow disk builds no queue.
        if self._latest and not self._latest.cancel() and self._latest.done():
            self._latest.result()
        self._latest = self._thread.submit(self._sync)

    def wait(self) -> None:
        """Raises OSError."""
        if self._latest:
            self._latest.result()

    def close(self) -> None:
        self._thread.shutdown()

    def _sync(self) -> None:
        with suppress(FileNotFoundError):  # A restore has set this history aside.
            sync_file(self._log)
