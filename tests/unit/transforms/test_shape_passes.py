"""The analysis and `--torch-simplify-shapes` on one-line programs."""

import numpy as np
import pytest
from support.commands import command, torch_opt
from support.terse import program, summary

import torchdialect
import torchpasses
from torchdialect.ir import find_schema
from torchdialect.ir.schema import all_kinds
from torchdialect.ops import built_in_records

SIZE = "size.int x 0 -> int"


def simplified(text, options=""):
    module = torchdialect.parse(program(text))
    torchpasses.run(module, f"torch-simplify-shapes{options}")
    return summary(module, text)


def returned_shape(text):
    module = torchdialect.parse(program(text))
    (function,) = module.ops
    return str(torchpasses.analyze(module).shape(function.body.block.last_op.operands[0]))


@pytest.mark.parametrize(
    ("text", "want"),
    [
        (
            f"x:f32[?,12,?,64]; b = {SIZE}; m = mul.int b 12 -> int; n = numel x -> int; "
            "q = floordiv.int n m -> int; s = floordiv.int q 64 -> int; "
            "ones [m,s,64] none none none none -> f32[?,?,64]",
            "ones([mul.int(size.int(x, 0), 12), size.int(x, 2), 64], None, None, None, None)",
        ),
        ("x:f32[?,12]; n = numel x -> int; remainder.int n 4 -> int", "0"),
        (
            "x:f32[?,12]; n = numel x -> int; remainder.int n 8 -> int",
            "remainder.int(numel(x), 8)",
        ),
        # A size may be 0, and an argument may wrap around.
        (f"x:f32[?]; n = {SIZE}; gt.int n 0 -> bool", "gt.int(size.int(x, 0), 0)"),
        (f"x:f32[?]; n = {SIZE}; ge.int n 0 -> bool", "True"),
        (
            "n:int; m = mul.int n 4 -> int; floordiv.int m 4 -> int",
            "floordiv.int(mul.int(n, 4), 4)",
        ),
        # A size is read from the first tensor that has it.
        ("x:f32[?,3]; y = tanh x -> f32[?,3]; size.int y 0 -> int", "size.int(x, 0)"),
        (
            "x:f32[?,?]; s = _shape_as_tensor x -> si64[2]; d = mul.Scalar s 2 -> si64[2]; "
            "e = select.int d 0 1 -> si64[]",
            "prim.NumToTensor.Scalar(mul.int(size.int(x, 1), 2))",
        ),
        (f"x:f32[?,3]; n = {SIZE}; slice.Tensor x 0 0 n 1 -> f32[?,3]", "x"),
        (f"x:f32[?,3]; n = {SIZE}; expand x [n,3] false -> f32[?,3]", "x"),
        (f"x:f32[?,4,2]; n = {SIZE}; view x [n,8] -> f32[?,8]", "flatten.using_ints(x, 1, 2)"),
        (f"x:f32[?,8]; n = {SIZE}; view x [n,4,2] -> f32[?,4,2]", "unflatten.int(x, 1, [4, 2])"),
        # This view also checks that n is x's first size, which a flatten would not.
        ("x:f32[?,4,2] n:int; view x [n,8] -> f32[?,8]", "view(x, [n, 8])"),
    ],
)
def test_shape_math_takes_its_shortest_form(text, want):
    assert simplified(text) == want


def test_a_matrix_of_sizes_is_rebuilt_from_a_flat_list():
    text = (
        "x:f32[?,?,3,4]; s = _shape_as_tensor x -> si64[4]; m = view s [2,2] -> si64[2,2]; "
        "f = flip m [0] -> si64[2,2]; t f -> si64[2,2]"
    )
    assert simplified(text) == "tensor([3, size.int(x, 0), 4, size.int(x, 1)], None, None, False)"
    for passes in ("torch-simplify-shapes", "torch-to-linalg-pipeline"):
        module = torchdialect.parse(program(text))
        torchpasses.run(module, passes)
        (result,) = torchpasses.execute(module, np.zeros((1, 2, 3, 4), "float32"))
        assert result.tolist() == [[3, 1], [4, 2]]


