"""A game to simulate, with the bankroll and the pace that turn its units into money."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any

from trainer.bankroll.luck import Luck
from trainer.bankroll.suggestion import USUAL_STEPS, suggest_ramp
from trainer.blackjack.conventions import METHOD_KEYS, USUAL_WONG_MINUTES
from trainer.blackjack.counting.back_counting import BackCounting
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Estimate, Simulation
from trainer.blackjack.simulation.risk import KELLY_RISK, SAFE_RISK, bankroll_for, round_up
from trainer.blackjack.simulation.seating import Table
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.options import Goal
from trainer.progress import Progress, part_of
from trainer.settings.assumptions import assumed, assumed_phrases, say_assumed, unknown_rules
from trainer.settings.model import Settings, describe_table, pace_at
from trainer.simulator.keeping import kept_simulation, recall_simulation
from trainer.simulator.running import IsEnough, check_run, simulate
from trainer.text.spellings import format_count, format_money, format_number

# The usual run. Every screen that values a game shows this one, so that they all give the same figure.
USUAL_ROUNDS = 10**8
USUAL_SEED = 1
USUAL_SPREAD = 12
USUAL_RISK = Fraction(1, 20)
NOT_COUNTABLE = "A shuffling machine cannot be counted."
# A shuffle for every round is slow. But the bet is then flat, so this share of the rounds gives as small an error.
_MACHINE_SHARE = 1 / 10
_FLAT_SHARE = 1 / 4  # Flat bets swing so little that this gives a smaller error than a counter has.
_GLANCES = (1 / 50, 1 / 10)  # Shares of the rounds, for short runs.
_PLAIN = 3  # Standard errors. Both short runs together then pass a losing game less than once in 300.


def usual_rounds(shuffling_machine: bool, goal: Goal = Goal.COUNT) -> int:
    return round(USUAL_ROUNDS * (_MACHINE_SHARE if shuffling_machine else _FLAT_SHARE if goal is Goal.BASIC else 1))


@dataclass(frozen=True)
class Scenario:
    game: Game
    bankroll: Fraction | None
    rounds_per_hour: int  # With one box.
    rounds: int
    seats: int = 1
    seed: int | None = None
    threads: int | None = None
    limits: bool = True  # False bets the ramp's units as they stand.
    dealing: Dealing = Dealing.AUTO
    wong_minutes: Fraction = Fraction(USUAL_WONG_MINUTES)
    shuffling_machine: bool = False
    goal: Goal = Goal.COUNT  # With the basic goal, `game` is already flat.
    auto_pace: bool = False  # Whether `rounds_per_hour` is the usual one for the seats, and not the user's own.
    # The settings that the figures depend on and that the user never gave, and each one's value in words.
    assumed: tuple[str, ...] = field(default=(), compare=False)
    assumed_words: Mapping[str, str] = field(default_factory=dict, compare=False)
    is_payout_assumed: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        check_run(self.rounds, self.threads)
        Table(self.seats)  # It refuses an impossible number.

    @classmethod
    def of(cls, settings: Settings, rounds: int | None = None, *, game: Game | None = None, **run: Any) -> "Scenario":
        """The game that the user plays, or another to count, at their seats, bankroll and pace."""
        settings = settings.toward(Goal.COUNT) if game else settings
        game, guesses = game or settings.game_played(), assumed(settings)
        run.setdefault("seed", USUAL_SEED)
        table = Table(settings.seats, shuffling_machine=settings.shuffling_machine)
        return cls(
            game,
            settings.bankroll,
            pace_at(table.seats_taken(game), settings),
            usual_rounds(settings.shuffling_machine, settings.goal) if rounds is None else rounds,
            settings.seats,
            dealing=settings.dealing,
            wong_minutes=settings.wong_minutes,
            shuffling_machine=settings.shuffling_machine,
            goal=settings.goal,
            assumed=tuple(guesses),
            assumed_words=dict(zip(guesses, assumed_phrases(settings), strict=True)),
            is_payout_assumed="natural_pays" in unknown_rules(settings),
            auto_pace=settings.rounds_per_hour is None,
            **run,
        )

    @property
    def assumed_line(self) -> str:
        """With no bankroll no figure uses one, so that is left out."""
        return say_assumed([self.assumed_words[key] for key in self.assumed if key != "bankroll"])

    @property
    def table(self) -> Table:
        walk = 0.0 if self.game.wong_out is None else float(self.wong_minutes) * self.rounds_per_hour / 60
        return Table(self.seats, self.dealing, walk, self.shuffling_machine, self.limits)

    @property
    def seats_taken(self) -> int:
        return self.table.seats_taken(self.game)

    @property
    def back_counting(self) -> BackCounting | None:
        """The game's counts, unless a shuffling machine leaves nothing to watch for."""
        return self.table.back_count(self.game)

    @property
    def bankroll_units(self) -> float | None:
        return None if self.bankroll is None else float(self.bankroll / self.game.bet)

    @property
    def hourly_money(self) -> float:
        """What one unit a round comes to in an hour."""
        return float(self.game.bet) * self.rounds_per_hour

    def describe_table(self) -> str:
        return describe_table(self.game, self.goal, shuffling_machine=self.shuffling_machine)

    def describe_bets(self) -> str:
        bet = format_money(self.game.bet)
        return f"flat bets of {bet}" if self.goal is Goal.BASIC else f"{self.game.ramp} × {bet}"

    @property
    def counts_in_vain(self) -> bool:
        return self.shuffling_machine and self.goal is Goal.COUNT

    def describe_seating(self) -> str:
        words = "one seat" if self.seats_taken == 1 else f"last of {self.seats_taken} seats"
        if counts := self.back_counting:
            words += f", in at {format_count(counts.entry)} and out below {format_count(counts.exit)}"
        return words

    def describe_methods(self) -> str:
        """Ways of betting, the company and hidden cards, where any of them bears on the figures."""
        game, methods = self.game, []
        if self.back_counting:
            methods.append(f"back-counts at {self.back_counting}")
        if self.seats_taken > self.seats:
            methods.append("one other plays, since an empty table is not dealt")
        if game.system.ace_weight and self.goal is Goal.COUNT:
            methods.append(game.with_or_without("ace_side_count"))
        if game.wong_out is not None:
            methods.append(f"wongs out at {game.spell_leaving()}, losing {format_number(self.wong_minutes)} min")
        methods += (f"with {words}" for words in game.last_round_methods)
        if self.table.hides_cards(game):
            methods.append("dealt face down")
        return " · ".join(methods).capitalize()

    def run(
        self,
        progress: Progress | None = None,
        flaws: Flaws | None = None,
        *,
        keep: bool = False,
        is_enough: IsEnough | None = None,
    ) -> "Outcome":
        """The usual run of perfect play is played once, and then read from disk. With `keep`, so is any other.

        A run that may stop once it `is_enough` is never kept.
        """
        play = partial(simulate, self.game, self.table, rounds=self.rounds, seed=self.seed, threads=self.threads)
        play = partial(play, flaws=flaws, is_enough=is_enough, progress=progress)
        if is_enough or not (keep or (self._is_usual and not flaws)):
            return Outcome(self, play())
        if not flaws:
            return Outcome(self, kept_simulation(self._key(progress), play))
        key = f"{self._key(progress)} {flaws!r}"  # Its figures by count would be most of the file, and are never shown.
        return Outcome(self, kept_simulation(key, lambda: replace(play(), chunks_by_count={})))

    def run_until(self, is_plain: Callable[["Outcome"], bool], progress: Progress | None = None) -> "Outcome":
        """Perfect play, for a question that a short run may settle. The figures of a short one are not to be shown."""
        if simulation := recall_simulation(self._key(progress)):
            return Outcome(self, simulation)
        for share in _GLANCES:
            glance = replace(self, rounds=math.ceil(self.rounds * share))
            if is_plain(outcome := glance.run(part_of(progress, 0, 0), keep=self._is_usual)):
                return outcome
        return self.run(progress)

    @property
    def _is_usual(self) -> bool:
        """Whoever names the threads may be timing the run, so it is played afresh."""
        usual = usual_rounds(self.shuffling_machine, self.goal), USUAL_SEED, None
        return (self.rounds, self.seed, self.threads) == usual

    def _key(self, progress: Progress | None) -> str:
        """All that decides a simulation. The bankroll does not, and the pace only through a walk between shoes."""
        indices = self.game.index_choice(progress and (lambda _: progress(0.0)))
        return f"{self.game.model_dump_json()} {indices!r} {self.table} {self.rounds} {self.seed}"

    def suggest(self, terms: "RampTerms", progress: Progress | None = None) -> "Outcome":
        """The same game with a suggested ramp and unit."""
        if self.shuffling_machine:
            raise InputError("a shuffling machine cannot be counted, so no ramp beats it")
        if self.bankroll is None:
            raise InputError("a ramp is sized for a bankroll, and you have given none; give one first")
        found = suggest_ramp(
            self.game,
            replace(self.table, limits=True),
            bankroll=self.bankroll,
            spread=terms.spread,
            risk=float(terms.risk),
            sit_out=terms.sit_out,
            steps=terms.steps,
            chip=terms.chip,
            boxes=terms.boxes,
            rounds=self.rounds,
            seed=self.seed,
            threads=self.threads,
            progress=progress,
        )
        scenario = replace(self, game=found.game, limits=True)
        # The guess is then only of the table's smallest bet, since the unit is the suggestion's own.
        scenario = replace(scenario, assumed_words={**self.assumed_words, "bet": f"limits of {self.game.limits}"})
        if self.auto_pace:
            scenario = replace(scenario, rounds_per_hour=pace_at(scenario.seats_taken, Settings.model_construct()))
        outcome = Outcome(scenario, found.simulation, terms, found.affordable)
        return replace(outcome, simplicity_cost=found.forgone * outcome.rounds_per_hour)

    @property
    def bets(self) -> dict[str, Any]:
        """The settings that hold these bets, and the bankroll and the ways of playing that they were sized for."""
        # Limits that were never set follow the unit, so they are pinned too.
        bets = self.game.model_dump(mode="json", include={"ramp", "bet", "limits", *self.game.methods})
        bankroll = {} if self.bankroll is None else {"bankroll": self.bankroll}
        return dict.fromkeys(METHOD_KEYS) | bets | bankroll


