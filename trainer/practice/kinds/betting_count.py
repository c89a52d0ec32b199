"""From a running count, the decks left and the aces seen, to the count that the ramp reads."""

from fractions import Fraction

from trainer.game.game import Game
from trainer.practice.lessons.questions import Aid, Answer, Question
from trainer.practice.lessons.scenes import Block, Scene
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.teaching.worked import adjustment_steps
from trainer.text.models import Number
from trainer.text.spellings import format_count, format_number


def _with_side_count(game: Game) -> Game:
    """A review asks the question in the user's own game, which may have its side count off."""
    return game.model_copy(update={"ace_side_count": True})


class BettingCountQuestion(Question):
    kind, skill = "betting-count", "true-count"

    answer: Number
    running_count: Number
    decks_left: Number
    aces_seen: Number

    def subskills(self, game: Game) -> list[Subskill]:
        return [Subskill.ALLOWING_FOR_ACES]

    @classmethod
    def about(cls, running_count: Fraction, decks: Fraction, aces_seen: int, game: Game) -> "BettingCountQuestion":
        answer = game.betting_count_with(running_count, decks, aces_seen).deciding
        return cls(answer=answer, running_count=running_count, decks_left=decks, aces_seen=Fraction(aces_seen))

    @property
    def prompt(self) -> str:
        return "Betting count?"

    @property
    def item(self) -> str:
        return "betting counts"

    def scene(self, game: Game) -> Scene:
        return Scene(
            figures=(
                ("Running count", format_count(self.running_count)),
                ("Decks left", format_number(self.decks_left)),
                ("Aces seen", format_number(self.aces_seen)),
            )
        )

    def describe(self) -> str:
        left, aces = format_number(self.decks_left), format_number(self.aces_seen)
        return f"{format_count(self.running_count)} with {left} decks left, {aces} aces seen"

    def _steps(self, game: Game) -> list[str]:
        return adjustment_steps(_with_side_count(game), self.running_count, self.decks_left, self.aces_seen)

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.LIGHT:
            return [f"Four aces are due in each deck. Add {game.system.ace_weight} for each that is late, then divide."]
        # The last step is the answer, which is left to the learner.
        return [" ".join([*self._steps(game)[:-1], f"Now divide. The count is {game.rounding.describe()}."])]

    def hint(self, game: Game) -> list[Block]:
        return [" ".join(self._steps(game))]

    def ace_factor(self, given: Answer | None, game: Game) -> int:
        """1, unless a wrong answer is what comes of leaving the aces out (0) or of adjusting the wrong way (-1)."""
        adjusted = _with_side_count(game).betting_count_with(self.running_count, self.decks_left, self.aces_seen)
        for factor in (1, 0, -1):
            running_count = self.running_count + factor * (adjusted.running - self.running_count)
            if given == game.count_with(running_count, self.decks_left).deciding:
                return factor
        return 1

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        slips = {
            0: ["Your answer is the true count, with the aces left out."],
            -1: ["You adjusted the wrong way. Aces still to come are good for you."],
        }
        return [*self.hint(game), *slips.get(self.ace_factor(given, game), [])]
