"""Ending a trip of a loop with each carried tensor in the buffer that it came in.

MLIR bufferizes no other loop by default. A tensor that the trip updates step by step is there
already, one that it computes afresh is written there if it can be, and any other is copied.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from xdsl.ir import Operation, OpResult, SSAValue, Use
from xdsl.ir.affine import AffineMap

from torchdialect.targets.structured import structure
from torchpasses.conversion.linalg.builder.loops import Loops
from torchpasses.conversion.linalg.builder.values import Lowered, LoweredTensor

_UPDATED_OPERAND = {"tensor.insert": 1, "tensor.insert_slice": 1, "scf.for": 3, "scf.while": 0}
"""The operand in whose buffer an op leaves its first result."""


class Buffers(Loops):
    def in_their_buffers(
        self, carried: Sequence[Lowered], following: Sequence[Lowered]
    ) -> list[Lowered]:
        """What the open block is to yield for `following`. No buffer holds a tensor that grows."""
        results = list(following)
        pairs = {
            index: (old, self.resized(new, old.sym_sizes))
            for index, (old, new) in enumerate(zip(carried, following, strict=True))
            if isinstance(old, LoweredTensor)
            and isinstance(new, LoweredTensor)
            and all(map(self.same, old.sym_sizes, new.sym_sizes))
        }
        trip = _Trip(self.scope.ops, [x.value for x in following if isinstance(x, LoweredTensor)])
        copies = {}
        for index, (old, new) in pairs.items():
            if not trip.reuses(old.value, new.value):
                # One that changes places is set aside before its own buffer is written.
                is_moved = any(new.value is other.value for other, _ in pairs.values())
                copies[index] = self.copy(new, self.empty(new)) if is_moved else new, old
        for index, (new, old) in copies.items():
            results[index] = self.copy(new, old)
        return results


class _Trip:
    def __init__(self, ops: Sequence[Operation], following: Sequence[SSAValue]) -> None:
        self._position = {op: position for position, op in enumerate(ops)}
        self._following = following

    def reuses(self, old: SSAValue, new: SSAValue) -> bool:
        """Whether `new` is computed in the buffer of `old`, which may replace a `tensor.empty`."""
        while new is not old:
            if not isinstance(new, OpResult) or new.op not in self._position:
                return False
            writer, index = new.op, _updated_operand(new)
            if index is None:
                return False
            new = writer.operands[index]
            is_fresh = isinstance(new, OpResult) and new.op.name == "tensor.empty"
            if is_fresh and self._may_overwrite(old, writer, index):
                writer.operands[index] = new = old
            elif not self._may_overwrite(new, writer, index):
                return False
        return True

    def _may_overwrite(self, value: SSAValue, writer: Operation, index: int) -> bool:
        return value not in self._following and all(
            use.operation is writer and (use.index == index or _is_elementwise(use, index))
            for use in self._reads(value, since=writer)
        )

    def _reads(self, value: SSAValue, since: Operation) -> Iterator[Use]:
        for use in value.uses:
            user = use.operation
            while (parent := user.parent_op()) is not None:
                user = parent
            is_late = self._position.get(user, -1) >= self._position[since]
            if is_late and use.operation.name != "tensor.dim":
                yield use


def _updated_operand(result: OpResult) -> int | None:
    op = result.op
    if op.name.startswith("linalg."):
        return len(op.operands) - len(op.results) + result.index
    return _UPDATED_OPERAND[op.name] + result.index if op.name in _UPDATED_OPERAND else None


def _is_elementwise(read: Use, written: int) -> bool:
    """Whether an op reads each element just where it writes one."""
    if read.operation.name != "linalg.generic":
        return False
    _, _, maps, reductions = structure(read.operation)
    return maps[read.index] == maps[written] == AffineMap.identity(len(reductions))
