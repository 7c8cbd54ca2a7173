"""Integers known only at run time, as polynomials in a normal form.

A `Size` is a plain `int` whenever it is constant, so static code never meets an `Expr`.

Polynomials, conditions and quotients share this module because each is made of the others: `<` on
polynomials gives a condition about one, and `//` gives a polynomial in a quotient of two.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from math import gcd, inf
from typing import Any, Literal, TypeAlias, overload

from torchdialect.symbolic import intervals
from torchdialect.symbolic.errors import Undecided
from torchdialect.symbolic.intervals import INT64, Interval

MAX_WEIGHT = 400
MAX_DEPTH = 24
"""An expression with more nodes, or more atoms inside one another, becomes a `Sealed` symbol."""

Size: TypeAlias = "int | Expr"
Monomial: TypeAlias = "tuple[Atom, ...]"
"""Factors in sorted order, a power as repeats. The empty one holds the constant term."""
Truth: TypeAlias = "bool | Cond"
Relation: TypeAlias = Literal[">=", "==", "!=", "and", "or"]
Node: TypeAlias = "Size | Cond"
SortKey: TypeAlias = "tuple[int | str | SortKey, ...]"

_births = count(1)


class Atom:
    """A factor that polynomial arithmetic cannot open: a symbol, a quotient, a minimum, ..."""

    __slots__ = ("_hash", "args", "depth", "key", "range", "symbols", "weight")
    args: tuple[Any, ...]
    """Sizes, but for the test of a `Ternary`."""
    key: SortKey
    """Identifies the atom, and sorts it after the atoms that it is made of."""
    symbols: frozenset[Symbol]
    weight: int
    depth: int
    range: Interval

    def __init__(self, *args: Node) -> None:
        self.args = args
        nodes = [arg for arg in args if not isinstance(arg, int)]
        self.symbols = frozenset().union(*(node.symbols for node in nodes))
        self.weight = 1 + sum(node.weight for node in nodes)
        self.depth = 1 + max(node.depth for node in nodes)
        youngest = max(symbol.key[0] for symbol in self.symbols)
        self.key = (youngest, self.weight, type(self).__name__, tuple(map(sort_key, args)))
        self._hash = hash((type(self).__name__, *(_spread(arg) for arg in args)))
        self.range = self.interval(range_of)

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        """The values that the atom can take, given those of its arguments."""
        raise NotImplementedError

    def rebuild(self, *args: Any) -> Size:
        """The same function of other arguments, simplified. On plain ints it gives the value."""
        raise NotImplementedError

    def with_values(self, values: Mapping[Atom, Size]) -> Size:
        """The atom with those replaced that its arguments hold."""
        return self.rebuild(*(substitute(arg, values) for arg in self.args))

    def cases(self) -> list[tuple[Truth, Size]]:
        """For a piecewise atom, conditions that cover every run, each with the value under it."""
        return []

    @property
    def chooses_constants(self) -> bool:
        """Whether the value in each of the `cases` is a plain int."""
        return False

    @property
    def expr(self) -> Expr:
        return _capped(Expr({(self,): 1}))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Atom) and self._hash == other._hash and self.key == other.key
        )

    def __lt__(self, other: Atom) -> bool:
        return self.key < other.key


class Symbol(Atom):
    """An unknown integer. Symbols are distinct unless they are made with `Symbol.named`."""

    __slots__ = ("_expr", "is_opaque", "is_size", "label", "name", "resolve")

    def __init__(
        self,
        name: str | None = None,
        range: Interval = (0, inf),
        is_size: bool = True,
        resolve: Callable[[], int] | None = None,
    ) -> None:
        self.name = name
        self.label = "?"
        """What messages call a symbol with no name."""
        self.range = range
        self.is_size = is_size
        """Arithmetic on sizes alone is assumed not to overflow; on other integers it wraps."""
        self.is_opaque = False
        """So little is known of where it comes from that a search for a proof would not pay."""
        self.resolve = resolve
        """Gives the exact value, for a symbol that is tied to concrete inputs."""
        self.args, self.weight, self.depth = (), 1, 0
        self._identify(next(_births), "")

    @classmethod
    def named(cls, name: str, range: Interval = (0, inf)) -> Symbol:
        """A size that is the same as every other of this name."""
        symbol = cls(name, range)
        symbol._identify(0, name)
        return symbol

    def _identify(self, birth: int, name: str) -> None:
        self.key = (birth, 0, name)
        self._hash = hash(self.key)
        self.symbols = frozenset([self])
        self._expr = Expr({(self,): 1})

    @property
    def expr(self) -> Expr:
        return self._expr

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        return self.range

    def with_values(self, values: Mapping[Atom, Size]) -> Size:
        return self.expr

    def __repr__(self) -> str:
        return self.name or self.label


class Sealed(Symbol):
    """Stands for an expression, or for a condition as 0 or 1, that has grown too large.

    Nothing is proved from the definition. It is kept so that a program can still compute it.
    """

    __slots__ = ("definition",)

    def __init__(self, definition: Expr | Cond, range: Interval, is_size: bool = False) -> None:
        super().__init__(None, range, is_size)
        self.definition, self.is_opaque = definition, True


class Expr:
    """A symbolic integer. It takes `+ - * // %`, and a comparison gives a `Cond` or a `bool`."""

    __slots__ = ("_hash", "_range", "_symbols", "depth", "terms", "weight")
    __array_ufunc__ = None  # So that a numpy scalar on the left defers to us.

    def __init__(self, terms: dict[Monomial, int]) -> None:
        self.terms = terms
        weight, depth = len(terms), 0
        for monomial in terms:
            for atom in monomial:
                weight += atom.weight
                if atom.depth > depth:
                    depth = atom.depth
        self.weight, self.depth = weight, depth
        self._hash: int | None = None
        self._range: Interval | None = None
        self._symbols: frozenset[Symbol] | None = None

    @property
    def atoms(self) -> list[Atom]:
        """The outermost atoms, oldest first."""
        return sorted({atom for monomial in self.terms for atom in monomial})

    @property
    def atom(self) -> Atom | None:
        """The atom, if the expression is nothing else."""
        if len(self.terms) == 1:
            ((monomial, coefficient),) = self.terms.items()
            if coefficient == 1 and len(monomial) == 1:
                return monomial[0]
        return None

    @property
    def symbols(self) -> frozenset[Symbol]:
        if self._symbols is None:
            self._symbols = frozenset().union(*(a.symbols for m in self.terms for a in m))
        return self._symbols

    @property
    def constant(self) -> int:
        return self.terms.get((), 0)

    @property
    def content(self) -> int:
        """The greatest common divisor of the coefficients, the constant term aside."""
        return gcd(*(c for monomial, c in self.terms.items() if monomial))

    def sorted_terms(self) -> list[tuple[Monomial, int]]:
        """Highest degree first, the constant last."""
        return sorted(self.terms.items(), key=lambda term: (-len(term[0]), term[0]))

    @property
    def key(self) -> SortKey:
        return tuple((tuple(a.key for a in m), c) for m, c in self.sorted_terms())

    def interval(self, of_atom: Callable[[Atom], Interval]) -> Interval:
        low: float = 0
        high: float = 0
        for monomial, coefficient in self.terms.items():
            term: Interval = (coefficient, coefficient)
            for atom in monomial:
                term = intervals.multiply(term, of_atom(atom))
            low, high = low + term[0], high + term[1]
        return low, high

    def map_atoms(self, image: Callable[[Atom], Size]) -> Size:
        """The polynomial with each outermost atom replaced."""
        images = {atom: image(atom) for monomial in self.terms for atom in monomial}
        if all(isinstance(new, Expr) and new.atom is old for old, new in images.items()):
            return self
        if (alone := self.atom) is not None:
            return images[alone]
        return total(c * product(images[atom] for atom in m) for m, c in self.terms.items())

    def __add__(self, other: Size) -> Size:
        if isinstance(other, int) and not other:
            return self
        return total((self, other)) if isinstance(other, int | Expr) else NotImplemented

    __radd__ = __add__

    def __neg__(self) -> Expr:
        return Expr({monomial: -c for monomial, c in self.terms.items()})

    def __sub__(self, other: Size) -> Size:
        return self + -other

    def __rsub__(self, other: Size) -> Size:
        return -self + other

    def __mul__(self, other: Size) -> Size:
        if isinstance(other, int):
            if other == 1:
                return self
            return Expr({m: c * other for m, c in self.terms.items()}) if other else 0
        if not isinstance(other, Expr):
            return NotImplemented
        if len(self.terms) * len(other.terms) > MAX_WEIGHT:  # Not worth multiplying out.
            return _sealed(self) * _sealed(other)
        terms: dict[Monomial, int] = {}
        for left, a in self.terms.items():
            for right, b in other.terms.items():
                monomial = tuple(sorted(left + right))
                terms[monomial] = terms.get(monomial, 0) + a * b
        return polynomial(terms)

    __rmul__ = __mul__

    def __floordiv__(self, other: Size) -> Size:
        return floordiv(self, _integer(other))

    def __rfloordiv__(self, other: Size) -> Size:
        return floordiv(_integer(other), self)

    def __mod__(self, other: Size) -> Size:
        return mod(self, _integer(other))

    def __rmod__(self, other: Size) -> Size:
        return mod(_integer(other), self)

    def __eq__(self, other: object) -> Truth:  # type: ignore[override]
        if other is None or isinstance(other, str | Atom | tuple | list):
            return False
        return same(self, other) or is_zero(self - _integer(other))

    def __ne__(self, other: object) -> Truth:  # type: ignore[override]
        return negate(self == other)

    def __ge__(self, other: Size) -> Truth:
        return nonnegative(self - _integer(other))

    def __gt__(self, other: Size) -> Truth:
        return nonnegative(self - _integer(other) - 1)

    def __le__(self, other: Size) -> Truth:
        return nonnegative(_integer(other) - self)

    def __lt__(self, other: Size) -> Truth:
        return nonnegative(_integer(other) - self - 1)

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset([(m, _spread(c)) for m, c in self.terms.items()]))
        return self._hash

    def __deepcopy__(self, memo: object) -> Expr:
        return self  # A copy of a symbol would be another symbol.

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __index__(self) -> int:
        """The exact value. Only a size that is tied to concrete inputs has one."""
        values: dict[Atom, Size] = {}
        for symbol in self.symbols:
            if symbol.resolve is None:
                raise Undecided(f"{self} is not known before the program runs")
            values[symbol] = symbol.resolve()
        return int(substitute(self, values))

    def __repr__(self) -> str:
        symbol, text = self.atom, ""
        if isinstance(symbol, Symbol) and symbol.is_size and repr(symbol) == "?":
            return "?" if symbol.range[1] == inf else f"<={symbol.range[1]}"
        for monomial, c in sorted(self.sorted_terms(), key=lambda term: term[1] < 0):
            alone = len(monomial) == 1 and (c == 1 or (c == -1 and text))
            factors = [repr(a) if alone else _as_factor(a) for a in monomial]
            if abs(c) != 1 or not monomial:
                factors.insert(0, str(abs(c)))
            text += ("-" if c < 0 else "+" if text else "") + "*".join(factors)
        return text


def _as_factor(atom: Atom) -> str:
    return f"({atom})" if isinstance(atom, Quotient) else repr(atom)


def _integer(value: object) -> Size:
    if isinstance(value, int | Expr):
        return value
    raise Undecided(f"a symbolic integer cannot be combined with {value!r}")


def _spread(arg: object) -> int:
    """A hash with no regular collisions, since a dict would go on to ask an undecided `==`."""
    if not isinstance(arg, int):
        return hash(arg)
    # hash(-1) is hash(-2), and an int hashes modulo 2**61 - 1.
    return 2 * arg if abs(arg) < 2**58 else hash(hex(arg))


def polynomial(terms: Mapping[Monomial, int]) -> Size:
    kept = {monomial: c for monomial, c in terms.items() if c}
    return _capped(Expr(kept)) if len(kept) > (() in kept) else kept.get((), 0)


def _capped(size: Expr) -> Expr:
    return _sealed(size) if size.weight > MAX_WEIGHT or size.depth > MAX_DEPTH else size


def _sealed(size: Expr) -> Expr:
    low, high = range_of(size)
    is_size = low >= 0 and all(symbol.is_size for symbol in size.symbols)
    is_modest = all(abs(c) <= 2**40 for c in size.terms.values())
    return Sealed(size, (low, high), is_size and is_modest).expr


def terms_of(size: Size) -> dict[Monomial, int]:
    return size.terms if isinstance(size, Expr) else {(): size} if size else {}


def total(sizes: Iterable[Size]) -> Size:
    terms: dict[Monomial, int] = {}
    for size in sizes:
        for monomial, c in terms_of(size).items():
            terms[monomial] = terms.get(monomial, 0) + c
    return polynomial(terms)


def product(sizes: Iterable[Size]) -> Size:
    result: Size = 1
    for size in sizes:
        result = result * size
    return result


def same(a: object, b: object) -> bool:
    """Whether two sizes are written alike. Unlike `==` it never raises, and proves nothing else."""
    if isinstance(a, Expr):
        return a is b or (isinstance(b, Expr) and a.terms == b.terms)
    return isinstance(b, int) and a == b


def sort_key(node: Node) -> SortKey:
    return (((), node),) if isinstance(node, int) else node.key


def symbols_of(size: Size) -> list[Symbol]:
    """Oldest first."""
    return sorted(size.symbols) if isinstance(size, Expr) else []


def is_opaque(node: Node) -> bool:
    return not isinstance(node, int) and any(symbol.is_opaque for symbol in node.symbols)


def atom_of(size: Size) -> Atom | None:
    """The atom, if the size is nothing else."""
    return size.atom if isinstance(size, Expr) else None


def weight_of(node: Node) -> int:
    return 1 if isinstance(node, int) else node.weight


def range_of(size: Size) -> Interval:
    """The values that a size can take, going by its symbols alone."""
    if isinstance(size, int):
        return size, size
    if size._range is None:
        size._range = size.interval(lambda atom: atom.range)
    return size._range


@overload
def substitute(node: bool, values: Mapping[Atom, Size]) -> bool: ...
@overload
def substitute(node: Size, values: Mapping[Atom, Size]) -> Size: ...
@overload
def substitute(node: Cond, values: Mapping[Atom, Size]) -> Truth: ...
def substitute(node: Node, values: Mapping[Atom, Size]) -> Node:
    """A size or a condition with atoms replaced, at any depth."""
    if isinstance(node, int):
        return node
    if isinstance(node, Cond):
        return node.rebuild(*(substitute(arg, values) for arg in node.args))

    def image(atom: Atom) -> Size:
        return values[atom] if atom in values else atom.with_values(values)

    return node.map_atoms(image)


# Statements about sizes. A `Truth` is a plain `bool` whenever it is evident.


class Cond:
    """`args[0] >= 0`, `== 0` or `!= 0`; or the `and` or `or` of other conditions.

    Combine with `&`, `|` and `negate`. `bool()` raises, so that a rule cannot guess by accident.
    """

    __slots__ = ("_hash", "args", "depth", "key", "relation", "symbols", "weight")

    def __init__(self, relation: Relation, *args: Expr | Cond) -> None:
        self.relation = relation
        self.args: tuple[Any, ...] = args  # Which of the two, `relation` tells.
        self.key: SortKey = (relation, *(arg.key for arg in args))
        self.symbols: frozenset[Symbol] = frozenset().union(*(arg.symbols for arg in args))
        self.weight: int = 1 + sum(arg.weight for arg in args)
        self.depth: int = max(arg.depth for arg in args)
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
    reduced = polynomial({m: c // content for m, c in size.terms.items()})
    if isinstance(atom := atom_of(reduced), Mod) and isinstance(d := atom.args[1], int):
        n = atom.args[0]  # 4 divides `3*n` just if it divides `n`.
        if not n.constant and n.content > 1 and gcd(n.content, d) == 1:
            return is_zero(mod(n // n.content, d))
    return _comparison("==", reduced)


def leading_coefficient(size: Expr) -> int:
    """That of the term with the youngest atom; its sign tells `e` from `-e`."""
    return size.terms[max(size.terms, key=lambda monomial: monomial[::-1])]


def _comparison(relation: Relation, size: Size) -> Truth:
    """Looks through a choice between constants, so that `int(c) != 0` is `c` again."""
    assert isinstance(size, Expr)
    condition = Cond(relation, size)
    atoms = size.atoms
    cases = atoms[0].cases() if len(atoms) == 1 and atoms[0].chooses_constants else []
    if not cases:
        return condition

    def holds_at(value: Size) -> Truth:
        return condition.rebuild(size.map_atoms(lambda _: value))

    return any_of(*(test for test, value in cases if holds_at(value)))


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
    joined = Cond(relation, *sorted(parts, key=lambda part: part.key))
    return joined if joined.weight <= MAX_WEIGHT else sealed_truth(joined)


def sealed_truth(condition: Cond) -> Cond:
    return Cond("!=", Sealed(condition, (0, 1)).expr)


# Floor division and its remainder. An identity may assume that the divisor is not 0: a run with a
# zero divisor has failed.


class Quotient(Atom):
    """An atom of a dividend and a divisor."""

    __slots__ = ()
    sign = ""

    def __init__(self, n: Size, d: Size) -> None:
        # As when -2**63 is negated, or two divisors are merged: no op could compute it.
        if isinstance(d, int) and d > INT64[1]:
            raise Undecided("a divisor does not fit 64 bits")
        super().__init__(n, d)

    def __repr__(self) -> str:
        return self.sign.join(map(_grouped, self.args))


class FloorDiv(Quotient):
    __slots__ = ()
    sign = "//"

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        return intervals.floordiv(of(self.args[0]), of(self.args[1]))

    def rebuild(self, *args: Size) -> Size:
        return floordiv(*args)


class Mod(Quotient):
    """The remainder with the divisor's sign."""

    __slots__ = ()
    sign = "%"

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        (least, most), (low, high) = map(of, self.args)
        if least >= 0 and low >= 0:
            return 0, max(min(most, high - 1), 0)
        return min(low + 1, 0), max(high - 1, 0)

    def rebuild(self, *args: Size) -> Size:
        return mod(*args)


