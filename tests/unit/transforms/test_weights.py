"""Weights leave the text, and come back through a file or as arguments."""

import numpy as np
import pytest
from support.commands import command, process

import torchdialect
import torchpasses
from torchdialect import ir
from torchdialect.ir.weights import weight
from torchdialect.symbolic.dtypes import F32
from torchdialect.syntax import context_of

GAIN, BIAS, X = np.random.default_rng(0).standard_normal((3, 70), np.float32)
T = "!torch.vtensor<[70],f32>"
MODEL = f"""
func.func @main(%x: {T}) -> {T} {{
  %one = torch.constant.int 1
  %gain = torch.vtensor.literal(dense_resource<layer.gain> : tensor<70xf32>) : {T}
  %tied = torch.vtensor.literal(dense_resource<layer.gain> : tensor<70xf32>) : {T}
  %bias = torch.vtensor.literal(dense<"0x{BIAS.tobytes().hex()}"> : tensor<70xf32>) : {T}
  %twos = torch.vtensor.literal(dense<2.0> : tensor<70xf32>) : {T}
  %0 = torch.aten.mul.Tensor %x, %gain : {T}, {T} -> {T}
  %1 = torch.aten.add.Tensor %0, %bias, %one : {T}, {T}, !torch.int -> {T}
  %2 = torch.aten.mul.Tensor %1, %tied : {T}, {T} -> {T}
  %3 = torch.aten.mul.Tensor %2, %twos : {T}, {T} -> {T}
  return %3 : {T}
}}
{{-# dialect_resources: {{builtin: {{layer.gain: "0x04000000{GAIN.tobytes().hex()}"}}}} #-}}
"""
EXPECTED = (X * GAIN + BIAS) * GAIN * 2


@pytest.mark.parametrize("passes", [[], ["torch-to-linalg-pipeline"]])
def test_weights_as_arguments_give_the_same_result(passes):
    module = torchdialect.parse(MODEL)
    torchpasses.run(module, passes)
    weights = torchpasses.extract_weights(module, as_arguments=True)
    assert sorted(weights) == ["layer.gain", "weight_0"]
    text = torchdialect.to_text(module)
    assert '"0x' not in text
    (result,) = torchpasses.execute(torchdialect.parse(text), X, *weights.values())
    np.testing.assert_allclose(result, EXPECTED, rtol=1e-6)


@pytest.mark.oracle
@pytest.mark.parametrize("passes", [[], ["--torch-to-linalg-pipeline"]])
def test_iree_loads_the_file(passes, tmp_path):
    load_file = pytest.importorskip("safetensors.numpy").load_file
    file, binary = tmp_path / "w.safetensors", tmp_path / "model.vmfb"
    lowered = command("torch-opt", *passes, f"--weights-file={file}", stdin=MODEL)
    assert '"0x' not in lowered.out
    saved = load_file(file)
    assert saved.keys() == {"layer.gain", "weight_0"}
    np.testing.assert_array_equal(saved["layer.gain"], GAIN)
    target = "--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"
    compiled = process("iree-compile", "-", "-o", binary, *target, stdin=lowered.out.encode())
    assert compiled.status == 0, compiled.err
    np.save(tmp_path / "x.npy", X)
    files = f"--input=@{tmp_path}/x.npy", f"--output=@{tmp_path}/y.npy"
    ran = process("iree-run-module", f"--module={binary}", f"--parameters=model={file}", *files)
    assert ran.status == 0, ran.err
    np.testing.assert_allclose(np.load(tmp_path / "y.npy"), EXPECTED, rtol=1e-5)


def test_a_failed_run_writes_no_weights(tmp_path):
    file = tmp_path / "w.safetensors"
    nowhere = tmp_path / "missing" / "out.mlir"
    assert command("torch-opt", f"--weights-file={file}", "-o", nowhere, stdin=MODEL).status == 1
    assert command("torch-opt", f"--weights-file={file}", stdin=MODEL + "oops").status == 1
    assert list(tmp_path.iterdir()) == []


def test_a_function_that_is_called_keeps_its_signature():
    caller = (
        f"func.func @f(%x: {T}) -> {T} {{ %y = call @main(%x) : ({T}) -> {T} return %y : {T} }}"
    )
    result = command("torch-opt", "--weights-as-arguments", stdin=caller + MODEL)
    assert result.status == 1
    assert "@main, which is called; use --inline first" in result.err


def test_passes_do_not_read_a_weight():
    reads = []

    def read():
        reads.append("read")
        return memoryview(GAIN.tobytes())

    module = torchdialect.parse(MODEL)
    old = next(op for op in module.walk() if ir.literal_of(op))
    new = weight(context_of(module).resources, "layer.gain", (70,), F32, read)
    ir.insert_before(new, old)
    ir.replace_uses(old.results[0], new.results[0])
    torchpasses.run(module, "canonicalize,cse,torch-to-linalg-pipeline")
    assert reads == []
    assert f'layer.gain_1: "0x10000000{GAIN.tobytes().hex().upper()}"' in torchdialect.to_text(
        module
    )
