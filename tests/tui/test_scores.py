import re

from tests.driving import cutcard_json
from tests.history.recording import record, record_cell
from tests.tui.opening import opened
from trainer.app.plots import Plot, Point, ticks
from trainer.display.look import Look
from trainer.display.plots import draw_plot
from trainer.history.database import history_path


def row(screen, start):
    return next(line for line in screen.splitlines() if line.strip().startswith(start)).strip()[len(start) :].split()


async def test_every_view_says_why_it_is_empty():
    record()
    async with opened("scores") as press:
        await press("2 x y", "listed here")
        for words in ("basic-strategy lesson", "running-count lesson", "Finish a lesson", "a streak"):
            await press("tab", words)
        await press("tab", "will be plotted here")
        history_path().write_bytes(b"x" * 500)
        await press("3", "damaged")
        history_path().unlink()
        await press("t", "Your next lesson.")


async def test_the_views_are_drawn_and_filtered():
    record("running-count", 9, {"pass": {"accuracy": "95%", "speed": "2s"}}, pace=1.0)
    record(keys={"questions": "20", "pass": {"accuracy": "80%"}, "title": "[/] [bold]x"})
    async with opened("scores") as press:
        screen = await press("", "pass 95%")
        assert "pass 2s" in screen and "Last: [/] [bold]x" in screen
        assert row(screen, "True count")[:3] == ["20/20", "100%", "84-100%"]
        await press("down", "pass 80%")
        await press("5", "✓ 20/20")
        assert "[/] [bold]x" in await press("", "Set at")
        assert len(re.findall(r"\d•", await press("6", "Streak 1 day"))) == 2
        await press.pilot.click("#tabs", offset=(36, 0))
        assert row(await press("", "Depth in the shoe"), "1.0-1.4")[1:4] == ["100%", "72-100%", "10"]
        await press("f down down down x", "not a date")
        await press("backspace 3 d enter", "matches the filter")
        assert "Running count" not in await press("1", "Only from")
        await press("f", "Show all")
        await press.pilot.click("#all")
        await press("", "Running count")


async def test_a_session_is_opened_or_deleted_and_older_ones_are_read_as_the_list_is_scrolled(monkeypatch):
    monkeypatch.setattr("trainer.tui.screens.scores.sessions.PAGE", 21)
    for number in range(22):
        record("card-values", keys={"questions": "1", "title": f"No. {number}."})
    record(misses=(2, 4))
    async with opened("scores") as press:
        assert "No. 0." not in await press("2", "No. 21.")
        await press("pagedown pagedown", "No. 0.")
        await press("x", "Delete session 1 (No. 0.")
        await press("enter", "No. 0.")
        assert len(cutcard_json("scores")) == 23
        assert "No. 0." not in await press("x y", "No. 1.")
        await press("ctrl+home enter", "Summary")
        await press("enter", "÷")
        await press("escape m", "2 questions")


async def test_the_heat_map_changes_its_measure_and_its_rules_and_drills_a_cell():
    record("basic-strategy", keys={"cells": "H16 v 9", "questions": "4"}, misses=(0,), seconds=3.5)
    record_cell("H16 v T", seconds=1.2)
    record_cell("H16 v 2", rules="6D H17 DAS LS", right=False)
    async with opened("scores") as press:
        assert row(await press("3", "Miss rate"), "hard 16")[:10] == [*"·······", "25", "▸0", "·"]
        assert row(await press("m", "Slowness"), "hard 16")[7] == "3.5▸1.2"
        assert row(await press("left r", "DAS LS"), "hard 16")[0] == "✗"
        await press("enter", "5 hands of hard 16 against 9")


def test_a_plot_puts_its_line_and_mark_at_their_heights():
    plot = Plot([("title", "plain")], [Point(0, 10), Point(1, 10)], *ticks("{:g}".format, 0, 10, 0), ("a", "b"))
    lines = [line.plain for line in draw_plot(plot, 12, 4, Look()).lines]
    assert lines == ["title", "   10┤⠉⠉⠉⠉⠉⠉", "    0┤⣀ ⣀ ⣀ ", "     └ a  b "]
