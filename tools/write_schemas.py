"""Write torchdialect/ir/schemas.tsv from the installed PyTorch and torch-mlir.

PyTorch's registry gives the schemas and tags. torch-mlir's verifier gives the type constraints
of the ops that it has: we show it a wrong type in each place and read what it asks for.
With the argument `-`, the table goes to standard output. Run write_stub.py after it.
"""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from torchdialect.ir.schema import TABLE_PATH, Argument, Schema, Signature, format_row
from torchdialect.ir.structure import STRUCTURE

NAMESPACES = {"aten", "prim", "prims", "quantized", "quantized_decomposed"}
# Custom ops that stock models of other libraries call.
OTHER_SCHEMAS = [
    "transformers::grouped_mm_fallback(Tensor input, Tensor weight, Tensor offs) -> Tensor",
]
TAGS = {
    "core": "core",
    "nondeterministic_seeded": "random",
    "pointwise": "pointwise",
    "inplace_view": "inplace_view",
}

# Effects that neither a schema nor a tag shows.
OTHER_EFFECTS = re.compile(
    r"aten\.(\w*batch_norm(?!\w*(backward|no_training|no_update|functional))\w*|instance_norm"
    r"|_functional_assert\w*|_functional_sym_constrain\w*|grad|save|warn|wait)\b"
    r"|prim\.(?!(NumToTensor|Tuple(Index|Unpack)|abs|max|min|device|dtype|layout|is_\w+|shape"
    r"|data|type|unchecked_\w+|Uninitialized)\b)"
    r"|prims\.(normal|uniform)"
)

# In-place ops that may resize their first operand, although they lack the tag `inplace_view`.
OTHER_RESIZERS = re.compile(r"aten\.(\w*resize\w*|set_data|(addmm|addmv|addr|b?addbmm)_)\b")

# The verifier's words, our notation, and a type that satisfies it.
CONSTRAINTS = {
    "Any Torch tensor type": ("Tensor", "vtensor"),
    "Multi-dimensional array modeling Torch's Tensor type": ("tensor", "tensor"),
    "Optional torch tensor type": ("Tensor?", "vtensor"),
    "Optional torch non value tensor type": ("tensor?", "tensor"),
    "Any int list type (Tensor[]) of Any Torch tensor": ("Tensor[]", "list<vtensor>"),
    "Any int list type (Tensor[]) of Multi-dimensional": ("tensor[]", "list<tensor>"),
    "Any optional tensor list type (Tensor?[]) of Optional torch t": ("Tensor?[]", "list<tensor>"),
    "Any optional tensor list type (Tensor?[]) of Optional torch n": ("tensor?[]", "list<tensor>"),
    "Any Torch list Type": ("list", "list<int>"),
    "Any type that is legal to pass to a Torch kernel": ("Any", "int"),
    "Any Python numeric type": ("Scalar", "int"),
    "Torch number type": ("Scalar", "int"),
    "Optional torch scalar type": ("Scalar?", "none"),
    "Bool list type": ("bool[]", "list<bool>"),
    "Int list type": ("int[]", "list<int>"),
    "Float list type": ("float[]", "list<float>"),
    "Str list type": ("str[]", "list<str>"),
    "List of optional ints type": ("int?[]", "list<int>"),
    "Optional torch Generator type": ("Generator?", "none"),
    "Optional torch Str type": ("str?", "none"),
    "Optional torch bool type": ("bool?", "none"),
    "Optional torch device type": ("Device?", "none"),
    "Optional torch float list type": ("float[]?", "none"),
    "Optional torch float type": ("float?", "none"),
    "Optional torch int list type": ("int[]?", "none"),
    "Optional torch int type": ("int?", "none"),
    "Torch BoolType": ("bool", "bool"),
    "Torch FloatType": ("float", "float"),
    "Torch IntType": ("int", "int"),
    "Torch StringType": ("str", "str"),
    "Torch Generator": ("Generator", "Generator"),
    "Torch device": ("Device", "Device"),
    "Torch packed linear params type": ("LinearParams", "LinearParams"),
    "!torch.dict": ("dict", "dict<str, int>"),
    "!torch.tuple": ("tuple", "tuple<int>"),
}


def pytorch_schemas() -> Iterator[Schema]:
    torch = import_module("torch")
    import_module("torch.ao.quantization.fx._decomposed")
    decomposed = {str(op).removesuffix(".default") for op in torch.export.default_decompositions()}
    for native in torch._C._jit_get_all_schemas():
        namespace, name = native.name.split("::")
        if namespace not in NAMESPACES:
            continue
        schema = Schema.parse(str(native))
        try:
            packet = getattr(getattr(torch.ops, namespace), name)
            names = [tag.name for tag in getattr(packet, native.overload_name or "default").tags]
        except (AttributeError, RuntimeError):
            names = []  # Only TorchScript has the op.
        tags = {TAGS[name] for name in names if name in TAGS}
        if schema.kind in decomposed:
            tags.add("decomposes")
        if OTHER_EFFECTS.match(schema.kind):
            tags.add("effects")
        yield Schema(schema.kind, schema.arguments, schema.returns, tags | schema.tags)


