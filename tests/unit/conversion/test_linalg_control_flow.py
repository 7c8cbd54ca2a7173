"""Lowered scalars, lists, branches, loops and calls compute what the torch program does."""

import numpy as np
import pytest
from support.lowered import Case, Program, RunTime, agree_in_iree, agree_in_numpy, lower, sample

import torchdialect
from torchpasses.interpreter.execution import execute

TYPES = {
    "$V": "!torch.vtensor<[?],f32>",
    "$I": "!torch.int",
    "$F": "!torch.float",
    "$B": "!torch.bool",
}


def expanded(text):
    for short, type in TYPES.items():
        text = text.replace(short, type)
    return text


BRANCH = """
func.func @NAME(%x: $V, %y: $V, %flag: $B) -> ($V, $I, $F) {
  %int0 = torch.constant.int 0
  %half = torch.constant.float 0.5
  %r:2 = torch.prim.If %flag -> ($V, $F) {
    torch.prim.If.yield %x, %half : $V, $F
  } else {
    %product = torch.aten.mul.Tensor %x, %y : $V, $V -> $V
    %n = torch.aten.size.int %product, %int0 : $V, $I -> $I
    %scaled = torch.aten.mul.float_int %half, %n : $F, $I -> $F
    torch.prim.If.yield %product, %scaled : $V, $F
  }
  %size = torch.aten.size.int %r#0, %int0 : $V, $I -> $I
  return %r#0, %size, %r#1 : $V, $I, $F
}"""

CHOICE = """
func.func @NAME(%x: $V, %y: $V, %flag: $B) -> $V {
  %r = torch.prim.If %flag -> ($V) {
    torch.prim.If.yield %x : $V
  } else {
    torch.prim.If.yield %y : $V
  }
  %negated = torch.aten.neg %r : $V -> $V
  return %negated : $V
}"""

FIXED_CHOICE = """
func.func @NAME(%x: !torch.vtensor<[1],f32>, %y: !torch.vtensor<[3],f32>, %flag: $B) -> $V {
  %r = torch.prim.If %flag -> ($V) {
    %loose = torch.tensor_static_info_cast %x : !torch.vtensor<[1],f32> to $V
    torch.prim.If.yield %loose : $V
  } else {
    %loose = torch.tensor_static_info_cast %y : !torch.vtensor<[3],f32> to $V
    torch.prim.If.yield %loose : $V
  }
  %negated = torch.aten.neg %r : $V -> $V
  return %negated : $V
}"""

DOUBLING = """
func.func @NAME(%x: $V, %trips: $I, %limit: $I) -> ($V, $I) {
  %int0 = torch.constant.int 0
  %starts = torch.aten.gt.int %limit, %int0 : $I, $I -> $B
  %r:2 = torch.prim.Loop %trips, %starts, init(%x, %int0) {
  ^bb0(%i: $I, %grown: $V, %total: $I):
    %parts = torch.prim.ListConstruct %grown, %grown : ($V, $V) -> !torch.list<vtensor>
    %twice = torch.aten.cat %parts, %int0 : !torch.list<vtensor>, $I -> $V
    %size = torch.aten.size.int %twice, %int0 : $V, $I -> $I
    %sum = torch.aten.add.int %total, %i : $I, $I -> $I
    %again = torch.aten.lt.int %size, %limit : $I, $I -> $B
    torch.prim.Loop.condition %again, iter(%twice, %sum : $V, $I)
  } : ($I, $B, $V, $I) -> ($V, $I)
  return %r#0, %r#1 : $V, $I
}"""

COUNTED = """
func.func @NAME(%x: $V, %trips: $I) -> $V {
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %r = torch.prim.Loop %trips, %true, init(%x) {
  ^bb0(%i: $I, %sum: $V):
    %next = torch.aten.add.Scalar %sum, %i, %int1 : $V, $I, $I -> $V
    torch.prim.Loop.condition %true, iter(%next : $V)
  } : ($I, $B, $V) -> $V
  return %r : $V
}"""

RECURSION = """
func.func @NAME(%x: $V, %n: $I) -> $V {
  %int1 = torch.constant.int 1
  %goes_on = torch.aten.Bool.int %n : $I -> $B
  %r = torch.prim.If %goes_on -> ($V) {
    %less = torch.aten.sub.int %n, %int1 : $I, $I -> $I
    %scaled = torch.aten.mul.Scalar %x, %n : $V, $I -> $V
    %inner = func.call @NAME(%scaled, %less) : ($V, $I) -> $V
    torch.prim.If.yield %inner : $V
  } else {
    torch.prim.If.yield %x : $V
  }
  return %r : $V
}"""

RAISING = """
func.func @NAME(%x: $V, %fine: $B) -> $V {
  %text = torch.constant.str "not fine"
  %none = torch.constant.none
  %nothing = torch.prim.Uninitialized : $V
  %r = torch.prim.If %fine -> ($V) {
    torch.prim.If.yield %x : $V
  } else {
    torch.prim.RaiseException %text, %none : !torch.str, !torch.none
    torch.prim.If.yield %nothing : $V
  }
  return %r : $V
}"""

DOOMED = """
func.func @NAME(%x: !torch.vtensor<[2],f32>, %y: !torch.vtensor<[3],f32>, %flag: $B) -> $V {
  %r = torch.prim.If %flag -> ($V) {
    %product = torch.aten.mul.Tensor %x, %y : !torch.vtensor<[2],f32>, !torch.vtensor<[3],f32> -> $V
    torch.prim.If.yield %product : $V
  } else {
    %negated = torch.aten.neg %x : !torch.vtensor<[2],f32> -> $V
    torch.prim.If.yield %negated : $V
  }
  return %r : $V
}"""

