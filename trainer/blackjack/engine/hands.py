"""What a set of cards adds up to."""

from dataclasses import dataclass, field

from trainer.blackjack.engine.cards import ACE, Card, parse_cards


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...] = ()
    from_split: bool = False
    hard_total: int = field(init=False, compare=False)  # With every ace as 1.
    is_soft: bool = field(init=False, compare=False)  # Whether an ace is counted as 11.

    def __post_init__(self) -> None:
        values = [card.value for card in self.cards]
        object.__setattr__(self, "hard_total", sum(values))
        object.__setattr__(self, "is_soft", ACE in values and sum(values) <= 11)

    @classmethod
    def parse(cls, text: str) -> "Hand":
        return cls(parse_cards(text))

    def with_card(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), self.from_split)

    @property
    def total(self) -> int:
        return self.hard_total + 10 * self.is_soft

    @property
    def is_bust(self) -> bool:
        return self.hard_total > 21

    @property
    def is_natural(self) -> bool:
        return len(self.cards) == 2 and self.total == 21 and not self.from_split

    @property
    def is_pair(self) -> bool:
        """Two cards of equal value, so J,K is a pair."""
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value

    def describe(self) -> str:
        if self.is_natural:
            return "blackjack"
        if self.is_bust:
            return f"bust with {self.total}"
        return f"{'soft' if self.is_soft else 'hard'} {self.total}"

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))
