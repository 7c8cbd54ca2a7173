"""The lowered form of pointwise, scalar and creation ops gives PyTorch's numbers."""

from math import inf, nan

import numpy as np
import pytest
from support.lowered import Case, Program, RunTime, agree_in_iree, agree_in_numpy, sample
from support.pointwise_samples import DTYPES, kinds_of, operands, torch

from torchdialect import parse
from torchdialect.semantics.formulas import Pointwise
from torchpasses import execute

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]

EDGES = [0.0, -0.0, 1e-6, 0.1, -0.75, 1, -1, 2, 2.5, -3.5, -3, 8, 30, -110, 1000, inf, -inf, nan]
HUGE = [1e10, -1e10, 1e30, -1e30]


def accepted(case):
    try:
        case.reference()
    except RuntimeError:
        return False
    return True


def test_every_formula_in_numpy():
    # The harness passes arrays, and numpy has no bf16. Nor does it write devices.
    dtypes = [name for name in DTYPES if name != "bfloat16"]
    cases = []
    for kind in kinds_of(Pointwise):
        samples = (operands(kind, seed, dtypes) for seed in range(40))
        usable = (args for args in samples if not {"cpu", torch.bfloat16} & set(args))
        candidates = (Case(kind, *args, forms=["dynamic"]) for args in usable)
        cases += [case for _, case in zip(range(2), filter(accepted, candidates), strict=False)]
    assert len(cases) > 400
    agree_in_numpy(cases)


def elementary_cases(dtype, tolerance):
    def case(name, *args):
        return Case(f"aten.{name}", *args, forms=["dynamic"], tolerance=tolerance)

    near, far = torch.tensor(EDGES, dtype=dtype), torch.tensor(EDGES + HUGE, dtype=dtype)
    names = "trunc ceil log2 log10 asin acos atan asinh acosh tanh erf erfc"
    return [
        *(case(name, far) for name in names.split()),
        *(case(name, near) for name in ("sin", "cos", "tan")),
        *(case(name, far[:, None], far) for name in ("pow.Tensor_Tensor", "atan2")),
        *(case(name, near[:, None], near) for name in ("remainder.Tensor", "floor_divide")),
        case("fmod.Tensor", far[:, None], far),
    ]


def integer_cases():
    a = torch.tensor([2**63 - 1, 2**53 + 1, -7, 7, 0, -1, 1, 3])[:, None]
    b = torch.tensor([3, -3, 1, -1, 41, 64, 2**40 + 1])
    return [
        *(
            Case("aten.div.Tensor_mode", a, b, mode, forms=["static"])
            for mode in ("floor", "trunc")
        ),
        *(
            Case(f"aten.{name}", a, b, forms=["static"])
            for name in ("remainder.Tensor", "pow.Tensor_Tensor", "bitwise_right_shift.Tensor")
        ),
        Case("aten.add.Tensor", sample(4, dtype="uint8", low=0, high=256), sample(4, dtype="int8")),
        Case("aten.remainder.Scalar", b, RunTime(0), refused=b),
        Case("aten.remainder.Scalar", b[:0], RunTime(0), forms=["dynamic"]),
        Case("aten.lt.Tensor", sample(5, dtype="bool"), sample(1, dtype="bool"), forms=["dynamic"]),
    ]


def model_cases():
    x, mask = sample(2, 5), sample(5, dtype="bool")
    return [
        Case("aten.gelu", x.half(), "tanh"),
        Case("aten.silu", x * 40, forms=["dynamic"]),
        Case("aten.masked_fill.Scalar", x, mask, -inf),
        Case("aten.clamp", x, RunTime(-1), RunTime(0.5), forms=["dynamic"]),
        Case("aten.to.dtype", x, torch.int8, forms=["dynamic"]),
        Case("aten.copy", x, sample(1, 5, dtype="int32"), forms=["dynamic"]),
        Case("aten.copy", x, sample(3, 5), refused=x),
        Case("aten.glu", x, 0, forms=["dynamic"]),
        Case("aten.prelu", x, sample(5), forms=["dynamic"]),
    ]


def creation_cases():
    cases = [
        ("aten.full", [RunTime(2), 3], RunTime(1.5)),
        ("aten.ones_like", sample(2, 3), torch.bool),
        ("aten.arange", RunTime(5)),
        ("aten.arange.start_step", RunTime(9), RunTime(-2), RunTime(-3)),
        ("aten.arange.start_step", RunTime(0.5), 4, RunTime(0.75)),
        ("aten.linspace", -1, RunTime(2.5), RunTime(6)),
        ("aten.eye.m", RunTime(2), 3),
        ("aten._shape_as_tensor", sample(2, 3)),
        ("prim.NumToTensor.Scalar", RunTime(0.1)),
    ]
    return [
        *(Case(*each, forms=["dynamic"]) for each in cases),
        Case("aten.zeros", [RunTime(-1)], refused=sample(1)),
        Case("aten.arange.start", RunTime(3), RunTime(1), refused=sample(1, dtype="int64")),
    ]


def scalar_cases():
    cases = [
        ("aten.div.int", 7, -2),
        ("aten.floordiv.int", -7, 2),
        ("aten.remainder.int", -7, 3),
        ("aten.remainder.float", -2.5, 1.5),
        ("aten.fmod.float", 2.5, 1.5),
        ("aten.mul.float_int", 0.1, 3),
        ("aten.pow.int_float", -2, 3.0),
        ("aten.sqrt.int", 2),
        ("aten.sin.float", 1e15),
        ("aten.ceil.float", -2.5),
        ("aten.Int.float", -2.5),
        ("aten.gt.float_int", 2.5, 2),
    ]
    return [
        *(Case(kind, *map(RunTime, args), forms=["static"]) for kind, *args in cases),
        Case("aten.Int.Tensor", torch.tensor(-2.7), forms=["static"]),
        Case("aten.floordiv.int", RunTime(1), RunTime(0), refused=0),
    ]


@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 1e-5), ("float64", 1e-12)])
@pytest.mark.parametrize("agree", [agree_in_numpy, agree_in_iree])
def test_erfc_keeps_its_digits_in_the_tail(agree, dtype, tolerance):
    x = torch.linspace(0, 9, 73, dtype=getattr(torch, dtype))
    type = f"!torch.vtensor<[73],f{dtype[-2:]}>"
    text = f"""
    func.func @main(%x: {type}) -> {type} {{
      %tail = torch.operator "torch.aten.erfc"(%x) : ({type}) -> {type}
      %log = torch.aten.log %tail : {type} -> {type}
      return %log : {type}
    }}"""
    logarithms = x.erfc().log().numpy()
    np.testing.assert_allclose(execute(parse(text), x.numpy())[0], logarithms, tolerance)
    agree([Program("main", text, [x.numpy()], [logarithms], tolerance)])


GROUPS = {
    "f32": lambda: elementary_cases(torch.float32, 2e-4),
    "f64": lambda: elementary_cases(torch.float64, 1e-12),
    "integers": integer_cases,
    "models": model_cases,
    "creation": creation_cases,
    "scalars": scalar_cases,
}


@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize("agree", [agree_in_numpy, agree_in_iree])
def test_lowered(agree, group):
    agree(GROUPS[group]())
