"""The answers to set-up's questions, each beside its picture."""

from collections.abc import Sequence

from rich.text import Text

from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.display.look import Look
from trainer.setup.questions import Choice

_SHOE_WIDTH = 24


def draw_choices(choices: Sequence[Choice], look: Look) -> list[Text]:
    width = max(len(choice.label) for choice in choices)
    return [Text.assemble(f" {choice.label:<{width}}  ", _picture(choice, look)) for choice in choices]


def _picture(choice: Choice, look: Look) -> Text:
    if choice.dealt is not None:
        dealt = round(choice.dealt * _SHOE_WIDTH)
        return Text.assemble("▆" * dealt, ("┃", f"bold {look.wrong}"), "░" * (_SHOE_WIDTH - dealt))
    if choice.seats is not None:
        return Text("you " + "● " * (choice.seats - 1) + "· " * (MAX_SEATS - choice.seats))
    return Text()
