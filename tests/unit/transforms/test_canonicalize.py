"""`canonicalize` on large and odd programs. Its rewrites are in filecheck/canonicalize/."""

import subprocess
import sys

from support.commands import ROOT
from xdsl.pattern_rewriter import RewritePattern

import torchdialect
import torchpasses
from torchdialect import ir
from torchdialect.syntax import context_of, verify
from torchpasses.support.plugins import Plugin, make_context
from torchpasses.transforms.canonicalize import canonicalize, cse, erase_dead_ops

PAIR = "!torch.vtensor<[2],f32>"


def canonical(text, context=None):
    module = torchdialect.parse(text, context=context)
    canonicalize(context_of(module), module)
    verify(module)
    return module


def one_op(line):
    """A function of `%x` whose second line makes `%y`."""
    return f"func.func @main(%x: {PAIR}) -> {PAIR} {{\n%y = {line}\nreturn %y : {PAIR}\n}}"


def test_a_long_chain_folds_without_recursion():
    steps = [
        f"%v{i + 1} = torch.aten.add.int %v{i}, %one : !torch.int, !torch.int -> !torch.int\n"
        for i in range(3000)
    ]
    module = canonical(
        "func.func @main() -> !torch.int {\n%v0 = torch.constant.int 0\n"
        f"%one = torch.constant.int 1\n{''.join(steps)}return %v3000 : !torch.int\n}}"
    )
    assert "return %int3000 :" in torchdialect.to_text(module)


def test_a_chain_of_branches_needs_no_round_for_each():
    def step(i):
        side = (
            f"{{\n%n = torch.aten.add.int %v{i}, %one : !torch.int, !torch.int -> !torch.int\n"
            "torch.prim.If.yield %n : !torch.int\n}"
        )
        return f"%v{i + 1} = torch.prim.If %c -> (!torch.int) {side} else {side}\n"

    module = canonical(
        "func.func @main(%c: !torch.bool) -> !torch.int {\n%v0 = torch.constant.int 0\n"
        f"%one = torch.constant.int 1\n{''.join(map(step, range(150)))}"
        "return %v150 : !torch.int\n}"
    )
    assert "return %int150 :" in torchdialect.to_text(module)
    assert not context_of(module).diagnostics


def test_rank_0_folds_do_not_import_numpy():
    script = (
        "import sys, torchdialect, torchpasses\n"
        "module = torchdialect.parse(open('examples/view.mlir').read())\n"
        "torchpasses.run(module, 'canonicalize,cse')\n"
        "print('div' in torchdialect.to_text(module), 'numpy' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.split() == ["False", "False"], run.stderr


def test_weights_are_merged_and_reshaped_without_being_decoded():
    def weight(step):
        data = bytes(i * step % 251 for i in range(100000))
        return f'torch.vtensor.literal(dense<"0x{data.hex()}"> : tensor<100000xsi8>) : !flat'

    module = canonical(f"""
    !flat = !torch.vtensor<[100000],si8>
    !matrix = !torch.vtensor<[100,1000],si8>
    func.func @main(%sizes: !torch.list<int>) -> (!flat, !matrix) {{
      %first = {weight(1)}
      %same = {weight(1)}
      %other = {weight(2)}
      %product = torch.aten.mul.Tensor %first, %same : !flat, !flat -> !flat
      %matrix = torch.aten.view %other, %sizes : !flat, !torch.list<int> -> !matrix
      return %product, %matrix : !flat, !matrix
    }}""")
    cse(module)
    literals = [op for op in ir.walk(module) if ir.literal_of(op)]
    assert sorted(ir.literal_of(op).sizes for op in literals) == [(100, 1000), (100000,)]
    assert not any("data" in vars(op.properties["value"].data.blob) for op in literals)


def test_rewrites_are_counted_and_keep_their_locations():
    module = canonical(f"""
    func.func @main(%x: {PAIR}) -> (!torch.int, {PAIR}) {{
      %count = torch.aten.numel %x : {PAIR} -> !torch.int
      %signs = torch.aten.sign %x : {PAIR} -> {PAIR} loc("m.py":9:4)
      return %count, %signs : !torch.int, {PAIR}
    }}""")
    assert context_of(module).statistics == {"fold aten.numel": 1, "use_synonym": 1}
    (new,) = (op for op in ir.walk(module) if ir.kind_of(op) == "aten.sgn")
    assert new.location.line.data == 9


class FlipForever(RewritePattern):
    def match_and_rewrite(self, op, rewriter):
        if other := {"aten.sin": "aten.cos", "aten.cos": "aten.sin"}.get(ir.kind_of(op)):
            rewriter.replace(op, ir.create(other, op.operands, op.result_types))


def test_a_pattern_that_never_ends_is_reported():
    context = make_context(Plugin(patterns=[FlipForever()]))
    canonical(one_op(f"torch.aten.sin %x : {PAIR} -> {PAIR}"), context)
    (report,) = context.diagnostics
    assert "stopped before a fixed point; its last rewrite was 'FlipForever'" in report.message
    assert report.position.line == 2


def test_an_operator_that_writes_to_a_value_tensor_becomes_its_twin():
    text = one_op(f'torch.operator "torch.aten.sinc_"(%x) : ({PAIR}) -> {PAIR}')
    module = torchdialect.parse(text)
    torchpasses.run(module, "canonicalize")
    assert "aten.sinc" in map(ir.kind_of, ir.walk(module))


def test_dead_ops_go_as_a_chain_and_nothing_is_folded():
    module = torchdialect.parse("""
    func.func @main(%a: !torch.int) -> !torch.int {
      %c0 = torch.constant.int 0
      %negated = torch.aten.neg.int %a : !torch.int -> !torch.int
      %again = torch.aten.neg.int %negated : !torch.int -> !torch.int
      %sum = torch.aten.add.int %a, %c0 : !torch.int, !torch.int -> !torch.int
      return %sum : !torch.int
    }""")
    assert erase_dead_ops(module) == 2
    text = torchdialect.to_text(module)
    assert "torch.aten.add.int %arg0, %int0 :" in text and "neg" not in text
