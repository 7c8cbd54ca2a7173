"""Seeded programs of views and in-place ops give what PyTorch does when it runs them eagerly."""

import random

import numpy as np
import pytest

import torchdialect
import torchpasses

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.oracle


class Program:
    """Writes each op as text while PyTorch runs it."""

    def __init__(self, seed, kind, is_dynamic):
        self.random, self.kind, self.is_dynamic = random.Random(seed), kind, is_dynamic
        self.lines, self.names = [], {}
        self.inputs = [np.arange(24, dtype="float32").reshape(2, 3, 4), np.ones((4, 3), "float32")]
        self.arguments = [torch.tensor(each) for each in self.inputs]
        self.tensors = list(self.arguments)
        header = ", ".join(f"{self.define(x, f'%arg{i}')}" for i, x in enumerate(self.arguments))
        for _ in range(10):
            self.random.choice([self.view] * 5 + [self.write] * 3 + [self.region, self.hand_on])()
        names, types = zip(*map(self.operand, self.tensors), strict=True)
        body, types = "\n".join(self.lines), ", ".join(types)
        ending = f"return {', '.join(names)} : {types}"
        self.text = f"func.func @main({header}) -> ({types}) {{\n{body}\n{ending}\n}}"

    def type_of(self, x):
        sizes = ",".join("?" if self.is_dynamic and size > 1 else str(size) for size in x.shape)
        return f"!torch.{self.kind}<[{sizes}],f32>"

    def define(self, x, name):
        self.names[id(x)] = x, name
        return f"{name}: {self.type_of(x)}"

    def emit(self, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def operand(self, x):
        if isinstance(x, torch.Tensor):
            return self.names[id(x)][1], self.type_of(x)
        if isinstance(x, list):
            names, types = zip(*map(self.operand, x), strict=True) if x else ((), ())
            type = f"!torch.list<{self.kind if x and torch.is_tensor(x[0]) else 'int'}>"
            text = f"torch.prim.ListConstruct {', '.join(names)} : ({', '.join(types)}) -> {type}"
            return self.emit(text), type
        if x is None:
            return self.emit("torch.constant.none"), "!torch.none"
        kind = x.__class__.__name__
        return self.emit(f"torch.constant.{kind} {str(x).lower()}"), f"!torch.{kind}"

    def call(self, kind, *operands):
        packet, _, overload = kind.partition(".")
        op = getattr(getattr(torch.ops.aten, packet), overload or "default")
        pairs = list(zip(op._schema.arguments, operands, strict=True))
        named = {each.name: x for each, x in pairs if each.kwarg_only}
        result = op(*(x for each, x in pairs if not each.kwarg_only), **named)
        names, types = zip(*map(self.operand, operands), strict=True)
        call = f'torch.operator "torch.aten.{kind}"({", ".join(names)}) : ({", ".join(types)})'
        if isinstance(result, list):
            whole = self.emit(f"{call} -> !torch.list<{self.kind}>")
            types = ", ".join(map(self.type_of, result))
            unpack = f"torch.prim.ListUnpack {whole} : !torch.list<{self.kind}> -> {types}"
            self.lines.append(f"{whole}s:{len(result)} = {unpack}")
            for at, x in enumerate(result):
                self.define(x, f"{whole}s#{at}")
            return result
        name = self.emit(f"{call} -> {self.type_of(result)}")
        if self.random.random() < 0.5 or id(result) not in self.names:
            self.define(result, name)
        return [result]

    def view(self):
        pick = self.random.choice
        x = pick([each for each in self.tensors if each.ndim and each.numel()])
        dim, other = pick(range(x.ndim)), pick(range(x.ndim))
        size = x.shape[dim]
        at = pick(range(size))
        choices = [
            ("slice.Tensor", x, dim, at, None, pick([1, 2])),
            ("select.int", x, dim, pick([at, at - size])),
            ("narrow", x, dim, at - size, 1),
            ("transpose.int", x, dim, other),
            ("permute", x, self.random.sample(range(x.ndim), x.ndim)),
            ("unsqueeze", x, dim),
            ("reshape", x, [size, -1]),
            ("flatten.using_ints", x, min(dim, other), max(dim, other)),
            ("contiguous", x, 0),
            ("detach", x),
            ("clone", x, None),
            ("neg", x),
            ("to.dtype", x, 6, False, False, None),
            ("split.Tensor", x, 2, dim),
            ("unbind.int", x, dim),
            ("unfold", x, dim, 1, 2),
            ("as_strided", x, [1, size], [1, x.stride(dim)], None),
            *[("diagonal", x, pick([0, 1, -1]), dim, other)] * (dim != other),
        ]
        self.tensors += self.call(*pick(choices))

    def write(self):
        pick = self.random.choice
        x = pick(self.tensors)
        kind = pick(["add_", "mul_", "fill_", "zero_", "copy_", "out", "neg_", "compare"])
        if kind in ("add_", "mul_", "fill_"):
            self.call(f"{kind}.Scalar", x, pick([2, 3]), *[1] * (kind == "add_"))
        elif kind == "compare":
            self.call("gt_.Scalar", x, 4)
        elif kind == "copy_":
            self.call("copy_", x, *self.call("cos", x), False)
        elif kind == "out":
            self.call("abs.out", *self.call("sub.Scalar", x, 5, 1), x)
        else:
            self.call(kind, x)

    def region(self):
        """Two writes in a branch that is taken, or in a loop of two trips."""
        names, lines, state = dict(self.names), self.lines, self.random.getstate()
        true, two = self.operand(True)[0], self.operand(2)[0]
        is_loop = len(lines) % 2
        if is_loop:
            lines += [f"torch.prim.Loop {two}, {true}, init() {{", f"^bb0({two}i: !torch.int):"]
        else:
            lines.append(f"torch.prim.If {true} -> () {{")
        self.write(), self.write()
        if is_loop:
            count = len(lines)
            self.random.setstate(state)
            self.names = dict(names)
            self.write(), self.write()
            del lines[count:]
            lines += [
                f"torch.prim.Loop.condition {true}, iter()",
                "} : (!torch.int, !torch.bool) -> ()",
            ]
        else:
            lines += ["torch.prim.If.yield", "} else {", "torch.prim.If.yield", "}"]
        self.names = names

    def hand_on(self):
        """A tensor goes through a loop of two trips, as itself or as a new one."""
        x = self.random.choice(self.tensors)
        (name, type), true, two = self.operand(x), self.operand(True)[0], self.operand(2)[0]
        kind, names = self.random.choice(["neg", "neg_"]), dict(self.names)
        result = self.emit(f"torch.prim.Loop {two}, {true}, init({name}) {{")
        self.lines.append(f"^bb0({two}i: !torch.int, {self.define(x, f'{two}x')}):")
        (y,) = self.call(kind, x)
        self.call("add_.Scalar", y, 1, 1)
        self.lines += [
            f"torch.prim.Loop.condition {true}, iter({self.operand(y)[0]} : {type})",
            f"}} : (!torch.int, !torch.bool, {type}) -> {type}",
        ]
        y = getattr(y, kind)().add_(1)
        self.names = names
        self.define(y, result)
        self.tensors.append(y)


def check(program, pipeline):
    module = torchdialect.parse(program.text)
    torchpasses.run(module, pipeline)
    module = torchdialect.parse(torchdialect.to_text(module))
    results = torchpasses.execute(module, *program.inputs)
    for result, expected in zip(results, program.tensors, strict=False):
        np.testing.assert_allclose(result, expected.numpy(), 1e-5, 1e-5, err_msg=program.text)
    finals = results[len(program.tensors) :]
    for given, final in zip(program.inputs, program.arguments, strict=True):
        if program.kind == "tensor" and not np.array_equal(given, final):
            assert any(x.shape == given.shape and np.allclose(x, final, 1e-5, 1e-5) for x in finals)
    return len(results)


@pytest.mark.parametrize("is_dynamic", [False, True])
@pytest.mark.parametrize("kind", ["tensor", "vtensor"])
def test_programs_agree_with_pytorch(kind, is_dynamic):
    seeds, refused = range(12), 0
    for seed in seeds:
        program = Program(seed, kind, is_dynamic)
        count = check(program, [])
        try:
            for pipeline in ("torch-functionalize", "canonicalize,cse", "torch-to-linalg-pipeline"):
                assert check(program, pipeline) == count
        except torchdialect.DiagnosticError as failure:
            assert "only a run can tell" in str(failure) or "not known" in str(failure), (
                program.text
            )
            refused += 1
    assert refused <= len(seeds) // 4
