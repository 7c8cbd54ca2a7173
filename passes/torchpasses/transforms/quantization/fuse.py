"""`--torch-fuse-quantized-ops`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation, SSAValue
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import count
from torchdialect.ops import record_of
from torchdialect.ops.movement.permuting import Permutation
from torchdialect.ops.quantization.affine import Affine, Parameter
from torchdialect.semantics.emitter import Emitter
from torchdialect.semantics.overloads import in_schema_order
from torchdialect.semantics.record import RECORDS, Record, qualified
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import map_leaves
from torchdialect.symbolic import DType, Undecided, same
from torchdialect.symbolic.dtypes import F32
from torchpasses.support.matching import dtype_of, is_used, is_value_tensor, producer
from torchpasses.support.memory import bodies_in
from torchpasses.support.rewriting import Editor
from torchpasses.transforms.quantization.expand import (
    replace_ops,
    traced_operands,
)


@dataclass(frozen=True)
class FuseQuantizedOps(ModulePass):
    """Compute matrix products and convolutions of dequantized bytes in integers.

    The sums are then exact, and are scaled and rounded once, so results may differ by rounding.
    """

    name = "torch-fuse-quantized-ops"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        for function in bodies_in(op):
            if done := replace_ops(function, _may_fuse, _fused):
                count(ctx, "fused a quantized product", done)
                _sweep(function)


def _sweep(function: Operation) -> None:
    """Erase the floats that nothing uses any longer."""
    editor = Editor(function)
    for op in reversed(list(ir.walk(function))):
        is_dead = op.parent and op.results and not any(map(is_used, op.results))
        if is_dead and record_of(op) and not ir.has_effects(op):
            editor.erase(op)


def _may_fuse(op: Operation) -> bool:
    return sum(_chain(value) is not None for value in ir.operands_of(op)) > 1


def _chain(value: SSAValue) -> list[Operation] | None:
    """The op that dequantizes, and those after it that only move its elements to this value."""
    moves: list[Operation] = []
    while is_value_tensor(value) and dtype_of(value) is F32 and isinstance(value.owner, Operation):
        op, record = value.owner, record_of(value.owner)
        if record and record.dequantizes:
            return [op, *reversed(moves)]
        if record and (record.reshapes or (record.picks and record.moves == (0,))):
            moves.append(op)
        elif not producer(value, "tensor_static_info_cast"):
            break
        value = op.operands[0]
    return None


def _fused(b: Emitter, op: Operation) -> Any:
    cx, record = _Fusing(b), record_of(op)
    assert record is not None
    result = cx.apply(ir.kind_of(op), record, [b.term(x) for x in op.operands])
    if not cx.has_fused:
        raise Undecided("the op multiplies no dequantized tensors")
    return map_leaves(cx.plain, result)


class _Fusing(Composer):
    """Goes down the formulas of ops until it meets a product of two dequantized tensors."""

    def __init__(self, b: Emitter) -> None:
        super().__init__(b.cx)
        self._b = b
        self.has_fused = False

    def call(self, kind: str, *operands: object, **named: object) -> Any:
        kind = qualified(kind)
        return self.apply(kind, RECORDS[kind], in_schema_order(kind, operands, named))

    def apply(self, kind: str, record: Record, operands: Sequence[Any]) -> Any:
        b, operands = self._b, map_leaves(self.plain, operands)
        chains = [_chain(b.value(x)) if isinstance(x, Term) else None for x in operands]
        if record.in_integers and chains[0] and chains[1]:
            x, y = self._parts(chains[0]), self._parts(chains[1])
            y = record.in_integers(self._widening, x, y, *operands[2:])
            self.has_fused = True
            return self.terms(y.view(*b.cx.shapes(record, operands).sym_sizes))
        if record.compose and sum(map(bool, chains)) > 1:
            return self.terms(record.compose(self, *operands))
        return self.terms(b.cx.call(kind, *operands))

    def plain(self, x: object) -> object:
        """A formula's term of one of our terms, as one of the emitter's."""
        while isinstance(x, Term):
            x = x.tensor
        return self._b.cx.terms(x)

    def _widening(self, kind: str, dtype: DType, *operands: Any) -> Term:
        return self._b.term(self._b.call(kind, *operands, result_type=dtype))

    def _parts(self, chain: Sequence[Operation]) -> Affine:
        """The integers, moved as the floats were, with their parameters."""
        b, (first, *moves) = self._b, chain
        record = record_of(first)
        assert record and record.dequantizes
        ints, scale, zero = record.dequantizes(b.cx, *traced_operands(b, first))
        for op in moves:
            rest = list(map(b.term, op.operands[1:]))
            moved = ints.op(ir.kind_of(op), *rest)
            scale, zero = (_follow(each, op, rest, ints, moved) for each in (scale, zero))
            ints = moved
        return Affine(ints, scale, zero)


def _follow(
    parameter: Parameter, op: Operation, rest: Sequence[Any], old: Term, new: Term
) -> Parameter:
    """A parameter that broadcasts to `old`, as one for `new`, which the op has made of that."""
    if not isinstance(parameter, Term) or not parameter.rank:
        return parameter
    record, sizes = record_of(op), parameter.sym_sizes
    if isinstance(record, Permutation):
        return parameter.view(*[1] * (old.rank - len(sizes)), *sizes).op(ir.kind_of(op), *rest)
    while sizes and same(sizes[0], 1):
        sizes = sizes[1:]
    kept = zip(old.sym_sizes[::-1], new.sym_sizes[::-1], sizes, strict=False)
    if (
        record
        and record.reshapes
        and new.rank >= len(sizes)
        and all(same(a, b) for a, b, _ in kept)
    ):
        return parameter.view(*sizes)
    raise Undecided("the op moves the channels")
