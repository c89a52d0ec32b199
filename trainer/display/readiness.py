"""The readiness report in words and tables, shared by the command, the screen and the printed page."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from trainer.coach.readiness.counting import DIVISION, SLIPS
from trainer.coach.readiness.decisions import INDICES, INSURANCE
from trainer.coach.readiness.evidence import RECENT_DAYS
from trainer.coach.readiness.findings import Finding
from trainer.coach.readiness.misplays import Misplays
from trainer.coach.readiness.report import Leak, Prospect, Report, Verdict
from trainer.display.look import Look
from trainer.display.simulation import cents, describe_bets, format_risk
from trainer.engine.rules import THREE_TO_TWO
from trainer.engine.seats import format_money

CAVEAT = "Drills flatter casino play: noise, talk and real money bring more mistakes."
PROSPECT_HEADINGS = ("", "Win an hour", "95% interval", "SD an hour", "Risk of ruin")
LEAK_HEADINGS = ("Leak", "Cost/hour", "95% interval", "What your answers show")
NEED_HEADINGS = ("Skill", "Answers", "Needed", "Lesson")

_HEADLINES = {
    Verdict.NOT_ENOUGH_DATA: "No verdict yet.",
    Verdict.UNBEATABLE: "This game cannot be beaten, even by perfect play.",
    Verdict.NOT_READY: "Not yet.",
    Verdict.TOO_CLOSE: "Too close to call.",
    Verdict.UNDERFUNDED: "Your play wins, but your bankroll is too small.",
    Verdict.READY: "Ready, as far as drills can tell.",
}
_CELLS_NAMED = 5


def headline(report: Report) -> str:
    return _HEADLINES[report.verdict]


def reasoning(report: Report) -> str:
    table = report.study.table
    pays_short = table.rules.natural_pays < THREE_TO_TWO
    if not (report.you and report.perfect):
        warning = " Mind that most tables where a natural pays less than 3:2 cannot be beaten even by perfect play."
        only_indices = {finding.skill for finding in report.player.lacking} <= {INDICES, INSURANCE}
        return (
            f"It takes more answers from the last {RECENT_DAYS} days, under your present rules and system. "
            "These drills would supply them."
            + " If you play without indices, set the index set to none." * only_indices
            + warning * pays_short
        )
    risk = f"{format_risk(report.you.risk.value)} risk of losing all {format_money(report.study.bankroll)}"
    match report.verdict:
        case Verdict.UNBEATABLE:
            cure = "Find a table that pays 3:2" if pays_short else "It takes a wider ramp, a deeper cut or better rules"
            return f"With your ramp it loses whatever you practise. {cure}."
        case Verdict.NOT_READY:
            return "As you play today you would lose at this table. Start with the first leak."
        case Verdict.TOO_CLOSE if report.perfect.win.low <= 0:
            return "Even perfect play about breaks even here. It takes a wider ramp or a better table."
        case Verdict.TOO_CLOSE if all(leak.finding.is_clean for leak in report.leaks):
            return "You made no mistake, but it takes more answers to show that they are rare."
        case Verdict.TOO_CLOSE:
            return "You might win or lose. Mend the first leak; more answers also help to tell."
        case Verdict.UNDERFUNDED:
            return f"These bets run a {risk}. Bet less, or set more aside."
    return f"As you play today you would win at this table, with a {risk}."


def prospect_rows(report: Report) -> list[tuple[str, ...]]:
    def row(name: str, prospect: Prospect) -> tuple[str, ...]:
        win, low, high = (cents(amount, signed=True) for amount in prospect.win)
        risk, safest, riskiest = map(format_risk, prospect.risk)
        reach = f" ({safest} to {riskiest})" * (safest != riskiest)
        return name, win, f"{low} to {high}", format_money(round(prospect.sd)), risk + reach

    return [row(name, each) for name, each in (("You", report.you), ("Perfect", report.perfect)) if each]


def leak_rows(report: Report) -> list[tuple[str, ...]]:
    return [
        (
            finding.skill.title,
            cents(cost.value),
            f"{cents(cost.low)} to {cents(cost.high)}",
            f"no mistake in {finding.answers:,}" if finding.is_clean else finding.describe(),
        )
        for finding, cost in report.leaks
    ]


def need_rows(report: Report) -> list[tuple[str, ...]]:
    return [
        (finding.skill.title, str(finding.answers), str(finding.skill.needed), finding.skill.lesson)
        for finding in report.player.lacking
    ]


def costliest_cells(finding: Finding, most: int = _CELLS_NAMED) -> list[str]:
    return [
        f"{cell.heading()}: you chose {' or '.join(wrong)} in {tally.wrong} of {tally.asked}"
        for cell, _, _, _, tally, wrong in (finding.missed[:most] if isinstance(finding, Misplays) else ())
    ]


def leak_note(leak: Leak) -> str:
    if leak.finding.skill in (SLIPS, DIVISION):
        return "A wrong count also widens the swings, which shows in the risk and not here."
    return "A cost below zero is luck, or a mistake that bets more and so risks more." * (leak.cost.value <= -0.005)


def footnotes(report: Report) -> list[str]:
    notes = [note for leak in report.leaks if not leak.finding.is_clean and (note := leak_note(leak))]
    if count := report.player.timed_out:
        notes.append(f"{count:,} time-out{' is' if count == 1 else 's are'} left out, not counted as wrong.")
    return list(dict.fromkeys(notes))


def draw_verdict(report: Report, look: Look) -> Text:
    if report.verdict in (Verdict.READY, Verdict.NOT_READY, Verdict.UNBEATABLE):
        head = look.verdict(report.verdict is Verdict.READY, headline(report))
    else:
        head = Text.assemble((headline(report), f"bold {look.accent}"))
    return Text.assemble(head, "\n", reasoning(report))


def draw_rows(headings: tuple[str, ...], rows: list[tuple[str, ...]], look: Look) -> Grid:
    """Figures to the right, between a first and a last column of words."""
    grid = Grid(box=None, pad_edge=False, header_style=f"not bold {look.muted}")
    for place, heading in enumerate(headings):
        is_last = place == len(headings) - 1
        grid.add_column(heading, justify="right" if place and not is_last else "left", no_wrap=not is_last)
    for row in rows:
        grid.add_row(*map(Text, row))
    return grid


def draw_report(report: Report, look: Look) -> Iterator[RenderableType]:
    yield from (report.study.table.describe(), describe_bets(report.study), "", draw_verdict(report, look), "")
    if not report.leaks:
        yield from (draw_rows(NEED_HEADINGS, need_rows(report), look), "", "Start one with: cutcard drill LESSON")
        return
    yield from (draw_rows(PROSPECT_HEADINGS, prospect_rows(report), look), "")
    yield from (draw_rows(LEAK_HEADINGS, leak_rows(report), look), "")
    if cells := [line for leak in report.leaks for line in costliest_cells(leak.finding)]:
        yield "\n  ".join(["Your costliest misplays:", *cells]) + "\n"
    if not (first := report.leaks[0].finding).is_clean:
        yield f"To mend the first leak: cutcard drill {first.skill.lesson}"
    yield from (*footnotes(report), CAVEAT)
