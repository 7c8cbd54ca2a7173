"""Computing symbolic sizes and conditions at run time, each once, and checking them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import reduce
from typing import TypeVar

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute

from torchdialect.ir import kind_of
from torchdialect.semantics.primitives import Element
from torchdialect.symbolic import atom_of
from torchdialect.symbolic.dtypes import BOOL, S64
from torchdialect.symbolic.errors import fill
from torchdialect.symbolic.expr import (
    Atom,
    Cond,
    Expr,
    FloorDiv,
    Mod,
    Sealed,
    Size,
    Symbol,
    Truth,
    polynomial,
    range_of,
    same,
)
from torchdialect.symbolic.facts import Facts
from torchdialect.symbolic.piecewise import Broadcast, Max, Min, Ternary
from torchdialect.symbolic.shape import Shape
from torchdialect.symbolic.wrapping import Wrap
from torchdialect.targets.build import INDEX, scalar_type
from torchpasses.conversion.linalg.builder.operators import Operators
from torchpasses.conversion.linalg.builder.values import LoweredTensor, Number, Unsupported

T = TypeVar("T")


def _sealed_within(node: Expr | Cond, skip: Callable[[Sealed], bool]) -> list[Sealed]:
    """The sealed symbols of a node and of their definitions, oldest first."""
    found: set[Sealed] = set()
    pending = list(node.symbols)
    for symbol in pending:
        if isinstance(symbol, Sealed) and symbol not in found and not skip(symbol):
            found.add(symbol)
            pending += symbol.definition.symbols
    return sorted(found)


class Sizes(Operators):
    def __init__(self, arg_types: Iterable[Attribute], facts: Facts) -> None:
        super().__init__(arg_types)
        self.facts = facts
        """What is known once the op being lowered has passed its checks."""

    def size(self, size: Number) -> Element:
        """A size or a position as an `index`."""
        if isinstance(size, Expr):
            return self._at_host(("index", size), lambda: self.cast(self.symbolic(size), INDEX))
        return self.cast(size, INDEX)

    def same(self, a: Size, b: Size) -> bool:
        """Whether two sizes are proved equal."""
        return a is b or same(a, b) or self.facts.proves(a == b)

    def symbolic(self, node: Expr | Cond) -> Element:
        """A condition as an `i1`, arithmetic on sizes as an `index`, any other as an `i64`."""
        if isinstance(node, Cond):
            return self._at_host(node, lambda: self._condition(node))
        return self._at_host(node, lambda: self._polynomial(node))

    def define(self, size: Size, value: Element) -> None:
        """Say what a size that depends on data is, so that `size` can give it."""
        symbol = atom_of(size)
        if isinstance(symbol, Symbol) and not self.is_defined(symbol.expr):
            value = self.host.memo[size] = self.cast(value, INDEX if symbol.is_size else S64)
            value.natural = symbol.is_size and symbol.range[0] >= 0
            self.host.define(symbol)

    def is_defined(self, node: Expr | Cond) -> bool:
        defined = self.host.defined
        if not node.symbols <= defined:
            for symbol in _sealed_within(node, defined.__contains__):
                if symbol.definition.symbols <= defined:
                    self.host.define(symbol)
        return node.symbols <= defined

    def has_sizes(self, x: Shape) -> bool:
        """Whether `size` can give each of its sizes here."""
        return all(isinstance(size, int) or self.is_defined(size) for size in x.sym_sizes)

    def dim(self, x: LoweredTensor, dim: int) -> Element:
        """Read a size off a tensor. `size(x.sym_sizes[dim])` is better wherever it is defined."""
        operands = x.value, self.size(dim).value
        result = Element(self, self.emit_once("tensor.dim", operands, scalar_type(INDEX)), INDEX)
        result.natural = True
        return result

    def check(self, condition: Truth | Element, message: str, *culprits: object) -> None:
        """Fail the run unless the condition holds. It costs nothing if that is proved.

        `message` says what is wrong, with a `{}` for each culprit.
        """
        if not isinstance(condition, Element):
            condition = self.facts.simplify(condition)
        self.insist(condition, fill(message, culprits))
        if isinstance(condition, Cond):
            self.facts.assume(condition)

    def insist(self, condition: Truth | Element, message: str) -> None:
        """`check` without asking the facts, which may already rest on this very condition."""
        if condition is True or self.scope.recall(("checked", condition)):
            return
        self.scope.memo["checked", condition] = True
        if self.origin is not None:
            message = f"{kind_of(self.origin)}: {message}"
        holds = self.cast(condition, BOOL).value
        self.emit("cf.assert", (holds,), (), {"msg": StringAttr(message)})

    def insist_all(self, conditions: Sequence[Cond], message: str) -> None:
        """One assertion for several conditions."""
        first, *rest = conditions
        self.insist(reduce(self.bit_and, rest, self.symbolic(first)) if rest else first, message)

    def _at_host(self, key: Hashable, compute: Callable[[], T]) -> T:
        """A value that is computed once, outside the loops of any one lowering."""
        found = self.host.recall(key)
        if found is None:
            inner, self.scope = self.scope, self.host
            try:
                found = self.host.memo[key] = compute()
            finally:
                self.scope = inner
        return found

    def _operand(self, size: Size) -> Element:
        if isinstance(size, Expr):
            return self.symbolic(size)
        return self.constant(size, INDEX if abs(size) < 2**31 else S64)

    def _polynomial(self, size: Expr) -> Element:
        if (atom := size.atom) is not None:
            result = self._atom(atom)
        elif len(size.terms) == 1:
            ((monomial, coefficient),) = size.terms.items()
            if coefficient != 1:
                result = self._operand(polynomial({monomial: 1})) * self._operand(coefficient)
            else:
                result = self._operand(polynomial({monomial[:-1]: 1})) * monomial[-1].expr
        else:
            result = self._operand(0)
            for monomial, c in sorted(size.sorted_terms(), key=lambda term: term[1] < 0):
                term = self._operand(polynomial({monomial: abs(c)}))
                result = result + term if c > 0 else result - term
        result.natural |= result.dtype is INDEX and range_of(size)[0] >= 0
        return result

    def _atom(self, atom: Atom) -> Element:
        if isinstance(atom, Sealed):
            return self._unsealed(atom)
        if isinstance(atom, Symbol):
            raise Unsupported(f"the size {atom} cannot be computed from the operands")
        if isinstance(atom, Wrap):
            return self._wrapped(atom.args[0])
        if isinstance(atom, Ternary):
            return self.where(atom.args[0], *map(self._operand, atom.args[1:]))
        combine: dict[type[Atom], Callable[[Element, Element], Element]] = {
            FloorDiv: self.floor_divide,
            Mod: self.modulo,
            Min: self.minimum,
            Max: self.maximum,
            Broadcast: lambda a, b: self.where(self.equal(a, 1), b, a),
        }
        return reduce(combine[type(atom)], map(self._operand, atom.args))

    def _unsealed(self, symbol: Sealed) -> Element:
        """The oldest definitions come first, so that a long chain of them needs no recursion."""

        def is_computed(inner: Sealed) -> bool:
            return self.host.recall(inner.expr) is not None

        for inner in _sealed_within(symbol.definition, is_computed):
            self.symbolic(inner.expr)
        return self.cast(self.symbolic(symbol.definition), INDEX if symbol.is_size else S64)

    def _wrapped(self, size: Expr) -> Element:
        """In `i64` throughout: the width of an `index` is the target's choice."""
        total = self.constant(0, S64)
        for monomial, coefficient in size.sorted_terms():
            factors = [self.cast(atom.expr, S64) for atom in monomial]
            total += reduce(self.multiply, [*factors, self.constant(coefficient, S64)])
        return total

    def _condition(self, condition: Cond) -> Element:
        if not condition.is_comparison:
            join = self.bit_and if condition.relation == "and" else self.bit_or
            return reduce(join, map(self.symbolic, condition.args))
        # Terms change sides so that none is negated: `a - b >= 0` overflows where `a >= b` cannot.
        (size,) = condition.args
        left = polynomial({m: c for m, c in size.terms.items() if m and c > 0})
        right = polynomial({m: -c for m, c in size.terms.items() if m and c < 0})
        if isinstance(left, int):
            left = size.constant
        elif condition.relation == ">=" and size.constant == -1:
            return self._operand(right) < self._operand(left)
        else:
            right -= size.constant
        if condition.relation == ">=":
            return self._operand(right) <= self._operand(left)
        compare = self.equal if condition.relation == "==" else self.not_equal
        return compare(self._operand(left), self._operand(right))
