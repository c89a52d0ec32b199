import math
import statistics
import subprocess
import sys
import threading
from fractions import Fraction

import pytest

from trainer.bankroll.suggestion import suggest_ramp
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.simulation.flaws import CountState, Division, Flaws, IndexErrors, Nerves, Stretch
from trainer.blackjack.simulation.results import difference
from trainer.blackjack.simulation.seating import Table
from trainer.blackjack.strategy.chart import Cell
from trainer.errors import InputError
from trainer.options import GameChoices, game_of
from trainer.simulator.running import MAX_ROUNDS, simulate


def game(**choices):
    return game_of(GameChoices.model_validate(choices))


def in_every_state(stretches):
    return {CountState(below, after): stretches for below in (False, True) for after in (False, True)}


def average_bets(flaws, **choices):
    return {row.deciding: row.average_bet for row in run(flaws=flaws, **choices).by_count}


def run(rounds=100_000, flaws=None, **choices):
    return simulate(game(**choices), rounds=rounds, seed=1, flaws=flaws)


def test_a_kept_simulation_needs_neither_the_runtime_nor_numpy():
    script = "import sys, trainer.bankroll.scenario; sys.exit(bool({'wasmtime', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    "request_",
    [
        {"rounds": 0},
        {"rounds": MAX_ROUNDS + 1},
        {"rounds": math.nan},
        {"threads": 0},
    ],
)
def test_an_impossible_request_is_refused(request_):
    with pytest.raises(InputError):
        simulate(game(), **{"rounds": 10} | request_)


@pytest.mark.parametrize("seats", [0, 8])
def test_an_impossible_table_is_refused(seats):
    with pytest.raises(InputError):
        Table(seats)


class TestPerfectPlayer:
    # From the saved simulations in Hugues Hoppe's notebook (github.com/hhoppe/blackjack, 2108a04), ±0.002.
    # With one deck the cut card costs more than this test's tolerance, so it is checked too.
    @pytest.mark.parametrize(
        ("rules", "penetration", "pct"), [("1D H17 DAS", "50%", -0.169), ("6D H17 DAS", "75%", -0.639)]
    )
    def test_flat_betting_matches_an_outside_simulator(self, rules, penetration, pct):
        result = run(15_000_000, rules=rules, penetration=penetration, burn="0", indices="none", ramp="0:1")
        ev, error = result.ev_per_round
        assert ev == pytest.approx(pct / 100, abs=4 * error)
        assert error == pytest.approx(1.15 / math.sqrt(result.rounds), rel=0.15)
        assert result.average_bet.value == 1

    def test_a_seed_gives_one_result_on_any_number_of_threads(self):
        one, three = (simulate(game(), rounds=100_000, seed=5, threads=threads) for threads in (1, 3))
        assert one == three
        assert one.ev_per_round != simulate(game(), rounds=100_000, seed=6).ev_per_round
        assert 100_000 <= one.rounds < 103_000

    def test_the_standard_error_is_the_spread_between_seeds(self):
        results = [simulate(game(indices="none"), rounds=40_000, seed=seed) for seed in range(24)]
        for figure in ("ev_per_round", "average_bet"):
            values, errors = zip(*(getattr(result, figure) for result in results), strict=True)
            assert statistics.stdev(values) == pytest.approx(statistics.mean(errors), rel=0.4)

    def test_a_true_count_is_worth_about_half_a_percent(self):
        result = run(6_000_000)
        rows = [row for row in result.by_count if abs(row.deciding) <= 3]
        slope = statistics.linear_regression([r.deciding for r in rows], [r.advantage.value for r in rows]).slope
        assert slope == pytest.approx(0.005, abs=0.0015)
        assert sum(result.true_counts.values()) == pytest.approx(1)

    def test_the_limits_bind_unless_switched_off(self):
        capped = game(ramp="0:100", bet="10", limits="10-50")
        assert simulate(capped, rounds=100, seed=1).average_bet.value == 5
        assert simulate(capped, Table(limits=False), rounds=100, seed=1).average_bet.value == 100

    def test_back_counting_at_one_count_is_a_ramp_that_sits_out(self):
        watching = simulate(game(ramp="0:1", back_count="2:2"), rounds=100_000, seed=1)
        assert watching == run(ramp="1:0 2:1")
        share = sum(share for count, share in watching.true_counts.items() if count >= 2)
        assert watching.share_played.value == pytest.approx(share)

    def test_cancelling_stops_the_threads(self):
        def progress(share):
            if share:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            simulate(game(), rounds=MAX_ROUNDS, progress=progress)
        for thread in threading.enumerate():
            if thread.name.startswith("side-by-side"):
                thread.join(5)
                assert not thread.is_alive()

    def test_progress_rises_to_one(self):
        shares = []
        simulate(game(), rounds=100_000, progress=shares.append)
        assert shares == sorted(shares)
        assert (shares[0], shares[-1]) == (0, 1)

    def test_a_suggested_ramp_keeps_to_its_terms(self):
        suggestion = suggest_ramp(game(limits="10-300"), Table(), bankroll=20_000, spread=12, rounds=6_000_000, seed=1)
        units = [units for _, units in suggestion.game.ramp.steps]
        assert units == sorted(units)
        assert (units[0], units[-1]) == (1, 12)
        assert 10 <= suggestion.game.bet <= 25
        assert suggestion.affordable
        assert suggestion.simulation.ev_per_round.interval[0] > 0
        assert suggestion.simulation.risk_interval(suggestion.bankroll_units)[0] < 0.05


