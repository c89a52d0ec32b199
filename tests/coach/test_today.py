import re
from collections import Counter
from itertools import pairwise

import pytest

from tests.coach.days import play_today, preview, review
from tests.driving import cutcard
from tests.history.recording import answer_all, days_ago, lesson_session, record, record_cell, sit
from tests.kinds.table.players import Player
from tests.kinds.table.players import sit as sit_at_table
from tests.scripted_player import Habits, practise
from trainer.app.course.home import home as read_home
from trainer.blackjack.strategy.chart import Cell
from trainer.coach.reviews import cell_session
from trainer.coach.selection import CELLS
from trainer.history.database import history_path
from trainer.history.recorder import Recorder
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.saving import load_settings


def listed(**settings):
    return {item.title: item for item, _ in preview(**settings)[1]}


def reason():
    return listed()["Basic strategy"].reason


def items_of(session):
    return Counter(result.question.item for result in answer_all(session))


def test_a_new_user_gets_the_first_lessons_and_more_of_them_with_more_time():
    short, usual, long = (listed(daily_minutes=minutes) for minutes in (1, 10, 30))
    assert next(iter(usual)) == find_lesson("hand-totals").lesson.title
    assert all(item.reason for item in long.values()) and 0 < len(short) < len(usual) < len(long)


def test_it_starts_from_the_placed_stage():
    lessons = [find_lesson(name).lesson for _, name in preview(start_at="running-count", daily_minutes=60)[1]]
    assert {lesson.stage for lesson in lessons} <= {"casino", "running-count"}


def test_it_teaches_then_tests_moves_on_and_says_what_was_passed_and_what_is_next():
    played, told = play_today(daily_minutes=5)
    first, second, third = ((session.lesson_id, session.is_learning) for session, _ in played[:3])
    assert (first, second) == (("hand-totals", True), ("hand-totals", False)) and third[0] != "hand-totals"
    assert "✓ Passed: Adding up a hand" in told and "Next: " in told
    assert next(each for each in read_home().stages[0].lessons if each.id == "hand-totals").passed


def test_a_lesson_that_is_failed_stays_and_takes_turns_with_the_next():
    played, told = play_today(Habits(misplay=1, stand_stiff=1), start_at="basic-strategy", daily_minutes=20)
    lessons = [session.lesson_id for session, _ in played]
    assert lessons.count("hard-totals") > 1 and "soft-totals" in lessons
    assert "Nothing new was passed" in told and "Hard totals" in listed(start_at="basic-strategy")


def test_reviews_get_a_fifth_of_the_time_and_no_run_of_them_comes_twice():
    practise(Habits(misplay=0.5), {"whole-chart": 3}, days_ago=3)
    (warm_up, minutes), *lessons = play_today(daily_minutes=15)[0]
    assert warm_up.lesson_id == "today" and 1.5 < minutes <= 3.5 and 9 < sum(each for _, each in lessons) < 16
    asked = [result.question.item for result in warm_up.results]
    assert max(Counter(zip(asked, asked[1:], asked[2:], asked[3:], strict=False)).values()) == 1


def test_a_review_mixes_its_skills():
    for drill in "basic-strategy", "card-values", "true-count":
        record(drill, ago=20, keys={"questions": "20"})
    skills = [result.question.skill for result in answer_all(review(daily_minutes=30))]
    assert sum(one != other for one, other in pairwise(skills)) > len(set(skills)) == 3


def test_after_a_missed_week_it_is_no_longer_and_says_so():
    practise(Habits(), {"whole-chart": 3}, days_ago=9)
    assert "no backlog" in preview()[0].blocks[0] and "Welcome back" in read_home().step.words
    assert sum(minutes for _, minutes in play_today()[0]) < 13


def test_it_asks_weak_and_due_cells_and_says_why():
    record_cell("H12 v 3", ago=1, questions=3, right=False)
    record_cell("S18 v 9", ago=20)
    assert reason() == "Weak: hard 12 v 3 (missed 3/3). 1 due for review."
    assert set(items_of(review())) == {"H12 v 3", "S18 v 9"}


