from collections import Counter

import pytest

from tests.driving import cutcard
from tests.history.recording import answer_all, days_ago, lesson_session, record, record_cell, sit
from tests.kinds.table.players import Player
from tests.kinds.table.players import sit as sit_at_table
from trainer.blackjack.strategy.chart import Cell
from trainer.coach.reviews import cell_session
from trainer.coach.selection import CELLS
from trainer.coach.today import plan_today
from trainer.errors import InputError
from trainer.history.database import history_path
from trainer.history.recorder import Recorder
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.saving import load_settings


def today(**settings):
    return plan_today(load_settings().changed(**settings), seed=1)


def part_called(title, session):
    return next((part for part in session.parts if part.title == title), None)


def items_of(part):
    return Counter(next(part.questions).item for _ in range(part.planned))


def test_a_new_user_gets_the_first_lessons_and_more_of_them_with_more_time():
    short, usual, long = (today(daily_minutes=minutes) for minutes in (1, 10, 30))
    first = find_lesson("hand-totals").lesson
    assert (usual.parts[0].title, usual.parts[0].planned) == (first.title, first.questions)
    assert all(part.reason for part in long.parts)
    assert short.planned < first.questions < usual.planned < long.planned


def test_it_starts_from_the_placed_stage():
    assert today(start_at="running-count").parts[0].lesson.stage == "running-count"


def test_it_moves_on_only_when_a_lessons_marks_are_met_within_it():
    first = today(daily_minutes=3).parts[0].title
    sit(today(daily_minutes=3), misses=range(8))
    sit(today(daily_minutes=1))  # Only a taste.
    session = today()
    assert part_called(first, session).reason == "Your next lesson."
    sit(session)
    assert not part_called(first, today())


def test_it_asks_weak_and_due_cells_and_says_why():
    record_cell("H12 v 3", ago=1, questions=3, right=False)
    record_cell("S18 v 9", ago=20)
    part = part_called("Basic strategy", today())
    assert part.reason == "Weak: hard 12 v 3 (missed 3/3). 1 due for review."
    assert set(items_of(part)) == {"H12 v 3", "S18 v 9"}


def test_items_are_tied_to_their_rules_and_system():
    record_cell("H12 v 3", ago=1, right=False)
    record("card-values", ago=1)

    def reviewed(**settings):
        return [title for title in ("Basic strategy", "Card values") if part_called(title, today(**settings))]

    assert reviewed() == ["Basic strategy", "Card values"]
    assert reviewed(rules="6D H17 DAS LS") == ["Card values"]
    assert reviewed(system="ko") == ["Basic strategy"]


def test_the_schedule_follows_the_log_through_a_deletion_and_a_restore(tmp_path):
    record_cell("H12 v 3", ago=20)
    lapse = record_cell("H12 v 3", ago=1, right=False)
    before = part_called("Basic strategy", today()).reason
    cutcard("backup", tmp_path / "b.db")
    cutcard("delete", lapse, "--yes")
    assert part_called("Basic strategy", today()).reason == "1 due for review." != before
    cutcard("restore", tmp_path / "b.db")
    assert part_called("Basic strategy", today()).reason == before


def test_an_answer_from_a_wrong_clock_does_not_put_off_a_review():
    record_cell("H12 v 3", ago=20)
    record_cell("H12 v 3", started=days_ago(-3000))
    assert part_called("Basic strategy", today()).reason == "1 due for review."


@pytest.mark.parametrize(
    ("drill", "title", "keys"),
    [
        ("hand-reading", "Reading hands", {}),
        ("card-values", "Card values", {"cards": "1-3"}),
        ("running-count", "Running count", {"ace_side_count": "yes", "start": "-1 to 1"}),
        ("countdown", "Countdown", {"questions": "1"}),
        ("deck-estimation", "Deck estimation", {}),
        ("true-count", "True count", {"show": "tray"}),
        ("betting", "Betting", {}),
        ("deviations", "Deviations", {"decoys": "40%", "top": "3"}),
    ],
)
def test_every_skill_comes_back_on_the_items_that_were_practised(drill, title, keys):
    session = lesson_session(drill, **keys)
    sit(session, started=days_ago(30))
    practised = {result.question.item for result in session.results} - {"ace-count"}
    assert set(items_of(part_called(title, today(daily_minutes=20)))) == practised


def test_a_miss_comes_back_in_the_same_session():
    record_cell("H12 v 3", ago=1, right=False)
    asked = [result.question for result in answer_all(today(), misses=(0,))]
    assert asked[5] is asked[0]


def test_a_damaged_history_leaves_the_lessons():
    history_path().write_bytes(b"x" * 500)
    session = today()
    assert "damaged" in session.notices[0]
    assert session.planned


def test_a_table_lesson_is_pointed_to_and_not_made_a_part(home):
    (home / "lessons").mkdir()
    (home / "lessons" / "sit.yaml").write_text("title: Sit down\ndrill: table\nstage: table\norder: 0\n")
    session = today(start_at="table")
    assert "Sit down" in session.notices[0]
    assert not part_called("Sit down", session)


def test_play_at_the_table_comes_back_as_plain_questions():
    player = Player(sit_at_table(rounds="40")).play()
    recorder = Recorder(player.session, started=days_ago(30))
    recorder.save(player.card)
    recorder.close()
    asked = {result.question.kind for result in answer_all(today(daily_minutes=30))}
    assert {"basic-strategy", "betting", "running-count", "deck-estimation", "true-count"} <= asked
    assert not any(kind.startswith("table") for kind in asked)


def test_a_lesson_with_nothing_to_ask_is_left_out(home):
    (home / "lessons").mkdir()
    text = "title: No index\ndrill: deviations\ncells: H5 v 2\nstage: deviations\norder: 0\n"
    (home / "lessons" / "none.yaml").write_text(text)
    session = today(start_at="deviations")
    sit(session)
    assert session.notices[0].startswith("No index is left out.")
    assert len(session.results) == session.planned > 0


def test_a_cell_is_drilled_among_its_row():
    game = load_settings().game()
    asked = items_of(cell_session(Cell("S18", "9"), game).parts[0])
    assert (asked.pop("S18 v 9"), sorted(asked.values())) == (5, [1] * 9)
    with pytest.raises(InputError, match="use P2"):
        cell_session(Cell("H4", "9"), game)


def test_every_row_that_can_be_chosen_can_be_dealt():
    game = load_settings().game()
    for row in {cell.row for cell in CELLS.values()}:
        session = cell_session(Cell(row, "6"), game)
        assert len(list(answer_all(session))) == 14
