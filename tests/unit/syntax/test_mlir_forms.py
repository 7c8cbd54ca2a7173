"""What MLIR prints is read and given back with its meaning; what it refuses is refused."""

import numpy as np
import pytest
from support import upstream

import torchdialect
import torchpasses
from torchdialect import DiagnosticError

ARGUMENTS = """%i: index, %a: i32, %f: f32, %b: i1, %t: tensor<4xf32>, %n: tensor<4xi32>,
    %h: tensor<2x2xf16>, %m: tensor<2x2xf32>, %d: tensor<?x2xf32>, %v: tensor<2xf32>,
    %z: complex<f32>, %w: tensor<2x2xcomplex<f32>>"""
M, H, W = "tensor<2x2xf32>", "tensor<2x2xf16>", "tensor<2x2xcomplex<f32>>"
MAPS = [f"affine_map<(m, n, k) -> ({each})>" for each in ("k, m", "k, n", "m, n")]
TRANSPOSED = f"indexing_maps = [{', '.join(MAPS)}]"
FILLER = "{ ^bb0(%j: index): tensor.yield %f : f32 }"

ATTRIBUTES = [
    '#stream.parameter.named<"w"> : tensor<2xf32>',
    '["a" : i32, "b" : i32]',
    "[distinct[0]<42 : i32>, distinct[1]<>]",
    "array<f32: 0xFF800000, 1.5, -0.0>",
    "array<f64>",
    'dense<["a", "b"]> : tensor<2x!stream.channel>',
    "sparse<[[0]], [1.0]> : tensor<2xf32>",
    "[-0.1 : tf32, 1.0e300 : tf32, 1.0e-40 : tf32, -0.1 : f80, 0.0 : f80, 0.1 : f128]",
    "[1.0e-4940 : f80, 1.0e99999 : f128, 3.0e4000 : f80]",
    "dense<[1.5, 2.0]> : tensor<2xf80>",
]

VALID = [
    "%0 = arith.divsi %a, %a exact : i32",
    "%0 = arith.trunci %a overflow<nsw> : i32 to i8",
    "%0 = arith.index_castui %a nneg : i32 to index",
    "%0 = arith.truncf %f toward_zero fastmath<fast> : f32 to f16",
    "%0 = arith.extsi %n : tensor<4xi32> to tensor<4xi64>",
    "%0 = math.isnan %t : tensor<4xf32> %1 = arith.select %0, %t, %t : tensor<4xi1>, tensor<4xf32>",
    f"%0 = tensor.generate %i {FILLER} : tensor<?xf32>",
    f"%0 = tensor.pad %t low[1] high[%i] {FILLER} : tensor<4xf32> to tensor<7xf32>",
    "%0 = tensor.rank %t : tensor<4xf32>",
    "%0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi32>",
    f"%0 = tensor.extract_slice %m[1, 0] [1, 2] [1, 1] : {M} to tensor<2xf32>",
    f"%0 = linalg.matmul {TRANSPOSED} ins(%h, %h : {H}, {H}) outs(%m : {M}) -> {M}",
    f"%0 = linalg.matmul ins(%w, %w : {W}, {W}) outs(%w : {W}) -> {W}",
    "%0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%n : tensor<4xi32>)"
    " outs(%t : tensor<4xf32>) -> tensor<4xf32>",
    f"%0 = linalg.reduce {{ arith.addf }} ins(%m : {M}) outs(%v : tensor<2xf32>) dimensions = [0]",
    f"%0 = linalg.broadcast ins(%v : tensor<2xf32>) outs(%m : {M}) dimensions = [0]",
    "scf.while : () -> () { scf.condition(%b) } do { scf.yield }",
    "scf.for unsigned %j = %a to %a step %a : i32 {}",
    "scf.execute_region { scf.yield }",
]

INVALID = {
    "%0 = arith.muli %z, %z : complex<f32>": "takes signless integers or indices",
    "%0 = arith.addf %a, %a : i32": "takes floats, but got 'i32'",
    "%0 = arith.extf %f : f32 to f16": "not wider",
    "%0 = arith.bitcast %f : f32 to i64": "not equally wide",
    "%0 = arith.index_cast %a : i32 to i64": "to or from 'index'",
    "%0 = arith.sitofp %n : tensor<4xi32> to f32": "needs one shape",
    "%0 = arith.constant dense<1> : tensor<2xsi32>": "needs signless integers",
    "%0 = tensor.cast %t : tensor<4xf32> to tensor<4xi32>": "cannot change the elements",
    f"%0 = tensor.collapse_shape %m [[0, 1]] : {M} into tensor<5xf32>": r"\[4\], not \[5\]",
    "%0 = tensor.collapse_shape %d [[0, 1]] : tensor<?x2xf32> into tensor<4xf32>": r"\[\?\], not",
    f"%0 = tensor.expand_shape %t [[0, 1]] output_shape [1, 4] : tensor<4xf32> into {M}": "says",
    "%0 = tensor.extract_slice %t[1] [2] [3] : tensor<4xf32> to tensor<2xf32>": "position 4",
    "%0 = tensor.extract_slice %t[4] [0] [1] : tensor<4xf32> to tensor<0xf32>": "position 4",
    "%0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<3xf32>": "slice of sizes",
    "%0 = tensor.insert_slice %v into %t[3] [2] [1] : tensor<2xf32> into tensor<4xf32>": "reaches",
    f"%0 = tensor.pad %t low[1] high[1] {FILLER} : tensor<4xf32> to tensor<7xf32>": "pads to",
    "%0 = tensor.empty() : tensor<?xf32>": r"\(index\) is needed",
    f"%0 = tensor.extract %m[%i] : {M}": r"\(index, index\) is needed",
    "%0 = tensor.from_elements %f : tensor<2xf32>": "of 1 elements",
    f"%0 = linalg.matmul ins(%m : {M}) outs(%m : {M}) -> {M}": "takes 2 inputs and 1 output",
    f"%0 = linalg.fill ins(%f : f32) outs(%m : {M}) -> {H}": "gives",
    f"%0 = linalg.matvec ins(%m, %t : {M}, tensor<4xf32>) outs(%v : tensor<2xf32>)"
    " -> tensor<2xf32>": "whose size is 4",
    f"%0 = linalg.transpose ins(%m : {M}) outs(%m : {M}) permutation = [0, 0]": "different",
    "%0 = scf.if %b -> f32 { scf.yield %f : f32 } else { scf.yield %a : i32 }": "yields",
    "%0 = scf.if %b -> f32 { scf.yield %f : f32 }": "needs an 'else'",
    "%0 = scf.while : () -> f32 { scf.condition(%b) } do { ^bb0(%x: f32): scf.yield }": "yields",
    "cf.br ^nowhere\n^somewhere:": r"4:7: error: reference to the undefined block '\^nowhere'",
}


