import pytest

from tests.history.recording import record, record_cell
from trainer.app import InputError
from trainer.app.scores.counting import counting_record
from trainer.app.scores.heat import cell_drill, cell_record, cells_practised, heat_map, short_figure
from trainer.app.scores.progress import days_in_a_row, days_practised, skill_plots, skill_trends
from trainer.app.scores.sessions import bests, session_answers, sessions
from trainer.app.scores.wording import percent
from trainer.history.database import history_path
from trainer.settings.saving import change_settings


def test_a_skill_is_plotted_by_day_against_its_own_marks():
    for ago in (8, 6, 2, 1):
        record("card-values", ago, {"pass": {"accuracy": "95%", "speed": "2s"}}, misses=range(ago))
    record(keys={"questions": "20", "pass": {"accuracy": "80%"}})
    accuracy, speed = skill_plots("card-values", {}, 40)
    assert [point[:2] for point in accuracy.points] == [(0, 0.2), (2 / 7, 0.4), (6 / 7, 0.8), (1, 0.9)]
    assert (accuracy.mark.label, speed.mark.label) == ("95%", "2s")
    assert [point.value for point in skill_plots("card-values", {}, 1)[0].points] == [6 / 20, 17 / 20]
    assert skill_plots("true-count", {}, 40)[0].mark.label == "80%"
    assert skill_trends({})["true-count"].likely == "84-100%"  # Wilson's interval for 20 of 20.
    assert (days_practised({}).totals, days_in_a_row()) == ("60 answers in 5 sessions on 5 days", 3)
    with pytest.raises(InputError, match="no answers"):
        skill_plots("betting", {}, 40)


def test_a_filter_narrows_every_view():
    record("running-count", ago=9, keys={"questions": "1"})
    record_cell("H16 v T", ago=9)
    record("card-values")
    lately = {"since": "3d"}
    assert list(skill_trends(lately)) == [each.lesson for each in sessions(lately, 9)] == ["card-values"]
    assert (len(bests(lately)), days_practised(lately).sessions) == (1, 1)
    assert (counting_record(lately), heat_map(lately)) == (None, None)
    assert counting_record({}) and heat_map({})


def test_the_heat_map_measures_each_game_apart():
    record("basic-strategy", keys={"cells": "H16 v 9", "questions": "4"}, misses=(0,), seconds=3.5)
    record_cell("H16 v T", seconds=1.2)
    record_cell("H16 v 2", rules="6D H17 DAS LS", right=False)
    own = heat_map({})
    missed, slowness, _ = (measure.cells for measure in own.measures)
    assert missed == {"H16 v 9": ("25", 2), "H16 v T": ("0", 0)}
    assert slowness == {"H16 v 9": ("3.5", 2), "H16 v T": ("1.2", 0)}
    lost = session_answers(1).document["answers"][0]["cost"]
    assert f"${lost:.2f} lost at $25" in cell_record(own, "H16 v 9")[2]
    other = heat_map({}, own, other_rules=True)
    assert [measure.cells["H16 v 2"] for measure in other.measures[:2]] == [("100", 3), ("✗", 3)]
    assert str(cell_drill(heat_map({}, other), "H16 v 2").game.rules) == "6D H17 DAS LS"
    assert {cell: misses for cell, (misses, _) in cells_practised().items()} == {"H16 v 9": 1, "H16 v T": 0}
    change_settings(rules="2D")
    assert cells_practised() == {}


def test_home_and_the_chart_do_without_a_damaged_history():
    history_path().write_bytes(b"x" * 500)
    assert (days_in_a_row(), cells_practised()) == (0, {})


def test_the_condition_that_matters_is_named():
    record("running-count", keys={"questions": "30"}, pace=1.0)
    assert counting_record({}).finding.startswith("No condition stands out")
    record("running-count", keys={"questions": "30"}, pace=0.4, misses=range(0, 30, 2))
    found = counting_record({})
    assert found.finding == "Seconds a card matters most: 50% right at under 0.5, against 100% at 1.0-1.4."
    bins = dict(found.conditions["Seconds a card"])
    assert (bins["1.0-1.4"].likely, bins["1.0-1.4"].asked, bins["1.5 up"]) == ("89-100%", 30, None)


def test_a_best_at_a_lesson_that_has_since_changed_is_set_apart():
    record(lesson_id="no-such-file")
    record(lesson_id="true-count-tray")
    assert [(best.session.lesson, best.is_current) for best in bests({})] == [
        ("true-count-tray", False),
        ("no-such-file", True),
    ]


def test_any_loss_fits_a_cell():
    assert list(map(short_figure, (0, 0.2, 999, 12_400, 3e6))) == ["0", "<1", "999", "12k", "3M"]


def test_one_miss_is_never_rounded_away():
    assert (percent(999 / 1000), percent(1)) == ("99%", "100%")
