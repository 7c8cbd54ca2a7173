"""`einsum`, as a chain of batched matrix products from left to right."""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import ascii_letters
from typing import TypeAlias

from torchdialect.semantics.checks import require_same_dtype
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import broadcast_sizes, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, product

Labels: TypeAlias = list[str]
"""One for each dimension: a letter, or within `...` the number of those that follow it there."""

_SUBSCRIPTS = r"[a-zA-Z]*(\.\.\.)?[a-zA-Z]*"


def _labels(subscripts: str, unnamed: int) -> Labels:
    before, dots, after = subscripts.partition("...")
    return [*before, *map(str, reversed(range(unnamed if dots else 0))), *after]


def _read(equation: str, operands: Sequence[Shape]) -> tuple[list[Labels], Labels]:
    """The labels of each operand and of the result."""
    left, arrow, right = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    if not all(re.fullmatch(_SUBSCRIPTS, each) for each in (*terms, right)):
        raise ShapeError("'{}' is not an einsum equation", equation)
    if len(terms) != len(operands):
        raise ShapeError("'{}' is for {} operands, not {}", equation, len(terms), len(operands))
    unnamed = [
        x.rank - len(term.replace("...", "")) for term, x in zip(terms, operands, strict=True)
    ]
    inputs = list(map(_labels, terms, unnamed))
    for labels, term, x in zip(inputs, terms, operands, strict=True):
        if len(labels) != x.rank:
            raise ShapeError("the subscripts '{}' do not fit {}", term, x)
    if not arrow:
        right = "..." + "".join(sorted(c for c in left if c.isalpha() and left.count(c) == 1))
    output = _labels(right, max(unnamed))
    if len(set(output)) < len(output) or not all(c in left for c in right if c.isalpha()):
        raise ShapeError("in '{}', an output subscript repeats or is in no input", equation)
    return inputs, output


def _sizes(cx: Evaluator, inputs: list[Labels], operands: Sequence[Shape]) -> dict[str, Size]:
    """The size of each label. It broadcasts between operands, but not within one."""
    sizes: dict[str, Size] = {}
    for labels, x in zip(inputs, operands, strict=True):
        own: dict[str, Size] = {}
        for label, size in zip(labels, x.sym_sizes, strict=True):
            first = own.setdefault(label, size)
            cx.require(first == size, "subscript {} has the sizes {} and {}", label, first, size)
        for label, size in own.items():
            (sizes[label],) = broadcast_sizes(cx, [sizes.get(label, size)], [size])
    return sizes


def _shape(cx: Evaluator, equation: str, operands: list[Shape], _: object) -> Shape:
    inputs, output = _read(equation, operands)
    require_same_dtype(*operands)
    sizes = _sizes(cx, inputs, operands)
    return operands[0].with_sizes(*(sizes[label] for label in output))


class _Factor:
    """A tensor with a different label on each dimension."""

    def __init__(self, x: Term, labels: Labels) -> None:
        for label in dict.fromkeys(labels):
            while labels.count(label) > 1:
                first = labels.index(label)
                pair = first, labels.index(label, first + 1)
                x = x.diagonal(0, *pair)  # It comes last.
                labels = [each for dim, each in enumerate(labels) if dim not in pair] + [label]
        self.x, self.labels = x, labels

    def summed_to(self, wanted: set[str]) -> _Factor:
        gone = [dim for dim, label in enumerate(self.labels) if label not in wanted]
        x = self.x.op("sum.dim_IntList", gone, False, self.x.dtype.code) if gone else self.x
        return _Factor(x, [label for label in self.labels if label in wanted])

    def in_order(self, labels: Labels) -> Term:
        return self.x.op("permute", [self.labels.index(label) for label in labels])

    def grouped(self, sizes: dict[str, Size], *groups: Labels) -> Term:
        """With one dimension for each group of labels."""
        labels = [label for group in groups for label in group]
        x = self.in_order(labels).expand(*map(sizes.__getitem__, labels))
        return x.view(*(product(map(sizes.__getitem__, group)) for group in groups))


def _contract(a: _Factor, b: _Factor, wanted: set[str], sizes: dict[str, Size]) -> _Factor:
    a, b = a.summed_to(wanted | set(b.labels)), b.summed_to(wanted | set(a.labels))
    batch = [label for label in a.labels if label in b.labels and label in wanted]
    inner = [label for label in a.labels if label not in wanted]
    rows = [label for label in a.labels if label not in b.labels]
    columns = [label for label in b.labels if label not in a.labels]
    x = a.grouped(sizes, batch, rows, inner).op("bmm", b.grouped(sizes, batch, inner, columns))
    labels = batch + rows + columns
    return _Factor(x.view(*map(sizes.__getitem__, labels)), labels)


@composite("aten.einsum", shape=_shape, widens=True)
def _einsum(cx: Composer, equation: str, operands: list[Term], _: object) -> Term:
    inputs, output = _read(equation, operands)
    sizes = _sizes(cx, inputs, operands)
    result, *rest = map(_Factor, operands, inputs)
    for done, factor in enumerate(rest, 2):
        result = _contract(result, factor, set(output).union(*inputs[done:]), sizes)
    return result.summed_to(set(output)).in_order(output)


@composite("aten.tensordot")
def _tensordot(cx: Composer, x: Term, y: Term, left: list[int], right: list[int]) -> Term:
    if len(left) != len(right):
        raise ShapeError("the dimensions {} and {} do not pair up", left, right)
    first, second = ascii_letters[: x.rank], list(ascii_letters[x.rank :][: y.rank])
    for a, b in zip(wrap_dims(left, x.rank), wrap_dims(right, y.rank), strict=True):
        second[b] = first[a]
    return cx.delegate("einsum", f"{first},{''.join(second)}", [x, y])
