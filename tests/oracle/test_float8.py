"""Casts to float8 are PyTorch's: run, folded and lowered, on every value and every tie."""

import numpy as np
import pytest
from support.lowered import Program, agree_in_iree, agree_in_numpy

import torchdialect
import torchpasses
from torchdialect.symbolic import dtypes

torch = pytest.importorskip("torch")

FLOAT8 = [dtype for dtype in dtypes.BY_MLIR.values() if dtype.is_float and dtype.bits == 8]
each_dtype = pytest.mark.parametrize("dtype", FLOAT8, ids=str)


def samples():
    """Every float32 with four bits of fraction, and its neighbours. Any tie is among them."""
    exact = np.arange(1 << 13, dtype=np.uint32) << 19
    return np.concatenate([exact - 1, exact, exact + 1]).view(np.float32)


def round_trip(dtype, values, as_literal=False):
    """A program that casts float32 to the dtype and back."""
    wide, narrow = (f"!torch.vtensor<[{len(values)}],{name}>" for name in ("f32", dtype.mlir))
    options = "!torch.int, !torch.bool, !torch.bool, !torch.none"
    elements = f'dense<"0x{values.tobytes().hex()}"> : tensor<{len(values)}xf32>'
    text = f"""func.func @{dtype.torch}({"" if as_literal else f"%x: {wide}"}) -> {wide} {{
      {f"%x = torch.vtensor.literal({elements}) : {wide}" if as_literal else ""}
      %no = torch.constant.bool false
      %none = torch.constant.none
      %there = torch.constant.int {dtype.code}
      %back = torch.constant.int {dtypes.F32.code}
      %y = torch.aten.to.dtype %x, %there, %no, %no, %none : {wide}, {options} -> {narrow}
      %z = torch.aten.to.dtype %y, %back, %no, %no, %none : {narrow}, {options} -> {wide}
      return %z : {wide}
    }}"""
    expected = torch.from_numpy(values).to(getattr(torch, dtype.torch)).float().numpy()
    return Program(dtype.torch, text, [] if as_literal else [values], [expected], tolerance=1e-45)


def assert_gives(module, program):
    (got,), (expected,) = torchpasses.execute(module, *program.inputs), program.expected
    np.testing.assert_array_equal(got, expected)
    assert (np.signbit(got) == np.signbit(expected))[expected == 0].all()


@each_dtype
def test_run(dtype):
    program = round_trip(dtype, samples())
    assert_gives(torchdialect.parse(program.text), program)


@each_dtype
def test_folded(dtype):
    edges = [0, 2.0**-127, 2.0**-10, 1.0625, 3, 248, 465, 61440, 3e38, np.inf, np.nan]
    program = round_trip(dtype, np.array([*edges, *np.negative(edges)], np.float32), True)
    module = torchdialect.parse(program.text)
    torchpasses.run(module, "canonicalize")
    assert "to.dtype" not in torchdialect.to_text(module)
    assert_gives(module, program)


@each_dtype
def test_lowered(dtype):
    agree_in_numpy([round_trip(dtype, samples())])


def test_in_iree():
    agree_in_iree([round_trip(dtype, samples()) for dtype in FLOAT8])
