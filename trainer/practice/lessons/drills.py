"""A session of questions from one or more parts. Every kind but the full table is played as one."""

import random
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, ClassVar, Self

from trainer.errors import InputError
from trainer.game.game import Game
from trainer.options import STAGES, stage_name
from trainer.practice.lessons.cues import Announce, Ask, Cues, Flashes, Form, Mode, Page, Remark, Verdict, work
from trainer.practice.lessons.learning import FadingAid, few_at_a_time
from trainer.practice.lessons.lesson import Conditions, Lesson, Questions
from trainer.practice.lessons.marks import Marks
from trainer.practice.lessons.pages import lesson_page, paragraphs, teaching
from trainer.practice.lessons.questions import Answer, Grade, Question, Reply, Result
from trainer.practice.lessons.scenes import Agenda, AgendaItem, Block, Scene
from trainer.practice.lessons.scorecard import Scorecard
from trainer.practice.lessons.sessions import Session, new_seed
from trainer.practice.lessons.subskills import Subskill
from trainer.progress import Progress, in_parts
from trainer.settings.model import Settings
from trainer.text.spellings import counted

RETRY_GAP = 4  # Questions between a miss and its return, so that the answer is recalled and not echoed.
_MOST_EXTRA = 20  # A short test may run over by this many questions, and a longer one by its own length.
_SHARE_SOUGHT, _MOST_SKIPPED = 0.6, 200  # Of the extra questions, and in looking for one.
RIGHT_SECONDS, NOTE_SECONDS, ANNOUNCEMENT_SECONDS = 0.35, 0.8, 1.6
_STOPWATCH_SECONDS = 2.5  # To read the time that a countdown took.


def _in_order(questions: Iterable[Question]) -> Questions:
    for question in questions:  # noqa: UP028  A list's iterator cannot be sent to.
        yield question


@dataclass
class Part:
    """A run of questions in one game. `reason` tells the user why it is in the session."""

    title: str
    game: Game
    planned: int
    questions: Questions
    answer_time: float | None = None
    lesson: Lesson | None = None
    reason: str = ""
    is_learning: bool = False
    results: list[Result] = field(default_factory=list)

    @classmethod
    def of(cls, lesson: Lesson, game: Game, seed: int | str) -> "Part":
        return cls(lesson.title, game, lesson.planned, lesson.deal(game, str(seed)), lesson.answer_time, lesson)

    def next_showing(self, skills: Collection[Subskill]) -> Question:
        """The next question, or the next that calls for one of these skills if the kind lets any be skipped."""
        question = self.questions.send(self.results[-1].grade.correct)
        for _ in range(_MOST_SKIPPED if skills and self.lesson and self.lesson.may_skip_questions else 0):
            if set(skills) & set(question.subskills(self.game)):
                break
            question = next(self.questions)
        return question


