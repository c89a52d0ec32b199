"""Whether the words around a chart, an index list or a ramp could change it.

Text is harmless only if every word of it is known to be: a word of a title, a date, a credit, a legend that agrees with
Cutcard's letters, or a rule or a system that is the game's own. So a word that nobody foresaw leads to a question.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules, rule_terms
from trainer.blackjack.strategy.entries import find_entry
from trainer.errors import InputError
from trainer.importing.strategy import vocabulary as known
from trainer.importing.strategy.vocabulary import CHART, HARD, INDICES, PAIRS, RAMP, SOFT, SURRENDER
from trainer.text.spellings import counted, tidy

_MOST_WORDS, _LONGEST_RULE, _MOST_NAMES = 40, 7, 3
_OPENINGS = {
    HARD: r"hard\b(?! [0-9])",
    SOFT: r"soft\b(?! [0-9])",
    PAIRS: r"(?:pairs?(?: split(?:s|ting)?)?|split(?:s|ting)?(?: pairs)?)\b",
    SURRENDER: r"(?:(?:late |early )?surrenders?|(?:the )?fab(?:ulous)? ?(?:4|four)(?: surrenders?)?)\b",
}
_WITHIN = {HARD: r"hard (?:total|hand)s?", SOFT: r"soft (?:total|hand)s?", PAIRS: "pairs|pair splitting"}
_PLAY = r"(?:hit|stand|stay|split|double(?: down)?|surrender)"
_LEGEND = (
    rf"(?<![\w/])([a-z]{{1,3}}(?:/[a-z])?)(?: ?[=:-] ?| )(?:means )?({_PLAY})"
    rf"(?: \(?if (?:allowed|possible))?(?:[ ,;(]+(?:or else|else|otherwise|or|if not,?) ({_PLAY}))?\b"
)
_BY_PART_DECKS = r"\b(?:by|per|in) (?:the )?(?:number of )?(half|quarter)[ -]?decks?\b"
_DECK_RANGE = r"\b([1-8]) ?(?:-|to) ?([1-8])[ -]?(?:decks?|d)\b|\b(multi[ -]?decks?|shoes?)\b|\b(pitch)\b"
_AT_STAKE = {CHART: "a play", INDICES: "an index", RAMP: "a bet"}


class Purpose(NamedTuple):
    """The kind of sheet, and the game that it is read for. Where the rules or the system are None, any will do.

    `systems` are all those that a sheet could name.
    """

    kind: str
    systems: Sequence[System]
    rules: Rules | None = None
    system: System | None = None


class Title(NamedTuple):
    """`section` is the part of a chart that it names, and `cause` says why it could matter. Either may be ""."""

    section: str
    cause: str


def read_title(text: str, purpose: Purpose) -> Title:
    words = tidy(text).strip("#*:=-_ ")
    found = {
        name: match
        for name, opening in _OPENINGS.items()
        if (match := re.match(f"(?:player'?s? )?{opening}", words) or re.search(_WITHIN.get(name, "(?!)"), words))
    }
    if purpose.kind == RAMP or not found:
        return Title("", why_it_matters(text, purpose))
    if SURRENDER not in found and not why_it_matters(text, purpose):  # Such as the rule "split to 4 hands".
        return Title("", "")
    rest = re.sub("|".join(re.escape(match[0]) for match in found.values()), " ", text, flags=re.IGNORECASE)
    cause = why_it_matters(rest, purpose)
    if SURRENDER in found and not cause:
        is_early = purpose.rules is not None and purpose.rules.offers_early_surrender(10)
        if re.search("[0-9]", rest) or ("early" in words and not is_early):
            cause = "could be a title for surrenders, or the rules of a game"
    return Title(next(iter(found)) if len(found) == 1 else "", cause)


def find_section(word: str) -> str:
    """The part of a chart that a cell such as `Soft` or `Pairs` names with nothing besides, or ""."""
    words = tidy(word).strip("#*: ")
    named = (name for name, opening in _OPENINGS.items() if re.fullmatch(f"{opening}(?: totals?| hands?)?", words))
    return next(named, "")


def legend_of(text: str) -> dict[str, str]:
    """The fallback that a legend gives to a bare letter: `D = double, else hit` makes D mean Dh."""
    entries = ((find_entry(found[1]), _meaning(found)) for found in re.finditer(_LEGEND, _plain(text)))
    return {letter: meaning for letter, meaning in entries if letter in ("D", "R") and meaning[:-1] == letter}


def starts_with_legend(text: str) -> bool:
    found = re.match(_LEGEND, _plain(text))
    return bool(found and _agrees(found))


def names_a_game(text: str, purpose: Purpose) -> bool:
    """Whether it says which rules or system the rows under it are for."""
    words = _plain(text)
    return bool(re.search(_DECK_RANGE, words) or _systems_named(words, purpose)[1] or _rules_named(words)[1])


def why_it_matters(text: str, purpose: Purpose) -> str:
    """The end of a sentence that starts with the text, or "" if the text is plainly harmless."""
    unread, words = f"was not understood, and could change {_AT_STAKE[purpose.kind]}", _plain(text)
    if part := re.search(_BY_PART_DECKS, words):
        remedy = "go on only if the numbers are converted"
        return f"speaks of {part[1]} decks, but Cutcard counts by whole decks, so {remedy}"
    words, systems = _systems_named(re.sub(known.ADDRESS, " ", words), purpose)
    if own := purpose.system:
        if others := [each.name for each in systems if each.id != own.id]:
            return f"is for {others[0]}, but your game counts with {own.name}"
        if re.search(r"\b(?:running counts?|rc)\b" if own.is_balanced else r"\b(?:true counts?|tc)\b", words):
            return f"names a count that {own.name} does not go by"
    words = re.sub(_LEGEND, lambda found: " " if _agrees(found) else found[0], words)
    words = re.sub(known.PHRASES[purpose.kind], " ", words)
    if len(words.split()) > _MOST_WORDS:
        return unread
    rest, tokens = _rules_named(re.sub(_DECK_RANGE, " ", words))
    if rules := purpose.rules:
        for found in re.finditer(_DECK_RANGE, words):
            low, high = (3, 8) if found[3] else (1, 2) if found[4] else (int(found[1]), int(found[2]))
            if not low <= rules.decks <= high:
                return f"is for {low} to {high} decks, but your game has {counted(rules.decks, 'deck')}"
        if misfits := [token for token in tokens if token not in map(rules.token, (*RULE_GROUPS, "natural_pays"))]:
            return f"is for {' '.join(misfits)}, but your game is {rules}"
    if tokens in (["LS"], ["ES"]) and "surrender" in words:  # It may as well be the title of a list of surrenders.
        return unread
    left = set(re.findall(r"[^\s.,;:!?'\"()\[\]|/&#*=_·•©@-]+", re.sub(r"'s\b", "", rest)))
    left -= known.WORDS[purpose.kind]
    return "" if len(left) <= _MOST_NAMES and left <= _names(text, purpose.kind) else unread


def _plain(text: str) -> str:
    return " ".join(tidy(text).replace("’", "'").split())


def _meaning(legend: re.Match[str]) -> str:
    return find_entry(f"{legend[2]}/{legend[3]}" if legend[3] else legend[2]) or ""


def _agrees(legend: re.Match[str]) -> bool:
    letter, meaning = find_entry(legend[1]), _meaning(legend)
    return letter == meaning or (letter in ("D", "R") and meaning[:-1] == letter)


def _systems_named(words: str, purpose: Purpose) -> tuple[str, list[System]]:
    """The words that are left, and the systems. Longer names go first, since Hi-Opt I is the start of Hi-Opt II."""
    named = []
    for system in sorted(purpose.systems, key=lambda each: -len(each.name)):
        words, times = _spellings(system.name, system.id).subn(" ", words)
        named += [system] * bool(times)
    return words, named


@cache
def _spellings(*names: str) -> re.Pattern[str]:
    patterns = ("[ _-]?".join(map(re.escape, re.split("[ _-]+", tidy(name)))) for name in names)
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b(?: count(?:ing)?\b| system\b)?")


def _rules_named(text: str) -> tuple[str, list[str]]:
    """The words that are left, and the token of each rule."""
    left: list[str] = []
    tokens: list[str] = []
    for clause in re.split(r"[,;|()·]|\.(?![0-9])|:(?![0-9])", text):
        words = clause.split()[:_MOST_WORDS]
        while words:
            lengths = range(min(len(words), _LONGEST_RULE), 0, -1)
            if length := next((each for each in lengths if _tokens(" ".join(words[:each]))), 0):
                tokens += _tokens(" ".join(words[:length]))
            else:
                left.append(words[0])
            words = words[length or 1 :]
    return " ".join(left), tokens


@lru_cache(maxsize=4096)
def _tokens(phrase: str) -> tuple[str, ...]:
    if "all" not in phrase.split() or "17" in phrase:  # On its own it is a survey's code, and a common word.
        with suppress(InputError):
            return tuple(term.token for term in rule_terms(phrase))
    return ()


def _names(text: str, kind: str) -> set[str]:
    """The words that stand where only a name can: before 's, or in a credit.

    A capitalised word in the title of a chart or a ramp is a name too. Above indices it could be a counting system's.
    """
    text = text.replace("’", "'")
    places = [
        *re.findall(r"([^\W\d]+)'s\b", text, re.IGNORECASE),
        *re.findall(rf"(?:{known.CREDIT})(.*)", text, re.IGNORECASE),
        *re.findall(r"\b(?i:by|from) ((?:[A-Z][\w.'-]* ?)+)", text),
    ]
    if kind != INDICES and re.search(known.TITLE_NOUN, text, re.IGNORECASE) and len(text.split()) <= 6:
        places += re.findall(r"\b[A-Z][^\W\d]{2,}", text)
    words = re.findall(r"[^\W\d]+", " ".join(places).lower())
    return {word for word in words if not re.fullmatch(known.NEVER_A_NAME, word)}
