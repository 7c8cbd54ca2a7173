"""Reading elements at positions that come from data."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect.ops.movement.indexing import Selection, is_mask, selection
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.symbolic import Shape, Size
from torchdialect.symbolic.dtypes import S64
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering
from torchpasses.conversion.linalg.rules import iree
from torchpasses.conversion.linalg.rules.common import along, at_least_vector, has_no_elements


def _slices(
    b: Builder, x: LoweredTensor, dim: int, index: LoweredTensor, negative: bool
) -> LoweredTensor:
    """`x` with the dimensions of `index` in place of one of its own."""
    sizes, after = x.sym_sizes, dim + index.rank
    out = x.with_sizes(*sizes[:dim], *index.sym_sizes, *sizes[dim + 1 :])
    b.check_indices(index, sizes[dim], negative)
    if dim == 0 and iree.gather_wins(b, x, index):
        return iree.gather(b, x, index, negative)

    def element(chosen: Element, _: Element) -> Element:
        position = b.clamp_index(chosen, sizes[dim], negative)
        rest = map(b.index, range(after, out.rank))
        return b.extract(x, *map(b.index, range(dim)), position, *rest)

    return b.generic([index.at(*range(dim, after))], b.empty(out), element)


@lowering("aten.index_select")
def index_select(
    b: Builder, out: Shape, x: LoweredTensor, dim: int, index: LoweredTensor
) -> LoweredTensor:
    x, index = at_least_vector(b, x), at_least_vector(b, index)
    return b.reshape(_slices(b, x, wrap_dim(dim, x.rank), index, negative=True), out.sym_sizes)


@lowering("aten.embedding")
def embedding(
    b: Builder, out: Shape, table: LoweredTensor, index: LoweredTensor, *_: object
) -> LoweredTensor:
    return _slices(b, table, 0, index, negative=False)


@lowering("aten.gather")
def gather(
    b: Builder, out: Shape, x: LoweredTensor, dim: int, index: LoweredTensor, _sparse: bool
) -> LoweredTensor:
    x, index = at_least_vector(b, x), at_least_vector(b, index)
    if has_no_elements(out) or x.rank != index.rank:  # The ranks differ only for an empty index.
        return b.empty(out)
    dim = wrap_dim(dim, x.rank)
    b.check_indices(index, x.sym_sizes[dim])

    def element(chosen: Element) -> Element:
        return along(b, x, dim, b.clamp_index(chosen, x.sym_sizes[dim]))

    return b.reshape(b.map(index.with_dtype(x.dtype), element, index), out.sym_sizes)


def without_masks(
    b: Builder, indices: Sequence[LoweredTensor | None]
) -> list[LoweredTensor | None]:
    """Each mask becomes the positions of its true elements."""
    plain: list[LoweredTensor | None] = []
    for index in indices:
        plain += b.call("aten.nonzero_numpy", index) if is_mask(index) else [index]
    return plain


def checked(
    b: Builder, x: LoweredTensor, indices: Sequence[LoweredTensor | None]
) -> tuple[Selection, list[LoweredTensor], list[Size]]:
    """What the indices select, those that are tensors, and the size that each one indexes."""
    chosen = selection(b.cx, x, indices)
    tensors = [index for index in indices if index is not None]
    sizes = [x.sym_sizes[dim] for dim in chosen.dims]
    for index, size in zip(tensors, sizes, strict=True):
        # An index that broadcasts to no elements is never used, and may be anything.
        b.check_indices(b.broadcast(index, chosen.sizes), size, negative=True)
    return chosen, tensors, sizes


@lowering("aten.index.Tensor")
def index(
    b: Builder, out: Shape, x: LoweredTensor, indices: list[LoweredTensor | None]
) -> LoweredTensor:
    if any(map(is_mask, indices)):
        return b.call("aten.index.Tensor", x, without_masks(b, indices))
    chosen, tensors, sizes = checked(b, x, indices)
    if chosen.dims == [0] and iree.gather_wins(b, x, *tensors):
        return iree.gather(b, x, tensors[0], negative=True)
    after = range(chosen.at + len(chosen.sizes), out.rank)

    def element(*picked: Element) -> Element:
        position = [b.index(loop) for loop in (*range(chosen.at), *after)]
        for dim, each, size in zip(chosen.dims, picked, sizes, strict=True):
            position.insert(dim, b.clamp_index(each, size, negative=True))
        return b.extract(x, *position)

    aligned = [b.reshape(each, [*each.sym_sizes, *[1] * len(after)]) for each in tensors]
    return b.map(out, element, *aligned)


@lowering("aten.one_hot")
def one_hot(b: Builder, out: Shape, x: LoweredTensor, classes: Size) -> LoweredTensor:
    if not b.facts.proves(classes > 0):
        largest = b.generic([x], b.fill(Shape(S64, ()), 0), b.maximum)
        b.define(out.sym_sizes[-1], b.where(classes == -1, b.extract(largest) + 1, classes))
    b.check_indices(x, out.sym_sizes[-1])

    def element(chosen: Element, _: Element) -> Element:
        return b.equal(b.clamp_index(chosen, out.sym_sizes[-1]), b.index(x.rank))

    return b.generic([x], b.empty(out), element)
