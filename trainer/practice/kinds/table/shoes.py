"""A whole table session, shoe by shoe and round by round, as one stream of cues."""

import random
from dataclasses import replace
from functools import partial
from itertools import count

from trainer.blackjack.engine.dealing import MOST_DECKS_IN_A_HAND
from trainer.blackjack.engine.shoe import Shoe
from trainer.practice.kinds.table.betting import Bettor
from trainer.practice.kinds.table.crowd import Crowd
from trainer.practice.kinds.table.lesson import UpTo
from trainer.practice.kinds.table.playing import RoundInPlay
from trainer.practice.kinds.table.prices import start_solver
from trainer.practice.kinds.table.quota import Quota
from trainer.practice.kinds.table.state import TableState
from trainer.practice.kinds.table.swings import swinging_shoe
from trainer.practice.kinds.table.taught import unfamiliar
from trainer.practice.lessons.cues import Cues, work
from trainer.practice.lessons.felt import OTHER, Do, Opening, Step
from trainer.practice.lessons.pages import lesson_page
from trainer.text.spellings import format_count, format_number


class TableSession(TableState):
    """Each shoe has its own seed, so its cards do not depend on how the last one was played."""

    def notices(self) -> list[str]:
        """For the first page."""
        return []

    def play(self) -> Cues[bool]:
        lesson, game = self.lesson, self.game
        notice = yield from work(partial(lesson.prepare, game), self.title)
        warning = yield from work(partial(lesson.warning, game, self.settings), self.title)
        notices = list(filter(None, [*self.notices(), notice, warning]))
        comparing = partial(unfamiliar, lesson, game, self.settings.game())
        self.examiner.own_book, new_plays = yield from work(comparing, self.title)
        page = yield from work(partial(lesson_page, lesson, game, notices, self.modes, self.settings), self.title)
        self.choose_mode((yield replace(page, blocks=[*page.blocks, *new_plays])))
        self._bettor, self._quota, self._has_left = Bettor(self), Quota(self), False
        for number in count(1):
            if not (yield from self._play_shoe(number)):
                return False
            if self._ends_before(number + 1):
                break
        return True

    def _is_extra(self, shoe_number: int) -> bool:
        """Whether a round of this shoe would now be beyond the lesson's length."""
        return shoe_number > self.lesson.shoes or self.is_over

    def _ends_before(self, shoe_number: int) -> bool:
        return self._is_extra(shoe_number) and not self._quota.needs_more

    def _new_shoe(self, number: int) -> Shoe:
        up_to = self._quota.count_wanted if self._is_extra(number) or not self.lesson.swings else None
        if up_to is None and (shoe := self._shoe_at_weak_counts(number)):
            return shoe
        if self.lesson.swings or (up_to is not None and not self.lesson.stack):
            return swinging_shoe(self.game, self.lesson.seats, self.seed, number, self.lesson.shoes, up_to)
        seed = f"{self.seed}/{number}"
        if not self.lesson.stack:
            return self.game.shoe(seed)
        # A burn card might be one that the stack needs.
        shoe = self.game.model_copy(update={"burn": 0}).shoe(seed)
        shoe.stack(self.lesson.stack)
        return shoe

    def _shoe_at_weak_counts(self, number: int) -> Shoe | None:
        """For half of the shoes. Someone who would only watch or leave a low shoe is not dealt more of them."""
        weak, game, chance = self.weak_spots, self.game, random.Random(f"{self.seed}/{number}/weak counts")
        shuffle = partial(swinging_shoe, game, self.lesson.seats, self.seed, number, self.lesson.shoes)
        shuffles = [] if weak.high_count is None else [partial(shuffle, weak.high_count)]
        if weak.negative_counts and not game.back_count and game.wong_out is None:
            shuffles.append(partial(shuffle, only_low=True))
        return chance.choice(shuffles)() if shuffles and chance.random() < 1 / 2 else None

    def _play_shoe(self, number: int) -> Cues[bool]:
        lesson = self.lesson
        seed = f"{self.seed}/{number}"
        shoe = yield from work(lambda _: self._new_shoe(number))
        chance = random.Random(f"{seed}/casino")
        crowd = Crowd(lesson, self.game.limits, self.book.chart, seed)
        self.examiner.shuffle()
        self._bettor.new_shoe()
        words = "A new shoe."
        if self._has_left:
            words = f"After {format_number(self.takings.wong_minutes)} min, a fresh shoe."
        self._has_left = False
        if lesson.asks_for(UpTo.RUNNING_COUNT):
            words += f" The count starts at {format_count(self.examiner.counter.running_count)}."
        rounds_to_check, last = chance.randint(*lesson.check_every), False
        while not last:
            if not (yield from self._bettor.stay_in_funds()):
                yield from self.parting() or ()
                return False
            if self._is_extra(number):
                self._quota.extra_rounds += 1
                if self._quota.extra_rounds == 1:
                    words = f"{words} Play goes on until each skill has come up.".strip()
            yield from self._take_bets(number, shoe, crowd, words)
            yield from self._quota.arrange(shoe)
            start_solver(self.game.rules)
            round_ = RoundInPlay(self, shoe, crowd, chance, self._quota.dealer_errors)
            yield from round_.play()
            rounds_to_check, last, words = rounds_to_check - 1, shoe.cut_card_out or self._ends_before(number), ""
            if not last and (yield from self._bettor.leaves()):
                self.takings.shoes_left += 1
                last = self._has_left = True
            self.is_shoe_over = last
            is_due = last or not rounds_to_check or round_.interrupted
            if is_due or self.examiner.wants_check or self._quota.wants_check():
                rounds_to_check = chance.randint(*lesson.check_every)
                yield from self.check()
            yield from self.give_feedback()
            self.close_round()
            crowd.move()
        return True

    def _take_bets(self, shoe_number: int, shoe: Shoe, crowd: Crowd, words: str) -> Cues[None]:
        lesson = self.lesson
        opening = Opening(
            number=len(self.rounds) + 1,
            shoe=shoe_number,
            seats=lesson.seats,
            yours=lesson.your_seats,
            size=shoe.size,
            cut=shoe.cut_after,
            dealt=shoe.dealt,
            discards=shoe.discarded,
            bankroll=self.bankroll.balance,
            hand_held=lesson.is_face_down(self.game) and self.game.rules.decks <= MOST_DECKS_IN_A_HAND,
        )
        self.open_round(opening)
        for seat, bet in sorted(crowd.bets.items()):
            yield self.show(Step(Do.BET, seat, words=OTHER, amount=bet))
        if words:
            yield self.show(Step(Do.SAY, words=words), 0)
        yield from self._bettor.bet()
        if len(self.felt.boxes) == 1:
            # A lone player has sat out. Someone else takes the seat, or the shoe would never move on.
            yield self.show(Step(Do.BET, lesson.your_seats[0], words=OTHER, amount=self.game.limits.minimum))
