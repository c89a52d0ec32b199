"""A session has one score, wherever it is shown."""

from tests.driving import cutcard, cutcard_json
from tests.front_end import FrontEnd
from tests.history.recording import lesson_session
from tests.kinds.table.players import Scripted, sit
from trainer.history.recorder import Recorder
from trainer.runner.summary import summarise_stored


def assert_scored(correct, out_of):
    (row,) = cutcard_json("scores")
    summary = summarise_stored(row["id"])
    assert (row["correct"], row["out_of"]) == (correct, out_of)
    assert summary.figures[0].value.startswith(f"{correct}/{out_of} ")
    assert summary.stored.describe_score().startswith(f"{correct / out_of:.0%} ")
    assert f" {correct}/{out_of} " in cutcard("scores").out
    assert f"{correct} of {out_of} right" in cutcard("scores", row["id"]).out


def test_a_bet_that_followed_from_a_wrong_count_is_a_miss_everywhere():
    # Both stand on 20, so the count is -4. The player believes +36, and bets the most.
    session = sit(seats="1", rounds="2", check_every="9", stack="T T T T  T T T T")
    Scripted(session, bet=[25, 300], count=[32], true_count=[5]).play()
    assert [result.grade.excused for result in session.results].count(True) == 1
    recorder = Recorder(session)
    recorder.save(session.scorecard(finished=True))
    recorder.close()
    assert_scored(5, 7)


def test_questions_that_the_clock_left_unasked_count_everywhere():
    front = FrontEnd(session := lesson_session(time_limit="4s"))
    while front.go_to():
        front.reply(session.question.answer, 1.0)
    assert_scored(4, 10)
