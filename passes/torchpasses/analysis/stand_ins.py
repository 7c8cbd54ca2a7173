"""Applying a rule to tensors of unknown dtype, by trying one of each kind in their place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Value, leaves, map_leaves
from torchdialect.symbolic import DType, Shape, ShapeError, Undecided, dtypes, same

_STAND_INS = (dtypes.F32, dtypes.F64, dtypes.S64, dtypes.S32, dtypes.BOOL, dtypes.C128)
_MAX_INDEPENDENT = 3


def lacks_dtype(value: Value) -> bool:
    return isinstance(value, Shape) and value.scalar_type is None


def apply_with_stand_ins(cx: Evaluator, record: Record, operands: Sequence[Value]) -> Value:
    """The results, as far as they are the same for every dtype that the op takes."""
    missing = sum(map(lacks_dtype, leaves(operands)))
    # Too many to try one by one are a list, whose tensors' kinds all matter alike.
    choices: Iterator[Sequence[DType]] = (
        product(_STAND_INS, repeat=missing)
        if missing <= _MAX_INDEPENDENT
        else ([dtype] * missing for dtype in _STAND_INS)
    )
    outcomes, all_known = [], True
    for choice in choices:
        with cx.facts.scope():
            try:
                outcomes.append(cx.shapes(record, _filled(operands, iter(choice))))
            except ShapeError:
                continue
            except Undecided:
                if dtypes.C128 not in choice:
                    raise
                all_known = False
            finally:
                cx.facts.required.clear()
    if not outcomes:
        raise Undecided("the dtype of an operand is not known")
    return _agreed(outcomes, all_known)


def _filled(operands: Sequence[Value], choice: Iterator[DType]) -> list[Value]:
    return map_leaves(lambda x: x.with_dtype(next(choice)) if lacks_dtype(x) else x, list(operands))


def _agreed(outcomes: Sequence[Value], keep_dtype: bool) -> Value:
    first = outcomes[0]
    groups = [each for each in outcomes if isinstance(each, list | tuple)]
    if isinstance(first, list | tuple) and all(len(each) == len(first) for each in groups):
        return type(first)(_agreed(items, keep_dtype) for items in zip(*groups, strict=True))
    shapes = [x for x in outcomes if isinstance(x, Shape)]
    if len(shapes) != len(outcomes):
        raise Undecided("the dtype of an operand is not known")
    return _common_shape(shapes, keep_dtype)


def _common_shape(shapes: Sequence[Shape], keep_dtype: bool) -> Shape:
    first = shapes[0]
    is_one_dtype = keep_dtype and len({x.scalar_type for x in shapes}) == 1
    alike = all(
        x.is_ranked and x.rank == first.rank and all(map(same, x.sym_sizes, first.sym_sizes))
        for x in shapes
    )
    return Shape(first.scalar_type if is_one_dtype else None, first.sym_sizes if alike else None)
