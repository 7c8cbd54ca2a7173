"""The shape passes at their limits. Their rewrites are in filecheck/, a folder for each."""

import numpy as np
import pytest
from support.commands import command, torch_opt
from support.filecheck_cases import CASES, functions_of

import torchdialect
import torchpasses
from torchdialect.ir import find_schema
from torchdialect.ir.schema import all_kinds
from torchdialect.ops import built_in_records

TWO_INPUTS = """
func.func @main(%x: !torch.vtensor<[?,2],f32>, %y: !torch.vtensor<[?],f32>) { return }
"""


def math_on_a_size(steps):
    """`%n0` is a size. The steps, each an op and its operands, make `%n1`, `%n2` and so on."""
    lines = [
        f"%n{i} = torch.aten.{step} : {', '.join(['!torch.int'] * step.count('%'))} -> !torch.int"
        for i, step in enumerate(steps, 1)
    ]
    body = "\n".join(lines)
    return torchdialect.parse(f"""
    func.func @main(%x: !torch.vtensor<[?],f32>) -> !torch.int {{
      %c0 = torch.constant.int 0
      %c1 = torch.constant.int 1
      %huge = torch.constant.int {2**32}
      %min = torch.constant.int {-(2**63)}
      %n0 = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
      {body}
      return %n{len(steps)} : !torch.int
    }}""")


def test_a_rebuilt_matrix_of_sizes_has_its_elements_in_order():
    cases = functions_of(CASES / "torch-simplify-shapes/shape-math-takes-its-shortest-form.mlir")
    text = cases["a_matrix_of_sizes_is_rebuilt_from_a_flat_list"]
    for passes in ("torch-simplify-shapes", "torch-to-linalg-pipeline"):
        module = torchdialect.parse(text)
        torchpasses.run(module, passes)
        (result,) = torchpasses.execute(module, np.zeros((1, 2, 3, 4), "float32"))
        assert result.tolist() == [[3, 1], [4, 2]]


@pytest.mark.parametrize(
    ("steps", "want"),
    [
        (["add.int %n0, %min", "floordiv.int %n1, %min"], 0),
        (["remainder.int %n0, %min"], 4 - 2**63),
        (["neg.int %n0", "floordiv.int %n1, %huge", "floordiv.int %n2, %huge"], -1),
    ],
)
def test_a_divisor_never_outgrows_64_bits(steps, want):
    module = math_on_a_size(steps)
    torchpasses.run(module, "torch-to-linalg-pipeline")
    assert torchpasses.execute(module, np.zeros(4, "float32")) == [want]


def test_a_size_past_the_cap_becomes_a_symbol():
    type = "!torch.vtensor<*,f32>"
    steps = [
        f"%a{i} = torch.aten.add.int %n{i}, %c1 : !torch.int, !torch.int -> !torch.int\n"
        f"%n{i + 1} = torch.aten.mul.int %a{i}, %n{i} : !torch.int, !torch.int -> !torch.int\n"
        for i in range(30)
    ]
    module = torchdialect.parse(f"""
    func.func @main(%x: !torch.vtensor<[?],f32>) -> {type} {{
      %c1 = torch.constant.int 1
      %n0 = torch.aten.numel %x : !torch.vtensor<[?],f32> -> !torch.int
      {"".join(steps)}
      %sizes = torch.prim.ListConstruct %n30 : (!torch.int) -> !torch.list<int>
      %y = torch.aten.repeat %x, %sizes : !torch.vtensor<[?],f32>, !torch.list<int> -> {type}
      return %y : {type}
    }}""")
    (function,) = module.ops
    shape = torchpasses.analyze(module).shape(function.body.block.last_op.operands[0])
    assert shape.rank == 1 and len(str(shape)) < 300


def test_a_long_chain_needs_no_recursion():
    module = math_on_a_size([f"add.int %n{i}, %c1" for i in range(3000)])
    torchpasses.run(module, "torch-simplify-shapes")
    text = torchdialect.to_text(module)
    assert "%0 = torch.aten.size.int %arg0, %int0 :" in text
    assert "%1 = torch.aten.add.int %0, %int3000 :" in text and "return %1 :" in text


def test_every_core_op_has_a_shape_rule_and_a_value_rule():
    records = built_in_records()
    left_out = ("fft", "as_strided", "sym_stride", "storage_offset", "contiguous")
    schemas = [find_schema(kind) for kind in all_kinds()]
    core = [s for s in schemas if s.is_core and not any(word in s.kind for word in left_out)]
    core = [s for s in core if not (s.mutates or "random" in s.tags)]
    assert len(core) > 150
    assert [s.kind for s in core if s.kind not in records] == []
    giving_tensors = [(s.kind, records[s.kind]) for s in core if "Tensor" in s.returns[0].type]
    assert [k for k, r in giving_tensors if not (r.value or r.compose or r.reshapes)] == []


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [
        ("s64[1,2];*", "does not fit"),
        ("f32[1,,2];*", "unexpected ',' at column 7"),
        ("f32[4,n];f32[3<=n]", "size 0 of input 1 cannot be 3<=n"),
    ],
)
def test_shapes_that_cannot_be_given_to_the_inputs(shapes, cause):
    result = command("torch-opt", f"--torch-specialize-inputs=shapes={shapes}", stdin=TWO_INPUTS)
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


@pytest.mark.parametrize(
    "flag",
    ["--torch-specialize-inputs=shapes=f32[n<=4,2];f32[2*n]", "--torch-assume-nonempty-inputs"],
)
def test_saying_it_twice_changes_nothing(flag):
    once = torch_opt(TWO_INPUTS, flag)
    assert once.count("bind_symbolic_shape") == 2
    assert torch_opt(once, flag) == once
