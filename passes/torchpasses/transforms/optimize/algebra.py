"""Arithmetic on floats as sums and products, whichever way an exporter has spelled it.

Only ops with one user are looked into. The input of a norm or an activation has several, so it
stays one factor, however it was computed.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import isclose, isfinite
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from torchdialect.ops import record_of
from torchdialect.ops.pointwise.casts import Cast
from torchdialect.semantics.promotion import promote_types
from torchdialect.symbolic import DType
from torchdialect.symbolic.dtypes import BF16, F16, F32, F64
from torchpasses.transforms.optimize.graph import MAX_DEPTH, Graph, expect, like

is_mul, is_div = like("mul.Tensor"), like("div.Tensor")
is_add, is_sub, _is_rsub = like("add.Tensor"), like("sub.Tensor"), like("rsub.Tensor")
is_product = like("mul.Tensor div.Tensor")
_is_pow = like("pow.Tensor_Scalar pow.Tensor_Tensor")
_POWERS = (
    (like("square"), 2),
    (like("reciprocal"), -1),
    (like("sqrt"), 0.5),
    (like("rsqrt"), -0.5),
)
_TOLERANCES = {F16: 1e-3, BF16: 8e-3, F32: 1e-6, F64: 1e-14}
"""How far a constant may be from the one that a formula has: a few roundings."""


class Product(NamedTuple):
    coefficient: float = 1.0
    powers: tuple[tuple[SSAValue, float], ...] = ()
    """Bases and their exponents, which are 1, -1 or a fraction. A base may be repeated."""

    def times(self, other: Product) -> Product:
        return Product(self.coefficient * other.coefficient, self.powers + other.powers)

    def inverse(self) -> Product:
        expect(self.coefficient)
        return Product(1 / self.coefficient, tuple((x, -n) for x, n in self.powers))

    def bases(self, exponent: float = 1) -> list[SSAValue]:
        return [base for base, own in self.powers if own == exponent]

    def only_base(self) -> SSAValue:
        expect(len(self.powers) == len(self.bases()) == 1)
        return self.powers[0][0]


class Algebra:
    """Reads formulas whose result has this dtype."""

    def __init__(self, g: Graph, dtype: DType) -> None:
        expect(dtype in _TOLERANCES)
        self.g, self.dtype = g, dtype

    def is_close(self, a: float, b: float) -> bool:
        return isclose(a, b, rel_tol=_TOLERANCES[self.dtype])

    def cast(self, value: SSAValue) -> SSAValue | None:
        """The operand of a conversion of floats that rounds no more than the result is rounded."""
        op = self.g.source(value, lambda record: isinstance(record, Cast))
        if op is None or not self.g.dtype(op.operands[0]).is_float:
            return None
        dtype = self.g.dtype(value)
        is_wide = dtype in _TOLERANCES and promote_types(dtype, self.dtype) is dtype
        return op.operands[0] if is_wide else None

    def plain(self, value: SSAValue) -> SSAValue:
        """The value before all such conversions."""
        while (source := self.cast(value)) is not None:
            value = source
        return value

    def factor(self, value: SSAValue, depth: int = MAX_DEPTH) -> Product:
        """An operand as a product."""
        if (number := self.g.number(value)) is not None:
            expect(isfinite(number))
            return Product(number)
        if not depth or not self.g.only_user(value):
            return Product(1.0, ((self.plain(value), 1),))
        return self.product(value, depth - 1)

    def product(self, value: SSAValue, depth: int = MAX_DEPTH) -> Product:
        """`factor`, for a value that may have any users."""
        if (source := self.cast(value)) is not None:
            return self.factor(source, depth)
        op = self._on_floats(value)
        record = op and record_of(op)
        if op and (is_mul(record) or is_true_division(self.g, op)):
            a, b = (self.factor(operand, depth) for operand in op.operands[:2])
            return a.times(b if is_mul(record) else b.inverse())
        exponent = self._exponent(op) if op else None
        if op and exponent in (0.5, -0.5):
            return Product(1.0, ((self.plain(op.operands[0]), exponent),))
        if op and exponent in (-1, 2, 3):
            base = self.factor(op.operands[0], depth)
            square = base.times(base)
            return {2: square, 3: square.times(base)}.get(int(exponent)) or base.inverse()
        return Product(1.0, ((value, 1),))

    def terms(self, value: SSAValue) -> Sequence[Product]:
        """The two terms of a sum or a difference, or else the value as one term."""
        op = self._on_floats(value)
        record = op and record_of(op)
        if not op or not (is_add(record) or is_sub(record) or _is_rsub(record)):
            return [self.product(value)]
        a, b, alpha = op.operands
        a, b = (b, a) if _is_rsub(record) else (a, b)
        weight = self.g.option(alpha) * (1 if is_add(record) else -1)
        return [self.factor(a), self.factor(b).times(Product(weight))]

    def plus_constant(self, value: SSAValue) -> tuple[Product, float]:
        """The one term that varies, and the constant that is added to it."""
        terms = self.terms(value)
        varying = [term for term in terms if term.powers]
        expect(len(varying) == 1)
        return varying[0], sum(term.coefficient for term in terms if not term.powers)

    def difference(self, value: SSAValue) -> tuple[SSAValue, Product]:
        """`x` and `y` of `x - y`."""
        terms = sorted(self.terms(value), key=lambda term: -term.coefficient)
        expect(len(terms) == 2 and terms[0].coefficient == 1)
        return terms[0].only_base(), terms[1].times(Product(-1))

    def _on_floats(self, value: SSAValue) -> Operation | None:
        op = self.g.source(value)
        return op if op and self.g.dtype(value).is_float else None

    def _exponent(self, op: Operation) -> float | None:
        record = record_of(op)
        if _is_pow(record):
            return self.g.number(op.operands[1])
        return next((exponent for test, exponent in _POWERS if test(record)), None)


def is_true_division(g: Graph, op: Operation) -> bool:
    return is_div(record_of(op)) and all(g.option(mode) is None for mode in op.operands[2:])


def reduced_dims(g: Graph, op: Operation, keep: SSAValue) -> list[int]:
    """Those of a reduction that keeps them, in order, and counted from the end."""
    rank, dims = g.shape(op.operands[0]).rank, g.option(op.operands[1])
    dims = [dims] if isinstance(dims, int) else dims
    expect(rank and dims and g.option(keep))
    return sorted(dim % rank - rank for dim in dims)
