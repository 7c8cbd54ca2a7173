"""Ops that cut, join and pad."""

from __future__ import annotations

from itertools import accumulate

from torchdialect.importers.onnx.node import Node, Numbers, rule
from torchdialect.semantics.sizes import axis as axis_and_size
from torchdialect.semantics.sizes import wrap_dim, wrap_dims
from torchdialect.semantics.terms import Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Size, maximum, minimum, total
from torchdialect.symbolic.dtypes import S64


@rule("Slice")
def slice_(
    node: Node,
    x: Term,
    starts: Numbers,
    ends: Numbers,
    axes: Numbers | None = None,
    steps: Numbers | None = None,
) -> Term:
    firsts = node.sizes(starts)
    dims = range(len(firsts)) if axes is None else node.constants(axes, "axes")
    strides = [1] * len(firsts) if steps is None else node.sizes(steps)
    for bounds in zip(dims, firsts, node.sizes(ends), strides, strict=True):
        x = _sliced(node, x, *bounds)
    return x


def _sliced(node: Node, x: Term, dim: int, start: Size, end: Size, step: Size) -> Term:
    def forward() -> list[Term]:
        return [x.op("slice.Tensor", dim, start, end, step)]

    def backward() -> list[Term]:
        """Position `p` is `-1 - p` after a flip. A start before the front is the front."""
        first = -1 - maximum(start, -x.sym_sizes[dim])
        return [x.op("flip", [dim]).op("slice.Tensor", dim, first, -1 - end, -step)]

    return node.b.term(*node.b.branch(step > 0, forward, backward))


@rule("Split")
def split_(
    node: Node, x: Term, split: Numbers | None = None, *, axis: int = 0, num_outputs: int = 0
) -> tuple[Term, ...]:
    size, count = axis_and_size(x, axis)[1], node.output_count
    lengths = [] if split is None else node.sizes(split)
    if not lengths and num_outputs and not node.proves(size % count == 0):
        chunk = (size + count - 1) // count
        lengths = [*[chunk] * (count - 1), size - chunk * (count - 1)]
    return tuple(pieces(node, x, axis, lengths or [size // count] * count))


def pieces(node: Node, x: Term, axis: int, lengths: list[Size]) -> list[Term]:
    dim, size = axis_and_size(x, axis)
    node.require(total(lengths) == size, "cannot split a size of {} into {}", size, lengths)
    starts = accumulate(lengths, initial=0)
    return [x.op("narrow", dim, *each) for each in zip(starts, lengths, strict=False)]


@rule("Concat")
def concat(node: Node, *inputs: Term, axis: int) -> Term:
    return inputs[0] if len(inputs) == 1 else node.call("cat", list(inputs), axis)


@rule("Pad")
def pad(
    node: Node,
    x: Term,
    pads: Numbers,
    value: Numbers = 0,
    axes: Numbers | None = None,
    *,
    mode: str = "constant",
) -> Term:
    dims = range(x.rank) if axes is None else wrap_dims(node.constants(axes, "axes"), x.rank)
    widths = node.sizes(pads)
    borders = list(zip(dims, widths[: len(dims)], widths[len(dims) :], strict=True))
    if mode == "constant":
        (fill,) = [0] if value is None else node.scalars(value) or [0]
        # A crop may reach into the border at the other end.
        x = padded(x, {dim: (maximum(a, 0), maximum(b, 0)) for dim, a, b in borders}, fill)
        return padded(x, {dim: (minimum(a, 0), minimum(b, 0)) for dim, a, b in borders}, 0)
    for dim, low, high in borders:
        if not node.proves((low == 0) & (high == 0)):
            x = _with_border(node, x, dim, low, high, mode)
    return x


def padded(x: Term, borders: dict[int, tuple[Size, Size]], fill: Scalar) -> Term:
    wide = [
        dim for dim, (low, high) in borders.items() if not x.cx.proves((low == 0) & (high == 0))
    ]
    if not wide:
        return x
    dims = reversed(range(min(wide), x.rank))
    return x.op("constant_pad_nd", [n for dim in dims for n in borders.get(dim, (0, 0))], fill)


def _with_border(node: Node, x: Term, dim: int, low: Size, high: Size, mode: str) -> Term:
    """Unlike PyTorch's, a border may be wider than the tensor. Cropping comes first."""
    at = node.arange(x.sym_sizes[dim] + low + high, S64) - maximum(low, 0)
    last = at.scalar(x.sym_sizes[dim] + minimum(low, 0) + minimum(high, 0) - 1)
    if mode == "edge":
        at = at.op("clamp_min", 0).minimum(last)
    elif mode == "wrap":
        at = at % (last + 1)
    elif mode == "reflect":
        at = last - abs(at % (2 * last).op("clamp_min", 1) - last)
    else:
        raise ValueError(f"there is no mode '{mode}'")
    return x.op("index_select", dim, at - minimum(low, 0))


@rule("Trilu")
def trilu(node: Node, x: Term, k: Numbers = 0, *, upper: int = 1) -> Term:
    return x.op("triu" if upper else "tril", node.size(k))


@rule("ReverseSequence")
def reverse_sequence(
    node: Node, x: Term, lengths: Term, *, batch_axis: int = 1, time_axis: int = 0
) -> Term:
    time = wrap_dim(time_axis, x.rank)
    at = node.arange(x.sym_sizes[time], S64).along(time, x.rank)
    mirrored = lengths.along(wrap_dim(batch_axis, x.rank), x.rank) - 1 - at
    return x.op("gather", time, (mirrored < 0).op("where.self", at, mirrored).expand(*x.sym_sizes))
