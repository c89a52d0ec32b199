"""The player's choices, and which of them a hand has."""

from enum import StrEnum

from trainer.blackjack.engine.cards import ACE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.rules import Rules


class Play(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    EVEN_MONEY = "even-money"
    DECLINE = "decline"


# The letters of charts and of the keyboard.
LETTERS = {Play.HIT: "H", Play.STAND: "S", Play.DOUBLE: "D", Play.SPLIT: "P", Play.SURRENDER: "R"}
PLAY_BY_LETTER = {letter: play for play, letter in LETTERS.items()}


def legal_plays(hand: Hand, up: Card, rules: Rules, *, hands: int = 1, can_pay: bool = True) -> tuple[Play, ...]:
    """The plays open to a hand whose box holds `hands` hands; `can_pay` is whether it can match its stake.

    Surrender of either kind is listed. A round offers the early kind before the peek instead.
    """
    if hand.is_bust:
        return ()
    if hand.total == 21:
        return (Play.STAND,)
    is_split_ace = hand.from_split and hand.cards[0].value == ACE
    plays = [Play.HIT, Play.STAND] if rules.hit_split_aces or not is_split_ace else [Play.STAND]
    if len(hand.cards) > 2:
        return tuple(plays)
    may_double = not hand.from_split or (rules.double_after_split and not is_split_ace)
    if can_pay and may_double and rules.double_on.allows(hand.total, hand.is_soft):
        plays.append(Play.DOUBLE)
    may_split = hands < rules.max_hands and (rules.resplit_aces or not is_split_ace)
    if can_pay and may_split and hand.is_pair:
        plays.append(Play.SPLIT)
    if not hand.from_split and rules.offers_surrender(up.value):
        plays.append(Play.SURRENDER)
    return tuple(plays)
