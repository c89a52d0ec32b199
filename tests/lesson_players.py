"""Players for any lesson: faultless, with one fixed answer, with one fault, and sound but human.

At a table they keep their own count from the cards that are shown, and play by the user's own chart and indices
unless the lesson names others. In a drill they start from the question's key.
"""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from tests.kinds.table.players import Player
from trainer.blackjack.engine.cards import DECK
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.key import right_play
from trainer.practice.kinds.registry import session_class
from trainer.practice.kinds.table.shoes import TableSession
from trainer.practice.lessons.cues import Ask, Deal, Flashes, Form, Page, Topic, Work
from trainer.practice.lessons.felt import DEALER
from trainer.practice.lessons.questions import Reply
from trainer.runner.runner import Runner

ANSWER_SECONDS, FLASH_SECONDS = 0.8, 0.3  # Quick enough for every lesson, so that only the answers can fail one.
_UNGRADED = (Topic.BOX, Topic.BUY_IN, Topic.INTERRUPTION)


class Moment(NamedTuple):
    """One question, as a player's habit sees it. `about` is a table's topic, or a drill's kind of question."""

    about: str
    ask: Ask
    right: object
    sitter: "Sitter"

    @property
    def choices(self):
        return [choice.answer for choice in self.ask.choices]


class Style(NamedTuple):
    """`habit` gives the answer. `reads` gives the decks left that the player sees, from the truth and the shoe's."""

    name: str
    habit: Callable[[Moment], object] = lambda moment: moment.right
    reads: Callable[[Fraction, int], Fraction] | None = None


class _AtTable(Player):
    def __init__(self, session, style):
        super().__init__(session)
        self.style, own = style, session.settings.game()
        if not session.lesson.indices:
            self.chart = own.chart()
            fits = own.system.is_balanced or own.rules.decks == self.game.rules.decks
            self.indices = own.index_choice().indices if self.indices and fits else None

    def decks(self):
        return self.style.reads(super().decks(), self.game.rules.decks) if self.style.reads else super().decks()

    def answer(self, ask):
        if ask.topic is Topic.PAYOUT:
            return "accept" if self._is_paid_rightly(self.session.felt) else "challenge"
        return super().answer(ask)

    def _is_paid_rightly(self, felt):
        """From the cards on the felt and the dealer's words."""
        (hand, _), dealer = self.hand(), Hand(felt.boxes[DEALER].hands[0].cards)
        box = felt.boxes[felt.turn[0]]
        stake, called = box.bet * (2 if box.hands[felt.turn[1]].doubled else 1), self.shown[-1].words
        lead = hand.is_natural - dealer.is_natural or hand.total - (0 if dealer.is_bust else dealer.total)
        if lead <= 0:
            return ("is a push" in called) == (lead == 0)
        due = stake * (self.game.rules.natural_pays if hand.is_natural else 1)
        return "pays $" in called and Fraction(called.split("$")[1].rstrip(".”").replace(",", "")) == due


