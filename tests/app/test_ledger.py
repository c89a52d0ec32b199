import pytest

from trainer.app.ledger.changing import TypedVisit, add_visit, check_visit
from trainer.app.ledger.importing import preview_visits, store_visits
from trainer.app.ledger.viewing import ledger_document, view_ledger
from trainer.app.settings.forms import FieldError
from trainer.app.sheets.questions import SheetAnswer, Upload
from trainer.settings.saved_games import save_game
from trainer.settings.saving import change_settings, load_settings


@pytest.fixture(autouse=True)
def few_rounds(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)


def test_a_back_counter_expects_what_back_counting_wins(monkeypatch):
    """A flat bettor loses by playing every round, and wins by playing only from +2."""
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 2_000_000)
    change_settings(ramp="0:1", rounds_per_hour=100)
    add_visit(TypedVisit("10", "0", date="2026-05-01"), {})
    change_settings(back_count="2:0")
    add_visit(TypedVisit("10", "0", date="2026-05-02"), {})
    save_game("Watch", load_settings())
    change_settings(back_count=None)
    sheet = Upload("visits", "Date,Game,Hours,Net\n2026-05-03,watch,10,0\n2026-05-04,,10,0\n")
    store_visits(preview_visits(sheet, {}, ()))
    seated, watching, named, unnamed = ledger_document()["visits"]
    assert seated["expected"] < 0 < watching["expected"] and watching["sd"] < 0.6 * seated["sd"]
    assert (named["expected"], unnamed["expected"]) == (watching["expected"], seated["expected"])
    assert named["game"] == watching["game"] != seated["game"]


def test_a_doubt_comes_as_a_question_whose_answer_settles_it():
    sheet = Upload("visits", b"Date,Hours,Won,Tips\n2026-05-01,2,400,30\n")
    stopped = preview_visits(sheet, {}, ())
    assert stopped.question.text.startswith("Line 1: the column 'Tips'")
    assert [column.role for column in stopped.columns] == ["date", "hours", "won", "?"]
    preview = preview_visits(sheet, {}, [each for each in stopped.question.options if each.label == "lost"])
    assert view_ledger() is None
    assert store_visits(preview).outcome[0] == "Added 1 visit; 0 already here."
    assert view_ledger().findings[0].text.startswith("1 visit, 2 hours: +$370")


def test_an_answer_that_makes_no_sense_still_shows_the_columns():
    sheet = Upload("visits", "Date,Hours,Net\n2026-05-01,2,400\n")
    stopped = preview_visits(sheet, {}, [SheetAnswer("column", "Tips=lost")])
    assert stopped.faults[0].startswith("no column is called 'Tips'") and not stopped.question
    assert [column.name for column in stopped.columns] == ["Date", "Hours", "Net"]


@pytest.mark.parametrize("field", ["hours", "result", "date"])
def test_a_typed_visit_names_its_faulty_field(field):
    with pytest.raises(FieldError, match="'soon' is not") as raised:
        check_visit(TypedVisit("2", "50")._replace(**{field: "soon"}))
    assert raised.value.key == field
