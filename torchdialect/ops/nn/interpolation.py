"""Resizing images: nearest, linear and cubic, one dimension after the other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from torchdialect.ops.nn.windows import Sizes
from torchdialect.semantics.checks import require_rank
from torchdialect.semantics.composing import composite, is_constant
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.size_floats import fraction_near
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, Undecided, maximum, minimum, same
from torchdialect.symbolic.dtypes import F32, F64, S64

Factors: TypeAlias = Sequence[float | None]

INTERPOLATE = "aten.__interpolate.size_list_scale_list"

# torch-mlir's ONNX conversion spells a mode `kind_coordinates,rounding`.
_KINDS = {"nearest": 0, "nearest-exact": 0, "area": 0, "cubic": 4, "bicubic": 4}
_KINDS |= {"linear": 2, "bilinear": 2, "trilinear": 2}
_COORDINATES = ("", "asymmetric", "half_pixel", "pytorch_half_pixel", "align_corners")
# The height and width of the largest result of PyTorch's kernel for small images add up to this.
_SMALL_IMAGE = 128
_ROUNDINGS: dict[str, Callable[[Term], Term]] = {
    "": lambda at: at,
    "floor": lambda at: at,
    "ceil": lambda at: at.ceil(),
    "round_prefer_floor": lambda at: (at - 0.5).ceil(),
    "round_prefer_ceil": lambda at: at + 0.5,
}


class Mode:
    def __init__(self, text: str, align_corners: bool | None) -> None:
        self.text = text
        text, _, self.rounding = text.partition(",")
        self.kind, _, coordinates = text.partition("_")
        if not (
            self.kind in _KINDS and coordinates in _COORDINATES and self.rounding in _ROUNDINGS
        ):
            raise Undecided(f"there is no rule for the interpolation mode '{text}'")
        self.taps = _KINDS[self.kind]
        for_nearest = "centers" if "exact" in text else "asymmetric"
        usual = "half_pixel" if self.taps else for_nearest
        self.coordinates = "align_corners" if align_corners else coordinates or usual


def _scaled_size(size: Size, factor: float) -> Size | None:
    """`floor(size * factor)`, with the product rounded to a double as PyTorch's is.

    None if the factor is not known, or if that rounding shows, so that no expression gives it:
    90 * 0.7 is just below 63.
    """
    if not isinstance(factor, int | float):
        return None
    if not 0 < factor < 2**31:
        raise ShapeError("{} is not a scale factor", factor)
    if isinstance(size, int):
        return int(size * factor)
    fraction = fraction_near(float(factor), F64, leeway=4)  # A little more has the same floor.
    return None if fraction is None else size * fraction[0] // fraction[1]


def _shape(
    cx: Evaluator, x: Shape, sizes: Sizes | None, factors: Sequence[float] | None, *_: object
) -> Shape:
    require_rank(x, 3, 4, 5)
    batch, channels, *before = x.sym_sizes
    given = sizes if sizes is not None else factors
    if given is None or len(given) != len(before):
        raise ShapeError("{} needs a size or a scale factor for {} dimensions", x, len(before))
    pairs = zip(before, factors or (), strict=False)
    after: Sequence[Size | None] = sizes or [_scaled_size(*pair) for pair in pairs]
    for size in (channels, *before, *after):
        if size is not None:
            cx.require(size > 0, "cannot resize {} to {}: one is empty", x.sym_sizes, after)
    return x.with_sizes(batch, channels, *(cx.fresh_size() if n is None else n for n in after))


def _step(
    like: Term, size: Size, count: Size, factor: float | None, mode: Mode, girth: Size | None
) -> Term:
    """How far apart in the input two neighbours of the result lie.

    `girth` is the result's height plus its width, if PyTorch has a kernel for small ones.
    """
    if mode.coordinates == "align_corners":
        return like.scalar(size - 1) / like.scalar(maximum(count - 1, 1))
    if factor is None:
        return like.scalar(size) / like.scalar(count)
    if not isinstance(factor, int | float):  # It is known only at run time.
        step = like.cx.call("scalar_tensor", factor, F64).reciprocal().to(like.dtype)
    elif factor % 1 == 0 and same(size * int(factor), count):
        return like.scalar(1 / factor)
    else:
        step = like.scalar(1 / factor)
    if mode.taps == 2:  # PyTorch copies a dimension that keeps its size.
        return step.unless(like.scalar(size).eq(count), 1)
    if mode.text == "nearest" and girth is not None:
        # In a small image, it also ignores the factor of a dimension that just doubles.
        is_small = like.scalar(girth) <= _SMALL_IMAGE
        for times in (1, 2):
            step = step.unless(like.scalar(size * times).eq(count) & is_small, 1 / times)
    return step


def _sources(step: Term, count: Size, coordinates: str) -> Term:
    """Where in the input each output lies. The order of the float arithmetic is PyTorch's."""
    at = step.cx.arange(count, step.dtype)
    if coordinates in ("asymmetric", "align_corners"):
        return at * step
    at = (at + 0.5) * step
    if coordinates == "pytorch_half_pixel":
        return (at - 0.5).unless(step.scalar(count).eq(1), 0)
    return at if coordinates == "centers" else at - 0.5


