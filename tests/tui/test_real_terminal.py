import re
import signal
import subprocess
import sys

import pytest

from tests.driving import cutcard_json
from trainer.settings.saving import change_settings

Terminal = pytest.importorskip("tests.terminal", exc_type=ImportError).Terminal


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "two.yaml").write_text("title: Two\ndrill: true-count\nquestions: 2\n")
    return tmp_path / "two.yaml"


def assert_is_ended_by(number, terminal):
    assert not terminal.is_restored
    terminal.process.send_signal(number)
    assert (terminal.exit_status(), terminal.is_restored) == (128 + number, True)


def test_a_drill_is_played_and_its_score_is_there_afterwards(lesson):
    sheet = cutcard_json("worksheet", lesson, "--seed", 9)["questions"]
    with Terminal("drill", lesson, "--seed", 9) as terminal:
        terminal.answer("Press Enter to start", "\r")
        for question in sheet:
            terminal.answer(r"True count\?", f"{question['answer']}\r")
            terminal.expect("Right")
        terminal.answer("Passed", "\x11")
        assert (terminal.exit_status(), terminal.is_restored) == (0, True)
    assert [(s["lesson"], s["correct"], s["finished"]) for s in cutcard_json("scores")] == [("two", 2, True)]


def test_a_held_key_and_type_ahead_answer_one_question_only_and_closing_the_window_ends_the_program(tmp_path):
    (tmp_path / "stand.yaml").write_text("title: Stand\ndrill: basic-strategy\ncells: H19 v 8\n")
    with Terminal("drill", tmp_path / "stand.yaml") as terminal:
        terminal.answer("Press Enter to start", "\r")
        terminal.answer(r"Your play\?", "shs")
        for _ in range(50):
            terminal.wait(0.02)
            terminal.send("s")
        terminal.wait(0.2)
        assert [(s["asked"], s["correct"]) for s in cutcard_json("scores")] == [(1, 1)]
        terminal.hang_up()
        assert terminal.exit_status() != 0


def test_a_stray_continue_does_nothing_and_suspending_and_ending_restore_the_terminal(lesson):
    with Terminal("drill", lesson) as terminal:
        terminal.expect("Press Enter to start")
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait(0.3)
        terminal.send("\r")
        terminal.answer(r"True count\?", "\x1a")
        assert terminal.raw.count(b"\x1b[?1049h") == 1
        for _ in range(200):
            terminal.wait(0.05)
            if terminal.is_restored:
                break
        assert terminal.is_restored
        terminal.wait(0.3)
        terminal.process.send_signal(signal.SIGCONT)
        terminal.answer("Paused", " ")
        terminal.expect("Running count")
        assert_is_ended_by(signal.SIGTERM, terminal)


def test_no_color_leaves_only_greys_and_a_hang_up_signal_restores_the_terminal(lesson):
    with Terminal("drill", lesson, NO_COLOR="1", COLORTERM="truecolor") as terminal:
        terminal.answer("Press Enter to start", "\r")
        terminal.answer(r"True count\?", "99\r")
        terminal.expect("✗ You said")
        # The last read may end in the middle of a number.
        colours = set(re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)[;m]", terminal.raw))
        assert colours and not [rgb for rgb in colours if len(set(rgb)) > 1]
        assert_is_ended_by(signal.SIGHUP, terminal)


def test_without_a_capable_terminal_there_is_a_message():
    ran = subprocess.run([sys.executable, "-m", "trainer"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    assert (ran.returncode, b"needs a terminal" in ran.stderr) == (2, True)
    with Terminal(TERM="dumb") as terminal:
        terminal.expect("TERM is dumb")
        assert terminal.exit_status() == 2


def test_today_opens_on_a_session_of_the_minutes_asked_for():
    short, usual = (cutcard_json("today", *flags) for flags in (("--minutes", 3), ()))
    assert len(short) < len(usual)
    with Terminal("today", "--seed", 1, "--minutes", 3) as terminal:
        terminal.expect("about 3 minutes")
        assert int(terminal.expect(rf"{short[0]['title']} +(\d+)")[1]) == short[0]["questions"]


@pytest.mark.parametrize("ending", ["hang-up", "SIGTERM"])
def test_the_program_ends_even_if_its_event_loop_is_stuck(ending):
    code = (
        "import itertools, runpy, trainer.tui.ending as ending, trainer.tui.shell as shell;"
        "ending.GRACE_SECONDS = 0.2;"
        "shell.Shell.action_today = lambda _: any(0 for _ in itertools.count());"
        "runpy.run_module('trainer')"
    )
    change_settings(welcomed=True)
    with Terminal(program=("-c", code)) as terminal:
        terminal.answer("Today", "t")
        terminal.wait(0.3)
        terminal.hang_up() if ending == "hang-up" else terminal.process.terminate()
        assert terminal.exit_status(10) == (129 if ending == "hang-up" else 143)
        assert ending == "hang-up" or terminal.is_restored
