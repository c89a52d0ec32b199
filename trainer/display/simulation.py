"""A simulation's figures, each with its standard error."""

import math
from collections.abc import Mapping
from fractions import Fraction

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from trainer.bankroll.scenario import NOT_COUNTABLE, Outcome, Scenario
from trainer.blackjack.simulation.results import Estimate, Sums
from trainer.blackjack.simulation.risk import SAFE_RISK, bankroll_for, round_up
from trainer.display.look import Look
from trainer.display.pictures import Picture, beside
from trainer.display.tables import grid
from trainer.text.spellings import counted, format_money, format_share

_GAP = 3


def plus_minus(estimate: Estimate, form: str) -> str:
    """`form` ends in its decimals and f or %. An error too small for them is rounded up, not shown as none."""
    decimals = int(form[-2]) + (2 if form.endswith("%") else 0)
    least = 10**-decimals if estimate.error > 1e-12 else 0
    error = format(max(estimate.error, least), form.lstrip("+")) if math.isfinite(estimate.error) else "?"
    return f"{estimate.value:{form}} ± {error}"


def cents(amount: float, *, signed: bool = False) -> str:
    """Always with the cents, so that a column lines up."""
    text = format_money(amount, signed=signed)
    return text if "." in text else f"{text}.00"


def format_risk(risk: float) -> str:
    """A risk is never shown as nothing, nor rounded up to a certainty."""
    if risk < 0.001:
        return "<0.1%"
    return f"{risk:.1%}" if risk < 0.0995 else ">99%" if 0.99 < risk < 1 else f"{risk:.0%}"


def describe_bets(scenario: Scenario, *, suggested: bool = False) -> Text:
    label, methods = "Suggested ramp" if suggested else "Ramp", scenario.describe_methods()
    bankroll = "no bankroll given" if scenario.bankroll is None else f"bankroll {format_money(scenario.bankroll)}"
    return Text.assemble(
        (f"{label} {scenario.game.ramp} × {format_money(scenario.game.bet)}", "bold"),
        f" · {bankroll} · {scenario.rounds_per_hour} rounds/h",
        f"\n{methods}" if methods else "",
    )


def describe_indices(outcome: Outcome) -> str:
    return f"Indices: {outcome.simulation.index_set}"


def describe_simplicity(outcome: Outcome) -> str:
    """What a suggested ramp gives up by being easy to bet, or "" for any other ramp."""
    if not (terms := outcome.terms) or not outcome.affordable:
        return ""
    chips = f" and {format_money(terms.chip)} chips" if terms.chip else ""
    cost = f"about {cents(outcome.simplicity_cost)} an hour" if outcome.simplicity_cost >= 0.005 else "nothing"
    stays_on_one = terms.boxes > 1 and not outcome.scenario.game.ramp.two_box_steps
    second_box = " A second box would win no more." if stays_on_one else ""
    return f"Keeping to {counted(terms.steps, 'step')}{chips} costs {cost}.{second_box}"


def describe_run(outcome: Outcome) -> str:
    return f"{outcome.simulation.rounds:,} rounds · seed {outcome.seed} · ± is one standard error"


def describe_game(scenario: Scenario) -> str:
    return f"{scenario.describe_table()} · {scenario.describe_seating()}"


def describe_adoption(scenario: Scenario, name: str = "") -> str:
    """`name` is the saved game that took the bets, if they did not go to the settings."""
    bets = f"{scenario.game.ramp} × {format_money(scenario.game.bet)}, with limits of {scenario.game.limits}"
    bankroll = "" if scenario.bankroll is None else f" and a bankroll of {format_money(scenario.bankroll)}"
    game, sentences = scenario.game, [f"Your ramp is now {bets}{bankroll}."]
    if name:
        sentences = [f"The ramp of the saved game {name} is now {bets}."]
    if game.ace_side_count:
        sentences.append("It goes with an ace side count.")
    if game.wong_out is not None:
        sentences.append(f"It goes with wonging out at {game.spell_leaving()}.")
    if scenario.back_counting:
        sentences.append("Its figures were for back-counting: played on every round, it wins less and risks more.")
    return " ".join(sentences)


