"""The stored form of everything that is graded at the table.

Each extends the plain drill's question for the same skill, and `standalone` gives that plain question back, so that
drilling a miss is never stored as play at the table.
"""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar

from trainer.blackjack.counting.ramps import MAX_BOXES, Wager
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.indices import CellField
from trainer.game.game import Game
from trainer.practice.kinds.basic_strategy import StrategyQuestion
from trainer.practice.kinds.betting import BetQuestion, RampQuestion, boxes_played, ramp_line
from trainer.practice.kinds.common.situations import HandQuestion
from trainer.practice.kinds.deck_estimation import DeckEstimateQuestion
from trainer.practice.kinds.deviations import DeviationQuestion
from trainer.practice.kinds.running_count import AceCountQuestion, CountQuestion, RunningCountQuestion
from trainer.practice.kinds.true_count import BettingCountQuestion, TrueCountQuestion
from trainer.practice.lessons.questions import Answer, Cards, Question, Result
from trainer.practice.lessons.scenes import Block, ChartRow, Flash, Group, PlayValues, Scene
from trainer.practice.lessons.subskills import Subskill, shown_by
from trainer.text.models import Number
from trainer.text.spellings import format_count, format_money, format_number, in_currency

ACCEPT, CHALLENGE = "accept", "challenge"
STAY, LEAVE = "stay", "leave"
_SECONDS_A_CARD = 0.8  # When a count that slipped is drilled again.


class Cause(StrEnum):
    """Why an answer was not the key. All but the last two are roots, to which errors are charged."""

    COUNT = "count"
    DECKS = "deck estimate"
    DIVISION = "division"
    ACES = "side count"
    ADJUSTMENT = "ace adjustment"
    INDEX = "index"
    STRATEGY = "basic strategy"
    INSURANCE = "insurance"
    BET = "bet"
    WONGING = "wonging"
    CHALLENGE = "challenge"
    CLOSE = "close"
    UNCLEAR = "unclear"


class AtTable(Question):
    """`round` and `step` place it in the replay: it was answered after that many steps of that round.

    Each kind declares `answer` again: this class comes first among its bases, and would hide the plain kind's.
    """

    root: ClassVar[Cause]  # What a wrong answer of this kind is charged to.
    drilled_as: ClassVar[type[Question] | None] = None  # None for a kind that cannot be asked again.

    round: int = 0
    step: int = 0

    def standalone(self) -> Question | None:
        plain = self.drilled_as
        return plain(**{name: getattr(self, name) for name in plain.model_fields}) if plain else None

    @classmethod
    def summarise(cls, results: Sequence[Result]) -> list[str]:
        return []


def _already_off(offset: Fraction) -> str:
    return f"You were off by {format_count(offset)} before these cards, which is not charged again."


class CountCheck(AtTable, CountQuestion):
    kind, skill, root = "table-count", "running-count", Cause.COUNT

    answer: Number
    flashes: tuple[tuple[int, float | None], ...] = ()
    cards_counted: int
    dealt: int = 0  # Cards seen in this shoe before these.
    offset: Number = Fraction(0)  # How far off the user already was before these cards.
    parting: bool | None = None  # It was asked as the user left in the middle of a shoe.

    def scene(self, game: Game) -> Scene:
        return Scene(flashes=(Flash(self.cards, None),))

    def describe(self) -> str:
        return f"count after {self.cards_counted} cards"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        if not (self.offset and isinstance(given, Fraction) and given != self.answer):
            return super().explain(given, game)
        return [_already_off(self.offset), *super().explain(given - self.offset, game)]

    def standalone(self) -> Question | None:
        if not self.cards:
            return None
        flashes = ((1, _SECONDS_A_CARD),) * len(self.cards)
        plain = RunningCountQuestion(answer=self.answer, cards=self.cards, start=self.start, flashes=flashes)
        return plain.standalone()


class DecksCheck(AtTable, DeckEstimateQuestion):
    kind, skill, root = "table-decks", "deck-estimation", Cause.DECKS
    drilled_as = DeckEstimateQuestion

    answer: Number


