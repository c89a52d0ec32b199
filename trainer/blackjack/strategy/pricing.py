"""What each play of a hand is worth, for the exact cards that have been seen."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from trainer.blackjack.analysis.composition import NATURAL_WITH, VALUES, Composition, full_shoe, natural_chance, without
from trainer.blackjack.engine.cards import TEN, Card, check_supply
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import HoleCard, Rules
from trainer.errors import InputError


class Valuation(NamedTuple):
    """Each legal play's value per unit of the hand's bet, and the chances that explain it.

    After a peek, all of them are given that the dealer has no natural, and `dealer_natural` is 0.
    """

    values: dict[Play, float]
    dealer_busts: float
    next_card_busts: float
    dealer_natural: float

    @property
    def best(self) -> Play:
        return max(self.values, key=self.values.__getitem__)

    def cost(self, play: Play, right: Play) -> float:
        """What `play` gives up against `right`; nothing where these exact cards favour it."""
        return max(self.values[right] - self.values[play], 0.0)


def has_peeked(rules: Rules, up: int, legal: Collection[Play]) -> bool:
    """Whether a player choosing among `legal` knows that the dealer has no natural."""
    early = Play.SURRENDER in legal and rules.offers_early_surrender(up)
    return rules.hole_card is HoleCard.PEEK and not early


def unseen_cards(rules: Rules, seen: Iterable[Card]) -> Composition:
    seen = list(seen)
    check_supply(seen, rules.decks)
    return without(full_shoe(rules.decks), (card.value for card in seen))


def check_playable(hand: Hand) -> None:
    if len(hand.cards) < 2:
        raise InputError("a hand needs at least two cards")
    if hand.is_bust:
        raise InputError(f"the hand {hand} is {hand.describe()}, so it has no play")


def as_known(
    values: Mapping[Play, float], dealer_busts: float, hand: Hand, up: int, rules: Rules, unseen: Composition
) -> Valuation:
    """Turn the solver's unconditioned figures into those of a player who knows what the peek has shown."""
    natural = natural_chance(unseen, up)
    busting = [card for card in VALUES if hand.hard_total + card > 21]
    if not natural or not has_peeked(rules, up, values):
        next_busts = sum(unseen[card - 1] for card in busting) / sum(unseen)
        return Valuation(dict(values), dealer_busts, next_busts, natural)
    if natural == 1:
        raise InputError("every unseen card gives the dealer a natural, so the hand is never played")

    # The hole card is known not to be one value, which makes that value likelier to come next.
    next_busts = sum(
        unseen[card - 1] / sum(unseen) * (1 - natural_chance(without(unseen, [card]), up)) for card in busting
    )
    lost = 0 if hand.is_natural else natural
    given = {play: (value + lost) / (1 - natural) for play, value in values.items()}
    if Play.SURRENDER in given:
        given[Play.SURRENDER] = -0.5  # free of rounding
    if hand.is_natural:
        given[Play.STAND] = float(rules.natural_pays)
    return Valuation(given, dealer_busts / (1 - natural), min(next_busts / (1 - natural), 1.0), 0.0)


def value_hand(
    hand: Hand,
    up: Card,
    rules: Rules,
    removed: Iterable[Card] = (),
    *,
    legal: Collection[Play] | None = None,
    hands: int = 1,
) -> Valuation:
    """Value a hand whose unseen cards are the full shoe less `removed`, the hand and the upcard.

    `legal` may narrow the plays, as when early surrender has been declined. It may also be a round's offer of
    early surrender, where declining is worth the best of the other plays.

    A split hand is one of `hands` in its box, with the others' cards in `removed`. Its stand, hit and double
    are exact. Its resplit is valued as if no other hand in the box will take up a free place. Under OBO it
    bears an equal share of the one bet that a natural takes, which moves all its values alike.
    """
    if legal and set(legal) == {Play.SURRENDER, Play.DECLINE}:
        valuation = value_hand(hand, up, rules, removed)
        if Play.SURRENDER not in valuation.values:
            raise InputError("this hand has no surrender to take or decline")
        declined = max(value for play, value in valuation.values.items() if play is not Play.SURRENDER)
        return valuation._replace(values={Play.SURRENDER: valuation.values[Play.SURRENDER], Play.DECLINE: declined})
    check_playable(hand)
    return value_among(unseen_cards(rules, [*removed, *hand.cards, up]), hand, up, rules, legal, hands)


