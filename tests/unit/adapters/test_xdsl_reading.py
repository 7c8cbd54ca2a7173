"""`xdsl-opt` reads what we print, and treats other files as it does without us."""

import re

import pytest
from support.commands import ROOT, process, torch_opt
from support.lowered_samples import EVERY_FORM, NAMED_OPS
from support.xdsl_tools import xdsl_opt
from xdsl.utils.exceptions import ParseError, VerifyException
from xdsl.xdsl_opt_main import xDSLOptMain


def returning(op, type):
    return f"func.func @f() -> {type} {{\n  %0 = {op} : {type}\n  return %0 : {type}\n}}\n"


def weights(key, digits):
    trailer = f'{{-# dialect_resources: {{builtin: {{{key}: "0x04000000{digits}"}}}} #-}}'
    return returning(f"arith.constant dense_resource<{key}>", "tensor<1xf32>") + trailer


TEXTS = {
    "lowered": EVERY_FORM,
    "named": NAMED_OPS,
    "named on integers": NAMED_OPS.replace("f32", "i32"),
    "erfc": "func.func @f(%x: f32) -> f32 { %0 = math.erfc %x : f32 return %0 : f32 }",
    "infinities": returning("arith.constant dense<[0xFF800000, 1.0]>", "tensor<2xf32>"),
    "splat of nan": returning("arith.constant dense<0x7E00>", "tensor<2x3xf16>"),
    "bf16": returning("arith.constant dense<0xFF80>", "tensor<bf16>"),
    "f64": returning("arith.constant dense<0x7FF0000000000000>", "tensor<200xf64>"),
    "literal": returning(
        "torch.vtensor.literal(dense<[0xFF800000, -0.0]> : tensor<2xf32>)",
        "!torch.vtensor<[2],f32>",
    ),
    "indirect call": """
        func.func @f(%x: !torch.int) -> !torch.int {
          %f = func.constant @f : (!torch.int) -> !torch.int
          %0 = func.call_indirect %f(%x) : (!torch.int) -> !torch.int
          return %0 : !torch.int
        }""",
    "product of symbols": """
        func.func @f(%x: !torch.vtensor<[?,?],f32>) {
          %a = torch.symbolic_int "a" {min_val = 1, max_val = 9} : !torch.int
          %b = torch.symbolic_int "b" {min_val = 1, max_val = 9} : !torch.int
          torch.bind_symbolic_shape %x, [%a, %b], affine_map<()[s0, s1] -> (s0 * s1, s0 mod s1)>
              : !torch.vtensor<[?,?],f32>
          return
        }""",
    "accents": """
        func.func @"é"(%ok: i1) -> !torch.str {
          cf.assert %ok, "é" loc("é.py":1:2)
          %0 = torch.constant.str "é"
          return %0 : !torch.str
        }""",
    "empty": "",
}
STYLES = [(), ("--mlir-print-op-generic",), ("--mlir-print-debuginfo",)]


@pytest.mark.parametrize("style", STYLES, ids=["custom", "generic", "locations"])
@pytest.mark.parametrize("name", TEXTS)
def test_a_trip_through_xdsl_opt_changes_nothing(name, style):
    text = TEXTS[name]
    assert torch_opt(xdsl_opt(torch_opt(text, *style))) == torch_opt(text)


@pytest.mark.parametrize("style", STYLES, ids=["custom", "generic", "locations"])
def test_every_structural_op_makes_the_trip(style):
    text = (ROOT / "tests/inputs/structural_ops.mlir").read_text()
    text = text.partition("{-#")[0].replace('<"a b">', "<ab>").replace("\\FF", "")  # See the docs.
    # The first is for a sparse encoding. Without the second, a declaration loses its attributes.
    flags = "--allow-unregistered-dialect", "--print-op-generic"
    assert torch_opt(xdsl_opt(torch_opt(text, *style), *flags)) == torch_opt(text)


def test_a_splat_literal_is_whole_in_xdsls_generic_form():
    text = returning(
        "torch.vtensor.literal(dense<2.5> : tensor<200xf32>)", "!torch.vtensor<[200],f32>"
    )
    assert torch_opt(xdsl_opt(text, "--print-op-generic")) == torch_opt(text)


def test_locations_are_read_wherever_their_aliases_stand():
    text = """
        %0 = torch.constant.int 0 loc(callsite("f"("a.py":1:2) at "b.py":3:4 to :9))
        %1 = torch.constant.int 1 loc(fused<"why">["a.py":1:2, "c.py":5:6 to 7:8])"""
    out = xdsl_opt(torch_opt(text, "--mlir-print-debuginfo"), "--print-debuginfo")
    assert 'int 0 loc(callsite("f"("a.py":1:2) at "b.py":3:4))' in out
    assert 'int 1 loc(fused<"why">["a.py":1:2, "c.py":5:6])' in out


@pytest.mark.parametrize("key", ["weight", '"a quoted key"'])
def test_weights_survive_under_a_key_that_an_earlier_part_had(key, tmp_path, capsys):
    values = ["0000803F", "00000040"]
    path = tmp_path / "parts.mlir"
    path.write_text("// -----\n".join(torch_opt(weights(key, digits)) for digits in values))
    xDSLOptMain(args=["--split-input-file", str(path)]).run()
    for digits, part in zip(values, capsys.readouterr().out.split("// -----"), strict=True):
        (handle,) = re.findall(r"dense_resource<(.*?)>", out := torch_opt(part))
        assert f'{handle}: "0x04000000{digits}"' in out


def test_external_resources_are_passed_over():
    text = 'module {}\n{-# external_resources: {tool: {flag: true, text: "x"}} #-}'
    assert "external_resources" in (printed := torch_opt(text))
    assert torch_opt(xdsl_opt(printed)) == torch_opt("")


@pytest.mark.parametrize(
    ("text", "failure", "message"),
    [
        ("linalg.no_such_op", ParseError, "linalg.no_such_op is not registered"),
        ("func.func private @f(!no.type)", ParseError, "'no.type' is not registered"),
        ("module {} loc(#a)", ParseError, "undefined symbol alias"),
        ("module {} loc(#a)\n#a = loc(#a)", ParseError, "undefined symbol alias"),
        (
            """func.func @f(%x: tensor<f32>) {
              %0 = tensor.expand_shape %x [] output_shape [2] : tensor<f32> into tensor<2xf32>
              return
            }""",
            VerifyException,
            "expands to sizes of 1 only",
        ),
    ],
)
def test_bad_text_is_still_refused(text, failure, message):
    with pytest.raises(failure) as caught:
        xdsl_opt(text)
    assert message in str(caught.value)


def test_a_file_that_does_not_need_us_loads_none_of_the_dialect():
    text = returning("arith.constant dense<[0x10, 2]>", "tensor<2xi32>")
    script = """
import sys
from xdsl.xdsl_opt_main import xDSLOptMain
xDSLOptMain(args=["-p", "canonicalize"]).run()
print("torchdialect.ir" in sys.modules)"""
    status, out, err = process("python", "-c", script, stdin=text.encode())
    assert status == 0, err
    assert "dense<[16, 2]>" in out
    assert out.split()[-1] == "False"
