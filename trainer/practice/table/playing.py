"""One round at the table, from the first card to the sweep."""

import random
from fractions import Fraction

from trainer.engine.plays import Play, legal_plays
from trainer.engine.round import Round
from trainer.engine.seats import Bet, Seat, StakedHand, format_money
from trainer.engine.shoe import Shoe
from trainer.practice.questions import Choice, Grade, Result, play_choices
from trainer.practice.table.crowd import Crowd, interruption
from trainer.practice.table.cues import Ask, Cues, Topic
from trainer.practice.table.dealer import Dealer
from trainer.practice.table.decisions import InsuranceDecision, PlayDecision
from trainer.practice.table.felt import DEALER, Do, Step
from trainer.practice.table.lesson import Help
from trainer.practice.table.payouts import is_called, right_call, wrong_call
from trainer.practice.table.questions import ACCEPT, CHALLENGE, PayoutCheck
from trainer.practice.table.sitting import TableSitting
from trainer.strategy.chart import Chart
from trainer.strategy.indices import IndexSet

_ACCEPT_OR_CHALLENGE = Choice("y\n", "Yes", ACCEPT), Choice("n", "No, challenge it", CHALLENGE)
_LAST_LOOK = 2.5  # Beats for which the finished round stays on the felt.


class RoundInPlay:
    """The bets are those on the felt. `interrupted` says afterwards whether someone spoke to the user."""

    def __init__(
        self,
        sitting: TableSitting,
        shoe: Shoe,
        crowd: Crowd,
        book: tuple[Chart, IndexSet | None],
        chance: random.Random,
    ) -> None:
        self._sitting, self._crowd, self._book, self._chance = sitting, crowd, book, chance
        self._lesson, self._table, self._felt = sitting.lesson, sitting.table, sitting.felt
        self._seats = sorted(self._felt.boxes.keys() - {DEALER})
        boxes = [self._felt.boxes[seat] for seat in self._seats]
        bets = [Bet(box.bet, sitting.bankroll if box.yours else None, box.behind) for box in boxes]
        self._round = Round(shoe, self._table.rules, bets)
        self._dealer = Dealer(self._round, self._seats, self._felt, face_down=self._lesson.is_face_down(self._table))
        self._insures: bool | None = None
        self.interrupted = chance.random() < self._lesson.interruptions
        # Every round has at least this many steps.
        self._steps_to_interruption = chance.randint(2, 2 * len(bets) + 1) if self.interrupted else 0

    def play(self) -> Cues[None]:
        round_ = self._round
        yield from self._catch_up()
        while round_.turn:
            if not self._felt.boxes[self._seats[round_.turn.seat]].yours:
                round_.play(self._crowd.play(round_.hand, round_.up, round_.legal))
            elif Play.DECLINE in round_.legal and Play.SURRENDER not in round_.legal:
                yield from self._insure()
            else:
                yield from self._decide()
            yield from self._catch_up()
        yield from self._pay()
        yield self._sitting.show(Step(Do.CLEAR))

    def _catch_up(self) -> Cues[None]:
        for step in self._dealer.catch_up():
            yield self._sitting.show(step)
            self._steps_to_interruption -= 1
            if not self._steps_to_interruption:
                words, choices = interruption(self._chance)
                yield self._sitting.show(Step(Do.SAY, words=words), 0)
                yield from self._sitting.ask(Ask(Topic.INTERRUPTION, "Your answer?", choices))
                yield self._sitting.show(Step(Do.SAY), 0)

    def _attend(self) -> tuple[Seat, StakedHand]:
        turn = self._round.turn
        assert turn
        self._felt.turn = self._seats[turn.seat], turn.hand
        return self._round.seats[turn.seat], self._round.seats[turn.seat].hands[turn.hand]

    def _insure(self) -> Cues[None]:
        """One answer covers both of the user's boxes."""
        round_, sitting = self._round, self._sitting
        seat, held = self._attend()
        offer = Play.EVEN_MONEY if Play.EVEN_MONEY in round_.legal else Play.INSURE
        if self._insures is None:
            legal, prompt = (offer, Play.DECLINE), "Insurance?" if offer is Play.INSURE else "Even money?"
            given, seconds = yield from sitting.ask(Ask(Topic.INSURANCE, prompt, play_choices(legal)))
            self._insures = given == offer
            boxes = sum(each.bet.bankroll is not None and not each.surrendered for each in round_.seats)
            stake = seat.bet.amount * boxes
            if offer is Play.INSURE:
                stake = min(stake, 2 * sitting.bankroll.balance)
            yield from sitting.grade(
                InsuranceDecision(
                    self._table, sitting.moment(), given, given or Play.DECLINE, seconds, *self._book,
                    held.hand, round_.up, legal, stake, 1,
                )
            )  # fmt: skip
        round_.play(offer if self._insures else Play.DECLINE)

    def _decide(self) -> Cues[None]:
        round_, sitting = self._round, self._sitting
        (seat, held), legal = self._attend(), round_.legal
        early = Play.DECLINE in legal
        usual = () if early else legal_plays(held.hand, round_.up, self._table.rules, hands=len(seat.hands))
        unpaid = " or ".join(play for play in (Play.DOUBLE, Play.SPLIT) if play in usual and play not in legal)
        note = unpaid and f"You have {format_money(sitting.bankroll.balance)} in hand, too little to {unpaid}."
        prompt = "Surrender early?" if early else "Your play?"
        given, seconds = yield from sitting.ask(Ask(Topic.PLAY, prompt, play_choices(legal), note))
        play = Play(str(given)) if given else Play.DECLINE if early else Play.STAND
        decision = PlayDecision(
            self._table, sitting.moment(), given, play, seconds, *self._book,
            held.hand, round_.up, legal, held.stake, len(seat.hands),
        )  # fmt: skip
        round_.play(play)
        yield from sitting.grade(decision, self._signal())

    def _signal(self) -> Cues[None]:
        """The first step of the user's own play, and no more: a coach speaks before the next card."""
        yield self._sitting.show(self._dealer.signal(), 0.3)

    def _pay(self) -> Cues[None]:
        sitting, nets = self._sitting, {}
        for number, seat in reversed(list(zip(self._seats, self._round.seats, strict=True))):
            box = self._felt.boxes[number]
            nets[number] = seat.behind_net if box.behind else seat.net
            if box.yours and self._lesson.dealer_errors:
                for index, held in enumerate(seat.hands):
                    if is_called(seat, held):
                        self._felt.turn = number, index
                        nets[number] -= yield from self._call(held)
        # All boxes are paid in one go, so that leaving can never part the money from the record.
        shows = [sitting.show(Step(Do.PAY, number, amount=net)) for number, net in nets.items()]
        sitting.bankroll.balance = self._felt.bankroll
        sitting.takings.rounds += 1
        sitting.takings.won += self._felt.bankroll - self._felt.opening.bankroll
        yield shows[-1]._replace(beats=_LAST_LOOK)

    def _call(self, held: StakedHand) -> Cues[Fraction]:
        """The dealer calls one hand's result. Returns what the user loses by letting a wrong call stand."""
        sitting, dealer = self._sitting, self._round.dealer
        call = right = right_call(held, dealer)
        if self._chance.random() < self._lesson.dealer_errors:
            call = wrong_call(held, dealer, self._chance) or right
        yield sitting.show(Step(Do.SAY, words=f"The dealer: “{call.words}”"), 0)
        question = PayoutCheck(
            answer=CHALLENGE if call.short else ACCEPT, hand=held.hand.cards, dealer=dealer.cards, stake=held.stake,
            called=call.words, right=right.words, **sitting.place,
        )  # fmt: skip
        given, seconds = yield from sitting.ask(Ask(Topic.PAYOUT, question.prompt, _ACCEPT_OR_CHALLENGE))
        lost = Fraction(0) if given == CHALLENGE else call.short
        grade = Grade(given == question.answer, cost=float(lost / self._table.bet))
        sitting.results.append(Result(question, self._table, given, grade, seconds))
        if given == CHALLENGE:
            words = f"The dealer: “{'My mistake.' if call.short else 'No, that is right.'} {right.words}”"
            yield sitting.show(Step(Do.SAY, words=words), 3)
        if self._lesson.help is Help.COACHED:
            yield from sitting.give_feedback()
        return lost
