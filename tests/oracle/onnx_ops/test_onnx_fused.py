"""The fused ops of onnxruntime's optimized transformers, against onnxruntime."""

import numpy as np
import pytest
from support.onnx_models import (
    Const,
    check_model,
    check_node,
    floats,
    node_model,
)

pytestmark = pytest.mark.oracle

X, VECTOR = floats(2, 5, 16), floats(16)
MASK = np.int32([[1, 1, 1, 0, 0], [0, 1, 1, 1, 1]])


def check(op, *inputs, **how):
    check_node(f"com.microsoft.{op}", *inputs, tolerance=1e-4, **how)


def test_activations_and_products():
    for op, rest in {
        "Gelu": [],
        "QuickGelu": [],
        "BiasGelu": [VECTOR],
        "FastGelu": [VECTOR],
    }.items():
        check(op, X, *rest)
    check("FusedMatMul", X, floats(2, 3, 16), transB=1, alpha=0.5)
    check("FusedMatMul", floats(5, 2, 3), X, transA=1, transBatchA=1)


@pytest.mark.parametrize(
    ("op", "count"), [("SkipLayerNormalization", 3), ("SkipSimplifiedLayerNormalization", 2)]
)
def test_norms_of_a_sum(op, count):
    model, arguments = node_model(
        f"com.microsoft.{op}", X, floats(5, 16), *floats(count, 16), outputs=4, dynamic=True
    )
    model.graph.node[0].output[1:3] = ["", ""]
    del model.graph.output[1:3]
    check_model(model, arguments)


def test_other_norms():
    check_node("SimplifiedLayerNormalization", X, VECTOR, epsilon=0.1, dynamic=True)
    tables = floats(9, 16), floats(7, 16), floats(3, 16)
    tokens = np.arange(10, dtype=np.int32).reshape(2, 5) % 9
    check("EmbedLayerNormalization", tokens, MASK, *tables, *floats(2, 16), MASK, outputs=3)


@pytest.mark.parametrize("mask", [None, MASK, np.int32([3, 5]), np.int32([3, 5, 1, 2])])
def test_self_attention(mask):
    check(
        "Attention", X, floats(16, 48) / 4, floats(48), mask, None, floats(1, 2, 5, 5), num_heads=2
    )


def test_self_attention_with_a_past():
    inputs = X, Const(floats(16, 48) / 4), Const(floats(48)), None, floats(2, 2, 2, 3, 8)
    check("Attention", *inputs, num_heads=2, unidirectional=1, outputs=2, dynamic=[1, 3])


def test_multi_head_attention():
    check(
        "MultiHeadAttention",
        floats(2, 3, 16),
        X,
        floats(2, 5, 8),
        floats(40),
        MASK,
        num_heads=2,
        dynamic=[0, 1],
    )
    check("MultiHeadAttention", X, *floats(2, 2, 2, 7, 8), num_heads=2, scale=0.2)
    past = floats(2, 2, 2, 3, 8)
    check(
        "MultiHeadAttention",
        *floats(3, 2, 5, 16),
        None,
        None,
        None,
        *past,
        num_heads=2,
        unidirectional=1,
        outputs=3,
    )


@pytest.mark.parametrize(
    "how",
    [
        {},
        {"do_rotary": 1, "local_window_size": 2},
        {"do_rotary": 1, "rotary_interleaved": 1, "softcap": 2.0},
        {"smooth_softmax": 1},
    ],
)
def test_grouped_queries_in_a_prompt_and_in_later_steps(how):
    def run(count, past, lengths):
        caches = floats(2, len(lengths), 2, past, 16)
        new = floats(len(lengths), count, 64), *floats(2, len(lengths), count, 32)
        return [*new, *caches, np.int32(lengths) - 1, np.array(max(lengths), np.int32)]

    tables = map(Const, floats(2, 12, 8)) if how.get("do_rotary") else ()
    model, _ = node_model(
        "com.microsoft.GroupQueryAttention",
        *run(3, 5, [8, 8]),
        *tables,
        num_heads=4,
        kv_num_heads=2,
        outputs=3,
        **how,
    )
    for each, dims in zip(
        model.graph.input, ["bs", "bs", "bs", "b p", "b p", "b", ""], strict=True
    ):
        for dim, name in zip(each.type.tensor_type.shape.dim, dims, strict=False):
            if name != " ":
                dim.dim_param = name
    runs = run(4, 0, [4, 4]), run(1, 4, [5, 3]), run(3, 2, [5]), run(1, 9, [4, 6])
    check_model(model, *runs, tolerance=1e-4)


@pytest.mark.parametrize("positions", [np.array([2]), np.arange(10).reshape(2, 5) % 7])
def test_rotary_embedding(positions):
    check("RotaryEmbedding", X, positions, *floats(2, 9, 4))
    check(
        "RotaryEmbedding",
        floats(2, 3, 5, 8),
        positions,
        *floats(2, 9, 2),
        rotary_embedding_dim=4,
        num_heads=3,
        interleaved=1,
    )
