"""xDSL's dialects for the lowered form, with its gaps filled."""

from __future__ import annotations

from xdsl.dialects import arith, cf, linalg, math, scf, tensor
from xdsl.dialects.builtin import TensorType
from xdsl.ir import Dialect, Operation
from xdsl.irdl import irdl_op_definition, traits_def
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


def _amended(dialect: Dialect, *ours: type[Operation]) -> Dialect:
    operations = {op.name: op for op in (*dialect.operations, *ours)}
    return Dialect(dialect.name, list(operations.values()), list(dialect.attributes))


DIALECTS = {
    dialect.name: dialect
    for dialect in (
        _amended(arith.Arith, RemfOp),
        _amended(math.Math, ErfcOp),
        _amended(tensor.Tensor, ExpandShapeOp),
        _amended(linalg.Linalg, *structured.OPERATIONS),
        scf.Scf,
        cf.Cf,
    )
}
