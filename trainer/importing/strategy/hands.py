"""Hands and upcards as sheets name them."""

import re
from collections.abc import Sequence
from functools import partial

from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, ROWS, SOFT_ROWS, UPCARDS, parse_row
from trainer.errors import InputError, quoted
from trainer.importing.sheets import Row, Table
from trainer.importing.strategy.vocabulary import PAIRS, SOFT
from trainer.text.spellings import tidy

AGAINST = r"\s*(?:against|versus|vs\.?|v\.?)\s*"
_UPCARDS = {rank.lower(): rank for rank in UPCARDS} | dict.fromkeys(("10", "j", "q", "k", "x"), "T")
_UPCARDS |= dict.fromkeys(("1", "11"), "A")
CARD = "10|[2-9tjqkax]"
# Rows that charts print although no hand in them has a choice.
_NO_CHOICE = r"(?:hard|h)?[23]|(?:soft|s|a)21|a[,-]?(?:10|t)|bj|blackjack"
TOO_MANY_CELLS = "this row has more cells than the header; put quotes around {} with a comma in it"

HEADINGS = {
    "hand": ("hand", "player hand", "player's hand", "your hand", "player", "row", "cell", "situation", "total"),
    "dealer": ("dealer", "dealer upcard", "dealer's upcard", "dealer card", "dealer shows", "upcard", "up", "vs", "v"),
}


def find_upcard(text: str) -> str | None:
    word = re.sub(r"^(?:dealer|vs?\.?) ?|\.0$", "", with_rank_letters(text))
    return "T" if re.fullmatch(r"(?:10|t)[/,-](?:[jqk][/,-]?)+", word) else _UPCARDS.get(word)


def parse_hand(text: str) -> str:
    """The row for `16`, `A,7`, `X,X` or `8s`. Two cards of a hard total are refused, since a row covers them all."""
    word = "".join(text.split()).replace("'", "").replace(":", ",")
    row = parse_row(re.sub(f"^({CARD})s$", r"p\1", re.sub("(?<![b-wyz])x", "t", word)))
    if row in HARD_ROWS and not re.fullmatch(f"(?:hard|h)?0?{row[1:]}", word):
        raise InputError(f"{quoted(text)} names two cards, but Cutcard plays every hard {row[1:]} alike")
    return row


def hand_and_upcard(hand: str, dealer: str) -> tuple[str, str]:
    """From a table's two cells, of which the first may hold both, as in `16 v 10`."""
    hand, *against = re.split(AGAINST, with_rank_letters(hand, plural="s"), maxsplit=1)
    upcards = set()
    for text in filter(None, (*against, dealer)):
        if not (upcard := find_upcard(re.sub("^an? (?=.)", "", text.strip()))):
            raise InputError(f"{quoted(text)} is not an upcard")
        upcards.add(upcard)
    if len(upcards) != 1:
        raise InputError(f"this row has {'two upcards' if upcards else 'no upcard'}; write it like 16 v 10")
    return hand, upcards.pop()


def is_bare_total(label: str) -> bool:
    """Whether only a title could say what sort of hand this is: `16`, `13-16`, `17+`."""
    ends = re.findall("[0-9]+", label.removesuffix(".0"))
    is_pair = (len(ends) == 2 and ends[0] == ends[1]) or bool(re.fullmatch(r"([2-9])\1|1010", "".join(ends)))
    return label[:1] in tuple("0123456789<>≤≥") and not is_pair and not label.lower().endswith("s")


def rejoined(row: Row, table: Table, hand: int | None) -> Row:
    """Without quotes, the comma in 10,10 parts two cells. Any other cell too many would shift the columns."""
    extra = len(row.cells) - len(table.header.cells)
    if hand is not None and extra == 1 and table.separator == ",":
        two = f"{row.cell(hand)},{row.cell(hand + 1)}"
        if re.fullmatch(rf"({CARD}),\1.*|a,(?:{CARD}).*", tidy(two)):
            if not row.cells[-1] and row.cell(hand) == "10":
                raise InputError('this could be a pair of tens or a hard 10; put quotes around a pair, as in "10,10"')
            return row._replace(cells=[*row.cells[:hand], two, *row.cells[hand + 2 :]])
    if any(row.cells[len(table.header.cells) :]):
        raise InputError(TOO_MANY_CELLS.format("a cell"))
    return row


