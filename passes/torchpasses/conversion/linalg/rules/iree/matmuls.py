"""Matrix products in `f32`, as IREE's CPU kernels want them.

Such a kernel fills its vectors along the result's last dimension. On a plain product it therefore
reads across the rows of a weight, or in strides that the cache takes badly. So one operand is cut
into panels: a few rows or columns, stored so that the kernel reads them from end to end.
"""

from __future__ import annotations

from torchdialect.symbolic import Shape, maximum, same
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor
from torchpasses.conversion.linalg.builder.values import Access
from torchpasses.conversion.linalg.rules.common import padded, transposed_copy

_PANEL = 16
"""The `f32` elements in a cache line, which the vectors of every processor divide."""
_TILE = 8
"""The rows that a kernel takes at once. If they do not divide a static size, it takes fewer."""
_LARGE = 128
"""With fewer rows or columns of weights, a product does not pay for making panels."""
_MANY = 64
"""The rows that pay for a copy of the weights."""


def multiply(b: Builder, x: LoweredTensor, y: LoweredTensor) -> LoweredTensor:
    """`x @ y` for two matrices, or two batches of them."""
    rows, (inner, columns) = x.sym_sizes[-2], y.sym_sizes[-2:]
    if y.rank == 3 and same(rows, 1) and (keys := y.before("transpose")):
        return _by_reduction(b, x, b.resized(keys, [y.sym_sizes[0], columns, inner]))
    is_large = y.is_static and b.facts.proves((inner >= _LARGE) & (columns >= _LARGE))
    if y.rank > 2 or not is_large:
        return _plain(b, x, y)
    # IREE transposes a constant once, before the first call.
    if weights := transposed_copy(b, y, [1, 0]) if y.is_constant else y.before("transpose"):
        return _linear(b, x, b.resized(weights, [columns, inner]))
    if isinstance(rows, int):
        return _by_column_panels(b, x, y) if rows >= _MANY else _plain(b, x, y)
    (result,) = b.branch(
        rows >= _MANY, lambda: [_by_column_panels(b, x, y)], lambda: [_plain(b, x, y)]
    )
    return result


def _plain(b: Builder, x: LoweredTensor, y: LoweredTensor) -> LoweredTensor:
    """IREE has no vectors for a static number of columns that is odd, so that is rounded up."""
    *lead, columns = sizes = (*x.sym_sizes[:-1], y.sym_sizes[-1])
    is_odd = isinstance(columns, int) and columns > _PANEL and columns % 4
    if is_odd and not b.facts.proves(lead[-1] <= _TILE):
        y = padded(b, y, -1, _PANEL)
    name = "linalg.matmul" if x.rank == 2 else "linalg.batch_matmul"
    result = b.named(name, [x, y], b.fill(x.with_sizes(*lead, y.sym_sizes[-1]), 0))
    return b.slice(result, [0] * x.rank, sizes)


def _by_reduction(b: Builder, x: LoweredTensor, keys: LoweredTensor) -> LoweredTensor:
    """`x @ keys.mT`. With the added zero IREE sees no product, and computes `keys` in the kernel.

    An exporter scales the keys first, and for one query a scaled copy costs more than the product.
    """
    out = b.fill(x.with_sizes(*x.sym_sizes[:-1], keys.sym_sizes[1]), 0)
    return b.generic([x.at(0, 1, 3), keys.at(0, 2, 3)], out, lambda q, k, s: s + (q + 0.0) * k)


def _linear(b: Builder, x: LoweredTensor, weights: LoweredTensor) -> LoweredTensor:
    """`x @ weights.T`, which leaves the weights where they lie."""
    columns, inner = weights.sym_sizes
    if not same(columns % _TILE, 0):
        even = columns - columns % _PANEL
        most = b.slice(weights, [0, 0], [even, inner])
        rest = b.slice(weights, [even, 0], [columns - even, inner])
        return b.concat([_linear(b, x, most), _plain(b, x, b.permute(rest, [1, 0]))], 1)
    if b.facts.proves(x.sym_sizes[0] <= _TILE):
        return _plain(b, x, b.permute(weights, [1, 0]))
    return _by_row_panels(b, x, weights)


def _by_row_panels(b: Builder, x: LoweredTensor, weights: LoweredTensor) -> LoweredTensor:
    """A row that would be alone in its panel, as in a step of decoding, has a kernel of its own.

    If only the run tells, the one that is not needed gets no rows. A branch would cost more.
    """
    rows, (columns, inner) = x.sym_sizes[0], weights.sym_sizes
    has_kernel = same(inner % _PANEL, 0)  # Any other would be slower than a whole panel.
    count = b.cx.simplify((rows + _PANEL - 1 - has_kernel) // _PANEL)
    full = count * _PANEL
    x = b.pad(x, [0, 0], [b.cx.simplify(maximum(full - rows, 0)), 0], 0)
    panels = b.reshape(b.slice(x, [0, 0], [full, inner]), [count, _PANEL, inner])
    panels = transposed_copy(b, panels, [0, 2, 1])
    pieces = _contract(
        b, weights.at(1, 3), panels.at(0, 3, 2), x.with_sizes(count, columns, _PANEL)
    )
    parts = [b.reshape(transposed_copy(b, pieces, [0, 2, 1]), [full, columns])]
    lone = b.cx.simplify(maximum(rows - full, 0))
    if has_kernel and not same(lone, 0):
        # As a batch of matrices, or IREE would plan for many rows again.
        batch = b.slice(b.reshape(weights, [1, columns, inner]), [0, 0, 0], [lone, columns, inner])
        row = b.slice(x, [full, 0], [lone, inner])
        parts.append(_contract(b, row.at(0, 2), batch.at(0, 1, 2), x.with_sizes(lone, columns)))
    return b.slice(b.concat(parts, 0), [0, 0], [rows, columns])


def _by_column_panels(b: Builder, x: LoweredTensor, y: LoweredTensor) -> LoweredTensor:
    sizes, width = [x.sym_sizes[0], y.sym_sizes[1]], 2 * _PANEL
    x, y = padded(b, x, 0, _TILE) if x.is_static else x, padded(b, y, 1, width)
    rows, (inner, columns) = x.sym_sizes[0], y.sym_sizes
    count = columns // width
    panels = transposed_copy(b, b.reshape(y, [inner, count, width]), [1, 0, 2])
    pieces = _contract(b, x.at(1, 3), panels.at(0, 3, 2), x.with_sizes(count, rows, width))
    return b.slice(b.reshape(transposed_copy(b, pieces, [1, 0, 2]), [rows, columns]), [0, 0], sizes)


def _contract(b: Builder, left: Access, right: Access, out: Shape) -> LoweredTensor:
    """The products, summed over the loops that come after those of `out`."""
    return b.generic([left, right], b.fill(out, 0), lambda x, y, total: total + x * y)
