"""Learn mode's two rules: new subjects come a few at a time, and the aid fades as answers come right."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from trainer.game.game import Game
from trainer.practice.lessons.questions import Aid, Question
from trainer.practice.lessons.scenes import Block, Scene

NEW_AT_A_TIME = 3
_SHARE_WHEN_NEW = 2 / 3  # Of a subject's questions. The rest come mixed with all the others at the end.


def few_at_a_time(dealt: Iterable[Question], game: Game) -> list[Question]:
    """The same questions, regrouped. Those that have no subject keep their order, after all the rest."""
    questions, by_subject = list(dealt), defaultdict(list)
    for place, question in enumerate(questions):
        if subject := question.subject(game):
            by_subject[subject].append(place)
    firsts = [places[: math.ceil(len(places) * _SHARE_WHEN_NEW)] for places in by_subject.values()]
    order: list[int] = []
    if len(firsts) > NEW_AT_A_TIME:
        for start in range(0, len(firsts), NEW_AT_A_TIME):
            order += [place for turn in zip_longest(*firsts[start : start + NEW_AT_A_TIME]) for place in turn]
    return [questions[place] for place in dict.fromkeys([*order, *range(len(questions))]) if place is not None]


class FadingAid:
    """Keeps each subject's run of right answers. A miss, or an answer that needed a hint, ends the run."""

    def __init__(self) -> None:
        self.blocks: Sequence[Block] = ()
        self._runs: Counter[tuple[str, str]] = Counter()
        self._asking: tuple[Question, Game] | None = None

    def begin(self, question: Question, game: Game) -> Scene:
        """Put the aid up for a question, and return its scene with nothing in it timed."""
        self._asking, self._has_hinted = (question, game), False
        self._subject = question.kind, question.subject(game)
        level = Aid(min(self._runs[self._subject] // question.fades_after, Aid.NONE))
        self.blocks = () if level is Aid.NONE else question.aid(level, game)
        scene = question.scene(game) if level is Aid.NONE else question.aided_scene(level, game)
        without_lulls = (flash for flash in scene.flashes if flash.cards or flash.seconds is None)
        return replace(scene, flashes=tuple(replace(flash, seconds=None) for flash in without_lulls))

    def hint(self) -> None:
        if self._asking:
            question, game = self._asking
            self.blocks, self._has_hinted = question.hint(game), True

    def end(self, *, correct: bool) -> None:
        self._runs[self._subject] = self._runs[self._subject] + 1 if correct and not self._has_hinted else 0
        self._asking = None
