from tests.driving import running, screen_text, see
from tests.history.recording import record
from trainer.settings.saving import change_settings
from trainer.tui.app import CutcardApp


def foot(app):
    return screen_text(app).splitlines()[-1]


async def test_it_names_each_action_once_follows_the_focus_and_takes_clicks():
    record()
    change_settings(welcomed=True)
    async with running(app := CutcardApp()) as pilot:
        await see(app, "s Scores")
        assert foot(app).count("Scores") == 1
        await pilot.click(offset=(foot(app).index("Scores"), 23))
        await see(app, "f Filter")
        assert "Delete" not in foot(app)
        await pilot.press("2")
        await see(app, "x Delete")
        assert "? Help" in foot(app)
