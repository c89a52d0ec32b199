"""What a set of cards adds up to."""

from dataclasses import dataclass

from trainer.engine.cards import ACE, Card, parse_cards


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...] = ()
    from_split: bool = False

    @classmethod
    def parse(cls, text: str) -> "Hand":
        return cls(parse_cards(text))

    def with_card(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), self.from_split)

    @property
    def hard_total(self) -> int:
        """The total with every ace as 1."""
        return sum(card.value for card in self.cards)

    @property
    def is_soft(self) -> bool:
        """Whether an ace is counted as 11."""
        return self.hard_total <= 11 and any(card.value == ACE for card in self.cards)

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

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == ACE

    def describe(self) -> str:
        if self.is_natural:
            return "blackjack"
        if self.is_bust:
            return f"bust with {self.total}"
        return f"{'soft' if self.is_soft else 'hard'} {self.total}"

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))
