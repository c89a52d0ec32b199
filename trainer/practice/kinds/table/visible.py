"""What the pit could see of a session. It is only what is visible: nothing says what gets anyone barred."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from trainer.blackjack.engine.plays import Play
from trainer.practice.kinds.betting import first_raise
from trainer.practice.kinds.table.questions import IndexPlay, InsurancePlay, TableBet
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.subskills import Subskill
from trainer.text.spellings import counted, format_count, format_money

_FEWEST_BETS, _MOST_PLAYS = 5, 4
_VERBS = {
    Play.SPLIT: "splitting", Play.DOUBLE: "doubling", Play.STAND: "standing on", Play.SURRENDER: "surrendering",
    Play.HIT: "hitting",
}  # fmt: skip


def what_was_visible(results: Sequence[Result]) -> Iterator[str]:
    if bets := "; ".join(_bets(results)):
        yield f"Visible to the pit: {bets}."
    plays = Counter(play for _, play in sorted(filter(None, map(_telling_play, results))))
    if plays and any(isinstance(result.question, TableBet) for result in results):
        listed = [play + f" ({times} times)" * (times > 1) for play, times in plays.items()]
        more = f", and {len(listed) - _MOST_PLAYS} more" * (len(listed) > _MOST_PLAYS)
        yield f"Plays that can give a counter away: {', '.join(listed[:_MOST_PLAYS])}{more}."


def _bets(results: Sequence[Result]) -> Iterator[str]:
    from trainer.blackjack.simulation.visibility import Visibility  # It brings NumPy.

    rounds = [
        (bet.count, 0.0 if result.given is None else float(bet.wager_of(result.given).total))
        for result in sorted(results, key=lambda result: getattr(result.question, "round", 0))
        if isinstance(bet := result.question, TableBet)
    ]
    played = [(count, money) for count, money in rounds if money]
    if len(played) < _FEWEST_BETS:
        return
    seen = Visibility.of([float(count) for count, _ in rounds], [money for _, money in rounds])
    least, most = (format_money(end(money for _, money in played)) for end in (min, max))
    yield f"you bet {least} every round" if least == most else f"you bet {least} to {most}"
    rise = first_raise(results[0].game)
    low, high = ([money for count, money in played if (count >= rise) == side] for side in (False, True))
    if low and high and least != most:
        below, above = (format_money(round(fmean(side))) for side in (low, high))
        yield f"on average {below} below {format_count(rise)}, and {above} from there"
    if seen.correlation is not None:
        yield f"the correlation with the count was {seen.correlation:.2f}"
        yield f"{round(seen.jumps * len(played))} of {len(played)} bets more than doubled or halved"
    if entries := sum(not before and bool(after) for (_, before), (_, after) in pairwise(rounds)):
        yield f"you came in after watching {counted(entries, 'time')}"


def _telling_play(result: Result) -> tuple[int, str] | None:
    """One that someone who knows the chart would make only by the count, after its place among the striking."""
    question = result.question
    if isinstance(question, InsurancePlay):
        return (0, "taking insurance") if result.given == Play.INSURE else None
    if not (isinstance(question, IndexPlay) and question.cell and result.given == question.answer in _VERBS):
        return None
    words = f"{_VERBS[question.answer]} {question.cell.heading()}"
    is_by_count = Subskill.DEVIATING in question.subskills(result.game)
    return (1 + list(_VERBS).index(question.answer), words) if is_by_count else None
