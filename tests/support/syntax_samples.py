"""Texts for the tests of reading and printing."""

import pytest

from support.commands import ROOT
from torchdialect.diagnostics import DiagnosticError
from torchdialect.syntax import parse, to_text

STRUCTURAL_OPS = (ROOT / "tests/inputs/structural_ops.mlir").read_text()

# As torch-mlir prints it. Most lines occur twice, so that the fast path reads the second.
MODEL = """\
module {
  func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
    %0 = torch.symbolic_int "s0" {min_val = 1, max_val = 8} : !torch.int
    torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 4)> : !torch.vtensor<[?,4],f32>
    %1 = torch.vtensor.literal(dense_resource<w> : tensor<f32>) : !torch.vtensor<[],f32>
    %int1 = torch.constant.int 1
    %int1_0 = torch.constant.int 1
    %none = torch.constant.none
    %none_1 = torch.constant.none
    %2 = torch.aten.tanh %arg0 : !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>
    torch.bind_symbolic_shape %2, [%0], affine_map<()[s0] -> (s0, 4)> : !torch.vtensor<[?,4],f32>
    %3 = torch.aten.tanh %2 : !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>
    %4 = torch.aten.add.int %int1, %int1_0 : !torch.int, !torch.int -> !torch.int
    %5 = torch.aten.add.int %4, %int1 : !torch.int, !torch.int -> !torch.int
    %6 = torch.prim.ListConstruct %4, %5 : (!torch.int, !torch.int) -> !torch.list<int>
    %7 = torch.prim.ListConstruct %5, %5 : (!torch.int, !torch.int) -> !torch.list<int>
    return %3 : !torch.vtensor<[?,4],f32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      w: "0x040000000000C03F"
    }
  }
#-}

"""


def function(body, arguments=""):
    return f"func.func @f({arguments}) {{\n{body}\nreturn\n}}\n"


def reprint(text, **options):
    return to_text(parse(text, allow_unregistered=True), **options)


def reprint_attribute(text):
    """An attribute's text after a trip through the reader and the printer."""
    lines = reprint(f'"test.op"() {{a = {text}}} : () -> ()').splitlines()
    line = next(line for line in lines if "test.op" in line)
    aliases = dict(line.split(" = ", 1) for line in lines if line.startswith("#"))
    value = line.partition("{a = ")[2].removesuffix("} : () -> ()")
    return aliases.get(value, value)


def ops_of(module):
    """The ops in the body of a module's last function."""
    return list(module.body.block.last_op.body.ops)


def failure(text, **options):
    """The one diagnostic that reading the text gives."""
    with pytest.raises(DiagnosticError) as raised:
        parse(text, "in.mlir", **options)
    (diagnostic,) = raised.value.diagnostics
    return diagnostic
