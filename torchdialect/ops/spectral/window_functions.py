"""Window functions, and the frequencies of a transform's bins."""

from __future__ import annotations

from collections.abc import Callable
from math import pi

from torchdialect.ops.creation.generated import Generated
from torchdialect.ops.creation.shapes import sized
from torchdialect.ops.special.bessel import scaled_i
from torchdialect.semantics.checks import require_float
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Backend, Element, cos, exp, maximum, sqrt, where
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import Rule, op
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Shape, Size
from torchdialect.symbolic.dtypes import BOOL, S64

_OPTIONS = 4  # The dtype, the layout, the device and the pinning come last.


def _vector(length: Callable[[Size], Size]) -> Rule:
    def shape(cx: Evaluator, count: Size, *rest: int | None) -> Shape:
        cx.require(count >= 0, "the length {} is negative", count)
        return require_float(sized(cx, [length(count)], rest[-_OPTIONS]))

    return shape


def _window(name: str, overloads: str, curve: Callable[..., Element]) -> None:
    """`curve(t, *parameters)` is the window at the fraction `t` of its span."""

    def formula(backend: Backend, out: Shape, at: list[Element], *operands: Scalar) -> Element:
        count, *given = operands[:-_OPTIONS]
        periodic, *parameters = given or [True]
        dtype, length = widened(out.dtype), backend.element(count, S64)
        span = where(backend.element(periodic, BOOL), length, length - 1)
        numbers = [backend.element(x, dtype) for x in parameters]
        return where(length == 1, 1, curve(at[0].to(dtype) / span.to(dtype), *numbers))

    names = [f"{name}_window", *(f"{name}_window.{each}" for each in overloads.split())]
    op(" ".join(names), Generated(_vector(lambda count: count), formula))


def _hamming(t: Element, alpha: Element | float = 0.54, beta: Element | float = 0.46) -> Element:
    return alpha - beta * cos(2 * pi * t)


def _kaiser(t: Element, beta: Element | float = 12.0) -> Element:
    peak = abs(t.like(beta))
    here = peak * sqrt(maximum(4 * t * (1 - t), 0))
    return scaled_i(0, here) / scaled_i(0, peak) * exp(here - peak)


_window("hann", "periodic", lambda t: _hamming(t, 0.5, 0.5))
_window("hamming", "periodic periodic_alpha periodic_alpha_beta", _hamming)
_window("blackman", "periodic", lambda t: _hamming(t, 0.42, 0.5) + 0.08 * cos(4 * pi * t))
_window("bartlett", "periodic", lambda t: 1 - abs(2 * t - 1))
_window("kaiser", "periodic beta", _kaiser)


def _frequencies(wraps: bool) -> Callable[..., Element]:
    def formula(backend: Backend, out: Shape, at: list[Element], *operands: Scalar) -> Element:
        (index,), count, dtype = at, backend.element(operands[0], S64), widened(out.dtype)
        cycles = where(2 * index < count, index, index - count) if wraps else index
        return cycles.to(dtype) / (count.to(dtype) * backend.element(operands[1], dtype))

    return formula


op("fft_fftfreq", Generated(_vector(lambda count: count), _frequencies(wraps=True)))
op("fft_rfftfreq", Generated(_vector(lambda count: count // 2 + 1), _frequencies(wraps=False)))
