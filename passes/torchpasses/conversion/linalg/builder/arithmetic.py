"""Arithmetic on scalars. The dtype chooses between the signed, unsigned and float ops."""

from __future__ import annotations

from math import isfinite
from typing import Any

from xdsl.dialects.arith import CMPF_COMPARISON_OPERATIONS, CMPI_COMPARISON_OPERATIONS
from xdsl.ir import Operation, SSAValue

from torchdialect.semantics import primitives as p
from torchdialect.semantics.arrays import NARROW_FLOATS, cast_array
from torchdialect.semantics.primitives import Backend, Element, Primitive, family_of
from torchdialect.symbolic.dtypes import BOOL, F32, F64, S8, S32, S64, DType
from torchdialect.symbolic.expr import Cond, Expr
from torchdialect.targets import build
from torchdialect.targets.build import INDEX, scalar_type
from torchpasses.conversion.linalg.builder.blocks import Blocks
from torchpasses.conversion.linalg.builder.values import Number, Unsupported


class ScalarOps(Blocks, Backend):
    def symbolic(self, node: Expr | Cond) -> Element:
        raise NotImplementedError

    def constant(self, value: float, dtype: DType) -> Element:
        key = (dtype, repr(value))  # 0.0 and -0.0 are equal, and NaN is not equal to itself.
        memo = self.entry.memo
        if key not in memo:
            if dtype.kind not in ("bool", "int", "float"):
                raise Unsupported(f"there is no arithmetic on {dtype.mlir} in the lowered form")
            if _is_float8(dtype):
                value = cast_array(value, dtype).item()
            if dtype.kind == "int" and isinstance(value, float) and not isfinite(value):
                raise Unsupported(f"{value} cannot be converted to {dtype.mlir}")
            if dtype.name == "f8E8M0FNU":  # PyTorch drops the sign, where xDSL would raise.
                value = abs(value)
            attribute: Any = build.constant_attribute(value, dtype)
            if id(attribute) not in memo:
                op = build.make("arith.constant", (), (attribute.type,), {"value": attribute})
                self.constants.append(op)
                memo[id(attribute)] = op.results[0]
            constant = memo[key] = Element(self, memo[id(attribute)], dtype)
            held = attribute.value.data
            constant.known = held if dtype.signed else held % (1 << dtype.bits)
            if dtype is BOOL:
                constant.known = bool(value)
            constant.natural = dtype is INDEX and value >= 0
        return memo[key]

    def scalar(self, x: Number) -> Element:
        """In the dtype of the torch type that would hold it; a size stays an `index`."""
        if isinstance(x, Element):
            return x
        if isinstance(x, Expr | Cond):
            return self.symbolic(x)
        return self.constant(x, BOOL if isinstance(x, bool) else S64 if isinstance(x, int) else F64)

    def op(self, name: str, *operands: Element, dtype: DType | None = None) -> Element:
        """Any `arith` or `math` op. The result has the first operand's dtype, if none is given."""
        dtype = dtype or operands[0].dtype
        values = [operand.value for operand in operands]
        return Element(self, self.emit_once(name, values, scalar_type(dtype)), dtype)

    def cast(self, x: Number, dtype: DType) -> Element:
        """Convert as `Tensor.to` does."""
        if isinstance(x, int | float):
            return self.constant(x, dtype)
        if isinstance(x, complex):
            raise Unsupported("there are no complex constants in the lowered form")
        x = self.scalar(x)
        source = x.dtype
        if source is dtype:
            return x
        if not (_converts(source) and _converts(dtype)):
            raise Unsupported(f"{source.mlir} cannot be converted to {dtype.mlir}")
        if x.known is not None and (source.is_integral or dtype is F32):
            return self.constant(x.known, dtype)
        if _is_float8(dtype):
            return self._to_float8(self.cast(x, F32), dtype)
        if _is_float8(source) and dtype is not F32:
            return self.cast(self.cast(x, F32), dtype)
        if dtype is BOOL:
            return self.not_equal(self.cast(x, S64) if family_of(source) == "packed" else x, 0)
        if dtype is S64 and source is INDEX and (wide := _before_index_cast(x)):
            return Element(self, wide, S64)
        if (between := _stepping_stone(source, dtype)) is not None:
            return self.cast(self.cast(x, between), dtype)
        name = _conversion(source, dtype)
        return self.op(f"arith.{name}", x, dtype=dtype) if name else Element(self, x.value, dtype)

    def _to_float8(self, x: Element, dtype: DType) -> Element:
        """`arith.truncf` neither saturates, nor says how it rounds to a type of exponents alone."""
        if dtype.name == "f8E8M0FNU":
            bits = self.minimum(self.op("arith.bitcast", x, dtype=S32) & 0x7FFFFFFF, 0x7F800000)
            half = 1 << 22
            exponent = self.shift_right(self.where(bits > half, bits + half, 0), 23)
            return self.op("arith.bitcast", self.cast(exponent, S8), dtype=dtype)
        fraction, least, greatest, overflow = NARROW_FLOATS[dtype.name]
        if overflow == greatest:
            x = self.minimum(self.maximum(x, -greatest), greatest)
        # IREE gives 0 for a subnormal that rounds up to a normal number, so those are rounded here.
        step = 2.0 ** (least - fraction)
        x = self.where(abs(x) < 2.0**least, p.roundeven(x / step) * step, x)
        return self.op("arith.truncf", x, dtype=dtype)

    def pair(self, a: Number, b: Number) -> tuple[Element, Element]:
        """Two operands in one dtype: a Python number or a size takes that of the other."""
        if isinstance(a, Element) and isinstance(b, Element) and a.dtype is b.dtype:
            return a, b
        if not isinstance(a, Element) or a.dtype is INDEX:
            if isinstance(b, Element):
                return self.cast(a, b.dtype), b
            a = self.scalar(a)
        if isinstance(b, Element) and b.dtype is not INDEX:
            assert a.dtype is b.dtype, f"cast first: the operands are {a.dtype} and {b.dtype}"
        return a, self.cast(b, a.dtype)

    def add(self, a: Number, b: Number) -> Element:
        a, b = self.pair(a, b)
        if a.dtype.is_integral and 0 in (a.known, b.known):
            return a if b.known == 0 else b
        total = self._primitive(p.bit_or if a.dtype is BOOL else p.add, a, b)
        return _natural(total, a.natural and b.natural)

    def subtract(self, a: Number, b: Number) -> Element:
        a, b = self.pair(a, b)
        return a if a.dtype.is_integral and b.known == 0 else self._primitive(p.subtract, a, b)

    def multiply(self, a: Number, b: Number) -> Element:
        a, b = self.pair(a, b)
        if 1 in (a.known, b.known):
            return a if b.known == 1 else b
        return _natural(self._primitive(p.multiply, a, b), a.natural and b.natural)

    def divide(self, a: Number, b: Number) -> Element:
        """Of integers, rounded toward zero. It never traps: a zero divisor acts as 1."""
        a, b = self._divisible(a, b)
        if b.known == 1:
            return a
        return _natural(self._primitive(p.divide, a, b), a.natural and b.natural)

    def remainder(self, a: Number, b: Number) -> Element:
        """With the sign of the dividend, as in C."""
        a, b = self._divisible(a, b)
        return _natural(self._primitive(p.remainder, a, b), a.natural)

    def floor_divide(self, a: Number, b: Number) -> Element:
        """Python's `//` on integers."""
        a, b = self.pair(a, b)
        assert a.dtype.is_integral, "floor_divide is for integers"
        quotient = self.divide(a, b)
        if b.known == 1 or _agree_in_sign(a, b):
            return quotient
        return self.where(self._signs_differ(self.remainder(a, b), b), quotient - 1, quotient)

    def modulo(self, a: Number, b: Number) -> Element:
        """Python's `%`: with the sign of the divisor."""
        a, b = self.pair(a, b)
        rest = self.remainder(a, b)
        if _agree_in_sign(a, b):
            return rest
        return _natural(self.where(self._signs_differ(rest, b), rest + b, rest), b.natural)

    def minimum(self, a: Number, b: Number) -> Element:
        """NaN wins, here and in `maximum`."""
        a, b = self.pair(a, b)
        return _natural(self._primitive(p.minimum, a, b), a.natural and b.natural)

    def maximum(self, a: Number, b: Number) -> Element:
        a, b = self.pair(a, b)
        return _natural(self._primitive(p.maximum, a, b), a.natural or b.natural)

    def bit_and(self, a: Number, b: Number) -> Element:
        return self._primitive(p.bit_and, *self.pair(a, b))

    def bit_or(self, a: Number, b: Number) -> Element:
        return self._primitive(p.bit_or, *self.pair(a, b))

    def bit_xor(self, a: Number, b: Number) -> Element:
        return self._primitive(p.bit_xor, *self.pair(a, b))

    def shift_left(self, a: Number, b: Number) -> Element:
        return self._primitive(p.shift_left, *self.pair(a, b))

    def shift_right(self, a: Number, b: Number) -> Element:
        return self._primitive(p.shift_right, *self.pair(a, b))

    def less(self, a: Number, b: Number) -> Element:
        return self._primitive(p.less, *self.pair(a, b))

    def less_equal(self, a: Number, b: Number) -> Element:
        return self._primitive(p.less_equal, *self.pair(a, b))

    def equal(self, a: Number, b: Number) -> Element:
        return self._primitive(p.equal, *self.pair(a, b))

    def not_equal(self, a: Number, b: Number) -> Element:
        return self._primitive(p.not_equal, *self.pair(a, b))

    def where(self, condition: Number, a: Number, b: Number) -> Element:
        """Both sides are computed, so neither may read out of bounds."""
        condition, (a, b) = self.cast(condition, BOOL), self.pair(a, b)
        if condition.known is not None:
            return a if condition.known else b
        chosen = self._primitive(p.where, condition, a, b)
        return _natural(chosen, a.natural and b.natural)

    def _primitive(self, primitive: Primitive, *operands: Element) -> Element:
        """The op that the table of primitives names for the dtype, which it may refuse."""
        dtype = operands[-1].dtype
        name, _, predicate = primitive.mlir_op(dtype).partition(" ")
        properties = None
        if predicate:
            predicates = (
                CMPF_COMPARISON_OPERATIONS if dtype.is_float else CMPI_COMPARISON_OPERATIONS
            )
            properties = {"predicate": build.integer(predicates.index(predicate))}
        gives, values = primitive.result_dtype(dtype), [x.value for x in operands]
        return Element(self, self.emit_once(name, values, scalar_type(gives), properties), gives)

    def _divisible(self, a: Number, b: Number) -> tuple[Element, Element]:
        """The operands, with 1 for a divisor that would stop the process."""
        a, b = self.pair(a, b)
        if a.dtype.is_float or b.known not in (None, 0, -1):
            return a, b
        if b.natural or not b.dtype.signed:
            return a, self.maximum(b, 1)
        overflows = self.equal(a, a.dtype.range[0]) & self.equal(b, -1)
        return a, self.where(self.equal(b, 0) | overflows, 1, b)

    def _signs_differ(self, rest: Element, divisor: Element) -> Element:
        if divisor.natural or (divisor.known or 0) > 0:
            return rest < 0
        return self.not_equal(rest, 0) & ((rest < 0) ^ (divisor < 0))


