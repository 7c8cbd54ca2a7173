"""Writes the ops on `qint` tensors as arithmetic, with the parameters of the op that made each."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from xdsl.context import Context
from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.ops.quantization.qint import Quantized, apply_quantized
from torchdialect.semantics.declared import declare_results
from torchdialect.semantics.emitter import Emitter
from torchdialect.semantics.values import Value, map_leaves
from torchdialect.symbolic import Shape, ShapeError, Undecided
from torchpasses.support.matching import dtype_of, producer
from torchpasses.support.memory import bodies_in
from torchpasses.support.plugins import lowerings_of
from torchpasses.support.rewriting import Editor

Writer: TypeAlias = Callable[[Emitter, Operation], Any]


def expand_quantized_tensors(ctx: Context, module: Operation) -> None:
    """What stays of each `qint` tensor that is still used is a `_make_per_*_quantized_tensor`."""
    for_plugins = lowerings_of(ctx)

    def is_wanted(op: Operation) -> bool:
        return _involves_qint(op) and ir.kind_of(op) not in for_plugins

    for function in bodies_in(module):
        replace_ops(function, is_wanted, _expanded)


def replace_ops(function: Operation, is_wanted: Callable[[Operation], bool], write: Writer) -> int:
    """Replace each wanted op on values by what `write` gives, unless that raises. Counts them."""
    ops = [op for op in ir.walk(function) if op.results and record_of(op) and is_wanted(op)]
    editor = Editor(function)
    return sum(_try_to_replace(editor, op, write) for op in ops)


def _try_to_replace(editor: Editor, op: Operation, write: Writer) -> bool:
    if any(ir.holds_mutable_tensor(x.type) for x in (*op.operands, *op.results)):
        return False
    b = Emitter(op)
    try:
        with b.attempt():
            given = write(b, op)
            pairs = zip(given if isinstance(given, tuple) else [given], op.results, strict=True)
            values = [b.value(_fitting(x, result), result.type) for x, result in pairs]
    except (ShapeError, Undecided):
        return False
    editor.replace_op(op, values)
    return True


def _fitting(x: Value, result: SSAValue) -> Value:
    if isinstance(x, Shape) and dtype_of(result) not in (None, x.scalar_type):
        raise Undecided("the declared dtype is not that of the formula")
    return x


def _is_qint(value: SSAValue) -> bool:
    dtype = getattr(value.type, "dtype", None)
    return dtype is not None and dtype.kind == "quantized"


def _involves_qint(op: Operation) -> bool:
    record = record_of(op)
    if record and record.on_quantized and not record.value:
        return True
    return any(map(_is_qint, ir.operands_of(op)))


def _expanded(b: Emitter, op: Operation) -> Value:
    def made(x: Quantized | Value) -> Value:
        if not isinstance(x, Quantized):
            return x
        if x.axis is None:
            return b.cx.call("_make_per_tensor_quantized_tensor", x.ints, x.scale, x.zero)
        return b.cx.call("_make_per_channel_quantized_tensor", x.ints, x.scale, x.zero, x.axis)

    return map_leaves(made, _applied(b, op))


def _applied(b: Emitter, op: Operation) -> Any:
    record, operands = record_of(op), traced_operands(b, op)
    if record is None:
        raise Undecided("the op has no record")
    declare_results(b.cx, op)
    return apply_quantized(b.cx, ir.kind_of(op), record, operands)


def traced_operands(b: Emitter, op: Operation) -> list[Any]:
    """As terms, with a `Quantized` for each `qint` tensor that an op has made."""
    return [_traced(b, value) for value in op.operands]


def _traced(b: Emitter, value: SSAValue) -> Any:
    if cast := producer(value, "tensor_static_info_cast"):
        if _is_qint(cast.operands[0]):
            return _traced(b, cast.operands[0])
    elif listing := producer(value, "prim.ListConstruct"):
        if any(map(_is_qint, listing.operands)):
            return traced_operands(b, listing)
    elif unpacking := producer(value, "prim.ListUnpack"):
        if _is_qint(value) and producer(unpacking.operands[0], "prim.ListConstruct"):
            return _traced(b, unpacking.operands[0])[unpacking.results.index(value)]
    elif _is_qint(value) and isinstance(value.owner, Operation):
        return _applied(b, value.owner)
    return b.term(value)
