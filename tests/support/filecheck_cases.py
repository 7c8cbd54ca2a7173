"""The functions of the FileCheck files one by one, for what CHECK lines cannot say of them."""

import re

from support.commands import ROOT

CASES = ROOT / "tests" / "filecheck"

_SHARED = re.compile(r"^(?:!\w+ = .*|func\.func private .*[^{\n])$", re.MULTILINE)
_FUNCTION = re.compile(r"^func\.func (private )?@(\w+)[^\n]*\{$.*?^}$", re.MULTILINE | re.DOTALL)


def functions_of(path):
    """Each public function by name, with the file's aliases and declarations, and its callees."""
    text = path.read_text(encoding="utf-8")
    shared, functions = _SHARED.findall(text), list(_FUNCTION.finditer(text))
    bodies = {match[2]: match[0] for match in functions}

    def with_callees(name):
        callees = [each for each in re.findall(r"call @(\w+)", bodies[name]) if each in bodies]
        return "\n".join([*shared, *(bodies[each] for each in dict.fromkeys([*callees, name]))])

    return {match[2]: with_callees(match[2]) for match in functions if not match[1]}


def canonicalize_cases():
    """The functions that `--canonicalize` takes without a word, by "file/function"."""
    return {
        f"{path.stem}/{name}": text
        for path in sorted(CASES.glob("canonicalize/*.mlir"))
        if "--verify-diagnostics" not in path.read_text(encoding="utf-8")
        for name, text in functions_of(path).items()
    }
