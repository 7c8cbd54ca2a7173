"""`--print-shapes`: what the analysis knows, as comments in the IR."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.symbolic import Atom, Cond, Expr, Shape, Symbol, substitute, symbols_of
from torchpasses.analysis import Analysis, analyze


def shape_comments(module: ModuleOp) -> ShapeComments:
    return ShapeComments(analyze(module, every_op_stays=True))


class ShapeComments:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._names: dict[Atom, Expr] = {}
        self._taken = {symbol.name for symbol in analysis.origins}
        self._free_names = self._numbered()

    def above(self, op: Operation) -> list[str]:
        """A function's input shapes, and what they must satisfy."""
        if op.name != "func.func" or not op.regions[0].blocks:
            return []
        self._free_names = self._numbered()
        inputs = [
            f"arg{argument.index}: {self._shape(argument)}"
            for argument in op.regions[0].blocks[0].args
            if isinstance(argument.type, ir.TensorType)
        ]
        needs = (text for each in self._analysis.constraints(op) for text in self._clauses(each))
        return [*inputs, *(f"requires {text}" for text in dict.fromkeys(needs))]

    def after(self, op: Operation) -> str | None:
        tensors = [value for value in op.results if isinstance(value.type, ir.TensorType)]
        return ", ".join(str(self._shape(x)) for x in tensors if x in self._analysis.values) or None

    def numbered_sizes(self) -> dict[Atom, str]:
        """What the comments on the whole module call the sizes that have no name."""
        self._write_all(self._analysis.module)
        return {symbol: repr(named.atom) for symbol, named in self._names.items()}

    def _write_all(self, op: Operation) -> None:
        """In the order of the printer, which numbers the sizes that have no name."""
        for block in ir.blocks_of(op):
            for inner in ir.ops_in(block):
                self._write_all(inner)
        self.above(op)
        self.after(op)

    def _clauses(self, condition: Cond) -> Iterator[str]:
        if condition.relation == "and":
            for part in condition.args:
                yield from self._clauses(part)
            return
        # In a binding's own names, `n % 4 == 0` is evident, so it keeps the input's.
        spelled = self._analysis.spelled(condition)
        yield str(spelled if isinstance(spelled, Cond) else condition)

    def _shape(self, value: SSAValue) -> Shape:
        """Sizes with no name are called u0, u1, ..., to show which of them are the same."""
        shape = self._analysis.shape(value)
        if not shape.is_ranked or shape.is_static:
            return shape
        for size in shape.sym_sizes:
            for symbol in symbols_of(size):
                if not symbol.name and symbol not in self._names:
                    self._names[symbol] = Symbol(next(self._free_names), symbol.range).expr
        return shape.rewritten(lambda size: substitute(size, self._names))

    def _numbered(self) -> Iterator[str]:
        return (f"u{n}" for n in count() if f"u{n}" not in self._taken)
