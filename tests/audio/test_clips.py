import wave

import pytest

from trainer.practice.audio.vocabulary import FOLDER, RATE, SILENCE, VOCABULARY, clip, file_name


def test_there_is_one_clip_for_each_word_and_no_other():
    assert sorted(path.name for path in FOLDER.glob("*.wav")) == sorted(map(file_name, VOCABULARY))
    assert len(set(map(clip, VOCABULARY))) == len(VOCABULARY)


def test_the_clips_stay_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 750_000


@pytest.mark.parametrize("word", VOCABULARY)
def test_a_clip_is_short_and_loud_and_joins_without_a_click(word):
    with wave.open(str(FOLDER / file_name(word))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 1, RATE)
    samples = clip(word)
    assert 0.2 < len(samples) / RATE < (2 if word.count(" ") > 2 else 1.2)
    assert max(samples) - min(samples) > 100
    assert samples[0] == samples[-1] == SILENCE
