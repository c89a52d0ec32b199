"""The house rules, and the shorthand that names them."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from trainer.blackjack.engine.cards import ACE, TEN
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.rule_terms import Term, read_terms
from trainer.errors import InputError


class DoubleOn(StrEnum):
    ANY_TWO = "DA2"
    NINE_TO_ELEVEN = "D9"
    TEN_OR_ELEVEN = "D10"
    ELEVEN = "D11"

    def allows(self, total: int, soft: bool) -> bool:
        return self is DoubleOn.ANY_TWO or (not soft and int(self[1:]) <= total <= 11)


class Surrender(StrEnum):
    NONE = "NS"
    LATE = "LS"
    EARLY = "ES"
    EARLY_EXCEPT_ACE = "ES10"


class HoleCard(StrEnum):
    PEEK = "PEEK"
    NONE = "ENHC"
    ORIGINAL_BETS_ONLY = "OBO"


class Insurance(StrEnum):
    ACE = "INSA"
    ACE_OR_TEN = "INSAT"
    NEVER = "NINS"


# For each field of Rules: token -> (value, words). The first token is the default.
RULE_GROUPS: dict[str, dict[str, tuple[Any, str]]] = {
    "decks": {f"{n}D": (n, "1 deck" if n == 1 else f"{n} decks") for n in (6, 1, 2, 3, 4, 5, 7, 8)},
    "hit_soft_17": {"S17": (False, "dealer stands on soft 17"), "H17": (True, "dealer hits soft 17")},
    "double_on": {
        "DA2": (DoubleOn.ANY_TWO, "double on any two cards"),
        "D9": (DoubleOn.NINE_TO_ELEVEN, "double on hard 9 to 11 only"),
        "D10": (DoubleOn.TEN_OR_ELEVEN, "double on hard 10 or 11 only"),
        "D11": (DoubleOn.ELEVEN, "double on hard 11 only"),
    },
    "double_after_split": {"NDAS": (False, "no double after split"), "DAS": (True, "double after split")},
    "max_hands": {
        "SP4": (4, "split to 4 hands"),
        "SP3": (3, "split to 3 hands"),
        "SP2": (2, "split once"),
        "SP1": (1, "no splitting"),
    },
    "resplit_aces": {"NRSA": (False, "no resplitting aces"), "RSA": (True, "resplit aces")},
    "hit_split_aces": {"NHSA": (False, "one card to split aces"), "HSA": (True, "hit split aces")},
    "surrender": {
        "NS": (Surrender.NONE, "no surrender"),
        "LS": (Surrender.LATE, "late surrender"),
        "ES": (Surrender.EARLY, "early surrender"),
        "ES10": (Surrender.EARLY_EXCEPT_ACE, "early surrender, but none against an ace"),
    },
    "hole_card": {
        "PEEK": (HoleCard.PEEK, "dealer peeks"),
        "ENHC": (HoleCard.NONE, "no hole card, doubles and splits at risk"),
        "OBO": (HoleCard.ORIGINAL_BETS_ONLY, "no hole card, original bet only at risk"),
    },
    "insurance": {
        "INSA": (Insurance.ACE, "insurance on an ace"),
        "INSAT": (Insurance.ACE_OR_TEN, "insurance on an ace or a ten"),
        "NINS": (Insurance.NEVER, "no insurance"),
    },
}
_VALUES = {token: (field, value) for field, group in RULE_GROUPS.items() for token, (value, _) in group.items()}
_WORDS = {token: words for group in RULE_GROUPS.values() for token, (_, words) in group.items()}
_ALWAYS_NAMED = ("decks", "hit_soft_17", "double_after_split")
THREE_TO_TWO = Fraction(3, 2)


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int = 6
    hit_soft_17: bool = False
    double_on: DoubleOn = DoubleOn.ANY_TWO
    double_after_split: bool = False
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Surrender = Surrender.NONE
    hole_card: HoleCard = HoleCard.PEEK
    insurance: Insurance = Insurance.ACE
    natural_pays: Fraction = THREE_TO_TWO

    def __post_init__(self) -> None:
        for field in RULE_GROUPS:
            self.token(field)
        if self.natural_pays <= 0:
            raise InputError("a natural must pay more than nothing")

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read shorthand such as `6D H17 DAS LS`, survey codes or words. A group that is left out takes its default."""
        values: dict[str, Any] = {}
        named_by: dict[str, str] = {}
        for typed, token in rule_terms(text):
            won, _, staked = token.partition(":")
            field, value = ("natural_pays", Fraction(won) / int(staked)) if staked else _VALUES[token]
            if values.setdefault(field, value) != value:
                raise InputError(f"the rules {named_by[field]} and {typed} contradict each other")
            named_by[field] = typed
        return cls(**values)

    def token(self, field: str) -> str:
        """The shorthand for one field."""
        if field == "natural_pays":
            return f"{self.natural_pays.numerator}:{self.natural_pays.denominator}"
        for token, (value, _) in RULE_GROUPS[field].items():
            if value == getattr(self, field):
                return token
        raise InputError(f"{field} cannot be {getattr(self, field)!r}")

    def words(self, field: str) -> str:
        """One field, spelt out."""
        if field == "natural_pays":
            return f"blackjack pays {self.token(field)}"
        return RULE_GROUPS[field][self.token(field)][1]

    def describe(self) -> str:
        """The rules that a player asks about, and any unusual ones, in words."""
        return ", ".join(map(self.words, self._notable(*_ALWAYS_NAMED, "surrender", "natural_pays")))

    def __str__(self) -> str:
        return " ".join(map(self.token, self._notable(*_ALWAYS_NAMED)))

    def _notable(self, *always: str) -> list[str]:
        default = Rules()
        fields = (*RULE_GROUPS, "natural_pays")
        return [f for f in fields if f in always or getattr(self, f) != getattr(default, f)]

    def dealer_draws(self, hand: Hand) -> bool:
        return hand.total < 17 or (hand.total == 17 and hand.is_soft and self.hit_soft_17)

    def offers_insurance(self, up: int) -> bool:
        return up in {Insurance.ACE: (ACE,), Insurance.ACE_OR_TEN: (ACE, TEN), Insurance.NEVER: ()}[self.insurance]

    def offers_surrender(self, up: int) -> bool:
        return self.surrender is not Surrender.NONE and not (self.surrender is Surrender.EARLY_EXCEPT_ACE and up == ACE)

    def offers_early_surrender(self, up: int) -> bool:
        """Whether surrender comes before the dealer's natural. Against 2 to 9 there is none to come before."""
        return self.offers_surrender(up) and self.surrender is not Surrender.LATE and up in (ACE, TEN)


def rule_terms(text: str) -> list[Term]:
    return read_terms(text, _WORDS)
