"""Opening a screen, and pressing keys on it until it says something."""

from contextlib import asynccontextmanager

from tests.driving import running, see
from trainer.tui.app import CutcardApp


@asynccontextmanager
async def opened(place):
    """Gives a function that presses keys and returns the screen once it has some words."""
    app = CutcardApp(opening=lambda app: app.action_go(place))
    async with running(app) as pilot:

        async def press(keys, words):
            await pilot.press(*keys.split())
            return await see(app, words, seconds=10)

        press.pilot = pilot
        yield press
