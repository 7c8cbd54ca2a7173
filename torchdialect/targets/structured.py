"""linalg's structured ops: the named ones that we emit, and one view of them all."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import ClassVar, NamedTuple, cast

from xdsl.dialects import arith
from xdsl.dialects.builtin import (
    AffineMapAttr,
    AnyFloat,
    ArrayAttr,
    ComplexType,
    DenseArrayBase,
    DenseIntElementsAttr,
    DenseIntOrFPElementsAttr,
    IntegerType,
    i1,
)
from xdsl.dialects.linalg import abstract_ops, ops
from xdsl.dialects.linalg.attrs import IteratorType, IteratorTypeAttr
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.ir.affine import AffineDimExpr, AffineExpr, AffineMap
from xdsl.irdl import IRDLOperation, irdl_op_definition, opt_prop_def

from torchdialect.targets.element_types import element_of, shape_of

LAYOUTS = {
    "linalg.batch_matmul": "bmk,bkn->bmn",
    "linalg.batch_matvec": "bmk,bk->bm",
    "linalg.batch_vecmat": "bk,bkn->bn",
    "linalg.dot": "k,k->",
    "linalg.matvec": "mk,k->m",
    "linalg.vecmat": "k,kn->n",
    "linalg.conv_1d_nwc_wcf": "nWc,Wcf->nwf",
    "linalg.conv_1d_ncw_fcw": "ncW,fcW->nfw",
    "linalg.conv_2d_nchw_fchw": "ncHW,fcHW->nfhw",
    "linalg.conv_2d_nhwc_hwcf": "nHWc,HWcf->nhwf",
    "linalg.conv_2d_nhwc_fhwc": "nHWc,fHWc->nhwf",
    "linalg.conv_2d_nhwgc_gfhwc": "nHWgc,gfHWc->nhwgf",
    "linalg.conv_2d_ngchw_fgchw": "ngcHW,fgcHW->ngfhw",
    "linalg.conv_2d_ngchw_gfchw": "ngcHW,gfcHW->ngfhw",
    "linalg.conv_3d_ncdhw_fcdhw": "ncDHW,fcDHW->nfdhw",
    "linalg.conv_3d_ndhwc_dhwcf": "nDHWc,DHWcf->ndhwf",
    "linalg.depthwise_conv_1d_nwc_wc": "nWc,Wc->nwc",
    "linalg.depthwise_conv_1d_ncw_cw": "ncW,cW->ncw",
    "linalg.depthwise_conv_2d_nchw_chw": "ncHW,cHW->nchw",
    "linalg.depthwise_conv_2d_nhwc_hwc": "nHWc,HWc->nhwc",
    "linalg.depthwise_conv_3d_ncdhw_cdhw": "ncDHW,cDHW->ncdhw",
    "linalg.pooling_ncw_max": "ncW,W->ncw",
    "linalg.pooling_ncw_sum": "ncW,W->ncw",
    "linalg.pooling_nchw_max": "ncHW,HW->nchw",
    "linalg.pooling_nchw_sum": "ncHW,HW->nchw",
    "linalg.pooling_nhwc_max": "nHWc,HW->nhwc",
    "linalg.pooling_nhwc_sum": "nHWc,HW->nhwc",
    "linalg.pooling_ndhwc_max": "nDHWc,DHW->ndhwc",
    "linalg.pooling_ndhwc_sum": "nDHWc,DHW->ndhwc",
}
"""The named ops that xDSL lacks, or whose loops or body it gets wrong.

A letter is a loop. `W` runs over a window, so in the first operand it stands for the position
`w * stride + W * dilation`.
"""

NAMED = ("linalg.copy", "linalg.fill", "linalg.matmul", *LAYOUTS)
"""The ops whose name alone gives their loops and their body."""

LISTED = {
    "linalg.transpose": "permutation",
    "linalg.broadcast": "dimensions",
    "linalg.reduce": "dimensions",
}
"""The ops whose loops follow from a list of dimensions, and the name of that list."""


class GenericForm(NamedTuple):
    """A structured op as `linalg.generic` would write it. The body is the op's region."""

    inputs: Sequence[SSAValue]
    outputs: Sequence[SSAValue]
    maps: Sequence[AffineMap]
    reductions: Sequence[bool]
    """For each loop, whether it is a reduction."""


