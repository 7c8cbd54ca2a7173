"""The line of progress, on a pseudo-terminal. A plugin makes a step last until it is seen."""

import contextlib
import os
import pty
import re
import select
import signal
import subprocess
import termios

import pytest
from support.commands import ROOT, find_program, torch_opt

VIEW = ROOT / "examples" / "dynamic_view.mlir"
ERASE = "\r\x1b[K"
PLUGIN = """
import os, sys, time
from xdsl.passes import ModulePass
from torchcli import job
from torchdialect import DiagnosticError, error
from torchpasses import Plugin

def wait():
    sys.stdin.readline()

class Slow(ModulePass):
    name = "slow"
    def apply(self, ctx, op):
        wait()

class Fail(ModulePass):
    name = "fail"
    def apply(self, ctx, op):
        raise DiagnosticError(error(op, "no good"))

def slow_read(*arguments, read=job.read_valid):
    wait()
    return read(*arguments)

def slow_chunks(*arguments, to_chunks=job.to_chunks, **named):
    wait()
    yield from to_chunks(*arguments, **named)

if os.environ.get("SLOW_FILES"):
    job.read_valid, job.to_chunks = slow_read, slow_chunks
plugin = Plugin(passes=[Slow, Fail])
"""


class Terminal:
    def __init__(self, folder):
        self.folder, self.shown = folder, ""
        self.screen, self.device = pty.openpty()
        (folder / "slow.py").write_text(PLUGIN)

    def start(self, *flags, stderr=None, **variables):
        self.process = subprocess.Popen(
            [find_program("torch-opt"), "--load-plugin=slow.py", VIEW, *flags],
            stdin=subprocess.PIPE,
            stdout=self.device,
            stderr=stderr or self.device,
            cwd=self.folder,
            env=os.environ | {"TERM": "xterm"} | variables,
        )
        os.close(self.device)

    def read(self, seconds=60):
        if select.select([self.screen], [], [], seconds)[0]:
            with contextlib.suppress(OSError):  # On Linux, that is how a terminal ends.
                self.shown += (more := os.read(self.screen, 4096).decode())
                return more
        return ""

    def wait_for(self, pattern):
        for _ in range(300):
            if re.search(pattern, self.shown):
                return
            assert self.read(), self.shown
        pytest.fail(self.shown)

    def go_on(self):
        os.write(self.process.stdin.fileno(), b"\n")

    def finish(self):
        """What stays on the screen."""
        self.process.stdin.close()
        while self.read():
            pass
        self.process.wait()
        return "\n".join(line.rpartition(ERASE)[2] for line in self.shown.split("\r\n"))


@pytest.fixture
def terminal(tmp_path):
    yield (terminal := Terminal(tmp_path))
    terminal.process.kill()
    os.close(terminal.screen)


def test_each_step_is_shown_and_none_stays(terminal):
    terminal.start("--slow", "-o", "out.mlir", SLOW_FILES="1")
    for step in ("reading dynamic_view.mlir", "running slow", "writing out.mlir: 0 MB"):
        terminal.wait_for(rf"\[\d+ s\] {step}")
        terminal.go_on()
    assert terminal.finish() == ""
    assert "[0 s]" not in terminal.shown
    assert (terminal.folder / "out.mlir").read_text() == torch_opt(VIEW.read_text())


def test_the_line_fits_the_terminal_and_gives_way_to_the_output(terminal):
    termios.tcsetwinsize(terminal.device, (24, 16))
    terminal.start("--slow")
    terminal.wait_for("runn")
    assert terminal.finish() == torch_opt(VIEW.read_text())
    assert "running slow" not in terminal.shown


def test_a_diagnostic_starts_on_a_clean_line(terminal):
    terminal.start("--slow", "--fail", "--color=false")
    terminal.wait_for("running slow")
    left = terminal.finish()
    assert "error: no good" in left
    assert " s] " not in left


def test_an_interrupt_erases_the_line(terminal):
    terminal.start("--slow")
    terminal.wait_for("running slow")
    terminal.process.terminate()
    terminal.process.wait()
    assert terminal.finish() == ""
    assert terminal.process.returncode == -signal.SIGTERM


@pytest.mark.parametrize("where", [{"stderr": subprocess.PIPE}, {"TERM": "dumb"}], ids=str)
def test_only_a_terminal_that_can_erase_gets_it(terminal, where):
    terminal.start("--slow", "-o", "out.mlir", **where)
    terminal.read(seconds=2)
    terminal.finish()
    assert (terminal.process.returncode, terminal.shown) == (0, "")
    assert not terminal.process.stderr or terminal.process.stderr.read() == b""
