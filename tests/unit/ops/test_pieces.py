"""The length and the items of a list of pieces are those that each concrete size gives."""

import pytest

from torchdialect import Shape, infer_shapes
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.symbolic import Symbol, substitute


def chunked(size, chunks):
    """As PyTorch documents it: a length that is rounded up, and empty chunks of an empty tensor."""
    return split(size, -(-size // chunks)) if size else [0] * chunks


def split(size, length):
    return [len(range(size)[at : at + length]) for at in range(0, size, length)] or [0]


@pytest.mark.parametrize(
    ("kind", "lengths"), [("aten.chunk", chunked), ("aten.split.Tensor", split)]
)
@pytest.mark.parametrize("how", [2, 3, 5])
def test_each_item_exists_and_is_as_long_as_in_a_run(kind, lengths, how):
    n = Symbol("n")
    for index in range(-3, 4):
        cx = Evaluator()
        pieces = cx.call(kind, Shape("f32", [7, n.expr]), how, 1)
        count = cx.call("aten.len.t", pieces)
        if kind == "aten.chunk" and not -how <= index < how:
            continue
        rows, length = cx.call("aten.__getitem__.t", pieces, index).sym_sizes
        for size in range(20):
            expected, values = lengths(size, how), {n: size}
            exists = all(substitute(need.condition, values) for need in cx.facts.required)
            assert substitute(count, values) == len(expected)
            assert exists == (-len(expected) <= index < len(expected))
            assert not exists or (rows, substitute(length, values)) == (7, expected[index])


def test_no_list_of_shapes_is_inferred_if_its_length_is_open():
    assert infer_shapes("aten::chunk", Shape.parse("f32[n]"), 2) is None
