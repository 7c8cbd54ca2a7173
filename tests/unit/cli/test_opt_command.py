"""The flags of `torch-opt`."""

import random
import re

import pytest
from support.commands import ROOT, command, torch_opt

from torchcli.opt_flags import FLAGS
from torchpasses.pipeline.registry import Registry

VIEW = ROOT / "examples" / "view.mlir"
DYNAMIC_VIEW = ROOT / "examples" / "dynamic_view.mlir"
SUM = """func.func @sum() -> !torch.int {
  %one = torch.constant.int 1
  %0 = torch.aten.add.int %one, %one : !torch.int, !torch.int -> !torch.int loc("model.py":7:3)
  return %0 : !torch.int
}
"""


def opt(*flags, stdin=SUM):
    return command("torch-opt", *flags, stdin=stdin)


@pytest.mark.parametrize(
    "flags",
    [
        ["-canonicalize"],
        ["--canonicalize", "-"],
        ["--canonicalize=top-down=true max-iterations=10", "--mlir-disable-threading"],
        ["-pass-pipeline=builtin.module(func.func(canonicalize,cse))"],
        ["--pass-pipeline", "canonicalize", "-o", "-", "--mlir-print-op-generic=false"],
    ],
)
def test_spellings_of_one_run(flags):
    assert "%int2 = torch.constant.int 2" in torch_opt(SUM, *flags)


def test_passes_run_in_the_order_given():
    flags = ["--cse", "--pass-pipeline=symbol-dce,canonicalize", "--cse", "--dump-pass-pipeline"]
    assert opt(*flags).err == "builtin.module(cse,symbol-dce,canonicalize,cse)\n"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--canonicalise"], "unknown flag '--canonicalise'; did you mean '--canonicalize'?"),
        (["-split-input-files"], "did you mean '--split-input-file'?"),
        (["--mlir-print-ir-after=cs"], "did you mean 'cse'?"),
        (["--zzz"], "see --help"),
        (["-o"], "-o needs a value"),
        (["--validate=perhaps"], "takes true or false"),
        (["--mlir-elide-elementsattrs-if-larger=-1"], "takes a number"),
        (["--verify-diagnostics=some"], "takes 'all' or 'only-expected'"),
        (["a.mlir", "b.mlir"], "expected one input file"),
        (["missing.mlir"], "cannot read 'missing.mlir': No such file"),
        (["--", "--cse"], "cannot read '--cse'"),
        (["."], "cannot read '.': Is a directory"),
        (["-o", "missing/out.mlir"], "cannot write 'missing/out.mlir': No such file"),
        (["--load-plugin=missing.py"], "cannot load the plugin 'missing.py'"),
        (["--load-plugin=json"], "must define `plugin"),
    ],
)
def test_a_bad_command_line_gets_one_line(flags, message):
    status, out, err = opt(*flags)
    assert (status, out) == (1, "")
    assert err.startswith("torch-opt: error: ")
    assert message in err
    assert err.count("\n") == 1


