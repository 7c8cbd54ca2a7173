"""Decomposition with a plugin's ops. tests/filecheck has the built-in ones."""

import numpy as np
import pytest

import torchdialect
import torchpasses
from torchdialect import CustomOp, DiagnosticError

PROGRAM = """
func.func @main(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %y = torch.operator "torch.mylib.tail"(%x) : (!torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}
"""


def tail(cx, x):
    cx.require(x.sym_sizes[0] > 1, "there is no tail")
    return cx.call("aten.square", cx.call("aten.slice.Tensor", x, 0, 1))


def decomposed(legal=(), **options):
    op = CustomOp("mylib::tail(Tensor self) -> Tensor", compose=tail, **options)
    context = torchpasses.make_context(torchpasses.Plugin(ops=[op]))
    module = torchdialect.parse(PROGRAM, context=context)
    torchpasses.run(module, [torchpasses.DecomposeComplexOps(legal_ops=legal)])
    return torchdialect.to_text(module)


def test_the_result_needs_no_plugin_and_keeps_the_requirement():
    module = torchdialect.parse(decomposed())
    assert torchpasses.execute(module, np.float32([1, 2, 3]))[0].tolist() == [4, 9]
    with pytest.raises(DiagnosticError, match="there is no tail"):
        torchpasses.execute(module, np.float32([1]))


@pytest.mark.parametrize("options", [{"has_effects": True}, {"legal": ("torch.mylib.tail",)}])
def test_an_op_that_is_legal_or_has_effects_stays(options):
    assert "mylib.tail" in decomposed(**options)
