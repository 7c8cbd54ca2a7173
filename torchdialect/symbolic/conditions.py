"""Statements about sizes. A `Truth` is a plain `bool` whenever it is evident."""

from __future__ import annotations

import re
from typing import Any, Literal, TypeAlias

from torchdialect.symbolic.errors import Undecided
from torchdialect.symbolic.expr import MAX_WEIGHT, Expr, Size, Symbol, polynomial, range_of

Truth: TypeAlias = "bool | Cond"
Relation: TypeAlias = Literal[">=", "==", "!=", "and", "or"]


class Cond:
    """`args[0] >= 0`, `== 0` or `!= 0`; or the `and` or `or` of other conditions.

    Combine with `&`, `|` and `negate`. `bool()` raises, so that a rule cannot guess by accident.
    """

    __slots__ = ("_hash", "args", "key", "relation", "symbols", "weight")

    def __init__(self, relation: Relation, *args: Any) -> None:
        self.relation = relation
        self.args = args
        self.key: tuple[Any, ...] = (relation, *(arg.key for arg in args))
        self.symbols: frozenset[Symbol] = frozenset().union(*(arg.symbols for arg in args))
        self.weight: int = 1 + sum(arg.weight for arg in args)
        if self.weight > MAX_WEIGHT:
            raise Undecided(f"a condition has grown past {MAX_WEIGHT} nodes")
        self._hash = hash((relation, *args))

    @property
    def is_comparison(self) -> bool:
        return self.relation not in ("and", "or")

    def rebuild(self, *args: Any) -> Truth:
        """The same relation on other arguments, simplified."""
        if not self.is_comparison:
            return _join(self.relation, args)
        if self.relation == ">=":
            return nonnegative(args[0])
        return is_zero(args[0]) if self.relation == "==" else negate(is_zero(args[0]))

    def sides(self) -> tuple[Size, str, Size]:
        """A comparison as a person would write it, with no negative symbol: `n`, `<=`, `512`."""
        (size,) = self.args
        terms = size.terms
        left = polynomial({m: c for m, c in terms.items() if c > 0})
        right = polynomial({m: -c for m, c in terms.items() if c < 0})
        if isinstance(left, int):
            return -(size - size.constant), self.relation.replace(">", "<"), size.constant
        if isinstance(right, int):
            return left - left.constant, self.relation, right - left.constant
        return left, self.relation, right

    def __and__(self, other: Truth) -> Truth:
        return all_of(self, other)

    def __or__(self, other: Truth) -> Truth:
        return any_of(self, other)

    __rand__ = __and__
    __ror__ = __or__

    def __bool__(self) -> bool:
        raise Undecided(f"cannot tell whether {self} before the program runs")

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cond) and self._hash == other._hash and self.key == other.key

    def __repr__(self) -> str:
        if self.is_comparison:
            text = " ".join(map(str, self.sides()))
            return re.sub(r"(?<=[\w)])%", " % ", text)  # A `%name` has no operand before it.
        parts = (repr(arg) if arg.is_comparison else f"({arg})" for arg in self.args)
        return f" {self.relation} ".join(parts)


def nonnegative(size: Size) -> Truth:
    low, high = range_of(size)
    if low >= 0 or high < 0:
        return low >= 0
    assert isinstance(size, Expr)
    content = size.content
    # Flooring the constant is exact on integers: 2n - 3 >= 0 is n - 2 >= 0.
    return _comparison(">=", polynomial({m: c // content for m, c in size.terms.items()}))


def is_zero(size: Size) -> Truth:
    if isinstance(size, int):
        return size == 0
    low, high = range_of(size)
    content = size.content
    if low > 0 or high < 0 or size.constant % content:
        return False
    if low == high:
        return True
    if leading_coefficient(size) < 0:
        content = -content
    return _comparison("==", polynomial({m: c // content for m, c in size.terms.items()}))


def leading_coefficient(size: Expr) -> int:
    """That of the term with the youngest atom; its sign tells `e` from `-e`."""
    return size.terms[max(size.terms, key=lambda monomial: monomial[::-1])]


def _comparison(relation: Relation, size: Any) -> Truth:
    """Looks through a choice between constants, so that `int(c) != 0` is `c` again."""
    condition = Cond(relation, size)
    atoms = size.atoms
    cases = atoms[0].cases() if len(atoms) == 1 and atoms[0].chooses_constants else []
    if cases:
        holds = {value: condition.rebuild(size.map_atoms(lambda _: value)) for _, value in cases}  # noqa: B023
        return any_of(*(test for test, value in cases if holds[value]))
    return condition


def negate(truth: Truth) -> Truth:
    if not isinstance(truth, Cond):
        return not truth
    if truth.relation == ">=":
        return nonnegative(-truth.args[0] - 1)
    if truth.is_comparison:
        return Cond("!=" if truth.relation == "==" else "==", *truth.args)
    return _join("or" if truth.relation == "and" else "and", tuple(map(negate, truth.args)))


def all_of(*truths: Truth) -> Truth:
    return _join("and", truths)


def any_of(*truths: Truth) -> Truth:
    return _join("or", truths)


def _join(relation: Relation, truths: tuple[Truth, ...]) -> Truth:
    decisive = relation == "or"
    parts: set[Cond] = set()
    for truth in truths:
        if isinstance(truth, Cond):
            parts.update(truth.args if truth.relation == relation else [truth])
        elif truth == decisive:
            return decisive
    if len(parts) < 2:
        return parts.pop() if parts else not decisive
    if any(part.is_comparison and negate(part) in parts for part in parts):
        return decisive
    return Cond(relation, *sorted(parts, key=lambda part: part.key))
