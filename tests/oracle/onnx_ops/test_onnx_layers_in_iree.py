"""ONNX's layers that loop or gather, with dynamic sizes, in IREE."""

import numpy as np
import pytest
from support.lowered import Program, agree_in_iree
from support.onnx_models import Const, expected_of, floats, loaded, node_model

import torchdialect

pytestmark = pytest.mark.oracle


def program(op, *inputs, **how):
    model, arguments = node_model(op, *inputs, **how)
    name = op.rpartition(".")[2]
    function = next(iter(loaded(model).ops))
    text = torchdialect.to_text(function).replace("@main", f"@{name}")
    return Program(name, text, arguments, expected_of(model, arguments), 1e-4)


def test_layers_in_iree():
    weights = map(Const, (floats(2, 8, 3), floats(2, 8, 2)))
    boxes = abs(floats(2, 9, 4)), floats(2, 3, 9), Const([6]), Const([0.1])
    image, bytes_ = floats(2, 3, 7, 8), (floats(2, 5, 4) * 30).astype(np.int8)
    agree_in_iree(
        [
            program(
                "LSTM",
                floats(7, 4, 3),
                *weights,
                None,
                None,
                *floats(2, 2, 4, 2),
                direction="bidirectional",
                hidden_size=2,
                outputs=3,
                dynamic=[0, 1],
            ),
            program("NonMaxSuppression", *boxes, dynamic=True),
            program("Resize", image, None, Const([1, 1, 1.5, 0.7]), mode="linear", dynamic=True),
            program("MatMulInteger", bytes_, Const(bytes_[0].T), Const(3, np.int8), dynamic=[0, 1]),
        ],
        "torch-to-linalg-pipeline",
    )
