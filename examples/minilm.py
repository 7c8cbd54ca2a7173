"""MiniLM ranks sentences by meaning in IREE, from its ONNX files in float and in int8.

    pip install -e '.[oracles]'
    python examples/minilm.py

Batch and sequence stay dynamic. The embeddings are checked against onnxruntime's.
"""

import argparse

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from in_iree import compiled
from tokenizers import Tokenizer

import torchdialect

MODEL = "Xenova/all-MiniLM-L6-v2"
FILES = {"float": "onnx/model.onnx", "int8": "onnx/model_quantized.onnx"}
# An activation that differs in its last bit may round to the next of 256 steps.
TOLERANCES = {"float": 1e-5, "int8": 2e-2}
QUESTION = "How do I make my program faster?"
ANSWERS = ["The cat sleeps on the sofa.", "Profile the code, then optimize its hot loops.", "Rain."]


def encode(sentences: list[str]) -> dict[str, np.ndarray]:
    tokenizer = Tokenizer.from_pretrained(MODEL)
    tokenizer.enable_padding()
    rows = [(e.ids, e.attention_mask, e.type_ids) for e in tokenizer.encode_batch(sentences)]
    names = ("input_ids", "attention_mask", "token_type_ids")
    return dict(zip(names, map(np.array, zip(*rows, strict=True)), strict=True))


def pooled(states: np.ndarray, mask: np.ndarray) -> np.ndarray:
    total = (states * mask[..., None]).sum(1)
    return total / np.linalg.norm(total, axis=1, keepdims=True)


def rank(precision: str) -> None:
    path = hf_hub_download(MODEL, FILES[precision])
    model, reference = compiled(torchdialect.load(path)), onnxruntime.InferenceSession(path)

    def embed(sentences: list[str]) -> np.ndarray:
        inputs = encode(sentences)
        ours = pooled(model(*inputs.values()).to_host(), inputs["attention_mask"])
        theirs = pooled(reference.run(None, inputs)[0], inputs["attention_mask"])
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=TOLERANCES[precision])
        return ours

    scores = embed(ANSWERS) @ embed([QUESTION])[0]
    print(f"{precision}: {QUESTION}")
    for index in np.argsort(-scores):
        print(f"  {scores[index]:5.2f} {ANSWERS[index]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--precision", choices=FILES, action="append", help="default: both")
    for precision in parser.parse_args().precision or FILES:
        rank(precision)


if __name__ == "__main__":
    main()
