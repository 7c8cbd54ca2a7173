"""Pooling regions of images, and choosing among boxes."""

from __future__ import annotations

from math import inf

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.ops.nn.detection import pooled_samples
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, maximum, minimum
from torchdialect.symbolic.dtypes import S64


@rule("RoiAlign")
def roi_align(
    node: Node,
    x: Term,
    rois: Term,
    images: Term,
    *,
    coordinate_transformation_mode: str = "half_pixel",
    mode: str = "avg",
    output_height: int = 1,
    output_width: int = 1,
    sampling_ratio: int = 0,
    spatial_scale: float = 1.0,
) -> Term:
    wide, aligned = widened(x.dtype), coordinate_transformation_mode == "half_pixel"
    boxes = node.call("cat", [images.to(wide)[:, None], rois.to(wide)], 1)
    how = spatial_scale, output_height, output_width, sampling_ratio, aligned and node.opset >= 16
    if mode == "avg":
        return x.to(wide).op("torchvision.roi_align", boxes, *how).to(x.dtype)
    best, _ = pooled_samples("maximum", -inf, x.to(wide), boxes, *how)
    return best.unless(best.eq(-inf), 0).to(x.dtype)


@rule("MaxRoiPool")
def max_roi_pool(
    node: Node, x: Term, rois: Term, *, pooled_shape: list[int], spatial_scale: float = 1.0
) -> Term:
    return x.op("torchvision.roi_pool", rois, spatial_scale, *pooled_shape)[0]


def _area(sides: Term) -> Term:
    return sides[..., 0] * sides[..., 1]


@rule("NonMaxSuppression")
def non_max_suppression(
    node: Node,
    boxes: Term,
    scores: Term,
    limit: Term | None = None,
    overlap: Term | None = None,
    least: Term | None = None,
    *,
    center_point_box: int = 0,
) -> Term:
    """Each trip picks the best box that is left for every image and class, or else -1."""
    batch, classes, count = scores.sym_sizes
    a, b = boxes[:, None, :, :2], boxes[:, None, :, 2:]
    near, far = (a - b / 2, a + b / 2) if center_point_box else (a.minimum(b), a.maximum(b))
    trips = 0 if limit is None else node.simplify(maximum(minimum(node.size(limit), count), 0))

    def trip(index: Size, picks: Term, left: Term) -> list[Term]:
        best, at = left.op("max.dim", 2, True)
        own_near, own_far = (
            x.expand(batch, classes, count, 2).gather(2, at[..., None].expand(batch, classes, 1, 2))
            for x in (near, far)
        )
        shared = _area((far.minimum(own_far) - near.maximum(own_near)).relu())
        ratio = shared / (_area(far - near) + _area(own_far - own_near) - shared)
        is_out = (ratio > (0 if overlap is None else overlap.view())) | at.eq(
            node.arange(count, S64)
        )
        pick = at.unless(best.eq(-inf), -1).view(batch, classes)
        return [picks.select_scatter(pick, 2, index), left.unless(is_out, -inf)]

    left = scores if least is None else scores.unless(~(scores > least.view()), -inf)
    picks, _ = node.b.cx.loop(
        trips, [scores.new_empty([batch, classes, trips], dtype=S64), left], trip
    )
    places = (picks >= 0).nonzero()
    chosen = picks.op("index.Tensor", [places[:, at] for at in range(3)])
    return node.call("cat", [places[:, :2], chosen[:, None]], 1)
