"""One round at the table, from the first card to the sweep."""

import random
from fractions import Fraction

from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.round import Round
from trainer.blackjack.engine.seats import Bet, Seat, StakedHand
from trainer.blackjack.engine.shoe import Shoe
from trainer.practice.kinds.table.crowd import Crowd, interruption
from trainer.practice.kinds.table.dealer import Dealer
from trainer.practice.kinds.table.decisions import InsuranceDecision, PlayDecision
from trainer.practice.kinds.table.lesson import Help
from trainer.practice.kinds.table.payouts import describe_result, right_call, wrong_calls
from trainer.practice.kinds.table.questions import ACCEPT, CHALLENGE, PayoutCheck
from trainer.practice.kinds.table.state import TableState
from trainer.practice.lessons.cues import Cues, Topic
from trainer.practice.lessons.felt import Do, Step
from trainer.practice.lessons.questions import Choice, Grade, Result, play_choices
from trainer.text.spellings import format_money

_ACCEPT_OR_CHALLENGE = Choice("Yes", ACCEPT), Choice("No, challenge it", CHALLENGE)
_LAST_LOOK = 2.5  # Beats for which the finished round stays on the felt.


class RoundInPlay:
    """The bets are those on the felt. `interrupted` says afterwards whether someone spoke to the user."""

    def __init__(self, session: TableState, shoe: Shoe, crowd: Crowd, chance: random.Random, errors: Fraction) -> None:
        """`errors` is the share of the user's payouts that the dealer gets wrong."""
        self._session, self._crowd, self._chance, self._dealer_errors = session, crowd, chance, errors
        self._lesson, self._game, self._felt = session.lesson, session.game, session.felt
        self._seats = session.seats_in_play
        boxes = [self._felt.boxes[seat] for seat in self._seats]
        bets = [Bet(box.bet, session.bankroll if box.yours else None, box.behind) for box in boxes]
        self._round = Round(shoe, self._game.rules, bets)
        self._dealer = Dealer(self._round, self._seats, self._felt, face_down=self._lesson.is_face_down(self._game))
        self._insures: bool | None = None
        self.interrupted = chance.random() < self._lesson.interruptions
        # Every round has at least this many steps.
        self._steps_to_interruption = chance.randint(2, 2 * len(bets) + 1) if self.interrupted else 0

    def play(self) -> Cues[None]:
        round_ = self._round
        yield from self._catch_up()
        while turn := round_.turn:
            number, seat = self._seats[turn.seat], round_.seats[turn.seat]
            if self._felt.boxes[number].yours:
                self._felt.turn = number, turn.hand
                is_insurance = Play.DECLINE in round_.legal and Play.SURRENDER not in round_.legal
                yield from (self._insure if is_insurance else self._decide)(seat, seat.hands[turn.hand])
            else:
                round_.play(self._crowd.play(round_.hand, round_.up, round_.legal))
            yield from self._catch_up()
        yield from self._pay()
        yield self._session.show(Step(Do.CLEAR))

    def _catch_up(self) -> Cues[None]:
        for step in self._dealer.catch_up():
            yield self._session.show(step)
            self._steps_to_interruption -= 1
            if not self._steps_to_interruption:
                words, choices = interruption(self._chance)
                yield self._session.show(Step(Do.SAY, words=words), 0)
                yield from self._session.ask(Topic.INTERRUPTION, "Your answer?", choices)
                yield self._session.show(Step(Do.SAY), 0)

    def _insure(self, seat: Seat, held: StakedHand) -> Cues[None]:
        """One answer covers both of the user's boxes."""
        round_, session = self._round, self._session
        offer = Play.EVEN_MONEY if Play.EVEN_MONEY in round_.legal else Play.INSURE
        if self._insures is None:
            legal, prompt = (offer, Play.DECLINE), "Insurance?" if offer is Play.INSURE else "Even money?"
            boxes = sum(each.bet.bankroll is not None and not each.surrendered for each in round_.seats)
            stake = seat.bet.amount * boxes
            if offer is Play.INSURE:
                stake = min(stake, 2 * session.bankroll.balance)
            hand = held.hand, round_.up, legal, stake, 1
            decision = InsuranceDecision(self._game, session.moment(), Play.DECLINE, session.book, *hand)
            decision = yield from session.decide(decision, Topic.INSURANCE, prompt, play_choices(legal))
            self._insures = decision.made == offer
            yield from session.grade(decision)
        round_.play(offer if self._insures else Play.DECLINE)

    def _decide(self, seat: Seat, held: StakedHand) -> Cues[None]:
        round_, session, legal = self._round, self._session, self._round.legal
        early = Play.DECLINE in legal
        usual = () if early else legal_plays(held.hand, round_.up, self._game.rules, hands=len(seat.hands))
        unpaid = " or ".join(play for play in (Play.DOUBLE, Play.SPLIT) if play in usual and play not in legal)
        note = unpaid and f"You have {format_money(session.bankroll.balance)} in hand, too little to {unpaid}."
        prompt, out_of_time = ("Surrender early?", Play.DECLINE) if early else ("Your play?", Play.STAND)
        hand = held.hand, round_.up, legal, held.stake, len(seat.hands)
        decision = PlayDecision(self._game, session.moment(), out_of_time, session.book, *hand)
        decision = yield from session.decide(decision, Topic.PLAY, prompt, play_choices(legal), note=note)
        round_.play(Play(str(decision.made)))
        yield from session.grade(decision, self._signal())

    def _signal(self) -> Cues[None]:
        """The first step of the user's own play, and no more: a coach speaks before the next card."""
        yield self._session.show(self._dealer.signal(), 0.3)

    def _pay(self) -> Cues[None]:
        session, nets, words = self._session, {}, {}
        says_why = self._lesson.help is not Help.SILENT and not self._lesson.dealer_errors
        for number, seat in reversed(list(zip(self._seats, self._round.seats, strict=True))):
            box = self._felt.boxes[number]
            nets[number] = seat.behind_net if box.behind else seat.net
            words[number] = describe_result(seat, self._round.dealer) if says_why else ""
            if box.yours and self._lesson.dealer_errors:
                for index, held in enumerate(seat.hands):
                    # A hand that has bust or been given up is settled without a word.
                    if not (held.hand.is_bust or seat.surrendered or seat.took_even_money):
                        self._felt.turn = number, index
                        nets[number] -= yield from self._call(held)
        # All boxes are paid in one go, so that leaving can never part the money from the record.
        deals = [
            session.show(Step(Do.PAY, number, words=words[number], amount=net), _LAST_LOOK)
            for number, net in nets.items()
        ]
        session.bankroll.balance = self._felt.bankroll
        session.takings.rounds += 1
        session.takings.rounds_bet += any(box.yours or box.behind for box in self._felt.boxes.values())
        session.takings.won += self._felt.bankroll - self._felt.opening.bankroll
        yield deals[-1]

    def _call(self, held: StakedHand) -> Cues[Fraction]:
        """The dealer calls one hand's result. Returns what the user loses by letting a wrong call stand."""
        session, dealer = self._session, self._round.dealer
        call = right = right_call(held, dealer)
        if self._chance.random() < self._dealer_errors and (slips := wrong_calls(held, dealer)):
            call = self._chance.choice(slips)
        yield session.show(Step(Do.SAY, words=f"The dealer: “{call.words}”"), 0)
        question = PayoutCheck(
            answer=CHALLENGE if call.short else ACCEPT, hand=held.hand.cards, dealer=dealer.cards, stake=held.stake,
            called=call.words, right=right.words, **session.place,
        )  # fmt: skip
        given, seconds = yield from session.ask(Topic.PAYOUT, question.prompt, _ACCEPT_OR_CHALLENGE, default=ACCEPT)
        lost = Fraction(0) if given == CHALLENGE else call.short
        grade = Grade(given == question.answer, cost=float(lost / self._game.bet))
        session.results.append(Result(question, self._game, given, grade, seconds))
        if given == CHALLENGE:
            words = f"The dealer: “{'My mistake.' if call.short else 'No, that is right.'} {right.words}”"
            yield session.show(Step(Do.SAY, words=words), 3)
        if self._lesson.help is Help.COACHED:
            yield from session.give_feedback()
        return lost