@pytest.mark.parametrize(
    ("ops", "want"),
    [
        (f"m = add.int n {-(2**63)} -> int; floordiv.int m {-(2**63)} -> int", 0),
        (f"remainder.int n {-(2**63)} -> int", 4 - 2**63),
        (
            f"m = neg.int n -> int; q = floordiv.int m {2**32} -> int; "
            f"floordiv.int q {2**32} -> int",
            -1,
        ),
    ],
)
def test_a_divisor_never_outgrows_64_bits(ops, want):
    module = torchdialect.parse(program(f"x:f32[?]; n = {SIZE}; {ops}"))
    torchpasses.run(module, "torch-to-linalg-pipeline")
    assert torchpasses.execute(module, np.zeros(4, "float32")) == [want]


def test_a_function_that_the_module_calls_may_get_empty_tensors():
    type = "!torch.vtensor<[?],f32>"
    text = f"""
    func.func @inner(%x: {type}) {{ return }}
    func.func @main(%x: {type}) {{
      call @inner(%x) : ({type}) -> ()
      return
    }}"""
    inner, main = torch_opt(text, "--torch-assume-nonempty-inputs").split("func.func @main")
    assert "symbolic_int" in main and "symbolic_int" not in inner


def test_symbolic_false_uses_static_sizes_only():
    options = "{symbolic=false}"
    doubled = (
        "x:f32[?]; y = cat [x,x] 0 -> f32[?]; n = size.int y 0 -> int; remainder.int n 2 -> int"
    )
    assert simplified(doubled) == "0"
    assert simplified(doubled, options) == "remainder.int(size.int(cat([x, x], 0), 0), 2)"
    assert simplified("x:f32[?,12]; y = tanh x -> f32*; size.int y 1 -> int", options) == "12"


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("x:f32* y:f32[5,8,?]; s = size y -> list<int>; view x s -> f32*", "f32[5,8,arg1.size(2)]"),
        ("x:f32[10]; nonzero x -> si64*", "s64[<=10,1]"),
        ("x:unk[2,3]; gt.Scalar x 0 -> unk*", "bool[2,3]"),
        ("x:unk[2,3]; t x -> unk*", "unk[3,2]"),
        (
            "x:f32[?] y:f32[?]; add.Tensor x y 1 -> f32*",
            "f32[broadcast(arg0.size(0),arg1.size(0))]",
        ),
    ],
)
def test_the_shape_of_a_value(text, want):
    assert returned_shape(text) == want


def test_a_size_past_the_cap_becomes_a_symbol():
    chain = "; ".join(
        f"a{i} = add.int n{i} 1 -> int; n{i + 1} = mul.int a{i} n{i} -> int" for i in range(30)
    )
    text = f"x:f32[?]; n0 = {SIZE}; {chain}; ones [n30] none none none none -> f32*"
    assert len(returned_shape(text)) < 300


def test_a_long_chain_needs_no_recursion():
    chain = "; ".join(f"n{i + 1} = add.int n{i} 1 -> int" for i in range(3000))
    assert simplified(f"x:f32[?]; n0 = {SIZE}; {chain}") == "add.int(size.int(x, 0), 3000)"


def test_every_core_op_has_a_shape_rule_and_a_value_rule():
    records = built_in_records()
    left_out = ("backward", "fft", "as_strided", "sym_stride", "storage_offset", "contiguous")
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
        ("f32[1,2]", "has 2 arguments, but 1 shapes are given"),
        ("f32[1,3];*", r"f32[1,3] does not fit its type"),
        ("s64[1,2];*", "does not fit"),
        ("f32[1,,2];*", "unexpected ',' at column 7"),
        ("f32[n,2];f32[n*m<=4]", "put it on a name"),
        ("f32[min(n,2),2];*", "a binding cannot hold"),
        ("f32[4,n];f32[3<=n]", "size 0 of input 1 cannot be 3<=n"),
    ],
)
def test_shapes_that_cannot_be_given_to_the_inputs(shapes, cause):
    text = program("x:f32[?,2] y:f32[?]; tanh x -> f32[?,2]")
    result = command("torch-opt", f"--torch-specialize-inputs=shapes={shapes}", stdin=text)
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


@pytest.mark.parametrize(
    "flag",
    ["--torch-specialize-inputs=shapes=f32[n<=4,2];f32[2*n]", "--torch-assume-nonempty-inputs"],
)
def test_saying_it_twice_changes_nothing(flag):
    text = program("x:f32[?,2] y:f32[?]; tanh x -> f32[?,2]")
    once = torch_opt(text, flag)
    assert once.count("bind_symbolic_shape") == 2
    assert torch_opt(once, flag) == once
