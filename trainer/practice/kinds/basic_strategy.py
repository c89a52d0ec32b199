"""A hand against an upcard, answered with one key and graded against the chart for the lesson's game."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import Surrender
from trainer.blackjack.strategy.chart import HARD_ROWS, ROWS, UPCARDS, Cell, Chart, cell_of, describe_row, plays_of
from trainer.blackjack.strategy.indices import CellField
from trainer.blackjack.strategy.key import right_play
from trainer.blackjack.strategy.pricing import Valuation
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.practice.kinds.common.reasons import GERUNDS, price, reason
from trainer.practice.kinds.common.situations import HandQuestion, deal_situation, longer_hands, two_card_hands
from trainer.practice.lessons.lesson import Lesson, Questions, Skill
from trainer.practice.lessons.marks import Marks
from trainer.practice.lessons.questions import Aid, Answer, Choice, Grade, Result, play_choices
from trainer.practice.lessons.scenes import Block, ChartRow, ChartRules, PlayValues, Scene, ShortRule
from trainer.practice.lessons.subskills import CHART_SKILLS, Subskill, shown_by
from trainer.practice.lessons.teaching.pictures import picture
from trainer.practice.lessons.teaching.short_rules import SECTIONS, rule_for, short_rules
from trainer.progress import Progress
from trainer.text.models import Share, listed, one_of
from trainer.text.spellings import fold, format_money

NEAR_ENOUGH = 0.001  # Of a bet: a play this close to the chart's is as good as it.
FOCUSES = ("hard", "soft", "pairs", "doubles", "surrender", "multi-card")
NO_CHOICE = {"H4": "P2", "S12": "PA", "H21": "H20"}
_LETTERS = {"doubles": "D", "surrender": "R"}
_TRIVIAL_ROWS = ("H5", "H6", "H7", "H8", "H17", "H18", "H19", "H20", "S19", "S20", "PT")


class StrategyQuestion(HandQuestion):
    kind = skill = "basic-strategy"
    fades_after = 2

    answer: Play
    cell: CellField
    row: tuple[str, ...]
    values: dict[Play, float]
    dealer_busts: float
    next_card_busts: float
    dealer_natural: float
    frequency: float  # Decisions in this cell per round.
    penetration: Share | None = None

    def subskills(self, game: Game) -> list[Subskill]:
        return _skills_of(self.answer, self.cell)

    @classmethod
    def about(cls, hand: Hand, up: Card, game: Game, chart: Chart) -> "StrategyQuestion":
        legal, solution = legal_plays(hand, up, game.rules), load_solution(game.rules)
        cell, valuation = cell_of(hand, up, legal), solution.valuation(hand, up)
        return cls(
            answer=right_play(chart, hand, up, legal).play,
            hand=hand.cards,
            up=up,
            cell=cell,
            row=chart.row(cell.row),
            values={play: round(valuation.values[play], 6) for play in legal},
            dealer_busts=round(valuation.dealer_busts, 4),
            next_card_busts=round(valuation.next_card_busts, 4),
            dealer_natural=round(valuation.dealer_natural, 4),
            frequency=round(solution.frequency(cell), 7),
        )

    @property
    def item(self) -> str:
        return str(self.cell)

    @property
    def valuation(self) -> Valuation:
        return Valuation(self.values, self.dealer_busts, self.next_card_busts, self.dealer_natural)

    def choices(self, game: Game) -> tuple[Choice, ...]:
        return play_choices(self.values)

    def scene(self, game: Game) -> Scene:
        early = Play.SURRENDER in self.values and game.rules.offers_early_surrender(self.up.value)
        note = "Early surrender is open: the dealer may have a blackjack." if early else ""
        return replace(super().scene(game), penetration=self.penetration, note=note)

    def grade(self, given: Answer, game: Game) -> Grade:
        if given == self.answer:
            return Grade(True, cost=0.0)
        play = Play(str(given))
        cost = self.valuation.cost(play, self.answer)
        if cost > NEAR_ENOUGH:
            return Grade(False, cost=cost)
        merit = "best" if play is self.valuation.best else "as good, to a thousandth of a bet,"
        note = f"{GERUNDS[play].capitalize()} is {merit} for exactly {self.describe()}; the chart says {self.answer}."
        return Grade(True, close_call=True, note=note, cost=0.0)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        play, hand = Play(str(given)) if given else None, Hand(self.hand)
        cost = self.valuation.cost(play, self.answer) if play else 0
        words = [price(play, cost, game.bet)] if play and cost else []
        if self.valuation.best is self.answer:
            words.append(reason(hand, self.up, self.answer, play, self.valuation, game.rules))
        elif self.cell in game.overrides:
            words.append(f"Your own override makes this cell {self.answer}.")
        else:
            exactly = f"for exactly these cards {GERUNDS[self.valuation.best]} is accepted too"
            words.append(f"The chart says {self.answer} for {self.cell.describe()} as a whole; {exactly}.")
        return [" ".join(words), PlayValues(self.values, game.bet, self.answer, play), ChartRow(self.cell, self.row)]

    def _rule(self, game: Game) -> ShortRule:
        return rule_for(game.chart(), self.cell.row, after_a_hit=len(self.hand) > 2)

    def subject(self, game: Game) -> str:
        return self._rule(game).hands

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.FULL:
            return [ChartRules([self._rule(game)])]
        return [f"This is {describe_row(self.cell.row)}. What is its rule?"]

    def hint(self, game: Game) -> list[Block]:
        return [self._rule(game).sentence, ChartRow(self.cell, self.row)]

    @classmethod
    def summarise(cls, results: Sequence[Result]) -> list[str]:
        losses: dict[Cell, list[float]] = {}
        for result in results:
            if isinstance(question := result.question, StrategyQuestion) and result.money_lost is not None:
                losses.setdefault(question.cell, []).append(result.money_lost * question.frequency)
        if not (per_hand := sum(sum(each) / len(each) for each in losses.values())):
            return []
        cost = f"{format_money(100 * per_hand)} per 100 hands of {format_money(results[0].game.bet)}"
        return [f"As often as these hands really come up, the misses would cost {cost}."]


class _Spot(NamedTuple):
    cell: Cell
    multi_card: bool


def _check_cell(cell: Cell) -> Cell:
    if cell.row in NO_CHOICE:
        raise InputError(f"no hand is asked in row {cell.row}; use {NO_CHOICE[cell.row]}")
    return cell


# `8,8 v A, H16 v T` holds commas of two kinds; those that part cells have a space after them.
Cells = Annotated[tuple[Annotated[CellField, AfterValidator(_check_cell)], ...], listed(r";|,\s")]
_Focus = Annotated[
    str, one_of(FOCUSES, "focus"), BeforeValidator(lambda word: {"pair": "pairs"}.get(fold(str(word)), word))
]


class BasicStrategyLesson(Lesson):
    kind = "basic-strategy"
    skill: ClassVar[Skill] = Skill("Basic strategy", slow=3, frequency=1, cost=0.05, batch=1)
    depends_on = ("rules", "overrides")
    askable = (*CHART_SKILLS, Subskill.HITTING_STIFFS)
    may_skip_questions = True

    focus: Annotated[tuple[_Focus, ...], listed()] = Field(
        (), description=f"Any of {', '.join(FOCUSES)}. With no focus and no cells, the whole chart."
    )
    cells: Cells = Field((), description="Named cells to ask, such as H16 v T, S18 v 9, P8 v A.")

    @property
    def is_about_surrender(self) -> bool:
        return self.focus == ("surrender",)

    def unsuitable(self, game: Game) -> str:
        off = {"surrender": game.rules.surrender is Surrender.NONE, "pairs": game.rules.max_hands == 1}
        if self.focus and not self.cells and all(off.get(focus) for focus in self.focus):
            return f"This lesson is about {' and '.join(self.focus)}, which {game.rules} does not offer."
        return ""

    def prepare(self, game: Game, progress: Progress | None) -> str:
        load_solution(game.rules, progress)
        return f"{len(game.overrides)} of the chart's cells follow your overrides." if game.overrides else ""

    def reference(self, game: Game) -> list[str]:
        return [f"{game.rules.describe()}."]

    def marks_at(self, game: Game) -> Marks:
        chart = game.chart()
        # After a hit it is a code's last play that is left.
        plays = {(plays_of(chart.codes[cell])[-1 if is_hit else 0], cell) for (cell, is_hit), _ in self._spots(chart)}
        asked = {skill for play, cell in plays for skill in _skills_of(play, cell)}
        return self.marks.model_copy(update={"skills": tuple(each for each in self.marks.skills if each in asked)})

    @property
    def _is_after_a_hit(self) -> bool:
        return self.focus == ("multi-card",) and not self.cells

    def usual_pictures(self, game: Game) -> list[Block]:
        chart = game.chart()
        if self._is_after_a_hit:
            return picture("chart multi-card", game)
        rows = {spot.cell.row for spot, _ in self._spots(chart)}
        if letters := {_LETTERS[focus] for focus in self.focus if focus in _LETTERS}:
            rows = {row for row in rows if letters & {code[0] for code in chart.row(row)}} or rows
        return [ChartRules(short_rules(chart, sorted(rows, key=ROWS.index)))]

    def answer_key(self, game: Game) -> dict[str, str]:
        chart = game.chart()
        codes = {str(spot.cell): chart.codes[spot.cell] for spot, _ in self._spots(chart)}
        return {cell: code[-1].upper() for cell, code in codes.items()} if self._is_after_a_hit else codes

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        return {"cells": item}

    def deal(self, game: Game, seed: str) -> Questions:
        shoe, chance, chart = game.shoe(seed), random.Random(f"{seed}/cells"), game.chart()
        weights = dict(self._spots(chart))
        recent: deque[_Spot] = deque(maxlen=min(sum(weight >= 0.3 for weight in weights.values()) // 2, 30))
        while True:
            fresh = [spot for spot in weights if spot not in recent] or list(weights)
            spot = chance.choices(fresh, [weights[each] for each in fresh])[0]
            hands = longer_hands(spot.cell, chart) if spot.multi_card else two_card_hands(spot.cell.row)
            if not hands:  # Nobody who follows the chart gets here.
                del weights[spot]
                continue
            recent.append(spot)
            question = StrategyQuestion.about(*deal_situation(shoe, hands, spot.cell.up, chance), game, chart)
            yield question.model_copy(update={"penetration": shoe.penetration})

    def _spots(self, chart: Chart) -> Iterator[tuple[_Spot, float]]:
        """What may be asked, and how often."""
        for focus in self.focus or (() if self.cells else ("hard", "soft", "pairs", "multi-card")):
            share = 0.3 if focus == "multi-card" and not self.focus else 1
            for cell in _cells_in(focus, chart):
                yield _Spot(cell, focus == "multi-card"), interest(cell, chart) * share
        for cell in self.cells:
            yield _Spot(cell, not two_card_hands(cell.row)), 1


def _skills_of(play: Play, cell: Cell) -> list[Subskill]:
    """Fear of busting is the commonest habit, and the safe hits would outweigh it."""
    risks_a_bust = play is Play.HIT and cell.row in HARD_ROWS and int(cell.row[1:]) >= 12
    return [*shown_by(play), *([Subskill.HITTING_STIFFS] if risks_a_bust else ())]


def _cells_in(focus: str, chart: Chart) -> list[Cell]:
    rows = SECTIONS | {"multi-card": SECTIONS["hard"] + SECTIONS["soft"]}
    cells = [Cell(row, up) for row in rows.get(focus, ROWS) if row not in NO_CHOICE for up in UPCARDS]
    if letter := _LETTERS.get(focus):
        # The cells next door are asked too, or the answer would always be the same.
        return [cell for cell in cells if any(chart.codes[near][0] == letter for near in around(cell))] or cells
    return cells


def around(cell: Cell) -> list[Cell]:
    """A cell and the four beside it in its part of the chart."""
    row, up = ROWS.index(cell.row), UPCARDS.index(cell.up)
    rows = [each for each in ROWS[max(row - 1, 0) : row + 2] if each[0] == cell.row[0]]
    return [Cell(each, cell.up) for each in rows] + [Cell(cell.row, u) for u in UPCARDS[max(up - 1, 0) : up + 2]]


def interest(cell: Cell, chart: Chart) -> float:
    """Mistakes are made at the borders between plays, and hardly ever on a hard 5 or a 20."""
    if cell.row in _TRIVIAL_ROWS and chart.codes[cell] in ("H", "S"):
        return 0.06
    return 2 if len({chart.codes[near] for near in around(cell)}) > 1 else 1
