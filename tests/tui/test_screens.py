import pytest
from rich.color import Color, ColorSystem
from textual import events

from tests.driving import running, see, settle
from trainer.settings.saving import change_settings
from trainer.tui.app import CutcardApp
from trainer.tui.themes import THEMES


def returning_user():
    change_settings(welcomed=True)
    return CutcardApp()


def burst(app, *keys):
    for key in keys:
        app.post_message(events.Key(key, None))


@pytest.mark.parametrize("keys", [["q"], ["ctrl+c", "ctrl+c"]])
async def test_quitting_from_home(keys):
    async with running(app := returning_user()) as pilot:
        await see(app, "Today")
        await pilot.press(*keys)
    assert app._exit and app.return_code == 0


@pytest.mark.parametrize("name", THEMES)
def test_in_256_colours_panels_are_distinct_greys(name):
    theme = THEMES[name]
    shades = [
        Color.parse(each).downgrade(ColorSystem.EIGHT_BIT) for each in (theme.background, theme.surface, theme.panel)
    ]
    assert len({shade.number for shade in shades}) == 3 and all(shade.number >= 231 for shade in shades)


async def test_keys_that_are_still_on_their_way_when_the_app_ends_harm_nothing():
    async with running(app := returning_user()):
        await see(app, "Today")
        burst(app, *["f5"] * 20)
    assert app.return_code == 0


@pytest.mark.parametrize(("keys", "left_on"), [("cr", "ChartScreen"), ("o", "HomeScreen")])
async def test_a_double_enter_closes_one_screen_only(keys, left_on):
    async with running(app := returning_user()) as pilot:
        await see(app, "Today")
        await pilot.press(*keys)
        burst(app, "enter", "enter")
        await settle(app)
        assert not app._exit and type(app.screen).__name__ == left_on
