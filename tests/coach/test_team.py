from tests.driving import cutcard, cutcard_json
from tests.history.recording import sit
from trainer.coach.team import read_team
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings, load_settings

ODD = {
    "rules": "2D S17 LS",
    "system": "zen",
    "rounding": "round",
    "resolution": "full",
    "bet": "5",
    "penetration": "50%",
}


def take(monkeypatch, profile, lesson="true-count-tray", misses=(), **settings):
    monkeypatch.setenv("CUTCARD_PROFILE", profile)
    change_settings(**settings)
    sit(find_lesson(lesson).start(load_settings(), 1), misses=misses)


def test_a_fixed_lesson_is_the_same_whatever_the_settings():
    entry, odd = find_lesson("team-test-out"), Settings().changed(**ODD, bankroll="100", overrides={"H11 v A": "hit"})
    own, theirs = entry.start(Settings(), 1), entry.start(odd, 1)
    assert (own.game, own.variant, own.buy_in) == (theirs.game, theirs.variant, theirs.buy_in)


def test_the_team_is_set_side_by_side_and_the_odd_one_out_is_flagged(monkeypatch):
    take(monkeypatch, "ann", misses=range(9))
    take(monkeypatch, "ann", misses=[0])
    take(monkeypatch, "bo", misses=range(9), bet="10")
    take(monkeypatch, "cy", rounding="truncate")
    take(monkeypatch, "di", lesson="card-tags")
    team, problems = read_team(find_lesson("true-count-tray"))
    assert [(each.profile, each.best.passed, each.tries, each.differences) for each in team] == [
        ("ann", True, 2, []), ("bo", False, 1, []), ("cy", True, 1, ["rounding: truncate, against floor"]),
    ]  # fmt: skip
    assert problems == []


def test_an_edited_lesson_is_flagged(monkeypatch, home):
    take(monkeypatch, "ann")
    (home / "lessons").mkdir()
    (home / "lessons/true-count-tray.yaml").write_text("title: Easy\ndrill: true-count\nquestions: 1\n")
    take(monkeypatch, "bo")
    assert all(
        each.differences == ["another version of the lesson"] for each in read_team(find_lesson("true-count-tray"))[0]
    )


def test_the_command_names_each_profile(monkeypatch):
    assert "No profile has taken" in cutcard("team", "team-test-out").out
    take(monkeypatch, "ann", misses=[0])
    take(monkeypatch, "bo", misses=range(9))
    team = cutcard_json("team", "true-count-tray")
    assert [(each["profile"], each["passed"], each["asked"] - each["correct"]) for each in team] == [
        ("ann", True, 1), ("bo", False, 9),
    ]  # fmt: skip
    assert "All had the same conditions" in cutcard("team", "true-count-tray").out
