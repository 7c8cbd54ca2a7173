"""Quantization against PyTorch: rounding to the bit, the `qint` types, and the two passes."""

import numpy as np
import pytest
from support.lowered import Program, agree_in_iree, agree_in_numpy, lower
from support.pytorch_oracle import torch
from support.tracing import traced

import torchdialect
import torchpasses

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]
PT2E = "quantized_decomposed."
FUSE = "torch-fuse-quantized-ops"
BYTES = -128, 127, torch.int8


def check(program, passes="canonicalize"):
    """In the torch form after the passes, and lowered. Gives the former."""
    module = torchdialect.parse(program.text)
    torchpasses.run(module, passes)
    for got, want in zip(
        torchpasses.execute(module, *program.inputs), program.expected, strict=True
    ):
        np.testing.assert_allclose(got, want, program.tolerance, program.tolerance)
    agree_in_numpy([program], f"{passes},convert-torch-to-linalg")
    return torchdialect.to_text(module)


def ties(scale):
    """Three rows: the floats nearest to halves of the scale, and their neighbours."""
    halves = ((torch.arange(-140, 140) + 0.5).double() * scale).float()
    return torch.stack([halves, halves.nextafter(halves + 1), halves.nextafter(halves - 1)])


def roundings(scale, dtype=torch.float32):
    def body(call, x, scales, zeros, one_scale, one_zero):
        rows = call("view", scales, [3, 1]), call("view", zeros, [3, 1])
        per_tensor = call("quantize_per_tensor", x, scale, 3, torch.qint8)
        per_channel = call("quantize_per_channel", x, scales, zeros, 0, torch.qint8)
        return [
            call(PT2E + "quantize_per_tensor", x, scale, 3, *BYTES),
            call(PT2E + "quantize_per_tensor.tensor", x, one_scale, one_zero, *BYTES),
            call(PT2E + "quantize_per_channel", x, scales, zeros, 0, *BYTES),
            call(PT2E + "quantize_per_token", x, *rows, *BYTES),
            call(PT2E + "quantize_per_channel_group", x, *rows, *BYTES, 280),
            call("int_repr", per_tensor),
            call("int_repr", per_channel),
            call("dequantize.self", per_tensor),
            call("dequantize.self", per_channel),
            call("fake_quantize_per_tensor_affine", x, scale, 3, -128, 127),
            call(
                "fake_quantize_per_channel_affine",
                x,
                call("to.dtype", scales, torch.float32),
                zeros,
                0,
                -128,
                127,
            ),
        ]

    scales, zeros = torch.full([3], scale, dtype=dtype), torch.tensor([3, -5, 1], dtype=torch.int32)
    return traced(
        f"ties{round(scale * 1e4)}", body, ties(scale), scales, zeros, scales[:1], zeros[:1]
    )


SCALES = 0.1, 0.03, 0.007


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("scale", SCALES)
def test_ties_round_as_in_pytorch(scale, dtype):
    check(roundings(scale, dtype))


def test_ties_round_as_in_pytorch_in_iree():
    agree_in_iree(
        [roundings(scale) for scale in SCALES[:2]], flags=["--iree-llvmcpu-target-cpu=host"]
    )


def qint_ops(call, x, ints, scales, zeros):
    q = call("quantize_per_tensor", x, 0.05, 100, torch.quint8)
    by_row = call("_make_per_channel_quantized_tensor", ints, scales, zeros, 0)
    from_tensors = call(
        "quantize_per_tensor.tensor_qparams",
        x,
        call("select.int", scales, 0, 0),
        call("select.int", zeros, 0, 0),
        torch.qint32,
    )
    moved = call("slice.Tensor", call("view", call("contiguous", call("t", q)), [-1]), 0, 1, 9, 2)
    return [
        call("dequantize.self", moved),
        call("dequantize.tensor", call("relu", call("narrow", q, 1, 1, 2))),
        call("dequantize.self", call("_make_per_tensor_quantized_tensor", ints, 0.3, -2)),
        call("dequantize.self", call("clone", by_row)),
        call("int_repr", from_tensors),
        call("cat", call("dequantize.tensors", [q, q])),
        call("q_scale", moved),
        call("q_zero_point", from_tensors),
        call("q_per_channel_scales", by_row),
        call("q_per_channel_zero_points", by_row),
        call("q_per_channel_axis", by_row),
    ]


def bytes_of(*sizes, dtype=torch.int8):
    limits = torch.iinfo(dtype)
    seeded = torch.Generator().manual_seed(sum(sizes))
    return torch.randint(limits.min, limits.max + 1, sizes, generator=seeded, dtype=dtype)


@pytest.mark.parametrize("dynamic", [False, True])
def test_qint_tensors_carry_their_parameters(dynamic):
    inputs = bytes_of(3, 4) / 17, bytes_of(2, 3), torch.tensor([0.1, 0.3]), torch.tensor([1, -4])
    check(traced("main", qint_ops, *inputs, dynamic=dynamic))


def test_a_qint_argument_has_no_parameters():
    type = "!torch.vtensor<[2],!torch.qint8>"
    text = f"""func.func @main(%x: {type}) -> !torch.vtensor<[2],f32> {{
      %y = torch.aten.dequantize.self %x : {type} -> !torch.vtensor<[2],f32>
      return %y : !torch.vtensor<[2],f32> }}"""
    with pytest.raises(torchdialect.DiagnosticError, match="scale and zero point"):
        lower(text)


