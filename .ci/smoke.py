"""Use each library once through an installed Cutcard: the commands, the simulator, a drill and the browser's server."""

import asyncio
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from trainer.app.play.starts import PlayLesson
from trainer.tui.app import CutcardApp
from trainer.web.lan import qr_code
from trainer.web.server import listening


def cutcard(command: str, expected: str) -> None:
    ran = subprocess.run([sys.executable, "-m", "trainer", *command.split()], capture_output=True, text=True)
    assert ran.returncode == 0 and expected in ran.stdout, f"{command}: {ran.stdout}{ran.stderr}"


async def drill() -> None:
    app = CutcardApp(lambda app: app.start(PlayLesson("true-count-basics")))
    async with app.run_test() as pilot:
        for is_reached, keys in (
            (lambda screen: screen.prompt_bar.hint, ["t"]),
            (lambda screen: screen.prompt_bar.answering, ["9", "8", "enter"]),
            (lambda screen: screen.live.session.results, ["escape"]),
        ):
            async with asyncio.timeout(60):
                while not is_reached(app.screen):
                    await pilot.pause(0.1)
            await pilot.pause(0.3)
            await pilot.press(*keys)


async def serve_page() -> None:
    async with listening(0) as (link,):
        assert qr_code(link)
        for path in ("", "play/session.js", "styles/table.css", "clips/ace.wav"):
            response = await asyncio.to_thread(build_opener(ProxyHandler({})).open, link + path)
            assert response.read()


cutcard("worksheet pairs --seed 1", "Your play?")
cutcard("schema", "cards_per_question")
cutcard("new mine --drill chain", "Wrote")
cutcard("check home/lessons/mine.yaml", "ok")
cutcard("sim --rounds 1e4", "Win an hour")
cutcard("completion bash", "_CUTCARD_COMPLETE")
asyncio.run(drill())
asyncio.run(serve_page())
cutcard("today --plan", "Your next lesson")
cutcard("backup", "1 session")
print("The oldest libraries work.")
