"""A seeded run of random keys, pastes, clicks and resizes, starting from each screen in turn."""

import asyncio
import random

from textual import events

from tests.driving import running, settle
from tests.history.recording import record
from tests.scripted_player import sit
from trainer.app.play.starts import PlayLesson
from trainer.settings.saving import change_settings
from trainer.tui.app import CutcardApp

KEYS = [
    *"0123456789-+.,hsdprynwbcimlavxfgeotk", *["enter"] * 10, *["escape"] * 2, "space", "space", "question_mark", "tab",
    "shift+tab", "up", "down", "down", "left", "right", "backspace", "pagedown", "home", "end", "delete", "é", "f1",
]  # fmt: skip
PASTES = ["[/]", "[@click=app.quit]x", "-1", "9" * 300, "6D H17", "\x1b[31m", "a\nb\n", "💥", ""]
SIZES = [(80, 24), (80, 24), (160, 48), (81, 25), (120, 30), (40, 10), (1, 1)]
PLACES = ["scores", "chart", "report", "simulator", "plan", "games", "trip", "ledger", "settings", "assumed"]
OPENINGS = {
    "today": lambda app: app.action_today(),
    **{place: lambda app, place=place: app.action_go(place) for place in PLACES},
    "home": lambda app: None,
    **{
        name: lambda app, name=name: app.start(PlayLesson(name))
        for name in ("card-pairs", "whole-chart", "quick-table", "free-play")
    },
}


def furnish(home):
    """A history for the screens to show, and a table that is dealt without waiting."""
    change_settings(welcomed=True)
    (home / "lessons").mkdir(exist_ok=True)
    (home / "lessons/quick-table.yaml").write_text("title: Quick\ndrill: table\npace: 50ms\nseats: 2\nhelp: coached\n")
    record("basic-strategy", misses=(1, 2))
    record("running-count", misses=(0,))
    sit("table", rounds=3, seats=2)


async def run_amok(opening, seed, steps):
    """Raises whatever crashed the app. Returns the names of the screens that were met."""
    chance, met = random.Random(f"{opening} {seed}"), set()
    async with running(app := CutcardApp()) as pilot:
        app.action_quit = lambda: None
        for _ in range(steps):
            if len(app.screen_stack) <= 2 and chance.random() < 0.7:
                OPENINGS[opening](app)
            luck = chance.random()
            if luck < 0.04:
                await pilot.resize_terminal(*chance.choice(SIZES))
            elif luck < 0.08:
                app.post_message(events.Paste(chance.choice(PASTES)))
            elif luck < 0.12:
                await pilot.click(offset=(chance.randrange(app.size.width), chance.randrange(app.size.height)))
            else:
                # Keys come in bursts, with no time for the screen between them.
                for key in chance.choices(KEYS, k=chance.choice([1, 1, 1, 2, 5])):
                    app.post_message(events.Key(key, {"space": " "}.get(key, key if len(key) == 1 else None)))
            await asyncio.sleep(chance.choice([0, 0.005, 0.02, 0.11]))
            assert app.is_running, "the app stopped"
            met.add(type(app.screen).__name__)
        await settle(app)
    return met
