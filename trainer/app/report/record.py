"""The readiness report as the command, the terminal, the page and the printed sheet draw it."""

from typing import NamedTuple

from trainer.app.figures import SimulatedGame, cents, format_risk, rounded
from trainer.app.output import Tone, Words
from trainer.app.report.verdict import TONES, format_needed, headline, reasoning
from trainer.bankroll.trips import USUAL_HOURS
from trainer.blackjack.simulation.risk import SAFE_RISK
from trainer.options import Goal
from trainer.practice.lessons.scenes import Rows
from trainer.readiness.report import Leak, Prospect, Range, Report
from trainer.readiness.standards import OWN_TABLE, REHEARSAL, Showing, Standard
from trainer.text.spellings import format_money

LEAK_HEADINGS = ("Leak", "Cost/hour", "95% interval", "What your answers show")
STANDARD_HEADINGS = ("Standard", "Where you stand", "Next")

_SIGNS = {Showing.MET: "✓", Showing.UNTESTED: "?", Showing.MISSED: "✗"}
_ACTIONS = {OWN_TABLE: "Settle", REHEARSAL: "Sit it"}


class LeakLine(NamedTuple):
    """`cost` and `interval` spell `amounts`, in money an hour at equal risk. The costliest of `details` are first."""

    name: str
    cost: str
    interval: str
    amounts: Range
    habit: str
    details: list[str]
    lesson: str
    is_clean: bool


class StandardLine(NamedTuple):
    """One with no `lesson` is met by answering questions about the table. One that is met has no `time`."""

    name: str
    sign: str
    met: bool
    detail: str
    lesson: str
    time: str
    next_step: str
    action: str


class ReadinessReport(NamedTuple):
    """There are no `leaks`, and `prospects` has no row for the user, until every skill has enough answers."""

    game: SimulatedGame
    index_set: str
    has_assumptions: bool
    headline: Words
    reasoning: str
    prospects: Rows
    leaks: list[LeakLine]
    footnotes: list[str]
    standards: list[StandardLine]
    leads_with_leaks: bool  # For a screen with room for only the leaks or the standards.
    notice: str
    caveat: str = "Practice flatters casino play: noise, talk and real money bring mistakes."

    @classmethod
    def of(cls, report: Report) -> "ReadinessReport":
        loses = report.you is not None and report.you.win.high < 0 and report.scenario.goal is Goal.COUNT
        return cls(
            game=SimulatedGame.of(report.scenario),
            index_set=report.index_set * (report.scenario.goal is Goal.COUNT),
            has_assumptions=bool(report.scenario.assumed),
            headline=Words(headline(report), TONES.get(report.verdict, Tone.CHIEF)),
            reasoning=reasoning(report),
            prospects=_prospects(report),
            leaks=[_leak(leak, report.scenario.goal) for leak in report.leaks],
            footnotes=_footnotes(report),
            standards=list(map(_standard, [*report.unmet, *report.standards(Showing.MET)])),
            leads_with_leaks=bool(report.leaks) and (loses or not report.unmet),
            notice=report.notice,
        )


def _prospects(report: Report) -> Rows:
    is_flat = report.scenario.goal is Goal.BASIC

    def row(name: str, prospect: Prospect) -> tuple[str, ...]:
        win, low, high = (cents(amount, signed=True) for amount in prospect.win)
        last = format_needed(prospect)
        if is_flat:
            last = format_money(rounded(USUAL_HOURS * prospect.win.value), signed=True)
        elif prospect.risk:
            risk, safest, riskiest = map(format_risk, prospect.risk)
            last = risk + f" ({safest} to {riskiest})" * (safest != riskiest)
        return name, win, f"{low} to {high}", format_money(round(prospect.sd)), last

    last = "Risk of ruin" if report.scenario.bankroll else f"Bankroll for {SAFE_RISK:.0%} risk"
    last = f"In {USUAL_HOURS} hours" if is_flat else last
    rows = [row(name, each) for name, each in (("You", report.you), ("Perfect", report.perfect)) if each]
    return Rows("An hour at your table", ("", "Win an hour", "95% interval", "SD an hour", last), rows)


def _leak(leak: Leak, goal: Goal) -> LeakLine:
    finding, _, amounts = leak
    cost, low, high = map(cents, amounts)
    if finding.is_clean:
        habit, details = f"no mistake of its own in {finding.answers:,}" if finding.answers else "not seen yet", []
    else:
        at_table = ["This shows at the table more than in your drills."] if finding.only_at_table else []
        habit, details = finding.describe(), [*at_table, *finding.details()]
        if goal is Goal.BASIC:
            added = format_money(rounded(USUAL_HOURS * amounts.value))
            details.insert(0, f"It adds about {added} to the cost of a trip of {USUAL_HOURS} hours.")
    name, interval = finding.skill.title, f"{low} to {high}"
    return LeakLine(name, cost, interval, amounts, habit, details, finding.lesson, finding.is_clean)


def _standard(standard: Standard) -> StandardLine:
    name, lesson, time, next_step = standard.name, standard.lesson, "", ""
    if not standard.met:
        time = f"{standard.minutes} min{'+' * (standard.showing is Showing.MISSED)}"
        next_step = f"{lesson}, {time}" if lesson else "the settings"
    sign, action = _SIGNS[standard.showing], _ACTIONS.get(name, "Drill")
    return StandardLine(name, sign, standard.met, standard.detail, lesson, time, next_step, action)


def _footnotes(report: Report) -> list[str]:
    is_counter = report.scenario.goal is Goal.COUNT
    notes = [
        f"Indices: {report.index_set}.",
        "Costs are at equal risk: with your bets scaled to swing as a perfect player's do.",
    ] * is_counter
    if report.you and not report.player.is_seen_whole:
        unseen = "a habit that is not simulated" if report.player.habits else "tiring, until you sit the rehearsal"
        notes.append(f"Your interval reaches lower to allow for {unseen}.")
    if is_counter and report.you and report.perfect and report.you.win.value > report.perfect.win.value:
        notes.append("Your mistakes raise your bets. That wins more an hour, but only by risking more.")
    return notes
