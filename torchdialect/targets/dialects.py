"""xDSL's dialects for the lowered form, with its gaps filled."""

from __future__ import annotations

from typing import Self

from xdsl.dialects import arith, cf, linalg, math, scf, tensor
from xdsl.dialects.builtin import TensorType
from xdsl.dialects.linalg import ops
from xdsl.ir import Attribute, Dialect, Operation
from xdsl.irdl import irdl_op_definition, traits_def
from xdsl.parser import Parser
from xdsl.traits import Pure
from xdsl.utils.exceptions import VerifyException

from torchdialect.targets import structured


@irdl_op_definition
class RemfOp(arith.FloatingPointLikeBinaryOperation):
    name = "arith.remf"
    traits = traits_def(Pure())


@irdl_op_definition
class ErfcOp(math.FloatingPointLikeUnaryMathOperation):
    name = "math.erfc"
    traits = traits_def(Pure())


class ExpandShapeOp(tensor.ExpandShapeOp):
    """xDSL's `tensor.expand_shape`, whose verifier refuses a source of rank 0."""

    def verify_(self) -> None:
        source = self.src.type
        if not isinstance(source, TensorType) or source.get_num_dims():
            super().verify_()
        elif any(size != 1 for size in self.result.type.get_shape()):
            raise VerifyException("a tensor of rank 0 expands to sizes of 1 only")


class GenericOp(ops.GenericOp):
    """xDSL's `linalg.generic`, which cannot read the `-> (T, T)` of several results."""

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return super().parse(_ParenthesizedResults(parser))  # type: ignore[arg-type]


class _ParenthesizedResults:
    """A parser for which the list that follows `->` may stand in parentheses."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def __getattr__(self, name: str) -> object:
        return getattr(self._parser, name)

    def parse_comma_separated_list(self, delimiter: Parser.Delimiter, parse: object) -> object:
        parser = self._parser
        if parse != parser.parse_attribute:
            return parser.parse_comma_separated_list(delimiter, parse)  # type: ignore[arg-type]
        types: list[Attribute] | None = parser.parse_optional_comma_separated_list(
            parser.Delimiter.PAREN, parser.parse_attribute
        )
        return types or parser.parse_comma_separated_list(delimiter, parser.parse_attribute)


def _amended(dialect: Dialect, *ours: type[Operation]) -> Dialect:
    operations = {op.name: op for op in (*dialect.operations, *ours)}
    return Dialect(dialect.name, list(operations.values()), list(dialect.attributes))


DIALECTS = {
    dialect.name: dialect
    for dialect in (
        _amended(arith.Arith, RemfOp),
        _amended(math.Math, ErfcOp),
        _amended(tensor.Tensor, ExpandShapeOp),
        _amended(linalg.Linalg, GenericOp, *structured.OPERATIONS),
        scf.Scf,
        cf.Cf,
    )
}
