"""What the page is sent, and what its replies do to the history."""

import json
import re
from typing import get_args

import pytest

from tests.driving import cutcard_json
from tests.web.lessons import SPLITS, answer_key, last_answers, shelve, stored_sessions
from tests.web.tab import RefusedError, open_tab
from trainer.practice.audio.words import count_words
from trainer.practice.lessons.cues import Cue
from trainer.practice.lessons.scenes import Block
from trainer.settings.saving import change_settings, load_settings
from trainer.web.files import STATIC
from trainer.web.server import listening

pytestmark = pytest.mark.asyncio(loop_scope="session")

LONGER = [
    *("final-exam", "casino-night", "back-counting", "warm-up", "placement"),
    *("spreading", "aces-in-play", "wonging-out", "two-boxes"),
]


def cards_in(messages):
    return set(re.findall(r"\b[2-9TJQKA][shdc]\b(?=\")", json.dumps(messages)))


def names_in(script, table):
    """The keys of one of the page's tables."""
    text = (STATIC / script).read_text(encoding="utf-8")
    return set(
        re.findall(r"^  (?:async )?(\w+)[:(]", re.search(rf"const {table} = {{\n(.*?)\n}};", text, re.DOTALL)[1], re.M)
    )


async def test_the_page_knows_every_cue_and_block():
    assert names_in("play/cues.js", "CUES") == {cue.__name__ for cue in get_args(Cue)} - {"Remark", "Work"}
    assert names_in("play/blocks.js", "BLOCKS") == {block.__name__ for block in get_args(Block)} - {"str"}


@pytest.mark.parametrize(("dealing", "seen"), [("face-up", "2c 3c 9h 4c 7d"), ("face-down", "3c 9h 7d")])
@pytest.mark.parametrize("mode", ["test", "learn"])
async def test_a_card_is_not_sent_until_it_is_turned(link, dealing, seen, mode):
    shelve(drill="table", seats=2, seat=1, dealing=dealing, come_and_go="no", stack="3c 2c 9h 7d 4c Ks 8s 6s")
    async with open_tab(link) as tab:
        bet = await tab.go_to_question(await tab.begin(mode=mode))
        tab.heard.clear()  # The first page may show cards of its own.
        play = await tab.go_to_question(await tab.reply(bet, typed="25"))
        await tab.call("hint")
        await tab.call("join")
        assert cards_in(tab.heard) == set(seen.split())
        await tab.go_to_question(await tab.reply(play, choice=1))
        assert {"Ks", "2c", "4c"} <= cards_in(tab.heard)


async def test_a_question_says_nothing_of_its_key(link):
    """Two games that differ only in the key are sent the same question."""
    sent, keys = [], []
    for play in ("hit", "stand"):
        shelve(drill="basic-strategy", cells=["H12 v 3"], overrides={"H12 v 3": play}, questions=1)
        keys += answer_key()
        async with open_tab(link) as tab:
            sent.append(await tab.go_to_question(await tab.begin()) | {"id": ""})
    assert keys == ["hit", "stand"]
    assert sent[0] == sent[1]


async def test_a_session_in_play_cannot_be_looked_up_for_its_hidden_cards(link):
    shelve(**SPLITS)
    async with open_tab(link) as tab:
        bet = await tab.go_to_question(await tab.begin())
        await tab.go_to_question(await tab.reply(bet, typed="25"))
        with pytest.raises(RefusedError):
            await tab.call("frame", session=cutcard_json("scores")[0]["id"], place=0)


async def test_a_reply_that_is_sent_again_on_a_new_socket_counts_once(link):
    shelve(drill="true-count", questions=3)
    async with open_tab(link) as tab:
        asked = await tab.begin()
        verdict = await tab.reply(asked, typed="40", seconds=1.25)
    async with open_tab(link) as tab:
        assert await tab.reply(asked, typed="40", seconds=1.25) == verdict
    assert [(each["given"], each["seconds"]) for each in last_answers()] == [(40, 1.25)]


