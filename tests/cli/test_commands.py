import subprocess
import sys

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.cli.commands import COMMANDS
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings, load_settings


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(command):
    assert f"cutcard {command}" in cutcard(command, "--help").out.partition("Example")[2]


def test_count():
    assert cutcard_json("count", "K 5, 5 7♥ 2")["running_count"] == 2
    negative = "count", "--running-count", "-3", "--cards-left", "104"
    assert cutcard_json(*negative)["true_count"] == -2
    assert cutcard_json(*negative, "--rounding", "truncate")["true_count"] == -1
    assert cutcard_json("count", "--cards-left", 338, "--resolution", "full")["decks_left"] == 7
    assert cutcard_json("count", "2 9 5", "--system", "Wong Halves")["running_count"] == 1.5
    assert cutcard_json("count", "7", "--system", "ko") == {
        "running_count": -19,
        "decks_left": 6,
        "true_count": None,
        "unseen": 311,
    }


def test_the_hole_card_is_counted_only_once_it_is_shown():
    shown = cutcard_json("deal", "--cards", "9 A 8 Kh", "--plays", "decline")
    assert (shown["finished"], shown["running_count"], shown["dealer"]["cards"]) == (True, -2, ["A", "Kh"])
    hidden = cutcard_json("deal", "--cards", "9 T 7 6")
    assert (hidden["finished"], hidden["running_count"], hidden["dealer"]["cards"]) == (False, -1, ["T"])
    assert hidden["legal"] == ["hit", "stand", "double"]


def test_deal_settles_each_seat():
    dealt = cutcard_json("deal", "--cards", "A T 9 K 8 T", "--bets", "7.50 25", "--plays", "Stand")
    assert [seat["net"] for seat in dealt["seats"]] == [11.25, -25]


def test_hand():
    # Eric Farmer's analyzer.
    valued = cutcard_json("hand", "10 2", "--up", "4", "--rules", "6D S17 DAS")
    assert valued["ev"] == pytest.approx({"stand": -0.211115305739, "hit": -0.210364257993, "double": -0.420728515985})
    assert (valued["best"], valued["play"], "insurance" in valued) == ("hit", "stand", False)
    assert [cutcard_json("hand", "T 2", "--up", "4", "--true-count", n)["play"] for n in (0, -0.5)] == ["stand", "hit"]
    assert [cutcard_json("hand", "T 9", "--up", "A", "--true-count", n)["insurance"] for n in (2, 3)] == [
        "decline",
        "insure",
    ]


def test_chart_follows_the_settings_with_nothing_stale(tmp_path):
    for rules, code in (("2D H17 DAS", "P"), ("6D H17 DAS", "H")):
        change_settings(rules=rules)
        assert cutcard_json("chart")["chart"]["P6"]["7"] == code
    assert "soft 18  Ds  Ds  Ds  Ds  Ds  S   S   H   H   H" in cutcard("chart").out
    assert set(cutcard_json("chart", "--compare", "6D S17 DAS")["differing"]) == {"H11 v A", "S18 v 2", "S19 v 6"}
    cutcard("chart", "--html", tmp_path / "chart.html")
    assert (tmp_path / "chart.html").read_text().count("<td") == 370


def test_edge_shows_what_each_rule_is_worth():
    # Farmer: 0.618149 for this table, and 0.405922 with S17.
    edge = cutcard_json("edge", "--dealer")
    assert edge["dealer"]["6"]["bust"] == pytest.approx(0.439259141484)
    assert edge["house_edge_pct"] == pytest.approx(0.618149, abs=0.003)
    assert {e["token"]: e["points"] for e in edge["rule_effects"]}["H17"] == pytest.approx(-0.212227, abs=0.003)


def test_indices():
    rows = cutcard_json("indices", "--rules", "6D S17 DAS LS")["indices"]
    assert len(rows) == 22
    assert {"row": "H11", "up": "A", "index": 1, "at_or_above": "D", "below": "H", "gain": None} in rows
    assert "does not fit" in cutcard("indices", "--rules", "1D", "--indices", "illustrious-18").err


