"""Seeing that a table deals enough of each skill that its lesson is for."""

import random
from collections import Counter
from fractions import Fraction

from trainer.blackjack.engine.dealing import MOST_DECKS_IN_A_HAND
from trainer.blackjack.engine.shoe import Shoe
from trainer.practice.kinds.betting import first_raise
from trainer.practice.kinds.table.arranging import ARRANGED, Arranger
from trainer.practice.kinds.table.questions import TableBet
from trainer.practice.kinds.table.state import TableState
from trainer.practice.lessons.cues import Cues, work
from trainer.practice.lessons.scorecard import by_subskill
from trainer.practice.lessons.subskills import Subskill

MOST_EXTRA_ROUNDS = 60
_MOST_EXTRA_FOR_A_BACK_COUNTER = 3 * MOST_EXTRA_ROUNDS  # Most of them are only watched.
_ROUNDS_TO_A_LEAVING = 40  # A back-counter who is called on to leave less often is dealt a shoe that rises and falls.
# The share of rounds that are arranged while a skill is owed. Those that need a high count cannot wait so long.
_SHARES = {Subskill.INSURING: 0.6, Subskill.DEVIATING: 0.5}
_USUAL_SHARE, _TOP_BET_SHARE = 0.25, 0.35
_WRONG_CALLS = Fraction(1, 2)


class Quota:
    def __init__(self, session: TableState) -> None:
        self._session = session
        self._chance = random.Random(f"{session.seed}/quota")
        self._skills = [skill for skill in session.lesson.marks.skills if skill.comes_up(session.game)]
        self._shown: Counter[Subskill] = Counter()
        self._results_read = 0
        self.extra_rounds = 0

    @property
    def owed(self) -> list[Subskill]:
        """It is asked several times a round, so each answer is read once."""
        news, self._results_read = self._session.results[self._results_read :], len(self._session.results)
        self._shown.update({skill: len(answers) for skill, answers in by_subskill(news).items()})
        return [skill for skill in self._skills if self._shown[skill] < skill.enough]

    @property
    def needs_more(self) -> bool:
        """Whether to play past the lesson's length, which is worth it only while a pass is still open."""
        session = self._session
        most = _MOST_EXTRA_FOR_A_BACK_COUNTER if session.game.back_count else MOST_EXTRA_ROUNDS
        if session.is_learning or session.time_left <= 0 or self.extra_rounds >= most:
            return False
        return bool(self.owed) and session.scorecard(finished=True).only_needs_more

    @property
    def dealer_errors(self) -> Fraction:
        usual = self._session.lesson.dealer_errors
        return max(usual, _WRONG_CALLS) if Subskill.CHALLENGING in self.owed else usual

    @property
    def count_wanted(self) -> int | None:
        """The count that the next shoe must rise to, if what is owed needs one."""
        game, indices = self._session.game, self._session.book.indices
        hot = indices.insurance.count + 1 if indices and indices.insurance else None
        counts = {
            Subskill.RAISING: first_raise(game),
            Subskill.SPREADING: min(game.ramp.two_box_steps, default=None),
            Subskill.INSURING: hot,
            Subskill.DEVIATING: hot,
        }
        wanted = [count for skill in self.owed if (count := counts.get(skill)) is not None]
        if game.back_count and (self.owed or self._owes_a_leaving):
            wanted.append(game.back_count.entry)
        return max(wanted, default=None)

    @property
    def _owes_a_leaving(self) -> bool:
        bets = [result.question for result in self._session.results if isinstance(result.question, TableBet)]
        return sum(bool(bet.seated and not bet.answer) for bet in bets) * _ROUNDS_TO_A_LEAVING < len(bets)

    def wants_check(self) -> bool:
        """With one or two decks, most checks would otherwise come when there is nothing to divide."""
        counter, game = self._session.examiner.counter, self._session.game
        if game.rules.decks > MOST_DECKS_IN_A_HAND or Subskill.DIVIDING not in self.owed:
            return False
        return game.count(counter.running_count, counter.unseen).deciding != counter.running_count

    @property
    def _tests_nerve(self) -> bool:
        """Doubling the top bet is where nerve fails, and even a shoe that swings seldom deals it."""
        session = self._session
        if not (session.lesson.swings and Subskill.RAISING in session.lesson.marks.skills):
            return False
        bet = sum(box.bet for box in session.felt.boxes.values() if box.yours)
        return bet >= session.game.wager_at(session.game.ramp.steps[-1][0]).total

    def arrange(self, shoe: Shoe) -> Cues[None]:
        """Now and then, so that the hand cannot be foreseen; but in every extra round, so that there are few."""
        owed, luck = self.owed, 0 if self.extra_rounds else self._chance.random()
        wanted = [skill for skill in ARRANGED if skill in owed and luck < _SHARES.get(skill, _USUAL_SHARE)]
        if luck < _TOP_BET_SHARE and self._tests_nerve:
            wanted.append(Subskill.DOUBLING)
        if wanted and not self._session.lesson.stack:
            yield from work(lambda _: Arranger(self._session, shoe).arrange(wanted, self._chance))
