"""Reading house rules, written as codes or as sentences, into our tokens.

Every word must be accounted for. A "no" that is stray, or whose reach is in doubt, is an error, so a rule can never be
read as its opposite.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from trainer.blackjack.engine import rule_wordings as wordings
from trainer.blackjack.engine.rule_wordings import BLACKJACK, NO_EFFECT, NO_HOLE_CARD, NUMBER
from trainer.errors import InputError, quoted, suggestion
from trainer.text.spellings import tidy

MAX_LENGTH = 1000
_MOST_NAMED = 3
# A point before a figure is a decimal's, and a dash as in "H17 -DAS" may mean "without".
_GAP = re.compile(r"(?:[ \n,;/|·•*!()]|(?<=[^ ])\.|\.(?![0-9])|(?<![^,;\n] )-|-(?![a-z]))*")
_WORD = re.compile(r".(?:(?<![a-z])/(?![a-z])|[^\s,;|/])*")
_USUAL_PAYOUTS = ("3:2", "6:5", "7:5", "1:1", "2:1")


class Term(NamedTuple):
    typed: str
    token: str


class _Phrase(NamedTuple):
    """A rule that the player may or may not use is "bare" if nothing says which, and `without` is its other token."""

    start: int
    end: int
    kind: Literal["rule", "bare", "no before", "no after", "filler", "and", "or", "unread"]
    tokens: tuple[str, ...] = ()
    without: str = ""
    fault: str = ""


def read_terms(text: str, known: Mapping[str, str]) -> list[Term]:
    """The rules that the text names, in order. `known` holds each of our tokens, and our own words for it."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"unknown rule {quoted(text)}; rules go to {MAX_LENGTH:,} characters")
    words = text.upper().split()
    if all(word in known for word in words):  # Our own shorthand, as at start-up, needs no pattern compiled.
        return [Term(word, word) for word in words]
    text = re.sub(r"[^\S\n]+", " ", tidy(text)).replace("’", "'")
    phrases = list(_phrases(text, known))
    if fault := next((phrase.fault for phrase in phrases if phrase.fault), "") or _why_unread(text, phrases):
        raise InputError(fault)
    if phrases and not any(phrase.tokens for phrase in phrases):
        raise InputError(f"{quoted(text)} names no rule")
    terms = [
        Term(text[each.start : each.end].upper(), token) for each in _joined(text, phrases) for token in each.tokens
    ]
    tokens = {term.token for term in terms}
    if NO_HOLE_CARD in tokens and not tokens & {"ENHC", "OBO"}:
        raise InputError(
            "with no hole card or no peek, say what a dealer's blackjack takes: ENHC if it takes doubles and splits "
            "too, or OBO if it takes the original bet only"
        )
    return [term for term in terms if term.token not in (NO_EFFECT, NO_HOLE_CARD)]


def _phrases(text: str, known: Mapping[str, str]) -> Iterator[_Phrase]:
    """The whole text, taking the longest reading at each place."""
    at = 0
    while (at := _end_of(_GAP, text, at)) < len(text):
        unread = _Phrase(at, _end_of(_WORD, text, at), "unread")
        phrase = max(_readings(text, at, known), key=lambda reading: reading.end, default=unread)
        yield phrase
        at = phrase.end


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at


