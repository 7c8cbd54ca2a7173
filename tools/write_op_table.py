"""Writes docs/ops.md from the op records and the lowerings. Run it after adding ops."""

from collections import defaultdict
from pathlib import Path

from torchdialect.ir import all_kinds, find_schema
from torchdialect.ir.twins import functional_twin
from torchdialect.ops import built_in_records
from torchdialect.ops.random.generator import Draw
from torchpasses.conversion.lookup import Rules

PAGE = Path(__file__).resolve().parent.parent / "docs" / "ops.md"

INTRODUCTION = """\
# Supported ops

`python tools/write_op_table.py` generates this page.

Every op of torch-mlir is read, verified and printed. Those below also have rules. Any other is left
alone by the passes and refused by the lowering, unless a [plugin](embedding.md#plugins) supplies
it. The ops of structure (constants, literals, lists, tuples, `prim.If`, `prim.Loop`, casts,
assertions and calls) are not listed.

A name stands for `torch.aten.NAME`, unless it starts with another namespace. The overloads follow
in brackets, with `default` for the one that has no suffix. A **bold** name has an overload in
PyTorch's Core ATen set. The lowering may still refuse an op, with the reason, for operands such as
a dtype that is known only at run time.
"""

EVERYTHING = "Ops that infer, run and lower"
NO_LOWERING = "Ops that infer and run, with no lowering"
SHAPE_ONLY = "Ops that only infer their shapes"
SCALARS = "Ops on scalars, sizes, lists and strings"
CORE = "Every op of PyTorch's Core ATen set runs and lowers. These do so on a condition."


def sections() -> dict[str, list[str]]:
    """The ops by what they can do."""
    found: dict[str, list[str]] = {EVERYTHING: [], NO_LOWERING: [], SHAPE_ONLY: [], SCALARS: []}
    lowering_for = Rules({})
    for kind, record in sorted(built_in_records().items()):
        schema = find_schema(kind)
        if not schema or not any("Tensor" in result.type for result in schema.returns):
            found[SCALARS].append(kind)
        elif record.in_memory or record.on_quantized or isinstance(record, Draw):
            found[EVERYTHING].append(kind)
        elif not (record.value or record.compose or record.reshapes or record.elements):
            found[SHAPE_ONLY].append(kind)
        else:
            found[EVERYTHING if lowering_for(kind, record) else NO_LOWERING].append(kind)
    return found


def core_exceptions() -> dict[str, str | None]:
    """The Core ATen ops that do not simply run and lower, each with the reason if one is known."""
    found, records = sections(), built_in_records()
    plain = {*found[EVERYTHING], *found[SCALARS]}
    reasons: dict[str, str | None] = {}
    for kind in all_kinds():
        schema = find_schema(kind)
        if not (schema and schema.is_core):
            continue
        if kind in plain and records[kind].in_memory:
            reasons[kind] = "Needs the [strides](mutation.md) of its operand to be known"
        elif (twin := functional_twin(schema)) and twin.kind in plain:
            reasons[kind] = f"[Functionalized](mutation.md) to `{twin.kind}`"
        elif kind not in plain:
            reasons[kind] = None
    return reasons


def _table(kinds: list[str]) -> list[str]:
    overloads: dict[str, list[str]] = defaultdict(list)
    core = set()
    for kind in kinds:
        namespace, name, *overload = kind.split(".", 2)
        name = name if namespace == "aten" else f"{namespace}.{name}"
        overloads[name] += overload or ["default"]
        if (schema := find_schema(kind)) and schema.is_core:
            core.add(name)
    rows: dict[str, list[str]] = defaultdict(list)
    for name in sorted(overloads, key=lambda name: name.lstrip("_").lower()):
        cell = f"**`{name}`**" if name in core else f"`{name}`"
        if overloads[name] != ["default"]:
            cell += f" ({', '.join(overloads[name])})"
        rows[name.lstrip("_")[0].upper()].append(cell)
    return ["| | Ops |", "|---|---|", *(f"| {key} | {', '.join(rows[key])} |" for key in rows)]


def page() -> str:
    lines = [INTRODUCTION]
    for title, kinds in sections().items():
        if kinds:
            lines += [f"## {title}", "", f"{len(kinds)} overloads.", "", *_table(kinds), ""]
    lines += ["## Core ATen", "", CORE, "", "| Op | Condition |", "|---|---|"]
    for kind, reason in sorted(core_exceptions().items()):
        lines.append(f"| `{kind}` | {reason or 'Has no rule'} |")
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
