"""The line at the top of every screen."""

from rich.text import Text

from trainer.display.pictures import Picture
from trainer.tui.widgets.canvas import Canvas, spread


class TitleBar(Canvas):
    DEFAULT_CSS = "TitleBar { dock: top; height: 1; padding: 0 1; background: $panel; }"

    def __init__(self, title: str, detail: str = "") -> None:
        super().__init__()
        self.set(title, detail)

    def set(self, title: str, detail: str = "") -> None:
        def draw(width: int, _height: int) -> Picture:
            right = Text(detail, "dim")
            right.truncate(max(width - len(title) - 2, width // 3), overflow="ellipsis")
            return Picture([spread(Text(title, "bold"), right, width)])

        self.show(draw)
