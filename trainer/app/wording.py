"""Cues and blocks for the page, with all that takes a rule to work out added, so that the page needs none."""

from itertools import accumulate
from typing import Any

from trainer.app.documents import Document, as_document
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.blackjack.engine.rules import Insurance
from trainer.blackjack.strategy.chart import CODES, UPCARDS, describe_rank, describe_row
from trainer.display.answer_keys import LONGEST_ANSWER, keys_of, number_shortcuts
from trainer.display.teaching import SWITCH_KEYS
from trainer.game.game import Game
from trainer.practice.lessons.cues import Ask, Form
from trainer.practice.lessons.scenes import ChartRow, ChartRules, PlayValues, Switch, TaggedCards, Tray
from trainer.text.spellings import format_count, format_money, format_number

UPCARD_NAMES = [describe_rank(up) for up in UPCARDS]


def for_page(value: Any) -> Any:
    return as_document(value, _extras)


def table_sign(game: Game) -> Document:
    """What is printed on the felt and on the sign."""
    rules, limits = game.rules, game.limits
    return {
        "pays": rules.words("natural_pays").replace(":", " to "),
        "dealer": rules.words("hit_soft_17"),
        "insurance": "" if rules.insurance is Insurance.NEVER else "insurance pays 2 to 1",
        "limits": [format_money(limits.minimum), format_money(limits.maximum)],
    }


def _extras(record: Any) -> Document:
    match record:
        case Ask():
            return {"keys": _keys(record), "longest": LONGEST_ANSWER.get(record.form)}
        case TaggedCards():
            return {"counts": list(accumulate(record.tags, initial=record.start))[1:]}
        case ChartRow(cell, codes):
            column = UPCARDS.index(cell.up)
            meaning = CODES[codes[column]]
            return {"upcards": UPCARD_NAMES, "hands": describe_row(cell.row), "column": column, "meaning": meaning}
        case ChartRules():
            return {"upcards": UPCARD_NAMES}
        case PlayValues():
            return {"money": {play: value * float(record.bet) for play, value in record.values.items()}}
        case Switch():
            return {"key": SWITCH_KEYS.get(record.name, "").lower()}
        case Tray():
            return {"marks": _tray_marks(record)}
    return {}


def _keys(ask: Ask) -> list[str]:
    """For each choice, the keys that give it at one touch."""
    if ask.form is Form.CHOICE:
        return [keys_of(choice) for choice in ask.choices]
    shortcuts = {format_count(number): key for key, number in number_shortcuts(ask.choices).items()}
    return [shortcuts.get(choice.label, "") for choice in ask.choices]


def _tray_marks(tray: Tray) -> list[Document]:
    marks = []
    for cards in range(tray.marked_every, tray.capacity, tray.marked_every) if tray.marked_every else ():
        played, left = (format_number(each / DECK_SIZE) for each in (cards, tray.capacity - cards))
        marks.append({"cards": cards, "words": f"{played} in, {left} left"})
    return marks
