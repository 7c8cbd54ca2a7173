"""Integers known only at run time, as polynomials in a normal form.

A `Size` is a plain `int` whenever it is constant, so static code never meets an `Expr`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import count
from math import gcd, inf
from typing import TYPE_CHECKING, Any, TypeAlias

from torchdialect.symbolic import intervals
from torchdialect.symbolic.errors import Undecided
from torchdialect.symbolic.intervals import Interval

if TYPE_CHECKING:
    from torchdialect.symbolic.conditions import Truth

MAX_WEIGHT = 1000
"""The most nodes in one expression. Building a larger one raises `Undecided`."""

Size: TypeAlias = "int | Expr"
Monomial: TypeAlias = "tuple[Atom, ...]"
"""Factors in sorted order, a power as repeats. The empty one holds the constant term."""

_births = count(1)


class Atom:
    """A factor that polynomial arithmetic cannot open: a symbol, a quotient, a minimum, ..."""

    __slots__ = ("_hash", "args", "key", "range", "symbols", "weight")
    args: tuple[Any, ...]
    key: tuple[Any, ...]
    """Identifies the atom, and sorts it after the atoms that it is made of."""
    symbols: frozenset[Symbol]
    weight: int
    range: Interval

    def __init__(self, *args: Any) -> None:
        self.args = args
        nodes = [arg for arg in args if not isinstance(arg, int)]
        self.symbols = frozenset().union(*(node.symbols for node in nodes))
        self.weight = 1 + sum(node.weight for node in nodes)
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

    def cases(self) -> list[tuple[Truth, Size]]:
        """For a piecewise atom, conditions that cover every run, each with the value under it."""
        return []

    @property
    def chooses_constants(self) -> bool:
        """Whether the value in each of the `cases` is a plain int."""
        return False

    @property
    def expr(self) -> Expr:
        return Expr({(self,): 1})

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

    __slots__ = ("is_size", "label", "name", "resolve")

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
        self.resolve = resolve
        """Gives the exact value, for a symbol that is tied to concrete inputs."""
        self.args, self.weight = (), 1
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

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        return self.range

    def __repr__(self) -> str:
        return self.name or self.label


class Expr:
    """A symbolic integer. It takes `+ - * // %`, and a comparison gives a `Cond` or a `bool`."""

    __slots__ = ("_hash", "_range", "_symbols", "terms", "weight")
    __array_ufunc__ = None  # So that a numpy scalar on the left defers to us.

    def __init__(self, terms: dict[Monomial, int]) -> None:
        self.terms = terms
        weight = len(terms)
        for monomial in terms:
            for atom in monomial:
                weight += atom.weight
        self.weight = weight
        if weight > MAX_WEIGHT:
            raise Undecided(f"a size expression has grown past {MAX_WEIGHT} nodes")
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
    def key(self) -> tuple[Any, ...]:
        return tuple((tuple(a.key for a in m), c) for m, c in self.sorted_terms())

    def interval(self, of_atom: Callable[[Atom], Interval]) -> Interval:
        total: Interval = (0, 0)
        for monomial, coefficient in self.terms.items():
            term: Interval = (coefficient, coefficient)
            for atom in monomial:
                term = intervals.multiply(term, of_atom(atom))
            total = intervals.add(total, term)
        return total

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
        terms: dict[Monomial, int] = {}
        for left, a in self.terms.items():
            for right, b in other.terms.items():
                monomial = tuple(sorted(left + right))
                terms[monomial] = terms.get(monomial, 0) + a * b
        return polynomial(terms)

    __rmul__ = __mul__

    def __floordiv__(self, other: Size) -> Size:
        return division.floordiv(self, _integer(other))

    def __rfloordiv__(self, other: Size) -> Size:
        return division.floordiv(_integer(other), self)

    def __mod__(self, other: Size) -> Size:
        return division.mod(self, _integer(other))

    def __rmod__(self, other: Size) -> Size:
        return division.mod(_integer(other), self)

    def __eq__(self, other: object) -> Truth:  # type: ignore[override]
        if other is None or isinstance(other, str | Atom | tuple | list):
            return False
        return same(self, other) or conditions.is_zero(self - _integer(other))

    def __ne__(self, other: object) -> Truth:  # type: ignore[override]
        return conditions.negate(self == other)

    def __ge__(self, other: Size) -> Truth:
        return conditions.nonnegative(self - _integer(other))

    def __gt__(self, other: Size) -> Truth:
        return conditions.nonnegative(self - _integer(other) - 1)

    def __le__(self, other: Size) -> Truth:
        return conditions.nonnegative(_integer(other) - self)

    def __lt__(self, other: Size) -> Truth:
        return conditions.nonnegative(_integer(other) - self - 1)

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
    return f"({atom})" if isinstance(atom, division.Quotient) else repr(atom)


def _integer(value: Any) -> Size:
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
    return Expr(kept) if len(kept) > (() in kept) else kept.get((), 0)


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


def sort_key(node: Any) -> tuple[Any, ...]:
    return (((), node),) if isinstance(node, int) else node.key


def symbols_of(size: Size) -> list[Symbol]:
    """Oldest first."""
    return sorted(size.symbols) if isinstance(size, Expr) else []


def atom_of(size: Size) -> Atom | None:
    """The atom, if the size is nothing else."""
    return size.atom if isinstance(size, Expr) else None


def weight_of(node: Any) -> int:
    return 1 if isinstance(node, int) else node.weight


def range_of(size: Size) -> Interval:
    """The values that a size can take, going by its symbols alone."""
    if isinstance(size, int):
        return size, size
    if size._range is None:
        size._range = size.interval(lambda atom: atom.range)
    return size._range


def substitute(node: Any, values: Mapping[Atom, Size]) -> Any:
    """A size or a condition with atoms replaced, at any depth."""
    if isinstance(node, int):
        return node
    if isinstance(node, conditions.Cond):
        return node.rebuild(*(substitute(arg, values) for arg in node.args))

    def image(atom: Atom) -> Size:
        if atom in values:
            return values[atom]
        if not atom.args:
            return atom.expr
        if isinstance(atom, piecewise.Select):  # The side not taken may divide by zero.
            test = substitute(atom.args[0], values)
            if isinstance(test, bool):
                return substitute(atom.args[2 - test], values)
        return atom.rebuild(*(substitute(arg, values) for arg in atom.args))

    return node.map_atoms(image)


# These modules build on the classes above, and the operators above on them.
from torchdialect.symbolic import conditions, division, piecewise  # noqa: E402
