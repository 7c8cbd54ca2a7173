"""Small ONNX models, and comparing what we make of them with onnxruntime or ONNX's reference."""

import tempfile
from pathlib import Path

import numpy as np
import pytest

import torchdialect
import torchpasses

onnx = pytest.importorskip("onnx")
helper = onnx.helper


class Const:
    """An input of a node that is an initializer, and no argument."""

    def __init__(self, value, dtype=None):
        array = np.asarray(value, dtype)
        self.array = array.astype(np.float32) if dtype is None and array.dtype == float else array


def floats(*sizes, dtype=np.float32):
    """The same for the same sizes, and different for others."""
    return np.random.default_rng([len(sizes), *sizes]).standard_normal(sizes).astype(dtype)


def node_model(op_type, *inputs, opset=21, outputs=1, dynamic=False, **attributes):
    """A model of one node, and its arguments. An input is an array, a `Const` or None.

    `op_type` may have a domain in front. `dynamic` is True for a name in place of each size of the
    arguments but 1, or else the dimensions to treat so. Equal sizes have one name.
    """
    domain, _, op_type = op_type.rpartition(".")
    names = ["" if x is None else f"x{at}" for at, x in enumerate(inputs)]
    results = [f"y{at}" for at in range(outputs)]
    node = helper.make_node(op_type, names, results, "the_node", domain=domain, **attributes)
    arguments, declared, weights = [], [], []
    for name, x in zip(names, inputs, strict=True):
        if isinstance(x, Const):
            weights.append(onnx.numpy_helper.from_array(x.array, name))
        elif x is not None:
            arguments.append(x := np.asarray(x))
            dims = range(x.ndim) if dynamic is True else dynamic or ()
            dims = () if x.ndim == 1 and x.dtype == np.int64 else dims  # It may be a list of sizes.
            sizes = [f"n{n}" if dim in dims and n != 1 else n for dim, n in enumerate(x.shape)]
            code = helper.np_dtype_to_tensor_dtype(x.dtype)
            declared.append(helper.make_tensor_value_info(name, code, sizes))
    untyped = list(map(helper.make_empty_tensor_value_info, results))
    graph = helper.make_graph([node], "graph", declared, untyped, weights)
    opsets = [helper.make_opsetid("", opset), *[helper.make_opsetid(domain, 1)] * bool(domain)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), arguments


def text_model(graph, opset=21):
    """A model in ONNX's own text form, without its header."""
    return onnx.parser.parse_model(
        f'<ir_version: 10, opset_import: ["": {opset}, "local": 1]> {graph}'
    )


def loaded(model):
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, path := Path(folder, "model.onnx"))
        return torchdialect.load(path)


def expected_of(model, arguments, oracle="onnxruntime"):
    weights = {each.name for each in model.graph.initializer}
    names = [each.name for each in model.graph.input if each.name not in weights]
    feeds = dict(zip(names, map(np.asarray, arguments), strict=True))
    if oracle == "reference":
        from onnx.reference import ReferenceEvaluator

        return ReferenceEvaluator(model).run(None, feeds)
    runtime = pytest.importorskip("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    return runtime.InferenceSession(model.SerializeToString(), options).run(None, feeds)


def check_model(model, *runs, oracle="onnxruntime", tolerance=1e-5, lower=True):
    """On each list of arguments, the converted and the lowered module give what the oracle does."""
    module = torchdialect.parse(torchdialect.to_text(loaded(model)), "converted.mlir")
    wanted = [expected_of(model, arguments, oracle) for arguments in runs]
    for pipeline in ["", "torch-to-linalg-pipeline"][: 1 + lower]:
        if pipeline:
            torchpasses.run(module, pipeline)
        for arguments, expected in zip(runs, wanted, strict=True):
            results = torchpasses.execute(module, *arguments)
            for result, want in zip(results, expected, strict=True):
                _assert_same(result, np.asarray(want), tolerance, is_lowered=bool(pipeline))


def check_node(op_type, *inputs, oracle="onnxruntime", tolerance=1e-5, lower=True, **rest):
    """`check_model` on `node_model`."""
    check_model(
        *node_model(op_type, *inputs, **rest), oracle=oracle, tolerance=tolerance, lower=lower
    )


def _assert_same(result, want, tolerance, is_lowered):
    assert result.shape == want.shape
    if want.dtype.kind == "u" and is_lowered:  # Lowered integers have no sign.
        result = result.view(want.dtype)
    if want.dtype.isbuiltin == 1:  # We give the floats that numpy lacks as float32.
        assert result.dtype == want.dtype
    if want.dtype.kind in "iub":
        np.testing.assert_array_equal(result, want)
    else:
        np.testing.assert_allclose(result, want.astype(result.dtype), tolerance, tolerance)
