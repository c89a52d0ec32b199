"""What a lesson on betting says first, if the user's bets lose or are too big."""

from trainer.bankroll.scenario import NOT_COUNTABLE, Outcome, Scenario
from trainer.blackjack.simulation.risk import KELLY_RISK, SAFE_RISK, risk_of_ruin
from trainer.game.game import Game
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.text.spellings import format_money


def bet_warning(game: Game, settings: Settings, progress: Progress | None = None, whose: str = "These") -> str:
    """A sentence if this game loses or is overbet even when it is played perfectly, or else "".

    Any figure in it comes from the usual run. A plain case is spared the wait for that, and is told without figures.
    """
    if settings.shuffling_machine:
        return f"{NOT_COUNTABLE} Your table has one, so this lesson is dealt from a shoe instead."
    scenario = Scenario.of(settings, game=game)
    outcome = scenario.run_until(_is_plain, progress)
    if _is_sound_at(outcome.least_win, outcome):
        return ""
    low, high = outcome.hourly_win.interval
    if high < 0:
        return "This game loses money with this ramp, even when it is played perfectly."
    if outcome.scenario.rounds < scenario.rounds and scenario.bankroll and high > 0:
        doubt = "" if low > 0 else " They may not even win."
        return f"{whose} bets are too big for your bankroll of {format_money(scenario.bankroll)}.{doubt}"
    if low <= 0:
        return "With this ramp, even perfect play about breaks even in this game, and may lose."
    bankroll, risk, needed = outcome.scenario.bankroll, outcome.risk_of_ruin, outcome.bankroll_shown()
    if not (bankroll and risk and needed and outcome.is_overbet):
        return ""
    return (
        f"{whose} bets are too big for your bankroll of {format_money(bankroll)}: even perfect play loses it about "
        f"{min(risk.value, 0.99):.0%} of the time. They need {format_money(needed)} for a {SAFE_RISK:.0%} risk."
    )


def _is_plain(outcome: Outcome) -> bool:
    return _is_sound_at(outcome.least_win, outcome) == _is_sound_at(outcome.most_win, outcome)


def _is_sound_at(win: float, outcome: Outcome) -> bool:
    units = outcome.scenario.bankroll_units
    return win > 0 and (units is None or risk_of_ruin(win, outcome.simulation.total.variance, units) <= KELLY_RISK)
