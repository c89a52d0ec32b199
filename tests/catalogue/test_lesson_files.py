"""Lesson files as people save and type them. Systems, index sets and settings go through the same reader."""

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainer.errors import FileError
from trainer.practice.catalogue.catalogue import read_lesson
from trainer.practice.catalogue.reading import lesson_classes

CLEAN = """\
title: Comptage à six jeux 数える
drill: running-count
rules: 6D H17 DAS 6:5
penetration: 75%
system: hi-lo
time_limit: 90s
answer_time: 5s
pace: 0.5s
scattered: yes
pass:
  accuracy: 90%
  speed: 5s
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "leçon.yml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_lesson(path).lesson

    return read


def problems(read, content):
    with pytest.raises(FileError) as raised:
        read(content)
    return [f"{problem.line}: {problem.cause}" for problem in raised.value.problems]


def test_the_clean_file(read):
    lesson = read(CLEAN)
    assert (lesson.title, str(lesson.rules), lesson.penetration) == (
        "Comptage à six jeux 数える",
        "6D H17 DAS 6:5",
        0.75,
    )
    assert (lesson.time_limit, lesson.pace, lesson.scattered, lesson.marks.speed) == (90, 0.5, True, 5)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        "\ufeff".encode("utf-16-be") + CLEAN.encode("utf-16-be"),
        "---\n\n" + CLEAN.replace("\n", "  \n\n") + "---\n",
        CLEAN.replace("time_limit: 90s", "Time-Limit: 1:30")
        .replace("answer_time", "Answer Time")
        .replace("pass", "PASS"),
        CLEAN.replace("running-count", "Running Count").replace("hi-lo", "HiLo").replace("yes", "On"),
        CLEAN.replace("75%", "4.5/6").replace("0.5s", "500 ms").replace("90%", "0,9"),
        CLEAN.replace("6D H17 DAS 6:5", "[das, h17, 6:5]"),
        CLEAN.replace("answer_time: 5s", "answer_time: &five 5s").replace("speed: 5s", "speed: *five"),
        CLEAN.replace("  accuracy: 90%", "  <<: {accuracy: 90%, speed: 1s}"),
        CLEAN.replace("à", "a\u0300"),
        CLEAN + "description:\n",
    ],
)
def test_other_spellings_read_alike(read, content):
    assert read(content).model_dump() == read(CLEAN).model_dump()


def test_yaml_does_not_get_to_retype_values(read):
    lesson = read("title: no\ndrill: true-count\nrules: 3:2\nquestions: 010\n")
    assert (lesson.title, lesson.rules.natural_pays, lesson.questions) == ("no", 1.5, 10)


def test_all_of_a_files_errors_come_at_once(read):
    content = "title: T\ndrill: true-count\nrules: H17 S17\nquestons: 5\nanswer_time: nan\n"
    content += "pass:\n  accuracy: 120%\nTitle: U\nburn: 11\n"
    assert problems(read, content) == [
        "3: rules: the rules H17 and S17 contradict each other",
        "4: unknown key 'questons'; did you mean questions?",
        "5: answer_time: 'nan' is not a duration; write it like 90s, 1:30, 600ms or 2m",
        "7: accuracy: '120%' is more than the whole",
        "8: 'Title' is given twice; it is also on line 1",
        "9: burn: 11 is out of range; use 0 to 10",
    ]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "1: the file is empty"),
        ("- a\n", "1: expected lines of key: value"),
        ("drill: true-count\n", "1: title is missing"),
        ("title: T\ndrill: true-cont\nshow: tray\n", "2: drill: unknown drill 'true-cont'; did you mean true-count?"),
        ("title: T\ndrill: true-count\npace: 1s\n", "3: unknown key 'pace'"),
        ("title: One: two\ndrill: true-count\n", "1: not valid YAML"),
        ("title: 'open\ndrill: true-count\nquestions: 5\n", "1: not valid YAML"),
        ("title: T\npass:\n\taccuracy: 90%\n", "3: not valid YAML: indent with spaces, not tabs"),
        ("title:\u00a0T\ndrill: true-count\n", "1: not valid YAML: this line has a no-break space"),
        ("```yaml\ntitle: T\n```\n", "1: not valid YAML: remove the ``` lines"),
        ("title: T\ndrill: true-count\n---\ntitle: U\n", "3: a second document"),
        ('title: "\\e[2J"\ndrill: true-count\n', "1: control characters"),
        ("drill: true-count\ntitle: café\n".encode("latin-1"), "2: this cannot be read as text; save it as UTF-8"),
        ("title: T\ndrill: true-count\nquestions: 10001\n", "3: questions: 10,001 is out of range"),
        ("title: T\ndrill: basic-strategy\ncells:\n  - H16 v T\n  - H30 v 2\n", "5: cells: 'h30' is not a chart row"),
        (
            "title: T\ndrill: basic-strategy\noverrides:\n  H16 v T: S\n  16 v 10: H\n",
            "5: 16 v 10: hard 16 against 10 is",
        ),
        ("title: T\ndrill: chain\nparts:\n  - drill: betting\n  - drill: betting\n    show: x\n", "6: show: unknown"),
        (
            "title: T\ndrill: chain\nparts:\n  - drill: betting\n    time limit: 5\n",
            "5: time limit: this is for the whole",
        ),
        ("title: &a [*a]\n", "1: the alias *a has no anchor"),
    ],
)
def test_one_fault_gives_one_line(read, content, problem):
    (found,) = problems(read, content)
    assert found.startswith(problem)


_SCALARS = st.sampled_from(["1", "0", "-3", "2-5", "90%", "5s", "yes", "key", "tray", "H16 v T", "0:1", "ko", "", "x"])
_VALUES = st.recursive(
    _SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_SCALARS, inner, max_size=2)
)


@pytest.mark.parametrize("kind", lesson_classes())
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_document_gives_a_lesson_or_our_own_error(read, kind, data):
    keys = data.draw(st.dictionaries(st.sampled_from(lesson_classes()[kind].file_keys()), _VALUES, max_size=4))
    try:
        assert read(yaml.safe_dump({"title": "T", **keys, "drill": kind})).drill == kind
    except FileError as error:
        assert all(problem.line >= 1 and problem.cause for problem in error.problems)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.integers(0, len(CLEAN)), st.binary(max_size=4) | st.sampled_from([b"&", b"*", b"!!", b"? ", b"{", b"\n ", b"%"])
)
def test_damaged_bytes_give_a_lesson_or_our_own_error(read, place, damage):
    try:
        assert read(CLEAN.encode()[:place] + damage + CLEAN.encode()[place:]).drill == "running-count"
    except FileError as error:
        assert error.problems
