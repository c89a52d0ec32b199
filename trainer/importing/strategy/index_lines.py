"""One index written as a line of text: `16 v 10: stand at 0`, `13v2 -1-`, `Insurance +3`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.entries import find_entry
from trainer.blackjack.strategy.thresholds import THRESHOLD, Threshold, parse_sided
from trainer.errors import InputError
from trainer.importing.strategy.hands import AGAINST, CARD, find_upcard, hand_and_upcard, parse_hand
from trainer.importing.strategy.index_plays import WrittenIndex, insurance_index
from trainer.importing.strategy.vocabulary import PAIRS, SOFT

INSURANCE = r"(?:take |buy )?(?:insurance|insure|ins)\b(?: ?(?:or|and|&|/) ?even money)?"
_TOTAL = r"(?:hard|soft|h|s)? ?[0-9]{1,2}"
_TWO_CARDS = rf"(?:pair of|pair|p) ?(?:{CARD})'?s?|(?:{CARD})'?s|(?:{CARD}) ?[,-]? ?(?:{CARD})"
_UPCARD = r"(?:dealer )?(?:an? )?(1[01]?|[2-9tjqkax])(?![0-9a-z])"
_FILLER = r"\b(?:true count|running count|count|tc|rc|index|at|a|an|of|is|if|when|on|down|otherwise|else|instead)\b"
_BULLET = r"^(?:[*•]|-\s|[0-9]{1,3}[.)]\s)\s*"


def read_line(line: str, section: str, system: System) -> tuple[str, Cell | None, WrittenIndex] | None:
    """The hand as it is written, its cell or None for insurance, and its index. None if the line names no hand."""
    text = re.sub(_BULLET, "", with_rank_letters(line, plural="s").replace('"', "")).strip(" \t,;|.")
    if found := re.match(rf"{INSURANCE}(?:(?:{AGAINST}|[\s,;|]+){_UPCARD}(?<=a))?", text):
        insurance_index(listed := _listed(text[found.end() :], section, system))  # It refuses any other words.
        return found[0], None, listed
    # `10,10,5,5` is a pair against 5, and `10,10,4` a hard 10 against a ten: only one way leaves one index.
    readings = list(_readings(text, section))
    for hand, up, rest in readings[:-1]:
        with suppress(InputError):
            return hand, cell_of(hand, up, section), _listed(rest, section, system)
    if not readings:
        return None
    hand, up, rest = readings[-1]
    return hand, cell_of(hand, up, section), _listed(rest, section, system)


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
