from datetime import date, timedelta

from tests.driving import cutcard, cutcard_json, refusal
from trainer.settings.saving import load_settings


def test_the_glossary_finds_a_term_in_any_case_and_hints_at_a_slip():
    assert cutcard_json("glossary", "True", "Count")[0]["term"] == "true count"
    assert len(cutcard_json("glossary")) > 40
    assert "penetration" in refusal("glossary", "penetraton")


def test_a_plan_is_saved_only_when_asked():
    trip = date.today() + timedelta(30)
    plan = cutcard_json("plan", "--by", trip, "--minutes", 60)
    assert plan["fits"]
    assert plan["days"][0]["date"] == str(date.today())
    assert "hand-totals" in plan["days"][0]["lessons"]
    assert load_settings().trip is None
    assert "Saved" in cutcard("plan", "--by", "30d", "--minutes", 60, "--save").out
    assert (load_settings().trip, load_settings().daily_minutes) == (trip, 60)


def test_a_plan_with_too_little_time_says_so():
    plan = cutcard_json("plan", "--by", "3d", "--minutes", 10)
    assert not plan["fits"]
    assert "basic strategy" in plan["advice"]
    assert "day of your trip" in refusal("plan")
