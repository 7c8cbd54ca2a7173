"""Lowering equal work once. Layers repeat, so most ops can copy the IR of an earlier one."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.semantics.evaluator import SMALL
from torchdialect.semantics.pieces import Pieces
from torchpasses.analysis import Step
from torchpasses.conversion.boundary import Foreign
from torchpasses.conversion.linalg.builder import Builder, Element, Lowered, LoweredTensor

_Inputs: TypeAlias = dict[SSAValue, int]
"""The tensors among the operands of an op, numbered in order."""


class _Stencil(NamedTuple):
    """What the lowering of one op has emitted."""

    inputs: _Inputs
    ops: Sequence[Operation]
    """Those that depend on the inputs. The others serve every copy."""
    result: Lowered


class Stencils:
    """For ops with one result, in the body of the function itself.

    Ops are alike if the analysis has given them one answer. Facts only grow along that block, so
    what was right for the first is right for the next.
    """

    def __init__(
        self,
        b: Builder,
        values: dict[SSAValue, Lowered | Foreign],
        lower_anew: Callable[[Operation, Step], None],
    ) -> None:
        self._b, self._values, self._lower_anew = b, values, lower_anew
        self._seen: set[Hashable] = set()
        self._known: dict[Hashable, _Stencil] = {}

    def lower(self, op: Operation, step: Step) -> None:
        inputs: _Inputs = {}
        traits: list[Hashable] = [id(step.results)]
        if not _describe([*map(self._values.get, ir.operands_of(op))], inputs, traits):
            self._lower_anew(op, step)
        elif stencil := self._known.get(key := tuple(traits)):
            self._values[op.results[0]] = self._copy(stencil, inputs)
        elif key not in self._seen:  # The first makes the checks, and may well have no second.
            self._seen.add(key)
            self._lower_anew(op, step)
        elif stencil := self._cut(op, step, inputs):
            self._known[key] = stencil

    def _cut(self, op: Operation, step: Step, inputs: _Inputs) -> _Stencil | None:
        """Lower the op. None if it has effects, or some work on its inputs was there already."""
        entry, start = self._b.entry, len(self._b.entry.ops)
        entry.shared.clear()
        self._lower_anew(op, step)
        emitted, varying, ops = entry.ops[start:], set(inputs), []
        for each in emitted:
            if not each.results or each in entry.kept or isinstance(each, ir.TorchOp):
                return None
            if not all(varying.isdisjoint(inner.operands) for inner in ir.walk(each)):
                ops.append(each)
                varying.update(each.results)
        for each in set(entry.shared).difference(emitted):
            if not varying.isdisjoint((*each.operands, *each.results)):
                return None
        result = self._values.get(op.results[0])
        if result is None or isinstance(result, Foreign) or ir.has_effects(op):
            return None
        if isinstance(result, LoweredTensor):
            is_copied = result.splat is None or result.splat.value not in varying
        else:
            is_copied = not inputs
        return _Stencil(inputs, ops, result) if is_copied else None

    def _copy(self, stencil: _Stencil, inputs: _Inputs) -> Lowered:
        if not isinstance(x := stencil.result, LoweredTensor):
            return x
        values = dict(zip(stencil.inputs, inputs, strict=True))
        for op in stencil.ops:
            self._b.emit_copy(op, values)
        return _renamed(x, values)


def _renamed(x: LoweredTensor, values: dict[SSAValue, SSAValue]) -> LoweredTensor:
    copy = LoweredTensor(values.get(x.value, x.value), x.sym_sizes, x.dtype, x.splat)
    copy.is_constant = x.is_constant
    copy.origin = x.origin and (x.origin[0], _renamed(x.origin[1], values))
    return copy


def _describe(held: Sequence[Lowered | Foreign], inputs: _Inputs, traits: list[Hashable]) -> bool:
    """Add all that a rule can see of the operands beyond their step. False if that is too much."""
    for x in held:
        if isinstance(x, LoweredTensor):
            number = inputs.setdefault(x.value, len(inputs))
            splat = None if x.splat is None else x.splat.value
            traits += number, id(x.value.type), splat, x.is_constant
            if x.origin:
                step, source = x.origin
                traits += step, source.sym_sizes
                _describe([source], inputs, traits)
        elif type(x) is int:
            continue
        elif isinstance(x, Element):
            traits.append(x.value)
        elif isinstance(x, Foreign | Pieces):
            return False
        elif isinstance(x, list | tuple):
            is_described = len(x) <= SMALL and _describe(x, inputs, traits)
            if not is_described:
                return False
    return True
