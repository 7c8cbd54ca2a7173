"""torchvision's ops on boxes, each of which is `left, top, right, bottom`."""

from __future__ import annotations

from functools import reduce
from math import inf
from typing import Any

from torchdialect.semantics.checks import (
    require_float,
    require_rank,
    require_same_dtype,
    require_sizes,
)
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size, maximum
from torchdialect.symbolic.dtypes import BOOL, S32, S64


@composite("torchvision.nms", widens=True)
def _suppress(cx: Composer, boxes: Term, scores: Term, threshold: float) -> Term:
    """From the best down, a box that is still there removes the later ones that overlap it."""
    require_rank(scores, 1)
    require_sizes(cx, "tensor of boxes", boxes, *scores.sym_sizes, 4)
    _, order = scores.op("sort.stable", True, 0, True)
    boxes, rank = boxes.index_select(0, order), cx.arange(scores.sym_sizes[0], S64)
    near, far = boxes[:, :2], boxes[:, 2:]
    areas = _area(far - near)

    def trip(at: Size, kept: Term) -> list[Term]:
        shared = _area((far.minimum(far[at]) - near.maximum(near[at])).relu())
        overlaps = shared / (areas[at] + areas - shared) > threshold
        return [kept & ~(overlaps & kept[at] & (rank > at))]

    (kept,) = cx.loop(scores.sym_sizes[0], [scores.ones_like(dtype=BOOL)], trip)
    return order.masked_select(kept)


def _area(sides: Term) -> Term:
    return sides[:, 0] * sides[:, 1]


def _regions_shape(
    cx: Evaluator, x: Shape, regions: Shape, _scale: float, height: Size, width: Size, *_: object
) -> Shape:
    require_rank(x, 4)
    require_rank(regions, 2)
    require_same_dtype(require_float(x), regions)
    require_sizes(cx, "tensor of regions", regions, regions.sym_sizes[0], 5)
    for size in (*x.sym_sizes[2:], height, width):
        cx.require(size > 0, "cannot pool {} to {}", x.sym_sizes, [height, width])
    return x.with_sizes(regions.sym_sizes[0], x.sym_sizes[1], height, width)


class _Regions:
    """Their tensors broadcast to `[region, row of bins, column of bins]`."""

    def __init__(self, x: Term, regions: Term, scale: float, height: Size, width: Size) -> None:
        cx, count, channels = x.cx, regions.sym_sizes[0], x.sym_sizes[1]
        self._pixels = x.permute([0, 2, 3, 1])
        self._image = regions[:, 0, None, None].to(S64)
        edges = [regions[:, at, None, None] * scale for at in (2, 4, 1, 3)]
        bins = cx.arange(height, x.dtype)[:, None], cx.arange(width, x.dtype)
        self.axes = list(zip(edges[::2], edges[1::2], bins, x.sym_sizes[2:], strict=True))
        """Down and then across: where each starts and ends, the bins' numbers, the image's size."""
        self.zeros = x.new_zeros([count, height, width, channels])

    def read(self, row: Term, column: Term) -> Term:
        """The channels come last."""
        return self._pixels.op("index.Tensor", [self._image, row, column])


def _greatest(counts: Term) -> Size:
    """A number of trips that is enough for each. It is read back from the data."""
    return maximum(counts.to(S64).flatten().constant_pad_nd([0, 1]).max().item(), 0)


def _blend(at: Term, size: Size) -> list[tuple[Term, Term]]:
    """The two neighbours of a point, with their weights. More than 1 outside, both are 0."""
    is_outside, at = (at < -1) | (at > size), at.clamp(0, size - 1)
    low, part = at.to(S64), at - at.floor()
    pairs = (low, 1 - part), ((low + 1).clamp_max(size - 1), part)
    return [(place, weight.unless(is_outside, 0)) for place, weight in pairs]


