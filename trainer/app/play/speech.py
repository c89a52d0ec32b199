"""What the page says aloud in an eyes-free drill, in the words of the recorded drills."""

from fractions import Fraction

from trainer.app.calls import Access, page_call
from trainer.practice.audio.vocabulary import VOCABULARY, file_name
from trainer.practice.audio.words import card_words, count_words, number_words
from trainer.practice.kinds.running_count import AceCountQuestion, RunningCountLesson, RunningCountQuestion
from trainer.practice.lessons.cues import Announce, Ask, Cue, Flashes, Verdict
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.sessions import Session


@page_call(Access.ALWAYS)
def clips() -> dict[str, str]:
    """Each word's file."""
    return {word: f"clips/{file_name(word)}" for word in VOCABULARY}


def speech_for(cue: Cue | None, session: Session) -> list[list[str]]:
    """The words for each of a run's flashes, or for the whole of another cue. Empty if it is not spoken."""
    if not isinstance(session, DrillSession):
        return []
    lesson, system = session.part.lesson, session.game.system
    is_spoken = isinstance(lesson, RunningCountLesson) and lesson.spoken
    match cue, session.question:
        case Flashes(flashes, spoken=True), _:
            return [[word for card in flash.cards for word in card_words(card, system)] for flash in flashes]
        case Announce(), RunningCountQuestion(spoken=True, start=start, out_of_place=out_of_place):
            return [[*([] if out_of_place else ["shuffle"]), "start at", *count_words(start)]]
        case Ask(), RunningCountQuestion(spoken=True):
            return [["running count"]]
        case Verdict(), RunningCountQuestion(spoken=True, answer=Fraction() as count):
            return [["answer", *count_words(count)]]
        case Ask(), AceCountQuestion() if is_spoken:
            return [["aces seen"]]
        case Verdict(), AceCountQuestion(answer=aces) if is_spoken:
            return [["answer", *number_words(aces)]]
    return []