def structure(op: Operation) -> GenericForm:
    if op.name in ("linalg.broadcast", "linalg.reduce"):
        return _rank_changing(op)
    assert isinstance(op, abstract_ops.LinalgStructuredOperation)
    return GenericForm(
        op.inputs,
        op.outputs,
        [attribute.data for attribute in op.get_indexing_maps()],
        [kind.data is IteratorType.REDUCTION for kind in op.get_iterator_types()],
    )


def _rank_changing(op: Operation) -> GenericForm:
    source, target = op.operands
    dims, reduces = integers_of(op, "dimensions"), op.name == "linalg.reduce"
    rank = len(shape_of((source if reduces else target).type))
    kept = tuple(AffineDimExpr(dim) for dim in range(rank) if dim not in dims)
    maps = [AffineMap.identity(rank), AffineMap(rank, 0, kept)]
    reductions = [reduces and dim in dims for dim in range(rank)]
    return GenericForm([source], [target], maps if reduces else maps[::-1], reductions)


def integers_of(op: Operation, name: str) -> Sequence[int]:
    """The numbers of an `array<i64: ...>`."""
    array = op.properties[name]
    assert isinstance(array, DenseArrayBase)
    return _unpacked(array.data.data, array.elt_type.format)


@lru_cache(maxsize=4096)
def _unpacked(data: bytes, format: str) -> tuple[int, ...]:
    return tuple([number for (number,) in struct.iter_unpack(format, data)])


def input_count(op: Operation) -> int:
    """How many operands are inputs. The rest are outputs."""
    name = "operandSegmentSizes"
    return integers_of(op, name)[0] if isinstance(op.properties.get(name), DenseArrayBase) else 1


def body_steps(name: str, is_float: bool) -> tuple[type[Operation] | None, type[Operation]]:
    """The ops of a named op's body: one that joins its two inputs, and one that accumulates."""
    if name.endswith("_max"):
        return None, arith.MaximumfOp if is_float else arith.MaxSIOp
    multiply, add = (arith.MulfOp, arith.AddfOp) if is_float else (arith.MuliOp, arith.AddiOp)
    return None if name.endswith("_sum") else multiply, add


def named_body(name: str, operands: Sequence[SSAValue], unsigned: bool = False) -> Region:
    """The body that MLIR gives a named op. Its inputs are first cast to the type of its output."""
    block = Block(arg_types=[element_of(each.type) for each in operands])
    *inputs, total = block.args

    def add(cls: type[Operation], *values: SSAValue) -> SSAValue:
        block.add_op(
            op := cast(type[IRDLOperation], cls).build(operands=values, result_types=[total.type])
        )
        return op.results[0]

    def converted(x: SSAValue) -> SSAValue:
        conversion = None if name in LISTED else _conversion(x.type, total.type, unsigned)
        return add(conversion, x) if conversion else x

    result = converted(inputs[0])
    if len(inputs) == 2:
        join, accumulate = _steps_on(name, total.type)
        result = add(accumulate, total, add(join, result, converted(inputs[1])) if join else result)
    block.add_op(ops.YieldOp(result))
    return Region(block)


def _steps_on(name: str, type: Attribute) -> tuple[type[Operation] | None, type[Operation]]:
    """`body_steps`, also for the elements that we never give a named op."""
    join, accumulate = body_steps(name, isinstance(type, AnyFloat))
    if type == i1 and accumulate is arith.AddiOp:
        return join and arith.AndIOp, arith.OrIOp
    if isinstance(type, ComplexType) and accumulate is arith.AddiOp:
        from xdsl.dialects.complex import AddOp, MulOp

        return join and MulOp, AddOp
    return join, accumulate


