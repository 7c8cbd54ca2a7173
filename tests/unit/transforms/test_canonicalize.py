"""`canonicalize` on the table of small programs, and what holds of it on any program."""

import subprocess
import sys

import numpy as np
import pytest
from support.canonical_forms import LEFT_ALONE, REWRITTEN
from support.commands import ROOT
from support.terse import program, summary
from xdsl.pattern_rewriter import RewritePattern

import torchdialect
import torchpasses
from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.syntax import context_of, verify
from torchpasses.support.plugins import Plugin, make_context
from torchpasses.transforms.canonicalize import canonicalize, cse, erase_dead_ops


def canonical(text, context=None):
    module = torchdialect.parse(text, context=context)
    canonicalize(context_of(module), module)
    verify(module)
    return module


@pytest.mark.parametrize(("source", "expected"), REWRITTEN)
def test_a_program_reaches_its_canonical_form_in_one_run(source, expected):
    module = canonical(program(source))
    assert summary(module, source) == expected
    assert not context_of(module).diagnostics
    text = torchdialect.to_text(module)
    assert torchdialect.to_text(canonical(text)) == text


@pytest.mark.parametrize("source", LEFT_ALONE)
def test_a_near_miss_is_left_alone(source):
    text = program(source)
    assert summary(canonical(text), source) == summary(torchdialect.parse(text), source)


def _argument_types(source):
    (function,) = torchdialect.parse(program(source)).ops
    return [argument.type for argument in function.args]


def _sample(type, rng):
    if isinstance(type, ir.TensorType):
        shape = value_of_type(Evaluator(), type)
        sizes = [size if isinstance(size, int) else 3 for size in shape.sym_sizes]
        return (rng.normal(size=sizes) * 50).astype(shape.dtype.torch)
    return {ir.INT: -1, ir.FLOAT: 2.5, ir.BOOL: True}[type]


def _can_run(source):
    cannot = (
        "Device",
        "optional",
        ":str",
        ":list",
        "tensor",
        "*",
        "tril_",
        '"never"',
    )
    return not any(word in source.replace("to_tensor", "") for word in cannot)


@pytest.mark.parametrize("source", [source for source, _ in REWRITTEN if _can_run(source)])
def test_a_rewrite_keeps_the_results(source):
    rng = np.random.default_rng(0)
    inputs = [_sample(type, rng) for type in _argument_types(source)]
    before = torchpasses.execute(torchdialect.parse(program(source)), *inputs)
    after = torchpasses.execute(canonical(program(source)), *inputs)
    for a, b in zip(before, after, strict=True):
        np.testing.assert_allclose(a, b, rtol=1e-6, strict=True)


def test_a_long_chain_folds_without_recursion():
    steps = [f"v{i + 1} = add.int v{i} 1 -> int" for i in range(3000)]
    source = "; v0 = neg.int 0 -> int; " + "; ".join(steps)
    assert summary(canonical(program(source)), source) == "3000"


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
    assert summary(module, "c:bool") == "150"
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
    weight = f'si8[100000]="0x{bytes(i % 251 for i in range(100000)).hex()}"'
    module = canonical(
        program(
            f"; a = neg {weight} -> si8[100000]; b = add.Tensor a {weight} 1 -> si8[100000];"
            f" view {weight.replace('0x00', '0x01')} [100,1000] -> si8[100,1000];"
            " s = prim.TupleConstruct b r -> tuple<vtensor,vtensor>"
        )
    )
    cse(module)
    literals = [op for op in ir.walk(module) if ir.literal_of(op)]
    assert sorted(ir.literal_of(op).sizes for op in literals) == [(100, 1000), (100000,)]
    assert not any("data" in vars(op.properties["value"].data.blob) for op in literals)


def test_rewrites_are_counted_and_keep_their_locations():
    text = program("x:f32[2]; n = numel x -> int; s = sign x -> f32[2]; mul.Scalar s n -> f32[2]")
    lines = [f'{line} loc("m.py":9:4)' if "sign" in line else line for line in text.splitlines()]
    module = canonical("\n".join(lines))
    assert context_of(module).statistics == {"fold aten.numel": 1, "use_synonym": 1}
    (new,) = (op for op in ir.walk(module) if ir.kind_of(op) == "aten.sgn")
    assert new.location.line.data == 9


class FlipForever(RewritePattern):
    def match_and_rewrite(self, op, rewriter):
        if other := {"aten.sin": "aten.cos", "aten.cos": "aten.sin"}.get(ir.kind_of(op)):
            rewriter.replace(op, ir.create(other, op.operands, op.result_types))


def test_a_pattern_that_never_ends_is_reported():
    context = make_context(Plugin(patterns=[FlipForever()]))
    canonical(program("x:f32[2]; sin x -> f32[2]"), context)
    (report,) = context.diagnostics
    assert "stopped before a fixed point; its last rewrite was 'FlipForever'" in report.message
    assert report.position.line == 2


def test_an_operator_that_writes_to_a_value_tensor_is_refused():
    text = program("x:f32[2]; relu x -> f32[2]").replace(
        '"torch.aten.relu"', 'torch.operator "torch.aten.sinc_"'
    )
    with pytest.raises(DiagnosticError, match=r"2:\d+: error: .*sinc_.*run_decompositions\(\)"):
        canonical(text)


def test_dead_ops_go_as_a_chain_and_nothing_is_folded():
    source = "a:int; m = neg.int a -> int; n = neg.int m -> int; add.int a 0 -> int"
    module = torchdialect.parse(program(source))
    assert erase_dead_ops(module) == 2
    assert summary(module, source) == "add.int(a, 0)"
