"""The primitives as Core ATen ops on whole tensors, which decomposes any formula of elements."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect.semantics import primitives as p
from torchdialect.semantics.backends import Scalars
from torchdialect.semantics.movement import Movement
from torchdialect.semantics.primitives import Backend, Element, Primitive
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value, is_symbolic
from torchdialect.symbolic import DType, Shape, Undecided
from torchdialect.symbolic.dtypes import BOOL, S64

# The op on tensors; then those with a number second, and with the operands the other way round.
# Any primitive that is not here has its name in `aten`.
_OPS = {
    p.add: ("add.Tensor", "add.Scalar", "add.Scalar"),
    p.subtract: ("sub.Tensor", "sub.Scalar"),
    p.multiply: ("mul.Tensor", "mul.Scalar", "mul.Scalar"),
    p.divide: ("div.Tensor", "div.Scalar"),
    p.remainder: ("fmod.Tensor", "fmod.Scalar"),
    p.modulo: ("remainder.Tensor", "remainder.Scalar"),
    p.less: ("lt.Tensor", "lt.Scalar", "gt.Scalar"),
    p.less_equal: ("le.Tensor", "le.Scalar", "ge.Scalar"),
    p.equal: ("eq.Tensor", "eq.Scalar", "eq.Scalar"),
    p.not_equal: ("ne.Tensor", "ne.Scalar", "ne.Scalar"),
    p.negative: ("neg",),
    p.power: ("pow.Tensor_Tensor",),
    p.roundeven: ("round",),
    p.bit_and: ("bitwise_and.Tensor",),
    p.bit_or: ("bitwise_or.Tensor",),
    p.bit_xor: ("bitwise_xor.Tensor",),
    p.where: ("where.self",),
}


class WholeTensors(Backend):
    """An element holds a `Term`, or a Python number that stands for every position."""

    splits_complex = False

    def __init__(self, cx: Composer) -> None:
        self._cx = cx
        self._scalars = Scalars(cx)

    def positions(self, out: Shape) -> list[Element]:
        """For each dimension, the index along it."""
        ranges = (self._cx.arange(size, S64) for size in out.sym_sizes)
        return [self.element(x.along(dim, out.rank), S64) for dim, x in enumerate(ranges)]

    def moved(self, record: Movement, out: Shape, x: Term, *operands: Value) -> Term:
        """The result of an op that says where each element comes from."""
        cx, (grid, seen) = self._cx, record.seen_as(out, x, operands)
        at, x = self.positions(grid), x.view(*seen.sym_sizes)
        kept = record.keeps(cx, at, seen, *operands) if record.keeps else True
        if record.source and x.rank:
            indices = [
                self._tensor(self.cast(i, S64)) for i in record.source(cx, at, seen, *operands)
            ]
            if kept is not True:  # Positions outside `x` all read one more element at its end.
                indices = [i.unless(~self._tensor(self.cast(kept, BOOL)), -1) for i in indices]
                x = x.op("constant_pad_nd", [0, 1] * x.rank)
            x = x.op("index.Tensor", indices)
        if kept is not True:
            filler = record.filler(seen, *operands) if record.filler else 0
            x = p.where(self.cast(kept, BOOL), self.element(x, out.dtype), filler).value
        return x.expand(*grid.sym_sizes).view(*out.sym_sizes)

    def spread(self, x: Element, out: Shape) -> Term:
        """The tensor of this shape that has `x` at each position."""
        if isinstance(x.value, Term):
            return x.value.expand(*out.sym_sizes) if out.is_ranked else x.value
        return self._cx.call("full", list(out.sym_sizes), x.value, x.dtype)

    def cast_data(self, data: Term | Scalar, dtype: DType) -> Term | Scalar:
        if isinstance(data, Term):
            return data if data.dtype is dtype else data.op("_to_copy", dtype)
        if is_symbolic(data):
            return self._cx.call("scalar_tensor", data, dtype)
        return self._scalars.cast_data(data, dtype)

    def compute(self, primitive: Primitive, dtype: DType, operands: Sequence[Element]) -> Element:
        if any(isinstance(x.value, Term) for x in operands):
            result = self._on_tensors(primitive, dtype, operands)
        else:
            result = self._scalars.compute(primitive, dtype, operands).value
        return Element(self, result, primitive.result_dtype(dtype))

    def _on_tensors(self, primitive: Primitive, dtype: DType, operands: Sequence[Element]) -> Term:
        if primitive in (p.copysign, p.erfc):
            # No core op shows the sign of a NaN, and `1 - erf(x)` is 0 where `erfc(x)` is not.
            raise Undecided(f"Core ATen cannot compute `{primitive.name}`")
        if primitive is p.exp2:
            return 2.0 ** operands[0].value
        if primitive is p.shift_left:
            return (operands[0] * 2 ** operands[1]).value
        if primitive is p.shift_right:  # In two steps, since the whole divisor may not fit.
            x, by = operands
            half = by // 2
            return (x // 2**half // 2 ** (by - half)).value
        if primitive is p.floor_divide or (primitive is p.divide and dtype.is_integral):
            mode = "trunc" if primitive is p.divide else "floor"
            return self._cx.call("div.Tensor_mode", *map(self._tensor, operands), mode)
        if primitive is p.bit_xor and dtype is BOOL and operands[1].value is True:
            return operands[0].value.op("logical_not")
        name, *with_number = _OPS.get(primitive, (primitive.name,))
        for kind, (x, other) in zip(with_number, (operands, operands[::-1]), strict=False):
            if not isinstance(other.value, Term):
                return x.value.op(kind, other.value)
        return self._cx.call(name, *map(self._tensor, operands))

    def _tensor(self, x: Element) -> Term:
        if isinstance(x.value, Term):
            return x.value
        return self._cx.call("scalar_tensor", x.value, x.dtype)
