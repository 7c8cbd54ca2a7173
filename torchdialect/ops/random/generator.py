"""The generator: Threefry-2x32 with 20 rounds, keyed by the seed, of each place in one stream.

Its state is the seed and an offset. A tensor takes the next places, and moves the offset past them.
"""

from __future__ import annotations

from torchdialect.ops.creation.shapes import of_sizes
from torchdialect.semantics.arrays import NARROW_FLOATS
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Element, from_parts, real_dtype, where
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import DType, Shape, ShapeError, Size, Undecided, dtypes
from torchdialect.symbolic.dtypes import F32, F64

SEED, OFFSET = "torch_random_seed", "torch_random_offset"
"""The names of the globals that hold the state."""

_WORD = dtypes.named("u32")
_ROTATIONS = (13, 15, 26, 6), (17, 29, 16, 24)
_PARITY = 0x1BD11BDA


def first_state(seed: int) -> dict[str, int]:
    """A seed counts modulo 2**64."""
    return {SEED: (seed + 2**63) % 2**64 - 2**63, OFFSET: 0}


def threefry(key: Element, counter: Element) -> tuple[Element, Element]:
    """Two random words from two `s64`."""
    (a, b), keys = _words(counter), [*_words(key)]
    keys.append(keys[0] ^ keys[1] ^ _PARITY)
    a, b = a + keys[0], b + keys[1]
    for group in range(1, 6):
        for bits in _ROTATIONS[(group - 1) % 2]:
            a += b
            b = (b << bits | b >> 32 - bits) ^ a
        a, b = a + keys[group % 3], b + keys[(group + 1) % 3] + group
    return a, b


def _words(x: Element) -> tuple[Element, Element]:
    return x.to(_WORD), (x >> 32).to(_WORD)


def precision(dtype: DType) -> int:
    """How many bits of a float are significant."""
    if dtype.bits < 8:
        raise Undecided(f"elements of dtype {dtype} cannot be computed with")
    return {F32: 24, F64: 53}.get(dtype) or NARROW_FLOATS[dtype.name][0] + 1


def _fraction(word: Element, dtype: DType) -> Element:
    """As many bits as the dtype holds, so that rounding never gives 1."""
    bits = min(precision(dtype), 24)
    return (word >> 32 - bits).to(F32) * 2.0**-bits


def drawable(out: Shape) -> Shape:
    if out.scalar_type and real_dtype(out.dtype).name not in ("f32", "f64", *NARROW_FLOATS):
        raise ShapeError("cannot draw fractions of dtype {}", out.dtype)
    return out


class Draw(Record):
    """Numbers in [0, 1). The interpreter and the lowering each keep the state for it."""

    def shape(self, cx: Evaluator, sizes: list[Size], code: int | None, *_: object) -> Shape:
        return drawable(of_sizes(cx, sizes, code))

    @staticmethod
    def element(dtype: DType, seed: Element, place: Element) -> Element:
        high, low = threefry(seed, place)
        if dtype.kind == "complex":
            return from_parts(*(_fraction(x, real_dtype(dtype)) for x in (high, low))).to(dtype)
        if dtype is not F64:
            return _fraction(high, dtype).to(dtype)
        fine = _fraction(high, F64).to(F64) + (low >> 3).to(F64) * 2.0**-53
        return where(fine < 1, fine, 0)  # A back end may compute this in f32, and round up.


op("aten.rand", Draw())


def fractions(cx: Composer, like: Shape) -> Term:
    """Uniform in [0, 1), as f32 unless `like` is wider."""
    dtype = like.dtype if like.dtype is F64 or like.dtype.kind == "complex" else F32
    return cx.call("rand", list(like.sym_sizes), dtype)


def require_within(name: str, value: Value, least: float, most: float) -> None:
    """Of a parameter that is known before the run."""
    if isinstance(value, int | float) and not least <= value <= most:
        raise ShapeError(f"the {name} is {{}}, which is not in [{least}, {most}]", value)
