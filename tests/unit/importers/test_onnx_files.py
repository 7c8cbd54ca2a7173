"""Reading `.onnx` files: names, weights that stay in the mapping, and bad files."""

import sys
import tracemalloc

import numpy as np
import pytest
from support.commands import command
from support.onnx_models import Const, floats, helper, node_model, onnx, text_model

import torchdialect
import torchpasses

WEIGHT = floats(40, 30)
HEADS = """g (float[batch,seq,12] x, float[batch,seq] mask) => (float[?,?,?,?] y, float[?,?] z)
    <int64[2] heads = {3, 4}> {
    [sizes] front = Shape<end=2>(x)
    [join] shape = Concat<axis=0>(front, heads)
    [split] y = Reshape(x, shape)
    [negate] z = Neg(mask) }"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "folder").mkdir()
    return tmp_path / "folder" / "model.onnx"


def opt(model, path, *flags):
    onnx.save(model, path)
    return command("torch-opt", path, *flags)


def refusal(path):
    """The one error, which leaves the output file alone."""
    output = path.with_name("out.mlir")
    status, _, err = command("torch-opt", path, "-o", output)
    assert (status, err.count("error:"), output.exists()) == (1, 1, False)
    assert err.startswith(f"{path}:")
    return err


def with_external_weight(path, **place):
    model, _ = node_model("MatMul", floats(2, 40), Const(WEIGHT))
    (tensor,) = model.graph.initializer
    tensor.ClearField("raw_data")
    tensor.data_location = tensor.EXTERNAL
    for key, value in place.items():
        tensor.external_data.add(key=key, value=str(value))
    path.write_bytes(model.SerializeToString())


def product_of(path):
    return torchpasses.execute(torchdialect.load(path), np.eye(2, 40, dtype=np.float32))[0]


def test_sizes_arguments_and_results_keep_their_names(path):
    status, out, _ = opt(text_model(HEADS), path, "--torch-simplify-shapes", "--print-shapes")
    assert status == 0
    assert "func.func @main(" in out
    assert "// f32[batch,seq,3,4]" in out
    assert out.count("torch.symbolic_int") == 2
    assert "aten.tensor" not in out
    places = [out.index(f'ml_program.identifier = "{name}"') for name in ("x", "mask", "y", "z")]
    assert places == sorted(places)


def test_a_location_names_its_node(path):
    out = opt(text_model(HEADS), path, "--mlir-print-debuginfo", "--mlir-print-local-scope").out
    assert 'loc("negate")' in next(line for line in out.splitlines() if "aten.neg" in line)


def test_a_later_pass_points_into_the_model(path):
    graph = "g (float[n] x, float[m] y) => (float[?] z) { a = Neg(x) \n [sum] z = Add(a, y) }"
    onnx.save(text_model(graph), path)
    status, _, err = command("torch-run", path, "--input=2xf32", "--input=3xf32")
    assert status == 1
    assert err.startswith(f"{path}:2:1: error: ")
    assert "Add sum" in err


def test_every_unsupported_node_is_named_in_one_run(path):
    graph = """g (string[2] s, seq(float[2]) q, float[2] x, bool c) => (a, b, d, e, f) {
        [words] a = Cast<to=1>(s)
        [list] b = SequenceLength(q)
        [fine] n = Neg(a)
        [mine] d = local.Unknown(n)
        [misfit] e = Transpose<perm=[3]>(x)
        [branch] f = If(d) <
            then_branch = t () => (u) { [inner] u = local.Other(x) },
            else_branch = v () => (w) { w = Identity(x) }> }"""
    status, _, err = opt(text_model(graph), path)
    assert status == 1
    named = [line.split("'")[1] for line in err.splitlines() if "error:" in line]
    assert named == ["words", "list", "mine", "misfit", "inner"]


def test_a_wrong_declared_output_is_a_warning(path):
    status, out, err = opt(text_model("g (float[2] x) => (float[3] y) { y = Neg(x) }"), path)
    assert status == 0
    assert "warning: an output is declared as f32[3], but is f32[2]" in err
    assert "[3]" not in out


def test_nodes_may_be_out_of_order(path):
    onnx.save(text_model("g (float[2] x) => (float[2] z) { z = Neg(y) \n y = Abs(x) }"), path)
    assert torchpasses.execute(torchdialect.load(path), np.float32([1, -2]))[0].tolist() == [-1, -2]


def test_names_stay_text(path):
    name = 'a"\n}\x1b[0m //'
    model, _ = node_model("Add", floats(40, 30), Const(WEIGHT), dynamic=[0])
    graph = model.graph
    graph.node[0].name = graph.initializer[0].name = graph.node[0].input[1] = name
    graph.input[0].type.tensor_type.shape.dim[0].dim_param = name
    status, out, _ = opt(model, path, "--print-shapes", "--mlir-print-debuginfo")
    assert status == 0
    assert "\x1b" not in out
    assert command("torch-opt", stdin=out).status == 0


def test_the_missing_extra_is_named(path, monkeypatch):
    onnx.save(text_model(HEADS), path)
    monkeypatch.setitem(sys.modules, "onnx", None)
    assert "pip install 'torchdialect[onnx]'" in refusal(path)


def test_rules_need_no_onnx(path, monkeypatch):
    nodes = opt(text_model(HEADS), path, "--keep-onnx-ops").out
    monkeypatch.setitem(sys.modules, "onnx", None)
    assert "aten.neg" in command("torch-opt", "--convert-torch-onnx-to-torch", stdin=nodes).out


@pytest.mark.parametrize("is_external", [False, True])
def test_weights_are_not_copied(path, is_external, monkeypatch):
    model, _ = node_model("MatMul", floats(2, 2048), Const(floats(2048, 1024)))
    onnx.save(model, path, save_as_external_data=is_external)
    torchdialect.load(path)  # Imports what it needs.
    parse, parsed = onnx.ModelProto.FromString, []  # Protobuf's own memory is not traced.
    monkeypatch.setattr(onnx.ModelProto, "FromString", lambda x: parsed.append(len(x)) or parse(x))
    tracemalloc.start()
    module = torchdialect.load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert max(peak, *parsed) < 2**20
    np.testing.assert_array_equal(torchpasses.extract_weights(module)["x1"], floats(2048, 1024))


def test_narrow_integers_are_unpacked(path):
    values = [-8, 7, -1, 0, 3] * 15
    tensor = helper.make_tensor("w", onnx.TensorProto.INT4, [75], values)
    model, _ = node_model("Constant", value=tensor)
    onnx.save(model, path)
    ops = torchdialect.load(path).walk()
    (literal,) = filter(None, map(torchdialect.ir.literal_of, ops))
    assert list(literal.scalars()) == values


def test_external_data_is_read_at_its_offset(path):
    (path.parent / "data").mkdir()
    (path.parent / "data" / "w").write_bytes(bytes(7) + WEIGHT.tobytes())
    with_external_weight(path, location="data/w", offset=7)
    np.testing.assert_array_equal(product_of(path), WEIGHT[:2])


def test_a_model_and_its_data_may_be_links_into_one_store(path, tmp_path):
    (store := tmp_path / "store").mkdir()
    (store / "1").write_bytes(WEIGHT.tobytes())
    with_external_weight(store / "2", location="w")
    path.with_name("w").symlink_to(store / "1")
    path.symlink_to(store / "2")
    np.testing.assert_array_equal(product_of(path), WEIGHT[:2])


@pytest.mark.parametrize("location", ["../outside", "{}/outside", "link", "up/outside"])
def test_external_data_cannot_leave_the_folder(path, tmp_path, location):
    (tmp_path / "outside").write_bytes(WEIGHT.tobytes())
    path.with_name("link").symlink_to(tmp_path / "outside")
    path.with_name("up").symlink_to(tmp_path)
    with_external_weight(path, location=location.format(tmp_path))
    assert "is not under the model's folder" in refusal(path)


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ({"location": "gone"}, "its data file 'gone' is missing"),
        ({"location": "circle"}, "circle"),
        ({"location": "w" * 5000}, "too long"),
        ({"location": "w", "offset": 1}, "bytes 1 to 4801 of 'w', which has only 4800"),
        ({"location": "w", "offset": -1}, "bytes -1 to 4799"),
        ({"location": "w", "length": 2**60}, "its sizes need 4800 bytes"),
    ],
)
def test_bad_external_data(path, place, cause):
    path.with_name("w").write_bytes(WEIGHT.tobytes())
    path.with_name("circle").symlink_to("circle")
    with_external_weight(path, **place)
    assert cause in refusal(path)


@pytest.mark.parametrize("sizes", [[2**40], [2**40, 2**40], [-1, -1200], [0, 2**62, 2**62]])
@pytest.mark.parametrize("is_raw", [False, True])
def test_claimed_sizes_are_checked(path, sizes, is_raw):
    tensor = helper.make_tensor("w", onnx.TensorProto.FLOAT, [40, 30], WEIGHT, raw=is_raw)
    tensor.dims[:] = sizes
    onnx.save(node_model("Constant", value=tensor)[0], path)
    assert "the tensor 'w' cannot be read" in refusal(path)


def test_other_files_are_no_models(path):
    whole = node_model("MatMul", floats(2, 40), Const(WEIGHT))[0].SerializeToString()
    for data in (b"", b"module {}", b"PK\x03\x04", whole[:40], whole[:3000], whole[:-30]):
        path.write_bytes(data)
        assert "not an ONNX model" in refusal(path)


def doubling_functions(count):
    head = '<domain: "local", opset_import: ["": 21, "local": 1]>'
    calls = (
        f"f{n} (a) => (c) {{ b = local.f{n + 1}(a) c = local.f{n + 1}(b) }}" for n in range(count)
    )
    return "y = local.f0(x) }" + "".join(f"\n{head} {call}" for call in calls)


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ("[a] y = Add(x, z) \n z = Neg(y) }", "the graph has a cycle through the Add node 'a'"),
        ("y = Neg(w) }", "nothing defines 'w', which is an input of the Neg node 'y'"),
        ("z = Neg(x) }", "nothing defines 'y', which is an output"),
        ("y = Neg(x) \n y = Abs(x) }", "defines 'y' a second time"),
        ("y = Neg<alpha=1.0>(x) }", "is not valid: Unrecognized attribute: alpha"),
        ("y = other.Neg(x) }", "the model imports no opset for"),
        (doubling_functions(1).replace("f1", "f0"), "the function 'f0' calls itself"),
        (doubling_functions(60), "expand to more than"),
    ],
    ids=range(8),
)
def test_bad_graphs(path, nodes, cause):
    onnx.save(text_model("g (float[2] x) => (float[2] y) { " + nodes), path)
    assert cause in refusal(path)
