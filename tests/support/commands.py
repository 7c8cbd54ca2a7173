"""What the tests share: the commands run in this process, a small shell, and the oracles."""

import contextlib
import importlib
import io
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
ROUNDS = int(os.environ.get("TORCHDIALECT_ROUNDS", "1"))
"""Multiplies the number of generated cases, for a long run."""


class Result(NamedTuple):
    status: int
    out: str
    err: str


def find_program(name):
    """The path of a program, looking first beside the running Python."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    return sys.executable if name == "python" else shutil.which(name, path=path)


def oracle_tool(name):
    """The path of a program of the `oracles` extra. Skips the test without it."""
    return find_program(name) or pytest.skip(f"{name} is not installed")


def _torch_opt(arguments):
    # Every test also checks that each pass leaves valid IR, and shows where a pass crashed.
    strict = ["--verify-each", "--mlir-print-stacktrace-on-diagnostic"]
    return importlib.import_module("torchcli.opt").run([*strict, *arguments])


def _torch_run(arguments):
    return importlib.import_module("torchcli.run").run(arguments)


def _filecheck(arguments):
    from filecheck.matcher import Matcher
    from filecheck.options import parse_argv_options

    return Matcher.from_opts(parse_argv_options(["filecheck", *arguments])).run()


# Starting Python and xDSL takes half a second, far longer than most tests.
_IN_PROCESS = {"torch-opt": _torch_opt, "torch-run": _torch_run, "filecheck": _filecheck}


def _stream(data=b""):
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8", newline="", write_through=True)


def command(*words, stdin="", merge=False):
    """Runs one command. `merge` sends its standard error to its standard output."""
    name, *arguments = map(str, words)
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    if name not in _IN_PROCESS:
        return process(name, *arguments, stdin=data, merge=merge)
    out, err = _stream(), _stream()
    with (
        pytest.MonkeyPatch.context() as patch,
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(out if merge else err),
    ):
        patch.setattr(sys, "stdin", _stream(data))
        status = _IN_PROCESS[name](arguments)
    return Result(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def process(name, *arguments, stdin=b"", merge=False):
    """Runs a command as a process of its own."""
    done = subprocess.run(
        [oracle_tool(name), *map(str, arguments)],
        input=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if merge else subprocess.PIPE,
        timeout=300,
    )
    return Result(done.returncode, done.stdout.decode(), (done.stderr or b"").decode())


def torch_opt(text, *flags):
    """What `torch-opt` prints for `text`. It must succeed."""
    result = command("torch-opt", *flags, stdin=text)
    assert result.status == 0, result.err
    return result.out


def torch_mlir(text, *flags):
    """The outcome of `torch-mlir-opt` on `text`."""
    return process("torch-mlir-opt", "--allow-unregistered-dialect", *flags, stdin=text.encode())


def _stage(words, stdin):
    """One command of a pipe, with `not`, `<`, `>`, `2>` and `2>&1`."""
    negated, merge, files, plain = words[0] == "not", "2>&1" in words, {}, []
    rest = iter(word for word in words[negated:] if word != "2>&1")
    for word in rest:
        if word in ("<", ">", "2>"):
            files[word] = Path(next(rest))
        elif word in (">/dev/null", "2>/dev/null"):
            files[word.removesuffix("/dev/null")] = Path(os.devnull)
        else:
            plain.append(word)
    if "<" in files:
        stdin = files["<"].read_bytes()
    status, out, err = command(*plain, stdin=stdin, merge=merge)
    if ">" in files:
        files[">"].write_text(out, encoding="utf-8")
    if "2>" in files:
        files["2>"].write_text(err, encoding="utf-8")
    # Only a clean refusal counts as the expected failure; a crash has another status.
    status = int(status != 1) if negated else status
    return Result(status, "" if ">" in files else out, "" if "2>" in files else err)


def _split(words, separator):
    parts = [[]]
    for word in words:
        if word == separator:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def shell(line):
    """Runs a command line with pipes and `&&`, up to the first command that fails."""
    out, err = "", ""
    for pipe in _split(shlex.split(line), "&&"):
        piped = ""
        for words in _split(pipe, "|"):
            status, piped, messages = _stage(words, piped)
            err += messages
            if status:
                return Result(status, out + piped, err)
        out += piped
    return Result(0, out, err)
