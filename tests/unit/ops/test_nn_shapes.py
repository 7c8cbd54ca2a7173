"""What the records of reductions, products and windows say about symbolic sizes and elements."""

import pytest

from torchdialect import Shape, infer_shapes
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import ShapeError, Symbol, same, substitute
from torchdialect.symbolic.dtypes import BOOL, F32, S8, S64

IMAGE = "f32[n,3,h,w]"


def infer(kind, *operands):
    shapes = [Shape.parse(x) if isinstance(x, str) and "[" in x else x for x in operands]
    return " ".join(map(str, infer_shapes(kind, *shapes)))


@pytest.mark.parametrize(
    ("expected", "call"),
    [
        ("s64[b,1]", ("aten.sum.dim_IntList", "bool[b,s]", [-1], True)),
        ("f32[]", ("aten.sum", "f32[*]")),
        ("f32[b] s64[b]", ("aten.max.dim", "f32[b,s]", 1)),
        ("f32[b,4,s,s]", ("aten.matmul", "f32[b,4,s,8]", "f32[b,1,8,s]")),
        ("f16[b,s,5]", ("aten.linear", "f16[b,s,8]", "f16[5,8]", "f16[5]")),
        ("f32[n,8,h,w]", ("aten.conv2d", IMAGE, "f32[8,3,3,3]", None, [1], [1])),
        ("f32[n,8,h,w]", ("aten.conv2d.padding", IMAGE, "f32[8,3,2,4]", None, [1], "same")),
        ("f32[n,8,2*h,2*w]", ("aten.conv_transpose2d.input", IMAGE, "f32[3,8,2,2]", None, [2])),
        ("f32[n,3,h,w]", ("aten.max_pool2d", "f32[n,3,2*h,2*w]", [2])),
        ("f32[n,3,1,7]", ("aten.adaptive_avg_pool2d", IMAGE, [1, 7])),
        ("f32[n,3,2*h,3*w]", ("aten.upsample_nearest2d.vec", IMAGE, None, [2.0, 3.0])),
    ],
)
def test_sizes_come_out_plain(expected, call):
    assert infer(*call) == expected


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("inner sizes 3 and 4 differ", ("aten.mm", "f32[n,3]", "f32[4,m]")),
        ("dimension 1 of .* is empty", ("aten.amax", "f32[n,0]", [1])),
        ("input has 3 channels, the weight 4", ("aten.conv2d", IMAGE, "f32[8,4,1,1]")),
        ("window of 3 does not fit a size of 2", ("aten.max_pool1d", "f32[n,1,2]", [3])),
        (r"weight has sizes \[7\]", ("aten.layer_norm", "f32[n,8]", [8], "f32[7]")),
        ("top 5 of 4 elements", ("aten.topk", "f32[n,4]", 5)),
    ],
)
def test_a_refusal_names_the_sizes(message, call):
    with pytest.raises(ShapeError, match=message):
        infer(*call)


def test_a_scaled_size_is_exact_or_a_new_symbol():
    n, given = Symbol("n"), []
    for factor in (k / d for d in (1, 2, 3, 7, 10, 100) for k in range(1, 40)):
        x = Shape(F32, (1, 1, n.expr))
        out = Evaluator().call("aten.upsample_nearest1d.vec", x, None, [factor])
        if n not in out.sym_sizes[2].symbols:
            continue
        given.append(factor)
        for size in range(100, 2200, 35):
            assert substitute(out.sym_sizes[2], {n: size}) == int(size * factor), factor
    assert {0.5, 1.5, 1.3, 1 / 3} <= set(given)


def test_reductions_follow_symbolic_elements():
    cx, a, b = Evaluator(), Symbol("a").expr, Symbol("b").expr
    x = Tensor(S64, (2, 2), (a, b, 2, 3))

    def gives(expected, *call):
        return all(same(*pair) for pair in zip(cx.call(*call).scalars(), expected, strict=True))

    assert gives([6 * a * b], "aten.prod", x)
    assert gives([a + 2, b + 3], "aten.sum.dim_IntList", x, [0])
    assert gives([a, a * b, 2, 6], "aten.cumprod", x, 1)
    assert gives([a + 1], "aten.max", Tensor(S64, (2,), (a, a + 1)))
    assert gives([True], "aten.any", x)
    assert gives([2], "aten.sum", Tensor(BOOL, (3,), (True, False, True)))
    (both,) = cx.call("aten.all", x).scalars()
    answers = [substitute(both, {a.atom: 5, b.atom: size}) for size in (0, 1, 2)]
    assert answers == [False, True, True]


def test_a_narrow_sum_wraps_around():
    x = Tensor(S8, (2,), (100, 100))
    assert Evaluator().call("aten.sum", x, S8.code).scalars() == (-56,)
