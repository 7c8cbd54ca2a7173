"""ONNX's ops that move data, against onnxruntime or ONNX's reference."""

import numpy as np
import pytest
from support.onnx_models import (
    Const,
    check_model,
    check_node,
    floats,
    loaded,
    node_model,
    text_model,
)

import torchdialect
import torchpasses

pytestmark = pytest.mark.oracle

X = floats(2, 3, 4)
FAR = 2**63 - 1
constant_or_not = pytest.mark.parametrize("given", [Const, np.asarray])


@constant_or_not
@pytest.mark.parametrize("shape", [[0, -1], [4, 0, 2], [2, 0, 2, -1]])
def test_zero_in_a_reshape_is_the_size_of_the_input(shape, given):
    check_node("Reshape", X, given(shape), dynamic=[0])


def test_zero_is_zero_if_it_is_allowed():
    check_node("Reshape", floats(0, 3), np.array([3, 0]), allowzero=1)


def test_a_computed_size_that_is_zero_is_never_mistaken():
    graph = """g (float[a,b] x) => (float[?,?] y) <int64[2] order = {1, 0}> {
        sizes = Shape(x)
        swapped = Gather(sizes, order)
        y = Reshape(x, swapped) }"""
    module = loaded(text_model(graph))
    assert torchpasses.execute(module, floats(2, 3))[0].shape == (3, 2)
    assert torchpasses.execute(module, floats(0, 0))[0].shape == (0, 0)
    with pytest.raises(torchdialect.DiagnosticError, match="computed for a Reshape is 0"):
        torchpasses.execute(module, floats(0, 3))


@pytest.mark.parametrize(
    ("op", "inputs", "attributes"),
    [
        *(("Flatten", [X], {"axis": axis}) for axis in (0, -1, 3)),
        ("Squeeze", [floats(1, 3, 1)], {}),
        ("Squeeze", [floats(1, 3, 1), Const([-1])], {}),
        ("Squeeze", [floats(1, 3, 1)], {"axes": [0], "opset": 11}),
        ("Unsqueeze", [X, Const([-1, 0, 2])], {}),
        ("Expand", [floats(3, 1), Const([2, 1, 5])], {}),
        ("Expand", [X, np.array([1, 4])], {}),
        ("Transpose", [X], {}),
        ("Transpose", [X], {"perm": [1, 2, 0]}),
        ("Tile", [X, np.array([2, 1, 3])], {}),
        ("DepthToSpace", [floats(1, 8, 2, 3)], {"blocksize": 2}),
        ("DepthToSpace", [floats(1, 8, 2, 3)], {"blocksize": 2, "mode": "CRD"}),
        ("SpaceToDepth", [floats(1, 3, 4, 6)], {"blocksize": 2}),
        ("Concat", [X, floats(2, 5, 4), X], {"axis": -2}),
        ("Split", [floats(7, 2)], {"num_outputs": 3, "outputs": 3}),
        ("Split", [X], {"axis": -1, "outputs": 2, "opset": 13}),
        ("Split", [X, np.array([0, 2, 1])], {"axis": 1, "outputs": 3}),
        ("Slice", [X], {"starts": [1], "ends": [-1], "axes": [2], "opset": 9}),
        ("Trilu", [X], {}),
        ("Trilu", [X, np.array(-1)], {"upper": 0}),
        ("ReverseSequence", [X, np.array([3, 2])], {"batch_axis": 0, "time_axis": 1}),
        ("CenterCropPad", [X, Const([5, 2])], {"axes": [1, 2]}),
    ],
)
def test_rearranging(op, inputs, attributes):
    check_node(op, *inputs, dynamic=True, **attributes)


@constant_or_not
@pytest.mark.parametrize(
    "bounds",
    [(1, FAR, 2), (-3, -1, 1), (-1, -FAR - 1, -1), (20, 0, -2), (-20, -30, -1), (1, 3, -1)],
)
def test_slices(bounds, given):
    start, end, step = (given([each]) for each in bounds)
    check_node("Slice", floats(2, 7), start, end, Const([-1]), step, dynamic=True)


