"""One choice of indices governs every answer."""

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.games import game_of, questions_of
from trainer import right_play
from trainer.game.game import Game
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings
from trainer.simulator.running import simulate

OWN = (
    "name: Mine\nsource: Me\nsystem: hi-lo\nrules: 6D\nplays:\n- {cell: 12 v 2, index: 3, at_or_above: %s, below: %s}\n"
)
# No published set fits this game, and its computed one ships.
PITCH = {"rules": "2D H17 DAS", "penetration": "65%"}


def cells(**choices):
    return [str(index.cell) for index in game_of(**choices).index_choice().indices.plays]


def play(cards, up, count, *flags):
    return cutcard_json("hand", cards, "--up", up, "--true-count", count, *flags)["play"]


@pytest.fixture
def shelf(home):
    (home / "indices").mkdir()
    return home / "indices"


def test_the_default_computed_set_is_the_one_that_the_course_teaches():
    questions, game = questions_of("deviations", **PITCH, mode="index", questions=60)
    graded = game.index_choice()
    assert {question.item for question in questions} == {
        "insurance",
        *(str(each.cell) for each in graded.indices.plays),
    }
    assert (len(graded.indices.plays), graded.name) == (17, "Computed indices for Hi-Lo, top 17")
    assert len(cells(**PITCH, indices="computed")) > 50


def test_the_top_are_those_that_gain_most():
    every = game_of(**PITCH, indices="computed").index_choice().indices.plays
    best = sorted(every, key=lambda index: -index.gain)
    assert cells(**PITCH, top_indices=30) == [str(index.cell) for index in best[:30]]
    assert cells(top_indices=3, never="split tens") == ["H16 v T", "H15 v T", "H10 v T"]
    assert "only 17 plays" in game_of(top_indices=30).index_choice().notice
    assert [row["row"] for row in cutcard_json("indices", "--top", 0)["indices"]] == ["insurance"]


def test_a_list_in_no_order_is_ranked_by_the_computed_gains(shelf):
    (shelf / "mine.txt").write_text("14 v 6 -7\n16 v 10 0\n11 v 7 -9")
    assert cells(**PITCH, indices="mine", top_indices=1) == ["H16 v T"]


def test_a_play_that_is_left_out_follows_the_chart():
    assert [play("T T", 6, 5), play("T T", 6, 5, "--never", "split tens"), play("T T", 6, 5, "--top", 2)] == [
        "split",
        "stand",
        "stand",
    ]
    assert play("T 6", 9, 6, "--never", "splitting 10s", "--never", "16 v 9") == "hit"
    assert cutcard_json("hand", "T 6", "--up", "A", "--true-count", 6, "--never", "insure")["insurance"] == "decline"
    assert "did you mean split tens" in refusal("indices", "--never", "slpit tens")
    change_settings(never="split tens", top_indices=4)
    assert len(cutcard_json("indices", "--never", "nothing", "--top", "all")["indices"]) == 22


def test_drills_ask_only_what_is_chosen_and_name_it():
    questions, game = questions_of("deviations", top_indices=3, never="split tens, insure", decoys="0%")
    assert {question.item for question in questions} == {"H16 v T", "H15 v T", "H10 v T"}
    assert game.index_choice().name == "Illustrious 18 and Fab 4 (H17), never splitting tens, never insuring, top 3"
    assert Game.from_stored(game.model_dump_json()).index_choice() == game.index_choice()


def test_the_simulator_plays_only_what_is_chosen():
    def total(**choices):
        return simulate(game_of(**choices), rounds=50_000, seed=1).total

    assert total(top_indices=0, never="insure") == total(indices="none") != total()
    assert cutcard_json("sim", "--rounds", 1000, "--top", 5)["index_set"].endswith("top 5")


@pytest.mark.parametrize("choice", [{"top_indices": 5}, {"never": "split tens"}, {"risk_averse": True}])
def test_trimming_makes_another_variant_only_of_lessons_that_use_indices(choice):
    def changes(lesson_id):
        lesson = find_lesson(lesson_id).lesson
        return lesson.variant(Settings()) != lesson.variant(Settings().changed(**choice))

    assert [changes(each) for each in ("illustrious-18", "final-exam", "hard-totals")] == [True, True, False]


def test_an_override_that_an_index_outranks_points_to_never():
    change_settings(overrides={"T,T v 6": "stand"})
    assert "setting never: split tens" in cutcard("hand", "T T", "--up", 6, "--true-count", 5).err
    change_settings(never="split tens")
    assert cutcard("hand", "T T", "--up", 6, "--true-count", 5).err == ""


