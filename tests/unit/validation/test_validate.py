"""`--validate` catches wrong passes and wrong rules, and owns up to what it cannot check."""

from dataclasses import dataclass

import numpy as np
import pytest
from support.commands import command
from xdsl.passes import ModulePass

from torchdialect import CustomOp, ir, parse
from torchdialect.diagnostics import DiagnosticError
from torchdialect.symbolic import Symbol
from torchpasses import Plugin, analyze, make_context, run
from torchpasses.analysis.claims import unmet_requirement
from torchpasses.validation.samples import samples_for
from torchpasses.validation.search import find_sizes

PROGRAM = """
func.func @f(%x: !v, %y: !v) -> !v {
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %nine = torch.constant.int 9
  %n = torch.aten.size.int %x, %zero : !v, !torch.int -> !torch.int
  %short = torch.aten.lt.int %n, %nine : !torch.int, !torch.int -> !torch.bool
  %other = torch.aten.ne.int %n, %one : !torch.int, !torch.int -> !torch.bool
  %first = torch.aten.tanh %x : !v -> !v
  %size = torch.aten.abs %first : !v -> !v
  %sum = torch.aten.add.Tensor %size, %y, %one : !v, !v, !torch.int -> !v
  return %sum : !v
}""".replace("!v", "!torch.vtensor<[?],f32>")
ASSERTING = PROGRAM.replace("  %first =", '  torch.runtime.assert %other, "not 1"\n  %first =')
OPAQUE = PROGRAM.replace("@f", "@g").replace(
    "torch.aten.tanh %x : !torch.vtensor<[?],f32>",
    'torch.operator "my.op"(%x) : (!torch.vtensor<[?],f32>)',
)


@dataclass(frozen=True)
class Tamper(ModulePass):
    """Applies `edit` to the first op of a kind."""

    name = "tamper"
    kind: str
    edit: object

    def apply(self, ctx, module):
        self.edit(next(op for op in ir.walk(module) if ir.kind_of(op) == self.kind))


def bypass(op):
    ir.replace_uses(op.results[0], op.operands[0])
    ir.erase(op)


def caught(text, *passes, context=None):
    with pytest.raises(DiagnosticError) as failure:
        run(parse(text, "f.mlir", context=context), passes, validate=True)
    return str(failure.value)


def test_our_passes_pass_and_the_runs_are_counted():
    flags = "--validate", "--canonicalize", "--torch-to-linalg-pipeline", "--cse"
    result = command("torch-opt", *flags, stdin=ASSERTING)
    assert result.status == 0, result.err
    assert result.err.count("remark: validated") == 3
    assert "same results: 0" not in result.err
    assert "refused by the original: 0" not in result.err


def test_a_wrong_pass_is_named_with_the_first_value_that_differs_and_the_inputs():
    text = caught(PROGRAM, "cse", Tamper("aten.abs", bypass))
    assert "error: the pass 'tamper' has changed what @f does: result 0 differs in" in text
    assert "f.mlir:10:11: note: the first value that differs is %size" in text
    assert "note: on the inputs --input=2xf32=" in text


def test_the_inputs_of_a_report_reproduce_it():
    text = caught(PROGRAM, Tamper("aten.abs", bypass))
    flags = text.partition("on the inputs ")[2].splitlines()[0].split()
    was = float(text.partition("it was ")[2].partition(",")[0])
    printed = command("torch-run", *flags, stdin=PROGRAM).out.splitlines()[1]
    assert any(float(word) == pytest.approx(was) for word in printed.strip("[]").split())


@pytest.mark.parametrize("size", [0, 1])
def test_a_pass_that_is_wrong_only_at_one_size(size):
    text = f"""
      func.func @f(%x: !torch.vtensor<[?],f32>) -> !torch.bool {{
        %true = torch.constant.bool true
        %size = torch.constant.int {size}
        %n = torch.aten.numel %x : !torch.vtensor<[?],f32> -> !torch.int
        %differs = torch.aten.ne.int %n, %size : !torch.int, !torch.int -> !torch.bool
        return %differs : !torch.bool
      }}"""

    def guess(op):
        ir.replace_uses(op.results[0], op.parent.first_op.results[0])

    assert f"--input={size}xf32" in caught(text, Tamper("aten.ne.int", guess))


