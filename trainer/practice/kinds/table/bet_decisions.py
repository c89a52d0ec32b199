"""The choices that go by the betting count: the boxes and the bet, and whether to leave the shoe."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from trainer.blackjack.counting.count import Count, aces_among
from trainer.blackjack.counting.cover import LastRound
from trainer.blackjack.counting.ramps import Wager
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.game.game import Game
from trainer.practice.kinds.betting import last_round_fields
from trainer.practice.kinds.table.decisions import Decision, Price
from trainer.practice.kinds.table.prices import advantage
from trainer.practice.kinds.table.questions import LEAVE, STAY, Decided, TableBet, TableLeaving
from trainer.text.spellings import format_count


class RampDecision(Decision):
    def count_for(self, offset: Fraction, decks: Fraction) -> Count:
        aces_seen = aces_among(self.moment.seen) + self.aces_offset if self.game.ace_side_count else 0
        return self.game.betting_count_with(self.moment.running_count + offset, decks, aces_seen)

    def _priced(self, missing: Fraction) -> Price:
        """`missing` is how much less money was put out than the key would have."""
        edge = advantage(self.game.rules, self.moment.seen)
        return Price(max(float(missing / self.game.bet) * edge, 0.0), {"advantage": round(edge, 5)})

    def _shown(self, fields: dict[str, Any]) -> dict[str, Any]:
        return self._stored(fields) | {
            "count": self.count.deciding,
            "running_count": self.moment.running_count,
            "unseen": self.unseen,
            "divide": self.game.system.is_balanced,
            "aces_seen": aces_among(self.moment.seen) if self.game.ace_side_count else None,
        }


class Means(NamedTuple):
    """What the user can bet: `money` in all, on `boxes` or, where that is None, on as many as they choose."""

    money: Fraction
    boxes: int | None

    def most(self, boxes: int, game: Game) -> Fraction:
        """On each box, in whole cents."""
        return min(Fraction(self.money * 100 // boxes, 100), game.limits.maximum)


@dataclass
class BetDecision(RampDecision):
    """`given` and `made` are the bet on each of the `boxes` played. A back-counter stays out below `entry`."""

    boxes: int
    means: Means
    entry: int | None
    seated: bool
    last: LastRound | None = None

    def _wanted(self, count: Fraction) -> Wager:
        stays_out = self.entry is not None and count < self.entry
        wanted = Wager(1, Fraction(0)) if stays_out else self.game.wager_at(count)
        wanted = self.game.cover.apply(self._on_own_boxes(wanted), self.last, self.game.bet).wager
        return self._on_own_boxes(wanted)

    def _on_own_boxes(self, wager: Wager) -> Wager:
        return Wager(self.means.boxes or wager.boxes, wager.bet)

    def wager_at(self, count: Count) -> Wager:
        boxes, bet = self._wanted(count.deciding)
        return Wager(boxes, min(bet, self.means.most(boxes, self.game)))

    def key_at(self, count: Count) -> Fraction:
        return self.wager_at(count).bet

    def _affordable(self, wager: Wager) -> Wager:
        """Short of money, any bet from the last whole unit up to all that is left is as right as another."""
        game, most = self.game, self.means.most(wager.boxes, self.game)
        if most >= game.limits.maximum:
            return wager
        return wager._replace(bet=min(wager.bet, max(most // game.bet * game.bet, game.limits.minimum)))

    def follows(self, count: Count) -> bool:
        if self.given is None:
            return False
        given, key = Wager(self.boxes, Fraction(self.given)), self.wager_at(count)
        return not (given.bet or key.bet) or self._affordable(given) == self._affordable(key)

    @property
    def may_follow_a_count(self) -> bool:
        steps = [count for count, _ in self.game.ramp.steps] + ([] if self.entry is None else [self.entry])
        return any(self.follows(Count(Fraction(n), Fraction(n))) for step in steps for n in (step - 1, step))

    @cached_property
    def price(self) -> Price:
        return self._priced(self.wager_at(self.count).total - self.boxes * Fraction(self.made))

    def question(self, **fields: Any) -> Decided:
        count, key, reason = self.count.deciding, self.wager_at(self.count), ""
        if self.entry is not None and count < self.entry:
            reason = f"At {format_count(count)} stay out: this is worth playing only from {format_count(self.entry)}."
        elif key != (wanted := self._wanted(count)):
            reason = f"Your ramp says {wanted}, but you could bet only {key}."
        elif self.last and key.bet != self.game.wager_after(count, self.last).wager.bet:
            reason = f"Your last bet was {self.last}, so on these boxes your cover makes it {key}."
        if self.last:
            fields |= last_round_fields(self.last) | {
                "is_covered": key != replace(self, last=None).wager_at(self.count)
            }
        if self.means.boxes is None:
            played = self.boxes if self.made else 1
            fields |= {"boxes": key.boxes, "boxes_missed": played != key.boxes}
        return TableBet(**self._shown(fields), reason=reason, seated=self.seated if self.game.back_count else None)


class LeavingDecision(RampDecision):
    def key_at(self, count: Count, more_unseen: int = 0) -> str:
        return LEAVE if self.game.leaves_at(count.deciding, self.unseen + more_unseen) else STAY

    def follows(self, count: Count) -> bool:
        """The count to leave at may rise with the decks dealt. They are judged by eye, so near a rise both pass."""
        slack = int(self.game.leaving_step * DECK_SIZE / 2)
        return any(self.given == self.key_at(count, cards) for cards in (-slack, 0, slack))

    @property
    def may_follow_a_count(self) -> bool:
        return self.given is not None

    @cached_property
    def price(self) -> Price:
        """Of the one round that was wrongly played or missed. Someone who stays is asked again after it."""
        played = self.game.wager_at(self.count.deciding).total
        return self._priced(played * ((self.key == STAY) - (self.made == STAY)))

    def question(self, **fields: Any) -> Decided:
        return TableLeaving(**self._shown(fields | {"leave_at": self.game.leaving_count(self.unseen)}))
