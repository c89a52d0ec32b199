import csv
import io
import json
import tracemalloc
from fractions import Fraction

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.history.recording import lesson_session, record, record_cell, sit
from trainer.app.scores.exporting import write_answers
from trainer.history import exports
from trainer.history.database import open_history
from trainer.history.filters import EVERYTHING


def csv_rows(*arguments):
    return list(csv.DictReader(io.StringIO(cutcard(*arguments).out)))


def test_with_no_history():
    assert "No scores yet" in cutcard("scores").out
    assert cutcard_json("scores") == cutcard_json("export") == []
    assert cutcard("scores", "--csv").out.startswith("id,lesson,")


def test_the_promised_fields():
    id_ = record(misses=(1,), seconds=2.5)
    (listed,) = cutcard_json("scores")
    assert listed.items() >= {"id": id_, "lesson": "true-count", "finished": True, "asked": 10, "correct": 9}.items()
    opened = cutcard_json("scores", id_)
    assert opened.items() >= listed.items()
    miss = opened["answers"][1]
    assert (miss["given"] - miss["expected"], miss["correct"], miss["seconds"]) == (1, False, 2.5)


def test_the_table_shows_trends_and_that_20_of_20_is_not_mastery():
    record("card-values", 2, {"questions": "100"}, misses=range(30))
    record("card-values", 1, {"questions": "100"}, misses=range(4))
    record(keys={"questions": "20"})
    lines = cutcard("scores", "--limit", 2).out.splitlines()
    assert lines[0] == "220 answers in 3 sessions on 3 days. Streak 3 days, longest 3."
    assert "rising from 70%" in next(line for line in lines if line.startswith("Card values"))
    assert "84-100%" in next(line for line in lines if line.startswith("True count"))
    assert "1 earlier not shown; --limit lists more." in lines


def test_filters():
    record(ago=9)
    record("card-values", 5, {"system": "zen"}, "my-tags")
    record("chain", 0, {"parts": [{"drill": "true-count"}, {"drill": "betting"}]}, "mixed")
    for options, found in {
        "--lesson My_Tags": ["my-tags"],
        "--kind TrueCount": ["mixed", "true-count"],
        "--kind chain": ["mixed"],
        "--system ZEN": ["my-tags"],
        "--since 5d": ["mixed", "my-tags"],
        "--until 5d": ["my-tags", "true-count"],
        "--since yesterday --system zen": [],
    }.items():
        assert [each["lesson"] for each in cutcard_json("scores", *options.split())] == found, options
        answers = cutcard_json("export", *options.split())
        assert list(dict.fromkeys(each["lesson"] for each in answers)) == found, options
        assert any(each["skill"] == "betting" for each in answers) == ("mixed" in found and "True" not in options)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--lesson hard-totls", "did you mean hard-totals"),
        ("--kind counting", "unknown kind"),
        ("--since soon", "not a date"),
        ("--since today --until 3d", "after the last"),
        ("--csv --json", "not both"),
        ("--limit 0", "1 or more"),
        ("1 --kind table", "filters"),
        ("1e30", "no session"),
    ],
)
def test_bad_options(options, cause):
    assert cause in refusal("scores", *options.split())


def test_users_text_stays_text_in_a_spreadsheet():
    titles = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "3:2", "007", "1e5", "TRUE"]
    for title in reversed(titles):
        record(keys={"title": title, "questions": "1"}, lesson_id=title)
    guarded = [f"'{title}" for title in titles]
    assert [row["title"] for row in csv_rows("scores", "--csv")] == guarded
    assert [row["lesson"] for row in csv_rows("export")] == guarded
    assert [row["title"] for row in cutcard_json("scores")] == titles


def test_a_negative_count_stays_a_number():
    session = lesson_session("running-count", start="-30", title='Über, "quoted"')
    id_ = sit(session)
    keys = [result.question.answer for result in session.results]
    assert keys[0] < 0
    for rows in (csv_rows("export"), csv_rows("scores", id_, "--csv")):
        assert [Fraction(row["expected"]) for row in rows] == keys
    assert csv_rows("scores", "--csv")[0]["title"] == 'Über, "quoted"'


def test_the_quick_export_is_what_the_csv_module_writes():
    record("running-count", misses=(1,), pace=0.7, lesson_id='a, "b"\nc', keys={"system": "wong-halves"})
    record_cell("H11 v 6", right=False, lesson_id="=1+1")
    record("card-values", misses=(2,))
    quick, plain = io.StringIO(), io.StringIO()
    with open_history() as database:
        exports.write_answers_csv(quick, database, EVERYTHING)
        exports.write_csv(plain, exports.ANSWER_FIELDS, exports.answer_rows(database))
    assert quick.getvalue() == plain.getvalue()
    assert len(csv_rows("export")) == 21


def test_exporting_to_a_file(tmp_path):
    id_ = record_cell("H11 v 6", right=False, lesson_id="größe")
    cutcard("export", tmp_path / "a.csv"), cutcard("export", tmp_path / "a.json")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbfsession,")
    assert "größe" in (tmp_path / "a.csv").read_text("utf-8")
    (answer,) = json.loads((tmp_path / "a.json").read_text())
    assert (answer["item"], answer["expected"], answer["shown"]["up"][0]) == ("H11 v 6", "double", "6")
    assert answer["cost"] == pytest.approx(cutcard_json("scores", id_)["answers"][0]["cost"], abs=1e-4)
    assert "exists" in refusal("export", tmp_path / "a.csv")
    assert cutcard("export", tmp_path / "a.csv", "--force").status == 0
    assert "backup" in refusal("export", tmp_path / "home" / "history.db", "--force")


def test_an_export_holds_no_more_than_a_few_rows_at_once(tmp_path):
    record("card-values", keys={"questions": "1000"})
    with (tmp_path / "out").open("w") as file:
        tracemalloc.start()
        write_answers(file, {}, as_json=True)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < (tmp_path / "out").stat().st_size / 5


def test_todays_plan():
    first = cutcard_json("today")[0]
    assert first["reason"] == "Your next lesson. Learn it with no clock, then take the test."
    assert first["lesson"] == "hand-totals"
    assert "Your next lesson." in cutcard("today", "--plan", "--minutes", "3").out
    assert "out of range" in refusal("today", "--minutes", "0")
