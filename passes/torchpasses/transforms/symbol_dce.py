"""`--symbol-dce`: removes the private symbols that nothing public can reach."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from torchdialect.diagnostics import count
from torchdialect.ir import erase, walk
from torchpasses.support.symbols import is_private, symbol_name, symbols_named_by


@dataclass(frozen=True)
class SymbolDCE(ModulePass):
    """Remove private functions and other symbols that nothing public refers to."""

    name = "symbol-dce"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        for symbol in unreachable_symbols(op):
            erase_symbol(ctx, symbol)


def erase_symbol(ctx: Context, symbol: Operation) -> None:
    erase(symbol)
    count(ctx, "dead symbols")


def unreachable_symbols(
    module: ModuleOp, prepare: Callable[[Operation], None] = lambda op: None
) -> list[Operation]:
    """Symbols of one name in nested modules live or die together, which errs on the safe side.

    `prepare` is given each op that is reached, and may change it before its references are read.
    """
    private: dict[str, list[Operation]] = {}
    pending: list[Operation] = []
    mentions: list[str] = []
    tables = [module]
    for table in tables:
        mentions += symbols_named_by(table)
        for op in table.ops:
            name = symbol_name(op)
            if isinstance(op, ModuleOp):
                tables.append(op)
            elif name and is_private(op) and not op.results:
                private.setdefault(name, []).append(op)
            else:
                pending.append(op)
    while pending or mentions:
        if pending:
            prepare(reached := pending.pop())
            if private:
                mentions += [found for op in walk(reached) for found in symbols_named_by(op)]
        else:
            pending += private.pop(mentions.pop(), ())
    return [op for ops in private.values() for op in ops]
