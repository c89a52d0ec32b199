"""How cards and figures are written, and read, for a front end that labels what it draws or takes a flag."""

from trainer.blackjack.engine.cards import SUIT_SYMBOLS as SUIT_SYMBOLS
from trainer.blackjack.engine.cards import parse_cards as parse_cards
from trainer.blackjack.strategy.chart import describe_rank as describe_rank
from trainer.text.dates import parse_coming_day as parse_coming_day
from trainer.text.dates import parse_past_day as parse_past_day
from trainer.text.hours import parse_hours as parse_hours
from trainer.text.spellings import counted as counted
from trainer.text.spellings import currency_in_use as currency_in_use
from trainer.text.spellings import format_clock as format_clock
from trainer.text.spellings import format_count as format_count
from trainer.text.spellings import format_money as format_money
from trainer.text.spellings import json_number as json_number
from trainer.text.spellings import money_sign as money_sign
from trainer.text.spellings import parse_money as parse_money
from trainer.text.spellings import parse_number as parse_number
from trainer.text.spellings import parse_share as parse_share
from trainer.text.spellings import parse_whole as parse_whole
