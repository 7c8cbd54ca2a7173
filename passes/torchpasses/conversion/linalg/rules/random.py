"""Random numbers, from the state in two globals of the module."""

from __future__ import annotations

from xdsl.dialects.builtin import IntegerAttr, StringAttr, SymbolRefAttr, UnitAttr, i64
from xdsl.dialects.func import FuncOp, ReturnOp
from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect.ops.random.generator import OFFSET, SEED, Draw, first_state
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import S64
from torchdialect.targets.build import make
from torchdialect.targets.ml_program import GlobalOp, LoadOp, StoreOp
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering

_ADVANCE = "torch_random_advance"


def random_state(seed: int, like: Operation) -> list[Operation]:
    """The globals, which are public so that the caller can seed them, and what moves the offset."""
    globals = [_global(name, value, like) for name, value in first_state(seed).items()]
    return [*globals, _advance(like)]


def _global(name: str, value: int, like: Operation) -> Operation:
    properties: dict[str, Attribute] = {
        "sym_name": StringAttr(name),
        "sym_visibility": StringAttr("public"),
        "is_mutable": UnitAttr(),
        "type": i64,
        "value": IntegerAttr(value, i64),
    }
    return ir.new_op(GlobalOp, (), (), properties, like=like)


def _advance(like: Operation) -> Operation:
    """Gives the offset, and adds a count to it.

    It is not to be inlined: IREE moves loads and stores past a loop that writes the same global.
    """
    function = FuncOp(_ADVANCE, ([i64], [i64]), visibility="private")
    function.attributes["noinline"] = UnitAttr()
    load = _load(OFFSET, like)
    moved = make("arith.addi", [*load.results, *function.args], [i64], None, (), like)
    store = ir.new_op(StoreOp, moved.results, (), dict(load.properties), like=like)
    function.body.block.add_ops([load, moved, store, ReturnOp(load)])
    return function


def _load(name: str, like: Operation | None) -> Operation:
    return ir.new_op(LoadOp, (), [i64], {"global": SymbolRefAttr(name)}, like=like)


@lowering("aten.rand")
def rand(b: Builder, out: Shape, *_: object) -> LoweredTensor:
    b.draws = True
    count = b.cast(b.size(out.sym_numel()), S64)
    call = b.keep(b.emit("func.call", [count.value], [i64], {"callee": SymbolRefAttr(_ADVANCE)}))
    seed, offset = (Element(b, op.results[0], S64) for op in (b.place(_load(SEED, b.origin)), call))

    def element(*position: Element) -> Element:
        place = b.size(0)
        for index, size in zip(position, out.sym_sizes, strict=True):
            place = place * b.size(size) + index
        return Draw.element(out.dtype, seed, offset + place)

    return b.generate(out, element)
