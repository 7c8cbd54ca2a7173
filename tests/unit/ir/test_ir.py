"""Types, schemas, literals and the helpers that passes build with."""

import copy
import io
import math

import numpy as np
import pytest
from support.syntax_samples import MODEL, STRUCTURAL_OPS, function, ops_of
from xdsl.context import Context
from xdsl.dialects.builtin import Builtin
from xdsl.dialects.func import Func
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.transforms.common_subexpression_elimination import cse

from torchdialect import ir
from torchdialect.symbolic import dtypes
from torchdialect.syntax import context_of, parse, to_text, verify


def test_types_are_interned():
    made = ir.vtensor([None, 4], dtypes.F32)
    assert ops_of(parse(MODEL))[0].parent.args[0].type is made is copy.deepcopy(made)
    assert made.like((2,), None) is ir.vtensor([2], None) is not ir.tensor([2], None)
    assert str(ir.list_of(ir.optional_of(made))) == "!torch.list<optional<vtensor<[?,4],f32>>>"


def test_a_schema_from_the_table():
    schema = ir.find_schema("aten.max_pool2d")
    assert schema.arguments[3][:3] == ("padding", "int[]", [0, 0])
    assert schema.arguments[1].default is ir.REQUIRED
    assert ir.find_schema("aten.add.Tensor").is_core
    assert ir.find_schema("aten.add_.Tensor").arguments[0].writes
    assert not ir.find_schema("aten.squeeze.dims").in_torch_mlir
    assert ir.find_schema("aten.nothing") is None


def test_a_schema_from_text():
    schema = ir.parse_schema(
        'my::op.out(Tensor(a!) x, SymInt[2]? n=None, *, str s="a") -> (Tensor, int k)'
    )
    assert repr(schema) == "my.op.out(Tensor x, int[]? n, str s) -> (Tensor, int)"
    assert [(each.default, each.keyword_only) for each in schema.arguments[1:]] == [
        (None, False),
        ("a", True),
    ]
    assert schema.has_effects
    with pytest.raises(ValueError, match="column 12"):
        ir.parse_schema("my::op(int -> int")


def test_an_op_that_torch_mlir_lacks_is_an_operator_with_a_schema():
    x = ir.literal([1], dtypes.F32, [0.0]).results[0]
    dims = ir.create("prim.ListConstruct", [], [ir.list_of(ir.INT)]).results[0]
    op = ir.create("aten.squeeze.dims", [x, dims], [x.type])
    assert (op.name, op.kind) == ("torch.operator", "aten.squeeze.dims")
    assert op.schema is ir.find_schema("aten.squeeze.dims")


@pytest.mark.parametrize("name", ["torch.aten.add.int", "torch.prim.If", "func.return"])
def test_an_operator_cannot_pass_for_an_op_that_it_does_not_fit(name):
    op = ops_of(parse(function(f'torch.operator "{name}"() : () -> ()')))[0]
    assert (op.kind, op.schema, ir.has_effects(op)) == ("operator", None, True)


def test_a_custom_schema_belongs_to_a_context_and_its_clones():
    text = function('%0 = torch.operator "torch.my.op"() : () -> !torch.int')
    module = parse(text)
    context_of(module).schemas["my.op"] = schema = ir.parse_schema("my::op() -> int")
    assert ops_of(module.clone())[0].schema is schema
    assert not ir.has_effects(ops_of(module)[0])
    assert ir.has_effects(ops_of(parse(text))[0])


@pytest.mark.parametrize(
    ("kind", "operands", "expected"),
    [
        ("aten.add.int", [1, 2], False),
        ("aten.dropout", [None, 0.5, False], False),
        ("aten.dropout", [None, 0.5, True], True),
        ("aten.rand_like", [None] * 6, True),
        ("aten.append.t", [None, None], True),
        ("aten.batch_norm", [*[None] * 5, True, 0.1, 0.1, False], True),
        ("aten.batch_norm", [*[None] * 5, False, 0.1, 0.1, False], False),
        ("runtime.assert", [True], True),
    ],
)
def test_effects(kind, operands, expected):
    op = ir.create(kind, [ir.constant(each).results[0] for each in operands], [ir.INT])
    assert ir.has_effects(op) is expected


@pytest.mark.parametrize(
    ("inner", "expected"), [("", False), ("torch.prim.Print(%c) : !torch.bool", True)]
)
def test_a_branch_has_the_effects_of_its_regions(inner, expected):
    body = (
        f"torch.prim.If %c -> () {{ torch.prim.If.yield }} else {{ {inner} torch.prim.If.yield }}"
    )
    assert ir.has_effects(ops_of(parse(function(body, "%c: !torch.bool")))[0]) is expected


