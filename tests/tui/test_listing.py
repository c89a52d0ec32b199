from rich.text import Text
from textual.app import App

from tests.driving import running, screen_text
from trainer.tui.widgets.listing import Listing


async def test_a_frame_drawn_straight_after_a_fill_cuts_no_cell_short():
    async with running(app := App()) as pilot:
        await app.mount(listing := Listing(["Skill", ">Needed"]))
        listing.styles.height = 5
        await pilot.pause()
        listing.fill([[Text("Basic strategy"), Text("100")]])
        screen_text(app)
        await pilot.pause()
        assert "Basic strategy     100" in screen_text(app)
