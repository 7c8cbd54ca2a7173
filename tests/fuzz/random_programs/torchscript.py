"""TorchScript as the judge: a program becomes one of its graphs, which runs unoptimized."""

import re
from functools import lru_cache

import numpy as np
import pytest

from torchdialect import ir
from torchdialect.diagnostics import error
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import dtypes
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.functions import functions_in
from torchpasses.interpreter.results import result_of
from torchpasses.validation.comparison import attempt

torch = pytest.importorskip("torch")
torch.set_num_threads(1)

_ASSERTED = "the program asserts"
_DIVISION = re.compile("div|remainder|fmod")
_SCALARS = {
    ir.INT: torch.IntType, ir.FLOAT: torch.FloatType, ir.BOOL: torch.BoolType,
    ir.STR: torch.StringType, ir.NONE: torch.NoneType, ir.NUMBER: torch.NumberType,
}  # fmt: skip


def judge(module, inputs, ours, tally):
    """TorchScript's outcome, or None where a type or ONNX's meaning of an op decides ours."""
    if isinstance(ours, RunError) and ours.cause is not Cause.ASSERTION:
        return None
    if any(op.name == "torch.aten.topk" and op.results[1].first_use for op in ir.walk(module)):
        tally["runs kept from TorchScript, whose topk takes ties in any order"] += 1
        return None
    if _divides_extremes(module, inputs):
        tally["runs kept from TorchScript, whose division would overflow or trap"] += 1
        return None
    try:
        graph, literals = _graph_of(module)
        results = torch._C._jit_interpret_graph(graph, tuple(map(_theirs, [*inputs, *literals])))
    except (RuntimeError, IndexError, torch.jit.Error) as failure:
        if _ASSERTED in str(failure).strip().splitlines()[-1]:
            return RunError(Cause.ASSERTION, error(None, _ASSERTED))
        if not isinstance(ours, RunError):
            reason = re.sub(r"[-0-9]+", "N", str(failure).strip().splitlines()[-1])[:70]
            tally[f"runs that only TorchScript refuses: {reason}"] += 1
        return None
    return list(map(_ours, results))


def _divides_extremes(module, inputs):
    """There `a % 0` and the least integer over -1 stop the process, and `a % b` adds `b` first."""
    divisions = [op for op in ir.walk(module) if _DIVISION.search(op.name)]
    divided = {x for op in divisions for x in op.operands}
    divisors = {op.operands[1] for op in divisions if op.results[0].type is ir.INT}
    seen = []

    def watch(_frame, name, value):
        if name in divided and isinstance(value, Tensor) and value.dtype.kind == "int":
            seen.append(value.dtype.bits >= 32 and value.dtype.range[0] in value.array())
        elif name in divided and isinstance(value, int):
            seen.append(abs(value) >= 2**62 or (value == 0 and name in divisors))

    if divided:
        attempt(functions_in(module)["main"], inputs, watch)
    return any(seen)


def _theirs(x):
    if not isinstance(x, Tensor):
        return x
    return torch.from_numpy(np.array(x.array())).to(getattr(torch, x.dtype.torch))


def _ours(x):
    if not isinstance(x, torch.Tensor):
        return result_of(x)
    return Tensor(dtypes.named(str(x.dtype).removeprefix("torch.")), x.shape, x.numpy())


@lru_cache(maxsize=1)
def _graph_of(module):
    writer = _Writer(functions_in(module))
    graph, body = writer.graph, writer.functions["main"].body.block
    writer.define(body.args, [graph.addInput() for _ in body.args])
    returned = writer.block(body)
    results = writer.node("prim::TupleConstruct", returned).output()
    graph.registerOutput(results.setType(torch.TupleType([x.type() for x in returned])))
    return graph, writer.literals


def _type(type):
    if isinstance(type, ir.TensorType):
        return torch.TensorType.get()
    if type in _SCALARS:
        return _SCALARS[type].get()
    inner = list(map(_type, type.elements))
    if isinstance(type, ir.TupleType):
        return torch.TupleType(inner)
    return getattr(torch, type.__class__.__name__)(*inner)


class _Writer:
    """Calls are written out in place. Literals become further inputs."""

    def __init__(self, functions):
        self.graph, self.functions, self.literals, self.values = torch.Graph(), functions, [], {}

    def define(self, ours, theirs):
        for name, value in zip(ours, theirs, strict=True):
            self.values[name] = value.setType(_type(name.type))

    def node(self, name, operands, results=1):
        return self.graph.insertNode(self.graph.create(name, operands, results))

    def block(self, block):
        *ops, terminator = ir.ops_in(block)
        for op in ops:
            self.op(op, ir.kind_of(op), [self.values.get(x) for x in op.operands])
        return [self.values[x] for x in terminator.operands]

    def op(self, op, kind, operands):
        constant = self.graph.insertConstant
        if kind == "func.call":
            body = self.functions[ir.attribute(op, "callee")].body.block
            self.values.update(zip(body.args, operands, strict=True))
            self.values.update(zip(op.results, self.block(body), strict=True))
        elif literal := ir.literal_of(op):
            self.literals.append(Tensor(literal.dtype, literal.sizes, literal))
            self.define(op.results, [self.graph.addInput()])
        elif kind.startswith("constant."):
            self.define(op.results, [constant(ir.constant_value(op))])
        elif kind in ("runtime.assert", "aten._assert_scalar"):
            self.assertion(operands[0])
        elif kind == "overwrite.tensor.contents":
            self.node("aten::copy_", [*reversed(operands), constant(False)])
        elif kind.startswith("copy."):
            self.define(op.results, self.node("aten::clone", [*operands, constant(None)]).outputs())
        elif kind in ("derefine", "tensor_static_info_cast"):
            self.define(op.results, self.node("prim::unchecked_cast", operands).outputs())
        elif kind == "aten.div.Tensor" and op.results[0].type.dtype is dtypes.S64:  # As in ONNX.
            self.same_op(op, "aten::div", [*operands, constant("trunc")])
        elif kind == "aten.squeeze.dim" and (sizes := op.results[0].type.sizes) is not None:
            self.same_op(op, "aten::squeeze", operands)
            rank = self.graph.insert("aten::dim", [self.values[op.results[0]]])
            is_declared = self.graph.insert("aten::eq", [rank, constant(len(sizes))])
            self.assertion(is_declared, "the declared rank decides ours")
        elif kind not in ("symbolic_int", "bind_symbolic_shape"):
            self.same_op(op, "::".join(kind.split(".")[:2]), operands)

    def same_op(self, op, name, operands):
        node = self.node(name, operands, len(op.results))
        self.define(op.results, node.outputs())
        for ours in ir.blocks_of(op):
            theirs = node.addBlock()
            self.define(ours.args, [theirs.addInputToBlock() for _ in ours.args])
            with self.graph.insert_point_guard(theirs):
                for value in self.block(ours):
                    theirs.registerOutput(value)

    def assertion(self, holds, message=_ASSERTED):
        if holds.type() != torch.BoolType.get():
            holds = self.graph.insert("aten::Bool", [holds])
        branch = self.node("prim::If", [holds], 0)
        branch.addBlock()
        with self.graph.insert_point_guard(branch.addBlock()):
            self.node("prim::RaiseException", [*map(self.graph.insertConstant, (message, None))], 0)
