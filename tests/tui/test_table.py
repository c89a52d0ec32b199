"""The table and its replay, played through the pilot on stacked shoes."""

import re
from contextlib import asynccontextmanager

import pytest

from tests.driving import cutcard_json, running, screen_text, see
from tests.kinds.table.players import Player, sit
from trainer.app.play.signs import table_sign
from trainer.app.play.starts import PlayLesson
from trainer.display.look import Look
from trainer.display.table import draw_table
from trainer.history.database import open_history
from trainer.history.queries import session_rounds
from trainer.practice.kinds.table.replay import frames_of
from trainer.practice.lessons.felt import Do, RoundRecord
from trainer.tui.app import CutcardApp


@asynccontextmanager
async def at_the_table(start):
    """Gives the app, and a function that waits for a prompt, presses keys and returns the screen that it saw."""
    async with running(app := CutcardApp(lambda app: app.start(start))) as pilot:

        async def answer(prompt, *keys):
            screen = await see(app, prompt)
            await pilot.press(*keys)
            return screen

        await answer("Press Enter to start", "enter")
        yield app, answer


@pytest.fixture
def game(tmp_path):
    def game(keys):
        path = tmp_path / "lesson.yaml"
        path.write_text(f"title: A [/]table\ndrill: table\nseats: 1\nrounds: 1\npace: 50ms\n{keys}\n")
        return at_the_table(PlayLesson(str(path), 4, "test"))

    return game


async def test_a_round_with_an_error_is_corrected_summed_up_and_replayed(game):
    async with game("stack: Th 7s 9d Tc 2s") as (app, answer):
        screen = await answer("Your bet?", "5", "enter")
        assert all(words in screen for words in ("Chips $50,000", "$25 to $1,000", "Discards", "Shoe"))
        await answer("A bet of $5 is outside the table's limits", "enter")
        assert "✗" not in await answer("Your play?", "H")
        await answer("Running count?", "-", "1", "enter")
        await answer("Decks left?", "6", "enter")
        await answer("True count?", "-", "1", "enter")
        assert "It cost $" in await answer("the answer is stand. Charged to: basic strategy.", "enter")
        assert "Skill: errors cost $" in await answer("Luck: you won $25 in 1 round", "v")
        await answer("Replay", "right", "right")
        assert "10♥ -1" in await answer("Running count -1", "e")
        assert "Error 1 of 1" in await answer("you said hit", "end")
        assert "Chips $50,025" in await see(app, "True count: -1")


async def test_the_coach_gives_the_count_and_corrects_before_the_next_card(game):
    async with game("help: coached\nstack: 5h 6s 6d Tc Ks") as (app, answer):
        await answer("Your bet?", "enter")
        await answer("Your play?", "c")
        await answer("Running count +3 · decks left 6 · true count 0", "h")
        assert "K♠" not in await see(app, "the answer is double")


async def test_a_silent_table_gives_nothing_away_and_hides_the_cards_in_a_pause(game):
    async with game("help: silent\nstack: 5h 6s 6d Tc Ks 9c") as (app, answer):
        await answer("Your bet?", "enter")
        assert "5♥" in await answer("Your play?", "c", "space")
        assert "5♥" not in await answer("Paused", "space")
        assert "Running count" not in await answer("5♥", "h")
        await see(app, "Running count?")
        assert "✗" not in screen_text(app)


@pytest.mark.parametrize("key", ["escape", "ctrl+q"])
async def test_leaving_mid_round_keeps_the_answers_and_the_cards(game, key):
    async with game("stack: Th Ts 6d 7c") as (app, answer):
        await answer("Your bet?", *"100", "enter")
        await answer("Your play?", key)
        if gave_the_count := key == "escape":
            await answer("Before you go: running count?", "-", "1", "enter")
            assert "counts as lost" not in await see(app, "called off")
    [session] = cutcard_json("scores")
    assert (session["asked"], session["correct"], session["finished"]) == (1 + gave_the_count, gave_the_count, False)
    with open_history() as database:
        [record] = map(RoundRecord.from_json, session_rounds(database, session["id"]))
    assert [str(card) for step in record.steps for card in step.cards] == ["Th", "Ts", "6d"]


@pytest.fixture
def rehearsal(monkeypatch):
    monkeypatch.setattr("trainer.practice.kinds.table.rehearsal.card_pace", lambda *_: 0.01)
    monkeypatch.setattr("trainer.practice.kinds.table.rehearsal.fresh_seed", lambda: 1)
    monkeypatch.setattr("trainer.practice.kinds.table.rehearsal._ANSWER_SECONDS", 600)
    monkeypatch.setattr("trainer.runner.leaving._LONGEST_LOOK", 600)

    @asynccontextmanager
    async def at_the_first_play():
        async with at_the_table(PlayLesson("rehearsal")) as (app, answer):
            await answer("Your bet?", "enter")
            await answer("Your play?")
            yield app, answer

    return at_the_first_play


async def test_leaving_the_rehearsal_is_asked_about_first_and_fails_it(rehearsal):
    async with rehearsal() as (app, answer):
        app.screen.clock._banked += 100
        for staying in "escape", "n":
            assert "Dealer" in await answer("Your play?", "escape")
            screen = await answer("esc Play on", staying)
            assert "Leaving fails the rehearsal" in screen and "Dealer" not in screen
        screen = await answer("Your play?", "escape")
        assert "Breaks 0/3" in screen and float(re.search(r"(\d+\.\d)s", screen)[1]) < 500
        await answer("Leave?", "y")
        await answer("Before you go", "escape")
        await answer("✗ Left, so not passed", "r")
        assert "Not yet" in await see(app, "of 14 standards")


async def test_the_rehearsal_has_no_glossary_and_no_fourth_break(rehearsal):
    async with rehearsal() as (app, answer):
        app.screen.live.session.breaks.taken = 2
        await answer("Your play?", "?")
        await answer("The glossary is shut", "g")
        await answer("The glossary is shut", "escape")
        await answer("Paused", "space")
        await answer("Your play?", "s")
        await answer("Your bet?", "space", "?")
        assert "Breaks 3/3" in await see(app, "You have had your 3 breaks")


@pytest.mark.parametrize(("width", "height"), [(80, 18), (160, 44)])
def test_seven_seats_with_splits_show_every_card(width, height):
    # Three seats split eights, two of them to four hands.
    stack = "8 8 8 T 9 2 A 6  8 8 8 T 9 3 5 T  8 8 T T 3 T 2 9  8 8 T 2 T T T  T 3 T"
    session = Player(sit(seats=7, rounds=1, stack=stack)).play().session
    frames = frames_of(session.rounds, session.results, session.game)
    fullest = next(frame for frame in frames if frame.record.steps[frame.steps - 1].do is Do.PAY).felt()
    assert sorted(len(box.hands) for box in fullest.boxes.values())[-3:] == [2, 4, 4]
    picture = draw_table(fullest, table_sign(session.game), width, height, Look())
    assert picture.fits(width, height)
    text = picture.text().plain
    names = [Look().name(card) for box in fullest.boxes.values() for held in box.hands for card in held.cards]
    assert [name for name in names if text.count(name) < names.count(name)] == []
