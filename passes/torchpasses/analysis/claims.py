"""Holding what the analysis says of a program against a run of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, error
from torchdialect.semantics.values import Tensor, Unknown, Value, leaves
from torchdialect.symbolic import (
    Atom,
    Cond,
    DType,
    Expr,
    Requirement,
    Shape,
    Size,
    Symbol,
    Truth,
    substitute,
)
from torchpasses.analysis.results import Findings
from torchpasses.interpreter.machine import Frame
from torchpasses.interpreter.named_sizes import Named
from torchpasses.interpreter.values import RunValue, contents_of, describe


def paired(known: Value, value: RunValue) -> Iterator[tuple[Value | DType, RunValue | DType]]:
    """Each thing that an abstract value says, beside the same thing of a concrete one."""
    value = contents_of(value)
    if isinstance(known, Unknown) or isinstance(value, Named):
        return
    if isinstance(known, list | tuple) and isinstance(value, list | tuple):
        yield len(known), len(value)
        for pair in zip(known, value, strict=False):
            yield from paired(*pair)
    elif isinstance(known, Shape) and isinstance(value, Tensor):
        yield known.scalar_type or value.dtype, value.dtype
        if known.is_ranked:
            yield from paired(known.sym_sizes, value.extents)
        if isinstance(known, Tensor) and known.dtype.is_integral:
            yield from paired(known.scalars(), value.scalars())
    elif not isinstance(known, float):
        yield known, value


def symbol_values(known: Value, value: RunValue) -> dict[Symbol, int]:
    """The symbols that a concrete value gives away."""
    found = {}
    for said, actual in paired(known, value):
        if not isinstance(actual, int):
            continue
        if isinstance(said, Expr) and isinstance(said.atom, Symbol):
            found[said.atom] = actual
        elif isinstance(said, Cond) and len(said.symbols) == 1:  # An unknown bool is `s != 0`.
            (symbol,) = said.symbols
            if symbol.range == (0, 1) and substitute(said, {symbol: 1}) is True:
                found[symbol] = int(actual)
    return found


def evaluated(node: Size | Truth, values: Mapping[Symbol, int]) -> Size | Truth | None:
    """A size or a condition with these symbols put in; None if it divides by zero."""
    try:
        return substitute(node, cast(Mapping[Atom, Size], values))
    except ZeroDivisionError:
        return None


def unmet_requirement(
    analysis: Findings, function: Operation, arguments: Sequence[RunValue]
) -> tuple[Operation, Requirement] | None:
    """The first op that must refuse these arguments, going by their sizes alone."""
    body = function.regions[0].block
    values = symbol_values([analysis.value(each) for each in body.args], list(arguments))
    for op in ir.ops_in(body):
        for need in analysis.step(op).required:
            is_decided = need.condition.symbols <= values.keys()
            if is_decided and evaluated(need.condition, values) is not True:
                return op, need
    return None


class Claims:
    """A `Watch` for one run. What it finds counts only if that run succeeds."""

    def __init__(self, analysis: Findings) -> None:
        self._analysis = analysis
        self._symbols: dict[Frame, dict[Symbol, int]] = defaultdict(dict)
        self.broken: Diagnostic | None = None

    def __call__(self, frame: Frame, name: SSAValue, value: RunValue) -> None:
        analysis = self._analysis
        if self.broken or not isinstance(name.type, ir.TorchType) or name not in analysis.values:
            return
        known, symbols = analysis.known(name), self._symbols[frame]
        for symbol, size in symbol_values(known, value).items():
            if symbol in analysis.origins and analysis.origins[symbol].value is name:
                symbols[symbol] = size
        if name.owner in analysis.unreachable:
            self.broken = error(name, "the analysis says that this op never runs, but it does")
        for said, actual in paired(known, value):
            if (claim := self._wrong_claim(said, actual, symbols)) is not None:
                subject = ir.source_name(name) or "this value"
                shown = ", ".join(map(str, leaves(known)))
                message = f"the analysis says that {subject} is {shown}{claim}"
                self.broken = error(name, f"{message}, but it is {describe(value)}")
                return

    def _wrong_claim(
        self, said: Value | DType, actual: RunValue | DType, symbols: Mapping[Symbol, int]
    ) -> str | None:
        """None if the claim holds, and otherwise how it reads in this run."""
        if not isinstance(said, Expr | Cond):
            return None if said == actual else ""
        if said.symbols <= symbols.keys() and (expected := evaluated(said, symbols)) != actual:
            return f", where {said} is {'undefined' if expected is None else expected}"
        if isinstance(said, Expr):
            if not isinstance(actual, int):
                return ""
            low, high = self._analysis.facts.interval(said)
            return None if low <= actual <= high else f", with {low} <= {said} <= {high}"
        verdict = self._analysis.facts.decide(said)
        return None if verdict in (None, actual) else f", which is {verdict}"
