"""Choosing inputs for a function: sizes that its constraints allow, and some that they do not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from typing import cast

from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect.semantics.values import Tensor, Value, symbols_in
from torchdialect.symbolic import (
    Cond,
    DType,
    Expr,
    Shape,
    Symbol,
    Undecided,
    dtypes,
    negate,
)
from torchpasses.analysis import Analysis
from torchpasses.analysis.claims import evaluated
from torchpasses.interpreter.input_text import random_tensor
from torchpasses.interpreter.values import element_dtype, sizes_of
from torchpasses.support.symbols import type_bound
from torchpasses.validation.search import Sizes, Wish, find_sizes

MAX_ELEMENTS = 1 << 26

_MOST_VIOLATIONS = 4


def samples_for(function: Operation, analysis: Analysis) -> list[list[object]]:
    """Seeded inputs. Raises `Undecided` for an argument that cannot be made up."""
    arguments = function.regions[0].block.args
    known = [analysis.value(argument) for argument in arguments]
    types = [type_bound(argument) or argument.type for argument in arguments]
    symbols, constraints = sorted(symbols_in(known)), analysis.constraints(function)
    wishes = _wishes(Random(0))
    found = [(find_sizes(symbols, constraints, wish), wish) for wish in wishes]
    found += [(sizes, wishes[0]) for sizes in _violations(symbols, constraints, wishes[0])]
    plans = [(sizes, wish) for sizes, wish in found if sizes is not None]
    # Where no sizes are found, a run shows why.
    plans = plans or [(dict.fromkeys(symbols, 2), wishes[0])]
    samples: list[list[object]] = []
    seen = set()
    for seed, (sizes, wish) in enumerate(plans):
        maker = _Maker(sizes, wish, seed)
        try:
            inputs = list(map(maker.make, types, known))
        except Undecided:
            if samples:  # Such as a size just past its upper bound. The others still serve.
                continue
            raise
        # Inputs print by their shapes. The first shapes are worth two runs, on other elements.
        key = str(inputs), seed == 0 and bool(inputs)
        if key not in seen:
            seen.add(key)
            samples.append(inputs)
    return samples


def _wishes(random: Random) -> list[Wish]:
    def mixed(choices: Sequence[int]) -> Wish:
        drawn = random.choices(choices, k=61)
        return lambda n: drawn[n % len(drawn)]

    plain: list[Wish] = [lambda n: 2 + n % 5, lambda n: 1, lambda n: 0, lambda n: 4]
    return [*plain, *map(mixed, [(0, 3), (0, 1, 2), (1, 3), (1, 2, 5), (3, 6, 8)])]


def _violations(
    symbols: Sequence[Symbol], constraints: Sequence[Cond], wish: Wish
) -> Iterator[Sizes | None]:
    """For some constraints, sizes that break that one alone, or else none that comes before it."""
    stride = max(1, len(constraints) // _MOST_VIOLATIONS)
    for index in range(len(constraints))[::-stride][:_MOST_VIOLATIONS]:
        if isinstance(opposite := negate(constraints[index]), Cond):
            so_far, later = [*constraints[:index], opposite], constraints[index + 1 :]
            yield find_sizes(symbols, [*so_far, *later], wish) or find_sizes(symbols, so_far, wish)


class _Maker:
    def __init__(self, sizes: Sizes, wish: Wish, seed: int) -> None:
        self.sizes, self.wish, self.seed = sizes, wish, seed
        self.random = Random(seed)

    def make(self, type: Attribute, known: Value = None) -> object:
        if isinstance(known, Expr | Cond):
            return evaluated(known, self.sizes)
        if isinstance(type, ir.TensorType):
            return self._tensor(type.dtype or dtypes.F32, type.sizes, known)
        if isinstance(type, ir.OptionalType):
            return None if self.seed % 2 else self.make(type.element)
        if isinstance(type, ir.ListType):
            return [self.make(type.element) for _ in range(1 + self.seed % 3)]
        if isinstance(type, ir.TupleType):
            items = known if isinstance(known, tuple) else [None] * len(type.elements)
            return tuple(map(self.make, type.elements, items))
        if not isinstance(type, ir.TorchType):
            return self._tensor(element_dtype(type), sizes_of(type), None)
        number = round(self.random.gauss(), 2)
        plain: dict[Attribute, object] = {
            ir.INT: self.wish(0),
            ir.BOOL: self.seed % 2 == 0,
            ir.FLOAT: number,
            ir.NUMBER: number,
            ir.STR: self.random.choice("ab"),
            ir.DEVICE: "cpu",
            ir.NONE: None,
        }
        if type not in plain:
            raise Undecided(f"an input of type {type} cannot be made up")
        return plain[type]

    def _tensor(self, dtype: DType, declared: Sequence[int | None] | None, known: Value) -> Tensor:
        if isinstance(known, Shape) and known.is_ranked:
            sizes = [cast(int, evaluated(size, self.sizes)) for size in known.sym_sizes]
        else:
            declared = [None] * ((2 + self.seed) % 5) if declared is None else declared
            sizes = [self.wish(dim) if n is None else n for dim, n in enumerate(declared)]
        if prod(sizes) > MAX_ELEMENTS:
            raise Undecided(f"an input of sizes {sizes} is too large to make up")
        return random_tensor(dtype, sizes, self.random.getrandbits(32))
