"""Writing the body of one function anew, on value tensors."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from xdsl.dialects.builtin import FunctionType
from xdsl.dialects.func import FuncOp
from xdsl.ir import Block, BlockArgument, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError, error
from torchdialect.symbolic import ShapeError, Undecided
from torchpasses.support.matching import BINDING, is_used
from torchpasses.support.memory import updates_statistics, written_operands
from torchpasses.support.rewriting import Editor
from torchpasses.transforms.functionalize import control, reads, slots, writes
from torchpasses.transforms.functionalize.emitter import value_type
from torchpasses.transforms.functionalize.places import BlockMemory
from torchpasses.transforms.functionalize.state import Rebuild

_HANDLERS: dict[str, Callable[[Rebuild, Operation], None]] = {
    "prim.If": control.branch,
    "prim.Loop": control.loop,
    **dict.fromkeys(("shape.calculate", "dtype.calculate"), control.calculate),
    **dict.fromkeys(("prim.ListConstruct", "prim.TupleConstruct"), reads.construct),
    **dict.fromkeys(("prim.ListUnpack", "prim.TupleUnpack"), reads.unpack),
    **dict.fromkeys(("aten.__getitem__.t", "prim.TupleIndex"), reads.item),
    **dict.fromkeys(("tensor_static_info_cast", "derefine"), reads.cast),
    **dict.fromkeys(("copy.to_tensor", "copy.to_vtensor"), reads.snapshot),
    **dict.fromkeys(("tensor.literal", "vtensor.literal"), reads.literal),
    "overwrite.tensor.contents": writes.overwrite,
    "global_slot.get": slots.get,
    "global_slot.set": slots.set_,
}
_ONLY_READ = ("torch.prim.Print", "torch.runtime.assert", BINDING)


@contextmanager
def _blaming(op: Operation) -> Iterator[None]:
    try:
        yield
    except (ShapeError, Undecided) as why:
        raise DiagnosticError(error(op, f"cannot functionalize {ir.kind_of(op)}: {why}")) from None


class FunctionRebuild(Rebuild):
    """The old body is not changed until `commit`."""

    def run(self, function: Operation, written: Sequence[int]) -> None:
        if len(function.regions[0].blocks) != 1:
            raise DiagnosticError(error(function, "cannot functionalize a body of several blocks"))
        old = function.regions[0].block
        *body, end = ir.ops_in(old)
        for storage in self.slots.values():
            self.memory.accesses.define(storage, function)
        self.b.enter(body[0] if body else end)
        for argument in old.args:
            self._take(function, argument)
        self.rebuild(body)
        self.b.enter(end)
        with _blaming(end):
            results = self.operands(end)
        for argument in old.args:
            if ir.holds_mutable_tensor(argument.type):
                final = self.memory.read(end, self.variable(argument).place)
                if argument.index in written or final is not self.body.args[argument.index]:
                    self._hand_back(end, argument, final)
        for storage in self.slots.values():
            self.memory.accesses.read(storage, end)
        self.b.copy(end, results)
        if any(map(written_operands, ir.walk(function))):
            self.memory.accesses.check()

    def commit(self, function: Operation) -> None:
        function.detach_region(0).drop_all_references()
        function.add_region(Region(self.body))
        _erase_unused(function)
        if isinstance(function, FuncOp):
            results = ir.ops_in(self.body)[-1].operand_types
            function.function_type = FunctionType.from_lists(self.body.arg_types, results)

    def rebuild(self, ops: Sequence[Operation]) -> None:
        for op in ops:
            self.b.enter(op)
            with _blaming(op):
                self._handler(op)(self, op)

    def _handler(self, op: Operation) -> Callable[[Rebuild, Operation], None]:
        if handler := _HANDLERS.get(ir.kind_of(op)):
            return handler
        if updates_statistics(op):
            return writes.update_statistics
        if written_operands(op):
            return writes.by_twin
        schema = ir.schema_of(op)
        if schema and schema.mutates:
            return writes.change_container
        is_known = schema or (isinstance(op, ir.TorchOp) and not ir.has_effects(op))
        if op.name == "func.call" or not (is_known or op.name in _ONLY_READ):
            return _opaque
        return reads.copy

    def _take(self, function: Operation, old: BlockArgument) -> None:
        """Add an argument, which is a value until it turns out to be written."""
        new = self.body.insert_arg(value_type(old.type), old.index)
        self.define_row_major(function, old, new)
        if ir.holds_mutable_tensor(old.type):
            self.variable(old).scope = None

    def _hand_back(self, end: Operation, old: BlockArgument, final: SSAValue) -> None:
        argument = self.body.args[old.index]
        first = ir.create("copy.to_vtensor", [argument], [argument.type], like=end)
        overwrite = ir.create("overwrite.tensor.contents", [final, argument], (), like=end)
        self.b.insert(overwrite)
        ir.insert_before(first, ir.ops_in(self.body)[0])
        ir.replace_uses(argument, first.results[0])
        first.operands[0] = overwrite.operands[1] = argument
        ir.set_type(argument, old.type)


def _opaque(f: Rebuild, op: Operation) -> None:
    """An op that we cannot see into is harmless while it has no tensor that it could change."""
    if any(ir.holds_mutable_tensor(x.type) for x in (*op.operands, *op.results)):
        is_call = op.name == "func.call"
        raise Undecided(
            "it has mutable tensors, and " + ("cannot be inlined" if is_call else "no schema")
        )
    regions = [_region(f, op, region.blocks) for region in op.regions]
    new = f.b.copy(op, f.operands(op), regions=regions)
    for old, result in zip(op.results, new.results, strict=True):
        f.define_row_major(op, old, result)


def _region(f: Rebuild, op: Operation, blocks: Sequence[Block]) -> Region:
    if not blocks:
        return Region()
    if len(blocks) > 1:
        raise Undecided("a region of it has several blocks")
    scope = BlockMemory(Block(arg_types=blocks[0].arg_types), f.memory.scope)
    with f.memory.inside(scope):
        for old, new in zip(blocks[0].args, scope.block.args, strict=True):
            f.define_row_major(op, old, new)
        f.rebuild(ir.ops_in(blocks[0]))
    if scope.changed:
        raise Undecided("a region of it writes to a tensor from outside")
    return Region(scope.block)


def _erase_unused(function: Operation) -> None:
    editor = Editor(function)
    for op in reversed(list(ir.walk(function))[1:]):
        if op.parent is None or op.name == BINDING or any(map(is_used, op.results)):
            continue
        if op.name == "torch.global_slot.get" or not ir.has_effects(op):
            editor.erase(op)
