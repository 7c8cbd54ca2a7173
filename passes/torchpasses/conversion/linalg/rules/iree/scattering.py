"""Scatters as `iree_linalg_ext.scatter`, which writes rows of a table in place and in order."""

from __future__ import annotations

from collections.abc import Callable

from xdsl.dialects.builtin import BoolAttr

from torchdialect.ops.movement.scattering import UFUNCS, Combination
from torchdialect.ops.reductions.basic import extreme
from torchdialect.semantics.promotion import widened
from torchdialect.symbolic import Shape, product, same
from torchdialect.symbolic.dtypes import S64
from torchdialect.targets import build
from torchdialect.targets.iree import ScatterOp
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor
from torchpasses.conversion.linalg.rules.common import average, joining
from torchpasses.conversion.linalg.rules.iree.bodies import body_of
from torchpasses.conversion.linalg.rules.iree.storing import stored


def scatter(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    targets: LoweredTensor,
    source: LoweredTensor,
    how: Combination,
) -> LoweredTensor:
    """The last dimensions, over which `targets` broadcasts, are written as one row."""
    varying = [d for d, size in enumerate(targets.sym_sizes) if not same(size, 1)]
    lead = 1 + max(dim, *varying, 0)
    outer, width = x.sym_sizes[:lead], product(x.sym_sizes[lead:])

    def row(target: Element) -> Element:
        flat = b.size(0)
        for d, size in enumerate(outer):
            flat = flat * size + (b.size(target) if d == dim else b.index(d))
        return flat

    batch = Shape(S64, source.sym_sizes[:lead])
    rows = b.map(batch, row, b.reshape(targets, targets.sym_sizes[:lead]))
    rows = b.reshape(rows, [batch.sym_numel()])
    table, updates = (
        b.reshape(x, [product(outer), width]),
        b.reshape(source, [*rows.sym_sizes, width]),
    )
    is_unique = b.facts.proves(source.sym_sizes[dim] <= 1)

    def write(
        table: LoweredTensor, updates: LoweredTensor, join: Callable[[Element, Element], Element]
    ) -> LoweredTensor:
        body = body_of(b, [table.dtype] * 2, lambda new, old: join(old, new))
        properties = {
            "dimension_map": build.integers((0,)),
            "unique_indices": BoolAttr.from_bool(is_unique),
        }
        operands = stored(b, b.convert(updates, table.dtype)), stored(b, rows), table.value
        op = b.emit(ScatterOp.name, operands, [table.value.type], properties, [body])
        return LoweredTensor(op.results[0], table.sym_sizes, table.dtype)

    if how.name is None:
        return b.reshape(write(table, updates, _replace), x.sym_sizes)
    table = b.convert(table, widened(x.dtype))
    if not how.includes_old:
        table = write(table, b.fill(updates, _neutral(how.name, x)), _replace)
    table = write(table, updates, joining(b, UFUNCS[how.name]))
    if how.name == "mean":
        before = b.fill(Shape(S64, [product(outer), 1]), int(how.includes_old))
        counts = write(before, b.fill(Shape(S64, [*rows.sym_sizes, 1]), 1), b.add)
        table = b.map(table, lambda total, count: average(b, total, count), table, counts)
    return b.reshape(b.convert(table, x.dtype), x.sym_sizes)


def _replace(old: Element, new: Element) -> Element:
    return new


def _neutral(name: str, x: Shape) -> float:
    """What leaves any element as it is when the two are combined."""
    return extreme(x.dtype, name == "amin") if name in ("amin", "amax") else int(name == "prod")
