"""A seat's money and hands, and what they are paid. Money is exact."""

from dataclasses import dataclass, field
from fractions import Fraction

from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.rules import HoleCard, Rules


@dataclass(slots=True)
class Bankroll:
    """Money that is not on the table. Two boxes of one player share one."""

    balance: Fraction


@dataclass(frozen=True, slots=True)
class Bet:
    """A box's stake, from `bankroll` (None is bottomless), and any stake that a bystander has behind it."""

    amount: Fraction
    bankroll: Bankroll | None = None
    behind: Fraction = Fraction(0)


@dataclass(slots=True)
class StakedHand:
    hand: Hand
    stake: Fraction
    net: Fraction = Fraction(0)


@dataclass(slots=True)
class Seat:
    """Sitting down takes the bet from its bankroll."""

    bet: Bet
    hands: list[StakedHand] = field(init=False)
    insurance: Fraction = Fraction(0)
    insurance_net: Fraction = Fraction(0)
    took_even_money: bool = False
    surrendered: bool = False
    surrendered_early: bool = False

    def __post_init__(self) -> None:
        self.hands = [StakedHand(Hand(), self.pay(self.bet.amount))]

    @property
    def staked(self) -> Fraction:
        return sum((held.stake for held in self.hands), self.insurance)

    @property
    def net(self) -> Fraction:
        return sum((held.net for held in self.hands), self.insurance_net)

    @property
    def behind_net(self) -> Fraction:
        """A bet behind follows the hands, doubles and splits included, but not the insurance."""
        return (self.net - self.insurance_net) * self.bet.behind / self.bet.amount

    @property
    def has_natural(self) -> bool:
        return self.hands[0].hand.is_natural

    @property
    def is_live(self) -> bool:
        """Whether a hand waits for the dealer to draw."""
        return not (self.surrendered or self.has_natural or all(held.hand.is_bust for held in self.hands))

    def waits_on_natural(self, rules: Rules) -> bool:
        """Whether a seat with no live hand is still paid differently if the dealer has a natural."""
        late_surrender = self.surrendered and not self.surrendered_early
        natural = self.has_natural and not self.took_even_money
        return bool(self.insurance) or natural or late_surrender or self._is_refunded(rules)

    def can_pay(self, amount: Fraction) -> bool:
        return self.bet.bankroll is None or self.bet.bankroll.balance >= amount

    def pay(self, amount: Fraction) -> Fraction:
        if self.bet.bankroll:
            self.bet.bankroll.balance -= amount
        return amount

    def settle(self, dealer: Hand, rules: Rules) -> None:
        self.insurance_net = 2 * self.insurance if dealer.is_natural else -self.insurance
        if dealer.is_natural and self._is_refunded(rules):
            self.hands[0].net = -self.bet.amount
        else:
            for held in self.hands:
                held.net = held.stake * self._return(held.hand, dealer, rules)
        if self.bet.bankroll:
            self.bet.bankroll.balance += self.staked + self.net

    def _is_refunded(self, rules: Rules) -> bool:
        """Whether a dealer's natural would give back what doubles or splits have added to the opening bet."""
        return rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY and self.staked - self.insurance > self.bet.amount

    def _return(self, hand: Hand, dealer: Hand, rules: Rules) -> Fraction | int:
        if self.took_even_money:
            return 1
        if self.surrendered:
            return -1 if dealer.is_natural and not self.surrendered_early else Fraction(-1, 2)
        if hand.is_natural:
            return 0 if dealer.is_natural else rules.natural_pays
        if hand.is_bust or dealer.is_natural:
            return -1
        return 1 if dealer.is_bust else (hand.total > dealer.total) - (hand.total < dealer.total)
