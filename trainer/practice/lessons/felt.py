"""A round as the user sees it: the steps that make it up, and what lies on the table after each.

`Opening`, `Step` and `RoundRecord` are the stored form of a round. To keep old replays readable, never remove or
rename a field or a kind of step, and give a new field a default.
"""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from trainer.blackjack.counting.counter import Counter
from trainer.blackjack.engine.cards import Card, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.errors import StorageError
from trainer.text.spellings import format_money, in_currency

FORMAT = 1
DEALER = 0  # The players' seats are numbered from 1, in the order dealt.
YOU, OTHER, BEHIND = "you", "other", "behind"


class Do(StrEnum):
    BET = "bet"  # `words` is whose: YOU, OTHER, or BEHIND for the user's bet on another's box.
    DEAL = "deal"  # With no card, it lands face down.
    TURN = "turn"  # A hand's face-down cards are shown.
    PLAY = "play"
    SWEEP = "sweep"  # One hand goes to the tray early; `words` says why.
    PAY = "pay"  # On a box with a bet behind, `amount` is that bet's. `words` may say how the hand came out.
    SAY = "say"
    CUT_CARD = "cut-card"
    RESHUFFLE = "reshuffle"  # The shoe ran out; `cards` are those of this round that have been seen.
    CLEAR = "clear"


class Step(NamedTuple):
    do: Do
    seat: int = DEALER
    hand: int = 0
    cards: tuple[Card, ...] = ()
    words: str = ""
    amount: Fraction = Fraction(0)

    def show_to(self, counter: Counter) -> None:
        if self.do is Do.RESHUFFLE:
            counter.restart()
        counter.see(self.cards)


class Opening(NamedTuple):
    """The table as a round begins. `size`, `cut`, `dealt` and `discards` are numbers of cards."""

    number: int
    shoe: int
    seats: int
    yours: tuple[int, ...]
    size: int
    cut: int
    dealt: int
    discards: int
    bankroll: Fraction
    hand_held: bool = False  # The dealer holds the cards, and there is no shoe to see into.


@dataclass
class RoundRecord:
    opening: Opening
    steps: list[Step] = field(default_factory=list)
    finished: bool = False
    is_weak_spot: bool = False  # The user's hand was picked for being one that they often miss.

    def to_json(self) -> str:
        spelt = (step._asdict() | {"cards": " ".join(map(str, step.cards))} for step in self.steps)
        steps = [{name: value for name, value in step.items() if value} for step in spelt]
        record = {"format": FORMAT, **self.opening._asdict(), "finished": self.finished, "steps": steps}
        record |= {"weak_spot": True} if self.is_weak_spot else {}
        return json.dumps(record, default=str, separators=(",", ":"))  # Money goes as an exact fraction.

    @classmethod
    def from_json(cls, text: str) -> "RoundRecord":
        try:
            record = json.loads(text)
            if record["format"] <= FORMAT:
                exact: dict[str, Any] = {"yours": tuple(record["yours"]), "bankroll": Fraction(record["bankroll"])}
                opening = Opening(**{name: record[name] for name in Opening._fields if name in record} | exact)
                return cls(opening, list(map(_read_step, record["steps"])), record["finished"], "weak_spot" in record)
        except (ValueError, KeyError, TypeError):
            raise StorageError("a stored round is damaged, so this session cannot be replayed") from None
        raise StorageError("this session was saved by a newer Cutcard; upgrade to replay it")


def _read_step(step: dict[str, Any]) -> Step:
    cards, amount = parse_cards(step.get("cards", "")), Fraction(step.get("amount", 0))
    return Step(Do(step["do"]), step.get("seat", DEALER), step.get("hand", 0), cards, step.get("words", ""), amount)


class FeltHand(NamedTuple):
    """One hand on the felt. None is a card face down; a hand that was swept keeps only the reason."""

    cards: tuple[Card | None, ...] = ()
    swept: str = ""
    doubled: bool = False
    total: str = ""  # Of the cards that can be seen.


