"""What a table allows: how many seats, and how small and large a bet."""

from dataclasses import dataclass
from fractions import Fraction

from trainer.errors import InputError
from trainer.text.spellings import format_money

MAX_SEATS = 7


@dataclass(frozen=True, slots=True)
class Limits:
    minimum: Fraction
    maximum: Fraction

    def check(self, amount: Fraction) -> None:
        if not self.minimum <= amount <= self.maximum:
            raise InputError(f"a bet of {format_money(amount)} is outside the table's limits of {self}")

    def clamp(self, amount: Fraction) -> Fraction:
        return min(max(amount, self.minimum), self.maximum)

    def __str__(self) -> str:
        return f"{format_money(self.minimum)} to {format_money(self.maximum)}"