def remarks(outcome: Outcome) -> list[str]:
    """What the figures mean, where that is bad news."""
    low, high = outcome.hourly_win.interval
    if outcome.scenario.shuffling_machine:
        loses = " This game loses money, even when it is played perfectly." if high < 0 else ""
        return [NOT_COUNTABLE + loses]
    if not outcome.simulation.total.played:
        return ["No round was played: the count never called for a bet."]
    if high < 0:
        bets = "the best ramp found" if outcome.terms else "these bets"
        return [f"This game loses money with {bets}, even when it is played perfectly."]
    if low <= 0:
        return ["Too close to tell whether this game wins or loses; more rounds would narrow it."]
    if outcome.terms and not outcome.affordable:
        risk, least = format_share(outcome.terms.risk), format_money(outcome.scenario.game.bet)
        return [f"No ramp keeps the risk to {risk} at a {least} minimum; this one is the safest."]
    return [describe_overbetting(outcome.scenario, outcome.simulation.total)] if outcome.is_overbet else []


def describe_overbetting(scenario: Scenario, total: Sums) -> str:
    needed = round_up(bankroll_for(total.mean, total.variance, SAFE_RISK) * float(scenario.game.bet))
    return f"These bets are too big for your bankroll. For a {SAFE_RISK:.0%} risk they need {format_money(needed)}."


def describe_bankroll_needed(outcome: Outcome, risk: Fraction) -> str:
    if (needed := outcome.bankroll_shown(float(risk))) is None:
        return f"No bankroll keeps the risk of ruin to {format_share(risk)}, since these bets do not win."
    return f"A risk of ruin of {format_share(risk)} takes a bankroll of {format_money(needed)}."


def _risk_row(outcome: Outcome) -> tuple[str, str]:
    """The risk of ruin, or with no bankroll the one that is needed."""
    if not (outcome.risk_of_ruin and outcome.risk_interval):
        needed = outcome.bankroll_shown()
        return "Bankroll needed", f"{format_money(needed)} for a {SAFE_RISK:.0%} risk" if needed else "none would last"
    low, high = map(format_risk, outcome.risk_interval)
    return "Risk of ruin", format_risk(outcome.risk_of_ruin.value) + (f" (95%: {low} to {high})" if low != high else "")


def draw_figures(outcome: Outcome, width: int, look: Look) -> Picture:
    """In two columns where they fit."""
    result, win, swing, n0 = outcome.simulation, outcome.hourly_win, outcome.hourly_sd, outcome.simulation.n0
    hours = n0.times(1 / outcome.rounds_per_hour) if n0 else None
    chief = f"bold {look.accent}"
    left = [
        ("Win an hour", f"{cents(win.value, signed=True)} ± {cents(win.error)}", chief),
        (*_risk_row(outcome), chief),
        ("SD an hour", f"{cents(swing.value)} ± {cents(swing.error)}", ""),
        ("SCORE", plus_minus(result.score, ".1f"), ""),
        ("N0", f"{plus_minus(n0, ',.0f')} rounds" if n0 else "never", ""),
        ("N0 in hours", plus_minus(hours, ",.0f") if hours else "never", ""),
    ]
    right = [
        ("Win a round", f"{plus_minus(result.ev_per_round, '+.4f')} units", ""),
        ("SD a round", f"{plus_minus(result.sd_per_round, '.3f')} units", ""),
        ("Average bet", f"{plus_minus(result.average_bet, '.3f')} units", ""),
        ("Advantage", plus_minus(result.advantage, "+.3%"), ""),
        ("Played", f"{plus_minus(result.share_played, '.1%')} of rounds", ""),
    ]
    if outcome.scenario.game.ramp.two_box_steps:
        right.append(("Pace", f"{outcome.rounds_per_hour:.0f}/h with the second box", ""))
    if outcome.scenario.game.wong_out is not None:
        right.append(("Walking", f"{result.share_walking:.1%} of the time", ""))

    def column(rows: list[tuple[str, str, str]]) -> Picture:
        room = max(len(label) for label, _, _ in rows) + 1
        return Picture([Text.assemble((label.ljust(room), look.muted), (text, style)) for label, text, style in rows])

    wide = beside([column(left), column(right)], _GAP, down=0)
    return wide if wide.width <= width else column(left + right)


