"""Lowers single ops, runs them, and compares with PyTorch.

    cases = [Case("aten.flip", sample(2, 3), [1]), Case("aten.add.Scalar", sample(4), RunTime(2.5))]
    agree_in_numpy(cases)  # Milliseconds for each.
    agree_in_iree(cases)  # One compile for all, about 0.2 s for each.

Each case is lowered with static sizes, and with `?` for every size. If PyTorch refuses the
operands, give the result's shape as `refused=`: the dynamic form must then fail when it runs.
"""

import subprocess
import zlib
from typing import Any, NamedTuple

import numpy as np
import pytest

import torchdialect
import torchpasses
from support.commands import oracle_tool
from torchdialect.ir import find_schema
from torchdialect.semantics.values import Tensor, Unknown, map_leaves
from torchdialect.symbolic import Shape, dtypes
from torchpasses.interpreter.execution import execute

IREE_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=generic",
]
KEEP_F64 = "--iree-input-demote-f64-to-f32=false"
_TOLERANCES = {"float16": 4e-3, "float32": 1e-4, "float64": 1e-6}
_TOLERANCES |= {"complex64": 1e-4, "complex128": 1e-6}


class RunTime(NamedTuple):
    """A scalar operand that is an argument of the function."""

    value: Any


class Static(NamedTuple):
    """A tensor operand that keeps its sizes in the dynamic form too, as weights do."""

    value: Any


def sample(*sizes, dtype="float32", low=-4, high=5):
    """A seeded PyTorch tensor with elements in `[low, high)`."""
    torch = pytest.importorskip("torch")
    random = np.random.default_rng(zlib.crc32(repr((sizes, dtype, low, high)).encode()))
    values = np.asarray(random.uniform(low, high, sizes))
    values = values > (low + high) / 2 if dtype == "bool" else values
    is_float = "float" in dtype
    return torch.tensor(values if is_float else np.floor(values)).to(getattr(torch, dtype))


class Program(NamedTuple):
    """A function `@name`, and what it gives on the inputs; `expected` is None if it must fail."""

    name: str
    text: str
    inputs: list
    expected: list | None
    tolerance: float | None = None
    floor: float | None = None
    """The absolute tolerance, if it is not the relative one."""


class Case:
    """An op with its operands in schema order. Trailing ones default as in the schema."""

    def __init__(self, kind, *operands, forms=("static", "dynamic"), refused=None, tolerance=None):
        self.kind, self.refused, self.tolerance = kind, refused, tolerance
        self.forms = ("dynamic",) if refused is not None else forms
        self.arguments = find_schema(kind).arguments
        self.operands = [*operands, *(each.default for each in self.arguments[len(operands) :])]

    def reference(self):
        from support.pytorch_oracle import call_pytorch  # It skips the test if PyTorch is missing.

        if self.refused is None:
            return call_pytorch(self.kind, *map(_plain, self.operands))
        with pytest.raises((RuntimeError, IndexError, ValueError, ZeroDivisionError)):
            call_pytorch(self.kind, *map(_plain, self.operands))
        return self.refused

    def programs(self, name):
        from support.pytorch_oracle import ours

        operands, results = map_operands(ours, self.operands), map_leaves(ours, self.reference())
        programs = [
            program_of(f"{name}_{form}", self.kind, operands, results, form == "dynamic")
            for form in self.forms
        ]
        changes = {"expected": None} if self.refused is not None else {"tolerance": self.tolerance}
        return [each._replace(**changes) for each in programs]


def map_operands(function, value):
    """Like `map_leaves`, through `RunTime` and `Static`."""
    if isinstance(value, RunTime | Static):
        return type(value)(map_operands(function, value.value))
    if isinstance(value, list | tuple):
        return [map_operands(function, item) for item in value]
    return function(value)


