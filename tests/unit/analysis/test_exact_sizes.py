"""`Analysis.bind`: exact sizes, for no more work than they take."""

import numpy as np
import pytest

from torchdialect import CustomOp, ir, parse
from torchdialect.diagnostics import DiagnosticError
from torchpasses import Plugin, analyze, make_context

PROGRAM = """
func.func @f(%x: !v, %y: !v, %flag: !torch.bool) -> (!torch.vtensor, !torch.vtensor, !v) {
  %zero = torch.constant.int 0
  %n = torch.symbolic_int "n" {min_val = 1, max_val = 8} : !torch.int
  torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (s0 * 2)> : !v
  %a = torch.operator "spy.on"(%x) : (!v) -> !v
  %b = torch.operator "spy.on"(%y) : (!v) -> !v
  %both = torch.prim.ListConstruct %a, %b : (!v, !v) -> !torch.list<vtensor>
  %joined = torch.aten.cat %both, %zero : !torch.list<vtensor>, !torch.int -> !v
  %found = torch.aten.nonzero %a : !v -> !torch.vtensor
  %length = torch.aten.size.int %b, %zero : !v, !torch.int -> !torch.int
  %less = torch.aten.sub.Scalar %a, %length, %length : !v, !torch.int, !torch.int -> !v
  %others = torch.aten.nonzero %less : !v -> !torch.vtensor
  %either = torch.prim.If %flag -> (!v) {
    %inner = torch.aten.nonzero %y : !v -> !torch.vtensor
    torch.prim.If.yield %x : !v
  } else {
    torch.prim.If.yield %y : !v
  }
  return %found, %others, %joined : !torch.vtensor, !torch.vtensor, !v
}""".replace("!v", "!torch.vtensor<[?],f32>")

X, Y = np.array([0, 9, 9, 2], np.float32), np.array([1, 0, 1], np.float32)


class Spied:
    """The program, with a list of the sizes that its spying op has run on."""

    def __init__(self, *inputs):
        self.runs = []
        spy = CustomOp(
            "spy::on(Tensor x) -> Tensor",
            shape=lambda cx, x: x.with_sizes(*x.sym_sizes),
            value=lambda out, x: self.runs.append(len(x)) or x,
        )
        module = parse(PROGRAM, context=make_context(Plugin(ops=[spy])))
        self.values = {ir.source_name(v): v for op in ir.walk(module) for v in op.results}
        self.analysis = analyze(module)
        self.bound = self.analysis.bind(*inputs)

    def shape(self, name):
        return self.bound.shape(self.values[name])

    def exact(self, name):
        return [int(size) for size in self.shape(name).sym_sizes]


def test_reading_and_printing_run_nothing():
    program = Spied(X, Y, True)
    for name in ("%found", "%joined"):
        unbound = program.analysis.shape(program.values[name])
        assert (str(program.shape(name)), program.shape(name).sizes) == (
            str(unbound),
            unbound.sizes,
        )
    assert program.shape("%found").sizes == (16, 1)
    assert program.runs == []


def test_sizes_that_the_inputs_decide_run_nothing():
    program = Spied(X, Y, True)
    assert program.exact("%joined") == [7]
    assert int(program.shape("%a").sym_numel() * 3 + 1) == 13
    assert program.runs == []


def test_a_size_from_data_runs_only_what_it_needs_and_once():
    program = Spied(X, Y, True)
    assert program.exact("%found") == program.exact("%found") == [3, 1]
    assert program.exact("%others") == [2, 1]  # It needs the size of %b, but not %b.
    assert program.runs == [4]


def test_sizes_in_and_after_a_branch():
    taken, other = Spied(X, Y, True), Spied(X, Y, False)
    assert (taken.exact("%either"), other.exact("%either")) == ([4], [3])
    assert taken.exact("%inner") == [2, 1]
    with pytest.raises(DiagnosticError, match="these inputs never get here"):
        other.exact("%inner")


def test_two_bindings_of_one_analysis_are_independent():
    program = Spied(X, Y, True)
    second = program.analysis.bind(np.zeros(2, np.float32), Y, True)
    assert int(second.shape(program.values["%found"]).sym_sizes[0]) == 0
    assert program.exact("%found") == [3, 1]
    with pytest.raises(TypeError, match="not known before the program runs"):
        int(program.analysis.shape(program.values["%found"]).sym_sizes[0])


@pytest.mark.parametrize(("x", "cause"), [(Y, "do not satisfy"), (X.astype(int), "it is s64")])
def test_inputs_that_the_function_refuses(x, cause):
    with pytest.raises(DiagnosticError, match=cause):
        Spied(x, Y, True)


def test_a_list_is_read_after_it_has_changed():
    module = parse("""
      func.func @f(%n: !torch.int) -> !torch.vtensor<[?],si64> {
        %none = torch.constant.none
        %items = torch.prim.ListConstruct %n : (!torch.int) -> !torch.list<int>
        %same = torch.aten.append.t %items, %n : !torch.list<int>, !torch.int -> !torch.list<int>
        %count = torch.aten.len.t %items : !torch.list<int> -> !torch.int
        %r = torch.aten.arange %count, %none, %none, %none, %none
          : !torch.int, !torch.none, !torch.none, !torch.none, !torch.none
          -> !torch.vtensor<[?],si64>
        return %r : !torch.vtensor<[?],si64>
      }""")
    result = module.body.block.first_op.body.block.last_op.operands[0]
    assert int(analyze(module).bind(5).shape(result).sym_sizes[0]) == 2
