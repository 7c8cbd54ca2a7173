"""What the rules of the ops that move data make of symbolic sizes and elements."""

from math import inf

import numpy as np
import pytest

from torchdialect import Shape, infer_shapes, parse
from torchdialect.ops import built_in_records
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Tensor, Unknown
from torchdialect.symbolic import ShapeError, Symbol, Undecided, substitute
from torchdialect.symbolic.dtypes import BOOL, S64
from torchpasses import execute

END = 2**63 - 1
S = Shape.parse
b, s, n = (Symbol.named(name).expr for name in "bsn")


def vector(*items, dtype=S64):
    return Tensor(dtype, [len(items)], items)


def required(cx):
    return [str(requirement.condition) for requirement in cx.facts.required]


@pytest.mark.parametrize(
    ("kind", "operands", "result", "conditions"),
    [
        ("view", [S("f32[b,s,32]"), [b, s, 4, 8]], "f32[b,s,4,8]", []),
        ("view", [S("f32[b,s,32]"), [-1, 32]], "f32[b*s,32]", []),
        ("view", [S("f32[b,s,32]"), [b, -1, 8]], "f32[b,4*s,8]", ["b >= 1"]),
        ("view", [S("f32[b,s]"), [b, s // 4, 4]], "f32[b,s//4,4]", None),
        ("view", [S("f32[n]"), [-1, 4]], "f32[n//4,4]", ["n % 4 == 0"]),
        ("view", [S("f32[*]"), [b, -1, 4]], "f32[b,?,4]", []),
        ("unsqueeze", [S("f32[*]"), 0], "f32[*]", []),
        ("unflatten.int", [S("f32[b,4*s]"), 1, [-1, 4]], "f32[b,s,4]", []),
        ("expand", [S("f32[b,1]"), [2, -1, s]], "f32[2,b,s]", []),
        ("repeat", [S("f32[b,1]"), [2, 3, s]], "f32[2,3*b,s]", []),
        ("pixel_shuffle", [S("f32[b,8,s,n]"), 2], "f32[b,2,2*s,2*n]", []),
        ("pad", [S("f32[b,2,4,4]"), [1, 1, 0, 2, 0, 0, 0, 0], "reflect"], "f32[b,2,6,6]", []),
        ("slice.Tensor", [S("f32[n]"), 0, 0, END, 1], "f32[n]", []),
        ("slice.Tensor", [S("f32[n]"), 0, 2, END, 1], "f32[max(n-2,0)]", []),
        ("slice.Tensor", [S("f32[n]"), 0, 1, -1, 1], "f32[max(n-2,0)]", []),
        ("slice.Tensor", [S("f32[n]"), 0, -2, None, 1], "f32[min(n,2)]", []),
        ("slice.Tensor", [S("f32[n]"), 0, None, n // 2, 1], "f32[n//2]", []),
        ("slice.Tensor", [S("f32[n]"), 0, 0, END, END], "f32[min(n,1)]", []),
        ("slice.Tensor", [S("f32[n]"), 0, -1, -END, -1], "f32[n]", []),
        ("select.int", [S("f32[b,s]"), 1, -1], "f32[b]", ["s >= 1"]),
        ("cat", [[S("f16[b,s]"), S("f32[0]"), S("f16[b,n]")], 1], "f32[b,n+s]", []),
        ("cat", [[S("f32[b,2]"), S("f32[*]")], 0], "f32[?,2]", []),
        ("pad", [S("f32[b,n]"), [1, 2], "constant", None], "f32[b,n+3]", []),
        ("index.Tensor", [S("f32[b,4,n]"), [S("s64[s,1]"), None, S("s64[3]")]], "f32[s,3,4]", []),
        ("index.Tensor", [S("f32[5,2,n]"), [S("bool[5,2]")]], "f32[<=10,n]", []),
        ("masked_select", [S("f32[5,1]"), S("bool[3]")], "f32[<=15]", []),
        ("masked_scatter", [S("f32[b,3]"), S("bool[3]"), S("f32[n]")], "f32[b,3]", []),
    ],
)
def test_sizes_and_conditions_are_plain(kind, operands, result, conditions):
    cx = Evaluator()
    assert str(cx.call(f"aten.{kind}", *operands)) == result
    assert conditions is None or required(cx) == conditions


def test_data_dependent_sizes_have_bounds():
    assert str(infer_shapes("aten::nonzero", S("f32[10]"))) == "[s64[<=10,1]]"
    unique = infer_shapes("aten._unique2", S("f32[2,3]"), True, True, False)
    assert str(unique) == "[f32[<=6], s64[2,3], s64[0]]"


@pytest.mark.parametrize("count", [0, 6, 24])
def test_view_sizes_from_data_mean_what_constants_do(count):
    cx, x = Evaluator(), Shape("f32", [n])
    p, q = cx.fresh_int(), cx.fresh_int()
    result = cx.call("aten.view", x, [p, q])
    for sizes in [(i, j) for i in (-2, -1, 0, 1, 4, 6) for j in (-2, -1, 0, 1, 6)]:
        values = {n.atom: count, p.atom: sizes[0], q.atom: sizes[1]}
        passes = all(substitute(each.condition, values) for each in cx.facts.required)
        got = tuple(substitute(size, values) for size in result.sym_sizes) if passes else None
        try:
            expected = Evaluator().call("aten.view", Shape("f32", [count]), list(sizes)).sym_sizes
        except ShapeError:
            expected = None
        assert got == expected, sizes


def test_a_size_that_may_be_zero_does_not_cancel():
    cx = Evaluator()
    cx.call("aten.view", S("f32[b,s]"), [b, n])
    assert not cx.proves(s == n)
    assert cx.proves(b * s == b * n)


def squeezed(x, declared):
    cx = Evaluator()
    cx.declared = S(declared)
    return cx.shapes(built_in_records()["aten.squeeze"], [S(x)]), required(cx)


def test_the_declared_rank_says_which_dynamic_sizes_are_squeezed():
    assert str(squeezed("f32[b,1,3]", "f32[3]")) == "(f32[3], ['b == 1'])"
    assert str(squeezed("f32[b,1,3]", "f32[?,3]")) == "(f32[b,3], ['b != 1'])"
    (either,) = squeezed("f32[b,s,n]", "f32[?]")[0].sym_sizes
    for sizes in [(5, 1, 1), (1, 5, 1), (1, 1, 5)]:
        assert substitute(either, dict(zip((b.atom, s.atom, n.atom), sizes, strict=True))) == 5
    with pytest.raises(Undecided):
        squeezed("f32[b,3]", "f32[*]")


def test_unpacking_gives_the_number_of_pieces():
    cx, chunk = Evaluator(), built_in_records()["aten.chunk"]
    with pytest.raises(Undecided):
        len(cx.shapes(chunk, [S("f32[n]"), 2, 0]))
    cx.declared_length = 2
    first, second = cx.shapes(chunk, [S("f32[n]"), 2, 0])
    assert cx.proves(first.sym_numel() + second.sym_numel() == n)
    assert [
        size for size in range(5) if not substitute(cx.facts.required[0][0], {n.atom: size})
    ] == [1]


def test_symbolic_elements_move():
    cx = Evaluator()
    sizes = cx.call("aten.cat", [vector(b, s), vector(4, n)], 0)
    assert cx.call("aten.index_select", sizes, 0, vector(-1, 0)).scalars() == (n, b)
    matrix = cx.call("aten.t", cx.call("aten.view", sizes, [2, 2]))
    assert cx.call("aten.select.int", matrix, 0, 1).scalars() == (s, n)
    assert cx.call("aten.select.int", sizes, 0, 1).scalars() == (s,)
    assert cx.call("aten.constant_pad_nd", sizes, [-3, 1], 7).scalars() == (n, 7)
    promoted = cx.call("aten.cat", [vector(b == 1, True, dtype=BOOL), vector(s)], 0)
    assert str(promoted.scalars()) == "(select(b == 1,1,0), 1, s)"


@pytest.mark.parametrize(
    ("bounds", "expected"),
    [
        ((-1, -END, -1), (3, 2, 1, 0)),
        ((END, 0, -2), (3, 1)),
        ((None, None, -3), (3, 0)),
        ((-9, -9, -1), (0,)),
        ((1, 2, -1), ()),
    ],
)
def test_a_negative_step_means_what_it_does_in_onnx(bounds, expected):
    assert (
        Evaluator().call("aten.slice.Tensor", vector(0, 1, 2, 3), 0, *bounds).scalars() == expected
    )


@pytest.mark.parametrize(
    ("kind", "operands", "is_noop"),
    [
        ("slice.Tensor", [0, 0, END, 1], True),
        ("slice.Tensor", [0, -1, -END, -1], False),
        ("permute", [[1, 0, 2]], False),
        ("transpose.int", [0, 0], True),
        ("expand", [[-1, n, 1]], True),
        ("repeat", [[1, 1, 1]], True),
        ("constant_pad_nd", [[0, 0], 0], True),
        ("constant_pad_nd", [[1, -1], 0], False),
        ("flip", [[2]], True),
        ("flip", [[1]], False),
        ("roll", [[1], [0]], False),
        ("index_select", [2, S("s64[1]")], True),
        ("index_select", [1, S("s64[n]")], False),
    ],
)
def test_only_a_result_with_the_same_elements_is_a_noop(kind, operands, is_noop):
    cx, operands = Evaluator(), [S("f32[n,n,1]"), *operands]
    out = cx.call(f"aten.{kind}", *operands)
    assert out == operands[0]
    assert cx.is_noop(built_in_records()[f"aten.{kind}"], out, operands) == is_noop


def test_errors_name_the_sizes():
    with pytest.raises(
        ShapeError, match=r"view \[4,6\] as \[5,-1\]: 24 elements do not divide by 5"
    ):
        infer_shapes("aten.view", S("f32[4,6]"), [5, -1])
    with pytest.raises(ShapeError, match="index 2 is out of range for a dimension of size 2"):
        Evaluator(limit=inf).call("aten.gather", vector(7, 8), 0, vector(2))


def test_one_hot_has_the_dtype_that_is_declared():
    module = parse("""
    !hot = !torch.vtensor<[?,?],si32>
    func.func @main(%x: !torch.vtensor<[2],si64>) -> !hot {
      %classes = torch.constant.int 3
      %hot = torch.aten.one_hot %x, %classes : !torch.vtensor<[2],si64>, !torch.int -> !hot
      return %hot : !hot
    }""")
    (out,) = execute(module, np.array([2, 0]))
    assert (out.dtype, out.tolist()) == (np.int32, [[0, 0, 1], [1, 0, 0]])


def test_fmod_of_a_size_is_followed_unless_it_may_be_negative():
    assert str(Evaluator().call("aten.fmod.int", 4 - n % 4, 4)) == "(-n)%4"
    assert isinstance(Evaluator().call("aten.fmod.int", 4 - n, 4), Unknown)
