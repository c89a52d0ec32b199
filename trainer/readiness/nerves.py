"""The finding about play with a big bet out, where a few timid plays cost as much as many at the minimum.

Few such hands come up, so they are pooled into a few sorts. The user either has a habit in a sort or plays it as they
play small bets, and the answers give the odds of each.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from trainer.blackjack.engine.plays import Play
from trainer.blackjack.simulation.flaws import Flaws, Nerves
from trainer.blackjack.strategy.chart import Cell
from trainer.game.game import Game
from trainer.history.evidence import StoredAnswer
from trainer.readiness.bets import big_bet, ramp_steps
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import TABLE_LESSON, Bench, Doubt, Finding, Gap, JudgedSkill
from trainer.readiness.misplays import as_played, chart_cells, is_stiff, tally_of
from trainer.readiness.tallies import DOUBT, DRAWS, Mistakes
from trainer.text.spellings import format_money

_DOUBLES_NEEDED = 3
_ROUNDS_TO_A_DOUBLE = 25  # With the top bet out, in the lesson that is made for it.
_HABIT_BEFOREHAND = 0.05  # The chance that someone has such a habit, before any answer is seen.
_FEWEST_MISPLAYS = 2
_NEGLIGIBLE, _SUSPECT = 0.002, 0.1
_HITS = (Play.HIT,)
_cell = cache(Cell.parse)
# Each sort of hand by its right plays, and the timid play in words.
_RAISES = {
    (Play.DOUBLE, Play.SPLIT): "fail to double or split",
    (Play.DOUBLE,): "fail to double",
    (Play.SPLIT,): "fail to split",
}
_SORTS = _RAISES | {_HITS: "stand when you should hit"}


class Timidity(NamedTuple):
    """The plays of one sort with so many units out or more, and the odds that they show a habit."""

    right: tuple[Play, ...]
    units: float
    plays: Sequence[StoredAnswer]
    tally: Mistakes
    odds: float

    @property
    def chance(self) -> float:
        return self.odds / (1 + self.odds)

    @property
    def is_habit(self) -> bool:
        return self.chance > 0.5 and self.tally.wrong >= _FEWEST_MISPLAYS


@dataclass(frozen=True)
class BigBetPlays(Finding):
    """`top_doubles` is how many doubles have been put to the user with their top bet out."""

    skill = JudgedSkill("big-bets", "Big bets", 0, 1.0, TABLE_LESSON, "big_bet_misplay_rate")
    game: Game
    sorts: Sequence[Timidity]
    top_doubles: int

    @property
    def habits(self) -> list[Timidity]:
        return [sort for sort in self.sorts if sort.is_habit]

    @property
    def accuracy(self) -> float:
        return 1 - Mistakes.sum(habit.tally for habit in self.habits).rate

    @property
    def fault(self) -> str:
        return self.describe() if self.habits else ""

    @property
    def standing(self) -> str:
        return f"you keep your nerve with {self._money(big_bet(self.game))} or more out"

    @property
    def gap(self) -> Gap | None:
        if (lacking := _DOUBLES_NEEDED - self.top_doubles) > 0:
            top = self._money(ramp_steps(self.game)[-1])
            words = f"{self.top_doubles} of {_DOUBLES_NEEDED} doubles seen with your top bet of {top} out"
            return Gap(words, TABLE_LESSON, lacking * _ROUNDS_TO_A_DOUBLE)
        if suspect := next((sort for sort in self.sorts if sort.tally.wrong and sort.chance > _SUSPECT), None):
            return Gap(f"too soon to tell: {self._sentence(suspect)}", TABLE_LESSON, 2 * _ROUNDS_TO_A_DOUBLE)
        return None

    def _money(self, units: float) -> str:
        return format_money(round(units * float(self.game.bet), 2))

    def flaws(self) -> dict[str, Any]:
        if not (habits := self.habits):
            return {}
        misplays = {cell: plays for habit in habits for cell, plays in self._misplays(habit, habit.tally.rate).items()}
        # The simulator knows one size of big bet, so it takes that of the habit that was seen most.
        return {"nerves": Nerves(max(habits, key=lambda habit: habit.tally.wrong).units, misplays)}

    def _misplays(self, sort: Timidity, rate: float) -> dict[Cell, dict[Play, float]]:
        own = {play.item: Play(play.given) for play in sort.plays if not play.correct}
        cells = (each for each in chart_cells(self.game) if _is_of_sort(each.cell, each.right, sort.right))
        timid = {each.cell: next(play for play in each.costs if play in (Play.HIT, Play.STAND)) for each in cells}
        return {cell: {own.get(str(cell), play): rate} for cell, play in timid.items()}

    def _sentence(self, sort: Timidity) -> str:
        wrong, asked = sort.tally
        return f"with {self._money(sort.units)} or more out you {_SORTS[sort.right]}: {wrong} of {asked} times"

    def in_words(self) -> list[str]:
        return list(map(self._sentence, self.habits))

    def doubt(self, bench: Bench) -> Doubt:
        chance, doubt = bench.chance, np.zeros(DRAWS)
        for sort in (sort for sort in self.sorts if sort.chance > _NEGLIGIBLE):
            if_always = max(bench.loss_of(Flaws(nerves=Nerves(sort.units, self._misplays(sort, 1.0)))), 0)
            wrong, asked = sort.tally
            if sort.is_habit:
                doubt += if_always * (sort.tally.draws(chance) - sort.tally.rate)
            else:
                has_habit = chance.random(DRAWS) < sort.chance
                doubt += if_always * has_habit * chance.beta(wrong + 1, asked - wrong + 1, DRAWS)
        return Doubt(doubt)


def _is_of_sort(cell: Cell, key: Play, right: tuple[Play, ...]) -> bool:
    """Nobody is afraid to hit a hand that cannot bust."""
    return key in right and (right != _HITS or is_stiff(cell))


def _odds_of_a_habit(big: Mistakes, otherwise: Mistakes) -> float:
    """By Bayes's rule. With a habit any rate is as likely as another, and with none it is the rate at other times."""

    def log_beta(first: float, second: float) -> float:
        return math.lgamma(first) + math.lgamma(second) - math.lgamma(first + second)

    wrong, right = big.wrong, big.asked - big.wrong
    usual = otherwise.wrong + DOUBT, otherwise.asked - otherwise.wrong + 1 / _HABIT_BEFOREHAND
    log_odds = log_beta(wrong + 1, right + 1) - log_beta(wrong + usual[0], right + usual[1]) + log_beta(*usual)
    if big.rate < otherwise.rate:
        log_odds = min(log_odds, 0)
    return math.exp(min(log_odds, 500)) * _HABIT_BEFOREHAND / (1 - _HABIT_BEFOREHAND)