def program_of(name, kind, operands, results, dynamic):
    """A function that applies the op once. Operands and results are as a rule has them."""
    writer = _Writer(dynamic)
    operands = [
        writer.operand(value, argument.type)
        for argument, value in zip(find_schema(kind).arguments, operands, strict=True)
    ]
    given = results if isinstance(results, tuple) else [results]
    made = [(f"%result{index}", _type_of(each, dynamic)) for index, each in enumerate(given)]
    call = f'torch.operator "torch.{kind}"({_names(operands)}) : ({_types(operands)})'
    writer.define(made, f"{call} -> ({_types(made)})")
    returned, outputs = [], []
    for (value, type), result in zip(made, given, strict=True):
        if isinstance(result, list):
            items = [(f"{value}_{at}", _type_of(x, dynamic)) for at, x in enumerate(result)]
            writer.define(items, f"torch.prim.ListUnpack {value} : {type} -> {_types(items)}")
            returned, outputs = returned + items, outputs + result
        else:
            returned, outputs = [*returned, (value, type)], [*outputs, result]
    signature = ", ".join(f"{value}: {type}" for value, type in writer.arguments)
    lines = [
        f"func.func @{name}({signature}) -> ({_types(returned)}) {{",
        *writer.lines,
        f"return {_names(returned)} : {_types(returned)}\n}}\n" if returned else "return\n}\n",
    ]
    expected = [_array(each) for each in outputs if each is not None]  # None has no lowered form.
    return Program(name, "\n  ".join(lines), writer.inputs, expected)


def _list_type(item_types):
    item = item_types[0].removeprefix("!torch.") if item_types else "vtensor"
    return f"!torch.list<{'vtensor' if item.startswith('vtensor') else item}>"


def dynamic(name, *operands):
    return Case(f"aten.{name}", *operands, forms=["dynamic"])


def static(name, *operands):
    return Case(f"aten.{name}", *operands, forms=["static"])


class _Writer:
    def __init__(self, dynamic):
        self.dynamic, self.lines, self.arguments, self.inputs = dynamic, [], [], []

    def add(self, op, type):
        self.lines.append(f"%{len(self.lines)} = {op}")
        return f"%{len(self.lines) - 1}", type

    def define(self, values, op):
        self.lines.append(f"{_names(values)} = {op}" if values else op)

    def operand(self, value, schema_type):
        if isinstance(value, RunTime | Static | Shape):
            type = _type_of(_plain(value), self.dynamic and not isinstance(value, Static))
            self.arguments.append((f"%arg{len(self.inputs)}", type))
            self.inputs.append(_array(_plain(value)))
            return self.arguments[-1]
        if isinstance(value, list | tuple):
            items = [self.operand(item, "") for item in value]
            element = schema_type.partition("[")[0]
            kinds = {"Tensor": "vtensor", "Tensor?": "optional<vtensor>", "Scalar": "number"}
            type = f"!torch.list<{kinds.get(element, element)}>"
            if element in ("t", ""):
                type = _list_type([type for _, type in items] or ["int"])
            op = f"torch.prim.ListConstruct {_names(items)} : ({_types(items)}) -> {type}"
            return self.add(op, type)
        if isinstance(value, str) and schema_type.startswith("Device"):
            return self.add(f'torch.constant.device "{value}"', "!torch.Device")
        kind = "none" if value is None else value.__class__.__name__
        written = {"none": "", "str": f'"{value}"', "bool": str(value).lower()}.get(kind, value)
        if kind == "float":
            written = f"0x{np.float64(value).view(np.uint64):016X}"
        return self.add(f"torch.constant.{kind} {written}", f"!torch.{kind}")


def _plain(value):
    if isinstance(value, RunTime | Static):
        return value.value
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def _names(values):
    return ", ".join(name for name, _ in values)


def _types(values):
    return ", ".join(type for _, type in values)


def _type_of(value, dynamic):
    if value is None:
        return "!torch.none"
    if isinstance(value, list):
        return _list_type([_type_of(each, dynamic) for each in value])
    if not isinstance(value, Shape):
        return f"!torch.{value.kind if isinstance(value, Unknown) else type(value).__name__}"
    sizes = ",".join("?" if dynamic else str(size) for size in value.sym_sizes)
    return f"!torch.vtensor<[{sizes}],{value.dtype.mlir}>"


def _array(value):
    """The elements as a function takes and gives them. A `Shape` has none, and stays."""
    if not isinstance(value, Tensor):
        return value if isinstance(value, Shape) else np.asarray(value)
    return np.array(value.array(), "float16" if value.dtype is dtypes.F16 else None, order="C")


