import math
from fractions import Fraction
from statistics import NormalDist

import pytest

from tests.driving import cutcard, cutcard_json, refusal, see
from trainer.bankroll.scenario import Scenario
from trainer.bankroll.targets import Target
from trainer.bankroll.trips import Trip, TripTerms
from trainer.blackjack.simulation.seating import Table
from trainer.options import game_of
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings
from trainer.simulator.running import job_of
from trainer.simulator.targets import race
from trainer.tui.app import CutcardApp
from trainer.tui.screens import trip as trip_screen

pytestmark = pytest.mark.usefixtures("few_trips")


def outcome(rounds, **settings):
    return Scenario.of(Settings().changed(bet=25, rounds_per_hour=100, **settings), rounds, seed=1, limits=False).run()


def test_twenty_hours_agree_with_a_separate_simulator(monkeypatch):
    """It found that 20.3% of 2,000-round trips lose 160 units at some time, and that 44.8% end behind."""
    monkeypatch.setattr("trainer.simulator.trips.TRIPS", 10_000)
    trip = Trip.of(outcome(10_000_000, ramp="1:1 2:2 3:4 4:8 5:12"), TripTerms(20, Fraction(4000)))
    assert trip.risk == pytest.approx(0.203, abs=0.015)
    assert trip.played.chance_of_loss == pytest.approx(0.448, abs=0.015)
    assert trip.sd == pytest.approx(3.139 * 25 * math.sqrt(2000), rel=0.01)


def test_the_cash_to_bring_covers_the_money_on_the_table_too(monkeypatch):
    """A separate simulator needs $3,300 for 400 rounds at 5%. What is only lost comes to $3,100 at most."""
    monkeypatch.setattr("trainer.simulator.trips.TRIPS", 10_000)
    trip = Trip.of(outcome(200_000), TripTerms(4))
    assert trip.cash_needed == pytest.approx(3300, abs=120)


def test_one_round_needs_the_cash_for_its_doubles_and_splits():
    """About one hand in eight is doubled or split, and far fewer than one in twenty takes a third bet."""
    flat = outcome(100_000, ramp="0:1")
    assert [Trip.of(flat, TripTerms(0.01, risk=Fraction(1, each))).cash_needed for each in (2, 20)] == [25, 50]


def test_a_long_flat_bet_trip_agrees_with_the_diffusion_formula():
    flat = outcome(2_000_000, ramp="0:1")
    trip, rounds, units = Trip.of(flat, TripTerms(300, Fraction(250 * 25))), 30_000, 250
    mean, variance = flat.simulation.total.mean, flat.simulation.total.variance
    result = NormalDist(mean * rounds, math.sqrt(variance * rounds))
    recovered = math.exp(-2 * mean * units / variance) * (1 - result.cdf(units))
    assert trip.risk == pytest.approx(result.cdf(-units) + recovered, abs=0.035)
    assert trip.played.chance_of_loss == pytest.approx(result.cdf(0), abs=0.03)
    assert trip.played.course_at(0.05)[-1] == pytest.approx(25 * result.inv_cdf(0.05), rel=0.08)
    assert trip.played.moments[[0, -1]].tolist() == [0, 1]


def test_a_trip_of_one_round_loses_as_often_as_a_hand_does():
    """About 49% of hands lose, in every published table. A normal curve would put it above 50%, with no pushes."""
    trip = Trip.of(outcome(100_000, ramp="0:1"), TripTerms(0.01, Fraction(25 * 3)))
    assert trip.played.chance_of_loss == pytest.approx(0.48, abs=0.025)
    assert trip.risk < 0.01
    assert trip.played.usual_loser() == [0, -25]


def test_the_command_gives_a_trip_a_bankroll_and_a_page(tmp_path):
    flags = "sim", "--ramp", "1:1 2:4 3:12", "--rounds", "2e6", "--seed", 1, "--risk", "1%", "--hours", "2:30"
    flags += "--rounds-per-hour", 100
    found = cutcard_json(*flags, "--trip-bankroll", "$1", "--html", tmp_path / "trip.html")
    win, sd = found["ev_per_round"], found["sd_per_round"]
    assert found["bankroll_needed"] == pytest.approx(25 * math.log(100) * sd**2 / (2 * win))
    assert found["trip"]["win"] == pytest.approx(250 * 25 * win)
    assert found["trip"]["risk"] > 0.9
    assert cutcard_json(*flags, "--trip-bankroll", found["trip"]["cash_needed"])["trip"]["risk"] <= 0.01
    assert "a normal losing trip" in (tmp_path / "trip.html").read_text()


