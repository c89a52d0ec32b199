"""What a game is worth to a perfect player."""

from trainer.bankroll.scenario import Outcome, Scenario
from trainer.progress import Progress
from trainer.settings.model import Settings


def value_game(settings: Settings, progress: Progress | None = None) -> Outcome:
    """The figures that `cutcard sim` gives for these settings. Only the first call for a game has to wait."""
    return Scenario.of(settings).value(progress)
