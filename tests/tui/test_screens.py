import pytest
from rich.color import Color, ColorSystem

from tests.driving import see
from trainer.settings.saving import change_settings
from trainer.tui.app import CutcardApp
from trainer.tui.themes import THEMES


def returning_user():
    change_settings(welcomed=True)
    return CutcardApp()


@pytest.mark.parametrize("keys", [["q"], ["ctrl+c", "ctrl+c"]])
async def test_quitting_from_home(keys):
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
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
