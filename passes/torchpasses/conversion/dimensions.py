"""An op whose dimension is known only at run time, as a branch for each value that it can have."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.semantics.declared import declare_results, fit_results
from torchdialect.semantics.sizes import OpenDimension
from torchdialect.semantics.values import Value, leaves, map_leaves
from torchdialect.symbolic import Expr, Shape, ShapeError, same
from torchpasses.analysis import Step
from torchpasses.conversion.boundary import adopt_all, export_all, types_of
from torchpasses.conversion.linalg.builder import Builder, Lowered, LoweredTensor, Unsupported
from torchpasses.conversion.state import FunctionState

_MAX_CASES = 512


def by_dimension(f: FunctionState, op: Operation, step: Step) -> list[Lowered]:
    values = _Cases(f, op, step.results).lower(f.operands(op), 1)
    return adopt_all(f.b, step.results, values)


class _Cases:
    def __init__(self, f: FunctionState, op: Operation, models: Sequence[Value]) -> None:
        self._f, self._op, self._models = f, op, models

    def lower(self, operands: list[Lowered], cases: int) -> Sequence[SSAValue]:
        """`cases` is how many the dimensions that are already fixed make together."""
        b = self._f.b
        try:
            with b.facts.scope():
                return export_all(b, self._apply(operands), self._models)
        except ShapeError as failure:
            return self._fail(str(failure))
        except OpenDimension as why:
            dim, count = why.dim, why.count
            if not any(_is(x, dim) for x in leaves(operands)):
                raise
        finally:
            b.facts.required.clear()
        if (cases := cases * 2 * count) > _MAX_CASES:
            raise Unsupported(f"its dimensions can be chosen in more than {_MAX_CASES} ways")
        return self._choose(operands, dim, range(-count, count), cases)

    def _choose(
        self, operands: list[Lowered], dim: Expr, choices: range, cases: int
    ) -> Sequence[SSAValue]:
        b = self._f.b
        if not choices:
            return self._fail("a dimension is out of range")
        test, regions = b.equal(b.symbolic(dim), choices[0]), []
        fixed = map_leaves(lambda x: choices[0] if _is(x, dim) else x, operands)
        with self._f.region():
            regions.append(b.close("scf.yield", self.lower(fixed, cases)))
        with self._f.region():
            regions.append(b.close("scf.yield", self._choose(operands, dim, choices[1:], cases)))
        return b.keep(b.emit("scf.if", [test.value], types_of(self._models), None, regions)).results

    def _apply(self, operands: list[Lowered]) -> list[Lowered]:
        b, record = self._f.b, record_of(self._op)
        assert record is not None
        declare_results(b.cx, self._op)
        given = b.cx.apply(ir.kind_of(self._op), record, operands)
        pairs = zip(leaves(given), fit_results(b.cx, self._op, given), strict=True)
        return [
            b.whole_slice(b.reshape(x, fitted.sym_sizes)) if isinstance(x, LoweredTensor) else x
            for x, fitted in pairs
        ]

    def _fail(self, message: str) -> Sequence[SSAValue]:
        b = self._f.b
        b.insist(False, message)
        return export_all(b, [_unused(b, model) for model in self._models], self._models)


def _is(operand: Lowered, dim: Expr) -> bool:
    return isinstance(operand, Expr) and same(operand, dim)


def _unused(b: Builder, model: Value) -> Lowered:
    if not isinstance(model, Shape):
        return 0
    return b.empty(model.with_sizes(*(n if isinstance(n, int) else 0 for n in model.sym_sizes)))
