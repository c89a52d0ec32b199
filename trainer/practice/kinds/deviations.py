"""Index plays: when the count overrules the chart."""

import random
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.cards import ACE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.strategy.average_shoe import values_at_count
from trainer.blackjack.strategy.chart import UPCARDS, Cell, Chart, cell_of, plays_of
from trainer.blackjack.strategy.indices import CellField, Index, IndexSet, Threshold
from trainer.blackjack.strategy.key import right_play
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.practice.kinds.basic_strategy import NEAR_ENOUGH, Cells
from trainer.practice.kinds.common.reasons import price
from trainer.practice.kinds.common.situations import HandQuestion, deal_situation, longer_hands, two_card_hands
from trainer.practice.lessons.lesson import Lesson, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Choice, Grade, Result, play_choices
from trainer.practice.lessons.scenes import Block, ChartRow, PlayValues, Record, Scene
from trainer.practice.lessons.subskills import Subskill, shown_by
from trainer.practice.lessons.teaching.pictures import index_rows
from trainer.progress import Progress
from trainer.text.models import Flag, Number, Share, Whole, between, one_of
from trainer.text.spellings import format_count

INSURANCE = "insurance"
_OFFER = (Play.INSURE, Play.DECLINE)
# On the index and just under it are where a half-remembered index shows.
_OFFSETS = (-3, -2, -1, -1, -1, 0, 0, 0, 1, 2)
_DECOY_ROWS = ("H8", "H9", "H10", "H12", "H13", "H14", "H15", "H16", "S18", "S19", "P9", "PT")


def _heading(cell: Cell | None) -> str:
    return cell.heading() if cell else "Insurance"


def _bet_when_playing(game: Game, count: Fraction) -> Fraction:
    """A count can fall during a round to where the ramp would sit out, and the smallest bet is then out."""
    return game.bet_at(count) or game.limits.minimum


class DeviationQuestion(HandQuestion):
    kind = skill = "deviations"
    fades_after = 1

    answer: Play
    legal: tuple[Play, ...]
    true_count: Number | None = None  # None for an unbalanced system.
    running_count: Number | None = None  # Shown only where the index reads it.
    cell: CellField | None = None  # None for insurance.
    row: tuple[str, ...] = ()
    rule: str = ""  # The index in words; empty for a decoy.
    values: dict[Play, float] = {}  # In the average shoe at this count.

    def subskills(self, game: Game) -> list[Subskill]:
        if not self.cell:
            return shown_by(self.answer)
        by_chart = (play for play in plays_of(self.row[UPCARDS.index(self.cell.up)]) if play in self.legal)
        return shown_by(self.answer) if self.answer is next(by_chart, Play.DECLINE) else [Subskill.DEVIATING]

    @property
    def prompt(self) -> str:
        return "Your play?" if self.cell else "Insurance?"

    @property
    def item(self) -> str:
        return str(self.cell or INSURANCE)

    @property
    def count(self) -> Fraction:
        return (self.running_count if self.true_count is None else self.true_count) or Fraction(0)

    def choices(self, game: Game) -> tuple[Choice, ...]:
        return play_choices(self.legal)

    def scene(self, game: Game) -> Scene:
        counts = ("True count", self.true_count), ("Running count", self.running_count)
        figures = tuple((label, format_count(count)) for label, count in counts if count is not None)
        return replace(super().scene(game), figures=figures)

    def describe(self) -> str:
        return f"{super().describe() if self.cell else INSURANCE} at {format_count(self.count)}"

    def bet_out(self, game: Game) -> Fraction:
        return _bet_when_playing(game, self.count)

    def _loss(self, play: Play) -> float:
        """As a share of the bet."""
        return max(self.values[self.answer] - self.values[play], 0)

    def grade(self, given: Answer, game: Game) -> Grade:
        cost = self._loss(Play(str(given))) * float(self.bet_out(game) / game.bet) if self.values else None
        return Grade(given == self.answer, cost=cost)

    def rule_words(self) -> str:
        rule = self.rule or "no index changes the play here, so the chart holds"
        aside = "" if self.cell else " It is a bet on the hole card being a ten, so your own hand does not matter."
        return f"{_heading(self.cell)}: {rule}.{aside}"

    def subject(self, game: Game) -> str:
        return self.item if self.rule else ""

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.FULL:
            return [self.rule_words(), *(() if self.rule else self.chart_row())]
        return [f"{_heading(self.cell)} has {'an' if self.rule else 'no'} index."]

    def chart_row(self) -> list[Block]:
        return [ChartRow(self.cell, self.row)] if self.cell else []

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        words = self.rule_words()
        play, bars = Play(str(given)) if given else None, []
        if play and play is not self.answer and self.values:
            if loss := self._loss(play):
                words += f" {price(play, loss, self.bet_out(game))[:-1]}, your bet at this count."
                bars = [PlayValues(self.values, self.bet_out(game), self.answer, play)]
            else:
                words += " In the average shoe at this count that loses nothing, but here the index decides."
        return [words, *bars, *self.chart_row()]


