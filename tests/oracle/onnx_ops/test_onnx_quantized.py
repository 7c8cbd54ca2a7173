"""The quantized ops of ONNX and of onnxruntime, against onnxruntime."""

import numpy as np
import pytest
from support.onnx_models import (
    Const,
    check_model,
    check_node,
    floats,
    helper,
    node_model,
    onnx,
)

pytestmark = pytest.mark.oracle


def levels(*sizes, dtype=np.uint8):
    return np.random.default_rng(sizes).integers(0, 256, sizes).astype(dtype)


def narrow(values, name):
    return Const(values, helper.tensor_dtype_to_np_dtype(getattr(onnx.TensorProto, name)))


def affine(scale, zero, dtype=np.uint8):
    return Const(scale, np.float32), Const(zero, dtype)


A, B = levels(2, 5, 8), Const(levels(8, 3, dtype=np.int8) // 2)
B_PARAMETERS = affine([0.01, 0.02, 0.03], [0, 0, 0], np.int8)


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.int16])
def test_ties_go_to_even_before_the_zero_point_is_added(dtype):
    check_node("QuantizeLinear", np.float32([-1e6, -1, 1, 3, 5, 1e6]), *affine(2, 3, dtype))


def test_parameters_for_an_axis_and_for_blocks():
    check_node(
        "QuantizeLinear", floats(2, 3, 4), *affine([0.1, 0.2, 0.01], [9, 80, 200]), dynamic=[0]
    )
    check_node("DequantizeLinear", A, *affine(floats(2, 2, 8), levels(2, 2, 8)), block_size=3)


@pytest.mark.parametrize("name", ["INT4", "UINT4", "FLOAT8E4M3FN", "FLOAT8E5M2"])
def test_narrow_types(name):
    model, arguments = node_model(
        "QuantizeLinear", floats(4, 6) ** 9, Const(0.1), narrow(2 * ("INT" in name), name)
    )
    model.graph.node[0].output[0] = "q"
    model.graph.node.append(helper.make_node("DequantizeLinear", ["q", "x1", "x2"], ["y0"]))
    check_model(model, arguments, oracle="reference")


def test_dynamic_quantization():
    model, _ = node_model("DynamicQuantizeLinear", floats(4, 6), outputs=3, dynamic=True)
    check_model(model, [floats(4, 6)], [abs(floats(3, 2))], [floats(2, 2) * 0])


def test_products():
    check_node("MatMulInteger", A, levels(2, 8, 3), Const(7, np.uint8))
    check_node(
        "MatMulInteger", A, B, np.array(7, np.uint8), Const([1, -2, 3], np.int8), dynamic=[0, 1]
    )
    check_node("QLinearMatMul", A, *affine(0.1, 120), B, *B_PARAMETERS, *affine(0.31, 100))


def test_convolutions():
    x, weight = levels(1, 2, 5, 6), Const(levels(3, 2, 3, 2))
    check_node("ConvInteger", x, weight, Const(9, np.uint8), Const(99, np.uint8), pads=[1, 0, 2, 1])
    parameters = affine([0.01, 0.02, 0.03], [128] * 3)
    bias = Const([900, 0, -900], np.int32)
    check_node(
        "QLinearConv",
        x,
        *affine(0.1, 120),
        weight,
        *parameters,
        *affine(0.71, 100),
        bias,
        pads=[1] * 4,
    )


def test_products_that_give_floats():
    scales, zeros = B_PARAMETERS
    check_node("com.microsoft.DynamicQuantizeMatMul", floats(2, 5, 8), B, scales, zeros, floats(3))
    check_node("com.microsoft.MatMulIntegerToFloat", A, B, Const(0.1), scales, Const(9, np.uint8))
    inputs = A[0], *affine(0.1, 120), B, scales, zeros, Const([5, 600, -70], np.int32)
    check_node("com.microsoft.QGemm", *inputs, alpha=0.5)
    check_node("com.microsoft.QGemm", *inputs, *affine(0.31, 100))


def test_quantized_attention():
    inputs = A, Const(levels(8, 24)), floats(24), Const(0.01), Const(0.002), np.int32([5, 3])
    check_node("com.microsoft.QAttention", *inputs, *[Const(128, np.uint8)] * 2, num_heads=2)


@pytest.mark.parametrize(
    ("bits", "zeros"),
    [(4, None), (4, levels(5, 2)), (4, floats(5, 3)), (8, levels(5, 3)), (2, None)],
)
def test_weights_in_blocks(bits, zeros):
    weights = (
        Const(levels(5, 3, 2 * bits)),
        Const(floats(5, 3) / 9),
        None if zeros is None else Const(zeros),
    )
    how = {"K": 40, "N": 5, "block_size": 16, "bits": bits, "tolerance": 1e-4, "dynamic": [0, 1]}
    check_node(
        "com.microsoft.MatMulNBits", floats(2, 3, 40), *weights, None, Const(floats(5)), **how
    )


@pytest.mark.parametrize("zeros", [None, Const(levels(5, 1))])
def test_embeddings_in_blocks(zeros):
    inputs = Const(levels(5, 16)), np.array([[4, 0, -2]]), Const(floats(5, 2)), zeros
    check_node("com.microsoft.GatherBlockQuantized", *inputs, block_size=16)


OPERAND, OTHER, RESULT = (
    (A, *affine(0.031, 120)),
    (A[::-1].copy(), *affine(0.023, 90)),
    affine(0.0517, 99),
)


@pytest.mark.parametrize(
    ("op", "inputs", "how"),
    [
        ("Add", [*OPERAND, *OTHER, *RESULT], {}),
        ("Mul", [*OPERAND, *OTHER, *RESULT], {}),
        ("Sigmoid", [*OPERAND, *RESULT], {}),
        ("LeakyRelu", [*OPERAND, *RESULT], {"alpha": 0.3}),
        ("AveragePool", [*OPERAND, *RESULT], {"kernel_shape": [3]}),
        ("GlobalAveragePool", [*OPERAND, *RESULT], {"channels_last": 1}),
        ("Softmax", [*OPERAND, *affine(1 / 256, 0)], {"opset_": 13}),
        ("Concat", [*RESULT, *OPERAND, *OTHER], {"axis": 1}),
        ("Where", [A > 99, *OPERAND, *OTHER, *RESULT], {}),
    ],
)
def test_float_ops_on_quantized_tensors(op, inputs, how):
    model, arguments = node_model(f"com.microsoft.QLinear{op}", *inputs, **how)
    for attribute in model.graph.node[0].attribute:  # `node_model` has an `opset` of its own.
        attribute.name = attribute.name.removesuffix("_")
    check_model(model, arguments)


GGUF = (
    "q1_0:128:18 q2_0:64:18 q4_0:32:18 q4_1:32:20 q5_0:32:22 q5_1:32:24 q8_0:32:34 q8_1:32:36"
    " q2_k:256:84 q3_k:256:110 q4_k:256:144 q5_k:256:176 q6_k:256:210 q8_k:256:292 iq4_nl:32:18"
    " iq4_xs:256:136 tq1_0:256:54 tq2_0:256:66 mxfp4:32:17 nvfp4:64:36"
)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")  # Random scales overflow.
@pytest.mark.parametrize("layout", GGUF.split())
def test_packed_blocks(layout):
    name, count, size = layout.split(":")
    how = {"format": f"gguf:{name}", "shape": [3, 2 * int(count)], "opset": 29}
    check_node("DequantizePacked", levels(6 * int(size)), **how, oracle="reference")
