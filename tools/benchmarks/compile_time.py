"""The tables of what `torch-opt` costs as a whole process."""

import sys
from collections.abc import Iterable
from pathlib import Path

from benchmarks import peer
from benchmarks.bench import Bench, Cost, Rows, program
from benchmarks.generated import chain, many_functions, weights
from benchmarks.jobs import CANONICALIZE, LOWER, LOWER_EXPORT, READ, REFINE, SIMPLIFY, Job, flags

_COMPARED = ["torch-opt", "torch-mlir-opt", "Ratio"]


def _write(bench: Bench, lines: Iterable[str]) -> Path:
    with (path := bench.folder / "input.mlir").open("w") as file:
        file.writelines(lines)
    return path


def _both(bench: Bench, path: Path, job: Job) -> tuple[Cost, Cost | None]:
    theirs = [program("torch-mlir-opt"), *flags(job.theirs), path, "-o", bench.output]
    return bench.ours(*flags(job.ours), path), bench.theirs(theirs)


def _times(bench: Bench, ours: Cost, theirs: Cost | None) -> list[str]:
    if theirs is None:
        limit = bench.timeout
        return [f"{ours.seconds:.2f} s", f"over {limit:g} s", f"below {ours.seconds / limit:.2g}"]
    ratio = ours.seconds / theirs.seconds
    return [f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s", f"{ratio:.2f}"]


def _flag(job: Job) -> str:
    return f"`--{job.ours}`" if job.ours else "none"


def generated(bench: Bench) -> Rows:
    yield ["Input", "Pass", *_COMPARED]
    for ops, sizes, job in [
        (40, "static", CANONICALIZE),
        (20_000, "static", READ),
        (20_000, "static", CANONICALIZE),
        (2_000, "unranked", REFINE),
        (2_000, "dynamic", SIMPLIFY),
        (10_000, "static", LOWER),
        (10_000, "dynamic", LOWER),
    ]:
        ops = bench.scaled(ops, least=40)
        costs = _both(bench, _write(bench, chain(ops, sizes)), job)
        yield [f"{ops:,} ops, {sizes}", _flag(job), *_times(bench, *costs)]


def llamas(bench: Bench) -> Rows:
    from benchmarks import models

    yield ["Input", "Pass", *_COMPARED]
    layers = bench.scaled(30)
    for title, export in [("no", models.without_cache), ("a", models.with_growing_cache)]:
        text = str(peer.from_exported(export(models.narrow_llama(layers))))
        path, ops = _write(bench, [text]), text.count(" = torch.")
        for job in (CANONICALIZE, LOWER_EXPORT):
            times = _times(bench, *_both(bench, path, job))
            yield [f"{layers} layers, {title} KV cache, {ops:,} ops", _flag(job), *times]


def model_files(bench: Bench) -> Rows:
    import minilm
    import torch
    from huggingface_hub import hf_hub_download

    from benchmarks import models

    yield ["File", "Weights go to", "torch-opt", "torch-mlir", "Time ratio", "Memory ratio"]
    torch.export.save(models.without_cache(models.pretrained(bench)), bench.folder / "model.pt2")
    files = {
        "SmolLM2": bench.folder / "model.pt2",
        "MiniLM": Path(hf_hub_download(minilm.MODEL, minilm.FILES["float"])),
    }
    to_file = f"--weights-file={bench.output.with_suffix('.safetensors')}"
    for name, path in files.items():
        title = f"{name}, {path.stat().st_size / 1e6:,.0f} MB of `{path.suffix}`"
        theirs = bench.theirs([sys.executable, "-m", peer.__name__, path, bench.output])
        for place, options in [("The text", []), ("`--weights-file`", [to_file])]:
            ours = bench.ours(path, f"--{LOWER.ours}", *options)
            if theirs is None:
                yield [title, place, str(ours), f"over {bench.timeout:g} s", "-", "-"]
            else:
                ratios = (f"{a / b:.2f}" for a, b in zip(ours, theirs, strict=True))
                yield [title, place, str(ours), str(theirs), *ratios]


def growth(bench: Bench) -> Rows:
    few = bench.scaled(5_000, least=80)
    yield ["Input", "Pass", f"{few:,} ops", f"{10 * few:,} ops", "Time grows", "Memory grows"]
    for sizes, job in [("static", CANONICALIZE), ("dynamic", SIMPLIFY), ("dynamic", LOWER)]:
        for title, generate in [("One chain", chain), ("Many functions", many_functions)]:
            costs = [
                bench.ours(*flags(job.ours), _write(bench, generate(ops, sizes)))
                for ops in (0, few, 10 * few)
            ]
            # Start-up is taken off, since it would hide growth that is worse than linear.
            factors = [
                f"{(large - base) / (small - base):.1f}x" if small > base else "-"
                for base, small, large in zip(*costs, strict=True)
            ]
            yield [f"{title}, {sizes}", _flag(job), *map(str, costs[1:]), *factors]


def large_weights(bench: Bench) -> Rows:
    yield ["Input", *_COMPARED, "Our memory", "Their memory"]
    for form, as_resources in [("dense_resource", True), ('dense<"0x...">', False)]:
        path = _write(bench, weights(500 * bench.scale, as_resources))
        size, costs = path.stat().st_size / 1e6, _both(bench, path, CANONICALIZE)
        memory = [f"{cost.megabytes / size:.2f}x" if cost else "-" for cost in costs]
        yield [f"{size:.0f} MB, `{form}`", *_times(bench, *costs), *memory]
