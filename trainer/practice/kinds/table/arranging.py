"""Bringing cards forward in the shoe, so that a lesson deals the hands that it is for.

Cards only change places with others that are still unseen, so every count stays true.
"""

import random
from collections.abc import Iterator, Sequence

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.shoe import Shoe
from trainer.blackjack.strategy.chart import PAIR_ROWS, UPCARDS, Cell
from trainer.blackjack.strategy.key import right_play, should_insure
from trainer.practice.kinds.common.situations import two_card_hands
from trainer.practice.kinds.table.state import TableState
from trainer.practice.kinds.true_count import fair_estimates
from trainer.practice.lessons.felt import DEALER
from trainer.practice.lessons.subskills import Subskill, shown_by

# The rarest first, since the others can wait for any round.
ARRANGED = (Subskill.INSURING, Subskill.DEVIATING, Subskill.SURRENDERING, Subskill.SPLITTING, Subskill.DOUBLING)
_ROWS = {
    Subskill.SURRENDERING: ("H15", "H16"),
    Subskill.SPLITTING: PAIR_ROWS,
    Subskill.DOUBLING: ("H9", "H10", "H11", "S16", "S17", "S18"),
}


class Arranger:
    """For the round whose bets are on the felt."""

    def __init__(self, session: TableState, shoe: Shoe) -> None:
        self._session, self._shoe, (self._chart, self._indices) = session, shoe, session.book
        boxes = session.felt.boxes
        seats = sorted(boxes.keys() - {DEALER})
        yours = next((place for place, seat in enumerate(seats) if boxes[seat].yours), None)
        # One card to each box, the upcard, a second to each, and the hole card.
        self._places = () if yours is None else (yours, len(seats) + 1 + yours, len(seats))
        self._opening = 2 * len(seats) + 2

    def arrange(self, wanted: Sequence[Subskill], chance: random.Random) -> None:
        """Give the user a hand that calls for the first of these that the count and the cards left allow."""
        if not self._places or self._shoe.cards_left <= self._opening:
            return
        cards = self._shoe.to_come
        for skill in wanted:
            for wishes in self._wishes(skill, chance):
                if (arranged := self._brought_forward(cards, wishes)) and self._calls_for(skill, arranged):
                    self._shoe.stack(arranged)
                    return

    def _wishes(self, skill: Subskill, chance: random.Random) -> Iterator[Sequence[Card | None]]:
        """The user's two cards and the upcard. None is any card."""
        if skill is Subskill.INSURING:
            yield None, None, Card("A")
            return
        cells = [Cell(row, up) for row in _ROWS.get(skill, ()) for up in UPCARDS]
        if skill is Subskill.DEVIATING and self._indices:
            cells = [index.cell for index in self._indices.plays]
        for cell in chance.sample(cells, len(cells)):
            if hands := two_card_hands(cell.row):
                yield *chance.choice(hands).cards, Card(cell.up)

    def _brought_forward(self, cards: Sequence[Card], wishes: Sequence[Card | None]) -> list[Card] | None:
        """Each wish is met by the nearest card after the opening deal, which leaves the shoe's swings as they were."""
        cards = list(cards)
        for place, wish in zip(self._places, wishes, strict=True):
            if wish and cards[place].value != wish.value:
                later = (each for each in range(self._opening, len(cards)) if cards[each].value == wish.value)
                if (found := next(later, None)) is None:
                    return None
                cards[place], cards[found] = cards[found], cards[place]
        return cards

    def _calls_for(self, skill: Subskill, cards: Sequence[Card]) -> bool:
        """By every fair estimate of the decks left, so that the usual answer cannot pass as a close call."""
        session, game = self._session, self._session.game
        first, second, up = (cards[place] for place in self._places)
        hand, counter = Hand((first, second)), session.examiner.counter
        shown = [first, second, up] if session.lesson.is_face_down(game) else cards[: self._opening - 1]
        running_count = counter.running_count + game.system.net(shown)
        estimates = fair_estimates(counter.unseen - len(shown), game.resolution, session.examiner.tolerance)
        counts = [game.count_with(running_count, decks) for decks in estimates]
        if skill is Subskill.INSURING:
            return all(should_insure(up, self._indices, count) for count in counts)
        legal = legal_plays(hand, up, game.rules)
        by_chart = right_play(self._chart, hand, up, legal).play
        keys: set[Play] = {right_play(self._chart, hand, up, legal, self._indices, count).play for count in counts}
        if skill is Subskill.DEVIATING:
            return by_chart not in keys
        return keys == {by_chart} and skill in shown_by(by_chart)
