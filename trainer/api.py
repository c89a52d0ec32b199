"""The Python API: text in, plain values out, and never a look at the user's settings. Import it from `trainer`."""

from fractions import Fraction

from trainer.blackjack.counting import true_count as division
from trainer.blackjack.engine.cards import Card, check_supply, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.strategy import key
from trainer.blackjack.strategy.chart import ROWS, UPCARDS
from trainer.blackjack.strategy.pricing import check_playable, value_hand
from trainer.errors import InputError
from trainer.game import edge
from trainer.game.game import Game
from trainer.game.linked_choices import spell_out
from trainer.options import GameChoices, game_of
from trainer.text.models import from_values
from trainer.text.spellings import parse_number

_USUAL = "6D H17 DAS"


def _game(**choices: str) -> Game:
    return game_of(from_values(GameChoices, spell_out(choices, GameChoices.rules_below)))


def _exact(number: float | Fraction) -> Fraction:
    return number if isinstance(number, Fraction) else parse_number(f"{number:.12f}")


def running_count(cards: str, *, system: str = "hi-lo", rules: str = _USUAL) -> Fraction:
    """The count after these cards, from the system's start for the rules' number of decks."""
    game, seen = _game(system=system, rules=rules), parse_cards(cards)
    check_supply(seen, game.rules.decks)
    return game.system.start(game.rules.decks) + game.system.net(seen)


def true_count(
    running_count: float | Fraction, cards_left: int, *, resolution: str = "half", rounding: str = "floor"
) -> int:
    """The running count for each deck that is left."""
    if cards_left < 0:
        raise InputError("cards_left cannot be negative")
    game = _game(resolution=resolution, rounding=rounding)
    return division.true_count(_exact(running_count), division.decks_left(cards_left, game.resolution), game.rounding)


def basic_strategy(rules: str = _USUAL) -> dict[str, dict[str, str]]:
    """The chart: row, then upcard, then its entry."""
    chart = _game(rules=rules).chart()
    return {row: dict(zip(UPCARDS, chart.row(row), strict=True)) for row in ROWS}


def right_play(
    hand: str, up: str, *, rules: str = _USUAL, true_count: float | Fraction | None = None, system: str = "hi-lo"
) -> str:
    """The chart's play or, given a count, the indices'. For an unbalanced system, pass the running count."""
    game, held, upcard = _game(rules=rules, system=system, top_indices="all"), Hand.parse(hand), Card.parse(up)
    check_playable(held)
    check_supply([*held.cards, upcard], game.rules.decks)
    if true_count is None:
        return key.right_play(game.chart(), held, upcard).play.value
    count = game.count_at(_exact(true_count))
    return key.right_play(game.chart(), held, upcard, None, game.index_choice().indices, count).play.value


def hand_values(hand: str, up: str, *, rules: str = _USUAL, removed: str = "") -> dict[str, float]:
    """What each legal play wins on average, per unit bet, with `removed` also out of the shoe."""
    valuation = value_hand(Hand.parse(hand), Card.parse(up), _game(rules=rules).rules, parse_cards(removed))
    return {play.value: value for play, value in valuation.values.items()}


def house_edge(rules: str = _USUAL) -> float:
    """In percent, against the chart, on the first round of a fresh shoe."""
    return edge.house_edge(_game(rules=rules).rules).chart_pct
