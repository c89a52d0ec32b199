"""What a finished round pays: the hand-reading drill's questions about money."""

import random
from fractions import Fraction

from trainer.blackjack.engine.cards import parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.round import Round
from trainer.blackjack.engine.seats import Seat, StakedHand
from trainer.blackjack.engine.shoe import Shoe
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.practice.lessons.questions import Aid, Answer, Cards, Grade, Question
from trainer.practice.lessons.scenes import Block, Group, Scene
from trainer.practice.lessons.subskills import PAYOUT_SKILLS, Subskill
from trainer.text.models import Number
from trainer.text.spellings import format_money, in_currency

# For each thing to be learnt: the play that shows it, and first cards (player, upcard, player) that lead to it.
_OPENINGS: dict[str, tuple[Play | None, tuple[str, ...]]] = {
    "plain": (None, ("",)),
    "push": (None, ("T T T", "T 8 8", "9 9 T")),
    "natural": (None, ("A 9 K", "Q 6 A", "A T J", "K A A")),
    "double": (Play.DOUBLE, ("6 5 5", "8 6 3", "7 9 4")),
    "split": (Play.SPLIT, ("8 6 8", "A 7 A", "9 5 9")),
    "insurance": (Play.INSURE, ("T A 9", "K A T", "9 A 9")),
    "even money": (Play.EVEN_MONEY, ("A A K", "J A A")),
    "surrender": (Play.SURRENDER, ("T 9 6", "9 T 7", "K T 5")),
}
_HOW_IT_IS_PAID = {
    "plain": "A win gains your bet and a loss loses it. If you bust, you have lost.",
    "push": "Equal totals are a push: you neither gain nor lose.",
    "natural": "A blackjack gains more than the bet: at 3:2, $20 gains $30. Two blackjacks push.",
    "double": "A double puts twice the bet at stake.",
    "split": "Each split hand has a whole bet of its own. Add their results.",
    "insurance": "Insurance gains twice its cost if the dealer has a blackjack, or is lost. Add the hand's result.",
    "even money": "Even money gains your bet, whatever the dealer has.",
    "surrender": "Surrender loses half of the bet.",
}
_BETS = (10, 20, 30, 50, 100)


class PayoutQuestion(Question):
    kind, skill = "payout", "hand-reading"
    fades_after = 1
    asks = "Net win or loss?"
    hint_explains = True

    answer: Number
    topic: str
    dealer: Cards
    hands: tuple[Cards, ...]
    labels: tuple[str, ...]
    story: str
    working: str

    def subskills(self, game: Game) -> list[Subskill]:
        """A push comes to nothing whatever the stake, so it shows nothing about one."""
        is_shown = self.topic in PAYOUT_SKILLS and (self.answer or self.topic == "insurance")
        return [PAYOUT_SKILLS[self.topic]] if is_shown else []

    @property
    def item(self) -> str:
        return f"payout: {self.topic}"

    def scene(self, game: Game) -> Scene:
        hands = tuple(map(Group, map(in_currency, self.labels), self.hands))
        note = f"{in_currency(self.story)} A loss is negative."
        return Scene(dealer=Group("Dealer", self.dealer), hands=hands, note=note)

    def format(self, answer: Answer) -> str:
        return format_money(Fraction(answer), signed=True)

    def grade(self, given: Answer, game: Game) -> Grade:
        # An odd payout such as 4:3 has no exact decimal.
        return Grade(abs(Fraction(given) - self.answer) <= Fraction(1, 200))

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [in_currency(self.working)]

    def subject(self, game: Game) -> str:
        return self.topic

    def aid(self, level: Aid, game: Game) -> list[Block]:
        words = _HOW_IT_IS_PAID[self.topic] if level is Aid.FULL else "Who won, and how much was at stake?"
        return [in_currency(words)]


def deal_payout(game: Game, shoe: Shoe, chance: random.Random) -> PayoutQuestion | None:
    """Play one round through the engine. None if it did not show what was meant, or would not fit the screen."""
    topic = chance.choice(list(_OPENINGS))
    wanted, openings = _OPENINGS[topic]
    try:
        shoe.stack(parse_cards(chance.choice(openings)))
    except InputError:
        return None
    round_, made = Round(shoe, game.rules, [chance.choice(_BETS)]), False
    while round_.turn:
        if wanted and wanted in round_.legal and not made:
            play, made = wanted, True
        elif Play.DECLINE in round_.legal:
            play = Play.DECLINE
        else:
            enough = 12 if 2 <= round_.up.value <= 6 and not round_.hand.is_soft else 17
            play = Play.HIT if round_.hand.total < enough and Play.HIT in round_.legal else Play.STAND
        round_.play(play)
    seat = round_.seats[0]
    if (wanted and not made) or (topic == "push" and seat.net):
        return None
    story = f"You bet {format_money(seat.bet.amount)}" + {
        "double": " and doubled.",
        "split": " and split.",
        "insurance": f" and insured for {format_money(seat.insurance)}.",
        "even money": " and took even money.",
        "surrender": f" and surrendered{' early' if seat.surrendered_early else ''}.",
        "natural": f"; {game.rules.words('natural_pays')}.",
    }.get(topic, ".")
    lines = [_working(seat, held, round_.dealer, game) for held in seat.hands]
    if seat.insurance:
        outcome = "pays 2:1" if seat.insurance_net > 0 else "loses, as the dealer has no blackjack"
        lines.append(f"Insurance {outcome}: {format_money(seat.insurance_net, signed=True)}.")
    return PayoutQuestion(
        answer=seat.net, topic=topic, dealer=round_.dealer.cards, story=story, working="\n".join(lines),
        hands=tuple(held.hand.cards for held in seat.hands),
        labels=("You",) if len(seat.hands) == 1 else ("First hand", "Second hand"),
    )  # fmt: skip


def _working(seat: Seat, held: StakedHand, dealer: Hand, game: Game) -> str:
    hand, stake = held.hand, format_money(held.stake)
    if seat.took_even_money:
        words = "Even money pays 1:1, whatever the dealer has"
    elif seat.surrendered:
        lost_all = held.net <= -held.stake
        words = "A blackjack beats a late surrender" if lost_all else f"Surrender gives up half of {stake}"
    elif hand.is_natural and not dealer.is_natural:
        words = f"A blackjack pays {game.rules.token('natural_pays')} on {stake}"
    elif hand.is_bust:
        words = f"{hand.total} is bust, whatever the dealer has, on {stake}"
    else:
        mine = "21 after a split, which is no blackjack," if len(hand.cards) == 2 and hand.total == 21 else hand.total
        theirs = dealer.describe() if dealer.is_natural or dealer.is_bust else dealer.total
        words = f"{'Blackjack' if hand.is_natural else mine} against the dealer's {theirs}, on {stake}"
    return f"{words}: {format_money(held.net, signed=True)}."
