"""Accuracies, trends and streaks in words, for the dashboard and the command line."""

from collections.abc import Sequence

from rich.text import Text

from trainer.display.look import Look
from trainer.history.sessions import StoredSession
from trainer.history.trends import Day, Streaks, Tally, Trend
from trainer.practice.kinds.registry import skills
from trainer.text.spellings import counted, format_duration

TREND_HEADINGS = ("Skill", ">Lately", ">Right", ">Likely", ">Speed", "Sessions", "Trend")
SESSION_HEADINGS = (">Id", "Started", "Lesson", ">Right", ">Likely", ">Speed", "Result")
_BARS = "▁▂▃▄▅▆"  # Taller ones would run into the row above.
_SPARKS = 8


def percent(share: float) -> str:
    """100% is kept for no miss at all."""
    return f"{min(share, 0.99) if share < 1 - 1e-9 else 1:.0%}"


def likely(tally: Tally) -> str:
    low, high = tally.interval
    return f"{percent(low)[:-1]}-{percent(high)}"


def seconds(speed: float) -> str:
    return f"{speed:.1f}s" if speed < 60 else format_duration(speed)


def trend_row(trend: Trend, look: Look) -> list[Text]:
    lately = trend.lately
    # A bar is empty at half right, which leaves its height for the range where people practise.
    bars = (_BARS[int(max(2 * tally.accuracy - 1, 0) * (len(_BARS) - 1))] for tally in trend.sessions[-_SPARKS:])
    sign, colour = {"rising": ("↑", look.right), "falling": ("↓", look.wrong), "steady": ("→", "")}.get(
        trend.direction, ("·", look.muted)
    )
    was = f" from {percent(trend.before.accuracy)}" if trend.direction in ("rising", "falling") else ""
    return [
        Text(skills()[trend.skill].name),
        Text(f"{lately.correct}/{lately.asked}"),
        Text(percent(lately.accuracy), "bold"),
        Text(likely(lately)),
        Text(seconds(lately.speed)),
        Text("".join(bars), look.right),
        Text(f"{sign} {trend.direction}{was}", colour),
    ]


def session_cells(session: StoredSession, name: str, look: Look) -> list[Text]:
    outcome = (
        look.verdict(session.outcome != "not passed", session.outcome)
        if session.finished
        else Text("· unfinished", look.muted)
    )
    return [
        Text(str(session.id)),
        Text(f"{session.started:%Y-%m-%d %H:%M}"),
        Text(name),
        Text(f"{session.correct}/{session.out_of}"),
        Text(likely(Tally(session.out_of, session.correct))),
        Text(seconds(session.speed)),
        outcome,
    ]


def describe_session(session: StoredSession) -> str:
    return (
        f"session {session.id} ({session.title}, {session.started:%Y-%m-%d %H:%M}, {counted(session.asked, 'answer')})"
    )


def describe_totals(days: Sequence[Day]) -> str:
    sessions, answers = sum(day.sessions for day in days), sum(day.asked for day in days)
    return f"{counted(answers, 'answer')} in {counted(sessions, 'session')} on {counted(len(days), 'day')}"


def describe_streaks(runs: Streaks) -> str:
    return f"Streak {counted(runs.current, 'day')}, longest {runs.longest}"
