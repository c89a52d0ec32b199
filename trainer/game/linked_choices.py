"""Choices about a game that cannot be read alone: a cut needs the decks, and a ramp in money needs a unit."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

from trainer.blackjack.conventions import USUAL_SPREAD
from trainer.blackjack.counting.ramps import is_shorthand
from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.blackjack.engine.rule_terms import MAX_LENGTH
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.indices import parse_fit
from trainer.errors import FileError, InputError, quoted
from trainer.game.systems import find_system
from trainer.text.spellings import counted, fold, format_number, parse_money, parse_number, parse_share, tidy

_AMOUNT = r"(?P<number>[0-9]{0,3}[.,]?[0-9]{1,3}) ?(?P<measure>%|cards?|decks?|d)?"
_END = r"(?P<end>cut(?: off| out)?|behind(?: the cut(?: card)?)?|dealt|pen(?:etration)?)"
_PENETRATIONS = (f"{_AMOUNT} ?{_END}", f"{_END}:? ?{_AMOUNT}")
# Among rules, a number of decks must be a phrase of its own: in "6 decks cut 1.5" the 6 is not what is cut.
_OWN_PHRASE = r"(?:^|[,;·])\s*([^,;·]{0,20}\b(?:cut|dealt|pen|penetration)\b[^,;·]{0,20})(?=$|[,;·])"
_PERCENT, _SIDE = r"[0-9.]{2,5} ?%", r"(?:cut(?: off)?|dealt|pen(?:etration)?)"
_ANYWHERE = rf"(?<![^\s,;(])({_SIDE}:? {_PERCENT}|{_PERCENT}(?: {_SIDE})?|[0-9.]{{1,4}} cut(?: off)?$)(?![^\s,;.)])"
_SO_MANY_OF = (
    r"(?<![^\s,;(])(?P<before>pen(?:etration)?:? )?(?P<part>[0-7](?:\.[0-9]{1,2})?)/(?P<whole>[1-8])(?: decks)?"
    r"(?P<after> dealt| pen(?:etration)?)?(?![^\s,;)])"
)


class ChoiceError(InputError):
    def __init__(self, key: str, cause: str) -> None:
        self.key, self.cause = key, cause
        super().__init__(f"{key}: {cause}")


def spell_out(
    values: Mapping[str, Any], rules: Rules | None, system: System | None = None, *, is_stored: bool = False
) -> dict[str, Any]:
    """The same choices, each of which can now be read alone. `rules` and `system` apply unless these name others.

    A ramp that leaves a doubt is refused, unless it `is_stored` in a file that must open.
    """
    choices = _Choices(values)
    if isinstance(choices.get("rules"), str):
        with choices.reading("rules"):
            _part_rules(choices)
    if isinstance(choices.get("penetration"), str):
        with choices.reading("penetration"):
            _read_penetration(choices, rules)
    if choices.get("ramp") is not None:
        with choices.reading("ramp"):
            _read_ramp(choices, rules, system, is_stored=is_stored)
    return choices.values


class _Choices:
    """Values by their keys in any spelling."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = dict(values)

    def _key(self, name: str) -> str:
        return next((key for key in self.values if fold(key) == name), name)

    def get(self, name: str) -> Any:
        return self.values.get(self._key(name))

    def set(self, name: str, value: Any) -> None:
        self.values[self._key(name)] = value

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        try:
            yield
        except ChoiceError:
            raise
        except FileError as error:
            causes = (f"line {problem.line}: {problem.cause}" for problem in error.problems)
            raise ChoiceError(name, "; ".join(causes)) from None
        except InputError as error:
            raise ChoiceError(name, str(error)) from None


def _part_rules(choices: _Choices) -> None:
    """Take any penetration and system out of a line such as Cutcard's own `6D H17 DAS · 75% dealt · Hi-Lo`."""
    text, parts = choices.get("rules"), {}
    if len(pieces := text.split(" · ")) == 3 and pieces[1].endswith("% dealt"):
        text, parts["penetration"], parts["system"] = pieces
    elif len(text) < MAX_LENGTH and (parted := _part_penetration(text)):
        text, parts["penetration"] = parted
    for name, value in parts.items():
        if choices.get(name) is not None:
            raise InputError(f"{quoted(value)} is the {name}, which is also given on its own; keep one")
        choices.set(name, value)
    choices.set("rules", text)