def test_check_prices_overrides(tmp_path):
    (tmp_path / "book.yaml").write_text(
        "title: Book\ndrill: basic-strategy\nrules: 6D S17 DAS\noverrides:\n  A,8 v 7: hit\n"
    )
    (cost,) = cutcard_json("check", tmp_path / "book.yaml")[0]["override_costs"]
    assert (cost["cell"], cost["chart"], cost["override"]) == ("S19 v 7", "S", "H")
    assert 0.35 < cost["per_time"] < 0.42  # Farmer: A,8 stands for 0.615 and hits for 0.222.


def test_a_worksheet_is_fixed_by_its_seed():
    first, again, other = (cutcard_json("worksheet", "pairs", "--seed", seed)["questions"] for seed in (1, 1, 2))
    assert first == again != other
    assert len(first) == 30
    assert "Key" in cutcard("worksheet", "true-count-tray").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["count", "K X"], "'X' is not a card"),
        (["count", "7", "--system", "red-7"], "give its suit"),
        (["count", "--cards-left", "400", "--rules", "6D"], "0 to 312"),
        (["count", "--system", "hilow"], "did you mean hi-lo"),
        (["chart", "--rules", "H17 S17"], "contradict"),
        (["deal", "--cards", "T 9 6"], "needs more than the 3 cards"),
        (["deal", "--cards", "T 9 6 T", "--plays", "split"], "play 1: cannot split"),
        (["deal", "--cards", "T 9 T T", "--plays", "stand stand"], "the round is over"),
        (["deal", "--cards", "T 9 T T", "--bets", "1,500"], "commas part the bets"),
        (["hand", "A A A A", "--up", "A", "--rules", "1D"], "one deck holds only 4"),
        (["hand", "T T 5", "--up", "6"], "bust"),
        (["hand", "T 5"], "--up"),
        (["drill", "pars"], "did you mean pairs"),
        (["check", "missing.yaml"], "missing.yaml:1: cannot be read"),
        (["worksheet", "real-deck"], "no worksheet"),
        (["new", "a" * 300 + "/x"], "too long"),
        (["nothing"], "No such command"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    (line,) = refusal(*arguments).splitlines()
    assert cause in line


def test_settings_read_back_and_a_faulty_file_is_never_replaced_by_defaults(home):
    settings = Settings().changed(
        rules="2D LS 6:5", penetration="2/3", ramp={"-1": "1", "1": "2"}, overrides={"16 v T": "S"}
    )
    (home / "settings.yaml").write_text("bankroll: 10000\n")
    change_settings(**settings.model_dump(mode="json"))
    assert load_settings().model_dump() == settings.model_dump()
    (home / "settings.yaml").write_text("format: 1\nrules: 6D H18\n")
    assert "settings.yaml:2: rules: unknown rule 'H18'" in refusal("chart")


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [sys.executable, "-m", "trainer", "glossary"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.close()
        assert run.stderr.read() == b""


def test_completion_offers_lessons(monkeypatch):
    assert "_CUTCARD_COMPLETE" in cutcard("completion", "zsh").out
    for name, value in {
        "_CUTCARD_COMPLETE": "bash_complete",
        "COMP_WORDS": "cutcard drill har",
        "COMP_CWORD": "2",
    }.items():
        monkeypatch.setenv(name, value)
    assert "hard-totals" in subprocess.run([sys.executable, "-m", "trainer"], capture_output=True, text=True).stdout


def test_with_standard_output_closed_it_says_so():
    ran = subprocess.run(f"'{sys.executable}' -m trainer count 5 >&-", shell=True, capture_output=True, text=True)
    assert (ran.returncode, "standard output is closed" in ran.stderr) == (2, True)


def test_pyyaml_without_libyaml_will_do(monkeypatch, tmp_path):
    monkeypatch.delattr("yaml.CBaseLoader", raising=False)
    (tmp_path / "lesson.yaml").write_text("title:\tTabs\t# and a note\n\t\ndrill: true-count\t\n")
    assert cutcard_json("check", tmp_path / "lesson.yaml")[0]["title"] == "Tabs"
