"""Running the analysis over a module."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, BlockArgument, Operation

from torchdialect import ir
from torchdialect.semantics.declared import static_type, value_of_type
from torchdialect.symbolic import Shape
from torchpasses.analysis import control
from torchpasses.analysis.forward import Forward
from torchpasses.analysis.program import Program
from torchpasses.analysis.results import Findings
from torchpasses.support.matching import BINDING
from torchpasses.support.symbols import is_private

if TYPE_CHECKING:
    from torchpasses.analysis.exact_sizes import BoundAnalysis


class Analysis(Findings):
    """The findings on a whole module, which can be tied to the inputs of a call."""

    def bind(self, *arrays: object, function: str | None = None) -> BoundAnalysis:
        """The same shapes for concrete inputs, so that `int(size)` gives the exact value."""
        from torchpasses.analysis.exact_sizes import BoundAnalysis  # It loads the interpreter.

        return BoundAnalysis(self, arrays, function)


def analyze(module: ModuleOp, *, every_op_stays: bool = False) -> Analysis:
    """Work out the dtype and sizes of every value. The module is not changed.

    An op lends what it needs in order to succeed (a matmul's inner sizes agree) to the ops after
    it only if no pass would remove it, unless `every_op_stays`.
    """
    return analyze_program(module, Program(module, every_op_stays, symbolic=True))


def analyze_program(module: ModuleOp, program: Program, from_callers: bool = False) -> Analysis:
    """With `from_callers`, a private function knows the static sizes that all its calls pass."""
    analysis = Analysis(module)
    ordered, recursive = program.callers_first()
    closed = program.only_called() - set(recursive) if from_callers and program.calls else set()
    for function in (*ordered, *recursive):
        analysis.staying |= function.staying
        if function.is_strict:
            analysis.strict.add(function.op)
        forward = Forward(analysis, program, function, control.TRANSFERS)
        regions = function.op.regions
        if function.op.name != "func.func" or len(regions[0].blocks) != 1:
            forward.opaque_regions(function.op)
            continue
        calls = program.calls[function] if function in closed and is_private(function.op) else []
        if calls:
            analysis.specialized.add(function.op)
        body = regions[0].block
        types = [_passed_type(analysis, argument, calls) for argument in body.args]
        with analysis.facts.scope():
            forward.block(body, [value_of_type(forward.cx, type) for type in types])
    return analysis


def analyze_inputs(module: ModuleOp, function: Operation) -> Analysis:
    """Only the arguments of a function, with `facts` left as their bindings make them."""
    analysis, program = Analysis(module), Program(function, every_op_stays=True, symbolic=True)
    forward = Forward(analysis, program, program.functions[0], control.TRANSFERS)
    body = function.regions[0].blocks[0]
    ops = [
        op
        for op in ir.ops_in(body)
        if op.name == "torch.symbolic_int" or (op.name == BINDING and op.operands[0].owner is body)
    ]
    forward.block(body, [value_of_type(forward.cx, each.type) for each in body.args], ops)
    return analysis


def _passed_type(analysis: Analysis, argument: BlockArgument, calls: list[Operation]) -> Attribute:
    """The type that says what all the calls agree on."""
    declared = argument.type
    operands = [analysis.steps[call].operands[argument.index] for call in calls]
    passed = [x for x in operands if isinstance(x, Shape)]
    if not (calls and len(passed) == len(calls) and isinstance(declared, ir.ValueTensorType)):
        return declared
    dtypes = {x.scalar_type for x in passed}
    sizes = None
    if all(x.is_ranked for x in passed) and len({x.rank for x in passed}) == 1:
        dims = zip(*(static_type(x, declared).sizes or () for x in passed), strict=True)
        sizes = tuple(dim[0] if len(set(dim)) == 1 else None for dim in dims)
    return declared.like(sizes, dtypes.pop() if len(dtypes) == 1 else None)
