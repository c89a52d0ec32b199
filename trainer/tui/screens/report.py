"""Am I ready? The verdict, the user's hour beside a perfect player's, and a key to the drill for each leak."""

import os
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Footer, Static

from trainer.coach.readiness.findings import Finding
from trainer.coach.readiness.player import read_player
from trainer.coach.readiness.report import ROUNDS, SEED, Report, assess, remedy
from trainer.coach.readiness.study import Cancelled, Study
from trainer.display import readiness
from trainer.display.readiness_page import report_page
from trainer.display.simulation import describe_bets
from trainer.errors import CutcardError, InputError, StorageError
from trainer.files.folders import write_atomically
from trainer.table import Progress
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.sim import SimScreen
from trainer.tui.screens.sim_work import WorkingScreen
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.title_bar import TitleBar

_MOST_SKILLS = 7
_FIXED_LINES = 25  # All but the list of misplayed cells, which takes what room is left.


def _parse_page(text: str) -> Path:
    try:
        path = Path(text.strip()).expanduser()
    except RuntimeError:
        raise InputError("there is no such home folder") from None
    if path.suffix.lower() not in (".html", ".htm") or "\0" in text:
        raise InputError("give a file name that ends in .html")
    return path.absolute()


class ReportScreen(WorkingScreen):
    GUIDE = """\
1-7    start the drill for that line; so does Enter
↑ ↓    choose a line, to see more about it
P      save the report as a page to print
G      open the simulator, which can suggest a ramp

Your answers of the last 90 days give your rates of mistakes,
and that player is simulated beside a perfect one. The
intervals are for the long-run average, and include the doubt
about your rates. One hour swings by the SD. Each leak is
priced alone, so they need not add up to the gap. A time-out
is left out, not counted as wrong."""
    DEFAULT_CSS = """
    ReportScreen { align-horizontal: center; }
    ReportScreen VerticalScroll, ReportScreen #status { max-width: 100; }
    ReportScreen VerticalScroll { padding: 0 1; }
    ReportScreen.-tall VerticalScroll { padding: 2 1 0 1; }
    ReportScreen VerticalScroll > Static { padding: 0 1; }
    ReportScreen #verdict, ReportScreen #prospects, ReportScreen #detail { margin-top: 1; }
    ReportScreen DataTable { height: auto; max-height: 8; margin-top: 1; overflow: hidden; }
    """
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
    BINDINGS = [
        Binding("1", "drill(0)", "Drill", key_display=f"1-{_MOST_SKILLS}"),
        *(Binding(str(line + 1), f"drill({line})", show=False) for line in range(1, _MOST_SKILLS)),
        Binding("p,P", "print", "Printable page"),
        Binding("g,G", "simulator", "Simulator"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._report: Report | None = None
        self._lines: list[Finding] = []
        self._is_stale = True

    def compose(self) -> ComposeResult:
        yield TitleBar("Am I ready?", self.cutcard.settings.table().describe())
        with VerticalScroll(can_focus=False):
            yield from (Static(id=name) for name in ("game", "verdict", "prospects"))
            yield Listing()
            yield Static(id="detail")
        yield Static(id="status")
        yield Footer()

    def on_screen_resume(self) -> None:
        """On opening, and after a drill or the simulator, which may have changed the answers or the ramp."""
        if not self._is_stale:
            return
        own, last, self._is_stale = self.cutcard.settings, self._report, False
        study = Study(own.table(), own.bankroll, own.rounds_per_hour, ROUNDS, seed=SEED)

        def job(progress: Progress, cancelled: Cancelled) -> Report:
            player = read_player(study.table, progress)
            if last and (last.player, last.study) == (player, study):
                return last
            return assess(player, study, progress, cancelled)

        if not last:
            self._write("verdict", Text("Simulating you, mistakes included, beside a perfect player at your table."))
        self.query_one(DataTable).display = bool(last)
        self.work("Updating these figures" if last else "Dealing", job, self._show)

    def _write(self, name: str, text: Text) -> None:
        self.query_one(f"#{name}", Static).update(text)

    def _show(self, report: Report) -> None:
        self._report, look = report, self.look
        self._lines = [leak.finding for leak in report.leaks] or report.player.lacking
        self._write("game", describe_bets(report.study))
        self._write("verdict", readiness.draw_verdict(report, look))
        prospects = self.query_one("#prospects", Static)
        prospects.update(readiness.draw_rows(readiness.PROSPECT_HEADINGS, readiness.prospect_rows(report), look))
        prospects.display = bool(report.leaks)
        skill, *figures, lesson = readiness.LEAK_HEADINGS if report.leaks else readiness.NEED_HEADINGS
        table = self.query_one(Listing)
        table.headings = [f"  {skill}", *(f">{figure}" for figure in figures), lesson]
        table.clear().fill(
            [Text.assemble((f"{number} ", f"bold {look.accent}"), name), *map(Text, rest)]
            for number, (name, *rest) in enumerate(readiness.leak_rows(report) or readiness.need_rows(report), start=1)
        )
        table.display = True
        table.focus(scroll_visible=False)
        if report.leaks:
            self.say(Text(readiness.CAVEAT, look.muted))
        if report.notice:
            self.notify(report.notice, markup=False)
        self.refresh_bindings()

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        finding = self._lines[event.cursor_row]
        try:
            words = f"From {finding.answers:,} answers. " * finding.is_enough
            words += f"Enter starts the drill “{remedy(finding).lesson.title}”."
        except CutcardError as error:
            words = str(error)
        lines = [words]
        if self._report and self._report.leaks:
            lines += readiness.costliest_cells(finding, max(self.size.height - _FIXED_LINES, 1))
            lines.append(readiness.leak_note(self._report.leaks[event.cursor_row]))
        self._write("detail", Text("\n".join(filter(None, lines))))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.action_drill(event.cursor_row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return None if action in ("drill", "print") and not self._report else True

    def _step_out(self) -> None:
        # A simulation left running would take the processor from a timed drill.
        if self.is_working:
            self.stop_work()
        self._is_stale = True

    def action_drill(self, line: int) -> None:
        if line < len(self._lines):
            try:
                self.cutcard.start_lesson(remedy(self._lines[line]))
            except CutcardError as error:
                self.cutcard.complain(error)
            if self.app.screen is not self:
                self._step_out()

    def action_simulator(self) -> None:
        self._step_out()
        self.app.push_screen(SimScreen())

    def action_print(self) -> None:
        def save(path: Path | None) -> None:
            if not (path and self._report):
                return
            try:
                write_atomically(path, report_page(self._report).encode())
            except OSError as error:
                self.cutcard.complain(StorageError(f"cannot write {path}: {error.strerror}"))
            else:
                self.notify(f"Open {path} in a browser to print it.", title="Saved", markup=False)

        def describe(path: Path) -> str:
            return f"{'Replaces' if os.path.exists(path) else 'Writes'} {path}"  # noqa: PTH110  It never raises.

        self.app.push_screen(AskScreen("Save the page as", "~/cutcard-report.html", _parse_page, describe), save)
