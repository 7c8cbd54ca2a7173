"""Fourier transforms and mel filters. A complex tensor has its two parts as a last dimension."""

from __future__ import annotations

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, Numbers, rule
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size
from torchdialect.symbolic.dtypes import F64


def _numbers(x: Term) -> Term:
    """A last dimension of 1 means real numbers."""
    x = x.to(widened(x.dtype))
    return x[..., 0] if x.sym_sizes[-1] == 1 else x.op("view_as_complex")


def _spectrum(x: Term, length: Size | None, dim: int, onesided: int) -> Term:
    return x.op("fft_rfft" if onesided else "fft_fft", length, dim).op("view_as_real")


@rule("DFT")
def fourier_transform(
    node: Node,
    x: Term,
    length: Term | None = None,
    axis: Numbers | None = None,
    *,
    inverse: int = 0,
    onesided: int = 0,
) -> Term:
    usual = -2 if node.opset >= 20 else 1
    dim = wrap_dim(usual if axis is None else node.constants(axis, "axis")[0], x.rank)
    signal, count = _numbers(x), None if length is None else node.size(length)
    if not inverse:
        return _spectrum(signal, count, dim, onesided).to(x.dtype)
    if onesided:
        return signal.op("fft_irfft", count, dim)[..., None].to(x.dtype)
    return signal.op("fft_ifft", count, dim).op("view_as_real").to(x.dtype)


@rule("STFT")
def short_time_transform(
    node: Node,
    x: Term,
    step: Term,
    window: Term | None = None,
    length: Term | None = None,
    *,
    onesided: int = 1,
) -> Term:
    signal = _numbers(x if x.rank == 3 else x[..., None])
    if window is not None:
        frames = signal.unfold(1, window.sym_sizes[0], node.size(step)) * window
    else:
        frames = signal.unfold(
            1, x.sym_sizes[1] if length is None else node.size(length), node.size(step)
        )
    return _spectrum(frames, None, 2, onesided).to(x.dtype)


@rule("MelWeightMatrix")
def mel_weights(
    node: Node, bands: Term, length: Term, rate: Term, *edges: Term, output_datatype: int = 1
) -> Term:
    """Triangles whose corners are evenly spaced in `log(1 + hertz / 700)`, and fall on bins."""
    count, size = node.size(bands), node.size(length)
    low, high = ((edge.view().to(F64) / 700).log1p() for edge in edges)
    hertz = (node.arange(count + 2, F64) * ((high - low) / (count + 2)) + low).expm1() * 700
    corners = (hertz * (size + 1) / rate.view()).floor()
    left, middle, right = (corners.narrow(0, at, count) for at in range(3))
    bins = node.arange(size // 2 + 1, F64)[:, None]
    rise, fall = (
        (bins - left) / (middle - left).clamp_min(1),
        (right - bins) / (right - middle).clamp_min(1),
    )
    weights = (bins < middle).op("where.self", rise, fall).relu().unless(bins.eq(middle), 1)
    return weights.to(element_dtype(output_datatype))
