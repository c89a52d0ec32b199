"""Plain questions about the user's table, and then what that game is worth. The first start asks them all."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from trainer.blackjack.engine.cards import parse_cards
from trainer.coach.course import FREE_PLAY, PLACEMENT
from trainer.display.cards import Size, draw_card
from trainer.display.look import ON_FELT_GOLD, ON_FELT_MUTED
from trainer.display.pictures import Picture, beside, stacked
from trainer.display.setup import draw_choices
from trainer.errors import CutcardError, InputError
from trainer.practice.catalogue.listing import load_listing
from trainer.settings.model import Settings
from trainer.setup.answers import Step, answered, changes_to_save, has_a_game, next_step, replaced, save_answers
from trainer.setup.game_changes import HEADING
from trainer.setup.questions import Choice
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.shell import Place
from trainer.tui.timing import ENTER, Keyboard, now
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.key_bar import KeyBar

_ASK, _TYPE, _SKIP, _DONE, _AGAIN = "ask", "type", "skip", "done", "again"
# A press this soon after a question was put was meant for the one before.
READING_SECONDS = 0.25


class WelcomeScreen(WorkingScreen):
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

    def __init__(self, *, settling: bool = False) -> None:
        """`settling` asks only about what is assumed, and then goes back to the screen below."""
        super().__init__()
        self._settling = settling
        self._trail: list[dict[str, str]] = [{}] if settling else []  # The answers at each step, to go back through.
        self._step: Step | None = None
        self._keyboard, self._chosen = Keyboard(), ""

    def compose(self) -> ComposeResult:
        yield Canvas(self._draw_banner, id="banner", classes="felt")
        with VerticalScroll(classes="page", can_focus=False):
            yield from (Static(id="words"), OptionList(), Input(compact=True, max_length=200), Static(id="status"))
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()
        self.run_worker(self._take_choices(), group="choices")
        if not self._settling:
            self.call_after_refresh(self.run_worker, self._read_lessons, group="read", thread=True, exit_on_error=False)

    def _read_lessons(self) -> None:
        """The home screen will need them, and they can be read while the user reads."""
        load_listing(self.cutcard.settings.changed(welcomed=True, cautious=True))

    def _draw_banner(self, width: int, height: int) -> Picture:
        size = next(size for size in Size if size.value[1] + 2 <= height or size is Size.SMALL)
        cards = beside(draw_card(card, size, self.look) for card in parse_cards("As Kh"))
        name, about = "Welcome to Cutcard", "A blackjack card-counting trainer"
        if self._settling:
            name, about = "Your table", "Confirm or change what is assumed"
        words = stacked([Picture.of([name], f"bold {ON_FELT_GOLD}"), Picture.of([about], ON_FELT_MUTED)], gap=1)
        return beside([cards, words], gap=5).placed(width, height)

    # Showing

    @property
    def _answers(self) -> dict[str, str]:
        return self._trail[-1] if self._trail else {}

    def _show(self) -> None:
        self.stop_work()
        self._step = next_step(self._answers, self.cutcard.settings, settling=self._settling) if self._trail else None
        self.set_class(bool(self._trail) and not self._step and self.app.size.height < 32, "-crowded")
        if self._step:
            self._show_question(self._step)
        elif self._trail:
            self._show_ending(answered(self._answers, self.cutcard.settings))
        else:
            self._write("First, your table", "Every answer here is worked out for the table that you mean to play at.")
            ways = {"Ask me: it takes about a minute": _ASK, "I know the shorthand for my rules": _TYPE}
            self._offer([Choice(*way) for way in (ways | {"Skip this for now": _SKIP}).items()])

    def _show_question(self, step: Step) -> None:
        question = step.question
        self._write(f"{step.number} of {step.total}: {question.prompt}", question.how_to_tell)
        *known, dont_know = question.choices
        self._offer([dont_know, *known, *([Choice("Another amount", _TYPE)] if question.example else [])], step.offered)

    def _show_ending(self, settings: Settings) -> None:
        from trainer.setup.worth import (
            Worth,
            describe_table,
            game_worth,  # Kept out of start-up.
        )

        table = Text("\n".join(describe_table(settings)), self.look.muted)
        if changes := replaced(self._answers, self.cutcard.settings):
            table.append(f"\n{HEADING}. {'; '.join(changes)}", self.look.accent)

        def show(worth: Worth) -> None:
            is_playable, headline = worth.is_playable, worth.headline
            heading = headline if is_playable is None else self.look.verdict(is_playable, headline)
            self._write(heading, Text.assemble("\n".join(worth.details), "\n\n", table))

        ways = {
            "Start the course": _DONE,
            "I have played before: find where I should start": PLACEMENT,
            "Play a few hands first": FREE_PLAY,
        }
        ways = {"Save and go back": _DONE} if self._settling else ways
        self._write("What this game is worth", Text.assemble("You need not wait for the figure.\n\n", table))
        self._offer([Choice(*way) for way in (ways | {"Change my answers": _AGAIN}).items()])
        self.work("Simulating your game", partial(game_worth, settings), show)

    def _write(self, heading: Text | str, words: Text | str) -> None:
        heading = Text.assemble(heading, style=f"bold {self.look.accent}")
        self.query_one("#words", Static).update(Text.assemble(heading, "\n\n", words))

    def _offer(self, choices: Sequence[Choice], offered: str = "") -> None:
        menu, answers = self.query_one(OptionList), [choice.answer for choice in choices]
        menu.set_options(map(Option, draw_choices(choices, self.look), [f"={answer}" for answer in answers]))
        menu.highlighted = answers.index(offered) if offered in answers else 0
        menu.display, self.query_one(Input).display = True, False
        self.set_focus(menu)
        self._keyboard.painted(now() + (READING_SECONDS if self._trail else 0))

    def _ask_typed(self, heading: str, words: str, example: str) -> None:
        self._write(heading, f"{words}, such as {example}, and press Enter.")
        typed = self.query_one(Input)
        typed.value, typed.display, self.query_one(OptionList).display = "", True, False
        self.set_focus(typed)
        self._keyboard.painted(now() + READING_SECONDS)

    # Answering

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._chosen = (event.option_id or "").removeprefix("=")
        self._keyboard.press(ENTER, event.time)

    async def _take_choices(self) -> None:
        """A double tap, a held key or type-ahead is no answer to a question that was never seen."""
        while True:
            if await self._keyboard.next(3600, wary=True) and self.is_in_use:
                self._choose(self._chosen)

    def _choose(self, answer: str) -> None:
        if self._step and answer == _TYPE:
            self._ask_typed(self._step.question.prompt, "Type it", self._step.question.example)
        elif self._step:
            self._answer(self._step.question.name, answer)
        elif answer == _TYPE:
            self._ask_typed("Your rules", "Type them", "6D H17 DAS LS")
        elif answer in (_ASK, _AGAIN):
            self._trail = [{}]
            self._show()
        else:
            self._finish(self._answers, then_start="" if answer in (_SKIP, _DONE) else answer)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input.display and event.value.strip():
            self._answer(self._step.question.name if self._step else "rules", event.value.strip())

    def _answer(self, name: str, answer: str) -> None:
        answers = self._answers | {name: answer}
        try:
            answered(answers, self.cutcard.settings)
        except InputError as error:
            self.say(self.look.verdict(False, str(error)))
        else:
            self._trail.append(answers)
            self._show()

    def action_back(self) -> None:
        if len(self._trail) > self._settling:
            self._trail.pop()
            self._show()

    def action_leave(self) -> None:
        self._finish({} if self._settling or has_a_game(self.cutcard.settings) else self._answers)

    def _finish(self, answers: dict[str, str], then_start: str = "") -> None:
        if not self.is_in_use:
            return
        try:
            self.cutcard.use(save_answers(answers, settling=self._settling))
        except CutcardError as error:  # The answers still hold until the program ends.
            settings = self.cutcard.settings
            self.cutcard.use(settings.changed(**changes_to_save(answers, settings, settling=self._settling)))
            self.cutcard.complain(error)
        if self._settling:
            self.cutcard.leave()
        else:
            self.app.switch_screen(self.cutcard.screen_for(Place.HOME))
        if then_start:
            self.cutcard.start_named(then_start)
