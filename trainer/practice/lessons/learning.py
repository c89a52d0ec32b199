"""Learn mode's two rules: new subjects come a few at a time, and the aid fades as answers come right."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from trainer.game.game import Game
from trainer.practice.lessons.questions import Aid, Question
from trainer.practice.lessons.scenes import Block, Scene

NEW_AT_A_TIME = 3
_SHARE_WHEN_NEW = 2 / 3  # Of a subject's questions. The rest come mixed with all the others at the end.


def few_at_a_time(questions: Sequence[Question], game: Game) -> list[Question]:
    """The same questions, regrouped. Those that have no subject keep their order, after all the rest."""
    by_subject: dict[str, list[int]] = {}
    for place, question in enumerate(questions):
        if subject := question.subject(game):
            by_subject.setdefault(subject, []).append(place)
    firsts = [places[: math.ceil(len(places) * _SHARE_WHEN_NEW)] for places in by_subject.values()]
    order: list[int] = []
    if len(firsts) > NEW_AT_A_TIME:
        for start in range(0, len(firsts), NEW_AT_A_TIME):
            in_turn = chain.from_iterable(zip_longest(*firsts[start : start + NEW_AT_A_TIME]))
            order += [place for place in in_turn if place is not None]
    order += sorted(set(range(len(questions))) - set(order))
    return [questions[place] for place in order]


class FadingAid:
    """Keeps each subject's run of right answers. A miss, or an answer that needed a hint, ends the run."""

    def __init__(self) -> None:
        self.blocks: Sequence[Block] = ()
        self._runs: Counter[tuple[str, str]] = Counter()
        self._asking: tuple[Question, Game] | None = None
        self._has_hinted = False

    def begin(self, question: Question, game: Game) -> Scene:
        """Put the aid up for a question, and return its scene with nothing in it timed."""
        self._asking, self._has_hinted = (question, game), False
        level = Aid(min(self._runs[question.kind, question.subject(game)] // question.fades_after, Aid.NONE))
        self.blocks = () if level is Aid.NONE else question.aid(level, game)
        scene = question.scene(game) if level is Aid.NONE else question.aided_scene(level, game)
        without_lulls = (flash for flash in scene.flashes if flash.cards or flash.seconds is None)
        return replace(scene, flashes=tuple(replace(flash, seconds=None) for flash in without_lulls))

    def hint(self) -> None:
        if self._asking:
            question, game = self._asking
            self.blocks, self._has_hinted = question.hint(game), True

    def end(self, *, correct: bool) -> None:
        assert self._asking
        question, game = self._asking
        subject = question.kind, question.subject(game)
        self._runs[subject] = self._runs[subject] + 1 if correct and not self._has_hinted else 0
        self._asking = None