@dataclass(kw_only=True)
class DrillSession(Session):
    introduces_parts: ClassVar[bool] = True  # With a page before each that has a title.

    parts: list[Part]
    lesson: Lesson | None = None  # Without one, every miss comes back.
    settings: Settings | None = None  # Without them, the game gets no warning.
    notices: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._retries: deque[tuple[int, Part, Question]] = deque()
        self._retried = 0
        self._is_retry = False
        self._order = self._ask()
        self._aid = FadingAid()
        self.part = self.parts[0]
        self.question: Question | None = None  # The one that the cues are about.

    @classmethod
    def of(cls, lesson_id: str, lesson: Lesson, settings: Settings, seed: int | None = None) -> Self:
        seed = new_seed() if seed is None else seed
        steps = lesson.steps()
        parts, left_out = [], []
        for number, step in enumerate(steps):
            game = step.game(settings)
            if reason := step.unsuitable(game):
                left_out.append(reason if len(steps) == 1 else f"{step.title} is left out. {reason}")
            else:
                parts.append(Part.of(step, game, f"{seed}/{number}"))
        if not parts:
            raise InputError(" ".join(left_out))
        return cls(
            lesson_id=lesson_id,
            title=lesson.title,
            drill=lesson.drill,
            seed=seed,
            marks=lesson.marks,
            variant=lesson.variant(settings),
            game=parts[0].game,
            time_limit=lesson.time_limit,
            parts=parts,
            lesson=lesson,
            settings=lesson.table(settings),
            notices=left_out,
        )

    @classmethod
    def of_parts(cls, lesson_id: str, title: str, parts: Iterable[Part], seed: int = 0, **more: Any) -> Self:
        """A session put together for this user. It has no personal best, and its misses come back."""
        if not (parts := [part for part in parts if part.planned]):
            raise InputError("There is nothing here to drill.")
        return cls(lesson_id=lesson_id, title=title, seed=seed, game=parts[0].game, parts=parts, **more)

    @classmethod
    def of_misses(cls, results: Iterable[Result]) -> Self:
        misses = ((result.question.standalone(), result.game) for result in results if not result.grade.correct)
        parts = [Part("", game, 1, _in_order([question])) for question, game in misses if question]
        random.Random(len(parts)).shuffle(parts)  # Or the answers could be remembered as a run.
        return cls.of_parts("misses", "Your misses", parts)

    # How it stands

    @property
    def planned(self) -> int:
        return sum(part.planned for part in self.parts) + self._retried

    @property
    def conditions(self) -> Conditions:
        is_adaptive = any(part.lesson.conditions.adaptive for part in self.parts if part.lesson)
        return Conditions(learning=self.is_learning, adaptive=is_adaptive)

    @property
    def modes(self) -> Sequence[Mode]:
        return super().modes if self.lesson and self.lesson.can_be_learnt else ()

    def choose_mode(self, reply: Reply) -> None:
        super().choose_mode(reply)
        for part in self.parts:
            part.is_learning |= self.is_learning

    @property
    def has_clock(self) -> bool:
        return not self.part.is_learning

    @property
    def gives_hints(self) -> bool:
        return self.part.is_learning

    def hint(self) -> Remark:
        self._aid.hint()
        return Remark("")

    def aid(self) -> Sequence[Block]:
        return self._aid.blocks if self.part.is_learning else ()

    @property
    def streak(self) -> int:
        misses = (place for place, result in enumerate(reversed(self.results)) if not result.grade.correct)
        return next(misses, len(self.results))

    @property
    def misses(self) -> int:
        return sum(not result.grade.correct for result in self.results)

    @property
    def _is_over(self) -> bool:
        most = None if self.is_learning or not self.lesson else self.lesson.stop_at_misses
        return self.time_left <= 0 or (most is not None and self.misses >= most)

    @property
    def progress(self) -> float | None:
        return len(self.results) / self.planned

    def figures(self) -> Sequence[tuple[str, str]]:
        return ("", f"{len(self.results)}/{self.planned}"), ("Streak", str(self.streak))

    def placed_stage(self) -> str | None:
        """The stage of the first part that missed the mark, or the one after the last."""
        if not (self.lesson and self.lesson.is_placement):
            return None
        stage = STAGES[0]
        for part in self.parts:
            if part.lesson and part.lesson.stage in STAGES:
                stage = part.lesson.stage
            if not Scorecard.of(part.results, part.planned, self.marks, finished=True).passed:
                return stage
        return STAGES[min(STAGES.index(stage) + 1, len(STAGES) - 1)]

    def scorecard(self, *, finished: bool) -> Scorecard:
        card = super().scorecard(finished=finished)
        if not (finished and self.lesson and (stage := self.lesson.skips)):
            return card
        if card.passed:
            return replace(card, notes=[f"You know this, so your course skips “{stage_name(stage)}”.", *card.notes])
        return replace(card, shortfalls=[f"Nothing is lost: “{stage_name(stage)}” will teach you this."])

    def part_scores(self) -> list[str]:
        return [f"{part.title} {sum(r.grade.correct for r in part.results)}/{part.planned}" for part in self.parts]

    # Its cues

    def play(self) -> Cues[bool]:
        yield from work(self.prepare, self.title)
        self.choose_mode((yield (yield from work(self.first_page, self.title))))
        introduced = [] if len(self.parts) > 1 else [self.part]
        while not self._is_over and (question := (yield from work(lambda _: self.next_question()))):
            self.game = self.part.game
            if not any(part is self.part for part in introduced):
                introduced.append(self.part)
                if self.part.title and self.introduces_parts:
                    yield (yield from work(self._part_page))
            if result := (yield from self._put(question)):
                yield _verdict(result)
        return True

    def first_page(self, progress: Progress | None = None) -> Page:
        if self.lesson:
            page = lesson_page(self.lesson, self.part.game, self.notices, self.modes, self.settings, progress)
        else:
            terms = counted(self.planned, "question"), "a miss comes back later"
            page = Page(self.title, (), terms, self.notices, is_first=True)
        items = [AgendaItem(part.title, part.planned, part.reason) for part in self.parts if part.title]
        if items and (len(self.parts) > 1 or not self.lesson):
            return replace(page, blocks=[*page.blocks, Agenda(items)])
        return page

    def _part_page(self, progress: Progress) -> Page:
        taught = teaching(self.part.lesson, self.game, self.settings, progress) if self.part.lesson else ()
        return Page(self.part.title, [*paragraphs(self.part.reason), *taught])

    def _put(self, question: Question) -> Cues[Result | None]:
        """Show and ask one question. None if the drill's time ran out before it could be asked."""
        self.question, is_learning = question, self.part.is_learning
        scene = self._aid.begin(question, self.game) if is_learning else question.scene(self.game)
        on_stopwatch = question.on_stopwatch and not is_learning
        self.penetration = None if scene.penetration is None else float(scene.penetration)
        if scene.announcement:
            yield Announce(scene.announcement, None if on_stopwatch else ANNOUNCEMENT_SECONDS)
        flash_seconds, pace = yield from self._flash(scene, on_stopwatch=on_stopwatch)
        if self.time_left <= 0:
            return None
        choices = question.choices(self.game)
        given, seconds = yield Ask(
            question.prompt,
            Form.CHOICE if choices and not question.is_typed else Form.NUMBER,
            view=replace(scene, announcement="", flashes=()),
            choices=choices,
            allowed=None if is_learning else self.part.answer_time,
        )
        if question.reveal_prompt and given is not None:
            question = yield from self._reveal(question)
        result = self.answer(question, given, flash_seconds if on_stopwatch else seconds, pace)
        if is_learning:
            self._aid.end(correct=result.grade.correct)
        return result

    def _flash(self, scene: Scene, *, on_stopwatch: bool) -> Cues[tuple[float, float | None]]:
        """Returns the seconds for which cards were up, and the seconds a card."""
        if not scene.flashes:
            return 0.0, None
        cards = sum(len(flash.cards) for flash in scene.flashes)
        real_cards = on_stopwatch and not cards
        reply = yield Flashes(scene.flashes, scene.scattered, on_stopwatch, spoken=scene.spoken, real_cards=real_cards)
        seconds = reply.seconds - sum(flash.seconds or 0 for flash in scene.flashes if not flash.cards)
        if self.penetration is not None:
            self.penetration += cards / self.game.cards
        return seconds, seconds / cards if cards else None

    def _reveal(self, question: Question) -> Cues[Question]:
        ask = Ask(question.reveal_prompt, Form.TEXT, hint="with spaces between them")
        while True:
            text = str((yield ask).given)
            try:
                return question.revealed(text, self.game)
            except InputError as error:
                ask = replace(ask, note=str(error), typed=text)

    # Its questions

    def prepare(self, progress: Progress | None = None) -> None:
        """The slow work of every part, done before any clock starts."""
        for part, step in zip(self.parts, in_parts(progress, len(self.parts)), strict=True):
            if part.lesson:
                notice = part.lesson.prepare(part.game, step)
                warning = part.lesson.warning(part.game, self.settings, step) if self.settings else ""
                self.notices += [each for each in (notice, warning) if each and each not in self.notices]
        if self.lesson:
            self.marks = self.lesson.marks_at(self.part.game)

    def next_question(self) -> Question | None:
        """Move on, setting `part`. None once every question has been asked."""
        return next(self._order, None)

    def answer(self, question: Question, given: Answer | None, seconds: float, pace: float | None = None) -> Result:
        """Grade an answer. None is a time-out, which is a miss."""
        game = self.part.game
        grade = Grade(correct=False) if given is None else question.grade(given, game)
        result = Result(question, game, given, grade, seconds, pace, self.part.is_learning)
        self.results.append(result)
        if self._is_retry:
            return result
        self.part.results.append(result)
        again = question.standalone()
        # A learner meets a miss again, unless that would break into a count or mean a whole deck more.
        comes_back = again is question and not question.on_stopwatch if self.part.is_learning else not self.lesson
        if again and comes_back and not grade.correct:
            self._retries.append((len(self.results) + RETRY_GAP, self.part, again))
            self._retried += 1
        return result

    def _ask(self) -> Iterator[Question]:
        for part in self.parts:
            if part.is_learning:
                part.questions = _in_order(few_at_a_time(islice(part.questions, part.planned), part.game))
            for question in self._dealt(part):
                # A count that runs on from one question to the next must not be broken into.
                if question.standalone() is question:
                    yield from self._retry(due_by=len(self.results))
                self.part = part
                yield question
        yield from self._retry(due_by=None)

    def test_with(self, part: Part) -> tuple[Lesson, Sequence[Part]] | None:
        """The lesson that this part can help to pass, and all of its parts."""
        return (self.lesson, self.parts) if self.lesson and self.variant else None

    def _dealt(self, part: Part) -> Iterator[Question]:
        """A test runs over if luck has left it with too little to tell a pass by."""
        planned = part.planned
        for number in range(planned):
            yield part.questions.send(part.results[-1].grade.correct if number and part.results else None)
        chance = random.Random(f"{self.seed}/running over")
        while part.planned < planned + max(planned, _MOST_EXTRA) and (card := self._too_little(part)):
            part.planned += 1
            # Not every time, or the answer could be foreseen.
            yield part.next_showing(card.unproven if chance.random() < _SHARE_SOUGHT else ())

    def _too_little(self, part: Part) -> Scorecard | None:
        """The marks so far, if they are all met but a skill has hardly come up, or a guess would have met them too."""
        if not (test := self.test_with(part)) or self.time_left <= (part.answer_time or 0):
            return None
        lesson, parts = test
        results = [result for each in parts for result in each.results]
        if len(results) < sum(each.planned for each in parts):
            return None
        card = Scorecard.of(results, len(results), lesson.marks_at(part.game), finished=True)
        could_be_guessed = lesson.stage and lesson.answers_vary(part.game) and _one_answer_passes(card, lesson.marks)
        return card if card.only_needs_more and (card.unproven or could_be_guessed) else None

    def _retry(self, due_by: int | None) -> Iterator[Question]:
        while self._retries and (due_by is None or self._retries[0][0] <= due_by):
            _, self.part, question = self._retries.popleft()
            self._is_retry = True
            yield question
            self._is_retry = False


def _one_answer_passes(card: Scorecard, marks: Marks) -> bool:
    """Whether someone who always gave each prompt the same answer would have met the mark."""
    keys: dict[str, Counter[Answer]] = defaultdict(Counter)
    for result in card.results:
        keys[result.question.prompt][result.question.answer] += 1
    most = sum(max(times.values()) for times in keys.values())
    return 0 < marks.accuracy * card.asked <= most


def _verdict(result: Result) -> Verdict:
    was_timed = result.question.on_stopwatch and not result.is_learning
    words = result.verdict + (f"  {result.seconds:.1f} seconds" if was_timed else "")
    if result.grade.correct:
        seconds = _STOPWATCH_SECONDS if was_timed else NOTE_SECONDS if result.grade.note else RIGHT_SECONDS
        return Verdict(True, words, seconds)
    return Verdict(False, words, scene=result.scene_again, blocks=result.explain())
