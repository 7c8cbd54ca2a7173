"""A pass that leaves invalid lowered code is caught right after it."""

import pytest
from xdsl.dialects.builtin import f32
from xdsl.passes import ModulePass

import torchdialect
import torchpasses
from torchdialect.ir import set_type, walk


class Retype(ModulePass):
    name = "retype"

    def apply(self, ctx, op):
        product = next(each for each in walk(op) if each.name == "arith.muli")
        set_type(product.results[0], f32)


def test_a_product_of_the_wrong_type_is_blamed_on_its_pass():
    module = torchdialect.parse("func.func @f(%a: i32) {%0 = arith.muli %a, %a : i32 return}")
    with pytest.raises(torchdialect.DiagnosticError, match=r"(?s)'retype' left.*arith.muli"):
        torchpasses.run(module, [Retype()])
