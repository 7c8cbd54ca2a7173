"""What must be known of a whole function before its ops can be analyzed one by one."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.types import ContainerType
from torchdialect.ops import record_of
from torchpasses.support.symbols import is_strict

ASSERTIONS = frozenset(["runtime.assert", "aten._assert_scalar"])

_CHOOSERS = ("func.call", "aten.__getitem__.t", "prim.TupleIndex")
# In-place ops that change their operand's sizes. Any op with an `out` argument may, too.
_RESIZERS = frozenset(
    f"aten.{name}_"
    for name in (
        *("resize", "resize_as", "_resize_output", "set", "as_strided", "squeeze", "unsqueeze"),
        *("t", "transpose", "swapaxes", "swapdims", "addmm", "addmv", "addr", "addbmm", "baddbmm"),
    )
)


class Function:
    def __init__(self, op: Operation, every_op_stays: bool) -> None:
        self.op = op
        ops = list(ir.walk(op))[1:]
        kinds = list(map(ir.kind_of, ops))
        self.is_strict = is_strict(op)
        self.has_assertions = not ASSERTIONS.isdisjoint(kinds)
        self.staying = set(ops) if every_op_stays else _staying(op, ops, kinds)
        # An assertion that goes on an op's word is lost if that op goes too.
        is_wary = self.has_assertions and not every_op_stays
        self.lenders = _staying(op, ops, kinds, surely=True) if is_wary else self.staying
        """The ops whose requirements hold for those after them."""
        self.ops = ops
        self._may_resize: bool | None = None

    @property
    def may_resize(self) -> bool:
        """Whether an op may change the sizes of a mutable tensor."""
        if self._may_resize is None:
            self._may_resize = any(map(may_resize, self.ops))
        return self._may_resize


def _holds_tensor(type: Attribute) -> bool:
    if isinstance(type, ContainerType):
        return any(map(_holds_tensor, type.elements))
    return isinstance(type, ir.TensorType)


def may_resize(op: Operation) -> bool:
    schema = ir.schema_of(op)
    if schema is None:
        kind = ir.kind_of(op)
        is_structural = isinstance(op, ir.TorchOp) and op.name != "torch.operator"
        opaque = not is_structural or kind in ("prim.CallMethod", "overwrite.tensor.contents")
        return opaque and kind != "func.return" and ir.has_effects(op)
    written = [index for index, argument in enumerate(schema.arguments) if argument.writes]
    base = ".".join(schema.kind.split(".")[:2])
    keeps_sizes = written == [0] and base.startswith("aten.") and base not in _RESIZERS
    return bool(written) and not keeps_sizes


def _staying(
    function: Operation, ops: Sequence[Operation], kinds: Sequence[str], surely: bool = False
) -> set[Operation]:
    """The ops with effects, and those whose elements reach one. Shape math alone keeps none.

    With `surely`, neither does a use that may yet turn out to be dead.
    """
    staying: set[Operation] = set()
    needed: set[SSAValue] = set()
    bindings = []
    for op, kind in zip(reversed(ops), reversed(kinds), strict=True):
        if kind == "bind_symbolic_shape":
            bindings.append(op)
            continue
        if needed.isdisjoint(op.results):
            holder = op.parent_op() if op.next_op is None else op  # A terminator goes with its op.
            if holder is None or not (
                holder is function or ir.has_effects(holder) or needed.intersection(holder.results)
            ):
                continue
        staying.add(op)
        record = record_of(op)
        skipped = record.shape_only if record else ()
        for index, operand in enumerate(ir.operands_of(op)):
            is_read = index not in skipped and _holds_tensor(operand.type)
            if is_read and not (surely and _may_die(op, index, needed)):
                needed.add(operand)
    for op in bindings:
        owner = ir.operands_of(op)[0].owner
        if owner in staying or not isinstance(owner, Operation):
            staying.add(op)
    return staying


def _may_die(user: Operation, index: int, needed: set[SSAValue]) -> bool:
    """Whether a use can go although its user is needed, or with the region that holds it."""
    operands, holder = ir.operands_of(user), user.parent_op()
    if (
        user.regions
        or ir.kind_of(user) in _CHOOSERS
        or ir.block_of(operands[index]) is not user.parent
    ):
        return True
    if user.next_op is not None or holder is None or holder.name == "func.func":
        return False
    at = len(holder.results) - len(operands) + index  # A loop's terminator starts with a condition.
    return at < 0 or holder.results[at] not in needed
