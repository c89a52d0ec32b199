"""What the history says about one skill: the flaws to simulate, their name in words, and how far they are in doubt."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from numpy.random import Generator

from trainer.blackjack.simulation.flaws import Flaws
from trainer.options import Goal
from trainer.practice.lessons.trials import TRIALS
from trainer.readiness.tallies import DRAWS, Draws, even_weights, summed

Seen = TypeVar("Seen")

TABLE_LESSON = TRIALS[Goal.COUNT].table
_RESAMPLES = 160
_MOST_FOR_PLAYS = 2.5


class JudgedSkill(NamedTuple):
    """A verdict takes `needed` answers, and "ready" an accuracy of `floor`. `lesson` supplies or mends them."""

    id: str
    title: str
    needed: int
    floor: float
    lesson: str
    rate_name: str = ""  # The key in JSON of its share of wrong answers.


class Gap(NamedTuple):
    """What the user has not shown of a skill, and about how many of that lesson's answers or rounds would show it."""

    words: str
    lesson: str
    wanted: int


class Bench(NamedTuple):
    """What a finding may use to size its doubt. Money is in units a round."""

    chance: Generator
    average_bet: float
    loss_of: Callable[[Flaws], float]
    """What a player with these flaws loses against perfect play."""
    expected_of: Callable[[Sequence[Flaws]], Draws]
    """[player, 0 for the win or 1 for the SD], quickly and from the bets alone."""


class Doubt(NamedTuple):
    """Draws of what other likely rates would add to a skill's loss, and would multiply the SD by."""

    loss: Draws
    swing: Draws | float = 1.0
    # Where the draws come from a rough model: the loss that it gave, and the most that it may fall short by.
    rough_loss: float = 0.0
    most_factor: float = 1.0

    def beside(self, loss: float) -> "Doubt":
        """Scaled up to the loss that was simulated."""
        factor = min(max(loss / self.rough_loss, 1), self.most_factor) if self.rough_loss > 0 else 1
        return Doubt(factor * self.loss, self.swing)


@dataclass(frozen=True)
class Finding:
    skill: ClassVar[JudgedSkill]
    answers: int
    # Answers of one sort that are still wanted, whatever the total, and that sort in words.
    wanted: tuple[int, str] = field(default=(0, ""), kw_only=True)
    # Whether the user's drills go better than their play at the table, and were set aside.
    only_at_table: bool = field(default=False, kw_only=True)

    @property
    def needed(self) -> int:
        return max(self.skill.needed, self.answers + self.wanted[0]) if self.wanted[0] > 0 else self.skill.needed

    @property
    def to_go(self) -> int:
        """About how many more of its lesson's answers or rounds would make enough."""
        return self.needed - self.answers

    @property
    def is_enough(self) -> bool:
        return self.answers >= self.needed

    @property
    def is_clean(self) -> bool:
        """Whether there is no flaw to simulate."""
        return Flaws(**self.flaws()) == Flaws()

    @property
    def lesson(self) -> str:
        return TABLE_LESSON if self.only_at_table and self.is_enough else self.skill.lesson

    @property
    def accuracy(self) -> float:
        raise NotImplementedError

    @property
    def standing(self) -> str:
        """Where the user stands against the skill's floor, in words."""
        # Rounded down, so that a miss is never shown as the floor itself.
        return f"{int(100 * self.accuracy + 1e-9)}% right; the floor is {self.skill.floor:.0%}"

    @property
    def fault(self) -> str:
        """Why the skill's standard is missed, or "" if it is not."""
        return self.standing if self.accuracy < self.skill.floor - 1e-9 else ""

    @property
    def gap(self) -> Gap | None:
        return None

    def flaws(self) -> dict[str, Any]:
        """The fields of `Flaws` that stand for this skill."""
        raise NotImplementedError

    def figures(self) -> dict[str, Any]:
        """The estimates, for JSON."""
        return {self.skill.rate_name: 1 - self.accuracy}

    def in_words(self) -> Iterable[str]:
        """Each habit of a finding that is not clean, the most telling first."""
        raise NotImplementedError

    def describe(self) -> str:
        return next(iter(self.in_words()))

    def details(self) -> list[str]:
        return [f"Also, {habit}." for habit in list(self.in_words())[1:]]

    def drill_keys(self) -> dict[str, Any]:
        """A lesson made for this habit, where one would do better than the skill's usual lesson."""
        return {}

    def doubt(self, bench: Bench) -> Doubt:
        raise NotImplementedError


@dataclass(frozen=True)
class ReplayedFinding(Finding, Generic[Seen]):
    """A skill whose answers are simulated as they were given. `seen` holds how often each thing happened."""

    seen: Mapping[Seen, float]

    def unseen(self) -> Mapping[Seen, float]:
        """Mistakes that even a clean record may hide, each as a part of one answer."""
        raise NotImplementedError

    def doubt(self, bench: Bench) -> Doubt:
        """By the Bayesian bootstrap: the same answers, with random weights."""
        outcomes, weights = zip(*self.seen.items(), *self.unseen().items(), strict=True)
        players = [Flaws(**self.flaws())]
        for drawn in even_weights(weights, _RESAMPLES, bench.chance).tolist():
            resampled = summed([*dict.fromkeys(outcomes, 1e-12).items(), *zip(outcomes, drawn, strict=True)])
            players.append(Flaws(**replace(self, seen=resampled).flaws()))
        expected = bench.expected_of(players)
        (win, swing), picked = expected[0], expected[1 + bench.chance.integers(_RESAMPLES, size=DRAWS)]
        # A wrong count spoils plays as well as bets, and these quick runs see only the bets.
        on_bets = bench.expected_of([Flaws()])[0, 0] - win
        return Doubt(win - picked[:, 0], picked[:, 1] / swing if swing else 1.0, on_bets, _MOST_FOR_PLAYS)
