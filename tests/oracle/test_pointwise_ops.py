"""Every pointwise op and cast against PyTorch, in numpy and on plain scalars."""

import math
from itertools import product

import numpy as np
import pytest
from support.pointwise_samples import kinds_of, operands
from support.pytorch_oracle import call_pytorch, check_calls, check_op, dtype_of, ours, torch

from torchdialect.ir import find_schema
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.promotion import promote_types, result_type
from torchdialect.semantics.size_floats import SizeFloat
from torchdialect.semantics.values import Tensor, Unknown, map_leaves
from torchdialect.symbolic import ShapeError, substitute
from torchdialect.symbolic.dtypes import S64

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]

# Where PyTorch is stricter than it need be, we promote or wrap and go on.
LENIENT = (
    "with a bool tensor",
    "may not be a boolean tensor",
    "without overflow",
    "expected dtype",
    "did not match",
    "Found dtype",
    "different dtypes",
    "addcdiv is no longer",
    "At least one of 'min' or 'max'",
    "negative integer powers",
    "could not create a primitive",  # oneDNN does not broadcast.
)
HIDDEN = ("Tensor", "Tensor?", "Scalar", "Scalar?")


def is_lenient(kind, args):
    try:
        call_pytorch(kind, *args)
    except RuntimeError as refusal:
        return any(words in str(refusal) for words in LENIENT)
    return False


def without_numpy(value):
    return Tensor(value.dtype, value.extents, value.scalars()) if type(value) is Tensor else value


@pytest.mark.parametrize("kind", [*kinds_of(Pointwise), "aten.square"])
def test_agrees_with_pytorch(kind):
    samples = (operands(kind, seed) for seed in range(24))
    strict = [(kind, *args) for args in samples if not is_lenient(kind, args)]
    # Many ops take floats alone or integers alone, and the samples mix them.
    for _, *args in check_calls(strict, refused=0.9):
        assert_scalars_agree_with_arrays(kind, map_leaves(ours, args))


def assert_scalars_agree_with_arrays(kind, args):
    arrays = Evaluator().call(kind, *args)
    scalars = Evaluator().call(kind, *map(without_numpy, args))
    if arrays.dtype.is_integral:
        assert scalars.scalars() == arrays.scalars(), args
    else:
        close = 1e-5 if arrays.dtype.bits >= 32 else 1e-2
        np.testing.assert_allclose(scalars.array(), arrays.array(), close, 1e-6, err_msg=str(args))


@pytest.mark.parametrize("kind", kinds_of(Pointwise))
def test_hiding_the_operands_changes_nothing(kind):
    """With a symbol for each integer, a result is right at their values or is left unknown."""
    for seed in range(8):
        args = map_leaves(ours, operands(kind, seed, ["int64", "int64", "int32", "uint8", "bool"]))
        args = [corner(x) if isinstance(x, Tensor) else x for x in args]
        try:
            want = Evaluator().call(kind, *args)
        except ShapeError:
            continue
        cx, values = Evaluator(), {}
        pairs = zip(args, find_schema(kind).arguments, strict=True)
        symbols = [hidden(cx, values, x) if it.type in HIDDEN else x for x, it in pairs]
        got = cx.call(kind, *symbols)
        assert got == want
        assert all(substitute(each.condition, values) for each in cx.facts.required), args
        if isinstance(got, Tensor) and got.has_symbols:
            for item, wanted in zip(got.scalars(), want.scalars(), strict=True):
                if not isinstance(item, SizeFloat):
                    assert substitute(item, values) == wanted, args
                elif bottom := substitute(item.bottom, values):
                    assert substitute(item.top, values) / bottom == pytest.approx(wanted), args
                else:
                    assert not math.isfinite(wanted), args


def corner(x):
    return Tensor(x.dtype, [1] * x.rank, x.scalars()[:1] or (x.dtype.range[1],))