class Box(NamedTuple):
    yours: bool = False
    bet: Fraction = Fraction(0)
    behind: Fraction = Fraction(0)
    hands: tuple[FeltHand, ...] = (FeltHand(),)
    insured: bool = False
    said: str = ""
    net: Fraction | None = None
    result: str = ""


@dataclass(eq=False)
class Felt:
    """What can be seen. The bankroll includes the stakes on the table, and moves only when a box is paid."""

    opening: Opening
    boxes: dict[int, Box] = field(default_factory=lambda: {DEALER: Box()})
    dealt: int = field(init=False)
    discards: int = field(init=False)
    bankroll: Fraction = field(init=False)
    cut_card_out: bool = False
    shows_totals: bool = False
    words: str = ""
    turn: tuple[int, int] | None = None  # The seat and hand that the dealer is attending to.

    def __post_init__(self) -> None:
        self.dealt, self.discards, self.bankroll = self.opening.dealt, self.opening.discards, self.opening.bankroll

    def apply(self, step: Step) -> None:
        match step.do:
            case Do.BET if step.words == BEHIND:
                self.boxes[step.seat] = self.boxes[step.seat]._replace(behind=step.amount)
            case Do.BET:
                self.boxes[step.seat] = Box(step.words == YOU, step.amount)
            case Do.PAY:
                box = self.boxes[step.seat] = self.boxes[step.seat]._replace(net=step.amount, result=step.words)
                self.bankroll += step.amount if box.yours or box.behind else 0
                self.turn = None
                if box.yours and step.words:
                    net = f"{'win' if step.amount > 0 else 'lose'} {format_money(abs(step.amount))}"
                    self.words = f"You {net if step.amount else 'keep your bet'}: {step.words}."
            case Do.SAY:
                self.words = in_currency(step.words)
            case Do.CUT_CARD:
                self.cut_card_out = True
            case Do.RESHUFFLE:
                self.dealt, self.discards, self.words = self.dealt - self.discards, 0, step.words
            case Do.CLEAR:
                self.discards += sum(len(held.cards) for box in self.boxes.values() for held in box.hands)
                self.boxes = {seat: box._replace(hands=(FeltHand(),), said="") for seat, box in self.boxes.items()}
                self.words, self.turn = "", None
            case _:
                self._change_hand(step)

    def _change_hand(self, step: Step) -> None:
        box = self.boxes[step.seat]
        held, moved = box.hands[step.hand], []
        self.turn, self.words = (step.seat, step.hand), ""
        if step.do is Do.DEAL:
            held = FeltHand((*held.cards, *(step.cards or [None])), doubled=held.doubled)
            box = box._replace(said="")
            self.dealt += 1
        elif step.do is Do.TURN:
            shown = iter(step.cards)
            held = held._replace(cards=tuple(card or next(shown) for card in held.cards))
        elif step.do is Do.SWEEP:
            self.discards += len(held.cards)
            held, box = held._replace(cards=(), swept=step.words), box._replace(said="")
        else:
            said = "" if step.words == Play.DECLINE else step.words
            box = box._replace(said=said, insured=box.insured or step.words == Play.INSURE)
            if step.words == Play.SPLIT:
                held, moved = FeltHand(held.cards[:1]), [FeltHand(held.cards[1:])]
            elif step.words == Play.DOUBLE:
                held = held._replace(doubled=True)
        hands = (*box.hands[: step.hand], *map(_totalled, (held, *moved)), *box.hands[step.hand + 1 :])
        self.boxes[step.seat] = box._replace(hands=hands)


def _totalled(held: FeltHand) -> FeltHand:
    hand = Hand(tuple(filter(None, held.cards)))
    total = f"soft {hand.total}" if hand.is_soft and hand.total < 21 and len(hand.cards) > 1 else str(hand.total)
    return held._replace(total=total if hand.cards else "")