class TestFlawedPlayer:
    def test_flaws_that_change_nothing_give_the_plain_result(self):
        assert run(flaws=Flaws()) == run(flaws=Flaws(stretches=in_every_state({Stretch(9, 0): 1}))) == run()

    def test_an_index_is_forgotten_or_taken_early_just_where_it_is_said_to_be(self, home):
        def with_index(count, errors=None):
            (home / "indices").mkdir(exist_ok=True)
            (home / "indices" / f"at{count}.yaml").write_text(
                "name: One\nsource: Made up\nsystem: hi-lo\nrules: 6D\n"
                f"plays: [{{cell: H10 v T, index: {count}, at_or_above: double, below: hit}}]",
                encoding="utf-8",
            )
            flaws = errors and Flaws(index_errors={Cell("H10", "T"): errors})
            return run(10**6, flaws, indices=f"at{count}", ramp="0:1")

        right = with_index(-6)
        late, early, never = (
            difference(right, with_index(-6, errors)).value
            for errors in (IndexErrors(on_index=1), IndexErrors(just_short=1), IndexErrors(on_index=1, beyond=1))
        )
        # Doubling 10 against a ten loses 0.034 off the top, and two-card tens meet one in 1.2% of rounds.
        assert never == pytest.approx(-0.034 * 0.012, abs=0.0003)
        assert late != 0 and early != 0 and max(abs(late), abs(early)) < 0.0001

    def test_always_insuring_costs_what_the_odds_say(self):
        flat = {"indices": "none", "ramp": "0:1"}
        cost = difference(run(10**6, **flat), run(10**6, Flaws(insurance_errors=IndexErrors(far_short=1)), **flat))
        # An ace shows once in 13 rounds, and half a unit then wins 2:1 if one of 96 tens is in the hole.
        assert cost.value == pytest.approx((1 - 3 * 96 / 311) / 2 / 13, abs=4 * cost.error)
        assert cost.error < 0.0003

    def test_a_misplay_is_made_at_its_rate(self):
        flat = {"indices": "none", "ramp": "0:1"}
        flaws = Flaws(misplays={Cell("PT", "6"): {Play.SURRENDER: 0.1, Play.SPLIT: 0}})
        rules = "6D H17 DAS LS"
        cost = difference(run(10**6, rules=rules, **flat), run(10**6, flaws, rules=rules, **flat))
        # Standing on T,T against a 6 is worth about 0.68, and surrender -0.5.
        assert cost.value == pytest.approx(0.1 * (4 / 13) ** 2 / 13 * 1.18, rel=0.12)

    def test_a_wrong_bet_is_made_only_at_its_own_step(self):
        bets = average_bets(Flaws(bets={1: {1: 3, 9: 1}, 10: {4: 1}}), ramp="-1:1 0:2 1:10")
        assert [bets[-1], bets[0], bets[1]] == pytest.approx([3, 2, 4], rel=0.04)

    def test_a_dropped_sign_bets_a_negative_count_as_a_positive_one(self):
        flaws = Flaws(divisions={-9: {Division(): 1, Division(-1, 0): 1}, 0: {Division(1, -1): 1}})
        bets = average_bets(flaws, ramp="0:1 1:3 2:9")
        assert [bets[-2], bets[-1], bets[1], bets[2]] == pytest.approx([5, 2, 1, 3], rel=0.04)

    def test_a_slip_lasts_until_the_shuffle(self):
        # One slip puts the count far above the step for good. A round shows about 5.5 cards.
        rate, choices = 0.005, {"system": "ko", "indices": "none", "ramp": "29:1 30:2"}
        result = run(flaws=Flaws(stretches=in_every_state({Stretch(1, 100): rate, Stretch(1, 0): 1 - rate})), **choices)
        slipped = statistics.mean(1 - (1 - rate) ** (5.5 * rounds) for rounds in range(43))
        assert result.average_bet.value == pytest.approx(1 + slipped, abs=0.03)

    def test_a_lost_count_bets_the_least_until_the_shuffle(self):
        result = run(flaws=Flaws(lost_rate=0.01), ramp="-99:1 -98:2")
        kept = statistics.mean(0.99 ** (5.5 * rounds) for rounds in range(43))
        assert result.average_bet.value == pytest.approx(1 + kept, abs=0.03)

    def test_a_count_that_is_lost_after_a_big_bet_raises_only_one_bet_a_shoe(self):
        result = run(flaws=Flaws(after_big_bet={None: 1}, big_bet=2), ramp="-99:1 -98:2")
        assert result.average_bet.value == pytest.approx(1 + 1 / 43, abs=0.002)

    @pytest.mark.parametrize("upset", [None, -400])
    def test_a_split_upsets_the_count_until_the_shuffle(self, upset):
        # A chart player splits in about one round in forty.
        result = run(flaws=Flaws(after_split={upset: 1}), ramp="-51:1 -50:2", indices="none")
        kept = statistics.mean(0.975**rounds for rounds in range(43))
        assert result.average_bet.value == pytest.approx(1 + kept, abs=0.02)

    def test_nerves_spoil_only_the_rounds_with_a_big_bet(self):
        misplays = {Cell.parse(f"H11 v {up}"): {Play.STAND: 1.0} for up in "23456789T"}
        perfect, nervous, always = (
            {row.deciding: row.advantage.value for row in run(flaws=flaws).by_count}
            for flaws in (Flaws(), Flaws(nerves=Nerves(4, misplays)), Flaws(misplays=misplays))
        )
        assert [nervous[count] for count in (0, 2)] == [perfect[count] for count in (0, 2)]
        assert [nervous[count] for count in (3, 4)] == [always[count] for count in (3, 4)]
        assert nervous[3] < perfect[3]

    def test_misjudged_decks_move_the_count(self):
        def raised(errors):
            return run(flaws=Flaws(deck_errors={0: errors}), ramp="3:1 4:2").average_bet.value - 1

        right = raised({0: 1})
        assert raised({52: 1}) < 0.7 * right
        assert raised({-52: 1}) > 1.4 * right

    def test_pairing_needs_one_seed(self):
        with pytest.raises(InputError):
            difference(run(100), simulate(game(), rounds=100, seed=2))


def test_a_bankroll_below_the_smallest_bet_gets_no_ramp():
    with pytest.raises(InputError, match="bankroll"):
        suggest_ramp(game(), Table(), bankroll=Fraction(10), spread=8)
