"""Simulating a game that is played perfectly, and its figures, each with its standard error."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from trainer.app.calls import page_call
from trainer.app.figures import SimulatedGame, cents, describe_overbetting, format_risk, plus_minus
from trainer.app.handles import held, held_unseen
from trainer.app.output import Tone, Words
from trainer.app.user import EDITED, Choices, settings_for
from trainer.bankroll.scenario import NOT_COUNTABLE, USUAL_SEED, Outcome, RampTerms, Scenario
from trainer.blackjack.conventions import METHOD_KEYS
from trainer.blackjack.simulation.risk import SAFE_RISK
from trainer.options import Goal
from trainer.progress import Progress
from trainer.simulator.running import MAX_ROUNDS
from trainer.text.spellings import counted, format_money, format_share

# Some fields of `RampTerms` or of `TripTerms`, by name. The others have their usual values.
Terms = Mapping[str, Any]
_COUNTING_KEYS = {"ramp", "system", "indices", "top_indices", *METHOD_KEYS}
_FEWEST_TO_TRUST = 10_000  # Rounds.
_MORE = 4  # Four times the rounds halve each error.
Figures = list[tuple[str, Words]]


@held_unseen
@dataclass(frozen=True)
class SimRequest:
    """By default, the usual run of the game in use."""

    choices: Choices = field(default_factory=dict)
    rounds: int | None = None
    seed: int | None = USUAL_SEED  # None deals fresh shoes.
    threads: int | None = None
    has_limits: bool = True  # False bets the ramp's units as they stand.
    suggest: Terms | None = None  # With terms, the game is bet by a ramp that is found for them.

    def with_choices(self, **choices: Any) -> "SimRequest":
        return replace(self, choices={**self.choices, **choices})


def scenario_of(request: SimRequest) -> Scenario:
    """Someone whose goal is basic is simulated as a counter if they ask about a ramp or another way of counting."""
    settings, given = settings_for(request.choices), {*request.choices, *request.choices.get(EDITED, ())}
    if request.suggest is not None or (given & _COUNTING_KEYS and "goal" not in given):
        settings = settings.toward(Goal.COUNT)
    return Scenario.of(settings, request.rounds, seed=request.seed, threads=request.threads, limits=request.has_limits)


@page_call()
def usual_request() -> SimRequest:
    return SimRequest()


def game_asked_for(request: SimRequest) -> SimulatedGame:
    """To show while it is simulated."""
    return SimulatedGame.of(scenario_of(request))


def has_bankroll(request: SimRequest) -> bool:
    return scenario_of(request).bankroll is not None


@page_call()
def with_more_rounds(request: SimRequest) -> SimRequest:
    return replace(request, rounds=min(scenario_of(request).rounds * _MORE, MAX_ROUNDS))


@held
@dataclass(frozen=True)
class Simulated:
    """`request` plays the same bets again, even if they were suggested. `remarks` are bad news."""

    request: SimRequest
    game: SimulatedGame
    indices: str
    simplicity: str
    hourly: Figures
    per_round: Figures
    remarks: list[str]
    run: str
    notice: str
    _outcome: Outcome


@page_call()
def simulate(request: SimRequest, progress: Progress | None = None) -> Simulated:
    scenario = scenario_of(request)
    if request.suggest is None:
        outcome = scenario.run(progress)
    else:
        outcome = scenario.suggest(RampTerms(**request.suggest), progress)
        bets = outcome.scenario.game.model_dump(mode="json", include={"ramp", "bet", "limits"})
        request = replace(
            request, choices={**request.choices, **bets, "goal": Goal.COUNT}, suggest=None, has_limits=True
        )
    return described(request, outcome)


def described(request: SimRequest, outcome: Outcome) -> Simulated:
    return Simulated(
        request=request,
        game=SimulatedGame.of(outcome.scenario, suggested=bool(outcome.terms)),
        indices=f"Indices: {outcome.simulation.index_set}",
        simplicity=_describe_simplicity(outcome),
        hourly=hourly_figures(outcome),
        per_round=_per_round(outcome),
        remarks=remarks_on(outcome),
        run=f"{outcome.simulation.rounds:,} rounds · seed {outcome.seed} · ± is one standard error",
        notice=outcome.simulation.notice,
        _outcome=outcome,
    )


def describe_bankroll_needed(simulated: Simulated, risk: Fraction | None) -> list[str]:
    """Nothing if no risk was asked about, or if the ramp was sized for it."""
    if not risk or simulated._outcome.terms:
        return []
    if (needed := simulated._outcome.bankroll_shown(float(risk))) is None:
        return [f"No bankroll keeps the risk of ruin to {format_share(risk)}, since these bets do not win."]
    return [f"A risk of ruin of {format_share(risk)} takes a bankroll of {format_money(needed)}."]


def _describe_simplicity(outcome: Outcome) -> str:
    """What a suggested ramp gives up by being easy to bet, or "" for any other ramp."""
    if not (terms := outcome.terms) or not outcome.affordable:
        return ""
    chips = f" and {format_money(terms.chip)} chips" if terms.chip else ""
    cost = f"about {cents(outcome.simplicity_cost)} an hour" if outcome.simplicity_cost >= 0.005 else "nothing"
    stays_on_one = terms.boxes > 1 and not outcome.scenario.game.ramp.two_box_steps
    second_box = " A second box would win no more." if stays_on_one else ""
    return f"Keeping to {counted(terms.steps, 'step')}{chips} costs {cost}.{second_box}"


def remarks_on(outcome: Outcome) -> list[str]:
    low, high = outcome.hourly_win.interval
    if outcome.scenario.goal is Goal.BASIC and high < 0:
        return ["Your goal is basic strategy, which keeps the loss small but does not win."]
    if outcome.scenario.counts_in_vain:
        loses = " This game loses money, even when it is played perfectly." if high < 0 else ""
        return [NOT_COUNTABLE + loses]
    if not outcome.simulation.total.played:
        return ["No round was played: the count never called for a bet."]
    if outcome.simulation.rounds < _FEWEST_TO_TRUST:
        return ["These are too few rounds to trust, even within their errors, since the big bets come so seldom."]
    if high < 0:
        bets = "the best ramp found" if outcome.terms else "these bets"
        return [f"This game loses money with {bets}, even when it is played perfectly."]
    if low <= 0:
        return ["Too close to tell whether this game wins or loses; more rounds would narrow it."]
    if outcome.terms and not outcome.affordable:
        risk, least = format_share(outcome.terms.risk), format_money(outcome.scenario.game.bet)
        return [f"No ramp keeps the risk to {risk} at a {least} minimum; this one is the safest."]
    needed = outcome.bankroll_shown()
    return [describe_overbetting(format_money(needed))] if needed and outcome.is_overbet else []


def _risk(outcome: Outcome) -> tuple[str, str]:
    """The risk of ruin, or with no bankroll the one that is needed."""
    if not (outcome.risk_of_ruin and outcome.risk_interval):
        needed = outcome.bankroll_shown()
        return "Bankroll needed", f"{format_money(needed)} for a {SAFE_RISK:.0%} risk" if needed else "none would last"
    low, high = map(format_risk, outcome.risk_interval)
    return "Risk of ruin", format_risk(outcome.risk_of_ruin.value) + (f" (95%: {low} to {high})" if low != high else "")


def hourly_figures(outcome: Outcome) -> Figures:
    win, swing, n0 = outcome.hourly_win, outcome.hourly_sd, outcome.simulation.n0
    risk_label, risk = _risk(outcome)
    return [
        ("Win an hour", Words(f"{cents(win.value, signed=True)} ± {cents(win.error)}", Tone.CHIEF)),
        (risk_label, Words(risk, Tone.CHIEF)),
        ("SD an hour", Words(f"{cents(swing.value)} ± {cents(swing.error)}")),
        ("SCORE", Words(plus_minus(outcome.simulation.score, ".1f"))),
        ("N0", Words(f"{plus_minus(n0, ',.0f')} rounds" if n0 else "never")),
        ("N0 in hours", Words(plus_minus(n0.times(1 / outcome.rounds_per_hour), ",.0f") if n0 else "never")),
    ]


def _per_round(outcome: Outcome) -> Figures:
    result, game = outcome.simulation, outcome.scenario.game
    figures = {
        "Win a round": f"{plus_minus(result.ev_per_round, '+.4f')} units",
        "SD a round": f"{plus_minus(result.sd_per_round, '.3f')} units",
        "Average bet": f"{plus_minus(result.average_bet, '.3f')} units",
        "Advantage": plus_minus(result.advantage, "+.3%"),
        "Played": f"{plus_minus(result.share_played, '.1%')} of rounds",
    }
    if game.ramp.two_box_steps:
        figures["Pace"] = f"{outcome.rounds_per_hour:.0f}/h with the second box"
    if game.wong_out is not None:
        figures["Walking"] = f"{result.share_walking:.1%} of the time"
    return [(label, Words(figure)) for label, figure in figures.items()]
