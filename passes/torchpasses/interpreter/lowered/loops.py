"""`linalg`'s structured ops, named or generic, from their maps and their body.

Each loop is an axis, and each operand an array that broadcasts over those axes, so one run of the
body computes every point. Only loops whose order matters are walked in Python.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple, cast

from xdsl.ir import Operation, SSAValue
from xdsl.ir.affine import AffineConstantExpr, AffineDimExpr, AffineMap

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.targets import structure
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.lowered.regions import run_region
from torchpasses.interpreter.lowered.tensors import need
from torchpasses.interpreter.machine import Frame
from torchpasses.interpreter.values import element_dtype, is_builtin_tensor

_MAX_POINTS = 1 << 24
"""A larger reduction is walked, so as to bound the memory that it takes."""

_ASSOCIATIVE = {
    **dict.fromkeys(["arith.addf", "arith.addi"], np.add),
    **dict.fromkeys(["arith.mulf", "arith.muli"], np.multiply),
    **dict.fromkeys(["arith.maximumf", "arith.maxsi"], np.maximum),
    **dict.fromkeys(["arith.minimumf", "arith.minsi"], np.minimum),
    "arith.andi": np.bitwise_and,
    "arith.ori": np.bitwise_or,
}
_LOGICAL = ("arith.andi", "arith.ori")
_MULTIPLY_ADDS = (("arith.mulf", "arith.addf"), ("arith.muli", "arith.addi"))


class _Accumulation(NamedTuple):
    """`step(total, term)`, where the order of the steps does not matter."""

    step: Operation
    term: SSAValue


def index(frame: Frame, op: Operation) -> Sequence[Array]:
    return [frame.position[ir.attribute(op, "dim")]]


def structured(frame: Frame, op: Operation, *operands: Array) -> Sequence[Array]:
    if not op.results:
        raise Stop(Cause.UNSUPPORTED, "the op has no value rule")
    outer = frame.position
    try:
        return _Nest(frame, op, [np.asarray(operand) for operand in operands]).run()
    finally:
        frame.position = outer


class _Nest:
    def __init__(self, frame: Frame, op: Operation, operands: list[Array]) -> None:
        self.frame, self.op, self.body = frame, op, op.regions[0]
        inputs, _, self.maps, _ = structure(op)
        self.extents = _extents(self.maps, operands)
        self.inputs, self.outputs = operands[: len(inputs)], operands[len(inputs) :]
        self.out_maps = self.maps[len(inputs) :]
        # Points that write to one element must take turns, whatever the op calls their loops.
        kept = set.intersection(*(set(_plain_dims(each)) for each in self.out_maps))
        self.reduced = tuple(loop for loop in range(len(self.extents)) if loop not in kept)

    def run(self) -> Sequence[Array]:
        if 0 in self.extents:
            return self.outputs
        self.outputs = [output.copy() for output in self.outputs]
        if any(is_builtin_tensor(result.type) for result in self._inner_results()):
            self._walk(range(len(self.extents)))
        elif not (self.reduced and self._reduce_at_once()):
            self._walk(self.reduced)
        return self.outputs

    def _inner_results(self) -> list[SSAValue]:
        return [r for inner in ir.walk(self.op) if inner is not self.op for r in inner.results]

    def _grid(self) -> list[Array]:
        return list(np.indices(self.extents, sparse=True))

    def _load(self, position: Sequence[Array]) -> list[Array]:
        self.frame.position = position
        operands = zip([*self.inputs, *self.outputs], self.maps, strict=True)
        return [_read(x, each, position) for x, each in operands]

    def _walk(self, loops: Sequence[int]) -> None:
        """Take these loops a step at a time, and the others at once."""
        position = self._grid()
        for steps in product(*(np.arange(self.extents[loop]) for loop in loops)):
            for loop, step in zip(loops, steps, strict=True):
                position[loop] = cast(Array, step)
            values = run_region(self.frame, self.body, self._load(position))
            for output, each, value in zip(self.outputs, self.out_maps, values, strict=True):
                _write(output, each, position, value)

    def _reduce_at_once(self) -> bool:
        """Leave `total = total + term` and its like to numpy, if that is what the body does."""
        *ops, terminator = ir.ops_in(self.body.block)
        totals = self.body.block.args[len(self.inputs) :]
        steps = list(filter(None, map(_accumulation, totals, terminator.operands)))
        if len(steps) < len(totals) or any(_has_any(each, self.reduced) for each in self.out_maps):
            return False
        factors = _factors(steps[0], ops) if len(steps) == 1 else None
        if factors is None and prod(self.extents) > _MAX_POINTS:
            return False
        frame, position = self.frame, self._grid()
        frame.define(self.body.block.args, self._load(position))
        left_to_numpy = ops[-2:] if factors else [each.step for each in steps]
        for op in ops:
            if op not in left_to_numpy:
                frame.step(op)
        for output, each, (step, term) in zip(self.outputs, self.out_maps, steps, strict=True):
            combine = _ASSOCIATIVE[step.name]
            if factors:
                part = self._contract(*(np.asarray(frame.values[factor]) for factor in factors))
            else:
                terms = np.broadcast_to(np.asarray(frame.values[term]), self.extents)
                part = combine.reduce(terms, self.reduced, output.dtype, keepdims=True)
            _write(output, each, position, combine(_read(output, each, position), part))
        return True

    def _contract(self, a: Array, b: Array) -> Array:
        """The sum of products over the reduced loops, without holding every product."""
        loops = range(len(self.extents))
        a, b = (x.reshape(x.shape or [1] * len(loops)) for x in (a, b))
        spans = [loop for loop in loops if max(a.shape[loop], b.shape[loop]) > 1]
        repeats = prod(self.extents[loop] for loop in self.reduced if loop not in spans)
        kept = [loop for loop in spans if loop not in self.reduced]
        axes = [[loop for loop in loops if x.shape[loop] > 1] for x in (a, b)]
        sums = np.einsum(a.squeeze(), axes[0], b.squeeze(), axes[1], kept, optimize=a.size > 64)
        sizes = [self.extents[loop] if loop in kept else 1 for loop in loops]
        return (sums * np.asarray(repeats).astype(a.dtype)).reshape(sizes)


def _accumulation(total: SSAValue, result: SSAValue) -> _Accumulation | None:
    step, dtype = result.owner, element_dtype(total.type)
    if not isinstance(step, Operation) or step.name not in _ASSOCIATIVE:
        return None
    # A narrow float rounds at every step, and numpy's bools are not MLIR's one-bit integers.
    if (dtype.is_float and dtype.bits < 32) or (dtype.bits == 1 and step.name not in _LOGICAL):
        return None
    if ir.users_of(total) != [step] or len(ir.users_of(result)) != 1:
        return None
    left, right = step.operands
    return _Accumulation(step, right if left is total else left)


def _factors(accumulation: _Accumulation, ops: Sequence[Operation]) -> Sequence[SSAValue] | None:
    """`a` and `b`, if the body ends with `total + a * b`."""
    step, term = accumulation
    source = term.owner
    if not isinstance(source, Operation) or list(ops[-2:]) != [source, step]:
        return None
    return source.operands if (source.name, step.name) in _MULTIPLY_ADDS else None


def _plain_dims(map: AffineMap) -> list[int]:
    return [expr.position for expr in map.results if isinstance(expr, AffineDimExpr)]


def _has_any(map: AffineMap, loops: Sequence[int]) -> bool:
    return any(expr.used_dims().intersection(loops) for expr in map.results)


def _extents(maps: Sequence[AffineMap], operands: Sequence[Array]) -> list[int]:
    found: dict[int, int] = {}
    for map, x in zip(maps, operands, strict=True):
        for expr, size in zip(map.results, x.shape, strict=True):
            if isinstance(expr, AffineDimExpr):
                extent = found.setdefault(expr.position, size)
                message = "its operands give loop {} the sizes {} and {}"
                need(extent == size, message, expr.position, extent, size)
    return [found[loop] for loop in range(maps[0].num_dims)]


def _subscripts(x: Array, map: AffineMap, position: Sequence[Array]) -> tuple[Array | int, ...]:
    subscripts = []
    for expr, size in zip(map.results, x.shape, strict=True):
        at = expr.eval(cast(Sequence[int], position), ())  # Its arithmetic takes arrays too.
        if not isinstance(expr, AffineDimExpr):
            for end in (np.min(at), np.max(at)):
                need(0 <= end < size, "index {} is out of bounds for size {}", end, size)
        subscripts.append(at)
    return tuple(subscripts)


def _view(x: Array, map: AffineMap, position: Sequence[Array]) -> Array | None:
    """`x` with an axis for each loop, if that takes no copy."""
    dims = _plain_dims(map)
    fixed = sum(isinstance(expr, AffineConstantExpr) for expr in map.results)
    if len(set(dims)) + fixed != x.ndim:
        return None
    subscripts = _subscripts(x, map, position)
    view = x[(*(slice(None) if np.ndim(at) else at for at in subscripts), ...)]
    dims = [loop for loop in dims if position[loop].ndim]
    if not dims:
        return view
    view = view.transpose(sorted(range(len(dims)), key=dims.__getitem__))
    return view[tuple(slice(None) if loop in dims else None for loop in range(len(position)))]


def _read(x: Array, map: AffineMap, position: Sequence[Array]) -> Array:
    view = _view(x, map, position)
    return x[_subscripts(x, map, position)] if view is None else view[()]


def _write(x: Array, map: AffineMap, position: Sequence[Array], value: Array) -> None:
    view = _view(x, map, position)
    if view is None:
        x[_subscripts(x, map, position)] = value
    else:
        view[...] = value
