"""Each kind of drill, played through the pilot. Answers come from the worksheet for the same seed."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from textual import events

from tests.driving import cutcard_json, running, screen_text, see, settle
from trainer.app.play.answers import Given
from trainer.app.play.cues import Ask
from trainer.app.play.live import LiveSession
from trainer.app.play.starts import PlayLesson
from trainer.app.user import hold_settings
from trainer.display.look import Look
from trainer.display.scenes import draw_scene
from trainer.settings.model import Settings
from trainer.tui.answering import Answering
from trainer.tui.app import CutcardApp

PLAY_KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r", "insure": "y", "decline": "n"}


@pytest.fixture
def drill(tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.practice.lessons.drills.ANNOUNCEMENT_SECONDS", 0.6)

    @asynccontextmanager
    async def drill(keys, title="A lesson", **settings):
        path = tmp_path / "lesson.yaml"
        path.write_text(f"title: '{title}'\n{keys}\n")
        sheet = cutcard_json("worksheet", path, "--seed", 4)["questions"] if "real_deck" not in keys else []
        hold_settings(Settings(**settings))
        app = CutcardApp(lambda app: app.start(PlayLesson(str(path), 4, "test")))
        async with running(app) as pilot:
            assert title in await see(app, "Press Enter to start")
            await pilot.press("enter")
            yield app, pilot, sheet

    return drill


def typed(number):
    return (*f"{number:g}", "enter")


def stored_answers():
    return cutcard_json("scores", cutcard_json("scores")[0]["id"])["answers"]


async def test_running_count(drill):
    async with drill("drill: running-count\npace: 60ms\ncards_per_question: 4\nquestions: 2") as (app, pilot, sheet):
        await see(app, "Shuffle. The count starts at 0.")
        await see(app, "Running count?")
        await pilot.press(*typed(sheet[0]["answer"] + 1))
        assert "Consistent with" in await see(app, "Carry on from")
        await pilot.press("enter")
        await see(app, "Running count?")
        await pilot.press(*typed(sheet[1]["answer"]))
        assert "1/2  50%" in await see(app, "Not passed")
    assert [answer["correct"] for answer in stored_answers()] == [False, True]


async def test_true_count_takes_numbers_as_people_type_them(drill):
    async with drill("drill: true-count\nshow: tray\nquestions: 1") as (app, pilot, sheet):
        assert "Shoe" not in await see(app, "True count?")
        await pilot.press("enter", "x", "enter")
        await see(app, "'x' is not a number")
        await pilot.press("backspace", "-", "enter")
        await see(app, "'-' is not a number")
        await pilot.press("backspace", *f"{sheet[0]['answer']:+},0", "ctrl+j")
        assert "This one" in await see(app, "Passed")
        await pilot.press("a")
        await see(app, "Press Enter to start")


async def test_basic_strategy(drill):
    async with drill("drill: basic-strategy\nfocus: hard\nquestions: 3") as (app, pilot, sheet):
        await see(app, "Your play?")
        await pilot.press("x", "p", "7")  # Nothing, an illegal play, and nothing.
        assert cutcard_json("scores") == []
        await pilot.press(PLAY_KEYS[sheet[0]["answer"]].upper())
        await see(app, "Streak 1")
        await see(app, "Your play?")
        await pilot.press(PLAY_KEYS[min(sheet[1]["values"], key=sheet[1]["values"].get)])
        page = await see(app, "per $25 hand")
        assert "✗ your play" in page
        assert "for more" not in page
        await pilot.press("escape")
        assert "Misses, costliest first" in await see(app, "Left unfinished")
        await pilot.press("enter")
        await see(app, "per $25 hand")
        await pilot.press("escape", "m")
        await see(app, "Your misses")
    assert [(s["asked"], s["correct"], s["finished"]) for s in cutcard_json("scores")] == [(2, 1, False)]


@pytest.mark.parametrize(
    ("keys", "prompt", "press"),
    [
        ("drill: hand-reading\nask: total", "Total?", typed),
        ("drill: hand-reading\nask: payout", "Net win or loss?", typed),
        ("drill: hand-reading\nask: closest", "Closest to 21", str),
        ("drill: card-values", "Tag?", "{:+}".format),
        ("drill: deck-estimation", "Decks left?", typed),
        ("drill: betting\nshow: decks", "Your bet?", typed),
        ("drill: deviations\ninsurance: no", "Your play?", PLAY_KEYS.get),
        ("drill: deviations\ntop: 0\ndecoys: 0", "Insurance?", PLAY_KEYS.get),
        ("drill: deviations\nmode: index", "from what count?", typed),
    ],
)
def test_the_other_kinds_fit_the_felt_and_are_answered_by_their_keys(tmp_path, keys, prompt, press):
    (path := tmp_path / "lesson.yaml").write_text(f"title: A lesson\n{keys}\nquestions: 1\n")
    (question,) = cutcard_json("worksheet", path, "--seed", 4)["questions"]
    live = LiveSession(PlayLesson(str(path), 4, "test"))
    while not live.is_over:
        live.do_work(lambda _: None)
        given = Given()
        if isinstance(ask := live.update().cue, Ask):
            assert prompt in ask.prompt and draw_scene(ask.view, 80, 18, Look()).fits(80, 18)
            answering = Answering(ask)
            *_, given = (answering.press(key.replace("enter", "\n")) for key in press(question["answer"]))
        live.reply(given)
    assert live.summary().outcome == ("Passed", True)


async def test_countdown(drill):
    async with drill("drill: countdown\nquestions: 1\ncards_per_flash: 4\nwithhold: 20") as (app, pilot, sheet):
        await see(app, "20 cards held back")
        await pilot.press("enter")
        for key in "abcdefgh":
            await see(app, "Stopwatch")
            app.screen.clock._banked += 0.5
            await pilot.press(key)
        await see(app, "Running count?")
        await pilot.press(*typed(sheet[0]["answer"]))
        await see(app, "✓ Passed")
    assert stored_answers()[0]["seconds"] > 4  # The stopwatch's time, with half a second at each of 8 flashes.


async def test_a_real_deck(drill):
    async with drill("drill: countdown\nreal_deck: yes\nwithhold: 2\nquestions: 1") as (app, pilot, _):
        await see(app, "put 2 aside")
        await pilot.press("enter")
        await see(app, "Count your cards")
        await pilot.press("x")
        await see(app, "Running count?")
        await pilot.press(*typed(2))
        await see(app, "Cards held back?")
        await pilot.press("k", "enter")
        await see(app, "type all 2 cards")
        await pilot.press("space", "a", "enter")
        await see(app, "✓ Passed")


async def test_nothing_pauses_the_stopwatch_for_real_cards(drill):
    async with drill("drill: countdown\nreal_deck: yes") as (app, pilot, _):
        await see(app, "put")
        await pilot.press("enter")
        await see(app, "Count your cards")
        clock = app.screen.clock
        await pilot.press("space", "question_mark")
        covered_at = clock.read()
        await asyncio.sleep(0.1)
        assert clock.read() >= covered_at + 0.09


async def test_a_time_out_is_a_miss_and_the_drills_clock_ends_the_drill(drill):
    async with drill("drill: true-count\nanswer_time: 0.7s\ntime_limit: 1s") as (app, pilot, _):
        for _ in range(2):
            await see(app, "Out of time")
            await pilot.press("enter")
            await asyncio.sleep(0.15)
        await see(app, "Not passed")
    assert [(answer["given"], answer["correct"]) for answer in stored_answers()] == [(None, False)] * 2


async def test_a_pause_hides_the_cards_and_stops_the_clock_and_a_click_answers(drill):
    async with drill("drill: basic-strategy\nquestions: 1") as (app, pilot, sheet):
        screen = app.screen
        for cover in ["space"], ["question_mark"] * 2, None:
            await see(app, "Dealer")
            if cover:
                await pilot.press(*cover)
            else:
                await pilot.resize_terminal(60, 20)
                await see(app, "too small")
                await pilot.resize_terminal(90, 25)
            assert "Dealer" not in await see(app, "Paused")
            clock = screen.clock.read()
            await pilot.press(PLAY_KEYS[sheet[0]["answer"]])
            await see(app, "Paused")
            assert (screen.clock.read(), screen.live.session.results) == (clock, [])
            await pilot.press("space")
        lines = (await see(app, "Dealer")).splitlines()
        row = next(n for n, line in enumerate(lines) if "Stand" in line)
        await pilot.click(offset=(lines[row].index("Stand"), row))
        await see(app, "1/1")
    assert stored_answers()[0]["given"] == "stand"


async def test_keys_typed_during_the_cards_answer_nothing(drill):
    async with drill("drill: running-count\npace: 0.8s\ncards_per_question: 2\nquestions: 1") as (app, pilot, _):
        await see(app, "Shuffle")
        await pilot.press("1", "enter", "2")
        assert "Running count?   ▏" in await see(app, "Running count?")
        assert app.screen.live.session.results == []


async def test_users_text_stays_text_and_suits_can_be_letters(drill):
    title = "[/] [@click=app.quit]x[b]"
    async with drill("drill: card-values\nquestions: 1", title, suits="letters", theme="light") as (app, pilot, sheet):
        page = await see(app, "Tag?")
        assert sheet[0]["cards"][0].replace("T", "10") in page
        assert not set(page) & set("♠♥♦♣")
        await pilot.press("0", "escape")
        await see(app, "Summary")
        assert title in screen_text(app)


async def test_a_right_verdict_is_gone_before_the_next_question(drill):
    async with drill("drill: card-values\ncards: 2\nquestions: 2") as (app, pilot, sheet):
        await see(app, "Net of the tags?")
        await pilot.press(*typed(sheet[0]["answer"]))
        assert "Net of the tags?" not in await see(app, "✓ Right")
        assert "Right" not in await see(app, "Net of the tags?")


async def test_help_opened_with_the_last_enter_leaves_no_dead_screen(drill):
    async with drill("drill: true-count\nquestions: 1") as (app, pilot, _):
        await see(app, "True count?")
        await pilot.press(*typed(98))
        await see(app, "Enter to go on")
        for key, character in (("enter", "\r"), ("question_mark", "?")):
            app.post_message(events.Key(key, character))
        await settle(app)
        assert [type(screen).__name__ for screen in app.screen_stack][1] == "SummaryScreen"


async def test_enter_during_the_preparation_does_not_skip_the_teaching_page(monkeypatch):
    monkeypatch.setattr("trainer.practice.lessons.drills.DrillSession.prepare", lambda *_: time.sleep(0.4))
    app = CutcardApp(lambda app: app.start(PlayLesson("card-tags")))
    async with running(app) as pilot:
        await pilot.press("enter")
        await see(app, "Press Enter to start")
        await asyncio.sleep(0.2)
        assert "Press Enter to start" in screen_text(app)
