"""Loop nests over tensors, as `linalg` ops."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from xdsl.ir import Attribute, Region

from torchdialect.ir import dense
from torchdialect.semantics.primitives import Element, multiply
from torchdialect.symbolic.dtypes import F32, S8, S64, DType
from torchdialect.symbolic.expr import Size, same
from torchdialect.symbolic.shape import Shape
from torchdialect.targets import build
from torchdialect.targets.build import INDEX, Properties, Subscript, scalar_type
from torchdialect.targets.structured import body_steps
from torchpasses.conversion.linalg.builder.reshaping import Reshaping
from torchpasses.conversion.linalg.builder.values import Access, Lowered, LoweredTensor, Number


class Loops(Reshaping):
    def generic(
        self,
        ins: Sequence[LoweredTensor | Access],
        out: LoweredTensor | Access,
        body: Callable[..., Number],
    ) -> LoweredTensor:
        """`out[...] = body(*ins[...], out[...])` over all loops; a bare tensor has them in order.

        A loop that `out` does not name is a reduction. The sum of each row of a matrix is
        `b.generic([x.at(0, 1)], b.fill(out, 0).at(0), lambda value, total: total + value)`.
        """
        return self.generics(ins, [out], lambda *elements: [body(*elements)])[0]

    def generics(
        self,
        ins: Sequence[LoweredTensor | Access],
        outs: Sequence[LoweredTensor | Access],
        body: Callable[..., Sequence[Number]],
    ) -> list[LoweredTensor]:
        """`generic` with several results. What `body` gives is cast to the dtypes of `outs`."""
        accesses = [
            each if isinstance(each, Access) else Access(each, tuple(range(each.rank)))
            for each in (*ins, *outs)
        ]
        tensors = [access.tensor for access in accesses]
        properties = build.loop_nest(tuple([each.subscripts for each in accesses]), len(ins))
        region = self._body([each.dtype for each in tensors], len(outs), body)
        return self._structured("linalg.generic", tensors, len(outs), properties, region)

    def index(self, loop: int) -> Element:
        """Inside the body of a `generic`: where one of its loops stands."""
        value = self.emit_once("linalg.index", (), scalar_type(INDEX), {"dim": build.integer(loop)})
        position = Element(self, value, INDEX)
        position.natural = True
        return position

    def generate(self, out: Shape, body: Callable[..., Number]) -> LoweredTensor:
        """The tensor whose element at `i, j, ...` is `body(i, j, ...)`."""
        return self.map(out, lambda: body(*map(self.index, range(out.rank))))

    def map(self, out: Shape, body: Callable[..., Number], *operands: Lowered) -> LoweredTensor:
        """`body` on each element. Tensors broadcast to `out`; other operands are passed as is.

        `body` may call `index` for its position in `out`.
        """
        sizes = out.sym_sizes
        ins: list[Access] = []
        slots: list[int | None] = []
        for operand in operands:
            access = self._stretched(operand, sizes)
            slots.append(len(ins) if access else None)
            if access:
                ins.append(access)

        def at_each(*elements: Element) -> Number:
            arguments = [
                elements[slot] if slot is not None else self._element_of(operand, sizes)
                for operand, slot in zip(operands, slots, strict=True)
            ]
            return body(*arguments)

        return self.generic(ins, self.empty(out), at_each)

    def cast(self, x: Number, dtype: DType) -> Element:
        if isinstance(x, Element) and x.dtype is dtype:
            return x
        if isinstance(x, Element) and self.scope is self.host and _needs_kernel(x, dtype):
            x = self.extract(self.map(Shape(S64 if dtype is INDEX else dtype, ()), lambda: x))
        return super().cast(x, dtype)

    def broadcast(self, x: LoweredTensor, sizes: Sequence[Size]) -> LoweredTensor:
        extra = len(sizes) - x.rank
        if all(map(self.same, (1,) * extra + x.sym_sizes, sizes)):
            return self.reshape(x, sizes)
        if x.splat is not None:
            return self.fill(x.with_sizes(*sizes), x.splat)
        return self.map(x.with_sizes(*sizes), lambda element: element, x)

    def convert(self, x: LoweredTensor, dtype: DType) -> LoweredTensor:
        """`x.to(dtype)`."""
        return x if x.dtype is dtype else self.map(x.with_dtype(dtype), lambda each: each, x)

    def fill(self, out: Shape, value: Number) -> LoweredTensor:
        element, empty = self.cast(value, out.dtype), self.empty(out)
        key = ("fill", element.value, empty.value)
        if (filled := self.scope.memo.get(key)) is None:
            region = self._body([out.dtype] * 2, 1, lambda value, _: [value])
            properties = {"operandSegmentSizes": build.segments(1, 1)}
            (filled,) = self._structured("linalg.fill", [element, empty], 1, properties, region)
            self.scope.memo[key] = filled
        else:
            self.scope.shared.append(filled.value.op)
        return LoweredTensor(filled.value, out.sym_sizes, out.dtype, element)

    def from_elements(self, shape: Shape, elements: Sequence[Number]) -> LoweredTensor:
        """A static tensor with these elements, in row-major order."""
        sizes, dtype = shape.sym_sizes, shape.dtype
        if all(isinstance(element, int | float) for element in elements):
            value = dense(tuple(map(int, sizes)), dtype, elements, signless=True)
            return self.literal(shape, value, elements[0] if len(elements) == 1 else None)
        if len(elements) == 1:  # IREE passes such a scalar straight to the kernels that use it.
            return self.fill(shape, elements[0])
        values = [self.cast(element, dtype).value for element in elements]
        return self._tensor("tensor.from_elements", values, sizes, dtype)

    def literal(self, shape: Shape, value: Attribute, only: Number | None = None) -> LoweredTensor:
        """An `arith.constant`. `only` is its element, if it has just one."""
        x = self._tensor("arith.constant", (), shape.sym_sizes, shape.dtype, {"value": value})
        x.is_constant = True
        if only is not None and (shape.dtype.is_float or shape.dtype.is_integral):
            x.splat = self.cast(only, shape.dtype)
        return x

    def permute(self, x: LoweredTensor, order: Sequence[int]) -> LoweredTensor:
        """Dimension `i` of the result is dimension `order[i]` of `x`."""
        sizes = [x.sym_sizes[dim] for dim in order]
        moved = [dim for dim in order if not same(x.sym_sizes[dim], 1)]
        if moved == sorted(moved):
            return self.reshape(x, sizes)
        region = self._body([x.dtype] * 2, 1, lambda element, _: [element])
        properties = {"permutation": build.integers(tuple(order))}
        operands = [x, self.empty(x.with_sizes(*sizes))]
        return self._structured("linalg.transpose", operands, 1, properties, region)[0]

    def copy(self, x: LoweredTensor, out: LoweredTensor) -> LoweredTensor:
        """`x` in the buffer of `out`. MLIR would fold away a `generic` that did this."""
        region = self._body([x.dtype] * 2, 1, lambda element, _: [element])
        properties = {"operandSegmentSizes": build.segments(1, 1)}
        return self._structured("linalg.copy", [x, out], 1, properties, region)[0]

    def factor(self, x: LoweredTensor, dtype: DType) -> LoweredTensor:
        """`x` for a product in this dtype. linalg extends signed bytes itself, which is faster."""
        return x if x.dtype is S8 and dtype.kind == "int" else self.convert(x, dtype)

    def named(
        self,
        name: str,
        ins: Sequence[LoweredTensor],
        out: LoweredTensor,
        strides: Sequence[int] = (),
        dilations: Sequence[int] = (),
    ) -> LoweredTensor:
        """`linalg.matmul`, or an op of `targets.structured.LAYOUTS`, accumulated onto `out`.

        The inputs are as `factor` gives them. A convolution or pooling needs its strides.
        """
        assert all(each.dtype in (out.dtype, S8) for each in ins), "convert the operands first"
        multiply.mlir_op(out.dtype)  # Refuses the dtypes that have no arithmetic.
        join, accumulate = body_steps(name, out.dtype.is_float)

        def body(a: Element, b: Element, total: Element) -> list[Element]:
            a, b = total.like(a), total.like(b)
            return [self.op(accumulate.name, total, self.op(join.name, a, b) if join else a)]

        properties = {"operandSegmentSizes": build.segments(2, 1)}
        if strides:
            properties["strides"] = build.steps(tuple(strides))
            properties["dilations"] = build.steps(tuple(dilations or [1] * len(strides)))
        region = self._body([each.dtype for each in (*ins, out)], 1, body)
        return self._structured(name, [*ins, out], 1, properties, region)[0]

    def _stretched(self, x: Lowered, sizes: Sequence[Size]) -> Access | None:
        """How a tensor broadcasts, or None if it need not be read or only the run can tell."""
        if not isinstance(x, LoweredTensor) or x.splat is not None:
            return None
        subscripts: list[Subscript] = []
        for loop, size in enumerate(x.sym_sizes, len(sizes) - x.rank):
            if self.same(size, sizes[loop]):
                subscripts.append(loop)
            elif self.same(size, 1):
                subscripts.append(None)
            else:
                return None
        return Access(x, tuple(subscripts))

    def _element_of(self, x: Lowered, sizes: Sequence[Size]) -> Lowered:
        if not isinstance(x, LoweredTensor):
            return x
        if x.splat is not None:
            return x.splat
        position: list[Number] = []
        for loop, size in enumerate(x.sym_sizes, len(sizes) - x.rank):
            if self.same(size, sizes[loop]):
                position.append(self.index(loop))
            else:
                position.append(self.where(size == 1, 0, self.index(loop)))
        return self.extract(x, *position)

    def _body(
        self, dtypes: Sequence[DType], results: int, body: Callable[..., Sequence[Number]]
    ) -> Region:
        arguments = self.open(map(scalar_type, dtypes))
        pairs = zip(arguments, dtypes, strict=True)
        yielded = body(*[Element(self, value, dtype) for value, dtype in pairs])
        values = [self.cast(*each).value for each in zip(yielded, dtypes[-results:], strict=True)]
        return self.close("linalg.yield", values)

    def _structured(
        self,
        name: str,
        operands: Sequence[Element | LoweredTensor],
        results: int,
        properties: Properties,
        body: Region,
    ) -> list[LoweredTensor]:
        outs = [x for x in operands[-results:] if isinstance(x, LoweredTensor)]
        types = [out.value.type for out in outs]
        op = self.emit(name, [each.value for each in operands], types, properties, (body,))
        pairs = zip(op.results, outs, strict=True)
        return [LoweredTensor(result, out.sym_sizes, out.dtype) for result, out in pairs]


def _needs_kernel(x: Element, target: DType) -> bool:
    """The conversions that IREE's host code lacks, and float to int, which it rounds."""
    source = x.dtype
    if source.is_integral:
        return target.is_float and source.bits < 64 and x.known is None
    if target is F32 and x.known is not None:
        return False
    is_narrowed = target.is_float and target.bits < source.bits
    return source.bits < 32 or is_narrowed or target.kind == "int"
