"""Formulas on symbolic integers: plain where sizes allow it, and right at every value."""

import subprocess
import sys
from itertools import product

import pytest

from torchdialect.ir import find_schema
from torchdialect.ops import built_in_records
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Tensor, Unknown
from torchdialect.symbolic import Shape, ShapeError, Symbol, Undecided, same, substitute
from torchdialect.symbolic.dtypes import BOOL, F32, S8, S32, S64

N, M = Symbol("n").expr, Symbol("m").expr


def scalar(item, dtype=S64):
    return Tensor(dtype, (), (item,))


def declared(dtype, kind, *operands):
    cx = Evaluator()
    cx.declared = Shape(dtype, None)
    return cx.apply(kind, built_in_records()[kind], operands)


def test_every_record_names_an_op():
    assert [kind for kind in built_in_records() if not find_schema(kind)] == ["prim.tolist"]


BINARY = [
    *((f"aten.{name}.Tensor",) for name in ["add", "mul", "remainder", "fmod", "lt", "eq"]),
    *((f"aten.{name}",) for name in ["floor_divide", "minimum", "logical_xor"]),
    ("aten.rsub.Tensor", 3),
    ("aten.div.Tensor_mode", "trunc"),
]


@pytest.mark.parametrize("call", BINARY, ids=str)
def test_a_symbolic_result_is_right_at_every_value(call):
    kind, *rest = call
    cx = Evaluator()
    a, b = cx.fresh_int(), cx.fresh_int()
    (result,) = cx.call(kind, scalar(a), scalar(b), *rest).scalars()
    for x, y in product([-(2**63), -7, -1, 0, 1, 3, 6, 2**62, 2**63 - 1], repeat=2):
        values = {a.atom: x, b.atom: y}
        if all(substitute(each.condition, values) for each in cx.facts.required):
            (want,) = Evaluator().call(kind, scalar(x), scalar(y), *rest).scalars()
            assert substitute(result, values) == want, (x, y)
        else:
            with pytest.raises(ShapeError, match="division by zero"):
                Evaluator().call(kind, scalar(x), scalar(y), *rest)


@pytest.mark.parametrize("mode", ["floor", "trunc"])
def test_a_quotient_of_sizes_cancels(mode):
    quotient = Evaluator().call("aten.div.Tensor_mode", scalar(12 * N * M), scalar(4 * N), mode)
    assert same(quotient.scalars()[0], 3 * M)


def test_an_integer_that_is_no_size_wraps():
    cx = Evaluator()
    n = cx.fresh_int()
    quotient = cx.call("aten.floordiv.int", cx.call("aten.mul.int", n, 4), 4)
    assert substitute(quotient, {n.atom: 2**62}) == 0


def test_a_size_survives_a_round_trip_through_bools():
    cx = Evaluator()
    is_zero = cx.call("aten.Int.bool", cx.call("aten.eq.int", N, 0))
    test = declared(BOOL, "prim.NumToTensor.Scalar", is_zero)
    assert test.scalars() == (N == 0,)
    assert same(cx.call("aten.item", cx.call("aten.where.self", test, scalar(0), scalar(N))), N)


