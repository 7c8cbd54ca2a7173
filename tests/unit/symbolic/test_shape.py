"""`Shape` and `infer_shapes`, as a program that embeds us uses them."""

import copy
import pickle
import random
import subprocess
import sys

import pytest

from torchdialect import CustomOp, Shape, ShapeError, infer_shapes

S = Shape.parse


@pytest.mark.parametrize(
    "text",
    [
        "s64[<=10,1]",
        "f32[batch<=32,12,2*seq,64]",
        "f32[]",
        "bool[?,0]",
        "unk[*]",
        "bf16[n<=4,2*n]",
        "f32[1<=n<=4,m*n<=7]",
        "f32[(n+1)//2,n%3,min(n,8),2*(n//4)]",
        "f32[arg0.size(1),broadcast(a,b),select(a == 0,b,c)]",
    ],
)
def test_text_comes_back_as_it_was_written(text):
    assert str(S(text)) == text


def test_sizes_are_bounds_and_sym_sizes_are_expressions():
    shape = S("f32[batch<=32,12,2*seq,<=10]")
    assert shape.sizes == (32, 12, None, 10)
    assert [type(size) is int for size in shape.sym_sizes] == [False, True, False, False]
    assert shape.is_symbolic == (True, False, True, True)
    assert shape.is_dynamic_dimension(0) and not shape.is_dynamic_dimension(1)
    assert str(shape.scalar_type) == "f32"
    assert shape.numel() is None
    assert S("f32[n<=4,3]").numel() == 12
    assert str(S("f32[n,3,m]").sym_numel()) == "3*m*n"


def test_a_shape_can_be_copied_and_pickled():
    shape = S("f32[n<=4,n//2,<=10]")
    assert copy.deepcopy(shape) == pickle.loads(pickle.dumps(shape)) == shape
    assert list(map(str, shape.sym_sizes)) == ["n", "n//2", "<=10"]


def test_a_flagged_size_becomes_a_bound():
    assert S("f32[10,4]").with_symbolic_dims([True, False]) == S("f32[<=10,4]")
    with pytest.raises(ValueError, match="2 dimensions"):
        S("f32[10,4]").with_symbolic_dims([True])


def test_equality_is_of_what_is_written_and_never_raises():
    assert S("f32[n,2]") == S("f32[n, 1+1]")
    assert S("f32[n]") not in (S("f32[m]"), S("f32[3]"), S("f64[n]"), S("f32[n<=3]"), "f32[n]")
    assert len({S("f32[n]"), S("f32[n]"), S("f32[*]")}) == 2


def test_an_undecided_comparison_cannot_be_taken_for_false():
    (n,) = S("f32[n<=8]").sym_sizes
    assert (n <= 8) is True and (n == 9) is False
    with pytest.raises(TypeError, match="cannot tell whether n == 4"):
        bool(n == 4)
    with pytest.raises(TypeError, match="not known"):
        int(n)


def test_the_hash_is_a_key_between_processes():
    code = "import torchdialect; print(torchdialect.Shape.parse('f32[n<=4,3]').hash(True))"
    other = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert int(other.stdout) == S("f32[n<=4,3]").hash(True) != S("f32[n<=5,3]").hash(True)
    assert S("f32[n,3]").hash(False) == S("f32[7,8]").hash(False)
    assert len({S(text).hash(False) for text in ("f32[1]", "f32[1,1]", "s64[1]")}) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("f32[1,", "unexpected end"),
        ("f32[1;2]", "';' at column 6"),
        ("f33[1]", "unknown dtype 'f33'"),
        ("f32[-1]", "out of range"),
        ("f32[n//0]", "division by zero"),
        ("f32[5<=n<=4]", "at least 5 and at most 4"),
        ("f32[<=n]", "must be a number"),
        ("f32[sqrt(n)]", "unknown function"),
        ("f32[" + "-" * 500 + "1]", "nest at most"),
        ("f32[" + "*".join(f"(a{i}+1)" for i in range(40)) + "]", "grown past"),
    ],
)
def test_a_bad_shape_gets_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        S(text)


def test_any_text_gives_a_shape_that_reads_back_or_a_value_error():
    rng, read = random.Random(0), 0
    pieces = [*"nm014?,,+-*%()[]", "<=", "//", "==", " or ", "min(", "max(", "select("]
    for _ in range(4000):
        text = f"f32[{''.join(rng.choices(pieces, k=rng.randint(0, 7)))}]"
        try:
            shape = S(text)
        except ValueError:
            continue
        assert S(str(shape)) == shape, text
        read += 1
    assert read > 100


@pytest.mark.parametrize(
    ("op", "args", "want"),
    [
        ("aten::nonzero", [S("f32[10]")], ["s64[<=10,1]"]),
        ("aten::nonzero(Tensor self) -> Tensor", [S("f32[n<=5,2]")], ["s64[<=10,2]"]),
        ("aten.masked_select", [S("f32[3,4]"), S("bool[4]")], ["f32[<=12]"]),
        ("aten::masked_scatter", [S("f32[n,4]"), S("bool[4]"), S("f32[m]")], ["f32[n,4]"]),
        ("aten::add.Tensor", [S("s32[n,1]"), S("f16[4]")], ["f16[n,4]"]),
        ("aten::add", [S("s32[n]"), 1.5], ["f32[n]"]),
        ("aten::cat", [[S("f32[n<=4,2]"), S("f32[n,2]")], 0], ["f32[2*n<=8,2]"]),
        ("aten::view", [S("f32[b,12,s,64]"), [-1, 64]], ["f32[12*b*s,64]"]),
        ("aten::max.dim", [S("f32[n,3]"), 1], ["f32[n]", "s64[n]"]),
        ("aten::split.Tensor", [S("f32[5,n]"), 3], ["f32[3,n]", "f32[2,n]"]),
    ],
)
def test_the_shapes_of_one_op(op, args, want):
    assert infer_shapes(op, *args) == list(map(S, want))


def test_an_op_with_no_rule_gives_none():
    assert infer_shapes("aten::linalg_eigvals", S("c64[4,4]")) is None
    assert infer_shapes("mylib::thing(Tensor x) -> Tensor", S("f32[4]")) is None


def test_a_custom_op_brings_its_rule():
    flat = CustomOp(
        "mylib::flat(Tensor x) -> Tensor", shape=lambda _, x: x.with_sizes(x.sym_numel())
    )
    assert infer_shapes(flat, S("f32[n,3]")) == [S("f32[3*n]")]


def test_arguments_that_cannot_fit_are_named():
    with pytest.raises(ShapeError, match=r"aten.mm.*2\*n\+1.*2\*n"):
        infer_shapes("aten::mm", S("f32[2,2*n+1]"), S("f32[2*n,5]"))
    with pytest.raises(ShapeError, match="needs a value for 'mat2'"):
        infer_shapes("aten::mm", S("f32[2,3]"))
