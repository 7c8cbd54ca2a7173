"""Each form in which a convolution is lowered gives PyTorch's results."""

import os
from random import Random

import pytest
from support.lowered import Case, Static, agree_in_iree, agree_in_numpy, dynamic, sample, static

pytestmark = pytest.mark.oracle

ROUNDS = int(os.environ.get("TORCHDIALECT_ROUNDS", "1"))


def generated(seed):
    """With enough features for every form, which the samples of other tests are too small for."""
    r = Random(seed)
    dims, transposed = r.choice([1, 2, 2, 2, 3]), r.random() < 0.4
    groups, channels, features = r.choice(
        [(1, 1, 8), (1, 3, 9), (1, 32, 8), (1, 2, 40), (1, 5, 2), (9, 1, 1), (2, 3, 8), (3, 1, 2)]
    )
    dtype = r.choice(["float32"] * 4 + ["float64", "float16"] + ["int64"] * (not transposed))
    stride = [r.choice([1, 1, 2, 3]) for _ in range(dims)]
    kernel = r.choice([[1] * dims, stride, [2 * n for n in stride], r.choices([1, 2, 3], k=dims)])
    dilation = [1] * dims if dtype == "int64" or r.random() < 0.7 else r.choices([1, 2], k=dims)
    padding = [r.randrange(n) if transposed else r.randrange(3) for n in kernel]
    spans = [(n - 1) * step + 1 for n, step in zip(kernel, dilation, strict=True)]
    sizes = [span + r.randrange(14 if dims < 3 else 3) for span in spans]
    extra = [r.randrange(n) if transposed else 0 for n in stride]
    x = sample(r.choice([0, 1, 1, 2, 2]), groups * channels, *sizes, dtype=dtype, low=-1, high=1)
    lead = (groups * channels, features) if transposed else (groups * features, channels)
    weight = sample(*lead, *kernel, dtype=dtype, low=-1, high=1)
    bias = r.choice([None, Static(sample(groups * features, dtype=dtype))])
    options = stride, padding, dilation, transposed, extra, groups
    tolerance = 3e-2 if dtype == "float16" else 1e-4
    return Case("aten.convolution", x, Static(weight), bias, *options, tolerance=tolerance)


def test_generated_convolutions():
    agree_in_numpy([generated(seed) for seed in range(40 * ROUNDS)])


def test_a_nan_reaches_only_the_outputs_whose_windows_hold_it():
    x = sample(1, 8, 9, 11)
    x[0, 1, 4, 10], x[0, 2, 0, 0] = float("nan"), float("inf")
    agree_in_numpy(
        [
            Case("aten.conv2d", x, Static(sample(8, 8, 3, 3)), None, [2], [1]),
            Case("aten.conv2d", x, Static(sample(8, 1, 3, 3)), None, [1], [1], [1], 8),
            Case("aten.conv_transpose2d.input", x, Static(sample(8, 2, 4, 4)), None, [2], [1]),
        ]
    )


def test_each_form_in_iree():
    image, line = sample(2, 8, 13, 11) / 4, sample(1, 8, 21) / 4
    agree_in_iree(
        [
            static("conv2d", image, sample(9, 8, 3, 3), sample(9), [2], [1]),
            dynamic("conv2d", image, Static(sample(8, 1, 3, 3)), None, [1], [1], [1], 8),
            static("conv1d", line, sample(16, 4, 3), None, [2], [1], [2], 2),
            dynamic("conv1d", line[:, :1], Static(sample(8, 1, 4)), None, [3], [1]),
            dynamic("conv_transpose2d.input", image, Static(sample(8, 2, 4, 2)), None, [2], [1, 0]),
        ]
    )


def test_a_single_window_that_leaves_a_tail_in_iree():
    image, flat = sample(2, 8, 2, 2), sample(1, 2, 4, 9)
    agree_in_iree(
        [
            static("conv2d", image, sample(16, 8, 3, 3), None, [2], [1]),
            static("conv2d", image, sample(8, 1, 3, 3), None, [2], [1], [1], 8),
            static("conv2d", flat, sample(2, 2, 3, 3), None, [2]),
            static("max_pool2d", image, [3], [2], [1]),
            static("avg_pool2d", flat, [3], [2]),
        ]
    )
