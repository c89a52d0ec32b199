"""The table that is simulated: who is dealt a round, and how long that takes."""

from dataclasses import dataclass

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.counting.back_counting import BackCounting
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.errors import InputError


@dataclass(frozen=True)
class Table:
    """All that a simulation needs to know besides the game. The player has the last of the `seats`."""

    seats: int = 1
    dealing: Dealing = Dealing.AUTO
    walk: float = 0.0  # The rounds that pass while a player who has wonged out finds a fresh shoe.
    shuffling_machine: bool = False  # It deals every round from a fresh shoe.
    limits: bool = True  # False bets the ramp's units as they stand.

    def __post_init__(self) -> None:
        if not 1 <= self.seats <= MAX_SEATS:
            raise InputError(f"a table has 1 to {MAX_SEATS} seats, not {self.seats}")

    def check_second_box(self) -> None:
        if self.seats == MAX_SEATS:
            raise InputError(
                f"with all {MAX_SEATS} seats taken there is no second box to play; use fewer seats, or one box"
            )

    def back_count(self, game: Conventions) -> BackCounting | None:
        """A machine's count never rises, so whoever plays at one plays every round, and loses."""
        return None if self.shuffling_machine else game.back_count

    def seats_taken(self, game: Conventions) -> int:
        """Nobody deals to an empty table, so a player who sits rounds out needs another beside them."""
        return max(self.seats, 2) if self.back_count(game) or game.ramp.sits_out else self.seats

    def hides_cards(self, game: Conventions) -> bool:
        return self.seats_taken(game) > 1 and self.dealing.is_face_down(game.rules.decks)


def second_box_delay(seats: int) -> float:
    """What a second box adds to a round's time, as a share of it.

    In Jim Kilby's table of paces, a round takes as long as its hands do, and the dealer's counts as one of them.
    """
    return 1 / (seats + 1)