class DivisionCheck(AtTable, TrueCountQuestion):
    """The running count and the decks left are the user's own, so that only the division is graded."""

    kind, skill, root = "table-true-count", "true-count", Cause.DIVISION
    drilled_as = TrueCountQuestion

    answer: Number

    def scene(self, game: Game) -> Scene:
        running, decks = format_count(self.running_count), format_count(self.decks_left).lstrip("+")
        return Scene(figures=(("Your running count", running), ("Your decks left", decks)))

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        sum_ = " ÷ ".join(figure for _, figure in self.scene(game).figures)
        exact = format_count(self.running_count / self.decks_left)
        return [f"By your own figures, {sum_} = {exact}; {game.rounding.describe()}, {format_count(self.answer)}."]

    def standalone(self) -> Question | None:
        # The plain drill shows decks to the table's resolution, which a stray estimate may not be on.
        return super().standalone() if self.unseen else None


class AcesCheck(AtTable, AceCountQuestion):
    kind, skill, root = "table-aces", "running-count", Cause.ACES

    answer: Number
    offset: Number = Fraction(0)  # How far off the user already was before these aces.

    def scene(self, game: Game) -> Scene:
        return Scene(flashes=(Flash(self.new_aces, None),))

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        new = len(self.new_aces)
        words = f"{format_number(self.answer - new)} at the last check or the shuffle, and {new} since."
        return [_already_off(self.offset), words] if self.offset else [words]


class AdjustmentCheck(AtTable, BettingCountQuestion):
    """The running count, the decks left and the aces are the user's own, so that only the sum is graded."""

    kind, skill, root = "table-betting-count", "true-count", Cause.ADJUSTMENT
    drilled_as = BettingCountQuestion

    answer: Number

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return ["By your own figures:", *super().explain(given, game)]


CHECK_KINDS = tuple(check.kind for check in (CountCheck, AcesCheck, DecksCheck, DivisionCheck, AdjustmentCheck))


class Decided(AtTable):
    """A bet or a play. `loss` is its price in units, whichever root bears it; None if it could not be priced."""

    cause: Cause | None = None
    loss: float | None = None
    finding: str = ""  # How the cause was found.

    def subskills(self, game: Game) -> list[Subskill]:
        """A close call is let pass, but shows nothing."""
        return [] if self.cause is Cause.CLOSE else self._called_for(game)

    def _called_for(self, game: Game) -> list[Subskill]:
        return super().subskills(game)

    def _charge(self, game: Game) -> list[Block]:
        if self.cause in (None, Cause.CLOSE):
            return []
        if self.loss is None:
            price = "It is not priced: the shoe was nearly out of cards."
        elif (money := self.loss * float(game.bet)) >= 0.005:
            price = f"It cost {format_money(money)} in expectation."
        else:
            price = "With the cards really unseen it cost nothing in expectation."
        return [f"{self.finding} {price}".strip()]


class PlayedHand(Decided):
    """`values` are for the cards really unseen, per unit of `stake`, and are kept only for an error."""

    answer: Play
    stake: Number
    values: dict[Play, float] = {}

    def _bars(self, given: Answer | None) -> list[Block]:
        play = Play(str(given)) if given else None
        return [PlayValues(self.values, self.stake, self.answer, play)] if self.values else []


class ChartPlay(PlayedHand, HandQuestion):
    kind, skill, root = "table-play", "basic-strategy", Cause.STRATEGY

    cell: CellField
    row: tuple[str, ...]
    by_index: bool = False  # The key departs from the chart, and the user's play is neither.
    plain: StrategyQuestion | None = None  # Kept for an error on a hand that had all its usual plays.

    @property
    def item(self) -> str:
        return str(self.cell)

    def _called_for(self, game: Game) -> list[Subskill]:
        return [Subskill.DEVIATING] if self.by_index else shown_by(self.answer)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        words = f"With {self.cell.describe()} the play here is to {self.answer}."
        if self.by_index:
            words += " An index overrules the chart at this count, but no count calls for your play."
        return [" ".join(map(str, [words, *self._charge(game)])), *self._bars(given), ChartRow(self.cell, self.row)]

    def standalone(self) -> Question | None:
        return self.plain


