import io

import pytest

from trainer.app.ledger.changing import TypedVisit, add_visit, check_visit, delete_visit, undo_change
from trainer.app.ledger.importing import preview_visits, store_visits
from trainer.app.ledger.viewing import ledger_document, view_ledger, write_ledger_csv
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
    sheet = Upload("visits", b"Date,Hours,Won,Fees\n2026-05-01,2,400,30\n")
    stopped = preview_visits(sheet, {}, ())
    assert stopped.question.text.startswith("Line 1: the column 'Fees'")
    assert [column.role for column in stopped.columns] == ["date", "hours", "won", "?"]
    preview = preview_visits(sheet, {}, [each for each in stopped.question.options if each.label == "lost"])
    assert view_ledger() is None
    assert store_visits(preview).outcome[0] == "Added 1 visit; 0 already here."
    assert view_ledger().findings[0].text.startswith("1 visit, 2 hours: +$370")


def test_an_answer_that_makes_no_sense_still_shows_the_columns():
    sheet = Upload("visits", "Date,Hours,Net\n2026-05-01,2,400\n")
    stopped = preview_visits(sheet, {}, [SheetAnswer("column", "Fees=lost")])
    assert stopped.faults[0].startswith("no column is called 'Fees'") and not stopped.question
    assert [column.name for column in stopped.columns] == ["Date", "Hours", "Net"]


@pytest.mark.parametrize("field", ["hours", "result", "date"])
def test_a_typed_visit_names_its_faulty_field(field):
    with pytest.raises(FieldError, match="'soon' is not") as raised:
        check_visit(TypedVisit("2", "50")._replace(**{field: "soon"}))
    assert raised.value.key == field


def test_expenses_and_tips_are_kept_apart_from_the_result_and_summed_by_casino_and_game(tmp_path):
    save_game("Shoe", load_settings())
    add_visit(TypedVisit("2", "300", "Riverside", "2026-05-01", expenses="45.50", tips="$20"), {})
    add_visit(TypedVisit("3", "-100", "riverside", "2026-05-02", tips="5"), {"rules": "8D S17"})
    add_visit(TypedVisit("1", "50", "", "2026-05-03"), {"bet": "10"})
    found = ledger_document()
    assert [found[key] for key in ("actual", "expenses", "tips", "net")] == [250, 45.5, 25, 179.5]
    assert [(each["casino"], each["visits"], each["net"]) for each in found["by_casino"]] == [
        ("riverside", 2, 129.5),
        ("", 1, 50),
    ]
    assert {each["game"][:6]: each["actual"] for each in found["by_game"]} == {"Shoe": 350, "8D S17": -100}
    assert view_ledger().findings[1].text == "After $45.50 of expenses and $25 of tips: +$180."
    delete_visit(1)
    undo_change()
    write_ledger_csv(exported := io.StringIO())
    assert ledger_document() == found and preview_visits(Upload("own", exported.getvalue()), {}, ()).changes_nothing
    with pytest.raises(FieldError, match="no minus"):
        check_visit(TypedVisit("1", "0", tips="-5"))


def test_a_sheet_gives_expenses_and_tips_and_can_add_them_later():
    def costs_after(text, *answers):
        store_visits(preview_visits(Upload("visits", text), {}, [SheetAnswer(*each) for each in answers]))
        return [(each["result"], each["expenses"], each["tips"]) for each in ledger_document()["visits"]]

    plain, fuller = "Date,Hours,Result\n2026-05-01,2,400\n", "Date,Hours,Result,Expenses,Tips\n2026-05-01,2,400,-30,\n"
    assert costs_after(plain) == [(400, 0, 0)]
    assert "with $30 of expenses" in preview_visits(Upload("visits", fuller), {}, ()).question.text
    assert costs_after(fuller, ("changed", "update")) == costs_after(plain) == [(400, 30, 0)]
    net = "Date,Hours,Net,Tips\n2026-05-02,2,90,10\n"
    assert "taken off 'Net' already" in preview_visits(Upload("visits", net), {}, ()).question.text
    assert costs_after(net, ("column", "Tips=tips"))[-1] == (90, 0, 10)
