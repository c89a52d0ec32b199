"""The one next step, the goal and the distance to it, and the course folded into its stages."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from trainer.app import CutcardError
from trainer.app.course.home import Action, CourseLesson, CourseStage, Home, HomeStep, home, set_goal, take_step
from trainer.app.output import Tone
from trainer.app.play.starts import PlayChanges, PlayLesson
from trainer.app.spelling import counted, parse_cards
from trainer.display.cards import Size, draw_cards
from trainer.display.look import ON_FELT_GOLD, ON_FELT_MUTED
from trainer.display.pictures import Picture, stacked
from trainer.tui.screens.base import BaseScreen, HelpScreen
from trainer.tui.widgets.canvas import Canvas, meter, spread

# The ids of the options that are no lesson or stage. Each is the action that it runs.
STEP, ROAD, GOAL, TODAY, PLAY = "take_step", "take_road", "change_goal", "app.today", "free_play"
PLAN, WAYS, GAMES, LEDGER = (f"app.go('{place}')" for place in ("plan", "ways", "games", "ledger"))
CHANGES, PROBLEMS = "drill_changes", "list_problems"
ROW_WIDTH = 42
_ABOUT = {
    TODAY: ("Today's practice", "A short review, and then your plan's next lessons.", "Enter or T starts it."),
    PLAY: ("Free play", "A relaxed table, with the totals, the count and the right play in view.", "Enter or F deals."),
    PLAN: ("Plan for a trip", "Give the date, and see what to practise on each day.", "Enter or P opens it."),
    WAYS: ("Your bankroll", "See which tables and bets it can carry, and adopt one.", "Enter or B opens it."),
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
Enter  take the next step, open a stage or start a lesson
T      Today: a review, and then your next lessons
F, U   free play; and rush, for a personal best
W      play the chosen lesson with a saved game
P, B   plan for a trip; see what your bankroll can do
Y      your games: switch, save, bring your own
L      trips, and the ledger of your real visits
S, C   your scores; the strategy chart for your table
R      am I ready? your own game, simulated
G      simulate a game and find a bet ramp
O, A   settings; settle what is assumed about your table
Q      quit

✓ marks a lesson that you have passed, or a stage that your
goal needs no more of. ~ marks a lesson that you passed at
another game. Nothing is locked."""
    DEFAULT_CSS = """
    HomeScreen OptionList { width: 44; height: 1fr; max-height: 100%; margin: 1 1 0 1; text-wrap: nowrap; }
    HomeScreen #assumed { height: 1; background: $surface; }
    HomeScreen #side { width: 1fr; background: $surface; }
    HomeScreen #banner { height: 40%; min-height: 10; }
    HomeScreen #side > VerticalScroll { padding: 1 2 0 2; }
    """
    BINDINGS = [
        Binding("t,T", TODAY, "Today"),
        Binding("f,F", PLAY, show=False),
        Binding("u,U", "rush", show=False),
        Binding("w,W", "with_game", show=False),
        Binding("b,B", WAYS, show=False),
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
    _stages: dict[str, CourseStage]  # Likewise.
    _unfolded = ""  # One stage at a time.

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
        self.run_worker(self._work_out_the_rest(), group="home", exclusive=True)

    def on_screen_suspend(self) -> None:
        """It would take the processor from a timed drill."""
        self.workers.cancel_group(self, "home")

    async def _work_out_the_rest(self) -> None:
        """It may have charts to solve, a checklist to read or bets to simulate. Other screens tell of faults."""
        with suppress(CutcardError):
            whole = await self.in_thread(partial(home, False))
            if whole != self._home:
                self._show(whole)

    def _show(self, shown: Home) -> None:
        self._home, self._stages = shown, {f"stage {stage.name}": stage for stage in shown.stages}
        lessons = *(lesson for stage in shown.stages for lesson in stage.lessons), *filter(None, [shown.rush])
        self._lessons = {f"lesson {lesson.id}": lesson for lesson in lessons}
        self.title, self.sub_title = f"Cutcard · {shown.profile}" if shown.profile else "Cutcard", shown.game
        self.query_one("#banner", Canvas).show(partial(self._draw_banner, shown))
        line = self.query_one("#assumed", Canvas)
        line.display = bool(shown.assumed)
        line.show(partial(self._draw_assumed, shown.assumed))
        self._list()

    def _list(self) -> None:
        menu = self.query_one(OptionList)
        was_on = menu.highlighted_option and menu.highlighted_option.id
        options = [*self._steps(self._home), *self._course(self._home), *self._menu(self._home)]
        menu.set_options(options)
        menu.highlighted = next((n for n, option in enumerate(options) if was_on and option.id == was_on), 0)

    def _option(self, id_: str | None, label: Text | str, note: Text | str = "") -> Option:
        left = Text(f"  {label}") if isinstance(label, str) else label
        right = Text(note, self.look.muted) if isinstance(note, str) else note
        return Option(spread(left, right, ROW_WIDTH), id_, disabled=not id_)

    def _steps(self, shown: Home) -> Iterator[Option]:
        yield self._option(STEP, Text(f"▶ {shown.step.title}", f"bold {self.look.accent}"), shown.step.length)
        if shown.step.action is not Action.TODAY:
            yield self._option(TODAY, "Today's practice", f"{shown.minutes} min")
        if shown.other_road:
            yield self._option(ROAD, f"Or: {shown.other_road.title}")
        if shown.changes:
            yield self._option(CHANGES, "What changed in your game", str(shown.changes))
        yield self._option(GOAL, f"Goal: {shown.goals[shown.goal]}")
        if shown.problems:
            words = f"! {counted(len(shown.problems), 'problem')} with your files"
            yield Option(Text(words, f"bold {self.look.wrong}"), PROBLEMS)

    def _course(self, shown: Home) -> Iterator[Option]:
        look = self.look
        yield Option(" ", disabled=True)
        for id_, stage in self._stages.items():
            mark = "→" if stage.is_in_hand else look.verdict(True) if stage.is_done else " "
            name = Text(f"{stage.name} {'▾' if id_ == self._unfolded else '▸'}", "bold" if stage.is_in_hand else "")
            yield self._option(id_, Text.assemble(mark, " ", name), stage.tally)
            for lesson in stage.lessons if id_ == self._unfolded else ():
                mark = "→" if lesson.is_next else "~" if lesson.passed_elsewhere else " "
                label = Text.assemble("  ", look.verdict(True) if lesson.passed else mark, " ", lesson.title)
                yield self._option(f"lesson {lesson.id}", label, Text(lesson.score, look.right * lesson.passed))

    def _menu(self, shown: Home) -> Iterator[Option]:
        yield Option(" ", disabled=True)
        if shown.rush:
            yield self._option(f"lesson {shown.rush.id}", shown.rush.title, shown.rush.score)
        yield self._option(PLAY, "Free play")
        yield self._option(PLAN, "Your plan" if shown.trip else "Plan for a trip", shown.trip)
        yield self._option(WAYS, "Your bankroll")
        yield self._option(GAMES, "Your games", shown.game_name[:24])
        yield self._option(LEDGER, "Trips and ledger")

    def _draw_banner(self, shown: Home, width: int, height: int) -> Picture:
        size = Size.HUGE if height >= 18 and width >= 44 else Size.LARGE if height >= 12 else Size.MEDIUM
        cards = draw_cards(parse_cards("As Kh"), size, self.look)
        bar = meter(shown.share_done, 24, ON_FELT_GOLD, ON_FELT_MUTED)
        lines = Picture.of([shown.goals[shown.goal]], "bold"), Picture([bar]), Picture.of([shown.distance])
        return stacked([cards, *lines]).placed(width, height)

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
        if described := self._words_about(id_):
            title, words, keys = described
            return [Text(title, "bold"), Text(words), Text(keys, look.muted)]
        if id_ == PROBLEMS:
            return list(map(Text, self._home.problems))
        if not (lesson := self._lessons.get(id_)):
            return []
        terms = Text("\n".join(lesson.terms), look.muted)
        if best := lesson.best:
            terms.append(f"\n{best.text}", f"bold {look.right if best.tone is Tone.GOOD else look.accent}")
        about = Text(lesson.title, "bold"), Text(lesson.description), terms, *map(Text, lesson.notes)
        return [text for text in about if text]

    def _words_about(self, id_: str) -> tuple[str, str, str] | None:
        shown = self._home
        if step := {STEP: shown.step, ROAD: shown.other_road}.get(id_):
            return step.title, step.words, "Enter does it." if step.action is Action.CHANGE else "Enter starts it."
        if stage := self._stages.get(id_):
            return stage.name, stage.about, "Enter folds it." if id_ == self._unfolded else "Enter lists its lessons."
        if id_ == GOAL:
            return shown.goals[shown.goal], shown.forecast or shown.distance, "Enter changes your goal."
        return _ABOUT.get(id_)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        id_ = event.option_id or ""
        if lesson := self._lessons.get(id_):
            self.app.start(PlayLesson(lesson.id))
        elif id_ in self._stages:
            self._unfolded = "" if id_ == self._unfolded else id_
            self._list()
        else:
            with self.app.complaining():
                await self.run_action(id_)

    def _take(self, step: HomeStep) -> None:
        if step.action is Action.TODAY:
            self.app.action_today()
        elif step.action is Action.LESSON:
            self.app.start(PlayLesson(step.lesson))
        elif step.action is Action.CHANGE:
            take_step(step.title)
            self.on_screen_resume()
        else:
            self.app.action_go(step.action)

    def action_take_step(self) -> None:
        self._take(self._home.step)

    def action_take_road(self) -> None:
        if self._home.other_road:
            self._take(self._home.other_road)

    def action_change_goal(self) -> None:
        from trainer.tui.screens.dialogs import PickScreen  # Kept out of start-up.

        def change(goal: str) -> None:
            set_goal(goal)
            self.on_screen_resume()

        PickScreen(((Text(words), goal) for goal, words in self._home.goals.items()), title="Your goal").open(change)

    def action_with_game(self) -> None:
        from trainer.tui.screens.dialogs import PickScreen

        chosen = self.query_one(OptionList).highlighted_option
        if not (lesson := self._lessons.get((chosen and chosen.id) or "")):
            self.notify("Open a stage and choose a lesson first.")
        elif not self._home.other_games:
            self.notify("You have no other saved game. Y opens your games.")
        else:
            games = PickScreen(((Text(name), name) for name in self._home.other_games), title="At which game?")
            games.open(lambda name: self.app.start(PlayLesson(lesson.id, game=name)))

    def action_rush(self) -> None:
        if self._home.rush:
            self.app.start(PlayLesson(self._home.rush.id))

    def action_drill_changes(self) -> None:
        self.app.start(PlayChanges())

    def action_list_problems(self) -> None:
        self.app.push_screen(HelpScreen("\n\n".join(self._home.problems), "Problems"))

    def action_free_play(self) -> None:
        self.app.start(PlayLesson(self._home.free_play))
