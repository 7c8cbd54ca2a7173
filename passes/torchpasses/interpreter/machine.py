"""The interpreter's core: it walks blocks, and has a handler run each op."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import TypeAlias

from xdsl.ir import Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.diagnostics import error, note
from torchdialect.ops.random.generator import first_state
from torchdialect.semantics.values import Tensor, map_leaves
from torchdialect.symbolic import ShapeError, Undecided
from torchpasses.interpreter.evaluation import RunEvaluator
from torchpasses.interpreter.failures import Cause, RunError, Stop
from torchpasses.interpreter.functions import functions_in, name_of
from torchpasses.interpreter.memory import Mutable
from torchpasses.interpreter.named_sizes import Symbols
from torchpasses.interpreter.values import (
    RunValue,
    contents_of,
    describe,
    is_tensor,
)
from torchpasses.support.memory import has_values_share_memory

Handler: TypeAlias = Callable[..., Sequence[RunValue]]
"""`handler(frame, op, *operands)` gives the value of each result."""

Watch: TypeAlias = Callable[["Frame", SSAValue, RunValue], None]

MAX_CALL_DEPTH = 64


class Machine:
    """What the calls of one run share."""

    def __init__(
        self,
        handler_of: Callable[[str], Handler],
        *,
        max_trips: float = inf,
        watch: Watch | None = None,
        seed: int | None = None,
    ) -> None:
        self.handler_of = handler_of
        """Finds the handler of an op by the op's name."""
        self.trips_left = max_trips
        self.watch = watch
        """Is told of each value as it is computed."""
        self.globals: dict[str, RunValue] = {}
        """What each global holds, once any is used. That lasts from one call to the next."""
        if seed is not None:
            self.globals |= {name: np.array(x) for name, x in first_state(seed).items()}
        self.cx = RunEvaluator(self.globals)
        self._depth = 0
        self._shares_values: dict[Operation, bool] = {}
        self._functions: dict[Operation, dict[str, Operation]] = {}

    @staticmethod
    def body_of(function: Operation) -> Block:
        blocks = function.regions[0].blocks
        if len(blocks) != 1:
            what = "has several blocks" if blocks else "has no body"
            message = f"cannot run @{name_of(function)}: it {what}"
            raise RunError(Cause.UNSUPPORTED, error(function, message))
        return blocks[0]

    def call(self, function: Operation, arguments: Sequence[RunValue]) -> list[RunValue]:
        """Raises `RunError`."""
        body = self.body_of(function)
        if self._depth == MAX_CALL_DEPTH:
            raise Stop(Cause.UNSUPPORTED, f"calls nest more than {MAX_CALL_DEPTH} deep")
        if function not in self._shares_values:
            self._shares_values[function] = any(map(has_values_share_memory, ir.walk(function)))
        frame = self.new_frame()
        frame.shares_values = self._shares_values[function]
        self._depth += 1
        try:
            with np.errstate(all="ignore"):
                results = frame.run_once(body, arguments)
        finally:
            self._depth -= 1
        return frame.as_typed(ir.ops_in(body)[-1], results)

    def callee(self, call: Operation) -> Operation | None:
        module = call
        while module.name != "builtin.module" and (parent := module.parent_op()):
            module = parent
        name = ir.attribute(call, "callee")
        if name not in self._functions.get(module, ()):
            self._functions[module] = functions_in(module)
        return self._functions[module].get(name)

    def new_frame(self) -> Frame:
        return Frame(self)

    def count_trip(self) -> None:
        self.trips_left -= 1
        if self.trips_left < 0:
            raise Stop(Cause.UNSUPPORTED, "the loop takes too many trips")


class Frame:
    """The values of one call."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.values: dict[SSAValue, RunValue] = {}
        self.symbols = Symbols()
        self.shares_values = False
        """Whether value tensors have memory and views too, as an in-place op on one needs."""
        self.position: Sequence[Array] = ()
        """Inside a `linalg` op, where each of its loops stands."""
        self.active: Array | bool = True
        """Inside a `linalg` op, all points run at once. These are the ones that got here."""

    def define(self, names: Iterable[SSAValue], values: Iterable[RunValue]) -> None:
        watch = self.machine.watch
        for name, value in zip(names, values, strict=True):
            if self.shares_values and isinstance(value, Tensor):
                value = Mutable.of(value)
            self.values[name] = value
            if watch is not None:
                watch(self, name, value)

    def operands(self, op: Operation) -> list[RunValue]:
        values = self.values
        return [values[operand] for operand in ir.operands_of(op)]

    def as_typed(self, op: Operation, operands: Sequence[RunValue]) -> list[RunValue]:
        """The operands of an op that hands them out of this call, each value tensor as a value."""
        if not self.shares_values:
            return list(operands)
        return [
            x if ir.holds_mutable_tensor(type) else map_leaves(contents_of, x)
            for x, type in zip(operands, op.operand_types, strict=True)
        ]

    def run(self, region: Region, arguments: Iterable[RunValue] = ()) -> list[RunValue]:
        """The operands of the region's terminator."""
        if (block := region.first_block) is None:
            return []
        self.define(block.args, arguments)
        *ops, terminator = ir.ops_in(block)
        for op in ops:
            self.step(op)
        return self.operands(terminator)

    def run_once(self, block: Block, arguments: Iterable[RunValue]) -> list[RunValue]:
        """`run` for a function's body. A model's activations would not all fit in memory."""
        self.define(block.args, arguments)
        *ops, terminator = ir.ops_in(block)
        last_user = {value: op for op in (*ops, terminator) for value in inputs_of(op)}
        for op in ops:
            self.step(op)
            for value in ir.operands_of(op):
                if last_user[value] is op:
                    self.values.pop(value, None)
        return self.operands(terminator)

    def step(self, op: Operation) -> None:
        operands = self.operands(op)
        try:
            results = self.machine.handler_of(op.name)(self, op, *operands)
        except RunError:
            raise
        except Exception as failure:
            raise _failure_at(op, operands, failure) from failure
        self.define(op.results, results)


def inputs_of(op: Operation) -> Sequence[SSAValue]:
    """The operands of an op and of all ops in it."""
    if not op.regions:
        return ir.operands_of(op)
    return [value for inner in ir.walk(op) for value in ir.operands_of(inner)]


def _failure_at(op: Operation, operands: Sequence[RunValue], failure: Exception) -> RunError:
    kind = ir.kind_of(op)
    cause, message = _classify(failure)
    if cause is not Cause.ASSERTION:
        fails = cause not in (Cause.UNSUPPORTED, Cause.CRASH)
        message = f"{kind}: {message}" if fails else f"cannot run {kind}: {message}"
    notes = [
        note(name, f"{ir.source_name(name) or 'an operand'} is {describe(value)}")
        for name, value in dict(zip(op.operands, operands, strict=True)).items()
        if is_tensor(value) and cause is not Cause.UNSUPPORTED
    ]
    return RunError(cause, error(op, message, notes))


def _classify(failure: Exception) -> tuple[Cause, str]:
    if isinstance(failure, Stop):
        return failure.cause, str(failure)
    if isinstance(failure, ShapeError):
        return Cause.OP, str(failure)
    if isinstance(failure, Undecided):
        return Cause.UNSUPPORTED, str(failure)
    if isinstance(failure, MemoryError):
        return Cause.UNSUPPORTED, "out of memory"
    if isinstance(failure, RecursionError):
        return Cause.UNSUPPORTED, "regions and calls nest too deep"
    return Cause.CRASH, f"its rule raised {type(failure).__name__}: {failure}"
