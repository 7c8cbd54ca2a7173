"""Answering questions about sizes from the facts on record. `facts.py` does the recording.

Equalities are kept as rewrite rules, so equal sizes get the same *canonical* form. That `n` is a
multiple of 4 is the rule `n -> 4*(n//4)`, which leaves the rest to polynomial arithmetic;
`simplify` turns that back into `n` at the end.
"""

from __future__ import annotations

from contextlib import suppress
from typing import TypeVar, cast, overload

from torchdialect.symbolic import intervals
from torchdialect.symbolic.bounds import Bounds, replace
from torchdialect.symbolic.budget import MAX_SYMBOLS
from torchdialect.symbolic.errors import Undecided
from torchdialect.symbolic.expr import (
    Atom,
    Cond,
    Expr,
    FloorDiv,
    Mod,
    Monomial,
    Node,
    Quotient,
    Sealed,
    Size,
    Symbol,
    Truth,
    as_quotient,
    common_factor,
    negate,
    polynomial,
    same,
    terms_of,
    total,
    weight_of,
    without,
)
from torchdialect.symbolic.intervals import INT64, Interval
from torchdialect.symbolic.piecewise import Broadcast, Max, Min, Ternary, as_excess
from torchdialect.symbolic.strides import join_strides
from torchdialect.symbolic.wrapping import Wrap

T = TypeVar("T")

# These bound the work on one question; past them the answer is "not proved".
_MAX_NESTED_CASES = 2
_MAX_CASE_WEIGHT = 80
_MAX_CASE_DEPTH = 3
_MAX_REWRITES = 16