def _conversion(source: Attribute, target: Attribute, unsigned: bool) -> type[Operation] | None:
    match source, target:
        case _ if source == target:
            return None
        case IntegerType(), IntegerType():
            widen = arith.ExtUIOp if unsigned else arith.ExtSIOp
            return widen if source.bitwidth < target.bitwidth else arith.TruncIOp
        case IntegerType(), _ if isinstance(target, AnyFloat):
            return arith.UIToFPOp if unsigned else arith.SIToFPOp
        case _, IntegerType() if isinstance(source, AnyFloat):
            return arith.FPToUIOp if unsigned else arith.FPToSIOp
        case _ if isinstance(source, AnyFloat) and isinstance(target, AnyFloat):
            return arith.ExtFOp if source.bitwidth < target.bitwidth else arith.TruncFOp
    return arith.IndexCastOp  # If neither is an index, the verifier says that they do not fit.


@cache
def layout_maps(
    layout: str, strides: tuple[int, ...], dilations: tuple[int, ...]
) -> tuple[AffineMap, ...]:
    image, kernel, result = layout.replace("->", ",").split(",")
    loops = {name: AffineDimExpr(i) for i, name in enumerate(dict.fromkeys(result + kernel))}
    positions: dict[str, AffineExpr] = dict(loops)
    for name, stride, dilation in zip(filter(str.isupper, image), strides, dilations, strict=True):
        positions[name] = loops[name.lower()] * stride + loops[name] * dilation
    return (
        AffineMap(len(loops), 0, tuple(positions[name] for name in image)),
        AffineMap(len(loops), 0, tuple(loops[name] for name in kernel)),
        AffineMap(len(loops), 0, tuple(loops[name] for name in result)),
    )


class _LaidOut(abstract_ops.NamedOperation):
    """A named op that `LAYOUTS` describes."""

    PRINT_ATTRS_IN_FRONT: ClassVar[bool] = True

    @classmethod
    def get_hidden_region(cls, inputs: Sequence[SSAValue], outputs: Sequence[SSAValue]) -> Region:
        return named_body(cls.name, (*inputs, *outputs))

    def get_default_indexing_maps(self) -> Sequence[AffineMap]:
        if isinstance(given := self.properties.get("indexing_maps"), ArrayAttr):
            return [each.data for each in given.data]
        return layout_maps(LAYOUTS[self.name], self._steps("strides"), self._steps("dilations"))

    def get_iterator_types(self) -> ArrayAttr[IteratorTypeAttr]:
        result = self.get_default_indexing_maps()[-1]
        reductions = result.num_dims - len(result.results)
        return ArrayAttr(
            [IteratorTypeAttr.parallel()] * len(result.results)
            + [IteratorTypeAttr.reduction()] * reductions
        )

    def _steps(self, name: str) -> tuple[int, ...]:
        steps = self.properties.get(name)
        if not isinstance(steps, DenseIntOrFPElementsAttr):
            return (1,) * (sum(map(str.isupper, LAYOUTS[self.name])) // 2)
        values = tuple(steps.get_values())
        is_splat = len(values) == 1
        return values * steps.type.element_count() if is_splat else values


@irdl_op_definition
class _Product(_LaidOut):
    name = "linalg.product"
    indexing_maps = opt_prop_def(ArrayAttr[AffineMapAttr])


@irdl_op_definition
class _Windowed(_LaidOut):
    name = "linalg.windowed"
    strides = opt_prop_def(DenseIntElementsAttr)
    dilations = opt_prop_def(DenseIntElementsAttr)


def _define(name: str) -> type[Operation]:
    """They share two IRDL definitions, since each takes a millisecond to build."""
    class_name = name.removeprefix("linalg.").title().replace("_", "") + "Op"
    return type(class_name, (_Product if LAYOUTS[name].islower() else _Windowed,), {"name": name})


OPERATIONS: tuple[type[Operation], ...] = tuple(map(_define, LAYOUTS))
