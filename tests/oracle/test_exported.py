"""Programs of `torch.export`, saved and live, against the eager model."""

import copy
import math
import re

import numpy as np
import pytest
from support.commands import torch_mlir
from support.lowered import IREE_FLAGS

import torchdialect
import torchpasses
from torchdialect import CustomOp, DiagnosticError

torch = pytest.importorskip("torch")
pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore")]
from torch._higher_order_ops import map as map_rows  # noqa: E402
from torch._higher_order_ops import scan, while_loop  # noqa: E402
from torch.utils._pytree import tree_leaves  # noqa: E402

nn, F, ANY = torch.nn, torch.nn.functional, torch.export.Dim.AUTO


class Model(nn.Module):
    """`function(self, *inputs)`, with these buffers, parameters and submodules."""

    def __init__(self, function, **parts):
        super().__init__()
        self.function = function
        for name, part in parts.items():
            is_buffer = type(part) is torch.Tensor
            (self.register_buffer if is_buffer else self.__setattr__)(name, part)

    def forward(self, *inputs):
        return self.function(self, *inputs)


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def exported(model, inputs, decompose=False):
    """The first dimension of each input is dynamic."""
    shapes = (tuple({0: ANY} if getattr(x, "ndim", 0) else None for x in inputs),)
    program = torch.export.export(
        copy.deepcopy(model), copy.deepcopy(inputs), dynamic_shapes=shapes
    )
    return program.run_decompositions() if decompose else program


def as_array(x):
    if not isinstance(x, torch.Tensor):
        return x
    return x.detach().float().numpy() if x.dtype is torch.bfloat16 else x.detach().numpy().copy()


def check(model, *runs, decompose=False, writes=(), context=None, tolerance=1e-5):
    """Compare the imported and the lowered module with the model, each run from a fresh state."""
    model = model if isinstance(model, nn.Module) else Model(lambda _, *xs, f=model: f(*xs))
    module = torchdialect.from_exported(exported(model, runs[0], decompose), context=context)
    reading = torch_mlir(torchdialect.to_text(module, debuginfo=True))
    assert reading.status == 0, reading.err
    lowered = module.clone()
    torchpasses.run(lowered, "torch-to-linalg-pipeline")
    for run in runs:
        arrays, inputs = [as_array(x) for x in run if torch.is_tensor(x)], copy.deepcopy(run)
        wanted = [*tree_leaves(copy.deepcopy(model)(*inputs)), *(inputs[at] for at in writes)]
        for form in (module, lowered):
            for got, want in zip(torchpasses.execute(form, *arrays), wanted, strict=True):
                assert np.shape(got) == np.shape(want)
                np.testing.assert_allclose(got, as_array(want), tolerance, tolerance)
    return module


def rows(*counts):
    return [(torch.randn(count, 4),) for count in counts]


def sizes_in_python(x):
    n = x.shape[0]
    ints = (
        (n - 9) // 2,
        (n - 9) % 4,
        -n,
        n**2,
        n << 2,
        n >> 1,
        n & 6,
        n | 8,
        torch.sym_int((n - 9) / 2),
    )
    extremes = torch.sym_max(n, 4), torch.sym_min(n, 4), torch.sym_ite(n > 3, n, n * 2)
    floats = n / 3, n**0.5, n * 1.5 - 2, torch.sym_float(n), torch.sym_sqrt(n)
    rounded = math.ceil(n / 2), math.floor(n / 2), round(n / 2), abs(n - 4)
    truth = torch.scalar_tensor(torch.sym_not((n > 3) & (n != 4) | (n == 1)), dtype=torch.bool)
    return *(x * each for each in (*ints, *extremes, *floats, *rounded)), truth, n + 1


def chosen_by_data(x):
    count = (x > 0).sum().item()
    torch._check(count >= 0)
    return x[x > 0], torch.ones(count), x * x.max().item(), x.nonzero()[:, 1]


def writes_through_views(x):
    y = x * 2
    first, second = y.chunk(2, 1)
    first.add_(second)
    y[:, 3] = 7
    z = x[:, ::2].contiguous().mul_(3)
    return y, first, z, (x + 1).relu_().lt_(1), (x + 1).t_(), (x + 1).half().add_(x)


def counts_up(x):
    def body(i, total):
        return i + 1, total * 0.5 + x

    return while_loop(lambda i, total: i < x.shape[0], body, (torch.tensor(0), x.clone()))


