"""From a pretrained language model to its logits in IREE, at any sequence length from one compile.

    pip install -e '.[oracles]' transformers
    python examples/distilgpt2.py

torch-mlir only imports the exported graph: none of its passes run.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import iree.runtime
import numpy as np
import torch
from torch_mlir import fx
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL = "distilbert/distilgpt2"
PROMPTS = [
    "The Eiffel Tower is in",
    "A compiler that knows its sizes as expressions can merge and split dimensions without"
    " copying a single element, and that is why",
]
IREE_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
]


class Logits(torch.nn.Module):
    """The model as a function from one tensor to another."""

    def __init__(self, name: str = MODEL) -> None:
        super().__init__()
        self.model = AutoModelForCausalLM.from_pretrained(name, attn_implementation="eager").eval()

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.model(tokens, use_cache=False).logits


def export(model: Logits) -> torch.export.ExportedProgram:
    sequence = torch.export.Dim("sequence", max=model.model.config.n_positions)
    tokens = torch.zeros((1, 8), dtype=torch.int64)
    return torch.export.export(model, (tokens,), dynamic_shapes=[{1: sequence}])


def compile_model(model: Logits, folder: Path) -> Path:
    source, linalg, binary = folder / "torch.mlir", folder / "linalg.mlir", folder / "model.vmfb"
    source.write_text(str(fx.export_and_import(export(model), output_type="raw")))
    subprocess.run(["torch-opt", "--torch-to-linalg-pipeline", source, "-o", linalg], check=True)
    subprocess.run(["iree-compile", *IREE_FLAGS, linalg, "-o", binary], check=True)
    return binary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default=MODEL, help="a name on the hub, or a folder")
    name = parser.parse_args().model
    model, tokenizer = Logits(name), AutoTokenizer.from_pretrained(name)
    with tempfile.TemporaryDirectory() as folder:
        binary = compile_model(model, Path(folder)).read_bytes()
    compiled = iree.runtime.load_vm_flatbuffer(binary, driver="local-task")
    for prompt in PROMPTS:
        tokens = tokenizer(prompt, return_tensors="pt").input_ids
        logits = compiled.main(tokens.numpy()).to_host()
        expected = model(tokens).detach().numpy()
        np.testing.assert_allclose(logits, expected, rtol=1e-4, atol=1e-3)
        word, error = tokenizer.decode(logits[0, -1].argmax()), abs(logits - expected).max()
        print(f"{tokens.shape[1]} tokens: next is {word!r}; logits within {error:.1e} of PyTorch's")


if __name__ == "__main__":
    main()
