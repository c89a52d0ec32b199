"""The pictures that a lesson file can ask for by name, such as `chart soft` or `hands A 6 | A 6 9`."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import cycle
from typing import NamedTuple

from trainer.blackjack.counting.ramps import Wager
from trainer.blackjack.engine.cards import DECK_SIZE, RANKS, SUITS, Card, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.strategy.chart import ROWS, parse_row
from trainer.blackjack.strategy.indices import Index, Threshold
from trainer.errors import InputError, quoted
from trainer.game.game import Game
from trainer.practice.lessons.scenes import Bar, Bars, Block, ChartRules, ExampleHands, Group, Rows, TagGroups, Tray
from trainer.practice.lessons.teaching import odds, worked
from trainer.practice.lessons.teaching.short_rules import SECTIONS, short_rules
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.settings.saving import load_settings
from trainer.text.spellings import fold, format_count, format_money, parse_name, parse_number

Draw = Callable[[Game], Sequence[Block]]
_MOST_CARDS, _MOST_HANDS = 16, 6
_SIGNED_INDICES = {"0+": "running count above 0", "0-": "running count of 0"}
_SIGNALS = Rows(
    "Hand signals",
    ("To", "Cards face up", "Cards in your hand"),
    [
        ("hit", "tap the felt", "scrape the cards on the felt"),
        ("stand", "wave a flat hand over them", "tuck them under your chips"),
        ("double", "a second bet, one finger", "lay them face up, then the same"),
        ("split", "a second bet, two fingers", "lay them face up, then the same"),
        ("surrender", "say it, and draw a line", "say it, and lay them face up"),
    ],
)


class Illustration(NamedTuple):
    """`text` is how the lesson's file asked for it. `plain` draws it, unless it shows a simulation."""

    text: str
    plain: Draw | None = None

    def draw(self, game: Game, settings: Settings | None = None, progress: Progress | None = None) -> Sequence[Block]:
        """A simulation takes its seats and pace from the settings: the user's own, unless others are given."""
        return self.plain(game) if self.plain else _SIMULATED[self.text](game, settings or load_settings(), progress)

    @classmethod
    def parse(cls, text: str) -> "Illustration":
        name, _, detail = " ".join(text.replace(":", " ", 1).split()).partition(" ")
        name = parse_name(name, [*_PLAIN, *_SIMULATED, *_WITH_DETAIL], "picture")
        if name in _WITH_DETAIL:
            return cls(f"{name} {detail}".strip(), _WITH_DETAIL[name](detail))
        if detail:
            raise InputError(f"the picture {name} takes nothing after its name, but has {quoted(detail)}")
        return cls(name, _PLAIN.get(name))


def picture(text: str, game: Game) -> list[Block]:
    return list(Illustration.parse(text).draw(game))


def _some_cards(text: str) -> tuple[Card, ...]:
    if not 1 <= len(cards := parse_cards(text)) <= _MOST_CARDS:
        raise InputError(f"give 1 to {_MOST_CARDS} cards, as in A 6 9")
    return tuple(card if card.suit else Card(card.rank, suit) for card, suit in zip(cards, cycle(SUITS)))


def _chart(detail: str) -> Draw:
    if fold(detail) == "multicard":
        rows = [*SECTIONS["hard"][1:], *SECTIONS["soft"]]
        return lambda game: [ChartRules(short_rules(game.chart(), rows, after_a_hit=True))]
    named = {row for word in detail.split() or SECTIONS for row in SECTIONS.get(fold(word)) or [parse_row(word)]}
    return lambda game: [ChartRules(short_rules(game.chart(), sorted(named, key=ROWS.index)))]


def _hands(caption: Callable[[Hand, Game], str], detail: str) -> Draw:
    if detail.count("|") >= _MOST_HANDS:
        raise InputError(f"a picture shows {_MOST_HANDS} hands at most")
    hands = [Hand(_some_cards(text)) for text in detail.split("|")]
    return lambda game: [ExampleHands([Group(caption(hand, game), hand.cards) for hand in hands])]


def _count(detail: str) -> Draw:
    text, _, start = detail.partition(" from ")
    cards, given = _some_cards(text or "5 K 8 3 6 A 2 9"), parse_number(start) if start else None
    return lambda game: [worked.tagged(game, game.system.start(game.rules.decks) if given is None else given, cards)]


