"""PyTorch's type promotion."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Cond, DType, Expr, Shape, ShapeError, Size, Undecided
from torchdialect.symbolic.dtypes import BOOL, BY_CODE, C32, C64, C128, F16, F32, F64, S16, S64

_CATEGORY = {"bool": 0, "int": 1, "quantized": 1, "float": 2, "complex": 3}
_COMPLEX_OF = {F16: C32, F64: C128}


def result_type(*operands: object) -> DType:
    """The dtype that tensors and scalars promote to; a None is skipped.

    A rank-0 tensor, and after it a scalar, counts only if it is of a higher category.
    """
    given = [x for x in operands if x is not None]
    # An unknown rank or kind of number is tried both ways, and must not matter.
    choices: set[tuple[tuple[int, DType], ...]] = {()}
    for x in given:
        choices = {(*rest, one) for rest in choices for one in _readings(x)}
        if len(choices) > 1:
            choices = {tuple(sorted(set(choice), key=repr)) for choice in choices}
    dtype, *others = {_combine(choice) for choice in choices}
    if others:
        raise Undecided("the promoted dtype depends on a rank or a number that is not known")
    return dtype


def _readings(x: object) -> Sequence[tuple[int, DType]]:
    """The priority and the dtype of an operand; more than one if they are not known."""
    if isinstance(x, Shape):
        priorities = [2 if x.sym_sizes else 1] if x.is_ranked else [1, 2]
        return [(priority, x.dtype) for priority in priorities]
    if isinstance(x, Unknown) and x.kind == "number":
        return [(0, S64), (0, F32)]
    return [(0, default_dtype(x))]


@cache
def _combine(operands: tuple[tuple[int, DType], ...]) -> DType:
    levels: dict[int, DType] = {}
    for priority, dtype in operands:
        levels[priority] = promote_types(levels.get(priority, dtype), dtype)
    result, *higher = (levels[priority] for priority in sorted(levels))
    for dtype in higher:
        if _CATEGORY[result.kind] <= _CATEGORY[dtype.kind]:
            result = dtype
        elif dtype.is_float:
            result = _COMPLEX_OF.get(dtype, C64)
    return result


def promote_types(a: DType, b: DType) -> DType:
    """The least dtype that holds both, as `torch.promote_types`."""
    if a is b:
        return a
    low, high = sorted((a, b), key=lambda dtype: (_CATEGORY[dtype.kind], dtype.bits))
    if _stands_alone(high) or (_stands_alone(low) and not (high.is_float and low.kind == "int")):
        raise ShapeError("there is no dtype that holds both {} and {}", a, b)
    if high.kind == "complex" and low.is_float:
        return promote_types(high, _COMPLEX_OF.get(low, C64))
    if low.kind == high.kind and low.bits == high.bits:
        return F32 if low.is_float else S16
    return high


def _stands_alone(dtype: DType) -> bool:
    if dtype.kind == "int":
        return dtype.bits < 8 or (dtype.bits > 8 and not dtype.signed)
    return dtype.kind == "quantized" or (dtype.is_float and dtype.bits < 16)


def default_dtype(scalar: object) -> DType:
    """The dtype of `torch.tensor(scalar)`. A lowering's scalar counts by its category."""
    if isinstance(scalar, bool | Cond):
        return BOOL
    if isinstance(scalar, int | Expr):
        return S64
    if isinstance(scalar, Unknown) and scalar.kind != "float":
        raise Undecided("it is not known whether a number is an int or a float")
    if isinstance(scalar, float | Unknown):
        return F32
    if isinstance(scalar, complex):
        return C64
    if isinstance(dtype := getattr(scalar, "dtype", None), DType):
        return F32 if dtype.is_float else BOOL if dtype is BOOL else S64
    raise ShapeError("{} is not a number", repr(scalar))


def floating(dtype: DType) -> DType:
    """What an op such as `exp` gives: the default float for integers and bools."""
    return F32 if dtype.is_integral else dtype


def widened(dtype: DType) -> DType:
    """The dtype that PyTorch computes in: f32 for every narrower float."""
    return F32 if dtype.is_float and dtype.bits < 32 else dtype


def can_cast(source: DType, target: DType) -> bool:
    """Whether the category does not go down, as `torch.can_cast`."""
    return _CATEGORY[source.kind] <= _CATEGORY[target.kind]


def dtype_from(code: Size | None, default: DType | None = None) -> DType:
    """The dtype that a `ScalarType` operand names, or `default` if the operand is None."""
    if code is None and default is not None:
        return default
    dtype = None if code is None else BY_CODE.get(int(code))
    if dtype is None:
        raise ShapeError("{} is not the code of a dtype", code)
    return dtype
