"""xDSL's `Interpreter` runs torch ops."""

import numpy as np
import pytest
from support.commands import ROOT
from support.xdsl_tools import read_in_plain_context
from xdsl.dialects.arith import Arith
from xdsl.interpreter import Interpreter, OpCounter, impl, register_impls
from xdsl.interpreters.arith import ArithFunctions
from xdsl.interpreters.func import FuncFunctions

import torchdialect
from torchdialect.dialect import AtenNegIntOp
from torchpasses import TorchFunctions

INT, INTS, ROW = "!torch.int", "!torch.list<int>", "!torch.vtensor<[?],f32>"


def interpreter_of(text, functions=TorchFunctions, listeners=()):
    interpreter = Interpreter(read_in_plain_context(text, Arith)[1], listeners=listeners)
    for each in (FuncFunctions, ArithFunctions, functions):
        interpreter.register_implementations(each())
    return interpreter


def floats(*values):
    return np.array(values, np.float32)


def test_shape_math_on_a_module_that_we_read():
    interpreter = Interpreter(torchdialect.parse((ROOT / "examples/dynamic_view.mlir").read_text()))
    interpreter.register_implementations(FuncFunctions())
    interpreter.register_implementations(TorchFunctions())
    x = np.arange(2 * 12 * 3 * 64, dtype=np.float32).reshape(2, 12, 3, 64)
    (y,) = interpreter.call_op("merge_heads", (x,))
    np.testing.assert_array_equal(y, x.reshape(24, 3, 64), strict=True)


LOOP = f"""
func.func @square(%x: {ROW}) -> {ROW} {{
  %y = torch.aten.mul.Tensor %x, %x : {ROW}, {ROW} -> {ROW}
  return %y : {ROW}
}}
func.func @main(%x: {ROW}, %n: {INT}) -> ({ROW}, {INTS}) {{
  %true = torch.constant.bool true
  %one = torch.constant.int 1
  %seen = torch.prim.ListConstruct : () -> {INTS}
  %y = torch.prim.Loop %n, %true, init(%x) {{
  ^bb0(%i: {INT}, %z: {ROW}):
    %other_dialect = arith.constant 1 : i32
    %same = torch.aten.append.t %seen, %i : {INTS}, {INT} -> {INTS}
    %is_second = torch.aten.eq.int %i, %one : {INT}, {INT} -> !torch.bool
    %next = torch.prim.If %is_second -> ({ROW}) {{
      %squared = func.call @square(%z) : ({ROW}) -> {ROW}
      torch.prim.If.yield %squared : {ROW}
    }} else {{
      %more = torch.aten.add.Scalar %z, %one, %one : {ROW}, {INT}, {INT} -> {ROW}
      torch.prim.If.yield %more : {ROW}
    }}
    torch.prim.Loop.condition %true, iter(%next : {ROW})
  }} : ({INT}, !torch.bool, {ROW}) -> {ROW}
  return %y, %seen : {ROW}, {INTS}
}}"""


def test_regions_are_run_by_the_interpreter():
    counter = OpCounter()
    y, seen = interpreter_of(LOOP, listeners=(counter,)).call_op("main", (floats(1, 2), 3))
    assert (y.tolist(), seen) == ([5, 10], [0, 1, 2])
    assert (counter.ops["torch.aten.add.Scalar"], counter.ops["arith.constant"]) == (2, 3)


def test_a_list_keeps_a_dtype_that_numpy_lacks():
    row, rows = "!torch.vtensor<[?],bf16>", "!torch.list<vtensor>"
    text = f"""
    func.func @main(%x: {row}) -> ({row}, {rows}) {{
      %zero = torch.constant.int 0
      %one = torch.constant.int 1
      %parts = torch.prim.ListConstruct %x : ({row}) -> {rows}
      %same = torch.aten.append.t %parts, %x : {rows}, {row} -> {rows}
      %both = torch.aten.cat %parts, %zero : {rows}, {INT} -> !torch.vtensor
      %y = torch.aten.add.Scalar %both, %one, %one : !torch.vtensor, {INT}, {INT} -> {row}
      return %y, %same : {row}, {rows}
    }}"""
    y, parts = interpreter_of(text).call_op("main", (floats(2, 256),))
    assert y.tolist() == [3, 256, 3, 256]  # 257 is no bf16.
    assert [part.tolist() for part in parts] == [[2, 256], [2, 256]]


def writing(first):
    cell = "!torch.tensor<[2],f32>"
    return f"""
    func.func @main(%x: {cell}) -> {cell} {{
      %before = torch.aten.{first} %x : {cell} -> {cell}
      %same = torch.aten.neg_ %x : {cell} -> {cell}
      return %before : {cell}
    }}"""


def test_an_in_place_op_writes_to_the_callers_array():
    x = floats(1, 2)
    (before,) = interpreter_of(writing("abs")).call_op("main", (x,))
    assert (before.tolist(), x.tolist()) == ([1, 2], [-1, -2])


def test_a_view_sees_a_write():
    (view,) = interpreter_of(writing("t")).call_op("main", (floats(1, 2),))
    assert view.tolist() == [-1, -2]


def test_each_call_is_checked_against_the_bindings_alone():
    interpreter = interpreter_of(f"""
    func.func @main(%x: {ROW}, %y: {ROW}) -> {INT} {{
      %n = torch.symbolic_int "n" {{min_val = 1, max_val = 9}} : {INT}
      torch.bind_symbolic_shape %y, [%n], affine_map<()[s0] -> (s0 floordiv 2)> : {ROW}
      torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (s0)> : {ROW}
      %r = torch.aten.neg.int %n : {INT} -> {INT}
      return %r : {INT}
    }}""")
    with pytest.raises(torchdialect.DiagnosticError, match="is 2, but it is bound to"):
        interpreter.call_op("main", (floats(1, 2), floats(1, 2)))
    assert interpreter.call_op("main", (floats(1, 2), floats(1))) == (-2,)


def test_an_array_of_another_dtype_is_refused():
    with pytest.raises(ValueError, match=r"f64\[2\] cannot be a !torch.vtensor"):
        interpreter_of(LOOP).call_op("square", (np.zeros(2),))


def test_a_subclass_may_run_an_op_its_own_way():
    @register_impls
    class Mine(TorchFunctions):
        @impl(AtenNegIntOp)
        def negate(self, interpreter, op, values):
            return (100,)

    text = f"""
    func.func @main(%n: {INT}) -> {INT} {{
      %a = torch.aten.neg.int %n : {INT} -> {INT}
      %b = torch.aten.add.int %a, %n : {INT}, {INT} -> {INT}
      return %b : {INT}
    }}"""
    assert interpreter_of(text, Mine).call_op("main", (np.int64(1),)) == (101,)
