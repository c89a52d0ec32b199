"""The habits of a scripted player, as plain data. `benchmarks/true_win.py` says what they are worth."""

from typing import NamedTuple

BURST_CARDS, BURST_SLIPS = 40, 0.15


class When(NamedTuple):
    """A moment at a table. As a condition, it holds once every figure is reached. In a drill they are all 0."""

    seats: float = 0  # So `When(seats=1)` is any table, and no drill.
    rounds: float = 0  # Played in this sitting.
    minutes: float = 0  # Of this sitting, as the round began.
    dealt: float = 0  # The share of the shoe, as the round began.
    losses: float = 0  # Rounds lost in a row.
    down: float = 0  # Units lost in this sitting.
    units: float = 0  # The bet that is out. It is 0 while the bet is being chosen.
    splits: float = 0  # Made by the player in this round.


class Habits(NamedTuple):
    """Chances, unless a comment says otherwise. The default is a perfect Hi-Lo player."""

    slip: float = 0.0  # Of miscounting a card by 1.
    slip_up: float = 0.5  # That a slip is upward.
    slip_below_zero: float = 0.0  # Added to `slip` while the count is negative.
    burst: float = 0.0  # That a card begins a run of BURST_CARDS in which BURST_SLIPS of the cards slip.
    skip_ace: float = 0.0
    skip_high: float = 0.0  # Of not counting a ten or an ace.
    lose: float = 0.0  # Of losing the count in a round, and then playing the minimum by the chart until the shuffle.
    lose_on_split: float = 0.0  # The same, at each split.
    tray_bias: float = 0.0  # The share by which the discards are underestimated.
    tray_noise: float = 0.0  # In decks.
    drop_minus: float = 0.0
    divide_high: float = 0.0
    divide_low: float = 0.0
    top_bet: float = 1000.0  # In units.
    halve_raises: float = 0.0
    bet_off: float = 0.0  # Of betting for a count that is one higher or one lower.
    chase: float = 0.0  # Of betting 12 units where the ramp asks for 1.
    chase_loss: float = 0.0  # The same, after a round that was lost.
    indices_known: int = 100  # How many, from the top of the list.
    never_insure: float = 0.0
    always_insure: float = 0.0
    miss_double: float = 0.0
    miss_split: float = 0.0  # Of playing a pair by its total.
    stand_stiff: float = 0.0  # Of standing on hard 14 to 16 against 7 or more.
    soft_as_hard: float = 0.0  # Of standing on a soft 17 or more, and on any soft hand against 2 to 6.
    misplay: float = 0.0  # Of missing a double or a split, or of swapping hit and stand on hard 12 to 16.

    # These hide errors in practice. At a casino the player plays on, so they change no true win.
    leave_lost: float = 0.0  # Of leaving, once the hand is over, when the count is lost.
    guess: float = 0.0  # Of giving the last count remembered when it is lost, rather than none.
    time_out: float = 0.0  # Of letting the clock run out on a hard question: one that a habit is about to spoil.
    leave_unsure: float = 0.0  # Of leaving the session rather than answer such a question.

    # Professional play. A career's game has no side count, second box, wonging or back-counting, so it lacks these.
    miss_ace: float = 0.0  # Of leaving an ace out of the side count.
    forget_aces: float = 0.0  # Of betting by the plain true count.
    forget_box: float = 0.0  # Of playing one box where the ramp has two.
    stay: float = 0.0  # Of staying for another round of a shoe that should be left.
    sit_early: float = 0.0  # Of a back-counter's sitting down one count too soon.
    keep_seat: float = 0.0  # Of their keeping the seat for another round when they should leave it.

    spells: tuple[tuple[When, dict[str, float]], ...] = ()  # Made by `but`.

    def but(self, when: When, **changes: float) -> "Habits":
        """With other habits while a condition holds. Where two hold, the later has the last word."""
        return self._replace(spells=(*self.spells, (when, changes)))

    def at(self, moment: When) -> "Habits":
        habits = self
        for when, changes in self.spells:
            if all(now >= least for now, least in zip(moment, when, strict=True)):
                habits = habits._replace(**changes)
        return habits


PERFECT = Habits()
TIMID = PERFECT.but(When(units=8), miss_double=1, miss_split=1)
