"""A stored table session as frames to step through, each with the right count."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.counting.true_count import decks_left
from trainer.game.game import Game
from trainer.practice.kinds.table.questions import AtTable
from trainer.practice.lessons.felt import OTHER, Do, Felt, RoundRecord
from trainer.practice.lessons.questions import Result
from trainer.text.spellings import format_count, format_number


class Frame(NamedTuple):
    """The table after `steps` of a round's steps, and the answer given then, if one was."""

    record: RoundRecord
    steps: int
    running_count: Fraction
    unseen: int
    aces_seen: int
    game: Game
    result: Result | None = None

    def felt(self) -> Felt:
        felt = Felt(self.record.opening)
        for step in self.record.steps[: self.steps]:
            felt.apply(step)
        upcoming = self.record.steps[self.steps : self.steps + 1]
        if self.result and upcoming and upcoming[0].do is Do.PLAY:
            felt.turn = upcoming[0].seat, upcoming[0].hand
        return felt


def describe_count(running_count: Fraction, unseen: int, aces_seen: int, game: Game) -> str:
    words = f"Running count {format_count(running_count)}"
    if not game.system.is_balanced:
        return words
    decks = decks_left(unseen, game.resolution)
    true = game.count_with(running_count, decks).deciding
    if game.ace_side_count:
        betting = game.betting_count_with(running_count, decks, aces_seen).deciding
        counts = f"true {format_count(true)} · betting {format_count(betting)}"
        return f"{words} · aces {aces_seen} · decks left {format_number(decks)} · {counts}"
    return f"{words} · decks left {format_number(decks)} · true count {format_count(true)}"


def frames_of(records: Sequence[RoundRecord], results: Sequence[Result], game: Game) -> list[Frame]:
    answers: dict[tuple[int, int], list[Result]] = defaultdict(list)
    for result in results:
        if isinstance(result.question, AtTable):
            answers[result.question.round, result.question.step].append(result)
    frames, counter, shoe, last = [], game.counter(), 0, 0
    for record in records:
        if record.opening.shoe != shoe and record.opening.dealt <= game.burn:
            shoe = record.opening.shoe
            counter.restart()
        elif record.opening.number != last + 1:
            continue  # After a round that is missing, the count is unknown until the next shoe.
        last = record.opening.number
        for number, step in enumerate([None, *record.steps]):
            if step:
                step.show_to(counter)
            frame = Frame(record, number, counter.running_count, counter.unseen, counter.aces_seen, game)
            if given := answers.get((record.opening.number, number)):
                frames += [frame._replace(result=result) for result in given]
            elif step and not _passes_unseen(record, number):
                frames.append(frame)
    return frames


def _passes_unseen(record: RoundRecord, number: int) -> bool:
    """The others' bets go down together, and so do the payouts."""
    step, upcoming = record.steps[number - 1], record.steps[number : number + 1]
    if step.do is Do.PAY:
        return bool(upcoming) and upcoming[0].do is Do.PAY
    return (step.do is Do.BET and step.words == OTHER) or (step.do is Do.SAY and not step.words)
