"""Who is dealt a round, and how long that takes."""

from trainer.blackjack.conventions import Conventions


def seats_taken(game: Conventions, seats: int, back_counting: tuple[int, int] | None) -> int:
    """Nobody deals to an empty table, so a player who sits rounds out needs another beside them."""
    return max(seats, 2) if back_counting or game.ramp.sits_out else seats


def second_box_delay(seats: int) -> float:
    """What a second box adds to a round's time, as a share of it.

    In Jim Kilby's table of paces, a round takes as long as its hands do, and the dealer's counts as one of them.
    """
    return 1 / (seats + 1)
