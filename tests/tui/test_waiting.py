import asyncio
import threading
import time

from tests.driving import running, see
from trainer.app.play.starts import PlayLesson
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.settings.saving import change_settings
from trainer.tui.app import CutcardApp


async def test_escape_leaves_a_wait_at_once_and_stops_its_work(monkeypatch):
    stopped = threading.Event()

    def endless(_lesson, _game, progress):
        try:
            for _ in range(6000):
                progress(0.5)
                time.sleep(0.01)
        except Exception:
            stopped.set()
            raise

    monkeypatch.setattr(BasicStrategyLesson, "prepare", endless)
    change_settings(welcomed=True)
    async with running(app := CutcardApp()) as pilot:
        await see(app, "Goal: Count cards")
        app.start(PlayLesson("hard-totals"))
        await see(app, "50%")
        await pilot.press("escape")
        await see(app, "Goal: Count cards")
        assert await asyncio.to_thread(stopped.wait, 30)
