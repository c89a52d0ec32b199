"""Taking the user's bet: seated, sitting out, back-counting, or out of money; and whether they stay at all."""

from dataclasses import replace
from fractions import Fraction

from trainer.blackjack.counting.cover import Ending, LastRound
from trainer.blackjack.counting.ramps import Wager
from trainer.errors import InputError
from trainer.practice.kinds.betting import BOX_CHOICES, BOXES_PROMPT
from trainer.practice.kinds.table.bet_decisions import BetDecision, LeavingDecision, Means
from trainer.practice.kinds.table.lesson import UpTo
from trainer.practice.kinds.table.questions import LEAVE, STAY
from trainer.practice.kinds.table.state import TableState
from trainer.practice.lessons.cues import Cues, Topic
from trainer.practice.lessons.felt import BEHIND, YOU, Do, Step
from trainer.practice.lessons.questions import Choice, Reply
from trainer.text.spellings import format_money

WATCH, SIT, BUY_IN, STOP = "watch", "sit", "buy in", "stop"
_WATCH_OR_SIT = Choice("Watch", WATCH), Choice("Sit down", SIT)
_BET_BEHIND = Choice("Bet behind", BEHIND)
_BUY_IN_OR_STOP = Choice("Yes", BUY_IN), Choice("No, stop here", STOP)
_STAY_OR_LEAVE = Choice("Stay", STAY), Choice("Leave", LEAVE)
_NOTHING = Fraction(0)