class Sitter:
    """One go at a lesson's test, through the real runner."""

    def __init__(self, entry, settings, seed, style):
        self.session = session_class(entry.lesson).of(entry.id, entry.lesson, settings, seed)
        self.style, self.chance, self.table, self._held_back = style, random.Random(seed), None, ()
        self.table_answers = []  # Each question's prompt, and the right answer.

    def play(self):
        """Returns the scorecard."""
        runner = Runner(self.session, started=1_790_000_000.0, clock=lambda: 0.0)
        while cue := runner.cue:
            runner.reply(self._reply(cue))
        return runner.summary.scorecard

    def _reply(self, cue):
        if isinstance(cue, Work):
            cue.do(lambda _: None)
        elif isinstance(cue, Page) and isinstance(self.session, TableSession):
            self.table = _AtTable(self.session, self.style)
        elif isinstance(cue, Flashes):
            return Reply(None, sum(flash.seconds or FLASH_SECONDS for flash in cue.flashes))
        elif isinstance(cue, Ask):
            return Reply(self._answer(cue), ANSWER_SECONDS)
        elif self.table:
            self.table.take(cue)
        return Reply(None, cue.seconds if isinstance(cue, Deal) else 0.0)

    def _answer(self, ask):
        if ask.form is Form.TEXT:
            return " ".join(map(str, self._held_back))
        if self.table:
            right = self.table.take(ask).given
            self.table_answers.append((ask.prompt, right))
            # An answer that the table refuses is asked for again, and must then be one that it takes.
            is_refused = ask.note and ask.form is Form.NUMBER
            if is_refused and ask.topic is Topic.BET:
                return ask.default
            return (
                right if is_refused or ask.topic in _UNGRADED else self.style.habit(Moment(ask.topic, ask, right, self))
            )
        question = self.session.question
        return self.style.habit(Moment(question.kind, ask, self._key(question), self))

    def _key(self, question):
        game = self.session.game
        if question.kind == "real-deck":
            cards = self.chance.sample(DECK, len(DECK))
            self._held_back = cards[: question.held_back]
            return game.system.start(1) + game.system.net(cards[question.held_back :])
        if self.style.reads and question.kind == "deck-estimation":
            return self.style.reads(question.answer, game.rules.decks)
        if self.style.reads and question.kind == "true-count" and question.discards is not None:
            return Fraction(
                math.floor(question.running_count / self.style.reads(question.decks_left, game.rules.decks))
            )
        return question.answer

    def by_the_chart(self, legal):
        if self.table:
            return right_play(self.table.chart, *self.table.hand(), legal).play
        question = self.session.question
        return right_play(self.session.game.chart(), Hand(question.hand), question.up, legal).play


FAULTLESS = Style("faultless")


