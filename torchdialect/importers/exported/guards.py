"""What tracing assumed of the inputs' sizes. A guard is Python source: it is parsed, never run."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Sequence
from functools import reduce

from xdsl.ir import SSAValue

from torchdialect import ir
from torchdialect.importers.exported.blocks import BlockWriter, Written
from torchdialect.importers.exported.graphs import Given, GraphValue
from torchdialect.importers.exported.scalars import python_call, size_value
from torchdialect.importers.exported.sizes import SizeTree

_MAX_TEXT = 1 << 12
_TESTS: dict[type, str] = {
    **{ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"},
    **{ast.And: "and_", ast.Or: "or_"},
}
_OPERATORS: dict[type, str] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Pow: "pow"},
    **{ast.FloorDiv: "floordiv", ast.Mod: "mod"},
}
_TO_INT = {
    "int": "sym_int",
    "sym_int": "sym_int",
    "trunc": "trunc",
    "floor": "floor",
    "ceil": "ceil",
}
_SAME_TYPE = {"max": "sym_max", "min": "sym_min", "abs": "abs"}
# The layout of an argument is always row-major here, so guards on it say nothing.
_LAYOUT = re.compile(r"\.(stride|storage_offset)\(\)")


class Guards:
    """`inputs` are the caller's, flattened, with the constants among them."""

    def __init__(self, b: BlockWriter, inputs: Sequence[Given]) -> None:
        self._b, self._inputs = b, inputs
        self._named = {x.name: x for x in inputs if isinstance(x, GraphValue)}

    def enforce(self, code: str, warn: Callable[[str], None]) -> None:
        if _LAYOUT.search(code):
            return
        shown = re.sub(r"\bL\['(\w+)'\]", r"\1", code)
        try:
            if len(code) > _MAX_TEXT:
                raise ValueError("it is too long")
            test = ast.parse(code, mode="eval").body
            if not self._needs_no_check(test):
                self._b.require(self._value(test), f"the model was traced for {shown}")
        except (ValueError, SyntaxError, LookupError, RecursionError) as cause:
            warn(f"no run will check that {shown:.200}, which tracing assumed: {cause}")

    def _needs_no_check(self, test: ast.expr) -> bool:
        """The bindings check sizes that share a symbol, and a size may always be 0 or 1."""
        match test:
            case ast.Compare(left, [ast.Eq()], [right]):
                size = self._size(left)
                return size is not None and size == self._size(right)
            case (
                ast.Compare(_, [ast.NotEq() | ast.Gt()], [ast.Constant(0 | 1)])
                | ast.Compare(_, [ast.GtE()], [ast.Constant(0 | 1 | 2)])
                | ast.Compare(ast.Constant(0 | 1), [ast.NotEq() | ast.Lt()])
                | ast.Compare(ast.Constant(0 | 1 | 2), [ast.LtE()])
            ):
                return self._only_grows(test.left) and self._only_grows(test.comparators[0])
        return False

    def _only_grows(self, size: ast.expr) -> bool:
        """Not so `n - 8` or `n % 2`, which the model itself has compared with 0 or 1."""
        return not any(isinstance(each, ast.Sub | ast.USub | ast.Mod) for each in ast.walk(size))

    def _value(self, node: ast.expr) -> SSAValue:
        b = self._b
        if (size := self._size(node)) is not None:
            return size_value(b, size)
        match node:
            case ast.Constant(int() | float() as number) if abs(number) < 2**63:
                return b.value(number)
            case ast.Compare(left, tests, rest):
                sides = [self._value(each) for each in (left, *rest)]
                links = zip(tests, sides, sides[1:], strict=False)
                return self._joined("and_", [self._test(_TESTS[type(t)], *xs) for t, *xs in links])
            case ast.BoolOp(join, parts):
                return self._joined(_TESTS[type(join)], [self._value(each) for each in parts])
            case ast.UnaryOp(ast.Not(), operand):
                return self._test("sym_not", self._value(operand))
            case ast.UnaryOp(ast.USub(), operand):
                return self._arithmetic("neg", [operand])
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return self._arithmetic(_OPERATORS[type(operator)], [left, right])
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [x]) if name in _TO_INT:
                return python_call(b, _TO_INT[name], [b.value(self._value(x), ir.FLOAT)], ir.INT)
            case ast.Call(ast.Name("float") | ast.Attribute(attr="sym_float"), [x]):
                return b.value(self._value(x), ir.FLOAT)
            case ast.Call(ast.Name(name), [first, *others]) if name in _SAME_TYPE:
                if len(others) > 1:
                    others = [ast.Call(ast.Name(name), others, [])]
                return self._arithmetic(_SAME_TYPE[name], [first, *others])
        raise ValueError(f"cannot work out {ast.unparse(node):.80}")

    def _test(self, name: str, *operands: SSAValue) -> SSAValue:
        return python_call(self._b, name, operands, ir.BOOL)

    def _joined(self, name: str, parts: list[SSAValue]) -> SSAValue:
        return reduce(lambda x, y: self._test(name, x, y), parts)

    def _arithmetic(self, name: str, nodes: list[ast.expr]) -> SSAValue:
        values = [self._value(each) for each in nodes]
        is_float = name == "truediv" or any(each.type is ir.FLOAT for each in values)
        operands: list[Written] = [*values]
        if isinstance(last := nodes[-1], ast.Constant) and isinstance(last.value, int):
            operands[-1] = last.value  # A power is written out as products.
        return python_call(self._b, name, operands, ir.FLOAT if is_float else ir.INT)

    def _size(self, node: ast.expr) -> SizeTree | None:
        """That of `L['x'].size()[0]`, or of an int `L['n']`."""
        match node:
            case ast.Subscript(ast.Call(ast.Attribute(x, "size")), ast.Constant(int(dim))):
                return self._input(x).sizes[dim]
            case ast.Subscript() | ast.Attribute():
                (size,) = self._input(node).sizes
                return size
        return None

    def _input(self, source: ast.expr) -> GraphValue:
        """An input is named after the keys that lead to it, or is given by its position."""
        keys: list[object] = []
        node = source
        while isinstance(node, ast.Subscript | ast.Attribute):
            keys.insert(
                0, node.attr if isinstance(node, ast.Attribute) else ast.literal_eval(node.slice)
            )
            node = node.value
        found: Given = None
        match keys:
            case ["flat_args", int(position)]:
                found = self._inputs[position]
            case [_, *rest]:  # One of `**kwargs` goes by its key alone.
                names = [re.sub(r"\W", "_", "_".join(map(str, x))).lower() for x in (keys, rest)]
                found = self._named.get(names[0]) or self._named.get(names[1])
        if not isinstance(found, GraphValue):
            raise ValueError(f"{ast.unparse(source):.80} is no input")
        return found
