"""The functions of the FileCheck files one by one, for what CHECK lines cannot say of them."""

import re

from support.commands import ROOT

CASES = ROOT / "tests" / "filecheck"

_SHARED = re.compile(r"^(?:!\w+ = .*|func\.func private .*[^{\n])$", re.MULTILINE)
_FUNCTION = re.compile(r"^func\.func @(\w+).*?^}$", re.MULTILINE | re.DOTALL)


def functions_of(path):
    """Each public function by name, as a text that has the file's aliases and declarations."""
    text = path.read_text(encoding="utf-8")
    shared = _SHARED.findall(text)
    return {match[1]: "\n".join([*shared, match[0]]) for match in _FUNCTION.finditer(text)}


def canonicalize_cases():
    """The functions that `--canonicalize` takes without a word, by "file/function"."""
    return {
        f"{path.stem}/{name}": text
        for path in sorted(CASES.glob("canonicalize/*.mlir"))
        if "--verify-diagnostics" not in path.read_text(encoding="utf-8")
        for name, text in functions_of(path).items()
    }