def test_a_lost_assertion_and_a_new_failure():
    assert "an assertion no longer fails" in caught(ASSERTING, Tamper("runtime.assert", ir.erase))

    def insist(op):
        check = ir.create("runtime.assert", op.results, [], {"message": "not 1"})
        ir.insert_before(check, op.next_op)

    text = caught(PROGRAM, Tamper("aten.ne.int", insist))
    assert "the program now fails" in text
    assert "after the pass: assertion failed: not 1" in text


def test_a_dead_op_that_discharges_an_assertion_and_then_goes():
    text = """
      func.func @f(%x: !torch.vtensor<[?],f32>) {
        %dead = torch.aten.neg %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[3],f32>
        %three = torch.constant.int 3
        %n = torch.aten.numel %x : !torch.vtensor<[?],f32> -> !torch.int
        %fits = torch.aten.eq.int %n, %three : !torch.int, !torch.int -> !torch.bool
        torch.runtime.assert %fits, "three"
        return
      }"""
    discharge, remove = Tamper("runtime.assert", ir.erase), Tamper("aten.neg", ir.erase)
    assert run(parse(text), [discharge], validate=True) == []
    assert run(parse(text), [remove], validate=True) == []
    both = Tamper("func.func", lambda op: [each.apply(None, op) for each in (discharge, remove)])
    assert "an assertion no longer fails" in caught(text, both)


def test_a_removed_function():
    assert "has removed @f" in caught(PROGRAM, Tamper("func.func", ir.erase))


def test_lowered_code_that_loses_a_check():
    text = caught(PROGRAM, "convert-torch-to-linalg", Tamper("cf.assert", ir.erase))
    assert "the pass 'tamper' has changed what @f does" in text


def test_a_pass_whose_job_is_to_narrow_the_inputs():
    for narrow in ("torch-specialize-inputs{shapes=f32[7];f32[7]}", "torch-assume-nonempty-inputs"):
        assert run(parse(PROGRAM), narrow, validate=True) == []


def test_a_broadcast_that_a_strict_function_rules_out_is_no_fault():
    strict = PROGRAM.replace("> {", "> attributes {torch.assume_strict_symbolic_shapes} {", 1)
    assert run(parse(strict), "torch-to-linalg-pipeline", validate=True) == []


def test_what_cannot_be_checked_is_said_and_is_no_success():
    (warning,) = run(parse(PROGRAM + OPAQUE), "cse", validate=True)
    assert "the pass 'cse' was not validated on any input of @g" in warning.message
    assert "cannot run my.op" in warning.notes[0].message
    result = command("torch-opt", "--validate", "--cse", stdin=OPAQUE)
    assert (result.status, result.out) == (1, "")
    assert "nothing of the pass 'cse' could be validated" in result.err


def test_a_real_input_reaches_what_seeded_ones_do_not(tmp_path):
    text = """
      func.func @f(%x: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2],si64> {
        %y = torch.aten.abs %x : !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
        return %y : !torch.vtensor<[2],si64>
      }"""
    (tmp_path / "plugin.py").write_text(
        "from dataclasses import dataclass\n"
        "from xdsl.passes import ModulePass\n"
        "from torchpasses import Plugin\n"
        "@dataclass(frozen=True)\n"
        "class DropAbs(ModulePass):\n"
        "    name = 'drop-abs'\n"
        "    def apply(self, ctx, module):\n"
        "        for op in module.walk():\n"
        "            if op.name == 'torch.aten.abs':\n"
        "                op.results[0].replace_all_uses_with(op.operands[0])\n"
        "plugin = Plugin(passes=[DropAbs])\n"
    )
    np.save(tmp_path / "x.npy", np.array([5, -3]))
    flags = ["torch-opt", f"--load-plugin={tmp_path}/plugin.py", "--drop-abs", "--validate"]
    assert command(*flags, stdin=text).status == 0
    result = command(*flags, f"--validate-input=@{tmp_path}/x.npy", stdin=text)
    assert result.status == 1
    assert "at [1] it was 3, and is now -3" in result.err
    assert "it is f32[2]" in command(*flags, "--validate-input=2xf32", stdin=text).err


