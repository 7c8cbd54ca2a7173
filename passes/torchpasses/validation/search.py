"""Finding values for the dynamic sizes of a function's inputs that meet some conditions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from torchdialect.symbolic import Cond, Mod, Symbol
from torchpasses.analysis.claims import evaluated

Sizes = dict[Symbol, int]
Wish = Callable[[int], int]
"""The value that the n-th dynamic size should have, if it may."""

_TRIED = range(130)
"""The values that a size is given, beside those that a condition names."""
_MOST_DEAD_ENDS = 200


def find_sizes(symbols: Sequence[Symbol], conditions: Sequence[Cond], wish: Wish) -> Sizes | None:
    """Gives the symbols values in turn, each as near to its wish as the conditions allow.

    The next symbol is one that the last choice bears on, so that a bad choice shows at once.
    """
    wishes = {symbol: wish(index) for index, symbol in enumerate(symbols)}
    sizes: Sizes = {}
    choices: list[tuple[Symbol, Iterator[tuple[int, list[Cond]]]]] = []
    left, dead_ends = sorted(conditions, key=lambda each: min(each.symbols)), 0
    while len(sizes) < len(symbols):
        symbol = min(left[0].symbols) if left else next(s for s in symbols if s not in sizes)
        choices.append((symbol, _choices(symbol, wishes[symbol], left)))
        while (choice := next(choices[-1][1], None)) is None:
            sizes.pop(choices.pop()[0], None)
            dead_ends += 1
            if not choices or dead_ends > _MOST_DEAD_ENDS:
                return None
        sizes[choices[-1][0]], left = choice
    return sizes


def _choices(symbol: Symbol, wish: int, conditions: list[Cond]) -> Iterator[tuple[int, list[Cond]]]:
    """Each value that breaks no condition, with the conditions that it leaves open."""
    own = sorted((each for each in conditions if symbol in each.symbols), key=_unknowns)
    others = [each for each in conditions if symbol not in each.symbols]
    for value in _candidates(symbol, wish, [each for each in own if _unknowns(each) == 1]):
        still_open = []
        for condition in own:
            rest = evaluated(condition, {symbol: value})
            if isinstance(rest, Cond):
                still_open.append(rest)
            elif not rest:
                break
        else:
            yield value, [*sorted(still_open, key=_unknowns), *others]


def _unknowns(condition: Cond) -> int:
    return len(condition.symbols)


def _candidates(symbol: Symbol, wish: int, conditions: list[Cond]) -> list[int]:
    near = {root + step for each in conditions for root in _roots(each) for step in _TRIED}
    allowed = (n for n in {*_TRIED, *near} if symbol.range[0] <= n <= symbol.range[1])
    # Going up before down keeps a size that must be a multiple from ending as 0.
    values = sorted(allowed, key=lambda n: (n < wish, abs(n - wish)))
    for each in conditions:
        if each.relation == "==" and (each.args[0] - each.args[0].constant).atom is symbol:
            return [n for n in values if n == -each.args[0].constant]
    return values


def _roots(condition: Cond) -> Iterator[int]:
    """About where a condition on one symbol changes its truth, or a divisor in it fits."""
    for part in condition.args:
        if isinstance(part, Cond):
            yield from _roots(part)
        else:
            (symbol,) = part.symbols
            divisors = (atom.args[1] for atom in part.atoms if isinstance(atom, Mod))
            yield from (each for each in divisors if isinstance(each, int))
            start, far = (evaluated(part, {symbol: at}) for at in (0, 1 << 20))
            if isinstance(start, int) and isinstance(far, int) and start != far:
                yield (start << 20) // (start - far)
