"""What the analysis found, and the questions that it answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import BlockArgument, Operation, SSAValue

from torchdialect.ir import ops_in
from torchdialect.ops.infer import bounded
from torchdialect.semantics.values import Value
from torchdialect.symbolic import (
    Atom,
    Cond,
    Facts,
    Requirement,
    Shape,
    Size,
    Symbol,
    Truth,
    substitute,
)
from torchdialect.symbolic.history import Version

Node = TypeVar("Node", Size, Truth)


class Origin(NamedTuple):
    """Where a symbol comes from: a dimension of a tensor, or else a scalar or a part of a value."""

    value: SSAValue
    dim: int | None

    @property
    def is_input(self) -> bool:
        owner = self.value.owner.parent_op() if isinstance(self.value, BlockArgument) else None
        return owner is not None and owner.name == "func.func"


class Step(NamedTuple):
    """The analysis of one op."""

    operands: Sequence[Value]
    results: Sequence[Value]
    required: Sequence[Requirement]
    """What the op needs that was not proved before it."""
    before: Version
    after: Version
    """The facts once the op has succeeded."""
    problem: Exception | None
    """Why the results are known by their types alone: a `ShapeError` or an `Undecided`."""
    computed: Value = None
    """What the op's rules gave, before it was fitted to the result types."""


class Findings:
    """The shape of every value of a module, as it was when `analyze` ran."""

    def __init__(self, module: ModuleOp) -> None:
        self.module = module
        self.facts = Facts()
        self.values: dict[SSAValue, Value] = {}
        self.steps: dict[Operation, Step] = {}
        self.origins: dict[Symbol, Origin] = {}
        self.settled: dict[SSAValue, Version] = {}
        """For a block argument or a bound value, the facts that hold with it."""
        self.spellings: dict[Atom, Size] = {}
        """How a binding writes a dimension that is not one bare name: `4*s0`."""
        self.definitions: dict[Symbol, Size] = {}
        """The names in those spellings, in terms of symbols that have an origin."""
        self.staying: set[Operation] = set()
        """The ops that are needed for more than their shapes."""
        self.strict: set[Operation] = set()
        """The functions in which a dynamic size never broadcasts."""
        self.specialized: set[Operation] = set()
        """The private functions whose arguments are known from their calls."""
        self.unreachable: set[Operation] = set()
        """The ops in branches that are never taken."""
        self.withholds_facts = False
        """Whether what some op requires is kept from those after it, as a pass may remove it."""

    def shape(self, value: SSAValue) -> Shape:
        """The dtype and sizes of a tensor, with all that is known where it is defined."""
        known = self.known(value)
        if not isinstance(known, Shape):
            raise TypeError(f"a value of type {value.type} has no shape")
        shape = bounded(self.facts, known)
        return shape.rewritten(self.spelled) if shape.is_ranked else shape

    # The rest is for this package.

    def value(self, value: SSAValue) -> Value:
        """The abstract value, as `torchdialect.semantics.values` lists them."""
        return self.values[value]

    def step(self, op: Operation) -> Step:
        return self.steps[op]

    def known(self, value: SSAValue) -> Value:
        """The abstract value, leaving `facts` as they stand with it and its bindings."""
        if value not in self.values:
            raise ValueError("the value was not in the module when it was analyzed")
        owner = value.owner
        if value in self.settled:
            self.facts.restore(self.settled[value])
        elif isinstance(owner, Operation):
            self.facts.restore(self.steps[owner].after)
        return self.values[value]

    def spelled(self, node: Node) -> Node:
        """A size or condition in the names that the bindings use."""
        return substitute(node, self.spellings) if self.spellings else node

    def constraints(self, function: Operation) -> list[Cond]:
        """What the inputs must satisfy for a call to succeed, as far as they alone decide it."""
        blocks = function.regions[0].blocks
        steps = [self.steps[op] for op in ops_in(blocks[0])] if blocks else []
        conditions = (need.condition for step in steps for need in step.required)
        return [each for each in dict.fromkeys(conditions) if all(map(self.is_input, each.symbols))]

    def is_input(self, symbol: Symbol) -> bool:
        return symbol in self.origins and self.origins[symbol].is_input
