"""Giving a formula to records that exist."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeVar

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import RECORDS, Record, Rule, qualified
from torchdialect.semantics.terms import Composer, unwrapped
from torchdialect.semantics.values import Value

R = TypeVar("R", bound=Record)


def family(cls: type[R]) -> Iterator[tuple[str, R]]:
    """Each record of a class that has no formula yet, with the name of one of its ops."""
    for kind, record in RECORDS.items():
        if isinstance(record, cls) and record.compose is None:
            yield kind, record


def sizing_itself(name: str) -> Callable[[Rule], Rule]:
    """`composite(name, extends=True)`, for a result whose sizes only the formula can compute."""

    def register(formula: Rule) -> Rule:
        def compose(outer: Evaluator, *operands: Value) -> Value:
            cx = Composer(outer)
            cx.out = shape(outer, *operands)
            return unwrapped(formula(cx, *cx.terms(operands)).to(cx.out.dtype))

        record = RECORDS[qualified(name)]
        assert record.shape is not None
        shape, record.compose = record.shape, compose
        return formula

    return register