LISTS = """
func.func @NAME(%x: $V, %y: $V, %items: !torch.vtensor<[2],si32>) -> ($V, $I) {
  %int-1 = torch.constant.int -1
  %both = torch.prim.ListConstruct %x, %y : ($V, $V) -> !torch.list<vtensor>
  %last = torch.aten.__getitem__.t %both, %int-1 : !torch.list<vtensor>, $I -> $V
  %list = torch.prim.tolist(%items) : !torch.vtensor<[2],si32> -> !torch.list<int>
  %each:2 = torch.prim.ListUnpack %list : !torch.list<int> -> $I, $I
  %rest = torch.aten.remainder.int %each#0, %each#1 : $I, $I -> $I
  return %last, %rest : $V, $I
}"""

ZERO_GUARD = """
func.func @NAME(%n: $I, %d: $I) -> $I {
  %divides = torch.aten.Bool.int %d : $I -> $B
  %r = torch.prim.If %divides -> ($I) {
    %q = torch.aten.floordiv.int %n, %d : $I, $I -> $I
    torch.prim.If.yield %q : $I
  } else {
    torch.prim.If.yield %n : $I
  }
  return %r : $I
}"""


def vector(*items):
    return np.array(items, "f4")


RUNS = [
    # The check that the sizes broadcast stays inside the branch.
    (BRANCH, [vector(1, 2), vector(3, 4, 5), True], [vector(1, 2), 2, 0.5]),
    (BRANCH, [vector(2), vector(3, 4, 5), False], [vector(6, 8, 10), 3, 1.5]),
    (BRANCH, [vector(1, 2), vector(3, 4, 5), False], None),
    (CHOICE, [vector(1), vector(3, 4, 5), False], [vector(-3, -4, -5)]),
    (FIXED_CHOICE, [vector(1), vector(3, 4, 5), False], [vector(-3, -4, -5)]),
    (DOUBLING, [vector(1, 2), 9, 7], [vector(*[1, 2] * 4), 1]),
    (DOUBLING, [vector(1), 3, 100], [vector(*[1] * 8), 3]),
    (DOUBLING, [vector(1), 3, 0], [vector(1), 0]),
    (COUNTED, [vector(1, 2), 4], [vector(7, 8)]),
    (COUNTED, [vector(1, 2), -1], [vector(1, 2)]),
    (RAISING, [vector(1), True], [vector(1)]),
    (RAISING, [vector(1), False], None),
    (DOOMED, [vector(1, 2), vector(1, 2, 3), False], [vector(-1, -2)]),
    (DOOMED, [vector(1, 2), vector(1, 2, 3), True], None),
    (LISTS, [vector(1), vector(2, 3), np.array([-7, 3], "i4")], [vector(2, 3), 2]),
    (ZERO_GUARD, [7, 0], [7]),
    (ZERO_GUARD, [7, -2], [-4]),
]


def programs(runs):
    return [
        Program(
            f"run{index}",
            expanded(text).replace("NAME", f"run{index}"),
            list(map(np.asarray, inputs)),
            expected and list(map(np.asarray, expected)),
        )
        for index, (text, inputs, expected) in enumerate(runs)
    ]


@pytest.mark.parametrize("pipeline", ["convert-torch-to-linalg", "torch-to-linalg-pipeline"])
def test_control_flow_in_numpy(pipeline):
    agree_in_numpy(programs([*RUNS, (RECURSION, [vector(1, 2), 3], [vector(6, 12)])]), pipeline)


@pytest.mark.oracle
def test_control_flow_in_iree():
    agree_in_iree(programs(RUNS))


def test_only_a_loop_that_cannot_stop_early_is_counted():
    assert "scf.for" in lower(expanded(COUNTED)) and "scf.while" not in lower(expanded(COUNTED))
    assert "scf.while" in lower(expanded(DOUBLING))


@pytest.mark.parametrize("name", ["lt", "le", "gt", "ge", "eq", "ne"])
def test_comparisons_do_not_overflow(name):
    text = f"""
        func.func @main(%a: $I, %b: $I) -> $B {{
          %r = torch.aten.{name}.int %a, %b : $I, $I -> $B
          return %r : $B
        }}"""
    module = torchdialect.parse(lower(expanded(text)))
    for a in (-(2**63), 0, 2**63 - 1):
        for b in (-(2**63), 0, 2**63 - 1):
            assert execute(module, a, b) == [getattr(a, f"__{name}__")(b)]


@pytest.mark.oracle
@pytest.mark.parametrize("agree", [agree_in_numpy, agree_in_iree])
def test_scalars_agree_with_pytorch(agree):
    static = {"forms": ["static"]}
    agree(
        [
            Case("aten.item", sample(1, 1)),
            Case("aten.item", sample(dtype="uint8", low=200, high=256), **static),
            Case("aten.item", sample(2), refused=0.0),
            Case("aten.Int.Tensor", sample(1, low=-4, high=-1), **static),
            Case("aten.Float.Tensor", sample(dtype="int32"), **static),
            Case("aten.Float.Tensor", sample(dtype="bool"), **static),
            Case("aten.Float.Tensor", sample(dtype="float16"), **static),
            Case("aten.Bool.Tensor", sample(1), **static),
            Case("aten.numel", sample(2, 3)),
            Case("aten.size.int", sample(2, 3), RunTime(-2)),
            Case("aten.size.int", sample(2, 3), RunTime(2), refused=0),
            Case("aten.floordiv.int", RunTime(-7), RunTime(2), **static),
            Case("aten.floordiv.int", RunTime(1), RunTime(0), refused=0),
            Case("aten.remainder.int", RunTime(7), RunTime(-3), **static),
            Case("aten.mul.int", RunTime(2**62), 4, **static),
        ]
    )
