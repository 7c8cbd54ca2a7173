"""The examples, on models that are downloaded. Each checks itself against its oracle."""

import importlib
import sys
import wave

import numpy as np
import pytest

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore")]


@pytest.fixture
def run(monkeypatch, capsys):
    for oracle in ("torch", "iree.runtime", "onnxruntime", "transformers"):
        pytest.importorskip(oracle)

    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        importlib.import_module(name).main()
        return capsys.readouterr().out

    return run


def test_smollm2_answers_with_the_tokens_of_pytorch(run):
    printed = run("smollm2", "What is the capital of France?", "--tokens=12")
    assert "Paris" in printed
    assert printed.endswith("tokens are PyTorch's.\n")


@pytest.mark.parametrize("precision", ["float", "int8"])
def test_minilm_ranks_the_answer_first(run, precision):
    assert "Profile the code" in run("minilm", f"--precision={precision}").splitlines()[1]


def test_the_piper_voice_writes_a_sound(run, tmp_path):
    run("piper_voice", "-o", path := tmp_path / "hello.wav")
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        assert 0.5 < samples.size / file.getframerate() < 2
    assert samples.std() > 500


def test_the_backend_of_torch_compile_runs_in_iree(run, monkeypatch):
    example, modules = importlib.import_module("compile_backend"), []
    compiled = example.compiled
    monkeypatch.setattr(example, "compiled", lambda m: modules.append(m) or compiled(m))
    assert "of eager PyTorch" in run("compile_backend")
    assert len(modules) == 1
