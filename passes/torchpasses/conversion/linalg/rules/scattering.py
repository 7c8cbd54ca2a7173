"""Writing elements at positions that come from data.

`linalg` cannot write at such a position. So a few slices are inserted one by one, and otherwise the
indices are sorted, which puts the writes to each position side by side.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce

from torchdialect.ops.movement.indexing import is_mask
from torchdialect.ops.movement.scattering import UFUNCS, Combination, Scatter
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import with_axis, wrap_dim
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, Size, maximum, minimum, product, same
from torchdialect.symbolic.dtypes import S32, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.rules import iree
from torchpasses.conversion.linalg.rules.common import (
    along,
    at_least_vector,
    average,
    bisect,
    has_no_elements,
    joining,
    row_of,
)
from torchpasses.conversion.linalg.rules.gathering import checked, without_masks

_ELEMENTS_IN_A_LAUNCH = 2**14
"""About as many can be copied in the time that it takes to start a kernel."""
_MOST_SLICES = 64
"""Each is an op of its own: in a loop, IREE would copy the table on every trip."""


def _write(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    targets: LoweredTensor,
    source: LoweredTensor,
    how: Combination,
) -> LoweredTensor:
    """`targets` are in range. Outside `dim`, `source` has the sizes of `x`, as they do or 1."""
    if has_no_elements(x) or has_no_elements(source):
        return x
    if b.for_iree and x.dtype.kind != "complex":
        return iree.scatter(b, x, dim, targets, source, how)
    count = targets.sym_sizes[dim]
    is_by_slices = same(targets.sym_numel(), count) and how.name != "mean" and how.includes_old
    if is_by_slices and isinstance(count, int) and count <= _MOST_SLICES:
        is_sparse = x.is_static and b.facts.proves(count * _ELEMENTS_IN_A_LAUNCH <= x.sym_numel())
        if count == 1 or is_sparse:
            return _insert_slices(b, x, dim, b.reshape(targets, [count]), count, source, how)
    return _look_up(b, x, dim, targets, source, how)


def _insert_slices(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    targets: LoweredTensor,
    count: int,
    source: LoweredTensor,
    how: Combination,
) -> LoweredTensor:
    """In place, once the tensors are buffers."""
    sizes = with_axis(x, dim, 1).sym_sizes

    def corner(position: Size | Element) -> list[Size | Element]:
        return [position if d == dim else 0 for d in range(x.rank)]

    if how.name is not None:
        source = _combined(b, x, dim, targets, source, joining(b, UFUNCS[how.name]))
    for j in range(count):
        place = corner(b.size(b.extract(targets, j)))
        x = b.insert_slice(b.slice(source, corner(j), sizes), x, place)
    return x


def _combined(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    targets: LoweredTensor,
    source: LoweredTensor,
    join: Callable[[Element, Element], Element],
) -> LoweredTensor:
    """For each slice of `source`, what its target holds in the end.

    The table is read before the first write, since a read between two makes IREE copy it.
    """
    (count,), working = targets.sym_sizes, widened(x.dtype)

    def element() -> Element:
        target, value_of = b.extract(targets, b.index(dim)), row_of(b, source, dim)

        def visit(j: Element, total: Element) -> list[Element]:
            both = join(total, b.cast(value_of(j), working))
            return [b.where(b.equal(b.extract(targets, j), target), both, total)]

        return b.loop(count, [b.cast(along(b, x, dim, b.size(target)), working)], visit)[0]

    return b.map(with_axis(x, dim, count), element)


def _look_up(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    targets: LoweredTensor,
    source: LoweredTensor,
    how: Combination,
) -> LoweredTensor:
    """Each element of the result goes through the writes that are meant for it."""
    size, working = x.sym_sizes[dim], widened(x.dtype)
    if b.facts.proves(size < 2**31):
        targets = b.convert(targets, S32)  # These sort faster.
    targets, order = b.call("aten.sort.stable", targets, True, dim)
    starts = _starts(b, targets, dim, size)

    def element(old: Element) -> Element:
        start_of, write_at, value_of = (row_of(b, each, dim) for each in (starts, order, source))
        first, end = (b.size(start_of(b.index(dim) + step)) for step in (0, 1))
        if how.name is None:
            return b.branch(first < end, lambda: [value_of(write_at(end - 1))], lambda: [old])[0]
        join = joining(b, UFUNCS[how.name])

        def visit(j: Element, total: Element) -> list[Element]:
            new = b.cast(value_of(write_at(j)), working)
            both = join(total, new)
            return [j + 1, both if how.includes_old else b.where(first < j, both, new)]

        _, total = b.loop_while([first, b.cast(old, working)], lambda j, _: j < end, visit)
        count = end - first + int(how.includes_old)
        return average(b, total, count) if how.name == "mean" else total

    return b.map(x, element, x)


def _starts(b: Builder, targets: LoweredTensor, dim: int, size: Size) -> LoweredTensor:
    """For each position up to `size`, how many of the sorted targets are less.

    Only as many positions as there are targets search them all. Any other has two such
    neighbours, between whose answers lies one target on average.
    """
    count = targets.sym_sizes[dim]
    spacing = b.cx.simplify(size // maximum(count, 1) + 1)

    def search(position: Element, low: Element, high: Element) -> Element:
        target_at = row_of(b, targets, dim)
        return bisect(b, low, high, lambda j: b.size(target_at(j)) < position)

    def for_positions(number: Size, body: Callable[[], Element]) -> LoweredTensor:
        return b.map(with_axis(targets, dim, b.cx.simplify(number)).with_dtype(S64), body)

    coarse = for_positions(
        size // spacing + 2, lambda: search(b.index(dim) * spacing, b.size(0), b.size(count))
    )

    def between_neighbours() -> Element:
        before = b.index(dim) // spacing
        return search(b.index(dim), *(b.size(along(b, coarse, dim, before + n)) for n in (0, 1)))

    return for_positions(size + 1, between_neighbours)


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
    corner = [0] * whole.rank
    reached = b.slice(whole, corner, _reach(b, whole, dim, index))
    count, index = index.sym_sizes[dim], index.before("expand") or index
    pairs = enumerate(zip(index.sym_sizes, with_axis(reached, dim, count).sym_sizes, strict=True))
    sizes = [1 if d != dim and same(own, 1) else full for d, (own, full) in pairs]
    targets = _corner(b, index, sizes)
    targets = b.map(targets.with_dtype(S64), lambda each: b.clamp_index(each, size), targets)
    updates = with_axis(reached, dim, count)
    if isinstance(source, LoweredTensor):
        source = _corner(b, source, updates.sym_sizes)
    else:
        source = b.fill(updates, source)
    written = _write(b, reached, dim, targets, source, record.combination(*options))
    return b.reshape(b.insert_slice(written, whole, corner), out.sym_sizes)


def _corner(b: Builder, x: LoweredTensor, sizes: Sequence[Size]) -> LoweredTensor:
    """The first elements, or copies of the only one. Unlike a slice, it may be empty and larger."""
    if all(map(b.same, x.sym_sizes, sizes)):
        return b.resized(x, sizes)

    def element(*at: Element) -> Element:
        return b.extract(x, *(0 if same(n, 1) else i for n, i in zip(x.sym_sizes, at, strict=True)))

    return b.generate(x.with_sizes(*sizes), element)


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
    first, end = chosen.dims[0], chosen.dims[-1] + 1
    # The dimensions from the first indexed one to the last are merged, and so this is a scatter.
    # If others lie between them, the indices come first in `values`, and all before are merged too.
    start = first if end - first == len(chosen.dims) else 0
    passed = [dim for dim in range(start, end) if dim not in chosen.dims]
    batch = Shape(S64, (*chosen.sizes, *(x.sym_sizes[dim] for dim in passed)))

    def target(*picked: Element) -> Element:
        at = {dim: b.index(loop) for loop, dim in enumerate(passed, len(chosen.sizes))}
        for dim, each, size in zip(chosen.dims, picked, sizes, strict=True):
            at[dim] = b.clamp_index(each, size, negative=True)
        return reduce(lambda flat, dim: flat * x.sym_sizes[dim] + at[dim], sorted(at), b.size(0))

    before, after, count = x.sym_sizes[:start], x.sym_sizes[end:], batch.sym_numel()
    aligned = [b.reshape(each, [*each.sym_sizes, *[1] * len(passed)]) for each in tensors]
    targets = b.reshape(b.map(batch, target, *aligned), [*[1] * start, count, *[1] * len(after)])
    source = b.reshape(b.broadcast(values, chosen.of(x).sym_sizes), [*before, count, *after])
    table = b.reshape(x, [*before, product(x.sym_sizes[start:end]), *after])
    how = Combination("sum" if add else None)
    written = _write(b, table, start, targets, b.convert(source, x.dtype), how)
    return b.reshape(written, x.sym_sizes)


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
