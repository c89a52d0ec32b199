"""Am I ready? The verdict, the user's hour beside a perfect player's, and a key to the drill for each leak."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Static

from trainer.app import CutcardError
from trainer.app.report import reading
from trainer.app.report.record import LEAK_HEADINGS, STANDARD_HEADINGS, LeakLine, ReadinessReport, StandardLine
from trainer.app.user import describe_game
from trainer.display.readiness import draw_rows, draw_verdict
from trainer.display.simulation import draw_bets
from trainer.tui.screens.dialogs import ask_where_to_save
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import clipped
from trainer.tui.widgets.listing import Listing

_NUMBERED = 9
_FIXED_LINES = 24  # All but the details of a leak, which take what room is left.


class ReportScreen(WorkingScreen):
    TITLE = "Am I ready?"
    GUIDE = """\
Tab    the checklist, or your leaks
1-9    start the lesson for that line; so does Enter
↑ ↓    choose a line, to see more about it
P      save the report as a page to print
G      open the simulator, which can suggest a ramp

"Ready" is earned at the rehearsal, and lasts 30 days. The
other lines of the checklist say when to sit it: ✓ is met,
✗ is missed, and ? needs more answers.

Your latest mistakes are simulated as you made them, beside a
perfect player. The intervals are for the long-run average;
one hour swings by the SD. A leak's cost is at equal risk:
with your bets scaled to swing as a perfect player's do."""
    DEFAULT_CSS = """
    ReportScreen { align-horizontal: center; }
    ReportScreen VerticalScroll, ReportScreen #status { max-width: 100; }
    ReportScreen VerticalScroll { padding: 0 1; }
    ReportScreen.-tall VerticalScroll { padding: 2 1 0 1; }
    ReportScreen VerticalScroll > Static { padding: 0 1; }
    ReportScreen.-tall #verdict, ReportScreen #prospects, ReportScreen #detail { margin-top: 1; }
    ReportScreen DataTable { height: auto; max-height: 12; margin-top: 1; overflow: hidden; }
    """
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
    BINDINGS = [
        Binding("1", "drill(0)", "Drill", key_display=f"1-{_NUMBERED}"),
        Binding("tab", "turn('checklist')", "Checklist", priority=True),
        Binding("tab", "turn('leaks')", "Leaks", priority=True),
        *(Binding(str(line + 1), f"drill({line})", show=False) for line in range(1, _NUMBERED)),
        Binding("p,P", "print", "Print"),
        Binding("g,G", "simulator", "Simulator"),
    ]

    _report: ReadinessReport | None = None
    _view = "checklist"
    _lines: Sequence[LeakLine | StandardLine] = ()
    _is_stale = True

    def compose_body(self) -> ComposeResult:
        self.sub_title = describe_game()
        with VerticalScroll(can_focus=False):
            yield from (Static(id=name) for name in ("game", "verdict", "prospects"))
            yield Listing()
            yield Static(id="detail")
        yield Static(id="status")

    def on_screen_resume(self) -> None:
        """On opening, and after a drill or the simulator, which may have changed the answers or the ramp."""
        if not self._is_stale:
            return
        self._is_stale = False
        if not self._report:
            self.write("verdict", Text("Simulating you, mistakes included, beside a perfect player at your table."))
        self.query_one(DataTable).display = bool(self._report)
        self.work("Updating these figures" if self._report else "Dealing", reading.report, self._show)

    def _cut(self, text: Text, margin: int) -> Text:
        return clipped(text, min(self.size.width, 100) - margin)

    def _show(self, report: ReadinessReport) -> None:
        self._report, game = report, report.game
        about = game.assumed or " · ".join(filter(None, [game.seating, report.index_set]))
        self.sub_title = game.table
        self.write("game", Text("\n").join([draw_bets(game), self._cut(Text(_sentence(about), self.look.muted), 4)]))
        self.write("verdict", draw_verdict(report, self.look))
        self.write("prospects", draw_rows(report.prospects.headings, report.prospects.rows, self.look))
        if report.notice:
            self.notify(report.notice, markup=False)
        self.action_turn("leaks" if report.leads_with_leaks else "checklist")

    def action_turn(self, view: str) -> None:
        assert self._report
        report, look, listing, self._view = self._report, self.look, self.query_one(Listing), view
        self.query_one("#prospects").display = view == "leaks"
        if view == "leaks":
            self._lines, listing.headings = report.leaks, ["  Leak", f">{LEAK_HEADINGS[1]}", LEAK_HEADINGS[-1]]
            rows = [[Text(leak.name), Text(leak.cost), self._cut(Text(leak.habit), 34)] for leak in report.leaks]
        else:
            self._lines, listing.headings = report.standards, ["  Standard", STANDARD_HEADINGS[1]]
            colours = {"✓": look.right, "?": look.accent, "✗": look.wrong}
            rows = [
                [Text(f"{each.sign} {each.name}", colours[each.sign]), self._cut(Text(each.detail), 25)]
                for each in report.standards
            ]
        for number, row in enumerate(rows, start=1):
            row[0] = Text.assemble((f"{number} " if number <= _NUMBERED else "  ", f"bold {look.accent}"), row[0])
        # Textual measures the rows only once idle, and on a busy machine could leave the list with no height.
        listing.display, listing.styles.height = True, len(rows) + 1
        listing.clear().fill(rows)
        listing.focus(scroll_visible=False)
        self.say(Text(report.caveat if view == "leaks" else "", look.muted))
        self.refresh_bindings()

    def on_data_table_row_highlighted(self) -> None:
        listing = self.query_one(Listing)
        line = self._lines[listing.cursor_row]
        try:
            title = line.lesson and reading.remedy_title(line.name, isinstance(line, LeakLine))
            hint = f"Enter starts “{title}”." if title else "Enter asks about your table."
        except CutcardError as error:
            hint = str(error)
        if isinstance(line, LeakLine):
            hint, words = f"At equal risk, likely {line.interval}. {hint}", line.habit
            details = line.details[: max(self.size.height - _FIXED_LINES, 1)]
        else:
            hint, words, details = hint if line.met else f"{hint} Allow {line.time}.", line.detail, []
        if listing.get_row_at(listing.cursor_row)[-1].plain != words:  # The row has had to cut them short.
            details.insert(0, _sentence(words))
        self.write("detail", Text("\n".join([hint, *details])))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.action_drill(event.cursor_row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn":
            return bool(self._report and self._report.leaks) and parameters != (self._view,)
        if action == "print" and self.is_working:
            return None
        return None if action in ("drill", "print") and not self._report else True

    def _step_out(self) -> None:
        # A simulation left running would take the processor from a timed drill.
        if self.is_working:
            self.stop_work()
        self._is_stale = True

    def action_drill(self, row: int) -> None:
        if not self._report or row >= len(self._lines):
            return
        line = self._lines[row]
        with self.app.complaining():
            if line.lesson:
                self.app.start(reading.remedy_for(line.name, isinstance(line, LeakLine)))
            else:
                self.app.action_go("assumed" if self._report.has_assumptions else "settings")
        if self.app.screen is not self:
            self._step_out()

    def action_simulator(self) -> None:
        self._step_out()
        self.app.action_go("simulator")

    def action_print(self) -> None:
        self.work("Playing your trips", reading.report_page, ask_where_to_save)


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]
