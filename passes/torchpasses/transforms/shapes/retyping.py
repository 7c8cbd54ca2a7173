"""Giving values and signatures more precise types, with casts for whatever needs the old ones."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.dialects.builtin import FunctionType
from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchpasses.support.casting import accepts, is_castable, refines
from torchpasses.support.matching import BINDING, producer
from torchpasses.support.rewriting import Editor

CAST = "tensor_static_info_cast"


def retype(editor: Editor, value: SSAValue, type: Attribute) -> None:
    """Change the type of a value whose definition allows it."""
    old = value.type
    if old is type:
        return
    ir.set_type(value, type)
    strict = [
        (use.operation, use.index)
        for use in value.uses
        if not (accepts(use.operation, type) or use.operation.name == BINDING)
    ]
    if strict:
        loose = editor.cast(value, old, after_definition(value))
        for user, index in strict:
            editor.set_operand(user, index, loose)


def after_definition(value: SSAValue) -> Operation:
    owner = value.owner
    following = owner.next_op if isinstance(owner, Operation) else owner.first_op
    assert following is not None  # Every block ends in a terminator.
    return following


def uncast(value: SSAValue) -> SSAValue:
    """The value before any casts that only forget."""
    while cast := producer(value, CAST, "derefine"):
        if not refines(cast.operands[0].type, value.type):
            break
        value = cast.operands[0]
    return value


def pass_as(editor: Editor, user: Operation, index: int, type: Attribute) -> None:
    """Make an operand one of `type`, which `is_castable` must allow."""
    old = user.operands[index]
    if old.type == type:
        return
    source = uncast(old)
    editor.set_operand(
        user, index, editor.cast(source if is_castable(source.type, type) else old, type, user)
    )
    if (cast := producer(old, CAST, "derefine")) and old.first_use is None:
        editor.erase(cast)


def returns_of(function: Operation) -> list[Operation]:
    return [op for op in ir.terminators_of(function) if op.name == "func.return"]


def update_signature(function: Operation, calls: Sequence[Operation]) -> None:
    """Have the function's type and its calls follow its arguments and what it returns."""
    inputs = [argument.type for argument in function.regions[0].blocks[0].args]
    declared = function.properties["function_type"]
    assert isinstance(declared, FunctionType)
    returns = returns_of(function)
    outputs = list(returns[0].operand_types if returns else declared.outputs)
    function.properties["function_type"] = FunctionType.from_lists(inputs, outputs)
    for call in calls:
        editor = Editor(call)  # It only makes casts, for which it needs no pool of constants.
        for index, type in enumerate(inputs):
            pass_as(editor, call, index, type)
        for result, type in zip(call.results, outputs, strict=True):
            retype(editor, result, type)


def sharpen_returns(function: Operation, calls: Sequence[Operation]) -> bool:
    """Return each value with the type that it had before it was cast. Says if any changed."""
    returns = returns_of(function)
    if len(returns) != 1:
        return False
    (op,), editor = returns, Editor(function)
    types = [uncast(value).type for value in op.operands]
    if types == list(op.operand_types):
        return False
    for index, type in enumerate(types):
        pass_as(editor, op, index, type)
    update_signature(function, calls)
    return True
