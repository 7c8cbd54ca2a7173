"""Runs the `// RUN:` lines of every file under filecheck/, as LLVM's lit would.

`%s` is the file, `%S` its directory and `%t` a scratch path. A line that ends in a backslash
goes on in the next RUN line. `not` expects exit status 1.
"""

import re
import shlex

import pytest
from support.commands import ROOT, shell

CASES = ROOT / "tests" / "filecheck"


def run_lines(text):
    lines = re.findall(r"^\s*// RUN:(.*)$", text, re.MULTILINE)
    return re.sub(r"\\\s*\n", " ", "\n".join(lines)).splitlines()


@pytest.mark.parametrize(
    "path", sorted(CASES.rglob("*.mlir")), ids=lambda path: path.relative_to(CASES).as_posix()
)
def test_file(path, tmp_path):
    places = {"%s": path, "%S": path.parent, "%t": tmp_path / "scratch"}
    lines = run_lines(path.read_text(encoding="utf-8", errors="replace"))
    assert lines, "the file has no RUN line"
    for line in lines:
        # `--explain-shape=%t` names a value, and `%sizes` is not `%s`.
        line = re.sub(r"(?<!shape=)%[sSt]\b", lambda m: shlex.quote(str(places[m[0]])), line)
        result = shell(line)
        if result.status:
            pytest.fail(f"{line}\n{result.err}\n{result.out[:4000]}", pytrace=False)
