"""What is printed on a table's felt and on its sign."""

from typing import NamedTuple

from trainer.blackjack.engine.rules import Insurance
from trainer.game.game import Game
from trainer.text.spellings import format_money


class Sign(NamedTuple):
    pays: str
    dealer: str
    insurance: str
    limits: tuple[str, str]


def table_sign(game: Game) -> Sign:
    rules = game.rules
    insurance = "" if rules.insurance is Insurance.NEVER else "insurance pays 2 to 1"
    limits = format_money(game.limits.minimum), format_money(game.limits.maximum)
    return Sign(rules.words("natural_pays"), rules.words("hit_soft_17"), insurance, limits)
