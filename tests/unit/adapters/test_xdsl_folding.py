"""xDSL's own `canonicalize` folds torch ops by their records."""

import pytest
from support.commands import ROOT, process
from support.xdsl_tools import read_in_plain_context, xdsl_opt
from xdsl.dialects.builtin import IntegerAttr
from xdsl.traits import ConstantLike
from xdsl.transforms.canonicalize import CanonicalizePass

import torchdialect

INT, INTS, PAIR = "!torch.int", "!torch.list<int>", "!torch.vtensor<[2],si64>"
X = "!torch.vtensor<[?,12],f32>"


def function(body, type):
    return f"""
    func.func @f(%n: {INT}, %x: {X}, %t: {PAIR}) -> {type} {{
      %none = torch.constant.none
      %true = torch.constant.bool true
      %c0 = torch.constant.int 0
      %c1 = torch.constant.int 1
      %c3 = torch.constant.int 3
      %c-7 = torch.constant.int -7
      %half = torch.constant.float 0.5
      %pair = torch.vtensor.literal(dense<[2, 5]> : tensor<2xsi64>) : {PAIR}
      %list = torch.prim.ListConstruct %c3, %n : ({INT}, {INT}) -> {INTS}
      {body} -> {type}
      return %r : {type}
    }}"""


def returned(body, type):
    ctx, module = read_in_plain_context(function(body, type))
    CanonicalizePass().apply(ctx, module)
    module.verify()
    (value,) = module.body.block.first_op.body.block.last_op.operands
    assert str(value.type) == type
    return value


SIZES = f"%s = torch.aten.size %x : {X} -> {INTS}\n"
APPEND = f"torch.aten.append.t %list, %c1 : {INTS}, {INT} -> {INTS}\n"
LENGTH = f"%r = torch.aten.len.t %list : {INTS}"


@pytest.mark.parametrize(
    ("body", "type", "expected"),
    [
        (f"%r = torch.aten.remainder.int %c-7, %c3 : {INT}, {INT}", INT, 2),
        (f"%r = torch.aten.lt.int %c-7, %c3 : {INT}, {INT}", "!torch.bool", True),
        (f"%r = torch.aten.mul.float_int %half, %c3 : !torch.float, {INT}", "!torch.float", 1.5),
        (f"%r = torch.aten.add %c1, %c3 : {INT}, {INT}", "!torch.number", 4),
        (f"%r = torch.aten.size.int %x, %c1 : {X}, {INT}", INT, 12),
        (f"%r = torch.aten.sub.int %n, %n : {INT}, {INT}", INT, 0),
        (f"{SIZES}%r = torch.aten.__getitem__.t %s, %c1 : {INTS}, {INT}", INT, 12),
        (LENGTH, INT, 2),
        (f'%r = torch.operator "torch.aten.neg.int"(%c3) : ({INT})', INT, -3),
    ],
)
def test_a_scalar_folds(body, type, expected):
    assert repr(torchdialect.constant_value(returned(body, type).owner)) == repr(expected)


def test_a_small_tensor_folds():
    folded = returned(f"%r = torch.aten.mul.Scalar %pair, %c3 : {PAIR}, {INT}", PAIR)
    assert folded.owner.properties["value"].get_values() == (6, 15)


@pytest.mark.parametrize(
    "body",
    [
        f"%r = torch.aten.add.int %n, %c0 : {INT}, {INT}",
        f"%r = torch.aten.__getitem__.t %list, %c1 : {INTS}, {INT}",
    ],
)
def test_an_op_folds_to_a_value_that_exists(body):
    assert returned(body, INT).name_hint == "n"


@pytest.mark.parametrize(
    ("body", "type"),
    [
        (f"%r = torch.aten.floordiv.int %c3, %c0 : {INT}, {INT}", INT),
        (f"%r = torch.aten.size.int %x, %c0 : {X}, {INT}", INT),
        (f"%r = torch.aten.neg %t : {PAIR}", PAIR),
        (f"%r = torch.aten.neg %pair : {PAIR}", "!torch.vtensor<[?],si64>"),
        (f"%r = torch.aten.neg %pair : {PAIR}", "!torch.tensor<[2],si64>"),
        (f"%more = {APPEND}{LENGTH}", INT),
        (
            f"%maybe = torch.derefine %list : {INTS} to !torch.optional<list<int>>\n"
            f"%same = torch.prim.unchecked_cast %maybe : !torch.optional<list<int>> -> {INTS}\n"
            f"%more = {APPEND.replace('%list', '%same')}{LENGTH}",
            INT,
        ),
        (
            f"%r = torch.aten.empty_like %pair, {', '.join(['%none'] * 5)}"
            f" : {PAIR}, {', '.join(['!torch.none'] * 5)}",
            PAIR,
        ),
        (f"%r = torch.aten.dropout %pair, %half, %true : {PAIR}, !torch.float, !torch.bool", PAIR),
    ],
    ids=[
        *("fails", "dynamic", "variable", "other type", "mutable", "list changes"),
        *("alias changes", "undefined", "random"),
    ],
)
def test_an_op_stays(body, type):
    assert f"%r = {returned(body, type).owner.name} " in body


def test_a_pattern_can_ask_for_the_value_of_a_constant():
    three = returned(f"%r = torch.aten.mul.int %c1, %c3 : {INT}, {INT}", INT)
    assert ConstantLike.get_constant_value(three) == IntegerAttr(3, 64)


def test_it_folds_a_module_that_we_read():
    text = function(f"%r = torch.aten.remainder.int %c-7, %c3 : {INT}, {INT}", INT)
    module = torchdialect.parse(text)
    CanonicalizePass().apply(module.context, module)
    assert "return %int2 " in torchdialect.to_text(module)


def test_bindings_and_assertions_stay():
    text = f"""
    func.func @f(%x: {X}, %ok: !torch.bool) -> {X} {{
      %n = torch.symbolic_int "n" {{min_val = 1, max_val = 9}} : {INT}
      torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (s0, 12)> : {X}
      torch.runtime.assert %ok, "must hold"
      return %x : {X}
    }}"""
    assert xdsl_opt(text, "-p", "canonicalize") == xdsl_opt(text)


def test_xdsl_opt_folds_shape_math_through_tensors():
    status, out, err = process("xdsl-opt", "-p", "canonicalize", ROOT / "examples/view.mlir")
    assert status == 0, err
    assert "%rows = torch.constant.int 12" in out
    assert "aten.div" not in out
