"""Recording what is known about sizes at a point of a program."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from torchdialect.symbolic import intervals
from torchdialect.symbolic.bounds import primitive, replace
from torchdialect.symbolic.budget import steps_for
from torchdialect.symbolic.errors import ShapeError, Undecided, fill
from torchdialect.symbolic.expr import (
    Atom,
    Cond,
    Expr,
    FloorDiv,
    Mod,
    Monomial,
    Size,
    Symbol,
    Truth,
    any_of,
    atom_of,
    common_factor,
    is_opaque,
    negate,
    polynomial,
    same,
    terms_of,
)
from torchdialect.symbolic.intervals import EVERYTHING
from torchdialect.symbolic.piecewise import Broadcast, Max, Min, broadcast_members, broadcast_of
from torchdialect.symbolic.products import tight_factors
from torchdialect.symbolic.prover import Prover

_MAX_CONSEQUENCES = 64


class Requirement(NamedTuple):
    """Something that an op needs and that was not already proved."""

    condition: Cond
    template: str
    culprits: tuple[object, ...]

    @property
    def message(self) -> str:
        return fill(self.template, self.culprits)


class Facts(Prover):
    """Equalities, intervals and divisibility. `proves` asks and `require` records.

    `version` names the present state, and `restore` goes back or forward to any such state.
    """

    def __init__(self) -> None:
        super().__init__()
        self.required: list[Requirement] = []
        """What `require` could not prove, in order. The caller empties it."""
        self._learning_until = 0

    def require(self, truth: Truth, message: str, *culprits: object) -> None:
        """Record what a run needs in order to go on; raise `ShapeError` if none can.

        `message` says what is wrong when it does not hold, with a `{}` for each culprit.
        """
        if truth is True:
            return
        truth = self.simplify(truth)
        if not self.assume(truth):
            raise ShapeError(message, *culprits)
        if isinstance(truth, Cond):
            self.required.append(Requirement(truth, message, culprits))

    def assume(self, truth: Truth) -> bool:
        """Record a fact that needs no check. Gives False, and records nothing, if it is refuted."""
        if not isinstance(truth, Cond):
            return bool(truth)
        # Many questions split on the same test, and so share the answers found under it.
        cache, key = self.version.cache, ("assume", self._nesting, truth)
        if key in cache:
            holds, version = cache[key]
            self.restore(version)
            return holds
        if not self._nesting:
            self._learning_until = self.budget.spent + steps_for(truth)
        holds = self._assume(truth)
        if not self._nesting or self._may_go_on():
            cache[key] = holds, self.version
        return holds

    def _assume(self, truth: Truth) -> bool:
        version, pending = self.version, [truth]
        for _ in range(_MAX_CONSEQUENCES):
            pending = [each for each in dict.fromkeys(pending) if each is not True]
            if not pending or not self._may_go_on():
                break
            fact = self._canonical(pending.pop(0))
            if isinstance(fact, Cond):
                try:
                    pending += self._learn(fact)
                except (Undecided, ZeroDivisionError):
                    continue  # To forget a fact is always sound.
            elif not fact:
                self.restore(version)
                return False
        return True

    def _may_go_on(self) -> bool:
        """Outside any case split, drawing a fact's consequences has a budget of its own."""
        if self._nesting:
            return self.budget.allows_search
        return self.budget.spent < self._learning_until

    def broadcast(self, a: Size, b: Size, strict: bool = False) -> Size:
        """The size that two sizes broadcast to. If `strict`, a dynamic one never stretches."""
        if same(a, b) or same(b, 1):
            return a
        if same(a, 1):
            return b
        message = "sizes {} and {} do not broadcast"
        if strict:
            self.require(a == b, message, a, b)
            return self.simplify(a)
        a, b = self.simplify(a), self.simplify(b)
        for big, small in ((a, b), (b, a)):
            members = broadcast_members(big)
            if all(any(same(x, y) for y in members) for x in broadcast_members(small)):
                return big
            if self._known.get((small == 1) | (small == big)):  # type: ignore[arg-type]
                return big
        atom = atom_of(both := broadcast_of((a, b)))
        is_unrelated = isinstance(atom, Broadcast) and not atom.is_related
        if is_unrelated and self._may_be_one(a) and self._may_be_one(b):
            self._require_open(any_of(a == b, a == 1, b == 1), message, a, b)
            return both
        a_grows, b_grows = self._can_stretch(a, b), self._can_stretch(b, a)
        self.require(any_of(a == b, a_grows & (a == 1), b_grows & (b == 1)), message, a, b)
        return self.simplify(both if a_grows and b_grows else b if a_grows else a)

    def _require_open(self, truth: Truth, message: str, *culprits: object) -> None:
        """`require` with no attempt at a proof, for a condition that is hardly ever decided."""
        if not isinstance(truth, Cond) or truth in self._known:
            self.require(truth, message, *culprits)
            return
        self._learn(truth)
        self.required.append(Requirement(truth, message, culprits))

    def _can_stretch(self, size: Size, other: Size) -> bool:
        """Whether a size can be 1 while the other is not."""
        if isinstance(size, Expr) and isinstance(other, Expr) and size.symbols & other.symbols:
            return not self._holds_given(size == 1, other == 1)
        return self.decide(size == 1) is not False

    def _learn(self, fact: Cond) -> list[Truth]:
        """Record a canonical fact, and give others that follow from it."""
        if fact.relation == "and":
            return list(fact.args)
        if is_opaque(fact) and (fact.depth > 1 or not fact.is_comparison):
            self._record(fact)
            return []
        if fact.is_comparison and (ruled_out := self._rule_out_case(fact)):
            return [*ruled_out, fact]
        if fact.relation == "==" and (limits := self._dividend_limits(fact.args[0])):
            return limits
        self._record(fact)
        if fact.relation == "==" and (consequences := self._solve(fact.args[0])) is not None:
            return consequences
        self._mention(fact)
        if fact.relation == "or":
            return []
        (size,) = fact.args
        if fact.relation == ">=":
            return self._bound(size)
        if fact.relation == "==":
            return [*self._bound(size), *self._bound(-size)]
        low, high = self._interval(size)
        factors = [atom.expr != 0 for atom in common_factor(size)[0] if atom != size.atom]
        return [*factors, low != 0 or size > 0, high != 0 or size < 0]

    def _record(self, fact: Cond) -> None:
        self.write(self._known, fact, True)
        if isinstance(opposite := negate(fact), Cond):
            self.write(self._known, opposite, False)

    def _rule_out_case(self, fact: Cond) -> list[Truth]:
        """`min(n,64) == n` cannot hold where `n > 64`, so `n <= 64`."""
        (size,) = fact.args
        for atom in size.atoms:
            for test, value in atom.cases():
                if not self._may_go_on():
                    return []
                if isinstance(atom, Min | Max) and isinstance(test, Cond):
                    test = test.args[0] > 0  # At a tie the other case serves.
                claim = fact.rebuild(replace(size, atom, value))
                if claim is True or self.decide(test) is not None:
                    continue
                if self._holds_given(test & claim, False):
                    return [negate(test)]
        return []

    def _dividend_limits(self, size: Expr) -> list[Truth]:
        """`n//4 == 1` is `4 <= n < 8`."""
        atom = (size - size.constant).atom  # type: ignore[union-attr]
        if not isinstance(atom, FloorDiv) or atom in self._exact:
            return []
        n, d = atom.args
        if not isinstance(d, int) or not isinstance(n.atom, Symbol):
            return []
        return [n >= -size.constant * d, n < (1 - size.constant) * d]

    def _bound(self, size: Expr) -> list[Truth]:
        """Record `size >= 0`."""
        k, part = primitive(size)
        limit = (-size.constant, inf) if k > 0 else (-inf, size.constant)
        key = part.atom or part
        low, high = intervals.meet(self._bounds.get(key, EVERYTHING), limit)
        self.write(self._bounds, key, (low, high))
        low, high = self._interval(part)
        follows: list[Truth] = [
            atom.expr != 0 for atom in common_factor(part)[0] if low > 0 and atom != key
        ]
        if isinstance(key, FloorDiv) and key not in self._exact:
            n, d = key.args
            if isinstance(d, int):
                follows.append(n >= d * int(low) if k > 0 else n < d * int(high + 1))
            elif low > 0:
                follows.append(n != 0)
        if isinstance(key, Atom):
            return follows + self._reopen([x for x in self._related(key) if x.relation != ">="])
        if low == high:
            follows += self._solve(part - int(low)) or []
        return follows

    def _reopen(self, facts: list[Cond]) -> list[Truth]:
        """What facts on record say now that more is known. As they stand they are just true."""
        follows: list[Truth] = []
        for fact in facts:
            if not self._may_go_on():
                break
            if fact.relation == "==":  # It may be a rule by now, which would erase it.
                smaller = self._cancel(fact.args[0])
                size = fact.args[0] if smaller is None else smaller
                follows += [size == 0, *self._equal_factors(size)]
            elif fact.relation == "!=":
                low, high = self._interval(size := self._canonical(fact.args[0]))
                follows += [size != 0, low != 0 or size > 0, high != 0 or size < 0]
            else:
                follows.append(fact.rebuild(*map(self._canonical, fact.args)))
        return follows

    def _solve(self, size: Size) -> list[Truth] | None:
        """Turn `size == 0` into a rewrite rule and give what follows, or None if it makes none."""
        if not isinstance(size, Expr):
            return None
        if factors := self._equal_factors(size):
            return factors
        if isinstance(remainder := size.atom, Mod):
            n, d = remainder.args
            whole = n // d
            quotient = atom_of(whole)
            if isinstance(quotient, FloorDiv) and quotient not in self._exact:
                self.write(self._exact, quotient, (self.version.depth, n, d))
                if (follows := self._orient(n - d * whole, keep=quotient)) is not None:
                    return follows
        if (follows := self._orient(size)) is None and isinstance(rest := _remainder(size), Expr):
            # `n == 16*(n//4)` makes no rule, but that `n` is a multiple of 16 does.
            if isinstance(rest.atom, Mod) and not same(rest, size):
                follows = self._solve(rest)
            return follows and [*follows, size == 0]
        return follows

    def _equal_factors(self, size: Size) -> list[Truth]:
        """What `size == 0` says of the factors, if it equates two positive products."""
        if isinstance(size, int) or len(size.terms) != 2 or max(map(len, size.terms)) < 2:
            return []
        lows = [[self._atom_interval(atom)[0] for atom in monomial] for monomial in size.terms]
        least = [min(side, default=1) for side in lows]
        signs_differ = min(size.terms.values()) < 0 < max(size.terms.values())
        return tight_factors(size) if signs_differ and min(least) >= 0 and max(least) > 0 else []

    def _orient(self, size: Expr, keep: Atom | None = None) -> list[Truth] | None:
        """Pick the term of `size == 0` to write in terms of the others, an atom if it can."""
        terms = [m for m, c in size.terms.items() if m and abs(c) == 1 and keep not in m]
        terms.sort(key=lambda monomial: (len(monomial) == 1, monomial[::-1]), reverse=True)
        for monomial in terms:
            term = polynomial({monomial: 1})
            value = term - size * size.terms[monomial]
            if self._is_reduction(monomial, value, keep):
                return self._add_rule(monomial, term, value)
        return None

    def _is_reduction(self, monomial: Monomial, value: Size, keep: Atom | None) -> bool:
        """Whether rewriting ends: the left side must not come back."""
        atoms = {atom for other in terms_of(value) for atom in other if atom != keep}
        inside = set(atoms)
        while atoms:
            parts = [arg for atom in atoms if atom not in self._exact for arg in atom.args]
            atoms = {atom for part in parts for atom in _atoms_of(part)}
            inside |= atoms
        if len(monomial) == 1:
            return monomial[0] not in inside
        return max(set(monomial) - inside, default=None) is not None and (
            keep is not None or all(other[::-1] < monomial[::-1] for other in terms_of(value))
        )

    def _add_rule(self, monomial: Monomial, term: Size, value: Size) -> list[Truth]:
        low, high = self._interval(term)
        last = monomial[-1]
        stale = self._related(last, most=_MAX_CONSEQUENCES // 2)
        if len(monomial) == 1:
            self.write(self._rules, last, value)
        else:
            rules = (*self._product_rules.get(last, ()), (monomial, value))
            self.write(self._product_rules, last, rules)
        if len(monomial) > 1 or (last.args and last not in self._exact):
            # The left side changes its form when one of its symbols is solved.
            difference = term - value
            assert isinstance(difference, Expr)
            self._mention(Cond("==", difference))
        bounds = [low == -inf or value >= int(low), high == inf or value <= int(high)]
        members = last.args if isinstance(last, Broadcast) and len(monomial) == 1 else ()
        stretched = [(size == 1) | (size == value) for size in members]
        return [*bounds, *stretched, *self._reopen(stale)]


def _remainder(size: Expr) -> Size:
    """`n % k`, if `size` is an atom `n` and a multiple of `k`."""
    for atom in size.atoms:
        others = size - size.terms.get((atom,), 0) * atom.expr
        if abs(size.terms.get((atom,), 0)) == 1 and isinstance(others, Expr):
            k = common_factor(others)[1]
            if k > 1:
                return atom.expr % k
    return 0


def _atoms_of(node: object) -> list[Atom]:
    if isinstance(node, Cond):
        return [atom for arg in node.args for atom in _atoms_of(arg)]
    return node.atoms if isinstance(node, Expr) else []
