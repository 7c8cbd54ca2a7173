"""`--torch-adjust-calling-conventions`: the signatures that a back end wants."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, ModuleOp
from xdsl.dialects.func import FuncOp
from xdsl.ir import Operation, SSAValue
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError, error
from torchpasses.support.rewriting import Editor
from torchpasses.support.symbols import TYPE_BOUND, symbol_name, symbols_named_by
from torchpasses.transforms.shapes.retyping import returns_of, retype, update_signature


@dataclass(frozen=True)
class AdjustCallingConventions(ModulePass):
    """Give arguments the types of their torch.type_bound, return tuples item by item, drop nones.

    A function that the module calls keeps its signature.
    """

    name = "torch-adjust-calling-conventions"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        ops = list(ir.walk(op))
        called = {name for each in ops for name in symbols_named_by(each)}
        for function in (each for each in ops if isinstance(each, FuncOp)):
            if function.body.blocks and symbol_name(function) not in called:
                _apply_bounds(function)
                _flatten_results(function)
                update_signature(function, ())


def _apply_bounds(function: FuncOp) -> None:
    """A mutable argument stays mutable, or its caller would not see a write."""
    if function.arg_attrs is None:
        return
    attributes = [dict(each.data) for each in function.arg_attrs]
    for argument, given in zip(function.body.blocks[0].args, attributes, strict=True):
        bound, type = given.pop(TYPE_BOUND, None), argument.type
        if isinstance(bound, ir.TensorType) and isinstance(type, ir.TensorType):
            bounded = type.like(bound.sizes, bound.dtype)
            if not ir.can_cast(bounded, type):
                raise DiagnosticError(error(argument, f"a {type} cannot have the bound {bound}"))
            if ir.is_subtype(bounded, type):
                retype(Editor(function), argument, bounded)
    function.arg_attrs = ArrayAttr(map(DictionaryAttr, attributes)) if any(attributes) else None


def _flatten_results(function: FuncOp) -> None:
    for end in returns_of(function):
        items = [list(_items(value, end)) for value in end.operands]
        end.operands = [item for each in items for item in each]
    if function.res_attrs is not None and returns_of(function):
        pairs = zip(function.res_attrs, items, strict=True)
        function.res_attrs = ArrayAttr(given for given, each in pairs for _ in each)


def _items(value: SSAValue, before: Operation) -> Iterator[SSAValue]:
    if isinstance(value.type, ir.TupleType):
        unpack = ir.create("prim.TupleUnpack", [value], value.type.elements, like=before)
        ir.insert_before(unpack, before)
        for item in unpack.results:
            yield from _items(item, before)
    elif value.type is not ir.NONE:
        yield value
