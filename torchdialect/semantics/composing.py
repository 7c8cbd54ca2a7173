"""Writing an op as a formula over other ops, which gives its value rule and its lowering."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import result_type, widened
from torchdialect.semantics.record import RECORDS, Record, Rule, op, qualified
from torchdialect.semantics.terms import Composer, Term, unwrapped
from torchdialect.semantics.values import Value, leaves, map_leaves
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import F32

F = TypeVar("F", bound=Rule)


def composite(
    names: str,
    formula: Rule | None = None,
    *,
    shape: Rule | None = None,
    widens: bool = False,
    extends: bool = False,
    **fields: object,
) -> Callable[[F], F]:
    """Define ops by `formula(cx, *operands)`, over `Term`s. Without one this is a decorator.

    - `shape`: a shape rule, to whose dtypes and sizes the results are converted and viewed. Without
      one, the shapes and the requirements are those of the ops that the formula calls.
    - `widens`: floats narrower than f32 are computed in f32 and rounded once, as in PyTorch.
    - `extends`: the ops have a record already. It keeps its rules, and gains the formula.
    """

    def register(formula: F) -> F:
        if not extends:
            op(names, Record(shape=shape, compose=compose_rule(formula, shape, widens), **fields))
            return formula
        for record in {RECORDS[qualified(name)] for name in names.split()}:
            if record.compose is not None:
                raise ValueError(f"one of {names} has two formulas")
            record.update(compose=compose_rule(formula, record.shape, widens), **fields)
        return formula

    if formula is not None:
        register(formula)
    return register


def compose_rule(formula: Rule, shape: Rule | None, widens: bool) -> Rule:
    def compose(outer: Evaluator, *operands: Value) -> Value:
        cx = Composer(outer)
        if shape is not None:
            out = shape(outer, *operands)
            cx.out = next(leaves(out))
        terms = cx.terms(operands)
        results = formula(cx, *(map_leaves(_widen, terms) if widens else terms))
        if shape is not None:
            return unwrapped(_fitted(out, results))
        return unwrapped(_narrowed(results, operands) if widens else results)

    return compose


def _widen(operand: Value) -> Value:
    return operand.to(widened(operand.dtype)) if isinstance(operand, Term) else operand


def _fitted(out: Value, result: Any) -> Value:
    if isinstance(out, list | tuple):
        return type(out)(map(_fitted, out, result))
    return result.to(out.dtype).view(*out.sym_sizes) if isinstance(out, Shape) else result


def _narrowed(results: Value, operands: Sequence[Value]) -> Value:
    """The results that are f32 only because the operands were widened, rounded back."""
    tensors = [x for x in leaves(operands) if isinstance(x, Shape)]
    if all(widened(x.dtype) is x.dtype for x in tensors):
        return results
    dtype = result_type(*tensors)
    if widened(dtype) is dtype:
        return results
    return map_leaves(
        lambda x: x.to(dtype) if isinstance(x, Term) and x.dtype is F32 else x, results
    )


def is_constant(operand: object, value: float) -> bool:
    """Whether a scalar operand is known to be `value`. One that is not known raises nothing."""
    return isinstance(operand, int | float) and operand == value


def require_none(faults: Term, message: str) -> None:
    """The op fails if any of these bools is true. The lowered code reads their count back."""
    faults.cx.require(faults.sum().item() == 0, message)
