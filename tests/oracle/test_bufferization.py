"""Upstream MLIR bufferizes our loops with default options, and copies only what it must."""

import numpy as np
import pytest
from support.lowered import Program, agree_in_iree, agree_in_numpy, lower
from support.upstream import BUFFERIZE, after

import torchdialect
import torchpasses

pytestmark = pytest.mark.oracle

T = "!torch.vtensor<[?,3],f32>"
X = np.arange(12, dtype="float32").reshape(4, 3) / 8


def copies_in_loops(text):
    """How many copies of a buffer stand inside a loop, once MLIR has bufferized the text."""
    after(f"canonicalize,cse,{BUFFERIZE}", text)
    lines = after(f"{BUFFERIZE},canonicalize,cse,canonicalize", text).splitlines()
    return sum(".copy " in line and line.startswith(" " * 6) for line in lines)


def loop(name, body, yielded, step, goes_on="%true"):
    """Three trips of a `prim.Loop` that carries `%a` and `%b`, and what `step` makes of them."""
    text = f"""
func.func @{name}(%x: {T}, %go: !torch.bool) -> ({T}, {T}) {{
  %true = torch.constant.bool true
  %zero = torch.constant.int 0
  %three = torch.constant.int 3
  %none = torch.constant.none
  %rows = torch.prim.ListConstruct %zero : (!torch.int) -> !torch.list<int>
  %y = torch.aten.neg %x : {T} -> {T}
  %r:2 = torch.prim.Loop %three, %true, init(%x, %y) {{
  ^bb0(%i: !torch.int, %a: {T}, %b: {T}):
    {body}
    torch.prim.Loop.condition {goes_on}, iter({yielded} : {T}, {T})
  }} : (!torch.int, !torch.bool, {T}, {T}) -> ({T}, {T})
  return %r#0, %r#1 : {T}, {T}
}}"""
    return Program(name, text, [X, np.array(True)], list(step(*step(*step(X, -X)))))


PRODUCT = f"%c = torch.aten.mul.Tensor %a, %b : {T}, {T} -> {T}"
FLIPPED = f"%c = torch.aten.flip %a, %rows : {T}, !torch.list<int> -> {T}"
LOOPS = [
    (loop("in_place", PRODUCT, "%c, %b", lambda a, b: (a * b, b)), 0),
    (loop("may_stop", PRODUCT, "%c, %b", lambda a, b: (a * b, b), "%go"), 0),
    (loop("same_twice", PRODUCT, "%c, %c", lambda a, b: (a * b, a * b)), 1),
    (loop("from_outside", PRODUCT, "%c, %x", lambda a, b: (a * b, X)), 1),
    (loop("reads_elsewhere", FLIPPED, "%c, %b", lambda a, b: (a[::-1], b)), 1),
    (loop("keeps_the_old", PRODUCT, "%c, %a", lambda a, b: (a * b, a)), 3),
    (loop("swaps", "", "%b, %a", lambda a, b: (b, a)), 4),
]


@pytest.mark.parametrize(("program", "copies"), LOOPS, ids=[each.name for each, _ in LOOPS])
def test_a_loop_of_the_program(program, copies):
    agree_in_numpy([program])
    # With dynamic sizes, the select of the first trip stands in for some of the copies.
    assert copies_in_loops(lower(program.text)) <= copies
    assert copies_in_loops(lower(program.text.replace("[?,3]", "[4,3]"))) == copies


def test_those_loops_in_iree():
    """But for the one that docs/lowering.md lists among the faults of IREE."""
    agree_in_iree([program for program, _ in LOOPS if program.name != "swaps"])


@pytest.mark.parametrize(
    "op",
    [
        f"%y = torch.aten.cumsum %x, %zero, %none : {T}, !torch.int, !torch.none -> {T}",
        f"%y, %at = torch.aten.sort %x, %zero, %true : {T}, !torch.int, !torch.bool"
        f" -> {T}, !torch.vtensor<[?,3],si64>",
    ],
    ids=["cumsum", "sort"],
)
def test_passes_over_a_whole_tensor_copy_nothing(op):
    text = f"""
func.func @main(%x: {T}) -> {T} {{
  %true = torch.constant.bool true
  %zero = torch.constant.int 0
  %none = torch.constant.none
  {op}
  return %y : {T}
}}"""
    assert copies_in_loops(lower(text)) == 0


def test_nested_loops_of_a_lowering_update_their_table_in_place():
    def lower_running_sums(b, out, x):
        def row(i, table):
            def column(j, table):
                total = b.extract(table, i, j) + b.extract(table, i, j + 1)
                return [b.insert(total, table, i, j + 1)]

            return b.loop(2, [table], column)

        return b.loop(x.sym_sizes[0], [x], row)[0]

    op = torchdialect.CustomOp("mylib::running_sums(Tensor x) -> Tensor", shape=lambda cx, x: x)
    plugin = torchpasses.Plugin(ops=[op], lowerings={"mylib.running_sums": lower_running_sums})
    text = f"""
func.func @main(%x: {T}) -> {T} {{
  %y = torch.operator "mylib.running_sums"(%x) : ({T}) -> {T}
  return %y : {T}
}}"""
    module = torchdialect.parse(text, context=torchpasses.make_context(plugin))
    torchpasses.run(module, "convert-torch-to-linalg")
    np.testing.assert_array_equal(torchpasses.execute(module, X)[0], X.cumsum(1))
    assert "linalg.copy" not in torchdialect.to_text(module)
    assert copies_in_loops(torchdialect.to_text(module)) == 0
