"""`Emitter`: the ops that it makes, their types, and what they compute."""

import numpy as np
import pytest
from xdsl.dialects.builtin import FileLineColLoc, IntAttr, ModuleOp, StringAttr
from xdsl.dialects.func import FuncOp, ReturnOp
from xdsl.ir import Block, Region
from xdsl.pattern_rewriter import PatternRewriteWalker, RewritePattern

import torchdialect
import torchpasses
from torchdialect import DiagnosticError, Emitter, Shape, ShapeError, ir
from torchdialect.symbolic.dtypes import BOOL, F32, F64, S32, S64

MATRIX = ir.vtensor([None, 4], F32)
ROWS = np.arange(12, dtype=np.float32).reshape(3, 4)


def start(*types):
    block = Block(arg_types=types)
    return Emitter(block), *block.args


def finish(b, *results):
    """The module, printed and read again, which verifies it."""
    values = [b.value(each) for each in results]
    block = b.insert(ReturnOp(*values)).parent
    types = [x.type for x in block.args], [x.type for x in values]
    return torchdialect.parse(
        torchdialect.to_text(ModuleOp([FuncOp("main", types, Region(block))]))
    )


def kinds(module):
    return [ir.kind_of(op) for op in module.walk() if "constant" not in op.name][2:-1]


def run(module, *inputs):
    (result,) = torchpasses.execute(module, *inputs)
    return np.asarray(result).tolist()


def test_types_are_inferred_and_operands_default():
    b, x, y = start(MATRIX, ir.vtensor([4], F64))
    total = b.call("aten.add.Tensor", x, y)
    assert total.type is ir.vtensor([None, 4], F64)
    scaled = b.call("torch.aten.add.Tensor", total, other=y, alpha=2)
    assert run(finish(b, scaled), ROWS, np.ones(4)) == (ROWS + 3).tolist()


def test_a_number_stands_for_a_tensor_in_a_pointwise_op():
    b, x = start(ir.vtensor([], S32))
    total, larger = b.call("aten.add.Tensor", x, 2), b.call("aten.maximum", x, 2.5)
    assert (total.owner.kind, total.type.dtype) == ("aten.add.Scalar", S32)
    assert larger.type is ir.vtensor([], F32)


def test_sizes_become_arithmetic_once():
    b, x = start(ir.vtensor([None, None], F32))
    rows, columns = b.term(x).sym_sizes
    flat = b.call("aten.view", x, [rows * columns])
    module = finish(b, b.term(flat) + b.cx.call("ones", [columns * rows]))
    assert kinds(module).count("aten.mul.int") == 1
    assert run(module, ROWS) == (ROWS.ravel() + 1).tolist()


def test_shape_tensors_keep_their_elements():
    b, x = start(MATRIX)
    sizes = b.cx.call("_shape_as_tensor", b.term(x))
    target = b.cx.call("cat", [sizes[:1] * 2, b.tensor([2])])
    assert b.known_elements(target)[1] == 2
    assert b.known_elements(x) is None
    result = b.call("aten.view", x, b.elements(target))
    assert result.type is ir.vtensor([None, 2], F32)
    assert run(finish(b, result), ROWS) == ROWS.reshape(6, 2).tolist()


def test_elements_that_are_data_are_read():
    b, x, sizes = start(MATRIX, ir.vtensor([2], S64))
    module = finish(b, b.call("aten.view", x, b.elements(sizes)))
    assert run(module, ROWS, np.array([-1, 6])) == ROWS.reshape(2, 6).tolist()


def test_literals_and_tensors_of_sizes():
    b, x = start(MATRIX)
    rows = b.term(x).sym_sizes[0]
    assert [str(b.tensor(each)) for each in (1.5, [[True]], rows)] == [
        "f32[]",
        "bool[1,1]",
        "s64[]",
    ]
    product = b.call("aten.mul.Tensor", b.tensor([rows, 1]), np.array([10, 20]))
    assert run(finish(b, product), ROWS) == [30, 20]


def test_several_results_and_lists():
    b, x = start(MATRIX)
    values, indices = b.call("aten.max.dim", x, 1)
    assert (values.type.dtype, indices.type) == (F32, ir.vtensor([None], S64))
    left, right = b.term(b.call("aten.split.Tensor", x, 3, dim=1))
    assert (left.sym_sizes[1], right.sym_sizes[1]) == (3, 1)
    picked = b.call("aten.index.Tensor", right, [None, np.array([0])])
    assert run(finish(b, picked), ROWS) == ROWS[:, 3:].tolist()


def test_a_size_that_depends_on_data():
    b, x = start(ir.vtensor([4], BOOL))
    count = b.term(x).nonzero().sym_sizes[0]
    assert run(finish(b, b.call("aten.arange", count + 1)), np.array([1, 0, 0, 1], bool)) == [
        0,
        1,
        2,
    ]


def test_scalars_at_run_time():
    b, x, n, scale = start(MATRIX, ir.INT, ir.FLOAT)
    count = b.term(n)
    y = b.term(x)[: count + 1] * b.term(b.call("aten.mul.float", scale, count))
    assert b.call("aten.item", y.sum()).type is ir.FLOAT
    assert run(finish(b, y), ROWS, 1, 0.5) == (ROWS[:2] / 2).tolist()


