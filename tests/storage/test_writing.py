"""Users' files are written whole, through links, and never over something else's."""

from pathlib import PureWindowsPath

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.history.recording import record
from trainer.history.database import sqlite_uri
from trainer.settings.saving import change_settings, load_settings, settings_path
from trainer.storage.folders import history_path


@pytest.mark.parametrize("command", [("chart", "--html"), ("report", "--html"), ("export",)], ids=lambda each: each[0])
def test_no_command_replaces_a_history_or_without_force_any_other_file(command, tmp_path):
    record()
    cutcard("backup", tmp_path / "march")
    (tmp_path / "link.html").symlink_to(history_path())
    (tmp_path / "notes.html").write_text("mine")
    for history in (history_path(), tmp_path / "march", tmp_path / "link.html"):
        before = history.read_bytes()
        assert "backup" in refusal(*command, history, "--force") and history.read_bytes() == before
    assert "--force" in refusal(*command, tmp_path / "notes.html") and (tmp_path / "notes.html").read_text() == "mine"
    assert cutcard(*command, tmp_path / "notes.html", "--force").status == 0


def test_a_page_of_cutcards_is_replaced(tmp_path):
    page = tmp_path / "chart.html"
    assert cutcard("chart", "--html", page).status == 0 and "2D" not in page.read_text(encoding="utf-8")
    assert cutcard("chart", "--html", page, "--rules", "2D").status == 0 and "2D" in page.read_text(encoding="utf-8")


def test_links_to_settings_and_to_folders_of_lessons_are_followed(home, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/own.yaml").write_text("title: Own\ndrill: true-count\n")
    (tmp_path / "mine/again").symlink_to(tmp_path / "mine")
    (tmp_path / "kept.yaml").write_text("theme: dark\n")
    (home / "lessons").mkdir()
    (home / "lessons/linked").symlink_to(tmp_path / "mine")
    settings_path().symlink_to(tmp_path / "kept.yaml")
    change_settings(theme="light")
    assert settings_path().is_symlink() and (tmp_path / "kept.yaml").read_text() == "theme: light\n"
    assert [lesson["id"] for lesson in cutcard_json("lessons")].count("own") == 1 and not cutcard("lessons").err


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine\nBet:  10  # small\ntheme: light\n", "# mine\nBet: 15  # small\ntheme: light\n"),
        ("bet:\n# below\ntheme: light", "bet: 15\n# below\ntheme: light"),
        ("# bet:\r\n\r\ntheme: light\r\n", "bet: 15\r\n\r\ntheme: light\r\n"),
        ("{theme: light}  # flow\n", "{bet: 15, theme: light}  # flow\n"),
        ("bankroll: &money 900\nbet: *money\n", "bankroll: &money 900\nbet: 15\n"),
        ("theme:\tlight\nbet:\t10\t# tabs\n", "theme:\tlight\nbet: 15\t# tabs\n"),
    ],
)
def test_one_setting_changes_and_every_other_character_stays(before, after):
    settings_path().write_bytes(before.encode())
    change_settings(bet="15")
    assert settings_path().read_bytes() == after.encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_keep_their_comments_around_a_mapping_that_is_replaced(encoding):
    text = "---\nramp:\n  1: 1  # é low\n  2: 4\n# about the theme\ntheme: light\n...\n"
    settings_path().write_text(text, encoding=encoding)
    change_settings(ramp="0:1 3:8", overrides={"16 v T": "S"}, theme=None)
    saved = settings_path().read_text(encoding="utf-8")
    assert "# é low" in saved and "\n# about the theme\n" in saved
    assert (str(load_settings().ramp), len(load_settings().overrides), load_settings().theme) == ("0:1 3:8", 1, "dark")


def test_a_merged_ramp_keeps_its_step_below_zero(tmp_path):
    (tmp_path / "chain.yaml").write_text(
        "title: T\ndrill: chain\nramp: &r {-1: 0, 1: 2}\nparts: [{drill: betting, ramp: {<<: *r, 3: 8}}]\n"
    )
    assert cutcard_json("check", tmp_path / "chain.yaml")[0]["parts"][0]["ramp"] == "-1:0 1:2 3:8"


@pytest.mark.parametrize("name", ["con", "NUL.yaml", "a:b", "what?"])
def test_a_name_that_windows_cannot_hold_is_refused(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Windows" in refusal("new", name)


def test_a_network_share_makes_a_valid_uri():
    assert sqlite_uri(PureWindowsPath(r"\\nas\share\x y.db")) == "file:////nas/share/x%20y.db"
    assert sqlite_uri(PureWindowsPath(r"C:\x.db")) == "file:///C:/x.db"


@pytest.mark.parametrize(
    ("title", "is_marked"), [("Dec 25", 1), ("25-dec", 1), ("March 2027", 1), ("5 PM", 1), ("Deck 2", 0), ("May", 0)]
)
def test_a_title_that_looks_like_a_date_stays_text(title, is_marked):
    record(keys={"title": title})
    assert f",{chr(39) * is_marked}{title}," in cutcard("scores", "--csv").out


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("drill: chain\nparts: [" + "{drill: true-count}," * 51 + "]", "50 parts at most"),
        ("drill: deviations\ntop: 0\nsurrenders: 0\ninsurance: no", "nothing to ask"),
    ],
)
def test_a_lesson_that_cannot_run_says_why(keys, words, tmp_path):
    (tmp_path / "lesson.yaml").write_text(f"title: T\n{keys}\n")
    assert words in refusal("worksheet", tmp_path / "lesson.yaml")
