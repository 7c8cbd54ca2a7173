"""ONNX's elementwise ops, casts and constants, against onnxruntime or ONNX's reference."""

import numpy as np
import pytest
from support.onnx_models import (
    Const,
    check_model,
    check_node,
    floats,
    helper,
    loaded,
    onnx,
    text_model,
)

import torchpasses

pytestmark = pytest.mark.oracle

UNARY = (
    "Abs Ceil Erf Exp Floor IsNaN IsInf Log Neg Reciprocal Relu Round Sigmoid Sign Sqrt Tanh"
    " Sin Cos Asin Acos Atan Sinh Cosh Asinh Acosh Atanh Identity"
)
BINARY = "Add Sub Mul Div Max Min Sum Mean Equal Less LessOrEqual Greater GreaterOrEqual PRelu"
SPECIAL = np.array([0, -0.0, 0.5, -1.5, 2.5, 30, -30, np.inf, -np.inf, np.nan], np.float32)
SIGNED = np.array([7, -7, 7, -7, 0]), np.array([2, 2, -2, -2, 5])


@pytest.mark.parametrize("op", UNARY.split())
def test_unary_ops_at_special_values(op):
    check_node(op, SPECIAL, oracle="reference" if op == "Sign" else "onnxruntime", lower=False)


@pytest.mark.parametrize(
    ("op", "attributes"),
    [
        *((op, {}) for op in ["HardSwish", "Mish", "Softplus", "Softsign", "Selu", "Gelu"]),
        *((op, {"alpha": 0.3}) for op in ["LeakyRelu", "ThresholdedRelu", "Elu", "Celu"]),
        ("Selu", {"alpha": 2.0, "gamma": 3.0}),
        ("HardSigmoid", {"alpha": 0.5, "beta": 0.6}),
        ("Gelu", {"approximate": "tanh"}),
        ("Shrink", {"lambd": 0.7, "bias": 0.1}),  # It has no rule, only ONNX's function body.
    ],
)
def test_activations(op, attributes):
    check_node(op, 3 * floats(3, 40), dynamic=True, lower=False, **attributes)


@pytest.mark.parametrize("op", BINARY.split())
def test_operands_broadcast(op):
    check_node(op, floats(2, 3, 4), floats(3, 1), dynamic=True, lower=False)


@pytest.mark.parametrize(("op", "attributes"), [("Div", {}), ("Mod", {}), ("Mod", {"fmod": 1})])
def test_the_signs_of_integer_division(op, attributes):
    check_node(op, *SIGNED, **attributes)


@pytest.mark.parametrize("base", [np.float32, np.int32])
@pytest.mark.parametrize("exponent", [np.float64, np.int64])
@pytest.mark.parametrize("given", [np.asarray, Const])
def test_a_power_has_the_dtype_of_its_base(base, exponent, given):
    check_node("Pow", np.array([2, 3, -4], base), given(np.array([[3]], exponent)))


def test_bits():
    x, by = np.array([200, 3, 255], np.uint8), np.array([1, 7, 0], np.uint8)
    for direction in ("LEFT", "RIGHT"):
        check_node("BitShift", x, by, direction=direction)
    for op in ("BitwiseAnd", "BitwiseOr", "BitwiseXor"):
        check_node(op, x, by)
        check_node(op.removeprefix("Bitwise"), x > 3, by > 1, lower=False)


@pytest.mark.parametrize("negative", [0, 1])
@pytest.mark.parametrize("positive", [0, 1])
def test_infinities_by_sign(negative, positive):
    check_node("IsInf", SPECIAL, detect_negative=negative, detect_positive=positive, lower=False)


@pytest.mark.parametrize(
    "bounds", [(), (None, Const(0.5)), (np.float32(-0.2),), (np.float32(1), Const(-1.0))]
)
def test_the_bounds_of_clip(bounds):
    check_node("Clip", floats(3, 4), *bounds)


def test_old_opsets_have_attributes_for_inputs_and_for_broadcasting():
    check_node("Clip", floats(3, 4), opset=7, max=0.5)
    graph = """g (float[2,3,4] x, float[4] y) => (float[2,3,4] z) {
        z = Add<broadcast=1, axis=2>(x, y) }"""
    x, y = floats(2, 3, 4), floats(4)
    (z,) = torchpasses.execute(loaded(text_model(graph, opset=6)), x, y)
    np.testing.assert_array_equal(z, x + y)


@pytest.mark.parametrize("to", ["BOOL", "INT8", "UINT16", "INT64", "FLOAT16", "DOUBLE"])
def test_casts(to):
    check_node("Cast", np.array([0, 1.7, 100.2], np.float32), to=getattr(onnx.TensorProto, to))


@pytest.mark.parametrize("to", ["E4M3FN", "E4M3FNUZ", "E5M2", "E5M2FNUZ"])
@pytest.mark.parametrize("saturate", [0, 1])
def test_float8_saturates_only_on_request(to, saturate):
    x = np.array([0.47, -3.3, 250, 464, 465, 1e6, -1e6, np.inf, np.nan], np.float32)
    code = getattr(onnx.TensorProto, f"FLOAT8{to}")
    check_node("Cast", x, to=code, saturate=saturate, opset=24, oracle="reference")


@pytest.mark.parametrize("mode", ["up", "down", "nearest"])
def test_scales_round_to_powers_of_two(mode):
    x, to = np.array([0.124, 0.25, 1.1, 1.5, 1.9, 1e30], np.float32), onnx.TensorProto.FLOAT8E8M0
    check_node("Cast", x, to=to, round_mode=mode, opset=24, oracle="reference")


def test_a_bit_cast_keeps_the_bits():
    check_node("BitCast", floats(5), to=onnx.TensorProto.INT32, opset=26, oracle="reference")


@pytest.mark.parametrize("given", [np.asarray, Const])
@pytest.mark.parametrize("dtype", [np.int32, np.int64, np.float32])
@pytest.mark.parametrize("bounds", [(1, 8, 3), (8, 1, -2), (8, 1, 2)])
def test_ranges(bounds, dtype, given):
    check_node("Range", *(given(dtype(each)) for each in bounds))


def test_tensors_from_sizes():
    x = floats(2, 3, 4)
    check_node("Shape", x, start=-2, end=9, dynamic=True)
    check_node("Size", x, dynamic=True)
    check_node("EyeLike", x[0], k=1, dtype=onnx.TensorProto.INT32, dynamic=True)
    check_node("ConstantOfShape", np.array([2, 0]))
    value = helper.make_tensor("value", onnx.TensorProto.INT32, [1], [7])
    check_node("ConstantOfShape", np.array([2, 3]), value=value)


def test_constants_in_each_spelling():
    graph = """g () => (float a, float[2] b, int64 c, int64[2] d, bool[2] e) {
        a = Constant<value_float=1.5>()
        b = Constant<value_floats=[1.0, 2.0]>()
        c = Constant<value_int=-3>()
        d = Constant<value_ints=[4, 5]>()
        e = Constant<value=bool[2] {1, 0}>() }"""
    check_model(text_model(graph), [])
