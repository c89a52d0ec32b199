"""Shows a session's cues and returns the user's replies. No rule of any drill is here."""

import math
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from trainer.app import CutcardError
from trainer.app.play.answers import Given
from trainer.app.play.cues import Announce, Ask, Deal, Felt, Flashes, Form, Mode, Page, Scene, Switches, Verdict
from trainer.app.play.live import LiveSession, Shown
from trainer.app.spelling import format_clock
from trainer.display.explanations import draw_page
from trainer.display.pictures import Picture
from trainer.display.scenes import draw_flash, draw_scene
from trainer.display.table import draw_table
from trainer.display.teaching import SWITCH_KEYS
from trainer.tui.answering import Answering
from trainer.tui.screens.base import HelpScreen
from trainer.tui.screens.timed import TICK, TimedScreen
from trainer.tui.widgets.canvas import Canvas, meter, spread

# A flash that was painted late is cut short to catch up, but never below this share of its time.
SHORTEST_FLASH = 0.8
_HINT_SECONDS = 2.5  # For which the dealer waits while a hint is read.
_HABITUAL_ENTER = 0.6  # An Enter this soon after an answer that needed none belongs to that answer.
_MODE_KEYS = {Mode.LEARN: "l", Mode.TEST: "t"}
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
    DEFAULT_CSS = "SessionScreen #status { height: 1; padding: 0 1; }"
    BINDINGS = [
        Binding("escape", "leave", "Leave"),
        Binding("escape", "play_on", "Play on"),
        Binding("i,I", "hint", "Hint"),
        Binding("c,C", "count", "Count"),
        *(Binding(f"{key},{key.lower()}", f"switch('{name}')", show=False) for name, key in SWITCH_KEYS.items()),
    ]

    def __init__(self, live: LiveSession) -> None:
        super().__init__()
        self.live, self._update = live, live.update()
        self._cue_began = self._dealer_waits_until = 0.0
        self._flashed = self._cards_flashed = 0
        self._stopwatch_from: float | None = None
        self._asked: tuple[float, float | None] | None = None  # When a timed question went up, and its seconds.
        self._status = Canvas(self._draw_status, id="status")

    def compose_body(self) -> ComposeResult:
        yield from (self._status, self.page, self.felt, self.prompt_bar)

    def on_mount(self) -> None:
        self.set_interval(TICK, self._tick)
        self.run_worker(self._run())

    def _tick(self) -> None:
        if self._draw_status(*self._status.size) != self._status.picture:
            self._status.redraw()
        if self._asked and not self.paused:
            self.prompt_bar.clock = self.clock.read() - self._asked[0], self._asked[1]
            self.prompt_bar.redraw()

    async def _run(self) -> None:
        live = self.live
        try:
            while not live.is_over:
                self._show_update()
                self._cue_began, self._cards_flashed = self.clock.read() - self._update.spent.seconds, 0
                given, seconds = Given(), 0.0
                if work := live.work:
                    await self.in_thread(work.do, partial(self._show_work, work.title) if work.title else None)
                elif self._update.cue:
                    given, seconds = await self._follow(self._update.cue)
                if not self.is_in_use:
                    return
                live.reply(given, seconds)
            self._go_to_summary()
        except CutcardError as error:
            words = Text.assemble((f"{error.title}\n\n", "bold"), str(error))
            self.show_page(lambda *_: words)
            await self.wait_for_enter("Enter to go back")
            self.action_leave()

    async def _follow(self, cue: Shown) -> tuple[Given, float]:
        """Returns the answer, and the seconds that it took."""
        match cue:
            case Page():
                return await self._read(cue), 0
            case Announce(words, None):
                self.show_words(f"{words}\n\nEnter starts the stopwatch.")
                await self.wait_for_enter("")
            case Announce(words, seconds):
                self.show_words(words)
                await self.sleep_until(await self.paint() + (seconds or 0))
            case Flashes():
                return Given(), await self._flash(cue)
            case Deal():
                await self._deal(cue)
                return Given(), self.clock.read() - self._cue_began
            case Ask():
                return await self._ask(cue)
            case Verdict(seconds=None):
                self.turn_to(page=False)
                self.felt.explain(self.look.verdict(cue.correct, cue.words), cue.blocks, cue.scene)
                await self.wait_for_enter()
            case Verdict(correct, words, seconds):
                self.prompt_bar.tell(self.look.verdict(correct, words))
                await self.sleep_until(await self.paint() + (seconds or 0))
        return Given(), 0

    async def _read(self, page: Page) -> Given:
        self.prompt_bar.tell(Text())
        self.show_page(lambda width, height: draw_page(page, width, self.look, height))
        if not page.modes:
            await self.wait_for_enter("Press Enter to start" if page.is_first else "Enter to go on")
            return Given()
        keys = "".join(_MODE_KEYS[mode] for mode in page.modes)
        pressed = await self.wait_for_enter(_OFFERS[page.modes[0]], other_keys=keys)
        return Given(choice=keys.index(pressed) if pressed in keys else 0)

    def _show_work(self, title: str, done: float) -> None:
        bar = meter(done, 40, self.look.accent, self.look.muted)
        words = Text.assemble((title, "bold"), "\n\nWorking out the answers for your game…\n\n", bar, f" {done:.0%}")
        self.show_page(lambda *_: words)

    def _show_view(self, view: Scene | Felt | None) -> None:
        if isinstance(view, Felt):
            self.show(partial(draw_table, view, self._update.sign, look=self.look))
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
        self._show_view(cue.felt)
        await self.sleep_until(await self.paint() + cue.seconds - self._update.spent.seconds)
        while self.clock.read() < self._dealer_waits_until:
            await self.sleep_until(self._dealer_waits_until)

    async def _ask(self, ask: Ask) -> tuple[Given, float]:
        bar, answering = self.prompt_bar, Answering(ask)
        self._show_view(ask.view)
        if ask.note and ask.form is not Form.TEXT:
            bar.tell(Text(f"! {ask.note}", f"bold {self.look.wrong}"))
        bar.ask(ask.prompt, answering)
        is_timed = ask.form is not Form.TEXT and self._update.status.has_clock
        bar.clock = (self._update.spent.seconds, ask.allowed) if is_timed else None
        asked = self._cue_began = await self.paint() - self._update.spent.seconds
        self._asked, self.takes_spaces = (asked, ask.allowed) if is_timed else None, ask.form is Form.TEXT
        if ask.form is Form.NUMBER:
            # Without the sign that was typed a moment early, the rest of the number would be another answer.
            answering.typed = self.keyboard.number_begun()
            bar.redraw()
        deadline, given = math.inf if ask.allowed is None else asked + ask.allowed, None
        is_wary = bool(ask.choices) or ask.default is not None
        while given is None and (press := await self.next_press(deadline, wary=is_wary)):
            given = answering.press(press.character)
            bar.redraw()
        self._asked, self.takes_spaces = None, False
        bar.ask()
        if not (press and given):
            return Given(), ask.allowed or 0
        if answering.ended_without_enter:
            self.keyboard.no_enter_until = press.time + _HABITUAL_ENTER
        return given, max(self.clock.read(press.time) - asked, 0)

    def _show_update(self) -> None:
        """All but the cue itself."""
        was_leaving, commands = self._update.status.is_asking_to_leave, self.commands
        self._update = update = self.live.update()
        status = update.status
        self.title, self.sub_title = status.title, status.game
        self.prompt_bar.tell(self._draw_remark())
        self.felt.show_aid(status.aid)
        switches = [each.name for block in status.aid if isinstance(block, Switches) for each in block.switches]
        keys = [SWITCH_KEYS[name].lower() for name in switches]
        if status.gives_hints and update.has_begun:
            keys.append("c" if status.has_clock else "i")
        is_choice = isinstance(update.cue, Ask) and update.cue.form is Form.CHOICE
        self.commands = "".join(key for key in keys if not (is_choice and key in "".join(update.keys)))
        if (commands, was_leaving) != (self.commands, status.is_asking_to_leave):
            self.refresh_bindings()

    def _draw_remark(self) -> Text:
        if not (remark := self._update.remark):
            return Text()
        if remark.correct is None:
            return Text(remark.words, f"bold {self.look.accent}")
        return self.look.verdict(remark.correct, remark.words)

    def set_paused(self, paused: bool) -> None:
        if paused and isinstance(cue := self._update.cue, Flashes) and cue.real_cards:
            return
        if paused and not self.is_reading:
            self.live.pause()
            self._update = self.live.update()  # It counts the breaks.
        super().set_paused(paused)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("leave", "play_on"):
            return self._update.status.is_asking_to_leave == (action == "play_on")
        if action == "switch":
            return self.is_command(SWITCH_KEYS[str(parameters[0])].lower())
        if action == "count":
            return self.is_command("c") and self._update.status.has_clock
        return action != "hint" or self.is_command("i")

    def action_hint(self) -> None:
        if not (self.paused or self.felt.is_explaining):
            self.live.hint()
            self._show_update()
            self.felt.redraw()
            is_dealing = isinstance(self._update.cue, Deal)
            self._dealer_waits_until = self.clock.read() + _HINT_SECONDS if is_dealing else 0

    action_count = action_hint

    def action_switch(self, name: str) -> None:
        self.live.switch(name)
        self._show_update()

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if name := message.meta.get("switch"):
            message.prevent_default()
            self.action_switch(name)

    def _draw_status(self, width: int, _height: int) -> Picture:
        status, look = self._update.status, self.look
        if not self._update.has_begun:
            return Picture()
        if status.unsaved:
            return Picture([spread(Text(f"UNSAVED: {status.unsaved}", f"bold {look.wrong}"), Text(), width)])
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
            dealt = status.penetration + self._cards_flashed / self._update.cards
            gauges = Text.assemble(("Shoe ", look.muted), meter(dealt, 8, "", look.muted), f" {dealt:3.0%}   ")
        used = status.seconds + (self.clock.read() - self._cue_began if status.is_running else 0)
        if not status.has_clock:
            gauges.append("Learning", look.muted)
        elif status.time_limit is None:
            gauges.append(format_clock(used))
        else:
            left = max(status.time_limit - used, 0)
            gauges.append(f"{format_clock(math.ceil(left))} left", f"bold {look.wrong}" if left < 10 else "")
        return Picture([spread(figures, gauges, width)])

    def _may_pause(self) -> bool:
        """If not, the user is told why."""
        if not (may := self.live.may_pause()):
            self._show_update()
        return may

    def action_pause(self) -> None:
        if self.paused or self._may_pause():
            super().action_pause()

    def open_help(self) -> None:
        if self._may_pause():
            status = self._update.status
            guide = _TABLE_GUIDE if status.is_table else _DRILL_GUIDE
            self.app.push_screen(HelpScreen(guide, has_glossary=not status.is_closed_book))

    def action_leave(self) -> None:
        if self.app.screen is not self:
            return
        self.workers.cancel_node(self)
        self.live.ask_to_leave(self.clock.read() - self._cue_began)
        if self.live.is_over:
            self._go_to_summary()
        else:
            self._show_update()  # The next Esc may come before the restart.
            self._cue_began = self.clock.read() - self._update.spent.seconds
            self._asked, self.takes_spaces = None, False
            self.show(self.felt_picture)
            self.set_paused(False)
            self.run_worker(self._run())

    action_play_on = action_leave

    def _go_to_summary(self) -> None:
        """Or straight back if nothing was answered. Help that was opened at the last moment is closed first."""
        from trainer.tui.screens.summary import SummaryScreen  # The first card does not wait for it.

        while self.app.screen is not self:
            self.app.pop_screen()
        if summary := self.live.summary():
            self.app.switch_screen(SummaryScreen(summary))
        else:
            self.app.leave()
        self.app.cover_if_too_small()

    def on_unmount(self) -> None:
        """Quitting the program keeps the round in hand too."""
        with self.app.complaining():
            self.live.leave()