class Bettor:
    def __init__(self, session: TableState) -> None:
        self._session, self._lesson, self._game = session, session.lesson, session.game
        self._last = self._game.limits.minimum
        self._last_boxes = self._lesson.fewest_boxes
        self._counts = self._lesson.entry_counts(self._game)
        self._staked: Wager | None = None  # On the last round, if it was played at this table.
        self._won_before = _NOTHING
        self.new_shoe()

    def new_shoe(self) -> None:
        self._seated, self._is_shuffled = not self._counts, True
        if self._counts:  # For a back-counter, each shoe is a fresh table.
            self._staked = None

    @property
    def _last_round(self) -> LastRound | None:
        if not (self._game.cover and self._staked):
            return None
        return LastRound(self._staked, Ending.of(self._session.takings.won - self._won_before), self._is_shuffled)

    def stay_in_funds(self) -> Cues[bool]:
        """Bad luck need not end a lesson. Returns whether the user plays on."""
        session = self._session
        if session.bankroll.balance >= self._game.limits.minimum * self._lesson.fewest_boxes:
            return True
        note = f"You have {format_money(session.bankroll.balance)} left, too little for the smallest bet."
        prompt = f"Buy in for another {format_money(session.buy_in)}?"
        reply = yield from session.ask(Topic.BUY_IN, prompt, _BUY_IN_OR_STOP, note=note)
        if reply.given != BUY_IN:
            session.takings.went_broke = True
            return False
        session.bankroll.balance += session.buy_in
        session.takings.buy_ins += 1
        return True

    def leaves(self) -> Cues[bool]:
        """Between rounds, ask whether the user leaves for a fresh shoe. Someone who runs out of time stays."""
        session, game = self._session, self._game
        if game.wong_out is None:
            return False
        choice = LeavingDecision(game, session.moment(), STAY)
        choice = yield from session.decide(choice, Topic.STAY, "Stay or leave?", _STAY_OR_LEAVE, default=STAY)
        yield from session.grade(choice)
        if choice.made == LEAVE:
            self._staked = None
        return choice.made == LEAVE

    def bet(self) -> Cues[None]:
        """Ask for the boxes and the bet, put them on the felt and grade them together."""
        session, lesson, game = self._session, self._lesson, self._game
        if not lesson.asks_for(UpTo.BETTING):
            return (yield from self._place(lesson.your_seats, game.limits.minimum, YOU))
        money, entry = session.bankroll.balance, self._counts[self._seated] if self._counts else None
        may_choose = lesson.two_boxes and money >= lesson.boxes * game.limits.minimum
        means = Means(money, None if may_choose else lesson.fewest_boxes)
        decision = BetDecision(game, session.moment(), _NOTHING, 1, means, entry, self._seated, self._last_round)
        wanted = decision.wager_at(decision.count)
        advice = f"Bet {wanted}" if wanted.bet else "Stay out"
        way = Reply(SIT) if self._seated else (yield from self._ask_how(advice))
        boxes = Reply(Fraction(means.boxes or 1))
        if way.given == SIT and not means.boxes:
            boxes = yield from session.ask(
                Topic.BOXES,
                BOXES_PROMPT,
                BOX_CHOICES,
                hint=self._recall(),
                default=Fraction(self._last_boxes),
                advice=advice,
            )
        seats = lesson.your_seats[: int(boxes.given or self._last_boxes)]
        if way.given == BEHIND:
            seats, means = ((yield from self._ask_box()),), self._means_behind()
        most = means.most(len(seats), game)
        reply = Reply(boxes.given and way.given and _NOTHING)
        if way.given in (SIT, BEHIND) and boxes.given:
            reply = yield from self._ask_amount(most, len(seats), advice)
        # When time runs out a seated player's last bet stands, and a watcher goes on watching.
        fallback = min(self._last, most) if self._seated else _NOTHING
        amount = fallback if reply.given is None else Fraction(reply.given)
        if amount:
            self._last, self._last_boxes = amount, len(seats)
        self._seated = not self._counts or (bool(amount) and way.given == SIT)
        self._staked = Wager(len(seats), amount) if amount and self._seated else None
        self._won_before, self._is_shuffled = session.takings.won, False
        seconds = way.seconds + boxes.seconds + reply.seconds
        decision = replace(decision, given=reply.given, made=amount, seconds=seconds, boxes=len(seats), means=means)
        yield from session.grade(decision, self._place(seats, amount, BEHIND if way.given == BEHIND else YOU))

    def _recall(self) -> str:
        return f"Last: {last}" if (last := self._last_round) else ""

    def _place(self, seats: tuple[int, ...], amount: Fraction, whose: str) -> Cues[None]:
        for seat in seats if amount else ():
            yield self._session.show(Step(Do.BET, seat, words=whose, amount=amount), 0.5 if seat == seats[-1] else 0)

    def _means_behind(self) -> Means:
        """A bet behind has no say in splits and doubles, so the money for all of them must be there."""
        return Means(self._session.bankroll.balance / (2 * self._game.rules.max_hands), 1)

    def _ask_how(self, advice: str) -> Cues[Reply]:
        """A bet behind makes no plays, so only a lesson that teaches it offers it."""
        may_bet_behind = self._lesson.back_counting and self._means_behind().money >= self._game.limits.minimum
        choices = (*_WATCH_OR_SIT, _BET_BEHIND) if may_bet_behind else _WATCH_OR_SIT
        return self._session.ask(Topic.JOIN, "Play this round?", choices, default=WATCH, advice=advice)

    def _ask_box(self) -> Cues[int]:
        seats = self._session.seats_in_play
        if len(seats) == 1:
            return seats[0]
        choices = [Choice(f"Seat {seat}", Fraction(seat)) for seat in reversed(seats)]
        reply = yield from self._session.ask(Topic.BOX, "Behind which box?", choices)
        return int(reply.given or seats[0])

    def _ask_amount(self, most: Fraction, boxes: int, advice: str) -> Cues[Reply]:
        game, again = self._game, min(self._last, most)
        may_sit_out = self._counts or game.ramp.sits_out

        def refusal(amount: Fraction) -> str:
            if not amount and may_sit_out:
                return ""
            try:
                game.limits.check(amount)
            except InputError as error:
                return f"{str(error)[0].upper()}{str(error)[1:]}."  # A currency's code keeps its capitals.
            if (amount * 100).denominator != 1:
                return "Bet a whole number of cents."
            return f"You can pay for a bet of {format_money(most)} at most." if amount > most else ""

        hint = ""
        if may_sit_out:
            hint = "0 leaves the seat" if self._counts and self._seated else "0 sits out"
        hint = " · ".join(filter(None, [self._recall(), hint]))
        prompt = "Your bet on each box?" if boxes > 1 else "Your bet?"
        return self._session.ask(Topic.BET, prompt, hint=hint, default=again, advice=advice, refusal=refusal)
