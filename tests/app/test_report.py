import pytest

from tests.readiness.standing import give_table
from tests.scripted_player import sit
from trainer.app import InputError
from trainer.app.report import reading
from trainer.app.simulation.running import SimRequest
from trainer.settings.saving import change_settings


def test_the_user_is_simulated_again_only_after_a_change(monkeypatch):
    runs, assess = [], reading.assess
    monkeypatch.setattr(reading._Last, "report", None)
    monkeypatch.setattr(reading, "assess", lambda *given: runs.append(given) or assess(*given))
    give_table()
    assert reading.report() == reading.report() and len(runs) == 1
    sit("running-count", questions=30)
    assert next(each for each in reading.report().standards if each.name == "Running count").met
    change_settings(bankroll=12345)
    assert "$12,345" in reading.report().game.funds and len(runs) == 3


def test_only_a_line_of_the_last_report_has_a_remedy():
    reading.report()
    assert reading.remedy_for("Running count").entry.id == "casino-pace"
    for line in [("Running count", True), ("Your table",), ("Luck",)]:
        with pytest.raises(InputError, match="the report has changed"):
            reading.remedy_for(*line)


def test_a_back_counter_who_never_sits_down_is_told_that_no_round_is_played():
    change_settings(penetration="50%", back_count="20:19")
    report = reading.report_for(SimRequest(rounds=20_000))
    assert report.headline.text == "No round is played."
    assert "lower count" in report.reasoning and "loses" not in report.reasoning
