"""Past sessions, each opening onto its answers."""

from itertools import islice

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import DataTable, Footer

from trainer.errors import CutcardError
from trainer.history.database import open_history
from trainer.history.queries import list_sessions
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.summary import SummaryScreen
from trainer.tui.widgets.title_bar import TitleBar


class ScoresScreen(BaseScreen):
    def compose(self) -> ComposeResult:
        yield from (TitleBar("Scores"), DataTable[Text](cursor_type="row"), Footer())

    def on_mount(self) -> None:
        table = self.query_one(DataTable)
        table.add_columns("When", "Lesson", "Right", "Result")
        try:
            with open_history() as database:
                for s in islice(list_sessions(database), 500):
                    cells = f"{s.started:%d %b %H:%M}", s.title, f"{s.correct}/{s.asked}", s.outcome
                    table.add_row(*map(Text, cells), key=str(s.id))
        except CutcardError as error:
            self.cutcard.complain(error)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.app.push_screen(SummaryScreen.from_history(int(event.row_key.value or 0)))
