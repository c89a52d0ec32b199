"""What the page says aloud in an eyes-free drill, in the words of the recorded drills."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from trainer.app.calls import Access, page_call
from trainer.app.user import current_settings
from trainer.practice.audio.vocabulary import HOW_TO_ADD_A_HALF, HOW_TO_SWIPE, VOCABULARY, file_name
from trainer.practice.audio.words import card_words, count_words, number_words
from trainer.practice.kinds.running_count import AceCountQuestion, RunningCountLesson, RunningCountQuestion
from trainer.practice.lessons.cues import Announce, Ask, Cue, Flashes, Verdict
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.sessions import Session


@page_call(Access.ALWAYS)
def clips() -> dict[str, str]:
    """Each word's file."""
    return {word: f"clips/{file_name(word)}" for word in VOCABULARY}


@page_call(Access.ALWAYS)
def spoken_count(count: Annotated[float, Field(ge=-999, le=999, multiple_of=0.25)]) -> list[str]:
    """To say back what the user has given so far."""
    return count_words(Fraction(count))


@page_call(Access.ALWAYS)
def how_to_swipe() -> list[str]:
    has_halves = any(tag.denominator > 1 for tag in current_settings().game().system.tags.values())
    return [*HOW_TO_SWIPE[:-1], *[HOW_TO_ADD_A_HALF] * has_halves, HOW_TO_SWIPE[-1]]


def speech_for(cue: Cue | None, session: Session) -> list[list[str]]:
    """The words for each of a run's flashes, for any other cue, or for the end. Empty if it is not spoken."""
    if not isinstance(session, DrillSession):
        return []
    lesson, system = session.part.lesson, session.game.system
    is_spoken = isinstance(lesson, RunningCountLesson) and lesson.spoken
    match cue, session.question:
        case None, _ if is_spoken and session.results:
            return [_ending(session)]
        case Flashes(flashes, spoken=True), _:
            return [[word for card in flash.cards for word in card_words(card, system)] for flash in flashes]
        case Announce(), RunningCountQuestion(spoken=True, start=start, out_of_place=out_of_place):
            return [[*([] if out_of_place else ["shuffle"]), "start at", *count_words(start)]]
        case Ask(), RunningCountQuestion(spoken=True):
            return [["running count"]]
        case Verdict(correct=True), _ if is_spoken:
            return [["correct"]]
        case Verdict(), RunningCountQuestion(spoken=True, answer=Fraction() as count):
            return [["wrong", "answer", *count_words(count)]]
        case Ask(), AceCountQuestion() if is_spoken:
            return [["aces seen"]]
        case Verdict(), AceCountQuestion(answer=aces) if is_spoken:
            return [["wrong", "answer", *number_words(aces)]]
    return []


def _ending(session: DrillSession) -> list[str]:
    card = session.scorecard(finished=len(session.results) >= session.planned)
    outcome = ["passed" if card.passed else "not passed"] if session.variant and card.finished else []
    return ["the end", *number_words(card.correct), "out of", *number_words(card.out_of), *outcome]