def hidden(cx, values, x, dtype=S64):
    if isinstance(x, Tensor):
        return Tensor(x.dtype, x.extents, (hidden(cx, values, x.scalars()[0], x.dtype),))
    if not isinstance(x, int):
        return Unknown("float") if isinstance(x, float) else x
    symbol = cx.fresh_int(dtype)
    values[symbol.atom] = int(x)
    return symbol != 0 if isinstance(x, bool) else symbol


def test_promotion_is_pytorchs():
    names = "bool uint8 int8 int16 int32 int64 uint16 uint64 float16 bfloat16 float32 float64"
    dtypes = [getattr(torch, name) for name in f"{names} complex64 complex128".split()]
    for a, b in product(dtypes, repeat=2):
        try:
            want = dtype_of(torch.promote_types(a, b))
        except RuntimeError:
            with pytest.raises(ShapeError):
                promote_types(dtype_of(a), dtype_of(b))
        else:
            assert promote_types(dtype_of(a), dtype_of(b)) is want, (a, b)
    tensors = [torch.zeros(sizes, dtype=dtype) for dtype in dtypes for sizes in [(), (1,)]]
    for a, b in product(tensors, [*tensors, True, 2, 2.5, 1j]):
        try:
            want = dtype_of(torch.result_type(a, b))
        except RuntimeError:
            continue
        assert result_type(ours(a), ours(b)) is want, (a, b)


@pytest.mark.parametrize("name", ["add.Scalar", "sub.Scalar", "mul.Scalar", "div.Scalar"])
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_halves_round_exactly_as_in_pytorch(name, dtype):
    x = torch.linspace(-20, 20, 401).to(dtype)
    for scalar in (17, 0.1, 1e5):
        check_op(f"aten.{name}", x, scalar, tolerance=1e-9)
    check_op(f"aten.{name[:3]}.Tensor", x, x.flip(0) + 0.25, tolerance=1e-9)


def test_integers_never_pass_through_floats():
    a = torch.tensor([2**63 - 1, 2**53 + 1, -(2**53) - 1, -(2**63), -7, 7])
    for by in (3, -3, 2**53 + 1):
        for mode in ("floor", "trunc"):
            check_op("aten.div.Scalar_mode", a, by, mode)
        for name in ("remainder", "fmod", "mul", "add", "eq", "lt"):
            check_op(f"aten.{name}.Scalar", a, by)
    check_op("aten.pow.Tensor_Scalar", a, 41)


def test_dropout_keeps_everything_when_not_training():
    check_op("aten.native_dropout", torch.arange(4.0), 0.5, False)


@pytest.mark.parametrize("dtype", [torch.int8, torch.uint8])
def test_a_scalar_wraps_to_the_dtype_of_the_tensor(dtype):
    x = torch.tensor([127, 128, 129, 0]).to(dtype)
    for name, scalar in product(["lt", "eq", "ge", "add"], [128, -127, 300]):
        check_op(f"aten.{name}.Scalar", x, scalar)


def test_glu_halves_a_dimension():
    torch.manual_seed(0)
    inputs = [torch.randn(sizes).half() for sizes in [(), (4,), (2, 3), (0, 6)]]
    check_calls(product(["aten.glu"], inputs, [0, -1, 2]), refused=0.6)


def test_complex_numbers_have_arithmetic_and_shapes():
    z = torch.tensor([1 + 2j, -3j])
    check_op("aten.mul.Tensor", z, torch.tensor([2.0, 0.5], dtype=torch.float64))
    check_op("aten.eq.Tensor", z, z.flip(0))
    assert str(Evaluator().call("aten.abs", ours(z))) == "f32[2]"


def test_prelu_has_a_slope_for_each_channel():
    torch.manual_seed(0)
    inputs = map(torch.randn, [(), (3,), (2, 3), (2, 3, 4), (2, 0, 4)])
    check_calls(product(["aten.prelu"], inputs, map(torch.rand, [(), (1,), (3,)])), refused=0.2)