def cubic_weights(t: Term) -> list[Term]:
    """Those of the four neighbours of a point that lies `t` after the second: Keys, a = -0.75."""

    def near(d: Term) -> Term:
        return (d * 1.25 - 2.25) * d * d + 1

    def far(d: Term) -> Term:
        return ((d * -0.75 + 3.75) * d - 6) * d + 3

    return [far(t + 1), near(t), near(1 - t), far(2 - t)]


def taps_along(
    x: Term, size: Size, count: Size, factor: float | None, mode: Mode, girth: Size | None
) -> list[tuple[Term, Term | None]]:
    """Where in `size` inputs each of `count` outputs reads, with the weights if it blends."""

    def inside(at: Term) -> Term:
        return at.to(S64).op("clamp", 0, size - 1)

    like = x.cx.call("scalar_tensor", 0, (F64 if x.dtype is F64 and mode.taps else F32).code)
    at = _sources(_step(like, size, count, factor, mode, girth), count, mode.coordinates)
    if not mode.taps:
        return [(inside(_ROUNDINGS[mode.rounding](at)), None)]
    at = at.relu() if mode.taps == 2 else at
    first = at.floor()
    weights = [1 - (at - first), at - first] if mode.taps == 2 else cubic_weights(at - first)
    return [(inside(first + i), weight) for i, weight in enumerate(weights, 1 - mode.taps // 2)]


def _resized(x: Term, dim: int, counts: Sizes, factor: float | None, mode: Mode) -> Term:
    size, count = x.sym_sizes[dim], counts[dim - 2]
    if same(size, count) and (factor is None or is_constant(factor, 1)):
        return x
    girth = sum(counts) if len(counts) == 2 else None
    total, *rest = (
        weighted_along(x.index_select(dim, at), weight, dim)
        for at, weight in taps_along(x, size, count, factor, mode, girth)
    )
    return sum(rest, total)


def weighted_along(x: Term, weight: Term | None, dim: int) -> Term:
    return x if weight is None else x * weight.along(dim, x.rank)


def _antialiased(x: Term, dim: int, counts: Sizes, factor: float | None, mode: Mode) -> Term:
    """The filter is stretched by the step, so that shrinking skips no element."""
    cx, size, count = x.cx, x.sym_sizes[dim], counts[dim - 2]
    step = _step(x, size, count, factor, mode, None)
    if mode.coordinates == "align_corners":
        step, factor = step.unless(x.scalar(count).eq(1), 0), None
    step = step.unless(x.scalar(size).eq(count), 1)
    stretch = step.clamp_min(1)
    center = ((cx.arange(count, x.dtype) + 0.5) * step)[:, None]
    first = (center - stretch * (mode.taps / 2) + 0.5).to(S64).clamp_min(0)
    if factor is None:
        longest = size // maximum(count - 1, 1)
    else:
        longest = int(1 / factor) if isinstance(factor, int | float) else size
    at = first + cx.arange(minimum(size, mode.taps * (longest + 1) + 1), S64)
    d = abs((at - center + 0.5) / stretch)
    if mode.taps == 2:
        weights = (1 - d).relu()
    else:  # Keys, a = -0.5.
        far = (((d - 5) * d + 8) * d - 4).unless(d >= 2, 0) * -0.5
        weights = (d < 1).op("where.self", (d * 1.5 - 2.5) * d * d + 1, far)
    weights = weights.unless(at >= size, 0)
    total, taps = (
        weights.sum(1, True),
        x.op("index.Tensor", [*[None] * dim, at.clamp_max(size - 1)]),
    )
    return weighted_along(taps, weights / total.unless(total.eq(0), 1), dim + 1).sum(dim + 1)


@composite(INTERPOLATE, shape=_shape, widens=True)
def _interpolate(
    cx: Composer, x: Term, _: object, factors: Factors | None, text: str, *flags: bool | None
) -> Term:
    align_corners, recompute, antialias = flags
    mode, counts = Mode(text, align_corners), cx.out.sym_sizes[2:]
    if mode.taps and not x.dtype.is_float:
        raise Undecided("there is no rule for blending integers")
    if antialias and not (mode.taps and x.rank == 4):
        raise ShapeError("only bilinear and bicubic interpolation can be antialiased")
    if mode.kind == "area":
        return x.op(f"adaptive_avg_pool{len(counts)}d", list(counts))
    if factors is None or recompute:
        factors = [None] * len(counts)
    for dim, factor in reversed(list(enumerate(factors, 2))):
        x = (_antialiased if antialias else _resized)(x, dim, counts, factor, mode)
    return x


def given_factors(scales: Factors) -> Factors:
    """A scale that is not positive stands for none."""
    return [None if isinstance(each, int | float) and each <= 0 else each for each in scales]


def _define_upsampling(kind: str, mode: str, dims: int) -> None:
    """An op of a nearest mode lacks the operand `align_corners`, which comes first in `rest`."""
    is_nearest = mode.startswith("nearest")

    def upsample(
        x: Term, sizes: Sizes | None, factors: Factors | None, rest: Sequence[Any]
    ) -> Term:
        require_rank(x, dims + 2)
        corners = None if is_nearest else rest[0]
        return x.cx.delegate(
            INTERPOLATE, x, sizes, factors, mode, corners, None, kind.endswith("_aa")
        )

    @composite(f"{kind}.vec")
    def from_lists(cx: Composer, x: Term, sizes: Sizes | None, *rest: Any) -> Term:
        factors = rest[-1]
        if sizes is not None and factors is not None:
            raise ShapeError("there are both output sizes and scale factors")
        return upsample(x, sizes, factors, rest)

    @composite(kind)
    def from_scalars(cx: Composer, x: Term, sizes: Sizes, *rest: Any) -> Term:
        return upsample(x, sizes, given_factors(rest[-dims:]), rest)


UPSAMPLINGS = [
    ("aten.upsample_bicubic2d", "bicubic", 2),
    *((f"aten.upsample_nearest{n}d", "nearest", n) for n in (1, 2, 3)),
    *((f"aten._upsample_nearest_exact{n}d", "nearest-exact", n) for n in (1, 2, 3)),
    *(
        (f"aten.upsample_{m}{n}d", m, n)
        for n, m in enumerate(("linear", "bilinear", "trilinear"), 1)
    ),
]
"""Each op with its mode and its number of dimensions."""

for _each in UPSAMPLINGS:
    _define_upsampling(*_each)
for _mode in ("bilinear", "bicubic"):
    _define_upsampling(f"aten._upsample_{_mode}2d_aa", _mode, 2)
