"""Writes that need more than a twin and a view agree with PyTorch, and state lasts in IREE."""

import subprocess

import numpy as np
import pytest
from support.commands import ROOT, oracle_tool
from support.lowered import IREE_FLAGS, lower

import torchdialect
import torchpasses

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.oracle

PIPELINE = "torch-to-linalg-pipeline"


def results_of(text, *inputs):
    """Those of the torch form, and those of the lowered form."""
    forms = text, lower(text, PIPELINE)
    return [torchpasses.execute(torchdialect.parse(each), *inputs) for each in forms]


@pytest.mark.parametrize("norm", ["batch_norm", "instance_norm"])
def test_a_norm_in_training_writes_its_running_statistics(norm):
    x, stats = "!torch.tensor<[?,3,?],f32>", "!torch.tensor<[3],f32>"
    text = f"""
    func.func @main(%x: {x}, %mean: {stats}, %variance: {stats}) -> {x} {{
      %none = torch.constant.none
      %yes = torch.constant.bool true
      %share = torch.constant.float 0.25
      %y = torch.aten.{norm} %x, %none, %none, %mean, %variance, %yes, %share, %share, %yes
        : {x}, !torch.none, !torch.none, {stats}, {stats}, !torch.bool, !torch.float, !torch.float,
          !torch.bool -> {x}
      return %y : {x}
    }}"""
    generator = np.random.default_rng(0)
    inputs = [generator.random(sizes, "float32") for sizes in ((2, 3, 4), 3, 3)]
    data, *running = map(torch.tensor, inputs)
    y = getattr(torch, norm)(data, None, None, *running, True, 0.25, 0.25, True)
    for results in results_of(text, *inputs):
        for got, want in zip(results, (y, *running), strict=True):
            np.testing.assert_allclose(got, want, 1e-5, 1e-6)


def test_a_write_through_another_dtype_changes_the_bits():
    floats, ints = "!torch.tensor<[?],f32>", "!torch.tensor<[?],si16>"
    text = f"""
    func.func @main(%x: {floats}) {{
      %int16 = torch.constant.int 2
      %bits = torch.aten.view.dtype %x, %int16 : {floats}, !torch.int -> {ints}
      %same = torch.aten.bitwise_not_ %bits : {ints} -> {ints}
      return
    }}"""
    x = torch.tensor([1.5, -2.25, 3.0])
    (got,) = torchpasses.execute(torchdialect.parse(lower(text, PIPELINE)), x.numpy())
    x.view(torch.int16).bitwise_not_()
    np.testing.assert_array_equal(got, x)


def test_a_slot_lasts_from_call_to_call_in_iree():
    runtime = pytest.importorskip("iree.runtime")
    text = (ROOT / "tests/filecheck/torch-functionalize/slots-become-globals.mlir").read_text()
    command = [oracle_tool("iree-compile"), *IREE_FLAGS, "-"]
    binary = subprocess.check_output(command, input=lower(text, PIPELINE).encode())
    context = runtime.SystemContext(config=runtime.Config("local-sync"))
    context.add_vm_module(runtime.VmModule.copy_buffer(context.instance, binary))
    for calls in (1, 2, 3):
        total, count = context.modules.module.main(np.array([10, 20], "float32"))
        assert (total.to_host().tolist(), count) == ([1 + 10 * calls, 2 + 20 * calls], calls)