def needs_too_much(cx, x):
    if not x.is_static:
        cx.require(x.sym_sizes[0] % 2 == 0, "odd")
    return x.with_sizes(*x.sym_sizes)


def says_too_little(cx, x):
    return x.with_sizes(*x.sym_sizes) if x.is_static else x.with_sizes(cx.fresh_size(at_most=2))


def says_the_wrong_size(cx, x):
    return x.with_sizes(*x.sym_sizes) if x.is_static else x.with_sizes(2 * x.sym_sizes[0])


@pytest.mark.parametrize("rule", [needs_too_much, says_too_little, says_the_wrong_size])
def test_a_wrong_analysis_is_caught(rule):
    op = CustomOp("my::op(Tensor x) -> Tensor", shape=rule, value=lambda out, x: x)
    text = caught(OPAQUE, "cse", context=make_context(Plugin(ops=[op])))
    assert "f.mlir:9:12: error: the analysis says" in text


def test_samples_meet_the_constraints_and_some_do_not():
    module = parse("""
      func.func @f(%x: !torch.vtensor<[?,?],f32>, %y: !torch.vtensor<[?,?],f32>) -> !torch.vtensor {
        %n = torch.symbolic_int "n" {min_val = 300, max_val = 400} : !torch.int
        %m = torch.symbolic_int "m" {min_val = 0, max_val = 50} : !torch.int
        torch.bind_symbolic_shape %x, [%m, %n], affine_map<()[s0, s1] -> (s0, s1 * 7)>
          : !torch.vtensor<[?,?],f32>
        %z = torch.aten.mm %x, %y : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>
          -> !torch.vtensor
        return %z : !torch.vtensor
      }""")
    analysis, function = analyze(module), module.body.block.first_op
    samples = samples_for(function, analysis)
    good = [(x, y) for x, y in samples if not unmet_requirement(analysis, function, [x, y])]
    assert 4 <= len(good) <= len(samples) - 2
    assert all(x.extents[1] == y.extents[0] >= 2100 for x, y in good)
    assert {0, 1, 2} <= {x.extents[0] for x, _ in good}


def test_sizes_are_found_for_a_decode_step_with_many_caches():
    """The mask comes last, and ties together the lengths of all the caches before it."""
    tensor, caches = "!torch.vtensor<[?,?],f32>", range(40)
    arguments = ", ".join(f"%{name}: {tensor}" for name in ["new", *(f"k{i}" for i in caches), "m"])
    lines = [f"func.func @f({arguments}) -> ({', '.join([tensor] * len(caches))}) {{"]
    lines += ["%one = torch.constant.int 1"]
    for i in caches:
        lines += [
            f"%l{i} = torch.prim.ListConstruct %k{i}, %new : ({tensor}, {tensor}) -> !l",
            f"%c{i} = torch.aten.cat %l{i}, %one : !l, !torch.int -> {tensor}",
            f"%r{i} = torch.aten.mul.Tensor %c{i}, %m : {tensor}, {tensor} -> {tensor}",
        ]
    lines += [f"return {', '.join(f'%r{i}' for i in caches)} : {', '.join([tensor] * 40)}", "}"]
    text = "\n".join(lines).replace("!l", "!torch.list<vtensor>")
    module = parse(text.replace(") {", ") attributes {torch.assume_strict_symbolic_shapes} {"))
    function, analysis = module.body.block.first_op, analyze(module)
    samples = samples_for(function, analysis)
    assert sum(unmet_requirement(analysis, function, each) is None for each in samples) >= 8


def test_a_size_is_found_that_is_a_large_multiple():
    n = Symbol("n")
    assert find_sizes([n], [n.expr >= 1, n.expr % 384 == 0], lambda _: 2) == {n: 384}
