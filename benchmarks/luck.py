"""About what each next card is worth to the player, so that `true_win` can take the luck out of a round.

A card's luck is its worth less the mean worth of the cards that were left. That averages exactly zero whatever the
worths are, so these rough ones, from an endless shoe, cannot bias a win. They only decide how fast it settles.
"""

from functools import cache
from itertools import product

import numpy as np

CARDS = range(1, 11)
SHARES = np.array([0, *[1] * 9, 4]) / 13
BUST = 22


def best_total(total, has_ace):
    return total + 10 if has_ace and total <= 11 else total


def by_next_card(worth, total, has_ace):
    return np.array([0, *(worth(total + card, has_ace or card == 1) for card in CARDS)])


@cache
def standing(own, total, has_ace):
    """The worth of standing on `own` when the dealer holds `total`."""
    dealer = best_total(total, has_ace)
    if own >= BUST:
        return -1.0
    if dealer < 17 or (has_ace and total == 7):
        return SHARES @ by_next_card(lambda *hand: standing(own, *hand), total, has_ace)
    return 1.0 if dealer >= BUST else float(np.sign(own - dealer))


def worth_tables(chart_play, pays):
    """Arrays whose last index is the next card. `chart_play(total, has_ace, pair, up)` is a letter of "HSDP"."""

    def stood(up, hole, total, has_ace):
        return standing(min(best_total(total, has_ace), BUST), up + hole, 1 in (up, hole))

    @cache
    def played(up, hole, total, has_ace):
        play = "S" if total > 20 else chart_play(total, has_ace, 0, up)
        if play == "S" or (play == "D" and best_total(total, has_ace) >= 18):
            return stood(up, hole, total, has_ace)
        return SHARES @ hitting(up, hole, total, has_ace)

    def hitting(up, hole, total, has_ace):
        return by_next_card(lambda *hand: played(up, hole, *hand), total, has_ace)

    def doubling(up, hole, total, has_ace):
        return by_next_card(lambda *hand: stood(up, hole, *hand), total, has_ace)

    @cache
    def two_cards(up, hole, total, has_ace):
        if chart_play(total, has_ace, 0, up) == "D":
            return 2 * SHARES @ doubling(up, hole, total, has_ace)
        return played(up, hole, total, has_ace)

    def splitting(up, hole, card):
        return by_next_card(lambda *hand: (stood if card == 1 else two_cards)(up, hole, *hand), card, card == 1)

    def opening(first, second, up, hole):
        has_it, dealer_has_it = {first, second} == {1, 10}, {up, hole} == {1, 10}
        if has_it or dealer_has_it:
            return 0 if has_it == dealer_has_it else pays if has_it else -1
        if first == second and chart_play(2 * first, first == 1, first, up) == "P":
            return 2 * SHARES @ splitting(up, hole, first)
        return two_cards(up, hole, first + second, 1 in (first, second))

    def dealing(own, total, has_ace):
        return by_next_card(lambda *hand: standing(own, *hand), total, has_ace)

    def tabulate(worth, *ranges):
        table = np.zeros([max(each) + 1 for each in ranges] + [11] * (worth is not opening))
        for place in product(*ranges):
            table[place] = worth(*place)
        return table

    hands, hole = (range(2, 21), (0, 1)), tabulate(opening, CARDS, CARDS, CARDS, CARDS)
    return {
        "first": hole @ SHARES @ SHARES @ SHARES,
        "second": hole @ SHARES @ SHARES,
        "up": hole @ SHARES,
        "hole": hole,
        "split": tabulate(splitting, CARDS, CARDS, CARDS),
        "hit": tabulate(hitting, CARDS, CARDS, *hands),
        "double": tabulate(doubling, CARDS, CARDS, *hands),
        "dealer": tabulate(dealing, range(BUST + 1), range(2, 17), (0, 1)),
    }
