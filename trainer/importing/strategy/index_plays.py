"""One index as a list writes it, such as `16 v 10: stand at 0`, and which two plays it chooses between."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.plays import PLAY_BY_LETTER, Play
from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, PAIR_TOTALS, SOFT_ROWS, Cell, plays_of
from trainer.blackjack.strategy.entries import find_entry, parse_entry
from trainer.blackjack.strategy.indices import Index
from trainer.blackjack.strategy.solution import Solution
from trainer.blackjack.strategy.thresholds import THRESHOLD, Side, Threshold, parse_sided
from trainer.errors import InputError, quoted
from trainer.importing.strategy.hands import AGAINST, CARD, find_upcard, hand_and_upcard, parse_hand
from trainer.importing.strategy.vocabulary import HARD, PAIRS, SOFT, SURRENDER
from trainer.text.spellings import format_count

_TAKE = ("take", "insure", "insurance", "take insurance", "buy", "yes", "y", "i")
_DECLINE = ("decline", "no", "n")
_WEAK_UPCARDS = "23456"
# Against 8 to A, lists give a stiff hand an index for standing and another for surrender. With no play named, it is
# taken for standing only in the cells of the Illustrious 18, and from a count that is too high for surrender.
_STANDS_FROM = {Cell("H16", "T"): -math.inf, Cell("H15", "T"): 2, Cell("H16", "9"): 2}
_MAY_SURRENDER = ("H13", "H14", "H15", "H16", "H17", "P7", "P8")
INSURANCE = r"(?:take |buy )?(?:insurance|insure|ins)\b(?: ?(?:or|and|&|/) ?even money)?"
_TOTAL = r"(?:hard|soft|h|s)? ?[0-9]{1,2}"
_TWO_CARDS = rf"(?:pair of|pair|p) ?(?:{CARD})'?s?|(?:{CARD})'?s|(?:{CARD}) ?[,-]? ?(?:{CARD})"
_UPCARD = r"(?:dealer )?(?:an? )?(1[01]?|[2-9tjqkax])(?![0-9a-z])"
_FILLER = r"\b(?:true count|running count|count|tc|rc|index|at|a|an|of|is|if|when|on|down|otherwise|else|instead)\b"
_BULLET = r"^(?:[*•]|-\s|[0-9]{1,3}[.)]\s)\s*"


class WrittenIndex(NamedTuple):
    """An index as its list gives it. The first of `plays` is made on `side`. `section` is the title above it."""

    threshold: Threshold
    side: Side
    plays: list[str]
    section: str


def insurance_index(listed: WrittenIndex) -> Threshold:
    words = [word for word in listed.plays if word]
    if unknown := [word for word in words if word not in _TAKE + _DECLINE]:
        raise InputError(f"{quoted(unknown[0])} is not a choice about insurance; write take or decline")
    if bool(words and words[0] in _DECLINE) != (listed.side is Side.BELOW):
        raise InputError("insurance is taken at high counts, so write the count from which to take it, as in +3")
    return listed.threshold


def as_index(cell: Cell, listed: WrittenIndex, solution: Solution) -> Index:
    named = list(dict.fromkeys(play for word in listed.plays if word for play in plays_of(parse_entry(word))))
    if len(named) > 2:
        # `Rh` and `Ds` each name a fallback too, which a second word then overrules.
        named = [PLAY_BY_LETTER[parse_entry(word)[0]] for word in listed.plays if word]
    if len(named) > 2 or len(set(named)) < len(named):
        raise InputError("an index chooses between two different plays")
    if Play.SPLIT in named and cell.row not in PAIR_ROWS:
        raise InputError(f"{cell.describe()} is not a pair, so it cannot be split; write a pair like 10,10")
    if len(named) == 2:
        first, second = named
    else:
        high, low = _rivals(cell, named[0] if named else None, listed, solution)
        first, second = (low, high) if named == [low] or (not named and listed.side is Side.BELOW) else (high, low)
        if first is low and listed.side is Side.UNSAID:
            count = format_count(listed.threshold.count)
            remedy = f"write <= {count} or < {count}"
            raise InputError(f"{low} at {count} could mean at {count} or less, or only below it; {remedy}")
    above, below = (second, first) if listed.side is Side.BELOW else (first, second)
    return Index(cell=cell, index=listed.threshold, at_or_above=above, below=below, gain=None)


def _rivals(cell: Cell, named: Play | None, listed: WrittenIndex, solution: Solution) -> tuple[Play, Play]:
    """The play that high counts usually favour, and the one that it replaces."""
    may_double_soft = cell.row in SOFT_ROWS and cell.up in _WEAK_UPCARDS
    may_surrender = cell.row in _MAY_SURRENDER and cell.up in "89TA" and listed.section != HARD
    high = Play.SPLIT if cell.row in PAIR_ROWS else Play.STAND
    if named in (Play.DOUBLE, Play.SPLIT, Play.SURRENDER):
        high = named
    elif listed.section == SURRENDER:
        high = Play.SURRENDER
    elif named is Play.STAND and cell.row not in ("P9", "PT") and not may_double_soft:
        high = Play.STAND
    elif may_surrender and listed.threshold.count < _STANDS_FROM.get(cell, math.inf):
        raise InputError(f"the index of {cell.describe()} could be to {high} or to surrender; name the play")
    elif cell.row == "P5" or may_double_soft or (cell.row in HARD_ROWS and int(cell.row[1:]) <= 11):
        high = Play.DOUBLE
    return high, named if named and named != high else _best_other(cell, high, solution)


def _best_other(cell: Cell, play: Play, solution: Solution) -> Play:
    """Surrender has an index of its own, and so has doubling unless the index is about splitting."""
    others = {Play.HIT, Play.STAND, Play.DOUBLE if play is Play.SPLIT else Play.SPLIT} - {play}
    if play is Play.DOUBLE and cell.row in PAIR_TOTALS:
        others.discard(Play.SPLIT)  # The key settles a split before it looks at a double.
    values = solution.cell_values(cell)
    return max(sorted(others), key=lambda other: values.get(other, -9.0))


def read_line(line: str, section: str, system: System) -> tuple[str, Cell | None, WrittenIndex] | None:
    """The hand as it is written, its cell or None for insurance, and its index. None if the line names no hand."""
    text = re.sub(_BULLET, "", with_rank_letters(line, plural="s").replace('"', "")).strip(" \t,;|.")
    if found := re.match(rf"{INSURANCE}(?:(?:{AGAINST}|[\s,;|]+){_UPCARD}(?<=a))?", text):
        insurance_index(listed := _listed(text[found.end() :], section, system))  # It refuses any other words.
        return found[0], None, listed
    # `10,10,5,5` is a pair against 5, and `10,10,4` a hard 10 against a ten: only one way leaves one index.
    readings = list(_readings(text, section))
    for hand, up, rest in readings:
        try:
            return hand, cell_of(hand, up, section), _listed(rest, section, system)
        except InputError:
            if (hand, up, rest) == readings[-1]:
                raise
    return None


def _listed(rest: str, section: str, system: System) -> WrittenIndex:
    """What follows the hand on a line: one index, and the plays named."""
    if re.match(r"-[0-9]", rest) or re.search(r"(?<![0-9])-\s+[1-9]", rest):
        raise InputError("the dash could be a minus sign or only a dash; write the index like +1 or -1")
    by_running = re.search(r"\b(?:rc|running count)\b", rest)
    text = re.sub(r"\b(?:true count|running count|count|tc|rc)\b", " ", rest)
    found = list(re.finditer(THRESHOLD, text))
    if len(found) != 1:
        raise InputError(f"this line needs one index after its hand and upcard, and has {len(found) or 'none'}")
    threshold, side = parse_sided(found[0][0])
    if by_running and system.is_balanced and found[0]["number"].strip("+-") == "0":
        threshold = Threshold(0, threshold.sign or ("+" if threshold.count else "-"))
    else:
        system.check_count_heading(rest)
    words = re.sub(_FILLER, " ", f"{text[: found[0].start()]} {text[found[0].end() :]}")
    return WrittenIndex(threshold, side, re.findall(r"[^\s,;:|=@().>→-]+", words), section)


def _readings(text: str, section: str) -> Iterator[tuple[str, str, str]]:
    """Each way to take a line as a hand, an upcard and the rest. A play may come first, as in `stand 16 v 10`."""
    first, _, after = text.partition(" ")
    play = first if len(first) > 2 and find_entry(first) else ""
    text = re.sub("^(?:down )?(?:on )?", "", after) if play else text
    lone = "|[ta]" if section == PAIRS else ""
    if found := re.fullmatch(rf"({_TWO_CARDS}|{_TOTAL}{lone})[,;\t]?{AGAINST}{_UPCARD}(.*)", text):
        yield found[1], found[2], f"{found[3]} {play}"
        return
    for hand in (_TWO_CARDS, _TOTAL + lone):
        if found := re.fullmatch(rf"({hand})\s*[,;|\s]\s*{_UPCARD}([,;|:\s].*)", text):
            yield found[1], found[2], f"{found[3]} {play}"


def cell_of(hand: str, dealer: str, section: str) -> Cell:
    hand, upcard = hand_and_upcard(hand, dealer)
    word = "".join(hand.split()).removesuffix(".0")
    if section == PAIRS and (rank := find_upcard(word)):
        return Cell(f"P{rank}", upcard)
    if section == SOFT and word.isdigit() and int(word) > 12:
        word = f"s{word}"
    return Cell(parse_hand(word), upcard)
