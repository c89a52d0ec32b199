import re
from contextlib import asynccontextmanager

import pytest
from rich.text import Text

from tests.driving import cutcard_json, screen_text, see
from tests.history.recording import record, record_cell
from trainer.display.heat import MEASURES, draw_heat
from trainer.display.look import Look
from trainer.display.plots import Plot, Point
from trainer.display.progress import percent
from trainer.history.database import history_path
from trainer.history.items import Practice
from trainer.settings.saving import load_settings
from trainer.tui.app import CutcardApp
from trainer.tui.screens.scores import ScoresScreen


@asynccontextmanager
async def dashboard():
    """Gives a function that presses keys and returns the screen once it has some words."""
    app = CutcardApp(load_settings(), lambda app: app.push_screen(ScoresScreen()))
    async with app.run_test(size=(80, 24)) as pilot:

        async def press(keys, words):
            await pilot.press(*keys.split())
            await pilot.pause()
            return await see(app, words, seconds=5)

        press.pilot = pilot
        yield press


def row(screen, start):
    return next(line for line in screen.splitlines() if line.strip().startswith(start)).strip()[len(start) :].split()


async def test_every_view_says_something_when_empty():
    async with dashboard() as press:
        await press("", "will be plotted here")
        for words in ("listed here", "basic-strategy lesson", "running-count lesson", "Finish a lesson", "a streak"):
            await press("tab", words)
        await press("t", "Your next lesson.")


async def test_a_damaged_history_is_explained():
    history_path().write_bytes(b"x" * 500)
    async with dashboard() as press:
        await press("3", "damaged")


async def test_progress_plots_the_chosen_skill_with_its_marks():
    for ago in (8, 6, 3, 1, 0):
        record("card-values", ago, {"pass": {"accuracy": "95%", "speed": "2s"}})
    record(keys={"questions": "20", "pass": {"accuracy": "80%"}, "title": "[/] [bold]x"})
    async with dashboard() as press:
        screen = await press("", "pass 95%")
        assert "pass 2s" in screen and "Last: [/] [bold]x" in screen
        assert row(screen, "True count")[:3] == ["20/20", "100%", "84-100%"]
        await press("down", "pass 80%")
        await press("5", "[/] [bold]x")
        screen = await press("6", "Streak 2 days")
        assert len(re.findall(r"\d•", screen)) == 5


async def test_a_session_opens_onto_its_answers_and_its_misses_are_drilled():
    record(misses=(2, 4))
    async with dashboard() as press:
        await press("2 enter", "Summary")
        await press("enter", "÷")
        await press("escape m", "2 questions")


async def test_deleting_asks_first():
    record(ago=1, keys={"title": "Older"})
    record(keys={"title": "Newer"})
    async with dashboard() as press:
        await press("2 down x", "Delete session 1 (Older")
        await press("enter", "Older")
        assert len(cutcard_json("scores")) == 2
        assert "Older" not in await press("x y", "Newer")
        await press("x y", "listed here")


async def test_older_sessions_are_read_as_the_list_is_scrolled(monkeypatch):
    monkeypatch.setattr("trainer.tui.screens.scores.sessions.PAGE", 30)
    for number in range(70):
        record("card-values", keys={"questions": "1", "title": f"No. {number}."})
    async with dashboard() as press:
        assert "No. 0." not in await press("2", "No. 69.")
        await press("pagedown " * 6, "No. 0.")


async def test_the_filter_narrows_every_view():
    record(ago=9)
    record("card-values")
    async with dashboard() as press:
        await press("f down down down x", "not a date")
        assert "True count" not in await press("backspace 3 d enter", "Only from")
        assert "True-count" not in await press("2", "Card-values")
        await press("4", "matches the filter")
        await press("f", "Show all")
        await press.pilot.click("#all")
        await press("1", "True count")


async def test_the_heat_map_measures_cells_and_drills_one():
    record("basic-strategy", keys={"cells": "H16 v 9", "questions": "4"}, misses=(0,), seconds=3.5)
    record_cell("H16 v T", seconds=1.2)
    record_cell("H16 v 2", rules="6D H17 DAS LS", right=False)
    lost = cutcard_json("scores", 1)["answers"][0]["cost"]
    async with dashboard() as press:
        assert row(await press("3", "Miss rate"), "hard 16")[:10] == [*"·······", "25", "▸0", "·"]
        assert row(await press("m", "Slowness"), "hard 16")[7] == "3.5▸1.2"
        await press("m left", f"${lost:.2f} lost")
        assert row(await press("m r", "DAS LS"), "hard 16")[0] == "100"
        await press("r enter", "5 hands of hard 16 against 9")


async def test_the_counting_view_names_the_condition_that_matters():
    record("running-count", keys={"questions": "30"}, pace=1.0)
    record("running-count", keys={"questions": "30"}, pace=0.4, misses=range(0, 30, 2))
    async with dashboard() as press:
        await press("", "Running count")
        await press.pilot.click("#tabs", offset=(36, 0))
        screen = await press("", "Seconds a card matters most: 50% right at under 0.5")
        assert row(screen, "1.0-1.4")[1:4] == ["100%", "89-100%", "30"]
        assert "Depth in the shoe" in screen_text(press.pilot.app)


def test_a_plot_puts_its_line_and_mark_at_their_heights():
    plot = Plot(Text("title"), [Point(0, 10), Point(1, 10)], 0, 10, 0, "{:g}".format, ("a", "b"))
    lines = [line.plain for line in plot.draw(12, 4, Look()).lines]
    assert lines == ["title", "   10┤⠉⠉⠉⠉⠉⠉", "    0┤⣀ ⣀ ⣀ ", "     └ a  b "]


@pytest.mark.parametrize(("money", "shown"), [(0, "0"), (0.2, "<1"), (999, "999"), (12_400, "12k"), (3e6, "3M")])
def test_any_loss_fits_a_cell(money, shown):
    assert draw_heat(Practice(None, 1, 0, 0, money, 1), MEASURES[2], 1, False, Look()).plain == f" {shown:<3}"


def test_one_miss_is_never_rounded_away():
    assert (percent(999 / 1000), percent(1)) == ("99%", "100%")
