"""`arith` and `math`. In the body of a `linalg` op, a scalar is an array over all points."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from typing import TypeAlias

from xdsl.dialects.arith import CMPF_COMPARISON_OPERATIONS, CMPI_COMPARISON_OPERATIONS
from xdsl.ir import Operation

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.machine import Frame, Handler
from torchpasses.interpreter.values import element_dtype, is_builtin_tensor

Function: TypeAlias = "Callable[..., Array]"

JUNK = 0x5A5A5A5A5A5A5A5A
"""Stands for an undefined integer. Zero would too often be the right answer by chance."""


def _signed(x: Array) -> Array:
    return -x.astype(np.int8) if x.dtype == bool else x


def _unsigned(x: Array) -> Array:
    return x.astype(f"u{x.itemsize}")


def _on(view: Function, function: Function) -> Function:
    return lambda *operands: function(*map(view, operands))


def _elementwise(function: Callable[[float], float]) -> Function:
    return lambda x: np.vectorize(function, otypes=[float])(x)


def _shift(function: Function) -> Function:
    def shift(x: Array, by: Array) -> Array:
        too_far = _unsigned(by) >= 8 * x.itemsize
        return np.where(too_far, np.int64(JUNK).astype(x.dtype), function(x, by))

    return shift


def _same(x: Array) -> Array:
    return x


_SAME_NAME = "sqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh floor ceil"
_SAME_NAME += " trunc copysign asin acos atan atan2 asinh acosh atanh isnan isinf isfinite"

_FUNCTIONS: dict[str, Function] = {
    **{f"math.{name}": getattr(np, name) for name in _SAME_NAME.split()},
    "math.absf": np.abs,
    "math.absi": np.abs,
    "math.rsqrt": lambda x: 1 / np.sqrt(x),
    "math.powf": np.power,
    "math.fpowi": lambda x, n: np.power(x, n.astype(np.float64)),
    "math.ipowi": lambda x, n: np.where(n < 0, (abs(x) == 1) * x ** (n & 1), x ** np.maximum(n, 0)),
    "math.fma": lambda a, b, c: a.astype(np.float64) * b + c,
    "math.roundeven": np.rint,
    "math.round": lambda x: np.trunc(x) + np.copysign(abs(x - np.trunc(x)) >= 0.5, x),
    "math.erf": _elementwise(math.erf),
    "math.erfc": _elementwise(math.erfc),
    "arith.addf": np.add,
    "arith.subf": np.subtract,
    "arith.mulf": np.multiply,
    "arith.divf": np.divide,
    "arith.remf": np.fmod,
    "arith.negf": np.negative,
    "arith.maximumf": np.maximum,
    "arith.minimumf": np.minimum,
    "arith.maxnumf": np.fmax,
    "arith.minnumf": np.fmin,
    "arith.addi": lambda a, b: a ^ b if a.dtype == bool else np.add(a, b),
    "arith.subi": lambda a, b: a ^ b if a.dtype == bool else np.subtract(a, b),
    "arith.muli": np.multiply,
    "arith.andi": np.bitwise_and,
    "arith.ori": np.bitwise_or,
    "arith.xori": np.bitwise_xor,
    "arith.maxsi": _on(_signed, np.maximum),
    "arith.minsi": _on(_signed, np.minimum),
    "arith.maxui": _on(_unsigned, np.maximum),
    "arith.minui": _on(_unsigned, np.minimum),
    "arith.shli": _shift(np.left_shift),
    "arith.shrsi": _shift(np.right_shift),
    "arith.shrui": _on(_unsigned, _shift(np.right_shift)),
    "arith.select": np.where,
    # Every result is cast to its type, which is all that is left to do for these.
    **dict.fromkeys(["arith.extf", "arith.truncf"], _same),
    **dict.fromkeys(["arith.extsi", "arith.sitofp", "arith.index_cast"], _signed),
    "arith.fptosi": np.trunc,
    "arith.fptoui": lambda x: x.astype(np.uint64),
}

_SIGNED_DIVISIONS: dict[str, Function] = {
    "arith.divsi": lambda a, b: (a - np.fmod(a, b)) // b,
    "arith.remsi": np.fmod,
    "arith.floordivsi": np.floor_divide,
    "arith.ceildivsi": lambda a, b: a // b + (a % b != 0),
}
_DIVISIONS: dict[str, Function] = {
    **_SIGNED_DIVISIONS,
    "arith.divui": _on(_unsigned, np.floor_divide),
    "arith.remui": _on(_unsigned, np.remainder),
    "arith.ceildivui": _on(_unsigned, lambda a, b: a // b + (a % b != 0)),
}


def _division(frame: Frame, op: Operation, a: Array, b: Array) -> Array:
    if np.any((b == 0) & frame.active):
        raise Stop(Cause.UNDEFINED, "division by zero")
    is_signed = op.name in _SIGNED_DIVISIONS and a.dtype != bool
    if is_signed and np.any((b == -1) & (a == np.iinfo(a.dtype).min) & frame.active):
        raise Stop(Cause.UNDEFINED, "the quotient overflows")
    return _DIVISIONS[op.name](a, b)


def _compare_integers(frame: Frame, op: Operation, a: Array, b: Array) -> Array:
    predicate = CMPI_COMPARISON_OPERATIONS[ir.attribute(op, "predicate")]
    view = _unsigned if predicate.startswith("u") else _signed
    return getattr(operator, predicate[-2:])(view(a), view(b))


def _compare_floats(frame: Frame, op: Operation, a: Array, b: Array) -> Array:
    predicate = CMPF_COMPARISON_OPERATIONS[ir.attribute(op, "predicate")]
    unordered = np.isnan(a) | np.isnan(b)
    special = {
        "false": np.asarray(False),
        "true": np.asarray(True),
        "ord": ~unordered,
        "uno": unordered,
    }
    if predicate in special:
        return special[predicate]
    holds = getattr(operator, predicate[1:])(a, b)
    return holds | unordered if predicate.startswith("u") else holds & ~unordered


def _truncate(frame: Frame, op: Operation, x: Array) -> Array:
    return x & 1 if element_dtype(op.results[0].type).bits == 1 else x


def _from_unsigned(frame: Frame, op: Operation, x: Array) -> Array:
    """An integer of less than a byte is held with its sign extended."""
    return _unsigned(x) & (1 << element_dtype(op.operands[0].type).bits) - 1


def _bitcast(frame: Frame, op: Operation, x: Array) -> Array:
    source, target = element_dtype(op.operands[0].type), element_dtype(op.results[0].type)
    data = ir.elements.from_array(source, np.asarray(x))
    return ir.elements.to_array(target, data).reshape(x.shape)


def _constant(frame: Frame, op: Operation) -> Array:
    literal = ir.literal_of(op)
    if literal is None:
        value = ir.constant_value(op)
        if not isinstance(value, int | float):
            raise Stop(Cause.UNSUPPORTED, "its value is of a kind that cannot be run")
        return np.asarray(value % 2**64 if isinstance(value, int) else value)
    if not literal.available:
        raise Stop(Cause.UNSUPPORTED, "the file does not hold its elements")
    return literal.array()


_WITH_OP: dict[str, Function] = {
    **dict.fromkeys(_DIVISIONS, _division),
    "arith.cmpi": _compare_integers,
    "arith.cmpf": _compare_floats,
    "arith.trunci": _truncate,
    **dict.fromkeys(["arith.extui", "arith.uitofp", "arith.index_castui"], _from_unsigned),
    "arith.bitcast": _bitcast,
    "tensor.bitcast": _bitcast,
    "arith.constant": _constant,
}


def handler_of(name: str) -> Handler | None:
    if name not in _FUNCTIONS and name not in _WITH_OP:
        return None

    def run(frame: Frame, op: Operation, *operands: Array) -> Sequence[Array]:
        if "roundingmode" in op.properties and ir.attribute(op, "roundingmode"):
            raise Stop(Cause.UNSUPPORTED, "only rounding to the nearest even can be run")
        if name in _WITH_OP:
            value = _WITH_OP[name](frame, op, *operands)
        else:
            value = _FUNCTIONS[name](*operands)
        type = op.results[0].type
        array = cast_array(value, element_dtype(type))
        return [array if is_builtin_tensor(type) else array[()]]

    return run
