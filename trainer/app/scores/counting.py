"""When the running count goes wrong: by pace, sign, depth and minutes into a session."""

from itertools import permutations
from typing import NamedTuple

from trainer.app.calls import page_call
from trainer.app.scores.filtering import Wanted, read_filter
from trainer.app.scores.wording import likely, percent
from trainer.app.user import current_settings
from trainer.coach.habits import counting_habit
from trainer.history.checkpoints import BREAKDOWNS, latest_checkpoints
from trainer.history.database import open_history
from trainer.history.trends import Tally
from trainer.text.spellings import counted


class Accuracy(NamedTuple):
    asked: int
    share: float
    interval: tuple[float, float]
    right: str
    likely: str


class CountingRecord(NamedTuple):
    """`conditions` holds, by condition and then by bin, the accuracy of any counts that were asked there."""

    scope: str
    conditions: dict[str, list[tuple[str, Accuracy | None]]]
    finding: str
    habit: str


@page_call()
def counting_record(wanted: Wanted) -> CountingRecord | None:
    only = read_filter(wanted)
    with open_history() as history:
        if not (checkpoints := latest_checkpoints(history, only)):
            return None
        habit = counting_habit(history, only.system or current_settings().game().system.id)
    conditions = {
        breakdown.title: [(label, _accuracy(tally)) for label, tally in breakdown.tally(checkpoints).items()]
        for breakdown in BREAKDOWNS
    }
    scope = f"Your last {counted(len(checkpoints), 'running count')}, from drills and the table."
    return CountingRecord(scope, conditions, _weakest(conditions), habit or "No habit shows in your miscounts.")


def _accuracy(tally: Tally) -> Accuracy | None:
    if not tally.asked:
        return None
    words = percent(tally.accuracy), likely(tally.correct, tally.asked)
    return Accuracy(tally.asked, tally.accuracy, tally.interval, *words)


def _weakest(conditions: dict[str, list[tuple[str, Accuracy | None]]]) -> str:
    """The widest gap between two bins whose intervals do not overlap."""
    found = [
        (gap, f"{title} matters most: {low.right} right at {worse}, against {high.right} at {better}.")
        for title, bins in conditions.items()
        for (worse, low), (better, high) in permutations(bins, 2)
        if low and high and (gap := high.interval[0] - low.interval[1]) > 0
    ]
    return max(found)[1] if found else "No condition stands out from the others by more than chance."
