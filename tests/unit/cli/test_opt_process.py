"""`torch-opt` as a process: its files, pipes, signals and start-up."""

import os
import pty
import re
import resource
import signal
import stat
import subprocess
import sys

import pytest
from support.commands import ROOT, command, find_program, torch_opt

from benchmarks.generated import weights

VIEW = ROOT / "examples" / "view.mlir"
LONG = "".join(f"func.func private @function_number_{i}()\n" for i in range(3000))


def start(*flags, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    return subprocess.Popen([find_program("torch-opt"), *map(str, flags)], **options)


@pytest.fixture
def target(tmp_path):
    path = tmp_path / "out" / "model.mlir"
    path.parent.mkdir()
    path.write_text("precious")
    return path


def is_untouched(target):
    return target.read_text() == "precious" and list(target.parent.iterdir()) == [target]


def test_bad_input_leaves_the_output_alone(target):
    assert command("torch-opt", "-o", target, stdin="?").status == 1
    assert command("torch-opt", "-o", target, "--split-input-file", stdin="// -----\n?").status == 1
    assert is_untouched(target)


def test_the_output_may_be_the_input_and_keeps_its_mode_and_link(target):
    target.write_text(VIEW.read_text())
    target.chmod(0o640)
    link = target.with_name("link.mlir")
    link.symlink_to(target)
    assert command("torch-opt", link, "--canonicalize", "-o", link).status == 0
    assert target.read_text() == torch_opt(VIEW.read_text(), "--canonicalize")
    assert link.is_symlink()
    assert stat.S_IMODE(target.stat().st_mode) == 0o640


def test_a_large_file_may_be_rewritten_in_place(target):
    target.write_text(text := "".join(weights(megabytes=6, as_resources=True)))
    assert command("torch-opt", target, "-o", target).status == 0
    assert re.findall('"0x.*"', target.read_text()) == re.findall('"0x.*"', text)


def test_a_named_pipe_is_written_not_replaced(tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    reader = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
    assert command("torch-opt", VIEW, "-o", fifo).status == 0
    assert os.read(reader, 1 << 16).decode() == torch_opt(VIEW.read_text())
    os.close(reader)


def test_a_full_disk_leaves_the_output_alone(target):
    def shrink_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    # Python itself would write its bytecode caches cut short.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    process = start("-o", target, stdin=subprocess.PIPE, preexec_fn=shrink_disk, env=environment)
    assert process.communicate(LONG)[1].startswith(f"torch-opt: error: cannot write '{target}'")
    assert process.returncode == 1
    assert is_untouched(target)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_standard_output_is_an_error():
    with open("/dev/full", "w") as full:
        process = start(VIEW, stdout=full)
    message = "torch-opt: error: cannot write '<stdout>': No space left on device\n"
    assert (process.communicate()[1], process.returncode) == (message, 1)


def test_a_closed_pipe_ends_quietly():
    process = start(stdin=subprocess.PIPE)
    process.stdout.close()
    assert (process.communicate(LONG)[1], process.returncode) == ("", 141)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_quietly(target, tmp_path, number):
    os.mkfifo(fifo := tmp_path / "fifo")
    # A test run in the background would hand down an ignored SIGINT.
    process = start(fifo, "-o", target, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    with open(fifo, "w"):  # Returns once the command is reading.
        process.send_signal(number)
    assert (process.communicate(), process.returncode) == (("", ""), -number)
    assert is_untouched(target)


def test_an_interrupt_while_writing_leaves_no_draft(target):
    from torchcli.files import write_files

    def pieces():
        yield "half"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_files({str(target.with_name("first")): ["whole"], str(target): pieces()})
    assert is_untouched(target)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour(no_color, coloured):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    start("--no-such-flag", stderr=theirs, env=environment).communicate()
    shown = os.read(ours, 1000)
    os.close(ours)
    os.close(theirs)
    assert (b"error:" in shown, b"\x1b[" in shown) == (True, coloured)


def test_the_main_job_loads_nothing_heavy():
    environment = {**os.environ, "PYTHONVERBOSE": "1"}
    out, err = start(VIEW, "--canonicalize", "--cse", env=environment).communicate()
    assert "torch.aten.view" in out
    assert "import 'xdsl.ir'" in err
    for heavy in ("numpy", "lark", "xdsl.dialects.arith", "importlib.metadata", "argparse"):
        assert f"import '{heavy}'" not in err


def test_what_start_up_defers_still_works_for_a_plugin(tmp_path):
    (plugin := tmp_path / "plugin.py").write_text(
        "import importlib.resources, torchpasses\n"
        "assert importlib.resources.files('torchdialect').joinpath('py.typed').is_file()\n"
        "assert repr(torchpasses.SimplifyShapes(False)) == 'SimplifyShapes(symbolic=False)'\n"
        "plugin = torchpasses.Plugin()\n"
    )
    command = [find_program("torch-opt"), f"--load-plugin={plugin}"]
    done = subprocess.run(command, input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
