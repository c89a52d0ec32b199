"""One real visit to a casino."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction

from trainer.errors import InputError
from trainer.text.document import has_control_characters

LONGEST = {"casino": 100, "note": 500, "game": 300}
_FIRST_YEAR = 1960

Facts = tuple[date, str, float, Fraction]


@dataclass(frozen=True, slots=True)
class Visit:
    """`expected` and `sd` are money, for the whole visit. They are those of the `game` as it was then.

    So is `kurtosis`, the excess kurtosis of the visit's result. It is None where it was not kept.
    `added_by` is the change that added it, and `is_typed` says that it came from no sheet.
    """

    day: date
    hours: float
    result: Fraction
    casino: str = ""
    note: str = ""
    game: str = ""
    expected: float = 0.0
    sd: float = 0.0
    kurtosis: float | None = None
    id: int = 0
    added_by: int = 0
    is_typed: bool = False
    expenses: Fraction = Fraction(0)  # Neither of these is taken off the result, which is the table's.
    tips: Fraction = Fraction(0)

    @property
    def costs(self) -> tuple[Fraction, Fraction]:
        return self.expenses, self.tips

    @property
    def facts(self) -> Facts:
        """What makes two records the same visit. The hours are first rounded as an export rounds them."""
        return self.day, self.casino.casefold().lstrip("'"), round(round(self.hours, 4), 2), self.result


def checked_visit(visit: Visit, today: date) -> Visit:
    # It may be tomorrow already where the casino is.
    if not date(_FIRST_YEAR, 1, 1) <= visit.day <= today + timedelta(1):
        raise InputError(f"{visit.day} is {'in the future' if visit.day > today else f'before {_FIRST_YEAR}'}")
    for name, longest in LONGEST.items():
        if len(text := getattr(visit, name)) > longest or has_control_characters(text):
            raise InputError(f"the {name} must be plain text of up to {longest} characters")
    return replace(visit, casino=" ".join(visit.casino.split()), note=" ".join(visit.note.split()))
