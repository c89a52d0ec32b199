import pytest

from tests.driving import cutcard, refusal
from tests.kinds.table.players import Player, sit
from tests.scripted_player import play
from trainer.app.play.signs import table_sign
from trainer.app.settings.editing import preview_settings
from trainer.display.look import Look
from trainer.display.table import draw_table
from trainer.practice.catalogue.catalogue import find_lesson, load_catalogue
from trainer.runner.summary import summarise_stored
from trainer.settings.saving import change_settings, load_settings
from trainer.setup.answers import next_step
from trainer.text.spellings import format_money, in_currency, parse_money


@pytest.mark.parametrize(
    ("code", "printed"), [("eur", "€1,250"), ("CAD", "CA$1,250"), ("CHF", "CHF 1,250"), ("£", "£1,250")]
)
def test_an_amount_is_printed_in_the_currency_and_reads_back(code, printed):
    change_settings(currency=code)
    assert (format_money(1250), parse_money(printed)) == (printed, 1250)


@pytest.mark.parametrize(
    "command",
    [
        *("sim --rounds 1e5 --bankroll 9000", "settings", "report", "worksheet count-to-bet --seed 1"),
        *("games save Shoe", "glossary", "sim --help"),
    ],
)
def test_no_command_prints_dollars_for_euros(command):
    change_settings(currency="EUR")
    ran = cutcard(*command.split())
    assert ran.status == 0 and "$" not in ran.out + ran.err


def test_earlier_text_takes_the_present_sign():
    change_settings(currency="CAD")
    assert in_currency("6D DAS 75%: $5, -€10, CHF 15, CA$20") == "6D DAS 75%: CA$5, -CA$10, CA$15, CA$20"


def test_set_up_asks_in_the_currency():
    settings, answers, labels = change_settings(currency="EUR"), {}, []
    while step := next_step(answers, settings):
        labels += [choice.label for choice in step.answers]
        answers[step.name] = step.answers[0].answer
    assert {"€25", "3 to 2: €15 for a €10 bet"} <= set(labels) and "$" not in str(labels)


def test_what_was_stored_in_dollars_is_shown_in_euros():
    play("payouts")
    play("fifty-rounds", leave_after=3)
    change_settings(currency="EUR")
    asked = [(each.scene_again, each.explain()) for each in summarise_stored(1).scorecard.results]
    for shown in map(str, (asked, summarise_stored(2).remarks)):
        assert "€" in shown and "$" not in shown


def test_a_table_that_was_drawn_keeps_no_old_sign():
    session = Player(sit(seats=2, rounds=1)).play().session
    for code, sign, other in ("USD", "$", "€"), ("EUR", "€", "$"):
        change_settings(currency=code)
        drawn = draw_table(session.felt, table_sign(session.game), 80, 18, Look()).text().plain
        assert f"You {sign}" in drawn and other not in drawn


def test_a_new_currency_is_the_only_change_and_converts_nothing():
    change_settings(bankroll=5000)
    changes = preview_settings({"currency": "chf"}).changes
    assert changes.lines[0] == "Currency: USD → CHF" and changes.lines[1].startswith("No amount is converted")
    assert not changes.goes_further


def test_a_currency_hides_no_pass():
    def variants():
        return [find_lesson(entry.id).lesson.variant(load_settings()) for entry in load_catalogue().entries]

    in_dollars = variants()
    change_settings(currency="EUR")
    assert variants() == in_dollars


def test_a_currency_is_a_code():
    assert "such as USD, EUR or CAD" in refusal("settings", "currency", "doubloons")
    assert "seats" not in refusal("settings", "burn", "many")