def torch_mlir_ops() -> Iterator[tuple[str, list[str], Signature]]:
    """The kind, operand names and constraints of each op that has the default syntax."""
    ir, dialect = import_module("torch_mlir.ir"), import_module("torch_mlir.dialects.torch")
    with ir.Context() as context, ir.Location.unknown():
        dialect.register_dialect(context)
        for view in vars(dialect).values():
            if not (inspect.isclass(view) and issubclass(view, ir.OpView)):
                continue
            kind = view.OPERATION_NAME.removeprefix("torch.")
            if kind not in STRUCTURE:
                operands, results = (getters(view, side) for side in ("operands", "results"))
                yield kind, operands, probe(ir, kind, len(operands), len(results))


def getters(view: type, side: str) -> list[str]:
    return [
        name.removesuffix("_")
        for name, member in vars(view).items()
        if isinstance(member, property) and member.fget and side in member.fget.__code__.co_names
    ]


def probe(ir: Any, kind: str, operands: int, results: int) -> Signature:
    types = {"operand": ["index"] * operands, "result": ["index"] * results}
    found = {side: ["?"] * len(each) for side, each in types.items()}
    while match := re.search(r"(operand|result) #(\d+) must be (.*)", complaint(ir, kind, types)):
        side, index = match[1], int(match[2])
        if found[side][index] != "?":
            raise ValueError(f"{kind}: {match[0]}")
        words = next(words for words in CONSTRAINTS if match[3].startswith(words))
        found[side][index], example = CONSTRAINTS[words]
        types[side][index] = f"!torch.{example}"
    if "?" in found["operand"] + found["result"]:
        raise ValueError(f"{kind}: {complaint(ir, kind, types)}")
    return Signature(tuple(found["operand"]), tuple(found["result"]))


def complaint(ir: Any, kind: str, types: dict[str, list[str]]) -> str:
    arguments = ", ".join(f"%a{i}: {each}" for i, each in enumerate(types["operand"]))
    names = ", ".join(f"%a{i}" for i in range(len(types["operand"])))
    signature = f"({', '.join(types['operand'])}) -> ({', '.join(types['result'])})"
    try:
        ir.Module.parse(
            f'func.func @f({arguments}) {{"torch.{kind}"({names}) : {signature} return}}'
        )
    except ir.MLIRError as problem:
        return problem.error_diagnostics[0].message
    return ""


def merged(known: Schema | None, kind: str, names: list[str], signature: Signature) -> Schema:
    """PyTorch's schema, or one made from torch-mlir's op where PyTorch's is absent or differs."""
    if known and known.fits(*map(len, signature)):
        return Schema(kind, known.arguments, known.returns, known.tags, signature)
    print(f"{kind}: {'differs from' if known else 'is not in'} PyTorch", file=sys.stderr)
    by_name = {argument.name: argument for argument in known.arguments} if known else {}
    arguments = [
        by_name.get(name) or Argument(name, type.replace("tensor", "Tensor"), writes=writes)
        for index, (name, type) in enumerate(zip(names, signature.operands, strict=True))
        for writes in [index == 0 and type == "tensor"]
    ]
    returns = [Argument("", type.replace("tensor", "Tensor").rstrip("?")) for type in signature[1]]
    tags = known.tags if known else ["random"] * ("generator" in names)
    return Schema(kind, arguments, returns, tags, signature)


def with_size_tag(schema: Schema) -> Schema:
    """Adds `keeps_sizes` to an op that writes to its first operand alone and never resizes it."""
    written = [index for index, argument in enumerate(schema.arguments) if argument.writes]
    changes_view = "inplace_view" in schema.tags and schema.kind != "aten.detach_"
    resizes = changes_view or OTHER_RESIZERS.match(schema.kind)
    if written != [0] or resizes or not schema.kind.startswith("aten."):
        return schema
    tags = schema.tags | {"keeps_sizes"}
    return Schema(schema.kind, schema.arguments, schema.returns, tags, schema.signature)


def table() -> str:
    schemas = {schema.kind: schema for schema in pytorch_schemas() if schema.kind not in STRUCTURE}
    schemas |= {schema.kind: schema for schema in map(Schema.parse, OTHER_SCHEMAS)}
    for kind, names, signature in torch_mlir_ops():
        schemas[kind] = merged(schemas.get(kind), kind, names, signature)
    versions = f"torch {version('torch').partition('+')[0]}, torch-mlir {version('torch-mlir')}"
    rows = [format_row(with_size_tag(schemas[kind])) for kind in sorted(schemas)]
    return "\n".join([f"# Written by tools/write_schemas.py from {versions}.", *rows, ""])


if __name__ == "__main__":
    if sys.argv[1:] == ["-"]:
        sys.stdout.write(table())
    else:
        Path(TABLE_PATH).write_text(table(), encoding="utf-8")
