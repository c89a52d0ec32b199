"""Sums worked step by step: a hand's total, a count, a division and a bet."""

import math
from fractions import Fraction

from trainer.blackjack.counting.count import ACES_IN_A_DECK, surplus_aces
from trainer.blackjack.engine.cards import ACE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.game.game import Game
from trainer.game.systems import find_system
from trainer.practice.lessons.scenes import Block, Steps, TaggedCards
from trainer.text.spellings import format_count, format_money, format_number


def sum_of(hand: Hand) -> str:
    """Such as `11 + 6 = 17`."""
    values = [card.value for card in hand.cards]
    if hand.is_soft:
        values[values.index(ACE)] = 11
    return f"{' + '.join(map(str, values))} = {hand.total}"


def tagged(game: Game, start: Fraction, cards: tuple[Card, ...]) -> TaggedCards:
    return TaggedCards(start, cards, tuple(map(game.system.tag, cards)), {})


def division_steps(game: Game, running_count: Fraction, decks: Fraction) -> list[str]:
    exact, whole = running_count / decks, game.count_with(running_count, decks).deciding
    division, steps = f"{format_count(running_count)} ÷ {format_number(decks)}", []
    if decks.denominator in (2, 4):
        times = "Double" if decks.denominator == 2 else "Multiply by 4"
        easier = f"{format_count(running_count * decks.denominator)} ÷ {decks.numerator}"
        steps.append(f"{times} both numbers: {division} is {easier}.")
        division = easier
    if exact == whole:
        return [*steps, f"{division} is exactly {format_count(whole)}."]
    between = f"{format_count(math.floor(exact))} and {format_count(math.ceil(exact))}"
    steps.append(f"{division} is {float(exact):+.2f}, between {between}.")
    return [*steps, f"{game.rounding.describe().capitalize()}, the true count is {format_count(whole)}."]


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
    aces = format_number(abs(surplus))
    excess, sign = ("surplus", "+") if surplus > 0 else ("shortage", "-")
    sum_ = f"{format_count(running_count)} {sign} {aces} × {game.ace_weight} is {format_count(adjusted)}"
    return [f"{seen}: a {excess} of {aces}.", f"Each is worth {game.ace_weight}: {sum_}.", last]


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


def aces_picture(game: Game) -> list[Block]:
    """A betting count, worked half way through the shoe with two aces fewer seen than are due.

    A system that has no use for a side count gives way to Hi-Opt II.
    """
    system = game.system if game.system.ace_weight else find_system("hi-opt-2")
    game = game.model_copy(update={"system": system, "ace_side_count": True})
    running_count, decks = Fraction(4), Fraction(game.rules.decks, 2)
    aces_seen = int(ACES_IN_A_DECK * decks) - 2
    title = f"{system.name} at +4, with {describe_decks(decks)} left and {aces_seen} aces seen"
    return [Steps(title, adjustment_steps(game, running_count, decks, aces_seen))]


def bet_picture(game: Game) -> list[Block]:
    if game.ace_side_count:
        return aces_picture(game)
    count, decks = Fraction(game.ramp.steps[len(game.ramp.steps) // 2][0]), example_decks(game)
    if not game.system.is_balanced:
        return [Steps(f"Running count {format_count(count)}", bet_steps(game, count))]
    running_count = Fraction(int(count * decks) + 1)
    division, count = worked_division(game, running_count, decks), game.count_with(running_count, decks).deciding
    return [Steps(division.title, [*division.steps[-2:], *bet_steps(game, count)])]