class IndexPlay(PlayedHand, DeviationQuestion):
    kind, skill, root = "table-index", "deviations", Cause.INDEX
    drilled_as = DeviationQuestion

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [self.rule_words(), *self._charge(game), *self._bars(given), *self.chart_row()]


class InsurancePlay(IndexPlay):
    kind, skill, root = "table-insurance", "deviations", Cause.INSURANCE


class TableBet(Decided, BetQuestion):
    kind, skill, root = "table-bet", "betting", Cause.BET
    drilled_as = BetQuestion

    answer: Number
    reason: str = ""  # Why the key is not the ramp's bet, where it is not.
    advantage: float | None = None
    seated: bool | None = None  # In a game with `back_count`: whether the user had a seat before this bet.

    @property
    def prompt(self) -> str:
        return "Your bet?"

    def format(self, answer: Answer) -> str:
        return str(Wager(self.boxes or 1, Fraction(answer)))

    def _called_for(self, game: Game) -> list[Subskill]:
        return [*super()._called_for(game), *([Subskill.SPREADING] if self.answer and self.boxes == MAX_BOXES else ())]

    def wager_of(self, given: Answer) -> Wager:
        return Wager(boxes_played(self.boxes, self.boxes_missed), Fraction(given))

    def format_given(self, given: Answer) -> str:
        return str(self.wager_of(given))

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        ramp = [ramp_line(game)] if self.answer else []  # It would contradict "stay out".
        blocks = [*self.working(game), self.reason, *ramp] if self.reason else super().explain(given, game)
        if self.advantage is not None:
            is_larger = isinstance(given, Fraction) and self.wager_of(given).total > self.answer * (self.boxes or 1)
            risk = is_larger and self.advantage > 0
            caution = " A larger bet earns more then, but at more risk than your ramp allows." if risk else ""
            blocks.append(f"The unseen cards gave you an edge of about {self.advantage:+.1%}.{caution}")
        return [*self._charge(game), *blocks]

    def standalone(self) -> Question | None:
        plain = None if self.reason else super().standalone()
        return plain and plain.standalone()


class TableLeaving(Decided, RampQuestion):
    """Whether to stay for another round, or leave the shoe for a fresh one."""

    kind, skill, root = "table-wonging", "betting", Cause.WONGING
    asks = "Stay or leave?"

    answer: str
    leave_at: int  # The highest count at which to leave, this far into the shoe.
    advantage: float | None = None

    def _called_for(self, game: Game) -> list[Subskill]:
        return [Subskill.LEAVING] if self.answer == LEAVE else []

    def describe(self) -> str:
        return f"stay or leave at {format_count(self.count)}"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        you = "You" if game.system.is_balanced else "This far into the shoe you"
        highest, count = format_count(self.leave_at), format_count(self.count)
        words = f"{you} leave at {highest} or less, so at {count} {self.answer}."
        if self.advantage is not None:
            words += f" The unseen cards gave you an edge of about {self.advantage:+.1%}."
        return [*self._charge(game), *self.working(game), words]


class PayoutCheck(AtTable):
    kind, skill, root = "table-challenge", "hand-reading", Cause.CHALLENGE
    asks = "Is that right?"

    answer: str
    hand: Cards
    dealer: Cards
    stake: Number
    called: str
    right: str

    def subskills(self, game: Game) -> list[Subskill]:
        return [Subskill.CHALLENGING if self.answer == CHALLENGE else Subskill.ACCEPTING]

    def scene(self, game: Game) -> Scene:
        hand = Group(f"You, for {format_money(self.stake)}", self.hand)
        return Scene(dealer=Group("Dealer", self.dealer), hands=(hand,), note=f"“{in_currency(self.called)}”")

    def describe(self) -> str:
        return "the dealer's payout"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [f"The dealer was {'right' if self.answer == ACCEPT else 'wrong'}. {in_currency(self.right)}"]