@pytest.mark.parametrize("result", ["si32", "!torch.qint32"])
def test_a_product_of_qint_tensors_takes_off_their_zero_points(result):
    """As torch-mlir writes ONNX's MatMulInteger, and its own fused products."""
    ints, q, out = (f"!torch.vtensor<[3,3],{each}>" for each in ("si8", "!torch.qint8", result))
    text = f"""func.func @main(%x: {ints}) -> {out} {{
      %scale = torch.constant.float 0.5
      %zero = torch.constant.int 9
      %q = torch.aten._make_per_tensor_quantized_tensor %x, %scale, %zero
        : {ints}, !torch.float, !torch.int -> {q}
      %y = torch.aten.mm %q, %q : {q}, {q} -> {out}
      return %y : {out} }}"""
    x = bytes_of(3, 3)
    check(Program("main", text, [x.numpy()], [((x.int() - 9) @ (x.int() - 9)).numpy()], 1e-30))


def layer(product, x, weight, axis=0, zero=5):
    """`product(call, x, weight, bias)` of dequantized bytes; the weight has a scale by channel."""
    channels = weight.shape[axis]

    def body(call, x_ints, w_ints, scales, zeros, bias):
        limits = torch.iinfo(x.dtype)
        left = call(
            PT2E + "dequantize_per_tensor", x_ints, 0.02, zero, limits.min, limits.max, x.dtype
        )
        right = call(PT2E + "dequantize_per_channel", w_ints, scales, zeros, axis, *BYTES)
        return [product(call, left, right, bias)]

    scales, zeros = torch.linspace(0.01, 0.02, channels), torch.arange(channels) - 2
    return body, x, weight, scales, zeros, torch.linspace(-1, 1, channels)


def convolution(transposed=False, groups=1):
    options = [2, 1], [1, 2], [1, 2], transposed, [int(transposed), 0], groups
    return lambda call, x, w, bias: call("convolution", x, w, bias, *options)


LAYERS = {
    "linear": layer(lambda call, *all: call("linear", *all), bytes_of(2, 3, 8), bytes_of(4, 8)),
    "addmm": layer(
        lambda call, x, w, bias: call("addmm", bias, call("view", x, [6, 8]), call("t", w)),
        bytes_of(2, 3, 8, dtype=torch.uint8),
        bytes_of(4, 8),
    ),
    "vector": layer(lambda call, x, w, _: call("matmul", x, w), bytes_of(8), bytes_of(8, 4), 1, 0),
    "bmm": layer(lambda call, x, w, _: call("bmm", x, w), bytes_of(2, 3, 8), bytes_of(2, 8, 4), 2),
    "convolution": layer(convolution(), bytes_of(2, 3, 6, 7), bytes_of(4, 3, 3, 2)),
    "grouped": layer(convolution(groups=2), bytes_of(1, 4, 6, 7), bytes_of(6, 2, 3, 2)),
    "transposed": layer(convolution(True), bytes_of(1, 3, 4, 7), bytes_of(3, 4, 3, 2), 1),
    "conv1d": layer(lambda call, *all: call("conv1d", *all), bytes_of(3, 7), bytes_of(4, 3, 2)),
}


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("name", LAYERS)
def test_fused_products_are_integer_arithmetic(name, dynamic):
    program = traced(name, *LAYERS[name], dynamic=dynamic, tolerance=1e-4)
    assert "dequantize" not in check(program, f"{FUSE},torch-simplify-shapes")
    lowered = lower(program.text, f"{FUSE},convert-torch-to-linalg")
    products = [line for line in lowered.splitlines() if "matmul" in line or "linalg.conv" in line]
    assert not any("f32" in line for line in products)
    assert any(line.count("xi8>") == 2 and (dynamic or "xi32>" in line) for line in products)
    check(program, f"{FUSE},torch-decompose-complex-ops")


def test_fused_products_in_iree():
    programs = [traced(name, *LAYERS[name], tolerance=1e-4) for name in ("addmm", "convolution")]
    agree_in_iree(programs, f"{FUSE},torch-to-linalg-pipeline", flags=())


def test_a_scale_that_varies_within_a_sum_is_not_fused():
    varying = layer(lambda call, x, w, _: call("mm", x, w), bytes_of(3, 8), bytes_of(8, 4), 0)
    assert "dequantize" in check(traced("main", *varying, tolerance=1e-4), FUSE)


def test_a_long_sum_does_not_overflow():
    x, weight = torch.full([1, 40_000], -128).char(), torch.full([1, 40_000], -128).char()
    body, *inputs = layer(lambda call, *all: call("linear", *all), x, weight, zero=127)
    inputs[3] = torch.tensor([127])
    assert "dequantize" not in check(traced("main", body, *inputs, tolerance=1e-3), FUSE)


@pytest.mark.parametrize(("scale", "zero", "left"), [(0.1, 0, 0), (0.1, 3, 1), (0.03, 0, 1)])
def test_matching_keeps_the_bits(scale, zero, left):
    def body(call, x, scales, zeros):
        ints = call(PT2E + "quantize_per_tensor", x, scale, zero, -100, 100, torch.int8)
        return [
            call(PT2E + "dequantize_per_tensor", ints, scale, 3, *BYTES),
            call(PT2E + "dequantize_per_channel", ints, scales, zeros, 0, *BYTES),
        ]

    program = traced("main", body, ties(scale), torch.tensor([0.1, 0.2, 0.3]), torch.arange(3))
    assert check(program, "torch-match-quantized-custom-ops").count(PT2E) == left
    check(program, f"torch-match-quantized-custom-ops,{FUSE}")