def _grouped(size: Size) -> str:
    bare = size >= 0 if isinstance(size, int) else isinstance(size.atom, Symbol)
    return str(size) if bare else f"({size})"


def floordiv(n: Size, d: Size) -> Size:
    if isinstance(n, int) and isinstance(d, int):
        return n // d
    if isinstance(d, int) and d < 0:
        return floordiv(-n, -d)
    whole, rest = _divide(n, d)
    if isinstance(d, int) and isinstance(rest, int):
        return whole + rest // d
    if _is_own_remainder(rest, d):
        return whole
    factor, rest, smaller = _cancel(rest, d)
    if factor is not None:
        return whole + floordiv(rest, smaller)
    if isinstance(d, int) and isinstance(rest, Expr):
        return whole + _by_constant(rest, d)
    return whole + FloorDiv(rest, d).expr


def _by_constant(n: Expr, d: int) -> Size:
    common = gcd(n.content, d)
    if common > 1:  # (2x + 1) // 4 is x // 2
        return floordiv(polynomial({m: c // common for m, c in n.terms.items()}), d // common)
    if all(c < 0 for monomial, c in n.terms.items() if monomial):  # -x // 4 is -((x + 3) // 4)
        return -floordiv(d - 1 - n, d)
    for atom in n.atoms:  # (x // a + y) // d is (x + a*y) // (a*d)
        if isinstance(atom, FloorDiv) and isinstance(a := atom.args[1], int):
            others = n - atom.expr
            if all(atom not in monomial for monomial in terms_of(others)):
                return floordiv(atom.args[0] + a * others, a * d)
    return FloorDiv(n, d).expr


def mod(n: Size, d: Size) -> Size:
    if isinstance(n, int) and isinstance(d, int):
        return n % d
    if isinstance(d, int) and d < 0:
        return -mod(-n, -d)
    _, rest = _divide(n, d)
    if isinstance(d, int) and isinstance(rest, int):
        return rest % d
    if isinstance(d, int):
        rest = polynomial({m: c % d if c > d else c for m, c in terms_of(rest).items()})
    if _is_own_remainder(rest, d):
        return rest
    factor, rest, smaller = _cancel(rest, d)
    if factor is not None:
        return factor * mod(rest, smaller)
    if isinstance(rest, Expr) and any(_is_mod_multiple(atom, d) for atom in rest.atoms):
        # (y - x % (k*d)) % d is (y - x) % d
        return mod(rest.map_atoms(lambda a: a.args[0] if _is_mod_multiple(a, d) else a.expr), d)
    return Mod(rest, d).expr


def _is_mod_multiple(atom: Atom, d: Size) -> bool:
    return isinstance(atom, Mod) and not terms_of(_divide(atom.args[1], d)[1])


def as_quotient(atom: Atom) -> Size:
    """A remainder written with the quotient, so that it may cancel against one."""
    if isinstance(atom, Mod):
        n, d = atom.args
        return n - d * (n // d)
    return atom.expr


def _is_own_remainder(n: Size, d: Size) -> bool:
    low, high = range_of(n)
    return low == high == 0 or (low >= 0 and high < range_of(d)[0])


def without(monomial: Monomial, factors: Monomial) -> Monomial | None:
    """The monomial divided by another, or None if that does not go."""
    rest = list(monomial)
    for atom in factors:
        if atom not in rest:
            return None
        rest.remove(atom)
    return tuple(rest)


def _divide(n: Size, d: Size) -> tuple[Size, Size]:
    """`whole` and `rest` with `n == whole * d + rest`, taking out what divides exactly."""
    divisor = terms_of(d)
    if not divisor:
        raise ZeroDivisionError("integer division by zero")
    if len(divisor) > 1:
        exact = _long_division(n, d)
        return (0, n) if exact is None else (exact, 0)
    ((factors, k),) = divisor.items()
    whole: dict[Monomial, int] = {}
    for monomial, c in terms_of(n).items():
        cofactor = without(monomial, factors)
        if cofactor is not None and (c % k == 0 or not monomial):
            whole[cofactor] = c // k
    quotient = polynomial(whole)
    return quotient, n - quotient * d


def _long_division(n: Size, d: Size) -> Size | None:
    factors, k = _leading_term(d)
    quotient: Size = 0
    while terms_of(n):
        monomial, c = _leading_term(n)
        cofactor = without(monomial, factors)
        if cofactor is None or c % k:
            return None
        step = polynomial({cofactor: c // k})
        quotient, n = quotient + step, n - step * d
    return quotient


def _leading_term(size: Size) -> tuple[Monomial, int]:
    return max(terms_of(size).items(), key=lambda term: (len(term[0]), term[0][::-1]))


def common_factor(*sizes: Size) -> tuple[Monomial, int]:
    """The atoms and the number that divide every term."""
    terms = [term for size in sizes for term in terms_of(size).items()]
    shared = min((monomial for monomial, _ in terms), key=len)
    for monomial, _ in terms:
        if shared and monomial is not shared:
            shared = tuple((Counter(shared) & Counter(monomial)).elements())
    return shared, gcd(*(c for _, c in terms))


def _cancel(n: Size, d: Size) -> tuple[Size | None, Size, Size]:
    """The common factor of a fraction, if it has one, and the fraction without it."""
    atoms, k = common_factor(n, d)
    if not atoms and k == 1:
        return None, n, d
    factor = polynomial({atoms: k})
    return factor, _divide(n, factor)[0], _divide(d, factor)[0]