def _programs(cases):
    return [
        program
        for index, case in enumerate(cases)
        for program in ([case] if isinstance(case, Program) else case.programs(f"case{index}"))
    ]


def lower(text, pipeline="convert-torch-to-linalg"):
    module = torchdialect.parse(text)
    torchpasses.run(module, pipeline)
    return torchdialect.to_text(module)


def agree_in_numpy(cases, pipeline="convert-torch-to-linalg"):
    """Runs the printed lowered form, read back and verified, in our own interpreter."""

    def run(program):
        return execute(torchdialect.parse(lower(program.text, pipeline)), *program.inputs)

    _agree(_programs(cases), run, torchdialect.DiagnosticError)


def compiled(texts, pipeline, flags):
    """The functions, as one module in IREE's runtime."""
    runtime = pytest.importorskip("iree.runtime")
    context = runtime.SystemContext(config=runtime.Config("local-sync"))
    binary = _compile(texts, pipeline, flags)
    context.add_vm_module(runtime.VmModule.copy_buffer(context.instance, binary))
    return context.modules.module


def agree_in_iree(cases, pipeline="convert-torch-to-linalg", flags=(KEEP_F64,)):
    programs = _programs(cases)
    module = compiled([program.text for program in programs], pipeline, flags)

    def run(program):
        scalars = ["vtensor" not in each for each in program.text.split(")")[0].split("%")[1:]]
        inputs = [
            (int(x) if x.dtype == bool else x.item()) if is_scalar else _signless(x)
            for x, is_scalar in zip(program.inputs, scalars, strict=True)
        ]
        results = module[program.name](*inputs)
        results = results if isinstance(results, list | tuple) else [results]
        return [np.array(each.to_host() if hasattr(each, "to_host") else each) for each in results]

    _agree(programs, run, (RuntimeError, ValueError))


def _compile(texts, pipeline, flags):
    """If IREE refuses the whole, the error shows one function that it refuses."""
    linalg = lower("".join(texts), pipeline)
    command = [oracle_tool("iree-compile"), *IREE_FLAGS, *flags, "-"]
    done = subprocess.run(command, input=linalg.encode(), capture_output=True, timeout=600)
    if done.returncode and len(texts) > 1:
        _compile(texts[: len(texts) // 2], pipeline, flags)
        _compile(texts[len(texts) // 2 :], pipeline, flags)
    assert not done.returncode, f"{done.stderr.decode()[:1500]}\n{texts[0]}\n{linalg[:6000]}"
    return done.stdout


def _signless(array):
    return array.view(f"i{array.itemsize}") if array.dtype.kind == "u" else array


def _agree(programs, run, refusal):
    failures = []
    for program in programs:
        try:
            _compare(program, run, refusal)
        except Exception as failure:
            if len(programs) == 1:
                raise
            failures.append(f"{program.text}{type(failure).__name__}: {failure}")
    assert not failures, f"{len(failures)} of {len(programs)} fail:\n" + "\n\n".join(failures[:8])


def _compare(program, run, refusal):
    if program.expected is None:
        # The message of a `cf.assert` starts with the op, or says that an input is at fault.
        with pytest.raises(refusal, match=r"(aten|prims?|quantized_decomposed)\.[\w.]+: |argument"):
            run(program)
        return
    for got, expected in zip(run(program), program.expected, strict=True):
        if isinstance(expected, Shape):
            assert got.shape == expected.sym_sizes
            continue
        got, expected = _signless(np.asarray(got)), _signless(np.asarray(expected))
        if expected.dtype == bool and not expected.ndim:
            got = got.astype(bool)  # IREE's runtime gives an `i1` scalar as an int.
        assert (got.shape, got.dtype) == (expected.shape, expected.dtype)
        tolerance = program.tolerance or _TOLERANCES.get(expected.dtype.name)
        if tolerance and expected.dtype.kind in "fc":
            np.testing.assert_allclose(
                got, expected, rtol=tolerance, atol=program.floor or tolerance
            )
        else:
            np.testing.assert_array_equal(got, expected)