@dataclass(frozen=True)
class RampTerms:
    """What a suggested ramp must keep to."""

    spread: int = USUAL_SPREAD
    risk: Fraction = USUAL_RISK
    sit_out: bool = False
    steps: int = USUAL_STEPS
    chip: Fraction | None = None  # None takes $5 chips, or smaller ones where the table's minimum needs them.
    boxes: int = 1  # The most that it may play.


@dataclass(frozen=True)
class Outcome:
    """`terms` is set when the ramp is a suggested one, and `affordable` says whether they could be met.

    `simplicity_cost` is what its chips and its few steps give up, in money an hour.
    """

    scenario: Scenario
    simulation: Simulation
    terms: RampTerms | None = None
    affordable: bool = True
    simplicity_cost: float = 0.0

    @property
    def seed(self) -> int:
        """The one that repeats this outcome. A suggested ramp is judged on the shoes of the next."""
        return self.simulation.seed - (self.terms is not None)

    @property
    def rounds_per_hour(self) -> float:
        """Those that are really dealt: fewer than the scenario's pace where a second box slows the game."""
        return self.simulation.total.rounds_in(self.scenario.rounds_per_hour)

    @property
    def hourly_money(self) -> float:
        """What one unit a round comes to in an hour."""
        return float(self.scenario.game.bet) * self.rounds_per_hour

    @property
    def hourly_win(self) -> Estimate:
        return self.simulation.ev_per_round.times(self.hourly_money)

    @property
    def hourly_sd(self) -> Estimate:
        return self.simulation.per_hour(self.rounds_per_hour).sd.times(float(self.scenario.game.bet))

    @property
    def hourly_luck(self) -> Luck:
        """In money."""
        return Luck(self.hourly_sd.value, self.simulation.total.kurtosis(self.rounds_per_hour))

    @property
    def least_win(self) -> float:
        """In units a round. The true win is plainly no lower."""
        win = self.simulation.ev_per_round
        return win.value - _PLAIN * win.error

    @property
    def most_win(self) -> float:
        """And it is plainly no higher than this."""
        win = self.simulation.ev_per_round
        return win.value + _PLAIN * win.error

    @property
    def win_at_equal_risk(self) -> Estimate | None:
        """Money an hour with the unit resized to run the usual risk of ruin, whatever the table's limits."""
        if self.scenario.bankroll is None:
            return None
        per_score = 2 * float(self.scenario.bankroll) / -math.log(SAFE_RISK) / 1e6
        return self.simulation.score.times(per_score * self.rounds_per_hour)

    @property
    def risk_of_ruin(self) -> Estimate | None:
        """None with no bankroll."""
        units = self.scenario.bankroll_units
        return None if units is None else self.simulation.risk_of_ruin(units)

    def bankroll_needed(self, risk: float = SAFE_RISK) -> float | None:
        """The money that runs this risk of ruin. None in a losing game, where no bankroll lasts."""
        total = self.simulation.total
        return (
            bankroll_for(total.mean, total.variance, risk) * float(self.scenario.game.bet) if total.mean > 0 else None
        )

    def bankroll_shown(self, risk: float = SAFE_RISK) -> int | None:
        """`bankroll_needed` as every screen gives it: rounded up to two figures."""
        needed = self.bankroll_needed(risk)
        return None if needed is None else round_up(needed)

    @property
    def is_overbet(self) -> bool:
        """Whether a winning game is bet above the Kelly amount, and above any risk that the user asked for."""
        allowed = max(KELLY_RISK, 1.5 * self.terms.risk) if self.terms else KELLY_RISK
        risk = self.risk_of_ruin
        return risk is not None and self.simulation.total.mean > 0 and risk.value > allowed

    @property
    def risk_interval(self) -> tuple[float, float] | None:
        units = self.scenario.bankroll_units
        return None if units is None else self.simulation.risk_interval(units)
