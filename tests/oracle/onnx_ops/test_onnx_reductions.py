"""ONNX's reductions and matrix products, against onnxruntime or ONNX's reference."""

import numpy as np
import pytest
from support.onnx_models import Const, check_node, floats

pytestmark = pytest.mark.oracle

X = floats(2, 3, 4)
TIED = np.array([[2, 5, 5, 1], [1, 1, 3, 3]], np.float32)
REDUCTIONS = "Sum Mean Prod Max Min SumSquare L1 L2 LogSum LogSumExp"


@pytest.mark.parametrize("op", [f"Reduce{name}" for name in REDUCTIONS.split()])
def test_reductions(op):
    check_node(op, abs(X), Const([-1, 0]), keepdims=0, dynamic=True)
    check_node(op, abs(X), lower=False)
    check_node(op, abs(X), axes=[1], opset=11, lower=False)
    check_node(op, abs(X), noop_with_empty_axes=1, oracle="reference", lower=False)


@pytest.mark.parametrize("op", ["ReduceSum", "ReduceMean", "ReduceProd", "ReduceL2"])
def test_integers_keep_their_dtype(op):
    check_node(op, np.array([[-7, 2], [3, 4]], np.int32), Const([1]))


@pytest.mark.parametrize("op", ["ReduceSum", "ReduceProd", "ReduceMax", "ReduceLogSumExp"])
def test_no_elements_give_the_neutral_one(op):
    check_node(op, floats(2, 0), Const([1]))


@pytest.mark.parametrize("op", ["ArgMax", "ArgMin"])
@pytest.mark.parametrize("last", [0, 1])
def test_which_of_equal_elements_is_found(op, last):
    check_node(op, TIED, axis=-1, keepdims=last, select_last_index=last, dynamic=True)


@pytest.mark.parametrize("largest", [0, 1])
def test_the_top_of_equal_elements_is_the_first(largest):
    check_node("TopK", TIED, np.array([3]), largest=largest, outputs=2)


@pytest.mark.parametrize("exclusive", [0, 1])
@pytest.mark.parametrize("reverse", [0, 1])
def test_running_totals(exclusive, reverse):
    how = {"exclusive": exclusive, "reverse": reverse, "dynamic": True}
    check_node("CumSum", TIED.astype(np.int32), Const(-1), **how)
    check_node("CumProd", X, Const(1), opset=26, oracle="reference", lower=False, **how)


@pytest.mark.parametrize("op", ["Softmax", "LogSoftmax", "Hardmax"])
@pytest.mark.parametrize("opset", [11, 13])
def test_softmax_took_all_later_axes_before_opset_13(op, opset):
    check_node(op, X, opset=opset, lower=False)
    check_node(op, X, axis=-2, opset=opset, dynamic=True)


def test_products():
    check_node("MatMul", X, floats(4), dynamic=True)
    check_node("Einsum", X, floats(4, 5), equation="b...i, ij -> bj...", dynamic=True)
    check_node("Gemm", floats(3, 4), floats(5, 4), floats(5), transB=1, dynamic=True)
    check_node("Gemm", floats(4, 3), floats(4, 5), floats(3, 1), transA=1, alpha=0.5, beta=2.0)
