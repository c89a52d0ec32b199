import os

from trainer.storage.cache import keep_document, prune_cache, recall_document
from trainer.storage.folders import cache_folder


def test_only_what_was_last_in_use_is_kept(home):
    (home / "cache").unlink()
    for age, name in enumerate(["run-new", "run-old", "run-in-use", "chart"]):
        keep_document(name, "x" * 1000)
        os.utime(cache_folder() / f"{name}.cache", (100 - age, 100 - age))
    prune_cache("run-", "run-in-use", 2500)
    assert [bool(recall_document(name)) for name in ("run-new", "run-old", "run-in-use", "chart")] == [1, 0, 1, 1]
