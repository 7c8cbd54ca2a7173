"""The op classes, as someone who writes xDSL patterns meets them."""

import os
import subprocess
import sys

import pytest
from support.commands import ROOT
from support.syntax_samples import MODEL, STRUCTURAL_OPS
from xdsl.dialects.builtin import StringAttr, SymbolRefAttr
from xdsl.ir import Block, Region
from xdsl.irdl import IRDLOperation
from xdsl.pattern_rewriter import PatternRewriteWalker, RewritePattern, op_type_rewrite_pattern
from xdsl.utils.exceptions import VerifyException

import torchpasses
import write_stub
from torchdialect import dialect, ir, parse, to_text
from torchdialect.ir.fields import fields_of
from torchdialect.ir.op_classes import kinds_by_class_name
from torchdialect.ir.schema import torch_mlir_kinds
from torchdialect.ir.structure import STRUCTURE
from torchdialect.symbolic import dtypes
from torchdialect.syntax import verify

TENSOR, SIZES = ir.vtensor([4], dtypes.F32), ir.list_of(ir.INT)

PATTERN = """
from xdsl.pattern_rewriter import PatternRewriter, RewritePattern, op_type_rewrite_pattern

from torchdialect.dialect import AtenViewOp, is_value_tensor


class SkipInnerView(RewritePattern):
    @op_type_rewrite_pattern
    def match_and_rewrite(self, op: AtenViewOp, rewriter: PatternRewriter) -> None:
        inner = op.input.owner
        if isinstance(inner, AtenViewOp) and is_value_tensor(inner.input):
            rewriter.replace(op, AtenViewOp(inner.input, op.size, op.result.type))
"""
TWO_VIEWS = """
func.func @f(%x: !T, %a: !torch.list<int>, %b: !torch.list<int>) -> !T {
  %y = torch.aten.view %x, %a : !T, !torch.list<int> -> !T
  %z = torch.aten.view %y, %b : !T, !torch.list<int> -> !T loc("model.py":3:4)
  return %z : !T
}
"""


def values(*types):
    return Block(arg_types=types).args


def skip_inner_view():
    namespace = {}
    exec(PATTERN, namespace)
    return namespace["SkipInnerView"]()


class ViewToReshape(RewritePattern):
    """Our own patterns join two views as well, but none of them does this."""

    @op_type_rewrite_pattern
    def match_and_rewrite(self, op: dialect.AtenViewOp, rewriter):
        rewriter.replace(op, dialect.AtenReshapeOp(op.input, op.size, op.result.type))


@pytest.mark.parametrize(("type", "skips"), [("vtensor", True), ("tensor", False)])
def test_a_pattern_under_xdsls_walker(type, skips):
    module = parse(TWO_VIEWS.replace("!T", f"!torch.{type}"))
    PatternRewriteWalker(skip_inner_view()).rewrite_module(module)
    module.verify()
    assert ("torch.aten.view %arg0, %arg2" in to_text(module)) == skips


def test_a_pattern_in_a_plugin():
    plugin = torchpasses.Plugin(patterns=[skip_inner_view(), ViewToReshape()])
    text = TWO_VIEWS.replace("!T", "!torch.vtensor")
    module = parse(text, context=torchpasses.make_context(plugin))
    torchpasses.run(module, "canonicalize")
    verify(module)
    printed = to_text(module, debuginfo=True)
    assert "aten.reshape" in printed and "aten.view" not in printed and '"model.py":3:4' in printed


def test_every_way_to_make_an_op_gives_the_same():
    x, size = values(TENSOR, SIZES)
    view = dialect.AtenViewOp
    for op in (
        view(x, size, TENSOR),
        view(size=size, result_type=TENSOR, self_=x),
        view.build(operands=[x, size], result_types=[TENSOR]),
        view.create(operands=[x, size], result_types=[TENSOR]),
        ir.create("aten.view", [x, size], [TENSOR]),
        view(x, size, TENSOR).clone(),
    ):
        op.verify()
        assert type(op) is view and isinstance(op, IRDLOperation)
        assert (op.self_, op.self, op.input, op.size) == (x, x, x, size)
        assert op.result is op.results[0] and op.result.type is TENSOR


def test_a_wrong_call_names_the_parameters():
    x, size = values(TENSOR, SIZES)
    with pytest.raises(TypeError, match=r"AtenViewOp\(self_, size, result_type\): missing"):
        dialect.AtenViewOp(x, size)
    with pytest.raises(TypeError, match="'size' takes an SSAValue or Operation, not list"):
        dialect.AtenViewOp(x, [2, 2], TENSOR)
    assert not x.uses
    with pytest.raises(ImportError):
        from torchdialect.dialect import AtenVeiwOp  # noqa: F401


