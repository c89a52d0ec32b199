"""One round of blackjack, from the deal to settlement."""

from collections.abc import Generator, Sequence
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.engine import events
from trainer.blackjack.engine.cards import ACE, TEN, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import THREE_TO_TWO, HoleCard, Rules
from trainer.blackjack.engine.seats import Bet, Seat, StakedHand
from trainer.blackjack.engine.shoe import Shoe
from trainer.errors import IllegalPlayError, InputError
from trainer.text.spellings import format_money


class Turn(NamedTuple):
    """A choice that the round is waiting for."""

    seat: int
    hand: int
    legal: tuple[Play, ...]


# A stretch of the round that stops at each turn and is sent the play.
_Steps = Generator[Turn, Play, None]


class Round:
    """Deals at once, then runs by itself up to each choice. `bets` go from the dealer's left."""

    def __init__(self, shoe: Shoe, rules: Rules, bets: Sequence[Bet | Fraction | int]) -> None:
        self.shoe = shoe
        self.rules = rules
        self.seats = _seat([bet if isinstance(bet, Bet) else Bet(Fraction(bet)) for bet in bets])
        self.dealer = Hand()  # Exposed cards only.
        self.events: list[events.Event] = []
        self._hole: Card | None = None
        self._steps = self._run()
        self.turn: Turn | None = next(self._steps, None)

    @property
    def finished(self) -> bool:
        return self.turn is None

    @property
    def legal(self) -> tuple[Play, ...]:
        return self.turn.legal if self.turn else ()

    @property
    def up(self) -> Card:
        return self.dealer.cards[0]

    @property
    def hand(self) -> Hand:
        """The hand whose turn it is."""
        if not self.turn:
            raise IllegalPlayError("the round is over")
        return self.seats[self.turn.seat].hands[self.turn.hand].hand

    def play(self, play: Play) -> None:
        """Make the waiting choice."""
        if not self.turn:
            raise IllegalPlayError(f"cannot {play}: the round is over")
        if play not in self.turn.legal:
            raise IllegalPlayError(
                f"cannot {play} with {self.hand} against {self.up}; the choices are {', '.join(self.turn.legal)}"
            )
        self.events.append(events.Played(self.turn.seat, self.turn.hand, Play(play)))
        try:
            self.turn = self._steps.send(Play(play))
        except StopIteration:
            self.turn = None

    def _run(self) -> _Steps:
        for number in range(len(self.seats)):
            self._deal_to(number, 0)
        self._deal_to_dealer()
        for number in range(len(self.seats)):
            self._deal_to(number, 0)
        if self.rules.hole_card is HoleCard.PEEK:
            self._hole = self._draw()
            self.events.append(events.HoleCardDealt())
        yield from self._offer_early_surrender()
        yield from self._offer_insurance()
        if not self._peek():
            for number, seat in enumerate(self.seats):
                if not (seat.surrendered or seat.has_natural):
                    for index, held in enumerate(seat.hands):  # A split inserts a hand, which is played next.
                        yield from self._play_hand(number, index, held)
        self._play_dealer()
        for seat in self.seats:
            seat.settle(self.dealer, self.rules)
        self.shoe.clear_table()

    def _offer_early_surrender(self) -> _Steps:
        if self.rules.offers_early_surrender(self.up.value):
            for number, seat in enumerate(self.seats):
                if not seat.has_natural:
                    play = yield Turn(number, 0, (Play.SURRENDER, Play.DECLINE))
                    seat.surrendered = seat.surrendered_early = play is Play.SURRENDER

    def _offer_insurance(self) -> _Steps:
        if not self.rules.offers_insurance(self.up.value):
            return
        for number, seat in enumerate(self.seats):
            half = seat.bet.amount / 2
            insurance = min(half, seat.bet.bankroll.balance) if seat.bet.bankroll else half
            offers = [Play.INSURE] if insurance else []
            if seat.has_natural and self.rules.natural_pays == THREE_TO_TWO:
                offers.append(Play.EVEN_MONEY)
            if offers and not seat.surrendered:
                play = yield Turn(number, 0, (*offers, Play.DECLINE))
                seat.took_even_money = play is Play.EVEN_MONEY
                if play is Play.INSURE:
                    seat.insurance = seat.pay(insurance)

    def _peek(self) -> bool:
        if not self._hole or self.up.value not in (ACE, TEN):
            return False
        natural = self.dealer.with_card(self._hole).is_natural
        self.events.append(events.Peeked(natural))
        return natural

    def _play_hand(self, number: int, index: int, held: StakedHand) -> _Steps:
        seat = self.seats[number]
        while True:
            if len(held.hand.cards) == 1:
                self._deal_to(number, index)
            legal = legal_plays(held.hand, self.up, self.rules, hands=len(seat.hands), can_pay=seat.can_pay(held.stake))
            if self.rules.offers_early_surrender(self.up.value):  # It was offered, and declined.
                legal = tuple(play for play in legal if play is not Play.SURRENDER)
            if len(legal) < 2:
                return
            play = yield Turn(number, index, legal)
            if play is Play.SPLIT:
                held.hand, moved = (Hand((card,), from_split=True) for card in held.hand.cards)
                seat.hands.insert(index + 1, StakedHand(moved, seat.pay(held.stake)))
            elif play is Play.HIT:
                self._deal_to(number, index)
            else:
                seat.surrendered = play is Play.SURRENDER
                if play is Play.DOUBLE:
                    held.stake += seat.pay(held.stake)
                    self._deal_to(number, index)
                return

    def _play_dealer(self) -> None:
        live = any(seat.is_live for seat in self.seats)
        if self._hole:
            self.dealer = self.dealer.with_card(self._hole)
            self.events.append(events.HoleCardShown(self._hole))
        elif self.up.value in (ACE, TEN) and any(seat.waits_on_natural(self.rules) for seat in self.seats):
            self._deal_to_dealer()
        while live and self.rules.dealer_draws(self.dealer):
            self._deal_to_dealer()

    def _deal_to(self, seat: int, index: int) -> None:
        held, card = self.seats[seat].hands[index], self._draw()
        held.hand = held.hand.with_card(card)
        self.events.append(events.CardDealt(card, seat, index))

    def _deal_to_dealer(self) -> None:
        card = self._draw()
        self.dealer = self.dealer.with_card(card)
        self.events.append(events.CardDealt(card))

    def _draw(self) -> Card:
        was_empty, was_out = not self.shoe.cards_left, self.shoe.cut_card_out
        card = self.shoe.draw()
        if was_empty:
            self.events.append(events.DiscardsShuffled(tuple(filter(None, map(events.exposed_card, self.events)))))
        if self.shoe.cut_card_out and not was_out:
            self.events.append(events.CutCardOut())
        return card


def _seat(bets: Sequence[Bet]) -> list[Seat]:
    """Check every bet before taking any, so that a refusal costs nothing."""
    if not 1 <= len(bets) <= MAX_SEATS:
        raise InputError(f"a table has 1 to {MAX_SEATS} seats, not {len(bets)}")
    for bet in bets:
        if bet.amount <= 0 or bet.behind < 0:
            raise InputError("a bet must be more than nothing")
        if bet.bankroll:
            wanted = sum(other.amount for other in bets if other.bankroll is bet.bankroll)
            if wanted > bet.bankroll.balance:
                raise InputError(f"cannot bet {format_money(wanted)} with {format_money(bet.bankroll.balance)} left")
    return list(map(Seat, bets))