def _natural(result: Element, natural: bool) -> Element:
    result.natural |= natural
    return result


def _agree_in_sign(a: Element, b: Element) -> bool:
    return not a.dtype.signed or (a.natural and b.natural)


def _before_index_cast(index: Element) -> SSAValue | None:
    """The `i64` that an index was cast from, if it was."""
    cast = index.value.owner
    if isinstance(cast, Operation) and cast.name == "arith.index_cast":
        return cast.operands[0] if cast.operands[0].type == scalar_type(S64) else None
    return None


def _is_float8(dtype: DType) -> bool:
    return dtype.is_float and dtype.bits == 8


def _converts(dtype: DType) -> bool:
    """Packed integers do, so that weights can be unpacked. PyTorch's float4 holds two numbers."""
    return dtype.is_integral or family_of(dtype) == "float"


def _stepping_stone(source: DType, target: DType) -> DType | None:
    """The dtype that a conversion goes through, in PyTorch or for want of a direct op."""
    if INDEX in (source, target):
        return None if S64 in (source, target) else S64
    if target.is_float and target.bits < 32:
        return None if source is F32 else F32
    return S64 if source.is_float and target.is_integral and target.bits < 32 else None


def _conversion(source: DType, target: DType) -> str | None:
    """The `arith` op for a direct conversion; None if the bits stay as they are."""
    if INDEX in (source, target):
        return "index_cast"
    if source.is_float and target.is_float:
        return "extf" if target.bits > source.bits else "truncf"
    if source.is_float:
        return "fptosi" if target.signed else "fptoui"
    if target.is_float:
        return "sitofp" if source.signed else "uitofp"
    if target.bits <= source.bits:
        return "trunci" if target.bits < source.bits else None
    return "extsi" if source.signed else "extui"
