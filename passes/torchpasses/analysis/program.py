"""The functions of a module, and who calls whom."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchpasses.analysis.functions import Function
from torchpasses.support.aliasing import Memo, code_around, is_frozen_list, may_mutate_lists
from torchpasses.support.matching import BINDING, is_constant
from torchpasses.support.symbols import symbols_named_by

# Callees are analyzed again at each call, for at most this many times the ops of the module.
_CALL_BUDGET = 16


class Program:
    def __init__(self, module: Operation, every_op_stays: bool, symbolic: bool) -> None:
        self.every_op_stays = every_op_stays
        self.symbolic = symbolic
        self._frozen_lists: Memo = {}
        self._module = module
        self.functions = [Function(op, every_op_stays) for op in _bodies(module)]
        self._by_name = {
            (each.op.parent, ir.attribute(each.op, "sym_name")): each
            for each in self.functions
            if each.op.name == "func.func"
        }
        self._budget = 10_000 + _CALL_BUDGET * sum(len(each.ops) for each in self.functions)
        self.calls: dict[Function, list[Operation]] = defaultdict(list)
        """The calls of each function."""
        self._callees: dict[Function, list[Function]] = defaultdict(list)
        self._callee_of: dict[Operation, Function] = {}
        types: set[Attribute] = set()
        for caller in self.functions:
            for op in (caller.op, *caller.ops):
                for result in op.results:
                    types.add(result.type)
                if op.regions:
                    types.update(each.type for block in ir.blocks_of(op) for each in block.args)
                if op.name == "func.call":
                    self._add_call(caller, op)
        self.has_mutable_tensors = any(map(ir.holds_mutable_tensor, types))

    def _add_call(self, caller: Function, call: Operation) -> None:
        callee = self._by_name.get((caller.op.parent, ir.attribute(call, "callee")))
        if callee is not None:
            self._callee_of[call] = callee
            self.calls[callee].append(call)
            self._callees[caller].append(callee)

    def is_frozen(self, value: SSAValue) -> bool:
        """Whether the lists that the value is or holds keep their items."""
        return is_frozen_list(value, self._frozen_lists) or not self._mutates_lists

    @cached_property
    def _mutates_lists(self) -> bool:
        return any(map(may_mutate_lists, code_around(self._module)))

    def callee(self, call: Operation) -> Function | None:
        return self._callee_of.get(call)

    def afford(self, callee: Function) -> bool:
        self._budget -= len(callee.ops)
        return self._budget >= 0

    def callers_first(self) -> tuple[list[Function], list[Function]]:
        """The functions with each after all its callers, and those that recursion leaves over."""
        waiting = Counter(callee for callees in self._callees.values() for callee in callees)
        order = [each for each in self.functions if not waiting[each]]
        for caller in order:
            for callee in self._callees[caller]:
                waiting[callee] -= 1
                if not waiting[callee]:
                    order.append(callee)
        return order, [each for each in self.functions if waiting[each]]

    def only_called(self) -> set[Function]:
        """The functions that nothing but `func.call` names, whose signature we may thus change."""
        named: set[str] = set()
        for op in ir.walk(self._module):
            may_name = op.attributes or (
                op.properties and not (op.name == BINDING or is_constant(op))
            )
            if may_name and op not in self._callee_of:
                named.update(symbols_named_by(op))
        return {each for (_, name), each in self._by_name.items() if name not in named}


def _bodies(module: Operation) -> Iterator[Operation]:
    """The functions, and the other top-level ops that hold code."""
    if module.name != "builtin.module":
        yield module
        return
    for op in ir.ops_in(module.regions[0].block):
        if any(region.blocks for region in op.regions):
            yield from _bodies(op)
