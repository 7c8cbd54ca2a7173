"""Times whole models in IREE, lowered by torch-opt, by torch-mlir and by IREE's own front end.

Run it on a quiet machine; it needs the `oracles` extra and transformers. Each model is exported
once, with a dynamic size, and compiled three times with the same flags. The three binaries must
give PyTorch's results. Then they take turns, and the table has the best time of each.
"""

import argparse
import runpy
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import iree.runtime
import numpy as np
import torch
from torch_mlir import fx
from transformers import ResNetConfig, ResNetForImageClassification

from benchmark import LOWER

EXAMPLE = runpy.run_path(str(Path(__file__).parent.parent / "examples" / "distilgpt2.py"))
TORCH_MLIR = f"builtin.module(torchdynamo-export-to-torch-backend-pipeline,{LOWER.theirs})"
LOWERINGS = {
    "torch-opt": ["torch-opt", f"--{LOWER.ours}"],
    "torch-mlir": ["torch-mlir-opt", f"--pass-pipeline={TORCH_MLIR}"],
    "IREE's front end": None,
}


class Model(NamedTuple):
    module: torch.nn.Module
    program: torch.export.ExportedProgram
    inputs: dict[str, torch.Tensor]


class ResNet18(torch.nn.Module):
    """With random weights, which take as long as trained ones."""

    def __init__(self) -> None:
        super().__init__()
        sizes = {"hidden_sizes": [64, 128, 256, 512], "depths": [2] * 4, "num_labels": 1000}
        self.model = ResNetForImageClassification(ResNetConfig(layer_type="basic", **sizes)).eval()

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.model(images).logits


def distilgpt2() -> Model:
    module = EXAMPLE["Logits"]()
    inputs = {f"{n} tokens": torch.randint(50257, (1, n)) for n in (16, 128)}
    return Model(module, EXAMPLE["export"](module), inputs)


def resnet18() -> Model:
    module, inputs = ResNet18(), {f"batch of {n}": torch.randn(n, 3, 224, 224) for n in (1, 4)}
    sizes = [{0: torch.export.Dim("batch", max=64)}]
    program = torch.export.export(module, (inputs["batch of 4"],), dynamic_shapes=sizes)
    return Model(module, program, inputs)


MODELS = {"distilgpt2": distilgpt2, "resnet18": resnet18}


def compiled(source: Path, lower: list[str] | None) -> Any:
    """The model's function, lowered by this command or else by IREE itself."""
    linalg, binary = source.with_name("linalg.mlir"), source.with_name("model.vmfb")
    if lower:
        subprocess.run([*lower, source, "-o", linalg], check=True)
    flags = [*EXAMPLE["IREE_FLAGS"], linalg if lower else source, "-o", binary]
    subprocess.run(["iree-compile", *flags], check=True)
    return iree.runtime.load_vm_flatbuffer(binary.read_bytes(), driver="local-sync").main


def milliseconds(functions: list[Any], x: np.ndarray, runs: int) -> list[float]:
    """The least CPU time of each function. The driver runs them on this one thread."""

    def once(function: Any) -> float:
        start = time.thread_time()
        function(x)
        return 1000 * (time.thread_time() - start)

    rounds = [list(map(once, functions)) for _ in range(runs)]
    return list(map(min, zip(*rounds, strict=True)))


def rows(name: str, runs: int) -> Iterator[list[str]]:
    torch.manual_seed(0)
    model = MODELS[name]()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "torch.mlir")
        source.write_text(str(fx.export_and_import(model.program, output_type="raw")))
        functions = [compiled(source, lower) for lower in LOWERINGS.values()]
    for label, x in model.inputs.items():
        expected = model.module(x).detach().numpy()
        for tool, function in zip(LOWERINGS, functions, strict=True):
            np.testing.assert_allclose(
                function(x.numpy()).to_host(), expected, 1e-3, 1e-3, True, tool
            )
        times = milliseconds(functions, x.numpy(), runs)
        yield [name, label, *(f"{each:.0f} ms" for each in times), f"{times[0] / times[1]:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=MODELS, action="append", help="default: all")
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    heads = ["Model", "Input", *LOWERINGS, "torch-opt / torch-mlir"]
    print(f"| {' | '.join(heads)} |\n|---|---|{'--:|' * (len(heads) - 2)}", flush=True)
    for name in options.model or MODELS:
        for row in rows(name, options.runs):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
