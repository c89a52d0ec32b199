"""The course by stage, with what is passed and what comes next."""

from datetime import date
from functools import partial
from itertools import groupby

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from trainer.blackjack.engine.cards import parse_cards
from trainer.coach.course import FREE_PLAY, Standing, changed_answers, read_course
from trainer.coach.plan import TripPlan, current_plan, next_lessons
from trainer.display.cards import Size, draw_card
from trainer.display.look import ON_FELT_GOLD, ON_FELT_MUTED
from trainer.display.pictures import Picture, beside, stacked
from trainer.practice.catalogue.listing import Listed
from trainer.settings.assumptions import assumed, describe_assumed
from trainer.settings.model import stage_name
from trainer.settings.saved_games import game_in_use
from trainer.storage.folders import DEFAULT_PROFILE, profile_name
from trainer.text.spellings import counted
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.help import HelpScreen
from trainer.tui.shell import Place
from trainer.tui.widgets.canvas import Canvas, meter, spread
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar

TODAY, NEXT, PLAY, CHANGES, PROBLEMS = "today", "next", "play", "changes", "problems"
PLAN, GAMES, LEDGER = Place.PLAN, Place.GAMES, Place.LEDGER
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
        Binding("t,T", "app.today", "Today"),
        Binding("f,F", "free_play", show=False),
        Binding("p,P", "app.go('plan')", show=False),
        Binding("y,Y", "app.go('games')", show=False),
        Binding("l,L", "app.go('ledger')", show=False),
        Binding("s,S", "app.go('scores')", "Scores"),
        Binding("c,C", "app.go('chart')", "Chart"),
        Binding("r,R", "app.go('report')", "Ready?"),
        Binding("g,G", "app.go('simulator')", "Sim"),
        Binding("o,O", "app.go('settings')", "Settings"),
        Binding("a,A", "settle", show=False),
        Binding("q,Q", "app.quit", "Quit"),
        Binding("ctrl+q", "app.quit", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._course: dict[str, Standing] = {}
        self._next: Listed | None = None
        self._plan: TripPlan | None = None
        self._problems: list[str] = []

    def compose(self) -> ComposeResult:
        yield TitleBar("Cutcard")
        with Horizontal():
            yield OptionList()
            with Vertical(id="side"):
                yield Canvas(self._draw_banner, id="banner", classes="felt")
                yield VerticalScroll(Static(id="about"), can_focus=False)
        yield Canvas(self._draw_assumed, id="assumed")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """Read everything afresh: a drill, a setting or a file may have changed."""
        self.cutcard.notice_edits()
        self._show(*read_course(self.cutcard.settings, at_once=True))
        self.run_worker(self._compare_passes(), exclusive=True)

    async def _compare_passes(self) -> None:
        """After a change of game this may have charts to solve."""
        settings = self.cutcard.settings
        course = await self.in_thread(lambda _: read_course(settings))
        if self.is_in_use and settings is self.cutcard.settings and _by_id(course[0]) != self._course:
            self._show(*course)

    def _show(self, course: list[Standing], problems: list[str]) -> None:
        settings = self.cutcard.settings
        self._course, self._problems = _by_id(course), problems
        self._plan = current_plan(course, settings, date.today())
        self._next = next(iter(next_lessons(course, settings, date.today())), None)
        name = "Cutcard" if profile_name() == DEFAULT_PROFILE else f"Cutcard · {profile_name()}"
        self.query_one(TitleBar).set(name, settings.describe())
        self.query_one("#banner", Canvas).redraw()
        line = self.query_one("#assumed", Canvas)
        line.display = bool(assumed(settings))
        line.redraw()
        lessons = self.query_one(OptionList)
        was_on = lessons.highlighted_option and lessons.highlighted_option.id
        options = self._options()
        lessons.set_options(options)
        lessons.highlighted = next((n for n, option in enumerate(options) if was_on and option.id == was_on), 0)

    @property
    def _changes(self) -> dict[str, list[tuple[int, str]]]:
        return changed_answers(self._course.values())

    def _options(self) -> list[Option]:
        look = self.look
        minutes = f"{self.cutcard.settings.daily_minutes} min"
        options = [Option(_row(Text("▶ Today", f"bold {look.accent}"), Text(minutes, look.muted)), TODAY)]
        if self._next:
            options.append(Option(_row(Text.assemble(("  Next: ", "bold"), self._next.title)), NEXT))
        if changes := {item for each in self._changes.values() for _, item in each if item}:
            options.append(
                Option(_row(Text("  What changed in your game"), Text(str(len(changes)), look.muted)), CHANGES)
            )
        options.append(Option(_row(Text("  Free play")), PLAY))
        trip = Text(f"{self.cutcard.settings.trip:%d %b}" if self._plan else "", look.muted)
        options.append(Option(_row(Text("  Your plan" if self._plan else "  Plan for a trip"), trip), PLAN))
        in_use = Text(game_in_use(self.cutcard.settings)[:24], look.muted)
        options += [Option(_row(Text("  Your games"), in_use), GAMES), Option(_row(Text("  Trips and ledger")), LEDGER)]
        if self._problems:
            words = f"! {counted(len(self._problems), 'problem')} with your files"
            options.append(Option(Text(words, f"bold {look.wrong}"), PROBLEMS))
        for stage, group in groupby(self._course.items(), lambda item: _heading(item[1].lesson)):
            lessons = dict(group)
            tally = f"{sum(standing.passed for standing in lessons.values())}/{len(lessons)}"
            options.append(Option(" ", disabled=True))
            options.append(Option(_row(Text(stage, f"bold {look.accent}"), Text(tally, look.muted)), disabled=True))
            for id_, standing in lessons.items():
                mark = "→" if standing.lesson is self._next else "~" if standing.elsewhere else " "
                sign = look.verdict(True) if standing.passed else Text(mark)
                best = Text(
                    f"{standing.best.score:.0%}" if standing.best else "", look.right if standing.passed else ""
                )
                options.append(Option(_row(Text.assemble(sign, " ", standing.lesson.title), best), id_))
        return options

    def _draw_banner(self, width: int, height: int) -> Picture:
        size = Size.HUGE if height >= 18 and width >= 44 else Size.LARGE if height >= 12 else Size.MEDIUM
        cards = beside(draw_card(card, size, self.look) for card in parse_cards("As Kh"))
        course = [s for s in self._course.values() if s.lesson.stage]
        passed = sum(standing.passed for standing in course)
        bar = meter(passed / max(len(course), 1), 24, ON_FELT_GOLD, ON_FELT_MUTED)
        lines = [f"{passed} of {len(course)} lessons passed"]
        if elsewhere := sum(bool(each.elsewhere) and not each.passed for each in course):
            lines.append(f"and {elsewhere} at another game")
        return stacked([cards, *(Picture.of([line]) for line in lines), Picture([bar])]).placed(width, height)

    def _draw_assumed(self, width: int, _height: int) -> Picture:
        words = Text(f" {describe_assumed(self.cutcard.settings)}", self.look.wrong)
        key = Text.assemble(("a", f"bold {self.look.accent}"), " Settle ", meta={"action": "settle"})
        return Picture([spread(words, key, min(width, words.cell_len + key.cell_len + 2))])

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if event.meta.get("action") == "settle":
            self.action_settle()

    def action_settle(self) -> None:
        if assumed(self.cutcard.settings):
            self.cutcard.action_go(Place.ASSUMED)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#about", Static).update(Text("\n\n").join(self._about(event.option_id or "")))

    def _about(self, id_: str) -> list[Text]:
        look = self.look
        if id_ in _ABOUT:
            title, words, keys = _ABOUT[id_]
            if id_ == PLAN and self._plan:
                words = f"Today: {', '.join(lesson.title for lesson in self._plan.days[0].lessons) or 'reviews'}."
            return [Text(title, "bold"), Text(words), Text(keys, look.muted)]
        if id_ == PROBLEMS:
            return [Text(problem) for problem in self._problems]
        if not (standing := self._standing(id_)):
            return []
        lesson, best = standing.lesson, standing.best
        about = [Text(lesson.title, "bold"), Text(lesson.description), Text("\n".join(lesson.terms), look.muted)]
        if best:
            about[-1].append(f"\nBest: {best.describe_score()}", f"bold {look.right if best.passed else look.accent}")
        if standing.earlier_pass:
            about.append(Text(f"Passed on {standing.earlier_pass.started:%d %b %Y}, before it was made harder."))
        if standing.elsewhere:
            verdict = "Its answers are the same here." if standing.passed else "Some of its answers differ here."
            about.append(Text(f"Passed at {standing.elsewhere.game}. {verdict}"))
        return [text for text in about if text]

    def _standing(self, id_: str) -> Standing | None:
        return self._course.get(f"lesson {self._next.id}" if id_ == NEXT and self._next else id_)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id == TODAY:
            self.cutcard.action_today()
        elif event.option_id == PLAY:
            self.action_free_play()
        elif event.option_id in (PLAN, GAMES, LEDGER):
            self.cutcard.action_go(event.option_id)
        elif event.option_id == CHANGES:
            from trainer.coach.carrying import changes_session

            self.cutcard.start_session(partial(changes_session, self._changes, self.cutcard.settings))
        elif event.option_id == PROBLEMS:
            self.app.push_screen(HelpScreen("\n\n".join(self._problems), "Problems"))
        elif standing := self._standing(event.option_id or ""):
            self.cutcard.start_named(standing.lesson.id)

    def action_free_play(self) -> None:
        self.cutcard.start_named(FREE_PLAY)


def _by_id(course: list[Standing]) -> dict[str, Standing]:
    return {f"lesson {standing.lesson.id}": standing for standing in course if standing.lesson.id != FREE_PLAY}


def _heading(lesson: Listed) -> str:
    return stage_name(lesson.stage) if lesson.stage else "More lessons"


def _row(left: Text, right: Text | None = None) -> Text:
    return spread(left, right or Text(), ROW_WIDTH)