def function(body):
    return f"func.func @f({ARGUMENTS}) {{\n{body}\nreturn\n}}"


@pytest.mark.oracle
@pytest.mark.parametrize(
    "text", [*(f"module attributes {{x.a = {a}}} {{}}" for a in ATTRIBUTES), *map(function, VALID)]
)
def test_a_form_comes_back_to_mlir_as_it_left(text):
    theirs = upstream.verified(text).operation
    for printed in (str(theirs), theirs.get_asm(print_generic_op_form=True)):
        for generic in (False, True):
            ours = torchdialect.to_text(torchdialect.parse(printed), generic=generic)
            assert str(upstream.verified(ours)) == str(theirs)


@pytest.mark.parametrize(("body", "cause"), INVALID.items())
def test_invalid_code_is_refused_with_its_cause(body, cause):
    with pytest.raises(DiagnosticError, match=cause):
        torchdialect.parse(function(body))


@pytest.mark.oracle
@pytest.mark.parametrize("body", INVALID)
def test_mlir_refuses_it_too(body):
    with pytest.raises(pytest.importorskip("iree.compiler.ir").MLIRError):
        upstream.verified(function(body))


@pytest.mark.parametrize(
    ("value", "dtype"), [('dense<["a", "b"]>', "!torch.str"), ("sparse<[[0]], [1.0]>", "f32")]
)
def test_a_literal_that_we_do_not_decode_passes_through(value, dtype):
    type = f"!torch.vtensor<[2],{dtype}>"
    literal = f"torch.vtensor.literal({value} : tensor<2x{dtype}>) : {type}"
    module = torchdialect.parse(f"func.func @f() -> {type} {{%0 = {literal} return %0 : {type}}}")
    torchpasses.run(module, "torch-simplify-shapes")
    assert literal in torchdialect.to_text(module)


def test_a_resource_that_only_an_unknown_attribute_names_is_kept():
    text = """module attributes {x.a = #other.held<dense_resource<w> : tensor<0xf32>>} {}
        {-# dialect_resources: {builtin: {w: "0x00000000"}} #-}"""
    assert 'w: "0x00000000"' in torchdialect.to_text(torchdialect.parse(text))


def test_the_forms_that_we_never_emit_run():
    a, zero = "tensor<1x2x2xi8>", "tensor<1x2x2xi32>"
    maps = [f"affine_map<(b, m, n, k) -> (b, {each})>" for each in ("k, m", "k, n", "m, n")]
    module = torchdialect.parse(f"""
        func.func @main(%a: {a}) -> ({zero}, tensor<2xi32>, tensor<3x2xi32>) {{
          %zero = arith.constant dense<0> : {zero}
          %product = linalg.batch_matmul indexing_maps = [{", ".join(maps)}]
              ins(%a, %a : {a}, {a}) outs(%zero : {zero}) -> {zero}
          %start = tensor.generate {{
          ^bb0(%i: index):
            %n = arith.index_castui %i : index to i32
            tensor.yield %n : i32
          }} : tensor<2xi32>
          %sums = linalg.reduce {{ arith.addi }} ins(%product : {zero})
              outs(%start : tensor<2xi32>) dimensions = [0, 1]
          %room = tensor.empty() : tensor<3x2xi32>
          %rows = linalg.broadcast ins(%sums : tensor<2xi32>) outs(%room : tensor<3x2xi32>)
              dimensions = [0]
          return %product, %sums, %rows : {zero}, tensor<2xi32>, tensor<3x2xi32>
        }}""")
    x = np.array([[100, -3], [7, 90]])
    product, sums, rows = torchpasses.execute(module, x.astype(np.int8)[None])
    assert product.tolist() == [(x.T @ x).tolist()]
    assert sums.tolist() == ((x.T @ x).sum(0) + np.arange(2)).tolist()
    assert rows.tolist() == [sums.tolist()] * 3
