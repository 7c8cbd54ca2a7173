"""`torch-run`."""

import numpy as np
import pytest
from support.commands import command, process

PROGRAM = """
func.func @scale(%x: !torch.vtensor<[?,3],f32>, %by: !torch.int)
    -> (!torch.vtensor<[?,3],f32>, !torch.int) {
  %y = torch.aten.mul.Scalar %x, %by : !torch.vtensor<[?,3],f32>, !torch.int
    -> !torch.vtensor<[?,3],f32>
  %n = torch.aten.numel %x : !torch.vtensor<[?,3],f32> -> !torch.int
  return %y, %n : !torch.vtensor<[?,3],f32>, !torch.int
}"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*flags, text=PROGRAM):
    return command("torch-run", *flags, stdin=text)


def test_files_in_and_out_as_a_process():
    x = np.arange(6, dtype=np.float32).reshape(3, 2).T
    np.save("x.npy", x)
    flags = ["--input=@x.npy", "--input", "2", "--output=@y", "--output=@n.npy"]
    assert process("torch-run", *flags, stdin=PROGRAM.encode()) == (0, "", "")
    np.testing.assert_array_equal(np.load("y"), 2 * x, strict=True)
    np.testing.assert_array_equal(np.load("n.npy"), np.array(6), strict=True)


def test_results_are_printed_by_default():
    printed = run("--input=1x3xf32=1,2,-inf", "--input=-2").out
    assert printed == "result 0: f32[1,3]\n[[-2. -4. inf]]\nresult 1: s64[]\n3\n"


def test_an_output_may_be_dropped_or_printed():
    printed = run("--input=2x3xf32=1", "--input=i64=1", "--output=", "--output=-").out
    assert printed == "result 1: s64[]\n6\n"


def test_random_inputs_follow_the_seed():
    first, again, other = (run("--input=2x3xf32", "--input=1", f"--seed={n}") for n in (1, 1, 2))
    assert first.status == 0
    assert first == again != other


def test_the_lowered_form_gives_the_same():
    lowered = command("torch-opt", "--torch-to-linalg-pipeline", stdin=PROGRAM).out
    assert "linalg.generic" in lowered
    flags = "--input=2x3xf32", "--input=3"
    assert run(*flags, text=lowered) == run(*flags)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--input=2x4xf32 --input=1", "<stdin>:2:18: error: input 0 of @scale cannot be"),
        ("--input=2x3xf32", "@scale takes 2 inputs"),
        ("--input=2x3xf33", "unknown dtype 'f33'"),
        ("--input=2x3xf32=1,2", "2 values cannot fill 6 elements"),
        ("--input=1xi8=200", "'200' is not a value of s8"),
        ("--input=99999999999999999999xf32", "bad input '99999999999999999999xf32'"),
        ("--input=x.npy", "did you mean '@x.npy'?"),
        ("--input=2x?xf32", "write @file.npy, a shape such as"),
        ("--input=@missing.npy", "No such file"),
        ("--input=@pair.npz", "it is not a .npy file"),
        ("--input=@objects.npy", "Object arrays cannot be loaded"),
        ("--input=@cut.npy", "bad input '@cut.npy'"),
        ("--function=scales", "did you mean 'scale'?"),
        ("--output=y.npy", "--output takes @file.npy"),
        ("--output=@kept.npy", "two results cannot both go to 'kept.npy'"),
        ("--input=2x3xf32 --input=1", "gives 2 results, but"),
        ("--input=2x3xf32 --input=1 --output=@no/y.npy", "cannot write 'no/y.npy'"),
        ("--inputs=1", "did you mean '--input'?"),
    ],
)
def test_a_mistake_gets_a_message_and_touches_no_output(flags, message, tmp_path):
    np.savez("pair.npz", a=1)
    np.save("objects.npy", np.array([None]))
    np.save("cut.npy", np.zeros(9))
    (tmp_path / "cut.npy").write_bytes((tmp_path / "cut.npy").read_bytes()[:-8])
    (tmp_path / "kept.npy").write_text("as it was")
    result = run("--output=@kept.npy", *flags.split())
    assert (result.status, result.out) == (1, "")
    assert message in result.err
    assert (tmp_path / "kept.npy").read_text() == "as it was"


def test_help_describes_the_flags():
    assert "--input=VALUE" in run("--help").out
