"""Flex attention, in which functions of the module change and mask each score."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, log

from xdsl.dialects.builtin import SymbolRefAttr
from xdsl.ir import Operation, SSAValue
from xdsl.traits import SymbolTable

from torchdialect import ir
from torchdialect.ops.nn.attention import (
    attention_scores,
    attention_shape,
    masked_softmax,
    shared_heads,
)
from torchdialect.ops.reductions.statistics import logsumexp, peak
from torchdialect.semantics.checks import require_rank
from torchdialect.semantics.composing import compose_rule
from torchdialect.semantics.declared import value_of_constant
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import RECORDS, Record
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Tensor, Value, leaves, map_leaves
from torchdialect.symbolic import Shape, ShapeError, Undecided
from torchdialect.symbolic.dtypes import BOOL, S32

FLEX_ATTENTION = "hop_flex_attention"


class FlexAttention(Record):
    """The record of one op, since what it means depends on the functions that it names."""

    def __init__(self, op: Operation) -> None:
        self._op = op
        self.compose = compose_rule(self._formula, self.shape, widens=True)

    def shape(
        self, cx: Evaluator, query: Shape, key: Shape, value: Shape, *_: object
    ) -> tuple[Shape | None, ...]:
        require_rank(query, 4)
        out = attention_shape(cx, query, key, value, None, 0, False, 1, True)
        row = Shape(widened(out.dtype), out.sym_sizes[:-1])
        return out, *(None if each.type is ir.NONE else row for each in self._op.results[1:])

    def _formula(
        self, cx: Composer, query: Term, key: Term, value: Term, scale: float | None, *_: bool
    ) -> tuple[Term, ...]:
        """As in PyTorch, the two statistics of each row are for powers of 2."""
        key, value = (shared_heads(x, query.sym_sizes[1]) for x in (key, value))
        scores = attention_scores(query, key, None, False, scale)
        sizes = scores.sym_sizes
        at = [cx.arange(size, S32).along(dim, 4) for dim, size in enumerate(sizes)]
        if function := self._function("score_mod_fn"):
            scores = _on_each(cx, function, [scores, *at]).to(scores.dtype).expand(*sizes)
        if function := self._function("mask_mod_fn"):
            scores = scores.unless(~_on_each(cx, function, at).to(BOOL), -inf)
        statistics = logsumexp(scores, -1), peak(scores, -1)
        return masked_softmax(scores, -1) @ value, *(each / log(2) for each in statistics)

    def _function(self, role: str) -> Operation | None:
        name = self._op.get_attr_or_prop(role)
        if not isinstance(name, SymbolRefAttr):
            return None
        function = SymbolTable.lookup_symbol(self._op, name)
        if function is None or len(ir.blocks_of(function)) != 1:
            raise Undecided(f"{name} is not a function with one block")
        return function


def _on_each(cx: Composer, function: Operation, arguments: Sequence[Term]) -> Term:
    """A function of rank-0 tensors, applied at each position of its broadcast arguments."""
    (block,) = ir.blocks_of(function)
    *ops, end = ir.ops_in(block)
    if len(block.args) != len(arguments) or len(end.operands) != 1:
        raise ShapeError("a function does not take {} operands and give one", len(arguments))
    values: dict[SSAValue, Value] = dict(zip(block.args, arguments, strict=True))
    for op in ops:
        if op.results:
            values[op.results[0]] = _result(cx, op, [values[each] for each in op.operands])
    result = values[end.operands[0]]
    if not isinstance(result, Term):
        raise ShapeError("a function gives {}, and no tensor", result)
    return result


def _result(cx: Composer, op: Operation, operands: list[Value]) -> Value:
    """Each tensor has rank 0 in the function. Here it has a higher one if it varies."""
    kind, record = ir.kind_of(op), RECORDS.get(ir.kind_of(op))
    refusal = Undecided(f"{kind} cannot be applied to each score")
    if len(op.results) > 1 or getattr(op.results[0].type, "sizes", None):
        raise refusal
    if kind == "prim.ListConstruct":
        return operands
    if isinstance(op, ir.TorchOp) and "constant" in op.structure.traits:
        known = value_of_constant(op)
        return (
            cx.call("scalar_tensor", *known.scalars(), known.dtype)
            if isinstance(known, Tensor)
            else known
        )
    if record is None or ir.has_effects(op):
        raise refusal
    for index in record.shape_only:
        if isinstance(x := operands[index], Term):
            operands[index] = x.scalar(0)
    if any(isinstance(x, Term) and x.rank for x in leaves(operands)):
        if not (isinstance(record, Pointwise) or record.copies):
            raise refusal
        # Beside a tensor with dimensions, one without would have less say in the dtype.
        operands = map_leaves(lambda x: x.atleast_1d() if isinstance(x, Term) else x, operands)
    return cx.call(kind, *operands)