def test_a_narrowing_cast_keeps_only_what_fits():
    def narrowed(n, dtype):
        return Evaluator().call("aten.to.dtype", scalar(n), dtype.code)

    assert same(narrowed(N // 2 + 1, S32).scalars()[0], N // 2 + 1)
    assert same(narrowed(N % 100, S8).scalars()[0], N % 100)
    for n, dtype in [(N, S8), (N * N, S32), (2 * N, S32), (Evaluator().fresh_int(), S32), (N, F32)]:
        assert type(narrowed(n, dtype)) is Shape


def test_a_declared_integer_type_makes_division_exact():
    quotient = declared(S64, "aten.div.Tensor", scalar(-(2**60) - 1), scalar(2))
    assert quotient.scalars() == (-(2**59),)


def test_a_wider_declared_type_is_computed_in():
    total = declared(S64, "aten.add.Tensor", scalar(2**31 - 1, S32), scalar(1, S32), 1)
    assert total.scalars() == (2**31,)


def test_the_length_of_a_range_is_plain():
    cx = Evaluator()
    assert str(cx.call("aten.arange.start", M, M + N)) == "s64[n]"
    assert str(cx.call("aten.arange.start_step", 0, 2 * N, 2.0)) == "f32[n]"
    assert str(cx.call("aten.arange.start_step", N, 0, -1)) == "s64[n]"
    assert not cx.facts.required


def test_a_symbolic_index_chooses_among_sizes():
    cx = Evaluator()
    index = cx.fresh_int()
    size = cx.call("aten.size.int", Shape(F32, [2, 3, 5]), index)
    assert [substitute(size, {index.atom: i}) for i in range(-3, 3)] == [2, 3, 5] * 2
    assert cx.proves(index < 3)
    assert cx.call("prim.TupleIndex", ("a", 1.5), -1) == 1.5


def test_lists_and_dicts_are_mutated_in_place():
    cx, items, entries = Evaluator(), [3, 1], {}
    cx.call("aten.insert.t", items, 1, 2)
    cx.call("aten.sort.int", items)
    cx.call("aten.add_.t", items, [0])
    cx.call("aten._set_item.str", entries, "key", items)
    assert cx.call("aten.__getitem__.Dict_str", entries, "key") == [1, 2, 3, 0]
    with pytest.raises(ShapeError, match="no key 'other'"):
        cx.call("aten.__getitem__.Dict_str", entries, "other")


def test_assertions_become_facts():
    cx = Evaluator()
    cx.call("aten._assert_scalar", N >= 2, "too short")
    cx.call("aten.sym_constrain_range", N, None, 9)
    cx.call("aten._assert_tensor_metadata", Shape(F32, [M]), [N], None, F32.code)
    assert cx.facts.interval(M) == (2, 9)
    with pytest.raises(ShapeError, match=r"not \{one\}"):
        cx.call("aten._assert_scalar", N == 1, "not {one}")
    with pytest.raises(ShapeError, match="the dtype is f32, not s64"):
        cx.call("aten._assert_tensor_metadata", Shape(F32, [M]), None, None, S64.code)


def test_an_unknown_float_gives_an_unknown_of_the_right_kind():
    cx = Evaluator()
    half = cx.call("aten.div.int", cx.fresh_int(), 2)
    assert half.kind == "float"
    assert cx.facts.decide(cx.call("aten.ceil.float", half) >= 0) is None
    assert cx.facts.decide(cx.call("aten.lt.float", half, 1.0)) is None
    assert cx.call("aten.add", Unknown("number"), 1).kind == "number"


def test_an_unknown_rank_keeps_the_dtype_only_if_it_cannot_matter():
    cx = Evaluator()
    assert str(cx.call("aten.mul.Tensor", Shape(S64, None), Shape(F32, [2]))) == "f32[*]"
    with pytest.raises(Undecided):
        cx.call("aten.mul.Tensor", Shape(S64, None), Shape(S32, [2]))


def test_adding_zero_is_a_noop_only_for_integers():
    def is_noop(kind, dtype, *rest):
        x = Shape(dtype, [N])
        return Evaluator().is_noop(built_in_records()[kind], x, [x, *rest])

    assert is_noop("aten.add.Scalar", S64, 0, 1)
    assert not is_noop("aten.add.Scalar", F32, 0, 1)  # -0.0 + 0 is 0.0
    assert is_noop("aten.mul.Tensor", F32, scalar(1))
    assert not is_noop("aten.div.Scalar_mode", F32, 1, "floor")
    assert is_noop("aten.dropout", F32, 0.5, False)
    assert not is_noop("aten.dropout", F32, 0.5, True)


def test_small_tensors_fold_without_numpy():
    program = """if True:
        import sys
        import torchdialect.ops
        from torchdialect.semantics.evaluator import Evaluator
        cx = Evaluator()
        x = cx.call("aten.div.Scalar", cx.call("aten.arange", 3), 2)
        print(cx.call("aten.sqrt", x).scalars()[1], "numpy" in sys.modules)
    """
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output == "0.7071067690849304 False\n"