def test_a_users_set_is_announced_and_a_backwards_one_passed_over(shelf):
    (shelf / "mine.yaml").write_text(OWN % ("stand", "hit"))
    choice = game_of().index_choice()
    assert (choice.name, "Your own index set mine" in choice.notice) == ("Mine", True)
    (shelf / "mine.yaml").write_text(OWN % ("hit", "stand") + "\n")
    choice = game_of().index_choice()
    assert choice.name.startswith("Illustrious") and "backwards for hard 12 against 2" in choice.notice
    assert "backwards" in game_of(indices="mine").index_choice().notice


def test_a_csv_file_on_the_shelf_is_an_index_set(shelf):
    (shelf / "Mine.CSV").write_text("Hand,Dealer,Index,Play\n12,2,5,Stand\n")
    assert "Mine" in game_of().index_choice().notice
    assert [play("T 2", 2, 4), play("T 2", 2, 4, "--indices", "mine")] == ["stand", "hit"]


def test_computed_indices_follow_the_penetration_and_the_risk(indices_against_an_ace):
    shallow, deep = (
        cutcard_json("indices", "--system", "ko", "--generate", "--penetration", cut) for cut in ("4 cut", "90%")
    )
    assert "33% dealt" in shallow["source"] and shallow["indices"] != deep["indices"]
    assert "risk-averse" in cutcard_json("indices", "--risk-averse")["name"]


@pytest.mark.parametrize(
    ("system", "indices", "rules", "cards", "up", "index", "below", "above"),
    [
        # Vancura and Fuchs: 16 against a ten at the key count, most plays at the pivot, and some at the starting count.
        ("ko", "ko-preferred", "6D H17 DAS", "T 6", "T", -4, "hit", "stand"),
        ("ko", "ko-preferred", "2D H17 DAS", "T 6", "T", 1, "hit", "stand"),
        ("ko", "ko-preferred", "6D H17 DAS", "6 4", "A", 4, "hit", "double"),
        ("ko", "ko-preferred", "2D H17 DAS", "T 2", "4", -4, "hit", "stand"),
        ("red-7", "red-7", "6D H17 DAS", "T 2", "3", 0, "hit", "stand"),
        ("red-7", "red-7", "2D H17 DAS", "T 5", "T", 2, "hit", "stand"),
        ("reko", "auto", "6D H17 DAS", "T 6", "T", 2, "hit", "stand"),
        ("reko", "auto", "6D S17 DAS", "6 5", "A", 2, "hit", "double"),
        ("reko", "auto", "6D H17 DAS", "6 5", "A", 2, "double", "double"),
    ],
)
def test_published_numbers(system, indices, rules, cards, up, index, below, above):
    flags = "--system", system, "--indices", indices, "--rules", rules
    assert [play(cards, up, count, *flags) for count in (index - 1, index)] == [below, above]


def test_ko_keeps_its_computed_indices_and_names_the_published_ones(indices_against_an_ace):
    choice = game_of(system="ko").index_choice()
    assert choice.indices.computed and "ko-preferred" in choice.notice


def test_the_cards_hold_the_chosen_indices_and_the_ramp_as_text(tmp_path, shelf):
    (shelf / "mine.yaml").write_text((OWN % ("stand", "hit")).replace("Mine", "<b>Mine"))
    change_settings(ramp="-1:$0 0:$10 3:$80")
    for command in ("indices", "chart"):
        cutcard(command, "--html", tmp_path / "cards.html")
        page = (tmp_path / "cards.html").read_text(encoding="utf-8")
        for words in ("&lt;b&gt;Mine", "hard 12 v 2", "stand at +3, else hit", "0 to +2", "$80", "sit out"):
            assert words in page


def test_a_list_that_is_named_like_a_published_set_neither_hides_it_nor_is_hidden(shelf):
    (shelf / "Illustrious 18.txt").write_text("12 v 2 +6")
    assert "Illustrious 18.txt" in game_of().index_choice().notice
    assert (len(cells(indices="illustrious-18")), cells(indices="Illustrious 18.txt")) == (21, ["H12 v 2"])


def test_leaving_out_a_cell_brings_in_no_other():
    assert cells(top_indices=2, never="16 v 10") == ["H15 v T"]


def test_the_python_api_keeps_every_computed_index():
    assert "H14 v T" not in cells(system="ko")
    assert right_play("T 4", "T", system="ko", true_count=20) == "stand"
