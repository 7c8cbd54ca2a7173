"""What `torch-opt` does with its flags: read, run the passes, print, for each part of a file."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from torchcli.debugging import IRPrinter, Stopwatch, Tally, ViewOpGraph
from torchcli.files import Content, display_name, read_text, write_files
from torchcli.flags import Arguments, UsageError
from torchcli.opt_flags import FLAGS, PROGRAM, UNSUPPORTED
from torchcli.progress import PROGRESS
from torchcli.shell import FAILED, show, tell
from torchdialect.diagnostics import Diagnostic, DiagnosticError, Source
from torchdialect.importers import importer_of
from torchdialect.importers.onnx import import_onnx
from torchdialect.syntax import parse, to_chunks, to_text
from torchdialect.syntax.files import read_valid
from torchpasses.pipeline.lacking import why_lacking
from torchpasses.pipeline.notation import make_pass, parse_pipeline
from torchpasses.pipeline.registry import Registry
from torchpasses.pipeline.runner import Observer, PassCrash, registry_of, run_passes
from torchpasses.support.plugins import Plugin, load_plugin, make_context

if TYPE_CHECKING:
    from xdsl.dialects.builtin import ModuleOp
    from xdsl.passes import ModulePass

    from torchdialect.syntax import TorchContext

_MARKER = "// -----"


def drive(arguments: Arguments) -> int:
    plugins = [Plugin(passes=[ViewOpGraph]), *map(load_plugin, arguments.all("load-plugin"))]
    registry = registry_of(make_context(*plugins))
    if arguments.on("help") or arguments.on("list-passes"):
        from torchcli.help import help_text

        write_files({"-": [help_text(registry, passes_only=not arguments.on("help"))]})
        return 0
    for name in filter(arguments.all, UNSUPPORTED):
        raise UsageError(f"--{name} is a flag of mlir-opt that {PROGRAM} does not support")
    for name, _ in arguments.given:
        if name not in registry.extra and (why := why_lacking(name)):
            raise UsageError(why)
    arguments.refuse_unknown([*(flag.name for flag in FLAGS), *registry.names()])
    return _Job(arguments, plugins, registry).run()


def _passes(arguments: Arguments, registry: Registry) -> Iterator[ModulePass]:
    for name, value in arguments.given:
        if name == "pass-pipeline":
            yield from parse_pipeline(value, registry)
        elif name in registry.names():
            yield make_pass(name, value, registry)


def _hex_above(arguments: Arguments) -> int | None:
    flag = "mlir-print-elementsattrs-with-hex-if-larger"
    return sys.maxsize if arguments.last(flag) == "-1" else arguments.number(flag)


def _parts(text: str, marker: str | None) -> Iterator[tuple[str, int]]:
    """Each part of the input, with the number of its first line."""
    if marker is None:
        yield text, 1
        return
    first, *others = text.split(marker)
    yield first, 1
    line = 1 + first.count("\n")
    for part in others:
        # The rest of the marker's line is still a comment, as in `// -----// IR Dump After`.
        yield "/" * len(marker) + part if marker.startswith("//") else part, line
        line += part.count("\n")


def _joined(outputs: list[Iterable[str]], separator: str) -> Iterator[str]:
    for index, output in enumerate(outputs):
        if index:
            yield separator
        yield from output


class _Job:
    def __init__(self, arguments: Arguments, plugins: list[Plugin], registry: Registry) -> None:
        self.arguments = arguments
        self.plugins = plugins
        self.passes = list(_passes(arguments, registry))
        self.path = arguments.input()
        self.importer = importer_of(self.path)
        if self.importer is import_onnx and arguments.on("keep-onnx-ops"):
            self.importer = partial(import_onnx, convert=False)
        self.weight_files: dict[str, Content] = {}
        self.style: dict[str, Any] = {
            "generic": arguments.on("mlir-print-op-generic"),
            "debuginfo": arguments.on("mlir-print-debuginfo"),
            "local_scope": arguments.on("mlir-print-local-scope"),
            "hex_above": _hex_above(arguments),
            "elide_elements": arguments.number("mlir-elide-elementsattrs-if-larger"),
            "elide_resources": arguments.number("mlir-elide-resource-strings-if-larger"),
        }
        self.printer = IRPrinter(arguments, registry, lambda module: to_text(module, **self.style))
        self.stopwatch = Stopwatch()
        self.tally = Tally()
        if (weights := arguments.last("weights-file")) is not None:
            if arguments.last("split-input-file") is not None:
                raise UsageError("--weights-file takes one module, so not --split-input-file")
            if weights in ("", "-", arguments.last("o")):
                raise UsageError("--weights-file needs a file of its own")

    def run(self) -> int:
        arguments = self.arguments
        if arguments.on("dump-pass-pipeline"):
            tell(f"builtin.module({','.join(map(str, self.passes))})\n")
        marker = arguments.last("split-input-file")
        marker = _MARKER if marker == "" else marker
        with self.stopwatch.timing("Parser"):
            text = "" if self.importer else read_text(self.path)
        results = [self._process(part, line) for part, line in _parts(text, marker)]
        succeeded = all(ok for _, ok in results)
        between = (_MARKER, *arguments.all("output-split-marker"))[-1]
        pieces = _joined([output for output, _ in results], between and between + "\n")
        target = arguments.last("o") or "-"
        if succeeded or target == "-":
            with self.stopwatch.timing("Output"):
                write_files((self.weight_files if succeeded else {}) | {target: pieces})
        if arguments.on("mlir-pass-statistics"):
            tell(self.tally.report())
        if arguments.on("mlir-timing"):
            tell(self.stopwatch.report())
        return 0 if succeeded else FAILED

    def _process(self, text: str, line: int) -> tuple[Iterable[str], bool]:
        """The output for one part of the input, and whether that part counts as a success."""
        ctx = self._context()
        output: Iterable[str] = []
        errors: list[Diagnostic] = []
        try:
            with self.stopwatch.timing("Parser"):
                module = self._read(ctx, text, line)
            self._transform(ctx, module)
            PROGRESS.doing("preparing the output")
            self._extract_weights(module)
            with self.stopwatch.timing("Output"):
                output = self._output(module)
        except PassCrash:
            show(PROGRAM, self.arguments, ctx.diagnostics)
            raise
        except DiagnosticError as failure:
            errors = list(failure.diagnostics)
        diagnostics = [*ctx.diagnostics, *errors]
        if self.arguments.on("warnings-as-errors"):
            diagnostics = [_as_error(diagnostic) for diagnostic in diagnostics]
        if _has_error(diagnostics):
            output = []
        if (mode := self.arguments.last("verify-diagnostics")) is not None:
            from torchcli.expectations import mismatches

            name = display_name(self.path)
            diagnostics = mismatches(text, name, line, diagnostics, mode == "only-expected")
        show(PROGRAM, self.arguments, diagnostics)
        return output, not _has_error(diagnostics)

    def _read(self, ctx: TorchContext, text: str, line: int) -> ModuleOp:
        PROGRESS.reading(display_name(self.path))
        if self.importer:
            return self.importer(self.path, ctx)
        first = self.passes[0] if self.passes and not self.printer.is_on else None
        merging = getattr(first, "merges_constants", False)
        return read_valid(Source(text, display_name(self.path), line), ctx, merging)

    def _extract_weights(self, module: ModuleOp) -> None:
        path = self.arguments.last("weights-file")
        as_arguments = self.arguments.on("weights-as-arguments")
        if path or as_arguments:
            from torchpasses.transforms.weights import extract_weights

            weights = extract_weights(module, as_arguments=as_arguments)
            if path:
                self.weight_files[path] = weights.pieces()

    def _context(self) -> TorchContext:
        allow = self.arguments.on("allow-unregistered-dialect")
        return make_context(*self.plugins, allow_unregistered=allow)

    def _transform(self, ctx: TorchContext, module: ModuleOp) -> None:
        arguments = self.arguments
        # After a pass they are called in reverse: the clock stops first, and the IR is printed
        # before a failed validation ends the run.
        observers: list[Observer] = [self.printer, self.tally.watching(ctx), self.stopwatch]
        if arguments.on("validate") or arguments.all("validate-input"):
            from torchpasses.validation.validator import Validator

            observers.insert(0, Validator(ctx, arguments.all("validate-input"), remarks=True))
        verify_each = arguments.on("verify-each") if arguments.all("verify-each") else None
        try:
            run_passes(ctx, module, self.passes, [PROGRESS, *observers], verify_each)
        except DiagnosticError:
            self.printer.after_failure(module)
            raise

    def _output(self, module: ModuleOp) -> Iterable[str]:
        if names := self.arguments.all("explain-shape"):
            from torchpasses.transforms.shapes import explain_shape

            names = [name if name.startswith("%") else f"%{name}" for name in names]
            generic = self.style["generic"]
            return [explain_shape(module, name, generic).rstrip("\n") + "\n" for name in names]
        if self.arguments.on("verify-roundtrip"):
            self._verify_roundtrip(module)
        comments = None
        if self.arguments.on("print-shapes"):
            from torchpasses.transforms.shapes import shape_comments

            comments = shape_comments(module)
        return to_chunks(module, comments=comments, **self.style)

    def _verify_roundtrip(self, module: ModuleOp) -> None:
        text = to_text(module)
        for form in (text, to_text(module, generic=True)):
            if to_text(parse(form, "<output>", context=self._context())) != text:
                raise AssertionError("the output reads back as other IR")


def _as_error(diagnostic: Diagnostic) -> Diagnostic:
    if diagnostic.severity != "warning":
        return diagnostic
    return Diagnostic("error", diagnostic.message, diagnostic.position, diagnostic.notes)


def _has_error(diagnostics: list[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)
