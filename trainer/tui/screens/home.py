"""The course by stage, with what is passed and what comes next."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from trainer.app.course.home import CourseLesson, Home, home
from trainer.app.output import Tone
from trainer.app.play.starts import PlayChanges, PlayLesson
from trainer.app.spelling import counted, parse_cards
from trainer.display.cards import Size, draw_cards
from trainer.display.look import ON_FELT_GOLD, ON_FELT_MUTED
from trainer.display.pictures import Picture, stacked
from trainer.tui.screens.base import BaseScreen, HelpScreen
from trainer.tui.widgets.canvas import Canvas, meter, spread

# The ids of the options that are no lesson. Each but NEXT is the action that it runs.
TODAY, NEXT, PLAY, CHANGES, PROBLEMS = "app.today", "next", "free_play", "drill_changes", "list_problems"
PLAN, GAMES, LEDGER = "app.go('plan')", "app.go('games')", "app.go('ledger')"
ROW_WIDTH = 42
_ABOUT = {
    TODAY: (
        "Today's practice",
        "A mixed session: what is due for review, your costliest weak spots, and the next lesson.",
        "Enter or T starts it.",
    ),
    PLAY: ("Free play", "A relaxed table, with the totals, the count and the right play in view.", "Enter or F deals."),
    PLAN: (
        "Plan for a trip",
        "Give the date, and see what to master each day and what to skip.",
        "Enter or P opens it.",
    ),
    GAMES: (
        "Your games",
        "Keep the tables that you play, switch between them, and bring your own chart, indices or ramp.",
        "Enter or Y opens them.",
    ),
    LEDGER: (
        "Trips and ledger",
        "See what a trip can bring and the cash to take. Then keep your real results, against expectation.",
        "Enter or L opens it.",
    ),
    CHANGES: (
        "What changed in your game",
        "A short drill of only the answers that differ from the game at which you passed.",
        "Get them right, and those passes carry over.",
    ),
}


class HomeScreen(BaseScreen, inherit_bindings=False):
    TITLE = "Cutcard"
    GUIDE = """\
↑ ↓ Enter  choose a lesson and start it; nothing is locked
T          Today: a mixed session of what you most need
F          free play: a relaxed table, with help in view
P          plan what to learn before a trip
Y          your games: switch, save, bring your own
L          trips, and the ledger of your real visits
S          your scores
C          the strategy chart for your table
R          am I ready? your own game, simulated
G          simulate a game and find a bet ramp
O          settings: your table, system and conventions
A          settle what is assumed about your table
Q          quit

