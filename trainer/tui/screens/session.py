"""Shows a runner's cues and returns the user's replies. No rule of any drill is here."""

import math
import time
from functools import partial

from rich.text import Text
from textual.binding import Binding

from trainer.display.answer_keys import keys_of
from trainer.display.explanations import draw_page
from trainer.display.scenes import draw_flash, draw_scene
from trainer.display.table import draw_table
from trainer.display.teaching import SWITCH_KEYS
from trainer.errors import CutcardError
from trainer.practice.lessons.cues import Announce, Ask, Cue, Deal, Flashes, Form, Mode, Page, Remark, Verdict, Work
from trainer.practice.lessons.felt import Felt
from trainer.practice.lessons.questions import Reply
from trainer.practice.lessons.scenes import Scene, Switches
from trainer.practice.lessons.sessions import Session
from trainer.runner.runner import Runner
from trainer.text.spellings import format_clock
from trainer.tui.answering import Answering
from trainer.tui.screens.help import HelpScreen
from trainer.tui.screens.timed import TimedScreen
from trainer.tui.shell import Plan
from trainer.tui.widgets.canvas import Canvas, meter, spread
from trainer.tui.widgets.title_bar import TitleBar

# A flash that was painted late is cut short to catch up, but never below this share of its time.
SHORTEST_FLASH = 0.8
_HINT_SECONDS = 2.5  # For which the dealer waits while a hint is read.
_HABITUAL_ENTER = 0.6  # An Enter this soon after an answer that needed none belongs to that answer.
_MODE_KEYS = {"l": Mode.LEARN, "t": Mode.TEST}
_OFFERS = {
    Mode.TEST: "Press Enter to start · L learns it first, with no clock",
    Mode.LEARN: "Press Enter to start learning, with no clock · T takes the test",
}

_DRILL_GUIDE = """\
Numbers    type them, then Enter: 3, +3, -2, 1.5
Tags       need no Enter; Q and W also give -1 and -2
H S D P R  hit, stand, double, split, surrender
Y N        take or decline insurance
Enter      start, turn a card, or go on after a miss
L, T       on the first page: learn it, or take the test
I          while learning, a hint
↑ ↓        scroll a long page or explanation
Space      pause, and hide the cards
Esc        leave; your answers so far are kept

A time-out is a miss. The clocks stop while you read.
Learning has no clock, and never counts as a pass."""
_TABLE_GUIDE = """\
Bets       type the amount, then Enter; Enter alone repeats
H S D P R  hit, stand, double, split, surrender
Y N        take or decline insurance; accept or challenge
W S B      back-counting: watch, sit down, bet behind
C          in a coached lesson, ask for the count
T C A      while learning: totals, count, advice on or off
I          while learning, bring every aid back
Space      pause, and hide the cards
Esc        leave; with no coach, you give the count first

Count every card that you see, and none that you do not.
Seat 1, on the right, is dealt first. An error is charged
once: a bet or play that follows from a wrong count is a
count error and no more."""