@pytest.mark.parametrize("value", [-(2**63), 1, True, -0.0, math.inf, "é", None])
def test_constants_keep_their_value_and_its_type(value):
    assert repr(ir.constant_value(ir.constant(value))) == repr(value)


@pytest.mark.parametrize(
    ("dtype", "given", "held"),
    [
        ("s64", [-1, 2**63], [-1, -(2**63)]),
        ("u8", [255, 256], [255, 0]),
        ("s4", [-8, 7], [-8, 7]),
        ("bool", [True, False], [True, False]),
        ("f16", [1e9, 0.1], [math.inf, 0.0999755859375]),
        ("bf16", [1 + 2**-8, 1 + 2**-8 + 2**-40], [1.0, 1 + 2**-7]),
        ("f8E4M3FN", [0.5, -448.0], [0.5, -448.0]),
        ("c64", [1 + 2j, 0j], [1 + 2j, 0j]),
    ],
)
def test_literals_round_to_their_dtype(dtype, given, held):
    op = ir.literal([2], dtypes.named(dtype), given)
    value = ir.literal_of(ops_of(parse(function(to_text(op))))[0])
    assert list(value.scalars()) == value.array().tolist() == held


def test_a_splat_is_never_expanded():
    ones = np.broadcast_to(np.float32(1), (10**6, 10**6))
    value = ir.literal_of(ir.literal(ones.shape, dtypes.F32, ones))
    assert (value.is_splat, value.scalars(), value.array().shape) == (True, (1.0,), ones.shape)
    assert not ir.literal_of(ir.literal([2], dtypes.F32, [0.0, -0.0])).is_splat


def test_each_module_has_its_own_resources():
    first, second = parse(MODEL), parse(MODEL.replace("C03F", "0040"))
    values = [ir.literal_of(ops_of(each)[2]).scalars() for each in (first, second, first.clone())]
    assert values == [(1.5,), (2.0,), (1.5,)]
    assert not ir.literal_of(ops_of(parse(MODEL.replace("C03F", "")))[2]).available


def test_editing_in_place_keeps_xdsl_consistent():
    module = parse(MODEL)
    for op in ir.walk(module):
        if ir.kind_of(op) == "aten.add.int":
            ir.insert_before(new := ir.constant(7, like=op), op)
            ir.replace_uses(op.results[0], new.results[0])
            ir.erase(op)
    verify(module)
    module.verify()
    assert list(ir.walk(module)) == list(module.walk())
    assert len(ir.users_of(new.results[0])) == new.results[0].uses.get_length() == 3
    assert "torch.prim.ListConstruct %int7, %int7_2 :" in to_text(module)


def _stock_parse(text):
    context = Context(allow_unregistered=True)
    for dialect in (Builtin, Func, ir.Torch, ir.TorchConversion):
        context.load_dialect(dialect)
    return Parser(context, text).parse_module()


def test_xdsl_reads_verifies_and_prints_the_dialect():
    # Less what xDSL cannot read or print in any dialect.
    text = (
        STRUCTURAL_OPS.partition("{-#")[0].replace('<"a b">', "<__elided__>").replace(" {a.b}", "")
    )
    text = text.replace('"a\\22\\0A\\C3\\A9\\FF"', '"a"')
    module = _stock_parse(text)
    module.verify()
    Printer(stream := io.StringIO()).print_op(module)
    assert to_text(parse(stream.getvalue())) == to_text(parse(text))


def test_a_module_from_xdsl_has_its_weights_and_infinities():
    module = _stock_parse(MODEL.replace("<w>", "<own_key>").replace(" w:", " own_key:"))
    assert ir.literal_of(ops_of(module)[2]).scalars() == (1.5,)
    module = _stock_parse(
        MODEL.replace("dense_resource<w>", "dense<0xFF800000>").partition("{-#")[0]
    )
    assert ir.literal_of(ops_of(module)[2]).scalars() == (-math.inf,)


def test_xdsl_merges_pure_ops_but_not_mutable_lists():
    lines = [
        "%a = torch.aten.neg.int %i : !torch.int -> !torch.int",
        "%la = torch.prim.ListConstruct : () -> !torch.list<int>",
        "%ra = torch.aten.append.t %la, %a : !torch.list<int>, !torch.int -> !torch.list<int>",
    ]
    body = "\n".join(lines)
    module = _stock_parse(
        function(
            f"{body}\n{body.replace('a =', 'b =').replace('%la, %a', '%lb, %b')}", "%i: !torch.int"
        )
    )
    cse(module)
    kinds = [ir.kind_of(op) for op in ops_of(module)]
    assert [kinds.count(each) for each in ("aten.neg.int", "prim.ListConstruct")] == [1, 2]