class IndexQuestion(HandQuestion):
    kind, skill = "index", "deviations"
    fades_after = 1

    answer: Number
    cell: CellField | None = None
    at_or_above: Play
    rule: str

    @property
    def prompt(self) -> str:
        return f"{self.at_or_above.capitalize()} from what count?"

    @property
    def item(self) -> str:
        return str(self.cell or INSURANCE)

    def bet_out(self, game: Game) -> Fraction:
        return _bet_when_playing(game, self.answer)

    def describe(self) -> str:
        return f"index for {self.cell.describe() if self.cell else INSURANCE}"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [f"{_heading(self.cell)}: {self.rule}."]

    def subject(self, game: Game) -> str:
        return self.item

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.FULL:
            return self.explain(None, game)
        return [f"It is {'above zero' if self.answer > 0 else 'zero or below'}."]


class _Topic(Record):
    """An index, or insurance when that is None, with hands on which it decides the play."""

    index: Index | None
    threshold: Threshold
    hands: list[Hand]
    up: str
    rule: str


class DeviationsLesson(Lesson):
    kind = "deviations"
    skill = Skill("Deviations", slow=4, frequency=0.2, cost=0.05, batch=2, from_memory=True)
    depends_on = ("rules", "overrides", "system", "indices")
    askable = (Subskill.DEVIATING, Subskill.INSURING)
    may_skip_questions = True

    mode: Annotated[str, one_of(("play", "index"), "mode")] = Field(
        "play", description="play asks for the play at a count; index asks for the index itself."
    )
    top: Annotated[Whole, between(0, 1000)] = Field(
        17, description="How many of the set's most valuable plays to ask, not counting insurance and surrenders."
    )
    insurance: Flag = Field(True, description="Ask about insurance.")
    surrenders: Annotated[Whole, between(0, 1000)] = Field(
        4, description="How many of the set's surrender plays to ask, where the table offers surrender."
    )
    cells: Cells = Field((), description="Ask only these cells' indices, such as H16 v T, H12 v 3.")
    decoys: Share = Field(Fraction(1, 5), description="The share of hands that have no index, where the chart holds.")

    @property
    def is_about_surrender(self) -> bool:
        return not (self.top or self.insurance or self.cells)

    def unsuitable(self, game: Game) -> str:
        if game.indices == "none":
            return "This lesson drills indices, and the index set is none."
        if not (self.top or self.surrenders or self.insurance or self.cells):
            return "This lesson has nothing to ask: top and surrenders are 0, insurance is off, and it names no cells."
        offered = self.insurance and game.rules.offers_insurance(ACE)
        if not (self.top or self.cells or offered or (self.surrenders and game.rules.offers_surrender(10))):
            return f"This lesson is about {'insurance' if self.insurance else 'surrender'}, which {game.rules} lacks."
        return ""

    def prepare(self, game: Game, progress: Progress | None) -> str:
        indices, notice = game.index_choice(progress)  # First, since its progress includes the chart's.
        chart = game.chart(progress)
        if not indices or not self._topics(chart, indices):
            raise InputError(f"The index set has none of this lesson's plays for {game.rules}.")
        return notice

    def reference(self, game: Game) -> list[str]:
        indices = game.index_choice().indices
        return [f"Source: {indices.source}"] if indices else []

    def usual_pictures(self, game: Game) -> list[Block]:
        if not (indices := game.index_choice().indices):
            return []
        topics = self._topics(game.chart(), indices)
        insurance = next((topic.threshold for topic in topics if not topic.index), None)
        return [index_rows(game, indices.name, [topic.index for topic in topics if topic.index], insurance)]

    def answer_key(self, game: Game) -> dict[str, str]:
        indices, rules = game.index_choice().indices, {"": game.system.describe_tags()}
        for topic in self._topics(game.chart(), indices) if indices else ():
            item = str(topic.index.cell) if topic.index else INSURANCE
            rules[item] = rules.get(item, "") + topic.rule
        return rules

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        return {"decoys": "0"} | ({"top": "0", "surrenders": "0"} if item == INSURANCE else {"cells": item})

    def deal(self, game: Game, seed: str) -> Questions:
        shoe, chance, chart = game.shoe(seed), random.Random(f"{seed}/plays"), game.chart()
        indices = game.index_choice().indices
        assert indices  # `prepare` has checked.
        topics = self._topics(chart, indices)
        decoys = [Cell(row, up) for row in _DECOY_ROWS for up in UPCARDS if not indices.for_cell(Cell(row, up))]
        while True:
            for topic in chance.sample(topics, len(topics)):
                if self.mode == "index":
                    hand, up = deal_situation(shoe, topic.hands, topic.up, chance)
                    yield IndexQuestion(
                        answer=Fraction(topic.threshold.count), hand=hand.cards, up=up, rule=topic.rule,
                        cell=topic.index.cell if topic.index else None,
                        at_or_above=topic.index.at_or_above if topic.index else Play.INSURE,
                    )  # fmt: skip
                    continue
                while decoys and chance.random() < self.decoys:
                    cell, count = chance.choice(decoys), _count_near(chance.choice(topics).threshold, chance)
                    hand, up = deal_situation(shoe, two_card_hands(cell.row), cell.up, chance)
                    # A set leaves out lesser plays, and a decoy must not punish one of those.
                    decoy = _ask(hand, up, count, game, chart, indices)
                    if decoy.values[decoy.answer] >= max(decoy.values.values()) - NEAR_ENOUGH:
                        yield decoy
                hand, up = deal_situation(shoe, topic.hands, topic.up, chance)
                count = _count_near(topic.threshold, chance)
                yield _ask(hand, up, count, game, chart, indices, insurance=None if topic.index else topic)

    def _topics(self, chart: Chart, indices: IndexSet) -> list[_Topic]:
        topics = []
        if self.insurance and not self.cells and indices.insurance and chart.rules.offers_insurance(ACE):
            hands = [hand for row in ("H12", "H16", "H19", "PT") for hand in two_card_hands(row)]
            rule = f"insure at {indices.insurance} or more, otherwise decline"
            topics.append(_Topic(None, indices.insurance, hands, "A", rule))
        room = {False: self.top, True: self.surrenders}
        for index in indices.plays:
            surrender = Play.SURRENDER in index.plays
            wanted = index.cell in self.cells if self.cells else room[surrender] > 0
            if wanted and (hands := _hands_decided_by(index, chart, indices)):
                topics.append(_Topic(index, index.index, hands, index.cell.up, index.describe()))
                room[surrender] -= 1
        return topics