class SessionScreen(TimedScreen):
    BINDINGS = [
        Binding("escape", "leave", "Leave"),
        Binding("escape", "play_on", "Play on"),
        Binding("i,I", "hint", "Hint"),
        Binding("c,C", "count", "Count"),
        *(Binding(f"{key},{key.lower()}", f"switch('{name}')", show=False) for name, key in SWITCH_KEYS.items()),
    ]

    def __init__(self, session: Session, again: Plan) -> None:
        super().__init__()
        self.session, self._again = session, again
        self.GUIDE = _TABLE_GUIDE if session.drill == "table" else _DRILL_GUIDE
        self.runner = Runner(session, started=time.time(), clock=time.monotonic, wall_clock=time.time)
        self._cue_began = 0.0
        self._flashed = self._cards_flashed = 0
        self._stopwatch_from: float | None = None
        self._shows_a_count, self._dealer_waits_until = False, 0.0
        self._title_shown = ""
        self._commands = ""  # The keys that are no part of an answer just now.
        self._esc_plays_on = False

    async def run(self) -> None:
        runner = self.runner
        while runner.cue:
            self.has_begun, self._cards_flashed = runner.has_begun, 0
            self._cue_began = self.clock.read() - runner.spent
            if (game := self.session.game.describe()) != self._title_shown:
                self._title_shown = game
                self.query_one(TitleBar).set(self.session.title, game)
            self._show_aid()
            reply = await self._follow(runner.cue)
            if not self.is_in_use:
                return
            runner.reply(reply)
        self._go_to_summary()

    async def _follow(self, cue: Cue) -> Reply:
        match cue:
            case Work():
                await self.in_thread(cue.do, partial(self._show_work, cue.title) if cue.title else None)
            case Page():
                return await self._read(cue)
            case Announce(words, None):
                self.show_words(f"{words}\n\nEnter starts the stopwatch.")
                await self.wait_for_enter("")
            case Announce(words, seconds):
                self.show_words(words)
                await self.sleep_until(await self.paint() + (seconds or 0))
            case Flashes():
                return Reply(None, await self._flash(cue))
            case Deal() if cue.seconds:
                await self._deal(cue)
                return Reply(None, self.clock.read() - self._cue_began)
            case Ask():
                return await self._ask(cue)
            case Verdict():
                await self._give_verdict(cue)
            case Remark():
                self._remark(cue)
        return Reply(None)

    async def _read(self, page: Page) -> Reply:
        self.prompt_bar.tell(Text())
        self.show_page(lambda width, height: draw_page(page, width, self.look, height))
        if not page.modes:
            await self.wait_for_enter("Press Enter to start" if page.is_first else "Enter to go on")
            return Reply(None)
        pressed = await self.wait_for_enter(_OFFERS[page.modes[0]], other_keys="".join(_MODE_KEYS))
        return Reply(_MODE_KEYS.get(pressed))

    def _show_work(self, title: str, done: float) -> None:
        bar = meter(done, 40, self.look.accent, self.look.muted)
        words = Text.assemble((title, "bold"), "\n\nWorking out the answers for your game…\n\n", bar, f" {done:.0%}")
        self.show_page(lambda *_: words)

    def _show_view(self, view: Scene | Felt | None) -> None:
        if isinstance(view, Felt):
            self.show(lambda width, height: draw_table(view, self.session.game, width, height, self.look))
        elif view:
            self.show(partial(draw_scene, view, look=self.look))

    async def _flash(self, cue: Flashes) -> float:
        """Show each flash for its time, on a schedule that does not drift. Returns the seconds that it all took."""
        by_key = cue.flashes[0].seconds is None
        self.prompt_bar.ask(hint="Enter or any letter for the next" if by_key else "")
        started, due, deadline = None, 0.0, math.inf
        for flash in cue.flashes:
            self._flashed += 1
            self._cards_flashed += len(flash.cards)
            self.show(partial(draw_flash, flash, self._flashed, cue.scattered, look=self.look))
            if cue.on_stopwatch and not flash.cards:
                self.show_words("Count your cards.\n\nEnter stops the stopwatch.")
            painted = await self.paint()
            if started is None:
                started = due = painted
                deadline = math.inf if cue.allowed is None else started + cue.allowed
                self._stopwatch_from = started if cue.on_stopwatch else None
            if flash.seconds is None:
                await self.next_press(deadline, wary=False)
            else:
                due += flash.seconds
                await self.sleep_until(min(max(due, painted + SHORTEST_FLASH * flash.seconds), deadline))
            if self.clock.read() >= deadline:
                break
        self._stopwatch_from = None
        return self.clock.read() - (started or 0)

    async def _deal(self, cue: Deal) -> None:
        if cue.step.cards and self._shows_a_count:
            self._remark(Remark(""))
        self._show_view(cue.felt)
        await self.sleep_until(await self.paint() + cue.seconds - self.runner.spent)
        while self.clock.read() < self._dealer_waits_until:
            await self.sleep_until(self._dealer_waits_until)

    async def _ask(self, ask: Ask) -> Reply:
        bar, answering = self.prompt_bar, Answering(ask)
        self._show_view(ask.view)
        if ask.note and ask.form is not Form.TEXT:
            bar.tell(Text(f"! {ask.note}", f"bold {self.look.wrong}"))
        bar.ask(ask.prompt, answering)
        is_timed = ask.form is not Form.TEXT and self.session.has_clock
        bar.clock = (self.runner.spent, ask.allowed) if is_timed else None
        asked = self._cue_began = await self.paint() - self.runner.spent
        self.asked, self.takes_spaces = (asked, ask.allowed) if is_timed else None, ask.form is Form.TEXT
        if ask.form is Form.NUMBER:
            # Without the sign that was typed a moment early, the rest of the number would be another answer.
            answering.typed = self.keyboard.number_begun()
            bar.redraw()
        deadline, given = math.inf if ask.allowed is None else asked + ask.allowed, None
        is_wary = bool(ask.choices) or ask.default is not None
        while given is None and (press := await self.next_press(deadline, wary=is_wary)):
            given = answering.press(press.character)
            bar.redraw()
        self.asked, self.takes_spaces = None, False
        bar.ask()
        self._remark(Remark(""))
        if not press:
            return Reply(None, ask.allowed or 0)
        if answering.ended_without_enter:
            self.keyboard.ignore_enter_until(press.time + _HABITUAL_ENTER)
        return Reply(given, max(self.clock.read(press.time) - asked, 0))

    async def _give_verdict(self, cue: Verdict) -> None:
        verdict = self.look.verdict(cue.correct, cue.words)
        if cue.seconds is None:
            with self.felt.drawing_once():
                self._show_view(cue.scene)
                self.explain(verdict, cue.blocks, keep_felt=cue.scene is not None)
            await self.wait_for_enter()
        else:
            self.prompt_bar.tell(verdict)
            await self.sleep_until(await self.paint() + cue.seconds)
            self.prompt_bar.tell(Text())

    def _remark(self, cue: Remark) -> None:
        words = Text(cue.words, f"bold {self.look.accent}")
        self.prompt_bar.tell(words if cue.correct is None else self.look.verdict(cue.correct, cue.words))
        self._shows_a_count = cue.running_count is not None

    def _show_aid(self) -> None:
        status = self.runner.status
        self.felt.show_aid(status.aid)
        switches = [each.name for block in status.aid if isinstance(block, Switches) for each in block.switches]
        commands = "".join(SWITCH_KEYS[name].lower() for name in switches)
        if status.gives_hints and self.runner.has_begun:
            commands += "c" if status.has_clock else "i"
        if isinstance(ask := self.runner.cue, Ask) and ask.form is Form.CHOICE:
            commands = "".join(key for key in commands if not any(key in keys_of(each) for each in ask.choices))
        if (commands, self.runner.is_asking_to_leave) != (self._commands, self._esc_plays_on):
            self._commands, self._esc_plays_on = commands, self.runner.is_asking_to_leave
            self.refresh_bindings()

    def set_paused(self, paused: bool) -> None:
        if not (paused and isinstance(cue := self.runner.cue, Flashes) and cue.real_cards):
            super().set_paused(paused)

    def is_command(self, character: str) -> bool:
        return character in self._commands and not self.takes_spaces

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("leave", "play_on"):
            return self.runner.is_asking_to_leave == (action == "play_on")
        if action == "switch":
            return self.is_command(SWITCH_KEYS[str(parameters[0])].lower())
        if action == "count":
            return self.is_command("c") and self.session.has_clock
        return action != "hint" or self.is_command("i")

    def action_hint(self) -> None:
        if not (self.paused or self.felt.is_explaining) and (hint := self.runner.hint()):
            self._remark(hint)
            self._show_aid()
            self.felt.redraw()
            is_dealing = isinstance(self.runner.cue, Deal)
            self._dealer_waits_until = self.clock.read() + _HINT_SECONDS if is_dealing else 0

    def action_count(self) -> None:
        self.action_hint()

    def action_switch(self, name: str) -> None:
        self.runner.switch(name)
        self._show_aid()

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if name := message.meta.get("switch"):
            message.prevent_default()
            self.action_switch(name)

    def draw_status(self, width: int) -> Text:
        status, look = self.runner.status, self.look
        if status.unsaved:
            return spread(Text(f"UNSAVED: {status.unsaved}", f"bold {look.wrong}"), Text(), width)
        figures = Text("   ").join(
            Text.assemble((f"{label} " if label else "", look.muted), value) for label, value in status.figures
        )
        if status.progress is not None:
            figures = Text.assemble(meter(status.progress, width // 5, look.accent, look.muted), " ", figures)
        gauges = Text()
        if self._stopwatch_from is not None:
            seconds = self.clock.read() - self._stopwatch_from
            gauges = Text.assemble(("Stopwatch ", look.muted), (f"{seconds:.1f}s   ", "bold"))
        elif status.penetration is not None:
            dealt = status.penetration + self._cards_flashed / self.session.game.cards
            gauges = Text.assemble(("Shoe ", look.muted), meter(dealt, 8, "", look.muted), f" {dealt:3.0%}   ")
        used = status.seconds + (self.clock.read() - self._cue_began if status.is_running else 0)
        if not status.has_clock:
            gauges.append("Learning", look.muted)
        elif status.time_limit is None:
            gauges.append(format_clock(used))
        else:
            left = max(status.time_limit - used, 0)
            gauges.append(f"{format_clock(math.ceil(left))} left", f"bold {look.wrong}" if left < 10 else "")
        return spread(figures, gauges, width)

    def _may_pause(self) -> bool:
        """If not, the user is told why."""
        if why := self.runner.status.why_no_pause:
            self._remark(Remark(why))
        return not why

    def action_pause(self) -> None:
        if self.paused or self._may_pause():
            super().action_pause()

    def open_help(self) -> None:
        if self._may_pause():
            is_shut = self.session.is_closed_book and self.runner.has_begun
            self.app.push_screen(HelpScreen(self.GUIDE, has_glossary=not is_shut))

    def on_paused(self) -> None:
        self.runner.pause()

    def action_play_on(self) -> None:
        self.action_leave()

    def action_leave(self) -> None:
        if self.app.screen is not self:
            return
        self.workers.cancel_node(self)
        self.runner.ask_to_leave(self.clock.read() - self._cue_began)
        if self.runner.cue:
            self._cue_began = self.clock.read() - self.runner.spent  # The next Esc may come before the restart.
            self.restart()
        else:
            self._go_to_summary()

    def _go_to_summary(self) -> None:
        """Or straight back if nothing was answered. Help that was opened at the last moment is closed first."""
        from trainer.tui.screens.summary import SummaryScreen  # The first card does not wait for it.

        summary = self.runner.summary
        while self.app.screen is not self:
            self.app.pop_screen()
        if summary:
            self.app.switch_screen(SummaryScreen(summary, self._again))
        else:
            self.cutcard.leave()
        if summary and summary.placed_stage:
            self.cutcard.use(self.cutcard.settings.changed(start_at=summary.placed_stage))
        self.cutcard.cover_if_too_small()

    def on_unmount(self) -> None:
        """Quitting the program keeps the round in hand too."""
        try:
            self.runner.leave()
        except CutcardError as error:
            self.cutcard.complain(error)
