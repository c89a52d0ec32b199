import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.solver import solve
from trainer.game import solutions as cache
from trainer.game.solutions import cached, load_chart

RULES = Rules.parse("1D SP1")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty cache, on disk and in memory."""
    monkeypatch.setenv("CUTCARD_HOME", str(tmp_path / "fresh"))
    monkeypatch.setattr(cache, "_solutions", {})
    return tmp_path / "fresh" / "cache"


def test_threads_share_one_solve_and_its_progress(folder):
    reports = []
    with ThreadPoolExecutor(3) as pool:
        charts = list(pool.map(lambda _: load_chart(RULES, reports.append), range(3)))
    assert charts[0] is charts[1] is charts[2]
    assert (reports[0], reports[-1]) == (0, 1)
    assert reports == sorted(set(reports))


def test_a_cached_table_is_read_without_numpy(folder):
    load_chart(RULES)
    script = (
        "import sys; from trainer.game import solutions as cache, edge; import trainer.blackjack.strategy.pricing;"
        f"print(cache.load_chart(cache.Rules.parse('{RULES}')).code('H11', '6'), 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["Dh", "False"]


def test_a_change_of_rules_changes_the_chart():
    assert load_chart(Rules.parse("2D H17 DAS")).code("P6", "7") == "P"
    assert load_chart(Rules.parse("6D H17 DAS")).code("P6", "7") == "H"


def test_documents_are_kept_by_rules_and_solver_version(folder, monkeypatch):
    assert cached("note", RULES, lambda: "first") == "first"
    assert cached("note", RULES, lambda: "second") == "first"
    assert cached("note", Rules.parse("1D SP1 6:5"), lambda: "third") == "third"
    monkeypatch.setattr(cache, "SOLVER_VERSION", cache.SOLVER_VERSION + 1)
    assert cached("note", RULES, lambda: "fourth") == "fourth"


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[:-2],
        lambda data: data.replace(b"stand", b"split"),
        lambda _: b"\xff\n\0",
    ],
    ids=["emptied", "truncated", "altered", "garbage"],
)
def test_a_damaged_file_is_rebuilt(folder, damage):
    cached("note", RULES, lambda: "stand")
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cached("note", RULES, lambda: "rebuilt") == "rebuilt"
    assert cached("note", RULES, lambda: "again") == "rebuilt"


def test_another_tables_file_is_not_believed(folder):
    for rules in (RULES, Rules()):
        cached("note", rules, lambda: "old")
    one_deck, six_decks = sorted(folder.iterdir())
    six_decks.replace(one_deck)
    assert cached("note", RULES, lambda: "rebuilt") == "rebuilt"


def test_a_cache_that_cannot_be_written_is_no_error(folder):
    folder.parent.mkdir()
    folder.write_text("a file where the folder should be")
    assert cached("note", RULES, lambda: "computed") == "computed"


def test_a_solution_read_from_disk_is_the_solvers_to_the_last_bit(folder):
    load_chart(RULES)
    from_disk = cached("solution", RULES, lambda: pytest.fail("it was not kept"))
    assert from_disk == solve(RULES, lambda _: None)
