"""Plain questions about the user's table, and then what that game is worth. The first start asks them all."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from trainer.app import InputError
from trainer.app.play.starts import PlayLesson
from trainer.app.settings.setup import (
    ASK_AGAIN,
    SetupAnswer,
    SetupEnding,
    SetupStep,
    read_lessons_ahead,
    save_setup,
    setup_step,
)
from trainer.app.spelling import parse_cards
from trainer.display.cards import Size, draw_cards
from trainer.display.look import ON_FELT_GOLD, ON_FELT_MUTED, Look
from trainer.display.pictures import Picture, beside, stacked
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.timing import ENTER, Keyboard, now
from trainer.tui.widgets.canvas import Canvas

_ANOTHER, _AGAIN = SetupAnswer("Another amount", "another"), SetupAnswer("Change my answers", "again")
# A press this soon after a question was put was meant for the one before.
READING_SECONDS = 0.25
_SHOE_WIDTH = 24


def _picture(choice: SetupAnswer, table: int, look: Look) -> Text:
    if choice.dealt is not None:
        dealt = round(choice.dealt * _SHOE_WIDTH)
        return Text.assemble("▆" * dealt, ("┃", f"bold {look.wrong}"), "░" * (_SHOE_WIDTH - dealt))
    if choice.seats is not None:
        return Text("you " + "● " * (choice.seats - 1) + "· " * (table - choice.seats))
    return Text()


class WelcomeScreen(WorkingScreen):
    TITLE = None
    BANNER = "Welcome to Cutcard", "A blackjack card-counting trainer"
    GUIDE = """\
↑ ↓ Enter  choose an answer
←          go back a question
Esc        leave; a game that you have stays as it is

