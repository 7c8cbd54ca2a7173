"""`torch.fft`. `aten._fft_c2c` is the general transform, and the rest are written with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import TypeAlias

from torchdialect._numpy import Array, np
from torchdialect.semantics.composing import composite, is_constant
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import complex_dtype
from torchdialect.semantics.promotion import floating
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import axis, like, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, Undecided, same
from torchdialect.symbolic.dtypes import C64, C128, S64

Dims: TypeAlias = Sequence[int]
Transform: TypeAlias = Callable[[Term, Dims, Size, int, bool], Term]
"""Of the dimensions, the length of the signal along the last, the scaling, and the direction."""

# PyTorch's codes for the scaling. A result is divided by its number of points to half the code.
UNSCALED, BY_ROOT, BY_COUNT = range(3)
_SCALINGS = {"backward": UNSCALED, "ortho": BY_ROOT, "forward": BY_COUNT}


def _require_points(cx: Evaluator, count: Size) -> None:
    cx.require(count > 0, "a Fourier transform needs at least 1 point, not {}", count)


@op("aten._fft_c2c")
class ComplexToComplex:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, dims: Dims, scaling: int, forward: bool) -> Shape:
        if x.dtype.kind != "complex":
            raise ShapeError("expected a complex tensor, but got {}", x)
        if x.dtype not in (C64, C128):
            raise Undecided("there is no rule for Fourier transforms in half precision")
        if int(scaling) not in _SCALINGS.values():
            raise ShapeError("{} is not the code of a normalization", scaling)
        for dim in wrap_dims(dims, x.rank):
            _require_points(cx, axis(x, dim)[1])
        return like(x)

    @staticmethod
    def value(out: Shape, x: Array, dims: Dims, scaling: int, forward: bool) -> Array:
        x, points = x.astype(complex), prod(x.shape[dim] for dim in dims)
        sums = np.fft.fftn(x, axes=dims) if forward else np.fft.ifftn(x, axes=dims, norm="forward")
        return sums / points ** (scaling / 2)


def resized(x: Term, dim: int, size: Size) -> Term:
    """Cut at the end, or filled up with zeros."""
    dim, own = axis(x, dim)
    if same(own, size):
        return x
    return x.op("constant_pad_nd", [0, 0] * (x.rank - 1 - dim) + [0, size - own])


def _as_complex(x: Term) -> Term:
    if x.dtype.is_float and x.dtype.bits < 32:
        raise Undecided("there is no rule for Fourier transforms in half precision")
    return x.to(complex_dtype(floating(x.dtype)))


def _last(dims: Dims) -> int:
    if not dims:
        raise ShapeError("the transform needs at least one dimension")
    return dims[-1]


@composite("aten._fft_r2c")
def _real_to_complex(cx: Composer, x: Term, dims: Dims, scaling: int, onesided: bool) -> Term:
    if not x.dtype.is_float:
        raise ShapeError("expected a floating-point tensor, but got {}", x)
    dim, size = axis(x, _last(dims))
    spectrum = _as_complex(x).op("_fft_c2c", [dim], scaling, True)
    spectrum = resized(spectrum, dim, size // 2 + 1 if onesided else size)
    return spectrum.op("_fft_c2c", dims[:-1], scaling, True) if dims[:-1] else spectrum


@composite("aten._fft_c2r")
def _complex_to_real(cx: Composer, x: Term, dims: Dims, scaling: int, size: Size) -> Term:
    """The missing half holds the conjugates, which add as much again to the real part."""
    _require_points(cx, size)
    dim, half = axis(x, _last(dims))[0], size // 2 + 1
    x = x.op("_fft_c2c", dims[:-1], scaling, False) if dims[:-1] else x
    has_twin = (cx.arange(half, S64) * 2 % size).ne(0).along(dim, x.rank)
    x = resized(x, dim, half)
    x = resized(cx.call("where.self", has_twin, x + x, x), dim, size)
    return x.op("_fft_c2c", [dim], scaling, False).real()


composite("prims.fft_c2c", lambda cx, x, dims, way: x.op("_fft_c2c", dims, UNSCALED, way))
composite("prims.fft_r2c", lambda cx, x, dims, half: x.op("_fft_r2c", dims, UNSCALED, half))
composite("prims.fft_c2r", lambda cx, x, dims, size: x.op("_fft_c2r", dims, UNSCALED, size))


def _both_complex(x: Term, dims: Dims, size: Size, scaling: int, forward: bool) -> Term:
    return _as_complex(resized(x, dims[-1], size)).op("_fft_c2c", dims, scaling, forward)


def _from_real(x: Term, dims: Dims, size: Size, scaling: int, forward: bool) -> Term:
    x = resized(x, dims[-1], size).to(floating(x.dtype))
    spectrum: Term = x.op("_fft_r2c", dims, scaling, True)
    return spectrum if forward else spectrum.conj()


def _to_real(x: Term, dims: Dims, size: Size, scaling: int, forward: bool) -> Term:
    x = _as_complex(x)
    return (x.conj() if forward else x).op("_fft_c2r", dims, scaling, size)


def _define(name: str, transform: Transform, forward: bool) -> None:
    """The forms of a transform for one, two and any number of dimensions."""

    @composite(f"fft_{name}2 fft_{name}n")
    def general(
        cx: Composer, x: Term, sizes: Sequence[Size] | None, dims: Dims | None, norm: str | None
    ) -> Term:
        if dims is None:
            dims = range(-(x.rank if sizes is None else len(sizes)), 0)
        dims = wrap_dims(dims, x.rank)
        sizes = [-1] * len(dims) if sizes is None else sizes
        if len(sizes) != len(dims):
            raise ShapeError("there are sizes {} for the dimensions {}", sizes, dims)
        if norm is not None and norm not in _SCALINGS:
            raise ShapeError("the normalization is '{}', not one of {}", norm, ", ".join(_SCALINGS))
        if not dims and transform is _both_complex:
            return _as_complex(x)
        last, own = _last(dims), [axis(x, dim)[1] for dim in dims]
        if transform is _to_real:
            own[-1] = 2 * (own[-1] - 1)
        sizes = [n if is_constant(size, -1) else size for size, n in zip(sizes, own, strict=True)]
        for dim, size in zip(dims, sizes, strict=True):
            _require_points(cx, size)
            x = x if dim == last else resized(x, dim, size)
        scaling = _SCALINGS[norm or "backward"]
        return transform(x, dims, sizes[-1], scaling if forward else BY_COUNT - scaling, forward)

    @composite(f"fft_{name}")
    def along_one(cx: Composer, x: Term, size: Size | None, dim: int, norm: str | None) -> Term:
        if size is not None:
            _require_points(cx, size)
        return general(cx, x, None if size is None else [size], [dim], norm)


_define("fft", _both_complex, forward=True)
_define("ifft", _both_complex, forward=False)
_define("rfft", _from_real, forward=True)
_define("ihfft", _from_real, forward=False)
_define("hfft", _to_real, forward=True)
_define("irfft", _to_real, forward=False)


def _rolled_by_half(x: Term, dims: Dims | None, direction: int) -> Term:
    dims = range(x.rank) if dims is None else dims
    return x.roll([direction * (axis(x, dim)[1] // 2) for dim in dims], list(dims))


composite("fft_fftshift", lambda cx, x, dims: _rolled_by_half(x, dims, 1))
composite("fft_ifftshift", lambda cx, x, dims: _rolled_by_half(x, dims, -1))
