"""The shortest scalar ops that compute an expression from the values at hand."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.symbolic import (
    Atom,
    Broadcast,
    Cond,
    Expr,
    Facts,
    FloorDiv,
    Max,
    Min,
    Mod,
    Shape,
    Size,
    Ternary,
    Truth,
    Undecided,
    Wrap,
    negate,
    same,
    select,
    wrap,
)
from torchdialect.symbolic.expr import common_factor, polynomial
from torchdialect.symbolic.intervals import INT64, within

# Among scalar ops the differences mostly break ties. A tensor op counts about double.
_COSTS = {"aten.size.int": 10, "aten.numel": 12, "aten.floordiv.int": 14, "aten.remainder.int": 14}
_BINARY: dict[type[Atom], str] = {
    FloorDiv: "aten.floordiv.int",
    Mod: "aten.remainder.int",
    Min: "prim.min.int",
    Max: "prim.max.int",
}
_COMPARISONS = {"==": "eq", "!=": "ne", ">=": "ge", "<=": "le", ">": "gt"}


def cost_of(kind: str, type: Attribute = ir.INT) -> int:
    return 20 if isinstance(type, ir.TensorType) else _COSTS.get(kind, 11)


class Plan(NamedTuple):
    """A tree of ops to make. Its leaves are values and Python constants."""

    cost: int
    kind: str | None
    operands: tuple[Any, ...]
    type: Attribute = ir.INT
    computes: Any = None

    def values(self) -> Iterator[SSAValue]:
        """The existing values that it uses."""
        for operand in self.operands:
            if isinstance(operand, Plan):
                yield from operand.values()
            elif isinstance(operand, SSAValue):
                yield operand


def leaf(value: Any) -> Plan:
    return Plan(0, None, (value,))


def node(kind: str, *operands: Plan | None, type: Attribute = ir.INT) -> Plan | None:
    parts = [each for each in operands if each is not None]
    if len(parts) < len(operands):
        return None
    return Plan(cost_of(kind, type) + sum(each.cost for each in parts), kind, operands, type)


def is_live(value: SSAValue) -> bool:
    return not isinstance(value.owner, Operation) or value.owner.parent is not None


class SizePlanner:
    """Knows what each value that is in scope computes, as a walk goes through a function."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._scalars: ChainMap[Any, SSAValue] = ChainMap()
        self._dimensions: ChainMap[Expr, tuple[SSAValue, int]] = ChainMap()
        self._survived: ChainMap[Truth, bool] = ChainMap()
        self._plans: dict[Any, Plan | None] = {}

    @contextmanager
    def region(self) -> Iterator[None]:
        outer = self._scalars, self._dimensions, self._survived
        self._scalars = self._scalars.new_child()
        self._dimensions = self._dimensions.new_child()
        self._survived = self._survived.new_child()
        try:
            yield
        finally:
            self._scalars, self._dimensions, self._survived = outer

    def offer(self, value: SSAValue, known: Any) -> None:
        """Make a scalar, or the sizes of a tensor, available. The earliest offer is kept."""
        if isinstance(known, Expr | Cond):
            if value.type in (ir.INT, ir.BOOL) and self.scalar(known) is None:
                self._scalars[known] = value
        elif isinstance(known, Shape) and known.is_ranked and not known.is_static:
            for dim, size in enumerate(known.sym_sizes):
                if isinstance(size, Expr) and self.dimension(size) is None:
                    self._dimensions[size] = value, dim

    def note_requirement(self, condition: Truth) -> None:
        """A run that gets here has met it, though perhaps in an op that will go."""
        self._survived[condition] = True

    def scalar(self, known: Expr | Cond) -> SSAValue | None:
        value = self._scalars.get(known)
        return value if value is not None and is_live(value) else None

    def dimension(self, size: Expr) -> tuple[SSAValue, int] | None:
        place = self._dimensions.get(size)
        return place if place is not None and is_live(place[0]) else None

    def plan(self, known: Any) -> Plan | None:
        """The cheapest way to compute an int or a bool here, if there is any."""
        self._plans = {}
        try:
            return self._plan(known)
        except Undecided:  # A rearrangement grew too large.
            return None

    def emit(
        self,
        plan: Plan,
        constant: Callable[[Any], SSAValue],
        create: Callable[[str, list[SSAValue], Attribute], SSAValue],
    ) -> SSAValue:
        """Carry out a plan, with these ways to make a constant and an op."""
        if plan.kind is None:
            (given,) = plan.operands
            return given if isinstance(given, SSAValue) else constant(given)
        if plan.computes is not None and (made := self.scalar(plan.computes)):
            return made
        operands = [self.emit(operand, constant, create) for operand in plan.operands]
        value = create(plan.kind, operands, plan.type)
        self.offer(value, plan.computes)
        return value

    def _plan(self, known: Any) -> Plan | None:
        if isinstance(known, int):
            return leaf(known) if INT64[0] <= known <= INT64[1] else None
        if known not in self._plans:
            self._plans[known] = None  # A way that leads back here is none.
            self._plans[known] = self._cheapest(known)
        return self._plans[known]

    def _cheapest(self, known: Expr | Cond) -> Plan | None:
        if value := self.scalar(known):
            return leaf(value)
        if isinstance(known, Cond):
            ways = self._condition(known)
        elif place := self.dimension(known):
            ways = iter([node("aten.size.int", *map(leaf, place))])
        elif (atom := known.atom) is not None:
            ways = iter([self._atom(atom)])
        else:
            ways = self._product(known) if len(known.terms) == 1 else self._sum(known)
        best = min(filter(None, ways), key=lambda plan: plan.cost, default=None)
        return best and best._replace(computes=known)

    def _product(self, term: Expr) -> Iterator[Plan | None]:
        ((atoms, coefficient),) = term.terms.items()
        if coefficient == -1:
            yield node("aten.neg.int", self._plan(-term))
        elif coefficient != 1:
            yield self._times(polynomial({atoms: 1}), coefficient)
        if len(atoms) > 1:
            # Each factor in turn is tried as the last, which only a short product can afford.
            for atom in dict.fromkeys(atoms[::-1] if len(atoms) <= 5 else atoms[-1:]):
                yield self._times(term // atom.expr, atom.expr)

    def _sum(self, size: Expr) -> Iterator[Plan | None]:
        atoms, k = common_factor(size)
        if k > 1:
            yield self._times(size // k, k)
        if atoms:
            yield self._times(size // atoms[-1].expr, atoms[-1].expr)
        terms = size.sorted_terms()[::-1]
        for monomial, c in terms if len(terms) <= 4 else terms[:1]:
            term = polynomial({monomial: abs(c)})
            kind, rest = ("aten.add.int", size - term) if c > 0 else ("aten.sub.int", size + term)
            yield node(kind, self._plan(rest), self._plan(term))

    def _times(self, a: Size, b: Size) -> Plan | None:
        return node("aten.mul.int", self._plan(a), self._plan(b))

    def _atom(self, atom: Atom) -> Plan | None:
        if type(atom) in _BINARY:
            a, b = atom.args
            if isinstance(atom, FloorDiv | Mod) and not self._is_divisor(b):
                return None
            return node(_BINARY[type(atom)], self._exact(a), self._exact(b))
        if isinstance(atom, Wrap):
            return self._plan(atom.args[0])
        if isinstance(atom, Broadcast):
            first, *others = atom.args
            return self._plan(select(first == 1, atom.rebuild(*others), first))
        if isinstance(atom, Ternary):
            test, yes, no = atom.args
            if same(yes, 1) and same(no, 0):
                return node("aten.Int.bool", self._plan(test))
            if same(yes, 0) and same(no, 1):
                return node("aten.Int.bool", self._plan(negate(test)))
            change = yes if test == (no == 0) else yes - no
            chosen = node("aten.mul.int", self._plan(select(test, 1, 0)), self._plan(change))
            return chosen if same(no, 0) else node("aten.add.int", self._plan(no), chosen)
        return None

    def _condition(self, condition: Cond) -> Iterator[Plan | None]:
        opposite = negate(condition)
        if isinstance(opposite, Cond) and (value := self.scalar(opposite)):
            yield node("aten.__not__", leaf(value), type=ir.BOOL)
        if not condition.is_comparison:
            *first, last = condition.args
            parts = self._plan(condition.rebuild(*first)), self._plan(last)
            yield node(f"aten.__{condition.relation}__.bool", *parts, type=ir.BOOL)
            return
        left, relation, right = condition.sides()
        forms = [(left, relation, right)]
        if relation == ">=" and isinstance(right, Expr):
            forms.append((left, ">", right - 1))
        for a, sign, b in forms:
            kind = f"aten.{_COMPARISONS[sign]}.int"
            yield node(kind, self._exact(a), self._exact(b), type=ir.BOOL)

    def _exact(self, size: Size) -> Plan | None:
        """Sums and products may overflow on their way, but not what is divided or compared."""
        fits = same(wrap(size), size) or within(self._facts.interval(size), INT64)
        return self._plan(size) if fits else None

    def _is_divisor(self, size: Size) -> bool:
        nonzero = self._facts.simplify(size != 0)
        if nonzero is True or nonzero in self._survived:
            return True
        with self._facts.scope():
            for condition in list(self._survived)[-8:]:
                self._facts.assume(condition)
            return self._facts.proves(nonzero)
