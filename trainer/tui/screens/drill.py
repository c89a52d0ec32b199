"""Runs a session of questions: the ready page, flashes, answers and feedback."""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from rich.text import Text

from trainer.display.explanations import draw_verdict
from trainer.display.ready import draw_part, draw_ready
from trainer.display.scenes import draw_flash, draw_scene
from trainer.engine.cards import DECK_SIZE
from trainer.files.spellings import format_clock
from trainer.practice.questions import Question, Result
from trainer.practice.scenes import Scene
from trainer.practice.session import Part, Session
from trainer.tui.screens.quiz import QuizScreen
from trainer.tui.widgets.canvas import meter, spread
from trainer.tui.widgets.title_bar import TitleBar

RIGHT_SECONDS, NOTE_SECONDS, ANNOUNCEMENT_SECONDS = 0.35, 0.8, 1.6
# A flash that was painted late is cut short to catch up, but never below this share of its time.
SHORTEST_FLASH = 0.8


class DrillScreen(QuizScreen):
    GUIDE = """\
Numbers    type them, then Enter: 3, +3, -2, 1.5
H S D P R  hit, stand, double, split, surrender
Y N        take or decline insurance
Enter      start, turn a card, or go on after a miss
↑ ↓        scroll a long page or explanation
Space      pause, and hide the cards
Esc        leave; your answers so far are kept

A time-out is a miss. The clocks stop while you read."""

    def __init__(self, session: Session, again: Callable[[], None] | None = None) -> None:
        super().__init__(again)
        self.session = session
        self.question: Question | None = None
        self._penetration: float | None = None
        self._flashed = 0
        self._stopwatch_from: float | None = None

    async def run(self) -> None:
        session = self.session
        self.query_one(TitleBar).set(session.title, session.part.table.describe())
        await self.work_on(Text(session.title, "bold"), session.prepare)
        self.show_page(await asyncio.to_thread(draw_ready, session, self.look))
        await self.wait_for_enter("Press Enter to start", typed_ahead=not session.notices)
        self.begin(session)
        self.show(None)
        introduced: list[Part] = [] if len(session.parts) > 1 else [session.part]
        while self._time_left() > 0 and (question := await self._next_question()):
            if not any(part is session.part for part in introduced):
                introduced.append(session.part)
                await self._introduce(session.part)
            if result := await self._put(question):
                self.save()
                await self._give_feedback(result)
        self.finish(finished=True)

    def _time_left(self) -> float:
        return (self.session.time_limit or math.inf) - self.drill_clock.read()

    async def _next_question(self) -> Question | None:
        self.drill_clock.hold("dealing")
        self.question = await asyncio.to_thread(self.session.next_question)
        self.drill_clock.hold("dealing", False)
        return self.question

    async def _introduce(self, part: Part) -> None:
        self.query_one(TitleBar).set(self.session.title, part.table.describe())
        if part.title:
            self.prompt_bar.tell(Text())
            self.show_page(await asyncio.to_thread(draw_part, part, self.look))
            await self.wait_for_enter()

    async def _put(self, question: Question) -> Result | None:
        """Show and ask one question. None if the drill's time ran out before it could be asked."""
        table = self.session.part.table
        scene = question.scene(table)
        self._penetration = None if scene.penetration is None else float(scene.penetration)
        if scene.announcement:
            self.show_words(scene.announcement)
            await (self.wait_for_enter("") if question.on_stopwatch else self.linger(ANNOUNCEMENT_SECONDS))
        flash_seconds = await self._flash(scene, timed=question.on_stopwatch) if scene.flashes else 0
        if self._time_left() <= 0:
            return None
        self.show(partial(draw_scene, scene, look=self.look))
        allowed = min(self.session.part.answer_time or math.inf, self._time_left())
        given, seconds = await self.ask(
            question.prompt, question.choices(table), allowed if allowed < math.inf else None
        )
        if question.reveal_prompt and given is not None:
            question = await self.ask_text(question.reveal_prompt, partial(question.revealed, table=table))
        cards = sum(len(flash.cards) for flash in scene.flashes)
        pace = flash_seconds / cards if cards else None
        return self.session.answer(question, given, flash_seconds if question.on_stopwatch else seconds, pace)

    async def _flash(self, scene: Scene, *, timed: bool) -> float:
        """Show each flash for its time, on a schedule that does not drift. Returns the seconds that cards were up."""
        by_key = scene.flashes[0].seconds is None
        self.prompt_bar.ask(hint="Enter or any letter for the next" if by_key else "")
        started, due, lulls = None, 0.0, 0.0
        for flash in scene.flashes:
            if self._time_left() <= 0:
                break
            self._flashed += 1
            self.show(partial(draw_flash, flash.cards, self._flashed, scene.scattered, look=self.look))
            if by_key and not flash.cards:
                self.show_words("Count your cards.\n\nEnter stops the stopwatch.")
            if self._penetration is not None:
                self._penetration += len(flash.cards) / (self.session.part.table.rules.decks * DECK_SIZE)
            painted = await self.paint()
            if started is None:
                started = due = painted
                self._stopwatch_from = started if timed else None
            if flash.seconds is None:
                await self.next_press(painted + self._time_left(), wary=False)
            else:
                due += flash.seconds
                lulls += 0 if flash.cards else flash.seconds
                await self.sleep_until(
                    min(max(due, painted + SHORTEST_FLASH * flash.seconds), painted + self._time_left())
                )
        self._stopwatch_from = None
        return self.clock.read() - (started or 0) - lulls

    async def _give_feedback(self, result: Result) -> None:
        verdict = draw_verdict(result, self.look)
        if result.question.on_stopwatch:
            verdict.append(f"  {result.seconds:.1f} seconds", "bold")
        if result.grade.correct:
            self.prompt_bar.tell(verdict)  # It stays up through the next question.
            await self.linger(NOTE_SECONDS if result.grade.note else RIGHT_SECONDS)
        else:
            self.prompt_bar.tell(Text())
            self.explain(verdict, result.explain(), keep_felt=not result.question.scene(result.table).flashes)
            await self.wait_for_enter()

    def draw_status(self, width: int) -> Text:
        session, look = self.session, self.look
        asked, left = len(session.results), self._time_left()
        progress = Text.assemble(
            meter(asked / session.planned, width // 5, look.accent, look.muted),
            f" {asked}/{session.planned}",
            ("   Streak ", look.muted),
            (str(session.streak), f"bold {look.accent}" if session.streak >= 5 else ""),
            ("   UNSAVED" if self.recorder and self.recorder.problem else "", f"bold {look.wrong}"),
        )
        gauges = Text()
        if self._penetration is not None:
            shoe = meter(self._penetration, 8, "", look.muted)
            gauges = Text.assemble(("Shoe ", look.muted), shoe, f" {self._penetration:3.0%}   ")
        if self._stopwatch_from is not None:
            gauges = Text.assemble(
                ("Stopwatch ", look.muted), (f"{self.clock.read() - self._stopwatch_from:.1f}s   ", "bold")
            )
        if left < math.inf:
            gauges.append(f"{format_clock(math.ceil(max(left, 0)))} left", f"bold {look.wrong}" if left < 10 else "")
        else:
            gauges.append(format_clock(self.drill_clock.read()))
        return spread(progress, gauges, width)
