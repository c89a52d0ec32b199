"""How cards and figures are written, and read, for a front end that labels what it draws or takes a flag."""

from trainer.blackjack.engine.cards import SUIT_SYMBOLS, parse_cards
from trainer.blackjack.strategy.chart import describe_rank
from trainer.text.hours import parse_hours
from trainer.text.spellings import (
    counted,
    currency_in_use,
    format_clock,
    format_count,
    format_duration,
    format_money,
    format_number,
    json_number,
    money_sign,
    parse_money,
    parse_number,
    parse_share,
    parse_whole,
)

__all__ = [
    "SUIT_SYMBOLS", "counted", "currency_in_use", "describe_rank", "format_clock", "format_count", "format_duration",
    "format_money", "format_number", "json_number", "money_sign", "parse_cards", "parse_hours", "parse_money",
    "parse_number", "parse_share", "parse_whole",
]  # fmt: skip
