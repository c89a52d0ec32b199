"""What the screens that work on one of the user's games share."""

from typing import Any

from trainer.app.game_changes import game_changes
from trainer.errors import CutcardError
from trainer.settings.model import Settings
from trainer.settings.saved_games import change_game, with_game
from trainer.tui.screens.working import WorkingScreen


class OneGameScreen(WorkingScreen):
    """`game_name` is a saved game's, or "" for the game that the settings describe."""

    def __init__(self, game_name: str = "") -> None:
        super().__init__()
        self.game_name = game_name
        self.settings: Settings = self._current()

    def _current(self) -> Settings:
        return with_game(self.cutcard.settings, self.game_name) if self.game_name else self.cutcard.settings

    @property
    def game_title(self) -> str:
        return self.game_name or self.settings.game().describe()

    def change(self, **values: Any) -> bool:
        """Save these values to the game. Returns whether that worked; if not, the user has been told why."""
        try:
            self.cutcard.use(change_game(self.game_name, **values))
        except CutcardError as error:
            self.cutcard.complain(error)
            return False
        before, self.settings = self.settings, self._current()
        if (changes := game_changes(before, self.settings, values)).goes_further:
            self.app.notify(str(changes), title=changes.heading, markup=False)
        return True
