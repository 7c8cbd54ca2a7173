"""xDSL's dialects for the lowered form, with its gaps filled."""

from __future__ import annotations

from typing import Self

from xdsl.dialects import arith, cf, linalg, math, scf, tensor
from xdsl.dialects.builtin import IndexType, TensorType, UnrankedTensorType
from xdsl.dialects.linalg import ops
from xdsl.ir import Attribute, Dialect, Operation
from xdsl.irdl import (
    IRDLOperation,
    base,
    irdl_op_definition,
    operand_def,
    prop_def,
    region_def,
    result_def,
    traits_def,
    var_operand_def,
)
from xdsl.parser import Parser
from xdsl.traits import Pure, RecursiveMemoryEffect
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


@irdl_op_definition
class IndexCastUIOp(IRDLOperation):
    name = "arith.index_castui"
    input = operand_def()
    result = result_def()
    traits = traits_def(Pure())


class _FloatTest(IRDLOperation):
    operand = operand_def()
    result = result_def()
    fastmath = prop_def(arith.FastMathFlagsAttr, default_value=arith.FastMathFlagsAttr("none"))
    traits = traits_def(Pure())


_FLOAT_TESTS: list[type[Operation]] = [
    irdl_op_definition(type(f"Is{what.title()}Op", (_FloatTest,), {"name": f"math.is{what}"}))
    for what in ("nan", "inf", "finite", "normal")
]


@irdl_op_definition
class GenerateOp(IRDLOperation):
    name = "tensor.generate"
    sizes = var_operand_def()
    result = result_def(TensorType)
    body = region_def("single_block")
    traits = traits_def(RecursiveMemoryEffect())


@irdl_op_definition
class BitcastOp(IRDLOperation):
    name = "tensor.bitcast"
    source = operand_def(TensorType | UnrankedTensorType)
    result = result_def(base(TensorType) | base(UnrankedTensorType))
    traits = traits_def(Pure())
    assembly_format = "$source attr-dict `:` type($source) `to` type($result)"


@irdl_op_definition
class RankOp(IRDLOperation):
    name = "tensor.rank"
    source = operand_def(TensorType | UnrankedTensorType)
    result = result_def(IndexType())
    traits = traits_def(Pure())
    assembly_format = "$source attr-dict `:` type($source)"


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
        _amended(arith.Arith, RemfOp, IndexCastUIOp),
        _amended(math.Math, ErfcOp, *_FLOAT_TESTS),
        _amended(tensor.Tensor, ExpandShapeOp, GenerateOp, BitcastOp, RankOp),
        _amended(linalg.Linalg, GenericOp, *structured.OPERATIONS),
        scf.Scf,
        cf.Cf,
    )
}
