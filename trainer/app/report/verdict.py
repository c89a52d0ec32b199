"""The readiness report's verdict in words: its headline, and the reason for it."""

from collections.abc import Sequence

from trainer.app.figures import cents, describe_overbetting, format_risk, rounded
from trainer.app.output import Tone
from trainer.bankroll.trips import USUAL_HOURS
from trainer.blackjack.engine.rules import THREE_TO_TWO
from trainer.blackjack.simulation.risk import KELLY_RISK, bankroll_for, round_up
from trainer.options import Goal
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.readiness.indices import INDICES, INSURANCE
from trainer.readiness.rehearsals import LATEST_ROUNDS
from trainer.readiness.report import Prospect, Readiness, Report
from trainer.readiness.standards import REHEARSAL, Showing, Standard, minutes_left
from trainer.text.hours import about_minutes
from trainer.text.spellings import counted, format_money

_HEADLINES = {
    Readiness.NOT_ENOUGH_DATA: "No verdict yet.",
    Readiness.UNBEATABLE: "This game cannot be beaten, even by perfect play.",
    Readiness.NOT_READY: "Not yet.",
    Readiness.TOO_CLOSE: "Too close to call.",
    Readiness.UNDERFUNDED: "Your play wins, but your bankroll is too small.",
}
TONES = {Readiness.READY: Tone.RIGHT, Readiness.NOT_READY: Tone.WRONG, Readiness.UNBEATABLE: Tone.WRONG}
_NAMED = 3


def headline(report: Report) -> str:
    rehearsal = report.player.rehearsal
    if report.ready_until and report.scenario.goal is Goal.BASIC:
        return f"Ready to play basic strategy, until {report.ready_until:%d %B}."
    if report.verdict is Readiness.UNDERFUNDED and report.scenario.goal is Goal.BASIC:
        return "You know the chart, but your bankroll is too small for this bet."
    if report.ready_until:
        return f"Ready! You have earned it, until {report.ready_until:%d %B}."
    if report.verdict is Readiness.NOT_ENOUGH_DATA and rehearsal and rehearsal.lapse:
        return "Your rehearsal has lapsed."
    if report.verdict is Readiness.NOT_ENOUGH_DATA and [each.name for each in report.unmet] == [REHEARSAL]:
        return "Time for the rehearsal."
    if report.perfect and not report.perfect.total.played:
        return "No round is played."
    if report.verdict is Readiness.UNBEATABLE and set(report.scenario.assumed) & {"rules", "penetration", "seats"}:
        return "As assumed, this game cannot be beaten, even by perfect play."
    return _HEADLINES[report.verdict]


def reasoning(report: Report) -> str:
    if report.scenario.goal is Goal.BASIC:
        return _for_a_flat_bettor(report)
    if report.scenario.shuffling_machine:
        return "A shuffling machine cannot be counted, whatever you practise. Find a table with a cut card."
    you, perfect = report.you, report.perfect
    if perfect and report.verdict is Readiness.UNBEATABLE:
        if not perfect.total.played:
            return "The count never calls for a bet. Sit down, or start to bet, at a lower count."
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
            return f"You passed the rehearsal, but {_risk(report)}. {describe_overbetting(format_needed(you))}"
        case Readiness.READY:
            return f"As you play today you would win at this table, and {_risk(report)}.{_warm_up(report)}"
    if you.is_overbet and you.needed and not report.standards(Showing.MISSED):
        return f"{_what_is_left(report)} {describe_overbetting(format_needed(you))}"
    return _what_is_left(report)


def _for_a_flat_bettor(report: Report) -> str:
    """Being ready is no promise of a win, so it comes with what a trip costs."""
    sentences = [_what_is_left(report)] if report.unmet else []
    if trip := report.flat_trip:
        low, high = (format_money(rounded(end), signed=True) for end in trip.nine_in_ten)
        how, does = "As you play" if report.you else "Even played perfectly", "costs" if trip.win < 0 else "wins"
        cost = f"a trip of {USUAL_HOURS} hours {does} about {format_money(abs(rounded(trip.win)))} on average"
        sentences.append(f"{how}, {cost}, and nine in ten end between {low} and {high}.")
        if bankroll := report.scenario.bankroll:
            risk = format_risk(trip.risk(float(bankroll)))
            sentences.append(f"The risk of losing all {format_money(bankroll)} on the way is {risk}.")
            if bankroll < trip.needed:
                sentences.append(f"It takes {format_money(trip.needed)}, or a smaller bet.")
    if report.verdict is Readiness.READY:
        sentences.append(f"Basic strategy keeps the loss small; only counting can do better.{_warm_up(report)}")
    return " ".join(sentences)


def _warm_up(report: Report) -> str:
    """Rust shows only in play, so a pass that has sat unused is worth one more look."""
    if (rounds := report.player.rounds_this_week) >= LATEST_ROUNDS:
        return ""
    played = f"only {counted(rounds, 'round')}" if rounds else "no table"
    table = find_lesson(report.trial.table).lesson.title
    return f" You have played {played} in the last week, so sit “{table}” before you go."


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


def format_needed(prospect: Prospect) -> str:
    return format_money(round_up(prospect.needed)) if prospect.needed else "none lasts"


def _what_is_left(report: Report) -> str:
    before = [standard for standard in report.unmet if standard.name != REHEARSAL]
    has_rehearsal = len(before) < len(report.unmet)
    if not before:
        return f"Every standard is met but the rehearsal: {report.trial.rehearsal_length} at your own table."
    missed = [standard for standard in before if standard.showing is Showing.MISSED]
    met = f"You have met {len(report.standards(Showing.MET))} of {len(report.player.standards)} standards."
    left = f"To mend: {_names(missed)}." if missed else f"Next: {_names(before)}."
    time = f"Allow {'at least' if missed else 'about'} {about_minutes(minutes_left(before))} of practice"
    if report.player.is_new:
        time = f"Once you have learnt the course, allow about {about_minutes(minutes_left(before))} to show it"
    rehearsal = f", then {report.trial.rehearsal_length} for the rehearsal"
    return f"{met} {left} {time}{rehearsal * has_rehearsal}."


def _names(standards: Sequence[Standard]) -> str:
    named, others = standards[:_NAMED], len(standards[_NAMED:])
    return ", ".join(standard.name.lower() for standard in named) + f" and {others} more" * bool(others)
