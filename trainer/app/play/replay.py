"""A table session from history, card by card, with the right count beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.app.play.signs import Sign, table_sign
from trainer.app.play.summary import Review, review_of
from trainer.blackjack.engine.cards import Card
from trainer.errors import InputError
from trainer.practice.kinds.table.questions import Decided
from trainer.practice.kinds.table.replay import Frame, describe_count
from trainer.practice.kinds.table.scoring import is_error, table_verdict
from trainer.practice.lessons.cues import Remark
from trainer.practice.lessons.felt import Felt
from trainer.runner.summary import read_replay
from trainer.text.spellings import format_count


class ReplayFrame(NamedTuple):
    """It shows an answer, with its `verdict` and `review`, or else the `tags` of the cards just seen."""

    felt: Felt
    counts: str
    where: str
    error: str  # Which of the session's errors it is, if it is one.
    note: str
    tags: Sequence[tuple[Card, str]] = ()
    verdict: Remark | None = None
    review: Review | None = None


@dataclass(frozen=True)
class Replay:
    session: int
    title: str
    game: str
    sign: Sign
    frames: int
    rounds: Sequence[int]  # The place of each one's first frame.
    errors: Sequence[int]
    _frames: Sequence[Frame]

    def frame(self, place: int) -> ReplayFrame:
        if place not in range(self.frames):
            raise InputError(f"this session has nothing at place {place}")
        frame = self._frames[place]
        count = describe_count(frame.running_count, frame.unseen, frame.aces_seen, frame.game)
        where = f"Shoe {frame.record.opening.shoe} · round {frame.record.opening.number}"
        error = f"Error {self.errors.index(place) + 1} of {len(self.errors)}" if place in self.errors else ""
        if result := frame.result:
            finding = result.question.finding if isinstance(result.question, Decided) else ""
            verdict = Remark(table_verdict(result), not is_error(result))
            return ReplayFrame(frame.felt(), count, where, error, finding, verdict=verdict, review=review_of(result))
        tags = [(card, format_count(frame.game.system.tag(card))) for card in frame.record.steps[frame.steps - 1].cards]
        has_left = place == self.frames - 1 and not frame.record.finished
        note = "You left here, and the round was called off." if has_left else ""
        return ReplayFrame(frame.felt(), count, where, error, note, tags)


def open_replay(session_id: int) -> Replay:
    title, frames = read_replay(session_id)
    game = frames[0].game
    rounds = [place for place, frame in enumerate(frames) if not place or frame.record is not frames[place - 1].record]
    errors = [place for place, frame in enumerate(frames) if frame.result and is_error(frame.result)]
    return Replay(session_id, title, game.describe(), table_sign(game), len(frames), rounds, errors, frames)
