"""What a lesson on betting says first, if the user's bets lose or are too big."""

from dataclasses import replace

from trainer.blackjack.game import Game, Progress
from trainer.files.spellings import format_money
from trainer.scenario import Scenario
from trainer.settings import Settings


def bet_warning(game: Game, settings: Settings, progress: Progress | None = None) -> str:
    """A sentence if this game loses or is overbet even when it is played perfectly, or else "".

    A lesson never waits for a simulation. Until the game has had one, the quick estimate decides, and gives no figure.
    """
    if settings.shuffling_machine:
        return "Your table has a shuffling machine, which cannot be counted. This lesson is dealt from a shoe."
    scenario = replace(Scenario.of(settings), game=game)
    outcome = scenario.recall(progress) or scenario.estimate(progress)
    low, high = outcome.hourly_win.interval
    if high < 0:
        return "This game loses money with this ramp, even when it is played perfectly."
    if low <= 0:
        return "With this ramp, even perfect play about breaks even in this game, and may lose."
    risk, needed = outcome.risk_of_ruin, outcome.bankroll_shown()
    if not (scenario.bankroll and risk and needed and outcome.is_overbet):
        return ""
    too_big = f"These bets are too big for your bankroll of {format_money(scenario.bankroll)}"
    if outcome.is_estimate:
        return f"{too_big}, even with perfect play. The simulator says what they need."
    return (
        f"{too_big}: even perfect play loses it about {min(risk.value, 0.99):.0%} of the time. "
        f"They need {format_money(needed)}."
    )
