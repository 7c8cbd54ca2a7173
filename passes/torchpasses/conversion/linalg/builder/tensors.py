"""The ops of the `tensor` dialect, on symbolic sizes."""

from __future__ import annotations

from collections.abc import Sequence
from operator import is_

from xdsl.ir import Attribute, SSAValue

from torchdialect.semantics.primitives import Element
from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.expr import Size, same, total
from torchdialect.symbolic.shape import Shape
from torchdialect.targets import build
from torchdialect.targets.build import INDEX, Properties, scalar_type, tensor_type
from torchpasses.conversion.linalg.builder.sizes import Sizes
from torchpasses.conversion.linalg.builder.values import (
    LoweredTensor,
    Number,
    static_sizes,
)


class Tensors(Sizes):
    def empty(self, shape: Shape) -> LoweredTensor:
        """A tensor of undefined contents.

        It is never shared with an outer block: IREE would give all trips of a loop one buffer.
        """
        sizes = shape.sym_sizes
        return self._tensor("tensor.empty", self._mixed(sizes)[1], sizes, shape.dtype)

    def resized(self, x: LoweredTensor, sizes: Sequence[Size]) -> LoweredTensor:
        """The same tensor under sizes that are equal to its own, if written otherwise."""
        if len(sizes) == x.rank and all(map(is_, sizes, x.sym_sizes)):
            return x
        type = tensor_type(static_sizes(sizes), x.dtype)
        result = LoweredTensor(self.retype(x.value, type), sizes, x.dtype, x.splat)
        result.is_constant, result.origin = x.is_constant, x.origin
        return result

    def retype(self, value: SSAValue, type: Attribute) -> SSAValue:
        """A `tensor.cast`, if the type is not already this."""
        if value.type is type or value.type == type:
            return value
        return self.emit_once("tensor.cast", (value,), type)

    def extract(self, x: LoweredTensor, *position: Number) -> Element:
        """One element. The position must be in bounds."""
        if x.splat is not None:
            return x.splat
        operands = [x.value, *(self.size(index).value for index in position)]
        assert len(position) == x.rank, f"{len(position)} indices for {x}"
        element = self.emit_once("tensor.extract", operands, scalar_type(x.dtype))
        return Element(self, element, x.dtype)

    def insert(self, element: Number, x: LoweredTensor, *position: Number) -> LoweredTensor:
        """`x` with one element replaced."""
        indices = [self.size(index).value for index in position]
        operands = [self.cast(element, x.dtype).value, x.value, *indices]
        return self._tensor("tensor.insert", operands, x.sym_sizes, x.dtype)

    def slice(
        self,
        x: LoweredTensor,
        starts: Sequence[Size | Element],
        sizes: Sequence[Size],
        steps: Sequence[Size] | None = None,
    ) -> LoweredTensor:
        """A part that lies within `x`. The steps are positive."""
        if _is_whole(x, starts, sizes, steps):
            return x
        operands, properties = self._part(starts, sizes, steps, x)
        return self._tensor("tensor.extract_slice", operands, sizes, x.dtype, properties)

    def whole_slice(self, x: LoweredTensor) -> LoweredTensor:
        """`x` as the result of a new op, which MLIR does not fold if a size is dynamic."""
        sizes = [n if isinstance(n, int) else self.dim(x, i) for i, n in enumerate(x.sym_sizes)]
        operands, properties = self._part([0] * x.rank, sizes, None, x)
        return self._tensor("tensor.extract_slice", operands, x.sym_sizes, x.dtype, properties)

    def insert_slice(
        self,
        part: LoweredTensor,
        x: LoweredTensor,
        starts: Sequence[Size | Element],
        steps: Sequence[Size] | None = None,
    ) -> LoweredTensor:
        """`x` with a part replaced."""
        if _is_whole(x, starts, part.sym_sizes, steps):
            return part
        operands, properties = self._part(starts, part.sym_sizes, steps, part, x)
        return self._tensor("tensor.insert_slice", operands, x.sym_sizes, x.dtype, properties)

    def concat(self, parts: Sequence[LoweredTensor], dim: int) -> LoweredTensor:
        """The parts have one dtype, and agree in every other size."""
        first = parts[0]
        if len(parts) == 1:
            return first
        sizes = [
            next((size for size in column if isinstance(size, int)), column[0])
            for column in zip(*(part.sym_sizes for part in parts), strict=True)
        ]
        sizes[dim] = total(part.sym_sizes[dim] for part in parts)
        values = [part.value for part in parts]
        return self._tensor(
            "tensor.concat", values, sizes, first.dtype, {"dim": build.integer(dim)}
        )

    def pad(
        self, x: LoweredTensor, low: Sequence[Size], high: Sequence[Size], value: Number
    ) -> LoweredTensor:
        """`x` with a border around it. No width is negative."""
        if all(same(width, 0) for width in (*low, *high)):
            return x
        element = self.cast(value, x.dtype)
        (static_low, lows), (static_high, highs) = self._mixed(low), self._mixed(high)
        properties = {
            "static_low": build.integers(static_low),
            "static_high": build.integers(static_high),
            "operandSegmentSizes": build.segments(1, len(lows), len(highs)),
        }
        columns = list(zip(low, x.sym_sizes, high, strict=True))
        # MLIR infers a static size only from static parts, even where the dynamic ones cancel.
        static = tuple(None if None in static_sizes(c) else int(total(c)) for c in columns)
        self.open([scalar_type(INDEX)] * x.rank)
        body = self.close("tensor.yield", (element.value,))
        type = tensor_type(static, x.dtype)
        padded = self.emit("tensor.pad", (x.value, *lows, *highs), (type,), properties, (body,))
        return self.resized(
            LoweredTensor(padded.results[0], (), x.dtype), list(map(total, columns))
        )

    def _tensor(
        self,
        name: str,
        operands: Sequence[SSAValue],
        sizes: Sequence[Size],
        dtype: DType,
        properties: Properties | None = None,
    ) -> LoweredTensor:
        type = tensor_type(static_sizes(sizes), dtype)
        return LoweredTensor(self.emit_once(name, operands, type, properties), sizes, dtype)

    def _mixed(
        self, sizes: Sequence[Size | Element]
    ) -> tuple[tuple[int | None, ...], list[SSAValue]]:
        """A list as MLIR stores it: the constants with gaps, and the values that fill those."""
        static = tuple([size if isinstance(size, int) else None for size in sizes])
        return static, [self.size(size).value for size in sizes if not isinstance(size, int)]

    def _part(
        self,
        starts: Sequence[Size | Element],
        sizes: Sequence[Size | Element],
        steps: Sequence[Size] | None,
        *tensors: LoweredTensor,
    ) -> tuple[list[SSAValue], Properties]:
        operands = [tensor.value for tensor in tensors]
        counts = [1] * len(tensors)
        properties = {}
        lists = {"offsets": starts, "sizes": sizes, "strides": steps or [1] * len(sizes)}
        for name, entries in lists.items():
            static, values = self._mixed(entries)
            properties[f"static_{name}"] = build.integers(static)
            operands += values
            counts.append(len(values))
        return operands, {**properties, "operandSegmentSizes": build.segments(*counts)}


def _is_whole(
    x: LoweredTensor,
    starts: Sequence[Size | Element],
    sizes: Sequence[Size],
    steps: Sequence[Size] | None,
) -> bool:
    return (
        all(map(same, sizes, x.sym_sizes))
        and all(same(start, 0) for start in starts)
        and all(same(step, 1) for step in steps or ())
    )
