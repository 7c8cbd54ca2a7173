"""Finding the first value that a pass has changed, once its results are known to differ."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, note
from torchdialect.semantics.values import Tensor
from torchpasses.interpreter.machine import Frame
from torchpasses.interpreter.results import Result, result_of
from torchpasses.interpreter.values import RunValue
from torchpasses.validation.comparison import attempt, difference


class Snapshot:
    """A copy of a module that remembers which op and value each of its own stands for."""

    def __init__(self, module: ModuleOp) -> None:
        self.module = module.clone()
        self.live_ops = dict(zip(ir.walk(self.module), ir.walk(module), strict=True))
        self.live: dict[SSAValue, SSAValue] = {}
        for copy, op in self.live_ops.items():
            copy.origin = getattr(op, "origin", None)  # type: ignore[attr-defined]
            self.live.update(zip(_values_of(copy), _values_of(op), strict=True))
        for value, original in self.live.items():
            for detail in ("source_name", "origin"):
                if hasattr(original, detail):
                    setattr(value, detail, getattr(original, detail))


def _values_of(op: Operation) -> list[SSAValue]:
    return [*op.results, *(argument for block in ir.blocks_of(op) for argument in block.args)]


class _Trace(dict[SSAValue, Result]):
    """A `Watch` that keeps what each value is at first, in the order of the run."""

    def __call__(self, frame: Frame, name: SSAValue, value: RunValue) -> None:
        if name not in self and not frame.position:
            self[name] = result_of(value, name.type)


class Blame:
    def __init__(
        self,
        snapshot: Snapshot,
        functions: Sequence[Operation],
        inputs: Sequence[object],
        tolerance: float,
    ) -> None:
        """`functions` are one of the snapshot's, and what the pass has made of it."""
        self.snapshot, self.tolerance = snapshot, tolerance
        self.before, self.after = traces = _Trace(), _Trace()
        for function, trace in zip(functions, traces, strict=True):
            attempt(function, inputs, trace)
        self.by_origin = defaultdict(list)
        for name, value in self.after.items():
            self.by_origin[getattr(name.owner, "origin", None)].append(value)

    def first_difference(self) -> Diagnostic | None:
        for name, old in self.before.items():
            heirs = self._heirs(name) if isinstance(old, Tensor) else []
            found = [difference(old, new, self.tolerance) for new in heirs]
            if found and all(found):
                subject = ir.source_name(name) or "this one"
                return note(name, f"the first value that differs is {subject}: it {found[-1]}")
        return None

    def _heirs(self, name: SSAValue) -> list[Result]:
        """The value itself if it is still there, or else those that may stand in its place."""
        live = self.snapshot.live[name]
        if live in self.after:
            return [self.after[live]]
        operands = (
            self.after.get(user.operands[use.index])
            for use in name.uses
            if (user := self._harmed(use.operation)) and use.index < len(user.operands)
        )
        origin = getattr(name.owner, "origin", None)
        # Of the values that one op has become, those of its shape are the likely results.
        offspring = [x for x in self.by_origin[origin] if origin and x == self.before[name]]
        return [x for x in operands if x is not None] or offspring

    def _harmed(self, copy: Operation) -> Operation | None:
        """The live op, unless it is gone, or gives what it gave and so may take other operands."""
        op = self.snapshot.live_ops[copy]
        is_unharmed = bool(op.results) and all(
            new in self.after
            and not difference(self.before.get(old), self.after[new], self.tolerance)
            for old, new in zip(copy.results, op.results, strict=False)
        )
        return None if op.parent is None or is_unharmed else op
