"""The names that MLIR gives values and blocks when it prints."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from types import ModuleType

from xdsl.ir import Block, Operation, Region, SSAValue

from torchdialect.ir.assembly.floats import six_digits
from torchdialect.ir.attributes import constant_value, number_in
from torchdialect.ir.operation import TARGET_DIALECTS, TorchOp
from torchdialect.ir.raw import blocks_in, ops_in
from torchdialect.ir.strings import encode

Hints = Sequence[str | None] | None


class Names:
    """Numbers the values of a region before those of the regions inside it.

    Sibling regions start from the same counts, except in the generic form.
    """

    def __init__(self, root: Operation, generic: bool) -> None:
        self.values: dict[SSAValue, str] = {}
        self.blocks: dict[Block, str] = {}
        self._generic = generic
        self._used: set[str] = set()
        self._added: list[str] = []
        self._numbers = self._arguments = self._clashes = 0
        self._name_results(root)
        self._name_regions(root.regions)

    def _name_regions(self, regions: Sequence[Region]) -> None:
        counts, visible = (self._numbers, self._arguments, self._clashes), len(self._added)
        for region in reversed(regions):
            if inner := self._name_region(region):
                self._name_regions(inner)
            if not self._generic:
                self._numbers, self._arguments, self._clashes = counts
                self._used.difference_update(self._added[visible:])
                del self._added[visible:]

    def _name_region(self, region: Region) -> list[Region]:
        """Gives the regions inside it."""
        inner: list[Region] = []
        owner = region.parent
        hints = None if self._generic or owner is None else _argument_hinter(type(owner))(owner)
        for index, block in enumerate(blocks_in(region)):
            self.blocks[block] = f"^bb{index}"
            for position, argument in enumerate(block.args):
                if index:
                    self.values[argument] = self._number()
                elif hints and (hint := hints[position]):
                    self.values[argument] = self._unique(hint)
                else:
                    self.values[argument] = self._unique(f"arg{self._arguments}")
                    self._arguments += 1
            for op in ops_in(block):
                if op.results:
                    self._name_results(op)
                if op.regions:
                    inner += op.regions
        return inner

    def _name_results(self, op: Operation) -> None:
        results = op.results
        hinter = None if self._generic else _hinter(type(op))
        if hinter and (hints := hinter(op)) and all(hints):
            for result, hint in zip(results, filter(None, hints), strict=False):
                self.values[result] = self._unique(hint)
        elif len(results) == 1:
            (result,) = results
            self.values[result] = self._number()
        elif results:
            group = self._number()
            self.values.update({result: f"{group}#{result.index}" for result in results})

    def _number(self) -> str:
        self._numbers += 1
        return f"%{self._numbers - 1}"

    def _unique(self, hint: str) -> str:
        name = hint
        while name in self._used:
            name = f"{hint}_{self._clashes}"
            self._clashes += 1
        self._used.add(name)
        self._added.append(name)
        return f"%{name}"


def targets_for(op: Operation | type[Operation]) -> ModuleType | None:
    """The package that prints this op, if it is of a dialect that we lower to."""
    if op.name.partition(".")[0] not in TARGET_DIALECTS:
        return None
    from torchdialect import targets

    return targets


@cache
def _argument_hinter(cls: type[Operation]) -> Callable[[Operation], Hints]:
    targets = targets_for(cls)
    return targets.argument_names if targets else lambda _: None


@cache
def _hinter(cls: type[Operation]) -> Callable[[Operation], Hints] | None:
    """What suggests names for the results of such an op."""
    if targets := targets_for(cls):
        return lambda op: [targets.result_name(op)] if len(op.results) == 1 else None
    if cls.name in _HINTERS:
        return _HINTERS[cls.name]
    if issubclass(cls, TorchOp) and len(names := cls.structure.result_names) > 1:
        return lambda op: names
    return None


@lru_cache(maxsize=256)
def _sanitized(name: str) -> str:
    text = encode(name.replace(" ", "_")).decode("latin-1")
    text = re.sub(r"[^A-Za-z0-9$._-]", lambda char: f"{ord(char[0]):X}", text)
    return f"_{text}" if text[:1].isdigit() else text


_HINTERS: dict[str, Callable[[Operation], Hints]] = {
    "torch.constant.none": lambda op: ["none"],
    "torch.constant.str": lambda op: ["str"],
    "torch.constant.int": lambda op: [f"int{number_in(op, 'value')}"],
    "torch.constant.float": lambda op: [
        f"float{six_digits(number_in(op, 'value')).replace('+', '')}"
    ],
    "torch.constant.bool": lambda op: ["true" if number_in(op, "value") else "false"],
    "torch.constant.device": lambda op: [_sanitized(constant_value(op))],
    "func.constant": lambda op: ["f"],
}