def test_any_command_line_ends_in_a_result_or_a_diagnostic(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = random.Random(0)
    names = [*Registry().names(), *(flag.name for flag in FLAGS if flag.name != "load-plugin")]
    values = ["", "0", "cse", "%0", "é", "\udcff", "(", "a=", "shapes=", "shapes=*", "//", "9" * 99]
    statuses = set()
    for _ in range(400):
        flags = [
            f"--{rng.choice(names)}" + rng.choice(["", "", f"={rng.choice(values)}"])
            for _ in range(rng.randint(1, 3))
        ]
        status, _, err = opt(*flags)
        assert status == 0 or (status == 1 and "error:" in err), (flags, err)
        statuses.add(status)
    assert statuses == {0, 1}


def test_help_names_every_flag_and_pass():
    text = opt("--help").out
    for name in [*Registry().names(), *(flag.name for flag in FLAGS), "view-op-graph"]:
        assert re.search(rf"-{name}\b", text), name
    assert "symbolic=true" in text
    assert opt("--list-passes").out in text


def test_version_is_that_of_the_package():
    from importlib.metadata import version

    assert opt("--version").out == f"torch-opt {version('torchdialect')}\n"


def test_bad_input_gets_its_line_and_a_caret():
    status, out, err = opt(stdin=SUM.replace("return %0", "return %1"))
    assert (status, out) == (1, "")
    heading, line, caret = err.splitlines()[:3]
    assert heading.startswith("<stdin>:4:10: error: ")
    assert (line, caret) == ("  return %1 : !torch.int", "         ^")


def test_a_warning_fails_only_on_request(tmp_path):
    status, out, err = opt(VIEW, "--canonicalize")
    assert (status, "torch.aten.view" in out, ": warning: " in err) == (0, True, True)
    status, _, err = opt(VIEW, "--canonicalize", "--warnings-as-errors", "-o", tmp_path / "out")
    assert (status, ": error: " in err, list(tmp_path.iterdir())) == (1, True, [])


def test_validation_says_how_much_it_compared():
    status, _, err = opt(DYNAMIC_VIEW, "--torch-simplify-shapes", "--validate")
    assert status == 0
    assert re.search(r"remark: validated 'torch-simplify-shapes': .*same results: [1-9]", err)


def test_shapes_are_printed_and_explained():
    named = [DYNAMIC_VIEW, "--torch-specialize-inputs=shapes=f32[b,12,s,64]"]
    assert re.search(r"aten.view .* // .*f32\[12\*b,s,64\]", opt(*named, "--print-shapes").out)
    explained = opt(*named, "--explain-shape=%y").out
    assert ("12*b" in explained, "module {" in explained) == (True, False)
    assert opt(*named, "--explain-shape", "y").out == explained


def test_colour_only_on_request():
    assert "\x1b[" not in opt(stdin="?").err
    assert "\x1b[" in opt("--color", stdin="?").err


def test_markers_between_parts():
    parts = ["--split-input-file=// cut", "--output-split-marker=// here"]
    one = torch_opt(SUM)
    assert torch_opt(f"{SUM}// cut\n{SUM}", *parts) == f"{one}// here\n{one}"


@pytest.mark.parametrize(
    ("comment", "complaints"),
    [
        ("expected-error @+1 {{%x}}", []),
        ("expected-error@below {{%x}}", []),
        ("expected-error-re @+1 {{%{{[w-z]}}}}", []),
        ("", ["<stdin>:3:10: error: unexpected error: "]),
        ("expected-error {{%x}}", ["unexpected error", '2:6: error: expected error "%x" was not']),
        ("expected-warning @+1 {{%x}}", ["unexpected error", "expected warning"]),
        ("expected-error @+1 {{%y}}", ["unexpected error", "was not produced"]),
    ],
)
def test_verify_diagnostics(comment, complaints):
    text = f"func.func @f() -> !torch.int {{\n  // {comment}\n  return %x : !torch.int\n}}"
    status, _, err = opt("--verify-diagnostics", stdin=text)
    assert (status, err.count(": error: ")) == (int(bool(complaints)), len(complaints))
    assert all(complaint in err for complaint in complaints)


def test_only_expected_overlooks_other_diagnostics():
    assert opt("--verify-diagnostics=only-expected", stdin="?").status == 0
    assert opt("--verify-diagnostics=only-expected", stdin="// expected-note {{a}}").status == 1


@pytest.mark.parametrize(
    ("flags", "dumps"),
    [
        (["--mlir-print-ir-after-all"], ["After canonicalize", "After cse"]),
        (["--mlir-print-ir-before-all"], ["Before canonicalize", "Before cse"]),
        (["--mlir-print-ir-after=cse"], ["After cse"]),
        (["--mlir-print-ir-before=cse,inline"], ["Before cse"]),
        (["--mlir-print-ir-after-change"], ["After canonicalize"]),
        (["--mlir-print-ir-after-all", "--mlir-print-ir-after-change"], ["After canonicalize"]),
        (["--mlir-print-ir-after-all", "--mlir-print-ir-after-failure"], []),
    ],
)
def test_ir_dumps(flags, dumps):
    err = opt("--canonicalize", "--cse", *flags).err
    found = re.findall(r"^// -----// IR Dump (\w+) \w+ \((.*)\) //----- //$", err, re.MULTILINE)
    assert [" ".join(each) for each in found] == dumps


def test_dumps_read_back():
    dumps = opt("--canonicalize", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all").err
    _, before, after = torch_opt(dumps, "--split-input-file").split("// -----\n")
    assert (before, after) == (torch_opt(SUM), torch_opt(SUM, "--canonicalize"))


def test_dump_after_a_failure():
    flags = ["--cse", "--torch-specialize-inputs=shapes=f32[1]", "--mlir-print-ir-after-failure"]
    status, _, err = opt(*flags)
    assert (status, err.count("IR Dump")) == (1, 1)
    assert "Failed (torch-specialize-inputs)" in err


def test_timing_lists_each_step():
    err = opt("--canonicalize", "--cse", "--mlir-timing").err
    steps = re.findall(r"%\)  (.*)", err)
    assert steps == ["Parser", "canonicalize", "cse", "Output", "Total"]


def test_statistics_count_rewrites_by_pass():
    dead = "func.func private @a()\nfunc.func private @b()\n"
    err = opt("--symbol-dce", "--canonicalize", "--mlir-pass-statistics", stdin=SUM + dead).err
    assert re.search(r"symbol-dce\n  \(S\) +2 dead symbols\ncanonicalize\n", err)
    assert re.search(r"\(S\) +1 fold", err)


def test_printing_flags_reach_the_printer():
    assert '"torch.aten.add.int"(' in torch_opt(SUM, "--mlir-print-op-generic")
    assert '"model.py":7:3' in torch_opt(SUM, "--mlir-print-debuginfo", "--verify-roundtrip")
    weights = """func.func @f() {
      %0 = torch.vtensor.literal(dense<[1, 2, 3]> : tensor<3xui8>) : !torch.vtensor<[3],ui8>
      %1 = torch.vtensor.literal(dense_resource<w> : tensor<2xui8>) : !torch.vtensor<[2],ui8>
      return
    }
    {-# dialect_resources: { builtin: { w: "0x01000000ABCD" } } #-}"""
    assert "[1, 2, 3]" in torch_opt(weights, "--mlir-elide-elementsattrs-if-larger=3")
    assert "[1, 2, 3]" not in torch_opt(weights, "--mlir-elide-elementsattrs-if-larger=2")
    assert "ABCD" in torch_opt(weights, "--mlir-elide-resource-strings-if-larger=100")
    assert "ABCD" not in torch_opt(weights, "--mlir-elide-resource-strings-if-larger=4")


def test_unregistered_dialects_only_on_request():
    text = '"other.op"() : () -> ()'
    assert "--allow-unregistered-dialect" in opt(stdin=text).err
    assert text in torch_opt(text, "--allow-unregistered-dialect")


def test_op_graph_has_symbolic_shapes_on_its_edges():
    flags = ["--torch-specialize-inputs=shapes=f32[b,12,s,64]", "--view-op-graph"]
    status, out, err = opt(DYNAMIC_VIEW, *flags)
    assert (status, "func.func @merge_heads" in out) == (0, True)
    nodes = {label: name for name, label in re.findall(r'(v\d+) \[label="(.*?)", shape', err)}
    assert f'{nodes["arg0"]} -> {nodes["aten.view"]} [label="f32[b,12,s,64]"];' in err
    assert f'{nodes["aten.view"]} -> {nodes["func.return"]} [label="f32[12*b,s,64]"];' in err


def test_op_graph_keeps_strings_inside_their_quotes():
    text = r'func.func @"a\22];b\\"() { %s = torch.constant.str "\22]; evil [\0A" return }'
    graph = opt("--view-op-graph", stdin=text).err
    outside_strings = re.sub(r'"(?:[^"\\\n]|\\.)*"', "", graph)
    assert "evil" in graph
    assert not re.search(r'evil|"|;b', outside_strings)


def test_inlining_stops_before_it_explodes(monkeypatch):
    monkeypatch.setattr("torchpasses.support.inlining.MAX_COPIED_OPS", 200)
    call = "call @f{0}() : () -> ()\n"
    text = "func.func private @f0()\n" + "".join(
        f"func.func @f{i + 1}() {{\n{call.format(i) * 2}return\n}}\n" for i in range(40)
    )
    status, out, err = opt("--inline", stdin=text)
    assert (status, "warning: inlining stopped" in err) == (0, True)
    assert out.count("\n") < 500
