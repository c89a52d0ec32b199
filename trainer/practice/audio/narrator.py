"""A lesson's questions read aloud: each one, a pause to answer, and then its key."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.blackjack.engine.cards import Card
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.practice.audio.track import Track, check_length
from trainer.practice.audio.vocabulary import RANK_WORDS
from trainer.practice.audio.words import card_words, count_words, number_words
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson, StrategyQuestion
from trainer.practice.kinds.card_values import CardValueQuestion, CardValuesLesson
from trainer.practice.kinds.countdown import CountdownLesson
from trainer.practice.kinds.running_count import AceCountQuestion, CountQuestion, RunningCountLesson
from trainer.practice.kinds.true_count import TrueCountLesson, TrueCountQuestion, decks_figure
from trainer.practice.lessons.drills import Part
from trainer.practice.lessons.lesson import Lesson
from trainer.practice.lessons.questions import Question

# In seconds.
USUAL_PACE = 1.0  # For a card, where the lesson waits for a key press.
LONGEST_PAUSE = 5.0  # A lesson's time to answer is a limit, and most of a long one would be dead air.
BREATH = 0.3
BETWEEN_QUESTIONS = 1.2


def check_speakable(lesson: Lesson) -> None:
    """Refuse what can be refused before any cards are dealt."""
    if not all(map(_works_by_ear, lesson.steps())):
        raise InputError("this lesson cannot be done by ear; for --audio, try eyes-free, card-tags or hard-totals")
    check_length(lesson.planned * BETWEEN_QUESTIONS)


def _works_by_ear(lesson: Lesson) -> bool:
    if isinstance(lesson, CountdownLesson):
        return not lesson.real_deck
    if isinstance(lesson, TrueCountLesson):
        return lesson.show == "decks" and not lesson.ace_side_count
    return isinstance(lesson, RunningCountLesson | CardValuesLesson | BasicStrategyLesson)


class Narrator:
    def __init__(self) -> None:
        self.track = Track()
        self._cards = 0
        self._seconds_wanted = self._seconds_added = 0.0
        # A car's or a headset's speaker may take a moment to wake.
        self.track.wait(BETWEEN_QUESTIONS)

    def ask(self, question: Question, part: Part) -> None:
        self._put(question, part)
        self.track.wait(min(part.answer_time or LONGEST_PAUSE, LONGEST_PAUSE))
        key, words = question.answer, count_words if question.is_signed else number_words
        self.track.say(["answer", *(words(key) if isinstance(key, Fraction) else [str(key)])])
        self.track.wait(BETWEEN_QUESTIONS)

    def finish(self) -> None:
        self.track.say(["the end"])

    @property
    def slowing(self) -> str:
        """What to tell the user if the words did not fit the lesson's pace, or ""."""
        if not self._seconds_added:
            return ""
        wanted, added = self._seconds_wanted / self._cards, self._seconds_added / self._cards
        if added < 0.01:
            return "A few cards were slowed, so that the words do not overlap."
        return f"The pace was slowed from {wanted:.2f}s to {wanted + added:.2f}s a card, so that words do not overlap."

    def _put(self, question: Question, part: Part) -> None:
        game = part.game
        match question:
            case CountQuestion():
                self._count(question, part)
            case AceCountQuestion():
                self._phrases(["aces seen"])
            case CardValueQuestion():
                self._phrases(*(card_words(card, game.system) for card in question.cards))
            case TrueCountQuestion():
                label, left = decks_figure(question.unseen, game)
                running = ["running count", *count_words(question.running_count)]
                self._phrases(running, [label.lower(), *number_words(Fraction(left))], ["true count"])
            case StrategyQuestion():
                # The only note on a hand is that early surrender is open.
                if question.scene(game).note:
                    self._phrases(["early", "surrender"])
                hand = ([RANK_WORDS[card.rank]] for card in question.hand)
                self._phrases(*hand, ["against", RANK_WORDS[question.up.rank]])
            case _:
                raise TypeError(f"a {question.kind} question has no spoken form")

    def _phrases(self, *phrases: Sequence[str]) -> None:
        for words in phrases:
            self.track.say(words)
            self.track.wait(BREATH)

    def _count(self, question: CountQuestion, part: Part) -> None:
        if question.shuffled:
            self._phrases(["shuffle"], ["start at", *count_words(question.start)])
            self.track.wait(BETWEEN_QUESTIONS)
        # Where the lesson waits for a key, a countdown goes at the speed that passes it.
        speed = part.lesson.marks.speed if part.lesson and question.on_stopwatch else None
        pace = speed / len(question.cards) if speed else USUAL_PACE
        for flash in question.scene_flashes():
            self._flash(flash.cards, flash.seconds or pace * len(flash.cards), part.game)
        self._phrases(["running count"])

    def _flash(self, cards: Sequence[Card], seconds: float, game: Game) -> None:
        """It lasts `seconds`, or as long as its words do if that is longer."""
        start = self.track.seconds
        self.track.say(word for card in cards for word in card_words(card, game.system))
        spare = seconds - (self.track.seconds - start)
        self.track.wait(max(spare, 0))
        if cards:
            self._cards += len(cards)
            self._seconds_wanted += seconds
            self._seconds_added += max(-spare, 0)