def test_a_row_with_one_plain_play_is_asked_once_and_not_against_every_upcard():
    def asked(row):
        return {name for name in items_of(review(daily_minutes=120)) if name.startswith(f"{row} ")}

    for name in [name for name, cell in CELLS.items() if cell.row in ("H11", "H12", "H13", "H14", "H15", "H16")]:
        record_cell(name, ago=0)
    assert (len(asked("H19")), len(asked("S18"))) == (1, 10)
    record_cell("H19 v 6", ago=0)
    assert not asked("H19")
    record_cell("H19 v 5", ago=0, right=False)
    assert len(asked("H19")) == 9


def test_the_list_says_what_its_numbers_count():
    assert re.search(r"Adding up a hand  \d+ questions", cutcard("today", "--plan").out)
    assert {item.asks for item in listed(start_at="table", daily_minutes=120).values()} == {"question", "round"}


def test_items_are_tied_to_their_rules_and_system():
    record_cell("H12 v 3", ago=1, right=False)
    record("card-values", ago=20)

    def reviewed(**settings):
        return [item.title for item in review(**settings).agenda]

    assert reviewed() == ["Basic strategy", "Card values"]
    assert reviewed(rules="6D H17 DAS LS") == ["Card values"]
    assert reviewed(system="ko") == reviewed(goal="basic") == ["Basic strategy"]


def test_the_schedule_follows_the_log_through_a_deletion_and_a_restore(tmp_path):
    record_cell("H12 v 3", ago=20)
    lapse = record_cell("H12 v 3", ago=1, right=False)
    before = reason()
    cutcard("backup", tmp_path / "b.db")
    cutcard("delete", lapse, "--yes")
    assert reason() == "1 due for review." != before
    cutcard("restore", tmp_path / "b.db")
    assert reason() == before


def test_an_answer_from_a_wrong_clock_does_not_put_off_a_review():
    record_cell("H12 v 3", ago=20)
    record_cell("H12 v 3", started=days_ago(-3000))
    assert reason() == "1 due for review."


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
    warm_up = review(daily_minutes=120)
    assert ([item.title for item in warm_up.agenda], set(items_of(warm_up)) - {"ace-count"}) == ([title], practised)


def test_a_miss_comes_back_in_the_same_session():
    record("basic-strategy", ago=30)
    asked = [result.question for result in answer_all(review(), misses=(0,))]
    assert asked[5] is asked[0]


def test_a_damaged_history_leaves_the_lessons():
    history_path().write_bytes(b"x" * 500)
    page, items, _ = preview()
    assert "damaged" in page.notices[0] and items


def test_a_table_lesson_is_played_within_it():
    played, _ = play_today(start_at="running-count", goal="basic", daily_minutes=30)
    assert "table" in {session.drill for session, _ in played}


def test_play_at_the_table_comes_back_as_plain_questions():
    player = Player(sit_at_table(rounds="40")).play()
    recorder = Recorder(player.session, started=days_ago(30))
    recorder.save(player.card)
    recorder.close()
    asked = {result.question.kind for result in answer_all(review(daily_minutes=120))}
    assert {"basic-strategy", "betting", "running-count", "deck-estimation", "true-count"} <= asked
    assert not any(kind.startswith("table") for kind in asked)


def test_a_lesson_with_nothing_to_ask_is_left_out(home):
    (home / "lessons").mkdir()
    text = "title: No index\ndrill: deviations\ncells: H5 v 2\nstage: rules\npriority: first\norder: 0\n"
    (home / "lessons" / "none.yaml").write_text(text)
    played, told = play_today(daily_minutes=1)
    assert "No index was left out." in told and played


def test_a_cell_is_drilled_among_its_row():
    game = load_settings().game()
    asked = items_of(cell_session(Cell("S18", "9"), game))
    assert (asked.pop("S18 v 9"), sorted(asked.values())) == (5, [1] * 9)
    assert all(items_of(cell_session(Cell(row, "9"), game)) for row in ("H4", "H21", "S12"))


def test_every_row_that_can_be_chosen_can_be_dealt():
    game = load_settings().game()
    for row in {cell.row for cell in CELLS.values()}:
        session = cell_session(Cell(row, "6"), game)
        assert len(list(answer_all(session))) == 14


def test_a_short_test_is_not_sat_three_times_running():
    played, _ = play_today(Habits(misplay=0.3), seconds=0.5, start_at="basic-strategy", daily_minutes=14)
    tests = [session.lesson_id for session, _ in played if session.variant]
    assert tests[:2] == ["hard-totals"] * 2 and tests[2] != "hard-totals"
