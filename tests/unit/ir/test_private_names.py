"""A new version of xDSL may change its private names, so one module holds our uses of them."""

import ast

from support.commands import ROOT
from xdsl.ir import Block, Operation, OpResult, Use
from xdsl.parser import Parser
from xdsl.printer import Printer

PRIVATE = {
    name
    for cls in (Block, Operation, OpResult, Use, Parser, Printer)
    for name in (*dir(cls), *getattr(cls, "__dataclass_fields__", ()))
    if name.startswith("_") and not name.startswith("__")
}


def reaches_in(node):
    """Whether this is `x._name`. Our subclasses of the parser and the printer may use their own."""
    if not isinstance(node, ast.Attribute) or node.attr not in PRIVATE:
        return False
    return ast.unparse(node.value) not in ("self", "super()")


def test_only_one_module_reaches_into_xdsl():
    paths = [*ROOT.glob("torchdialect/ir/**/*.py"), *ROOT.glob("torchdialect/syntax/*.py")]
    trees = {path.name: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    assert [name for name, tree in trees.items() if any(map(reaches_in, ast.walk(tree)))] == [
        "raw.py"
    ]
