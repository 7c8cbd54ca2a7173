"""The tables of how fast the lowered code runs in IREE, in CPU time on one thread."""

import copy
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import in_iree
import iree.runtime
import numpy as np
import torch
from torch.export import ExportedProgram
from torch.utils._pytree import tree_leaves

import torchdialect
import torchpasses
from benchmarks import peer
from benchmarks.bench import Bench, Rows, program
from benchmarks.workloads import WORKLOADS, Workload

_FRONT_END = "IREE's front end"
_PEERS = ("torch-mlir", _FRONT_END)


def _runtime() -> iree.runtime.Config:
    """It runs all work on the calling thread, as PyTorch does from now on."""
    torch.set_num_threads(1)
    return iree.runtime.Config("local-sync")


def _load(bench: Bench, source: Path, runtime: iree.runtime.Config) -> Any:
    binary = bench.folder / "peer.vmfb"
    command = [program("iree-compile"), *in_iree.IREE_FLAGS, source, "-o", binary]
    done = subprocess.run(command, capture_output=True, text=True, timeout=bench.timeout)
    if done.returncode:
        raise RuntimeError(f"iree-compile failed: {done.stderr[:2000]}")
    module = iree.runtime.VmModule.copy_buffer(runtime.vm_instance, binary.read_bytes())
    return iree.runtime.load_vm_module(module, runtime).main


def _least_seconds(calls: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    def once(call: Callable[[], object]) -> float:
        start = time.thread_time()
        call()
        return time.thread_time() - start

    return list(map(min, zip(*(list(map(once, calls)) for _ in range(rounds)), strict=True)))


class _Functional(torch.nn.Module):
    """Returns the inputs that a workload writes to, since torch-mlir lowers no such write."""

    def __init__(self, workload: Workload) -> None:
        super().__init__()
        self.module, self.read = workload.module, len(workload.inputs) - workload.written

    def forward(self, *inputs: torch.Tensor) -> object:
        copies = [each.clone() for each in inputs[self.read :]]
        return self.module(*inputs[: self.read], *copies), *copies


def _ours(exported: ExportedProgram, target: str, path: Path) -> Path:
    module = torchdialect.from_exported(exported)
    torchpasses.run(module, f"torch-to-linalg-pipeline{{target={target}}}")
    path.write_text(torchdialect.to_text(module))
    return path


def _sources(workload: Workload, path: Path) -> dict[str, Callable[[], Path]]:
    """For each tool, how to write the input of `iree-compile`."""
    exported = torch.export.export(workload.module, copy.deepcopy(workload.inputs))

    def by_torch_mlir() -> Path:
        functional = torch.export.export(_Functional(workload), workload.inputs)
        lowered = peer.lower(peer.from_exported(functional))
        # The two spell `tm_tensor.scatter` differently.
        path.write_text(lowered.operation.get_asm(print_generic_op_form=True))
        return path

    return {
        "Default target": partial(_ours, exported, "upstream", path),
        "`target=iree`": partial(_ours, exported, "iree", path),
        "torch-mlir": by_torch_mlir,
        _FRONT_END: lambda: peer.save(peer.from_exported(exported), path),
    }


def milliseconds(bench: Bench, workload: Workload) -> dict[str, float | str]:
    """By tool. A peer that gives no right result has the reason in place of a time."""
    runtime, calls, failures = _runtime(), {}, {}
    expected = tree_leaves(workload.module(*copy.deepcopy(workload.inputs)))
    sources = _sources(workload, bench.folder / "workload.mlir")
    for tool, write in sources.items():
        inputs = [iree.runtime.asdevicearray(runtime.device, x.numpy()) for x in workload.inputs]
        try:
            call = partial(_load(bench, write(), runtime), *inputs)
            results = tree_leaves(call())[: len(expected)]
            for got, want in zip(results, expected, strict=True):
                np.testing.assert_allclose(got.to_host(), want.numpy(), 1e-3, 1e-3, strict=True)
            calls[tool] = call
        except Exception as failure:
            if tool not in _PEERS:
                raise
            failures[tool] = "wrong" if isinstance(failure, AssertionError) else "fails"
            print(f"{workload.title}, by {tool}: {str(failure)[:400]}", file=sys.stderr)
    calls["PyTorch"] = partial(workload.module, *workload.inputs)
    seconds = _least_seconds(list(calls.values()), 3 * bench.runs)
    cells = {tool: 1000 * each for tool, each in zip(calls, seconds, strict=True)} | failures
    return {tool: cells[tool] for tool in (*sources, "PyTorch")}


def _time(cell: float | str) -> str:
    return cell if isinstance(cell, str) else f"{cell:,.{(cell < 100) + (cell < 1)}f} ms"


@torch.no_grad()
def kinds_of_work(bench: Bench) -> Rows:
    ours = ["Default target", "`target=iree`"]
    yield ["Work", *ours, *_PEERS, "PyTorch", "Default / faster peer", "`iree` / faster peer"]
    ratios = []
    for make in WORKLOADS:
        torch.manual_seed(0)
        cells = milliseconds(bench, workload := make(bench.scaled))
        last = ["-", "-"]
        if peers := [cells[tool] for tool in _PEERS if not isinstance(cells[tool], str)]:
            ratios.append([cells[tool] / min(peers) for tool in ours])
            last = [f"{ratio:.2f}" for ratio in ratios[-1]]
        yield [workload.title, *map(_time, cells.values()), *last]
    means = [f"{geometric_mean(column):.2f}" for column in zip(*ratios, strict=True)]
    yield ["Geometric mean", *[""] * 5, *means]


@torch.no_grad()
def tokens(bench: Bench) -> Rows:
    import smollm2
    from transformers import AutoTokenizer, DynamicCache

    from benchmarks import models

    runtime, model, count = _runtime(), models.pretrained(bench), bench.scaled(32, least=4)
    prompt = smollm2.chat_prompt(AutoTokenizer.from_pretrained(smollm2.MODEL), smollm2.QUESTION)
    yield ["Run by", f"Prompt of {len(prompt)} tokens", f"Tokens a second, over the next {count}"]
    exported = smollm2.export(model)
    ours = in_iree.compiled(torchdialect.from_exported(exported), runtime)
    source = peer.save(peer.from_exported(exported), bench.folder / "smollm2.mlirbc")
    theirs = _load(bench, source, runtime)
    cache = DynamicCache()

    def eager(new: list[int], seen: int) -> int:
        if not seen:
            cache.reset()
        output = model(torch.tensor([new]), past_key_values=cache, logits_to_keep=1)
        return output.logits.argmax().item()

    steps = {
        "`target=iree`": smollm2.stepper(ours, runtime.device, model.config),
        _FRONT_END: smollm2.stepper(lambda *xs: [theirs(*xs)], runtime.device, model.config),
        "PyTorch": eager,
    }
    expected = list(smollm2.generate(eager, prompt, 1 + count))
    spans: dict[str, list[tuple[float, float]]] = {tool: [] for tool in steps}
    for _ in range(bench.runs):
        for tool, step in steps.items():
            stream, start = smollm2.generate(step, prompt, 1 + count), time.thread_time()
            first, middle = next(stream), time.thread_time()
            answer, end = [first, *stream], time.thread_time()
            np.testing.assert_array_equal(answer, expected, f"the tokens of {tool}")
            spans[tool].append((middle - start, end - middle))
    for tool, each in spans.items():
        reading, writing = map(min, zip(*each, strict=True))
        yield [tool, _time(1000 * reading), f"{count / writing:.1f}"]
