"""Writing what the analysis knows into the types."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import count
from torchdialect.semantics.declared import static_type
from torchdialect.symbolic import Shape
from torchpasses.analysis import Analysis
from torchpasses.analysis.functions import Function
from torchpasses.analysis.modules import analyze_program
from torchpasses.analysis.program import Program
from torchpasses.support.casting import accepts, allows_type_refinement, is_castable, refines
from torchpasses.support.rewriting import Editor
from torchpasses.support.symbols import is_private
from torchpasses.transforms.functionalize import make_values_safe
from torchpasses.transforms.shapes.conflicts import report_conflicts
from torchpasses.transforms.shapes.retyping import (
    CAST,
    after_definition,
    pass_as,
    retype,
    sharpen_returns,
    update_signature,
)

Slot = tuple[Operation, int]
"""An operand, by its op and position."""

_COPIES = ("copy.to_tensor", "copy.to_vtensor")


@dataclass(frozen=True)
class RefineShapes(ModulePass):
    """Sharpen every tensor type to the rank, sizes and dtype that can be proved."""

    name = "torch-refine-shapes"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        make_values_safe(ctx, op)
        program = Program(op, every_op_stays=False, symbolic=True)
        analysis = analyze_program(op, program, from_callers=True)
        report_conflicts(ctx, analysis)
        count(ctx, "refined a type", refine_types(program, analysis))


def refine_types(program: Program, analysis: Analysis) -> int:
    """Sharpen the types in all functions, and the signatures of private ones. Gives how many."""
    refined = sum(_Refiner(analysis, function).run(program) for function in program.functions)
    if program.calls:
        closed = program.only_called()
        for function in reversed(program.callers_first()[0]):
            if function in closed and is_private(function.op) and program.calls[function]:
                refined += sharpen_returns(function.op, program.calls[function])
    return refined


class _Refiner:
    def __init__(self, analysis: Analysis, function: Function) -> None:
        self._analysis, self._function = analysis, function
        self._editor = Editor(function.op)
        self._types: dict[Hashable, ir.TensorType | None] = {}

    def run(self, program: Program) -> int:
        refined = 0
        if self._function.op in self._analysis.specialized:
            refined += self._refine_arguments(program.calls[self._function])
        for op in self._function.ops:
            for result in op.results:
                if op.parent is not None and (type := self._sharper(result)):
                    refined += self._refine_result(op, result, result.index, type)
        return refined

    def _sharper(self, value: SSAValue) -> ir.TensorType | None:
        old = value.type
        if not isinstance(old, ir.TensorType) or (old.is_static and old.dtype):
            return None
        if isinstance(old, ir.NonValueTensorType) and self._function.may_resize:
            return None
        shape = self._analysis.known(value)
        if not isinstance(shape, Shape):
            return None
        if isinstance(loop := value.owner, Operation) and ir.kind_of(loop) == "prim.Loop":
            # Every trip shares this type, but a binding of the result is about the last one alone.
            self._analysis.facts.restore(self._analysis.steps[loop].after)
        key = self._analysis.facts.version, id(shape), old
        if key not in self._types:
            self._types[key] = self._type_for(shape, old)
        return self._types[key]

    def _type_for(self, shape: Shape, old: ir.TensorType) -> ir.TensorType | None:
        if shape.is_ranked and not shape.is_static:
            shape = shape.with_sizes(*map(self._analysis.facts.simplify, shape.sym_sizes))
        new = static_type(shape, old)
        is_valid = all(n is None or 0 <= n < 2**63 for n in new.sizes or ())
        return new if new is not old and is_valid and refines(new, old) else None

    def _refine_arguments(self, calls: Sequence[Operation]) -> int:
        refined = 0
        for argument in self._function.op.regions[0].block.args:
            type = self._sharper(argument)
            if type and all(
                is_castable(call.operands[argument.index].type, type) for call in calls
            ):
                retype(self._editor, argument, type)
                refined += 1
        if refined:
            update_signature(self._function.op, calls)
        return refined

    def _refine_result(self, op: Operation, result: SSAValue, index: int, type: Attribute) -> bool:
        editor, kind = self._editor, ir.kind_of(op)
        if kind != CAST and allows_type_refinement(op):
            retype(editor, result, type)
            return True
        sources, twins = _tied(op, kind, index)
        wanted = _copied(type, op.operands[0].type) if kind in _COPIES else type
        if sources and all(is_castable(user.operands[at].type, wanted) for user, at in sources):
            for value in (result, *twins):
                retype(editor, value, type)
            for user, at in sources:
                pass_as(editor, user, at, wanted)
            return True
        return self._cast_for_users(op, result, type)

    def _cast_for_users(self, op: Operation, result: SSAValue, type: Attribute) -> bool:
        """For a result whose own type must stay: the users that can take `type` get it."""
        uses = [(use.operation, use.index) for use in result.uses]
        uses = [(user, at) for user, at in uses if accepts(user, type) and ir.kind_of(user) != CAST]
        if not uses:
            return False
        is_cast = ir.kind_of(op) == CAST
        source = op.operands[0] if is_cast and is_castable(op.operands[0].type, type) else result
        sharp = self._editor.cast(source, type, after_definition(result))
        for user, at in uses:
            self._editor.set_operand(user, at, sharp)
        if is_cast and result.first_use is None:
            self._editor.erase(op)
        return True


def _tied(op: Operation, kind: str, index: int) -> tuple[list[Slot], list[SSAValue]]:
    """The operands and the block arguments that must have the type of a result."""
    if kind in _COPIES:
        return [(op, 0)], []
    ends = ir.terminators_of(op)
    if kind == "prim.If":
        return [(end, index) for end in ends], []
    if kind in ("shape.calculate", "dtype.calculate"):
        return [(ends[0], index)], []
    if kind == "prim.Loop":
        return [(op, index + 2), (ends[0], index + 1)], [op.regions[0].block.args[index + 1]]
    return [], []


def _copied(type: Attribute, like: Attribute) -> Attribute:
    assert isinstance(type, ir.TensorType) and isinstance(like, ir.TensorType)
    return like.like(type.sizes, type.dtype)