def test_a_backward_slice_has_a_step_that_pytorch_takes():
    model, _ = node_model("Slice", X, Const([-1]), Const([0]), Const([1]), Const([-2]))
    module = loaded(model)
    (cut,) = (op for op in module.walk() if torchdialect.kind_of(op) == "aten.slice.Tensor")
    assert torchdialect.constant_value(cut.operands[4].owner) == 2


@constant_or_not
@pytest.mark.parametrize("mode", ["constant", "edge", "reflect", "wrap"])
def test_padding(mode, given):
    check_node("Pad", X, given([1, 0, 2, 0, 1, 3]), mode=mode, dynamic=True)
    model, arguments = node_model("Pad", X, given([9, 7]), None, Const([-1]), mode=mode)
    (wide,) = torchpasses.execute(loaded(model), *arguments)
    np.testing.assert_array_equal(wide, np.pad(X, [(0, 0), (0, 0), (9, 7)], mode))


def test_negative_padding_crops():
    check_node("Pad", X, Const([0, -1, 2, 0, 2, -1]), np.float32(9), dynamic=True)
    check_node("Pad", X, Const([0, 0, -1, 0, 0, 2]), mode="reflect")


@constant_or_not
@pytest.mark.parametrize("indices", [-1, [2, -3], [[0, -1], [1, 1]]])
def test_gather_counts_from_the_end(indices, given):
    check_node("Gather", X, given(np.array(indices, np.int32)), axis=-2, dynamic=[0, 2])


def test_gathering_elements_and_slices():
    check_node("GatherElements", X, np.array([[[-1, 0], [2, -4]]]), axis=2)
    check_node("GatherND", X, np.array([[1, -1], [0, 2]]), dynamic=[0])
    check_node("GatherND", X, np.array([[[-1], [0]], [[2], [1]]]), batch_dims=1)


@pytest.mark.parametrize("reduction", ["none", "add", "mul", "max", "min"])
def test_scattering(reduction):
    twice = 2 if reduction == "none" else -1
    indices = np.array([[twice, 3, 0]])
    check_node("ScatterElements", X[0], indices, floats(1, 3), axis=1, reduction=reduction)
    indices = np.array([[1, 2], [0, -3], [1, 0 if reduction == "none" else -1]])
    check_node("ScatterND", X, indices, floats(3, 4), reduction=reduction)


@pytest.mark.parametrize(("mode", "starts"), [("linear", [1, 0]), ("circular", [2, 7])])
def test_a_cache_is_written_where_each_sample_ends(mode, starts):
    inputs = X, floats(2, 2, 4), np.array(starts)
    check_node("TensorScatter", *inputs, mode=mode, opset=24, oracle="reference")


def test_one_hot():
    indices = np.array([[0, -1], [7, 2]])
    check_node("OneHot", indices, np.array(4), np.array([3, 5], np.float32), axis=1)


def test_sizes_that_depend_on_data():
    check_node("NonZero", X > 0, dynamic=True)
    check_node("Compress", X, np.array([False, True]), axis=1)
    check_node("Compress", X, np.array([True, False, True, True]))


@pytest.mark.parametrize("sorted", [0, 1])
@pytest.mark.parametrize("axis", [None, 0])
def test_unique(axis, sorted):
    x = np.array([[5, 1], [2, 5], [5, 1], [0, 9]], np.float32)
    check_node("Unique", x, axis=axis, sorted=sorted, outputs=4)


@pytest.mark.parametrize("mode", ["TF", "IDF", "TFIDF"])
def test_counting_ngrams(mode):
    check_node(
        "TfIdfVectorizer",
        np.array([[1, 2, 1, 2, 3, 2], [3, 3, 1, 9, 2, 1]], np.int32),
        mode=mode,
        min_gram_length=1,
        max_gram_length=2,
        max_skip_count=1,
        pool_int64s=[1, 3, 1, 2, 2, 2],
        ngram_counts=[0, 2],
        ngram_indexes=[0, 1, 2, 3],
        weights=[0.5, 2.0, 3.0, 4.0],
    )


def test_axes_may_come_at_run_time_if_the_result_is_declared():
    graph = """g (float[n,1,2] x, int64[1] a) => (float[n,2] y, float[n,1,1,2] z) {
        y = Squeeze(x, a)
        z = Unsqueeze(x, a) }"""
    check_model(text_model(graph), [floats(3, 1, 2), np.array([1])])
