"""torch-mlir and we read each other's `torch.operator "onnx.*"`, and it reads our ATen."""

import re

import numpy as np
import pytest
from support.commands import command, process, torch_mlir, torch_opt
from support.onnx_models import expected_of, floats, onnx, text_model

import torchdialect
import torchpasses

pytestmark = pytest.mark.oracle

# torch-mlir's importer writes the function body of the last node as a function.
GRAPH = """main (bool c, float[n,2,3] x) => (float[3,2,n] y, float[n,2,3] z)
    <float[3] w = {1.0, -2.0, 0.5}, float top = {0.5}> {
    scaled = Mul(x, w)
    low = Clip(scaled, "", top)
    picked = If(c) <
        then_branch = a () => (float[n,2,3] p) { p = LeakyRelu<alpha=0.1>(low) },
        else_branch = b () => (float[n,2,3] q) { q = Neg(low) }>
    y = Transpose<perm=[2, 1, 0]>(picked)
    z = MeanVarianceNormalization<axes=[1, 2]>(x) }"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    onnx.save(text_model(GRAPH), path := tmp_path_factory.mktemp("onnx") / "model.onnx")
    return path


@pytest.fixture(scope="module")
def theirs(path):
    return process("torch-mlir-import-onnx", path).out


def assert_computes_the_model(text):
    for arguments in ([np.array(True), floats(4, 2, 3)], [np.array(False), floats(1, 2, 3)]):
        results = torchpasses.execute(torchdialect.parse(text, "converted.mlir"), *arguments)
        for result, want in zip(results, expected_of(text_model(GRAPH), arguments), strict=True):
            np.testing.assert_allclose(result, want, atol=1e-5)


def test_we_convert_their_nodes(theirs):
    converted = torch_opt(theirs, "--convert-torch-onnx-to-torch")
    assert (theirs.count("func.func"), converted.count("func.func")) == (2, 1)
    assert_computes_the_model(converted)


def test_our_nodes_are_written_as_theirs(path, theirs):
    def nodes(text):
        lines = text.partition("func.func private")[0].splitlines()
        found = (re.sub(r"%\w+", "%", line).strip() for line in lines if '"onnx.' in line)
        return [line for line in found if "MeanVariance" not in line]

    ours = command("torch-opt", "--keep-onnx-ops", path).out
    assert nodes(ours) == nodes(theirs)
    assert torch_mlir(ours).status == 0
    assert_computes_the_model(torch_opt(ours, "--convert-torch-onnx-to-torch"))


def test_they_read_what_we_convert(path):
    status, out, err = torch_mlir(command("torch-opt", path).out)
    assert status == 0, err
    assert_computes_the_model(out)