def rows_named(label: str, section: str, *, a_is_soft: bool = False) -> Sequence[str]:
    """The rows that one label stands for: `16`, `A,7`, `13-16`, `17+`, `2,2/3,3`."""
    word = re.sub(r"\s+", "", with_rank_letters(label, plural="s")).removesuffix(".0").replace(":", ",")
    two, row_of = f"(?:{CARD}),?(?:{CARD})", partial(_row, section=section, label=label, a_is_soft=a_is_soft)
    if both := re.fullmatch(f"({two})(?:/|&|and|or|,)({two})", word):
        return list(map(row_of, both.groups()))
    if end := re.fullmatch(r"(?:>=|≥)(.+)|(.+?)(?:\+|(?:or|and|&)(?:more|higher|over|above|up))", word):
        return _onward(row_of(end[1] or end[2]))
    if end := re.fullmatch(r"(?:<=|≤)(.+)|(.+?)(?:-|(?:or|and|&)(?:less|lower|under|below))", word):
        return _onward(row_of(end[1] or end[2]), step=-1)[::-1]
    ends = re.fullmatch(r"(.+?)(?:-|to|\.\.)(.+)", word)
    if not ends or ends[1] == ends[2] or "a" in ends.groups():  # `A2-A3` is a range, but `8-8` and `A-7` are two cards.
        return list(filter(None, [row_of(word)]))
    kind = re.match("hard|soft|[hs](?=[0-9])", ends[1])
    last = f"{kind[0]}{ends[2]}" if kind and ends[2].isdigit() else ends[2]
    rows, high = _onward(row_of(ends[1])), row_of(last)
    if high not in rows and last != "21" and not re.fullmatch(_NO_CHOICE, last):
        raise InputError(f"{quoted(label)} is not a range of hands, from the lower to the higher")
    return rows[: rows.index(high) + 1] if high in rows else rows


def _row(word: str, section: str, label: str, a_is_soft: bool) -> str:
    """Returns "" for a row that holds no choice."""
    if section == PAIRS and (rank := find_upcard(word.removesuffix("s").removesuffix("'"))):
        return f"P{rank}"
    if re.fullmatch(_NO_CHOICE, word) or (section == SOFT and word == "21"):
        return ""
    if section == SOFT and word.isdigit():
        word = f"s{word}"
    elif a_is_soft:
        if re.fullmatch("a1[2-9]|a20", word):
            word = f"s{word[1:]}"
        elif word.startswith("s") and (rank := find_upcard(word[1:])):
            word = f"p{rank.lower()}"
        elif re.fullmatch("a[2-9]|s[0-9]+", word):
            raise InputError(f"{quoted(label)} could be read two ways, since this chart also names soft hands like a13")
    elif re.fullmatch(r"s(?:[2-9ta]|1[01])", word):
        raise InputError(f"{quoted(label)} could be a pair or a soft hand; write it like 8,8 or A,8")
    if not word:
        raise InputError("this row of entries has no hand in front of it")
    row = parse_hand(word)
    if section == PAIRS and row not in PAIR_ROWS:
        raise InputError(f"{quoted(label)} is among the pairs, but is not one; write a pair like 8,8")
    return row


def _onward(row: str, step: int = 1) -> Sequence[str]:
    """A row and those after it in its part of the chart. A hard 2 or 3, which has no row, starts at the first."""
    part = next(rows for rows in (HARD_ROWS, SOFT_ROWS, PAIR_ROWS) if (row or ROWS[0]) in rows)[::step]
    return part[part.index(row or ROWS[0]) :]
