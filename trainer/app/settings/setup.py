"""Setting up: plain questions about the user's table. To settle is to ask only about what is assumed.

A front end keeps the answers so far, as text by each step's name. Nothing is saved until `save_setup`.
"""

from typing import NamedTuple

from trainer.app.calls import page_call
from trainer.app.settings.game_changes import GameChanges, game_changes
from trainer.app.user import current_settings, hold_unsaved, take_up
from trainer.coach.course import FREE_PLAY, PLACEMENT
from trainer.errors import CutcardError
from trainer.practice.catalogue.listing import load_listing
from trainer.setup.answers import SetupStep as SetupStep
from trainer.setup.answers import answered, changes_to_save, describe_table, has_a_game, next_step, save_answers
from trainer.setup.questions import SetupAnswer as SetupAnswer

_WAY = "way"  # The name of the first step, which asks how the user wants to give their table.
ASK_AGAIN = {_WAY: "ask"}


class SetupEnding(NamedTuple):
    """The table that the answers describe. The answer of each of the `ways` to go on is a lesson to start, or ""."""

    heading: str
    table: list[str]
    changes: GameChanges
    ways: list[SetupAnswer]


_OPENING = SetupStep(
    _WAY,
    "First, your table",
    "Every answer here is worked out for the table that you mean to play at.",
    [
        SetupAnswer("Ask me: it takes about a minute", "ask"),
        SetupAnswer("I know the shorthand for my rules", "type"),
        SetupAnswer("Skip this for now", "skip"),
    ],
    offered="ask",
)
_SHORTHAND = SetupStep("rules", "Your rules", "Type them, such as 6D H17 DAS LS.", [], example="6D H17 DAS LS")
_WAYS_ON = [
    SetupAnswer("Start the course", ""),
    SetupAnswer("I have played before: find where I should start", PLACEMENT),
    SetupAnswer("Play a few hands first", FREE_PLAY),
]


@page_call()
def setup_step(answers: dict[str, str], settling: bool = False) -> SetupStep | SetupEnding | None:
    """None if the user skips set-up. Raises InputError if an answer cannot be used."""
    if not (answers or settling):
        return _OPENING
    if answers.get(_WAY) == "skip":
        return None
    if answers.get(_WAY) == "type" and "rules" not in answers:
        return _SHORTHAND
    settings = current_settings()
    if step := next_step(answers, settings, settling=settling):
        return step
    after = answered(answers, settings)
    changes = game_changes(settings if has_a_game(settings) else after, after)
    ways = [SetupAnswer("Save and go back", "")] if settling else _WAYS_ON
    return SetupEnding("What this game is worth", describe_table(after), changes, ways)


@page_call()
def save_setup(answers: dict[str, str], settling: bool = False, leaving: bool = False) -> None:
    """`leaving` is by Esc or "Not now", which replaces no game. Answers that stop half way are not saved."""
    settings = current_settings()
    if leaving and (settling or has_a_game(settings)):
        answers = {}
    try:
        take_up(save_answers(answers, settling=settling))
    except CutcardError:
        hold_unsaved(changes_to_save(answers, settings, settling=settling))
        raise


def read_lessons_ahead() -> None:
    """The home screen will need them, and they can be read while the user reads the first step."""
    load_listing(current_settings().changed(welcomed=True, cautious=True))