async def test_a_second_tab_takes_over_with_the_time_that_was_spent(link):
    shelve(drill="true-count", questions=3)
    async with open_tab(link) as first, open_tab(link, "second") as second:
        asked = await first.begin()
        await first.call("pause", cue=asked["id"], seconds=2.5, flashes=0)
        joined = await second.call("join")
        assert joined == asked | {"spent": {"type": "Spent", "seconds": 2.5, "flashes": 0}}
        with pytest.raises(RefusedError, match="another tab"):
            await first.reply(asked, typed="40")
        await second.reply(joined, typed="41")
        assert {"event": "elsewhere"} in first.heard
    assert [each["given"] for each in last_answers()] == [41]


async def test_an_answer_that_cannot_be_read_changes_nothing_and_a_late_one_is_a_time_out(link):
    shelve(drill="true-count", questions=3, answer_time="2s")
    async with open_tab(link) as tab:
        asked = await tab.begin()
        for given in ({"typed": "-"}, {"typed": "1" * 13}, {"choice": 3}, {"takes_default": True}):
            with pytest.raises(RefusedError):
                await tab.reply(asked, **given)
        assert await tab.call("join") == asked
        await tab.reply(asked, typed=str(answer_key()[0]), seconds=2.01)
    assert [(each["given"], each["correct"]) for each in last_answers()] == [(None, False)]


async def test_stopping_the_server_keeps_the_round_in_hand():
    shelve(**SPLITS)
    async with listening(0) as (link,), open_tab(link) as tab:
        bet = await tab.go_to_question(await tab.begin())
        await tab.go_to_question(await tab.reply(bet, typed="25"))
    (session,) = stored_sessions()
    assert (session["finished"], len(session["rounds"])) == (False, 1)


async def test_a_spoken_drill_says_all_that_the_eyes_would_need(link):
    shelve(drill="running-count", spoken="yes", system="red-7", rules="2D", cards_per_question=40, questions=1)
    async with open_tab(link) as tab:
        shuffle = await tab.begin()
        run = await tab.reply(shuffle)
        asked = await tab.reply(run)
        verdict = await tab.reply(asked, typed="99")
    said = {flash["cards"][0]: words for flash, words in zip(run["cue"]["flashes"], run["speech"], strict=True)}
    assert shuffle["speech"] == [["shuffle", "start at", "minus", "four"]]
    assert {card[0] for card, words in said.items() if words[0] in ("red", "black")} == {"7"}
    assert asked["speech"] == [["running count"]]
    assert verdict["speech"] == [["wrong", "answer", *count_words(answer_key()[0])]]


@pytest.mark.parametrize("lesson", LONGER)
async def test_the_longer_lessons_can_be_played_left_and_summed_up(link, lesson):
    change_settings(system="hi-opt-2" if lesson == "aces-in-play" else "hi-lo")
    async with open_tab(link) as tab:
        update = await tab.begin(lesson)
        for _ in range(12):
            update = await tab.answer_anyhow(await tab.go_to_question(update))
        if (await tab.call("leave"))["cue"]:  # It asks for the count first.
            await tab.call("leave")
        summary = await tab.call("summary")
        reviews = [await tab.call("review", place=place) for place in range(len(summary["answers"]))]
    assert [each["correct"] for each in reviews] == [each["correct"] for each in last_answers()]


async def test_leaving_set_up_at_its_end_replaces_no_game_and_saving_does(link):
    change_settings(rules="6D H17 DAS")
    answers = {"rules": "8D H17 DAS 75%", "goal": "count", "seats": "1", "bet": "25", "bankroll": ""}
    async with open_tab(link) as tab:
        assert (await tab.call("setup_step", answers=answers))["changes"]["lines"] == ["Rules: 6 decks → 8 decks"]
        for leaving, decks in (True, 6), (False, 8):
            await tab.call("save_setup", answers=answers, leaving=leaving)
            assert load_settings().rules.decks == decks


async def test_a_visit_that_is_sent_again_after_a_dropped_connection_is_added_once(link):
    for _ in range(2):
        async with open_tab(link) as tab:
            added = await tab.call("add_visit", typed={"hours": "2", "result": "-50"}, choices="")
    assert added["brief"].startswith("Added visit 1.") and len(cutcard_json("ledger")["visits"]) == 1
