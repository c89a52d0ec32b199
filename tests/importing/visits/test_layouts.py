import os
from collections import Counter
from datetime import date

from tests.importing.visits.layouts import write_sheet
from trainer.errors import InputError
from trainer.importing.account import Account
from trainer.importing.sheets import Sheet
from trainer.importing.visits.reader import read_visits

SHEETS = int(os.environ.get("CUTCARD_SHEETS", "300"))


def outcome(seed):
    """Whether the sheet is plain, and whether it was read rightly, refused or misread."""
    content, known, is_plain = write_sheet(seed)
    try:
        found = read_visits(Account(Sheet.decode(content, "sheet")), date(2026, 12, 1))
    except InputError:
        return is_plain, "refused"
    read = [(visit.day, round(visit.hours * 60), visit.result) for _, visit in found.read]
    return is_plain, "right" if read == [(each.day, each.minutes, each.result) for each in known] else "wrong"


def test_known_visits_in_many_layouts_are_read_rightly_or_refused():
    outcomes = {seed: outcome(seed) for seed in range(SHEETS)}
    assert [seed for seed, (_, how) in outcomes.items() if how == "wrong"] == []
    times = Counter(outcomes.values())
    assert times[True, "right"] > SHEETS // 8 and times[True, "refused"] < 0.03 * times[True, "right"]
    assert times[False, "right"] > SHEETS // 30 and times[False, "refused"] > SHEETS // 6
