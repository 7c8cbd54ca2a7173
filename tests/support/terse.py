"""One-line programs for tests of rewrites, and one-line summaries of what is left of them.

A program is its arguments and then its ops, separated by `;`. It returns the results of the last:

    x:f32[?,3] n:int; m = mul.int n 2 -> int; view x [m,-1] -> f32[?,?]

`f32[2]` is a value tensor, `&f32[2]` a mutable one, `f32*` has no rank, and `f32[2]=[1.0,2.0]` is a
literal. Any other type is written as after `!torch.`, and an op as after `torch.aten.`.
"""

import re

from torchdialect import ir

_TENSOR = re.compile(r"(&?)(\w+)(\[.*\]|\*)")
_LITERAL = re.compile(r"(\w+)\[(.*?)\]=(.*)")
_NOT_ATEN = ("prim", "derefine", "tensor_static", "copy.to_", "runtime.")


def _type(text):
    if match := _TENSOR.fullmatch(text):
        return f"!torch.{'tensor' if match[1] else 'vtensor'}<{match[3]},{match[2]}>"
    return f"!torch.{text}"


class _Function:
    def __init__(self, arguments):
        self.types = {name: _type(type) for name, type in (x.split(":") for x in arguments.split())}
        self.header = ", ".join(f"%{name}: {type}" for name, type in self.types.items())
        self.lines = []

    def define(self, type, text):
        name = f"c{len(self.types)}"
        self.types[name] = type
        self.lines.append(f"%{name} = {text}")
        return name

    def listed(self, names):
        return ", ".join(f"%{name}" for name in names), ", ".join(map(self.types.get, names))

    def value(self, text):
        if text in self.types:
            return text
        if text.startswith("["):
            items = [self.value(item) for item in text[1:-1].split(",") if item]
            first = self.types[items[0]] if items else "!torch.int"
            type = f"!torch.list<{first.removeprefix('!torch.').partition('<')[0]}>"
            names, types = self.listed(items)
            return self.define(type, f"torch.prim.ListConstruct {names} : ({types}) -> {type}")
        if match := _LITERAL.fullmatch(text):
            dtype, sizes, elements = match.groups()
            type, builtin = (
                _type(f"{dtype}[{sizes}]"),
                "x".join([*re.findall(r"\d+", sizes), dtype]),
            )
            return self.define(
                type, f"torch.vtensor.literal(dense<{elements}> : tensor<{builtin}>) : {type}"
            )
        if text == "none":
            return self.define("!torch.none", "torch.constant.none")
        kinds = {"bool": "true|false", "str": '".*"', "int": r"-?\d+", "float": ".*"}
        kind = next(kind for kind, form in kinds.items() if re.fullmatch(form, text))
        return self.define(_type(kind), f"torch.constant.{kind} {text}")

    def op(self, text):
        """Gives the names of its results: `r`, `r1`, ... unless it starts with `name =`."""
        name, call, results = re.fullmatch(r"(?:(\w+) = )?(.*?)(?: -> (.*))?", text).groups()
        kind, *operands = call.split()
        kind = kind if kind.startswith(_NOT_ATEN) else f"aten.{kind}"
        names, types = self.listed([self.value(operand) for operand in operands])
        made = {f"{name or 'r'}{i or ''}": _type(t) for i, t in enumerate((results or "").split())}
        self.types |= made
        left, result_types = self.listed(list(made))
        self.lines.append(
            f'{left}{" = " * bool(made)}"torch.{kind}"({names}) : ({types}) -> ({result_types})'
        )
        return list(made)


def program(text):
    """The MLIR of a one-line program."""
    arguments, *ops = (part.strip() for part in text.split(";"))
    function = _Function(arguments)
    names, types = function.listed([function.op(op) for op in ops][-1])
    body = "\n".join([*function.lines, f"return {names} : {types}" if names else "return"])
    return f"func.func @main({function.header}) -> ({types}) {{\n{body}\n}}\n"


def summary(module, text):
    """The ops with effects and the returned values as expressions, named as in program `text`."""
    names = [argument.split(":")[0] for argument in text.split(";")[0].split()]
    (function,) = module.ops

    def written(value):
        op = value.owner
        if op is function.body.block:
            return names[value.index]
        if literal := ir.literal_of(op):
            sizes, items = ",".join(map(str, literal.sizes)), list(literal.scalars())
            return f"{literal.dtype.mlir}[{sizes}]={items[0] if len(items) == 1 else items}"
        if op.kind.startswith("constant."):
            return repr(ir.constant_value(op))
        return call(op)

    def call(op):
        operands = ", ".join(map(written, op.operands))
        if op.kind == "prim.ListConstruct":
            return f"[{operands}]"
        return f"{op.kind.removeprefix('aten.')}({operands})"

    *body, end = function.body.block.ops
    effects = [call(op) for op in body if ir.has_effects(op)]
    return "; ".join([*effects, *map(written, end.operands)])
