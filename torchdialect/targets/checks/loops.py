"""`linalg`: an op's operands against its maps and its body."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from xdsl.dialects.builtin import DenseIntElementsAttr, IndexType, MemRefType, TensorType, i64
from xdsl.ir import Operation
from xdsl.ir.affine import AffineDimExpr, AffineMap

from torchdialect.ir import attribute
from torchdialect.targets.checks.common import Check, require, require_region, require_types
from torchdialect.targets.element_types import element_of, shape_of
from torchdialect.targets.structured import LISTED, NAMED, integers_of, structure


def _structured(op: Operation) -> None:
    _, outputs, maps, reductions = structure(op)
    types, loops = op.operand_types, len(reductions)
    require(len(maps) == len(types), "has {} maps for {} operands", len(maps), len(types))
    kinds = {type(each) for each in types}
    require(not kinds >= {TensorType, MemRefType}, "cannot mix tensors and memrefs")
    tensors = [each.type for each in outputs if isinstance(each.type, TensorType)]
    require_types("gives", op.result_types, tensors)
    elements = [element_of(each.type) for each in outputs]
    require_region(op.regions[0], map(element_of, types), "linalg.yield", elements)
    shapes = list(map(shape_of, types))
    for index, (each, shape) in enumerate(zip(maps, shapes, strict=True)):
        fits = (each.num_dims, each.num_symbols, len(each.results)) == (loops, 0, len(shape))
        message = "needs a map from {} loops to the {} dimensions of operand #{}, but has {}"
        require(fits, message, loops, len(shape), index, each)
    _check_sizes(maps, shapes, loops)


def _check_sizes(maps: Sequence[AffineMap], shapes: Sequence[Sequence[int]], loops: int) -> None:
    reads = [
        (index, dim, expr, size)
        for index, (each, shape) in enumerate(zip(maps, shapes, strict=True))
        for dim, (expr, size) in enumerate(zip(each.results, shape, strict=True))
    ]
    extents = {e.position: size for _, _, e, size in reads[::-1] if isinstance(e, AffineDimExpr)}
    require(len(extents) == loops, "has a loop whose size no operand gives")
    if min(extents.values(), default=0) < 0:
        return  # MLIR then leaves all sizes to the run.
    corners = [0] * loops, [extents[loop] - 1 for loop in range(loops)]
    for index, dim, expr, size in reads:
        if size > 0:
            low, high = sorted(expr.eval(corner, ()) for corner in corners)
            fits = high + 1 == size if isinstance(expr, AffineDimExpr) else high < size
            message = "reads positions {} to {} in dimension {} of operand #{}, whose size is {}"
            require(fits and low >= 0, message, low, high, dim, index, size)


def _named(op: Operation) -> None:
    for steps in filter(None, map(op.properties.get, ("strides", "dilations"))):
        steps = cast(DenseIntElementsAttr, steps)
        fits = steps.get_element_type() == i64 and min(steps.get_values(), default=0) > 0
        require(fits, "needs positive i64 strides and dilations, but has {}", steps)
    _structured(op)
    if "indexing_maps" in op.properties:
        for each in structure(op).maps:
            fits = each.is_projected_permutation()
            require(fits, "needs maps that only choose and order loops, but has {}", each)
    total = element_of(op.operand_types[-1])
    require(len(op.operands) == 2 or total != IndexType(), "cannot compute with 'index'")


def _listed(op: Operation) -> None:
    """An op whose maps follow from a list of dimensions."""
    require(len(op.operands) == 2, "needs one input and one output")
    dims = integers_of(op, LISTED[op.name])
    low, high = sorted(len(shape_of(each)) for each in op.operand_types)
    count = high if op.name == "linalg.transpose" else high - low
    fits = len(set(dims)) == len(dims) == count and set(dims) <= set(range(high))
    require(fits, "needs {} different dimensions below {}, but has {}", count, high, list(dims))
    _structured(op)
    if op.name == "linalg.transpose":
        source, result = map(shape_of, op.operand_types)
        fits = [source[dim] for dim in dims] == list(result)
        require(fits, "cannot transpose '{}' into '{}' by {}", *op.operand_types, list(dims))


def _index(op: Operation) -> None:
    parent, dim = op.parent_op(), attribute(op, "dim")
    assert parent is not None
    loops = len(structure(parent).reductions)
    require(0 <= dim < loops, "asks for loop {}, but there are {}", dim, loops)


CHECKS: dict[str, Check] = {
    "linalg.generic": _structured,
    **dict.fromkeys(NAMED, _named),
    **dict.fromkeys(LISTED, _listed),
    "linalg.index": _index,
}
