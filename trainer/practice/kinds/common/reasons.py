"""Words for what a wrong play costs, and why, built from the solver's numbers."""

from fractions import Fraction

from trainer.blackjack.engine.cards import ACE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import HoleCard, Rules
from trainer.blackjack.strategy.chart import describe_rank
from trainer.blackjack.strategy.pricing import Valuation
from trainer.practice.lessons.subskills import PLAY_SKILLS
from trainer.text.spellings import format_money

# A play's skill is named by its gerund.
GERUNDS: dict[Play, str] = {**PLAY_SKILLS, Play.EVEN_MONEY: "taking even money", Play.DECLINE: "declining"}


def price(given: Play, cost: float, bet: Fraction) -> str:
    money = cost * float(bet)
    amount = format_money(money) if money >= 0.005 else "less than a cent"
    return f"{GERUNDS[given].capitalize()} costs {amount} per {format_money(bet)} hand."


def reason(hand: Hand, up: Card, right: Play, given: Play | None, valuation: Valuation, rules: Rules) -> str:
    """One sentence that gives only what speaks for the right play, and ends by naming it."""
    return f"{_grounds(hand, up, right, given, valuation, rules)}, so {right}."


def _grounds(hand: Hand, up: Card, right: Play, given: Play | None, valuation: Valuation, rules: Rules) -> str:
    values = valuation.values
    dealer = "the dealer's " + ("ace" if up.value == ACE else describe_rank(up.value_rank))
    best_other = max(value for play, value in values.items() if play is not right)
    if right is Play.SURRENDER:
        return f"Against {dealer}, even the best way to play on {_outcome(best_other)}, which is more than half"
    if given is Play.SURRENDER:
        return f"Giving up loses half the bet, and against {dealer} {GERUNDS[right]} {_outcome(values[right])}"
    if right is Play.DOUBLE:
        return f"Against {dealer}, one more card {_outcome(values[right] / 2)}, which is worth twice the stake"
    if right is Play.SPLIT:
        keeping = f"keeping {hand.describe()} {_outcome(best_other)}"
        return f"Against {dealer}, making two hands {_outcome(values[right])}, and {keeping}"
    if given in (Play.DOUBLE, Play.SPLIT):
        natural = valuation.dealer_natural if rules.hole_card is HoleCard.NONE else 0
        if values[given] + natural > values[right]:
            return f"The dealer may yet turn a blackjack ({natural:.0%}), which would take both stakes"
    if given is Play.SPLIT:
        return f"Against {dealer}, one {hand.describe()} does better than two new hands at twice the stake"
    if right is Play.STAND:
        return _for_standing(hand, dealer, valuation)
    if given is Play.DOUBLE:
        return f"Against {dealer}, the hand is not strong enough to stake double on a single card"
    return _for_hitting(hand, dealer, valuation)


def _for_standing(hand: Hand, dealer: str, valuation: Valuation) -> str:
    if hand.is_soft:
        keeping = f"keeping {hand.total} {_outcome(valuation.values[Play.STAND])}"
        return f"Against {dealer}, {keeping}, and a card is likelier to lower it than to raise it"
    risk = f"The next card busts you {valuation.next_card_busts:.0%} of the time"
    if hand.total < 17:
        return f"{risk}, and if you wait {dealer} busts {valuation.dealer_busts:.0%} of the time"
    return f"{risk}, and {hand.total} is a made hand"


def _for_hitting(hand: Hand, dealer: str, valuation: Valuation) -> str:
    if not valuation.next_card_busts:
        return f"The next card cannot bust you, and drawing does better than standing on {hand.total}"
    if hand.total < 17:
        wins = f"A total of {hand.total} wins only if {dealer} busts, just {valuation.dealer_busts:.0%} of the time"
        return f"{wins}, and drawing does better even though it busts you {valuation.next_card_busts:.0%} of the time"
    return f"Standing on {hand.total} {_outcome(valuation.values[Play.STAND])}, and drawing loses less"


def _outcome(value: float) -> str:
    return f"{'loses' if value < 0 else 'wins'} {abs(value):.1%} of the bet on average"
