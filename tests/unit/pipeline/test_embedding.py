"""The library as a compiler that embeds it sees it."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pytest
from support.commands import ROOT, command, process, torch_opt
from xdsl.passes import ModulePass
from xdsl.pattern_rewriter import RewritePattern

import torchcli
import torchdialect
import torchpasses
from torchdialect import DiagnosticError, constant, kind_of, parse, to_text
from torchpasses import Plugin, make_context, run
from torchpasses.support.plugins import load_plugin

EXAMPLES = ROOT / "examples"
VIEW = (EXAMPLES / "view.mlir").read_text()
DYNAMIC_VIEW = (EXAMPLES / "dynamic_view.mlir").read_text()
GATE = (EXAMPLES / "gate.mlir").read_text()
PLUGIN = f"--load-plugin={EXAMPLES / 'plugin.py'}"

PUBLIC = {
    torchdialect: """
        CustomOp Diagnostic DiagnosticError Emitter Shape ShapeError constant constant_value create
        error from_exported infer_shapes kind_of load parse report to_text warning""",
    torchpasses: """
        AssumeNonemptyInputs Builder CSE Canonicalize ConvertTorchOnnxToTorch ConvertTorchToLinalg
        DecomposeComplexOps Functionalize FuseQuantizedOps Inline OptimizeGraph Plugin
        RefinePublicReturn RefineShapes SimplifyShapes SpecializeInputs SymbolDCE TorchFunctions
        TorchToLinalgPipeline Unsupported analyze execute extract_weights make_context run""",
    torchcli: "",
}


@pytest.mark.parametrize("package", PUBLIC, ids=lambda package: package.__name__)
def test_public_names(package):
    assert sorted(package.__all__) == PUBLIC[package].split()
    manual = (ROOT / "docs" / "embedding.md").read_text()
    for name in package.__all__:
        assert getattr(package, name).__name__ == name
        assert f"`{name}" in manual
    assert not hasattr(package, "no_such_name")
    assert (ROOT / package.__file__).with_name("py.typed").exists()


def test_warnings_are_returned_not_printed(capsys):
    module = parse(VIEW, "view.mlir")
    [warning] = run(module, "canonicalize,cse")
    assert (warning.severity, warning.position[:2]) == ("warning", ("view.mlir", 13))
    assert to_text(module) == torch_opt(VIEW, "--canonicalize", "--cse")
    assert run(module, "canonicalize") == []
    assert capsys.readouterr() == ("", "")


def test_each_run_returns_the_warnings_that_still_apply():
    module = parse(VIEW.replace("[12,7,64]", "[12,8,64]"))
    first, second = run(module, "canonicalize"), run(module, "canonicalize")
    assert first
    assert [each.message for each in first] == [each.message for each in second]


@pytest.mark.parametrize(
    "parts", [{"ops": ["a::b()"]}, {"patterns": [RewritePattern]}, {"passes": [torchpasses.CSE()]}]
)
def test_a_plugin_refuses_the_wrong_kind_of_thing(parts):
    with pytest.raises(TypeError, match=f"`{next(iter(parts))}` takes"):
        Plugin(**parts)


def test_a_bad_pipeline_runs_nothing():
    module = parse(VIEW)
    with pytest.raises(DiagnosticError, match="unknown pass 'cs'"):
        run(module, ["canonicalize", "cs"])
    assert to_text(module) == torch_opt(VIEW)


@dataclass(frozen=True)
class Broken(ModulePass):
    name = "broken"

    how: str

    def apply(self, ctx, op):
        view = next(each for each in op.walk() if kind_of(each) == "aten.view")
        if self.how == "raises":
            raise KeyError("lost")
        view.parent.insert_op_before(text := constant("no list"), view)
        view.operands[1] = text.results[0]


plugin = Plugin(passes=[Broken])


def test_a_crash_becomes_the_documented_exception():
    with pytest.raises(DiagnosticError, match="the pass 'broken' crashed") as caught:
        run(parse(VIEW), [Broken("raises")])
    assert isinstance(caught.value.__cause__, KeyError)
    with pytest.raises(DiagnosticError, match="the pass 'broken' left invalid IR"):
        run(parse(VIEW), [Broken("corrupts")])


def test_a_crash_has_its_own_status_and_a_traceback_only_on_request():
    flags = [f"--load-plugin={__name__}", "--broken=how=raises"]
    status, _, err = command("torch-opt", *flags, stdin=VIEW)
    assert (status, "Traceback" in err) == (70, True)
    quiet = "--mlir-print-stacktrace-on-diagnostic=false"
    status, _, err = command("torch-opt", *flags, quiet, stdin=VIEW)
    assert (status, "Traceback" in err, "KeyError: 'lost'" in err) == (70, False, True)


def test_threads_do_not_see_each_other():
    gate = load_plugin(str(EXAMPLES / "plugin.py"))
    jobs = [
        (VIEW, (), "torch-to-linalg-pipeline"),
        (DYNAMIC_VIEW, (), "torch-to-linalg-pipeline"),
        (GATE, (gate,), "canonicalize,torch-refine-shapes"),
        (GATE, (), "canonicalize,torch-refine-shapes"),
    ]
    barrier = threading.Barrier(len(jobs))

    def compile_(text, plugins, pipeline):
        module = parse(text, context=make_context(*plugins))
        return run(module, pipeline), to_text(module)

    def repeat(job):
        barrier.wait()
        return [compile_(*job) for _ in range(10)]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(len(jobs)) as pool:
            together = list(pool.map(repeat, jobs))
    finally:
        sys.setswitchinterval(interval)
    assert together == [[compile_(*job)] * 10 for job in jobs]
    assert together[2] != together[3]


def test_threads_may_be_the_first_to_import():
    script = """if True:
        import sys, torchdialect, torchpasses
        from concurrent.futures import ThreadPoolExecutor
        def compile_(pipeline):
            module = torchdialect.parse(sys.argv[1])
            torchpasses.run(module, pipeline + ",torch-to-linalg-pipeline")
            return "tensor.collapse_shape" in torchdialect.to_text(module)
        first = ["canonicalize", "torch-refine-shapes", "convert-torch-to-linalg", "inline"]
        print(list(ThreadPoolExecutor(4).map(compile_, first)))"""
    assert process("python", "-c", script, DYNAMIC_VIEW) == (0, f"{[True] * 4}\n", "")


def test_a_plugin_adds_a_shape_rule_and_a_pattern():
    flags = ["--canonicalize", "--torch-refine-shapes"]
    extended, plain = torch_opt(GATE, PLUGIN, *flags), torch_opt(GATE, *flags)
    assert (
        'mylib.gate"(%arg0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,2],f32>' in extended
    )
    assert "aten.neg" not in extended
    assert "aten.neg" in plain
    assert "[?,2]" not in plain


def test_a_plugin_adds_a_pass_with_options():
    check = [PLUGIN, "--torch-specialize-inputs=shapes=f32[<=8,4]"]
    assert command("torch-opt", *check, "--mylib-check-budget=elements=16", stdin=GATE).status == 0
    result = command("torch-opt", *check, "--mylib-check-budget=elements=15", stdin=GATE)
    assert (result.status, result.err[:10]) == (1, "<stdin>:3:")
    assert "elements=1000000" in command("torch-opt", PLUGIN, "--help").out


def test_a_custom_op_runs_and_lowers_to_the_same_numbers(tmp_path):
    np.save(tmp_path / "x.npy", np.array([[1, 2, 3, 4]], np.float32))
    files = [f"--input=@{tmp_path}/x.npy", f"--output=@{tmp_path}/y.npy"]
    lowered = torch_opt(GATE, PLUGIN, "--torch-to-linalg-pipeline", "--validate")
    for text, flags in [(GATE, [PLUGIN]), (lowered, [])]:
        assert command("torch-run", *flags, *files, stdin=text).status == 0
        assert np.load(tmp_path / "y.npy").tolist() == [[3, 8]]


def test_xdsl_opt_has_our_dialect_and_passes_beside_its_own():
    passes = (
        "torch-canonicalize,torch-cse,cse,dce,canonicalize,torch-simplify-shapes{symbolic=true}"
    )
    status, out, err = process("xdsl-opt", "-p", passes, EXAMPLES / "dynamic_view.mlir")
    assert status == 0, err
    assert "torch.aten." in out
    assert "floordiv" not in out
    assert torch_opt(out, "--canonicalize").count("torch.") > 2
