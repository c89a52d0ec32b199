"""The answers to set-up's questions, each beside its picture."""

from collections.abc import Sequence

from rich.text import Text

from trainer.app.setup import SetupAnswer
from trainer.display.look import Look

_SHOE_WIDTH = 24


def draw_answers(choices: Sequence[SetupAnswer], look: Look) -> list[Text]:
    table = max(choice.seats or 0 for choice in choices)
    width = max(len(choice.label) for choice in choices)
    return [Text.assemble(f" {choice.label:<{width}}  ", _picture(choice, table, look)) for choice in choices]


def _picture(choice: SetupAnswer, table: int, look: Look) -> Text:
    if choice.dealt is not None:
        dealt = round(choice.dealt * _SHOE_WIDTH)
        return Text.assemble("▆" * dealt, ("┃", f"bold {look.wrong}"), "░" * (_SHOE_WIDTH - dealt))
    if choice.seats is not None:
        return Text("you " + "● " * (choice.seats - 1) + "· " * (table - choice.seats))
    return Text()
