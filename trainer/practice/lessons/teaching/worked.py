"""Sums worked step by step: a hand's total, a division and a bet."""

import math
from fractions import Fraction

from trainer.blackjack.counting.count import ACES_IN_A_DECK, surplus_aces
from trainer.blackjack.engine.cards import ACE
from trainer.blackjack.engine.hands import Hand
from trainer.game.game import Game
from trainer.practice.lessons.scenes import Steps
from trainer.text.spellings import format_count, format_money, format_number


def sum_of(hand: Hand) -> str:
    """Such as `11 + 6 = 17`."""
    values = [card.value for card in hand.cards]
    if hand.is_soft:
        values[values.index(ACE)] = 11
    return f"{' + '.join(map(str, values))} = {hand.total}"


def division_steps(game: Game, running_count: Fraction, decks: Fraction) -> list[str]:
    exact, whole = running_count / decks, game.count_with(running_count, decks).deciding
    running, left = format_count(running_count), format_number(decks)
    steps = []
    if decks.denominator in (2, 4):
        times = "Double" if decks.denominator == 2 else "Multiply by 4"
        easier = f"{format_count(running_count * decks.denominator)} ÷ {decks.numerator}"
        steps.append(f"{times} both numbers: {running} ÷ {left} is {easier}.")
        running, left = easier.split(" ÷ ")
    if exact == whole:
        return [*steps, f"{running} ÷ {left} is exactly {format_count(whole)}."]
    between = f"{format_count(math.floor(exact))} and {format_count(math.ceil(exact))}"
    return [
        *steps,
        f"{running} ÷ {left} is {float(exact):+.2f}, between {between}.",
        f"{game.rounding.describe().capitalize()}, the true count is {format_count(whole)}.",
    ]


def worked_division(game: Game, running_count: Fraction, decks: Fraction) -> Steps:
    title = f"Running count {format_count(running_count)}, with {describe_decks(decks)} left"
    return Steps(title, division_steps(game, running_count, decks))


def adjustment_steps(game: Game, running_count: Fraction, decks: Fraction, aces_seen: Fraction | int) -> list[str]:
    """From the aces seen to the betting count."""
    gone, surplus = game.rules.decks - decks, surplus_aces(aces_seen, game.rules.decks, decks)
    adjusted, whole = game.betting_count_with(running_count, decks, aces_seen)
    seen = f"With {describe_decks(gone)} gone, {format_number(ACES_IN_A_DECK * gone)} aces are due"
    seen += f", and {format_number(Fraction(aces_seen))} came"
    division = f"{format_count(adjusted)} ÷ {format_number(decks)}"
    if adjusted / decks != whole:
        division += f", {game.rounding.describe()},"
    last = f"{division} is a betting count of {format_count(whole)}."
    if not surplus:
        return [f"{seen}, so there is nothing to adjust.", last]
    aces, sign = format_number(abs(surplus)), "+" if surplus > 0 else "-"
    return [
        f"{seen}: a {'surplus' if surplus > 0 else 'shortage'} of {aces}.",
        f"Each is worth {game.ace_weight}: {format_count(running_count)} {sign} {aces} × {game.ace_weight} "
        f"is {format_count(adjusted)}.",
        last,
    ]


def bet_steps(game: Game, count: Fraction) -> list[str]:
    units, bet = game.ramp.units(count), game.bet_at(count)
    if not units:
        return [f"At {format_count(count)} your ramp bets nothing: sit the round out."]
    size = f"{format_number(units)} {'unit' if units == 1 else 'units'}"
    steps = [
        f"At {format_count(count)} your ramp says {'two boxes of ' if game.ramp.boxes(count) > 1 else ''}{size}.",
        f"{format_number(units)} × {format_money(game.bet)} is {format_money(units * game.bet)}.",
    ]
    if bet != units * game.bet:
        steps.append(f"The table takes {game.limits}, so bet {format_money(bet)}.")
    return steps


def example_decks(game: Game) -> Fraction:
    """Decks left that this game can have, and that are not whole where the user judges finer."""
    step = max(game.resolution.step, Fraction(1, 2))
    return min(Fraction(5, 2) // step * step, max(game.rules.decks - step, step))


def describe_decks(decks: Fraction) -> str:
    return f"{format_number(decks)} {'deck' if 0 < decks <= 1 else 'decks'}"