def fixed_styles(game):
    """Each gives one number to every question that takes one, and makes one kind of choice in all the others."""
    plays = (Play.HIT, Play.STAND, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
    ways = {
        "the first": lambda moment: moment.choices[0],
        "the last": lambda moment: moment.choices[-1],
        "the second": lambda moment: moment.choices[1],
        "the default": lambda moment: moment.ask.default if moment.ask.default in moment.choices else moment.choices[0],
        **{play: lambda moment, play=play: play if play in moment.choices else moment.choices[-1] for play in plays},
    }
    bets = {game.bet_at(count) for count, _ in game.ramp.steps}
    decks = {Fraction(quarters, 4) for quarters in (2, 3, 5, 6)} | {Fraction(game.rules.decks, 2)}
    numbers = sorted({*map(Fraction, (-2, -1, 0, 1, 2, 3, 17, 20)), game.system.start(1), *decks, *bets})
    pairs = [(Fraction(0), name) for name in ways] + [(number, "the default") for number in numbers if number]

    def habit(number, choose):
        return lambda moment: choose(moment) if moment.ask.form is Form.CHOICE else number

    return [Style(f"always {float(number):g} or {name}", habit(number, ways[name])) for number, name in pairs]


def _accepts(result, answer):
    choices = [choice.answer for choice in result.question.choices(result.game)]
    return (answer in choices or not choices) and result.question.grade(answer, result.game).correct


def best_fixed_style(faultless):
    """Gives each prompt the one answer that would have been accepted most often in this finished session."""
    accepted = defaultdict(Counter)
    for prompt, right in faultless.table_answers:
        accepted[prompt][right] += 1
    results = () if faultless.table else faultless.session.results
    for prompt in {result.question.prompt for result in results}:
        asked = [result for result in results if result.question.prompt == prompt]
        answers = dict.fromkeys(result.question.answer for result in asked)
        if asked[0].question.kind == "deck-estimation":  # One between two keys may be fair for both.
            answers = [Fraction(tenths, 10) for tenths in range(1, 10 * asked[0].game.rules.decks + 1)]
        for answer in answers:
            accepted[prompt][answer] = sum(_accepts(each, answer) for each in asked)

    def habit(moment):
        is_choice = moment.ask.form is Form.CHOICE
        best = (
            each for each, _ in accepted[moment.ask.prompt].most_common() if not is_choice or each in moment.choices
        )
        return next(best, moment.choices[0] if is_choice else Fraction(0))

    return Style("the best fixed answer", habit)


def _always(answer, *about):
    return lambda moment: answer if moment.about in about else moment.right


def _never(play):
    def habit(moment):
        if moment.right is not play:
            return moment.right
        return moment.sitter.by_the_chart([each for each in moment.choices if each is not play])

    return habit


def _fears_busting(moment):
    hand = Hand(moment.sitter.session.question.hand)
    return Play.STAND if moment.right is Play.HIT and hand.total >= 12 and not hand.is_soft else moment.right


def _never_insures(moment):
    return Play.DECLINE if moment.right in (Play.INSURE, Play.EVEN_MONEY) else moment.right


def _never_deviates(moment):
    is_play = moment.about in (Topic.PLAY, "deviations") and Play.INSURE not in moment.choices
    return moment.sitter.by_the_chart(moment.choices) if is_play else moment.right


def _bets_flat(moment):
    game = moment.sitter.session.game
    return game.limits.minimum if moment.about in (Topic.BET, "betting") and moment.right else moment.right


def _truncates(moment):
    if moment.about != "true-count":
        return moment.right
    question = moment.sitter.session.question
    return Fraction(math.trunc(question.running_count / question.decks_left))


def _never_divides(moment):
    if moment.about == "true-count":
        return moment.sitter.session.question.running_count
    return moment.sitter.table.running if moment.about is Topic.TRUE_COUNT else moment.right


def _ignores_aces(moment):
    if moment.about == "betting-count":
        question = moment.sitter.session.question
        return Fraction(math.floor(question.running_count / question.decks_left))
    return moment.sitter.table.divide() if moment.about is Topic.BETTING_COUNT else moment.right


def _loses_the_count(moment):
    """Wrong by a point or two, and never the same way for long."""
    is_count = moment.about in (Topic.COUNT, "running-count", "countdown", "real-deck", "two-tables-count")
    return moment.right + (1, -2, 2, -1)[len(moment.sitter.session.results) % 4] if is_count else moment.right


def _counts_an_ace_as(value):
    def habit(moment):
        cards = moment.sitter.session.question.hand
        aces = sum(card.rank == "A" for card in cards)
        if moment.about == "soft-or-hard":
            return "soft" if aces and value == 11 else "hard"
        return Fraction(sum(card.value for card in cards if card.rank != "A") + aces * value)

    return habit


def _mistakes_soft_17(moment):
    hand = Hand(moment.sitter.session.question.hand)
    is_soft_17 = hand.is_soft and hand.total == 17
    return next(each for each in moment.choices if each != moment.right) if is_soft_17 else moment.right


def _overlooks(topic):
    def habit(moment):
        question = moment.sitter.session.question
        bet = Fraction(re.search(r"\d+", question.story)[0])
        if question.topic != topic:
            return moment.right
        if topic == "insurance":
            return moment.right - (bet if Hand(question.dealer).is_natural else -bet / 2)
        return min(max(moment.right, -bet), bet)

    return habit


def _mistags(rank):
    return lambda moment: moment.right + sum(card.rank == rank for card in moment.sitter.session.question.cards)


def _fears_the_top_bet(moment):
    game = moment.sitter.session.game
    *_, second, top = sorted({game.bet_at(count) for count, _ in game.ramp.steps})
    return second if moment.about in (Topic.BET, "betting") and moment.right == top else moment.right


class Fault(NamedTuple):
    """`lessons` are those that are for the missing skill, going by their titles and teaching pages."""

    style: Style
    lessons: str
    applies: Callable[[object], bool] = lambda game: True


_EXAMS = "one-shoe-exam final-exam team-test-out"
_TRAYS = "reading-the-tray quarter-decks true-count-tray true-count-sprint"
FAULTS = [
    Fault(Style("counts every ace as 1", _counts_an_ace_as(1)), "hand-totals soft-and-hard"),
    Fault(Style("counts every ace as 11", _counts_an_ace_as(11)), "hand-totals soft-and-hard"),
    Fault(Style("mistakes the dealer's soft 17", _mistakes_soft_17), "dealer-rules"),
    *(
        Fault(Style(f"overlooks the {topic} in a payout", _overlooks(topic)), "payouts")
        for topic in ("natural", "double", "insurance")
    ),
    Fault(Style("mistags the ace", _mistags("A")), "card-tags card-pairs whole-hands"),
    Fault(Style("mistags the 7", _mistags("7")), "card-tags"),
    Fault(Style("fears the top bet", _fears_the_top_bet), "ramp-from-memory final-exam"),
    Fault(Style("accepts every payout", _always("accept", Topic.PAYOUT)), "casino-night"),
    Fault(Style("challenges every payout", _always("challenge", Topic.PAYOUT)), "casino-night"),
    Fault(Style("never spreads", _always(Fraction(1), Topic.BOXES, "boxes")), "two-boxes spreading full-table"),
    Fault(Style("never leaves", _always("stay", Topic.STAY)), "wonging-out"),
    Fault(Style("never sits down", _always("watch", Topic.JOIN)), "back-counting"),
    Fault(Style("never joins", _always("neither", "two-tables-join")), "two-tables"),
    Fault(Style("never insures", _never_insures), f"insurance indices-in-play fifty-rounds {_EXAMS}"),
    Fault(
        Style("never deviates", _never_deviates),
        f"first-indices illustrious-18 fab-4 indices-at-speed indices-in-play stacked-shoe fifty-rounds {_EXAMS}",
    ),
    Fault(Style("never splits", _never(Play.SPLIT)), f"pairs whole-chart strategy-in-play basic-table {_EXAMS}"),
    Fault(
        Style("never doubles", _never(Play.DOUBLE)),
        f"hard-totals soft-totals tricky-cells whole-chart strategy-in-play {_EXAMS}",
    ),
    Fault(Style("never hits a stiff hand", _fears_busting), "hard-totals multi-card-hands"),
    Fault(Style("never hits", _never(Play.HIT)), "first-hands"),
    Fault(Style("never surrenders", _never(Play.SURRENDER)), "surrender"),
    Fault(
        Style("bets flat", _bets_flat),
        f"your-ramp ramp-from-memory count-to-bet bets-in-play first-table back-counting fifty-rounds "
        f"weak-spots {_EXAMS}",
    ),
    Fault(
        Style("loses the count", _loses_the_count),
        "running-count-basics running-count-steady running-count-pairs negative-counts adaptive-pace casino-pace "
        "ace-side-count eyes-free countdown-45 countdown-30 countdown-25 real-deck count-in-play true-count-in-play "
        f"warm-up first-table with-company full-table pitch-game casino-night back-counting two-tables {_EXAMS}",
    ),
    Fault(Style("counts no aces", _always(Fraction(0), Topic.ACES, "ace-count")), "ace-side-count aces-in-play"),
    Fault(Style("ignores the aces", _ignores_aces), "betting-count aces-in-play"),
    Fault(Style("drops the fraction below zero", _truncates), "true-count-basics"),
    Fault(
        Style("never divides", _never_divides),
        f"true-count-basics true-count-halves true-count-tray true-count-sprint true-count-in-play {_EXAMS}",
        lambda game: game.system.is_balanced,
    ),
    Fault(
        Style("sees every tray as empty", reads=lambda _, decks: Fraction(decks)),
        f"{_TRAYS} true-count-in-play {_EXAMS}",
        lambda game: game.system.is_balanced,
    ),
    Fault(Style("sees every tray as half full", reads=lambda _, decks: Fraction(decks, 2)), _TRAYS),
    Fault(
        Style("sees the table's tray as half full", reads=lambda _, decks: Fraction(decks, 2)),
        f"true-count-in-play {_EXAMS}",
        # At a table of one or two decks that is a fair estimate at most checks.
        lambda game: game.system.is_balanced and game.rules.decks > 2,
    ),
]


def human(rate):
    """Errs in this share of all answers: by another choice, or by one step in a number."""

    def habit(moment):
        chance = moment.sitter.chance
        if chance.random() >= rate:
            return moment.right
        if moment.ask.form is Form.CHOICE:
            return chance.choice([each for each in moment.choices if each != moment.right])
        return moment.right + (moment.sitter.session.game.bet if moment.about in (Topic.BET, "betting") else 1)

    return Style(f"errs in {rate:.0%}", habit)
