"""What must be known of a whole function before its ops can be analyzed one by one."""

from __future__ import annotations

from functools import cached_property

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ops import record_of
from torchpasses.analysis.liveness import staying_ops
from torchpasses.support.aliasing import may_resize
from torchpasses.support.matching import BINDING
from torchpasses.support.memory import has_values_share_memory, ops_on_memory
from torchpasses.support.symbols import is_strict

# A branch that raises is an assertion too, and a callee may hold one.
_MAY_STOP = ("torch.prim.RaiseException", "func.call")


class Function:
    def __init__(self, op: Operation, every_op_stays: bool) -> None:
        self.op = op
        ops = list(ir.walk(op))[1:]
        self.is_strict = is_strict(op)
        self.has_assertions = any(
            is_assertion(each) or each.name in _MAY_STOP for each in ops if each.name != BINDING
        )
        self.staying = set(ops) if every_op_stays else staying_ops(op, ops)
        # An assertion that goes on an op's word is lost if that op goes too.
        is_wary = self.has_assertions and not every_op_stays
        self.lenders = staying_ops(op, ops, surely=True) if is_wary else self.staying
        """The ops whose requirements hold for those after them."""
        self.ops = ops

    @cached_property
    def writes_to_values(self) -> bool:
        """Whether an importer has left an op that changes a value tensor, and so any view of it."""
        return any(map(has_values_share_memory, ops_on_memory(self.op)))

    @cached_property
    def may_resize(self) -> bool:
        """Whether an op may change the sizes of a mutable tensor."""
        return any(map(may_resize, self.ops))


def is_assertion(op: Operation) -> bool:
    """Whether the op stops the program unless its first operand is true."""
    if op.results:
        return False
    record = record_of(op)
    return op.name == "torch.runtime.assert" or (record is not None and record.asserts == "truth")
