"""Reading, verifying and printing, against torch-mlir itself."""

import random
import re
from pathlib import Path

import pytest
from support.commands import ROOT, process, torch_mlir
from support.syntax_samples import MODEL, STRUCTURAL_OPS, function, reprint

from torchdialect.diagnostics import DiagnosticError
from torchdialect.ir.constraints import accepts
from torchdialect.ir.schema import TABLE_PATH, find_schema, torch_mlir_kinds
from torchdialect.syntax import parse

pytestmark = pytest.mark.oracle

TYPES = [
    f"!torch.{name}"
    for name in (
        *("int", "float", "bool", "number", "str", "none", "any", "Device", "Generator"),
        *("LinearParams", "vtensor", "tensor", "vtensor<[2],f32>", "vtensor<[?],unk>"),
        *(f"list<{each}>" for each in ("int", "float", "bool", "str", "vtensor", "tensor", "any")),
        *("optional<int>", "list<optional<vtensor>>", "list<vtensor<[?],unk>>"),
        *("union<int, float>", "tuple<number>", "dict<str, int>"),
    )
]
_DECLARATION = parse(f"func.func private @f({', '.join(TYPES)})").body.block.first_op
PARSED_TYPES = _DECLARATION.function_type.inputs.data


def assert_same_on_each(texts, lenient=lambda text: False):
    """Both print the same, or both refuse. Gives how many were printed."""
    outputs = torch_mlir("// -----\n".join(texts), "--split-input-file").out.split("// -----\n")
    for text, theirs in zip(texts, outputs, strict=True):
        try:
            ours = reprint(text)
        except DiagnosticError:
            ours = ""
        assert ours == theirs or (not theirs and lenient(text)), text
    return sum(map(bool, outputs))


def call(kind, operands, results):
    names = [f"%a{i}" for i in range(len(operands))]
    signature = f"({', '.join(operands)}) -> ({', '.join(results)})"
    arguments = ", ".join(map(": ".join, zip(names, operands, strict=True)))
    return function(f'"torch.{kind}"({", ".join(names)}) : {signature}', arguments)


def fitting(constraints):
    return [next(str(t) for t in PARSED_TYPES if accepts(each, t)) for each in constraints]


# torch-mlir cannot read its own custom form of an op with an empty list of types.
@pytest.mark.parametrize(
    "text", [MODEL, reprint(STRUCTURAL_OPS, generic=True)], ids=["model", "structural"]
)
@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ([], {}),
        (["--mlir-print-op-generic"], {"generic": True}),
        (["--mlir-print-debuginfo"], {"debuginfo": True}),
        (["--mlir-elide-elementsattrs-if-larger=1"], {"elide_elements": 1}),
        (["--mlir-elide-resource-strings-if-larger=19"], {"elide_resources": 19}),
        (["--mlir-elide-resource-strings-if-larger=20"], {"elide_resources": 20}),
    ],
)
def test_printer_options(text, flags, options):
    assert reprint(text, **options).replace("<input>", "<stdin>") == torch_mlir(text, *flags).out


def test_every_op_in_the_table():
    texts = [call(kind, *map(fitting, find_schema(kind).signature)) for kind in torch_mlir_kinds()]
    assert assert_same_on_each(texts) == len(texts) > 700


def test_every_constraint_on_every_type():
    places = {}
    for kind in torch_mlir_kinds():
        for index, constraint in enumerate(find_schema(kind).signature.operands):
            places.setdefault(constraint, (kind, index))
    texts = []
    for kind, index in places.values():
        operands, results = map(fitting, find_schema(kind).signature)
        texts += [
            call(kind, [*operands[:index], t, *operands[index + 1 :]], results) for t in TYPES
        ]

    def lenient(text):
        """PyTorch's Scalar may be a bool, and the importer leaves in-place ops on value tensors."""
        return "!torch.bool" in text or ("vtensor" in text and re.search(r'aten\.\w+_[."]', text))

    assert 0 < assert_same_on_each(texts, lenient) < len(texts)


@pytest.mark.parametrize("kind", ["derefine", "prim.ListConstruct", "tensor_static_info_cast"])
def test_subtypes(kind):
    texts = [call(kind, [a], [b]) for a in TYPES for b in TYPES]
    assert 0 < assert_same_on_each(texts) < len(texts)


def assert_same_attributes(values):
    text = "".join(f'"test.op"() {{a = {value}}} : () -> ()\n' for value in values)
    assert reprint(text).splitlines() == torch_mlir(text).out.splitlines()


@pytest.mark.parametrize(
    ("type", "bits"), [("f64", 64), ("f32", 32), ("f16", 16), ("bf16", 16), ("f8E4M3FN", 8)]
)
def test_floats(type, bits):
    rng = random.Random(bits)
    patterns = [f"0x{rng.getrandbits(bits):X}" for _ in range(200)]
    decimals = [
        f"{round(rng.random(), rng.randint(1, 9)) * 10 ** rng.randint(-5, 2):e}" for _ in range(200)
    ]
    assert_same_attributes(f"dense<{each}> : tensor<{type}>" for each in patterns + decimals)


def test_affine_expressions():
    rng = random.Random(0)

    def expression(depth):
        if not depth or rng.random() < 0.2:
            return rng.choice(["s0", "s1", "s2", "d0", "d1", "0", "1", "6"])
        operator = rng.choice(["+", "+", "-", "*", "*", "floordiv", "ceildiv", "mod"])
        factor = rng.choice(["2", "3", "4", "-2", "s0", "(s1 + 1)"])
        right = expression(depth - 1) if operator in "+-" else factor
        return f"({expression(depth - 1)} {operator} {right})"

    assert_same_attributes(
        f"affine_map<(d0, d1)[s0, s1, s2] -> ({expression(4)})>" for _ in range(600)
    )


def test_the_schema_table_is_what_its_script_writes():
    pytest.importorskip("torch")
    pytest.importorskip("torch_mlir")
    done = process("python", ROOT / "tools/write_schemas.py", "-")
    assert done.out.splitlines() == Path(TABLE_PATH).read_text().splitlines()
