"""Each skill over time, the days practised, when the count slips, and the list of sessions."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from trainer.app.calls import Caller, page_call
from trainer.app.documents import Document
from trainer.app.wording import for_page
from trainer.coach.dashboard import read_counting, read_overview, read_series, read_sessions
from trainer.display.breakdowns import weakest_condition
from trainer.display.progress import describe_streaks, describe_totals, likely, percent, seconds
from trainer.history.checkpoints import BREAKDOWNS
from trainer.history.filters import EVERYTHING
from trainer.history.trends import Day, Tally, Trend, streaks
from trainer.practice.lessons.scenes import Bar, Bars, Block
from trainer.settings.saving import load_settings

_WEEKS_SHOWN, _MOST_POINTS, _SESSIONS_AT_A_TIME = 26, 40, 20


@page_call()
def progress(_: Caller) -> Document:
    trends, days, _last = read_overview(EVERYTHING)
    today = date.today()
    return {
        "totals": describe_totals(days) if days else "",
        "streaks": describe_streaks(streaks(days, today)),
        "calendar": _calendar(days, today),
        "skills": list(map(_skill, trends)),
        "counting": for_page(_counting()),
    }


@page_call()
def sessions(_: Caller, skip: Annotated[int, Field(ge=0, le=10**9)] = 0) -> Document:
    found = read_sessions(EVERYTHING, skip=skip, most=_SESSIONS_AT_A_TIME + 1)
    rows = [
        {
            "id": session.id,
            "title": session.title,
            "when": f"{session.started:%a %d %b, %H:%M}",
            "score": f"{session.correct}/{session.out_of}",
            "speed": seconds(session.speed),
            "outcome": session.outcome,
        }
        for session in found[:_SESSIONS_AT_A_TIME]
    ]
    return {"sessions": rows, "has_more": len(found) > len(rows)}


def _calendar(days: list[Day], today: date) -> list[Document]:
    """From a Monday until today."""
    asked, length = {each.day: each.asked for each in days}, 7 * (_WEEKS_SHOWN - 1) + today.weekday() + 1
    shown = (today - timedelta(ago) for ago in reversed(range(length)))
    return [{"day": f"{day:%a %d %b}", "asked": asked.get(day, 0)} for day in shown]


def _skill(trend: Trend) -> Document:
    series, lately = read_series(trend, EVERYTHING), trend.lately
    return {
        "name": series.name,
        "accuracy": percent(lately.accuracy),
        "detail": f"{lately.correct}/{lately.asked} lately · likely {likely(lately)} · {seconds(lately.speed)}",
        "direction": trend.direction,
        "mark": float(series.marks.accuracy),
        "ends": series.ends,
        "points": [
            {"at": at, "accuracy": tally.accuracy, "interval": tally.interval}
            for at, tally in series.pooled(_MOST_POINTS)
        ],
    }


def _counting() -> list[Block]:
    checkpoints, habit = read_counting(EVERYTHING, load_settings().game().system.id)
    if not checkpoints:
        return []

    def bar(label: str, tally: Tally) -> Bar:
        return Bar(label, tally.accuracy, f"{percent(tally.accuracy)} of {tally.asked}")

    blocks: list[Block] = [f"{weakest_condition(checkpoints)} {habit}".strip()]
    for breakdown in BREAKDOWNS:
        if bars := [bar(label, tally) for label, tally in breakdown.tally(checkpoints).items() if tally.asked]:
            blocks.append(Bars(breakdown.title, bars))
    return blocks