def find_big_bet_plays(evidence: Evidence, drilled: Sequence[StoredAnswer]) -> BigBetPlays:
    """`drilled` are the user's plays in drills, where no money is out."""
    game, staked = evidence.game, []
    for table in evidence.real_tables:
        units = table.units_by_round()
        plays = as_played(evidence.at_tables([table], "basic-strategy", "table-play"))
        # A missed index may be one that is not known, so only those that were made say anything of nerve.
        plays += [play for play in evidence.at_tables([table], "deviations", "table-index") if play.correct]
        staked += [(play, units.get(play.shown["round"], 0)) for play in plays]
    every = [*staked, *((play, 0.0) for play in drilled)]
    raises = max((_timidity(right, every, game) for right in _RAISES), key=lambda sort: sort.odds)
    big, top = big_bet(game), ramp_steps(game)[-1]
    top_doubles = sum(play.expected == Play.DOUBLE and units >= top for play, units in staked)
    sorts = [raises, _timidity(_HITS, every, game)]
    return BigBetPlays(sum(units >= big for _, units in staked), game, sorts, top_doubles)


def _timidity(right: tuple[Play, ...], staked: Sequence[tuple[StoredAnswer, float]], game: Game) -> Timidity:
    """At the size of bet from which a habit is likeliest. With no misplay to go by, that is any big bet."""
    of_sort = [(play, units) for play, units in staked if _is_of_sort(_cell(play.item), play.expected, right)]

    def from_units(least: float) -> Timidity:
        big = [play for play, units in of_sort if units >= least]
        otherwise = tally_of(play for play, units in of_sort if units < least)
        return Timidity(right, least, big, tally_of(big), _odds_of_a_habit(tally_of(big), otherwise))

    with_misplays = [sort for sort in map(from_units, ramp_steps(game)[1:]) if sort.tally.wrong]
    return max([*with_misplays, from_units(big_bet(game))], key=lambda sort: sort.odds)
