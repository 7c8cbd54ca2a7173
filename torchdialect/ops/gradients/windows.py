"""Gradients of convolutions and poolings."""

from __future__ import annotations

from functools import partial
from typing import Any

from torchdialect.ops.nn.convolutions import Convolution
from torchdialect.ops.nn.pooling import AveragePool
from torchdialect.ops.nn.unpooling import scattered_planes
from torchdialect.ops.nn.windows import Sizes, Sliding, sliding
from torchdialect.semantics.checks import require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import RECORDS
from torchdialect.semantics.sizes import like
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, Size, minimum
from torchdialect.symbolic.dtypes import S64


def _convolution_shape(
    cx: Evaluator, g: Shape, x: Shape, weight: Shape, _bias: Sizes | None, *rest: Any
) -> tuple[Shape | None, ...]:
    *options, mask = rest
    out = Convolution.shape(cx, x, weight, None, *options)
    require_sizes(cx, "gradient", g, *out.sym_sizes)
    shapes = like(x), like(weight), g.with_sizes(out.sym_sizes[1])
    return tuple(shape if asked else None for shape, asked in zip(shapes, mask, strict=True))


def _cropped(x: Term, like: Shape) -> Term:
    for dim in range(2, x.rank):
        x = x.narrow(dim, 0, like.sym_sizes[dim])
    return x


@composite("convolution_backward", shape=_convolution_shape)
def _convolution(
    cx: Composer,
    g: Term,
    x: Term,
    weight: Term,
    _bias: Sizes | None,
    stride: Sizes,
    padding: Sizes,
    dilation: Sizes,
    transposed: bool,
    _output_padding: Sizes,
    groups: Size,
    mask: list[bool],
) -> tuple[Term | None, ...]:
    # The windows lie in `image`, and `response` has an element for each.
    image, response = (g, x) if transposed else (x, g)
    batch, _, *sizes = image.sym_sizes
    zeros = [0] * len(sizes)

    def of_input() -> Term:
        windows = sliding(sizes, weight.sym_sizes[2:], stride, padding, dilation)
        spare = zeros if transposed else [w.room - (w.count - 1) * w.stride for w in windows]
        steps = stride, padding, dilation, not transposed, spare
        return _cropped(g.convolution(weight, None, *steps, groups), x)

    def of_weight() -> Term:
        """A convolution over the batch, in which stride and dilation change places."""
        part = weight.sym_sizes[1]
        swapped = image.view(batch, groups, part, *sizes).transpose(0, 2)
        steps = dilation, padding, stride, False, zeros
        inputs = swapped.view(part, groups * batch, *sizes), response.transpose(0, 1)
        return _cropped(cx.call("convolution", *inputs, None, *steps, groups), weight).transpose(
            0, 1
        )

    each = of_input, of_weight, lambda: g.sum([0, *range(2, g.rank)])
    return tuple(compute() if asked else None for compute, asked in zip(each, mask, strict=True))


def _max_pool(dims: int, cx: Composer, g: Term, x: Term, *rest: Any) -> Term:
    """The indices, which come last, say all that the windows would."""
    require_sizes(cx, "gradient", g, *x.sym_sizes[:-dims], *g.sym_sizes[-dims:])
    return scattered_planes("scatter_add", g, rest[-1], x.sym_sizes[-dims:])


def _range_sums(g: Term, dim: int, first: Term, end: Term, longest: Size) -> Term:
    """Along `dim`, each sum of the elements from a `first` up to its `end`."""
    at = first[:, None] + g.cx.arange(longest, S64)
    is_beyond = (at >= end[:, None]).along(dim + 1, g.rank + 1)
    taps = g.op("index.Tensor", [*[None] * dim, at.clamp_max(g.sym_sizes[dim] - 1)])
    return taps.unless(is_beyond, 0).sum(dim + 1)


def _average_pool(forward: str, cx: Composer, g: Term, x: Term, *rest: Value) -> Term:
    """Each element gets a share from every window that it is in."""
    pool = RECORDS[forward]
    assert isinstance(pool, AveragePool)
    rest = rest or (list(g.sym_sizes[-pool.dims :]),)
    require_sizes(cx, "gradient", g, *pool.shape(cx, x, *rest).sym_sizes)
    with_padding, divisor = pool.options(rest)
    for dim, window in enumerate(pool.windows(x.sym_sizes, rest), x.rank - pool.dims):
        size, count = window.size, window.count
        at, output = cx.arange(size, S64), cx.arange(count, S64)
        if isinstance(window, Sliding):
            start, margin = output * window.stride - window.padding, window.padding * with_padding
            covered = (start + window.extent).clamp_max(size + margin) - start.clamp_min(-margin)
            first = ((at + (window.padding - window.extent)) // window.stride + 1).clamp_min(0)
            end = ((at + window.padding) // window.stride + 1).clamp_max(count)
            longest = (window.extent - 1) // window.stride + 1
        else:
            cx.require(count > 0, "the gradient {} is empty", g.sym_sizes)
            covered = ((output + 1) * size + (count - 1)) // count - output * size // count
            first, end = at * count // size, ((at + 1) * count + (size - 1)) // size
            longest = minimum(count, count // size + 2)
        shares = g / covered.along(dim, g.rank) if divisor is None else g
        g = _range_sums(shares, dim, first, end, longest)
    return g if divisor is None else g / divisor


for _n in (2, 3):
    _maxima = f"max_pool{_n}d_with_indices", f"adaptive_max_pool{_n}d", f"fractional_max_pool{_n}d"
    composite(" ".join(f"{name}_backward" for name in _maxima), partial(_max_pool, _n))
    for _name in (f"aten.avg_pool{_n}d", f"aten._adaptive_avg_pool{_n}d"):
        composite(f"{_name}_backward", partial(_average_pool, _name), widens=True)
