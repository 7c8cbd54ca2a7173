"""Reading `.pt2` files, which needs no PyTorch, and refusing bad ones."""

import mmap
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from support.archives import FOLDER, PROGRAM, WEIGHTS, members_of, write_archive
from support.commands import command

import torchdialect
import torchpasses

X = np.arange(8, dtype=np.float32).reshape(2, 4)
LAYER = FOLDER / "layer.pt2"


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_an_archive_runs(tmp_path, compression):
    module = torchdialect.load(write_archive(tmp_path / "a.pt2", members_of(LAYER), compression))
    scores, rest = torchpasses.execute(module, X)
    product = X @ np.arange(80).reshape(4, 20)
    np.testing.assert_array_equal(scores, product + np.arange(20))
    np.testing.assert_array_equal(rest, product.ravel())


def test_names_ranges_and_lines_are_the_models():
    text = command("torch-opt", LAYER, "--mlir-print-debuginfo").out
    for name in ("x", "scores", "rest.0"):
        assert f'{{ml_program.identifier = "{name}"}}' in text
    assert "{min_val = 0, max_val = 9}" in text
    assert "dense_resource<weight>" in text
    assert 'loc("archives.py":' in text


def test_state_control_flow_and_a_written_argument_lower():
    module = torchdialect.load(FOLDER / "stateful.pt2")
    torchpasses.run(module, "torch-to-linalg-pipeline")
    assert "ml_program.global_store @total" in torchdialect.to_text(module)
    sines, large, written = torchpasses.execute(module, X)
    np.testing.assert_allclose(sines, np.sin(X.sum(0) + 1), 1e-6)
    assert large.tolist() == [2, 3, 5, 6, 7]
    assert written.tolist() == [[1, 1, 2, 3], [1, 5, 6, 7]]


def test_a_weight_stays_in_the_mapping(tmp_path):
    module = torchdialect.load(write_archive(tmp_path / "a.pt2", members_of(LAYER)))
    assert isinstance(module.context.resources["bias"].view(4).obj, mmap.mmap)


def test_pytorch_is_not_imported():
    script = f"import sys, torchdialect; torchdialect.load({str(LAYER)!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "torchdialect.importers.exported.archive" in loaded
    assert not {"torch", "sympy"}.intersection(loaded)


def refusal(path):
    output = path.with_suffix(".mlir")
    result = command("torch-opt", path, "-o", output)
    assert (result.status, result.err.count("error:"), output.exists()) == (1, 1, False)
    assert result.err.startswith(f"{path}:")
    return result.err


GRAPH = (PROGRAM, "graph_module", "graph")
BIAS = (WEIGHTS, "config", "bias")
FIRST_INPUT = (*GRAPH, "nodes", 1, "inputs", 0, "arg")
ROWS = (*GRAPH, "tensor_values", "x", "sizes", 0, "as_expr", "expr_str")
GONE = object()
CHANGES = [
    (["archive_version"], b"7", "the archive has version 7, and we read 0"),
    ([PROGRAM, "schema_version", "major"], 9, "schema version 9."),
    (["archive_format"], GONE, "not an archive of torch.export.save"),
    (["serialized_exported_program.json"], {}, "PyTorch 2.7 and before"),
    (["data/weights/model.pt"], b"", "we never unpickle"),
    (["byteorder"], b"big", "not little-endian"),
    ([PROGRAM], GONE, "0 exported programs"),
    ([PROGRAM], b"{", "is not JSON"),
    ([PROGRAM], b"[" * 100_000, "malformed"),
    ([*BIAS, "use_pickle"], True, "'bias' is pickled"),
    (BIAS, GONE, "lacks the weight 'bias'"),
    ([*BIAS, "path_name"], "../weight_0", "lacks 'data/weights/../weight_0'"),
    ([*BIAS, "tensor_meta", "sizes", 0, "as_int"], 2**60, "bytes, and has 320"),
    ([*BIAS, "tensor_meta", "storage_offset", "as_int"], 1, "needs 324 bytes, and has 320"),
    ([*BIAS, "tensor_meta", "strides", 0, "as_int"], -1, "the strides (-1,)"),
    ([*BIAS, "tensor_meta", "dtype"], 4, "is a !torch.vtensor<[80],si32>, not"),
    ([*BIAS, "tensor_meta", "dtype"], 99, "no dtype"),
    (FIRST_INPUT, {"as_tensor": {"name": "add"}}, "has a cycle"),
    (FIRST_INPUT, {"as_tensor": {"name": "nobody"}}, "nothing has defined it"),
    (FIRST_INPUT, {"as_custom_obj": {}}, "'custom_obj' is not supported"),
    (ROWS, "Add(", "cannot read the size"),
    ([*GRAPH, "tensor_values", "x", "layout"], 1, "sparse"),
    ([*GRAPH, "nodes"], GONE, "it lacks 'nodes'"),
]


@pytest.mark.parametrize(("keys", "value", "message"), CHANGES, ids=[each[2] for each in CHANGES])
def test_a_bad_archive_gets_one_error(tmp_path, keys, value, message):
    holder = members = members_of(LAYER)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = value
    if value is GONE:
        del holder[keys[-1]]
    assert message in refusal(write_archive(tmp_path / "bad.pt2", members))


def test_a_file_that_is_no_archive(tmp_path):
    path = tmp_path / "bad.pt2"
    for data, message in [(b"", "no archive"), (LAYER.read_bytes()[:-40], "cut short")]:
        path.write_bytes(data)
        assert message in refusal(path)
    assert "a file of torch.save" in refusal(write_archive(path, {"data.pkl": b"\x80\x02."}))


def test_claimed_sizes_are_checked_before_anything_is_allocated(tmp_path):
    path, members = tmp_path / "bad.pt2", members_of(LAYER)
    write_archive(path, members | {PROGRAM: b" " * 20_000_000}, zipfile.ZIP_DEFLATED)
    assert "bytes to 20000000" in refusal(path)
    meta = members[WEIGHTS]["config"]["bias"]["tensor_meta"]
    meta.update(sizes=[{"as_int": 2**40}], strides=[{"as_int": 0}])
    assert "repeats 320 bytes" in refusal(write_archive(path, members))


def test_a_size_is_never_run(tmp_path):
    members, trace = members_of(LAYER), tmp_path / "ran"
    size = members[PROGRAM]["graph_module"]["graph"]["tensor_values"]["x"]["sizes"][0]
    size["as_expr"]["expr_str"] = f"open({str(trace)!r}, 'w')"
    text = torchdialect.to_text(torchdialect.load(write_archive(tmp_path / "a.pt2", members)))
    assert "bind_symbolic_shape" not in text
    assert not trace.exists()
