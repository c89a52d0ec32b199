"""What a game with `back_count` is worth. Figures a round are a separate simulator's, at 2:0."""

import pytest

from trainer.bankroll.scenario import Scenario
from trainer.bankroll.trips import Trip, TripTerms
from trainer.blackjack.simulation.flaws import Flaws, IndexErrors
from trainer.settings.model import Settings

NEVER, ALWAYS = IndexErrors(), IndexErrors(just_short=1, far_short=1)


def scenario(rounds=50_000, **changes):
    table = {"rules": "6D H17 DAS", "penetration": "75%", "seats": 2, "rounds_per_hour": 100, "back_count": "2:0"}
    return Scenario.of(Settings().changed(**table | changes), rounds)


def total(flaws=None, **changes):
    return scenario(**changes).run(flaws=flaws).simulation.total


def test_a_trip_swings_as_a_back_counter_does(few_trips):
    trip = Trip.of(scenario().run(), TripTerms(hours=4))
    assert trip.played.winnings[:, -1].std() == pytest.approx(25 * 2.52 * 400**0.5, rel=0.06)


def test_one_seat_gains_another_and_a_machine_is_played_on_every_round():
    assert total(seats=1) == total()
    at_a_machine = {"seats": 1, "shuffling_machine": "yes", "rounds": 2000}
    assert total(**at_a_machine) == total(**at_a_machine, back_count=None)


def test_a_ramp_that_sits_out_gives_up_the_seat():
    assert total(ramp="0:0 1:1 2:2", back_count="2:-5") == total(ramp="1:1 2:2", back_count="2:1")


@pytest.mark.parametrize(
    ("errors", "counts"),
    [
        ((IndexErrors(just_short=1), NEVER), "1:0"),
        ((IndexErrors(on_index=1), NEVER), "3:0"),
        ((NEVER, IndexErrors(on_index=1)), "2:1"),
        ((NEVER, ALWAYS), "2:-200"),
    ],
)
def test_a_certain_mistake_with_the_seat_is_back_counting_by_other_counts(errors, counts):
    flawed, other = total(Flaws(seat_errors=errors)), total(back_count=counts)
    assert (flawed.played, flawed.net) == (other.played, other.net)


def test_adopted_bets_keep_it():
    assert Settings().changed(**scenario().bets).game().back_count == (2, 0)
