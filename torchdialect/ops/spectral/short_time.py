"""The short-time Fourier transform and its inverse."""

from __future__ import annotations

from torchdialect.ops.spectral.fourier import BY_COUNT, BY_ROOT, UNSCALED, resized
from torchdialect.semantics.checks import require_rank, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.primitives import real_dtype
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import ShapeError, Size, Undecided, minimum
from torchdialect.symbolic.dtypes import S64


def _hop(cx: Composer, points: Size, hop: Size | None) -> Size:
    hop = points // 4 if hop is None else hop
    cx.require((points > 0) & (hop > 0), "cannot take frames of {} in steps of {}", points, hop)
    return hop


def _centered_window(x: Term, points: Size, width: Size, window: Term | None) -> Term:
    """The window, or one of ones, with zeros on both sides to fill a frame."""
    fits = (width > 0) & (width <= points)
    x.cx.require(fits, "a window of {} does not fit a frame of {}", width, points)
    require_sizes(x.cx, "window", window, width)
    if window is None:
        window = x.cx.call("ones", [width], real_dtype(x.dtype))
    left = (points - width) // 2
    return window.op("constant_pad_nd", [left, points - width - left])


@composite("aten.stft.center")
def _stft(
    cx: Composer,
    x: Term,
    points: Size,
    hop: Size | None,
    width: Size | None,
    window: Term | None,
    center: bool,
    mode: str,
    normalized: bool,
    onesided: bool | None,
    gives_complex: bool | None,
    aligned: bool | None,
) -> Term:
    require_rank(x, 1, 2)
    if x.dtype.is_integral:
        raise ShapeError("expected a floating-point or complex tensor, but got {}", x)
    hop, width = _hop(cx, points, hop), points if width is None else width
    if center or aligned:
        if not (center or cx.proves((points - width) % 2 == 0)):
            raise Undecided("there is no rule for aligning a window that is off center")
        margin = (points if center else points - width) // 2
        x = x[None].op("pad", [margin, margin], mode)[0]
    frames = x.unfold(-1, points, hop) * _centered_window(x, points, width, window)
    scaling = BY_ROOT if normalized else UNSCALED
    if frames.dtype.kind == "complex":
        if onesided:
            raise ShapeError("the spectrum of a complex signal has two sides")
        spectrum = frames.op("_fft_c2c", [frames.rank - 1], scaling, True)
    elif gives_complex is None:
        raise ShapeError("a real signal needs `return_complex`")
    else:
        spectrum = frames.op("_fft_r2c", [frames.rank - 1], scaling, onesided is None or onesided)
    spectrum = spectrum.op("mT")
    return spectrum if gives_complex is None or gives_complex else spectrum.view_as_real()


composite(
    "aten.stft",
    lambda cx, *operands: cx.call("stft.center", *operands[:5], False, "constant", *operands[5:]),
)


def _overlapped(frames: Term, hop: Size) -> Term:
    """The sum of the columns, each of which starts `hop` after the one before."""
    *batch, points, count = frames.sym_sizes
    places = frames.cx.arange(points, S64)[:, None] + frames.cx.arange(count, S64) * hop
    total: Term = frames.new_zeros([*batch, points + hop * (count - 1)])
    return total.index_add(-1, places.flatten(), frames.flatten(-2))


@composite("aten.istft")
def _istft(
    cx: Composer,
    x: Term,
    points: Size,
    hop: Size | None,
    width: Size | None,
    window: Term | None,
    center: bool,
    normalized: bool,
    onesided: bool | None,
    length: Size | None,
    gives_complex: bool,
) -> Term:
    require_rank(x, 2, 3)
    hop, width = _hop(cx, points, hop), points if width is None else width
    cx.require(hop <= width, "steps of {} leave gaps between windows of {}", hop, width)
    (bins, count), half = x.sym_sizes[-2:], points // 2 + 1
    fits = (bins == points) if onesided is False or gives_complex else (bins == half)
    if onesided is None:
        fits |= bins == points
    cx.require(fits, "{} frequencies do not fit frames of {}", bins, points)
    if gives_complex:
        frames = x.op("_fft_c2c", [x.rank - 2], BY_ROOT if normalized else BY_COUNT, False)
    else:
        frames = x.op("_fft_c2r", [x.rank - 2], BY_ROOT if normalized else BY_COUNT, points)
    window = _centered_window(x, points, width, window)[:, None]
    weight = _overlapped((window * window).expand(points, count), hop)
    signal = _overlapped(frames * window, hop) / weight
    start, end = points // 2 if center else 0, signal.sym_sizes[-1]
    length = end - 2 * start if length is None else length
    return resized(signal[..., start : minimum(start + length, end)], -1, length)