def _hands_decided_by(index: Index, chart: Chart, indices: IndexSet) -> list[Hand]:
    """Two-card hands if they will do. Where surrender outranks a stand index, it takes a third card to reach it."""
    up, at = Card(index.cell.up), Fraction(index.index.count)
    sides = Count(at + 1, at), Count(at - 1, at - 1)

    def decides(hand: Hand) -> bool:
        above, below = (right_play(chart, hand, up, None, indices, count) for count in sides)
        return above.play is not below.play and index in (above.index, below.index)

    if (hands := two_card_hands(index.cell.row)) and decides(hands[0]):
        return hands
    hands = longer_hands(index.cell, chart)
    return hands if hands and decides(hands[0]) else []


def _count_near(threshold: Threshold, chance: random.Random) -> Count:
    # Under any rounding a running count of -1, 0 or +1 goes with a true count that it could have.
    count = Fraction(chance.randint(-1, 1) if threshold.sign else threshold.count + chance.choice(_OFFSETS))
    return Count(count, count)


def _ask(
    hand: Hand, up: Card, count: Count, game: Game, chart: Chart, indices: IndexSet, insurance: _Topic | None = None
) -> DeviationQuestion:
    legal = _OFFER if insurance else legal_plays(hand, up, game.rules)
    key = right_play(chart, hand, up, legal, indices, count)
    cell = None if insurance else key.index.cell if key.index else cell_of(hand, up, legal)
    rules = [index for index in indices.for_cell(cell) if set(index.plays) <= set(legal)] if cell else []
    rules.sort(key=lambda index: Play.SURRENDER not in index.plays)
    words = "; without surrender, " if rules and Play.SURRENDER in rules[0].plays else "; "
    rule = insurance.rule if insurance else words.join(index.describe() for index in rules)
    if key.play is Play.SURRENDER and rules and not key.index:
        rule = f"surrender, which outranks the index ({rule})"
    by_running = not game.system.is_balanced or any(index.index.sign for index in rules)
    values = values_at_count(hand, up, legal, game.rules, game.system, game.rounding, game.resolution, count.deciding)
    return DeviationQuestion(
        values={play: round(value, 6) for play, value in values.items()},
        answer=key.play, hand=hand.cards, up=up, legal=legal, cell=cell, rule=rule,
        row=chart.row(cell.row) if cell else (),
        true_count=count.deciding if game.system.is_balanced else None,
        running_count=count.running if by_running else None,
    )  # fmt: skip
