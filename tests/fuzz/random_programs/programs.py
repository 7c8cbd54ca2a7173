"""A whole program from a seed, with the inputs to run it on."""

from random import Random
from typing import Any, NamedTuple

import numpy as np
from xdsl.ir.affine import AffineConstantExpr, AffineSymExpr

from random_programs import alias_moves, control_moves, dtype_moves, shape_math, tensor_moves
from random_programs.builder import STYLES, Builder, new_function
from torchdialect import ir
from torchdialect.ir.module import TorchModule
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import dtypes

GUIDES = 3
"""The sets of inputs that a program is built to fit. The others may fail anywhere."""
WORLDS = 5
_FAMILIES = [
    each.MOVES for each in (shape_math, tensor_moves, control_moves, alias_moves, dtype_moves)
]


class Program(NamedTuple):
    module: Any
    inputs: list
    """The arguments of `@main` for each run."""


class _Dimension(NamedTuple):
    """`factor` times a number that differs from world to world, unless it is static."""

    factor: int
    counts: list
    is_static: bool

    def size(self, world):
        return self.factor * self.counts[world]


def _dimension(random, is_static):
    if is_static:
        return _Dimension(random.choice([0, *[1, 1, 2, 2, 3, 4, 6] * 3]), [1] * WORLDS, True)
    first = random.choice([2, 3, 4])
    counts = [first, *random.choices([0, 1, 1, 2, 3, 5], k=WORLDS - 1)]
    return _Dimension(random.choice([1, 1, 1, 2]), counts, False)


def _tensor_input(random, dims):
    dtype = random.choice([dtypes.F32, dtypes.F32, dtypes.S64])
    type = ir.vtensor([dim.factor if dim.is_static else None for dim in dims], dtype)
    values = []
    for world in range(WORLDS):
        sizes = [dim.size(world) for dim in dims]
        # Small whole numbers keep float sums exact, and these repeat only every 11 elements.
        flat = (np.arange(np.prod(sizes, dtype=int)) * random.choice([3, 4, 7]) + world) % 11 - 4
        values.append(Tensor(dtype, sizes, cast_array(flat.reshape(sizes), dtype)))
    return type, values


def _scalar_input(random):
    if random.random() < 0.1:
        return ir.BOOL, random.choices([True, False], k=WORLDS)
    values = random.choices([-7, -2, -1, -1, 0, 1, 2, 2, 3, 4, 6], k=WORLDS)
    if random.random() < 0.3:
        values[GUIDES - 1] = random.choice(shape_math.LARGE)
    if random.random() < 0.7:
        return ir.INT, values
    return ir.vtensor([], dtypes.S64), [Tensor(dtypes.S64, (), np.array(n)) for n in values]


def _bind(b, shapes):
    """Name the dynamic sizes of the inputs, as `torch.export` does."""
    symbols = {}
    for argument, dims in zip(b.block.args, shapes, strict=False):
        used = list({id(dim): dim for dim in dims if not dim.is_static}.values())
        for dim in used:
            if id(dim) not in symbols:
                low, high = b.pick(0, min(dim.counts)), b.pick(max(dim.counts), 2**63 - 1)
                (symbols[id(dim)],) = b.add(ir.symbolic_int(f"s{len(symbols)}", low, high))
                b.symbols.append(b.values.pop())
        exprs = [
            AffineConstantExpr(dim.factor)
            if dim.is_static
            else AffineSymExpr([*map(id, used)].index(id(dim))) * dim.factor
            for dim in dims
        ]
        if used:
            b.add(ir.bind_symbolic_shape(argument, [symbols[id(dim)] for dim in used], exprs))


def _results(b):
    """Mostly the values that nothing uses, so that little is dead, but some of that too."""
    made = [x for x in b.values[len(b.block.args) :] if control_moves.is_plain(x)]
    unused = [x for x in made if x.first_use is None and b.chance(0.85)]
    return [*unused[-5:], *b.inexact] or made[-1:] or [b.block.args[0]]


def generate(seed):
    random = Random(seed)
    static_share = random.choice([0, 0.3, 0.5, 0.5, 1])
    pool = [_dimension(random, random.random() < static_share) for _ in range(4)]
    ranks = random.choices([0, 1, 1, 2, 2, 2, 3, 3], k=random.choice([1, 2, 2]))
    shapes = [random.choices(pool, k=max(rank, index == 0)) for index, rank in enumerate(ranks)]
    inputs = [_tensor_input(random, dims) for dims in shapes]
    inputs += [_scalar_input(random) for _ in range(random.choice([0, 0, 1, 1, 2]))]
    types, columns = zip(*inputs, strict=True)
    worlds = [list(world) for world in zip(*columns, strict=True)]
    if static_share == 1 and len(inputs) == len(shapes):
        del worlds[1:]
    module = TorchModule([])
    function, frames = new_function(module, "main", types, worlds[:GUIDES])
    # A program that keeps to a few kinds of move gets further with them.
    chosen = [family for family in _FAMILIES if random.random() < 0.75] or _FAMILIES
    weights = {move: n for family in chosen for move, n in family.items() if random.random() < 0.7}
    moves = [move for move, n in weights.items() for _ in range(n)] or [tensor_moves.view]
    b = Builder(random, module, function, frames, moves, random.choice(STYLES))
    with np.errstate(all="ignore"):
        if random.random() < 0.25:
            _bind(b, shapes)
        b.play(random.choice([2, 2, 2, 3, 3, 3, 4, 4, 6, 10]))
    b.finish(_results(b))
    _forget_abandoned_ops(module)
    return Program(module, worlds)


def _forget_abandoned_ops(module):
    """The ops of a rejected move may still count as users, and so keep dead constants alive."""
    live = set(ir.walk(module))
    users = {user for op in live for result in op.results for user in ir.users_of(result)}
    for user in users - live:
        user.operands = ()
