"""`torch.symbolic_int` and `torch.bind_symbolic_shape` as facts.

A `symbolic_int` has no value of its own. The first size that is bound to it gives it one.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from xdsl.ir import Operation, SSAValue
from xdsl.ir.affine import AffineExpr

from torchdialect import ir
from torchdialect.semantics.values import Value
from torchdialect.symbolic import (
    Expr,
    Shape,
    ShapeError,
    Size,
    Symbol,
    Undecided,
    atom_of,
    substitute,
    symbols_of,
)
from torchpasses.analysis.results import Findings
from torchpasses.support.matching import is_left_out

UNBOUNDED = 2**62
"""A `max_val` from here on says nothing."""


class Bindings:
    def __init__(self, analysis: Findings) -> None:
        self._analysis = analysis
        self._facts = analysis.facts
        self._declarations: dict[Symbol, Operation] = {}
        # These two change with the facts, so that they too stay inside a branch.
        self.sizes: dict[SSAValue, Size] = {}
        """The value of each `symbolic_int` that has one."""
        self._waiting: dict[Symbol, tuple[tuple[Size, Size], ...]] = {}
        """Sizes bound to an expression such as `s0*s1`, until all its symbols but one are known."""

    def declare(self, op: Operation) -> Expr:
        low = ir.attribute(op, "min_val")
        name = ir.attribute(op, "symbol_name")
        symbol = Symbol(name, (min(low, 0), float("inf")), is_size=low >= 0)
        self._declarations[symbol] = op
        return symbol.expr

    def bind(self, op: Operation, shape: Value, symbols: Sequence[Size]) -> None:
        exprs = ir.binding_exprs(op)
        if not (isinstance(shape, Shape) and shape.is_ranked):
            return
        if is_left_out(ir.operands_of(op)[0], shape.sym_sizes):
            return
        if len(exprs) != shape.rank:
            raise ShapeError("a binding gives {} sizes for {}", len(exprs), shape)
        for size, expr in zip(shape.sym_sizes, exprs, strict=True):
            self._equate(size, _evaluate(expr, symbols))

    def _equate(self, size: Size, written: Size) -> None:
        names = {symbol: self._declarations.get(symbol) for symbol in symbols_of(written)}
        solved = {symbol: self.sizes.get(op.results[0]) for symbol, op in names.items() if op}
        open_names = [symbol for symbol, value in solved.items() if value is None]
        bound = substitute(written, {s: value for s, value in solved.items() if value is not None})
        if not open_names:
            self._facts.require(size == bound, "a size of {} is bound to {}", size, bound)
        elif len(open_names) > 1 or not self._solve(open_names[0], size, bound):
            for name in open_names:
                waiting = (*self._waiting.get(name, ())[:7], (size, written))
                self._facts.write(self._waiting, name, waiting)

    def _solve(self, name: Symbol, size: Size, bound: Size) -> bool:
        """Give `name` its value from `size == step*name + rest`, if `bound` has that form."""
        facts = self._facts
        if isinstance(bound, int):  # Another name in a product is 0.
            return False
        step = bound.terms.get((name,), 0)
        rest = bound - step * name.expr
        if not step or name in symbols_of(rest):
            return False
        facts.require((size - rest) % step == 0, "a size of {} is bound to {}", size, bound)
        value = facts.simplify((size - rest) // step)
        self._name(name, size, bound, value)
        op = self._declarations[name]
        low, high = ir.attribute(op, "min_val"), ir.attribute(op, "max_val")
        facts.require(value >= low, "{} must be at least {}", _subject(name, value), low)
        if high < UNBOUNDED:
            facts.require(value <= high, "{} must be at most {}", _subject(name, value), high)
        facts.write(self.sizes, op.results[0], value)
        for waiting in self._waiting.get(name, ()):
            self._equate(*waiting)
        return True

    def _name(self, name: Symbol, size: Size, bound: Expr, value: Size) -> None:
        """Have a dimension be shown as its binding writes it."""
        analysis = self._analysis
        dimension = atom_of(size)
        if not isinstance(dimension, Symbol) or dimension in analysis.spellings:
            return
        if dimension.name and dimension.name != dimension.label:
            return
        if bound.atom is name:
            dimension.name = name.name
        elif all(symbol < dimension for symbol in bound.symbols - {name}):
            analysis.spellings[dimension] = analysis.spelled(bound)
            analysis.definitions[name] = value


def _evaluate(expr: AffineExpr, symbols: Sequence[Size]) -> Size:
    if expr.used_dims():
        raise Undecided("a binding names a dimension, where only symbols have a meaning")
    try:
        return expr.eval((), cast(Sequence[int], symbols))  # Its arithmetic takes any size.
    except ZeroDivisionError:
        raise ShapeError("a binding divides by zero") from None


def _subject(name: Symbol, value: Size) -> object:
    return f"{name}, which is {value}," if isinstance(value, int) else name
