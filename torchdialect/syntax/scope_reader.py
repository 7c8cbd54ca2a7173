"""Which value a `%name` stands for, by MLIR's rules of scope."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from xdsl.ir import Block, Region, SSAValue
from xdsl.parser import Parser, UnresolvedOperand
from xdsl.utils.exceptions import MultipleSpansParseError
from xdsl.utils.lexer import Span

from torchdialect.diagnostics import Source
from torchdialect.syntax.attribute_reader import AttributeReader
from torchdialect.syntax.context import TorchContext


class _Scope(dict[str, tuple[SSAValue, ...]]):
    """xDSL copies the visible names for each region. We drop a region's names at its end."""

    def copy(self) -> _Scope:
        return self


class ScopeReader(AttributeReader):
    def __init__(self, context: TorchContext, source: Source) -> None:
        super().__init__(context, source)
        self.ssa_values = _Scope()
        self._first_uses: dict[str, Span[str]] = {}

    def parse_optional_region(
        self, arguments: Sequence[Parser.Argument] | None = None
    ) -> Region | None:
        visible = len(self.ssa_values)
        with self.nested():
            try:
                region = super().parse_optional_region(arguments)
            except MultipleSpansParseError as problem:
                if problem.ref_text == "dangling block references:":
                    span = problem.refs[0][0]
                    name = self.source.text[span.start : span.end]
                    self.raise_error(f"reference to the undefined block '{name}'", span.start)
                raise
        if not visible:
            self.ssa_values.clear()
        while len(self.ssa_values) > visible:
            self.ssa_values.popitem()
        return region

    def parse_isolated_region(
        self, arguments: Sequence[Parser.Argument] | None = None
    ) -> Region | None:
        """A region that sees no value from outside, and so may reuse their names."""
        outer = self.ssa_values, self.forward_ssa_references
        self.ssa_values, self.forward_ssa_references = _Scope(), {}
        region = self.parse_optional_region(arguments)
        self._require_defined()
        self.ssa_values, self.forward_ssa_references = outer
        return region

    def resolve_operand(self, operand: UnresolvedOperand, type: Any) -> Any:
        name = operand.operand_name
        if (values := self.ssa_values.get(name)) is None:
            if name not in self.forward_ssa_references:
                self._first_uses[name] = operand.span
        elif operand.index < len(values):
            value = values[operand.index]
            if value.type != type:
                problem = f"use of value '%{name}' expects type '{type}', but it has '{value.type}'"
                self.raise_error(problem, operand.span)
            return value
        return super().resolve_operand(operand, type)

    def _register_ssa_definition(self, name: str, values: Sequence[Any], span: Span[str]) -> None:
        if name in self.ssa_values:
            self.raise_error(f"redefinition of SSA value '%{name}'", span)
        if name in self.forward_ssa_references:
            super()._register_ssa_definition(name, values, span)
        self.ssa_values[name] = tuple(values)
        for index, value in enumerate(values):
            value.source_name = f"%{name}#{index}" if len(values) > 1 else f"%{name}"
            if isinstance(value.owner, Block):
                value.origin = self.source, span.start

    def _require_defined(self) -> None:
        for name in self.forward_ssa_references:
            self.raise_error(f"use of undeclared SSA value name '%{name}'", self._first_uses[name])
