"""A sheet's own totals. Each must agree with the visits that it adds up, and none may be taken for a visit."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate, pairwise

from trainer.errors import InputError, quoted
from trainer.importing.account import Account
from trainer.importing.doubts import keep_line
from trainer.importing.sheets import Row
from trainer.importing.visits import headings as h
from trainer.importing.visits import lines
from trainer.importing.visits.money import read_money
from trainer.importing.visits.rows import Read, RowReader
from trainer.importing.visits.times import is_date
from trainer.importing.visits.visit import Visit

_MANY_VISITS = 1000  # Among more than this, one equals the sum of its neighbours by chance.


class _Sums:
    """The sums of the visits between any two places at which a total could start or stop."""

    def __init__(self, visits: Sequence[Visit], breaks: Sequence[int]) -> None:
        self._results = list(accumulate((visit.result for visit in visits), initial=Fraction(0)))
        self._hours = list(accumulate((visit.hours for visit in visits), initial=0.0))
        self._breaks_by_result = defaultdict(list)
        for place in {0, len(visits), *breaks}:
            self._breaks_by_result[round(self._results[place])].append(place)

    def between(self, start: int, stop: int) -> tuple[Fraction, float]:
        start, stop = sorted((start, stop))
        return self._results[stop] - self._results[start], self._hours[stop] - self._hours[start]

    def agree(self, start: int, stop: int, result: Fraction, hours: float | None) -> bool:
        summed, summed_hours = self.between(start, stop)
        return abs(summed - result) < 1 and (hours is None or abs(summed_hours - hours) < 0.11 + summed_hours / 200)

    def has_run(self, place: int, result: Fraction, hours: float | None) -> bool:
        """Whether all the visits, or those just before or just after this place, come to so much."""
        ends = (round(self._results[place] + way * result) + off for way in (1, -1) for off in (-1, 0, 1))
        others = (other for end in ends for other in self._breaks_by_result.get(end, ()))
        is_of_all = self.agree(0, len(self._hours) - 1, result, hours)
        return is_of_all or any(self.agree(other, place, result, hours) for other in others)

    def equals_neighbours(self, place: int, visit: Visit) -> bool:
        """Whether it is the sum of several visits that end just above it, or start just below it."""
        return any(
            (other - edge) * way > 1 and self.agree(edge, other, visit.result, visit.hours)
            for edge, way in ((place, -1), (place + 1, 1))
            for other in self._breaks_by_result.get(round(self._results[edge] + way * visit.result), ())
        )


def check_totals(reader: RowReader, read: Sequence[Read], others: Sequence[Row]) -> None:
    """Account for those of `others` that are labelled as totals, or hold a result."""
    account, read_lines = reader.account, [each.row.line for each in read]
    places = {row.line: bisect(read_lines, row.line) for row in others}
    sums, day_starts = _Sums([each.visit for each in read], list(places.values())), _day_starts(read)
    notes, (all_results, all_hours) = [column.place for column in account.having(h.NOTE)], sums.between(0, len(read))

    def is_a_sum(place: int, result: Fraction, hours: float | None) -> bool:
        is_of_a_day = place > 0 and sums.agree(day_starts[place - 1], place, result, hours)
        return is_of_a_day or sums.has_run(place, result, hours)

    for row in others:
        result, hours = reader.total_result(row), None
        with suppress(InputError):
            hours = reader.stated_hours(row)
        if not lines.is_labelled_total(row, notes):
            if lines.is_summary(row):
                account.pass_over(row, "a summary")
            # One that only repeats the row above may be a second visit on that day.
            elif result is not None and len(read) > 1 and sums.agree(0, len(read), result, hours):
                account.pass_over(row, "a total that agrees")
            elif result is not None:
                account.ask_about_line(row, f"{quoted(row.text)} has a result but no date, and is not a total")
            continue
        place, undated = places[row.line], row._replace(cells=[cell for cell in row.filled if not is_date(cell)])
        days_hours = sums.between(day_starts[place - 1], place)[1] if place else all_hours
        has_only_hours = hours is not None and len(undated.cells) <= 2
        if result is not None:
            agrees = is_a_sum(place, result, hours)
        elif hours is not None and has_only_hours and min(abs(hours - all_hours), abs(hours - days_hours)) < 0.11:
            agrees = True
        else:  # Its figures are out of their columns.
            figures = [written.amount() for text in lines.figures_in(undated) if (written := read_money(text))]
            agrees = any(is_a_sum(place, figure, None) for figure in figures)
            if not has_only_hours:
                agrees |= all(abs(figure - all_hours) < 0.11 for figure in figures)
        if agrees:
            account.pass_over(row, "a total that agrees")
        else:
            summed = f"{float(all_results):+,.2f} in {all_hours:,.2f} hours"
            cause = f"the total {quoted(row.text)} does not agree with the visits, which come to {summed}"
            account.ask_about_line(row, cause, *[keep_line(row.line, "It is a visit")] * any(map(is_date, row.cells)))


def _day_starts(read: Sequence[Read]) -> list[int]:
    """For each visit, the place of the first in its run of visits on one day."""
    starts: list[int] = []
    for place, (_, visit) in enumerate(read):
        starts.append(starts[-1] if place and visit.day == read[place - 1].visit.day else place)
    return starts


def question_hidden_totals(account: Account, read: Sequence[Read]) -> None:
    """A dated row that equals the sum of its neighbours may be their total, under a label in any language."""
    visits = [each.visit for each in read]
    is_long = len(visits) > _MANY_VISITS
    sums = _Sums(visits, () if is_long else range(len(visits)))
    closing, day_starts = set(), _day_starts(read)  # Those that equal all the visits above them, or all on their day.
    for place, (above, visit) in enumerate(pairwise(visits), start=1):
        is_relabelled = visit.day == above.day and (visit.casino, visit.note) != (above.casino, above.note)
        for start in (0, day_starts[place - 1]):
            if (place - start > 1 or is_relabelled) and sums.agree(start, place, visit.result, visit.hours):
                closing.add(place)
    suspects = closing | {place for place, visit in enumerate(visits) if sums.equals_neighbours(place, visit)}
    casinos = {visit.casino for place, visit in enumerate(visits) if place not in suspects}
    for place in sorted(suspects):
        row, visit = read[place]
        is_likely = visit.casino not in casinos or (place in closing and not is_long)
        if visit.result and is_likely:
            cause = f"{quoted(row.text)} equals the sum of the rows beside it, so it could be their total"
            account.question_line(row, cause, label="It is a visit")
