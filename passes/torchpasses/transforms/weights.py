"""Taking the weights out of a module, in the torch dialect or lowered."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from xdsl.dialects.builtin import (
    ArrayAttr,
    DenseResourceAttr,
    DictionaryAttr,
    FunctionType,
    ModuleOp,
    StringAttr,
    SymbolRefAttr,
)
from xdsl.dialects.func import FuncOp
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.rewriter import InsertPoint, Rewriter

from torchdialect import ir
from torchdialect._numpy import Array
from torchdialect.diagnostics import DiagnosticError, error
from torchdialect.ir.assembly.opaque import OpaqueAttr
from torchdialect.ir.literals import builtin_tensor
from torchdialect.ir.strings import quote
from torchdialect.ir.weights import MAX_INLINE
from torchdialect.syntax import context_of
from torchpasses.support.symbols import symbol_name, symbols_named_by

SCOPE = "model"
"""What IREE calls the file: `--parameters=model=weights.safetensors`."""

_SAFETENSORS_DTYPES = {
    "bool": "BOOL", "bf16": "BF16", "c64": "C64", "f8E5M2": "F8_E5M2", "f8E4M3FN": "F8_E4M3",
    **{f"s{bits}": f"I{bits}" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"U{bits}" for bits in (8, 16, 32, 64)},
    **{f"f{bits}": f"F{bits}" for bits in (16, 32, 64)},
}  # fmt: skip
_ALIGNMENT = 64
"""IREE uses a tensor that starts at a multiple of this in place, and copies any other."""


class Weights(Mapping[str, Array]):
    """Arrays by name, in the order of their first uses. Each is read only when asked for."""

    def __init__(self, literals: Mapping[str, ir.Literal]) -> None:
        self._literals = literals

    def __getitem__(self, name: str) -> Array:
        return self._literals[name].array()

    def __iter__(self) -> Iterator[str]:
        return iter(self._literals)

    def __len__(self) -> int:
        return len(self._literals)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a safetensors file."""
        with open(path, "wb") as file:
            file.writelines(self.pieces())

    def pieces(self) -> Iterator[bytes | memoryview]:
        """That file, one tensor at a time. The library's writer needs all in memory at once."""
        # The format allows no gaps, so the tensors that would misalign the next ones go last.
        ordered = sorted(self._literals.items(), key=lambda item: item[1].nbytes % _ALIGNMENT > 0)
        header, end = {}, 0
        for name, each in ordered:
            start, end = end, end + each.nbytes
            dtype = _SAFETENSORS_DTYPES[each.dtype.name]
            header[name] = {"dtype": dtype, "shape": each.sizes, "data_offsets": [start, end]}
        text = json.dumps(header).encode()
        text += b" " * (-(8 + len(text)) % _ALIGNMENT)
        yield len(text).to_bytes(8, "little") + text
        yield from (each.stored() for _, each in ordered)


class _Weight(NamedTuple):
    literal: ir.Literal
    ops: list[Operation]
    """The constants that hold it."""


def extract_weights(module: ModuleOp, *, as_arguments: bool = False) -> Weights:
    """Replace each large constant tensor by a parameter that IREE loads by name, and give them.

    With `as_arguments` they follow the arguments of the function that uses them.
    """
    weights = _find_weights(module)
    if as_arguments:
        _make_arguments(module, weights)
    else:
        for name, weight in reversed(weights.items()):
            _make_parameter(module, name, weight)
    return Weights({name: weight.literal for name, weight in weights.items()})


def _find_weights(module: ModuleOp) -> dict[str, _Weight]:
    """Each under its resource's key, or else a name that no symbol has."""
    top_level = ir.ops_in(module.body.block)
    taken = {symbol_name(op) for op in top_level}
    spare_names = (f"weight_{number}" for number in count())
    names: dict[Attribute, str] = {}
    weights: dict[str, _Weight] = {}
    for op in (op for each in top_level if isinstance(each, FuncOp) for op in ir.walk(each)):
        literal = ir.literal_of(op)
        if literal is None or not _is_weight(op, literal):
            continue
        value = op.properties["value"]
        if value not in names:
            name = value.resource_handle.data if isinstance(value, DenseResourceAttr) else None
            while name is None or name in taken:
                name = next(spare_names)
            taken.add(name)
            names[value], weights[name] = name, _Weight(literal, [])
        weights[names[value]].ops.append(op)
    return weights


def _is_weight(op: Operation, literal: ir.Literal) -> bool:
    is_large = literal.available and literal.numel > MAX_INLINE and not literal.is_splat
    is_mutable = isinstance(op.results[0].type, ir.NonValueTensorType)
    return is_large and not is_mutable and literal.dtype.name in _SAFETENSORS_DTYPES


def _make_parameter(module: ModuleOp, name: str, weight: _Weight) -> None:
    context = context_of(module)
    type = builtin_tensor(weight.literal.sizes, weight.literal.dtype, signless=True)
    properties = {
        "sym_name": StringAttr(name),
        "sym_visibility": StringAttr("private"),
        "type": type,
        "value": OpaqueAttr(f"#flow.parameter.named<{quote(SCOPE)}::{quote(name)}> : {type}"),
    }
    declaration = context.get_op("ml_program.global").create(properties=properties)
    Rewriter.insert_op(declaration, InsertPoint.at_start(module.body.block))
    for op in weight.ops:
        new = context.get_op("ml_program.global_load_const").create(
            result_types=[type], properties={"global": SymbolRefAttr(name)}
        )
        ir.insert_before(new, op)
        if isinstance(op, ir.TorchOp):
            new = ir.create("torch_c.from_builtin_tensor", new.results, op.result_types, like=op)
            ir.insert_before(new, op)
        _replace(op, new.results[0])


def _make_arguments(module: ModuleOp, weights: dict[str, _Weight]) -> None:
    by_function: dict[FuncOp, dict[str, list[Operation]]] = defaultdict(lambda: defaultdict(list))
    for name, weight in weights.items():
        for op in weight.ops:
            by_function[_function_of(op)][name].append(op)
    called = {name for op in ir.walk(module) for name in symbols_named_by(op)}
    for function in by_function:
        if (name := function.sym_name.data) in called:
            cause = f"cannot make arguments of the weights of @{name}, which is called"
            raise DiagnosticError(error(function, f"{cause}; use --inline first"))
    for function, uses in by_function.items():
        _add_arguments(function, uses)


def _add_arguments(function: FuncOp, uses: dict[str, list[Operation]]) -> None:
    entry = function.body.blocks[0]
    attributes = list(function.arg_attrs or [DictionaryAttr({})] * len(entry.args))
    for name, ops in uses.items():
        argument = entry.insert_arg(ops[0].results[0].type, len(entry.args))
        attributes.append(DictionaryAttr({"ml_program.identifier": StringAttr(name)}))
        for op in ops:
            _replace(op, argument)
    function.arg_attrs = ArrayAttr(attributes)
    function.function_type = FunctionType.from_lists(
        entry.arg_types, function.function_type.outputs.data
    )


def _function_of(op: Operation) -> FuncOp:
    outer = op.parent_op()
    assert outer is not None
    return outer if isinstance(outer, FuncOp) else _function_of(outer)


def _replace(constant: Operation, value: SSAValue) -> None:
    ir.replace_uses(constant.results[0], value)
    ir.erase(constant)
