"""A piper voice speaks in IREE, from its ONNX file. The length of the sound depends on the data.

    pip install -e '.[oracles]'
    python examples/piper_voice.py -o hello.wav

The voice takes phonemes, as `espeak-ng -q --ipa TEXT` prints them. Without its noise, the sound
is checked against onnxruntime's.
"""

import argparse
import json
import wave
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from in_iree import compiled

import torchdialect

VOICES, VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
HELLO_WORLD = "həlˈoʊ wˈɜːld!"  # noqa: RUF001


def encode(phonemes: str, ids: dict[str, list[int]], scales: list[float]) -> dict[str, np.ndarray]:
    """`^` starts the speech, `$` ends it, and `_` stands between any two phonemes."""
    row = [number for each in "_".join(f"^{phonemes}$") for number in ids[each]]
    return {
        "input": np.array([row]),
        "input_lengths": np.array([len(row)]),
        "scales": np.array(scales, np.float32),
    }


def write_wav(path: str, sound: np.ndarray, rate: int) -> None:
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, rate, sound.size, "NONE", ""))
        file.writeframes((sound.clip(-1, 1) * 32767).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("phonemes", nargs="?", default=HELLO_WORLD)
    parser.add_argument("-o", "--output", default="speech.wav")
    options = parser.parse_args()
    path = hf_hub_download(VOICES, VOICE)
    config = json.loads(Path(hf_hub_download(VOICES, f"{VOICE}.json")).read_bytes())
    ids, rate = config["phoneme_id_map"], config["audio"]["sample_rate"]
    if unknown := set(options.phonemes) - ids.keys():
        parser.error(f"the voice has no phonemes {sorted(unknown)}")
    speak = compiled(torchdialect.load(path))

    steady = encode(options.phonemes, ids, [0, 1, 0])
    (expected,) = onnxruntime.InferenceSession(path).run(None, steady)
    sound = speak(*steady.values()).to_host()
    np.testing.assert_allclose(sound, expected, rtol=0, atol=1e-3, strict=True)
    print(f"Without noise, within {abs(sound - expected).max():.0e} of onnxruntime.")

    scales = [config["inference"][name] for name in ("noise_scale", "length_scale", "noise_w")]
    sound = speak(*encode(options.phonemes, ids, scales).values()).to_host()
    write_wav(options.output, sound, rate)
    print(f"{options.output}: {sound.size / rate:.1f} s of speech")


if __name__ == "__main__":
    main()
