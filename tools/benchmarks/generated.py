"""Inputs in MLIR text, generated line by line so that none has to fit in memory."""

import random
from collections.abc import Iterator

OPS_PER_LAYER = 20
_INT, _LIST, _RANK0 = "!torch.int", "!torch.list<int>", "!torch.vtensor<[],si64>"
_WEIGHT = "!torch.vtensor<[64,64],f32>"


def _tensor(*sizes: object) -> str:
    return f"!torch.vtensor<[{','.join(map(str, sizes))}],f32>"


def _layer(i: int, outer: str, split: str, turned: str, flat: str, rank0: str) -> Iterator[str]:
    """A layer as a tracer records it: split the heads, transpose, merge the rows, project."""

    def op(result: str, name: str, operands: str, types: str, result_type: str) -> str:
        operands = operands.replace("#", str(i))
        return f"  %{result}{i} = torch.{name} {operands} : {types} -> {result_type}\n"

    def sizes(result: str, operands: str) -> str:
        types = ", ".join([_INT] * operands.count("%"))
        return op(result, "prim.ListConstruct", operands, f"({types})", _LIST)

    yield op("batch", "aten.size.int", "%x#, %c0", f"{outer}, {_INT}", _INT)
    yield op("seq", "aten.size.int", "%x#, %c1", f"{outer}, {_INT}", _INT)
    yield sizes("heads", "%batch#, %seq#, %c4, %c16")
    yield op("split", "aten.view", "%x#, %heads#", f"{outer}, {_LIST}", split)
    swap = "aten.transpose.int"
    yield op("turned", swap, "%split#, %c2, %c3", f"{split}, {_INT}, {_INT}", turned)
    yield op("bent", "aten.tanh", "%turned#", turned, turned)
    yield op("tb", "prim.NumToTensor.Scalar", "%batch#", _INT, rank0)
    yield op("ts", "prim.NumToTensor.Scalar", "%seq#", _INT, rank0)
    yield op("product", "aten.mul.Tensor", "%tb#, %ts#", f"{rank0}, {rank0}", rank0)
    yield op("rows", "aten.Int.Tensor", "%product#", rank0, _INT)
    yield op("h", "aten.size.int", "%bent#, %c2", f"{turned}, {_INT}", _INT)
    yield op("d", "aten.size.int", "%bent#, %c3", f"{turned}, {_INT}", _INT)
    yield op("width", "aten.mul.int", "%h#, %d#", f"{_INT}, {_INT}", _INT)
    yield sizes("merged", "%rows#, %width#")
    yield op("flat", "aten.view", "%bent#, %merged#", f"{turned}, {_LIST}", flat)
    yield op("projected", "aten.mm", "%flat#, %w", f"{flat}, {_WEIGHT}", flat)
    yield op("active", "aten.relu", "%projected#", flat, flat)
    yield sizes("whole", "%batch#, %seq#, %width#")
    yield op("back", "aten.view", "%active#, %whole#", f"{flat}, {_LIST}", outer)
    types = f"{outer}, {outer}, {_INT} -> {outer}"
    yield f"  %x{i + 1} = torch.aten.add.Tensor %x{i}, %back{i}, %c1 : {types}\n"


def function(layers: int, sizes: str = "static", name: str = "main") -> Iterator[str]:
    """A chain of layers, whose `sizes` are "static", "dynamic", or inside it "unranked"."""
    batch, seq, rows = ("?", "?", "?") if sizes == "dynamic" else (2, 8, 16)
    given = _tensor(batch, seq, 64)
    types = [given, _tensor(batch, seq, 4, 16), _tensor(batch, seq, 16, 4), _tensor(rows, 64)]
    types = ["!torch.vtensor"] * 5 if sizes == "unranked" else [*types, _RANK0]
    yield f"func.func @{name}(%x: {given}, %w: {_WEIGHT}) -> {types[0]} {{\n"
    yield from (f"  %c{n} = torch.constant.int {n}\n" for n in (0, 1, 2, 3, 4, 16))
    if sizes == "unranked":
        yield f"  %x0 = torch.tensor_static_info_cast %x : {given} to {types[0]}\n"
    else:
        yield f"  %x0 = torch.aten.tanh %x : {given} -> {given}\n"
    for i in range(layers):
        yield from _layer(i, *types)
    yield f"  return %x{layers} : {types[0]}\n}}\n"


def chain(ops: int, sizes: str = "static") -> Iterator[str]:
    return function(max(1, ops // OPS_PER_LAYER), sizes)


def many_functions(ops: int, sizes: str = "static") -> Iterator[str]:
    for i in range(max(1, ops // (2 * OPS_PER_LAYER))):
        yield from function(2, sizes, f"f{i}")


def weights(megabytes: float, as_resources: bool) -> Iterator[str]:
    """A file of that size, nearly all of it 50 tensors in hexadecimal."""
    count = 50
    elements = max(128, int(megabytes * 1e6) // (count * 8))
    type_, builtin = _tensor(elements), f"tensor<{elements}xf32>"
    data = (random.Random(i).randbytes(4 * elements).hex().upper() for i in range(count))
    yield f"func.func @main(%x0: {type_}) -> {type_} {{\n"
    for i in range(count):
        value = f"dense_resource<w{i}>" if as_resources else f'dense<"0x{next(data)}">'
        yield f"  %w{i} = torch.vtensor.literal({value} : {builtin}) : {type_}\n"
        yield f"  %x{i + 1} = torch.aten.mul.Tensor %x{i}, %w{i} : {type_}, {type_} -> {type_}\n"
    yield f"  return %x{count} : {type_}\n}}\n"
    if as_resources:
        yield "{-#\n  dialect_resources: {\n    builtin: {\n"
        for i, digits in enumerate(data):
            yield f'      w{i}: "0x04000000{digits}"{"," if i < count - 1 else ""}\n'
        yield "    }\n  }\n#-}\n"
