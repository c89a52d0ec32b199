"""Make the clips in trainer/practice/audio/clips. Piper is needed only here, so give it an environment of its own:

pip install piper-tts==1.8.0 huggingface_hub scipy
python -m docs.clips
"""

import hashlib
import wave
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly

from trainer.practice.audio.vocabulary import FOLDER, RATE, SILENCE, VOCABULARY, file_name

REPOSITORY, VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
VOICE_SHA256 = "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"
# With no noise, the same word always gives the same samples.
DELIVERY = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.0)
LOUDNESS, PEAK = 0.2, 0.98  # Of full scale: the root mean square that is aimed at, and the highest sample.
QUIET = 0.02  # Of a clip's peak. What is quieter at either end is cut off.
FADE = RATE // 200


def load_voice() -> PiperVoice:
    model, config = (hf_hub_download(REPOSITORY, name) for name in (VOICE, f"{VOICE}.json"))
    if hashlib.sha256(Path(model).read_bytes()).hexdigest() != VOICE_SHA256:
        raise SystemExit("The voice has changed. Check its licence again, then update VOICE_SHA256.")
    return PiperVoice.load(model, config)


def speak(voice: PiperVoice, word: str) -> np.ndarray:
    samples = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(f"{word}.", DELIVERY)])
    return resample_poly(samples, RATE, voice.config.sample_rate)


def trimmed(samples: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(samples) > QUIET * np.abs(samples).max())
    kept = samples[max(loud[0] - FADE, 0) : loud[-1] + FADE]
    places = np.arange(len(kept))
    return kept * np.minimum(np.minimum(places, places[::-1]) / FADE, 1)


def levelled(samples: np.ndarray) -> np.ndarray:
    return samples * min(LOUDNESS / np.sqrt(np.mean(samples**2)), PEAK / np.abs(samples).max())


def write_clip(path: Path, samples: np.ndarray) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(1)
        file.setframerate(RATE)
        file.writeframes(np.round(samples * 127 + SILENCE).astype(np.uint8).tobytes())


def main() -> None:
    voice = load_voice()
    for word in VOCABULARY:
        write_clip(FOLDER / file_name(word), levelled(trimmed(speak(voice, word))))


if __name__ == "__main__":
    main()
