"""The readiness report in words and tables, shared by the command, the screen and the printed page."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from trainer.bankroll.scenario import Scenario
from trainer.blackjack.engine.rules import THREE_TO_TWO
from trainer.blackjack.simulation.risk import KELLY_RISK, SAFE_RISK, bankroll_for, round_up
from trainer.display.look import Look
from trainer.display.simulation import cents, describe_bets, format_risk
from trainer.readiness.findings import Finding
from trainer.readiness.indices import INDICES, INSURANCE
from trainer.readiness.rehearsals import LATEST_ROUNDS
from trainer.readiness.report import Leak, Prospect, Readiness, Report
from trainer.readiness.standards import REHEARSAL, Showing, Standard, minutes_left
from trainer.text.spellings import counted, format_money, format_number

CAVEAT = "Practice flatters casino play: noise, talk and real money bring mistakes."
EQUAL_RISK = "Costs are at equal risk: with your bets scaled to swing as a perfect player's do."
LEAK_HEADINGS = ("Leak", "Cost/hour", "95% interval", "What your answers show")
STANDARD_HEADINGS = ("Standard", "Where you stand", "Next")
SHOWING_SIGNS = {Showing.MET: "✓", Showing.UNTESTED: "?", Showing.MISSED: "✗"}

_HEADLINES = {
    Readiness.NOT_ENOUGH_DATA: "No verdict yet.",
    Readiness.UNBEATABLE: "This game cannot be beaten, even by perfect play.",
    Readiness.NOT_READY: "Not yet.",
    Readiness.TOO_CLOSE: "Too close to call.",
    Readiness.UNDERFUNDED: "Your play wins, but your bankroll is too small.",
}
_NAMED = 3
_LEAKS_DETAILED, _DETAILS_SHOWN = 2, 5


def describe_table(scenario: Scenario) -> str:
    return f"{scenario.game.describe()} · {scenario.describe_seating()}"


def headline(report: Report) -> str:
    rehearsal = report.player.rehearsal
    if report.ready_until:
        return f"Ready! You have earned it, until {report.ready_until:%d %B}."
    if report.verdict is Readiness.NOT_ENOUGH_DATA and rehearsal and rehearsal.lapse:
        return "Your rehearsal has lapsed."
    if report.verdict is Readiness.NOT_ENOUGH_DATA and _only_the_rehearsal_is_left(report):
        return "Time for the rehearsal."
    if report.verdict is Readiness.UNBEATABLE and set(report.scenario.assumed) & {"rules", "penetration", "seats"}:
        return "As assumed, this game cannot be beaten, even by perfect play."
    return _HEADLINES[report.verdict]


def _only_the_rehearsal_is_left(report: Report) -> bool:
    return [standard.name for standard in report.unmet] == [REHEARSAL]


def reasoning(report: Report) -> str:
    if report.scenario.shuffling_machine:
        return "A shuffling machine cannot be counted, whatever you practise. Find a table with a cut card."
    you, perfect = report.you, report.perfect
    if perfect and report.verdict is Readiness.UNBEATABLE:
        is_short = report.scenario.game.rules.natural_pays < THREE_TO_TWO
        cure = "Find a table that pays 3:2" if is_short else "It takes a wider ramp, a deeper cut or better rules"
        if is_short and report.scenario.is_payout_assumed:
            cure = "Find out what a blackjack pays, since 3:2 may well win"
        return f"With your ramp it loses {cents(-perfect.win.value)} an hour, whatever you practise. {cure}."
    if not (you and perfect):
        lacks_only_indices = {finding.skill for finding in report.player.lacking} <= {INDICES, INSURANCE}
        return _what_is_left(report) + " If you play without indices, set the index set to none." * lacks_only_indices
    match report.verdict:
        case Readiness.NOT_READY if you.win.high < 0:
            return "As you play today you would lose at this table. Start with the first leak."
        case Readiness.TOO_CLOSE if you.win.low > 0:
            return _thin_bankroll(report)
        case Readiness.TOO_CLOSE if perfect.win.low <= 0:
            return "Even perfect play about breaks even here. It takes a wider ramp or a better table."
        case Readiness.TOO_CLOSE if all(leak.finding.is_clean for leak in report.leaks):
            return "You made no mistake, but it takes more answers to show that they are rare."
        case Readiness.TOO_CLOSE:
            return "You passed the rehearsal, but might win or lose. Mend the first leak; more play also helps to tell."
        case Readiness.UNDERFUNDED:
            return f"You passed the rehearsal, but {_risk(report)}. {_needs(you)}"
        case Readiness.READY:
            return f"As you play today you would win at this table, and {_risk(report)}.{_warm_up(report)}"
    too_big = f" {_needs(you)}" if you.is_overbet and you.needed and not report.standards(Showing.MISSED) else ""
    return _what_is_left(report) + too_big


def _warm_up(report: Report) -> str:
    """Rust shows only in play, so a pass that has sat unused is worth one more look."""
    if (rounds := report.player.rounds_this_week) >= LATEST_ROUNDS:
        return ""
    played = f"only {counted(rounds, 'round')}" if rounds else "no table"
    return f" You have played {played} in the last week, so sit “Fifty rounds” before you go."


def _risk(report: Report) -> str:
    assert report.you and report.you.risk and report.scenario.bankroll
    return f"your risk of losing all {format_money(report.scenario.bankroll)} is {format_risk(report.you.risk.value)}"


def _thin_bankroll(report: Report) -> str:
    you = report.you
    assert you and you.risk
    enough = round_up(bankroll_for(you.win.low, you.sd**2, KELLY_RISK))
    return (
        f"Your play wins, and {_risk(report)}, but it may be as high as {format_risk(you.risk.high)}. "
        f"A bankroll of {format_money(enough)} or a smaller unit would settle it; more play also helps to tell."
    )


def _needs(you: Prospect) -> str:
    return f"These bets are too big for your bankroll. For a {SAFE_RISK:.0%} risk they need {_needed(you)}."


def _needed(prospect: Prospect) -> str:
    return format_money(round_up(prospect.needed)) if prospect.needed else "none lasts"


def _what_is_left(report: Report) -> str:
    before = [standard for standard in report.unmet if standard.name != REHEARSAL]
    has_rehearsal = len(before) < len(report.unmet)
    if not before:
        return "Every standard is met but the rehearsal: one hour at your own table."
    missed = [standard for standard in before if standard.showing is Showing.MISSED]
    met = f"You have met {len(report.standards(Showing.MET))} of {len(report.player.standards)} standards."
    left = f"To mend: {_names(missed)}." if missed else f"Next: {_names(before)}."
    time = f"Allow {'at least' if missed else 'about'} {_duration(minutes_left(before))} of practice"
    if report.player.is_new:
        time = f"Once you have learnt the course, allow about {_duration(minutes_left(before))} to show it"
    return f"{met} {left} {time}{', then an hour for the rehearsal' * has_rehearsal}."


def _duration(minutes: int) -> str:
    """Rounded up, and no finer than it is known."""
    if minutes > 90:
        return f"{format_number(Fraction(math.ceil(minutes / 30), 2))} hours"
    return counted(minutes if minutes < 10 else 5 * math.ceil(minutes / 5), "minute")


def _names(standards: Sequence[Standard]) -> str:
    named, others = standards[:_NAMED], len(standards[_NAMED:])
    return ", ".join(standard.name.lower() for standard in named) + f" and {others} more" * bool(others)


def prospect_headings(report: Report) -> tuple[str, ...]:
    last = "Risk of ruin" if report.scenario.bankroll else f"Bankroll for {SAFE_RISK:.0%} risk"
    return "", "Win an hour", "95% interval", "SD an hour", last


def prospect_rows(report: Report) -> list[tuple[str, ...]]:
    def row(name: str, prospect: Prospect) -> tuple[str, ...]:
        win, low, high = (cents(amount, signed=True) for amount in prospect.win)
        last = _needed(prospect)
        if prospect.risk:
            risk, safest, riskiest = map(format_risk, prospect.risk)
            last = risk + f" ({safest} to {riskiest})" * (safest != riskiest)
        return name, win, f"{low} to {high}", format_money(round(prospect.sd)), last

    return [row(name, each) for name, each in (("You", report.you), ("Perfect", report.perfect)) if each]


def leak_rows(report: Report) -> list[tuple[str, ...]]:
    return [
        (
            finding.skill.title,
            cents(cost.value),
            f"{cents(cost.low)} to {cents(cost.high)}",
            _habit(finding),
        )
        for finding, _, cost in report.leaks
    ]


def _habit(finding: Finding) -> str:
    if not finding.is_clean:
        return finding.describe()
    return f"no mistake of its own in {finding.answers:,}" if finding.answers else "not seen yet"


def checklist(report: Report) -> list[Standard]:
    return [*report.unmet, *report.standards(Showing.MET)]


def time_for(standard: Standard) -> str:
    """How long an unmet standard will take, or "" for one that is met."""
    return "" if standard.met else f"{standard.minutes} min{'+' * (standard.showing is Showing.MISSED)}"


def standard_rows(report: Report) -> list[tuple[str, ...]]:
    return [
        (f"{SHOWING_SIGNS[each.showing]} {each.name}", each.detail, "" if each.met else _next_step(each))
        for each in checklist(report)
    ]


def _next_step(standard: Standard) -> str:
    return f"{standard.lesson}, {time_for(standard)}" if standard.lesson else "the settings"


def leak_details(leak: Leak, most: int = _DETAILS_SHOWN) -> list[str]:
    finding = leak.finding
    if finding.is_clean:
        return []
    at_table = ["This shows at the table more than in your drills."] if finding.only_at_table else []
    return [*at_table, *finding.details()][:most]


def footnotes(report: Report) -> list[str]:
    notes = [f"Indices: {report.index_set}.", EQUAL_RISK]
    if report.you and not report.player.is_seen_whole:
        unseen = "a habit that is not simulated" if report.player.habits else "tiring, until you sit the rehearsal"
        notes.append(f"Your interval reaches lower to allow for {unseen}.")
    if report.you and report.perfect and report.you.win.value > report.perfect.win.value:
        notes.append("Your mistakes raise your bets. That wins more an hour, but only by risking more.")
    return notes


def draw_verdict(report: Report, look: Look) -> Text:
    if report.verdict in (Readiness.READY, Readiness.NOT_READY, Readiness.UNBEATABLE):
        head = look.verdict(report.verdict is Readiness.READY, headline(report))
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


def _draw_checklist(report: Report, look: Look) -> Grid:
    grid = Grid(box=None, pad_edge=False, header_style=f"not bold {look.muted}")
    columns = len(STANDARD_HEADINGS) - (not report.unmet)
    for place, heading in enumerate(STANDARD_HEADINGS[:columns]):
        grid.add_column(heading, no_wrap=place != 1)
    for row in standard_rows(report):
        grid.add_row(*map(Text, row[:columns]))
    return grid


def draw_report(report: Report, look: Look) -> Iterator[RenderableType]:
    scenario = report.scenario
    yield from filter(None, [describe_table(scenario), describe_bets(scenario), scenario.assumed_line])
    yield from ("", draw_verdict(report, look), "")
    if report.leaks:
        yield from (draw_rows(prospect_headings(report), prospect_rows(report), look), "")
        yield draw_rows(LEAK_HEADINGS, leak_rows(report), look)
        yield from (*footnotes(report), "")
        for leak in report.leaks[:_LEAKS_DETAILED]:
            if details := leak_details(leak):
                yield "\n  ".join([f"{leak.finding.skill.title}:", *details]) + "\n"
    yield from (_draw_checklist(report, look), "")
    if scenario.assumed:
        yield "To give your table and bankroll, run cutcard and open “Am I ready?”."
    if any(standard.lesson for standard in report.unmet):
        yield "Start one with: cutcard drill LESSON"
    elif report.leaks and not (first := report.leaks[0].finding).is_clean:
        yield f"To mend the first leak: cutcard drill {first.lesson}"
    if report.leaks:
        yield CAVEAT
