"""Lowering equal work once. Layers repeat, so most ops can copy the IR of an earlier one."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.semantics.values import leaves
from torchpasses.analysis import Step
from torchpasses.conversion.linalg.builder import Builder, Element, Lowered, LoweredTensor


class _Stencil(NamedTuple):
    """What the lowering of one op has emitted."""

    inputs: Sequence[SSAValue]
    ops: Sequence[Operation]
    """Those that depend on the inputs. The others serve every copy."""
    result: LoweredTensor


class Stencils:
    """For pure ops with one result, in the body of the function itself.

    Ops are alike if the analysis has given them one answer. Facts only grow along that block, so
    what was right for the first is right for the next.
    """

    def __init__(self, b: Builder) -> None:
        self._b = b
        self._seen: set[Hashable] = set()
        self._known: dict[Hashable, _Stencil] = {}

    def lower(
        self, step: Step, operands: Sequence[Lowered], rule: Callable[[], Lowered]
    ) -> Lowered:
        """What `rule` gives, or a copy of what it gave for an op alike."""
        inputs, key = _inputs_and_key(step, operands)
        if stencil := self._known.get(key):
            return self._copy(stencil, inputs)
        if key not in self._seen:  # The first makes the checks, and may well have no second.
            self._seen.add(key)
            return rule()
        entry = self._b.entry
        start = len(entry.ops)
        entry.shared.clear()
        result = rule()
        if stencil := self._cut(inputs, entry.ops[start:], result):
            self._known[key] = stencil
        return result

    def _cut(
        self, inputs: Sequence[SSAValue], emitted: Sequence[Operation], result: Lowered
    ) -> _Stencil | None:
        """None if the ops have effects, or if some work on the inputs was there already."""
        entry, varying, ops = self._b.entry, set(inputs), []
        for op in emitted:
            if not op.results or op in entry.kept:
                return None
            if not all(varying.isdisjoint(ir.operands_of(each)) for each in ir.walk(op)):
                ops.append(op)
                varying.update(op.results)
        for op in set(entry.shared).difference(emitted):
            if not varying.isdisjoint((*op.operands, *op.results)):
                return None
        if not isinstance(result, LoweredTensor):
            return None
        if result.splat is not None and result.splat.value in varying:
            return None
        return _Stencil(inputs, ops, result)

    def _copy(self, stencil: _Stencil, inputs: Sequence[SSAValue]) -> LoweredTensor:
        values = dict(zip(stencil.inputs, inputs, strict=True))
        for op in stencil.ops:
            self._b.emit_copy(op, values)
        return _renamed(stencil.result, values)


def _renamed(x: LoweredTensor, values: dict[SSAValue, SSAValue]) -> LoweredTensor:
    copy = LoweredTensor(values.get(x.value, x.value), x.sym_sizes, x.dtype, x.splat)
    copy.unstretched = x.unstretched and _renamed(x.unstretched, values)
    return copy


def _inputs_and_key(step: Step, operands: Sequence[Lowered]) -> tuple[list[SSAValue], Hashable]:
    """The tensors among the operands, and all that a rule can see beyond the step."""
    inputs: dict[SSAValue, int] = {}
    key: list[Hashable] = [id(step.results)]
    for x in leaves(operands):
        if isinstance(x, LoweredTensor):
            key.append(inputs.setdefault(x.value, len(inputs)))
            if source := x.unstretched:
                key.append((inputs.setdefault(source.value, len(inputs)), source.value.type))
            x = x.splat
        if isinstance(x, Element):
            key.append(x.value)
    return list(inputs), tuple(key)
