"""linalg's structured ops: the named ones that we emit, and one view of them all."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from xdsl.dialects import arith
from xdsl.dialects.builtin import (
    AffineMapAttr,
    AnyFloat,
    ArrayAttr,
    DenseArrayBase,
    DenseIntElementsAttr,
    DenseIntOrFPElementsAttr,
)
from xdsl.dialects.linalg import abstract_ops, ops
from xdsl.dialects.linalg.attrs import IteratorType, IteratorTypeAttr
from xdsl.ir import Block, Operation, Region, SSAValue
from xdsl.ir.affine import AffineDimExpr, AffineExpr, AffineMap
from xdsl.irdl import irdl_op_definition, opt_prop_def, prop_def

LAYOUTS = {
    "linalg.batch_matmul": "bmk,bkn->bmn",
    "linalg.conv_1d_ncw_fcw": "ncW,fcW->nfw",
    "linalg.conv_2d_nchw_fchw": "ncHW,fcHW->nfhw",
    "linalg.conv_2d_nhwc_hwcf": "nHWc,HWcf->nhwf",
    "linalg.conv_2d_ngchw_gfchw": "ngcHW,gfcHW->ngfhw",
    "linalg.conv_3d_ncdhw_fcdhw": "ncDHW,fcDHW->nfdhw",
    "linalg.depthwise_conv_1d_ncw_cw": "ncW,cW->ncw",
    "linalg.depthwise_conv_2d_nchw_chw": "ncHW,cHW->nchw",
    "linalg.depthwise_conv_2d_nhwc_hwc": "nHWc,HWc->nhwc",
    "linalg.depthwise_conv_3d_ncdhw_cdhw": "ncDHW,cDHW->ncdhw",
    "linalg.pooling_ncw_max": "ncW,W->ncw",
    "linalg.pooling_ncw_sum": "ncW,W->ncw",
    "linalg.pooling_nchw_max": "ncHW,HW->nchw",
    "linalg.pooling_nchw_sum": "ncHW,HW->nchw",
}
"""The named ops that xDSL lacks, or whose loops or body it gets wrong.

A letter is a loop. `W` runs over a window, so in the first operand it stands for the position
`w * stride + W * dilation`.
"""


class GenericForm(NamedTuple):
    """A structured op as `linalg.generic` would write it. The body is the op's region."""

    inputs: Sequence[SSAValue]
    outputs: Sequence[SSAValue]
    maps: Sequence[AffineMap]
    reductions: Sequence[bool]
    """For each loop, whether it is a reduction."""


def structure(op: Operation) -> GenericForm:
    assert isinstance(op, abstract_ops.LinalgStructuredOperation)
    return GenericForm(
        op.inputs,
        op.outputs,
        [attribute.data for attribute in op.get_indexing_maps()],
        [kind.data is IteratorType.REDUCTION for kind in op.get_iterator_types()],
    )


def input_count(op: Operation) -> int:
    """How many operands are inputs. The rest are outputs."""
    segments = op.properties.get("operandSegmentSizes")
    return segments.get_values()[0] if isinstance(segments, DenseArrayBase) else 1


def body_steps(name: str, is_float: bool) -> tuple[type[Operation] | None, type[Operation]]:
    """The ops of a named op's body: one that joins its two inputs, and one that accumulates."""
    if name.endswith("_max"):
        return None, arith.MaximumfOp if is_float else arith.MaxSIOp
    multiply, add = (arith.MulfOp, arith.AddfOp) if is_float else (arith.MuliOp, arith.AddiOp)
    return None if name.endswith("_sum") else multiply, add


@cache
def _layout_maps(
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
        block = Block(arg_types=cls.body_arg_types((*inputs, *outputs)))
        if len(block.args) != 3:
            raise ValueError(f"{cls.name} takes two inputs and one output")
        term: SSAValue
        term, other, total = block.args
        join, accumulate = body_steps(cls.name, isinstance(total.type, AnyFloat))
        if join:
            block.add_op(product := join(term, other))  # type: ignore[call-arg, arg-type]
            term = product.results[0]
        step = accumulate(total, term)  # type: ignore[call-arg, arg-type]
        block.add_ops([step, ops.YieldOp(step)])
        return Region(block)

    def get_default_indexing_maps(self) -> Sequence[AffineMap]:
        return _layout_maps(LAYOUTS[self.name], self._steps("strides"), self._steps("dilations"))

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
            return ()
        values = tuple(steps.get_values())
        is_splat = len(values) == 1
        return values * steps.type.element_count() if is_splat else values


def _define(name: str) -> type[Operation]:
    fields: dict[str, object] = {"name": name}
    if LAYOUTS[name].islower():
        fields["indexing_maps"] = opt_prop_def(ArrayAttr[AffineMapAttr])
    else:
        fields["strides"] = prop_def(DenseIntElementsAttr)
        fields["dilations"] = prop_def(DenseIntElementsAttr)
    class_name = name.removeprefix("linalg.").title().replace("_", "") + "Op"
    return irdl_op_definition(type(class_name, (_LaidOut,), fields))


OPERATIONS: tuple[type[Operation], ...] = tuple(map(_define, LAYOUTS))
