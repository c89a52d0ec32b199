"""What a lesson on betting says first, if the user's bets lose or are too big."""

from trainer.bankroll.scenario import NOT_COUNTABLE, Outcome, Scenario
from trainer.blackjack.simulation.risk import KELLY_RISK, risk_of_ruin
from trainer.game.game import Game
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.text.spellings import format_money


def bet_warning(game: Game, settings: Settings, progress: Progress | None = None) -> str:
    """A sentence if this game loses or is overbet even when it is played perfectly, or else "".

    Whatever it says comes from the usual run. Only bets that are plainly sound are spared the wait for that.
    """
    if settings.shuffling_machine:
        return f"{NOT_COUNTABLE} Your table has one, so this lesson is dealt from a shoe instead."
    outcome = Scenario.of(settings, game=game).run_until(_is_plainly_sound, progress)
    if _is_plainly_sound(outcome):
        return ""
    low, high = outcome.hourly_win.interval
    if high < 0:
        return "This game loses money with this ramp, even when it is played perfectly."
    if low <= 0:
        return "With this ramp, even perfect play about breaks even in this game, and may lose."
    bankroll, risk, needed = outcome.scenario.bankroll, outcome.risk_of_ruin, outcome.bankroll_shown()
    if not (bankroll and risk and needed and outcome.is_overbet):
        return ""
    return (
        f"These bets are too big for your bankroll of {format_money(bankroll)}: even perfect play loses it about "
        f"{min(risk.value, 0.99):.0%} of the time. They need {format_money(needed)}."
    )


def _is_plainly_sound(outcome: Outcome) -> bool:
    least, units = outcome.least_win, outcome.scenario.bankroll_units
    return least > 0 and (units is None or risk_of_ruin(least, outcome.simulation.total.variance, units) <= KELLY_RISK)
