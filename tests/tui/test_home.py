"""Home, and the plan, the glossary and the chart that it leads to."""

from datetime import date, timedelta

from tests.tui.opening import opened
from trainer.settings.saving import change_settings, load_settings


async def test_a_lesson_is_started_from_home_and_its_pass_is_shown(home):
    (home / "lessons").mkdir()
    (home / "lessons/first.yaml").write_text(
        "title: First\ndrill: card-values\nstage: rules\norder: 0\npriority: first\nquestions: 1\npass: {accuracy: 0}"
    )
    (home / "lessons/broken.yaml").write_text("title: [/]")
    async with opened("home") as press:
        assert "2 problems with your files" in await press("", "Next up: First")
        await press("down down down enter", "→ First")
        await press("down down enter", "Press Enter to start learning")
        await press("t", "Tag?")
        await press("9 enter", "Enter to go on")
        await press("enter", "Passed")
        assert "✓ First" in await press("escape", "→ Adding up a hand")


async def test_a_plan_is_saved_from_its_screen_and_the_glossary_opens_from_help():
    async with opened("home") as press:
        await press("", "Today")
        await press("p 3 d", "too little time")
        await press("enter", "Your plan")
        await press("question_mark g p u s h", "A tie.")
    assert load_settings().trip == date.today() + timedelta(3)


async def test_the_chart_has_a_cursor_and_compares_two_tables():
    async with opened("chart") as press:
        await press("", "Hard 16 against 10")
        await press("c", "Compare with")
        press.pilot.app.screen.query_one("Input").value = "6d s17 das"
        screen = await press("enter", "3 cells differ")
        assert "-0.535" in screen and "Dh*" in screen
        await press("tab left", "Soft 18 against 9")
        await press("question_mark", "move the cursor")


async def test_the_goal_is_changed_from_home_and_one_key_adopts_a_way():
    change_settings(rules="6D H17 DAS", penetration="75%", seats=1, bet=25, bankroll=2000)
    async with opened("home") as press:
        await press("", "▶ What your bankroll can do")
        await press("enter", "Basic strategy for now")
        await press("5", "Goal: Play basic strategy perfectly")
        await press("down enter", "Your goal")
        await press("home enter", "Goal: Count cards")
