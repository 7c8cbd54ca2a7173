"""Pooling. Core ATen has maxima with their indices, in two and three dimensions."""

from __future__ import annotations

from functools import partial

from torchdialect.ops.nn.windows import Sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import product
from torchdialect.symbolic.dtypes import S64


@composite("max_pool1d_with_indices", extends=True)
def _max_of_rows(cx: Composer, x: Term, *window: Sizes) -> tuple[Term, Term]:
    kernel, stride, padding, dilation, ceil_mode = window
    steps = [1, *kernel], [1, *(stride or kernel)], [0, *padding], [1, *dilation]
    return x[..., None, :].op("max_pool2d_with_indices", *steps, ceil_mode)


def _max_alone(dims: int, cx: Composer, x: Term, *window: Value) -> Term:
    return x.op(f"max_pool{dims}d_with_indices", *window)[0]


def _adaptive_max(dims: int, cx: Composer, x: Term, _: Sizes) -> tuple[Term, Term]:
    """Each window is made as long as the longest, by repeating its last element."""
    sizes, counts = x.sym_sizes[-dims:], cx.out.sym_sizes[-dims:]
    if all(cx.proves((n > 0) & (size % n == 0)) for size, n in zip(sizes, counts, strict=True)):
        kernel = [size // count for size, count in zip(sizes, counts, strict=True)]
        return x.op(f"max_pool{dims}d_with_indices", kernel, kernel)
    places, kernel = cx.arange(product(sizes), S64).view(*sizes), []
    for dim, (size, count) in enumerate(zip(sizes, counts, strict=True), -dims):
        kernel.append(size // count + 2)
        window = cx.arange(count, S64)[:, None]
        last = ((window + 1) * size - 1) // count
        taps = (window * size // count + cx.arange(kernel[-1], S64)).minimum(last).flatten()
        x, places = x.index_select(dim, taps), places.index_select(dim, taps)
    values, indices = x.op(f"max_pool{dims}d_with_indices", kernel, kernel)
    return values, places.flatten().op("index.Tensor", [indices])


def _adaptive_average(dims: int, cx: Composer, x: Term, _: Sizes) -> Term:
    return x.op(f"_adaptive_avg_pool{dims}d", list(cx.out.sym_sizes[-dims:]))


for _dims in (1, 2, 3):
    composite(f"max_pool{_dims}d", partial(_max_alone, _dims), extends=True)
    composite(f"adaptive_max_pool{_dims}d", partial(_adaptive_max, _dims), extends=True)
for _dims in (2, 3):
    composite(f"adaptive_avg_pool{_dims}d", partial(_adaptive_average, _dims), extends=True)