def counts_with_an_int(x):
    return while_loop(lambda i, y: i < 7, lambda i, y: (i + 1, y + i), (x.shape[0], x))[1]


def under_no_grad(x):
    with torch.no_grad():
        y = x + 1
        y[:, 0] *= 2
    return y * x


FUNCTIONS = [
    sizes_in_python,
    chosen_by_data,
    writes_through_views,
    counts_up,
    counts_with_an_int,
    under_no_grad,
    lambda x: (1 - x, 2 / x, x // 2, x.div(2, rounding_mode="trunc"), (x > 0) * True, x + True),
    lambda x: (x.masked_fill(x > 0, -torch.inf), x * torch.tensor([1.0, 2, 3, 4]), 3, 2.5),
    lambda x: (torch.view_as_real(x * 2j + 1j), x[:, [0, 2]], *x.max(1), *x.unbind(1)),
    lambda x: torch.cond(x.sum() > 0, lambda x: x.sin().add_(1), lambda x: x.cos(), (x,)),
    lambda x: torch.cond(x.shape[0] > 2, lambda x: x[:, :1] + 1, lambda x: x[:, :3] - 1, (x,)),
    lambda x: scan(lambda total, row: (total + row, total * row), torch.ones(4), x),
    lambda x: scan(lambda n, row: (n + 1, torch.cat([row, row]) * n), torch.ones(()), x, dim=1),
    lambda x: map_rows(lambda row, y: row.cumsum(0) + y.sum(), x, x * 2),
    lambda x: torch.ops.higher_order.associative_scan(lambda a, b: [a * b], [x], ()),
]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_function(function):
    check(function, *rows(3, 5, 1))


def test_vmap_needs_decomposing():
    function = torch.vmap(lambda row: row.dot(row))
    check(function, *rows(3, 5), decompose=True)
    with pytest.raises(DiagnosticError, match="try run_decompositions"):
        check(function, *rows(3))


def test_a_lower_bound_of_2_is_not_enforced_and_others_are():
    check(lambda x: x.sum(0), *rows(3, 1, 0))
    shapes = (({0: torch.export.Dim("n", min=3, max=5)},),)
    program = torch.export.export(Model(lambda _, x: x + 1), *rows(4), dynamic_shapes=shapes)
    module = torchdialect.from_exported(program)
    torchpasses.run(module, "torch-to-linalg-pipeline")
    for count, message in ((2, ">= 3"), (6, "<= 5")):
        with pytest.raises(DiagnosticError, match=message):
            torchpasses.execute(module, np.ones((count, 4), np.float32))


def test_an_int_argument_is_dynamic_or_else_no_argument():
    model, (x,) = Model(lambda _, x, n, mode: x * n if mode == "mul" else x), *rows(2)
    check(model, (x, 3, "mul"))
    program = torch.export.export(model, (x, 3, "mul"), dynamic_shapes=((None, ANY, None),))
    (got,) = torchpasses.execute(torchdialect.from_exported(program), x.numpy(), 5)
    np.testing.assert_allclose(got, x * 5)


@pytest.mark.parametrize("decompose", [False, True])
def test_a_mutated_input_is_a_written_argument(decompose):
    def append(cache, new):
        cache[:, :2] += new.sum()
        return cache * 2

    runs = [(torch.randn(n, 4), torch.randn(3)) for n in (3, 6)]
    check(append, *runs, decompose=decompose, writes=[0])


@pytest.mark.parametrize(("decompose", "target"), [(False, "iree"), (True, "upstream")])
def test_a_mutated_buffer_lasts_between_calls(decompose, target):
    def step(self, x):
        self.total += x.sum(0)
        return self.norm(x) + self.total + self.norm.running_var

    model = Model(step, total=torch.zeros(4), norm=nn.BatchNorm1d(4))
    module = check(model, *rows(3, 5), decompose=decompose)
    torchpasses.run(module, f"torch-to-linalg-pipeline{{target={target}}}")
    text = torchdialect.to_text(module)
    assert set(re.findall(r"global_store @(\S+)", text)) == dict(model.named_buffers()).keys()
    runtime, compiler = pytest.importorskip("iree.runtime"), pytest.importorskip("iree.compiler")
    binary = compiler.compile_str(text, extra_args=IREE_FLAGS)
    in_iree = runtime.load_vm_flatbuffer(binary, driver="local-sync")
    for (x,) in rows(3, 5, 2):
        np.testing.assert_allclose(in_iree.main(x.numpy()), as_array(model(x)), 1e-4, 1e-4)


@pytest.mark.parametrize("decompose", [False, True])
def test_autocast_rounds_the_operands(decompose):
    def mixed(self, x):
        with torch.autocast("cpu", torch.bfloat16):
            y = self.second(self.norm(self.first(x)))
            with torch.autocast("cpu", enabled=False):
                exact = self.first(x)
            return y.float(), exact, F.mse_loss(y, x), (x @ x.t()).float()

    model = Model(mixed, first=nn.Linear(4, 4), second=nn.Linear(4, 4), norm=nn.LayerNorm(4))
    check(model, *rows(3, 5), decompose=decompose)


DTYPES = "bool uint8 int8 int16 int32 int64 uint16 uint32 uint64 float16 bfloat16 float32 float64"
FLOAT8 = "float8_e4m3fn float8_e5m2 float8_e4m3fnuz float8_e5m2fnuz float8_e8m0fnu"


def test_weights_of_every_dtype_and_layout_saved_and_live(tmp_path):
    base = torch.rand(12, 20) * 9
    names = f"{DTYPES} {FLOAT8}".split()
    weights = {f"as_{name}": base.to(getattr(torch, name)) for name in names}
    weights |= {"turned": base.t(), "part": base[1:, 2::2], "tail": base[4:], "tied": base}
    weights |= {"repeated": base[0].expand(7, 20), "empty": base[:0], "one": base[1, 1]}
    weights["complex"] = torch.complex(base, -base)

    def read(self, x):
        own = [getattr(self, name) for name in (*weights, "passing", "plain")]
        return [torch.view_as_real(w) * x if w.is_complex() else w.float() * x for w in own]

    model = Model(read, **weights)
    model.register_buffer("passing", base + 1, persistent=False)
    model.plain = base + 2
    program = torch.export.export(model, (torch.ones(()),))
    torch.export.save(program, tmp_path / "model.pt2")
    for module in (torchdialect.from_exported(program), torchdialect.load(tmp_path / "model.pt2")):
        got = torchpasses.execute(module, np.ones((), np.float32))
        for result, want in zip(got, model(torch.ones(())), strict=True):
            np.testing.assert_array_equal(result, want)


def test_a_live_program_shares_its_weights():
    model = nn.Linear(20, 20)
    module = torchdialect.from_exported(torch.export.export(model, (torch.ones(20),)))
    (weight,) = torchpasses.extract_weights(module).values()
    assert np.shares_memory(weight, model.weight.detach().numpy())


def test_a_joint_graph_gives_the_loss_and_the_gradients():
    from torch.export.experimental import _export_forward_backward

    model, (x,) = Model(lambda self, x: self.fc(x).tanh().sum(), fc=nn.Linear(4, 2)), *rows(3)
    module = torchdialect.from_exported(_export_forward_backward(torch.export.export(model, (x,))))
    assert '"fc.weight.grad"' in torchdialect.to_text(module)
    (loss := model(x)).backward()
    wanted = loss, model.fc.weight.grad, model.fc.bias.grad
    for got, want in zip(torchpasses.execute(module, x.numpy()), wanted, strict=True):
        np.testing.assert_allclose(got, as_array(want), 1e-5, 1e-5)


@torch.library.custom_op("exported_tests::scale", mutates_args=())
def scale(x: torch.Tensor, by: float = 2.0, shift: int = 0) -> torch.Tensor:
    return x * by + shift


scale.register_fake(lambda x, by=2.0, shift=0: torch.empty_like(x))


@torch.library.custom_op("exported_tests::double_", mutates_args=("x",))
def double_(x: torch.Tensor) -> None:
    x.mul_(2)


def test_a_custom_op_is_an_operator_that_a_plugin_explains():
    def compose(cx, x, by, shift):
        return cx.call("aten.add.Scalar", cx.call("aten.mul.Scalar", x, by), shift)

    schema = "exported_tests::scale(Tensor x, float by=2., int shift=0) -> Tensor"
    context = torchpasses.make_context(torchpasses.Plugin(ops=[CustomOp(schema, compose=compose)]))
    check(lambda x: scale(x, shift=3), *rows(3, 5), context=context)
    module = torchdialect.from_exported(exported(Model(lambda _, x: scale(x)), *rows(3)))
    assert 'torch.operator "torch.exported_tests.scale"' in torchdialect.to_text(module)
    with pytest.raises(DiagnosticError, match=r"test_exported.py:\d+:1: note"):
        torchpasses.run(module, "torch-to-linalg-pipeline")


@pytest.mark.parametrize("decompose", [False, True])
def test_a_custom_op_writes_to_a_mutable_tensor(decompose):
    def doubled(_, x):
        double_(y := x + 1)
        return y

    op = CustomOp("exported_tests::double_(Tensor(a!) x) -> ()", shape=lambda cx, x: None)
    context = torchpasses.make_context(torchpasses.Plugin(ops=[op]))
    program = exported(Model(doubled), *rows(3), decompose)
    text = torchdialect.to_text(torchdialect.from_exported(program, context=context))
    call, rest = text.split('"torch.exported_tests.double_"')[1].split("\n", 1)
    assert "(!torch.tensor<[?,4],f32>) -> ()" in call
    assert "torch.copy.to_vtensor" in rest


def test_an_op_with_an_effect_token_stays():
    def noisy(_, x):
        torch.ops.aten._print("here")
        return x + 1

    module = torchdialect.from_exported(exported(Model(noisy), *rows(3), decompose=True))
    assert '"torch.aten._print"' in torchdialect.to_text(module)


def test_a_stock_llama_takes_one_token_and_names_its_result():
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 16, "intermediate_size": 24, "vocab_size": 32, "num_hidden_layers": 1}
    config = transformers.LlamaConfig(num_attention_heads=2, use_cache=False, **sizes)
    model, ids = transformers.LlamaForCausalLM(config).eval(), torch.randint(32, (1, 5))
    module = torchdialect.from_exported(
        torch.export.export(model, (ids,), {}, dynamic_shapes=({1: ANY},))
    )
    assert '{ml_program.identifier = "logits"}' in torchdialect.to_text(module)
    torchpasses.run(module, "torch-to-linalg-pipeline")
    for length in (1, 4):
        (got,) = torchpasses.execute(module, ids[:, :length].numpy())
        np.testing.assert_allclose(got, as_array(model(ids[:, :length]).logits), 1e-4, 1e-5)


