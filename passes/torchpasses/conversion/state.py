"""What the handlers of ops share while a function is lowered.

The analysis knows every int and bool as an expression, so their ops need no code: the builder
computes an expression where it is first needed. Only tensors and floats are tracked here.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from xdsl.dialects.func import FuncOp
from xdsl.ir import Attribute, Block, Operation, SSAValue
from xdsl.utils.symbol_table import SymbolTableCollection

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic
from torchdialect.semantics.evaluator import SMALL
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Shape
from torchpasses.analysis import Analysis, Step
from torchpasses.analysis.identity import IdentityTable
from torchpasses.conversion.boundary import Foreign, LoweredSignature
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    Lowered,
    LoweredTensor,
    Unsupported,
)
from torchpasses.conversion.lookup import Rules


class Job(NamedTuple):
    """What the functions of a module share."""

    analysis: Analysis
    rules: Rules
    signatures: dict[FuncOp, LoweredSignature]
    symbols: SymbolTableCollection
    errors: list[Diagnostic]
    partial: bool
    check_indices: bool
    for_iree: bool

    def callee(self, call: Operation) -> Operation | None:
        return self.symbols.lookup_nearest_symbol_from(call, ir.attribute(call, "callee"))


class Cascade(Unsupported):
    """An operand comes from an op that has not been lowered either."""


class FunctionState(ABC):
    """The builder, and the lowered value that stands for each torch value so far."""

    def __init__(self, job: Job, function: FuncOp) -> None:
        self.job, self.function, self.analysis = job, function, job.analysis
        self.signature = job.signatures[function]
        strict = function in job.analysis.strict
        self.b = Builder(self.signature.inputs, job.analysis.facts, job.rules, strict)
        self.b.checks_indices, self.b.for_iree = job.check_indices, job.for_iree
        self.values: dict[SSAValue, Lowered | Foreign] = {}
        self._realized: IdentityTable[Lowered] = IdentityTable()

    @abstractmethod
    def lower_ops(self, body: Sequence[Operation]) -> None:
        """Lower each op, or report it. The handler of an op with regions comes back here."""

    def lower_body(self, block: Block) -> list[Lowered]:
        """Lower all but the terminator, and give the operands of that."""
        *body, last = ir.ops_in(block)
        self.lower_ops(body)
        self.b.origin = last
        return self.operands(last)

    @contextmanager
    def region(self, arg_types: Sequence[Attribute] = ()) -> Iterator[Sequence[SSAValue]]:
        """A block that stands for one of the torch program. Close it before leaving."""
        b = self.b
        outer, origin, arguments = b.host, b.origin, b.open(arg_types)
        b.host = b.scope
        try:
            yield arguments
        finally:
            b.host, b.origin = outer, origin

    def operands(self, op: Operation) -> list[Lowered]:
        pairs = zip(self.analysis.steps[op].operands, ir.operands_of(op), strict=True)
        return [self.realize(known, self.values.get(value)) for known, value in pairs]

    def realize(self, known: Value, held: Lowered | Foreign) -> Lowered:
        """An operand in the plainest form that the facts give it by now."""
        if isinstance(held, Foreign):
            raise Cascade(f"an operand is a {held.value.type}, which has no builtin counterpart")
        if isinstance(known, Shape):
            if not known.is_ranked or known.scalar_type is None:
                raise Unsupported("the rank or the dtype of an operand is not known")
            assert isinstance(held, LoweredTensor)
            return self.b.resized(held, known.sym_sizes)
        if isinstance(known, list | tuple):
            assert isinstance(held, list | tuple)
            return self._realize_items(known, held)
        if isinstance(known, Pieces):
            return held
        if not isinstance(known, Unknown) or known.kind == "device":
            return known
        if not isinstance(held, Element):
            raise Unsupported("an operand is a list or an object that may change at run time")
        return held

    def _realize_items(self, known: Sequence[Value], held: Sequence[Lowered]) -> Lowered:
        """Once for a long list, however many of its pieces are then picked."""
        key = (self.b.host, known, held)
        if len(known) <= SMALL or (realized := self._realized.get(key)) is None:
            items = map(self.realize, known, held)
            realized = self._realized.put(key, list(items) if type(known) is list else tuple(items))
        return realized


Handler: TypeAlias = Callable[[FunctionState, Operation, Step], Sequence[Lowered] | None]
"""Gives the lowered results of an op, or None if it has recorded them itself."""
