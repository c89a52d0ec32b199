"""Am I ready? The verdict, the user's hour beside a perfect player's, and a key to the drill for each leak."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Static

from trainer.bankroll.scenario import Scenario
from trainer.display import readiness
from trainer.display.readiness_page import report_page
from trainer.display.simulation import describe_bets
from trainer.errors import CutcardError
from trainer.practice.catalogue.catalogue import LessonFile
from trainer.progress import Progress
from trainer.readiness.player import read_player
from trainer.readiness.report import Report, assess, lesson_for, remedy
from trainer.readiness.standards import Showing
from trainer.tui.screens.saving import ask_to_save_page
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.shell import Place
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.title_bar import TitleBar

_NUMBERED = 9
_FIXED_LINES = 24  # All but the details of a leak, which take what room is left.


class ReportScreen(WorkingScreen):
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

    def __init__(self) -> None:
        super().__init__()
        self._report: Report | None = None
        self._view = "checklist"
        self._is_stale = True

    def compose(self) -> ComposeResult:
        yield TitleBar("Am I ready?", self.cutcard.settings.game().describe())
        with VerticalScroll(can_focus=False):
            yield from (Static(id=name) for name in ("game", "verdict", "prospects"))
            yield Listing()
            yield Static(id="detail")
        yield Static(id="status")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """On opening, and after a drill or the simulator, which may have changed the answers or the ramp."""
        if not self._is_stale:
            return
        own, last, self._is_stale = self.cutcard.settings, self._report, False
        scenario = Scenario.of(own)

        def job(progress: Progress) -> Report:
            player = read_player(scenario, progress)
            if last and (last.player, last.scenario) == (player, scenario):
                return last
            return assess(player, scenario, progress)

        if not last:
            self._write("verdict", Text("Simulating you, mistakes included, beside a perfect player at your table."))
        self.query_one(DataTable).display = bool(last)
        self.work("Updating these figures" if last else "Dealing", job, self._show)

    def _write(self, name: str, text: Text) -> None:
        self.query_one(f"#{name}", Static).update(text)

    def _show(self, report: Report) -> None:
        self._report = report
        scenario = report.scenario
        about = scenario.assumed_line or " · ".join(filter(None, [scenario.describe_seating(), report.index_set]))
        line = Text(about[0].upper() + about[1:], self.look.muted)
        line.truncate(min(self.size.width, 100) - 4, overflow="ellipsis")
        self.query_one(TitleBar).set("Am I ready?", scenario.game.describe())
        self._write("game", Text("\n").join([describe_bets(scenario), line]))
        self._write("verdict", readiness.draw_verdict(report, self.look))
        if report.notice:
            self.notify(report.notice, markup=False)
        loses = report.you is not None and report.you.win.high < 0
        self.action_turn("leaks" if loses or readiness.checklist(report)[0].met else "checklist")

    def action_turn(self, view: str) -> None:
        assert self._report
        report, look, self._view = self._report, self.look, view
        prospects, listing = self.query_one("#prospects", Static), self.query_one(Listing)
        prospects.display = view == "leaks"
        if view == "leaks":
            prospects.update(
                readiness.draw_rows(readiness.prospect_headings(report), readiness.prospect_rows(report), look)
            )
            listing.headings = ["  Leak", ">Cost/hour", readiness.LEAK_HEADINGS[-1]]
            rows = [[Text(name), Text(cost), Text(habit)] for name, cost, _, habit in readiness.leak_rows(report)]
        else:
            listing.headings = ["  Standard", readiness.STANDARD_HEADINGS[1]]
            colours = {Showing.MET: look.right, Showing.UNTESTED: look.accent, Showing.MISSED: look.wrong}
            rows = [
                [Text(name, colours[standard.showing]), Text(detail)]
                for standard, (name, detail, _) in zip(
                    readiness.checklist(report), readiness.standard_rows(report), strict=True
                )
            ]
        for number, row in enumerate(rows, start=1):
            row[0] = Text.assemble((f"{number} " if number <= _NUMBERED else "  ", f"bold {look.accent}"), row[0])
            row[-1].truncate(min(self.size.width, 100) - (34 if view == "leaks" else 25), overflow="ellipsis")
        listing.clear().fill(rows)
        listing.display = True
        listing.focus(scroll_visible=False)
        self.say(Text(readiness.CAVEAT if view == "leaks" else "", look.muted))
        self.refresh_bindings()

    def _lesson_for(self, line: int) -> LessonFile | None:
        """None for the line that is met by answering questions about the table."""
        assert self._report
        if self._view == "leaks":
            return remedy(self._report.leaks[line].finding)
        standard = readiness.checklist(self._report)[line]
        return lesson_for(standard, self._report.player) if standard.lesson else None

    def on_data_table_row_highlighted(self) -> None:
        assert self._report
        report, line = self._report, self.query_one(Listing).cursor_row
        try:
            entry = self._lesson_for(line)
            lines = [f"Enter starts “{entry.lesson.title}”." if entry else "Enter asks about your table."]
        except CutcardError as error:
            lines = [str(error)]
        if self._view == "leaks":
            _, _, interval, habit = readiness.leak_rows(report)[line]
            lines[0] = f"At equal risk, likely {interval}. {lines[0]}"
            details = readiness.leak_details(report.leaks[line], max(self.size.height - _FIXED_LINES, 1))
        else:
            standard = readiness.checklist(report)[line]
            habit, details = standard.detail, []
            lines[0] += f" Allow {readiness.time_for(standard)}." * (not standard.met)
        if self.query_one(Listing).get_row_at(line)[-1].plain != habit:
            details.insert(0, habit[0].upper() + habit[1:])
        self._write("detail", Text("\n".join([*lines, *details])))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.action_drill(event.cursor_row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn":
            return bool(self._report and self._report.leaks) and parameters != (self._view,)
        if action == "print" and self.is_working:
            return None
        return None if action in ("drill", "print") and not self._report else True

    @property
    def _has_assumptions(self) -> bool:
        return bool(self._report and self._report.scenario.assumed)

    def _step_out(self) -> None:
        # A simulation left running would take the processor from a timed drill.
        if self.is_working:
            self.stop_work()
        self._is_stale = True

    def action_drill(self, line: int) -> None:
        if line < self.query_one(Listing).row_count:
            try:
                if entry := self._lesson_for(line):
                    self.cutcard.start_lesson(entry)
                else:
                    self.cutcard.action_go(Place.ASSUMED if self._has_assumptions else Place.SETTINGS)
            except CutcardError as error:
                self.cutcard.complain(error)
            if self.app.screen is not self:
                self._step_out()

    def action_simulator(self) -> None:
        self._step_out()
        self.cutcard.action_go(Place.SIMULATOR)

    def action_print(self) -> None:
        def save(page: str) -> None:
            ask_to_save_page(self.cutcard, "report", page)

        assert self._report
        self.work("Playing your trips", partial(report_page, self._report), save)
