"""Pooling by positions that are data: fractional windows, and putting maxima back."""

from __future__ import annotations

from functools import partial

from torchdialect.ops.nn.windows import Sizes, per_dimension
from torchdialect.semantics.checks import require_rank, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import ShapeError, maximum, product
from torchdialect.symbolic.dtypes import S64


def scattered_planes(scatter: str, x: Term, indices: Term, sizes: Sizes) -> Term:
    """Planes of zeros with these sizes, and in them the elements of `x` at their flat indices."""
    require_rank(x, len(sizes) + 1, len(sizes) + 2)
    require_sizes(x.cx, "tensor of indices", indices, *x.sym_sizes)
    lead = x.sym_sizes[: -len(sizes)]
    planes = x.new_zeros([*lead, product(sizes)])
    return planes.op(scatter, -1, indices.flatten(len(lead)), x.flatten(len(lead))).view(
        *lead, *sizes
    )


def _unpool(dims: int, cx: Composer, x: Term, indices: Term, sizes: Sizes, *_: Sizes) -> Term:
    if len(sizes) != dims:
        raise ShapeError("the output size {} is not for {} dimensions", sizes, dims)
    return scattered_planes("scatter.src", x, indices, sizes)


def _fractional(
    dims: int, cx: Composer, x: Term, kernel: Sizes, counts: Sizes, samples: Term
) -> tuple[Term, Term]:
    """`samples` shift the windows of each plane. For images, that of the width comes first."""
    require_rank(x, dims + 1, dims + 2)
    require_rank(samples, 3)
    kernel, counts = per_dimension("kernel", kernel, dims), per_dimension("output", counts, dims)
    lead, sizes = x.sym_sizes[:-dims], x.sym_sizes[-dims:]
    samples = samples.narrow(0, 0, product(lead[:-1]))
    require_sizes(cx, "tensor of samples", samples, product(lead[:-1]), lead[-1], dims)
    places = x.new_zeros([], dtype=S64)
    for dim, (size, extent, count) in enumerate(zip(sizes, kernel, counts, strict=True)):
        fits = (extent > 0) & (count > 0) & (count + extent - 1 <= size)
        cx.require(fits, "{} windows of {} do not fit a size of {}", count, extent, size)
        shift = samples[..., 1 - dim if dims == 2 else dim].view(*lead, 1)
        step, output = x.scalar(size - extent) / maximum(count - 1, 1), cx.arange(count, x.dtype)
        start = ((output + shift) * step).to(S64) - (shift * step).to(S64)
        taps = start.unless(output.eq(count - 1), size - extent)[..., None] + cx.arange(extent, S64)
        laid_out = [count * extent if each == dim else 1 for each in range(dims)]
        places = places * size + taps.view(*lead, *laid_out)
    flat = places.flatten(len(lead))
    side_by_side = x.flatten(len(lead)).gather(-1, flat).view(*places.sym_sizes)
    values, at = side_by_side.op(f"max_pool{dims}d_with_indices", kernel, kernel)
    return values, flat.gather(-1, at.flatten(len(lead))).view(*at.sym_sizes)


for _n in (2, 3):
    composite(f"aten.max_unpool{_n}d", partial(_unpool, _n))
    composite(f"aten.fractional_max_pool{_n}d", partial(_fractional, _n))