def _division(detail: str) -> Draw:
    running_count, _, decks = detail.partition("/")
    counts = [parse_number(running_count)] if detail else [Fraction(7), Fraction(-7)]
    if (given := parse_number(decks) if decks else None) is not None and not 0 < given <= 8:
        raise InputError("write a running count and then up to 8 decks left, as in division +7 / 2.5")
    return lambda game: [worked.worked_division(game, count, given or worked.example_decks(game)) for count in counts]


def tags_picture(game: Game) -> list[Block]:
    groups: dict[Fraction, list[Card]] = {}
    for rank, suit in zip(RANKS[1:] + "A", cycle(SUITS)):
        by_colour = [Card(rank, "h"), Card(rank, "s")]
        for card in by_colour if len(set(map(game.system.tag, by_colour))) > 1 else [Card(rank, suit)]:
            groups.setdefault(game.system.tag(card), []).append(card)
    by_tag = [Group(format_count(tag), tuple(groups[tag])) for tag in sorted(groups, reverse=True)]
    return [TagGroups(game.system.name, by_tag)]


def ramp_steps(game: Game) -> list[tuple[str, Wager]]:
    """Each step's counts in words, and its bets."""
    steps = game.ramp.steps
    if len(steps) == 1:
        return [("any count", game.wager_at(0))]
    counts = [f"{format_count(steps[1][0] - 1)} or less", *(format_count(count) for count, _ in steps[1:])]
    counts[-1] += " or more"
    return [(words, game.wager_at(count)) for words, (count, _) in zip(counts, steps, strict=True)]


def ramp_picture(game: Game) -> list[Block]:
    bars = [Bar(counts, float(wager.total), str(wager)) for counts, wager in ramp_steps(game)]
    return [Bars(f"Your ramp{' once seated' if game.back_count else ''}, by {game.betting_count_name}", bars)]


def _payouts(game: Game) -> list[Block]:
    bet, rules = Fraction(20), game.rules
    outcomes = {
        "You win": bet,
        f"You have a blackjack, paid {rules.token('natural_pays')}": bet * rules.natural_pays,
        "You double, and win": 2 * bet,
        "You insure, and the dealer has a blackjack": Fraction(0),
        "You surrender": -bet / 2,
    }
    rows = [(words, format_money(net, signed=True)) for words, net in outcomes.items()]
    return [Rows(f"On a bet of {format_money(bet)}", (), rows)]


def _dealers_duty(hand: Hand, game: Game) -> str:
    return f"{hand.describe()}: {'hits' if game.rules.dealer_draws(hand) else 'stands'}"


def index_rows(game: Game, name: str, indices: Sequence[Index], insurance: Threshold | None) -> Rows:
    rows = [("Insurance", str(insurance), "insure", "decline")] if insurance else []
    rows += [(each.cell.heading(), str(each.index), each.at_or_above, each.below) for each in indices]
    spelt_out = [(hand, _SIGNED_INDICES.get(index, index), *plays) for hand, index, *plays in rows]
    return Rows(f"{name}, by {game.count_name}", ("Hand", "Index", "From there", "Below"), spelt_out)


def _indices(game: Game) -> list[Block]:
    indices = game.index_choice().indices
    return [index_rows(game, indices.name, indices.plays, indices.insurance)] if indices else []


_WITH_DETAIL: dict[str, Callable[[str], Draw]] = {
    "chart": _chart,
    "sums": partial(_hands, lambda hand, _: worked.sum_of(hand)),
    "hands": partial(_hands, lambda hand, _: hand.describe()),
    "nets": partial(_hands, lambda hand, game: f"net {format_count(game.system.net(hand.cards))}"),
    "count": _count,
    "division": _division,
}
_PLAIN: dict[str, Draw] = {
    "dealer": _hands(_dealers_duty, "T 6 | T 7 | A 6"),
    "payouts": _payouts,
    "tags": tags_picture,
    "tray": lambda game: [Tray(DECK_SIZE if game.rules.decks > 1 else DECK_SIZE // 4, game.cards).marked()],
    "ramp": ramp_picture,
    "bet": worked.bet_picture,
    "aces": worked.aces_picture,
    "indices": _indices,
    "removal": odds.removal_picture,
    "signals": lambda _: [_SIGNALS],
    "none": lambda _: [],
}
_SIMULATED = {"edge": odds.edge_picture, "swings": odds.swings_picture, "tables": odds.tables_picture}
PICTURE_NAMES = (*_WITH_DETAIL, *_SIMULATED, *_PLAIN)
