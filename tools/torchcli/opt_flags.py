"""The flags of `torch-opt`, in the sections of its help."""

from torchcli.flags import COMMON_FLAGS, Flag

PROGRAM = "torch-opt"
USAGE = """\
usage: torch-opt [flags] [passes] [input]

Reads MLIR in the torch dialect, a .pt2 or an .onnx file, runs the passes in the order given, and
prints the result.
A flag takes one dash or two. Options go to a pass as --pass='a=1 b=2'. @FILE stands for the
arguments in that file.
"""

SECTIONS = {
    "Input and output": (
        Flag(
            "o", "Write here, not to standard output. A failed run leaves the file alone.", "FILE"
        ),
        Flag(
            "pass-pipeline",
            "Run passes given as MLIR writes them: builtin.module(func.func(canonicalize,cse))."
            " Also spelled -p.",
            "PIPELINE",
        ),
        Flag("split-input-file", "Treat each part between `// -----` lines alone.", "[MARKER]"),
        Flag(
            "output-split-marker",
            "Print this between the parts, or nothing if it is empty.",
            "MARKER",
        ),
        Flag("allow-unregistered-dialect", "Accept ops, types and attributes of any dialect."),
        Flag("keep-onnx-ops", 'Leave the nodes of an .onnx file as torch.operator "onnx.*".'),
        Flag("mlir-print-op-generic", "Print ops in the generic form."),
        Flag("mlir-print-debuginfo", "Print locations."),
        Flag("mlir-print-local-scope", "Print maps and locations in place, not as aliases."),
        Flag(
            "mlir-print-elementsattrs-with-hex-if-larger",
            "Print tensors with more elements in hex. The default is 100, and -1 means never.",
            "N",
        ),
        Flag("mlir-elide-elementsattrs-if-larger", "Leave out tensors with more elements.", "N"),
        Flag("mlir-elide-resource-strings-if-larger", "Leave out longer resources.", "N"),
    ),
    "Weights": (
        Flag(
            "weights-file",
            "Write the weights to this safetensors file, and leave parameters that IREE loads with"
            " --parameters=model=FILE.",
            "FILE",
        ),
        Flag("weights-as-arguments", "Make the weights further arguments of their function."),
    ),
    "Shapes": (
        Flag(
            "print-shapes",
            "Comment each tensor with its symbolic shape, and each function with what its inputs"
            " must satisfy.",
        ),
        Flag(
            "explain-shape",
            "In place of the IR, print where each dynamic size of a value comes from. May repeat.",
            "%NAME",
        ),
    ),
    "Checking": (
        Flag("validate", "Run the program before and after each pass, and compare the results."),
        Flag("validate-input", "Validate on this input; one flag for each argument.", "@FILE.npy"),
        Flag("verify-each", "Verify the IR after every pass, not only after those of plugins."),
        Flag("verify-roundtrip", "Check that the output reads back as the same text."),
        Flag(
            "verify-diagnostics",
            "Succeed if the diagnostics are those that `expected-error {{...}}` comments ask for.",
            "[all|only-expected]",
        ),
        Flag("warnings-as-errors", "Fail on a warning."),
        Flag("mlir-diagnostic-verbosity-level", "Show nothing milder.", "errors|warnings|remarks"),
        Flag("mlir-disable-diagnostic-notes", "Leave out the notes of a diagnostic."),
    ),
    "Debugging (on standard error)": (
        Flag("mlir-print-ir-before-all", "Print the IR before each pass."),
        Flag("mlir-print-ir-after-all", "Print the IR after each pass."),
        Flag("mlir-print-ir-before", "Print the IR before these passes.", "PASS,..."),
        Flag("mlir-print-ir-after", "Print the IR after these passes.", "PASS,..."),
        Flag("mlir-print-ir-after-change", "Print the IR after a pass only if it changed."),
        Flag("mlir-print-ir-after-failure", "Print the IR after a pass that failed."),
        Flag("mlir-timing", "Print the time that reading, each pass and printing took."),
        Flag("mlir-pass-statistics", "Print which rewrites fired in each pass, and how often."),
        Flag("dump-pass-pipeline", "Print the pipeline before it runs."),
    ),
    "Accepted for mlir-opt's scripts, with no effect": (
        Flag("mlir-disable-threading", ""),
        Flag("mlir-print-ir-module-scope", ""),
        Flag("mlir-print-op-on-diagnostic", ""),
        Flag("mlir-print-assume-verified", ""),
        Flag("mlir-pass-pipeline-crash-reproducer", "", "FILE"),
        Flag("mlir-pass-pipeline-local-reproducer", ""),
        Flag("mlir-timing-display", "", "list|tree"),
        Flag("mlir-pass-statistics-display", "", "list|pipeline"),
    ),
    "General": (Flag("list-passes", "Describe the passes only."), *COMMON_FLAGS),
}
UNSUPPORTED = (
    *("emit-bytecode", "emit-bytecode-version", "irdl-file", "no-implicit-module"),
    *("load-dialect-plugin", "load-pass-plugin", "run-reproducer", "show-dialects"),
    *("mlir-generate-reproducer", "mlir-output-format", "mlir-pretty-debuginfo"),
    *("mlir-print-ir-tree-dir", "mlir-print-skip-regions", "mlir-print-unique-ssa-ids"),
    *("mlir-print-value-users", "mlir-use-nameloc-as-prefix"),
)
"""Flags of mlir-opt that we cannot honour, and must not take for typing mistakes."""

FLAGS = tuple(flag for section in SECTIONS.values() for flag in section)