def test_attributes_may_be_python_values():
    assert dialect.ConstantIntOp(-3).value.value.data == -3
    assert dialect.ConstantFloatOp(2).is_structurally_equivalent(ir.constant(2.0))
    method = dialect.MethodOp("forward", "f", isPrivate=True)
    assert (method.name_, method.function) == (StringAttr("forward"), SymbolRefAttr("f"))
    assert method.isPrivate is not None and dialect.MethodOp("forward", "f").isPrivate is None
    assert dialect.OperatorOp(values(TENSOR), "torch.my.op", [TENSOR]).kind == "my.op"


def test_variadics_regions_and_several_results():
    x, a, b, key, flag = values(TENSOR, ir.INT, ir.INT, ir.STR, ir.BOOL)
    one = dialect.ConstantIntOp(1)
    assert dialect.PrimListConstructOp([a, one], SIZES).elements == (a, one.result)
    table = dialect.PrimDictConstructOp([key, key], [a, b], ir.DictType((ir.STR, ir.INT)))
    assert (table.keys, table.values) == ((key, key), (a, b))
    branches = [Region(Block([dialect.PrimIfYieldOp([each])])) for each in (a, b)]
    branch = dialect.PrimIfOp(flag, *branches, [ir.INT])
    branch.verify()
    assert branch.elseRegion.block.last_op.results_ == (b,) and len(branch.results_) == 1
    largest = dialect.AtenMaxDimOp(x, a, flag, TENSOR, indices_type=ir.vtensor([], dtypes.S64))
    assert (largest.values, largest.indices) == tuple(largest.results)


def test_every_op_has_a_class_whose_names_are_its_own():
    assert sorted(kinds_by_class_name().values()) == sorted([*STRUCTURE, *torch_mlir_kinds()])
    for name in kinds_by_class_name():
        cls = getattr(dialect, name)
        definition = cls.get_irdl_definition()
        parts = (*definition.operands, *definition.results, *definition.regions)
        names = [*(each for each, _ in parts), *definition.accessor_names]
        assert (cls.__name__, cls.name) == (name, definition.name)
        assert len(set(names)) == len(names) and set(names) <= vars(cls).keys(), name
        assert not {*names, *fields_of(cls.structure).aliases()} & {*dir(ir.TorchOp), "name"}


@pytest.mark.parametrize("text", [MODEL, STRUCTURAL_OPS], ids=["model", "structure"])
def test_irdl_accepts_what_is_valid(text):
    ops = [op for op in parse(text).walk() if isinstance(op, ir.TorchOp)]
    assert ops
    for op in ops:
        definition = op.get_irdl_definition()
        definition.verify(op)
        named = [getattr(op, name) for name, _ in definition.operands]
        flat = [v for each in named for v in (each if isinstance(each, tuple) else [each])]
        assert flat == list(op.operands)


def test_irdl_refuses_what_is_not():
    x, size = values(TENSOR, SIZES)
    for op, problem in [
        (dialect.AtenViewOp(size, x, TENSOR), "must be a tensor"),
        (dialect.AtenViewOp(x, size, ir.INT), "must be a tensor, or none"),
        (dialect.AtenViewOp.create(operands=[x], result_types=[TENSOR]), "2 operands"),
        (dialect.ConstantIntOp("one"), "must be of kind integer"),
    ]:
        with pytest.raises(VerifyException, match=problem):
            op.get_irdl_definition().verify(op)
        with pytest.raises(VerifyException):
            op.verify_()


def test_the_stub_is_current():
    is_current = write_stub.STUB.read_text(encoding="utf-8") == write_stub.stub()
    assert is_current, "run `python tools/write_stub.py`"


def test_mypy_knows_the_names(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "right.py").write_text(PATTERN)
    (tmp_path / "wrong.py").write_text(PATTERN.replace("op.size", "op.shape"))
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "mypy",
            "--strict",
            "--follow-imports=silent",
            "right.py",
            "wrong.py",
        ],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    errors = [line for line in done.stdout.splitlines() if ": error: " in line]
    assert len(errors) == 1, done.stdout + done.stderr
    assert errors[0].startswith("wrong.py:") and 'has no attribute "shape"' in errors[0]
