"""ONNX's norms, losses, recurrent layers, attention, transforms and random ops."""

import numpy as np
import pytest
from support.onnx_models import (
    Const,
    check_node,
    floats,
    loaded,
    node_model,
    onnx,
)

import torchpasses

pytestmark = pytest.mark.oracle

X = floats(2, 6, 5)


@pytest.mark.parametrize(
    ("op", "parameters", "how"),
    [
        ("LayerNormalization", [floats(5), floats(5)], {}),
        ("LayerNormalization", [floats(5)], {"axis": 1, "outputs": 3}),
        ("RMSNormalization", [floats(5)], {"opset": 23}),
        ("RMSNormalization", [floats(6, 1)], {"opset": 23, "axis": 1}),
        ("GroupNormalization", [floats(6), floats(6)], {"num_groups": 3}),
        ("InstanceNormalization", [floats(6), floats(6)], {"epsilon": 0.1}),
        ("BatchNormalization", [*floats(3, 6), abs(floats(6))], {}),
        ("BatchNormalization", [*floats(3, 6), abs(floats(6))], {"training_mode": 1, "outputs": 3}),
        ("LpNormalization", [], {"p": 1, "axis": 1}),
        ("LpNormalization", [], {}),
    ],
)
def test_norms(op, parameters, how):
    check_node(op, X, *parameters, dynamic=True, **how)


def test_local_response_norm():
    check_node("LRN", floats(2, 6, 3, 4), size=3, alpha=0.5, dynamic=True)


@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
def test_losses(reduction):
    inputs = X, np.arange(10, dtype=np.int32).reshape(2, 5) % 6, abs(floats(6))
    check_node("NegativeLogLikelihoodLoss", *inputs, reduction=reduction, ignore_index=2)
    check_node("SoftmaxCrossEntropyLoss", *inputs[:2], reduction=reduction, outputs=2, dynamic=True)


@pytest.mark.parametrize(
    ("op", "gates", "how"),
    [
        (
            "RNN",
            1,
            {
                "activations": ["LeakyRelu", "ScaledTanh"],
                "activation_alpha": [0.2, 0.5],
                "activation_beta": [2.0],
            },
        ),
        ("GRU", 3, {"clip": 0.8}),
        ("GRU", 3, {"linear_before_reset": 1}),
        ("LSTM", 4, {"clip": 0.8}),
        ("LSTM", 4, {"input_forget": 1}),
    ],
)
def test_recurrent_layers(op, gates, how):
    weights = floats(2, 3 * gates, 5), floats(2, 3 * gates, 3), floats(2, 6 * gates)
    state = [*floats(2, 2, 4, 3), Const(floats(2, 9))] if op == "LSTM" else [floats(2, 4, 3)]
    inputs = floats(7, 4, 5), *map(Const, weights), np.int32([7, 1, 4, 6]), *state
    how |= {"direction": "bidirectional", "hidden_size": 3, "outputs": 2 + (op == "LSTM")}
    check_node(op, *inputs, dynamic=[0, 1], tolerance=1e-4, **how)


def test_a_long_static_sequence_with_lengths():
    weights = floats(2, 9, 5), floats(2, 9, 3), floats(2, 18)
    inputs = floats(38, 3, 5), *map(Const, weights), np.int32([38, 1, 20])
    check_node("GRU", *inputs, tolerance=1e-4, direction="bidirectional", hidden_size=3, outputs=2)


def test_a_recurrent_layer_with_the_batch_first():
    inputs = X, floats(1, 12, 5), floats(1, 12, 3)
    check_node("LSTM", *inputs, hidden_size=3, layout=1, outputs=3, oracle="reference")


QUERY, KEY, VALUE = floats(2, 6, 5, 4), floats(2, 3, 7, 4), floats(2, 3, 7, 8)


@pytest.mark.parametrize(
    ("rest", "how"),
    [
        ([], {"is_causal": 1}),
        ([floats(5, 7) > 0], {"is_causal": 1, "scale": 0.3}),
        ([floats(6, 5, 4)], {"softcap": 2.0, "outputs": 4, "qk_matmul_output_mode": 2}),
        (
            [None, floats(2, 3, 9, 4), floats(2, 3, 9, 8)],
            {"is_causal": 1, "left_window_size": 3, "outputs": 3},
        ),
        (
            [floats(5, 7), None, None, np.array([3, 6])],
            {"is_causal": 1, "outputs": 4, "qk_matmul_output_mode": 3},
        ),
        ([], {"right_window_size": 1}),
    ],
)
def test_attention(rest, how):
    check_node(
        "Attention", QUERY, KEY, VALUE, *rest, opset=25, oracle="reference", dynamic=[0, 2], **how
    )


@pytest.mark.parametrize("name", ["score_mod", "prob_mod"])
def test_flexible_attention(name):
    square = onnx.parser.parse_graph("g (float[a,b,c,d] x) => (float[a,b,c,d] y) { y = Mul(x, x) }")
    check_node(
        "ai.onnx.preview.FlexAttention",
        QUERY,
        KEY,
        VALUE,
        opset=26,
        oracle="reference",
        **{name: square},
    )


def test_rotary_embedding():
    tables, positions = floats(2, 9, 2), np.arange(10).reshape(2, 5) % 9
    check_node("RotaryEmbedding", QUERY, *tables, positions, opset=23, interleaved=1, dynamic=[0])
    how = {"num_heads": 2, "rotary_embedding_dim": 4, "opset": 23}
    check_node("RotaryEmbedding", floats(2, 5, 12), *floats(2, 2, 5, 2), **how)


@pytest.mark.parametrize(
    ("parts", "how"),
    [(1, {"onesided": 1}), (2, {}), (1, {"inverse": 1}), (2, {"inverse": 1, "onesided": 1})],
)
def test_fourier_transforms(parts, how):
    check_node("DFT", floats(2, 5, 3, parts), Const(8), Const(1), oracle="reference", **how)


def test_spectrograms():
    check_node("STFT", floats(2, 30, 1), Const(4), floats(8), dynamic=[0], tolerance=1e-4)
    check_node(
        "MelWeightMatrix", *map(Const, (12, 32, 8000)), np.array(20, np.float32), Const(3900.0)
    )


def drawn(op, *inputs, **how):
    model, arguments = node_model(op, *inputs, **how)
    return torchpasses.execute(loaded(model), *arguments)


def test_random_ops_have_their_distributions():
    ones = np.ones(4000, np.float32)
    (uniform,) = drawn("RandomUniform", shape=[4000], low=2.0, high=4.0)
    assert 2 <= uniform.min() < 2.1 and 3.9 < uniform.max() <= 4
    (normal,) = drawn("RandomNormalLike", ones, mean=5.0, scale=2.0)
    assert (normal.mean(), normal.std()) == pytest.approx((5, 2), abs=0.15)
    assert drawn("Bernoulli", ones * 0.2)[0].mean() == pytest.approx(0.2, abs=0.03)
    (picks,) = drawn("Multinomial", np.log(np.float32([[1, 3]])), sample_size=4000)
    assert picks.mean() == pytest.approx(0.75, abs=0.03)
    y, kept = drawn("Dropout", ones, Const(0.75), np.array(True), outputs=2)
    assert kept.mean() == pytest.approx(0.25, abs=0.03) and (y == kept * 4).all()


def test_dropout_keeps_all_outside_training():
    check_node("Dropout", X, Const(0.5), np.array(False), outputs=2)
    check_node("Dropout", X, ratio=0.5, opset=11)


def test_determinant():
    check_node("Det", floats(2, 4, 4), dynamic=[0])