class Prover(Bounds):
    def __init__(self) -> None:
        super().__init__()
        self._rules: dict[Atom, Size] = {}
        self._product_rules: dict[Atom, tuple[tuple[Monomial, Size], ...]] = {}
        """By the youngest factor."""
        self._exact: dict[Atom, tuple[int, Size, Size]] = {}
        """Quotients with no remainder: when each was found so, its dividend and its divisor."""
        self._known: dict[Cond, bool] = {}
        self._nesting = 0

    def assume(self, truth: Truth) -> bool:
        raise NotImplementedError

    def proves(self, truth: Truth) -> bool:
        """Whether it holds in every run that gets here. False means refuted or unknown."""
        return self.decide(truth) is True

    def decide(self, truth: Truth) -> bool | None:
        """True if proved, False if refuted, and otherwise None."""
        if not isinstance(truth, Cond):
            return bool(truth)
        answer = self._known[truth] if truth in self._known else self._canonical(truth)
        return None if isinstance(answer, Cond) else answer

    def simplify(self, node: T) -> T:
        """The plainest form of a size or a condition; anything else is returned as it is."""
        if not isinstance(node, Expr | Cond):
            return node
        if isinstance(node, Cond) and node in self._known:
            return self._known[node]  # type: ignore[return-value]
        cache, key = self.version.cache, ("simplify", node)
        if key not in cache:
            try:
                plain = self._tidy(self._canonical(cast(Node, node)))
            except (Undecided, ZeroDivisionError):
                plain = node
            new = () if isinstance(plain, int) else plain.symbols - node.symbols
            cache[key] = node if any(isinstance(symbol, Sealed) for symbol in new) else plain
        return cache[key]

    def interval(self, size: Size) -> Interval:
        """Bounds on a size, with an infinite float for an open end."""
        return intervals.meet(self._interval(size), self._interval(self._canonical(size)))

    # Canonical forms

    @overload
    def _canonical(self, node: bool) -> bool: ...
    @overload
    def _canonical(self, node: Size) -> Size: ...
    @overload
    def _canonical(self, node: Cond) -> Truth: ...
    def _canonical(self, node: Node) -> Node:
        if isinstance(node, int):
            return node
        # An answer found with fewer case splits to spare may be weaker.
        cache, key = self.version.cache, (self._nesting, node)
        if key not in cache:
            with self.budget.open(node), suppress(Undecided, ZeroDivisionError):
                if self.budget.is_used_up:
                    return node
                self.budget.spent += node.weight
                cache[key] = node  # A question that leads back to itself stays open.
                cache[key] = self._truth(node) if isinstance(node, Cond) else self._size(node)
        return cache[key]

    def _size(self, size: Expr) -> Size:
        result = self._apply_product_rules(size.map_atoms(self._atom))
        if isinstance(result, int) or len(result.terms) < 2:
            return result
        if (joined := join_strides(result)) is not result:
            return self._canonical(joined)
        # 4*(n//4) + n%4 is n, and so is min(n,2) + max(n-2,0).
        for kinds, spell_out in ((Mod, as_quotient), ((Min, Max), as_excess)):
            if any(isinstance(atom, kinds) for atom in result.atoms):
                opened = result.map_atoms(spell_out)
                if weight_of(opened) < result.weight:
                    return self._canonical(opened)
        return result

    def _atom(self, atom: Atom) -> Size:
        is_open = atom.args and atom not in self._exact
        if is_open:
            rebuilt = atom.rebuild(*map(self._canonical, atom.args))
            if not (isinstance(rebuilt, Expr) and rebuilt.atom == atom):
                return self._canonical(rebuilt)
        if atom in self._rules:
            return self._canonical(self._solved(self._rules[atom]))
        if is_open and (resolved := self._resolve(atom)) is not None:
            return resolved
        low, high = self._atom_interval(atom)
        return int(low) if low == high else atom.expr

    def _solved(self, size: Size) -> Size:
        """With its solved symbols replaced. A loop, since a chain of equalities may be long."""
        while isinstance(size, Expr) and not self.budget.is_used_up:
            self.budget.spent += size.weight
            before, size = size, size.map_atoms(self._solution)
            if size is before:
                break
        return size

    def _solution(self, atom: Atom) -> Size:
        return self._rules[atom] if isinstance(atom, Symbol) and atom in self._rules else atom.expr

    def _resolve(self, atom: Atom) -> Size | None:
        """What an atom with canonical arguments comes to, if the facts decide it."""
        if isinstance(atom, Wrap):
            return atom.args[0] if intervals.within(self._interval(atom.args[0]), INT64) else None
        if isinstance(atom, FloorDiv) and (plain := self._unless_empty(atom)) is not None:
            return plain
        if isinstance(atom, Quotient):
            n, d = atom.args
            if self._nonnegative(n) and self._nonnegative(d - n - 1):
                return n if isinstance(atom, Mod) else 0
            low, high = self._atom_interval(FloorDiv(n, d))
            if isinstance(atom, Mod) and low == high:
                return n - d * int(low)
        if isinstance(atom, Ternary) and not self._nesting:
            test, yes, no = atom.args
            if self._holds_given(test, yes == no):
                return no
            if self._holds_given(negate(test), yes == no):
                return yes
        elif isinstance(atom, Broadcast) and not atom.is_related:
            return next((size for size in atom.args if not self._may_be_one(size)), None)
        elif isinstance(atom, Min | Max | Broadcast) and self.budget.allows_search:
            return next((value for test, value in atom.cases() if self.proves(test)), None)
        return None

    def _unless_empty(self, quotient: FloorDiv) -> Size | None:
        """`b*x // d` is `b*y` if it is so for all `b` but 0, where a view proves nothing of `d`."""
        n, d = quotient.args
        if self._nesting or isinstance(n, int) or isinstance(d, int):
            return None
        factors = tuple(atom for atom in common_factor(n)[0] if not atom.symbols & d.symbols)
        if not any(fact.relation == "==" for atom in factors for fact in self._related(atom)):
            return None
        factor = polynomial({factors: 1})
        with self.scope():
            self._nesting += 1
            try:
                is_possible = self.assume(d != 0) and self.assume(factor != 0)
                plain = self._canonical(quotient.expr) if is_possible else quotient.expr
            finally:
                self._nesting -= 1
        has_no_new_atom = isinstance(plain, int) or set(plain.atoms) <= set(n.atoms)
        return self._canonical(plain) if has_no_new_atom and same(plain % factor, 0) else None

    def _may_be_one(self, size: Size) -> bool:
        """A look-up for a canonical size, with no search."""
        low, high = self._interval(size)
        return low <= 1 <= high and self._known.get(size == 1, True)  # type: ignore[arg-type]

    def _apply_product_rules(self, size: Size) -> Size:
        for _ in range(_MAX_REWRITES if self._product_rules else 0):
            rewritten = total(self._rewrite_term(m, c) for m, c in terms_of(size).items())
            if same(rewritten, size):
                break
            size = rewritten
        return size

    def _rewrite_term(self, monomial: Monomial, coefficient: int) -> Size:
        for atom in monomial:
            for factors, value in self._product_rules.get(atom, ()):
                if (rest := without(monomial, factors)) is not None:
                    image = value.map_atoms(self._atom) if isinstance(value, Expr) else value
                    return polynomial({rest: coefficient}) * image
        return polynomial({monomial: coefficient})

    @overload
    def _tidy(self, node: Size) -> Size: ...
    @overload
    def _tidy(self, node: Cond) -> Truth: ...
    def _tidy(self, node: Node) -> Node:
        """Write `4*(n//4)` as `n` again."""
        if isinstance(node, int) or not self._exact:
            return node
        if isinstance(node, Cond):
            return node.rebuild(*map(self._tidy, node.args))
        done: set[Atom] = set()
        while isinstance(node, Expr):
            quotients = [a for a in node.atoms if a in self._exact and a not in done]
            if not quotients:
                return node.map_atoms(self._tidy_atom)
            latest = max(quotients, key=lambda atom: self._exact[atom][0])
            done.add(latest)
            _, n, d = self._exact[latest]
            node = total(_multiply_back(m, c, latest, n, d) for m, c in node.terms.items())
        return node

    def _tidy_atom(self, atom: Atom) -> Size:
        if atom.args and atom not in self._exact:
            return atom.rebuild(*map(self._tidy, atom.args))
        return atom.expr

    # Comparisons

    def _truth(self, condition: Cond) -> Truth:
        truth = condition.rebuild(*map(self._canonical, condition.args))
        if not isinstance(truth, Cond):
            return truth
        if truth.is_comparison and (smaller := self._cancel(truth.args[0])) is not None:
            return self._canonical(truth.rebuild(smaller))
        if truth in self._known:
            return self._known[truth]
        answer = self._compare(truth) if truth.is_comparison else None
        if answer is None and condition.is_comparison and self._product_rules:
            answer = self._compare(condition)  # A rule may have hidden the factors of a product.
        if answer is None and self._may_split(truth):
            answer = self._by_cases(truth)
        return truth if answer is None else answer

    def _cancel(self, size: Expr) -> Size | None:
        """The size without its positive factors, which do not bear on its sign, if it has any."""
        if () in size.terms or size.atom is not None:
            return None
        positive = tuple(a for a in common_factor(size)[0] if self._atom_interval(a)[0] > 0)
        return size // polynomial({positive: 1}) if positive else None

    def _compare(self, condition: Cond) -> bool | None:
        (size,) = condition.args
        if self._interval_says_all(size):
            self.budget.spent += size.weight
            low, high = self._interval(size)
            if low < 0 <= high or (low == 0 < high and condition.relation != ">="):
                return None
        if self._nonnegative(-size - 1):
            return condition.relation == "!="
        if not self._nonnegative(size):
            return None
        if condition.relation == ">=":
            return True
        if self._nonnegative(size - 1):
            return condition.relation == "!="
        return condition.relation == "==" if self._nonnegative(-size) else None

    def _by_cases(self, condition: Cond) -> bool | None:
        if not condition.is_comparison:
            # `a or b` holds if `b` does wherever `a` fails, and `a and b` fails likewise.
            either = condition if condition.relation == "or" else negate(condition)
            if not isinstance(either, Cond) or either.relation != "or":
                return None
            if any(self._escapes(symbol, either) for symbol in either.symbols):
                return None
            first, *others = either.args
            holds = self._holds_given(negate(first), either.rebuild(*others))
            return condition.relation == "or" if holds else None
        (size,) = condition.args
        for atom in size.atoms[::-1]:
            if cases := atom.cases():
                answers = set()
                for test, value in cases:
                    claim = condition.rebuild(replace(size, atom, value))
                    if isinstance(claim, Cond) or claim not in answers:
                        answers |= self._answers(test, claim)
                    if None in answers or len(answers) > 1:
                        return None
                return answers.pop() if answers else None
        return None

    def _escapes(self, symbol: Symbol, either: Cond) -> bool:
        """Whether it is free to take a value at which none of these equalities holds."""
        low, high = self._atom_interval(symbol)
        return (
            high - low >= len(either.args)
            and not self._mentions.get(symbol)
            and all(
                each.relation == "==" and (symbol,) in each.args[0].terms and each.depth == 0
                for each in either.args
            )
        )

    def _answers(self, given: Truth, question: Truth) -> set[bool | None]:
        """`decide(question)` where `given` holds, as a set that is empty if it never does."""
        if not isinstance(given, Cond):
            return {self.decide(question)} if given else set()
        with self.budget.open(given), self.scope():
            if not self._may_split(given, question):
                return {None if isinstance(question, Cond) else question}
            self._nesting += 1
            try:
                return {self.decide(question)} if self.assume(given) else set()
            finally:
                self._nesting -= 1

    def _may_split(self, *truths: Truth) -> bool:
        conditions = [each for each in truths if isinstance(each, Cond)]
        symbols = {symbol for each in conditions for symbol in each.symbols}
        return (
            self._nesting < _MAX_NESTED_CASES
            and self.budget.allows_search
            and sum(each.weight for each in conditions) <= _MAX_CASE_WEIGHT
            and all(each.depth <= _MAX_CASE_DEPTH for each in conditions)
            and len(symbols) <= MAX_SYMBOLS
            and not any(symbol.is_opaque for symbol in symbols)
        )

    def _holds_given(self, given: Truth, claim: Truth) -> bool:
        return claim is True or self._answers(given, claim) <= {True}


def _multiply_back(monomial: Monomial, c: int, quotient: Atom, n: Size, d: Size) -> Size:
    """A term with each `d * quotient` in it written as `n`."""
    result: Size = 1
    if len(terms_of(d)) == 1:
        ((factors, k),) = terms_of(d).items()
        while c % k == 0 and (rest := without(monomial, (*factors, quotient))) is not None:
            monomial, c, result = rest, c // k, result * n
    return result * polynomial({monomial: c})
