import json

import pytest
import yaml

from tests.driving import cutcard, cutcard_json, refusal
from trainer.practice.kinds.table.lesson import TableLesson, TableMarks


def write(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(f"title: Mine\ndrill: table\n{text}\n", encoding="utf-8")
    return path


def test_a_lesson_reads_back_as_it_was_understood(tmp_path):
    text = "Seats: 7\nSeat: 2\nHelp: Coached\nDealer-Errors: 0,2\nstack: [10, 6h]\npass: {Count Within: 1}"
    [lesson] = cutcard_json("check", write(tmp_path, text))
    assert (lesson["help"], lesson["dealer_errors"], lesson["stack"]) == ("coached", "20%", "T 6h")
    again = tmp_path / "again.yaml"
    again.write_text(json.dumps(lesson), encoding="utf-8")
    assert cutcard_json("check", again) == [lesson]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seats: 8", "3: seats: 8 is out of range"),
        ("seats: 3\nseat: 3\nboxes: 2", "4: seat: seat 4 is needed, but the table has 3"),
        ("seats: 1\nboxes: 2", "4: boxes: two boxes need at least two seats"),
        ("seats: 1\nback_counting: yes", "4: back_counting: there must be other players"),
        ("rules: 1D\nstack: A A A A A", "4: stack: there are 5 cards of rank A"),
        ("sit_at: 1\nleave_below: 2", "4: leave_below: this cannot be above sit_at"),
    ],
)
def test_an_impossible_table_is_refused_at_its_line(tmp_path, text, cause):
    assert f"mine.yaml:{cause}" in refusal("check", write(tmp_path, text))


def test_the_starter_file_runs_with_every_key_switched_on(tmp_path, home):
    assert cutcard("new", "mine", "--drill", "table").status == 0
    lines = (home / "lessons" / "mine.yaml").read_text(encoding="utf-8").splitlines()[1:]
    text = "\n".join(line.removeprefix("# ") for line in lines)
    assert set(yaml.safe_load(text)) == set(TableLesson.file_keys())
    (tmp_path / "all.yaml").write_text(text, encoding="utf-8")
    assert cutcard_json("check", tmp_path / "all.yaml")[0]["drill"] == "table"


def test_the_guide_names_every_key(request):
    guide = "".join((request.config.rootpath / "docs" / page).read_text("utf-8") for page in ("table.md", "lessons.md"))
    own = [*TableLesson.__annotations__, *TableMarks.__annotations__]
    assert [key for key in own if f"`{key}`" not in guide] == ["marks"]
