"""How figures are written, for a front end that labels what it draws."""

from trainer.blackjack.strategy.chart import describe_rank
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
    parse_number,
    parse_whole,
)

__all__ = [
    "counted", "currency_in_use", "describe_rank", "format_clock", "format_count", "format_duration", "format_money",
    "format_number", "json_number", "money_sign", "parse_number", "parse_whole",
]  # fmt: skip
