"""Lowering a module: all its functions or, if any op stands in the way, none."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, ModuleOp
from xdsl.dialects.func import FuncOp
from xdsl.ir import Attribute, Operation, Region
from xdsl.traits import SymbolTable
from xdsl.utils.symbol_table import SymbolTableCollection

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, DiagnosticError, count, error
from torchdialect.ops.random.generator import SEED
from torchpasses.analysis import Analysis, analyze
from torchpasses.conversion import slots
from torchpasses.conversion.boundary import LoweredSignature, signature_of
from torchpasses.conversion.function import FunctionLowering
from torchpasses.conversion.linalg.builder import Unsupported
from torchpasses.conversion.linalg.rules.iree import tie_written_arguments
from torchpasses.conversion.linalg.rules.random import random_state
from torchpasses.conversion.lookup import Rules
from torchpasses.conversion.state import Job
from torchpasses.conversion.staying import is_glue
from torchpasses.conversion.unsupported import refuse_unknown_ops
from torchpasses.support.matching import static_sizes
from torchpasses.support.plugins import lowerings_of
from torchpasses.transforms.canonicalize import canonicalize
from torchpasses.transforms.canonicalize.views import VIEWS, can_hold


def lower_module(
    ctx: Context,
    module: ModuleOp,
    analysis: Analysis | None = None,
    *,
    partial: bool,
    check_indices: bool,
    seed: int,
    for_iree: bool,
) -> None:
    """`analysis` spares the work of making one."""
    analysis = analysis or _analyzed(ctx, module, partial)
    rules = Rules(lowerings_of(ctx))
    job = Job(analysis, rules, {}, SymbolTableCollection(), [], partial, check_indices, for_iree)
    top_level = list(_top_level(module))
    globals = slots.globals_for(top_level)
    for op in top_level:
        if isinstance(op, FuncOp):
            try:
                job.signatures[op] = signature_of(op, analysis, partial)
            except Unsupported as why:
                job.errors.append(error(op, f"cannot lower @{op.sym_name.data}: {why}"))
        elif isinstance(op, ir.TorchOp) and not (partial or op.name.startswith(slots.SLOT)):
            job.errors.append(_outside_function(op))
    lowerings = {
        function: FunctionLowering(job, function)
        for function in job.signatures
        if function.body.blocks and not _is_lowered(function)
    }
    bodies = {function: each.run() for function, each in lowerings.items()}
    if job.errors:
        raise DiagnosticError(job.errors)
    if partial and not globals and not _is_progress(job.signatures, bodies):
        return  # Or each run would check the ops that stay once more.
    for function, signature in job.signatures.items():
        _replace(function, signature, bodies.get(function), partial)
        tie_written_arguments(function)
    for op in top_level:
        if op in globals:
            ir.insert_before(globals[op], op)
        if op.name.startswith(slots.SLOT):
            ir.erase(op)
    for function, each in lowerings.items():
        if each.b.draws and not SymbolTable.lookup_symbol(function, SEED):
            for state in random_state(seed, function):
                ir.insert_before(state, function)
    count(ctx, "lowered functions", len(bodies))


def _analyzed(ctx: Context, module: ModuleOp, partial: bool) -> Analysis:
    if not partial:
        refuse_unknown_ops(ctx, module)
    analysis = analyze(module, every_op_stays=True)
    if any(step.problem and _is_settled_by_type(op) for op, step in analysis.steps.items()):
        canonicalize(ctx, module)  # For the view rule, and its warning.
        analysis = analyze(module, every_op_stays=True)
    return analysis


def _is_settled_by_type(op: Operation) -> bool:
    if ir.kind_of(op) not in VIEWS:
        return False
    sizes = static_sizes(op.results[0])
    return sizes is not None and can_hold(sizes, op.operands[0])


def _top_level(module: ModuleOp) -> Iterator[Operation]:
    for op in ir.ops_in(module.body.block):
        yield from _top_level(op) if isinstance(op, ModuleOp) else [op]


def _outside_function(op: Operation) -> Diagnostic:
    return error(op, f"cannot lower {op.name} outside a function; export with torch.export")


def _is_lowered(function: FuncOp) -> bool:
    types = (*function.function_type.inputs, *function.function_type.outputs)
    return not any(isinstance(type, ir.TorchType) for type in types) and not any(
        isinstance(op, ir.TorchOp) for op in ir.walk(function)
    )


def _is_progress(
    signatures: dict[FuncOp, LoweredSignature], bodies: dict[FuncOp, Region | None]
) -> bool:
    """Whether a signature has changed, or fewer torch ops or `torch_c` casts are left."""
    if any(function.function_type != each.type for function, each in signatures.items()):
        return True
    old = _left_in(function.body for function in bodies)
    return _left_in(body for body in bodies.values() if body is not None) < old


def _left_in(bodies: Iterable[Region]) -> tuple[int, int]:
    ops = [op for body in bodies for op in body.walk() if isinstance(op, ir.TorchOp)]
    return sum(not is_glue(op) for op in ops), sum(op.name.startswith("torch_c.") for op in ops)


def _replace(
    function: FuncOp, signature: LoweredSignature, body: Region | None, partial: bool
) -> None:
    if body is not None:
        function.detach_region(0)
        function.add_region(body)
    function.function_type = signature.type
    for name, groups in (("arg_attrs", signature.arguments), ("res_attrs", signature.results)):
        if isinstance(old := function.properties.pop(name, None), ArrayAttr):
            pairs = zip(old.data, groups, strict=True)
            new = [_without_torch(each.data) for each, group in pairs for _ in group]
            if any(new):
                function.properties[name] = ArrayAttr(map(DictionaryAttr, new))
    if not partial:
        function.attributes = _without_torch(function.attributes)


def _without_torch(attributes: dict[str, Attribute]) -> dict[str, Attribute]:
    return {name: value for name, value in attributes.items() if not name.startswith("torch.")}