def test_declared_types_win_or_stand_in():
    b, x, unranked = start(ir.vtensor([2], S64), ir.vtensor(None, F32))
    assert b.call("aten.div.Tensor", x, x, result_type=S64).type is ir.vtensor([2], S64)
    assert b.call("aten.select.int", x, 0, 0, result_type=x.type.like([1], S64)).type.sizes == (1,)
    assert b.call("aten.tanh", unranked).type is ir.vtensor(None, F32)
    assert b.call("aten.flip", unranked, [0]).type.sizes is None
    assert b.call("aten.flip", unranked, [0], result_type=Shape("f32", [3])).type.sizes == (3,)
    unknown = b.call("mylib.mystery", x, 1, result_type=MATRIX)
    assert (unknown.owner.name, unknown.type) == ("torch.operator", MATRIX)
    assert b.call("aten.sinc", x).owner.name == "torch.operator"
    finish(b, unknown)


def test_an_op_in_place_gives_its_operand():
    b, x = start(ir.tensor([2], F32))
    assert b.call("aten.add_.Scalar", x, 1).type is b.call("aten.neg", x).type is x.type


def test_an_op_that_resizes_in_place_does_not_keep_the_sizes():
    b, x = start(ir.tensor([None], F32))
    assert b.call("aten.unsqueeze_", x, 0).type is ir.tensor(None, F32)


def test_given_lists_and_constants_are_used_as_they_are():
    b, x = start(MATRIX)
    sizes, one = b.value([-1]), b.insert(ir.constant(1)).results[0]
    assert b.call("aten.view", x, sizes).owner.operands[1] is sizes
    assert b.call("aten.unsqueeze", x, one).owner.operands[1] is one


def test_a_list_that_is_changed_is_no_longer_known():
    b, x = start(MATRIX)
    sizes = b.value([2])
    b.call("aten.append.t", sizes, 6)
    assert run(finish(b, b.call("aten.view", x, sizes)), ROWS) == ROWS.reshape(2, 6).tolist()


@pytest.mark.parametrize(
    ("kind", "rest", "named", "message"),
    [
        ("aten.view", [[5, 5]], {}, "cannot view"),
        ("aten.view", [], {}, "needs a value for 'size'"),
        ("aten.view", ["flat"], {}, r"takes int\[\] for 'size'"),
        ("aten.tanh", [], {"dim": 1}, "no operand 'dim'"),
        ("aten.tanh", [1], {}, "takes 1 operands"),
        ("aten.tnah", [], {}, "no op is called"),
    ],
)
def test_a_bad_call_makes_nothing(kind, rest, named, message):
    b, x = start(ir.vtensor([3, 4], F32))
    with pytest.raises(ShapeError, match=message):
        b.call(kind, x, *rest, **named)
    assert not x.owner.ops


def test_only_what_is_not_proved_is_asserted():
    b, x = start(MATRIX)
    rows = b.term(x).sym_sizes[0]
    b.require(rows > 2, "too few rows")
    b.require(rows > 1, "far too few rows")
    module = finish(b, x)
    assert kinds(module).count("runtime.assert") == 1
    assert run(module, ROWS) == ROWS.tolist()
    with pytest.raises(DiagnosticError, match="too few rows"):
        run(module, ROWS[:2])


def test_branches_join_their_types_and_keep_their_values():
    b, x, flag = start(MATRIX, ir.BOOL)
    t = b.term(x)
    (y,) = b.branch(flag, lambda: [t[:, :2] + t.sym_sizes[0]], lambda: [t[:, :3]])
    assert y.type is ir.vtensor([None, None], F32)
    assert b.cx.proves(b.term(y).sym_sizes[0] == t.sym_sizes[0])
    assert b.branch(t.sym_sizes[0] >= 0, lambda: [x], pytest.fail) == [x]
    module = finish(b, b.term(y) * t.sym_sizes[0])
    assert run(module, ROWS, True) == ((ROWS[:, :2] + 3) * 3).tolist()
    assert run(module, ROWS, False) == (ROWS[:, :3] * 3).tolist()


def test_a_loop_widens_the_types_that_it_carries():
    b, x, trips = start(ir.vtensor([1], S64), ir.INT)

    def grow(index, items):
        return [b.term(index) < 2, b.call("aten.cat", [items, b.tensor([index])])]

    (items,) = b.loop(trips, [x], grow, condition=True)
    assert items.type is ir.vtensor([None], S64)
    module = finish(b, items)
    assert [run(module, np.array([7]), n) for n in (0, 2, 9)] == [[7], [7, 0, 1], [7, 0, 1, 2]]


def test_locations():
    b, x = start(MATRIX)
    b.locate(place := FileLineColLoc(StringAttr("model.py"), IntAttr(3), IntAttr(1)))
    b.call("aten.softmax.int", x, 1)
    assert [op.location for op in x.owner.ops] == [place] * 3


def test_in_a_pattern_existing_sizes_are_used():
    class ByView(RewritePattern):
        def match_and_rewrite(self, op, rewriter):
            if ir.kind_of(op) == "aten.reshape":
                b = Emitter(rewriter)
                rows, _ = b.term(op.operands[1])
                view = b.call("aten.view", op.operands[0], [rows, 2, 2])
                assert view.type is ir.vtensor([None, 2, 2], F32)
                rewriter.replace(op, [], [b.call("aten.flatten.using_ints", view, 1)])

    b, x = start(MATRIX)
    module = finish(b, b.call("aten.reshape", x, [b.term(x).sym_sizes[0], 4]))
    PatternRewriteWalker(ByView()).rewrite_module(module)
    assert kinds(module).count("aten.size.int") == 1
    assert "aten.reshape" not in kinds(module)
    assert run(module, ROWS) == ROWS.tolist()