✓ marks a lesson that you have passed, with your best
score. ~ marks one passed at another game, whose answers
differ. `cutcard new` starts a lesson of your own."""
    DEFAULT_CSS = """
    HomeScreen OptionList { width: 44; height: 1fr; max-height: 100%; margin: 1 1 0 1; text-wrap: nowrap; }
    HomeScreen #assumed { height: 1; background: $surface; }
    HomeScreen #side { width: 1fr; background: $surface; }
    HomeScreen #banner { height: 40%; min-height: 9; }
    HomeScreen #side > VerticalScroll { padding: 1 2 0 2; }
    """
    BINDINGS = [
        Binding("t,T", TODAY, "Today"),
        Binding("f,F", PLAY, show=False),
        Binding("p,P", PLAN, show=False),
        Binding("y,Y", GAMES, show=False),
        Binding("l,L", LEDGER, show=False),
        Binding("s,S", "app.go('scores')", "Scores"),
        Binding("c,C", "app.go('chart')", "Chart"),
        Binding("r,R", "app.go('report')", "Ready?"),
        Binding("g,G", "app.go('simulator')", "Sim"),
        Binding("o,O", "app.go('settings')", "Settings"),
        Binding("a,A", "settle", show=False),
        Binding("q,Q", "app.quit", "Quit"),
        Binding("ctrl+q", "app.quit", show=False, priority=True),
    ]

    _home: Home
    _lessons: dict[str, CourseLesson]  # By the id of the option.

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield OptionList()
            with Vertical(id="side"):
                yield Canvas(id="banner", classes="felt")
                yield VerticalScroll(Static(id="about"), can_focus=False)
        yield Canvas(id="assumed")

    def on_screen_resume(self) -> None:
        """Read everything afresh: a drill, a setting or a file may have changed."""
        self.app.notice_edits()
        self._show(home(at_once=True))
        self.run_worker(self._compare_passes(), exclusive=True)

    async def _compare_passes(self) -> None:
        """After a change of game this may have charts to solve."""
        compared = await self.in_thread(lambda _: home())
        if compared != self._home:
            self._show(compared)

    def _show(self, shown: Home) -> None:
        self._home = shown
        self._lessons = {f"lesson {lesson.id}": lesson for stage in shown.stages for lesson in stage.lessons}
        self._lessons |= {NEXT: shown.next} if shown.next else {}
        self.title, self.sub_title = f"Cutcard · {shown.profile}" if shown.profile else "Cutcard", shown.game
        self.query_one("#banner", Canvas).show(partial(self._draw_banner, shown))
        line = self.query_one("#assumed", Canvas)
        line.display = bool(shown.assumed)
        line.show(partial(self._draw_assumed, shown.assumed))
        lessons = self.query_one(OptionList)
        was_on = lessons.highlighted_option and lessons.highlighted_option.id
        options = [*self._menu(shown), *self._course(shown)]
        lessons.set_options(options)
        lessons.highlighted = next((n for n, option in enumerate(options) if was_on and option.id == was_on), 0)

    def _option(self, id_: str | None, label: Text | str, note: Text | str = "") -> Option:
        left = Text(f"  {label}") if isinstance(label, str) else label
        right = Text(note, self.look.muted) if isinstance(note, str) else note
        return Option(spread(left, right, ROW_WIDTH), id_, disabled=not id_)

    def _menu(self, shown: Home) -> Iterator[Option]:
        yield self._option(TODAY, Text("▶ Today", f"bold {self.look.accent}"), f"{shown.minutes} min")
        if shown.next:
            yield self._option(NEXT, Text.assemble(("  Next: ", "bold"), shown.next.title))
        if shown.changes:
            yield self._option(CHANGES, "What changed in your game", str(shown.changes))
        yield self._option(PLAY, "Free play")
        yield self._option(PLAN, "Your plan" if shown.trip else "Plan for a trip", shown.trip)
        yield self._option(GAMES, "Your games", shown.game_name[:24])
        yield self._option(LEDGER, "Trips and ledger")
        if shown.problems:
            words = f"! {counted(len(shown.problems), 'problem')} with your files"
            yield Option(Text(words, f"bold {self.look.wrong}"), PROBLEMS)

    def _course(self, shown: Home) -> Iterator[Option]:
        look = self.look
        for stage in shown.stages:
            yield Option(" ", disabled=True)
            yield self._option(None, Text(stage.name, f"bold {look.accent}"), stage.tally)
            for lesson in stage.lessons:
                mark = "→" if lesson == shown.next else "~" if lesson.passed_elsewhere else " "
                label = Text.assemble(look.verdict(True) if lesson.passed else mark, " ", lesson.title)
                score = Text(lesson.score, look.right if lesson.passed else "")
                yield self._option(f"lesson {lesson.id}", label, score)

    def _draw_banner(self, shown: Home, width: int, height: int) -> Picture:
        size = Size.HUGE if height >= 18 and width >= 44 else Size.LARGE if height >= 12 else Size.MEDIUM
        cards = draw_cards(parse_cards("As Kh"), size, self.look)
        bar = meter(shown.share_passed, 24, ON_FELT_GOLD, ON_FELT_MUTED)
        return stacked([cards, *(Picture.of([line]) for line in shown.tally), Picture([bar])]).placed(width, height)

    def _draw_assumed(self, assumed: str, width: int, _height: int) -> Picture:
        words = Text(f" {assumed}", self.look.wrong)
        key = Text.assemble(("a", f"bold {self.look.accent}"), " Settle ", meta={"@click": "screen.settle"})
        return Picture([spread(words, key, min(width, words.cell_len + key.cell_len + 2))])

    def action_settle(self) -> None:
        if self._home.assumed:
            self.app.action_go("assumed")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.write("about", Text("\n\n").join(self._about(event.option_id or "")))

    def _about(self, id_: str) -> list[Text]:
        look = self.look
        if id_ in _ABOUT:
            title, words, keys = _ABOUT[id_]
            return [Text(title, "bold"), Text((id_ == PLAN and self._home.planned) or words), Text(keys, look.muted)]
        if id_ == PROBLEMS:
            return list(map(Text, self._home.problems))
        if not (lesson := self._lessons.get(id_)):
            return []
        terms = Text("\n".join(lesson.terms), look.muted)
        if best := lesson.best:
            terms.append(f"\n{best.text}", f"bold {look.right if best.tone is Tone.GOOD else look.accent}")
        about = Text(lesson.title, "bold"), Text(lesson.description), terms, *map(Text, lesson.notes)
        return [text for text in about if text]

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if lesson := self._lessons.get(event.option_id or ""):
            self.app.start(PlayLesson(lesson.id))
        else:
            await self.run_action(event.option_id or "")

    def action_drill_changes(self) -> None:
        self.app.start(PlayChanges())

    def action_list_problems(self) -> None:
        self.app.push_screen(HelpScreen("\n\n".join(self._home.problems), "Problems"))

    def action_free_play(self) -> None:
        self.app.start(PlayLesson(self._home.free_play))
