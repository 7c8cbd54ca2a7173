"""Giving each function of ONNX nodes a new body in ATen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial

from xdsl.dialects.builtin import ModuleOp
from xdsl.dialects.func import CallOp, FuncOp, ReturnOp
from xdsl.ir import Attribute, Block, Operation, SSAValue
from xdsl.ir.affine import AffineSymExpr

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, DiagnosticError, report, warning
from torchdialect.importers.onnx import spelling
from torchdialect.importers.onnx.node import Item
from torchdialect.importers.onnx.walk import GraphWalk, op_type_of
from torchdialect.ops.emitting import Emitter
from torchdialect.semantics.declared import shape_of
from torchdialect.symbolic import Size, Symbol
from torchdialect.syntax import context_of


def convert_module(module: ModuleOp) -> None:
    """Raises a `DiagnosticError` that names every node that cannot be converted."""
    functions = {f.sym_name.data: f for f in module.ops if isinstance(f, FuncOp) and _has_nodes(f)}
    # torch-mlir's importer writes function bodies as private functions. They go into their callers.
    others = _callees(op for op in module.ops if op not in functions.values())
    called = _callees(module.ops)
    inlined = {x: f for x, f in functions.items() if x in called - others and f.sym_visibility}
    errors: list[Diagnostic] = []
    for name, function in functions.items():
        if name not in inlined:
            errors += _convert_function(function, inlined, keeps_type=name in called)
    if errors:
        raise DiagnosticError(errors)
    if not _callees(op for op in module.ops if op not in inlined.values()) & inlined.keys():
        for function in inlined.values():
            ir.erase(function)


def _callees(ops: Iterable[Operation]) -> set[str]:
    calls = (inner for op in ops for inner in ir.walk(op) if isinstance(inner, CallOp))
    return {call.callee.string_value() for call in calls}


def _has_nodes(function: FuncOp) -> bool:
    is_imported = spelling.OPSET in function.attributes or any(map(op_type_of, ir.walk(function)))
    return is_imported and len(function.body.blocks) == 1


def _convert_function(
    function: FuncOp, inlined: Mapping[str, FuncOp], keeps_type: bool
) -> Iterable[Diagnostic]:
    old = function.body.blocks[0]
    function.body.add_block(new := Block(arg_types=old.arg_types))
    b = Emitter(new)
    _assume_named_sizes(b, old, new)
    walk = GraphWalk(b, inlined)
    results = walk.results_of(function, list(map(b.term, new.args)))
    if walk.errors:
        function.body.detach_block(new)
        return walk.errors.values()
    b.locate(function)
    fitted = b.value if keeps_type else partial(_sharpened, b, function)
    b.insert(ReturnOp(*map(fitted, results, function.function_type.outputs.data)))
    function.body.detach_block(old)
    function.update_function_type()
    for name in [x for x in function.attributes if x.startswith(spelling.META_PREFIX)]:
        del function.attributes[name]
    _erase_unused(function)
    return ()


def _assume_named_sizes(b: Emitter, old: Block, new: Block) -> None:
    symbols: dict[SSAValue, Size] = {}
    for op in old.ops:
        if op.name == "torch.symbolic_int":
            low, high = ir.attribute(op, "min_val"), ir.attribute(op, "max_val")
            symbols[op.results[0]] = Symbol(ir.attribute(op, "symbol_name"), (low, high)).expr
        elif op.name == "torch.bind_symbolic_shape" and op.operands[0] in old.args:
            bound, *named = op.operands
            assert isinstance(bound.type, ir.TensorType)
            shape = shape_of(bound.type)
            sizes = (
                symbols.get(named[expr.position], own)
                if isinstance(expr, AffineSymExpr) and not isinstance(own, int)
                else own
                for expr, own in zip(ir.binding_exprs(op), shape.sym_sizes, strict=True)
            )
            b.assume(new.args[old.args.index(bound)], shape.with_sizes(*sizes))


def _sharpened(b: Emitter, function: FuncOp, result: Item, declared: Attribute) -> SSAValue:
    """The result, with both the sizes that the model declares and those that are derived."""
    value = b.value(result)
    own = value.type
    if not (isinstance(own, ir.TensorType) and isinstance(declared, ir.TensorType)):
        return value
    if not ir.can_cast(own, declared):
        problem = f"an output is declared as {shape_of(declared)}, but is {shape_of(own)}"
        report(context_of(function), warning(value, problem))
        return value
    if own.sizes is None or declared.sizes is None:
        sizes = declared.sizes if own.sizes is None else own.sizes
    else:
        sizes = tuple(x if y is None else y for x, y in zip(own.sizes, declared.sizes, strict=True))
    return b.value(value, own.like(sizes, own.dtype or declared.dtype))


def _erase_unused(function: FuncOp) -> None:
    """Most shape tensors are: their elements have gone into lists."""
    for op in reversed(list(ir.walk(function))):
        is_unused = op.results and not any(result.first_use for result in op.results)
        if is_unused and not op.regions and not ir.has_effects(op):
            ir.erase(op)