def value_among(
    unseen: Composition, hand: Hand, up: Card, rules: Rules, legal: Collection[Play] | None = None, hands: int = 1
) -> Valuation:
    """As `value_hand`, given the unseen cards themselves, which may be fractional."""
    from trainer.blackjack.analysis.hands import index_of
    from trainer.blackjack.analysis.splits import most_hands
    from trainer.blackjack.analysis.values import HandValues

    hands = max(hands, 2) if hand.from_split else 1
    allowed = legal_plays(hand, up, rules, hands=hands)
    if legal is not None and not (legal and set(legal) <= set(allowed)):
        raise InputError(f"{hand} against {up} can be valued for {', '.join(allowed)}, not {', '.join(legal)}")
    plays = [play for play in allowed if legal is None or play in legal]
    cards = [card.value for card in hand.cards]
    limit = most_hands(rules, cards[0]) - hands + 1 if Play.SPLIT in plays else 1
    _check_depth(unseen, hand, up.value, plays, limit)

    shoe = tuple(count + cards.count(value) for value, count in zip(VALUES, unseen, strict=True))
    solved = HandValues(shoe, up.value, rules)
    index = index_of(cards)
    values = {
        Play.HIT: solved.hit[index],
        Play.STAND: solved.natural if hand.is_natural else solved.stand[index],
        Play.SURRENDER: solved.surrender[index],
    }
    if Play.DOUBLE in plays:
        values[Play.DOUBLE] = solved.double[index]
    if Play.SPLIT in plays:
        values[Play.SPLIT] = solved.split(cards[0], limit)
    borne_by_others = 0.0
    if rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY:
        borne_by_others = natural_chance(unseen, up.value) * (1 - 1 / hands)
    wanted = {play: float(values[play]) + borne_by_others for play in plays}
    return as_known(wanted, float(solved.dealer_busts[index]), hand, up.value, rules, unseen)


def _check_depth(unseen: Composition, hand: Hand, up: int, plays: Collection[Play], limit: int) -> None:
    """Refuse a shoe that might run out, since the result would then hang on a shuffle of the discards.

    The test is in points, with aces as 1: enough for the player to reach 21 and the dealer 17.
    """
    # A hole card may be a ten, however little the dealer needs.
    needed = max(17 - up, TEN)
    if Play.SPLIT in plays:
        pair = hand.cards[0].value
        hands = min(limit, 2 + int(unseen[pair - 1]))
        # A hand that draws holds 20 at most, so it ends on 30 at most.
        needed += (20 + TEN) * (hands - 1) + 21 - 2 * pair
    elif Play.HIT in plays or Play.DOUBLE in plays:
        needed += 21 - hand.hard_total
    if sum(value * count for value, count in zip(VALUES, unseen, strict=True)) < needed:
        raise InputError(f"too few cards are left to be sure of finishing the round: {sum(unseen)} unseen")


def insurance_value(rules: Rules, up: Card, seen: Iterable[Card]) -> float:
    """The value of insuring for half the bet, per unit of that bet. `seen` includes the hand and upcard."""
    if up.value not in NATURAL_WITH:
        raise InputError(f"there is no insurance against {up}: only an ace or a ten can make a natural")
    unseen = unseen_cards(rules, seen)
    if not sum(unseen):
        raise InputError("too few cards are left to finish the round: none is unseen")
    return (3 * natural_chance(unseen, up.value) - 1) / 2
