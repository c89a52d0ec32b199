from fractions import Fraction

import pytest

from tests.settings.test_saving import is_locked
from trainer.app import InputError
from trainer.app.figures import format_risk
from trainer.app.simulation.adopting import adopt, describe_adopter, parse_adopter
from trainer.app.simulation.comparing import beside_saved_games, saved_games
from trainer.app.simulation.counts import pooled_counts
from trainer.app.simulation.forms import ramp_fields, read_ramp, read_run, read_trip, run_fields, trip_fields
from trainer.app.simulation.running import SimRequest, scenario_of, simulate, with_more_rounds
from trainer.app.simulation.trips import plan_trip, trip_page
from trainer.app.user import settings_for
from trainer.settings import saving
from trainer.settings.saved_games import save_game
from trainer.settings.saving import load_settings, settings_path

ROUNDS = 100_000


def texts_of(fields, **typed):
    return {field.key: field.text for field in fields} | typed


@pytest.mark.parametrize(("system", "most"), [("hi-lo", 3), ("hi-lo", 12), ("ko", 12), ("zen", 40)])
def test_plotted_rows_hold_every_round(system, most):
    simulation = scenario_of(SimRequest({"system": system, "indices": "none"}, ROUNDS)).run().simulation
    rows = pooled_counts(simulation, most)
    assert most / 3 <= len(rows) <= most and sum(row.rounds for row in rows.values()) == simulation.rounds
    label, top = list(rows.items())[-1]
    assert top.rounds == sum(row.rounds for row in simulation.by_count if row.deciding >= int(label.lstrip("≥ ")))


def test_a_risk_is_never_rounded_to_nothing_or_to_certainty():
    assert list(map(format_risk, (0.0, 0.0004, 0.052, 0.46, 0.996, 1.0))) == [
        "<0.1%", "<0.1%", "5.2%", "46%", ">99%", "100%",
    ]  # fmt: skip


def test_a_suggested_ramp_is_played_again_with_more_rounds_and_saved_under_a_new_name():
    choices = {"bankroll": "90000", "limits": "10-500", "seats": "3", "back_count": "2:0"}
    suggested = simulate(SimRequest(choices, ROUNDS, suggest={"spread": 5}))
    again = simulate(with_more_rounds(suggested.request))
    assert suggested.game.ramp == again.game.ramp.replace("Ramp", "Suggested ramp")
    assert again.request.rounds == 4 * ROUNDS and not settings_path().exists()

    assert describe_adopter(parse_adopter(again.request, " Strip ")) == "Saves a new game, Strip."
    adopt(again, "Strip")
    saved = settings_for({"game": "Strip"})
    assert again.game.ramp == f"Ramp {saved.ramp} × ${saved.bet}"
    assert (saved.seats, saved.game().back_count, load_settings().game().back_count) == (3, (2, 0), None)
    with pytest.raises(InputError, match="change them first"):
        parse_adopter(SimRequest({"rules": "2D"}), "Strip")


def test_adopting_reads_the_settings_under_their_lock(monkeypatch):
    save_game("Shoe")
    simulated, reads, read = simulate(SimRequest({}, 100)), [], saving.read_settings
    monkeypatch.setattr(saving, "read_settings", lambda path: reads.append(is_locked(path)) or read(path))
    adopt(simulated, "Shoe")
    assert set(reads) == {True} and not is_locked(settings_path())


def test_the_game_shown_is_compared_once_and_lends_its_bankroll():
    shown = simulate(SimRequest({"bankroll": "7000"}, ROUNDS))
    save_game("Same")
    with pytest.raises(InputError, match="no other game"):
        beside_saved_games(shown)
    save_game("Full", settings_for({"seats": "7"}))
    scenarios = {name: scenario_of(request) for name, request in beside_saved_games(shown).items()}
    assert {name: (each.seats, each.bankroll, each.rounds) for name, each in scenarios.items()} == {
        "Same": (1, 7000, ROUNDS), "Full": (7, 7000, ROUNDS),
    }  # fmt: skip
    assert list(beside_saved_games(simulate(SimRequest({"seats": "2"}, 100)))) == ["(shown here)", "Same", "Full"]
    assert list(saved_games(["", "Full"])) == ["(not saved)", "Full"]
    with pytest.raises(InputError, match="compare 2 to 10"):
        saved_games(["Full"])


def test_a_form_reads_back_what_it_shows():
    request = SimRequest({}, 1_200_000, None)
    assert read_run(texts_of(run_fields(request)), {}) == request
    ramp = {"spread": 8, "risk": Fraction(1, 50), "steps": 3, "chip": 25, "boxes": 2, "sit_out": True}
    assert read_ramp(request, texts_of(ramp_fields(ramp)), {"bankroll": "20000"}).suggest == ramp
    trip = {"hours": 7.5, "bankroll": 4000, "risk": Fraction(1, 100), "expenses": 300, "itinerary": None}
    assert read_trip(texts_of(trip_fields(trip))) == trip


@pytest.mark.parametrize(
    ("typed", "cause"), [({"bankroll": "0"}, "Money taken: "), ({"risk": "100%"}, "Risk: "), ({"hours": ""}, "Hours: ")]
)
def test_a_trips_form_names_the_faulty_field(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_trip(texts_of(trip_fields({}), **typed))


def test_a_game_that_cannot_be_played_never_leaves_its_form():
    with pytest.raises(InputError, match="leave every shoe"):
        read_ramp(SimRequest(), texts_of(ramp_fields({})), {"wong_out": "1"})
    with pytest.raises(InputError, match="leave every shoe"):
        read_run(texts_of(run_fields(SimRequest())), {"wong_out": "1"})


def test_a_printed_page_holds_the_users_words_as_text(few_trips):
    simulated = simulate(SimRequest({}, ROUNDS))
    simulated.remarks.append("<script>")
    page = trip_page(simulated, plan_trip(simulated, {"hours": 1})).content
    assert "&lt;script&gt;" in page and "<script>" not in page
