"""What the inputs and outputs of a program's graph stand for."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from torchdialect.importers.exported.encoding import Json, typed, variant

_WEIGHT_NAMES = {
    "parameter": "parameter_name",
    "buffer": "buffer_name",
    "tensor_constant": "tensor_constant_name",
}
_TARGET_NAMES = {
    "buffer_mutation": "buffer_name",
    "parameter_mutation": "parameter_name",
    "user_input_mutation": "user_input_name",
}
_GRADIENT_NAMES = {
    "gradient_to_parameter": "parameter_name",
    "gradient_to_user_input": "user_input_name",
}


def weight_name(input_spec: Json) -> str | None:
    """The name in the model of a parameter, a buffer or a constant."""
    return _name_in(input_spec, _WEIGHT_NAMES)


def target_name(output_spec: Json) -> str | None:
    """The input or the weight of which an output is the new value."""
    return _name_in(output_spec, _TARGET_NAMES)


def result_names(module: Json) -> dict[int, str | None]:
    """For each output that a caller gets, by its position, the name that the model gives it."""
    specs = module["signature"]["output_specs"]
    own = [
        at for at, spec in enumerate(specs) if variant(spec)[0] in ("user_output", "loss_output")
    ]
    names: dict[int, str | None] = dict.fromkeys(own)
    with suppress(LookupError, TypeError, ValueError):  # A registered class may write anything.
        tree = json.loads(module["module_call_graph"][0]["signature"]["out_spec"])[1]
        paths = list(_paths(tree, module["treespec_namedtuple_fields"], ()))
        names = dict(zip(own, map(_joined, paths), strict=True))
    for at, spec in enumerate(specs):
        if (of := _name_in(spec, _GRADIENT_NAMES)) is not None:
            names[at] = f"{of}.grad"
    return dict(sorted(names.items()))


def _name_in(spec: Json, fields: dict[str, str]) -> str | None:
    tag, held = variant(spec)
    return typed(str, held[fields[tag]]) if tag in fields else None


def _paths(tree: Json, tuples: Json, path: Sequence[int | str]) -> Iterator[Sequence[int | str]]:
    """The keys that lead to each leaf of a pytree."""
    if tree["type"] is None:
        yield path
        return
    children, context = tree["children_spec"], tree["context"]
    if tree["type"] == "collections.namedtuple":
        keys = tuples[context]["field_names"]
    else:
        keys = json.loads(context) if isinstance(context, str) else None
    if isinstance(keys, list) and keys and isinstance(keys[0], list):  # A dataclass's fields.
        keys = keys[0]
    if not isinstance(keys, list) or len(keys) != len(children):
        keys = range(len(children))
    for key, child in zip(keys, children, strict=True):
        yield from _paths(child, tuples, (*path, key))


def _joined(path: Sequence[int | str]) -> str | None:
    return typed(str, ".".join(map(str, path))) if str in map(type, path) else None