def _match(pattern: str, text: str, at: int) -> re.Match[str] | None:
    """From this place up to the end of a word."""
    return _compiled(pattern).match(text, at)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern.replace(' ', '[ -]*')})(?![a-z0-9%']|[.:][0-9])")


def _readings(text: str, at: int, known: Mapping[str, str]) -> Iterator[_Phrase]:
    """Each way to read the text from this place. Of two that are as long, the earlier is taken."""
    yield from _options(text, at)
    for token, words in known.items():
        for spelling in (token.lower(), words):
            if text.startswith(spelling, at) and not text[at + len(spelling) :][:1].isalnum():
                yield _Phrase(at, at + len(spelling), "rule", (token,))
    for pattern, tokens in wordings.SYNONYMS.items():
        if found := _match(pattern, text, at):
            yield _rule(found, *tokens)
    # It is the code after a comma or another code, and the plain word after a word.
    if (found := _match(wordings.ALL, text, at)) and not re.search(r"(?:[a-z]{5}|\b(?:is|are|the|and)) $", text[:at]):
        yield _rule(found, "ENHC")
    yield from _numbered(text, at)
    for pattern, meaning in wordings.NOT_DEALT.items():
        if found := _match(pattern, text, at):
            yield _refused(found, f" means {meaning}, which Cutcard does not deal")
    if found := _match(wordings.CANNOT_BE_COUNTED, text, at):
        yield _refused(found, " means a continuous shuffling machine, and such a game cannot be counted")
    if found := _match(wordings.FILLER, text, at):
        yield _Phrase(at, found.end(), "filler")
    if found := _match(f"({wordings.AND})|{wordings.OR}", text, at):
        yield _Phrase(at, found.end(), "and" if found[1] else "or")


def _rule(found: re.Match[str], *tokens: str) -> _Phrase:
    return _Phrase(found.start(), found.end(), "rule", tokens)


def _refused(found: re.Match[str], why: str) -> _Phrase:
    return _Phrase(found.start(), found.end(), "rule", fault=quoted(found[0].upper()) + why)


def _options(text: str, at: int) -> Iterator[_Phrase]:
    """The rules that can be turned down, each with whatever says yes or no to it."""
    for pattern, (with_it, without) in (wordings.DEALER_OPTIONS | wordings.PLAYER_OPTIONS).items():
        if not (named := _match(f"(?:({wordings.NO_BEFORE}) )?(?:{pattern})", text, at)):
            continue
        no, yes = named[1], re.search(rf"\b{wordings.YES_BEFORE} $", text[:at])
        is_players = pattern in wordings.PLAYER_OPTIONS
        end = (_match(wordings.YES_AFTER, text, named.end()) or named).end()
        if no:
            yield _Phrase(at, end, "no before" if is_players else "rule", (without,))
        elif after := _match(wordings.NO_AFTER, text, named.end()):
            yield _Phrase(at, after.end(), "no after" if is_players else "rule", (without,))
        else:
            is_bare = is_players and not yes and end == named.end()
            yield _Phrase(at, end, "bare" if is_bare else "rule", (with_it,), without)


def _numbered(text: str, at: int) -> Iterator[_Phrase]:
    """The rules that hold a number: decks, hands after splitting, and the payout."""
    if found := _match(f"{NUMBER} (?:d|dk|decks?)(?: of cards)?|(?:number of )?decks [:=] {NUMBER}", text, at):
        decks = _number(found[1] or found[2])
        yield _rule(found, f"{decks}D") if 1 <= decks <= 8 else _refused(found, ": a shoe holds 1 to 8 decks")
    if found := _match(f"{wordings.SPLIT} (?:up )?to (?:make |a (?:total|maximum) of )?{NUMBER}(?: hands)?", text, at):
        hands = _number(found[1])
        yield _rule(found, f"SP{hands}") if 2 <= hands <= 4 else _refused(found, ": Cutcard splits to 2, 3 or 4 hands")
    figure = rf"([0-9]{{1,4}}(?:\.[0-9]{{1,3}})?|{'|'.join(wordings.NUMBERS)})"
    pays = f"(?:{BLACKJACK}:? )?(?:only )?(?:pays?:? )?(?:only )?"
    if found := _match(f"({pays}){figure} (:|to) {figure}( (?:{BLACKJACK}|payout))?", text, at):
        won, staked = (str(wordings.NUMBERS.get(word, word)) for word in (found[2], found[4]))
        # With nothing to say that it is a payout, "10 to 500" is more likely the limits.
        is_payout = found[1] or found[5] or found[3] == ":" or f"{won}:{staked}" in _USUAL_PAYOUTS
        if is_payout and staked.isdigit() and int(staked):
            yield _rule(found, f"{won}:{staked}")


def _number(word: str) -> int:
    return wordings.NUMBERS.get(word) or int(word)


def _joined(text: str, phrases: list[_Phrase]) -> list[_Phrase]:
    """The rules, with the "no" of "no DAS or surrender" carried over. Raises InputError where its reach is in doubt."""
    rules: list[_Phrase] = []
    for rule in (phrase for phrase in phrases if phrase.tokens):
        if text.startswith(("no ", "without "), rule.start):
            rule = rule._replace(kind="no before")
        last = rules[-1] if rules else _Phrase(0, 0, "rule")
        joints = {phrase.kind for phrase in phrases if last.end <= phrase.start < rule.start}
        if "or" in joints and last.kind == "no before" and rule.kind == "bare":
            rule = rule._replace(kind="no before", tokens=(rule.without,))
        elif ("or" in joints and rule.kind != "no before") or _may_share_a_no(text, last, rule, "and" in joints):
            words = quoted(text[last.start : rule.end].upper())
            raise InputError(f"{words} could be read in two ways; say yes or no to each rule, with commas between")
        rules.append(rule)
    return rules


def _may_share_a_no(text: str, first: _Phrase, second: _Phrase, has_and: bool) -> bool:
    """Whether a "no" that was read with one of two neighbours could be meant for the other."""
    gap, kinds = text[first.end : second.start], (first.kind, second.kind)
    if kinds == ("bare", "no before"):
        is_a_list = gap == " " and text[: second.end].endswith("yes")  # DAS no RSA yes.
        return is_a_list or gap.strip() in ("is", "are")  # Surrender is not DAS is.
    if kinds == ("no after", "bare"):
        return gap == " " and text[: first.end].endswith(("no", "never"))  # Splitting: no resplit aces.
    # Slashes that part every rule join none.
    has_slash = gap.strip() == "/" and not text[: first.start].rstrip().endswith("/")
    is_joined = has_slash or (has_and and not set(gap) & set(";.\n"))
    return is_joined and kinds in (("no before", "bare"), ("bare", "no after"))


def _why_unread(text: str, phrases: list[_Phrase]) -> str:
    """A message that names each run of words that was not read, or "" if there is none."""
    runs: list[str] = []
    for _, group in groupby(phrases, lambda phrase: bool(phrase.tokens)):
        if unread := [phrase for phrase in group if phrase.kind == "unread"]:
            runs += re.split(r"[,;|\n] *", text[unread[0].start : unread[-1].end].rstrip("."))
    if not runs:
        return ""
    *others, last = named = [quoted(run.upper()) for run in runs[:_MOST_NAMED]]
    if len(runs) == 1 and (cause := _belongs_elsewhere(runs[0])):
        return f"{named[0]} {cause}"
    listed = f"{', '.join(others)} and {last}" if others else last
    more = f", and {len(runs) - _MOST_NAMED} more" if len(runs) > _MOST_NAMED else ""
    return f"unknown {'rules' if others else 'rule'} {listed}{more}{_advice(' '.join(runs).split())}"


def _advice(unread: list[str]) -> str:
    for word in unread:
        hint = suggestion(word, wordings.HINTED_WORDS)
        if "did you mean" in hint and len(word) > 4 and not word.startswith(wordings.HINTED_WORDS):
            return hint
    return "; reword that, or leave it out if it does not change the play"


def _belongs_elsewhere(words: str) -> str:
    if re.search(r"%|\b(?:cut|dealt|pen|penetration)\b|^[0-7](?:\.[0-9]+)?/[1-8]\b", words):
        return "is about the penetration, which is given apart from the rules, as 75% or 1.5 cut"
    if re.search(r"[$€£]|\b(?:min|max)(?:imum)?\b", words):
        return "is about the table's limits, which are given apart from the rules"
    if re.match("[0-9.]+[:/]", words):
        return "is not a payout; write a ratio such as 3:2 or 6:5"
    if words in ("no", "not", "yes"):
        return "goes with no rule that can be turned on or off; name what the table has, and put a comma between rules"
    return ""
