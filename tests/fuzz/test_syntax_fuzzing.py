"""Any text ends in a module or a diagnostic, and the fast path changes neither."""

import random
import re

import pytest
from support.commands import ROUNDS
from support.syntax_samples import MODEL, STRUCTURAL_OPS, function, reprint

import torchpasses
from torchdialect.diagnostics import DiagnosticError, Source
from torchdialect.syntax import TorchContext, to_text, verify
from torchdialect.syntax.files import read, read_valid
from torchdialect.syntax.reader import FileReader

TOKEN = re.compile(r"[%!#@^]?[\w.$-]+|\s+|.", re.DOTALL)
WEIGHT = "torch.vtensor.literal(dense_resource<w{}> : tensor<2xf32>) : !torch.vtensor<[2],f32>"
WEIGHTS = function("\n".join(f"%{i} = {WEIGHT.format(i)}" for i in range(4)))
SEEDS = {
    "weights": WEIGHTS,
    "model": MODEL,
    "generic": reprint(MODEL, generic=True),
    "locations": reprint(MODEL, debuginfo=True),
    "structural": STRUCTURAL_OPS,
}


def outcome(text, fast):
    try:
        source, context = Source(text, "in.mlir"), TorchContext(allow_unregistered=True)
        if fast:
            module = read_valid(source, context)
        else:
            verify(module := read(source, context, fast=False), thorough=True)
    except DiagnosticError as problem:
        return problem.diagnostics
    return to_text(module, debuginfo=True)


def mutated(text, rng):
    pieces = text.splitlines(keepends=True) if rng.random() < 0.2 else TOKEN.findall(text)
    at = rng.randrange(len(pieces))
    piece, other = pieces[at], rng.choice(pieces)
    similar = rng.choice([each for each in pieces if each[0] == piece[0]])
    stray = rng.choice('"\\\n%#<>(){},:é0')
    pieces[at] = rng.choice(["", other, similar, similar, piece + other, piece + stray, piece[:-1]])
    return "".join(pieces)


@pytest.mark.parametrize("seed", SEEDS)
def test_mutations(seed):
    rng, outcomes = random.Random(seed), []
    for _ in range(ROUNDS * (62 if seed == "structural" else 250)):
        text = mutated(SEEDS[seed], rng)
        outcomes.append(outcome(text, fast=True))
        assert outcomes[-1] == outcome(text, fast=False), text
    assert {type(each) for each in outcomes} == {str, list}


def test_the_fast_path_reads_repeated_lines(monkeypatch):
    parsed = []
    stock = FileReader.parse_operation
    monkeypatch.setattr(FileReader, "parse_operation", lambda self: parsed.append(1) or stock(self))
    reprint(function("\n".join(f"%{i} = torch.constant.int 1" for i in range(50))))
    assert len(parsed) == len(["func.func", "the first constant", "return"])
    parsed.clear()
    assert "dense_resource<w3>" in reprint(WEIGHTS)
    assert len(parsed) == len(["func.func", "the first weight", "return"])


def test_merging_keeps_each_constant_where_its_users_see_it():
    def printing(*names):
        lines = "%{0} = torch.constant.int 1\ntorch.prim.Print(%{0}) : !torch.int\n"
        return "".join(map(lines.format, names))

    end = "torch.prim.If.yield"
    branch = f"torch.prim.If %c -> () {{\n{printing(*'def')}{end}\n}} else {{\n{end}\n}}\n"
    source = Source(function(branch + printing(*"ghij"), "%c: !torch.bool"), "in.mlir")
    merged, plain = (read_valid(source, TorchContext(), merging) for merging in (True, False))
    assert to_text(merged).count("constant.int") == 3
    for module in (merged, plain):
        torchpasses.run(module, "canonicalize")
    assert to_text(merged) == to_text(plain)


@pytest.mark.parametrize(
    "body",
    [
        '%a = torch.constant.str "%i"\n%b = torch.constant.str "%j"',
        '%a = torch.constant.str "x loc(#l)"\n%b = torch.constant.str "x',
        "%a = torch.constant.none\n%b = torch.constant.none\n  {late}",
        "%a = torch.constant.none\n%b = torch.constant.none\n// aside\n  loc(#l)",
        "%a = torch.constant.none loc(#l)\n%b = torch.constant.none\n%c = torch.constant.none",
        "torch.prim.Print(%i) : !torch.int\ntorch.prim.Print(%j) : !torch.int",
        "%a = torch.aten.neg.int %i{x} : !torch.int -> !torch.int\n"
        + "%b = torch.aten.neg.int %i : !torch.int -> !torch.int",
        "torch.prim.Print(%i) : !torch.int\n%a = torch.prim.Print(%i) : !torch.int",
        "%p:2 = torch.prim.tolist() : -> !torch.int, !torch.int\n"
        + "torch.prim.Print(%p#1) : !torch.int\n" * 2,
    ],
)
def test_lines_that_only_look_alike(body):
    text = '#l = loc("m.py":1:1)\n' + function(body, "%i: !torch.int, %j: !torch.float")
    assert outcome(text, fast=True) == outcome(text, fast=False)
