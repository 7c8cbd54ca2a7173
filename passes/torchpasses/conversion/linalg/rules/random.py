"""Random numbers, from the state in two globals of the module."""

from __future__ import annotations

from xdsl.dialects.builtin import IntegerAttr, StringAttr, SymbolRefAttr, UnitAttr, i64
from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ops.random.generator import OFFSET, SEED, Draw, first_state
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import S64
from torchdialect.targets.ml_program import GlobalOp, LoadOp, StoreOp
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering


def random_state(seed: int, like: Operation) -> list[Operation]:
    """The globals. They are public, so that the caller can seed the compiled module."""
    common = {"sym_visibility": StringAttr("public"), "is_mutable": UnitAttr(), "type": i64}
    return [
        ir.new_op(
            GlobalOp,
            (),
            (),
            {**common, "sym_name": StringAttr(name), "value": IntegerAttr(value, i64)},
            like=like,
        )
        for name, value in first_state(seed).items()
    ]


def _load(b: Builder, name: str) -> Element:
    load = ir.new_op(LoadOp, (), [i64], {"global": SymbolRefAttr(name)}, like=b.origin)
    return Element(b, b.place(load).results[0], S64)


@lowering("aten.rand")
def rand(b: Builder, out: Shape, *_: object) -> LoweredTensor:
    b.draws = True
    seed, offset = _load(b, SEED), _load(b, OFFSET)
    moved = offset + b.size(out.sym_numel())
    b.place(ir.new_op(StoreOp, [moved.value], (), {"global": SymbolRefAttr(OFFSET)}, like=b.origin))

    def element(*position: Element) -> Element:
        place = b.size(0)
        for index, size in zip(position, out.sym_sizes, strict=True):
            place = place * b.size(size) + index
        return Draw.element(out.dtype, seed, offset + place)

    return b.generate(out, element)
