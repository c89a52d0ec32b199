import gc
import os
import threading
from unittest.mock import patch

import pytest
from filelock import FileLock
from hypothesis import settings

from trainer.app.user import hold_settings
from trainer.background import THREAD_NAME
from trainer.storage.cache import cached_document
from trainer.text.spellings import use_currency

# The solver's products are small, so further BLAS threads only spin and starve the other workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Dozens of tests start the program, and each would otherwise compile it afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# With Textual loaded, collecting at Python's usual rate takes a fifteenth of the run.
gc.set_threshold(50_000, 20, 20)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Spread the screens' tests, which mostly wait, among those that compute, so that no core is left idle."""
    screens = [item for item in items if item.path.parent.name == "tui"]
    others = [item for item in items if item.path.parent.name != "tui"]
    places = {item: place / len(group) for group in (screens, others) for place, item in enumerate(group)}
    items.sort(key=places.get)
    gc.freeze()  # All that has been imported lasts for the run, so the collector need not search it again.


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for the run, so that each chart is solved once."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
    folder.mkdir(exist_ok=True)

    def in_turn(name, compute):
        """A worker waits for what another is already working out, and leaves it the core."""
        with FileLock(folder.parent / f"{name}.lock"):
            return cached_document(name, compute)

    with patch("trainer.game.solutions.cached_document", in_turn):
        yield folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, shared_cache):
    """An empty CUTCARD_HOME for every test."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "cache").symlink_to(shared_cache, target_is_directory=True)
    monkeypatch.setenv("CUTCARD_HOME", str(folder))
    for name in ("CUTCARD_PROFILE", "NO_COLOR", "FORCE_COLOR", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    use_currency("USD")
    hold_settings(None)
    yield folder
    # What a table started would otherwise be saved in the next test's home, or in the real one.
    for thread in threading.enumerate():
        if thread.name == THREAD_NAME:
            thread.join()


@pytest.fixture(autouse=True)
def short_usual_run(monkeypatch):
    """A game is valued from a tenth of the rounds."""
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**7)


@pytest.fixture
def indices_against_an_ace(home, monkeypatch):
    """Compute a tenth of an index set, and keep it out of the shared cache."""
    (home / "cache").unlink()
    monkeypatch.setattr("trainer.blackjack.strategy.crossings.UPCARDS", ("A",))


@pytest.fixture
def few_trips(monkeypatch):
    monkeypatch.setattr("trainer.simulator.trips.TRIPS", 2000)
