import pytest

from tests.driving import cutcard, refusal
from trainer.catalogue.catalogue import find_lesson, load_catalogue
from trainer.files.spellings import format_money, parse_money
from trainer.settings import change_settings, load_settings


@pytest.mark.parametrize(
    ("code", "printed"), [("eur", "€1,250"), ("CAD", "CA$1,250"), ("CHF", "CHF 1,250"), ("£", "£1,250")]
)
def test_an_amount_is_printed_in_the_currency_and_reads_back(code, printed):
    change_settings(currency=code)
    assert (format_money(1250), parse_money(printed)) == (printed, 1250)


@pytest.mark.parametrize(
    "command",
    ["sim --rounds 1e5 --bankroll 9000", "settings", "report", "worksheet count-to-bet --seed 1", "games save Shoe"],
)
def test_no_command_prints_dollars_for_euros(command):
    change_settings(currency="EUR")
    ran = cutcard(*command.split())
    assert ran.status == 0 and "$" not in ran.out + ran.err


def test_a_currency_hides_no_pass():
    def variants():
        return [find_lesson(entry.id).lesson.variant(load_settings()) for entry in load_catalogue().entries]

    in_dollars = variants()
    change_settings(currency="EUR")
    assert variants() == in_dollars


def test_a_currency_is_a_code():
    assert "such as USD, EUR or CAD" in refusal("settings", "currency", "doubloons")
    assert "seats" not in refusal("settings", "burn", "many")
