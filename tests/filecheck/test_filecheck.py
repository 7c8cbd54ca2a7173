"""Runs the `// RUN:` lines of every file under filecheck/ as lit does, but in this process.

`%s` is the file, `%S` its directory, `%t` a scratch path and `%%` a percent sign. A line that ends
in a backslash goes on in the next RUN line. `not` expects exit status 1.
"""

import re
import shlex

import pytest
from support.commands import ROOT, process, shell

CASES = ROOT / "tests" / "filecheck"
FILES = sorted(path.relative_to(CASES).as_posix() for path in CASES.rglob("*.mlir"))


def run_lines(text):
    lines = re.findall(r"^\s*// RUN:(.*)$", text, re.MULTILINE)
    return re.sub(r"\\\s*\n", " ", "\n".join(lines)).splitlines()


@pytest.mark.parametrize("name", FILES)
def test_file(name, tmp_path):
    path = CASES / name
    places = {"%s": path, "%S": path.parent, "%t": tmp_path / "scratch", "%%": "%"}
    lines = run_lines(path.read_text(encoding="utf-8", errors="replace"))
    assert lines, "the file has no RUN line"
    for line in lines:
        line = re.sub(r"%[sSt%]", lambda match: shlex.quote(str(places[match[0]])), line)
        result = shell(line)
        if result.status:
            pytest.fail(f"{line}\n{result.err}\n{result.out[:4000]}", pytrace=False)


def test_lit_finds_the_same_files():
    listing = process("lit", "--show-tests", CASES).out
    assert sorted(re.findall(r"torchdialect :: (.*)", listing)) == FILES


def test_lit_runs_a_file_that_uses_not():
    status, out, err = process("lit", "-v", CASES / "canonicalize" / "the-type-of-a-view-wins.mlir")
    assert status == 0 and "PASS" in out, out + err