def test_no_bankroll_is_enough_for_a_losing_game():
    flags = "sim", "--ramp", "0:1", "--rounds", "1e6", "--risk", "1%"
    assert cutcard_json(*flags)["bankroll_needed"] is None
    assert "No bankroll keeps" in cutcard(*flags).out


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--hours 0", "more than 0 hours"),
        ("--hours 1e9", "hours"),
        ("--trip-bankroll 500", "go with --hours"),
        ("--hours 5 --trip-bankroll 0", "more than"),
        ("--hours 5 --risk 0.001%", "at least 0.1%"),
        ("--risk 100%", "less than 100%"),
    ],
)
def test_a_trip_that_cannot_be_planned_is_refused(flags, words):
    assert words in refusal("sim", *flags.split())


async def test_the_screen_draws_a_losing_trip_for_the_hours_typed(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    app = CutcardApp(lambda app: app.push_screen(trip_screen.TripScreen()))
    async with app.run_test(size=(80, 24)) as pilot:
        assert "A normal losing trip" in await see(app, "A trip of 20 hours", 120)
        await pilot.press("e", "3", "down", "9", "0", "0", "enter")
        assert "Risk of losing $900" in await see(app, "A trip of 3 hours")


def test_a_target_agrees_with_a_separate_simulator():
    """There, 400 units reach 800 before they are lost 67.8% of the time. The formula's mean is 16,000 rounds."""
    job = job_of(game_of(), Table(), 1)
    chance, rounds = race(job, 400, 800, 0.00898, 3.139**2, lambda _: None)
    assert chance == pytest.approx(0.678, abs=0.03) and rounds == pytest.approx(16_000, rel=0.15)


def test_a_near_target_is_played_and_a_far_one_is_the_risk_of_ruin():
    """One flat bet reaches two about as often as a hand that is not pushed is won: 47% in published tables."""
    flat = Target.of(outcome(200_000, ramp="0:1", bankroll=25), Fraction(50))
    assert flat.chance.value == pytest.approx(0.475, abs=0.03) and flat.hours < 0.02
    counting = outcome(10_000_000, bankroll=25_000)
    far = Target.of(counting, Fraction(10**9))
    assert far.chance.value == pytest.approx(1 - counting.risk_of_ruin.value, abs=0.035)
    assert far.hours == pytest.approx(1e9 / counting.hourly_win.value, rel=0.01)


def test_two_stays_at_one_game_are_one_long_one():
    one = outcome(200_000, bankroll=2500)
    whole, parts = Trip.of(one, TripTerms(4)), Trip.over([("A", 2, one), ("A", 2, one)], TripTerms())
    assert (parts.win, parts.sd, parts.terms.hours) == pytest.approx((whole.win, whole.sd, 4))
    assert parts.played.winnings[:, -1].std() == pytest.approx(whole.sd, rel=0.07)
    assert parts.risk == pytest.approx(whole.risk, abs=0.025)
    assert parts.cash_needed == pytest.approx(whole.cash_needed, rel=0.1)


def test_an_itinerary_adds_up_its_games_and_is_set_against_its_expenses():
    for name, bet in ("Strip, north 2", 100), ("Shoe", 10):
        change_settings(bet=bet, rounds_per_hour=50)
        cutcard("games", "save", name)
    run = "--rounds", "2e6"
    flags = "sim", *run, "--itinerary", "shoe 1,5h, Strip, north 2 2 hours"
    trip, hourly = cutcard_json(*flags, "--expenses", 900)["trip"], cutcard_json("sim", *run)["ev_per_hour"]
    assert [(leg["game"], leg["hours"]) for leg in trip["legs"]] == [("Shoe", 1.5), ("Strip, north 2", 2)]
    assert (trip["hours"], trip["win"], trip["net"]) == pytest.approx((3.5, 215 * hourly, 215 * hourly - 900))
    assert not trip["pays"] and "This trip does not pay" in cutcard(*flags, "--expenses", 900).out
    for more, cause in {
        ("--itinerary", "Shoe"): "and its hours",
        ("--itinerary", "Nowhere 2h"): "Nowhere",
        ("--itinerary", "Shoe 2h", "--hours", 2): "leave out --hours",
        ("--expenses", 5): "go with --hours",
        ("--target", 500): "given none",
        ("--target", 500, "--bankroll", 500): "more than $500",
    }.items():
        assert cause in refusal("sim", *more)
