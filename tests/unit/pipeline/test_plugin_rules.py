"""A plugin gives rules or a lowering to any op, also to one that torch-mlir has."""

import numpy as np
import pytest

from torchdialect import CustomOp, DiagnosticError, parse, to_text
from torchpasses import Plugin, execute, make_context, run

X = np.array([1.0, -2.0, 3.0], np.float32)
VECTOR = "!torch.vtensor<[?],f32>"


def module_with(op, *plugins, result=VECTOR):
    text = f"""
    func.func @main(%x: {VECTOR}) -> {result} {{
      %y = {op.format(result=result, x=VECTOR)}
      return %y : {result}
    }}"""
    return parse(text, context=make_context(*plugins))


REGISTERED = "torch.aten.dequantize.self %x : {x} -> {result}"
UNKNOWN = 'torch.operator "torch.mylib.twice"(%x) : ({x}) -> {result}'


@pytest.mark.parametrize(
    "schema", ["aten.dequantize.self", "aten::dequantize.self(Tensor self) -> Tensor"]
)
def test_rules_reach_an_op_of_torch_mlir(schema):
    doubling = CustomOp(schema, compose=lambda cx, x: cx.call("aten.add.Tensor", x, x))
    module = module_with(REGISTERED, Plugin(ops=[doubling]), result="!torch.vtensor")
    assert execute(module, X)[0].tolist() == [2, -4, 6]
    run(module, "torch-to-linalg-pipeline")
    assert "-> tensor<?xf32>" in to_text(module)
    assert execute(module, X)[0].tolist() == [2, -4, 6]


def test_they_replace_the_built_in_ones_in_that_module_alone():
    plugin = Plugin(ops=[CustomOp("aten.relu", compose=lambda cx, x: cx.call("aten.neg", x))])
    relu = "torch.aten.relu %x : {x} -> {result}"
    assert execute(module_with(relu, plugin), X)[0].tolist() == [-1, 2, -3]
    assert execute(module_with(relu), X)[0].tolist() == [1, 0, 3]


def twice(b, out, x):
    return b.map(x, lambda element: element * 2, x)


@pytest.mark.parametrize(
    ("op", "name"), [(REGISTERED, "aten.dequantize.self"), (UNKNOWN, "mylib::twice")]
)
def test_a_lowering_needs_no_rules(op, name):
    module = module_with(op, Plugin(lowerings={name: twice}))
    run(module, "torch-to-linalg-pipeline")
    assert execute(module, X)[0].tolist() == [2, -4, 6]


def test_a_lowering_without_rules_needs_types():
    module = module_with(UNKNOWN, Plugin(lowerings={"mylib.twice": twice}), result="!torch.vtensor")
    with pytest.raises(DiagnosticError, match="rank"):
        run(module, "torch-to-linalg-pipeline")


def test_a_bare_name_must_be_an_op_of_pytorch():
    with pytest.raises(ValueError, match="give the whole schema"):
        CustomOp("mylib.twice")
