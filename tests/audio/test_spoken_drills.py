"""Each WAV file is read back into words, and compared with the printed worksheet."""

import re
import wave
from fractions import Fraction
from itertools import pairwise

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.errors import InputError
from trainer.practice.audio.vocabulary import RATE, SILENCE, VOCABULARY, clip
from trainer.practice.audio.words import count_words
from trainer.settings.saving import change_settings

SOUND = re.compile(b"[^%c]" % SILENCE)
NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANKS = dict(zip("A23456789TJQK", NAMES.split(), strict=True))


@pytest.fixture
def wav(tmp_path):
    return tmp_path / "drill.wav"


def hear(path):
    """Each word with the seconds at which it starts and ends. Anything but clips and silence fails."""
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 1, RATE)
        samples = file.readframes(file.getnframes())
    quiet = bytes([SILENCE])
    sounds = {word: clip(word).strip(quiet) for word in VOCABULARY}
    heard, end = [], 0
    while sound := SOUND.search(samples, end):
        start = sound.start()
        (word,) = [word for word, sound in sounds.items() if samples.startswith(sound, start)]
        end = start + len(sounds[word])
        heard.append((word, start / RATE, end / RATE))
    return heard


def record(lesson, wav):
    """What is said, and the questions that the worksheet prints for the same seed without --audio."""
    assert cutcard("worksheet", lesson, "--seed", 3, "--audio", wav).status == 0
    return " ".join(word for word, _, _ in hear(wav)), cutcard_json("worksheet", lesson, "--seed", 3)["questions"]


def lesson_file(tmp_path, keys):
    path = tmp_path / "lesson.yaml"
    path.write_text(f"title: Mine\n{keys}")
    return path


def names(cards):
    return " ".join(RANKS[card[0]] for card in cards)


def count(number):
    return " ".join(count_words(Fraction(number)))


@pytest.mark.parametrize(
    ("number", "words"),
    [
        ("0", "zero"),
        ("13", "plus thirteen"),
        ("-20", "minus twenty"),
        ("-1/2", "minus a half"),
        ("11/4", "plus two and three quarters"),
        ("312", "plus three hundred twelve"),
        ("2045", "plus two thousand forty five"),
    ],
)
def test_counts_in_words(number, words):
    assert count(number) == words


def test_a_number_that_has_no_words_is_refused():
    with pytest.raises(InputError, match="cannot be spoken"):
        count("1/3")


@pytest.mark.parametrize("lesson", ["eyes-free", "countdown-30", "negative-counts", "ace-side-count"])
def test_a_count_is_spoken_card_by_card(lesson, wav):
    said, questions = record(lesson, wav)
    script = []
    for question in questions:
        if question["kind"] == "ace-count":
            script.append(f"aces seen answer {count(question['answer']).removeprefix('plus ')}")
            continue
        if question["shuffled"]:
            script.append(f"shuffle start at {count(question['start'])}")
        script.append(f"{names(question['cards'])} running count answer {count(question['answer'])}")
    assert said == " ".join([*script, "the end"])


def test_a_hand_is_spoken_with_its_play(wav):
    said, questions = record("soft-totals", wav)
    script = [f"{names(each['hand'])} against {names([each['up']])} answer {each['answer']}" for each in questions]
    assert said == " ".join([*script, "the end"])


def test_a_true_count_is_spoken_with_its_decks(wav):
    said, questions = record("true-count-halves", wav)
    script = [
        f"running count {count(each['running_count'])} decks left {count(each['decks_left']).removeprefix('plus ')} "
        f"true count answer {count(each['answer'])}"
        for each in questions
    ]
    assert said == " ".join([*script, "the end"])


def test_a_colour_is_spoken_only_where_it_changes_the_tag(wav):
    change_settings(system="red-7")
    said, questions = record("card-pairs", wav)
    sevens = [card for question in questions for card in question["cards"] if card[0] == "7"]
    colours = [pair for pair in pairwise(said.split()) if pair[0] in ("red", "black")]
    assert colours == [("red" if card[1] in "hd" else "black", "seven") for card in sevens]
    assert len(set(colours)) == 2


@pytest.mark.parametrize(("limit", "pause"), [("", 5), ("answer_time: 2s", 2), ("answer_time: 30s", 5)])
def test_cards_keep_the_pace_and_a_pause_comes_before_the_answer(limit, pause, tmp_path, wav):
    record(
        lesson_file(tmp_path, f"drill: running-count\npace: 1.5s\ncards_per_question: 6\nquestions: 1\n{limit}"), wav
    )
    words, starts, ends = zip(*hear(wav), strict=True)
    asked = words.index("running count")
    gaps = [later - earlier for earlier, later in pairwise(starts[asked - 6 : asked + 1])]
    assert gaps == pytest.approx([1.5] * 6, abs=0.02)
    assert words[asked + 1] == "answer"
    assert pause <= starts[asked + 1] - ends[asked] < pause + 0.5


def test_a_pace_too_fast_to_speak_is_slowed_and_says_so(tmp_path, wav):
    lesson = lesson_file(tmp_path, "drill: running-count\npace: 0.1s\nquestions: 1")
    assert "slowed from 0.10s" in cutcard("worksheet", lesson, "--audio", wav).out
    said, (question,) = record(lesson, wav)
    assert names(question["cards"]) in said


def test_with_json_the_key_is_printed_too(wav):
    arguments = "worksheet", "eyes-free", "--seed", 1
    assert cutcard_json(*arguments, "--audio", wav) == cutcard_json(*arguments)
    assert hear(wav)[-1][0] == "the end"


def test_only_an_earlier_drill_is_replaced_without_force(wav):
    with wave.open(str(wav), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(clip("ace"))
    theirs = wav.read_bytes()
    assert "--force" in refusal("worksheet", "eyes-free", "--audio", wav)
    assert wav.read_bytes() == theirs
    assert cutcard("worksheet", "eyes-free", "--seed", 1, "--audio", wav, "--force").status == 0
    first = wav.read_bytes()
    assert cutcard("worksheet", "eyes-free", "--seed", 2, "--audio", wav).status == 0
    assert len({theirs, first, wav.read_bytes()}) == 3


@pytest.mark.parametrize("lesson", ["first-table", "real-deck", "true-count-tray", "betting-count", "warm-up"])
def test_a_lesson_that_needs_eyes_is_refused(lesson, wav):
    change_settings(system="hi-opt-2")
    assert "by ear" in refusal("worksheet", lesson, "--audio", wav)
    assert not wav.exists()


def test_other_refusals_write_nothing(tmp_path, wav):
    long = lesson_file(tmp_path, "drill: running-count\npace: 30s\nquestions: 50")
    assert "60 minutes at most" in refusal("worksheet", long, "--audio", wav)
    assert ".wav" in refusal("worksheet", "eyes-free", "--audio", tmp_path / "drill.mp3")
    assert "goes with --audio" in refusal("worksheet", "eyes-free", "--force")
    assert list(tmp_path.glob("*drill*")) == []
