"""Doubles are right in IREE whether or not it demotes them, and so are bf16 numbers."""

from math import inf, nan, pi

import numpy as np
import pytest
from support.lowered import Program, agree_in_iree, agree_in_numpy, program_of
from support.pytorch_oracle import call_pytorch, torch

from torchdialect.symbolic import Shape, dtypes

pytestmark = pytest.mark.oracle

IN_F32 = [0.0, 1e-30, 1e-6, 0.1, -0.75, 1, -1, pi / 2, pi, -3, 4.5, 5.5, -7.25, 30, -80, 89]
IN_F32 += [1000.5, 12345.678, 2.0**26, -1e10, 1e15, 1e19, -1e30, 3e38, inf, -inf, nan]
# The first is the double that is closest to a multiple of pi/2.
IN_F64 = [*IN_F32, 6381956970095103 * 2.0**797, 1e-300, 710.2, -700, 1e100, -1e200, 1.7e308]
FUNCTIONS = "sin cos tan erf exp exp2 expm1 log log2 log10 log1p sinh cosh tanh asin acos atan"
FUNCTIONS += " asinh acosh atanh ceil trunc fmod.Tensor remainder.Tensor pow.Tensor_Tensor atan2"
# PyTorch's own vectorized code overflows on the way to these.
BY_NUMPY = {"fmod": np.fmod, "remainder": np.remainder, "sinh": np.sinh, "cosh": np.cosh}


def in_between(name, kind, inputs, dtype, *options, sizes=None):
    """The op on `dtype`, in a function that takes and gives the dtype of `inputs`."""
    outer = dtypes.named(inputs[0].dtype.name)
    shapes = [Shape(dtype, x.shape) for x in inputs]
    result = Shape(dtype, inputs[0].shape if sizes is None else sizes)
    signature, *body, _, _ = (
        program_of(name, kind, [*shapes, *options], result, False).text.strip().splitlines()
    )

    def cast(new, old, shape, source, target):
        before, after = (_type(shape, each) for each in (source, target))
        return [
            f"{new}_code = torch.constant.int {target.code}",
            f"{new} = torch.prims.convert_element_type {old}, {new}_code"
            f" : {before}, !torch.int -> {after}",
        ]

    lines = [signature.replace("%arg", "%given").replace(f",{dtype.mlir}>", f",{outer.mlir}>")]
    for index, shape in enumerate(shapes):
        lines += cast(f"%arg{index}", f"%given{index}", shape, outer, dtype)
    lines += [*body, *cast("%out", "%result0", result, dtype, outer)]
    return "\n".join([*lines, f"return %out : {_type(result, outer)}", "}\n"])


def _type(shape, dtype):
    return f"!torch.vtensor<[{','.join(map(str, shape.sym_sizes))}],{dtype.mlir}>"


def on_doubles(values, outer, tolerance):
    x, programs = np.array(values, outer), []
    for overload in FUNCTIONS.split():
        name = overload.partition(".")[0]
        is_binary = name in ("fmod", "remainder", "pow", "atan2")
        inputs = [np.repeat(x, len(x)), np.tile(x, len(x))] if is_binary else [x]
        wide = [each.astype("float64") for each in inputs]
        with np.errstate(all="ignore"):
            if name in BY_NUMPY:
                expected = BY_NUMPY[name](*wide).astype(outer)
            else:
                expected = getattr(torch, name)(*map(torch.tensor, wide)).numpy().astype(outer)
        text = in_between(name, f"aten.{overload}", inputs, dtypes.F64)
        floor = 8 * float(np.finfo(outer).tiny)  # IREE flushes what is smaller on the way to 0.
        programs.append(Program(name, text, inputs, [expected], tolerance, floor))
    return programs


@pytest.mark.parametrize("agree", [agree_in_numpy, agree_in_iree])
def test_doubles_keep_their_digits(agree):
    agree(on_doubles(IN_F64, "float64", 1e-13))


def test_doubles_that_iree_demotes():
    agree_in_iree(on_doubles(IN_F32, "float32", 2e-5), flags=())


def test_bf16():
    random = np.random.default_rng(0)

    def case(overload, shapes, *options):
        tensors = [torch.tensor(random.uniform(0.5, 4, each)).bfloat16() for each in shapes]
        name, kind = overload.partition(".")[0], f"aten.{overload}"
        expected = call_pytorch(kind, *tensors, *options).float().numpy()
        inputs = [each.float().numpy() for each in tensors]
        text = in_between(name, kind, inputs, dtypes.BF16, *options, sizes=expected.shape)
        return Program(name, text, inputs, [expected], 2**-7)

    programs = [
        case("add.Tensor", [(3, 5), (5,)], 3),
        case("gelu", [(3, 5)], "none"),
        case("pow.Tensor_Tensor", [(3, 5), (3, 5)]),
        case("fmod.Tensor", [(3, 5), (3, 5)]),
        case("sum", [(40, 50)], None),
        case("cumsum", [(600,)], 0, None),
        case("softmax.int", [(3, 5)], 1, None),
        case("mm", [(3, 300), (300, 4)]),
        case("conv2d", [(1, 3, 6, 6), (2, 3, 3, 3), (2,)], [1, 1], [1, 1], [1, 1], 1),
        case("max_pool2d", [(1, 2, 6, 6)], [2, 2], [2, 2], [1, 1], [1, 1], False),
        case("amax", [(5, 3)], [0], False),
    ]
    agree_in_iree(programs, flags=())
