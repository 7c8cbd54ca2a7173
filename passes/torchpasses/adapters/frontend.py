"""xDSL's `mlir` frontend, for the text that we print and xDSL's parser refuses or misreads.

Every `xdsl-opt` run loads this. So a method here leaves to xDSL all that xDSL gets right, and
imports from `torchdialect` only once it has met something else.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any, TypeVar

from xdsl.context import Context
from xdsl.dialect_interfaces.op_asm import OpAsmDialectInterface
from xdsl.dialects import builtin
from xdsl.frontend.mlir import MLIRFrontend
from xdsl.ir import Operation
from xdsl.ir.affine import AffineMap
from xdsl.parser import Parser
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind
from xdsl.utils.mlir_lexer import StringLiteral

T = TypeVar("T")

# What follows `dense` when a float is given by its bits, as an infinity or a NaN is.
_HEX_FLOATS = re.compile(r'<(?=[^>"]*0x)[^>"]*+>\s*:\s*\w+<[\dx]*(?:complex<)?[bt]?f\d')
_HOLD_TEXT = ("torch", "builtin", "func", "cf")
_LOCATION_ALIAS = re.compile(r"^(#[\w$.-]+) = (?=loc\()", re.MULTILINE)


@dataclass(frozen=True)
class MendedFrontend(MLIRFrontend):
    def parse(self, ctx: Context, input: IO[bytes], input_name: str = "input") -> builtin.ModuleOp:
        return MendedParser(ctx, input.read(), input_name).parse_module(not self.no_implicit_module)


class MendedParser(Parser):
    def __init__(self, ctx: Context, input: str | bytes, name: str = "<unknown>") -> None:
        super().__init__(ctx, input, name)
        self._resource_handles: dict[tuple[str, str], str] = {}
        self._read_ahead: dict[str, builtin.LocationAttr] = {}

    def _is_at(self, kind: Kind) -> bool:
        return self._current_token.kind is kind

    # Ops

    def _get_op_by_name(self, name: str) -> type[Operation]:
        stack = self._parser_state.dialect_stack
        known = self.ctx.get_optional_op(name, dialect_stack=stack)
        # An unregistered op will do for the generic form, where a `(` follows the name.
        if known and (self._is_at(Kind.L_PAREN) or not issubclass(known, builtin.UnregisteredOp)):
            return known
        return _op_that_xdsl_lacks(name) or super()._get_op_by_name(name)

    def parse_operation(self) -> Operation:
        op = super().parse_operation()
        if op.name == "tensor.expand_shape" and _has_operand_of_rank_0(op):
            from torchdialect.targets.dialects import ExpandShapeOp

            op.__class__ = ExpandShapeOp  # The same fields, and a verifier that allows this.
        return op

    def parse_comma_separated_list(
        self, delimiter: Parser.Delimiter, parse: Callable[[], T], context_msg: str = ""
    ) -> list[T]:
        """The result types of a `linalg.generic` stand in parentheses if there are several."""
        if (
            delimiter is self.Delimiter.NONE
            and self._is_at(Kind.L_PAREN)
            and parse == self.parse_attribute
            and self._parser_state.dialect_stack[-1] == "linalg"
        ):
            delimiter = self.Delimiter.PAREN
        return super().parse_comma_separated_list(delimiter, parse, context_msg)

    # Attributes

    def parse_optional_str_literal(self) -> str | None:
        """xDSL takes a string with escapes beyond ASCII for bytes, which our ops do not hold."""
        if self._is_at(Kind.BYTES_LIT) and self._parser_state.dialect_stack[-1] in _HOLD_TEXT:
            with suppress(UnicodeDecodeError):
                text = StringLiteral.from_span(self._current_token.span).string_contents
                self._consume_token()
                return text
        return super().parse_optional_str_literal()

    def parse_dense_int_or_fp_elements_attr(self, type: Any) -> builtin.DenseIntOrFPElementsAttr:
        """xDSL takes the bits of a float for an integer's value."""
        if not _HEX_FLOATS.match(self.lexer.input.content, self.pos):
            return super().parse_dense_int_or_fp_elements_attr(type)
        from torchdialect.ir.assembly.dense import is_splat, parse_dense

        dense = parse_dense(self, type)
        assert isinstance(dense, builtin.DenseIntOrFPElementsAttr)
        repeats = math.prod(dense.get_shape()) if is_splat(dense) else 1  # xDSL holds them all.
        data = builtin.BytesAttr(dense.data.data * repeats)
        return builtin.DenseIntOrFPElementsAttr(dense.type, data)

    def parse_affine_map(self) -> AffineMap:
        start = self.pos
        try:
            return super().parse_affine_map()
        except NotImplementedError:  # A product or a quotient of two symbols.
            from torchdialect.ir.assembly.affine import AffineMapReader

            self._resume_from(start)
            return AffineMapReader(self).read()

    # Locations

    def _parse_location(self) -> builtin.LocationAttr:
        start, text = self.pos, self._current_token.text
        if text in self._read_ahead:
            self._consume_token()
            return self._read_ahead[text]
        is_undefined = self._is_at(Kind.HASH_IDENT) and text not in self.attribute_aliases
        if is_undefined and text in self._alias_offsets:
            self._resume_from(self._alias_offsets.pop(text))
            self._read_ahead[text] = self.expect(self.parse_optional_location, "expected 'loc'")
            self._resume_from(start)
            return self._parse_location()
        if self.lexer.input.content.startswith("fused<", start):
            return self._parse_fused_with_metadata()
        location = super()._parse_location()
        if self.parse_optional_keyword("to"):  # xDSL has no ranges, so the start stands for one.
            self.parse_optional_integer()
            self.parse_punctuation(":")
            self.parse_integer()
        return location

    @cached_property
    def _alias_offsets(self) -> dict[str, int]:
        """MLIR defines most location aliases after the module that uses them."""
        found = _LOCATION_ALIAS.finditer(self.lexer.input.content)
        return {definition[1]: definition.end() for definition in found}

    def _parse_fused_with_metadata(self) -> builtin.FusedLoc:
        self.parse_keyword("fused")
        with self.in_angle_brackets():
            metadata = self.parse_attribute()
        parts = self.parse_comma_separated_list(self.Delimiter.SQUARE, self._parse_location)
        return builtin.FusedLoc(builtin.ArrayAttr(parts), metadata)

    # Resources

    def _parse_dialect_resource_handle(
        self, dialect_name: str, interface: OpAsmDialectInterface
    ) -> str:
        """xDSL renames a key that the process has seen before, and then loses its data."""
        if (key := self.parse_optional_str_literal()) is not None:
            bare = "_" + re.sub(r"\W", "_", key, flags=re.ASCII)  # xDSL prints no quotes.
        else:
            bare = key = self.parse_identifier(context_msg=" for resource handle")
        if (dialect_name, key) not in self._resource_handles:
            self._resource_handles[dialect_name, key] = interface.declare_resource(bare)
        return self._resource_handles[dialect_name, key]

    def _parse_external_resources(self) -> None:
        """No op refers to these, and xDSL has no place for them."""

        def skip_entry() -> None:
            self.parse_identifier_or_str_literal()
            self.parse_punctuation(":")
            if self._is_at(Kind.L_BRACE):
                self._parse_external_resources()
            else:
                self._consume_token()

        self.parse_comma_separated_list(self.Delimiter.BRACES, skip_entry)


def _op_that_xdsl_lacks(name: str) -> type[Operation] | None:
    from torchdialect.syntax.indirect_calls import OPS
    from torchdialect.targets.build import OP_CLASSES

    return OP_CLASSES.get(name) or OPS.get(name) or OPS.get(f"func.{name}")


def _has_operand_of_rank_0(op: Operation) -> bool:
    source = op.operand_types[0] if op.operands else None
    return isinstance(source, builtin.TensorType) and not source.get_num_dims()
