"""ONNX's convolutions, poolings and resizings, against onnxruntime."""

import numpy as np
import pytest
from support.onnx_models import (
    Const,
    check_node,
    floats,
)

pytestmark = pytest.mark.oracle

IMAGE = floats(2, 4, 7, 8)
WINDOWS = [
    {"pads": [1, 1, 1, 1], "strides": [2, 3]},
    {"pads": [2, 0, 1, 1], "strides": [2, 1]},
    {"auto_pad": "SAME_UPPER", "strides": [2, 2]},
    {"auto_pad": "SAME_LOWER"},
    {"auto_pad": "VALID", "dilations": [2, 1]},
]


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("op", ["Conv", "ConvTranspose"])
def test_convolutions(op, window):
    check_node(
        op, IMAGE, Const(floats(4, 2, 3, 2)), Const(floats(4)), group=2, dynamic=True, **window
    )


@pytest.mark.parametrize(
    "how",
    [
        {"output_shape": [14, 15]},
        {"output_shape": [16, 17]},
        {"output_padding": [1, 0], "pads": [0, 1, 2, 0]},
    ],
)
def test_the_size_of_a_transposed_convolution(how):
    check_node("ConvTranspose", IMAGE, floats(4, 2, 3, 2), floats(2), strides=[2, 2], **how)


@pytest.mark.parametrize(
    "window", [*WINDOWS, {"pads": [0, 1, 1, 0], "strides": [3, 2], "ceil_mode": 1}]
)
@pytest.mark.parametrize(
    ("op", "how"),
    [
        ("MaxPool", {"outputs": 2}),
        ("AveragePool", {}),
        ("AveragePool", {"count_include_pad": 1}),
        ("LpPool", {"p": 3}),
    ],
)
def test_pooling(op, how, window):
    check_node(op, IMAGE, kernel_shape=[3, 2], dynamic=True, **how, **window)


def test_other_poolings():
    check_node("MaxPool", IMAGE, kernel_shape=[2, 2], storage_order=1, outputs=2)
    check_node("MaxPool", (floats(1, 2, 9) * 30).astype(np.int8), kernel_shape=[3], pads=[2, 0])
    check_node("AveragePool", floats(1, 2, 3, 4, 5), kernel_shape=[2, 3, 2], pads=[1] * 6)
    for op in ("GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool"):
        check_node(op, IMAGE, dynamic=True)
    places = np.array([1, 4, 6, 11]).reshape(1, 2, 2)
    check_node("MaxUnpool", floats(1, 2, 2), places, kernel_shape=[3], strides=[3])


def test_deformable_convolution():
    inputs = IMAGE, floats(6, 2, 3, 2), floats(2, 24, 3, 8), floats(6), floats(2, 12, 3, 8)
    how = {"group": 2, "offset_group": 2, "strides": [2, 1], "pads": [1, 0, 0, 1]}
    check_node("DeformConv", *inputs, **how, opset=22, tolerance=1e-4)


def test_columns_to_image():
    how = {"strides": [2, 1], "pads": [1, 0, 0, 1], "dilations": [1, 2]}
    check_node("Col2Im", floats(2, 12, 12), Const([6, 5]), Const([3, 2]), **how)
    check_node("Col2Im", floats(2, 12, 12), np.array([6, 5]), Const([3, 2]), **how)


@pytest.mark.parametrize("mode", ["nearest", "linear", "cubic"])
@pytest.mark.parametrize(
    "coordinates",
    ["half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric"],
)
def test_resizing_by_scales(mode, coordinates):
    how = {"mode": mode, "coordinate_transformation_mode": coordinates}
    check_node("Resize", IMAGE, None, Const([1, 1, 1.5, 0.7]), **how, dynamic=True)


@pytest.mark.parametrize(
    "how",
    [
        {"nearest_mode": "ceil"},
        {"nearest_mode": "round_prefer_ceil"},
        {"keep_aspect_ratio_policy": "not_larger"},
        {"keep_aspect_ratio_policy": "not_smaller", "mode": "linear"},
        {"mode": "linear", "antialias": 1},
        {"mode": "cubic", "antialias": 1, "exclude_outside": 1, "cubic_coeff_a": -0.5},
    ],
)
def test_resizing_to_sizes_that_are_data(how):
    check_node("Resize", IMAGE, None, None, np.array([3, 11]), axes=[2, 3], **how)


def test_other_resizings():
    how = {"coordinate_transformation_mode": "tf_crop_and_resize", "extrapolation_value": 9.0}
    region = Const([0, 0, 0.4, -0.2, 1, 1, 1.3, 0.8])
    check_node("Resize", IMAGE, region, None, Const([2, 4, 5, 9]), mode="linear", **how)
    check_node("Resize", IMAGE, floats(0), np.float32([1, 1, 2, 0.5]), opset=11)
    check_node("Upsample", IMAGE, Const([1.0, 1, 2, 3]), opset=9, mode="linear", dynamic=True)


def test_sampling():
    check_node("GridSample", IMAGE, floats(2, 3, 5, 2), mode="nearest", padding_mode="border")
    check_node("GridSample", IMAGE, floats(2, 3, 5, 2), mode="bilinear", align_corners=1, opset=16)
    check_node("AffineGrid", floats(2, 2, 3), Const([2, 3, 4, 5]))


@pytest.mark.parametrize("opset", [11, 16])
@pytest.mark.parametrize("mode", ["avg", "max"])
def test_aligning_regions(mode, opset):
    boxes = np.float32([[0, 1, 7, 6], [2.5, 2, 3, 4], [-3, 1, 4, 9]])
    how = {"mode": mode, "output_height": 2, "output_width": 3, "opset": opset}
    check_node("RoiAlign", IMAGE, boxes, np.array([1, 0, 1]), **how)


def test_pooling_regions():
    check_node("MaxRoiPool", IMAGE, np.float32([[1, 0, 1, 7, 6]]), pooled_shape=[2, 3])


@pytest.mark.parametrize("centered", [0, 1])
def test_suppressing_boxes(centered):
    limits = np.array([6]), np.float32([0.1]), np.float32([-0.5])
    boxes = abs(floats(2, 9, 4))
    check_node(
        "NonMaxSuppression",
        boxes,
        floats(2, 3, 9),
        *limits,
        center_point_box=centered,
        dynamic=True,
    )
