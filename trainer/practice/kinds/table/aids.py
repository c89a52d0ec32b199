"""What a learner at the table has in view: totals, the count and the right play."""

from collections.abc import Sequence

from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.scenes import Switch, Switches

TOTALS, COUNT, ADVICE = "totals", "count", "advice"
# The right answers in a row after which each goes out of view. A miss brings them all back.
_FADES_AFTER = {TOTALS: 18, COUNT: 12, ADVICE: 6}


class TableAids:
    """Each aid fades by itself if `fades`, until the user switches it by hand."""

    def __init__(self, results: Sequence[Result], *, has_count: bool, fades: bool) -> None:
        self._results, self._fades = results, fades
        self._names = [name for name in _FADES_AFTER if has_count or name != COUNT]
        self._switched: dict[str, bool] = {}
        self._hinted_at = -1

    def is_on(self, name: str) -> bool:
        if self._hinted_at == len(self._results):
            return True
        latest = self._results[-_FADES_AFTER[name] :]
        has_faded = len(latest) == _FADES_AFTER[name] and all(result.grade.correct for result in latest)
        return self._switched.get(name, not (self._fades and has_faded))

    def switch(self, name: str) -> None:
        if name in self._names:
            self._switched[name], self._hinted_at = not self.is_on(name), -1

    def hint(self) -> None:
        """Show everything until the next answer."""
        self._hinted_at = len(self._results)

    def block(self, count: str, advice: str) -> Switches:
        words = {TOTALS: "", COUNT: count, ADVICE: advice}
        return Switches([Switch(name, on := self.is_on(name), words[name] if on else "") for name in self._names])
