"""Checking `torch.symbolic_int` and `torch.bind_symbolic_shape` against the sizes of one call.

This is plain arithmetic, and not `Facts`, because it is what the analysis is checked against.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xdsl.ir import Operation
from xdsl.ir.affine import AffineBinaryOpExpr, AffineExpr, AffineSymExpr

from torchdialect import ir
from torchdialect.symbolic import ShapeError, Undecided


class Named:
    """The value of a `torch.symbolic_int`, which the first binding that can decides."""

    def __init__(self, name: str, low: int, high: int) -> None:
        self.name, self.low, self.high = name, low, high
        self.value: int | None = None

    def decide(self, value: int) -> None:
        if not self.low <= value <= self.high:
            limit = f"at least {self.low}" if value < self.low else f"at most {self.high}"
            raise ShapeError(f"{self.name} is {value}, but it must be {limit}")
        self.value = value

    def __repr__(self) -> str:
        return self.name


class _Equation(NamedTuple):
    expr: AffineExpr
    symbols: Sequence[Named]
    size: int
    what: str

    def at(self, guess: int) -> int:
        """The expression, with `guess` for the symbol that is still open."""
        values = [guess if symbol.value is None else symbol.value for symbol in self.symbols]
        try:
            return self.expr.eval((), values)
        except ZeroDivisionError:
            raise ShapeError(f"the binding of {self.what} divides by zero") from None

    def settle(self) -> bool:
        """Check the equation or solve it; False if it is too early for both."""
        used = [self.symbols[position] for position in _positions(self.expr)]
        unknown = [symbol for symbol in used if symbol.value is None]
        if len(unknown) > 1 or (unknown and not self._is_linear(self.expr)):
            return False
        offset = self.at(0)
        slope = self.at(1) - offset
        solution = (self.size - offset) // slope if slope else 0
        if offset + slope * solution != self.size:
            known = {symbol: symbol.value for symbol in used if symbol.value is not None}
            where = ", ".join(f"{symbol} is {value}" for symbol, value in known.items())
            bound = _written(self.expr, self.symbols) + (f", and {where}" if where else "")
            raise ShapeError(f"{self.what} is {self.size}, but it is bound to {bound}")
        if slope:
            unknown[0].decide(solution)
        return True

    def _is_linear(self, expr: AffineExpr) -> bool:
        if not isinstance(expr, AffineBinaryOpExpr):
            return True
        if expr.kind.name in ("Add", "Mul"):
            return self._is_linear(expr.lhs) and self._is_linear(expr.rhs)
        return all(self.symbols[position].value is not None for position in _positions(expr))


class Symbols:
    def __init__(self) -> None:
        self._open: list[_Equation] = []

    def bind(self, op: Operation, sizes: Sequence[int], operands: Sequence[Named | int]) -> None:
        """Raises `ShapeError` if the sizes contradict the binding, or one that came before."""
        name = ir.source_name(op.operands[0]) or "the tensor"
        exprs = ir.binding_exprs(op)
        if len(exprs) != len(sizes):
            raise ShapeError(f"{name} has rank {len(sizes)}, but {len(exprs)} sizes are bound")
        if any(expr.used_dims() for expr in exprs):
            raise Undecided("it names a dimension, where only symbols have a meaning")
        symbols = [each if isinstance(each, Named) else _fixed(each) for each in operands]
        for dim, (expr, size) in enumerate(zip(exprs, sizes, strict=True)):
            self._open.append(_Equation(expr, symbols, size, f"size {dim} of {name}"))
        while len(rest := [each for each in self._open if not each.settle()]) < len(self._open):
            self._open = rest


def _fixed(value: int) -> Named:
    symbol = Named("an operand", value, value)
    symbol.decide(value)
    return symbol


def _positions(expr: AffineExpr) -> Iterator[int]:
    return (part.position for part in expr.dfs() if isinstance(part, AffineSymExpr))


def _written(expr: AffineExpr, symbols: Sequence[Named], nested: bool = False) -> str:
    if isinstance(expr, AffineBinaryOpExpr):
        left, right = (_written(side, symbols, True) for side in (expr.lhs, expr.rhs))
        text = f"{left} {expr.kind.get_token()} {right}"
        return f"({text})" if nested else text
    return str(symbols[expr.position] if isinstance(expr, AffineSymExpr) else expr)
