"""What comes before the lowering of a module that writes to tensors."""

from __future__ import annotations

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, FunctionType, ModuleOp, UnitAttr
from xdsl.dialects.func import FuncOp
from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError
from torchdialect.ops import record_of
from torchpasses.conversion.linalg.rules.iree import WRITTEN
from torchpasses.support.memory import bodies_in, written_operands
from torchpasses.transforms.functionalize import functionalize_if, make_values_safe


def remove_mutation(
    ctx: Context, module: ModuleOp, partial: bool = False, marks: bool = False
) -> bool:
    """Functionalize, and return each written argument's final value after the results.

    Says whether there was anything to do.
    With `marks`, those arguments of a public function get the attribute `WRITTEN`.
    """
    try:
        has_run = functionalize_if(ctx, module, _needs_it)
    except DiagnosticError:
        if not partial:
            raise
        make_values_safe(ctx, module)  # Ops on mutable tensors may stay.
        return True
    for function in bodies_in(module) if has_run else ():
        if isinstance(function, FuncOp):
            written = _return_written_arguments(function)
            if marks and written and ir.attribute(function, "sym_visibility") != "private":
                _mark(function, written)
    return has_run


def _needs_it(op: Operation) -> bool:
    if written_operands(op) or op.name == "torch.global_slot":
        return True
    record = record_of(op)
    return record is not None and record.in_memory is not None


def _mark(function: FuncOp, written: list[SSAValue]) -> None:
    arguments = function.body.block.args
    old = function.arg_attrs or [DictionaryAttr({})] * len(arguments)
    function.arg_attrs = ArrayAttr(
        DictionaryAttr({**each.data, WRITTEN: UnitAttr()}) if argument in written else each
        for argument, each in zip(arguments, old, strict=True)
    )


def _return_written_arguments(function: FuncOp) -> list[SSAValue]:
    """Gives those arguments."""
    body = function.body.blocks[0]
    finals = []
    for argument in body.args:
        if isinstance(type := argument.type, ir.NonValueTensorType):
            for user in ir.users_of(argument):
                if user.name == "torch.copy.to_vtensor":
                    ir.replace_uses(user.results[0], argument)
                    ir.erase(user)
                else:
                    finals.append(user)
            ir.set_type(argument, ir.vtensor(type.sizes, type.dtype))
    if not finals:
        return []
    written = [overwrite.operands[1] for overwrite in finals]
    end = ir.ops_in(body)[-1]
    end.operands = [*end.operands, *(overwrite.operands[0] for overwrite in finals)]
    for overwrite in finals:
        ir.erase(overwrite)
    function.function_type = FunctionType.from_lists(body.arg_types, end.operand_types)
    if function.res_attrs is not None:
        function.res_attrs = ArrayAttr([*function.res_attrs, *[DictionaryAttr({})] * len(finals)])
    return written
