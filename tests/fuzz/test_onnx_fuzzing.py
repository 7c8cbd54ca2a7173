"""A damaged `.onnx` file is converted to valid IR or refused with a diagnostic, never a crash."""

import random

import pytest
from support.commands import ROUNDS
from support.onnx_models import floats, onnx, text_model

import torchdialect

GRAPHS = [
    """g (float[b,s,16] x, int64[b,s] ids) => (float[b,s,4,5] y, float[b,2,20] top)
        <int64[2] heads = {4, -1}, int64[1] two = {2}, int64[1] one = {1}> {
        rows = Gather(table, ids)
        product = MatMul(x, table)
        sum = local.Mixed<alpha=0.5>(rows, product)
        front = Shape<end=2>(sum)
        shape = Concat<axis=0>(front, heads)
        split = Reshape(sum, shape)
        y = Softmax<axis=-1>(split)
        cut = Slice(sum, one, two, one)
        top, at = TopK<axis=1>(sum, two) }
    <domain: "local", opset_import: ["": 21]>
    Mixed <alpha> (a, b) => (d) { c = Elu<alpha: float = @alpha>(a) \n d = Add(c, b) }""",
    """g (int64 n, bool c, float[k,20] x) => (float[k,20] y, float[?,k] sums)
        <int64[1] axes = {1}> {
        y, sums = Loop(n, c, x) <
            body = b (int64 i, bool go, float[k,20] v) => (bool on, float[k,20] w, float[k] sum) {
                on = Identity(go)
                w = If(c) <
                    then_branch = t () => (float[k,20] p) { p = Shrink<lambd=0.1>(v) },
                    else_branch = e () => (float[k,20] q) { q = Clip(v) }>
                sum = ReduceSum<keepdims=0>(w, axes) }> }""",
]
NUMBERS = [0, 1, 2, 3, 7, 8, 9, 16, 22, 0x7F, 0x80, 0xFF]


def mutated(data, start, rng):
    """The bytes of the weight, from `start` on, are spared: any will do there."""
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        at = rng.choice([rng.randrange(start), len(data) - 1 - rng.randrange(300)])
        choice = rng.random()
        if choice < 0.5:
            data[at] = rng.choice(NUMBERS)
        elif choice < 0.9:
            data[at] ^= 1 << rng.randrange(8)
        else:
            data[at : at + rng.randrange(8)] = rng.randbytes(rng.randrange(8))
    return data


@pytest.mark.parametrize("which", range(len(GRAPHS)))
def test_mutations(which, tmp_path):
    model, weight, path = text_model(GRAPHS[which]), floats(16, 20), tmp_path / "model.onnx"
    model.graph.initializer.append(onnx.numpy_helper.from_array(weight, "table"))
    data, rng, outcomes = model.SerializeToString(), random.Random(which), set()
    for _ in range(250 * ROUNDS):
        path.unlink(missing_ok=True)  # An earlier module may still map it.
        path.write_bytes(mutated(data, data.index(weight.tobytes()), rng))
        try:
            module = torchdialect.load(path)
        except torchdialect.DiagnosticError:
            outcomes.add("refused")
        else:
            torchdialect.parse(torchdialect.to_text(module, debuginfo=True), "printed.mlir")
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