def _part_penetration(text: str) -> tuple[str, str] | None:
    """The rules and the penetration, if the text holds one."""
    if (found := re.search(_OWN_PHRASE, text, re.IGNORECASE)) and _match_penetration(found[1]):
        return _without(found), found[1].strip()
    if (found := re.search(_ANYWHERE, text, re.IGNORECASE)) and found[0] != text.strip():
        return _without(found), found[1]
    for found in re.finditer(_SO_MANY_OF, text, re.IGNORECASE):
        part, whole = Fraction(found["part"]), int(found["whole"])
        # More than the whole is a payout, such as 6/5.
        if part < whole and (found["before"] or found["after"] or f"{whole}D" in parse_fit(_without(found)).split()):
            if part * 2 < whole and found["after"] != " dealt":  # Surveys give the decks that are cut off.
                raise InputError(_could_be_either(found[0], found["part"]))
            return _without(found), f"{found['part']}/{whole}"
    return None


def _without(found: re.Match[str]) -> str:
    """A comma takes its place, so that the words on either side do not run together."""
    return f"{found.string[: found.start()]},{found.string[found.end() :]}".strip(", ")


def _match_penetration(text: str) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(pattern, tidy(text)) for pattern in _PENETRATIONS)), None)


def _read_penetration(choices: _Choices, rules: Rules | None) -> None:
    text = choices.get("penetration")
    if not (found := _match_penetration(text)):
        bare = re.fullmatch(r"([0-9](?:[.,][0-9]{1,3})?)( ?decks?)?", tidy(text))
        if bare and (bare[2] or parse_number(bare[1]) > 1):
            raise InputError(_could_be_either(text, bare[1]))
        return
    number, is_cut = parse_number(found["number"]), found["end"].startswith(("cut", "behind"))
    if found["measure"] == "%":
        share = parse_share(f"{found['number']}%")
    elif found["end"].startswith("pen") or (not found["measure"] and not is_cut and number < 1):
        raise InputError(_could_be_either(text, found["number"]))
    else:
        if choices.get("rules") is not None:
            try:
                rules = _as_rules(choices.get("rules"))
            except InputError:
                choices.set("penetration", None)  # The rules' own fault is the one to report.
                return
        if not rules:
            raise InputError(f"{quoted(text)} depends on the number of decks; give rules too, or write it like 75%")
        in_cards = (found["measure"] or "").startswith("card")
        share = number / rules.decks / (DECK_SIZE if in_cards else 1)
        if share > 1 or (is_cut and share == 1):
            raise InputError(f"{quoted(text)} is too much for a game of {counted(rules.decks, 'deck')}")
    choices.set("penetration", 1 - share if is_cut else share)


def _could_be_either(text: str, number: str) -> str:
    return f"{quoted(text)} could mean decks cut off or decks dealt; write {number} cut, {number} decks dealt, or 75%"


def _as_rules(rules: Any) -> Rules:
    if isinstance(rules, Rules):
        return rules
    return Rules.parse(" ".join(map(str, rules)) if isinstance(rules, list) else str(rules))


def _read_ramp(choices: _Choices, rules: Rules | None, system: System | None, *, is_stored: bool) -> None:
    """A ramp in money also settles the unit, unless one is given beside it."""
    ramp = choices.get("ramp")
    if isinstance(ramp, dict):
        ramp = [f"{count}:{bet}" for count, bet in ramp.items()]
    text = "\n".join(map(str, ramp)) if isinstance(ramp, list) else ramp
    if not isinstance(text, str) or is_shorthand(text):
        choices.set("ramp", text)
        return
    from trainer.game.stored_sheets import ramp_in  # Kept out of start-up.

    bet, named = choices.get("bet"), choices.get("system")
    with choices.reading("bet"):
        unit = bet if bet is None or isinstance(bet, Fraction) else parse_money(str(bet))
    system = find_system(str(named)) if named else system
    if choices.get("rules") is not None and not is_stored:
        with choices.reading("rules"):
            rules = _as_rules(choices.get("rules"))
    written = ramp_in(text, None if is_stored else rules, system, unit, is_stored=is_stored)
    choices.set("ramp", written.ramp)
    if not written.unit:
        return
    choices.set("bet", written.unit if bet is None else bet)
    bets = [units * written.unit for _, units in written.ramp.steps if units]
    if choices.get("limits") is None and (min(bets) < written.unit or max(bets) > USUAL_SPREAD * written.unit):
        # The usual limits for this unit would change the bets.
        choices.set("limits", f"{format_number(min(bets))}-{format_number(max(*bets, USUAL_SPREAD * min(bets)))}")
