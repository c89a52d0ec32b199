"""Seeing that a table deals enough of each skill that its lesson is for, by picking shoes and arranging hands."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.dealing import MOST_DECKS_IN_A_HAND
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import legal_plays
from trainer.blackjack.engine.shoe import Shoe
from trainer.blackjack.strategy.chart import PAIR_ROWS, UPCARDS, Cell
from trainer.blackjack.strategy.key import right_play, should_insure
from trainer.practice.kinds.betting import first_raise
from trainer.practice.kinds.common.situations import two_card_hands
from trainer.practice.kinds.table.questions import TableBet
from trainer.practice.kinds.table.state import TableState
from trainer.practice.kinds.table.weak_spots import SHARE_OF_ROUNDS
from trainer.practice.kinds.true_count import fair_estimates
from trainer.practice.lessons.cues import Cues, work
from trainer.practice.lessons.scorecard import by_subskill
from trainer.practice.lessons.subskills import Subskill, shown_by

_MOST_EXTRA_ROUNDS = 60
_MOST_EXTRA_FOR_A_BACK_COUNTER = 3 * _MOST_EXTRA_ROUNDS  # Most of them are only watched.
_ROUNDS_TO_A_LEAVING = 40  # A back-counter who is called on to leave less often is dealt a shoe that rises and falls.
# The share of rounds that are arranged while a skill is owed. Those that need a high count cannot wait so long.
_SHARES = {Subskill.INSURING: 0.6, Subskill.DEVIATING: 0.5}
_USUAL_SHARE, _TOP_BET_SHARE = 0.25, 0.35
_FEWEST_SPOTS = 3
_WRONG_CALLS = Fraction(1, 2)
# The rarest first, since the others can wait for any round.
_ARRANGED = (Subskill.INSURING, Subskill.DEVIATING, Subskill.SURRENDERING, Subskill.SPLITTING, Subskill.DOUBLING)
_ROWS = {
    Subskill.SURRENDERING: ("H15", "H16"),
    Subskill.SPLITTING: PAIR_ROWS,
    Subskill.DOUBLING: ("H9", "H10", "H11", "S16", "S17", "S18"),
}


class Quota:
    def __init__(self, session: TableState) -> None:
        self._session = session
        self._chance = random.Random(f"{session.seed}/quota")
        self._skills = [skill for skill in session.lesson.marks.skills if skill.comes_up(session.game)]
        self._shown: Counter[Subskill] = Counter()
        self._results_read = 0
        self.extra_rounds = 0

    @property
    def owed(self) -> list[Subskill]:
        """It is asked several times a round, so each answer is read once."""
        news, self._results_read = self._session.results[self._results_read :], len(self._session.results)
        self._shown.update({skill: len(answers) for skill, answers in by_subskill(news).items()})
        return [skill for skill in self._skills if self._shown[skill] < skill.enough]

    @property
    def needs_more(self) -> bool:
        """Whether to play past the lesson's length, which is worth it only while a pass is still open."""
        session = self._session
        most = _MOST_EXTRA_FOR_A_BACK_COUNTER if session.game.back_count else _MOST_EXTRA_ROUNDS
        if session.is_learning or session.time_left <= 0 or self.extra_rounds >= most:
            return False
        return bool(self.owed) and session.scorecard(finished=True).only_needs_more

    @property
    def dealer_errors(self) -> Fraction:
        usual = self._session.lesson.dealer_errors
        return max(usual, _WRONG_CALLS) if Subskill.CHALLENGING in self.owed else usual

    @property
    def count_wanted(self) -> int | None:
        """The count that the next shoe must rise to, if what is owed needs one."""
        game, indices = self._session.game, self._session.book.indices
        hot = indices.insurance.count + 1 if indices and indices.insurance else None
        counts = {
            Subskill.RAISING: first_raise(game),
            Subskill.SPREADING: min(game.ramp.two_box_steps, default=None),
            Subskill.INSURING: hot,
            Subskill.DEVIATING: hot,
        }
        wanted = [count for skill in self.owed if (count := counts.get(skill)) is not None]
        if game.back_count and (self.owed or self._owes_a_leaving):
            wanted.append(game.back_count.entry)
        return max(wanted, default=None)

    @property
    def _owes_a_leaving(self) -> bool:
        bets = [result.question for result in self._session.results if isinstance(result.question, TableBet)]
        return sum(bool(bet.seated and not bet.answer) for bet in bets) * _ROUNDS_TO_A_LEAVING < len(bets)

    def wants_check(self) -> bool:
        """With one or two decks, most checks would otherwise come when there is nothing to divide."""
        counter, game = self._session.examiner.counter, self._session.game
        if game.rules.decks > MOST_DECKS_IN_A_HAND or Subskill.DIVIDING not in self.owed:
            return False
        return game.count(counter.running_count, counter.unseen).deciding != counter.running_count

    def arrange(self, shoe: Shoe) -> Cues[None]:
        """Now and then, so that the hand cannot be foreseen; but in every extra round, so that there are few."""
        owed, luck = self.owed, 0 if self.extra_rounds else self._chance.random()
        wanted = [skill for skill in _ARRANGED if skill in owed and luck < _SHARES.get(skill, _USUAL_SHARE)]
        lesson, game, boxes = self._session.lesson, self._session.game, self._session.felt.boxes.values()
        # Doubling the top bet is where nerve fails, and even a shoe that swings seldom deals it.
        tests_nerve = luck < _TOP_BET_SHARE and lesson.swings and Subskill.RAISING in lesson.marks.skills
        if tests_nerve and sum(box.bet for box in boxes if box.yours) >= game.wager_at(game.ramp.steps[-1][0]).total:
            wanted.append(Subskill.DOUBLING)
        weak = self._session.weak_spots
        is_aimed = bool(weak.cells or weak.insurance) and self._chance.random() < SHARE_OF_ROUNDS
        if (wanted or is_aimed) and not lesson.stack:
            yield from work(lambda _: self._deal_for(wanted, shoe, is_aimed=is_aimed))

    def _deal_for(self, wanted: Sequence[Subskill], shoe: Shoe, *, is_aimed: bool) -> None:
        """Give the user a hand for the first of these that the count and the cards left allow, or else a weak spot."""
        seats, boxes = self._session.seats_in_play, self._session.felt.boxes
        yours = next((place for place, seat in enumerate(seats) if boxes[seat].yours), None)
        # One card to each box, the upcard, a second to each, and the hole card.
        opening, cards = 2 * len(seats) + 2, shoe.to_come
        if yours is None or shoe.cards_left <= opening:
            return
        places = yours, len(seats) + 1 + yours, len(seats)
        for skill in wanted:
            for wishes in self._wishes(skill):
                arranged = _brought_forward(cards, dict(zip(places, wishes, strict=True)), opening)
                if arranged and self._calls_for(skill, [arranged[place] for place in places], arranged[: opening - 1]):
                    shoe.stack(arranged)
                    return
        for wishes in self._weak_wishes() if is_aimed else ():
            if arranged := _brought_forward(cards, dict(zip(places, wishes, strict=True)), opening):
                shoe.stack(arranged)
                self._session.mark_round_as_weak_spot()
                return

    def _weak_wishes(self) -> Iterator[Sequence[Card | None]]:
        """A lone weak spot is not dealt every time."""
        weak = self._session.weak_spots
        spots = [*weak.cells, *([None] if weak.insurance else ())]
        if (place := self._chance.randrange(max(len(spots), _FEWEST_SPOTS))) < len(spots):
            yield from self._hands_in([cell]) if (cell := spots[place]) else self._wishes(Subskill.INSURING)

    def _wishes(self, skill: Subskill) -> Iterator[Sequence[Card | None]]:
        """The user's two cards and the upcard. None is any card."""
        if skill is Subskill.INSURING:
            yield None, None, Card("A")
            return
        cells = [Cell(row, up) for row in _ROWS.get(skill, ()) for up in UPCARDS]
        if skill is Subskill.DEVIATING and (indices := self._session.book.indices):
            cells = [index.cell for index in indices.plays]
        yield from self._hands_in(self._chance.sample(cells, len(cells)))

    def _hands_in(self, cells: Sequence[Cell]) -> Iterator[Sequence[Card]]:
        for cell in cells:
            if hands := two_card_hands(cell.row):
                yield *self._chance.choice(hands).cards, Card(cell.up)

    def _calls_for(self, skill: Subskill, yours_and_up: Sequence[Card], dealt: Sequence[Card]) -> bool:
        """By every fair estimate of the decks left, so that the usual answer cannot pass as a close call."""
        session, game, (chart, indices) = self._session, self._session.game, self._session.book
        hand, up, counter = Hand(tuple(yours_and_up[:2])), yours_and_up[2], session.examiner.counter
        shown = yours_and_up if session.lesson.is_face_down(game) else dealt
        running_count = counter.running_count + game.system.net(shown)
        estimates = fair_estimates(counter.unseen - len(shown), game.resolution, session.examiner.tolerance)
        counts = [game.count_with(running_count, decks) for decks in estimates]
        if skill is Subskill.INSURING:
            return all(should_insure(up, indices, count) for count in counts)
        legal = legal_plays(hand, up, game.rules)
        by_chart = right_play(chart, hand, up, legal).play
        keys = {right_play(chart, hand, up, legal, indices, count).play for count in counts}
        if skill is Subskill.DEVIATING:
            return by_chart not in keys
        return keys == {by_chart} and skill in shown_by(by_chart)


def _brought_forward(cards: Sequence[Card], wishes: dict[int, Card | None], opening: int) -> list[Card] | None:
    """Each wish is met by the nearest card after the opening deal, so counts stay true and swings as they were."""
    cards = list(cards)
    for place, wish in wishes.items():
        if wish and cards[place].value != wish.value:
            later = (each for each in range(opening, len(cards)) if cards[each].value == wish.value)
            if (found := next(later, None)) is None:
                return None
            cards[place], cards[found] = cards[found], cards[place]
    return cards
