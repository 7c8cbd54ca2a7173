"""The rare records load on first need, and nothing depends on when that is."""

import subprocess
import sys

from support.commands import ROOT


def printed_by(script):
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.split()


def test_a_rare_record_is_loaded_when_it_is_asked_for():
    script = """
import sys, torchdialect, torchpasses
torchpasses.run(torchdialect.load("examples/view.mlir"), "canonicalize,cse")
print("torchdialect.ops.rare" in sys.modules)
print(*torchdialect.infer_shapes("aten.fft_rfft", torchdialect.Shape("f32", [8]))[0].sizes)
"""
    assert printed_by(script) == ["False", "5"]


def test_a_rare_lowering_is_loaded_when_it_is_asked_for():
    script = """
import sys, torchdialect, torchpasses
torchpasses.run(torchdialect.load("examples/view.mlir"), "torch-to-linalg-pipeline")
print("torchdialect.ops.rare" in sys.modules)
from torchdialect.ops import built_in_records
from torchpasses.conversion.lookup import Rules
print(Rules({})("aten._fft_c2c", built_in_records()["aten._fft_c2c"]).__module__.split(".")[-1])
"""
    assert printed_by(script) == ["False", "fourier"]


def test_the_rare_records_change_no_earlier_answer():
    script = """
import torchdialect.ops.quantization
from torchdialect.ops import built_in_records, kinds_with, synonyms
records = built_in_records()
common = list(records.loaded)
def answers():
    fields = [kinds_with(field) for field in ("views", "wraps", "is_size_math")]
    return fields, [(dict(vars(records[kind])), synonyms(kind)) for kind in common]
before = answers()
print(len(records) > len(common), answers() == before)
print(all(each.scatter for each in records.values() if each.reshapes))
"""
    assert printed_by(script) == ["True", "True", "True"]