def pooled_samples(
    combine: str,
    empty: float,
    x: Term,
    boxes: Term,
    scale: float,
    height: Size,
    width: Size,
    ratio: int,
    aligned: bool,
) -> tuple[Term, Term]:
    """The weighted neighbours of each bin's samples, combined by an op, and the number of samples.

    Each trip takes one more sample for every bin, so that memory does not grow with the regions.
    """
    regions, starts, steps = _Regions(x, boxes, scale, height, width), [], []
    for start, end, bins, _ in regions.axes:
        steps.append((end - start if aligned else (end - start).clamp_min(1)) / bins.sym_sizes[0])
        starts.append((start - 0.5 if aligned else start) + bins * steps[-1])
    counts = [step.full_like(ratio) if ratio > 0 else step.ceil() for step in steps]
    across = counts[1].clamp_min(1).to(S64)

    def trip(at: Size, total: Term) -> list[Term]:
        index = across.scalar(at)
        axes = zip((index // across, index % across), starts, steps, counts, strict=True)
        rows, columns = (
            _blend(start + (n + 0.5) * step / count.clamp_min(1), size)
            for (n, start, step, count), size in zip(axes, x.sym_sizes[2:], strict=True)
        )
        parts = (regions.read(r, c) * (a * b)[..., None] for r, a in rows for c, b in columns)
        pooled = reduce(lambda a, b: a.op(combine, b), parts, total)
        is_spare = (index // across >= counts[0]) | (counts[1] <= 0)
        return [is_spare[..., None].op("where.self", total, pooled)]

    samples = (counts[0] * counts[1]).clamp_min(1)
    trips = ratio * ratio if ratio > 0 else _greatest(samples)
    (total,) = x.cx.loop(trips, [regions.zeros.full_like(empty)], trip)
    return total.permute([0, 3, 1, 2]), samples[..., None]


@composite("torchvision.roi_align", shape=_regions_shape, widens=True)
def _align(cx: Composer, *operands: Any) -> Term:
    total, samples = pooled_samples("add.Tensor", 0, *operands)
    return total / samples


def _pool_shape(
    cx: Evaluator, x: Shape, regions: Shape, scale: float, *bins: Size
) -> tuple[Shape, Shape]:
    out = _regions_shape(cx, x, regions, scale, *bins)
    return out, out.with_dtype(S32)


@composite("torchvision.roi_pool", shape=_pool_shape, widens=True)
def _pool(cx: Composer, x: Term, boxes: Term, scale: float, *grid: Size) -> tuple[Term, Term]:
    """Each trip looks at one more pixel of every bin. An empty bin gives 0, at the place -1."""
    regions, spans = _Regions(x, boxes, scale, *grid), []
    for *edges, bins, size in regions.axes:
        start, end = ((edge + edge.sign() * 0.5).trunc() for edge in edges)
        step = (end - start + 1).clamp_min(1) / bins.sym_sizes[0]
        ends = (bins * step).floor(), ((bins + 1) * step).ceil()
        first, last = ((each + start).clamp(0, size).to(S64) for each in ends)
        spans.append((first, last - first))
    (top, height), (left, width) = spans
    area, across = height * width, width.clamp_min(1)

    def trip(at: Size, best: Term, place: Term) -> list[Term]:
        index, is_spare = across.scalar(at), area <= at
        row, column = (
            each.unless(is_spare, 0) for each in (top + index // across, left + index % across)
        )
        found, flat = regions.read(row, column), (row * x.sym_sizes[3] + column)[..., None]
        wins = (found > best) & ~is_spare[..., None]
        return [wins.op("where.self", found, best), wins.op("where.self", flat, place)]

    starts = [regions.zeros - inf, regions.zeros.to(S64) - 1]
    best, place = cx.loop(_greatest(area), starts, trip)
    return best.unless(area.eq(0)[..., None], 0).permute([0, 3, 1, 2]), place.permute([0, 3, 1, 2])
