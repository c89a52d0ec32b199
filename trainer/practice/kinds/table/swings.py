"""Choosing shoes whose count runs high and low, so that a test of betting cannot be passed by luck.

The cards are shuffled again and again, each time leaning a little more, until they have the counts that are wanted.
"""

import math
import random
from fractions import Fraction
from itertools import accumulate, groupby

from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import DECK, DECK_SIZE, RANKS, Card
from trainer.blackjack.engine.shoe import Shoe
from trainer.game.game import Game

# In Hi-Lo true counts: the highest count that is sought, and the negative one.
_HIGHEST, _NEGATIVE = 5, -1.2
_ROUNDS = 4  # So many rounds' cards in a row must be dealt at such a count.
_CARDS_A_HAND = 2.7
_EARLY = 0.4  # A shoe that runs both ways is negative within this share of the cards before the cut card.
_MOST_TRIES, _LEAN_A_TRY = 400, 0.0008  # A shallow cut may never get there; the nearest shuffle is then used.


def swinging_shoe(
    game: Game,
    seats: int,
    session_seed: int,
    number: int,
    shoes: int,
    up_to: int | None = None,
    *,
    only_low: bool = False,
) -> Shoe:
    """One of a session's shoes. Of each two, one runs high and one low; an odd one out does both.

    For someone who wongs out, three in four run low, and early: those shoes are soon left.
    With `up_to` the shoe runs high, to that count at least. A back-counter would only watch a low shoe, so theirs
    rises first and then falls below the count to leave at. So does one that need only reach their entry.
    """
    runs_high = (number % 2 == 0) != (random.Random(f"{session_seed}/swings/{(number - 1) // 2}").random() < 0.5)
    does_both = number == shoes and shoes % 2 == 1
    if wongs_out := game.wong_out is not None:
        runs_high, does_both = runs_high and number % 4 in (0, 3), False
    if up_to is not None or only_low:
        runs_high, does_both = not only_low, False
    rises_and_falls = False
    if game.back_count and not wongs_out:
        rises_and_falls = does_both or not runs_high or up_to == game.back_count.entry
    seed = f"{session_seed}/{number}"
    shoe, chance = game.shoe(seed), random.Random(f"{seed}/swings")
    cards = shoe.to_come
    # With a side count it is the betting count that must swing. Each card brings a thirteenth of an ace due.
    tags = {card: float(game.betting_tag(card)) + game.ace_weight / len(RANKS) for card in DECK}
    high, low = _bounds(game, shoe.cut_after, up_to)

    def reshuffle(kept: int, bounds: list[float], sign: int, rounds: int = _ROUNDS) -> list[Card]:
        """The cards, with all but the first `kept` shuffled until the count stays long enough beyond the bounds."""
        best, longest, rest = cards, -1, [(card, tags[card]) for card in cards[kept:]]
        kept_tags = [tags[card] for card in cards[:kept]]
        for tries in range(_MOST_TRIES):
            lean = sign * tries * _LEAN_A_TRY / game.system.scale
            rest.sort(key=lambda tagged: chance.random() - lean * tagged[1])
            counts = accumulate(kept_tags + [tag for _, tag in rest])
            beyond = [sign * (count - bound) >= 0 for count, bound in zip(counts, bounds, strict=False)]
            run = max((len(list(run)) for is_beyond, run in groupby(beyond) if is_beyond), default=0)
            if run > longest:
                best, longest = cards[:kept] + [card for card, _ in rest], run
            if longest >= min(rounds * _CARDS_A_HAND * (seats + 1), len(high) * 0.3):
                break
        return best

    early = round(_EARLY * len(low)) if does_both or (wongs_out and not runs_high) else 0
    if rises_and_falls:
        half = len(high) // 2
        cards = reshuffle(0, high[:half], 1, _ROUNDS // 2)
        cards = reshuffle(half, [-math.inf] * half + low[half:], -1, _ROUNDS // 2 + 1)
    elif wongs_out and not game.system.is_balanced and not runs_high and number % 2 == 0:
        # These run low only once the count to leave at has risen, so that the rise is tested too.
        kept = int(game.leaving_step * DECK_SIZE)
        cards = reshuffle(kept, [-math.inf] * kept + low[kept : kept + early], -1)
    elif does_both or not runs_high:
        cards = reshuffle(0, low[: early or None], -1)
    if (does_both or runs_high) and not rises_and_falls:
        cards = reshuffle(early, high, 1)
    shoe = game.shoe(seed)
    shoe.stack(cards)
    return shoe


def lean_to_a_count(shoe: Shoe, game: Game, count: int, after: int, chance: random.Random) -> None:
    """Reshuffle a fresh shoe so that it is at this count once so many cards are out, and again twice as far in."""
    cards = shoe.to_come
    tags, start = {card: float(game.system.tag(card)) for card in DECK}, game.system.start(shoe.decks)
    depths = [min(depth, shoe.cut_after - shoe.burn, len(cards) - 1) for depth in (after, 2 * after)]
    for tries in range(_MOST_TRIES):
        lean = 2 * tries * _LEAN_A_TRY / game.system.scale
        cards.sort(key=lambda card: chance.random() - lean * tags[card])
        if all(game.count(start + game.system.net(cards[:n]), game.cards - n).deciding >= count for n in depths):
            break
    shoe.stack(cards)


def _bounds(game: Game, cut_after: int, up_to: int | None) -> tuple[list[float], list[float]]:
    """After each card up to the cut card, the sum of tags that makes a high count, and that which makes a low one."""
    system, decks = game.system, game.rules.decks
    top_bet = max(game.wager_at(count).total for count, _ in game.ramp.steps)
    top = next(count for count, _ in game.ramp.steps if game.wager_at(count).total == top_bet)
    if system.is_balanced:
        highest = round(_HIGHEST * system.scale)
        top = min(top, highest) if game.varies_bets else highest
    top = top if up_to is None else max(top, up_to)
    top = max(top, game.back_count.entry) if game.back_count else top
    high, low = [], []
    for seen in range(1, cut_after - game.burn):
        unseen = decks * DECK_SIZE - seen
        # Half a deck more is still a fair estimate, and must not excuse a smaller bet.
        left = decks_left(unseen, game.resolution) + Fraction(1, 2)
        high.append(float(top * left if system.is_balanced else top - system.start(decks)))
        low.append(float(system.imbalance) * seen / DECK_SIZE + _NEGATIVE * system.scale * unseen / DECK_SIZE)
        for count in (game.leaving_count(unseen), game.back_count and game.back_count.exit - 1):
            if count is not None:
                low[-1] = min(low[-1], float(count * left if system.is_balanced else count - system.start(decks)))
    return high, low
