"""What Cutcard writes is private to the user, and what it did not write is left as it is."""

import os
import stat
import subprocess
import sys

import pytest

from tests.driving import cutcard
from tests.history.recording import record
from trainer.history.database import open_history
from trainer.history.migrations import MIGRATIONS
from trainer.storage.writing import replacing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
needs_root = pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs to give files away")
SOMEONE_ELSE = 65534


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def not_private(folder):
    paths = [folder, *folder.rglob("*")]
    return {path.relative_to(folder).as_posix() for path in paths if mode(path) != (0o700 if path.is_dir() else 0o600)}


def lay_out(folder, *names):
    """As an earlier release left them."""
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("theme: dark\n")
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("CUTCARD_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(params=[0o000, 0o277], ids=oct)
def any_umask(request, data):
    before = os.umask(request.param)
    yield
    os.umask(before)


def test_everything_is_private_as_it_is_made(data, any_umask, monkeypatch):
    monkeypatch.setattr("trainer.app.program.make_data_private", lambda: None)
    record()
    for command in (
        ("settings", "bet", "5"),
        ("--profile", "sam", "games", "save", "Shoe"),
        ("new", "mine"),
        ("backup",),
        ("backup", data / "out/b.db"),
        ("settings", "bet", "10"),
        ("restore", data / "out/b.db"),
        ("--profile", "kim", "import", data / "out/b.db"),
        ("export", data / "out/deep/answers.csv"),
        ("chart", "--html", data / "out/chart.html"),
    ):
        assert cutcard(*command).status == 0, command
    monkeypatch.setattr("trainer.history.database.MIGRATIONS", (*MIGRATIONS, ("SELECT 1",)))
    with open_history():
        assert all(list(data.glob(made)) for made in ("*-wal", "*-shm", "*-before-*", "history-replaced*", "files-*"))
        assert not_private(data) == set()


def test_a_draft_is_private_before_anything_is_in_it_and_so_is_what_it_replaces(data, any_umask):
    lay_out(data, "page.html")
    with replacing(data / "page.html") as draft:
        assert mode(draft) == 0o600
    assert mode(data / "page.html") == 0o600


OLD_FILES = (
    *("settings.yaml", "history.db", "history.db-wal", "history.db-shm", "history-before-v3.db", "web-key"),
    *("backups/history-2026-01-01-120000.db", "profiles/sam/history.db", "profiles/sam/backups/history-1.db"),
)


def test_start_up_makes_an_existing_folder_private(data):
    lay_out(data, *OLD_FILES, "backups/march.db", "lessons/a/mine.yaml", "cache/x.cache", ".DS_Store")
    cutcard("--version")
    assert not_private(data) == set()


@pytest.mark.skipif(sys.platform != "linux", reason="needs the XDG folders")
def test_the_usual_folders_are_made_private_whatever_else_they_hold(tmp_path, monkeypatch):
    monkeypatch.delenv("CUTCARD_HOME")
    for variable, name in (("XDG_DATA_HOME", "share"), ("XDG_CACHE_HOME", "caches")):
        monkeypatch.setenv(variable, str(tmp_path / name))
        lay_out(tmp_path / name, "cutcard/notes.txt", "other/settings.yaml")
    cutcard("--version")
    assert not_private(tmp_path / "share") == not_private(tmp_path / "caches") == {".", "other", "other/settings.yaml"}


@pytest.mark.parametrize("other", ["notes.txt", ".profile", "backups/photos.tar"])
def test_in_a_folder_that_holds_other_things_only_cutcards_files_change(data, other):
    lay_out(data, *OLD_FILES, other, "cache/another-programs")
    cutcard("--version")
    assert not_private(data) >= {".", other, "backups", "cache", "cache/another-programs"}
    assert not not_private(data) & set(OLD_FILES)


def test_a_folder_that_everyone_shares_stays_open_even_while_it_is_empty(data):
    data.mkdir()
    data.chmod(0o1777)
    cutcard("settings", "bet", "5")
    assert (mode(data), mode(data / "settings.yaml")) == (0o1777, 0o600)


def test_a_linked_history_is_made_private_and_a_linked_folder_is_not(data, tmp_path):
    lay_out(away := tmp_path / "away", "scores.db", "scores.db-wal", "class/one.yaml")
    lay_out(real := tmp_path / "real", "settings.yaml")
    data.symlink_to(real)
    (data / "history.db").symlink_to(away / "scores.db")
    (data / "lessons").symlink_to(away / "class")
    cutcard("--version")
    assert (mode(real), not_private(away)) == (0o700, {".", "class", "class/one.yaml"})


def test_what_is_read_only_stays_so(data):
    lay_out(data, "settings.yaml")
    (data / "settings.yaml").chmod(0o444)
    data.chmod(0o555)
    assert cutcard("settings", "theme").out == "dark\n"
    assert (mode(data), mode(data / "settings.yaml")) == (0o500, 0o400)


@needs_root
def test_what_is_someone_elses_keeps_its_owner_and_its_permissions(data, tmp_path):
    lay_out(data, "settings.yaml", "history-before-v3.db")
    lay_out(away := tmp_path / "away", "public.txt")
    (data / "history.db").symlink_to(away / "public.txt")
    for path in (data, data / "settings.yaml", data / "history.db"):
        os.lchown(path, SOMEONE_ELSE, -1)
    assert cutcard("settings", "theme", "light").status == 0
    assert not_private(data) == {".", "settings.yaml", "history.db"}
    assert (data / "settings.yaml").stat().st_uid == SOMEONE_ELSE


def test_an_export_goes_down_a_pipe_and_leaves_it_as_it_is(tmp_path):
    record()
    os.mkfifo(pipe := tmp_path / "pipe")
    pipe.chmod(0o644)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert cutcard("export", pipe).status == 0 and reader.read().count(b"\n") == 11
    assert pipe.is_fifo() and mode(pipe) == 0o644
    ran = subprocess.run([sys.executable, "-m", "trainer", "export", "/dev/stdout"], capture_output=True)
    assert (ran.returncode, ran.stdout.count(b"\n")) == (0, 11)
