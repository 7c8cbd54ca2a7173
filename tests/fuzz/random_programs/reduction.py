"""Shrinks a program while it still shows the same finding."""

from collections import Counter

from random_programs.programs import Program
from random_programs.properties import Finding, check
from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError
from torchdialect.syntax import parse, to_text, verify


def finding_of(program, pipeline, tally=None, rereads=True, judge=None):
    try:
        check(program, pipeline, Counter() if tally is None else tally, rereads, judge)
    except Finding as finding:
        return finding
    except Exception as crash:
        finding = Finding(pipeline, f"crash: {type(crash).__name__}: {crash}")
        finding.__cause__ = crash
        return finding
    return None


def reduced(text, inputs, pipeline, kind, judge=None):
    """The smallest text that edits reach, and the inputs that it needs."""

    def still_shows(text, inputs):
        finding = finding_of(Program(parse(text), inputs), pipeline, None, "output" in kind, judge)
        return finding is not None and finding.kind == kind

    inputs = next(([world] for world in inputs if still_shows(text, [world])), inputs)
    while True:
        start, index = text, 0
        while index < len(edits := list(_edits(module := parse(text)))):
            edits[index]()
            smaller = _tidied(module)
            if smaller and len(smaller) < len(text) and still_shows(smaller, inputs):
                text = smaller
            else:
                index += 1
        if text == start:
            return text, inputs


def _edits(module):
    ops = list(ir.walk(module))
    main = module.body.block.first_op
    end = main.body.block.last_op
    for index in range(len(end.operands)):
        others = [*end.operands[:index], *end.operands[index + 1 :]]
        yield lambda others=others: _return(main, others)
        for operand in getattr(end.operands[index].owner, "operands", ()):
            if not ir.is_mutable(operand.type):
                yield lambda values=(*others, operand): _return(main, values)
    for op in reversed(ops[2:]):
        is_free = not any(result.first_use for result in op.results)
        if is_free and (op.next_op is not None or op.name == "func.func"):
            yield lambda op=op: ir.erase(op)
        for result in op.results if op.operands else ():
            for other in dict.fromkeys([*op.operands, *op.parent.args]):
                if other.type is result.type:
                    yield lambda pair=(result, other): ir.replace_uses(*pair)


def _return(function, values):
    function.body.block.last_op.operands = values
    function.update_function_type()


def _tidied(module):
    """The text without unused constants and lists, or None if it is not valid."""
    for op in reversed(list(ir.walk(module))):
        is_trivial = ir.kind_of(op).startswith(("constant.", "prim.ListConstruct"))
        if is_trivial and op.results[0].first_use is None:
            ir.erase(op)
    try:
        verify(module)
        return to_text(module)
    except DiagnosticError:
        return None
