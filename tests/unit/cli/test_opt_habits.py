"""What scripts give `mlir-opt`, and names from the input that must stay text."""

import subprocess
import sys

import pytest
from support.commands import command, torch_opt

MAPPED = """func.func @f(%x: i32 loc("model.py":1:2)) attributes {x.m = affine_map<(d0) -> (d0)>} {
  %0 = arith.constant dense<[1, 2, 3]> : tensor<3xi8> loc("model.py":7:3)
  return
}"""
FORGED = r"""func.func @"f\1B\0Aforged"(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %s = torch.symbolic_int "s\1B\0Aforged" {min_val = 2, max_val = 9} : !torch.int
  torch.bind_symbolic_shape %x, [%s], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %y = torch.operator "a\1B[31m\0Aforged"(%x) : (!torch.vtensor<[?],f32>)
      -> !torch.vtensor<[?],f32> loc("m\1B\0Aforged":1:1)
  return %y : !torch.vtensor<[?],f32>
}"""


def test_a_file_of_flags_stands_for_its_words(tmp_path):
    (inner := tmp_path / "inner").write_text("--cse\r\n")
    (outer := tmp_path / "outer").write_text(f"-p 'builtin.module(inline, symbol-dce)'\n@{inner}")
    result = command("torch-opt", f"@{outer}", "--dump-pass-pipeline")
    assert result.err == "builtin.module(inline,symbol-dce,cse)\n"
    inner.write_text(f"@{outer}")
    assert "past the limit" in command("torch-opt", f"@{outer}").err


def test_the_pipeline_can_keep_an_op_that_it_cannot_lower():
    text = torch_opt(FORGED, "--torch-to-linalg-pipeline=partial=true", "--verify-each")
    assert "torch.operator" in text
    assert "-> tensor<?xf32> {" in text


def test_local_scope_prints_no_alias():
    text = torch_opt(MAPPED, "--mlir-print-local-scope", "--mlir-print-debuginfo")
    assert "#" not in text
    assert 'tensor<3xi8> loc("model.py":7:3)' in text
    assert "x.m = affine_map<(d0) -> (d0)>" in text


def test_stripping_leaves_no_location():
    text = torch_opt(MAPPED, "--strip-debuginfo", "--mlir-print-debuginfo")
    assert [line for line in text.splitlines() if "= loc(" in line] == ["#loc = loc(unknown)"]


def test_the_size_from_which_tensors_are_hex():
    flag = "--mlir-print-elementsattrs-with-hex-if-larger"
    assert 'dense<"0x010203">' in torch_opt(MAPPED, f"{flag}=2")
    long = f"%0 = arith.constant dense<{list(range(101))}> : tensor<101xi8>"
    assert "99, 100]>" in torch_opt(long, f"{flag}=-1")


def test_an_empty_marker_prints_nothing_between_the_parts():
    parts = torch_opt("// -----", "--split-input-file", "--output-split-marker=")
    assert parts == 2 * torch_opt("")


def test_milder_diagnostics_and_notes_can_be_left_out():
    flags = "torch-opt", "--cse", "--validate"
    assert "remark" in command(*flags, stdin=MAPPED).err
    assert not command(*flags, "--mlir-diagnostic-verbosity-level=warnings", stdin=MAPPED).err
    flags = "torch-opt", "--convert-torch-to-linalg"
    assert "note:" in command(*flags, stdin=FORGED).err
    assert "note:" not in command(*flags, "--mlir-disable-diagnostic-notes", stdin=FORGED).err


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--mlir-timing-display=pie", "takes 'list' or 'tree', not 'pie'"),
        ("--emit-bytecode", "a flag of mlir-opt that torch-opt does not support"),
        ("@no-such-file", "cannot read flags from 'no-such-file'"),
    ],
)
def test_what_we_cannot_do_is_named(flag, cause):
    result = command("torch-opt", flag)
    assert (result.status, cause in result.err) == (1, True)


@pytest.mark.parametrize(
    "flags",
    [
        ["--explain-shape=%y", "--explain-shape=%x"],
        ["--print-shapes"],
        ["--view-op-graph"],
        ["--torch-to-linalg-pipeline"],
        ["--torch-to-linalg-pipeline=partial=true", "--mlir-pass-statistics"],
        ["--cse", "--validate"],
        ["no\x1b\nforged.mlir"],
    ],
)
def test_a_name_cannot_forge_a_line_or_a_colour(flags):
    shown = command("torch-opt", *flags, stdin=FORGED, merge=True).out
    assert "forged" in shown
    assert "\x1b" not in shown
    assert "\nforged" not in shown


@pytest.mark.parametrize("module", ["torchcli.flags", "xdsl.dialects.builtin"])
def test_an_interrupt_during_start_up_ends_quietly(module):
    script = f"""if True:
        import signal, sys
        class Interrupter:
            def find_spec(self, name, *rest):
                if name == {module!r}:
                    signal.raise_signal(signal.SIGINT)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.meta_path.insert(0, Interrupter())
        from torchcli.opt import main
        main()"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, input=b"")
    assert (done.returncode, done.stderr) == (-2, b"")