"I don't know" takes the poor end of what is common, and is
shown as assumed. Settings changes any of it."""
    DEFAULT_CSS = """
    WelcomeScreen #banner { height: 25%; min-height: 5; }
    WelcomeScreen.-crowded #banner { display: none; }
    WelcomeScreen .page > * { max-width: 88; }
    WelcomeScreen OptionList { height: auto; margin-top: 1; }
    WelcomeScreen Input { margin-top: 1; }
    WelcomeScreen #status { padding: 0; }
    """
    BINDINGS = [Binding("escape", "leave", "Leave"), Binding("left,backspace", "back", "Back", key_display="←")]

    _settling = False

    def __init__(self) -> None:
        super().__init__()
        self._trail: list[dict[str, str]] = []  # The answers at each step, to go back through.
        self._step: SetupStep | None = None
        self.keyboard, self._chosen = Keyboard(), ""

    def compose_body(self) -> ComposeResult:
        yield Canvas(self._draw_banner, id="banner", classes="felt")
        with VerticalScroll(classes="page", can_focus=False):
            yield from (Static(id="words"), OptionList(), Input(compact=True, max_length=200), Static(id="status"))

    def on_mount(self) -> None:
        self._go_on({})
        self.run_worker(self._take_choices(), group="choices")
        if not self._settling:
            self.call_after_refresh(self.run_worker, read_lessons_ahead, group="read", thread=True, exit_on_error=False)

    def _draw_banner(self, width: int, height: int) -> Picture:
        size = next(size for size in Size if size.value[1] + 2 <= height or size is Size.SMALL)
        cards, (name, about) = draw_cards(parse_cards("As Kh"), size, self.look), self.BANNER
        words = stacked([Picture.of([name], f"bold {ON_FELT_GOLD}"), Picture.of([about], ON_FELT_MUTED)], gap=1)
        return beside([cards, words], gap=5).placed(width, height)

    # Showing

    def _show(self, step: SetupStep | SetupEnding) -> None:
        self.stop_work()
        self._step = step if isinstance(step, SetupStep) else None
        self.set_class(not self._step and self.app.size.height < 32, "-crowded")
        if isinstance(step, SetupEnding):
            self._show_ending(step)
        elif step.answers:
            self._write(f"{step.place}: {step.prompt}" if step.place else step.prompt, step.words)
            dont_know_first = sorted(step.answers, key=lambda each: each.answer != "")
            self._offer([*dont_know_first, *([_ANOTHER] if step.example else [])], step.offered)
        else:
            self._ask_typed(step.prompt, step.words)

    def _show_ending(self, ending: SetupEnding) -> None:
        from trainer.app.settings.worth import setup_worth  # Kept out of start-up.

        table = Text("\n".join(ending.table), self.look.muted)
        if ending.changes.lines:
            table.append(f"\n{ending.changes.heading}. {'; '.join(ending.changes.lines)}", self.look.accent)

        def show(headline: str, is_playable: bool | None, details: list[str]) -> None:
            heading = headline if is_playable is None else self.look.verdict(is_playable, headline)
            self._write(heading, Text.assemble("\n".join(details), "\n\n", table))

        show(ending.heading, None, ["You need not wait for the figure."])
        self._offer([*ending.ways, _AGAIN])
        self.work("Simulating your game", partial(setup_worth, self._trail[-1]), lambda worth: show(*worth))

    def _write(self, heading: Text | str, words: Text | str) -> None:
        heading = Text.assemble(heading, style=f"bold {self.look.accent}")
        self.write("words", Text.assemble(heading, "\n\n", words))

    def _offer(self, choices: Sequence[SetupAnswer], offered: str = "") -> None:
        menu, answers = self.query_one(OptionList), [choice.answer for choice in choices]
        table, width = max(each.seats or 0 for each in choices), max(len(each.label) for each in choices)
        labels = (Text.assemble(f" {each.label:<{width}}  ", _picture(each, table, self.look)) for each in choices)
        menu.set_options(map(Option, labels, [f"={answer}" for answer in answers]))
        menu.highlighted = answers.index(offered) if offered in answers else 0
        menu.display, self.query_one(Input).display = True, False
        self.set_focus(menu)
        self.keyboard.painted(now() + (READING_SECONDS if self._settling or self._trail[-1] else 0))

    def _ask_typed(self, heading: str, words: str) -> None:
        self._write(heading, f"{words} Then press Enter.")
        typed = self.query_one(Input)
        typed.value, typed.display, self.query_one(OptionList).display = "", True, False
        self.set_focus(typed)
        self.keyboard.painted(now() + READING_SECONDS)

    # Answering

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._chosen = (event.option_id or "").removeprefix("=")
        self.keyboard.press(ENTER, event.time)

    async def _take_choices(self) -> None:
        """A double tap, a held key or type-ahead is no answer to a question that was never seen."""
        while True:
            if await self.keyboard.next(3600, wary=True) and self.is_in_use:
                self._choose(self._chosen)

    def _choose(self, answer: str) -> None:
        if self._step and answer == _ANOTHER.answer:
            self._ask_typed(self._step.prompt, f"Type it, such as {self._step.example}.")
        elif self._step:
            self._go_on(self._trail[-1] | {self._step.name: answer})
        elif answer == _AGAIN.answer:
            self._trail = [] if self._settling else [{}]
            self._go_on({} if self._settling else ASK_AGAIN)
        else:
            self._finish(then_start=answer)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._step and event.input.display and event.value.strip():
            self._go_on(self._trail[-1] | {self._step.name: event.value.strip()})

    def _go_on(self, answers: dict[str, str]) -> None:
        try:
            step = setup_step(answers, self._settling)
        except InputError as error:
            self.say(self.look.verdict(False, str(error)))
            return
        self._trail.append(answers)
        if step:
            self._show(step)
        else:
            self._finish()

    def action_back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self._go_on(self._trail.pop())

    def action_leave(self) -> None:
        self._finish(leaving=True)

    def _finish(self, *, leaving: bool = False, then_start: str = "") -> None:
        if not self.is_in_use:
            return
        with self.app.complaining():
            save_setup(self._trail[-1], self._settling, leaving)
        if self._settling:
            self.app.leave()
        else:
            self.app.switch_screen(self.app.screen_for("home"))
        if then_start:
            self.app.start(PlayLesson(then_start))


class AssumedScreen(WelcomeScreen):
    """Asks only about what is assumed, and then goes back to the screen below."""

    BANNER = "Your table", "Confirm or change what is assumed"
    _settling = True
