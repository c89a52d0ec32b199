"""A change of the settings loses nothing: no other program's change, and none of the user's comments."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock, Timeout

from tests.driving import cutcard, refusal
from trainer.game import index_files
from trainer.settings import saving as settings
from trainer.settings.saved_games import change_game, delete_game, game_in_use, save_game, use_game, with_game
from trainer.settings.saving import change_settings, load_settings, read_settings, settings_path
from trainer.setup import answers as setup

NAMES = [f"Game {number}" for number in range(12)]


def test_programs_that_save_twelve_games_at_once_keep_all_twelve():
    code = (
        "import sys; from trainer.app.settings.games import save_game_as; print(flush=True); input()\n"
        "for name in sys.argv[1:]: save_game_as(name, {})"
    )
    how = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen([sys.executable, "-c", code, *NAMES[first::3]], **how) for first in range(3)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    for copy in copies:
        copy.communicate()
    assert set(load_settings().games) == set(NAMES)


def test_so_do_twelve_threads():
    with ThreadPoolExecutor(len(NAMES)) as threads:
        list(threads.map(save_game, NAMES))
    assert set(load_settings().games) == set(NAMES)


def is_locked(path):
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=0):
            return False
    except Timeout:
        return True


CHANGES = {
    "a setting": lambda: change_settings(bet=5),
    "save": lambda: save_game("New"),
    "use": lambda: use_game("Shoe"),
    "change": lambda: change_game("Shoe", bet=5),
    "delete": lambda: delete_game("Shoe"),
    "settle": lambda: setup.save_answers({"bet": "5"}, settling=True),
    "games save": lambda: cutcard("games", "save", "Shoe", "--bet", 5),
}


@pytest.mark.parametrize("change", CHANGES)
def test_what_a_change_starts_from_is_read_under_the_lock(change, monkeypatch):
    save_game("Shoe")
    reads = []
    monkeypatch.setattr(settings, "read_settings", lambda path: reads.append(is_locked(path)) or read_settings(path))
    CHANGES[change]()
    assert set(reads) == {True} and not is_locked(settings_path())


def test_a_restore_replaces_the_settings_under_the_lock(tmp_path, monkeypatch):
    change_settings(bet=5)
    cutcard("backup", tmp_path / "b.db")
    writes = []
    monkeypatch.setattr("trainer.history.packed_files.write_atomically", lambda path, _: writes.append(is_locked(path)))
    cutcard("restore", tmp_path / "b.db")
    assert writes == [True]


def test_an_index_set_takes_its_name_under_a_lock(home, monkeypatch):
    writes = []
    monkeypatch.setattr(index_files, "write_text", lambda path, _: writes.append(is_locked(path.parent)))
    index_files.keep_index_set(load_settings().game().index_choice().indices, "Mine")
    assert writes == [True]


def test_a_lock_that_is_never_let_go_is_given_up_on(monkeypatch):
    monkeypatch.setattr("trainer.storage.locking.WAIT_SECONDS", 0)
    with settings.settings_locked(), ThreadPoolExecutor(1) as thread:
        assert "another program" in thread.submit(refusal, "settings", "bet", "5").result()
    assert not settings_path().exists()


def test_saving_over_the_game_in_use_applies_it_and_saving_over_another_does_not():
    cutcard("games", "save", "Shoe")
    cutcard("games", "save", "Other", "--rules", "8D")
    assert "in use" not in cutcard("games", "save", "Other", "--rules", "4D").out
    assert load_settings().game().rules.decks == 6
    assert "in use" in cutcard("games", "save", "shoe", "--rules", "2D H17", "--seats", 3).out
    own = load_settings()
    assert (str(own.game().rules), own.seats, game_in_use(own)) == ("2D H17 NDAS", 3, "Shoe")


GAMES = """\
games:  # mine
  # On the Strip
  Shoe:  # weekdays
    rules: 6 decks, h17  # ask again
    # They raise it at night
    bet: 10

  # Downtown
  "Table #2": {rules: 2D, bet: 25}  # rarely open
  Pitch:
    rules: 1D  # going soon
    # the last word
# The colours
theme: light
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("values", "old", "new"),
    [
        ({"Shoe": {"bet": 15}}, "bet: 10", "bet: 15"),
        ({"Shoe": {"rules": "8D S17 DAS"}}, "6 decks, h17", "8D S17 DAS"),
        ({"Shoe": {"seats": 3}}, "bet: 10\n", "bet: 10\n    seats: 3\n"),
        ({"Shoe": {"bet": None}}, "    bet: 10\n", ""),
        ({"Pitch": {"bet": 5}, "New": {"bet": 7}}, "word\n", "word\n    bet: 5\n  New:\n    bet: 7\n"),
        ({"Pitch": None}, "  Pitch:\n    rules: 1D  # going", "    # going"),
        ({"Table #2": None}, '"Table #2": {rules: 2D, bet: 25}  # rarely', "# rarely"),
    ],
)
def test_a_saved_game_changes_and_every_other_character_stays(values, old, new, newline):
    settings_path().write_bytes(GAMES.replace("\n", newline).encode())
    games = load_settings().stated()["games"]
    games |= {name: game and games.get(name, {}) | game for name, game in values.items()}
    change_settings(games={name: game for name, game in games.items() if game})
    assert settings_path().read_bytes().decode() == GAMES.replace(old, new).replace("\n", newline)


def test_comments_keep_their_order_and_their_lines_as_every_game_goes_and_another_comes():
    settings_path().write_text(GAMES)
    for name in ("Shoe", "Table #2", "Pitch"):
        delete_game(name)
    save_game("New")
    lines = settings_path().read_text().splitlines()
    comments = [line.rpartition("# ")[2] for line in GAMES.splitlines() if "# " in line]
    assert [line.rpartition("# ")[2] for line in lines if "# " in line] == comments
    assert lines[0] == "games:  # mine" and list(load_settings().games) == ["New"]


@pytest.mark.parametrize("other", ["*shoe", "{<<: *shoe, seats: 2}", "\n    <<: *shoe\n    seats: 2"])
def test_a_game_that_borrows_from_another_is_unchanged_by_a_change_to_that_one(other):
    settings_path().write_text(f"games:\n  Shoe: &shoe\n    bet: 10  # small\n  Other: {other}\n")
    own = change_game("Shoe", bet=15)
    assert own == load_settings() and (own.games["Shoe"].bet, own.games["Other"].bet) == (15, 10)
    assert "    bet: 15  # small\n" in settings_path().read_text()


def test_a_saved_games_cut_keeps_its_share_when_the_decks_change():
    settings_path().write_text("rules: 2 decks\ngames:\n  Shoe:\n    rules: 6D\n    penetration: 1.5 cut  # about\n")
    change_game("Shoe", rules="8D")
    assert with_game(load_settings(), "Shoe").penetration == 0.75
    text = settings_path().read_text()
    assert "    penetration: 75%  # about\n" in text and text.startswith("rules: 2 decks\n")
