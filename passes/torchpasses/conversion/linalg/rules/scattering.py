"""Writing elements at positions that come from data.

`linalg` cannot write at such a position, so each element of the result looks for the writes that
go to it. Unless there are only a few, it finds them by binary search in the sorted indices.
"""

from __future__ import annotations

from torchdialect.ops.movement.indexing import is_mask
from torchdialect.ops.movement.scattering import UFUNCS, Combination, Scatter
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, Size, minimum, product, same
from torchdialect.symbolic.dtypes import S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.rules.common import (
    at_least_vector,
    count_leading,
    has_no_elements,
    joining,
)
from torchpasses.conversion.linalg.rules.gathering import checked, without_masks

_FEW = 64


def _write(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    targets: LoweredTensor,
    source: LoweredTensor | Number,
    how: Combination,
) -> LoweredTensor:
    """`targets` are in range. In each other dimension they have the size of `x`, or broadcast."""
    count, order = targets.sym_sizes[dim], None
    if not b.facts.proves(count <= _FEW):
        targets, order = b.call("aten.sort.stable", targets, True, dim)
    working = widened(x.dtype)

    def element(old: Element) -> Element:
        at = [b.index(d) for d in range(x.rank)]

        def read(tensor: LoweredTensor, j: Number) -> Element:
            others = [0 if same(n, 1) else i for n, i in zip(tensor.sym_sizes, at, strict=True)]
            return b.extract(tensor, *others[:dim], j, *others[dim + 1 :])

        here = at[dim]
        first: Number = 0
        end: Number = count
        if order is not None:
            first = count_leading(b, count, lambda j: read(targets, j) < here)
            end = count_leading(b, count, lambda j: read(targets, j) <= here)

        def visit(j: Element, total: Element, seen: Element) -> list[Element]:
            new = source
            if isinstance(new, LoweredTensor):
                new = read(new, j if order is None else read(order, j))
            updated = _combined(b, how, total, b.cast(b.cast(new, x.dtype), working), seen)
            is_mine = b.equal(read(targets, j), here)
            return [j + 1, b.where(is_mine, updated, total), seen + b.cast(is_mine, S64)]

        start = [b.size(first), b.cast(old, working), b.constant(int(how.includes_old), S64)]
        _, total, seen = b.loop_while(start, lambda j, *_: j < end, visit)
        if how.name != "mean":
            return total
        divide = b.divide if working.is_float else b.floor_divide
        return divide(total, b.cast(b.maximum(seen, 1), working))

    return b.map(x, element, x)


def _combined(b: Builder, how: Combination, total: Element, new: Element, seen: Element) -> Element:
    if how.name is None:
        return new
    both = joining(b, UFUNCS[how.name])(total, new)
    return both if how.includes_old else b.where(seen > 0, both, new)


@family_lowering(Scatter)
def scatter(
    record: Scatter,
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    dim: int,
    index: LoweredTensor,
    source: LoweredTensor | Number,
    *options: Value,
) -> LoweredTensor:
    whole, index = at_least_vector(b, x), at_least_vector(b, index)
    if isinstance(source, LoweredTensor):
        source = at_least_vector(b, source)
    ranks = {each.rank for each in (whole, index, source) if isinstance(each, LoweredTensor)}
    if has_no_elements(index) or len(ranks) > 1:  # The ranks differ only for an empty index.
        return x
    dim = wrap_dim(dim, whole.rank)
    size = whole.sym_sizes[dim]
    b.check_indices(index, size)
    targets = b.map(index.with_dtype(S64), lambda each: b.clamp_index(each, size), index)
    corner = [0] * whole.rank
    reached = b.slice(whole, corner, _reach(b, whole, dim, index))
    written = _write(b, reached, dim, targets, source, record.combination(*options))
    return b.reshape(b.insert_slice(written, whole, corner), out.sym_sizes)


def _reach(b: Builder, x: LoweredTensor, dim: int, index: LoweredTensor) -> list[Size]:
    """The sizes of the corner of `x` that a scatter can write to. An empty index may be larger."""
    pairs = enumerate(zip(x.sym_sizes, index.sym_sizes, strict=True))
    return [own if d == dim else b.cx.simplify(minimum(own, n)) for d, (own, n) in pairs]


@lowering("aten.index_put")
def index_put(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    indices: list[LoweredTensor | None],
    values: LoweredTensor,
    add: bool,
) -> LoweredTensor:
    given = [index for index in indices if index is not None]
    if len(given) == 1 and is_mask(given[0]) and same(values.sym_numel(), 1):
        leading = next(dim for dim, index in enumerate(indices) if index is not None)
        trailing = x.rank - leading - given[0].rank
        return _fill_masked(b, x, given[0], trailing, b.reshape(values, []), add)
    if any(map(is_mask, indices)):
        return b.call("aten.index_put", x, without_masks(b, indices), values, add)
    chosen, tensors, sizes = checked(b, x, indices)

    def target(*picked: Element) -> Element:
        flat = b.size(0)
        for each, size in zip(picked, sizes, strict=True):
            flat = flat * size + b.clamp_index(each, size, negative=True)
        return flat

    # With the indexed dimensions side by side and merged into one, this is a scatter.
    others = [dim for dim in range(x.rank) if dim not in chosen.dims]
    order = [*others[: chosen.at], *chosen.dims, *others[chosen.at :]]

    def merged(tensor: LoweredTensor, size: Size, rest: list[Size]) -> LoweredTensor:
        return b.reshape(tensor, [*rest[: chosen.at], size, *rest[chosen.at :]])

    rest, count = [x.sym_sizes[d] for d in others], product(chosen.sizes)
    arranged = b.permute(x, order)
    targets = merged(b.map(Shape(S64, chosen.sizes), target, *tensors), count, [1] * len(rest))
    source = merged(b.broadcast(values, chosen.of(x).sym_sizes), count, rest)
    how = Combination("sum" if add else None)
    written = _write(b, merged(arranged, product(sizes), rest), chosen.at, targets, source, how)
    return b.permute(b.reshape(written, arranged.sym_sizes), list(map(order.index, range(x.rank))))


def _fill_masked(
    b: Builder,
    x: LoweredTensor,
    mask: LoweredTensor,
    trailing: int,
    value: LoweredTensor,
    add: bool,
) -> LoweredTensor:
    def element(old: Element, picked: Element, new: Element) -> Element:
        return b.where(picked, old + new if add else new, old)

    return b.map(x, element, x, b.reshape(mask, [*mask.sym_sizes, *[1] * trailing]), value)
