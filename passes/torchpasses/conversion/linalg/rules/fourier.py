"""Fourier transforms, by Stockham's method with one pass for each prime factor of the length.

Before a pass, a row holds the transforms of its `stride` interleaved subsequences, themselves
interleaved. A pass merges `radix` of them into one, at `radix` products for each element.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import pi

from torchdialect.semantics import primitives as p
from torchdialect.semantics.complex_forms import by_parts
from torchdialect.symbolic import Shape, Size, product
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering
from torchpasses.conversion.linalg.builder.control import Carried
from torchpasses.conversion.linalg.rules.common import has_no_elements, twice

_MOST_UNROLLED = 8


def _roots_of_unity(b: Builder, x: Shape, length: Size, forward: bool) -> LoweredTensor:
    def root(index: Element) -> Element:
        dtype = p.real_dtype(x.dtype)
        nearest = b.where(2 * index > length, index - length, index)  # Small angles round less.
        angle = b.cast(nearest, dtype) / b.cast(length, dtype) * (-2 * pi if forward else 2 * pi)
        return p.from_parts(p.cos(angle), p.sin(angle))

    return b.generate(x.with_sizes(length), root)


def _merged(
    b: Builder,
    x: Shape,
    dim: int,
    roots: LoweredTensor,
    read: Callable[..., Element],
    stride: Element | int,
    radix: Element | int,
) -> LoweredTensor:
    """One pass, after which the stride is `stride`. `read` gives the elements before it."""

    def element(*at: Element) -> Element:
        length, turn = b.size(x.sym_sizes[dim]), at[dim] / stride * stride
        first = p.remainder(turn * radix, length) + at[dim] - turn

        def part(i: Element | int) -> Element:
            return read(*at[:dim], first + i * stride, *at[dim + 1 :])

        def add_term(i: Element | int, total: Element) -> list[Element]:
            later = b.size(i) + 1
            return [total + part(later) * b.extract(roots, p.remainder(later * turn, length))]

        total = part(0)
        if not isinstance(radix, int) or radix > _MOST_UNROLLED:
            return b.loop(radix - 1, [total], add_term)[0]
        for i in range(radix - 1):
            (total,) = add_term(i, total)
        return total

    return b.generate(x, element)


def _radices(length: int) -> Iterator[int]:
    """The prime factors, but 4 for two 2s: that costs no more products, and saves a pass."""
    factor = 2
    while length > 1:
        if factor * factor > length:
            factor = length
        if length % factor:
            factor += 1
        else:
            radix = 4 if length % 4 == 0 else factor
            length //= radix
            yield radix


def _least_factor(b: Builder, n: Element) -> Element:
    (trial,) = b.loop_while([b.size(2)], lambda f: (f * f <= n) & (n % f != 0), lambda f: [f + 1])
    return b.where(trial * trial <= n, trial, n)


def _transformed(b: Builder, x: LoweredTensor, dim: int, forward: bool) -> LoweredTensor:
    length = x.sym_sizes[dim]
    roots = _roots_of_unity(b, x, length, forward)
    if isinstance(length, int):
        for radix in _radices(length):
            length //= radix
            x = _merged(b, x, dim, roots, partial(b.extract, x), length, radix)
        return x

    def step(done: Element, rows: LoweredTensor) -> Carried:
        def read(*at: Element) -> Element:
            return b.where(b.equal(done, 1), b.extract(x, *at), b.extract(rows, *at))

        stride = b.maximum(b.size(length) / done, 1)
        radix = _least_factor(b, stride)
        return [done * b.maximum(radix, 2), _merged(b, x, dim, roots, read, stride / radix, radix)]

    # As in a scan, the first pass always runs and reads `x` itself. One too many is a copy.
    end = b.maximum(b.size(length), 2)
    return b.loop_while([b.size(1), b.empty(x)], lambda done, _: done < end, twice(step))[1]


@lowering("aten._fft_c2c")
def fft(
    b: Builder, out: Shape, x: LoweredTensor, dims: Sequence[int], scaling: int, forward: bool
) -> LoweredTensor:
    if has_no_elements(x):
        return x
    for dim in dims:
        x = _transformed(b, x, dim % x.rank, bool(forward))
    if not scaling:
        return x

    def scaled(part: Element) -> Element:
        points = part.like(product(x.sym_sizes[dim] for dim in dims))
        return part / (p.sqrt(points) if scaling == 1 else points)

    return b.map(out, partial(by_parts, scaled), x)