BRANCHES = {
    "parity": (lambda n: n % 2 == 0, [6, 2, 0], [5, 1]),
    "odd": (lambda n: n % 2 != 0, [7, 1], [4]),
    "a square": (lambda n: n**2 % 5 == 1, [6, 4], [5]),
    "a float": (lambda n: math.ceil(n / 4) * 4 == n, [8, 4], [7]),
    "a choice": (lambda n: torch.sym_max(n % 4, n % 3) < 3, [6, 9], [7]),
}


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("branch", BRANCHES)
def test_a_run_fails_where_the_model_would_take_another_branch(branch, strict, tmp_path):
    test, traced, others = BRANCHES[branch]

    class Branching(nn.Module):
        def forward(self, scale, parts):
            return parts["X"][1] * (scale if test(parts["X"][1].shape[0]) else -1)

    inputs = 2, {"X": [torch.ones(3), torch.ones(traced[0])]}
    shapes = None, {"X": [None, {0: ANY}]}
    program = torch.export.export(Branching(), inputs, dynamic_shapes=shapes, strict=strict)
    torch.export.save(program, tmp_path / "model.pt2")
    imported, lowered = (
        torchdialect.from_exported(program),
        torchdialect.load(tmp_path / "model.pt2"),
    )
    torchpasses.run(lowered, "torch-to-linalg-pipeline")
    for module in (imported, lowered):
        for n in traced:
            (result,) = torchpasses.execute(module, np.ones(3, "f"), np.ones(n, "f"))
            assert result.tolist() == [2] * n
        for n in others:
            with pytest.raises(DiagnosticError, match="the model was traced for"):
                torchpasses.execute(module, np.ones(3, "f"), np.ones(n, "f"))


def test_a_guard_that_cannot_be_read_is_a_warning():
    program = exported(Model(lambda _, x: x * 2), (torch.ones(3),))
    program._guards_code = ["open('f')", "L['y'].size()[0] == 7", "L['inputs'][0].size()[0] != 1"]
    module = torchdialect.from_exported(program, context=(context := torchpasses.make_context()))
    assert [each.message.rpartition(": ")[2] for each in context.diagnostics] == [
        "cannot work out open('f')",
        "L['y'] is no input",
    ]
    assert torchpasses.execute(module, np.ones(1, "f"))[0].tolist() == [2]
