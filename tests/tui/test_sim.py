import asyncio
import threading

import pytest

from tests.driving import running, screen_text, see
from trainer.settings.saving import change_settings, load_settings, settings_path
from trainer.tui.app import CutcardApp
from trainer.tui.screens import sim


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 100_000)
    return CutcardApp(lambda app: app.push_screen(sim.SimScreen()))


async def fill(pilot, *keys, **fields):
    await pilot.press(*keys)
    await see(pilot.app, "Enter runs it")
    for name, text in fields.items():
        pilot.app.screen.query_one(f"#{name}").value = text
    await pilot.press("enter")


async def test_another_game_is_simulated_without_touching_the_settings(app):
    async with running(app) as pilot:
        text = await see(app, "standard error", 90)
        assert all(
            words in text for words in ("Win an hour", "Bankroll needed", "SCORE", "N0", "Your advantage", "≥ +")
        )
        await fill(pilot, "e", seats="9")
        assert "Enter runs it" in screen_text(app)
        await fill(pilot, seats="3", back_count="2:0", ramp="0:3", seed="7")
        text = await see(app, "seed 7 ")
        assert "3 seats" in text and "in at +2" in text and "3.000 ± 0.000 units" in text
    assert not settings_path().exists()


async def test_a_suggested_ramp_can_be_adopted(app):
    async with running(app) as pilot:
        await fill(pilot, "s", spread="5", bankroll="90000")
        text = await see(app, "Suggested ramp", 90)
        await pilot.press("a")
    own = load_settings()
    assert f"Suggested ramp {own.ramp} × ${own.bet}" in text and own.bankroll == 90000


async def test_escape_stops_a_long_run_and_keeps_the_last_result(app, monkeypatch):
    monkeypatch.setattr("trainer.app.simulation.running._MORE", 10**6)
    async with running(app) as pilot:
        before = await see(app, "standard error", 90)
        await pilot.press("m")
        await see(app, "0%  Dealing")
        await pilot.press("escape")
        assert (await see(app, "standard error")).splitlines()[:-1] == before.splitlines()[:-1]
        async with asyncio.timeout(30):
            while any(thread.name.startswith("simulation") for thread in threading.enumerate()):
                await asyncio.sleep(0.02)


async def test_the_bet_table_follows_its_keys_and_cover_is_tried_from_its_prices(app, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.cover_prices._ROUNDS", 20_000)
    change_settings(rules="1D S17", penetration="75%", indices="none", ramp="1:1 2:8")
    async with running(app) as pilot:
        await see(app, "standard error", 90)
        await pilot.press("b")
        await see(app, "Edge")
        await pilot.press("ctrl+end", "pagedown", "right", "right")
        await see(app, "$250")
        await pilot.press("a", "escape")
        await see(app, ":10 × $25")
        await pilot.press("v")
        await see(app, "At equal risk")
        await pilot.press("pagedown", "pagedown", "enter")
        await see(app, "With cover: ")
    assert max(units for _, units in load_settings().ramp.steps) == 10 and not load_settings().cover
