"""The ops of IREE's own dialects that `target=iree` gives.

They are written in MLIR's generic form: IREE's short forms change from one release to the next.
"""

from __future__ import annotations

from typing import cast

from xdsl.dialects.builtin import (
    ArrayAttr,
    BoolAttr,
    DenseArrayBase,
    IndexType,
    IntegerAttr,
    TensorType,
    i1,
    i64,
)
from xdsl.ir import Attribute, Data, SSAValue
from xdsl.irdl import (
    IRDLOperation,
    irdl_attr_definition,
    irdl_op_definition,
    operand_def,
    prop_def,
    region_def,
    result_def,
    traits_def,
    var_operand_def,
    var_result_def,
)
from xdsl.parser import AttrParser
from xdsl.printer import Printer
from xdsl.traits import IsTerminator, Pure

from torchdialect.targets.checks.common import may_be_equal, require, require_region, require_types


@irdl_op_definition
class YieldOp(IRDLOperation):
    name = "iree_linalg_ext.yield"
    values = var_operand_def()
    traits = traits_def(IsTerminator(), Pure())


@irdl_op_definition
class ScatterOp(IRDLOperation):
    """`table[rows[i], j] = body(updates[i, j], table[rows[i], j])` for each `i` in turn."""

    name = "iree_linalg_ext.scatter"

    updates = operand_def(TensorType)
    rows = operand_def(TensorType)
    table = operand_def(TensorType)
    result = result_def(TensorType)
    dimension_map = prop_def(DenseArrayBase)
    unique_indices = prop_def(BoolAttr)
    body = region_def("single_block")

    traits = traits_def(Pure())

    def verify_(self) -> None:
        element = _check_rows(self, self.table, self.updates)
        require_types("gives", self.result_types, [self.table.type])
        require_region(self.body, [element, element], YieldOp.name, [element])


@irdl_op_definition
class GatherOp(IRDLOperation):
    """`result[i] = table[rows[i]]`."""

    name = "iree_linalg_ext.gather"

    table = operand_def(TensorType)
    rows = operand_def(TensorType)
    out = operand_def(TensorType)
    result = result_def(TensorType)
    dimension_map = prop_def(DenseArrayBase)

    traits = traits_def(Pure())

    def verify_(self) -> None:
        _check_rows(self, self.table, self.out)
        require_types("gives", self.result_types, [self.out.type])


@irdl_op_definition
class ScanOp(IRDLOperation):
    """`result[i] = body(result[i - 1], x[i])` along one dimension, and the last of those."""

    name = "iree_linalg_ext.scan"

    x = operand_def(TensorType)
    out = operand_def(TensorType)
    out_last = operand_def(TensorType)
    result = result_def(TensorType)
    last = result_def(TensorType)
    dimension = prop_def(IntegerAttr)
    inclusive = prop_def(BoolAttr)
    operandSegmentSizes = prop_def(DenseArrayBase)
    body = region_def("single_block")

    traits = traits_def(Pure())

    def verify_(self) -> None:
        type = self.result.type
        require_types("takes", [self.x.type, self.out.type], [type, type])
        require_types("gives", [self.last.type], [self.out_last.type])
        require(0 <= self.dimension.value.data < type.get_num_dims(), "has no such dimension")
        require(bool(self.inclusive), "must be inclusive")
        require_region(self.body, [type.element_type] * 2, YieldOp.name, [type.element_type])


@irdl_op_definition
class SortOp(IRDLOperation):
    """Several tensors in one order. `body` takes two elements of each, and tells which is first."""

    name = "iree_linalg_ext.sort"

    ins_and_outs = var_operand_def(TensorType)
    sorted = var_result_def(TensorType)
    dimension = prop_def(IntegerAttr)
    is_stable = prop_def(BoolAttr)
    operandSegmentSizes = prop_def(DenseArrayBase)
    body = region_def("single_block")

    traits = traits_def(Pure())

    def verify_(self) -> None:
        types = [each.type for each in self.sorted]
        require_types("takes", self.operand_types, types * 2)
        ranks = [type.get_num_dims() for type in types]
        require(0 <= self.dimension.value.data < min(ranks, default=0), "has no such dimension")
        require(not self.is_stable, "must not be stable")
        elements = [type.element_type for type in types for _ in range(2)]
        require_region(self.body, elements, YieldOp.name, [i1])


def _check_rows(op: ScatterOp | GatherOp, table: SSAValue, picked: SSAValue) -> Attribute:
    """Gives the type of the elements."""
    whole, rows, part = (cast(TensorType, each.type) for each in (table, op.rows, picked))
    is_by_rows = op.dimension_map == DenseArrayBase.from_list(i64, [0]) and whole.get_shape()
    require(is_by_rows and rows.element_type == i64, "must index the first dimension with i64")
    wanted = (*rows.get_shape(), *whole.get_shape()[1:])
    require(may_be_equal(part.get_shape(), wanted), "needs one row for each index")
    require_types("has rows of", [part.element_type], [whole.element_type])
    return whole.element_type


@irdl_attr_definition
class Assumption(Data[tuple[tuple[str, int], ...]]):
    """Any of `umin`, `umax` and `udiv`, each with its number."""

    name = "util.int.assumption"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[tuple[str, int], ...]:
        def entry() -> tuple[str, int]:
            key = parser.parse_identifier()
            if key not in ("umin", "umax", "udiv"):
                parser.raise_error(f"expected umin, umax or udiv, not '{key}'")
            parser.parse_punctuation("=")
            return key, parser.parse_integer(allow_boolean=False, allow_negative=False)

        return tuple(parser.parse_comma_separated_list(parser.Delimiter.ANGLE, entry))

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{', '.join(f'{key} = {number}' for key, number in self.data)}>")


@irdl_op_definition
class AssumeOp(IRDLOperation):
    """Its operands, for each of which one of a list of assumptions holds."""

    name = "util.assume.int"

    values = var_operand_def()
    assumed = var_result_def()
    assumptions = prop_def(ArrayAttr[ArrayAttr[Assumption]])

    traits = traits_def(Pure())

    def verify_(self) -> None:
        require_types("gives", self.result_types, self.operand_types)
        require(len(self.assumptions) == len(self.values), "needs assumptions for each operand")


@irdl_op_definition
class TieShapeOp(IRDLOperation):
    """A tensor, with the values that its dynamic sizes have."""

    name = "flow.tensor.tie_shape"

    tensor = operand_def(TensorType)
    sizes = var_operand_def(IndexType)
    result = result_def(TensorType)

    traits = traits_def(Pure())

    def verify_(self) -> None:
        require_types("gives", self.result_types, [self.tensor.type])
        dynamic = sum(size < 0 for size in self.result.type.get_shape())
        require(len(self.sizes) == dynamic, "needs {} dynamic sizes", dynamic)


@irdl_op_definition
class BarrierOp(IRDLOperation):
    """Its operands, of which IREE then knows nothing but the types."""

    name = "util.optimization_barrier"

    values = var_operand_def()
    hidden = var_result_def()

    def verify_(self) -> None:
        require_types("gives", self.result_types, self.operand_types)


OPERATIONS = {
    op.name: op
    for op in (YieldOp, ScatterOp, GatherOp, ScanOp, SortOp, AssumeOp, TieShapeOp, BarrierOp)
}
