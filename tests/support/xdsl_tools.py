"""xDSL's own tools, run in this process."""

import io
from functools import cache

from xdsl.context import Context
from xdsl.dialect_interfaces.op_asm import OpAsmDialectInterface
from xdsl.dialects.builtin import Builtin
from xdsl.dialects.func import Func
from xdsl.parser import Parser
from xdsl.xdsl_opt_main import xDSLOptMain

from torchdialect.dialect import Torch


@cache
def _driver(*flags):
    return xDSLOptMain(args=flags)


def xdsl_opt(text, *flags):
    """What `xdsl-opt` prints for `text`."""
    driver = _driver(*flags)
    # xDSL keeps resources for the whole process, where a command would start with none.
    Builtin.get_interface(OpAsmDialectInterface)._blob_storage.clear()
    module = driver.parse_chunk(io.BytesIO(text.encode()), "mlir")
    driver.apply_passes(module)
    return driver.output_resulting_program(module)


def read_in_plain_context(text, *dialects):
    """The context and the module of a driver that knows nothing of ours but the dialect."""
    ctx = Context()
    for dialect in (Builtin, Func, Torch, *dialects):
        ctx.load_dialect(dialect)
    module = Parser(ctx, text).parse_module()
    module.verify()
    return ctx, module
