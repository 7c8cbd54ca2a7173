"""One Python function as a torch-dialect function, and as calls of PyTorch."""

import numpy as np

import torchdialect
from support.lowered import Program
from support.pytorch_oracle import call_pytorch, dtype_of, ours
from torchdialect.semantics.record import qualified
from torchdialect.semantics.values import map_leaves


def traced(name, body, *inputs, dynamic=False, tolerance=1e-30):
    """`body(call, *inputs)` gives a list of results. `call(kind, *operands)` applies an op."""
    types = [_type_of(x, dynamic) for x in inputs]
    arguments = ", ".join(f"%arg{at}: {type}" for at, type in enumerate(types))
    module = torchdialect.parse(f"func.func @{name}({arguments}) {{ return }}")
    (function,) = module.ops
    block = function.body.block
    b = torchdialect.Emitter(block.last_op)
    block.last_op.operands = body(
        lambda kind, *all: b.call(kind, *map_leaves(ours, all)), *block.args
    )
    function.update_function_type()
    text = torchdialect.to_text(module)
    expected = body(lambda kind, *all: call_pytorch(qualified(kind), *all), *inputs)
    return Program(
        name,
        text[text.index("func.func") : text.rindex("}")],
        [x.numpy() for x in inputs],
        list(map(np.asarray, expected)),
        tolerance,
    )


def _type_of(x, dynamic):
    sizes = ",".join("?" if dynamic else str(size) for size in x.shape)
    return f"!torch.vtensor<[{sizes}],{dtype_of(x.dtype).mlir}>"
