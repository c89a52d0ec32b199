"""The felt of a whole table, where a card changes only a few lines of a large picture."""

from textual.geometry import Region

from trainer.tui.widgets.felt import FeltCanvas


class TableFelt(FeltCanvas):
    """Sends the terminal only the lines that changed."""

    def redraw(self) -> None:
        before, self._drawn = self._drawn, None
        if not before or before[0] != self.size:
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before[1].lines, self.picture.lines, strict=True)):
            if old != new or old.style != new.style:
                self.refresh(Region(0, y, self.size.width, 1))
