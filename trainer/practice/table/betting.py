"""Taking the user's bet: seated, sitting out, back-counting, or out of money."""

from fractions import Fraction

from trainer.engine.seats import format_money
from trainer.errors import InputError
from trainer.practice.questions import Choice, Reply
from trainer.practice.table.cues import Ask, Cues, Topic
from trainer.practice.table.decisions import BetDecision
from trainer.practice.table.felt import BEHIND, DEALER, YOU, Do, Step
from trainer.practice.table.sitting import TableSitting

WATCH, SIT, BUY_IN, STOP = "watch", "sit", "buy in", "stop"
_WATCH_OR_SIT = Choice("w\n", "Watch", WATCH), Choice("s", "Sit down", SIT)
_BET_BEHIND = Choice("b", "Bet behind", BEHIND)
_BUY_IN_OR_STOP = Choice("y", "Yes", BUY_IN), Choice("n", "No, stop here", STOP)
_NOTHING = Fraction(0)


class Bettor:
    def __init__(self, sitting: TableSitting) -> None:
        self._sitting, self._lesson, self._table = sitting, sitting.lesson, sitting.table
        self._last = self._table.limits.minimum
        self.new_shoe()

    def new_shoe(self) -> None:
        self._seated = not self._lesson.back_counting

    def stay_in_funds(self) -> Cues[bool]:
        """Bad luck need not end a lesson. Returns whether the user plays on."""
        sitting = self._sitting
        if sitting.bankroll.balance >= self._table.limits.minimum * self._lesson.boxes:
            return True
        note = f"You have {format_money(sitting.bankroll.balance)} left, too little for the smallest bet."
        prompt = f"Buy in for another {format_money(sitting.buy_in)}?"
        reply = yield from sitting.ask(Ask(Topic.BUY_IN, prompt, _BUY_IN_OR_STOP, note))
        if reply.given != BUY_IN:
            sitting.takings.went_broke = True
            return False
        sitting.bankroll.balance += sitting.buy_in
        sitting.takings.buy_ins += 1
        return True

    def bet(self) -> Cues[None]:
        """Ask for the bet, put it on the felt and grade it."""
        sitting, lesson = self._sitting, self._lesson
        entry = lesson.entry_counts(self._table)[self._seated] if lesson.back_counting else None
        way = Reply(SIT) if self._seated else (yield from self._ask_how())
        seats, most = lesson.your_seats, self._most(lesson.boxes)
        if way.given == BEHIND:
            seats, most = ((yield from self._ask_box()),), self._most_behind()
        reply = Reply(way.given and _NOTHING)
        if way.given in (SIT, BEHIND):
            reply = yield from self._ask_amount(most)
        # When time runs out a seated player's last bet stands, and a watcher goes on watching.
        fallback = min(self._last, most) if self._seated else _NOTHING
        amount = fallback if reply.given is None else Fraction(reply.given)
        self._last = amount or self._last
        self._seated = not lesson.back_counting or (bool(amount) and way.given == SIT)
        decision = BetDecision(
            self._table, sitting.moment(), reply.given, amount, way.seconds + reply.seconds, len(seats), most, entry
        )
        yield from sitting.grade(decision, self._place(seats, amount, BEHIND if way.given == BEHIND else YOU))

    def _place(self, seats: tuple[int, ...], amount: Fraction, whose: str) -> Cues[None]:
        for seat in seats if amount else ():
            yield self._sitting.show(Step(Do.BET, seat, words=whose, amount=amount), 0.5 * (seat == seats[-1]))

    def _most(self, stakes: int) -> Fraction:
        return min(Fraction(self._sitting.bankroll.balance * 100 // stakes, 100), self._table.limits.maximum)

    def _most_behind(self) -> Fraction:
        """A bet behind has no say in splits and doubles, so the money for all of them must be there."""
        return self._most(2 * self._table.rules.max_hands)

    def _ask_how(self) -> Cues[Reply]:
        choices = (*_WATCH_OR_SIT, _BET_BEHIND) if self._most_behind() >= self._table.limits.minimum else _WATCH_OR_SIT
        return self._sitting.ask(Ask(Topic.JOIN, "Play this round?", choices))

    def _ask_box(self) -> Cues[int]:
        seats = sorted(self._sitting.felt.boxes.keys() - {DEALER})
        if len(seats) == 1:
            return seats[0]
        choices = [Choice(str(seat), f"Seat {seat}", Fraction(seat)) for seat in reversed(seats)]
        reply = yield from self._sitting.ask(Ask(Topic.BOX, "Behind which box?", choices))
        return int(reply.given or seats[0])

    def _ask_amount(self, most: Fraction) -> Cues[Reply]:
        table, again = self._table, min(self._last, most)
        may_sit_out = self._lesson.back_counting or not all(units for _, units in table.ramp.steps)

        def refusal(amount: Fraction) -> str:
            if not amount and may_sit_out:
                return ""
            try:
                table.limits.check(amount)
            except InputError as error:
                return f"{str(error).capitalize()}."
            if (amount * 100).denominator != 1:
                return "Bet a whole number of cents."
            return f"You can pay for a bet of {format_money(most)} at most." if amount > most else ""

        hint = f"Type a bet, or Enter alone for {format_money(again)}"
        if may_sit_out:
            hint += " · 0 leaves the seat" if self._lesson.back_counting and self._seated else " · 0 sits out"
        return self._sitting.ask(Ask(Topic.BET, "Your bet?", hint=hint, default=again), refusal)
