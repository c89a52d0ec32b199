"""Cutting an index set down to the plays that the user has chosen to learn."""

import re
from dataclasses import dataclass

from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import PAIR_TOTALS, Cell
from trainer.blackjack.strategy.indices import MAX_INDICES, Index, IndexSet
from trainer.errors import InputError, quoted, suggestion
from trainer.text.spellings import counted, fold, parse_whole

# What the course teaches besides insurance: the size of the Illustrious 18 and the Fab 4.
COURSE_PLAYS, COURSE_SURRENDERS = 17, 4
ALL = MAX_INDICES

_SPLIT_TENS, _INSURE, _NOTHING = "split tens", "insure", "nothing"
_MAX_LENGTH = 5000


def parse_top(text: str) -> int:
    if fold(text) == "all":
        return ALL
    if not 0 <= (number := parse_whole(text)) <= ALL:
        raise InputError(f"{number:,} is out of range; use 0 to {ALL:,}, or all")
    return number


def dump_top(top: int) -> int | str:
    return "all" if top == ALL else top


@dataclass(frozen=True)
class Never:
    """The index plays that the user will not make at any count. In `cells`, the chart always holds."""

    split_tens: bool = False
    insure: bool = False
    cells: frozenset[Cell] = frozenset()

    @classmethod
    def parse(cls, text: str) -> "Never":
        """Read `split tens`, or several such as `split tens, insure, 16 v 9`."""
        if len(text) > _MAX_LENGTH:
            raise InputError(f"longer than the limit of {_MAX_LENGTH:,} characters")
        split_tens, insure, cells = False, False, set()
        # The comma in 10,10 has no space after it, and a card before it.
        for part in filter(None, map(str.strip, re.split(r";|,\s|(?<=[A-Za-z]{3}),|\band\b", text))):
            word = fold(with_rank_letters(part)).removeprefix("never")
            if re.fullmatch(r"split(?:ting)?(?:10|t)(?:'?s|,?(?:10|t))?", word):
                split_tens = True
            elif re.fullmatch("insure|insuring|(?:take|taking)?insurance", word):
                insure = True
            elif re.search("v|against", word):
                cells.add(Cell.parse(part))
            elif word not in (_NOTHING, "none"):
                hint = suggestion(part, (_SPLIT_TENS, _INSURE, _NOTHING))
                raise InputError(f"unknown play {quoted(part)}{hint}; or name a cell, such as 16 v 9")
        return cls(split_tens, insure, frozenset(cells))

    def rules_out(self, index: Index) -> bool:
        return index.cell in self.cells or (self.split_tens and index.cell.row == "PT" and Play.SPLIT in index.plays)

    def describe(self) -> list[str]:
        habits = [("never splitting tens", self.split_tens), ("never insuring", self.insure)]
        cells = min(self.cells).describe() if len(self.cells) == 1 else counted(len(self.cells), "cell")
        return [phrase for phrase, applies in [*habits, (f"less {cells}", bool(self.cells))] if applies]

    def __str__(self) -> str:
        habits = [name for name, chosen in ((_SPLIT_TENS, self.split_tens), (_INSURE, self.insure)) if chosen]
        return ", ".join([*habits, *map(str, sorted(self.cells))]) or _NOTHING


def is_offered(index: Index, rules: Rules) -> bool:
    """Whether the rules allow both of an index's plays."""
    total = PAIR_TOTALS.get(index.cell.row, index.cell.row)
    allowed = {
        Play.DOUBLE: rules.double_on.allows(int(total[1:]), total.startswith("S")),
        Play.SPLIT: rules.max_hands > 1,
        Play.SURRENDER: rules.offers_surrender(1 if index.cell.up == "A" else 10),
    }
    return all(allowed.get(play, True) for play in index.plays)


def without(indices: IndexSet, never: Never) -> IndexSet:
    if never == Never():
        return indices
    plays = tuple(index for index in indices.plays if not never.rules_out(index))
    kept = _renamed(indices, plays, *never.describe())
    return kept.model_copy(update={"insurance": None}) if never.insure else kept


def top_of(indices: IndexSet, top: int, rules: Rules) -> IndexSet:
    """The first so many plays that the rules allow. Insurance stays, and is not counted."""
    offered = [index for index in indices.plays if is_offered(index, rules)]
    if top >= len(offered):
        return indices
    return _renamed(indices, tuple(offered[:top]), f"top {top}" if top else "insurance only")


def course_of(indices: IndexSet) -> IndexSet:
    """As many plays and surrenders as the course teaches."""
    surrenders = [index for index in indices.plays if Play.SURRENDER in index.plays][:COURSE_SURRENDERS]
    others = [index for index in indices.plays if Play.SURRENDER not in index.plays][:COURSE_PLAYS]
    size = f"top {len(others)}" + (f" and {counted(len(surrenders), 'surrender')}" if surrenders else "")
    return _renamed(indices, tuple(index for index in indices.plays if index in others or index in surrenders), size)


def _renamed(indices: IndexSet, plays: tuple[Index, ...], *phrases: str) -> IndexSet:
    return indices.model_copy(update={"plays": plays, "name": ", ".join([indices.name, *phrases])})
