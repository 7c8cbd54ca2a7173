"""`tensor`: casts, reshapes, slices, and the ops that make or index a tensor."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import cast

from xdsl.dialects.builtin import DYNAMIC_INDEX, IndexType, IntegerType, TensorType
from xdsl.ir import Attribute, Operation

from torchdialect.ir import attribute
from torchdialect.targets.checks.common import (
    Check,
    may_be_equal,
    require,
    require_region,
    require_types,
    shown,
)
from torchdialect.targets.element_types import element_of, shape_of
from torchdialect.targets.structured import integers_of


def _source_and_result(op: Operation) -> tuple[Sequence[int], Sequence[int]]:
    """Their sizes, once the elements are known to be the same."""
    source, result = op.operands[0].type, op.results[0].type
    fits = element_of(source) == element_of(result)
    require(fits, "cannot change the elements of '{}' to those of '{}'", source, result)
    return shape_of(source), shape_of(result)


def _require_indices(given: Sequence[Attribute], wanted: int) -> None:
    require_types("is given", given, [IndexType()] * wanted)


def _require_same_shape(op: Operation) -> None:
    source, result = op.operands[0].type, op.results[0].type
    if isinstance(source, TensorType) and isinstance(result, TensorType):
        fits = may_be_equal(shape_of(source), shape_of(result))
        require(fits, "cannot cast '{}' to '{}'", source, result)


def _cast(op: Operation) -> None:
    _source_and_result(op)
    _require_same_shape(op)


def _bitcast(op: Operation) -> None:
    source, result = (cast(IntegerType, element_of(x.type)) for x in (op.operands[0], *op.results))
    require(source.bitwidth == result.bitwidth, "cannot cast '{}' to '{}'", source, result)
    _require_same_shape(op)


def _require_groups(op: Operation, many: Sequence[int], few: Sequence[int]) -> None:
    groups = attribute(op, "reassociation")
    if not few and not groups:
        require(set(many) <= {1}, "a tensor of rank 0 matches sizes of 1 only, not {}", shown(many))
        return
    covers = all(groups) and [dim for group in groups for dim in group] == list(range(len(many)))
    require(covers, "has the groups {}, which do not cover {} dimensions", groups, len(many))
    parts = [[many[dim] for dim in group] for group in groups]
    merged = [DYNAMIC_INDEX if min(part) < 0 else prod(part) for part in parts]
    message = "has groups that merge {} into {}, not {}"
    require(merged == list(few), message, shown(many), shown(merged), shown(few))


def _collapse(op: Operation) -> None:
    _require_groups(op, *_source_and_result(op))


def _expand(op: Operation) -> None:
    source, result = _source_and_result(op)
    _require_groups(op, result, source)
    sizes = integers_of(op, "static_output_shape")
    _require_indices(op.operand_types[1:], sizes.count(DYNAMIC_INDEX))
    fits = list(sizes) == list(result)
    require(fits, "has the output_shape {}, but its type says {}", shown(sizes), shown(result))


def _reshape(op: Operation) -> None:
    source, result = _source_and_result(op)
    sizes = op.operands[1].type
    fits = list(shape_of(sizes)) == [len(result)]
    require(fits, "needs {} sizes, but is given a '{}'", len(result), sizes)
    fits = min((*source, *result), default=0) < 0 or prod(source) == prod(result)
    require(fits, "cannot reshape {} to {}", shown(source), shown(result))


def _require_slice(op: Operation, whole: Sequence[int], part: Sequence[int], tensors: int) -> None:
    lists = [integers_of(op, f"static_{name}") for name in ("offsets", "sizes", "strides")]
    fits = all(len(each) == len(whole) for each in lists)
    require(fits, "needs {} offsets, sizes and strides", len(whole))
    dynamic = sum(each.count(DYNAMIC_INDEX) for each in lists)
    _require_indices(op.operand_types[tensors:], dynamic)
    for dim, (size, start, count, step) in enumerate(zip(whole, *lists, strict=True)):
        fits = all(n >= 0 or n == DYNAMIC_INDEX for n in (start, count))
        require(fits, "has a negative offset or size in dimension {}", dim)
        if size < 0 or start < 0:
            continue
        is_known = count > 0 and step != DYNAMIC_INDEX
        for at in (start, start + (count - 1) * step) if is_known else (start,):
            message = "reaches position {} of dimension {}, whose size is {}"
            require(0 <= at < size, message, at, dim, size)
    fits = _drops_only_ones(lists[1], part)
    require(fits, "has a slice of sizes {}, but its type says {}", shown(lists[1]), shown(part))


def _drops_only_ones(sizes: Sequence[int], kept: Sequence[int]) -> bool:
    left = list(kept)
    for size in sizes:
        if left and size == left[0]:
            del left[0]
        elif size != 1:
            return False
    return not left


def _extract_slice(op: Operation) -> None:
    whole, part = _source_and_result(op)
    _require_slice(op, whole, part, tensors=1)


def _insert_slice(op: Operation) -> None:
    part, whole = _source_and_result(op)
    require_types("gives", op.result_types, op.operand_types[1:2])
    _require_slice(op, whole, part, tensors=2)


def _require_filler(op: Operation) -> None:
    """A region that gives the element at a position."""
    type = op.results[0].type
    position = [IndexType()] * len(shape_of(type))
    require_region(op.regions[0], position, "tensor.yield", [element_of(type)])


def _pad(op: Operation) -> None:
    source, result = _source_and_result(op)
    low, high = integers_of(op, "static_low"), integers_of(op, "static_high")
    require(len(low) == len(high) == len(source), "needs {} low and high widths", len(source))
    _require_indices(op.operand_types[1:], (*low, *high).count(DYNAMIC_INDEX))
    parts = zip(low, source, high, strict=True)
    sizes = [DYNAMIC_INDEX if DYNAMIC_INDEX in part else sum(part) for part in parts]
    fits = len(sizes) == len(result)
    fits = fits and all(size in (DYNAMIC_INDEX, n) for size, n in zip(sizes, result, strict=True))
    require(fits, "pads to {}, but its type says {}", shown(sizes), shown(result))
    _require_filler(op)


def _empty(op: Operation) -> None:
    _require_indices(op.operand_types, shape_of(op.results[0].type).count(DYNAMIC_INDEX))


def _generate(op: Operation) -> None:
    _empty(op)
    _require_filler(op)


def _element(op: Operation) -> None:
    tensor, *position = op.operand_types[op.name == "tensor.insert" :]
    _require_indices(position, len(shape_of(tensor)))


def _from_elements(op: Operation) -> None:
    type, count = op.results[0].type, len(op.operands)
    fits = DYNAMIC_INDEX not in shape_of(type) and prod(shape_of(type)) == count
    require(fits, "cannot make a '{}' of {} elements", type, count)


CHECKS: dict[str, Check] = {
    "tensor.cast": _cast,
    "tensor.bitcast": _bitcast,
    "tensor.collapse_shape": _collapse,
    "tensor.expand_shape": _expand,
    "tensor.reshape": _reshape,
    "tensor.extract_slice": _extract_slice,
    "tensor.insert_slice": _insert_slice,
    "tensor.pad": _pad,
    "tensor.empty": _empty,
    "tensor.generate": _generate,
    "tensor.extract": _element,
    "tensor.insert": _element,
    "tensor.from_elements": _from_elements,
}
