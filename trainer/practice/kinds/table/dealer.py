"""The dealer's hands: the engine's events as steps on the felt, with cards hidden, turned and swept as in a casino."""

from collections.abc import Iterator, Sequence

from trainer.blackjack.engine import events
from trainer.blackjack.engine.cards import ACE, TEN, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.round import Round
from trainer.practice.lessons.felt import DEALER, Do, Felt, FeltHand, Step

_SHOWS_THE_HAND = (Play.DOUBLE, Play.SPLIT, Play.SURRENDER, Play.EVEN_MONEY)
_SWEPT_AT_ONCE = {Play.SURRENDER: "surrender", Play.EVEN_MONEY: "even money"}


class Dealer:
    """The engine runs ahead of what has been shown. Each step must be applied to `felt` before the next is taken."""

    def __init__(self, round_: Round, seats: Sequence[int], felt: Felt, *, face_down: bool) -> None:
        self._round, self._seats, self._felt, self._face_down = round_, seats, felt, face_down
        self._read = 0
        self._hidden: dict[tuple[int, int], list[Card]] = {}
        self._seen: list[Card] = []
        self._naturals_due = True
        self._owed: list[Step] = []

    def signal(self) -> Step:
        """The user's play alone, just after it is made. What follows from it comes with the next `catch_up`."""
        self._read += 1
        played, *self._owed = self._steps_of(self._round.events[self._read - 1])
        return played

    def catch_up(self) -> Iterator[Step]:
        """The steps up to the choice that the round is waiting for, or up to the payouts."""
        while self._owed:
            yield self._owed.pop(0)
        while self._read < len(self._round.events):
            self._read += 1
            for step in self._steps_of(self._round.events[self._read - 1]):
                self._seen += step.cards if step.do is not Do.RESHUFFLE else ()
                yield step
        if self._round.finished:
            # Hands are settled from the dealer's right.
            for seat, hand in sorted(self._hidden, reverse=True):
                yield from self._turn(seat, hand)
        elif Play.DECLINE not in self._round.legal:
            for step in self._sweep_naturals():
                self._seen += step.cards
                yield step

    def _steps_of(self, event: events.Event) -> Iterator[Step]:
        match event:
            case events.CardDealt(card, None):
                if self._held(DEALER).cards:
                    yield from self._sweep_naturals()
                yield Step(Do.DEAL, cards=(card,))
            case events.CardDealt(card, int(box), hand):
                yield from self._deal(self._seats[box], hand, card)
            case events.HoleCardDealt():
                yield Step(Do.DEAL)
            case events.HoleCardShown(card):
                yield from self._sweep_naturals()
                yield Step(Do.TURN, cards=(card,))
            case events.Peeked(natural):
                yield Step(Do.SAY, words=f"The dealer peeks: {'blackjack' if natural else 'no blackjack'}.")
                if not natural:
                    yield from self._sweep_naturals(peeked=True)
            case events.Played(box, hand, play):
                if play in _SHOWS_THE_HAND:
                    yield from self._turn(self._seats[box], hand)
                yield Step(Do.PLAY, self._seats[box], hand, words=play)
                if play in _SWEPT_AT_ONCE:
                    yield Step(Do.SWEEP, self._seats[box], hand, words=_SWEPT_AT_ONCE[play])
            case events.CutCardOut():
                yield Step(Do.CUT_CARD)
            case events.DiscardsShuffled():
                words = "Out of cards: the discards are shuffled. Count again from this round's cards."
                yield Step(Do.RESHUFFLE, cards=tuple(self._seen), words=words)

    def _deal(self, seat: int, hand: int, card: Card) -> Iterator[Step]:
        box = self._felt.boxes[seat]
        opening = len(box.hands) == 1 and len(box.hands[0].cards) < 2
        if self._face_down and not box.yours and (opening or box.hands[hand].doubled):
            self._hidden.setdefault((seat, hand), []).append(card)
            yield Step(Do.DEAL, seat, hand)
            return
        yield Step(Do.DEAL, seat, hand, (card,))
        cards = *filter(None, self._held(seat, hand).cards), *self._hidden.get((seat, hand), ())
        if not opening and Hand(cards).is_bust:
            yield from self._turn(seat, hand)
            yield Step(Do.SWEEP, seat, hand, words="bust")

    def _sweep_naturals(self, *, peeked: bool = False) -> Iterator[Step]:
        """A natural goes as soon as the dealer is known to have none."""
        if self._naturals_due and (peeked or self._round.up.value not in (ACE, TEN)):
            self._naturals_due = False
            for seat, played in zip(self._seats, self._round.seats, strict=True):
                if played.has_natural and not self._held(seat).swept:
                    yield from self._turn(seat, 0)
                    yield Step(Do.SWEEP, seat, words="blackjack")

    def _turn(self, seat: int, hand: int) -> Iterator[Step]:
        if cards := self._hidden.pop((seat, hand), None):
            yield Step(Do.TURN, seat, hand, tuple(cards))

    def _held(self, seat: int, hand: int = 0) -> FeltHand:
        return self._felt.boxes[seat].hands[hand]
