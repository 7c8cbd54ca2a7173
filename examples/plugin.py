"""A plugin with one of each kind of extension: an op, its lowering, a pattern and a pass.

Try: torch-opt --load-plugin=examples/plugin.py examples/gate.mlir --torch-to-linalg-pipeline
"""

from dataclasses import dataclass

from xdsl.ir import Operation
from xdsl.passes import ModulePass
from xdsl.pattern_rewriter import RewritePattern

from torchdialect import CustomOp, DiagnosticError, create, error, kind_of
from torchpasses import Plugin, analyze

# mylib::gate multiplies the two halves of the last dimension.


def gate_shape(cx, x):
    *outer, width = x.sym_sizes
    cx.require(width % 2 == 0, "cannot halve a width of {}", width)
    return x.with_sizes(*outer, width // 2)


def gate_value(out, x):
    half = x.shape[-1] // 2
    return x[..., :half] * x[..., half:]


def gate_lowering(b, out, x):
    def element(*at):
        *outer, column = at
        return b.extract(x, *at) * b.extract(x, *outer, column + out.sym_sizes[-1])

    return b.generate(out, element)


GATE = CustomOp("mylib::gate(Tensor self) -> Tensor", shape=gate_shape, value=gate_value)


class DropNegation(RewritePattern):
    """gate(-x) -> gate(x), since both halves change their sign."""

    def match_and_rewrite(self, op, rewriter):
        if kind_of(op) != "mylib.gate":
            return
        inner = op.operands[0].owner
        if isinstance(inner, Operation) and kind_of(inner) == "aten.neg":
            rewriter.replace(op, create("mylib.gate", inner.operands, op.result_types, like=op))


@dataclass(frozen=True)
class CheckBudget(ModulePass):
    """Fail if a result of mylib::gate may have more elements than the device holds."""

    name = "mylib-check-budget"

    elements: int = 1_000_000

    def apply(self, ctx, op):
        analysis = analyze(op)
        for gate in op.walk():
            if kind_of(gate) == "mylib.gate":
                shape = analysis.shape(gate.results[0])
                if shape.numel() is None or shape.numel() > self.elements:
                    raise DiagnosticError(error(gate, f"{shape} may not fit the device"))


plugin = Plugin(
    ops=[GATE],
    lowerings={"mylib.gate": gate_lowering},
    patterns=[DropNegation()],
    passes=[CheckBudget],
)