def _hourly_score(outcome: Outcome) -> Estimate:
    """At equal risk on any one bankroll, the win an hour is in proportion to this."""
    return outcome.simulation.score.times(outcome.rounds_per_hour)


def _comparison_row(name: str, outcome: Outcome, look: Look) -> list[str | Text]:
    def money(estimate: Estimate) -> str:
        return f"{cents(estimate.value, signed=True)} ± {estimate.error:,.2f}"

    score, chief = plus_minus(outcome.simulation.score, ".1f"), f"bold {look.accent}"
    row: list[str | Text] = [Text(name, "bold"), money(outcome.hourly_win)]
    if outcome.risk_of_ruin and outcome.win_at_equal_risk:
        equal = money(outcome.win_at_equal_risk) if outcome.simulation.n0 else "loses"
        return [*row, format_risk(outcome.risk_of_ruin.value), score, Text(equal, chief)]
    needed = outcome.bankroll_shown()
    return [*row, score, Text(format_money(needed) if needed else "loses", chief)]


def draw_comparison(outcomes: Mapping[str, Outcome], look: Look) -> list[RenderableType]:
    """A row for each game, the best at equal risk first, and then what each was played with."""
    ranked = sorted(outcomes.items(), key=lambda each: (-_hourly_score(each[1]).value, -each[1].hourly_win.value))
    first = ranked[0][1]
    if (bankroll := first.scenario.bankroll) is None:
        headings = ["Game", ">Win an hour", ">SCORE", ">Bankroll needed"]
        key = (
            f"The best at equal risk is first. The bankroll needed runs a {SAFE_RISK:.0%} risk of ruin. "
            "Give your own bankroll to see its risk, and what each game wins at equal risk."
        )
    else:
        headings = ["Game", ">Win an hour", ">Risk", ">SCORE", ">At equal risk"]
        key = (
            "At equal risk is the win an hour with each unit resized, whatever the table's limits, to risk "
            f"{SAFE_RISK:.0%} on your bankroll of {format_money(bankroll)}."
        )
    rows = (_comparison_row(name, outcome, look) for name, outcome in ranked)
    drawn: list[RenderableType] = [grid(headings, rows), Text(f"\n{key}", look.muted)]
    (best, lead), (second, next_best) = ((name, _hourly_score(outcome)) for name, outcome in ranked[:2])
    if lead.value and Estimate(lead.value - next_best.value, math.hypot(lead.error, next_best.error)).interval[0] <= 0:
        drawn.append(Text(f"{best} and {second} are too close to rank; more rounds would narrow it."))
    for name, outcome in ranked:
        scenario = outcome.scenario
        bets = f"Ramp {scenario.game.ramp} × {format_money(scenario.game.bet)} · {scenario.rounds_per_hour} rounds/h"
        lines = [bets, scenario.assumed_line, scenario.describe_methods()]
        lines += [describe_indices(outcome), describe_simplicity(outcome)]
        drawn.append(Text.assemble("\n", (name, "bold"), f": {describe_game(scenario)}"))
        facts = [Text(line, look.muted) for line in lines if line]
        drawn += [Padding.indent(line, 2) for line in (*facts, *(Text(each, look.wrong) for each in remarks(outcome)))]
    return [*drawn, Text(f"\nEach: {describe_run(first)}", look.muted)]
