"""The torch ops for xDSL's `Interpreter`. It walks the blocks, and our handlers run the ops."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from xdsl.interpreter import (
    Interpreter,
    InterpreterFunctions,
    OpImpl,
    OpImplResult,
    PythonValues,
    ReturnedValues,
    register_impls,
)
from xdsl.ir import Block, Operation, Region
from xdsl.traits import IsTerminator

from torchdialect import ir
from torchdialect._numpy import np
from torchpasses.adapters.exchange import Exchange
from torchpasses.interpreter.handlers import handler_of
from torchpasses.interpreter.machine import Frame, Machine
from torchpasses.interpreter.named_sizes import Symbols


@register_impls
class TorchFunctions(InterpreterFunctions):
    """Register this beside xDSL's `FuncFunctions`. A tensor is a numpy array."""

    def __init__(self) -> None:
        self._machine = Machine(handler_of)
        self._exchange = Exchange()
        self._symbols: dict[Block | None, Symbols] = {}

    @classmethod
    def _impls(cls) -> Iterator[tuple[type[Operation], OpImpl[Any, Operation]]]:
        own = dict(super()._impls())  # Those of a subclass win.
        yield from own.items()
        yield from ((op, cls._run) for op in ir.Torch.operations if op not in own)

    def _run(self, interpreter: Interpreter, op: Operation, values: PythonValues) -> OpImplResult:
        if op.has_trait(IsTerminator):
            return OpImplResult((), ReturnedValues(values))
        exchange = self._exchange
        frame = _HostedFrame(self._machine, interpreter, exchange, op)
        frame.symbols = self._symbols_at(op)
        frame.define(op.operands, exchange.take(values, op.operand_types))
        try:
            with np.errstate(all="ignore"):
                frame.step(op)
            results = [frame.values[result] for result in op.results]
            return OpImplResult(exchange.give(results), None)
        finally:
            exchange.give(each for each in values if isinstance(each, list | dict))

    def _symbols_at(self, op: Operation) -> Symbols:
        """A binding may wait for a later one, but not for one of the next run of its block."""
        if op.prev_op is None or op.parent not in self._symbols:
            self._symbols[op.parent] = Symbols()
        return self._symbols[op.parent]


class _HostedFrame(Frame):
    """Holds the values of one op, and leaves its regions to the interpreter."""

    def __init__(
        self, machine: Machine, interpreter: Interpreter, exchange: Exchange, op: Operation
    ) -> None:
        super().__init__(machine)
        self._interpreter, self._exchange, self._op = interpreter, exchange, op

    def run(self, region: Region, arguments: Iterable[Any] = ()) -> list[Any]:
        if region.first_block is None or (terminator := region.first_block.last_op) is None:
            return []
        given = self._exchange.give(arguments)
        yielded = self._interpreter.run_ssacfg_region(region, given, self._op.name)
        return self._exchange.take(yielded, terminator.operand_types)
