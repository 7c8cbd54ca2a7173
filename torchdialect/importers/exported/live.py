"""An `ExportedProgram` in memory. This is the only module that imports PyTorch."""

from __future__ import annotations

import json
from functools import cache

import torch
from torch._export.serde import serialize
from torch._export.serde.schema import NamedArgument

from torchdialect.importers.exported.encoding import Json
from torchdialect.importers.exported.stored import Finder, StoredBytes, StoredTensor, stored_tensor


def read_live(program: torch.export.ExportedProgram) -> tuple[Json, Finder]:
    """What `read_archive` would give if the program were saved, with no copy of the weights."""
    if not isinstance(program, torch.export.ExportedProgram):
        raise ValueError(f"this is a {type(program).__name__}; give it to torch.export.export")
    try:
        parts = {
            "graph_module": _serializer(program).serialize(program.graph_module),
            "range_constraints": serialize.serialize_range_constraints(program.range_constraints),
            "guards_code": program._guards_code,
        }
    except (serialize.SerializeError, AssertionError) as failure:
        raise ValueError(f"PyTorch cannot serialize it: {failure.__cause__ or failure}") from None
    tensors = {**program.state_dict, **program.constants}
    storage = cache(_storage)

    def find(name: str) -> StoredTensor:
        tensor = tensors[name]
        if type(tensor) not in (torch.Tensor, torch.nn.Parameter) or tensor.is_meta:
            raise ValueError(f"the weight '{name}' is no plain tensor with elements")
        tensor = tensor.resolve_conj().resolve_neg()
        meta = _as_json(serialize.serialize_tensor_meta(tensor))
        return stored_tensor(name, meta, storage(tensor.untyped_storage()))

    return _as_json(parts), find


def _serializer(program: torch.export.ExportedProgram) -> serialize.GraphModuleSerializer:
    """PyTorch's own, which we let write any function of sizes. It would refuse `math.ceil`."""
    serializer = serialize.GraphModuleSerializer(program.graph_signature, program.module_call_graph)
    by_name = serializer.serialize_sym_op_inputs

    def inputs(op: object, args: object) -> list[NamedArgument]:
        has_schema = isinstance(op, torch._ops.OpOverload)
        return by_name(op, args) if has_schema else serializer.serialize_hoo_inputs(args, {})

    vars(serializer)["serialize_sym_op_inputs"] = inputs
    return serializer


def _storage(storage: torch.UntypedStorage) -> StoredBytes:
    def read() -> memoryview:
        return torch.empty(0, dtype=torch.uint8).set_(storage.cpu()).numpy().data.toreadonly()

    return StoredBytes(str(id(storage)), storage.nbytes(), read)


def _as_json(part: object) -> Json:
    return json.loads(serialize._to_json_bytes(part))
